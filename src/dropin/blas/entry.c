/* The Fortran and CBLAS entries. What they do not take, the next BLAS gets exactly as it came, so
 * that its extensions and its errors stay its own. */
#include "dropin/blas/call.h"

#include "base/text.h"
#include "dropin/ledger.h"
#include "dropin/operands.h"
#include "dropin/router.h"

#include <string.h>

#define FORTRAN_PARAMETERS                                                                         \
    const char *transa, const char *transb, const int *m, const int *n, const int *k,              \
        const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,           \
        const void *beta, void *c, const int *ldc

typedef union gemm {
    void *address;
    void (*fortran)(FORTRAN_PARAMETERS, size_t, size_t);
    GT_CBLAS_FORMS(GT_CBLAS_GEMM);
} gemm;

enum { FORTRAN, CBLAS };

static const char LETTERS[] = "NTC"; /* by gt_transpose */

#define POINT(symbol)                                                                              \
    {                                                                                              \
        .name = #symbol, .describe = gt_blas_describe                                              \
    }
static gt_entry_point points[][GT_BLAS_TYPES] = {
    [FORTRAN] = {POINT(sgemm_), POINT(dgemm_), POINT(cgemm_), POINT(zgemm_)},
    [CBLAS] = {POINT(cblas_sgemm), POINT(cblas_dgemm), POINT(cblas_cgemm), POINT(cblas_zgemm)},
};

/* One kind of entry often calls the other, which leads back here. This is the C that the thread is
 * forwarding, and not a flag, since an error handler may jump out and leave it set. */
static _Thread_local const void *forwarding;

/* The program's error handlers, if there are any. */
extern void xerbla_(const char *name, const int *position, size_t length) __attribute__((weak));
extern void cblas_xerbla(int position, const char *name, const char *format, ...)
    __attribute__((weak));
extern int RowMajorStrg __attribute__((weak));

/* The position of the first bad argument, as the reference BLAS finds it, or 0. */
static int find_bad_argument(const gt_blas_call *c, int kind, int layout)
{
    bool row_major = layout == GT_CBLAS_ROW_MAJOR;
    if (!row_major && layout != GT_CBLAS_COL_MAJOR)
        return 1;
    int position = gt_blas_bad_argument(row_major, c->transa, c->transb, c->m, c->n, c->k, c->lda,
                                        c->ldb, c->ldc);
    return position ? position + (kind == CBLAS) : 0;
}

static void report(int kind, gt_blas_type type, int position)
{
    static const char *const titles[] = {"SGEMM ", "DGEMM ", "CGEMM ", "ZGEMM "};
    const char *name = kind == CBLAS ? points[CBLAS][type].name : titles[type];
    /* The reference CBLAS renumbers the arguments when this is set; ours are right as they are. */
    if (kind == CBLAS && &RowMajorStrg)
        RowMajorStrg = 0;
    if (kind == CBLAS && cblas_xerbla)
        cblas_xerbla(position, name, "");
    else if (xerbla_)
        xerbla_(name, &position, strlen(name));
    else
        fprintf(stderr, " ** On entry to %s parameter number %d had an illegal value\n", name,
                position);
}

/* For a program that relies on us for a kind of entry that its other BLAS lacks. */
static void translate(gemm next, int kind, const gt_blas_call *c)
{
#define ARGUMENTS(alpha, beta)                                                                     \
    GT_CBLAS_COL_MAJOR, GT_CBLAS_NO_TRANS + c->transa, GT_CBLAS_NO_TRANS + c->transb, c->m, c->n,  \
        c->k, alpha, c->a, c->lda, c->b, c->ldb, beta, c->c, c->ldc
    forwarding = c->c;
    if (kind == FORTRAN)
        next.fortran(&LETTERS[c->transa], &LETTERS[c->transb], &c->m, &c->n, &c->k, c->alpha, c->a,
                     &c->lda, c->b, &c->ldb, c->beta, c->c, &c->ldc, 1, 1);
    else
        GT_CBLAS_CALL(next, c->type, ARGUMENTS, c->alpha, c->beta);
    forwarding = NULL;
}

/* For Fortran, which has no other layout. The call is no gt_problem yet, and may never be one. */
static gt_blas_call in_columns(int layout, const gt_blas_call *c)
{
    if (layout == GT_CBLAS_COL_MAJOR)
        return *c;
    return (gt_blas_call){c->type, c->transb, c->transa, c->n,   c->m,    c->k, c->alpha,
                          c->b,    c->ldb,    c->a,      c->lda, c->beta, c->c, c->ldc};
}

static bool is_wide(const gt_next *next)
{
    return ((const gt_blas_library *)next->library)->is_wide;
}

static inline bool takes_our_calls(const gt_next *next)
{
    return next && next->library && !is_wide(next);
}

static inline bool is_small(const gt_blas_library *library, gt_blas_type type, int m, int n, int k)
{
    return gt_flops_of_product(type >= GT_BLAS_C) * m * n * k < library->least_flops;
}

