/* gemm-tune bench */
#include "cli/bench.h"

#include "base/numbers.h"
#include "check/check.h"
#include "cli/bench_sweep.h"
#include "cli/ladder.h"

#include <math.h>

static const effort GPU_EFFORT = {0.12, 10, 0}, CPU_EFFORT = {0.8, 12, 0};

/* A run is long once it outlasts so many of the effort's blocks. Its rounds then dwindle to the
 * fewest, and a subject costs about LONG_RUNS runs in all, with its checks. */
enum { LONG_BLOCKS = 4, FEWEST_ROUNDS = 4, LONG_RUNS = 9 };

int bench_add_subject(bench *b, subject s)
{
    b->subjects[b->subject_count] = s;
    return b->subject_count++;
}

double bench_seconds(const bench *b, int subject)
{
    return subject < 0 ? NAN : b->timings[subject].seconds;
}

static effort usual_effort(const bench *b)
{
    return b->fixture.device->info.cpu ? CPU_EFFORT : GPU_EFFORT;
}

bool bench_is_long(const bench *b)
{
    effort usual = usual_effort(b);
    return b->run_seconds * usual.rounds > LONG_BLOCKS * usual.seconds;
}

/* An even number of rounds, so that each subject goes first as often as last. */
static effort scaled_effort(const bench *b)
{
    effort usual = usual_effort(b);
    double affordable = LONG_BLOCKS * usual.seconds / fmax(b->run_seconds, b->host_seconds);
    int rounds = (int)fmax(fmin(affordable, usual.rounds), FEWEST_ROUNDS) / 2 * 2;
    if (rounds < usual.rounds)
        return (effort){.seconds = usual.seconds / usual.rounds * rounds, .rounds = rounds};
    return usual;
}

static void cells_roofline(bench *b)
{
    results *t = &b->table;
    roofline r = roofline_of(&b->fixture.problem, &b->ceilings);
    if (t->format != FORMAT_TABLE) {
        cell_number(t, "intensity", r.intensity < 100 ? "%.4g" : "%.1f", r.intensity);
        cell_number(t, "peak_gflops", "%.1f", r.peak_gflops);
        cell_number(t, "peak_gbs", "%.1f", r.peak_gbs);
    }
    cell_number(t, "roofline", t->format == FORMAT_TABLE ? "%.3f" : "%.4g",
                r.seconds / bench_seconds(b, 0));
}

static gt_status add_row(bench *b, const gt_plan *plan, rival *r)
{
    results *t = &b->table;
    cells_problem(t, &plan->problem);
    cells_config(t, &plan->config);
    cell_text(t, "match", gt_match_name(plan->match));
    cells_speed(t, &plan->problem, bench_seconds(b, 0));
    if (b->options->transfers) {
        double total = bench_seconds(b, b->total);
        cell_number(t, "total_us", "%.3f", total * 1e6);
        cell_rate(t, "total_gflops", gt_problem_flops(&plan->problem), total);
    }
    gt_status status = r ? rival_add_cells(b, r) : GT_OK;
    cell_number(t, "spread", "%.3f", b->timings[0].spread);
    if (b->fixture.device->info.cuda)
        cell_number(t, "serial_us", "%.3f", bench_seconds(b, b->serial) * 1e6);
    cells_roofline(b);
    results_end_row(t);
    return status;
}

/* Makes a plan's launches wait for the ones before them to end. False if they did so already. */
static bool serialize(gt_plan *plan)
{
    bool changed = false;
    for (int i = 0; i < plan->product.count; i++) {
        changed = changed || plan->product.all[i].dependent;
        plan->product.all[i].dependent = false;
    }
    return changed;
}

/* Checks our plan, and adds its subjects. The second plan is its twin, to be serialized. */
static gt_status enter_plans(bench *b, gt_plan *plans[2])
{
    verdict v = {0};
    stopwatch watch;
    subject ours = plan_subject(plans[0]);
    subject watched = stopwatch_subject(&watch, b->fixture.device, ours);
    GT_TRY(check_results(&b->fixture, &watched, &v));
    if (!is_right(&v))
        return GT_FAIL(GT_DEVICE_FAILED, "%s is wrong: %s", plans[0]->config.family->name, v.fault);
    b->run_seconds = watch.seconds;
    b->host_seconds = 0;
    b->subject_count = 0;
    b->serial = bench_add_subject(b, ours);
    /* An overlap saves microseconds, which a long run cannot show. */
    if (serialize(plans[1]))
        b->serial = bench_is_long(b) ? -1 : bench_add_subject(b, plan_subject(plans[1]));
    b->total = b->options->transfers
                   ? bench_add_subject(b, round_trip_subject(&b->trip, &b->fixture, ours))
                   : -1;
    return GT_OK;
}

