#include "cli/options.h"

#include "base/numbers.h"
#include "base/text.h"
#include "problem/spelling.h"
#include "trial/workers.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#define BAD(...) GT_FAIL(GT_INVALID_ARGUMENT, __VA_ARGS__)

typedef enum kind { HEADING, FLAG, TEXT, LIST, COUNT, SEED, SECONDS, FORMAT, TRANS, DTYPE } kind;

typedef struct option_form {
    const char *name;
    kind kind;
    size_t offset;
    const char *value, *help;
} option_form;

#define AT(field) offsetof(options, field)

static const option_form forms[] = {
    {"Device", HEADING, 0, NULL, NULL},
    {"device", TEXT, AT(device), "0|cuda:0|opencl:1",
     "as `gemm-tune devices` lists them (0); tune and devices take a list, or all"},
    {"shard", TEXT, AT(shard), "I/N|auto", "tune a share of the workload; auto asks Slurm or MPI"},
    {"Problems", HEADING, 0, NULL, NULL},
    {"shape", LIST, AT(shapes), "MxNxK", "a problem; M or N may be a range, such as 1..8192"},
    {"dtype", DTYPE, AT(dtypes), "TYPE", "f32 f64 f16 bf16 tf32 f32x3 e4m3 i8 c32 c64 (f32)"},
    {"trans", TRANS, 0, "nn|nt|tn|tt", "op(A) and op(B); c also conjugates (nn)"},
    {"workload", LIST, AT(workloads), "FILE|NAME",
     "a CSV or a log, - for stdin, or a named workload"},
    {"no-ranges", FLAG, AT(no_ranges), NULL, "tune each size in a workload by itself"},
    {"Effort", HEADING, 0, NULL, NULL},
    {"budget", SECONDS, AT(budget), "TIME", "for the whole run, such as 90s, 5m or 1h (60s)"},
    {"trials", COUNT, AT(trials), "N", "at most, for each problem"},
    {"timeout", SECONDS, AT(timeout), "TIME", "for one trial (by its estimate)"},
    {"strategy", TEXT, AT(strategy), "NAME", "model, local, random or exhaustive (model)"},
    {"seed", SEED, AT(seed), "N", "for the search (0)"},
    {"jobs", COUNT, AT(jobs), "N", "compiles at once (the CPUs allowed)"},
    {"fresh", FLAG, AT(fresh), NULL, "do not resume an interrupted run"},
    {"Kernels", HEADING, 0, NULL, NULL},
    {"template", LIST, AT(templates), "NAME,...", "only these"},
    {"set", LIST, AT(sets), "PARAM=V,...", "only these values"},
    {"templates", TEXT, AT(template_folder), "DIR", "adds to or replaces the built-in templates"},
    {"Files", HEADING, 0, NULL, NULL},
    {"profile", LIST, AT(profiles), "PATH", "a file or a folder, in place of the user's own"},
    {"no-shipped", FLAG, AT(no_shipped), NULL, "ignore the profiles that are compiled in"},
    {"log", LIST, AT(logs), "FILE", "every trial, as CSV; report reads it"},
    {"output", TEXT, AT(output), "PATH", "or -o: where export, merge and report write"},
    {"For one command", HEADING, 0, NULL, NULL},
    {"against", LIST, AT(against), "PEER,...", "bench: cublas, clblast or blas"},
    {"blas", TEXT, AT(blas), "LIBRARY", "bench: the CBLAS to open (libblas.so.3)"},
    {"transfers", FLAG, AT(transfers), NULL, "bench: also time the copies to and from the host"},
    {"sweep", FLAG, AT(sweep), NULL, "bench: time every config of each --template"},
    {"measure", FLAG, AT(measure), NULL, "devices: measure bandwidth, latency and arithmetic"},
    {"bench", LIST, AT(benches), "FILE", "report: results of bench, as CSV"},
    {"size", LIST, AT(sizes), "NAME=V,...", "kernel: values for one of the manifest's sizes"},
    {"source", FLAG, AT(source), NULL, "show: print the kernels"},
    {"params", FLAG, AT(params), NULL, "show: list the templates' parameters"},
    {"arch", LIST, AT(archs), "sm_90,...", "export: compile for these; show: in place of a device"},
    {"repeat", COUNT, AT(repeat), "N", "replay: how many seeds (1)"},
    {"tune", FLAG, AT(tune), NULL, "run: afterwards, tune what the program ran"},
    {"wait", FLAG, AT(wait), NULL, "run: wait for kernels to compile, for repeatable results"},
    {"f32", TEXT, AT(f32), "f32|f32x3", "run: f32x3 lets f32 products use tensor cores"},
    {"Output", HEADING, 0, NULL, NULL},
    {"format", FORMAT, 0, "table|csv|json", "of the results (table)"},
    {"quiet", FLAG, AT(quiet), NULL, "no progress"},
    {"verbose", FLAG, AT(verbose), NULL, "every trial, and the reason for each choice"},
    {"help", FLAG, AT(help), NULL, "print this"},
    {"version", FLAG, AT(version), NULL, "print the version"},
};

