/* A device's loaded kernels, and the ways to get more: an export, the cache, the compiler. The
 * store owns them until it is cleared. Threads may share it. */
#ifndef GT_KERNELS_H
#define GT_KERNELS_H

#include "base/file.h"
#include "runtime/claims.h"
#include "template/recipe.h"

#include <stdatomic.h>

/* Starts zeroed but for its device. */
typedef struct gt_kernels {
    gt_device *device;
    gt_claims loaded;
    atomic_int count;
    pthread_mutex_t lock;              /* for adding an export */
    struct gt_export *_Atomic exports; /* newest first; a link never changes */
} gt_kernels;

/* An export is a folder, or files in memory. */
gt_status gt_kernels_add_export(gt_kernels *kernels, const char *folder, const gt_file *files);

/* Gives each launch of a recipe its kernel. Unless it `may_compile`, it does not wait for
 * another thread's compile either. */
gt_status gt_kernels_bind(gt_kernels *kernels, gt_recipe *recipe, bool may_compile);

/* The same, with a hash of the binaries that were loaded. */
gt_status gt_kernels_bind_hashed(gt_kernels *kernels, gt_recipe *recipe, bool may_compile,
                                 gt_hash *binaries);

/* Unloads them all. No plan may be left that uses one. */
void gt_kernels_unload(gt_kernels *kernels);
void gt_kernels_free(gt_kernels *kernels);

#define GT_EXPORT_SUFFIX ".bin"
enum { GT_EXPORT_NAME_SIZE = GT_HASH_TEXT_SIZE + sizeof GT_EXPORT_SUFFIX - 1 };

/* An exported kernel's key and file name. They follow gt_binary_key(), but for the first release's
 * PTX. */
gt_hash gt_export_key(const gt_recipe *recipe, int launch, const gt_device_info *device,
                      char name[GT_EXPORT_NAME_SIZE]);

#endif
