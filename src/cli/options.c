#include "cli/options.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/threads.h"
#include "cli/layout.h"
#include "dropin/settings.h"
#include "peer/peer.h"
#include "problem/spelling.h"
#include "search/search.h"
#include "trial/workers.h"

#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum kind {
    HEADING,
    FLAG,
    TEXT,
    LIST,
    WORDS, /* a list that is also split at commas */
    COUNT,
    SEED,
    SECONDS,
    FORMAT,
    TRANS,
    FIELD /* only describes options that the table of fields makes */
} kind;

typedef struct option_form {
    const char *name;
    kind kind;
    unsigned commands; /* that use it */
    size_t offset;
    const char *value, *help; /* each may name one of spell_out()'s lists, in braces */
} option_form;

#define USUAL_BUDGET 60
#define QUOTE(text) #text
#define TEXT_OF(number) QUOTE(number)
#define AT(field) offsetof(options, field)

enum {
    RUNNING = FOR_RUN | FOR_UNTUNED_RUN,
    TUNING = FOR_TUNE | FOR_RUN,
    SEARCHING = TUNING | FOR_KERNEL,
    SELECTING = FOR_BENCH | FOR_VERIFY | FOR_SHOW,
    PROFILED = (TUNING | SELECTING | FOR_EXPORT) & ~FOR_SWEEP,
    NAMING = FOR_TUNE | SELECTING | FOR_WORKLOAD | FOR_EXPORT | FOR_REPORT
};

static const char *const formats[] = {
    [FORMAT_TABLE] = "table", [FORMAT_CSV] = "csv", [FORMAT_JSON] = "json", NULL};

