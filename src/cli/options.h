/* The command line. Its strings live as long as the process. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "problem/range.h"

#include <stdio.h>

enum { MAX_REPEATS = 1024, MAX_FORMS = 64 };

/* The commands, as a set. */
enum {
    FOR_TUNE = 1 << 0,
    FOR_RUN = 1 << 1,
    FOR_DEVICES = 1 << 2,
    FOR_PLAIN_BENCH = 1 << 3, /* without --sweep */
    FOR_VERIFY = 1 << 4,
    FOR_SHOW = 1 << 5,
    FOR_WORKLOAD = 1 << 6,
    FOR_MERGE = 1 << 7,
    FOR_EXPORT = 1 << 8,
    FOR_REPORT = 1 << 9,
    FOR_REPLAY = 1 << 10,
    FOR_KERNEL = 1 << 11,
    FOR_UNTUNED_RUN = 1 << 12, /* run without --tune */
    FOR_SWEEP = 1 << 13,
    FOR_BENCH = FOR_PLAIN_BENCH | FOR_SWEEP,
    FOR_ALL = (1 << 14) - 1
};

typedef enum output_format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } output_format;

/* The values of a repeatable option, ending with NULL. */
typedef struct list {
    int count;
    const char *items[MAX_REPEATS + 1];
} list;

/* Fails if the list is full. */
gt_status list_add(list *list, const char *item);

static inline const char *list_last(const list *list)
{
    return list->count ? list->items[list->count - 1] : NULL;
}

typedef struct options {
    list words; /* the command, and what follows it that is not an option */
    const char *device;
    list shapes, workloads;
    const char
        *ladder; /* a command's own default: always the built-in one, whatever files there are */
    gt_problem fields; /* as the flags give them; not in normal form */
    gt_range range;    /* from --m or --n */
    bool sets_fields;  /* any of those */
    bool has_fields;   /* or --dtype */
    bool no_ranges;
    double budget, timeout;
    int64_t trials, seed, jobs, repeat, tp;
    const char *strategy, *shard;
    bool fresh;
    list templates, sets;
    const char *template_folder;
    list profiles;
    bool no_shipped;
    list logs; /* report reads them all, and the other commands write the last */
    const char *output;
    list against, archs, dtypes;
    const char *blas;
    bool source, params, measure, transfers, sweep;
    list benches, sizes;
    bool tune, wait;
    const char *f32;
    char **program; /* for run: the program and its arguments, ending with NULL; or NULL */
    output_format format;
    bool quiet, verbose, help, version;
    const char *given[MAX_FORMS]; /* names, by their places in the table of options */
    double started;               /* by gt_now() */
} options;

/* Once the words so far name a command that takes a program, the next word starts it. */
gt_status options_parse(options *o, int count, char **arguments,
                        bool takes_a_program(const options *));

/* How many compiles may run at once. */
int options_jobs(const options *options);

/* Lists the options that any of these commands use. */
void options_print_help(unsigned commands);

/* The next option that was given and that the command does not use, or NULL. `at` starts as 0. */
const char *options_next_ignored(const options *options, unsigned command, int *at);

#endif
