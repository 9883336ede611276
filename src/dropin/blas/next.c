/* Finds the next BLAS in the process, and calls it. */
#include "dropin/blas/call.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdlib.h>

#define CBLAS(scalar)                                                                              \
    (int, int, int, int, int, int, scalar, const void *, int, const void *, int, scalar, void *,   \
     int)

typedef union function {
    void *address;
    void (*fortran)(const char *, const char *, const int *, const int *, const int *, const void *,
                    const void *, const int *, const void *, const int *, const void *, void *,
                    const int *, size_t, size_t);
    void(*single) CBLAS(float);
    void(*wide) CBLAS(double);
    void(*by_address) CBLAS(const void *);
} function;

static const char *const names[2][GT_BLAS_TYPES] = {
    {"sgemm_", "dgemm_", "cgemm_", "zgemm_"},
    {"cblas_sgemm", "cblas_dgemm", "cblas_cgemm", "cblas_zgemm"},
};

typedef struct libraries {
    gt_arena arena;
    const char **paths;
    size_t count;
} libraries;

static int note_library(struct dl_phdr_info *info, size_t size, void *user)
{
    (void)size;
    libraries *l = user;
    const char *path = gt_arena_string(&l->arena, info->dlpi_name);
    if (path && *path && GT_GROW(l->paths, l->count))
        l->paths[l->count++] = path;
    return 0;
}

static int count_loads(struct dl_phdr_info *info, size_t size, void *loads)
{
    (void)size;
    *(unsigned long long *)loads = info->dlpi_adds;
    return 1;
}

static bool is_ours(const void *address)
{
    Dl_info theirs, ours;
    return dladdr(address, &theirs) && dladdr(names, &ours) && theirs.dli_fbase == ours.dli_fbase;
}

/* RTLD_NEXT misses a BLAS that a plug-in brought in, as NumPy's is, so this asks each library. The
 * one that has the symbol stays open. */
static void *search(const char *name)
{
    libraries l = {0};
    void *address = dlsym(RTLD_NEXT, name);
    dl_iterate_phdr(note_library, &l);
    for (size_t i = 0; i < l.count && !address; i++) {
        void *library = dlopen(l.paths[i], RTLD_LAZY | RTLD_NOLOAD);
        address = library ? dlsym(library, name) : NULL;
        if (address && is_ours(address))
            address = NULL;
        if (library && !address)
            dlclose(library);
    }
    free(l.paths);
    gt_arena_free(&l.arena);
    return address;
}

/* A search that found nothing is repeated only after more libraries have been loaded. */
static function find(bool cblas, gt_blas_type type)
{
    static void *_Atomic found[2][GT_BLAS_TYPES];
    static _Atomic unsigned long long searched_at[2][GT_BLAS_TYPES];
    unsigned long long loads = 0;
    if (!found[cblas][type] && dl_iterate_phdr(count_loads, &loads) &&
        loads != searched_at[cblas][type]) {
        found[cblas][type] = search(names[cblas][type]);
        searched_at[cblas][type] = loads;
    }
    return (function){found[cblas][type]};
}

static void call_cblas(function next, const gt_blas_call *c)
{
#define CALL(form, alpha, beta)                                                                    \
    next.form(GT_CBLAS_COL_MAJOR, GT_CBLAS_NO_TRANS + c->transa, GT_CBLAS_NO_TRANS + c->transb,    \
              c->m, c->n, c->k, alpha, c->a, c->lda, c->b, c->ldb, beta, c->c, c->ldc)
    if (c->type == GT_BLAS_S)
        CALL(single, *(const float *)c->alpha, *(const float *)c->beta);
    else if (c->type == GT_BLAS_D)
        CALL(wide, *(const double *)c->alpha, *(const double *)c->beta);
    else
        CALL(by_address, c->alpha, c->beta);
}

bool gt_blas_forward(const gt_blas_call *c)
{
    static const char letters[] = "NTC";
    /* Its own kind of entry first: one kind often calls the other, which leads back to us. */
    bool cblas = find(c->from_cblas, c->type).address ? c->from_cblas : !c->from_cblas;
    function next = find(cblas, c->type);
    if (next.address && cblas)
        call_cblas(next, c);
    else if (next.address)
        next.fortran(&letters[c->transa], &letters[c->transb], &c->m, &c->n, &c->k, c->alpha, c->a,
                     &c->lda, c->b, &c->ldb, c->beta, c->c, &c->ldc, 1, 1);
    return next.address != NULL;
}
