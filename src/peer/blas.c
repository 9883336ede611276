/* A CBLAS on the host's cores. It works on copies of the device's operands. A product of one row
 * or column goes to the faster of its gemm and its gemv. */
#include "peer/peer.h"

#include "base/file.h"
#include "base/numbers.h"
#include "base/symbols.h"
#include "check/fixture.h"
#include "peer/host_copies.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A nap outlasts the tick on which the system counts other threads' time. */
enum { NAP_MICROSECONDS = 11000, MOST_NAPS = 30 };
enum { RACE_ROUNDS = 5 };
/* In a longer product, the time that its threads take to wake does not show. It is above
 * CPU_WAKE_BELOW, so any doubt is in the peer's favour. */
#define WAKE_BELOW 0.25

#define GEMV(scalar)                                                                               \
    int, int, int, int, scalar, const void *, int, const void *, int, scalar, void *, int

typedef struct blas {
    union {
        GT_CBLAS_FORMS(GT_CBLAS_GEMM);
    } gemm[GT_BLAS_TYPES];
    union {
        GT_CBLAS_FORMS(GEMV);
    } gemv[GT_BLAS_TYPES];
    gt_blas_type type;
    bool has_gemv, uses_gemv;
    gt_matrix stored[GT_B + 1]; /* A and B */
    host_copies copies;
} blas;

/* By its soname, which a copy or a link under another name keeps. */
static bool is_our_dropin(const void *function)
{
    void *dropin = dlopen(GT_BLAS_DROP_IN, RTLD_LAZY | RTLD_NOLOAD);
    return dropin && gt_library_base(dlsym(dropin, "cblas_sgemm")) == gt_library_base(function);
}

static gt_status describe(peer *p, const char *library)
{
    char text[GT_VENDOR_TEXT_SIZE];
    void *gemm = dlsym(dlopen(library, RTLD_NOW | RTLD_NOLOAD), "cblas_sgemm");
    if (is_our_dropin(gemm))
        return GT_INVALID(
            "%s is our own drop-in; name another CBLAS with --blas or " PEER_BLAS_VARIABLE,
            library);
    p->id = gt_vendor_of_blas(gemm, text);
    snprintf(p->about, sizeof p->about, "%s", *text ? text : library);
    return GT_OK;
}

static gt_status open_blas(peer *p)
{
#define SYMBOL(letter, type, routine)                                                              \
    {                                                                                              \
        "cblas_" #letter #routine, offsetof(blas, routine) + (type) * sizeof *((blas *)0)->routine \
    }
#define SYMBOLS(routine)                                                                           \
    SYMBOL(s, GT_BLAS_S, routine), SYMBOL(d, GT_BLAS_D, routine), SYMBOL(c, GT_BLAS_C, routine),   \
        SYMBOL(z, GT_BLAS_Z, routine)
    static const gt_symbol symbols[] = {SYMBOLS(gemm)}, optional[] = {SYMBOLS(gemv)};
    const char *library = gt_environment(PEER_BLAS_VARIABLE);
    library = library ? library : GT_USUAL_BLAS;
    /* These would hold OpenBLAS to older kernels. */
    unsetenv("OPENBLAS_CORETYPE");
    unsetenv("OPENBLAS_L2_SIZE");
    /* Its threads then spin for 2^24 cycles after a call: far longer than between our calls. */
    setenv("OPENBLAS_THREAD_TIMEOUT", "24", 0);
    if (gt_symbols_load(library, symbols, GT_COUNT(symbols), p->state) != GT_OK)
        return GT_INVALID("%s; name a CBLAS with --blas", gt_last_message());
    ((blas *)p->state)->has_gemv =
        gt_symbols_load(library, optional, GT_COUNT(optional), p->state) == GT_OK;
    return describe(p, library);
}

static void close_blas(peer *p)
{
    host_copies_free(&((blas *)p->state)->copies);
}

static void call_gemm(const blas *b, const gt_problem *q, const void *alpha, const void *beta,
                      char *const at[])
{
#define ARGUMENTS(alpha, beta)                                                                     \
    PEER_CBLAS_SHAPE(q, int), alpha, at[GT_A], (int)q->lda, at[GT_B], (int)q->ldb, beta, at[GT_C], \
        (int)q->ldc
    GT_CBLAS_CALL(b->gemm[b->type], b->type, ARGUMENTS, alpha, beta);
#undef ARGUMENTS
}

/* gemv leaves C unscaled where k is zero, and conjugates only a matrix that it also transposes. */
static bool suits_gemv(const gt_problem *q)
{
    return q->k > 0 && q->transb != GT_CONJ_TRANS &&
           (q->n == 1 || (q->m == 1 && q->transa != GT_CONJ_TRANS));
}

