/* cuBLASLt, with 64 MiB of workspace and each of its top heuristics as a variant. It is
 * column-major, so its A is our B. Fast fp8 accumulation stays off, as it is by default. */
#include "peer/peer.h"

#include "backend/cublas_types.h"
#include "backend/cuda_api.h"
#include "backend/cuda_libraries.h"
#include "base/file.h"
#include "base/numbers.h"
#include "base/symbols.h"

#include <stdio.h>

static const size_t WORKSPACE = 64 << 20;

// clang-format off
#define FUNCTIONS(F)                                                                               \
    F(Create) F(Destroy) F(GetVersion) F(MatmulDescCreate) F(MatmulDescDestroy)                    \
    F(MatmulDescSetAttribute) F(MatrixLayoutCreate) F(MatrixLayoutDestroy)                         \
    F(MatrixLayoutSetAttribute) F(MatmulPreferenceCreate) F(MatmulPreferenceDestroy)               \
    F(MatmulPreferenceSetAttribute) F(MatmulAlgoGetHeuristic) F(Matmul)
// clang-format on

typedef struct cublas {
#define POINTER(name) __typeof__(cublasLt##name) *(name);
    FUNCTIONS(POINTER)
    cublasLtHandle_t handle;
    void *workspace;
    gt_cuda_visit visit;
    cublasLtMatmulDesc_t operation;
    cublasLtMatrixLayout_t layouts[GT_OPERAND_COUNT];
    cublasLtMatmulHeuristicResult_t heuristics[PEER_MAX_VARIANTS];
} cublas;

static gt_status check(cublasStatus_t status)
{
    return status == CUBLAS_STATUS_SUCCESS
               ? GT_OK
               : GT_FAIL(GT_UNSUPPORTED, "cuBLASLt answered with status %d", (int)status);
}

/* A handle's own symbols are the real ones, whatever is preloaded. Our drop-in has too few of them
 * to be opened in cuBLASLt's place. */
static bool open_library(const char *library, void *state)
{
#define SYMBOL(name) {"cublasLt" #name, offsetof(cublas, name)},
    static const gt_symbol symbols[] = {FUNCTIONS(SYMBOL)};
    return gt_symbols_load(library, symbols, GT_COUNT(symbols), state) == GT_OK;
}

static gt_status open_cublas(peer *p)
{
    int newest = gt_newest_cuda(&p->device->info);
    cublas *l = p->state;
    const char *library = gt_environment(GT_CUBLASLT_VARIABLE);
    if (library && !open_library(library, l))
        return GT_NO_DEVICE;
    if (!library && !gt_cuda_library_find("cublasLt", newest, GT_OLDEST_CUDA, open_library, l))
        return GT_FAIL(
            GT_NO_DEVICE,
            "found no libcublasLt.so.%d or later that suits the driver; install the CUDA "
            "toolkit or NVIDIA's cuBLAS wheel, or set GEMMTUNE_CUDA_PATH to its folder",
            GT_OLDEST_CUDA);
    GT_TRY(gt_cuda_enter(p->device, &l->visit));
    p->id = gt_vendor_of_cublaslt(l->GetVersion());
    snprintf(p->about, sizeof p->about, "%s %s", p->id.name, p->id.version);
    GT_TRY(check(l->Create(&l->handle)));
    return p->device->backend->allocate(p->device, WORKSPACE, &l->workspace);
}

static void forget_problem(cublas *l)
{
    GT_FOR_OPERANDS (i) {
        if (l->layouts[i])
            l->MatrixLayoutDestroy(l->layouts[i]);
        l->layouts[i] = NULL;
    }
    if (l->operation)
        l->MatmulDescDestroy(l->operation);
    l->operation = NULL;
}

static void close_cublas(peer *p)
{
    cublas *l = p->state;
    forget_problem(l);
    if (l->handle)
        l->Destroy(l->handle);
    p->device->backend->release(p->device, l->workspace);
    gt_cuda_leave(&l->visit);
}

static gt_status describe_matrix(cublas *l, const gt_problem *q, gt_operand operand)
{
    gt_matrix m = gt_problem_matrix(q, operand);
    cublasLtMatrixLayout_t *layout = &l->layouts[operand];
    int32_t batch = (int32_t)q->batch;
    GT_TRY(check(l->MatrixLayoutCreate(layout, gt_cublas_types[gt_operand_dtype(q, operand)].data,
                                       (uint64_t)m.columns, (uint64_t)m.rows, m.ld)));
    if (batch == 1)
        return GT_OK;
    GT_TRY(check(l->MatrixLayoutSetAttribute(*layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch,
                                             sizeof batch)));
    return check(l->MatrixLayoutSetAttribute(*layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                                             &m.stride, sizeof m.stride));
}

#define SET(l, attribute, value)                                                                   \
    check((l)->MatmulDescSetAttribute((l)->operation, attribute, &(value), sizeof(value)))

static gt_status set_bias(const cublas *l, const void *bias)
{
    return SET(l, CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias);
}

static gt_status set_scales(const cublas *l, const void *a, const void *b)
{
    GT_TRY(SET(l, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, b));
    return SET(l, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, a);
}

