/* A device's loaded kernels, and the ways to get more: an export, the cache, the compiler. The
 * store owns them until it is cleared. It is not thread-safe. */
#ifndef GT_KERNELS_H
#define GT_KERNELS_H

#include "base/file.h"
#include "template/recipe.h"

/* An export: a folder, or files in memory. */
typedef struct gt_export {
    char *folder;
    const gt_file *files;
} gt_export;

/* Starts zeroed but for its device. */
typedef struct gt_kernels {
    gt_device *device;
    struct gt_loaded *loaded;
    int count;
    gt_export *exports;
    int export_count;
} gt_kernels;

gt_status gt_kernels_add_export(gt_kernels *kernels, const char *folder, const gt_file *files);

/* Gives each launch of a recipe its kernel. */
gt_status gt_kernels_bind(gt_kernels *kernels, gt_recipe *recipe, bool may_compile);

/* Unloads them all. No plan may be left that uses one. */
void gt_kernels_unload(gt_kernels *kernels);
void gt_kernels_free(gt_kernels *kernels);

enum { GT_EXPORT_NAME_SIZE = GT_HASH_TEXT_SIZE + 4 };

/* An exported kernel's key and file name. They cover its manifest, source and defines, and the
 * device that it was compiled for; with a NULL device, they stand for portable PTX. */
gt_hash gt_export_key(const gt_recipe *recipe, int launch, const gt_device_info *device,
                      char name[GT_EXPORT_NAME_SIZE]);

#endif
