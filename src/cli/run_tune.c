/* gemm-tune run --tune: tunes what the program ran, against the libraries that it ran on. */
#include "cli/run.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct job {
    const callee_calls *calls;
    const options *options;
    double budget;
    char workload[PATH_MAX];
} job;

/* The program may have hidden or reordered GPUs, so a GPU is found again by its name. */
static gt_status prepare(const job *j, options *o, char spec[GT_WORD_SIZE])
{
    static gt_device_info devices[GT_MAX_DEVICES];
    const gt_callee *callee = &j->calls->callee;
    int count;
    if (!o->device && !*callee->device)
        o->device = gt_environment("GEMMTUNE_DEVICE");
    if (!o->device) {
        GT_TRY(gt_callee_find_device(callee->device, spec));
        o->device = spec;
    }
    GT_TRY(find_devices(o->device, 0, devices, &count));
    GT_TRY(calls_write(j->calls, 1, &devices[0], j->workload));
    if (*callee->library)
        setenv(*callee->device ? "GEMMTUNE_CUBLASLT" : "GEMMTUNE_BLAS", callee->library, 1);
    o->budget = j->budget;
    return list_add(&o->workloads, j->workload);
}

/* In a process of its own, since a process opens one version of each library. */
static int tune_callee(const void *user)
{
    static options o;
    const job *j = user;
    char spec[GT_WORD_SIZE];
    o = *j->options;
    o.started = gt_now();
    gt_status status = prepare(j, &o, spec);
    return (int)(status == GT_OK ? command_tune(&o) : exit_for(status, EXIT_FAILED));
}

static exit_code tune_one(job *j, const char *folder)
{
    int ending;
    gt_status status = gt_path(j->workload, "%s/shapes.csv", folder);
    if (status == GT_OK)
        status = child_run(tune_callee, j, &ending);
    unlink(j->workload);
    if (status != GT_OK)
        return exit_for(status, EXIT_FAILED);
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : EXIT_FAILED;
}

/* A long run's shapes should not be lost to a tuning that went wrong. */
static void keep_shapes(const run_calls *calls)
{
    char folder[PATH_MAX], path[PATH_MAX];
    if (gt_user_path(GT_STATE_FOLDER, folder) == GT_OK &&
        gt_path(path, "%s/run-shapes.csv", folder) == GT_OK &&
        gt_file_make_folders(path) == GT_OK &&
        calls_write(calls->callees, calls->count, NULL, path) == GT_OK)
        say("gemm-tune: the program's shapes are in %s, for `gemm-tune --workload`", path);
}

exit_code calls_tune(const run_calls *calls, const options *o, const char *folder)
{
    exit_code worst = EXIT_DONE;
    int problems = 0;
    for (int i = 0; i < calls->count; i++)
        problems += calls->callees[i].problems.count;
    if (!problems)
        say("gemm-tune: there is nothing to tune");
    for (int i = 0; i < calls->count && worst != EXIT_INTERRUPTED; i++) {
        const callee_calls *s = &calls->callees[i];
        job j = {.calls = s, .options = o};
        j.budget = o->budget * s->problems.count / (double)gt_max(problems, 1);
        exit_code code = tune_one(&j, folder);
        worst = code > worst ? code : worst;
    }
    if (worst != EXIT_DONE && !o->output)
        keep_shapes(calls);
    return worst;
}