/* It reads A's block scales column by column, which changes its result and not its time. */
static gt_status describe_scaling(const cublas *l, const gt_problem *q)
{
    const int32_t *modes = gt_cublas_scale_modes[q->scaling];
    if (!gt_dtype_has_scales(q->dtype) ||
        (q->scaling == GT_SCALING_BLOCK && gt_cublas_pads_scales(q->m, q->k)))
        return GT_FAIL(GT_UNSUPPORTED, "it has no such scales");
    GT_TRY(SET(l, CUBLASLT_MATMUL_DESC_A_SCALE_MODE, modes[0]));
    return SET(l, CUBLASLT_MATMUL_DESC_B_SCALE_MODE, modes[1]);
}

static gt_status describe_operation(cublas *l, const gt_problem *q)
{
    int32_t transa = (int32_t)q->transb, transb = (int32_t)q->transa;
    if (q->epilogue >= GT_COUNT(gt_cublas_epilogues))
        return GT_FAIL(GT_UNSUPPORTED, "it has no %s", gt_epilogue_names[q->epilogue]);
    if (!gt_cublaslt_bias_suits(q, -1))
        return GT_FAIL(GT_UNSUPPORTED, "it has no bias of the output's type");
    GT_TRY(check(l->MatmulDescCreate(&l->operation, gt_cublas_types[q->dtype].compute,
                                     gt_cublas_scale_type(q))));
    GT_TRY(SET(l, CUBLASLT_MATMUL_DESC_TRANSA, transa));
    GT_TRY(SET(l, CUBLASLT_MATMUL_DESC_TRANSB, transb));
    GT_TRY(SET(l, CUBLASLT_MATMUL_DESC_EPILOGUE, gt_cublas_epilogues[q->epilogue]));
    /* The heuristics look only at the alignment of these. */
    if (q->scaling) {
        GT_TRY(describe_scaling(l, q));
        GT_TRY(set_scales(l, l->workspace, l->workspace));
    }
    return gt_has_bias(q) ? set_bias(l, l->workspace) : GT_OK;
}

static gt_status ask_heuristics(peer *p, cublasLtMatmulPreference_t preference)
{
    cublas *l = p->state;
    uint32_t align = (uint32_t)fixture_align(&p->problem);
    GT_TRY(check(l->MatmulPreferenceSetAttribute(
        preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &WORKSPACE, sizeof WORKSPACE)));
    for (int i = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES;
         i <= CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES; i++)
        GT_TRY(check(l->MatmulPreferenceSetAttribute(
            preference, (cublasLtMatmulPreferenceAttributes_t)i, &align, sizeof align)));
    GT_TRY(check(l->MatmulAlgoGetHeuristic(l->handle, l->operation, l->layouts[GT_B],
                                           l->layouts[GT_A], l->layouts[GT_C],
                                           l->layouts[gt_problem_result(&p->problem)], preference,
                                           p->most_variants, l->heuristics, &p->variant_count)));
    return p->variant_count ? GT_OK
                            : GT_FAIL(GT_UNSUPPORTED, "it has no algorithm for this problem");
}

static gt_status reshape(peer *p, const gt_problem *problem)
{
    cublas *l = p->state;
    forget_problem(l);
    GT_TRY(describe_operation(l, problem));
    for (gt_operand operand = GT_A; operand <= GT_C; operand++)
        GT_TRY(describe_matrix(l, problem, operand));
    return gt_problem_result(problem) == GT_D ? describe_matrix(l, problem, GT_D) : GT_OK;
}

static gt_status prepare(peer *p)
{
    cublas *l = p->state;
    cublasLtMatmulPreference_t preference;
    GT_TRY(reshape(p, &p->problem));
    GT_TRY(check(l->MatmulPreferenceCreate(&preference)));
    gt_status status = ask_heuristics(p, preference);
    l->MatmulPreferenceDestroy(preference);
    return status;
}

static void *pointer_to(gt_buffer buffer)
{
    return (void *)gt_address_of(buffer);
}

static gt_status run(peer *p, int variant, const gt_operands *o)
{
    const cublas *l = p->state;
    gt_operand result = gt_problem_result(&p->problem);
    int64_t type = gt_problem_scalar(&p->problem);
    gt_scalar_bits alpha = gt_scalar_as(type, o->alpha), beta = gt_scalar_as(type, o->beta);
    if (gt_has_bias(&p->problem))
        GT_TRY(set_bias(l, pointer_to(o->bias)));
    if (p->problem.scaling)
        GT_TRY(set_scales(l, pointer_to(o->scale_a), pointer_to(o->scale_b)));
    return check(l->Matmul(l->handle, l->operation, &alpha, pointer_to(o->b), l->layouts[GT_B],
                           pointer_to(o->a), l->layouts[GT_A], &beta, pointer_to(o->c),
                           l->layouts[GT_C], pointer_to(gt_operand_buffer(o, result, false)),
                           l->layouts[result], &l->heuristics[variant].algo, l->workspace,
                           WORKSPACE, p->device->queue));
}

const peer_kind cublas_peer = {.state_size = sizeof(cublas),
                               .open = open_cublas,
                               .close = close_cublas,
                               .prepare = prepare,
                               .run = run,
                               .reshape = reshape,
                               .has_scaling = true};
