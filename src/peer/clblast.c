/* CLBlast, on the same OpenCL queue. It gets its temporary buffer in advance, as we do. */
#include "peer/peer.h"

#include "base/symbols.h"

#include <stdio.h>

typedef struct single_complex {
    _Alignas(8) float re;
    float im;
} single_complex;

typedef struct double_complex {
    _Alignas(16) double re;
    double im;
} double_complex;

#define SHAPE int, int, int, size_t, size_t, size_t
#define MATRIX void *, size_t, size_t
#define FUNCTIONS(letter, scalar)                                                                  \
    int (*letter##_one)(SHAPE, scalar, MATRIX, MATRIX, scalar, MATRIX, void **, void **, void *);  \
    int (*letter##_batch)(SHAPE, scalar, MATRIX, size_t, MATRIX, size_t, scalar, MATRIX, size_t,   \
                          size_t, void **, void **)

typedef struct clblast {
    FUNCTIONS(s, float);
    FUNCTIONS(d, double);
    FUNCTIONS(c, single_complex);
    FUNCTIONS(z, double_complex);
    int (*temporary_size[GT_BLAS_TYPES])(SHAPE, size_t, size_t, size_t, size_t, size_t, size_t,
                                         void **, size_t *);
    gt_blas_type type;
    void *temporary;
    size_t temporary_bytes;
} clblast;

#define SYMBOLS(letter, name)                                                                      \
    {"CLBlast" #name "gemmWithTempBuffer", offsetof(clblast, letter##_one)},                       \
        {"CLBlast" #name "gemmStridedBatched", offsetof(clblast, letter##_batch)},                 \
    {                                                                                              \
        "CLBlast" #name "GemmTempBufferSize", offsetof(clblast, temporary_size[GT_BLAS_##name])    \
    }

static gt_status open_clblast(peer *p)
{
    static const gt_symbol symbols[] = {SYMBOLS(s, S), SYMBOLS(d, D), SYMBOLS(c, C), SYMBOLS(z, Z)};
    const char *library = "libclblast.so.1";
    snprintf(p->about, sizeof p->about, "%s", library);
    return gt_symbols_load(library, symbols, GT_COUNT(symbols), p->state);
}

static void close_clblast(peer *p)
{
    p->device->backend->release(p->device, ((clblast *)p->state)->temporary);
}

static gt_status prepare(peer *p)
{
    return peer_blas_type(p, &((clblast *)p->state)->type);
}

#define THE_SHAPE PEER_CBLAS_SHAPE(q, size_t)
#define PLACE(x) o->x.offset / (size_t)gt_dtypes[q->dtype].size, (size_t)q->ld##x
#define THE_MATRIX(x) o->x.memory, PLACE(x)

static gt_status reserve_temporary(peer *p, const gt_operands *o)
{
    clblast *l = p->state;
    const gt_problem *q = &p->problem;
    size_t bytes = 0;
    l->temporary_size[l->type](THE_SHAPE, PLACE(a), PLACE(b), PLACE(c), &p->device->queue, &bytes);
    return gt_device_reserve(p->device, bytes + 1, 0, &l->temporary, &l->temporary_bytes);
}

static gt_status run(peer *p, int variant, const gt_operands *o)
{
    (void)variant;
    const clblast *l = p->state;
    const gt_problem *q = &p->problem;
    union {
        gt_scalar_bits bits;
        single_complex single;
        double_complex wide;
    } a = {gt_scalar_as(q->dtype, o->alpha)}, b = {gt_scalar_as(q->dtype, o->beta)};
    single_complex alpha = a.single, beta = b.single;
    double_complex wide_alpha = a.wide, wide_beta = b.wide;
    if (q->batch == 1)
        GT_TRY(reserve_temporary(p, o));
#define CALL(letter, alpha, beta)                                                                  \
    (q->batch == 1                                                                                 \
         ? l->letter##_one(THE_SHAPE, alpha, THE_MATRIX(a), THE_MATRIX(b), beta, THE_MATRIX(c),    \
                           &p->device->queue, NULL, l->temporary)                                  \
         : l->letter##_batch(THE_SHAPE, alpha, THE_MATRIX(a), (size_t)q->stride_a, THE_MATRIX(b),  \
                             (size_t)q->stride_b, beta, THE_MATRIX(c), (size_t)q->stride_c,        \
                             (size_t)q->batch, &p->device->queue, NULL))
    int result;
    switch (l->type) {
    case GT_BLAS_S:
        result = CALL(s, alpha.re, beta.re);
        break;
    case GT_BLAS_D:
        result = CALL(d, wide_alpha.re, wide_beta.re);
        break;
    case GT_BLAS_C:
        result = CALL(c, alpha, beta);
        break;
    default:
        result = CALL(z, wide_alpha, wide_beta);
    }
    return result ? GT_FAIL(GT_UNSUPPORTED, "it failed with status %d", result) : GT_OK;
}

const peer_kind clblast_peer = {.state_size = sizeof(clblast),
                                .open = open_clblast,
                                .close = close_clblast,
                                .prepare = prepare,
                                .run = run};
