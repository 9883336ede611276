/* gemm-tune run --tune: tunes what the program ran, against the libraries that it ran on. */
#include "cli/run.h"

#include "base/numbers.h"
#include "peer/peer.h"
#include "tuner/store.h"

#include <math.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A child's exit status. */
enum { LEFT_OUT = 77 };

typedef struct callee_job {
    const callee_calls *calls;
    const options *options;
    double budget;
    int number;   /* from 1, if there are several */
    bool has_gpu; /* whether any callee does */
    char workload[PATH_MAX];
} callee_job;

static bool is_on_gpu(const callee_calls *calls)
{
    return gt_is_gpu_name(calls->callee.device);
}

/* The program may have hidden or reordered GPUs, so a GPU is found again by its name. */
static gt_status choose_device(const callee_job *j, options *o, char spec[GT_SPEC_SIZE])
{
    const gt_callee *callee = &j->calls->callee;
    const char *profile = list_last(&o->profiles);
    bool is_blas = !is_on_gpu(j->calls);
    if (is_blas && j->has_gpu && store_is_one_file(profile))
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s is for the GPU; give --profile a folder", profile);
    if (is_blas != names_blas_device(o->device))
        o->device = NULL;
    return o->device ? GT_OK : gt_callee_find_device(callee->device, NULL, spec, &o->device);
}

static gt_status prepare(const callee_job *j, options *o)
{
    static gt_device_info devices[GT_MAX_DEVICES];
    const gt_callee *callee = &j->calls->callee;
    int count;
    GT_TRY(find_devices(o->device, 0, devices, &count));
    GT_TRY(calls_write(j->calls, 1, &devices[0], j->workload));
    if (*callee->library)
        setenv(peer_vendor_kind(is_on_gpu(j->calls))->variable, callee->library, 1);
    o->budget = j->budget;
    if (j->number && o->logs.count) {
        static char log[PATH_MAX];
        char suffix[GT_WORD_SIZE];
        snprintf(suffix, sizeof suffix, "-%d", j->number);
        GT_TRY(gt_path_with_suffix(log, list_last(&o->logs), suffix));
        o->logs.items[o->logs.count - 1] = log;
    }
    return list_add(&o->workloads, j->workload);
}

/* In a process of its own, since a process opens one version of each library. */
static int tune_callee(const void *user)
{
    static options o;
    const callee_job *j = user;
    static char spec[GT_SPEC_SIZE];
    o = *j->options;
    o.started = gt_now();
    gt_status status = choose_device(j, &o, spec) == GT_OK ? prepare(j, &o) : GT_NO_MATCH;
    if (status == GT_NO_MATCH) {
        say_warning("the calls to %s are not tuned: %s", j->calls->callee.vendor.name,
                    gt_last_message());
        return LEFT_OUT;
    }
    return (int)(status == GT_OK ? command_tune(&o) : exit_for(status, EXIT_FAILED));
}

/* Gives an exit_code, or LEFT_OUT. */
static int tune_one(callee_job *j, const char *folder)
{
    int ending;
    gt_status status = gt_path(j->workload, "%s/shapes.csv", folder);
    if (status == GT_OK)
        status = child_run(tune_callee, j, &ending);
    unlink(j->workload);
    if (status != GT_OK)
        return (int)exit_for(status, EXIT_FAILED);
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
        SAY_AS_TOOL("the program's shapes are in %s, for `gemm-tune --workload`", path);
}

/* A GPU's program may also make a few BLAS calls, on a machine with no OpenCL. So those come first,
 * and what they leave of the budget goes to the GPU. */
exit_code calls_tune(const run_calls *calls, const options *o, const char *folder)
{
    double started = gt_now(), left = 0;
    int worst = -1;
    callee_job j = {.options = o};
    for (int i = 0; i < calls->count; i++) {
        left += calls->callees[i].problems.count;
        j.has_gpu = j.has_gpu || is_on_gpu(&calls->callees[i]);
    }
    if (!left) {
        SAY_AS_TOOL("there is nothing to tune");
        return EXIT_DONE;
    }
    for (int i = 0; i < 2 * calls->count && worst != EXIT_INTERRUPTED; i++) {
        const callee_calls *s = &calls->callees[i % calls->count];
        if (is_on_gpu(s) != (i >= calls->count))
            continue;
        j.calls = s;
        j.number += calls->count > 1;
        j.budget = budget_share(fmax(started + o->budget, gt_now() + o->budget / calls->count),
                                s->problems.count, &left);
        int code = tune_one(&j, folder);
        worst = code != LEFT_OUT && code > worst ? code : worst;
    }
    if (worst != EXIT_DONE && !o->output)
        keep_shapes(calls);
    return worst < 0 ? EXIT_FAILED : (exit_code)worst;
}
