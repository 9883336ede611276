/* The files of an export, gathered in memory. The pack owns copies of them. */
#ifndef PACK_H
#define PACK_H

#include "base/file.h"

/* Tells the user one line. */
typedef void export_voice(const char *format, ...) GT_PRINTF(1);

/* Starts zeroed. */
typedef struct pack {
    gt_arena arena;
    gt_file *files;
    int count;
    size_t bytes;
    gt_texts names;
} pack;

bool pack_has(const pack *pack, const char *name);
gt_status pack_add(pack *pack, const char *name, const void *data, size_t size);

/* Writes them as one C file. */
gt_status pack_write_c(const pack *pack, const char *path);

void pack_free(pack *pack);

#endif
