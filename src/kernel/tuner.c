#include "kernel/tuner.h"

#include "base/numbers.h"
#include "base/text.h"
#include "kernel/fixture.h"
#include "runtime/runtime.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIZES_REMEMBERED = 4, MAX_COMBINATIONS = 1024 };
static const double REFERENCE_GRACE = 30;

_Static_assert((int)KERNEL_MAX_TEMPLATES == (int)MAX_COMPARED, "templates are timed side by side");
_Static_assert(sizeof(kernel_sizes) <= sizeof(any_problem), "sizes travel as a job's problem");

/* ---- A user's kernel as a kind of problem ---- */

typedef struct runner {
    kernel_manifest *manifest; /* first, since in the tuner that is all there is */
    gt_context *context;
    kernel_fixture fixture;
} runner;

static kernel_sizes sizes_of(const any_problem *problem)
{
    kernel_sizes sizes;
    memcpy(&sizes, problem, sizeof sizes);
    return sizes;
}

static void inputs(const void *self, const any_problem *problem, const gt_device_info *device,
                   gt_inputs *result)
{
    kernel_sizes sizes = sizes_of(problem);
    kernel_inputs(*(const kernel_manifest *const *)self, &sizes, device, result);
}

static gt_status open_runner(const worker_setup *setup, void **self, const gt_templates **templates)
{
    runner *r = *self = calloc(1, sizeof *r);
    if (!r)
        return GT_NO_MEMORY;
    GT_TRY(kernel_manifest_read(setup->path, &r->manifest));
    *templates = &r->manifest->templates;
    return setup->runs ? gt_context_for_tool(&r->context, &setup->device, NULL) : GT_OK;
}

static gt_status prepare(void *self, const job *j)
{
    runner *r = self;
    kernel_sizes sizes = sizes_of(&j->problem);
    unload_if_many(&r->context->kernels);
    return kernel_fixture_prepare(&r->fixture, r->manifest, &r->context->kernels, &sizes);
}

static gt_status check(void *self, const job *j, verdict *v)
{
    runner *r = self;
    GT_TRY(kernel_fixture_check(&r->fixture, j->configs, j->kind == JOB_VERIFY, v));
    if (j->kind == JOB_VERIFY && !is_right(v))
        return GT_BLAME(v, "on other inputs, %s", v->fault);
    return GT_OK;
}

static gt_status time_job(void *self, const job *j, reply *result)
{
    runner *r = self;
    if (kernel_is_reference(r->manifest, j->configs->template))
        return GT_OK;
    return kernel_fixture_time(&r->fixture, j, result->timings);
}

static void finish(void *self, bool spoilt)
{
    if (spoilt)
        kernel_fixture_free(&((runner *)self)->fixture);
}

const problem_kind kernel_kind = {.name = "kernel",
                                  .inputs = inputs,
                                  .open = open_runner,
                                  .prepare = prepare,
                                  .check = check,
                                  .time = time_job,
                                  .finish = finish};

/* ---- Tuning ---- */

/* A new worker must run the reference before it can check, so the `grace` is kept. */
static void begin(kernel_tuner *k, const kernel_result *r, int which, double share, tuning *t)
{
    double grace = t->grace;
    memset(t, 0, sizeof *t);
    memcpy(&t->problem, &r->sizes, sizeof r->sizes);
    t->tuner = &k->tuner;
    t->item = (int)(r - k->results);
    t->part = which;
    t->share = share;
    t->grace = grace;
    t->space.inputs = r->problem.inputs;
}

/* The reference goes first and alone, so that its faults are not blamed on a config. */
static bool reference_works(kernel_result *r, int reference, tuning *t)
{
    double started = gt_now(), grace = t->grace;
    trial ended;
    /* Files may give the expected outputs instead. */
    if (!r->problem.references[reference].template)
        return true;
    t->grace = t->tuner->settings.workers.timeout > 0 ? 0 : REFERENCE_GRACE;
    bool answered = tuning_try(t, &r->problem.references[reference], &ended);
    t->grace = fmax(grace, gt_now() - started);
    if (answered && ended.status != TRIAL_OK)
        r->failed_reference = ended;
    return answered && ended.status == TRIAL_OK;
}

