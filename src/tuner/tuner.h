/* What the problems of a run share, whatever their kind: the clock, the workers and the journal. */
#ifndef TUNER_H
#define TUNER_H

#include "trial/workers.h"
#include "tuner/budget.h"
#include "tuner/journal.h"
#include "tuner/space.h"

typedef struct tuning tuning;

typedef struct tuner_observer {
    void (*tick)(void *user, const tuning *tuning);
    void (*trial)(void *user, const tuning *tuning, const trial *trial);
    void *user;
    void (*note)(void *user, const char *text); /* of where the time goes; or NULL */
} tuner_observer;

typedef struct tuner_settings {
    workers_settings workers;
    const restriction *restriction;
    double started, budget; /* by gt_now(), and in seconds */
    int trials;             /* for each tuning; 0 for no limit */
    int strategy;
    uint64_t seed;
    effort effort; /* for every trial; zero to suit each */
    pace pace;     /* likewise */
    /* A parameter that shows only when products run back to back, or NULL. Searches leave it at
     * its first value, and the finals settle it. */
    const char *hidden_param;
    bool fresh; /* an earlier run's journal is dropped */
    tuner_observer observer;
} tuner_settings;

/* Starts zeroed but for its settings. */
typedef struct tuner {
    tuner_settings settings;
    budget budget;
    workers *workers;
    journal journal;
    bool resumed; /* an earlier run left trials in it */
    /* Hears of each trial before the observer does, unless it is NULL. */
    void (*learn)(void *learner, const tuning *tuning, const trial *trial);
    void *learner;
    int vendor_failures;
    double finals_seconds; /* what a winner's last checks have lately taken */
} tuner;

/* Opens the journal of the run that has these settings and this `identity`, which covers the
 * problems and whatever else makes it the same command. Without this call there is no journal. */
gt_status tuner_open_journal(tuner *tuner, gt_hash identity, int items);

/* Starts the clock and the workers. The caller stops the tuner in any case. */
gt_status tuner_start(tuner *tuner);

/* A run that has nothing left to resume is `finished`. Returns the run's own failure, or else fails
 * if no worker could start. */
gt_status tuner_stop(tuner *tuner, gt_status run, bool finished);

/* False once that time has come, a signal has, or no worker can start. */
bool tuner_may_go_on(const tuner *tuner, double until);

/* Whether searches end by the clock, rather than after a number of trials or a whole space. */
bool tuner_goes_by_time(const tuner *tuner);

/* The number of a template's hidden parameter, or -1 if it has none that is free of a compile. */
int tuner_hidden_param(const tuner *tuner, const gt_template *template);

/* Whether both are configs, and equal but for that parameter. */
bool tuner_same_config(const tuner *tuner, const gt_config *a, const gt_config *b);

/* Tells the observer what the run is doing. */
void tuner_note(const tuner *tuner, const char *format, ...) GT_PRINTF(2);

/* The same for something that began at `started`, if it has taken long. */
void tuner_note_delay(const tuner *tuner, double started, const char *what);

#endif
