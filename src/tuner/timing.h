/* Times subjects side by side, on random normal inputs. */
#ifndef TIMING_H
#define TIMING_H

#include "tuner/fixture.h"

enum { MAX_TIMED = 16, MAX_ROUNDS = 32 };

typedef struct effort {
    double seconds; /* for each subject, unless the rounds need more */
    int rounds;
    double give_up; /* a lone subject slower than this is timed only once; 0 for never */
} effort;

typedef struct timing {
    double seconds; /* the median of the rounds */
    double spread;  /* half their interquartile range, over the median */
    double mean, deviation;
} timing;

/* Each round times a block of runs of every subject, in the opposite order to the round before. */
gt_status time_subjects(fixture *fixture, const subject *subjects, int count, effort effort,
                        timing *timings);

#endif
