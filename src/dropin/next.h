/* Finds the function that a call would have reached without us. That depends on the caller, since
 * two plug-ins of one process may each bring their own BLAS or cuBLAS. */
#ifndef GT_NEXT_H
#define GT_NEXT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Where one caller's calls go. It lives, and keeps its library loaded, as long as the process. */
typedef struct gt_next {
    void *function;
    void *library;    /* what describe() made of it; NULL if these calls are only to be forwarded */
    bool is_own_call; /* the caller is that library itself */
    uintptr_t callers_from, callers_to;
    const struct gt_next *other;
} gt_next;

/* A function that we stand in for. */
typedef struct gt_entry_point {
    const char *name;
    bool is_versioned;   /* so a caller binds to the library that it was linked against */
    const char *insider; /* if set, a library that defines this symbol is a part of the vendor's */
    /* Learns what the drop-in needs to know of a library, once. NULL if memory runs out. */
    void *(*describe)(const void *function);
    const gt_next *_Atomic known;
    _Atomic unsigned long long missing_at; /* how many libraries had been loaded then */
} gt_entry_point;

const gt_next *gt_next_learn(gt_entry_point *entry, uintptr_t caller);

/* `caller` is the call's return address. NULL if nothing else in the process has the function. */
static inline const gt_next *gt_next_find(gt_entry_point *entry, const void *caller)
{
    for (const gt_next *next = entry->known; next; next = next->other)
        if ((uintptr_t)caller >= next->callers_from && (uintptr_t)caller < next->callers_to)
            return next;
    return gt_next_learn(entry, (uintptr_t)caller);
}

/* Puts a node at the head of a list that threads share without a lock. */
#define GT_PUSH(head, node, link)                                                                  \
    do                                                                                             \
        (node)->link = (head);                                                                     \
    while (!atomic_compare_exchange_weak(&(head), &(node)->link, node))

#endif
