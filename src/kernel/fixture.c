#include "kernel/fixture.h"

#include "base/numbers.h"
#include "check/exact.h"
#include "kernel/arguments.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 4 << 20 };

/* A right integer may happen to look like one poison, but not like both. */
enum { SECOND_POISON_BYTE = 0x7E };

#define FAULT(...) ((void)GT_BLAME(__VA_ARGS__))

/* A config whose kernels are loaded. */
typedef struct runnable {
    kernel_fixture *fixture;
    gt_recipe recipe;
} runnable;

/* ---- Memory ---- */

static gt_buffer buffer_of(const kernel_fixture *f, int index, int set)
{
    return banded_copy(&f->operands[index].band, set);
}

/* A run may touch much less than the buffers hold, and then more sets are needed. */
static int count_sets(const kernel_fixture *f)
{
    const kernel_problem *p = &f->problem;
    const gt_device_info *device = &f->device->info;
    int64_t sets = fixture_set_count(device, p->bytes ? gt_min(p->bytes, p->memory) : p->memory);
    banded one = kernel_layout(p->memory, 1);
    int64_t spare = gt_min(device->memory / 2, device->max_allocation) - (int64_t)one.size;
    return (int)gt_max(gt_min(sets, 1 + spare / (int64_t)one.step), 1);
}

static gt_status allocate_operand(kernel_fixture *f, int index)
{
    const kernel_buffer *b = &f->manifest->buffers[index];
    kernel_operand *o = &f->operands[index];
    size_t count = (size_t)f->problem.lengths[index];
    o->bytes = count * (size_t)value_size(b->type);
    o->band = kernel_layout((int64_t)o->bytes, f->sets);
    o->expected = (expected_values){.type = b->type, .count = count, .tolerance = b->tolerance};
    if ((b->fill != FILL_NONE && !(o->initial = malloc(o->bytes))) ||
        (b->output && !(o->expected.array = malloc(o->bytes))))
        return GT_NO_MEMORY;
    return banded_allocate(f->device, &o->band, gt_byte_around(b->output));
}

gt_status kernel_fixture_prepare(kernel_fixture *f, const kernel_manifest *manifest,
                                 gt_kernels *kernels, const kernel_sizes *sizes)
{
    if (f->device && memcmp(&f->sizes, sizes, sizeof *sizes) == 0)
        return GT_OK;
    known_signature *signatures = f->signatures;
    int signature_count = f->signature_count;
    f->signatures = NULL;
    kernel_fixture_free(f);
    *f = (kernel_fixture){.manifest = manifest,
                          .kernels = kernels,
                          .device = kernels->device,
                          .sizes = *sizes,
                          .signatures = signatures,
                          .signature_count = signature_count};
    GT_TRY(kernel_problem_init(&f->problem, manifest, sizes, &f->device->info));
    f->sets = count_sets(f);
    for (int i = 0; i < manifest->buffer_count; i++)
        GT_TRY(allocate_operand(f, i));
    return (f->chunk = malloc(CHUNK)) ? GT_OK : GT_NO_MEMORY;
}

void kernel_fixture_free(kernel_fixture *f)
{
    gt_device *device = f->device;
    if (!device)
        return;
    device->backend->finish(device);
    for (kernel_operand *o = f->operands; o < f->operands + f->manifest->buffer_count; o++) {
        device->backend->release(device, o->band.memory);
        free(o->initial);
        free(o->expected.array);
    }
    device->backend->release(device, f->workspace.memory);
    free(f->chunk);
    free(f->signatures);
    *f = (kernel_fixture){0};
}

/* Gives every set the inputs of one draw. */
static gt_status fill_inputs(kernel_fixture *f, int draw)
{
    const gt_backend *backend = f->device->backend;
    if (f->draw == draw)
        return GT_OK;
    f->draw = draw;
    f->reference = NULL;
    for (int i = 0; i < f->manifest->buffer_count; i++) {
        kernel_operand *o = &f->operands[i];
        if (!o->initial)
            continue;
        if (f->problem.fills[i].kind == FILL_FILE)
            GT_TRY(npy_read(&f->manifest->buffers[i].file, o->expected.type, o->initial));
        else
            fill_values(o->expected.type, f->problem.fills[i], (uint64_t)draw << 32 | (uint64_t)i,
                        o->initial, o->expected.count);
        GT_TRY(backend->upload(f->device, buffer_of(f, i, 0), gt_bytes(o->initial, o->bytes)));
        for (int set = 1; set < f->sets; set++)
            GT_TRY(backend->copy(f->device, buffer_of(f, i, set), buffer_of(f, i, 0), o->bytes));
    }
    return GT_OK;
}

