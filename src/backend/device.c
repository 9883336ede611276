/* Finds and opens devices, whatever their backend. */
#include "backend/backend.h"

#include "backend/device_name.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

const char *const gt_backend_names[] = {"cuda", "opencl", NULL};

static const gt_backend *const backends[2] = {
#ifdef HAVE_CUDA
    [0] = &gt_cuda_backend,
#endif
#ifdef HAVE_OPENCL
    [1] = &gt_opencl_backend,
#endif
};

gt_status gt_backend_find(const char *name, const gt_backend **backend)
{
    int index = gt_find_word(gt_backend_names, name);
    if (index < 0)
        return GT_FAIL(GT_NO_DEVICE, "there is no backend called '%.40s'; use %s", name,
                       gt_list_words(gt_backend_names, (char[GT_MESSAGE_SIZE]){0}));
    *backend = backends[index];
    return *backend ? GT_OK : GT_FAIL(GT_NO_DEVICE, "left out of this build, for want of headers");
}

gt_status gt_backend_list(const char *name, gt_device_info infos[GT_MAX_DEVICES], int *count)
{
    const gt_backend *backend;
    GT_TRY(gt_backend_find(name, &backend));
    return backend->list(infos, count);
}

/* Counts through one backend's devices, and says in `found` what it has. */
static bool count_through(const char *name, int64_t *index, gt_device_info *info, char *found)
{
    gt_device_info *infos = calloc(GT_MAX_DEVICES, sizeof *infos);
    int count = 0;
    gt_status status = infos ? gt_backend_list(name, infos, &count) : GT_NO_MEMORY;
    gt_append(found, GT_MESSAGE_SIZE, "%s%s: ", *found ? "; " : "", name);
    if (status == GT_OK)
        gt_append(found, GT_MESSAGE_SIZE, "%d device%s", count, gt_plural(count));
    else
        gt_append(found, GT_MESSAGE_SIZE, "%s", gt_last_message());
    bool here = status == GT_OK && *index < count;
    if (here)
        *info = infos[*index];
    free(infos);
    *index -= status == GT_OK ? count : 0;
    return here;
}

static bool count_through_all(const char *only, int64_t index, gt_device_info *info, char *found)
{
    for (const char *const *name = gt_backend_names; *name; name++)
        if ((!only || gt_same_word(only, *name)) && count_through(*name, &index, info, found))
            return true;
    return false;
}

bool gt_device_nth(const char *backend, int number, gt_device_info *info)
{
    return count_through_all(backend, number, info, (char[GT_MESSAGE_SIZE]){0});
}

const char *gt_spec_backend(const char *spec, char word[GT_WORD_SIZE], const char **number)
{
    bool colon = strchr(spec, ':');
    *number = colon ? gt_split_at(spec, ':', word) : spec;
    return colon ? word : NULL;
}

gt_status gt_device_find(const char *spec, gt_device_info *info)
{
    char word[GT_WORD_SIZE], found[GT_MESSAGE_SIZE] = "";
    const char *number, *only = gt_spec_backend(spec, word, &number);
    int64_t index;
    if (!gt_parse_integer(number, &index) || index < 0 ||
        (only && gt_find_word(gt_backend_names, only) < 0))
        return GT_INVALID("the device is '%.40s'; use 0, cuda:0 or opencl:0", spec);
    if (count_through_all(only, index, info, found))
        return GT_OK;
    return GT_FAIL(GT_NO_DEVICE, "there is no device %s (%s); see `gemm-tune devices`", spec,
                   found);
}

const char *gt_device_spec(const gt_device_info *info, char text[GT_SPEC_SIZE])
{
    snprintf(text, GT_SPEC_SIZE, "%.40s:%d", info->id.backend, info->index);
    return text;
}

static gt_status close_on_failure(gt_device *device, gt_status status)
{
    if (status != GT_OK)
        gt_device_close(device);
    return status;
}

gt_status gt_device_open(gt_device *device, const gt_device_info *info)
{
    *device = (gt_device){0};
    GT_TRY(gt_backend_find(info->id.backend, &device->backend));
    return close_on_failure(device, device->backend->open(device, info->index));
}

gt_status gt_device_adopt(gt_device *device, const gt_backend *backend, void *context, void *handle)
{
    *device = (gt_device){.backend = backend};
    return close_on_failure(device, backend->adopt(device, context, handle));
}

static gt_status leave_unopened(gt_device *device, const gt_device_info *info)
{
    *device = (gt_device){.info = *info};
    return gt_backend_find(info->id.backend, &device->backend);
}

