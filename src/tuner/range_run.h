/* The state of one range while it is tuned: what range.c, range_timing.c and range_finals.c share.
 */
#ifndef RANGE_RUN_H
#define RANGE_RUN_H

#include "tuner/range.h"
#include "tuner/range_table.h"

/* The part of the range's time by which the timing of its table ends. */
#define TABLE_END 0.55
/* A cell predicted this much slower than its row's best is not worth timing. */
#define HOPELESS 2.5

/* Where a set of kernels gets its last checks. */
typedef struct set_check {
    table_row *row; /* or NULL */
    gt_config config;
    bool passed;
} set_check;

struct range_run {
    adviser *adviser;
    tuner *tuner;
    int item;
    double started, end;
    tally tally;
    int next_row; /* to be timed */
    restriction allowed;
    range_table table;
    tuning tuning;
    set_check checks[MAX_KERNEL_SETS];
    winner winners[MAX_SIZES]; /* by row */
};

static inline double range_time_at(const range_run *g, double part)
{
    return g->started + part * (g->end - g->started);
}

static inline bool has_lost_its_winner(const range_run *g, const table_row *row)
{
    return row->winner >= 0 && g->table.sets[row->winner].failed;
}

/* ---- range.c ---- */

/* Files the trials of the run's tuning under a row, and counts them towards the range's. */
static inline void range_tie_to_row(range_run *g, const table_row *row)
{
    g->tuning.part = row->size;
    g->tuning.total = &g->tally;
}

/* Begins the run's one tuning anew, at this row. It can time and check, but not search. */
tuning *range_begin_row(range_run *g, table_row *row);

/* Marks each kernel that went wrong in a tuning's trials as failed. */
void range_note_failures(range_run *run, const tuning *tuning);

/* Gives a row the presets for its size, and what runs there today. */
void range_add_presets(range_run *run, table_row *row);

/* ---- range_timing.c ---- */

gt_status range_time_table(range_run *run);

/* ---- range_finals.c ---- */

/* Gives each row a winner among the chosen kernels, as far as the time allows. */
void range_hold_finals(range_run *run);

static inline bool range_may_do_row(const range_run *g, int row, double until)
{
    return is_end_row(row) || tuner_may_go_on(g->tuner, until);
}

#endif