/* ---- Running ---- */

/* Leaves it NULL if the compiler does not tell. */
static gt_status find_signature(kernel_fixture *f, const gt_recipe *recipe, int launch,
                                const gt_signature **signature)
{
    const gt_launch_form *form = recipe->forms[launch];
    int at = 0;
    while (at < f->signature_count && f->signatures[at].form != form)
        at++;
    if (at == f->signature_count) {
        char *source;
        if (!GT_GROW(f->signatures, at))
            return GT_NO_MEMORY;
        GT_TRY(gt_recipe_source(recipe, launch, &source));
        known_signature *added = &f->signatures[f->signature_count++];
        added->form = form;
        added->told =
            gt_kernel_signature(f->device, source, form->kernel, &added->signature) == GT_OK;
        free(source);
    }
    *signature = f->signatures[at].told ? &f->signatures[at].signature : NULL;
    return GT_OK;
}

static gt_status load(kernel_fixture *f, const gt_config *config, runnable *r)
{
    r->fixture = f;
    GT_TRY(gt_recipe_make(config, &f->problem.inputs, &r->recipe));
    GT_TRY(gt_kernels_bind(f->kernels, &r->recipe, true));
    for (int i = 0; i < r->recipe.launch_count; i++) {
        const gt_signature *signature;
        GT_TRY(find_signature(f, &r->recipe, i, &signature));
        GT_TRY(kernel_fit_arguments(f->manifest, signature, f->device->info.cuda,
                                    r->recipe.forms[i]->kernel, &r->recipe.launches[i]));
    }
    return gt_reserve_workspace(f->device, (size_t)r->recipe.workspace, &f->workspace,
                                &f->workspace_size);
}

static gt_status enqueue(void *self, int set)
{
    const runnable *r = self;
    const kernel_fixture *f = r->fixture;
    gt_bindings bindings = {0};
    for (int i = 0; i < f->manifest->buffer_count; i++)
        bindings.buffers[i] = buffer_of(f, i, set);
    bindings.buffers[GT_WORKSPACE] = f->workspace;
    return gt_recipe_launch(&r->recipe, f->device, &bindings);
}

/* Leaves nothing of an earlier run in the first set's outputs, or in the workspace. */
static gt_status reset(const kernel_fixture *f, size_t workspace)
{
    const gt_backend *backend = f->device->backend;
    for (int i = 0; i < f->manifest->buffer_count; i++) {
        const kernel_operand *o = &f->operands[i];
        gt_buffer buffer = buffer_of(f, i, 0);
        if (f->manifest->buffers[i].output)
            GT_TRY(o->initial ? backend->upload(f->device, buffer, gt_bytes(o->initial, o->bytes))
                              : backend->fill(f->device, buffer, o->bytes, f->poison));
    }
    GT_TRY(gt_fill_guards(f->device, f->workspace, workspace, GUARD_BYTE));
    return workspace ? backend->fill(f->device, f->workspace, workspace, f->poison) : GT_OK;
}

/* ---- Checking ---- */

static gt_status download(const kernel_fixture *f, void *to, int index, size_t at, size_t size)
{
    gt_buffer from = buffer_of(f, index, 0);
    from.offset += at;
    return f->device->backend->download(f->device, gt_bytes(to, size), from);
}

/* An output must be as the reference left it, and an input as it was. */
static gt_status check_contents(const kernel_fixture *f, int index, verdict *v)
{
    const kernel_buffer *b = &f->manifest->buffers[index];
    const kernel_operand *o = &f->operands[index];
    size_t each = (size_t)value_size(b->type);
    for (size_t at = 0; at < o->bytes && is_right(v); at += CHUNK) {
        size_t size = (size_t)gt_min((int64_t)(o->bytes - at), CHUNK);
        GT_TRY(download(f, f->chunk, index, at, size));
        if (!b->output && memcmp(f->chunk, (const char *)o->initial + at, size) != 0)
            FAULT(v, "it changed %s, which is not an output", b->name);
        if (b->output &&
            !expected_matches(&o->expected, f->chunk, at / each, size / each, &v->error))
            FAULT(v, "%s%s", b->name, gt_last_message());
    }
    return GT_OK;
}

