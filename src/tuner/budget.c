#include "tuner/budget.h"

#include "base/numbers.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

enum { EXIT_INTERRUPTED = 130 };
static const double SECONDS_AFTER_SIGNAL = 15;

static volatile sig_atomic_t signals;
static volatile sig_atomic_t signalled_at;

static void note_signal(int number)
{
    (void)number;
    /* `timeout` and Slurm signal a process and its group, which is one wish and not two. */
    if (signals && gt_now() > signalled_at + 2)
        _exit(EXIT_INTERRUPTED);
    if (!signals)
        signalled_at = (sig_atomic_t)gt_now();
    signals = 1;
}

void budget_catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool budget_interrupted(void)
{
    return signals;
}

void budget_start_turn(budget *b, double weight)
{
    double now = gt_now();
    b->share_end = now + (b->end - now) * weight / fmax(b->weight_left, weight);
    b->weight_left -= weight;
}

double budget_limit(const budget *b)
{
    double limit = b->end + fmax(1.7, 0.08 * (b->end - b->start));
    return signals ? fmin(limit, signalled_at + SECONDS_AFTER_SIGNAL) : limit;
}