static const option_form forms[] = {
    {.name = "Device"},
    {"device", TEXT, SEARCHING | SELECTING | RUNNING | FOR_DEVICES, AT(device), "0|cuda:0|opencl:1",
     "as `gemm-tune devices` lists them (0); tune and devices also take a list, or all"},
    {"arch", WORDS, FOR_SHOW | FOR_EXPORT, AT(archs), "sm_90,...",
     "NVIDIA GPUs that need not be here"},
    {"shard", TEXT, TUNING, AT(shard), "I/N|auto",
     "tune a share of the workload; auto asks Slurm or MPI"},

    {.name = "Problems"},
    {"shape", LIST, NAMING, AT(shapes), "MxNxK",
     "a problem; may be repeated; M or N may be a range, such as 1..8192"},
    {"dtype", WORDS, NAMING, AT(dtypes), "TYPE,...", "{dtypes} (f32)"},
    {"trans", TRANS, NAMING, 0, "nn|nt|tn|tt", "op(A) and op(B); c also conjugates (nn)"},
    {"layout", FIELD, NAMING, 0, "{layouts}", "of the matrices (row)"},
    {"FIELD", FIELD, NAMING, 0, "VALUE", "any other field: {fields}"},
    {"workload", LIST, NAMING, AT(workloads), "FILE|NAME",
     "a CSV, a log, a model's config.json, - for stdin, or a named workload"},
    {"tp", COUNT, NAMING, AT(tp), "N", "split a model's layers among this many GPUs (1)"},
    {"no-ranges", FLAG, TUNING, AT(no_ranges), NULL, "tune each size in a workload by itself"},
    {"size", LIST, FOR_KERNEL, AT(sizes), "NAME=V,...", "values for one of the manifest's sizes"},

    {.name = "Effort"},
    {"budget", SECONDS, SEARCHING | FOR_BENCH | FOR_VERIFY, AT(budget), "TIME",
     "for the whole run, such as 90s, 5m or 1h (" TEXT_OF(USUAL_BUDGET) "s)"},
    {"trials", COUNT, SEARCHING | FOR_PLAIN_BENCH | FOR_REPLAY, AT(trials), "N",
     "the most configs to try for each problem; for bench, the sizes to time in a range"},
    {"timeout", SECONDS, SEARCHING | FOR_SWEEP, AT(timeout), "TIME",
     "for one trial (by its estimate)"},
    {"strategy", TEXT, SEARCHING | FOR_REPLAY, AT(strategy), "NAME", "{strategies} (the first)"},
    {"seed", SEED, SEARCHING | FOR_PLAIN_BENCH | FOR_REPLAY, AT(seed), "N",
     "for random choices (0)"},
    {"jobs", COUNT, SEARCHING | FOR_BENCH | FOR_REPLAY, AT(jobs), "N",
     "compiles at once (the CPUs allowed); for replay, trials at once (1)"},
    {"fresh", FLAG, SEARCHING, AT(fresh), NULL, "do not resume an interrupted run"},
    {"repeat", COUNT, FOR_REPLAY, AT(repeat), "N", "how many seeds to replay (1)"},

    {.name = "Kernels"},
    {"template", WORDS, SEARCHING | SELECTING | FOR_REPORT, AT(templates), "NAME,...",
     "only these"},
    {"set", LIST, SEARCHING | SELECTING | FOR_REPORT, AT(sets), "PARAM=V,...", "only these values"},
    {"templates", TEXT, FOR_TUNE | SELECTING, AT(template_folder), "DIR",
     "adds to or replaces the built-in templates"},
    {"source", FLAG, FOR_SHOW, AT(source), NULL, "show the kernels' source"},
    {"params", FLAG, FOR_SHOW, AT(params), NULL, "show the templates' parameters"},

    {.name = "Running a program"},
    {"tune", FLAG, FOR_RUN, AT(tune), NULL, "afterwards, tune what the program ran"},
    {"wait", FLAG, RUNNING, AT(wait), NULL, "wait for kernels to compile, for repeatable results"},
    {"f32", TEXT, RUNNING, AT(f32), "{f32}", "f32x3 lets f32 products use tensor cores"},

    {.name = "Timing"},
    {"against", WORDS, FOR_BENCH, AT(against), "PEER,...", "bench beside {peers}"},
    {"blas", TEXT, TUNING | FOR_PLAIN_BENCH, AT(blas), "LIBRARY",
     "the CBLAS to time (" GT_USUAL_BLAS ")"},
    {"transfers", FLAG, FOR_BENCH, AT(transfers), NULL,
     "bench the copies to and from the host too"},
    {"sweep", FLAG, FOR_BENCH, AT(sweep), NULL, "bench every config of each --template"},
    {"measure", FLAG, FOR_DEVICES, AT(measure), NULL,
     "measure the devices' bandwidth, latency and arithmetic"},

    {.name = "Files"},
    {"profile", LIST, PROFILED | RUNNING | FOR_REPORT, AT(profiles), "PATH",
     "a file or a folder, in place of the user's own; for run, before them"},
    {"no-shipped", FLAG, PROFILED, AT(no_shipped), NULL,
     "ignore the profiles that are compiled in"},
    {"log", LIST, SEARCHING | FOR_REPORT, AT(logs), "FILE", "every trial, as CSV; report reads it"},
    {"bench", LIST, FOR_REPORT, AT(benches), "FILE", "results of bench to report, as CSV"},
    {"output", TEXT, RUNNING | FOR_MERGE | FOR_EXPORT | FOR_REPORT | FOR_KERNEL, AT(output), "PATH",
     "or -o: where to write the export, the merged profile, the report, a kernel's winner as a "
     "header, or a program's problems"},

    {.name = "Output"},
    {"format", FORMAT, FOR_ALL & ~(FOR_EXPORT | FOR_REPORT | FOR_UNTUNED_RUN), 0, "{formats}",
     "of the results (table)"},
    {"quiet", FLAG, FOR_ALL, AT(quiet), NULL, "no progress"},
    {"verbose", FLAG, FOR_ALL, AT(verbose), NULL, "every trial, and the reason for each choice"},
    {"help", FLAG, FOR_ALL, AT(help), NULL, "print this"},
    {"version", FLAG, FOR_ALL, AT(version), NULL, "print the version"},
};
_Static_assert(GT_COUNT(forms) <= MAX_FORMS, "options.given has a place for each");

int options_jobs(const options *o)
{
    return o->jobs ? (int)o->jobs : (int)gt_min(gt_allowed_cores(), MAX_JOBS);
}

