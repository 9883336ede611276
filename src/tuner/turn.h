/* One problem's turn within a run: what tuner.c, turn.c and finals.c share. */
#ifndef TURN_H
#define TURN_H

#include "trial/workers.h"
#include "tuner/budget.h"
#include "tuner/journal.h"
#include "tuner/tuner.h"

enum { MAX_LEADERS = 16, MAX_VETERANS = 512 };

typedef struct run {
    const tuner_settings *settings;
    budget budget;
    workers *workers;
    journal journal;
    int concluded, reported; /* how many problems */
    double finals_seconds;   /* what the latest finals took, beyond their timings */
    /* Configs that did well on earlier problems. Their kernels are compiled already. */
    winner veterans[MAX_VETERANS];
    int veteran_count;
} run;

typedef struct turn {
    run *run;
    int index; /* in the workload */
    const gt_problem *problem;
    progress progress;
    space space;
    search *search;
    double started;
    bool interrupted;
    int proposed;
    int stale;                  /* compiles since the best improved */
    trial leaders[MAX_LEADERS]; /* the fastest that have passed, fastest first */
    int leader_count;
    int statuses[TRIAL_STATUS_COUNT];
    trial first_failure;
    bool has_incumbent, untuned_failed;
    gt_config incumbent, untuned; /* the profile's config, and the default */
} turn;

/* Searches, and leaves the leaders. */
gt_status turn_search(turn *turn);

/* Journals and reports a trial. */
void turn_record(turn *turn, trial *trial);

void turn_tick(turn *turn);
effort turn_trial_effort(const turn *turn);

/* How long the finals will take. */
double finals_reserve(const turn *turn);

/* Starts compiling what the finals will need if this config wins. */
void finals_prefetch(turn *turn, const gt_config *config);

/* Times the leaders afresh, beside the incumbent and the default, and checks the fastest. */
void finals_run(turn *turn, outcome *outcome);

#endif
