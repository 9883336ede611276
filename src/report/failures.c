/* Failures by cause, with an example from each template that had them. */
#include "report/charts.h"

#include "base/text.h"
#include "trial/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_EXAMPLES = 8 };

static const char *meaning_of(const char *cause)
{
    static const char *const meanings[TRIAL_STATUS_COUNT] = {
        [TRIAL_INVALID] = "could not be launched",
        [TRIAL_COMPILE] = "did not compile",
        [TRIAL_CRASH] = "brought its worker down",
        [TRIAL_TIMEOUT] = "ran out of time",
        [TRIAL_WRONG] = "gave a wrong result"};
    int status = gt_find_word(trial_status_names, cause);
    return status > TRIAL_OK ? meanings[status] : "";
}

static bool has_failed(const report *r, const report_trial *t)
{
    (void)r;
    return t->cause;
}

static int by_cause(const report_trial *a, const report_trial *b)
{
    return strcmp(a->cause, b->cause);
}

static int by_template(const report_trial *a, const report_trial *b)
{
    return strcmp(a->template, b->template);
}

static void draw_examples(html *h, const trial_group *g)
{
    int at = 0;
    for (int shown = 0, count; at < g->count && shown < MAX_EXAMPLES; shown++, at += count) {
        const report_trial *t = &g->trials[at];
        for (count = 1; at + count < g->count && t[count].template == t->template;)
            count++;
        html_put(h, "<p><b>%s</b> in %s, first on %s <code>%s</code></p>\n", html_round(count).text,
                 t->template, t->problem->name, t->params);
        if (*t->detail)
            html_put(h, "<pre>%s</pre>\n", t->detail);
    }
    if (at < g->count)
        html_put(h, "<p><b>%s</b> in other templates</p>\n", html_round(g->count - at).text);
}

static void draw_causes(html *h, const report *r, const trial_group *groups, int count)
{
    html_put(h, "<p>%s of %s trial%s failed.%s</p>\n",
             count ? html_round(r->failed_count).text : "None", html_round(r->trial_count).text,
             gt_plural(r->trial_count), count ? " Open a cause for examples." : "");
    for (const trial_group *g = groups; g < groups + count; g++) {
        html_put(h,
                 "<details class='cause'><summary><span><b>%s</b> %s</span><svg><rect class='loss' "
                 "width='%.2f%%' " HTML_BAR "/></svg><b>%s</b></summary>\n",
                 g->trials->cause, meaning_of(g->trials->cause), 100.0 * g->count / groups->count,
                 html_round(g->count).text);
        draw_examples(h, g);
        html_put(h, "</details>\n");
    }
}

gt_status draw_failures(html *h, report *r)
{
    trial_group *groups;
    int count;
    GT_TRY(group_trials(r, (grouping){has_failed, by_cause, by_template}, &groups, &count));
    html_section(h, "wide", "Failures by cause", NULL);
    if (r->trial_count)
        draw_causes(h, r, groups, count);
    else
        html_hint(h, "Log a tuning run, and pass the log with --log.", LOG_COMMAND);
    html_put(h, "</section>\n");
    free(groups);
    return GT_OK;
}
