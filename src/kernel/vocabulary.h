/* Reads the sizes, buffers and scalars of a kernel's manifest, as the words that its templates may
 * use. It is part of kernel_manifest_read(). */
#ifndef KERNEL_VOCABULARY_H
#define KERNEL_VOCABULARY_H

#include "kernel/manifest.h"
#include "template/manifest.h"

typedef struct kernel_reader {
    kernel_manifest *kernel;
    gt_manifest m; /* its template only holds the names that are known so far */
    const gt_node *root;
} kernel_reader;

gt_status kernel_read_vocabulary(kernel_reader *reader);

/* Refuses a node that is of another kind, is empty, or has more than `most`. A missing one passes.
 */
gt_status kernel_check_list(const gt_manifest *m, const gt_node *node, gt_node_kind kind, int most,
                            const char *what);

#endif
