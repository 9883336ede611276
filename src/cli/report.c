/* gemm-tune report */
#include "cli/cli.h"

#include "profile/search_path.h"
#include "report/report.h"

#include <stdlib.h>

typedef struct request {
    const options *options;
    report report;
    gt_workload only, twins; /* profiles and logs hold a problem with a D as its in-place twin */
    gt_log log;
    bool searching; /* for the user's own profiles, where a damaged one is no reason to stop */
} request;

static gt_status add_profile(void *user, const char *path)
{
    request *q = user;
    gt_profile profile;
    gt_reasons passed = {.log = &q->log, .path = path};
    gt_status status = gt_profile_read(&profile, path);
    for (int i = 0; status == GT_OK && i < profile.count; i++)
        if (profile.entries[i].flaw)
            gt_pass_over_entry(&passed, profile.entries[i].node->line, profile.entries[i].flaw);
    gt_say_repeats(&passed);
    if (status == GT_OK)
        status = report_add_profile(&q->report, &profile);
    gt_profile_free(&profile);
    return gt_excuse_profile(&q->log, !q->searching, status);
}

static gt_status add_own_profiles(request *q)
{
    q->searching = true;
    for (gt_places at = gt_places_of(profile_sources(q->options)); gt_next_place(&at);)
        gt_excuse_profile(&q->log, false, gt_profiles_visit(at.path, add_profile, q));
    if (!q->report.source_count)
        return GT_INVALID(
            "there is no tuned profile to draw; tune first, or name a --profile, a --log or "
            "--bench results");
    return GT_OK;
}

static gt_status add_inputs(request *q)
{
    const options *o = q->options;
    for (int i = 0; i < o->profiles.count; i++) {
        int before = q->report.source_count;
        GT_TRY(gt_profiles_visit(o->profiles.items[i], add_profile, q));
        if (q->report.source_count == before)
            return GT_INVALID("%s holds no profile", o->profiles.items[i]);
    }
    for (int i = 0; i < o->benches.count; i++)
        GT_TRY(read_file_or_stdin(o->benches.items[i], report_read_bench, &q->report));
    for (int i = 0; i < o->logs.count; i++)
        GT_TRY(read_file_or_stdin(o->logs.items[i], report_read_log, &q->report));
    return o->profiles.count || o->benches.count || o->logs.count ? GT_OK : add_own_profiles(q);
}

static gt_status check_output(const char *path)
{
    if (!path)
        return GT_INVALID("report needs -o FILE.html, or -o - for stdout");
    if (!is_standard(path) && gt_is_special_file(path))
        return GT_INVALID("-o %s is not a regular file; name one, or - for stdout", path);
    return GT_OK;
}

static gt_status prepare(request *q)
{
    const options *o = q->options;
    GT_TRY(check_output(o->output));
    GT_TRY(problems_as_written(o, &q->only));
    GT_TRY(problems_check_fields(o, &q->only));
    for (int i = 0; i < q->only.count; i++)
        GT_TRY(report_want(&q->report, &q->only.items[i]));
    GT_TRY(gt_workload_add_in_place(&q->twins, &q->only));
    for (int i = 0; i < q->twins.count; i++)
        GT_TRY(report_want(&q->report, &q->twins.items[i]));
    GT_TRY(add_inputs(q));
    GT_TRY(is_standard(o->output) ? GT_OK : protect_inputs("-o", o->output));
    int rows = q->report.trial_count;
    for (int i = 0; i < q->report.source_count; i++)
        rows += q->report.sources[i].count;
    char text[GT_PROBLEM_TEXT_SIZE];
    if (q->only.count && !rows)
        return GT_INVALID("no input has %s%s", gt_problem_text(&q->only.items->problem, text),
                          q->only.count > 1 ? ", or any other problem that was named" : "");
    return GT_OK;
}

static gt_status write_page(const options *o, const char *text, size_t size)
{
    if (is_standard(o->output)) {
        fwrite(text, 1, size, stdout);
        return finish_stdout("the page");
    }
    gt_status status = gt_file_save(o->output, text, size);
    if (status == GT_OK && !o->quiet)
        say("Wrote %s", o->output);
    return status;
}

exit_code command_report(const options *o)
{
    request q = {.options = o, .log = cli_log(o)};
    char *text = NULL;
    size_t size;
    q.report = (report){.templates = o->templates.items, .sets = o->sets.items};
    gt_status status = prepare(&q);
    if (status == GT_OK)
        status = report_page(&q.report, &text, &size);
    exit_code code = ONCE_PREPARED(status, exit_for(write_page(o, text, size), EXIT_FAILED));
    free(text);
    report_free(&q.report);
    gt_workload_free(&q.only);
    gt_workload_free(&q.twins);
    return code;
}
