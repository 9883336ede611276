/* The problems that a command line names. */
#include "cli/cli.h"

#include "base/embedded.h"
#include "base/text.h"
#include "bench/sample.h"
#include "problem/model.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* A default problem must be quick enough to tune in one of so many shares of the budget. */
enum { DEFAULT_SHARES = 6 };

/* Copies one side of a shape, and returns what follows its x; NULL at the end. */
static const char *next_side(const char *shape, char side[GT_WORD_SIZE])
{
    size_t length = 0, gap = 0;
    while (shape[length] && !(gap = strncmp(shape + length, "×", strlen("×")) == 0
                                        ? strlen("×")
                                        : strchr("xX*", shape[length]) != NULL))
        length++;
    const char *rest = gap ? shape + length + gap : NULL;
    while (length && shape[length - 1] == ' ')
        length--;
    snprintf(side, GT_WORD_SIZE, "%.*s", (int)length, shape);
    return rest;
}

static gt_status parse_shape(const char *text, gt_workload_item *item)
{
    static const char *const names[] = {"m", "n", "k"};
    const char *rest = text;
    for (int i = 0; i < GT_COUNT(names); i++) {
        char side[GT_WORD_SIZE];
        rest = next_side(rest, side);
        bool complete = !rest == (i + 1 == GT_COUNT(names));
        if (!complete ||
            gt_range_parse(gt_field_find(names[i]), side, &item->problem, &item->range) != GT_OK)
            return GT_INVALID(
                "the shape is '%.60s'; %s", text,
                complete && gt_looks_like_range(side)
                    ? gt_last_message()
                    : "use MxNxK, such as 1024x4096x512, or 1..1024x4096x512 for a range");
    }
    return GT_OK;
}

static gt_status add_problem(gt_workload *workload, gt_workload_item item)
{
    if (gt_missing_size(&item.problem))
        return GT_INVALID("give all of --m, --n and --k, or --shape MxNxK");
    return gt_workload_add_as_given(workload, &item);
}

/* A line for each reason in a log, and one line for all that is to be said of a CSV. */
static void say_notes(const char *name, const gt_workload_notes *notes)
{
    char line[3 * GT_MESSAGE_SIZE] = "";
    if (*notes->renamed.text)
        gt_append(line, sizeof line, "; read %s", notes->renamed.text);
    if (*notes->ignored.text)
        gt_append(line, sizeof line, "; ignored the column%s %s",
                  strchr(notes->ignored.text, ',') ? "s" : "", notes->ignored.text);
    for (int i = 0; i < GT_WORKLOAD_MAX_REASONS && notes->skipped[i].count; i++) {
        const gt_skipped *s = &notes->skipped[i];
        if (notes->is_log)
            say_warning("%s: %" PRId64 " of its calls cannot be run: %s", name, s->count,
                        s->reason);
        else if (s->count == 1)
            gt_append(line, sizeof line, "; skipped line %ld (%s)", s->line, s->reason);
        else
            gt_append(line, sizeof line, "; skipped %" PRId64 " rows, from line %ld (%s)", s->count,
                      s->line, s->reason);
    }
    if (*line)
        say_warning("%s:%s", name, line + 1);
}

/* The problems for each --dtype. They are gathered side by side, since a pipe can be read only
 * once. */
typedef struct by_dtype {
    int count;
    gt_problem fields[GT_DTYPE_COUNT];
    gt_range range; /* of the command line, which is for a model, and fills no empty cell */
    gt_workload workloads[GT_DTYPE_COUNT];
} by_dtype;

static gt_status read_problems(void *self, FILE *stream, const char *name)
{
    by_dtype *to = self;
    gt_problem fields[GT_DTYPE_COUNT];
    memcpy(fields, to->fields, sizeof fields);
    for (int i = 0; i < to->count && gt_is_range(to->range); i++)
        *gt_field_place(gt_range_field(to->range), &fields[i]) = GT_DEFAULT;
    GT_TRY(gt_workload_read(to->workloads, stream, name, fields, to->count));
    say_notes(name, &to->workloads->notes);
    return to->workloads->count ? GT_OK : GT_DAMAGED("%s holds no problems that can be run", name);
}

static gt_status read_named(const char *name, by_dtype *to)
{
    char file_name[PATH_MAX], names[256] = "";
    GT_TRY(gt_path(file_name, "%s.csv", name));
    for (const gt_file *file = gt_embedded_workloads; file->name; file++) {
        if (gt_same_word(file->name, file_name))
            return read_and_close(fmemopen((void *)file->data, file->size, "r"), name,
                                  read_problems, to);
        GT_APPEND_ITEM(names, "%.*s", (int)strcspn(file->name, "."), file->name);
    }
    return GT_DAMAGED("%s: no such file, and no such named workload (%s)", name, names);
}

