#include "tuner/visit.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

static int item_of(const visit *v)
{
    return (int)(v->result - v->schedule->results);
}

visit *visit_new(schedule *s, result *r, double share)
{
    visit *v = calloc(1, sizeof *v);
    if (!v)
        return NULL;
    v->schedule = s;
    v->result = r;
    r->busy = true;
    if (gt_is_range(r->item->range) &&
        !(v->range = range_new(&s->adviser, r->item, item_of(v), share))) {
        visit_free(v);
        return NULL;
    }
    return v;
}

void visit_free(visit *v)
{
    v->result->busy = false;
    free(v->range);
    free(v);
}

/* Begins a single problem's tuning anew, with the latest advice. */
static gt_status prepare(visit *v)
{
    const schedule *s = v->schedule;
    result *r = v->result;
    tuning *t = &v->tuning;
    GT_TRY(adviser_prepare(&s->adviser, &r->item->problem, item_of(v),
                           s->tuner.settings.restriction, t));
    tuning_keep_current(t, &r->current);
    if (r->count)
        t->extras[EXTRA_ENTRY] = r->winners->outcome.config;
    v->replaces = t->extras[EXTRA_ENTRY];
    return GT_OK;
}

int visit_queue(visit *v, int most)
{
    if (v->range)
        return range_queue(v->range, most, &v->queued);
    return prepare(v) == GT_OK ? adviser_queue(&v->schedule->adviser, &v->tuning, most, &v->queued)
                               : 0;
}

bool visit_would_wait(const visit *v)
{
    const tuning *t = &v->tuning;
    const gt_config *current = &t->extras[EXTRA_CURRENT];
    return current->template &&
           workers_compile_state(t->tuner->workers, &t->problem, current) == BEING_COMPILED;
}

bool visit_explore(visit *v, double until)
{
    tuning *t = &v->tuning;
    if (v->range)
        return range_explore(v->range, until);
    return prepare(v) == GT_OK && tuning_search(t, until) == GT_OK && t->tally.trials > t->resumed;
}

/* Whether the search has found nothing to challenge an earlier visit's winner. */
static bool winner_stands(const visit *v)
{
    const tuning *t = &v->tuning;
    for (int i = 0; v->result->count && i < t->leader_count; i++)
        if (tuner_same_config(t->tuner, &t->leaders[i].config, &t->extras[EXTRA_ENTRY]))
            return !is_a_gain(tuning_best_seconds(t), t->leaders[i].timing.seconds, 0);
    return false;
}

static gt_status decide_problem(visit *v, double end, double compiles_end)
{
    result *r = v->result;
    tuning *t = &v->tuning;
    double started = gt_now();
    GT_TRY(prepare(v));
    t->share = fmax(end - started, 0);
    t->compiles_end = compiles_end;
    GT_TRY(tuning_search(t, end));
    adviser_learn(&v->schedule->adviser, t);
    if (winner_stands(v)) {
        v->outcome = r->winners->outcome;
        v->outcome.trials = t->tally.trials;
    } else {
        finals_pick(t, &v->outcome);
        v->is_news = !r->count || !v->outcome.kept;
    }
    /* An earlier visit's winner has had its checks. */
    if (!v->is_news) {
        v->outcome.kind = OUTCOME_TUNED;
        v->outcome.kept = r->winners->outcome.kept;
    }
    if (v->outcome.kind == OUTCOME_UNCONFIRMED)
        finals_prefetch(t, &v->outcome.config);
    /* An overrun went on making operands. A visit that found nothing to do counts in full. */
    r->spent += t->share;
    return GT_OK;
}

gt_status visit_decide(visit *v, double end, double compiles_end)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    const gt_workload_item *item = v->result->item;
    const tuner *r = &v->schedule->tuner;
    tuner_note(r, "%s gets %.2f s; %d compiles wait",
               gt_range_text(item->range, &item->problem, text), end - gt_now(),
               workers_backlog(r->workers));
    v->decided = true;
    return v->range ? range_decide(v->range, end) : decide_problem(v, end, compiles_end);
}

static void note_failure(const visit *v, const tally *trials)
{
    const schedule *s = v->schedule;
    v->result->complete = true;
    if (v->result->kind == OUTCOME_TUNED)
        return;
    v->result->kind = OUTCOME_FAILED;
    s->observer.failed(s->tuner.settings.observer.user, v->result, trials);
}

static gt_status conclude_problem(visit *v)
{
    result *r = v->result;
    tuning *t = &v->tuning;
    finals_confirm(t, JOB_VERIFY, &v->outcome);
    if (v->outcome.kind == OUTCOME_FAILED)
        note_failure(v, &t->tally);
    if (v->outcome.kind != OUTCOME_TUNED)
        return GT_OK;
    r->count = 0;
    r->complete = t->complete;
    GT_TRY(result_add_winner(
        r, &(winner){.problem = t->problem.gemm, .replaces = v->replaces, .outcome = v->outcome}));
    return schedule_save(v->schedule, r, v->is_news);
}

static gt_status conclude_range(visit *v)
{
    const tuner *r = &v->schedule->tuner;
    const tally *trials;
    GT_TRY(range_take_result(v->range, v->result, &trials));
    if (v->result->count)
        return schedule_save(v->schedule, v->result, true);
    if (tally_first_failure(trials) && tuner_may_go_on(r, r->budget.end))
        note_failure(v, trials);
    return GT_OK;
}

gt_status visit_conclude(visit *v, bool wait, bool *concluded)
{
    if (v->range)
        *concluded = range_check(v->range, wait);
    else
        *concluded = wait || v->outcome.kind != OUTCOME_UNCONFIRMED ||
                     finals_are_ready(&v->tuning, &v->outcome.config);
    if (!*concluded)
        return GT_OK;
    return v->range ? conclude_range(v) : conclude_problem(v);
}
