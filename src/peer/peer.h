/* Peers: other libraries that `tune` and `bench` time beside ours. They are opened at run time, and
 * no result of the product ever comes from one. A peer owns what it makes, until it is closed. */
#ifndef PEER_H
#define PEER_H

#include "backend/vendor.h"
#include "check/fixture.h"
#include "dropin/callee.h"
#include "problem/cblas.h"
#include "runtime/runtime.h"

enum { PEER_MAX_VARIANTS = 16 };

/* As --against has them, ending with NULL. */
extern const char *const peer_names[];
gt_status peer_find(const char *name, int *which);

typedef struct peer_variant {
    struct peer *peer;
    int index;
} peer_variant;

/* It must not move while it is open. */
typedef struct peer {
    const struct peer_kind *kind;
    const char *name; /* as --against has it */
    gt_vendor id;
    char about[256]; /* its version, and whatever else decides its speed */
    gt_context *context;
    gt_device *device;
    gt_problem problem; /* without the epilogue, if a separate pass does that */
    gt_plan *pass;      /* or NULL */
    int most_variants;
    int variant_count; /* ways to run the problem; the first is the one that its users get */
    peer_variant variants[PEER_MAX_VARIANTS];
    void *state;
} peer;

/* These can name the files that the peers open, in workers too. */
#define PEER_BLAS_VARIABLE "GEMMTUNE_BLAS"

/* Sets the first, unless the library is NULL. */
void peer_use_blas(const char *library);

/* The caller closes the peer in any case, and before it frees the context. */
gt_status peer_open(peer *peer, const char *name, gt_context *context);

typedef struct vendor_kind {
    int peer; /* among peer_names */
    const char *title, *variable, *way_to_name;
} vendor_kind;

/* For a CUDA device, or else for a CPU. */
const vendor_kind *peer_vendor_kind(bool cuda);

static inline bool peer_has_vendor(const gt_device_info *device)
{
    return device->cuda || gt_serves_blas(device);
}

/* Opens what an application would use without us: cuBLASLt's first heuristic on CUDA, and a BLAS on
 * a CPU. Fails where there is none. */
gt_status peer_open_vendor(peer *peer, gt_context *context);

/* Gets ready for a problem in normal form. GT_UNSUPPORTED if it cannot run it. An epilogue that it
 * lacks becomes a separate pass over C, on the device. */
gt_status peer_prepare(peer *peer, const gt_problem *problem);

/* One variant on the prepared problem, with any separate pass. */
subject peer_subject(peer *peer, int variant);

void peer_close(peer *peer);

/* ---- For each kind of peer ---- */

typedef struct peer_kind {
    size_t state_size; /* of peer->state, which starts zeroed */
    gt_status (*open)(peer *peer);
    void (*close)(peer *peer);
    /* Gets ready for peer->problem. GT_UNSUPPORTED if it cannot run it. */
    gt_status (*prepare)(peer *peer);
    /* Enqueues on the device's own queue. */
    gt_status (*run)(peer *peer, int variant, const gt_operands *operands);
    /* For a peer on the host: as a subject's, without copies. Otherwise NULL and 0. */
    gt_status (*time)(peer *peer, const gt_operands *operands, run_block block, double *seconds);
    double wake_below;
    /* For a peer with variants: makes the same ones run another problem. Otherwise NULL. */
    gt_status (*reshape)(peer *peer, const gt_problem *problem);
    bool has_scaling; /* by row and by block */
} peer_kind;

extern const peer_kind cublas_peer, clblast_peer, blas_peer;

static inline bool peer_is_on_host(const peer *peer)
{
    return peer->kind->time;
}

/* The first six arguments of a CBLAS's gemm, with sizes of that type. */
#define PEER_CBLAS_SHAPE(q, size)                                                                  \
    GT_CBLAS_ROW_MAJOR, GT_CBLAS_NO_TRANS + (int)(q)->transa,                                      \
        GT_CBLAS_NO_TRANS + (int)(q)->transb, (size)(q)->m, (size)(q)->n, (size)(q)->k

/* Fails for a problem that BLAS cannot state. */
gt_status peer_blas_type(const peer *peer, gt_blas_type *type);

/* Times a subject whose run() returns only when its product is done. */
gt_status time_host_work(subject work, const gt_operands *operands, run_block block,
                         double *seconds);

#endif