void options_print_help(FILE *stream)
{
    for (const option_form *form = forms; form < forms + GT_COUNT(forms); form++) {
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", form->name, form->value ? form->value : "");
        if (form->kind == HEADING)
            fprintf(stream, "\n%s:\n", form->name);
        else
            fprintf(stream, "  %-28s%s\n", usage, form->help);
        if (form->kind == TRANS)
            fputs("  --layout row|col            (row)\n"
                  "  --FIELD VALUE               any other field: out, lda, ldb, ldc, batch, "
                  "stride_a,\n"
                  "                              stride_b, stride_c, align, beta, epilogue\n",
                  stream);
    }
}

gt_status list_add(list *l, const char *item)
{
    if (l->count == MAX_REPEATS)
        return BAD("more than %d values of one option; put the problems in a workload file",
                   MAX_REPEATS);
    l->items[l->count++] = item;
    return GT_OK;
}

static gt_status parse_seconds(const char *name, const char *text, double *seconds)
{
    static const char *const units[] = {"", "s", "ms", "m", "min", "h", NULL};
    static const double scales[] = {1, 1, 1e-3, 60, 60, 3600};
    char *end;
    double number = strtod(text, &end);
    int unit = gt_find_word(units, end + strspn(end, " "));
    if (unit < 0 || !(number > 0 && number < 1e8))
        return BAD("--%s is '%.40s'; use a time such as 90s, 5m or 1h", name, text);
    *seconds = number * scales[unit];
    return GT_OK;
}

static gt_status apply(options *o, const option_form *form, const char *text)
{
    static const char *const formats[] = {"table", "csv", "json", NULL};
    void *place = (char *)o + form->offset;
    int64_t least = form->kind == COUNT;
    switch (form->kind) {
    case FLAG:
        *(bool *)place = true;
        return GT_OK;
    case TEXT:
        *(const char **)place = text;
        return GT_OK;
    case SECONDS:
        return parse_seconds(form->name, text, place);
    case TRANS:
        o->has_fields = true;
        return gt_spelled_transposes("--trans", text, &o->fields);
    case FORMAT:
        o->format = (output_format)gt_find_word(formats, text);
        return (int)o->format >= 0 ? GT_OK
                                   : BAD("--format is '%.40s'; use table, csv or json", text);
    case COUNT:
    case SEED:
        if (gt_parse_integer(text, place) && *(int64_t *)place >= least &&
            (!least || *(int64_t *)place <= INT32_MAX))
            return GT_OK;
        return BAD("--%s is '%.40s'; use a whole number from %d", form->name, text, (int)least);
    default:
        return list_add(place, text);
    }
}

enum { FIRST_FORM = 256, FIRST_FIELD = 512, MAX_OPTIONS = 128 };

static void list_options(struct option *known, char dashed[GT_FIELD_COUNT][GT_FIELD_TEXT_SIZE])
{
    for (int i = 0; i < GT_COUNT(forms); i++)
        if (forms[i].kind != HEADING)
            *known++ = (struct option){forms[i].name, forms[i].kind != FLAG, NULL, FIRST_FORM + i};
    for (int i = 1; i < GT_FIELD_COUNT; i++) {
        *known++ = (struct option){gt_fields[i].name, required_argument, NULL, FIRST_FIELD + i};
        snprintf(dashed[i], GT_FIELD_TEXT_SIZE, "%s", gt_fields[i].name);
        char *underscore = strchr(dashed[i], '_');
        if (underscore) {
            *underscore = '-';
            *known++ = (struct option){dashed[i], required_argument, NULL, FIRST_FIELD + i};
        }
    }
    *known = (struct option){gt_layout_field.name, required_argument, NULL,
                             FIRST_FIELD + GT_FIELD_COUNT};
}

static gt_status take_option(options *o, int code, const char *argument)
{
    if (code >= FIRST_FIELD) {
        o->has_fields = true;
        int index = code - FIRST_FIELD;
        return gt_range_parse(index < GT_FIELD_COUNT ? &gt_fields[index] : &gt_layout_field, optarg,
                              &o->fields, &o->range);
    }
    if (code >= FIRST_FORM)
        return apply(o, &forms[code - FIRST_FORM], optarg);
    if (code == 1)
        return list_add(&o->words, optarg);
    if (code == ':')
        return BAD("%s needs a value", argument);
    if (code == '?')
        return BAD("%.60s is not an option; see gemm-tune --help", argument);
    o->help = o->help || code == 'h';
    o->output = code == 'o' ? optarg : o->output;
    return GT_OK;
}

static bool takes_a_program(const options *o)
{
    return o->words.count && strcmp(o->words.items[0], "run") == 0;
}

gt_status options_parse(options *o, int count, char **arguments)
{
    struct option known[MAX_OPTIONS] = {0};
    char dashed[GT_FIELD_COUNT][GT_FIELD_TEXT_SIZE];
    *o = (options){.fields = gt_problem_blank(), .budget = 60, .repeat = 1, .started = gt_now()};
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
    return o->jobs <= MAX_JOBS ? GT_OK : BAD("--jobs is at most %d", MAX_JOBS);
}
