/* gemm-tune verify */
#include "cli/cli.h"

#include "check/check.h"

static bool verify_problem(const setup *s, scanner *scanner, const gt_problem *problem,
                           results *table)
{
    fixture f = {0};
    gt_plan *plan = NULL;
    verdict v = {0};
    gt_status status = setup_plan(s, problem, &plan);
    if (status == GT_OK)
        status = fixture_init(&f, scanner, &plan->problem, true);
    if (status == GT_OK)
        status = check_plan_afresh(&f, plan, &v);
    const char *failure = status == GT_OK ? "wrong" : "failed";
    bool passed = status == GT_OK && is_right(&v);
    cells_problem(table, problem);
    cells_config(table, plan ? &plan->config : NULL);
    cell_text(table, "match", plan ? gt_match_name(plan->match) : "");
    cell_text(table, "status", passed ? "ok" : failure);
    cell_integer(table, "checks", v.checks);
    cell_error(table, passed, v.error);
    cell_text(table, "detail", status == GT_OK ? v.fault : gt_last_message());
    results_end_row(table);
    fixture_free(&f);
    gt_plan_free(plan);
    return passed;
}

static gt_status verify(const setup *s, const options *o, scanner *scanner)
{
    results table = {.stream = stdout, .format = o->format};
    int failures = 0, count = s->workload.count;
    GT_TRY(scanner_init(scanner, &s->context->device));
    for (int i = 0; i < count; i++) {
        say_problem_in_passing(o, &s->workload, i);
        failures += !verify_problem(s, scanner, &s->workload.items[i].problem, &table);
    }
    GT_TRY(results_finish(&table));
    return failures ? GT_FAIL(GT_DEVICE_FAILED, "%d of %d problems did not pass", failures, count)
                    : GT_OK;
}

exit_code command_verify(const options *o)
{
    setup s = {0};
    scanner scanner = {0};
    gt_status status = setup_selection(&s, o, true);
    if (status == GT_OK)
        status = setup_check_problems(&s);
    exit_code code = ONCE_PREPARED(status, exit_for(verify(&s, o, &scanner), EXIT_FAILED));
    scanner_free(&scanner);
    setup_free(&s);
    return code;
}