/* It starts from the presets, and from what won at the sizes before, which is compiled already. */
static gt_status tune_template(const kernel_tuner *k, kernel_result *r, tuning *t)
{
    template_result *own = &r->templates[t->part];
    double end = gt_now() + t->share;
    GT_TRY(space_for_inputs(&t->space, k->tuner.settings.restriction, &r->problem.inputs,
                            own->template));
    tuning_advise(t, t->space.starts);
    for (int back = 1; back <= gt_min(t->item, SIZES_REMEMBERED); back++)
        tuning_advise(t, &r[-back].templates[t->part].outcome.config);
    for (int i = 1; i < t->space.start_count; i++)
        tuning_advise(t, &t->space.starts[i]);
    t->compiles_end = end;
    GT_TRY(tuning_search(t, end));
    finals_pick(t, &own->outcome);
    finals_confirm(t, JOB_VERIFY, &own->outcome);
    own->tally = t->tally;
    return GT_OK;
}

/* The comparison has a tuning of its own, and a failure there belongs to one template. */
static void count_for_template(void *user, const tuning *t, const trial *ended)
{
    kernel_result *r = user;
    (void)t;
    for (template_result *own = r->templates; own < r->templates + KERNEL_MAX_TEMPLATES; own++)
        if (own->template == ended->config.template)
            tally_count(&own->tally, ended);
}

static void compare_templates(kernel_result *r, tuning *t)
{
    template_result *compared[KERNEL_MAX_TEMPLATES];
    double slowest = 0;
    job j = {0};
    reply timed;
    for (template_result *own = r->templates; own < r->templates + KERNEL_MAX_TEMPLATES; own++) {
        if (own->outcome.kind == OUTCOME_TUNED) {
            compared[j.count] = own;
            j.configs[j.count++] = own->outcome.config;
            slowest = fmax(slowest, own->outcome.timing.seconds);
        }
    }
    j.effort = finals_effort(t, slowest);
    if (j.count < 2 || !finals_time(t, &j, &timed))
        return;
    for (int i = 0; i < j.count; i++) {
        compared[i]->outcome.timing = timed.timings[i];
        if (isinf(timed.timings[i].seconds))
            compared[i]->outcome.kind = OUTCOME_FAILED;
    }
}

/* The templates share the time evenly, and what one leaves goes to the rest. */
static gt_status tune_sizes(kernel_tuner *k, kernel_result *r, double share, tuning *t)
{
    double end = gt_now() + share, weight_left = 0;
    bool works[2] = {false, false};
    for (int i = 0; i < k->manifest->tuned_count; i++)
        weight_left += r->templates[i].template != NULL;
    /* A tenth is for the comparison. */
    weight_left *= weight_left > 1 ? 1.1 : 1;
    t->grace = 0;
    for (int i = 0; i < k->manifest->tuned_count && !budget_interrupted(); i++) {
        if (!r->templates[i].template)
            continue;
        int reference = kernel_reference_of(k->manifest, r->templates[i].template);
        begin(k, r, i, 0, t);
        if (!works[reference] && !(works[reference] = reference_works(r, reference, t)))
            break;
        t->share = budget_share(end, 1, &weight_left);
        GT_TRY(tune_template(k, r, t));
    }
    /* In the journal it is no template's part. */
    begin(k, r, k->manifest->tuned_count, share / 2, t);
    k->tuner.learn = count_for_template;
    k->tuner.learner = r;
    compare_templates(r, t);
    k->tuner.learn = NULL;
    k->finished(k->tuner.settings.observer.user, r);
    return GT_OK;
}

int kernel_unfinished_rows(const kernel_result *r)
{
    int count = 0;
    for (const template_result *t = r->templates; t < r->templates + KERNEL_MAX_TEMPLATES; t++)
        count +=
            t->template && t->outcome.kind != OUTCOME_TUNED && t->outcome.kind != OUTCOME_FAILED;
    return r->failed_reference.status == TRIAL_OK ? count : 0;
}

