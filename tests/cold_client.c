/* A program that starts with nothing compiled.
 *
 *     cold_client DEVICE EXPORT   counts PoCL's files around the first runs of a plan
 *     cold_client DEVICE          exits in the middle of a background build */
#include <gemmtune.h>

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIDE = 300, DEPTH = 8 };

static int files;

static void check(gt_status status)
{
    if (status != GT_OK) {
        fprintf(stderr, "%s\n", gt_last_message());
        exit(1);
    }
}

static int note(const char *path, const struct stat *facts, int kind)
{
    (void)path, (void)facts;
    files += kind == FTW_F;
    return 0;
}

static int count_files(void)
{
    const char *folder = getenv("POCL_CACHE_DIR");
    files = 0;
    return folder && ftw(folder, note, 8) == 0 ? files : 0;
}

static void run_first(gt_context *context, const gt_problem *problem, const char *export)
{
    static _Alignas(16) float a[SIDE][DEPTH], b[DEPTH][SIDE], c[SIDE][SIDE];
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_plan *plan;
    options.no_compile = 1;
    options.worst_match = GT_MATCH_EXACT;
    check(gt_context_add_profiles(context, export));
    /* With a D of its own, a plan needs every kind of kernel. */
    gt_problem with_d = *problem;
    with_d.ldd = GT_DEFAULT;
    with_d.beta = 1;
    check(gt_plan_new(context, &with_d, &options, &plan));
    int before = count_files();
    for (int alpha = 0; alpha < 2; alpha++)
        check(gt_gemm_host(context, GT_F32, GT_ROW_MAJOR, GT_NO_TRANS, GT_NO_TRANS, SIDE, SIDE,
                           DEPTH, alpha, a, DEPTH, b, SIDE, 2, c, SIDE));
    printf("%d files before the runs, %d after\n", before, count_files());
    gt_plan_free(plan);
}

int main(int count, char **arguments)
{
    static gt_context *context;
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, SIDE, SIDE, DEPTH);
    gt_build *build;
    check(gt_context_open(&context, count > 1 ? arguments[1] : "0"));
    if (count > 2) {
        run_first(context, &problem, arguments[2]);
        return 0;
    }
    check(gt_plan_start(context, &problem, NULL, &build));
    check(gt_build_finish(build, NULL));
    usleep(200000);
    return 0;
}