/* The shortest way through, for calls that the BLAS finishes in nanoseconds. */
static inline bool passes_at_once(const gt_next *next, gt_blas_type type, int m, int n, int k)
{
    if (!takes_our_calls(next) || !is_small(next->library, type, m, n, k))
        return false;
    if (!next->is_own_call)
        gt_ledger_pass(GT_PASS_SMALL);
    return true;
}

/* With no function of this name to forward to. */
static void serve_alone(int kind, int layout, const gt_blas_call *given, const void *caller)
{
    int position = find_bad_argument(given, kind, layout);
    if (position) {
        report(kind, given->type, position);
        return;
    }
    gt_blas_call call = in_columns(layout, given);
    const gt_next *next = gt_next_find(&points[!kind][call.type], caller);
    /* It is no help if it is what called us. */
    bool helps = takes_our_calls(next) && forwarding != call.c;
    if (!helps)
        gt_blas_take(NULL, &call);
    else if (passes_at_once(next, call.type, call.m, call.n, call.k) ||
             !gt_blas_take(next->library, &call))
        translate((gemm){next->function}, !kind, &call);
}

/* Returns the function to forward the call to, or NULL if it has been dealt with. */
static gemm enter(const gt_next *next, int kind, int layout, const gt_blas_call *given,
                  const void *caller)
{
    if (!next) {
        serve_alone(kind, layout, given, caller);
        return (gemm){NULL};
    }
    if (!next->library || (forwarding && forwarding == given->c))
        return (gemm){next->function};
    if (is_wide(next)) {
        gt_ledger_pass(GT_PASS_WIDE_INTEGERS);
    } else if (find_bad_argument(given, kind, layout)) {
        gt_ledger_pass(GT_PASS_ARGUMENTS);
    } else {
        gt_blas_call call = in_columns(layout, given);
        if (gt_blas_take(next->library, &call))
            return (gemm){NULL};
    }
    forwarding = given->c;
    return (gemm){next->function};
}

static void leave(void)
{
    forwarding = NULL;
    gt_router_end_call();
}

/* Past GT_CONJ_TRANS for any other letter. */
static int transpose_of(char letter)
{
    int transpose = 0;
    while (LETTERS[transpose] && LETTERS[transpose] != gt_upper(letter))
        transpose++;
    return transpose;
}

/* The body of an entry. The rest of the arguments are those to forward. */
#define SERVE(kind, layout, type, sizes, call, form, ...)                                          \
    const void *caller = __builtin_return_address(0);                                              \
    const gt_next *next = gt_next_find(&points[kind][type], caller);                               \
    if (passes_at_once(next, type, sizes)) {                                                       \
        (gemm){next->function}.form(__VA_ARGS__);                                                  \
        return;                                                                                    \
    }                                                                                              \
    gemm theirs = enter(next, kind, layout, &(gt_blas_call){type, call}, caller);                  \
    if (theirs.address)                                                                            \
        theirs.form(__VA_ARGS__);                                                                  \
    leave()

#define FORTRAN_SIZES *m, *n, *k
#define FORTRAN_CALL                                                                               \
    transpose_of(*transa), transpose_of(*transb), FORTRAN_SIZES, alpha, a, *lda, b, *ldb, beta, c, \
        *ldc

/* C callers leave out the lengths of Fortran's strings, of which BLAS reads one letter. */
#define FORTRAN_ENTRY(symbol, type)                                                                \
    void symbol(FORTRAN_PARAMETERS);                                                               \
    void symbol(FORTRAN_PARAMETERS)                                                                \
    {                                                                                              \
        SERVE(FORTRAN, GT_CBLAS_COL_MAJOR, type, FORTRAN_SIZES, FORTRAN_CALL, fortran, transa,     \
              transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);                         \
    }

FORTRAN_ENTRY(sgemm_, GT_BLAS_S)
FORTRAN_ENTRY(dgemm_, GT_BLAS_D)
FORTRAN_ENTRY(cgemm_, GT_BLAS_C)
FORTRAN_ENTRY(zgemm_, GT_BLAS_Z)

#define CBLAS_SIZES (int)m, (int)n, (int)k
#define CBLAS_GIVEN(alpha, beta)                                                                   \
    transa - GT_CBLAS_NO_TRANS, transb - GT_CBLAS_NO_TRANS, CBLAS_SIZES, alpha, a, (int)lda, b,    \
        (int)ldb, beta, c, (int)ldc

#define CBLAS_ENTRY(symbol, type, form, scalar, alpha_address, beta_address)                       \
    void symbol(GT_CBLAS_GEMM(scalar));                                                            \
    void symbol(GT_CBLAS_GEMM(scalar))                                                             \
    {                                                                                              \
        SERVE(CBLAS, layout, type, CBLAS_SIZES, CBLAS_GIVEN(alpha_address, beta_address), form,    \
              layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);               \
    }

CBLAS_ENTRY(cblas_sgemm, GT_BLAS_S, single, float, &alpha, &beta)
CBLAS_ENTRY(cblas_dgemm, GT_BLAS_D, wide, double, &alpha, &beta)
CBLAS_ENTRY(cblas_cgemm, GT_BLAS_C, by_address, const void *, alpha, beta)
CBLAS_ENTRY(cblas_zgemm, GT_BLAS_Z, by_address, const void *, alpha, beta)