/* Writes the list as "a, b or c", or for a value as "a|b|c". */
static const char *spell_out(const char *given, bool is_value, char text[GT_MESSAGE_SIZE])
{
    const char *dtypes[GT_DTYPE_COUNT + 1] = {NULL}, *fields[GT_FIELD_COUNT + 1] = {NULL};
    const struct {
        const char *name, *const *words;
    } lists[] = {{"dtypes", gt_input_dtype_names(dtypes)},
                 {"fields", fields},
                 {"layouts", gt_layout_field.words},
                 {"strategies", search_strategies},
                 {"f32", GT_F32_WORDS},
                 {"peers", peer_names},
                 {"formats", formats}},
      *list = lists;
    char name[GT_WORD_SIZE];
    const char *brace = strchr(given, '{');
    if (!brace)
        return given;
    const char *rest = gt_split_at(brace + 1, '}', name);
    while (strcmp(list->name, name) != 0)
        list++;
    for (int i = 0, count = 0; i < GT_FIELD_COUNT; i++)
        if (!gt_fields[i].headline)
            fields[count++] = gt_fields[i].name;
    snprintf(text, GT_MESSAGE_SIZE, "%.*s%s%s", (int)(brace - given), given,
             gt_join_words(list->words, is_value ? "|" : NULL, (char[GT_MESSAGE_SIZE]){0}), rest);
    return text;
}

void options_print_help(unsigned commands)
{
    const char *heading = NULL;
    for (const option_form *form = forms; form < forms + GT_COUNT(forms); form++) {
        char usage[GT_WORD_SIZE] = "", text[GT_MESSAGE_SIZE];
        heading = form->kind == HEADING ? form->name : heading;
        if (!(form->commands & commands))
            continue;
        if (heading)
            printf("\n%s:\n", heading);
        heading = NULL;
        gt_append(usage, sizeof usage, "--%s %s", form->name,
                  form->value ? spell_out(form->value, true, text) : "");
        print_help_line(usage, spell_out(form->help, false, text));
    }
}

const char *options_next_ignored(const options *o, unsigned command, int *at)
{
    for (; *at < GT_COUNT(forms); ++*at)
        if (o->given[*at] && !(forms[*at].commands & command))
            return o->given[(*at)++];
    return NULL;
}

static int form_index(const char *name)
{
    int index = 0;
    while (strcmp(forms[index].name, name) != 0)
        index++;
    return index;
}

gt_status list_add(list *l, const char *item)
{
    if (l->count == MAX_REPEATS)
        return GT_INVALID("more than %d values of one option; put the problems in a workload file",
                          MAX_REPEATS);
    l->items[l->count++] = item;
    return GT_OK;
}

/* An empty value stays one word, for its reader to judge. */
static gt_status add_words(list *l, const char *text)
{
    static gt_arena words;
    char word[GT_WORD_SIZE];
    gt_next_word(&text, word);
    do {
        const char *kept = gt_arena_string(&words, word);
        GT_TRY(kept ? list_add(l, kept) : GT_NO_MEMORY);
    } while (gt_next_word(&text, word));
    return GT_OK;
}

static gt_status parse_seconds(const char *name, const char *text, double *seconds)
{
    static const char *const units[] = {"", "s", "ms", "m", "min", "h", NULL};
    static const double scales[] = {1, 1, 1e-3, 60, 60, 3600};
    const double most = 1e8; /* three years, whose seconds fit an int */
    double number;
    const char *end = gt_read_number(text, &number);
    int unit = gt_find_word(units, end + strspn(end, " "));
    if (unit < 0 || !(number > 0 && number < most))
        return GT_INVALID("--%s is '%.40s'; use a time such as 90s, 5m or 1h", name, text);
    *seconds = fmin(number * scales[unit], most);
    return GT_OK;
}