/* Runs a config, and checks all but its outputs. */
static gt_status run_guarded(kernel_fixture *f, const gt_config *config, verdict *v)
{
    runnable r;
    GT_TRY(load(f, config, &r));
    size_t workspace = (size_t)r.recipe.workspace;
    GT_TRY(reset(f, workspace));
    GT_TRY(enqueue(&r, 0));
    GT_TRY(f->device->backend->finish(f->device));
    for (int i = 0; i < f->manifest->buffer_count; i++) {
        const kernel_buffer *b = &f->manifest->buffers[i];
        GT_TRY(gt_judge_guards(f->device, b->name, buffer_of(f, i, 0), f->operands[i].bytes,
                               f->operands[i].band.guard, v));
        if (!b->output)
            GT_TRY(check_contents(f, i, v));
    }
    return gt_judge_guards(f->device, "the workspace", f->workspace, workspace, GUARD_BYTE, v);
}

static bool was_written(const kernel_fixture *f, const kernel_operand *o)
{
    return o->initial ? memcmp(o->expected.array, o->initial, o->bytes) != 0
                      : !gt_is_all(o->expected.array, o->bytes, f->poison);
}

static void survey(kernel_fixture *f, int index, verdict *v)
{
    int64_t nan = expected_survey(&f->operands[index].expected);
    if (nan >= 0)
        FAULT(v, "%s[%lld] is NaN", f->manifest->buffers[index].name, (long long)nan);
}

static unsigned char poison_of(int number)
{
    return number % 2 ? POISON_BYTE : SECOND_POISON_BYTE;
}

static gt_status read_expected(kernel_fixture *f, verdict *v)
{
    f->poison = poison_of(f->draw);
    for (int i = 0; i < f->manifest->buffer_count && is_right(v); i++) {
        expected_values *e = &f->operands[i].expected;
        if (!e->array)
            continue;
        GT_TRY(npy_read(&f->manifest->buffers[i].expected, e->type, e->array));
        e->poison = 0;
        survey(f, i, v);
    }
    return GT_OK;
}

static gt_status take_expected(kernel_fixture *f, bool *written, verdict *v)
{
    for (int i = 0; i < f->manifest->buffer_count && is_right(v); i++) {
        kernel_operand *o = &f->operands[i];
        if (!o->expected.array)
            continue;
        GT_TRY(download(f, o->expected.array, i, 0, o->bytes));
        o->expected.poison = o->initial ? 0 : gt_repeat_byte(f->poison);
        survey(f, i, v);
        *written = *written || was_written(f, o);
    }
    return GT_OK;
}

/* A reference that writes nothing, or NaN, would let any kernel pass. Where all that it writes
 * looks like one poison, as an integer -1 does, the other is taken. */
static gt_status run_reference(kernel_fixture *f, const gt_config *reference, verdict *v)
{
    bool written = false;
    for (int attempt = 0; attempt < 2 && !written && is_right(v); attempt++) {
        f->poison = poison_of(f->draw + attempt);
        GT_TRY(run_guarded(f, reference, v));
        GT_TRY(take_expected(f, &written, v));
    }
    if (is_right(v) && !written)
        FAULT(v, "it changed no output");
    return GT_OK;
}

gt_status kernel_fixture_check(kernel_fixture *f, const gt_config *config, bool second, verdict *v)
{
    const gt_config *reference =
        &f->problem.references[kernel_reference_of(f->manifest, config->template)];
    verdict own = {0};
    GT_TRY(fill_inputs(f, 1 + second));
    if (f->reference != reference) {
        f->reference = NULL;
        GT_TRY(reference->template ? run_reference(f, reference, &own) : read_expected(f, &own));
        f->reference = is_right(&own) ? reference : NULL;
    }
    if (!is_right(&own))
        return GT_BLAME(
            v, "%s%s", config->template == reference->template ? "" : "the reference: ", own.fault);
    GT_TRY(run_guarded(f, config, v));
    for (int i = 0; i < f->manifest->buffer_count; i++)
        if (f->manifest->buffers[i].output)
            GT_TRY(check_contents(f, i, v));
    return GT_OK;
}

gt_status kernel_fixture_time(kernel_fixture *f, const job *j, timing *timings)
{
    runnable runnables[KERNEL_MAX_TEMPLATES];
    timed works[KERNEL_MAX_TEMPLATES];
    GT_TRY(fill_inputs(f, f->draw ? f->draw : 1));
    for (int i = 0; i < j->count; i++) {
        GT_TRY(load(f, &j->configs[i], &runnables[i]));
        works[i] = (timed){.run = enqueue, .self = &runnables[i], .pace = BACK_TO_BACK};
    }
    return time_runs(f->device, f->sets, works, j->count, job_effort(j), timings);
}
