/* From options to a device, its catalog and the problems to work on. */
#include "cli/cli.h"

#include "check/fixture.h"
#include "cli/ladder.h"
#include "tuner/gemm_kind.h"

#include <stdlib.h>

gt_status setup_catalog(setup *s, const options *o, const gt_device_info *device, bool open)
{
    GT_TRY(open ? gt_context_for_tool(&s->context, device, o->template_folder)
                : gt_catalog_init(&s->own_catalog, device, o->template_folder));
    s->catalog = open ? &s->context->catalog : &s->own_catalog;
    s->catalog->log = cli_log(o);
    if (*s->catalog->templates.older)
        gt_log_say(
            &s->catalog->log, GT_LOG_WARNING,
            "%s: %s: not of the built-in files' edition. Such a manifest replaces its template "
            "without what is new, and other files serve only the folder's own; edit new copies",
            o->template_folder, s->catalog->templates.older);
    if (!(s->restriction = calloc(1, sizeof *s->restriction)))
        return GT_NO_MEMORY;
    return restriction_init(s->restriction, &s->catalog->templates, o->templates.items,
                            o->sets.items);
}

static gt_status add_tuned(setup *s, const options *o)
{
    const gt_tuned *tuned = s->catalog->tuned;
    for (int i = 0; i < s->catalog->count; i++)
        if (gt_is_default_entry(s->catalog, &tuned[i], profile_sources(o)))
            GT_TRY(gt_workload_add(&s->workload, &tuned[i].problem, 1));
    return GT_OK;
}

gt_status setup_selection(setup *s, const options *o, bool open)
{
    gt_device_info device;
    if (!s->workload.count)
        GT_TRY(problems_from_options(o, 0, &s->workload));
    if (!open && (o->archs.count > 1 || (o->archs.count && o->device)))
        say_warning(
            "the first --arch stands for the device, and any other --arch or --device is ignored");
    GT_TRY(o->archs.count && !open ? gt_device_from_arch(o->archs.items[0], &device)
                                   : find_device(o, &device));
    GT_TRY(setup_catalog(s, o, &device, open));
    for (int i = 0; i < o->profiles.count; i++)
        GT_TRY(open ? gt_context_add_profiles(s->context, o->profiles.items[i])
                    : gt_catalog_add_path(s->catalog, o->profiles.items[i]));
    gt_catalog_search(s->catalog, profile_sources(o));
    if (s->workload.count)
        return open ? ladder_trim(s, o, RUNS_TO_CHECK, false) : GT_OK;
    GT_TRY(problems_check_fields(o, &s->workload));
    GT_TRY(add_tuned(s, o));
    if (s->workload.count)
        return GT_OK;
    return GT_FAIL(GT_NO_MATCH, "no profile has entries for %s; tune first, or name a --shape",
                   device.id.name);
}

gt_status problem_check(const gt_problem *problem, const gt_device_info *device)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    if (!gt_problem_multiplies(problem))
        return GT_INVALID("%s has nothing to multiply", gt_problem_text(problem, text));
    GT_TRY(gt_check_dtype(problem, device));
    return fixture_fits(problem, device);
}

gt_status setup_check_problems(const setup *s)
{
    for (int i = 0; i < s->workload.count; i++)
        GT_TRY(problem_check(&s->workload.items[i].problem, &s->catalog->device));
    return GT_OK;
}

gt_status setup_choose_to_time(const setup *s, const gt_problem *problem, gt_problem *timed,
                               gt_choice *choice)
{
    *timed = gemm_problem(problem).gemm;
    return restriction_choose(s->restriction, s->catalog, timed, choice);
}

gt_status setup_plan(const setup *s, const gt_problem *problem, gt_plan **plan)
{
    gt_choice choice;
    gt_problem timed;
    GT_TRY(setup_choose_to_time(s, problem, &timed, &choice));
    /* Unlike an application, we must not pass over a config that fails: that is what we report. */
    return gt_plan_from_choice(s->context, &timed, &choice, NULL, plan);
}

void setup_free(setup *s)
{
    gt_context_free(s->context);
    gt_catalog_free(&s->own_catalog);
    gt_workload_free(&s->workload);
    gt_workload_free(&s->ladders);
    free(s->restriction);
}
