#include "tuner/tuner.h"

#include "base/numbers.h"

static const double LONG_DELAY = 0.2;

static gt_hash add_templates(gt_hash hash, const gt_templates *templates, const restriction *r)
{
    for (int i = 0; i < templates->count; i++) {
        const gt_template *template = templates->all[i];
        hash = gt_hash_bytes(hash, &template->manifest_hash, sizeof(gt_hash));
        for (int j = 0; j < template->launch_count; j++)
            hash = gt_hash_bytes(hash, &template->launches[j]->source.hash, sizeof(gt_hash));
        hash = gt_hash_bytes(hash, &r->allowed[i], sizeof(bool));
        for (int j = 0; j < template->param_count; j++)
            hash = gt_hash_bytes(hash, r->indices[i][j], (size_t)r->sizes[i].sizes[j]);
    }
    return hash;
}

gt_status tuner_open_journal(tuner *r, gt_hash identity, int items)
{
    const workers_settings *w = &r->settings.workers;
    char compiler[GT_NAME_SIZE];
    GT_TRY(gt_compiler_name(w->device, compiler));
    const char *names[] = {PACKAGE_VERSION, w->device->location, compiler};
    identity = gt_hash_strings(gt_hash_driver(identity, w->device), names, GT_COUNT(names));
    identity = add_templates(identity, w->templates, r->settings.restriction);
    GT_TRY(journal_open(&r->journal, identity, w->templates, items, r->settings.fresh));
    r->resumed = r->journal.count > 0;
    return GT_OK;
}

int tuner_hidden_param(const tuner *r, const gt_template *template)
{
    int param = r->settings.hidden_param ? gt_param_find(template, r->settings.hidden_param) : -1;
    return param >= 0 && !gt_param_is_in_source(template, param) ? param : -1;
}

bool tuner_same_config(const tuner *r, const gt_config *a, const gt_config *b)
{
    gt_config other = *b;
    if (!a->template || a->template != b->template)
        return false;
    int hidden = tuner_hidden_param(r, a->template);
    if (hidden >= 0)
        other.params[hidden] = a->params[hidden];
    return gt_config_equal(a, &other);
}

void tuner_note(const tuner *r, const char *format, ...)
{
    char text[GT_MESSAGE_SIZE];
    if (!r->settings.observer.note)
        return;
    GT_FORMAT(text, format);
    r->settings.observer.note(r->settings.observer.user, text);
}

void tuner_note_delay(const tuner *r, double started, const char *what)
{
    if (gt_now() - started > LONG_DELAY)
        tuner_note(r, "%.2f s went on %s", gt_now() - started, what);
}

gt_status tuner_start(tuner *r)
{
    r->budget =
        (budget){.start = r->settings.started, .end = r->settings.started + r->settings.budget};
    r->finals_seconds = r->settings.workers.device->cpu ? 1.5 : 0.1;
    return workers_new(&r->settings.workers, &r->workers);
}

gt_status tuner_stop(tuner *r, gt_status run, bool finished)
{
    const char *failure = r->workers ? workers_failure(r->workers) : NULL;
    gt_status status =
        failure ? GT_FAIL(GT_DEVICE_FAILED, "no worker can start: %s", failure) : GT_OK;
    if (r->workers)
        tuner_note(r, "done: %d compiles of about %.1f s, and the device was at work for %.1f s",
                   workers_compile_count(r->workers), workers_compile_seconds(r->workers),
                   workers_busy_seconds(r->workers));
    workers_free(r->workers);
    journal_close(&r->journal, finished && !failure && !budget_interrupted());
    r->workers = NULL;
    return run != GT_OK ? run : status;
}

bool tuner_may_go_on(const tuner *r, double until)
{
    return gt_now() < until && !budget_interrupted() && !workers_failure(r->workers);
}

bool tuner_goes_by_time(const tuner *r)
{
    return !r->settings.trials && search_strategy_takes_advice(r->settings.strategy);
}
