/* What `bench --transfers --against blas` concludes. */
#include "cli/bench.h"

#include "bench/crossover.h"

#include <stdlib.h>

/* The results of one dtype. */
typedef struct series {
    int count;
    const host_result **results;
    duel *duels;
} series;

static void say_crossover(const series *s, bool copies)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    int smallest = 0, largest = 0;
    for (int i = 0; i < s->count; i++) {
        s->duels[i] =
            (duel){gt_problem_flops(&s->results[i]->problem), s->results[i]->speedups[copies]};
        smallest = s->duels[i].flops < s->duels[smallest].flops ? i : smallest;
        largest = s->duels[i].flops > s->duels[largest].flops ? i : largest;
    }
    int from = crossover(s->duels, s->count);
    const char *how = copies ? "With" : "Without";
    gt_problem_text(&s->results[from < 0 ? largest : from]->problem, text);
    if (from < 0)
        say("%s the copies, the host still wins at %s, the largest timed", how, text);
    else
        say("%s the copies, the device beats the host from %s%s", how, text,
            from == smallest ? ", the smallest timed" : "");
}

gt_status say_crossovers(const rival *host)
{
    series s = {.results = calloc((size_t)host->host_count, sizeof(const host_result *)),
                .duels = calloc((size_t)host->host_count, sizeof *s.duels)};
    gt_status status = s.results && s.duels ? GT_OK : GT_NO_MEMORY;
    for (int dtype = 0; status == GT_OK && dtype < GT_DTYPE_COUNT; dtype++) {
        s.count = 0;
        for (int i = 0; i < host->host_count; i++)
            if (host->host_results[i].problem.dtype == dtype)
                s.results[s.count++] = &host->host_results[i];
        for (int copies = 0; s.count && copies <= 1; copies++)
            say_crossover(&s, copies);
    }
    free(s.results);
    free(s.duels);
    return status;
}
