/* Tunes a user's own kernel: at each of its sizes, a search for each template, and then their best
 * configs side by side. Nothing is saved. */
#ifndef KERNEL_TUNER_H
#define KERNEL_TUNER_H

#include "trial/workers.h"
#include "tuner/space.h"

typedef enum standing {
    STANDING_ABSENT,      /* the template does not apply, or is ruled out */
    STANDING_UNTUNED,     /* the budget did not reach it */
    STANDING_FAILED,      /* nothing that was tried works */
    STANDING_UNCONFIRMED, /* its best has passed a trial, but time ran out before the finals */
    STANDING_OK,
} standing;

enum { KERNEL_LEADERS = 8 };

/* How one template did at some sizes. */
typedef struct contender {
    const gt_template *family;
    standing standing;
    trial leaders[KERNEL_LEADERS]; /* the fastest that have passed, fastest first */
    int leader_count;
    int trials, failures[TRIAL_STATUS_COUNT];
    trial first_failures[TRIAL_STATUS_COUNT];
} contender;

typedef struct contest {
    kernel_sizes sizes;
    kernel_problem problem;
    contender contenders[KERNEL_MAX_TEMPLATES]; /* as the manifest lists them */
    trial failed_reference;                     /* TRIAL_OK unless one has failed */
} contest;

typedef struct kernel_progress {
    const contest *contest;
    const contender *contender;
    double elapsed, left;
} kernel_progress;

typedef struct kernel_observer {
    void (*tick)(void *user, const kernel_progress *progress);
    void (*trial)(void *user, const kernel_progress *progress, const trial *trial);
    void (*finished)(void *user, const contest *contest);
    void *user;
} kernel_observer;

typedef struct kernel_settings {
    workers_settings workers;
    const restriction *restriction;
    double started, budget; /* by gt_now(), and in seconds */
    int trials;             /* for a template at some sizes; 0 for no limit */
    int strategy;
    uint64_t seed;
    kernel_observer observer;
} kernel_settings;

/* Fails if the sizes do not suit the manifest, or leave no template with a config to try. */
gt_status contest_init(contest *contest, const kernel_settings *settings,
                       const kernel_sizes *sizes);

/* The fastest that has a config and is not the baseline, or NULL. */
const contender *contest_winner(const contest *contest, const kernel_manifest *manifest);

/* It fails only if no worker starts. */
gt_status kernel_tune(const kernel_settings *settings, contest *contests, int count);

#endif