/* A column of C is op(A) times a vector, and a row is the transpose of op(B) times one. */
static void call_gemv(const blas *b, const gt_problem *q, const void *alpha, const void *beta,
                      char *const at[])
{
    bool is_column = q->n == 1;
    gt_operand matrix = is_column ? GT_A : GT_B, vector = is_column ? GT_B : GT_A;
    int64_t op = is_column ? q->transa : !q->transb;
    int64_t step = is_column ? (q->transb ? 1 : q->ldb) : (q->transa ? q->lda : 1);
#define ARGUMENTS(alpha, beta)                                                                     \
    GT_CBLAS_ROW_MAJOR, GT_CBLAS_NO_TRANS + (int)op, (int)b->stored[matrix].rows,                  \
        (int)b->stored[matrix].columns, alpha, at[matrix], (int)b->stored[matrix].ld, at[vector],  \
        (int)step, beta, at[GT_C], (int)(is_column ? q->ldc : 1)
    GT_CBLAS_CALL(b->gemv[b->type], b->type, ARGUMENTS, alpha, beta);
#undef ARGUMENTS
}

static gt_status multiply(void *self, const gt_operands *o)
{
    const peer *p = self;
    const blas *b = p->state;
    const gt_problem *q = &p->problem;
    int64_t size = gt_dtypes[q->dtype].size;
    gt_dtype dtype = gt_blas_dtypes[b->type];
    gt_scalar_bits alpha = gt_scalar_as(dtype, o->alpha), beta = gt_scalar_as(dtype, o->beta);
    for (int64_t i = 0; i < q->batch; i++) {
        char *const at[] = {[GT_A] = (char *)b->copies.of[GT_A].host + i * q->stride_a * size,
                            [GT_B] = (char *)b->copies.of[GT_B].host + i * q->stride_b * size,
                            [GT_C] = (char *)b->copies.of[GT_C].host + i * q->stride_c * size};
        (b->uses_gemv ? call_gemv : call_gemm)(b, q, &alpha, &beta, at);
    }
    return GT_OK;
}

static gt_status run(peer *p, int variant, const gt_operands *operands)
{
    (void)variant;
    const host_copies *copies = &((blas *)p->state)->copies;
    GT_TRY(host_copies_fetch(copies, p->device, operands));
    GT_TRY(multiply(p, operands));
    return p->device->backend->upload(p->device, operands->c, copies->of[GT_C]);
}

/* A BLAS's threads spin for a while after a call, and would slow a device on the same cores. */
static void wait_for_threads_to_rest(const peer *p)
{
    for (int nap = 0; p->device->info.cpu && nap < MOST_NAPS; nap++) {
        clock_t before = clock();
        usleep(NAP_MICROSECONDS);
        if ((double)(clock() - before) / CLOCKS_PER_SEC < NAP_MICROSECONDS * 1e-6 / 10)
            return;
    }
}

/* By each one's least time, since noise only slows. */
static void race_gemv(peer *p)
{
    blas *b = p->state;
    const gt_operands scalars = {.alpha = {1, 0}, .beta = timed_beta(&p->problem)};
    double least[] = {INFINITY, INFINITY};
    for (int i = GT_A; i <= GT_C; i++)
        memset(b->copies.of[i].host, 0, b->copies.of[i].width);
    for (int turn = 0; turn < 2 * RACE_ROUNDS; turn++) {
        b->uses_gemv = turn % 2;
        double seconds = INFINITY;
        time_host_work((subject){.run = multiply, .self = p}, &scalars, (run_block){1, false},
                       &seconds);
        least[b->uses_gemv] = fmin(least[b->uses_gemv], seconds);
    }
    b->uses_gemv = least[true] < least[false];
    wait_for_threads_to_rest(p);
}

static gt_status prepare(peer *p)
{
    blas *b = p->state;
    GT_TRY(peer_blas_type(p, &b->type));
    b->uses_gemv = false;
    for (int i = GT_A; i <= GT_B; i++)
        b->stored[i] = gt_problem_matrix(&p->problem, i);
    GT_TRY(host_copies_allocate(&b->copies, &p->problem));
    if (b->has_gemv && suits_gemv(&p->problem))
        race_gemv(p);
    return GT_OK;
}

static gt_status time_blas(peer *p, const gt_operands *operands, run_block block, double *seconds)
{
    blas *b = p->state;
    GT_TRY(host_copies_fetch(&b->copies, p->device, operands));
    GT_TRY(time_host_work((subject){.run = multiply, .self = p}, operands, block, seconds));
    wait_for_threads_to_rest(p);
    return GT_OK;
}

const peer_kind blas_peer = {.state_size = sizeof(blas),
                             .open = open_blas,
                             .close = close_blas,
                             .prepare = prepare,
                             .run = run,
                             .time = time_blas,
                             .wake_below = WAKE_BELOW};