/* A .json file, or a model's folder, which holds one. */
static bool find_model(const char *name, char path[PATH_MAX])
{
    bool is_folder = gt_is_folder(name);
    return gt_path(path, "%s%s", name, is_folder ? "/config.json" : "") == GT_OK &&
           gt_ends_with(path, ".json") && access(path, F_OK) == 0;
}

static bool is_built_in(const char *name)
{
    char path[PATH_MAX];
    return access(name, F_OK) != 0 ||
           (gt_is_folder(name) && !strchr(name, '/') && !find_model(name, path));
}

static gt_status read_workload(const char *name, by_dtype *to)
{
    if (!is_standard(name) && is_built_in(name))
        return read_named(name, to);
    return read_file_or_stdin(name, read_problems, to);
}

static bool names_a_model(const options *o)
{
    char path[PATH_MAX];
    for (int i = 0; i < o->workloads.count; i++)
        if (find_model(o->workloads.items[i], path))
            return true;
    return false;
}

static gt_status read_model(const options *o, const char *path, gt_problem fields,
                            gt_workload *workload)
{
    gt_serving serving = {.fewest_tokens = fields.m < 0 ? 1 : fields.m,
                          .most_tokens = fields.m < 0 ? GT_MODEL_MAX_TOKENS : fields.m,
                          .ways = o->tp ? o->tp : 1,
                          .dtype = o->dtypes.count ? fields.dtype : GT_DEFAULT,
                          .swiglu = gt_is_gated(&fields)};
    if (gt_is_range(o->range) && !o->range.along_n)
        serving.fewest_tokens = o->range.from;
    gt_problem used = GT_PROBLEM_INIT(fields.dtype, fields.m, GT_DEFAULT, GT_DEFAULT);
    used.epilogue = serving.swiglu ? fields.epilogue : used.epilogue;
    if (gt_problem_compare(&used, &fields) != 0 || used.layout != fields.layout)
        say_warning(
            "%s: of a problem's fields, a model takes only --m, --dtype and --epilogue swiglu",
            path);
    GT_TRY(gt_model_read(workload, path, &serving));
    say_notes(path, &workload->notes);
    return GT_OK;
}

static bool is_ladder(const char *name)
{
    static const char *const ladders[] = {"squares", "transfers", NULL};
    return gt_find_word(ladders, name) >= 0 && is_built_in(name);
}

static gt_status add_workloads(const options *o, bool only_ladders, by_dtype *to)
{
    char path[PATH_MAX];
    if (o->ladder)
        return read_named(o->ladder, to);
    for (const char *const *name = o->workloads.items; *name; name++) {
        if (only_ladders && !is_ladder(*name))
            continue;
        bool is_model = find_model(*name, path);
        for (int i = 0; is_model && i < to->count; i++)
            GT_TRY(read_model(o, path, to->fields[i], &to->workloads[i]));
        if (!is_model)
            GT_TRY(read_workload(*name, to));
    }
    return GT_OK;
}

static gt_status add_files(const options *o, by_dtype *to)
{
    if (o->tp && !names_a_model(o))
        say_warning("--tp is ignored, since no workload is a model's config.json");
    return add_workloads(o, false, to);
}

static bool has_sizes(const gt_problem *fields)
{
    return fields->m >= 0 || fields->n >= 0 || fields->k >= 0;
}

static gt_status add_shapes_with(const options *o, gt_problem fields, gt_workload *workload)
{
    if (o->ladder)
        return GT_OK;
    if (!o->shapes.count && !o->workloads.count && problems_are_named(o))
        return add_problem(workload, (gt_workload_item){fields, 1, o->range});
    if (gt_is_range(o->range) && !names_a_model(o))
        return GT_INVALID("put the range in the --shape or the workload itself");
    if (o->shapes.count && !o->workloads.count && has_sizes(&fields))
        say_warning("--m, --n and --k are ignored beside --shape");
    for (int i = 0; i < o->shapes.count; i++) {
        gt_workload_item item = {.problem = fields, .count = 1};
        GT_TRY(parse_shape(o->shapes.items[i], &item));
        GT_TRY(add_problem(workload, item));
    }
    return GT_OK;
}

static gt_status add_shapes(const options *o, by_dtype *to)
{
    for (int i = 0; i < to->count; i++)
        GT_TRY(add_shapes_with(o, to->fields[i], &to->workloads[i]));
    return GT_OK;
}

static gt_status add_all(const options *o, by_dtype *to)
{
    GT_TRY(add_files(o, to));
    return add_shapes(o, to);
}

