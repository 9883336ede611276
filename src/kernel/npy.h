/* Arrays in NumPy's .npy files, taken as flat lists of elements. A complex number is two. */
#ifndef KERNEL_NPY_H
#define KERNEL_NPY_H

#include "base/hash.h"
#include "kernel/values.h"

typedef struct npy_file {
    const char *path; /* the caller's; NULL for no file */
    const value_type *type;
    int64_t count, offset;
    bool big_endian;
    gt_hash stamp; /* changes when the file does */
} npy_file;

/* Reads the header, and checks that the file is as long as that says. */
gt_status npy_open(const char *path, npy_file *file);

/* Reads the elements into an array of their type or of another: reals are rounded, and integers
 * must fit. */
gt_status npy_read(const npy_file *file, const value_type *type, void *array);

#endif
