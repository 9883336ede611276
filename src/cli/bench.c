/* gemm-tune bench */
#include "base/numbers.h"
#include "base/text.h"
#include "bench/precompile.h"
#include "cli/bench_results.h"
#include "cli/bench_sweep.h"
#include "cli/ladder.h"

enum { USUAL_SAMPLES = 16 };

typedef struct command {
    const options *options;
    setup setup;
    bench bench;
    bench_results results;
    bool failed;
} command;

static gt_status bench_problem(command *c, const gt_problem *problem)
{
    gt_plan *plan = NULL;
    bench_result result;
    gt_status status = setup_plan(&c->setup, problem, &plan);
    if (status == GT_OK)
        status = bench_plan(&c->bench, plan, &result);
    if (status == GT_OK)
        status = bench_results_add(&c->results, plan, &result);
    for (int i = 0; status == GT_OK && i < c->bench.peer_count; i++)
        c->failed = c->failed || result.peers[i].status == PEER_WRONG;
    gt_plan_free(plan);
    return status;
}

static void bench_item(command *c, int index)
{
    const options *o = c->options;
    const gt_workload_item *item = &c->setup.workload.items[index];
    char text[GT_PROBLEM_TEXT_SIZE];
    bool optional = ladder_may_leave_out(&c->setup, item);
    double needed = bench_forecast(&c->bench, &item->problem);
    if (optional && needed > 0 && gt_now() + needed > o->started + o->budget) {
        ladder_say_over_budget(&item->problem, o);
        return;
    }
    gt_problem_text(&item->problem, text);
    say_problem_in_passing(o, &c->setup.workload, index);
    gt_status status = bench_problem(c, &item->problem);
    bool left_out = optional && status == GT_OUT_OF_MEMORY;
    if (status != GT_OK)
        SAY_AS_TOOL("%s%s: %s", left_out ? "left out: " : "", text, gt_last_message());
    c->failed = c->failed || (status != GT_OK && !left_out);
}

/* OpenCL's drivers compile one kernel at a time in a process, so only NVRTC gains. */
static void compile_ahead(const command *c)
{
    precompiler kernels = {.device = &c->setup.context->device};
    gt_choice choice;
    for (int i = 0; kernels.device->info.cuda && i < c->setup.workload.count; i++) {
        gt_problem timed;
        if (setup_choose_to_time(&c->setup, &c->setup.workload.items[i].problem, &timed, &choice) ==
            GT_OK)
            gt_visit_runs(&c->setup.context->catalog, &timed, &choice.config, precompiler_add,
                          &kernels);
    }
    if (kernels.count && !c->options->quiet)
        say_in_passing("compiling %d kernel%s", kernels.count, gt_plural(kernels.count));
    precompiler_run(&kernels, options_jobs(c->options));
}

static gt_status run(command *c)
{
    compile_ahead(c);
    for (int i = 0; i < c->setup.workload.count; i++)
        bench_item(c, i);
    return bench_results_finish(&c->results, c->options->quiet);
}

static gt_status prepare(command *c)
{
    const options *o = c->options;
    GT_TRY(problems_from_options(o, o->trials ? o->trials : USUAL_SAMPLES, &c->setup.workload));
    GT_TRY(setup_selection(&c->setup, o, true));
    GT_TRY(setup_check_problems(&c->setup));
    c->bench.context = c->setup.context;
    c->bench.transfers = o->transfers;
    c->bench.share = o->budget / c->setup.workload.count;
    c->results =
        (bench_results){.bench = &c->bench, .table = {.stream = stdout, .format = o->format}};
    if (ceilings_load(&c->setup.context->device.info, &c->results.ceilings) != GT_OK)
        say_warning("%s; run `gemm-tune devices --measure` again", gt_last_message());
    peer_use_blas(o->blas);
    for (const char *const *name = o->against.items; *name; name++)
        GT_TRY(**name ? bench_add_peer(&c->bench, *name) : GT_OK);
    return GT_OK;
}

exit_code command_bench(const options *given)
{
    for (const char *const *name = given->against.items; *name; name++)
        if (**name && peer_find(*name, &(int){0}) != GT_OK)
            return exit_for(GT_INVALID_ARGUMENT, EXIT_BAD_INPUT);
    static options o;
    if (given->sweep)
        return bench_sweep(given);
    o = *given;
    if (o.transfers && !problems_are_named(&o))
        o.ladder = "transfers";
    command c = {.options = &o};
    gt_status status = prepare(&c);
    exit_code code = ONCE_PREPARED(status, exit_for(run(&c), EXIT_FAILED));
    bench_free(&c.bench);
    setup_free(&c.setup);
    return c.failed ? EXIT_FAILED : code;
}
