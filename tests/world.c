#include "tests/world.h"

#include "base/text.h"

#include <inttypes.h>

const gt_scalar ZERO = {0, 0}, ONE = {1, 0}, TWO = {2, 0};

static world the;
static const gt_backend *real;

static void hear(void *user, gt_log_level level, const char *message)
{
    (void)user;
    if (level == GT_LOG_WARNING)
        gt_append(the.warnings, sizeof the.warnings, "%s\n", message);
}

/* Tests that start from an empty cache compile the same sources again and again. */
static gt_status compile_once(const gt_device *device, const char *source, gt_binary *binary)
{
    static gt_claims known;
    gt_hash key = gt_hash_string(GT_HASH_START, source);
    gt_binary *kept;
    GT_TRY(gt_claims_take(&known, key, true, "", (void **)&kept));
    if (!kept) {
        gt_status status = real->compile(device, source, binary);
        kept = status == GT_OK ? malloc(sizeof *kept) : NULL;
        if (kept)
            *kept = *binary;
        gt_claims_settle(&known, key, kept);
        GT_TRY(status);
    }
    REQUIRE(kept && (binary->data = malloc(kept->size + 1)));
    memcpy(binary->data, kept->data, kept->size + 1);
    binary->size = kept->size;
    return GT_OK;
}

static gt_status compile(const gt_device *device, const char *source, gt_binary *binary)
{
    char *copy = strdup(source);
    REQUIRE(copy);
    the.compiles++;
    if (the.on_compile)
        the.on_compile(copy);
    gt_status status = compile_once(device, copy, binary);
    free(copy);
    return status;
}

static gt_status launch(gt_device *device, const gt_launch *launches, int count,
                        const gt_bindings *bindings, const gt_queue *queue)
{
    the.launches += count;
    return real->launch(device, launches, count, bindings, queue);
}

void close_world(void)
{
    gt_context_free(the.context);
    the.context = NULL;
}

world *open_world(void)
{
    static gt_backend spy;
    char spec[GT_SPEC_SIZE];
    gt_device_info info = test_device();
    gt_context *context;
    /* While the old one still holds the driver, which is slow to start. */
    OK(gt_context_open(&context, gt_device_spec(&info, spec)));
    close_world();
    the = (world){.context = context, .device = &context->device, .random = 1};
    real = the.device->backend;
    spy = *real;
    spy.compile = compile;
    spy.launch = launch;
    the.device->backend = &spy;
    OK(gt_context_set_log(context, hear, NULL));
    OK(gt_context_set_profile_sources(context, GT_PROFILES_ENVIRONMENT | GT_PROFILES_HOME));
    return &the;
}

void use_cache(const char *name)
{
    char path[PATH_MAX];
    OK(gt_path(path, "%s/%s", getenv("TEST_FOLDER"), name ? name : ""));
    setenv("GEMMTUNE_CACHE_DIR", name ? path : "", 1);
}

gt_status run(const world *w, const gt_plan *plan, const gt_operands *operands)
{
    return w->device->info.cuda
               ? gt_plan_run_cuda(plan, operands, w->device->queue)
               : gt_plan_run_opencl(plan, operands, w->device->queue, 0, NULL, NULL);
}

void check_run(world *w, const gt_plan *plan, gt_scalar alpha, gt_scalar beta, bool without_inputs)
{
    oracle o = oracle_new(&w->random, &plan->problem, alpha, beta);
    gt_operands operands = oracle_upload(&o, w->device, gt_plan_workspace_size(plan)),
                given = operands;
    if (without_inputs)
        given.a = given.b = (gt_buffer){NULL, 0};
    OK(run(w, plan, &given));
    if (!oracle_collect(&o, w->device, &operands))
        FAIL("%s", gt_last_message());
    oracle_free(&o);
}

const char *write_profile(const world *w, const char *name, const char *entries)
{
    char text[4096];
    const gt_device_id *id = &w->device->info.id;
    snprintf(text, sizeof text,
             "format: 1\ndevice: {backend: %s, platform: '%s', name: '%s', arch: '%s', "
             "compute_units: %" PRId64 "}\nentries:\n%s",
             id->backend, id->platform, id->name, id->arch, id->compute_units, entries);
    return write_test_file(name, text);
}
