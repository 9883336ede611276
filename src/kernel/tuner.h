/* Tunes a user's own kernel: at each of its sizes, a search and finals for each template, and then
 * their winners side by side. Nothing is saved. */
#ifndef KERNEL_TUNER_H
#define KERNEL_TUNER_H

#include "kernel/manifest.h"
#include "tuner/tuning.h"

extern const problem_kind kernel_kind;

/* How one template did at some sizes. */
typedef struct template_result {
    const gt_template *template; /* NULL if it does not apply, or is ruled out */
    outcome outcome;
    tally tally;
} template_result;

typedef struct kernel_result {
    kernel_sizes sizes;
    kernel_problem problem;
    template_result templates[KERNEL_MAX_TEMPLATES]; /* as the manifest lists them */
    trial failed_reference;                          /* TRIAL_OK unless one has failed */
} kernel_result;

/* It owns its results, and is freed in any case. A tuning's `item` is the number of a result, and
 * its `part` that of a template. */
typedef struct kernel_tuner {
    const kernel_manifest *manifest;
    kernel_result *results;
    int count;
    void (*finished)(void *user, const kernel_result *result); /* with the observer's `user` */
    tuner tuner; /* its settings need not name the workers' kind or templates */
} kernel_tuner;

/* Makes a result for each combination of the sizes' values, the last size changing fastest. Fails
 * if one does not suit the manifest, or leaves no template with a config to try. */
gt_status kernel_tuner_list(kernel_tuner *tuner);
void kernel_tuner_free(kernel_tuner *tuner);

/* Opens the journal. */
gt_status kernel_tuner_open(kernel_tuner *tuner);

/* It fails only if no worker starts. */
gt_status kernel_tune(kernel_tuner *tuner);

/* How many templates more time would help: none, if a reference has failed. */
int kernel_unfinished_rows(const kernel_result *result);

static inline bool has_config(const template_result *result)
{
    return result->outcome.kind >= OUTCOME_UNCONFIRMED;
}

/* The fastest that has a config and is not the baseline, or NULL. */
const template_result *kernel_winner(const kernel_result *result, const kernel_manifest *manifest);

/* Whether a template has failed, and no other has won. */
bool kernel_nothing_works(const kernel_result *result, const kernel_manifest *manifest);

#endif