gt_status gt_compiler_name(const gt_device_info *info, char name[GT_NAME_SIZE])
{
    gt_device device;
    GT_TRY(leave_unopened(&device, info));
    return device.backend->compiler(&device, name);
}

gt_status gt_device_open_compiler(gt_device *device, const gt_device_info *info)
{
    GT_TRY(leave_unopened(device, info));
    return device->backend->compiles_offline ? GT_OK : gt_device_open(device, info);
}

void gt_device_close(gt_device *device)
{
    if (device->pinned.host)
        device->backend->release_pinned(device, device->pinned);
    if (device->context)
        device->backend->close(device);
    *device = (gt_device){0};
}

gt_status gt_device_borrow(gt_device *device, size_t size, void **memory)
{
    return device->info.has_scratch
               ? device->backend->allocate_scratch(device, size, device->queue, memory)
               : device->backend->allocate(device, size, memory);
}

void gt_device_return(gt_device *device, void *memory)
{
    if (memory && device->info.has_scratch)
        device->backend->release_scratch(device, memory, device->queue);
    else
        device->backend->release(device, memory);
}

char *gt_device_borrow_host(gt_device *device, size_t size)
{
    gt_pinned made = {0};
    if (size > GT_PINNED_SIZE || __atomic_test_and_set(&device->pinned_is_lent, __ATOMIC_ACQUIRE))
        return malloc(size);
    if (device->pinned.host)
        return device->pinned.host;
    if (device->backend->allocate_pinned(device, GT_PINNED_SIZE, &made) == GT_OK) {
        device->pinned.memory = made.memory;
        __atomic_store_n(&device->pinned.host, made.host, __ATOMIC_RELAXED);
        return made.host;
    }
    /* It stays lent, so that nobody tries again. */
    device->backend->release_pinned(device, made);
    return malloc(size);
}

void gt_device_return_host(gt_device *device, char *host)
{
    if (host && host == __atomic_load_n(&device->pinned.host, __ATOMIC_RELAXED))
        __atomic_clear(&device->pinned_is_lent, __ATOMIC_RELEASE);
    else
        free(host);
}

gt_status gt_device_reserve(gt_device *device, size_t size, size_t margin, void **memory,
                            size_t *room)
{
    if (size <= *room)
        return GT_OK;
    GT_TRY(device->backend->finish(device));
    device->backend->release(device, *memory);
    *memory = NULL;
    *room = 0;
    GT_TRY(device->backend->allocate(device, size + margin, memory));
    *room = size;
    return GT_OK;
}

gt_status gt_device_from_arch(const char *arch, gt_device_info *info)
{
    /* The shared memory that a block may ask for, and a typical part's size and bandwidth. */
    static const struct {
        int sm, shared_kib, compute_units, bandwidth;
    } known[] = {
        {50, 48, 16, 200},     {52, 48, 16, 200},   {60, 48, 56, 700},    {61, 48, 28, 400},
        {70, 96, 80, 900},     {75, 64, 40, 320},   {80, 163, 108, 2000}, {86, 99, 82, 900},
        {87, 163, 16, 200},    {89, 99, 128, 1000}, {90, 227, 132, 3350}, {100, 227, 148, 8000},
        {103, 227, 148, 8000}, {110, 227, 20, 270}, {120, 99, 170, 1800}, {121, 99, 48, 270}};
    char archs[GT_COUNT(known)][sizeof info->id.arch];
    const char *names[GT_COUNT(known) + 1] = {0};
    int i;
    for (i = 0; i < GT_COUNT(known); i++) {
        gt_nvidia_arch(known[i].sm, archs[i]);
        names[i] = archs[i];
    }
    GT_TRY(gt_parse_word("the architecture", names, arch, &i));
    *info = (gt_device_info){.id = {.backend = "cuda", .compute_units = known[i].compute_units},
                             GT_CUDA_FACTS,
                             .sm = known[i].sm,
                             .max_threads = 1024,
                             .local_memory = (int64_t)known[i].shared_kib * 1024,
                             .clock_mhz = 1700,
                             .cache_size = 32 << 20,
                             .bandwidth = known[i].bandwidth,
                             .memory = INT64_MAX,
                             .max_allocation = INT64_MAX};
    gt_nvidia_arch(info->sm, info->id.arch);
    gt_nvidia_arch(info->sm, info->id.name);
    return GT_OK;
}

gt_status gt_compile_error(const char *log)
{
    const char *line = strstr(log, "error");
    if (!line)
        line = log + strspn(log, "\n");
    while (line > log && line[-1] != '\n')
        line--;
    return GT_FAIL(GT_COMPILE_FAILED, "%.*s", (int)strcspn(line, "\n"),
                   *line ? line : "the compiler failed without a message");
}