gt_status problems_dtypes(const options *o, int64_t dtypes[GT_DTYPE_COUNT], int *count)
{
    gt_problem fields;
    bool seen[GT_DTYPE_COUNT] = {0};
    *count = 0;
    for (const char *const *name = o->dtypes.items; *name; name++) {
        GT_TRY(gt_field_parse(gt_field_find("dtype"), *name, &fields));
        GT_TRY(gt_check_input_dtype(fields.dtype));
        if (!seen[fields.dtype])
            dtypes[(*count)++] = fields.dtype;
        seen[fields.dtype] = true;
    }
    return GT_OK;
}

static gt_status list_dtypes(const options *o, by_dtype *all)
{
    int64_t dtypes[GT_DTYPE_COUNT];
    int count;
    GT_TRY(problems_dtypes(o, dtypes, &count));
    *all = (by_dtype){.fields = {o->fields}, .count = count ? count : 1, .range = o->range};
    for (int i = 0; i < count; i++) {
        all->fields[i] = o->fields;
        all->fields[i].dtype = dtypes[i];
    }
    return GT_OK;
}

/* Adds one dtype's problems after another's, unless gathering them failed, and frees them. */
static gt_status pour(by_dtype *all, gt_status status, gt_workload *workload)
{
    for (gt_workload *from = all->workloads; from < all->workloads + all->count; from++) {
        for (int i = 0; i < from->count && status == GT_OK; i++)
            status = gt_workload_add_item(workload, &from->items[i]);
        gt_workload_free(from);
    }
    return status;
}

static gt_status for_each_dtype(const options *o, gt_status add(const options *, by_dtype *),
                                gt_workload *workload)
{
    by_dtype all;
    GT_TRY(list_dtypes(o, &all));
    return pour(&all, add(o, &all), workload);
}

gt_status problems_as_written(const options *o, gt_workload *workload)
{
    return for_each_dtype(o, add_all, workload);
}

gt_status problems_from_options(const options *o, int64_t draws, gt_workload *workload)
{
    gt_workload written = {0};
    gt_status status = problems_as_written(o, &written);
    if (status == GT_OK)
        status = gt_workload_add_samples(workload, &written, draws ? draw_sizes : gt_usual_sampler,
                                         &(size_draws){draws, (uint64_t)o->seed});
    gt_workload_free(&written);
    return status;
}

gt_status problems_to_tune(const options *o, gt_workload *workload)
{
    if (o->no_ranges)
        return problems_as_written(o, workload);
    gt_workload filed = {0};
    gt_status status = for_each_dtype(o, add_files, &filed);
    if (status == GT_OK)
        status = gt_workload_add_ranges(workload, &filed);
    if (status == GT_OK && workload->count < filed.count && !o->quiet)
        say("The workload's %d problems make %d as ranges; --no-ranges keeps them apart",
            filed.count, workload->count);
    gt_workload_free(&filed);
    return status == GT_OK ? for_each_dtype(o, add_shapes, workload) : status;
}

static gt_status add_ladders(const options *o, by_dtype *to)
{
    return add_workloads(o, true, to);
}

gt_status problems_of_ladders(const options *o, gt_workload *workload)
{
    return for_each_dtype(o, add_ladders, workload);
}

gt_status problems_check_fields(const options *o, const gt_workload *workload)
{
    if (!workload->count && o->has_fields)
        return GT_INVALID("a problem's fields need a --shape or a --workload");
    return GT_OK;
}

bool problems_are_named(const options *o)
{
    return o->shapes.count || o->workloads.count || has_sizes(&o->fields);
}

gt_status problems_by_default(const options *o, const gt_device_info *device, gt_workload *workload)
{
    gt_workload all = {0};
    by_dtype read;
    GT_TRY(list_dtypes(o, &read));
    /* With fields on the command line, the defaults give only the shapes. */
    const char *name = o->has_fields ? "shapes" : device->gpu ? "gpu" : "cpu";
    gt_status status = pour(&read, read_named(name, &read), &all);
    for (int i = 0; i < all.count && status == GT_OK; i++) {
        const gt_problem *problem = &all.items[i].problem;
        bool quick = !workload->count ||
                     problem_cost(problem, device) * RUNS_TO_TUNE < o->budget / DEFAULT_SHARES;
        if (quick && problem_check(problem, device) == GT_OK)
            status = gt_workload_add_item(workload, &all.items[i]);
    }
    gt_workload_free(&all);
    if (status == GT_OK && !workload->count)
        return GT_FAIL(GT_UNSUPPORTED, "no default problem suits %s; name one with --shape",
                       device->id.name);
    return status;
}
