/* Peers: other libraries that `bench` times beside ours. They are opened at run time, and no result
 * of the product ever comes from one. A peer owns what it makes, until it is closed. */
#ifndef PEER_H
#define PEER_H

#include "backend/backend.h"
#include "problem/problem.h"

enum { PEER_MAX_VARIANTS = 16 };

typedef struct peer {
    const struct peer_kind *kind;
    gt_device *device;
    char about[256]; /* its version, and whatever else decides its speed */
    gt_problem problem;
    int variant_count; /* ways to run the problem; the first is the one that its users get */
    void *state;
} peer;

typedef struct peer_kind {
    const char *name;
    /* `library` overrides the usual name, unless it is NULL. */
    gt_status (*open)(peer *peer, const char *library);
    void (*close)(peer *peer);
    /* Gets ready for peer->problem. GT_UNSUPPORTED if it cannot run it. */
    gt_status (*prepare)(peer *peer);
    /* Enqueues on the device's own queue. */
    gt_status (*run)(peer *peer, int variant, const gt_operands *operands);
    /* For a peer on the host: the time of so many products, without copies. Otherwise NULL. */
    gt_status (*time)(peer *peer, const gt_operands *operands, int repeats, double *seconds);
    /* For a peer with variants: makes the same ones run another problem. Otherwise NULL. */
    gt_status (*reshape)(peer *peer, const gt_problem *problem);
} peer_kind;

extern const peer_kind cublas_peer, clblast_peer, blas_peer;

/* The caller closes the peer in any case. */
gt_status peer_open(peer *peer, const char *name, gt_device *device, const char *blas_library);
gt_status peer_prepare(peer *peer, const gt_problem *problem);
void peer_close(peer *peer);

/* The index of a dtype among BLAS's s, d, c and z, for a problem that BLAS can state. */
gt_status peer_blas_type(const peer *peer, int *type);

#endif
