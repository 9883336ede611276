/* The files of an export, gathered in memory and then written as a folder or as one C file. The
 * pack owns copies of them. */
#ifndef PACK_H
#define PACK_H

#include "base/file.h"

/* Starts zeroed. */
typedef struct pack {
    gt_arena arena;
    gt_file *files;
    int count;
    size_t bytes;
} pack;

bool pack_has(const pack *pack, const char *name);
gt_status pack_add(pack *pack, const char *name, const void *data, size_t size);

/* These take a path that ends in .c for a C file, and any other for a folder. */
gt_status pack_check_path(const char *path);
gt_status pack_write(const pack *pack, const char *path);

void pack_free(pack *pack);

#endif
