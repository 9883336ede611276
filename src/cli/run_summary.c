/* Tells the user what became of the program's calls. */
#include "cli/run.h"

#include "base/sorted.h"

#include <inttypes.h>

enum { MOST_NAMED = 3 };

static const double NOTICEABLE = 1e-3; /* seconds that a call waits */

static const char *const verdicts[GT_VERDICT_COUNT] = {
    [GT_UNDECIDED] = "not judged (in a forked process, or under GEMMTUNE_TAKE=none)",
    [GT_UNMEASURED] = "not tuned against this library",
    [GT_LOST] = "measured to be no faster with our kernels",
    [GT_WON] = "made before our kernel was ready, or in a forked process",
    [GT_FAILED] = "our kernel could not be built or run",
    [GT_GIVEN_BACK] = "our kernel turned out to be slower within this program",
};

static const char *const passes[GT_PASS_COUNT] = {
    [GT_PASS_SMALL] = "too small to gain on a CPU",
    [GT_PASS_ARGUMENTS] = "nothing to multiply, or arguments that are the vendor's to judge",
    [GT_PASS_WIDE_INTEGERS] = "the BLAS has 64-bit integers",
    [GT_PASS_TYPES] = "types or a compute type that we have no kernels for",
    [GT_PASS_DEVICE_SCALARS] = "alpha and beta are on the device",
    [GT_PASS_EPILOGUE] = "an epilogue or scales that we have no kernels for",
    [GT_PASS_SETTING] = "the program chose a math mode, an algorithm or a share of the GPU",
    [GT_PASS_VERSION] = "a version of cuBLAS that we do not know",
    [GT_PASS_NO_CONTEXT] = "the thread had no CUDA context yet",
    [GT_PASS_FULL] = "past the most problems that a run keeps track of",
};

static bool is_heavier(const void *a, const void *b)
{
    return item_weight(a) > item_weight(b);
}

static void name_the_heaviest(const gt_workload *problems)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    gt_workload_item heaviest[MOST_NAMED];
    int count = 0;
    say("  %d problem%s worth tuning with `gemm-tune run --tune`%s", problems->count,
        problems->count == 1 ? " is" : "s are",
        problems->count > MOST_NAMED ? ", above all:" : ":");
    for (int i = 0; i < problems->count; i++)
        count = GT_INSERT_SORTED(heaviest, count, MOST_NAMED, &problems->items[i], is_heavier);
    for (const gt_workload_item *item = heaviest; item < heaviest + count; item++)
        say("    %s, %" PRId64 " call%s", gt_problem_text(&item->problem, text), item->count,
            gt_plural(item->count));
}

static void summarize_callee(const callee_calls *s, const options *o)
{
    char saving[GT_MESSAGE_SIZE] = "";
    const gt_callee *callee = &s->callee;
    int64_t seen = s->taken;
    for (int i = 0; i < GT_VERDICT_COUNT; i++)
        seen += s->forwarded[i];
    if (s->saving > 0)
        snprintf(saving, sizeof saving, ", which saved %.*f %s by the profile's measurements",
                 s->saving < 1e-3 ? 3 : 1, s->saving < 1 ? s->saving * 1e3 : s->saving,
                 s->saving < 1 ? "ms" : "s");
    SAY_AS_TOOL("took %" PRId64 " of %" PRId64 " call%s to %s%s%s%s%s%s", s->taken, seen,
                gt_plural(seen), *callee->vendor.name ? callee->vendor.name : "BLAS",
                *callee->vendor.version ? " " : "", callee->vendor.version,
                gt_is_gpu_name(callee->device) ? " on " : "", callee->device, saving);
    for (int i = 0; i < GT_VERDICT_COUNT; i++)
        if (s->forwarded[i])
            say("  %" PRId64 " forwarded: %s", s->forwarded[i], verdicts[i]);
    if (s->unmeasured.count && !o->tune)
        name_the_heaviest(&s->unmeasured);
}

static void explain_silence(const options *o)
{
    SAY_AS_TOOL(
        "%.200s made no call that we could see. We see calls to a shared cuBLAS, "
        "cuBLASLt or BLAS.\n"
        "  JAX finds cuBLAS by a way that no preloaded library can stand in.\n"
        "  A program that is linked statically, or is setuid, takes no preloaded library.\n"
        "  NumPy's and SciPy's wheels from PyPI have a private BLAS under other names; your "
        "distribution's use the system's.\n"
        "  In Python, gemmtune.matmul runs the tuned kernels in any case.",
        o->program[0]);
}

void calls_summarize(const run_calls *calls, const options *o, bool has_failed)
{
    int64_t passed = 0;
    for (int i = 0; i < calls->count; i++)
        summarize_callee(&calls->callees[i], o);
    for (int i = 0; i < GT_PASS_COUNT; i++) {
        passed += calls->passed[i];
        if (calls->passed[i] && passes[i])
            SAY_AS_TOOL("%s %" PRId64 " %scall%s: %s",
                        i == GT_PASS_FULL ? "took or forwarded" : "forwarded", calls->passed[i],
                        calls->count ? "other " : "", gt_plural(calls->passed[i]), passes[i]);
    }
    if (calls->longest_wait >= NOTICEABLE)
        SAY_AS_TOOL("the longest that a call waited for us was %.1f ms", calls->longest_wait * 1e3);
    if (calls->count || passed)
        return;
    /* A program's own error is the likely cause, and should stay in view. */
    if (has_failed)
        SAY_AS_TOOL("%.200s failed, and had made no call that we could see", o->program[0]);
    else
        explain_silence(o);
}

static bool suits(const gt_problem *problem, const gt_device_info *device)
{
    if (!device || problem_check(problem, device) == GT_OK)
        return true;
    if (gt_problem_multiplies(problem))
        say_warning("%s; it is not tuned", gt_last_message());
    return false;
}

static gt_status write_suited(gt_workload *suited, const callee_calls *callees, int count,
                              const gt_device_info *device, const char *path)
{
    results file;
    for (const callee_calls *s = callees; s < callees + count; s++)
        for (int i = 0; i < s->problems.count; i++)
            if (suits(&s->problems.items[i].problem, device))
                GT_TRY(gt_workload_add_item(suited, &s->problems.items[i]));
    GT_TRY(results_open(&file, path, false));
    gt_workload_print(file.stream, suited);
    return results_close(&file);
}

gt_status calls_write(const callee_calls *callees, int count, const gt_device_info *device,
                      const char *path)
{
    gt_workload suited = {0};
    gt_status status = write_suited(&suited, callees, count, device, path);
    bool is_empty = !suited.count;
    gt_workload_free(&suited);
    GT_TRY(status);
    return device && is_empty ? GT_FAIL(GT_NO_MATCH, "none suits %s", device->id.name) : GT_OK;
}