static gt_status apply(options *o, const option_form *form, const char *text)
{
    void *place = (char *)o + form->offset;
    int64_t least = form->kind == COUNT, most = !least              ? INT64_MAX
                                                : place == &o->jobs ? MAX_JOBS
                                                                    : INT32_MAX;
    char flag[GT_WORD_SIZE];
    int word;
    switch (form->kind) {
    case FLAG:
        *(bool *)place = true;
        return GT_OK;
    case TEXT:
        *(const char **)place = text;
        return *text || place != &o->output ? GT_OK : GT_INVALID("-o is empty; give it a path");
    case SECONDS:
        return parse_seconds(form->name, text, place);
    case TRANS:
        o->sets_fields = true;
        return gt_spelled_transposes("--trans", text, &o->fields);
    case FORMAT:
        GT_TRY(gt_parse_word("--format", formats, text, &word));
        o->format = (output_format)word;
        return GT_OK;
    case COUNT:
    case SEED:
        snprintf(flag, sizeof flag, "--%s", form->name);
        return gt_parse_bounded(flag, text, least, most, place);
    default:
        return (form->kind == WORDS ? add_words : list_add)(place, text);
    }
}

enum { FIRST_FORM = 256, FIRST_FIELD = 512, MAX_OPTIONS = 128 };

static void list_options(struct option *known, char dashed[GT_FIELD_COUNT][GT_FIELD_TEXT_SIZE])
{
    for (int i = 0; i < GT_COUNT(forms); i++)
        if (forms[i].kind != HEADING && forms[i].kind != FIELD)
            *known++ = (struct option){forms[i].name, forms[i].kind != FLAG, NULL, FIRST_FORM + i};
    for (int i = 1; i < GT_FIELD_COUNT; i++) {
        *known++ = (struct option){gt_fields[i].name, required_argument, NULL, FIRST_FIELD + i};
        snprintf(dashed[i], GT_FIELD_TEXT_SIZE, "%s", gt_fields[i].name);
        for (char *underscore; (underscore = strchr(dashed[i], '_'));)
            *underscore = '-';
        if (strcmp(dashed[i], gt_fields[i].name) != 0)
            *known++ = (struct option){dashed[i], required_argument, NULL, FIRST_FIELD + i};
    }
    *known = (struct option){gt_layout_field.name, required_argument, NULL,
                             FIRST_FIELD + GT_FIELD_COUNT};
}

static gt_status take_option(options *o, int code, const char *argument)
{
    if (code >= FIRST_FIELD) {
        o->sets_fields = true;
        int index = code - FIRST_FIELD;
        const gt_field *field = index < GT_FIELD_COUNT ? &gt_fields[index] : &gt_layout_field;
        o->given[form_index("FIELD")] = field->name;
        return gt_range_parse(field, optarg, &o->fields, &o->range);
    }
    if (code == 'o' || code == 'h')
        code = FIRST_FORM + form_index(code == 'o' ? "output" : "help");
    if (code >= FIRST_FORM) {
        o->given[code - FIRST_FORM] = forms[code - FIRST_FORM].name;
        return apply(o, &forms[code - FIRST_FORM], optarg);
    }
    if (code == 1)
        return list_add(&o->words, optarg);
    if (code == ':')
        return GT_INVALID("%s needs a value", argument);
    return GT_INVALID("%.60s is not an option; see gemm-tune --help", argument);
}

gt_status options_parse(options *o, int count, char **arguments,
                        bool takes_a_program(const options *))
{
    struct option known[MAX_OPTIONS] = {0};
    char dashed[GT_FIELD_COUNT][GT_FIELD_TEXT_SIZE];
    *o = (options){
        .fields = gt_problem_blank(), .budget = USUAL_BUDGET, .repeat = 1, .started = gt_now()};
    list_options(known, dashed);
    for (int code, at = 1; (code = getopt_long(count, arguments, "-:ho:", known, NULL)) != -1;
         at = optind) {
        if (code == 1 && takes_a_program(o)) {
            optind = at;
            break;
        }
        GT_TRY(take_option(o, code, arguments[at]));
    }
    if (optind < count && takes_a_program(o)) {
        o->program = arguments + optind;
        optind = count;
    }
    while (optind < count)
        GT_TRY(list_add(&o->words, arguments[optind++]));
    o->has_fields = o->sets_fields || o->dtypes.count;
    return GT_OK;
}
