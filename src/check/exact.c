#include "check/exact.h"

#include "check/sweep.h"
#include "template/gemm.h"

#include <sys/mman.h>

/* On the device, the slabs are a pitch apart, and the workspace follows the last. */
typedef struct checker {
    gt_device *device;
    gt_image image;
    void *memory;
    gt_enqueue *enqueue;
    void *self;
    size_t workspace;
} checker;

static int64_t workspace_at(const checker *c)
{
    const gt_image *im = &c->image;
    return (im->slabs - 1) * im->run->pitch + im->slab + BUFFER_GUARD + GT_WORKSPACE_ALIGN;
}

static gt_operands operands_of(const checker *c)
{
    gt_operands operands = GT_OPERANDS_INIT;
    operands.alpha = c->image.run->alpha;
    operands.beta = c->image.run->beta;
    GT_FOR_OPERANDS (operand)
        if (gt_image_has(&c->image, operand))
            *gt_operand_place(&operands, operand) =
                (gt_buffer){c->memory, (size_t)c->image.offsets[operand]};
    operands.workspace = (gt_buffer){c->memory, (size_t)workspace_at(c)};
    operands.workspace_size = c->workspace;
    return operands;
}

static gt_buffer in_slab(const checker *c, int64_t slab, int64_t offset)
{
    return (gt_buffer){c->memory, (size_t)(slab * c->image.run->pitch + offset)};
}

static gt_status write_slab(void *self, int64_t slab, int64_t offset, gt_rows from)
{
    const checker *c = self;
    return c->device->backend->upload(c->device, in_slab(c, slab, offset), from);
}

static gt_status read_slab(void *self, int64_t slab, int64_t offset, gt_rows to)
{
    const checker *c = self;
    return c->device->backend->download(c->device, to, in_slab(c, slab, offset));
}

gt_status gt_fill_guards(gt_device *device, gt_buffer buffer, size_t size, unsigned char byte)
{
    if (!buffer.memory)
        return GT_OK;
    buffer.offset -= BUFFER_GUARD;
    return device->backend->fill(device, buffer, gt_with_guards(size), byte);
}

gt_status gt_judge_guards(gt_device *device, const char *name, gt_buffer buffer, size_t size,
                          unsigned char byte, verdict *v)
{
    char guard[BUFFER_GUARD] = {0};
    for (int after = 1; after >= 0 && buffer.memory && is_right(v); after--) {
        gt_buffer side = {buffer.memory,
                          after ? buffer.offset + size : buffer.offset - BUFFER_GUARD};
        GT_TRY(device->backend->download(device, gt_bytes(guard, sizeof guard), side));
        if (!gt_is_all(guard, sizeof guard, byte))
            return GT_BLAME(v, "it wrote %s of %s", after ? "past the end" : "before the start",
                            name);
    }
    return GT_OK;
}

static gt_status run_and_judge(checker *c, verdict *v)
{
    gt_operands operands = operands_of(c);
    GT_TRY(gt_poison_workspace(c->device, operands.workspace, c->workspace));
    GT_TRY(gt_image_send(&c->image, write_slab, c));
    GT_TRY(c->enqueue(c->self, &operands));
    GT_TRY(gt_image_judge(&c->image, read_slab, c, v));
    return gt_judge_workspace(c->device, operands.workspace, c->workspace, v);
}

/* PoCL allocates late, and aborts if it then cannot, as under `ulimit -v`. */
static gt_status run_in_own_pages(checker *c, size_t size, verdict *v)
{
    gt_device *device = c->device;
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        return GT_NO_MEMORY;
    madvise(pages, size, MADV_NOHUGEPAGE);
    gt_status status = device->backend->wrap(device, pages, size, &c->memory);
    if (status == GT_OK)
        status = run_and_judge(c, v);
    device->backend->finish(device);
    device->backend->release(device, c->memory);
    munmap(pages, size);
    return status;
}

static gt_status run_in_memory(checker *c, verdict *v)
{
    gt_device *device = c->device;
    const gt_backend *backend = device->backend;
    size_t size = (size_t)workspace_at(c) - BUFFER_GUARD + gt_with_guards(c->workspace);
    if (device->info.shares_memory && c->image.run->spread != GT_TOGETHER)
        return run_in_own_pages(c, size, v);
    /* Gigabytes would stay in the pool of scratch. */
    bool is_small = c->image.run->spread == GT_TOGETHER;
    if ((is_small ? gt_device_borrow : backend->allocate)(device, size, &c->memory) != GT_OK)
        return GT_OUT_OF_MEMORY;
    gt_status status = run_and_judge(c, v);
    (is_small ? gt_device_return : backend->release)(device, c->memory);
    return status;
}

gt_status gt_exact_check_with(gt_device *device, gt_enqueue *enqueue, void *self, size_t workspace,
                              const gt_exact_run *run, verdict *v)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    checker c = {.device = device, .enqueue = enqueue, .self = self, .workspace = workspace};
    gt_status status = gt_image_init(&c.image, device, run);
    if (status == GT_OK)
        status = run_in_memory(&c, v);
    gt_image_free(&c.image);
    if (status == GT_OK && is_right(v))
        return GT_OK;
    gt_problem_text(&run->problem, text);
    return status == GT_OK ? GT_BLAME(v, "at %s, %s", text, v->fault)
                           : GT_FAIL(status, "at %s, %s", text, gt_last_message());
}

typedef struct launcher {
    gt_device *device;
    const gt_recipe *recipe;
    int64_t scalar_type;
} launcher;

static gt_status launch(void *self, const gt_operands *o)
{
    const launcher *l = self;
    gt_bindings bindings = {0};
    gt_bind_scalars(&bindings, l->scalar_type, o->alpha, o->beta);
    GT_FOR_OPERANDS (operand)
        bindings.buffers[operand] = gt_operand_buffer(o, operand, false);
    bindings.buffers[GT_WORKSPACE] = o->workspace;
    return gt_recipe_launch(l->recipe, l->device, &bindings);
}

gt_status gt_exact_check(gt_device *device, const gt_recipe *recipe, const gt_exact_run *run,
                         verdict *v)
{
    return gt_exact_check_with(device, launch,
                               &(launcher){device, recipe, gt_problem_scalar(&run->problem)},
                               (size_t)recipe->workspace, run, v);
}
