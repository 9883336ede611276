/* gemm-tune show */
#include "cli/cli.h"

#include "base/text.h"
#include "template/recipe.h"

#include <inttypes.h>
#include <stdlib.h>

static void list_params(const setup *s, results *table)
{
    for (int i = 0; i < s->catalog->templates.count; i++) {
        const gt_template *template = s->catalog->templates.all[i];
        for (int j = 0; s->restriction->allowed[i] && (j == 0 || j < template->param_count); j++) {
            const gt_param *param = &template->params[j];
            char values[GT_MAX_PARAM_VALUES * GT_FIELD_TEXT_SIZE] = "";
            for (int at = 0; at < param->count; at++)
                gt_append(values, sizeof values, "%s%" PRId64, at ? " " : "", param->values[at]);
            cell_text(table, "template", template->name);
            cell_text(table, "param", param->count ? param->name : "");
            cell_text(table, "values", values);
            results_end_row(table);
        }
    }
}

static gt_status print_source(const gt_recipe *recipe, const gt_problem *problem)
{
    char text[GT_PROBLEM_TEXT_SIZE], *source;
    for (int i = 0; i < recipe->launch_count; i++) {
        const gt_launch *launch = &recipe->launches[i];
        GT_TRY(gt_recipe_source(recipe, i, &source));
        printf("/* ==== %s: launch %d of %d, %s, in %" PRId64 " groups of %" PRId64
               " threads ==== */\n%s",
               gt_problem_text(problem, text), i + 1, recipe->launch_count,
               recipe->forms[i]->kernel, gt_volume(launch->groups), gt_volume(launch->threads),
               source);
        free(source);
    }
    return GT_OK;
}

static gt_status show_problem(const setup *s, const options *o, const gt_problem *problem,
                              results *table)
{
    char reason[GT_MESSAGE_SIZE];
    gt_choice choice;
    gt_recipe recipe = {.estimate = GT_NO_ESTIMATE};
    GT_TRY(restriction_choose(s->restriction, s->catalog, problem, &choice));
    if (!gt_problem_is_empty(problem))
        GT_TRY(gt_gemm_recipe(problem, &s->catalog->device, &choice.config, &recipe));
    if (o->source)
        return print_source(&recipe, problem);
    cells_problem(table, problem);
    cells_config(table, &choice.config);
    cell_text(table, "match", gt_match_name(choice.match));
    cell_estimate(table, "%.1f", recipe.estimate);
    cell_integer(table, "workspace", recipe.workspace);
    cell_text(table, "reason", gt_choice_reason(&choice, reason));
    cell_params_last(table, &choice.config);
    results_end_row(table);
    return GT_OK;
}

static gt_status show(const setup *s, const options *o)
{
    results table = {.stream = stdout, .format = o->source ? FORMAT_TABLE : o->format};
    gt_status status = GT_OK;
    if (o->params)
        list_params(s, &table);
    for (int i = 0; !o->params && i < s->workload.count && status == GT_OK; i++)
        status = show_problem(s, o, &s->workload.items[i].problem, &table);
    GT_TRY(results_finish(&table));
    return status;
}

exit_code command_show(const options *o)
{
    setup s = {0};
    /* The parameters are the same on every device, so listing them needs none. */
    gt_status status = o->params ? setup_catalog(&s, o, &(gt_device_info){0}, false)
                                 : setup_selection(&s, o, false);
    exit_code code = ONCE_PREPARED(status, exit_for(show(&s, o), EXIT_FAILED));
    setup_free(&s);
    return code;
}
