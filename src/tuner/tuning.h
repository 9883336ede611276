/* The search and the finals of one problem, whatever its kind. A tuning is that problem's state. */
#ifndef TUNING_H
#define TUNING_H

#include "tuner/tuner.h"

enum { MAX_LEADERS = 16, MAX_ADVISED = 160 };

/* The trials so far. */
typedef struct tally {
    int trials, statuses[TRIAL_STATUS_COUNT];
    trial first_failures[TRIAL_STATUS_COUNT];
} tally;

void tally_count(tally *tally, const trial *ended);

/* The first of the worst kind, or NULL. */
const trial *tally_first_failure(const tally *tally);

/* What the finals time beside the leaders. */
enum {
    EXTRA_ENTRY,   /* the profile's own */
    EXTRA_CURRENT, /* what the library would run now */
    EXTRA_UNTUNED, /* and with no profile */
    EXTRA_COUNT
};

/* Starts zeroed but for the fields down to `space`. A config without a template stands for none. */
struct tuning {
    tuner *tuner;
    any_problem problem;
    int item;     /* in the journal, a number below the run's count */
    int64_t part; /* tells the tunings of one item apart */
    double share; /* the seconds that it may take, finals included */
    /* A search proposes no compile that would end later, which may be after the search. */
    double compiles_end;
    double grace; /* as in a job */
    tally *total; /* of its item, which also counts what is recorded here; or NULL */
    gt_config extras[EXTRA_COUNT]; /* one that fails is cleared */
    bool current_is_exact;         /* it was tuned for this problem alone */
    space space;

    gt_config advised[MAX_ADVISED];
    int advised_count;
    trial leaders[MAX_LEADERS]; /* the fastest that have passed, fastest first */
    int leader_count;
    tally tally;
    int resumed;       /* of those trials, how many came from the journal */
    bool complete;     /* more time would not help */
    bool failed_check; /* a winner has */
    /* What it proposed and did not get to try, for a later search. */
    gt_config unfinished[MAX_LEADERS];
    int unfinished_count;

    /* While it searches. */
    search *search;
    double end;
    double first_passed; /* when a trial of this search first did; or 0 */
    int proposed;
    int stale; /* compiles since the best improved */
};

/* Makes that its EXTRA_CURRENT, since fitting the estimates may have changed the library's mind. */
void tuning_keep_current(tuning *tuning, first_choice *first);

typedef enum outcome_kind {
    OUTCOME_UNTUNED,     /* the budget did not reach it */
    OUTCOME_FAILED,      /* nothing that was tried works */
    OUTCOME_UNCONFIRMED, /* its best config has not had the last checks */
    OUTCOME_TUNED,
} outcome_kind;

extern const char *const outcome_names[];

/* Times that were not taken are zero. */
typedef struct outcome {
    outcome_kind kind;
    gt_config config;
    timing timing;
    int trials;
    double default_seconds, current_seconds;
    gt_vendor vendor;
    timing vendor_timing;
    bool kept; /* the config was the profile's entry already */
} outcome;

static inline bool outcome_has_vendor(const outcome *o)
{
    return was_timed(o->vendor_timing);
}

/* The share by which its speed-up may be off by chance. */
static inline double outcome_noise(const outcome *o)
{
    return noise_between(o->timing, o->vendor_timing);
}

/* The vendor's time over ours; NAN unless both were taken. */
static inline double outcome_speedup(const outcome *o)
{
    return outcome_has_vendor(o) && was_timed(o->timing)
               ? o->vendor_timing.seconds / o->timing.seconds
               : NAN;
}

/* ---- tuning.c ---- */

/* Whether a time is shorter by enough to count, and by more than the share `noise`. */
bool is_a_gain(double seconds, double before, double noise);

/* Adds the nearest config of the space to those that are tried first, unless it is there. */
void tuning_advise(tuning *tuning, const gt_config *config);

/* Goes on from the journal's trials until `end`, or for longer while no trial has passed. */
gt_status tuning_search(tuning *tuning, double end);

/* A config's place among the leaders, or -1. */
int tuning_place_of(const tuning *tuning, const gt_config *config);

/* Ranks a trial among the leaders, or drops its config from them if it failed. */
void tuning_rank(tuning *tuning, const trial *trial);

/* The same, and journals and reports it. */
void tuning_record(tuning *tuning, trial *trial);

/* Has the runner do one job on this problem. False if the run's time ran out first. */
bool tuning_call(tuning *tuning, job *job, reply *reply);

/* Has these kernels compiled ahead of any others; and waits for them too, within the budget. */
void tuning_prefetch(const tuning *tuning, const check_case *cases, int count);
void tuning_await(const tuning *tuning, const check_case *cases, int count, const char *what);

/* One trial, which is not recorded. False as above. */
bool tuning_try(tuning *tuning, const gt_config *config, trial *trial);

bool tuning_has_compiled(const tuning *tuning, const gt_config *config);

/* Clears an extra that the finals would have to wait for. */
void tuning_drop_uncompiled(tuning *tuning, int extra);

static inline double tuning_best_seconds(const tuning *t)
{
    return t->leader_count ? t->leaders[0].timing.seconds : 0;
}

/* ---- finals.c ---- */

/* How long the finals will take, if what they need is compiled. */
double finals_reserve(const tuning *tuning);

effort finals_effort(const tuning *tuning, double seconds_a_run);

/* Times a job's configs side by side. One that fails is recorded as failed, and its time is
 * infinite. False if the run's time ran out first. */
bool finals_time(tuning *tuning, const job *job, reply *reply);

/* Picks the winner, which is then unconfirmed. Only the leaders, the entry and what the space
 * holds can win. */
void finals_pick(tuning *tuning, outcome *outcome);

/* Starts compiling what a config's last checks need. */
void finals_prefetch(const tuning *tuning, const gt_config *config);

/* Whether none of that is still being compiled. */
bool finals_are_ready(const tuning *tuning, const gt_config *config);

/* Gives a config a JOB_CHECK or a JOB_VERIFY. A failure is recorded. Returns OUTCOME_TUNED,
 * OUTCOME_FAILED, or OUTCOME_UNCONFIRMED if the run's time ran out first. */
outcome_kind finals_check(tuning *tuning, const gt_config *config, job_kind kind);

/* Checks the winner so, and picks again until one passes. */
void finals_confirm(tuning *tuning, job_kind kind, outcome *outcome);

#endif