gt_status kernel_tuner_open(kernel_tuner *k)
{
    workers_settings *w = &k->tuner.settings.workers;
    gt_hash identity = gt_hash_string(k->manifest->hash, k->manifest->path);
    w->kind = &kernel_kind;
    w->self = &k->manifest;
    w->path = k->manifest->path;
    w->templates = &k->manifest->templates;
    for (int i = 0; i < k->count; i++)
        identity = gt_hash_bytes(identity, &k->results[i].sizes, sizeof(kernel_sizes));
    return tuner_open_journal(&k->tuner, identity, k->count);
}

gt_status kernel_tune(kernel_tuner *k)
{
    tuner *r = &k->tuner;
    tuning *t = calloc(1, sizeof *t);
    double weight_left = k->count;
    gt_status status = t ? tuner_start(r) : GT_NO_MEMORY;
    bool finished = true;
    for (kernel_result *next = k->results; next < k->results + k->count; next++) {
        if (status == GT_OK && tuner_may_go_on(r, r->budget.end))
            status = tune_sizes(k, next, budget_share(r->budget.end, 1, &weight_left), t);
        finished = finished && !kernel_unfinished_rows(next);
    }
    free(t);
    return tuner_stop(r, status, finished);
}

static gt_status init_result(const kernel_tuner *k, kernel_result *r)
{
    const tuner_settings *s = &k->tuner.settings;
    char reasons[GT_MESSAGE_SIZE] = "";
    bool any = false;
    space allowed;
    GT_TRY(kernel_problem_init(&r->problem, k->manifest, &r->sizes, s->workers.device));
    for (int i = 0; i < k->manifest->tuned_count; i++) {
        const gt_template *template = k->manifest->templates.all[i];
        if (!s->restriction->allowed[i])
            continue;
        if (space_for_inputs(&allowed, s->restriction, &r->problem.inputs, template) != GT_OK) {
            gt_append(reasons, sizeof reasons, "%s %s", *reasons ? ";" : ":", gt_last_message());
            continue;
        }
        r->templates[i].template = template;
        any = true;
    }
    return any ? GT_OK
               : GT_FAIL(GT_UNSUPPORTED, "no allowed config can run on %s%s",
                         s->workers.device->id.name, reasons);
}

gt_status kernel_tuner_list(kernel_tuner *k)
{
    const kernel_manifest *m = k->manifest;
    char text[GT_MESSAGE_SIZE];
    k->count = 1;
    for (int i = 0; i < m->size_count; i++)
        if ((k->count *= m->sizes[i].count) > MAX_COMBINATIONS)
            return GT_INVALID("the sizes have more than the limit of %d combinations",
                              MAX_COMBINATIONS);
    if (!(k->results = calloc((size_t)k->count, sizeof *k->results)))
        return GT_NO_MEMORY;
    for (int number = 0; number < k->count; number++) {
        kernel_result *r = &k->results[number];
        for (int i = m->size_count - 1, rest = number; i >= 0; rest /= m->sizes[i--].count)
            r->sizes.values[i] = m->sizes[i].values[rest % m->sizes[i].count];
        if (init_result(k, r) != GT_OK)
            return GT_INVALID("%s, at %s", gt_last_message(), sizes_text(m, &r->sizes, text));
    }
    return GT_OK;
}

void kernel_tuner_free(kernel_tuner *k)
{
    journal_close(&k->tuner.journal, false);
    free(k->results);
}

static bool is_better(const outcome *a, const outcome *b)
{
    return a->kind != b->kind ? a->kind > b->kind : a->timing.seconds < b->timing.seconds;
}

const template_result *kernel_winner(const kernel_result *r, const kernel_manifest *k)
{
    const template_result *best = NULL;
    for (const template_result *t = r->templates; t < r->templates + k->tuned_count; t++)
        if (has_config(t) && t->template != k->baseline &&
            (!best || is_better(&t->outcome, &best->outcome)))
            best = t;
    return best;
}

bool kernel_nothing_works(const kernel_result *r, const kernel_manifest *k)
{
    bool failed = false;
    for (int i = 0; i < k->tuned_count; i++)
        failed = failed || r->templates[i].outcome.kind == OUTCOME_FAILED;
    return failed && !kernel_winner(r, k);
}
