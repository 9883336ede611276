/* Compiled kernels on disk. Each file is sealed with its key and a hash, so a damaged, half-written
 * or misplaced one is only a miss. The caller frees every binary that it is given. */
#ifndef GT_CACHE_H
#define GT_CACHE_H

#include "template/recipe.h"

enum { GT_MAX_BINARY_BYTES = 256 << 20 };

/* Stands for a kernel's code and defines, and the device that it is compiled for; with a NULL
 * device, for portable PTX. Released exports fix what goes into it. */
gt_hash gt_binary_key(const gt_recipe *recipe, int launch, const gt_device_info *device);

gt_status gt_binary_seal(gt_hash key, const gt_binary *binary, gt_binary *sealed);
bool gt_binary_unseal(gt_hash key, const void *sealed, size_t size, gt_binary *binary);
bool gt_binary_read(gt_hash key, const char *path, gt_binary *binary);

typedef enum gt_cache_use { GT_CACHE_ONLY, GT_CACHE_OR_COMPILE, GT_CACHE_REPLACE } gt_cache_use;

/* The binary for one launch of a recipe. What is compiled is also stored, if that is possible. */
gt_status gt_cache_get(const gt_device *device, const gt_recipe *recipe, int launch,
                       gt_cache_use use, gt_binary *binary);
/* The same, for a compile whose binary is wanted only later. */
gt_status gt_cache_fill(const gt_device *device, const gt_recipe *recipe, int launch);

/* A mark is all that the cache keeps of a test that was passed. Where it cannot be written, the
 * test is simply taken again. */
bool gt_cache_is_marked(gt_hash key);
void gt_cache_mark(gt_hash key);
void gt_cache_unmark(gt_hash key);

#endif
