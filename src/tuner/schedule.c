/* Opens a schedule, with what an earlier run left, and saves its results. */
#include "tuner/visit.h"

#include "base/numbers.h"
#include "tuner/gemm_kind.h"

#include <math.h>
#include <stdlib.h>

enum { FEW_TRIALS = 20 };

double result_speedup(const result *r)
{
    gt_mean mean = {0};
    for (const winner *w = r->winners; w < r->winners + r->count; w++)
        if (!isnan(outcome_speedup(&w->outcome)))
            gt_mean_add(&mean, outcome_speedup(&w->outcome));
    return gt_mean_of(mean);
}

bool result_is_barely_searched(const result *r)
{
    return r->kind == OUTCOME_TUNED && !r->complete &&
           (r->trials < FEW_TRIALS || gt_is_range(r->item->range));
}

gt_status result_add_winner(result *r, const winner *w)
{
    if (!GT_GROW(r->winners, r->count))
        return GT_NO_MEMORY;
    r->winners[r->count++] = *w;
    r->kind = OUTCOME_TUNED;
    r->trials = w->outcome.trials;
    return GT_OK;
}

/* Takes over what an earlier run saved, if the profile still holds it. */
static gt_status resume(const schedule *s, int index)
{
    const journal *j = &s->tuner.journal;
    const journal_line *last = NULL;
    result *r = &s->results[index];
    const gt_workload_item *item = r->item;
    winner w;
    for (const journal_line *line = journal_first(j, index); line; line = journal_next(j, line))
        last = line->saved ? line : last;
    if (!last)
        return GT_OK;
    for (int i = 0; gt_is_range(item->range) && i < s->store->at_start.count; i++)
        if (store_entry(s->store, i, &w) &&
            gt_range_is_within(w.range, &w.problem, item->range, &item->problem))
            GT_TRY(result_add_winner(r, &w));
    if (!gt_is_range(item->range) && store_find(s->store, &item->problem, &w) &&
        gt_config_equal(&w.outcome.config, &last->config)) {
        w.outcome.default_seconds = last->default_seconds;
        GT_TRY(result_add_winner(r, &w));
    }
    r->complete = r->count && last->complete;
    r->spent = last->spent;
    return GT_OK;
}

gt_status schedule_open(schedule *s)
{
    const gt_workload *workload = s->workload;
    gt_hash identity = gt_hash_string(GT_HASH_START, s->store->path);
    s->tuner.settings.workers.kind = &gemm_kind;
    s->tuner.settings.workers.with_vendor = true;
    if (paces_differ(&s->store->catalog->device, false))
        s->tuner.settings.hidden_param = "early_launch";
    adviser_init(&s->adviser, &s->tuner, s->store);
    if (!(s->results = calloc((size_t)workload->count + 1, sizeof *s->results)))
        return GT_NO_MEMORY;
    for (int i = 0; i < workload->count; i++) {
        s->results[i].item = &workload->items[i];
        identity = gt_hash_bytes(identity, &workload->items[i].problem, sizeof(gt_problem));
        identity = gt_hash_bytes(identity, &workload->items[i].range, sizeof(gt_range));
    }
    GT_TRY(tuner_open_journal(&s->tuner, identity, workload->count));
    for (int i = 0; i < workload->count; i++)
        GT_TRY(resume(s, i));
    return GT_OK;
}

void schedule_free(schedule *s)
{
    for (int i = 0; s->results && i < s->workload->count; i++)
        free(s->results[i].winners);
    free(s->results);
    free(s->unreported);
    adviser_free(&s->adviser);
    journal_close(&s->tuner.journal, false);
}

/* ---- Saving ---- */

/* An item has finished only when it is on disk. */
gt_status schedule_flush(schedule *s)
{
    GT_TRY(store_save(s->store));
    for (int i = 0; i < s->unreported_count; i++)
        s->observer.saved(s->tuner.settings.observer.user, &s->results[s->unreported[i]]);
    s->unreported_count = 0;
    return GT_OK;
}

gt_status schedule_save(schedule *s, const result *r, bool is_news)
{
    int item = (int)(r - s->results);
    bool is_range = gt_is_range(r->item->range);
    for (int i = 0; i < r->count; i++)
        GT_TRY(store_add(s->store, &r->winners[i]));
    /* A range that was cut short starts again, from its trials. */
    if (r->complete || !is_range)
        journal_append(&s->tuner.journal,
                       &(journal_line){.item = item,
                                       .config = r->winners->outcome.config,
                                       .saved = true,
                                       .complete = r->complete,
                                       .spent = r->spent,
                                       .default_seconds = r->winners->outcome.default_seconds});
    if (!is_news)
        return GT_OK;
    if (!GT_GROW(s->unreported, s->unreported_count))
        return GT_NO_MEMORY;
    s->unreported[s->unreported_count++] = item;
    return store_is_due(s->store) ? schedule_flush(s) : GT_OK;
}
