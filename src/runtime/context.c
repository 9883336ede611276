/* Contexts: a device, its catalog and its kernels. */
#include "runtime/runtime.h"

#include "profile/search_path.h"
#include "runtime/record.h"

#include <stdlib.h>
#include <string.h>

/* Takes the device, which it closes on failure. */
static gt_status create(gt_context **result, gt_device *device, const char *templates)
{
    gt_context *context = calloc(1, sizeof *context);
    if (!context) {
        gt_device_close(device);
        return GT_NO_MEMORY;
    }
    context->device = *device;
    context->trust.device = context->kernels.device = &context->device;
    pthread_mutex_init(&context->lock, NULL);
    pthread_mutex_init(&context->cache_lock, NULL);
    gt_status status = gt_catalog_init(&context->catalog, &device->info, templates);
    if (status == GT_OK)
        *result = context;
    else
        gt_context_free(context);
    return status;
}

gt_status gt_context_for_tool(gt_context **context, const gt_device_info *info,
                              const char *templates)
{
    gt_device device;
    GT_TRY(gt_device_open(&device, info));
    return create(context, &device, templates);
}

/* The user's profiles wait for the first plan, so that a log hook can hear of them, or the
 * application shut them out. */
static void take_sources(gt_context *context, unsigned sources)
{
    gt_catalog_search(&context->catalog, sources & GT_PROFILES_SHIPPED);
    context->sources = sources & GT_OWN_PROFILES;
}

/* Does now what would make the first plan slow. */
static gt_status create_for_application(gt_context **result, gt_device *device)
{
    GT_TRY(create(result, device, NULL));
    gt_context *context = *result;
    char compiler[GT_NAME_SIZE];
    context->catalog.log.print =
        gt_environment(GT_LOG_VARIABLE) && !gt_is_switched_off(GT_LOG_VARIABLE);
    context->recording = context->tests_kernels = true;
    take_sources(context, GT_PROFILES_SHIPPED | GT_OWN_PROFILES);
    if (context->device.backend->compiler(&context->device, compiler) != GT_OK)
        gt_log_say(&context->catalog.log, GT_LOG_INFO, "%s", gt_last_message());
    return GT_OK;
}

static gt_status adopt(gt_context **context, const char *name, void *theirs, void *handle)
{
    const gt_backend *backend;
    gt_device device;
    GT_TRY(gt_backend_find(name, &backend));
    GT_TRY(gt_device_adopt(&device, backend, theirs, handle));
    return create_for_application(context, &device);
}

gt_status gt_context_from_cuda(gt_context **context, struct CUctx_st *cuda)
{
    GT_REQUIRE(context);
    *context = NULL;
    return adopt(context, "cuda", cuda, NULL);
}

gt_status gt_context_from_opencl(gt_context **context, struct _cl_context *opencl,
                                 struct _cl_device_id *device)
{
    GT_REQUIRE(context);
    *context = NULL;
    GT_REQUIRE(opencl);
    return adopt(context, "opencl", opencl, device);
}

gt_status gt_context_open(gt_context **context, const char *device)
{
    gt_device_info info;
    gt_device opened;
    GT_REQUIRE(context);
    *context = NULL;
    GT_REQUIRE(device);
    GT_TRY(gt_device_find(device, &info));
    GT_TRY(gt_device_open(&opened, &info));
    return create_for_application(context, &opened);
}

void gt_context_free(gt_context *context)
{
    if (!context)
        return;
    gt_context_stop_builds(context);
    if (context->recording && gt_record_write() != GT_OK)
        gt_log_say(&context->catalog.log, GT_LOG_WARNING, "%s", gt_last_message());
    gt_plan_cache_clear(context);
    gt_trust_free(&context->trust);
    gt_kernels_free(&context->kernels);
    gt_catalog_free(&context->catalog);
    gt_device_close(&context->device);
    pthread_mutex_destroy(&context->lock);
    pthread_mutex_destroy(&context->cache_lock);
    free(context);
}

const char *gt_context_device_name(const gt_context *context)
{
    return context ? context->device.info.id.name : "";
}

gt_status gt_context_set_log(gt_context *context, gt_log_hook *hook, void *user)
{
    GT_REQUIRE(context);
    pthread_mutex_lock(&context->lock);
    context->catalog.log.hook = hook;
    context->catalog.log.user = user;
    pthread_mutex_unlock(&context->lock);
    return GT_OK;
}

gt_status gt_context_set_profile_sources(gt_context *context, unsigned sources)
{
    GT_REQUIRE(context);
    pthread_mutex_lock(&context->lock);
    bool too_late = context->has_planned;
    if (!too_late) {
        gt_catalog_drop(&context->catalog, GT_FROM_SHIPPED);
        take_sources(context, sources);
    }
    pthread_mutex_unlock(&context->lock);
    return too_late ? GT_INVALID("profile sources must be set before the first plan") : GT_OK;
}

void gt_context_ready(gt_context *context)
{
    gt_catalog_search(&context->catalog, context->sources);
    context->sources = 0;
    context->has_planned = true;
}

static gt_status add(gt_context *context, const char *path, const gt_file *files)
{
    pthread_mutex_lock(&context->lock);
    gt_status status = path ? gt_catalog_add_path(&context->catalog, path)
                            : gt_catalog_add_files(&context->catalog, files, GT_FROM_APPLICATION);
    /* An export with no profile for this device still holds the portable kernels. */
    if ((status == GT_OK || status == GT_NO_MATCH) && (files || gt_is_folder(path))) {
        gt_status added = gt_kernels_add_export(&context->kernels, path, files);
        status = added == GT_OK ? status : added;
    }
    pthread_mutex_unlock(&context->lock);
    gt_plan_cache_clear(context);
    return status;
}

gt_status gt_context_add_profiles(gt_context *context, const char *path)
{
    GT_REQUIRE(context);
    GT_REQUIRE(path);
    return add(context, path, NULL);
}

gt_status gt_context_add_files(gt_context *context, const gt_file *files)
{
    GT_REQUIRE(context);
    GT_REQUIRE(files);
    return add(context, NULL, files);
}

gt_status gt_check_backend(const gt_context *context, const char *backend)
{
    GT_REQUIRE(context);
    if (strcmp(context->device.info.id.backend, backend) == 0)
        return GT_OK;
    return GT_INVALID("the context is on %s, and this call is for %s",
                      context->device.info.id.backend, backend);
}