static gt_status time_problem(bench *b, const gt_problem *problem, gt_plan *plans[2])
{
    GT_TRY(setup_plan(&b->setup, problem, &plans[0]));
    GT_TRY(gt_plan_from_config(b->setup.context, problem, &plans[0]->config, &plans[1]));
    GT_TRY(fixture_init(&b->fixture, &b->scanner, problem, false));
    GT_TRY(enter_plans(b, plans));
    GT_TRY(rivals_enter(b));
    GT_TRY(time_subjects(&b->fixture, b->subjects, b->subject_count, scaled_effort(b), b->timings));
    b->seconds_a_flop = 0;
    for (int i = 0; i < b->subject_count; i++)
        b->seconds_a_flop += b->timings[i].seconds / gt_problem_flops(problem);
    for (int i = 0; i == 0 || i < b->rival_count; i++)
        GT_TRY(add_row(b, plans[0], b->rival_count ? &b->rivals[i] : NULL));
    return GT_OK;
}

static gt_status bench_problem(bench *b, const gt_problem *problem)
{
    gt_plan *plans[2] = {0};
    gt_status status = time_problem(b, problem, plans);
    fixture_free(&b->fixture);
    round_trip_free(&b->trip);
    for (int i = 0; i < b->rival_count; i++)
        round_trip_free(&b->rivals[i].trip);
    gt_plan_free(plans[0]);
    gt_plan_free(plans[1]);
    return status;
}

/* By the pace of the problem before it, which unlike an estimate knows how slow the peers are. */
static bool would_pass_budget(const bench *b, const gt_problem *problem)
{
    double needed = LONG_RUNS * b->seconds_a_flop * gt_problem_flops(problem);
    return needed > 0 && gt_now() + needed > b->options->started + b->options->budget;
}

static void bench_item(bench *b, int index)
{
    const gt_workload_item *item = &b->setup.workload.items[index];
    char text[GT_PROBLEM_TEXT_SIZE];
    bool optional = ladder_may_leave_out(&b->rungs, item);
    if (optional && would_pass_budget(b, &item->problem)) {
        ladder_say_over_budget(&item->problem, b->options);
        return;
    }
    gt_problem_text(&item->problem, text);
    if (!b->options->quiet && b->options->format == FORMAT_TABLE)
        say_in_passing("[%d/%d] %s", index + 1, b->setup.workload.count, text);
    gt_status status = bench_problem(b, &item->problem);
    bool left_out = optional && status == GT_OUT_OF_MEMORY;
    if (status != GT_OK)
        say("gemm-tune: %s%s: %s", left_out ? "left out: " : "", text, gt_last_message());
    b->failed = b->failed || (status != GT_OK && !left_out);
}

static gt_status run_bench(bench *b)
{
    GT_TRY(scanner_init(&b->scanner, &b->setup.context->device));
    for (int i = 0; i < b->setup.workload.count; i++)
        bench_item(b, i);
    say_in_passing("%s", "");
    GT_TRY(results_finish(&b->table));
    return rivals_summarize(b);
}

static gt_status prepare(bench *b)
{
    GT_TRY(setup_selection(&b->setup, b->options, true));
    GT_TRY(setup_check_problems(&b->setup));
    GT_TRY(problems_of_ladders(b->options, &b->rungs));
    if (ceilings_load(&b->setup.context->device.info, &b->ceilings) != GT_OK)
        say("gemm-tune: warning: %s; run `gemm-tune devices --measure` again", gt_last_message());
    return rivals_open(b);
}

exit_code command_bench(const options *given)
{
    static options o;
    if (given->sweep)
        return bench_sweep(given);
    o = *given;
    if (o.transfers && !problems_are_named(&o))
        o.ladder = "transfers";
    bench b = {.options = &o, .table = {.stream = stdout, .format = o.format}};
    gt_status status = prepare(&b);
    exit_code code =
        status == GT_OK ? exit_for(run_bench(&b), EXIT_FAILED) : exit_for(status, EXIT_BAD_INPUT);
    rivals_close(&b);
    scanner_free(&b.scanner);
    gt_workload_free(&b.rungs);
    setup_free(&b.setup);
    return b.failed ? EXIT_FAILED : code;
}
