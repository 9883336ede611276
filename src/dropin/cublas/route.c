/* Decides whether a cuBLAS call is ours, and runs it. */
#include "dropin/cublas/call.h"

#include "backend/cublas_types.h"
#include "backend/cuda_libraries.h"
#include "dropin/operands.h"
#include "dropin/settings.h"

#include <stdlib.h>

/* A later cuBLAS may have attributes that change a result, and that we would not ask about. */
enum {
    OLDEST_VERSION = GT_OLDEST_CUDA * GT_CUBLAS_MAJOR,
    FIRST_UNKNOWN_VERSION = 14 * GT_CUBLAS_MAJOR
};

static bool tf32_is_forbidden;

void *gt_cublas_describe(const void *function)
{
    gt_cublas_library *library = calloc(1, sizeof *library);
    if (!library)
        return NULL;
#define FIND(name) library->name = gt_symbol_near(function, "cublas" #name);
    GT_CUBLAS_GETTERS(FIND)
    size_t version = library->LtGetVersion ? library->LtGetVersion() : 0;
    library->version = version >= OLDEST_VERSION && version < FIRST_UNKNOWN_VERSION ? version : 0;
    if (gt_is_switched_off("NVIDIA_TF32_OVERRIDE"))
        tf32_is_forbidden = true;
    return library;
}

gt_pass gt_cublas_read_types(cudaDataType a, cudaDataType b, cudaDataType out,
                             cublasComputeType_t compute, gt_problem *problem)
{
    if (compute == CUBLAS_COMPUTE_32F_FAST_TF32 && tf32_is_forbidden)
        compute = CUBLAS_COMPUTE_32F;
    /* The table lacks the modes in which cuBLAS is faster than it was measured, as with sums in
     * f16, and those that promise a particular arithmetic. */
    int dtype = 0, result = gt_cublas_dtype(out);
    while (dtype < GT_DTYPE_COUNT &&
           (gt_cublas_types[dtype].data != a || gt_cublas_types[dtype].compute != compute))
        dtype++;
    if (a != b || dtype == GT_DTYPE_COUNT || !gt_dtype_is_input(dtype) || result == GT_DTYPE_COUNT)
        return GT_PASS_TYPES;
    problem->dtype = dtype == GT_F32 && gt_dropin_settings()->splits_f32 ? GT_F32X3 : dtype;
    problem->out = result;
    return GT_PASS_NONE;
}

/* cuBLAS and cuBLASLt of one version share a router in each context. */
typedef struct place {
    uint64_t context;
    size_t version;
    gt_router *router;
    struct place *other;
} place;

static place *_Atomic places;

static const place *find_place(uint64_t context, size_t version)
{
    const place *p = places;
    while (p && (p->context != context || p->version != version))
        p = p->other;
    return p;
}

static const place *add_place(uint64_t context, const gt_cublas_library *library)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    gt_router_setup setup = {.callee.vendor = gt_vendor_of_cublaslt(library->version)};
    /* Before our lock, since it takes the loader's. */
    gt_callee_locate(&setup.callee, library->LtGetVersion);
    if (gt_cublas_locate(&setup) != GT_OK)
        return NULL;
    pthread_mutex_lock(&lock);
    place *added = find_place(context, library->version) ? NULL : malloc(sizeof *added);
    if (added) {
        *added = (place){context, library->version, gt_router_new(&setup), places};
        places = added;
    }
    pthread_mutex_unlock(&lock);
    return find_place(context, library->version);
}

/* No other thread may use a context during its reset, and the program does not know of ours. */
int cudaDeviceReset(void);
int cudaDeviceReset(void)
{
    enum { INITIALIZATION_ERROR = 3 };
    static gt_entry_point point = {
        .name = "cudaDeviceReset", .is_versioned = true, .describe = gt_cublas_describe};
    const gt_next *next = gt_next_find(&point, __builtin_return_address(0));
    uint64_t context;
    for (const place *p = places; p && gt_cublas_context_id(&context); p = p->other)
        if (p->context == context && p->router)
            gt_router_stop_builds(p->router);
    return next ? ((int (*)(void))next->function)() : INITIALIZATION_ERROR;
}

/* What cuBLAS would refuse, and what has nothing to multiply. Our own rules are looser, and read -1
 * as a default. */
static bool is_odd(const gt_cublas_call *call)
{
    const gt_problem *p = &call->problem;
    bool by_rows = p->layout == GT_ROW_MAJOR;
    return gt_blas_bad_argument(by_rows, p->transa, p->transb, p->m, p->n, p->k, p->lda, p->ldb,
                                p->ldc) ||
           p->batch < 0 ||
           (gt_has_d(p) && p->ldd < gt_least_ld(by_rows, GT_NO_TRANS, p->m, p->n)) ||
           p->stride_a < 0 || p->stride_b < 0 || p->stride_c < 0 || p->stride_d < 0 ||
           !gt_call_multiplies(p, &call->operands);
}

/* The caller's workspace spares a graph the nodes that allocate. */
static void borrow_workspace(const gt_plan *plan, gt_cublas_call *call)
{
    if (gt_workspace_suits(plan, (uintptr_t)call->workspace.memory, call->workspace.size)) {
        call->operands.workspace.memory = call->workspace.memory;
        call->operands.workspace_size = call->workspace.size;
    }
}

typedef struct attempt {
    gt_cublas_call *call;
    cublasStatus_t *status;
} attempt;

static bool run(void *user, const gt_plan *plan, gt_status *ran)
{
    const attempt *a = user;
    borrow_workspace(plan, a->call);
    *ran = gt_cublas_run(plan, a->call);
    *a->status = *ran == GT_OK ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_EXECUTION_FAILED;
    /* cuBLAS must not read a C that we may have changed. */
    return *ran == GT_OK || (gt_may_have_written(*ran) && gt_overwrites_input(&a->call->problem));
}

bool gt_cublas_take(const gt_cublas_library *library, gt_pass reason, gt_cublas_call *call,
                    cublasStatus_t *status)
{
    uint64_t context = 0;
    bool has_context = !reason && gt_cublas_context_id(&context);
    const place *p = has_context ? find_place(context, library->version) : NULL;
    if (p && p->router && gt_router_forwards(p->router, &call->problem))
        return false;
    if (!reason)
        reason = call->read_rest(call->arguments, call);
    if (!reason && !gt_may_give(&call->problem, call->problem.out))
        reason = GT_PASS_TYPES;
    if (!reason && is_odd(call))
        reason = GT_PASS_ARGUMENTS;
    if (!reason && has_context && !p)
        p = add_place(context, library);
    gt_router *router = !reason && p ? p->router : NULL;
    if (!router) {
        gt_ledger_pass(reason ? reason : GT_PASS_NO_CONTEXT);
        return false;
    }
    return gt_router_serve(router, &call->problem, run, &(attempt){call, status});
}
