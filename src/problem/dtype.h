/* The element types, and what each is summed and written as. */
#ifndef GT_DTYPE_H
#define GT_DTYPE_H

#include "gemmtune.h"

#include <stdbool.h>

enum { GT_DTYPE_COUNT = GT_I32 + 1 };

typedef struct gt_dtype_facts {
    int size;  /* bytes an element */
    int parts; /* 2 for complex */
    gt_dtype sum, out;
    bool wide_out; /* whether the output may also be f32 */
} gt_dtype_facts;

extern const gt_dtype_facts gt_dtypes[GT_DTYPE_COUNT];
extern const char *const gt_dtype_names[GT_DTYPE_COUNT + 1];

/* The bytes that an element's address must be a multiple of. */
static inline int gt_dtype_align(int64_t dtype)
{
    return gt_dtypes[dtype].size / gt_dtypes[dtype].parts;
}

#endif
