/* Sets up the tuning of a GEMM: what its winner must beat, and which configs to try first. */
#ifndef ADVICE_H
#define ADVICE_H

#include "tuner/store.h"

enum { MAX_REMEMBERED = 1024 };

/* What a run has learnt so far. It starts zeroed. */
typedef struct adviser {
    tuner *tuner;
    const store *store;
    /* Configs that did well on earlier problems. Their kernels are compiled already. */
    check_case remembered[MAX_REMEMBERED];
    int count;
    fit *fit;
    double fit_seconds; /* spent so far */
    double error;       /* of the latest trials' estimates, as a logarithm */
} adviser;

/* From here on it hears of the tuner's trials. Both must outlive it. */
void adviser_init(adviser *adviser, tuner *tuner, const store *store);
void adviser_free(adviser *adviser);

/* Fits the estimates to the times so far, if there are enough new ones and the time to. */
void adviser_refit(adviser *adviser);

/* The same at the end of a run, for any new ones at all. */
void adviser_fit_last(adviser *adviser);

void adviser_remember(adviser *adviser, const any_problem *problem, const gt_config *config);
/* The one so many before the newest, or NULL. */
const check_case *adviser_recall(const adviser *adviser, int back);

/* Remembers a few of a search's leaders, and what it did not get to try. */
void adviser_learn(adviser *adviser, const tuning *tuning);

/* Starts a tuning that has an empty space and no advice, and so can only hold finals. */
void adviser_begin(const adviser *adviser, const gt_problem *problem, int item, tuning *tuning);

/* Starts one that can search. */
gt_status adviser_prepare(const adviser *adviser, const gt_problem *problem, int item,
                          const restriction *restriction, tuning *tuning);

/* Starts compiling what every plan of its problem needs. */
void adviser_queue_basics(const adviser *adviser, const tuning *tuning);

/* The same, and its most promising configs, with at most so many new compiles. Returns those. */
int adviser_queue(const adviser *adviser, const tuning *tuning, int most, awaited *awaited);

#endif
