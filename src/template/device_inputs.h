/* The device's facts that every manifest can use, whatever its kind of problem. */
#ifndef GT_DEVICE_INPUTS_H
#define GT_DEVICE_INPUTS_H

#include "problem/dtype.h"
#include "template/recipe.h"

enum { GT_DEVICE_INPUT_COUNT = 23 };

/* They are the first inputs of a vocabulary. */
void gt_device_input_names(gt_vocabulary *vocabulary);
/* Sets their values, and so many of the caller's own after them. */
void gt_device_inputs(const gt_device_info *device, const int64_t *own, int count,
                      gt_inputs *inputs);

/* Whether mma_instruction.h has an instruction for the dtype on this device, with its compiler. */
bool gt_has_mma(const gt_device_info *device, int64_t dtype);

static inline bool gt_has_wgmma(const gt_device_info *device)
{
    return device->cuda && device->sm == GT_WGMMA_SM;
}

/* Clusters, tensor maps, and launches that start before the one before them ends. */
static inline bool gt_has_clusters(const gt_device_info *device)
{
    return device->cuda && device->sm >= 90;
}

/* Whether a dtype goes through the f64 tensor cores, and the steps of k in its instruction. */
static inline bool gt_mma_in_doubles(int64_t dtype)
{
    return dtype == GT_F32 || dtype == GT_F32X3 || dtype == GT_F64 || gt_dtype_is_complex(dtype);
}

static inline int64_t gt_mma_depth(int64_t dtype)
{
    return gt_mma_in_doubles(dtype) ? 4 : 32 / gt_dtypes[dtype].size;
}

/* For the small kernels that we bring ourselves, which have no parameters: a vocabulary of those
 * facts and so many more names, and a recipe for the values of those names. */
gt_vocabulary gt_device_vocabulary(const char *const *buffers, const char *const *args,
                                   const char *const *names, int count);
gt_status gt_device_recipe(const gt_template *template, const gt_device_info *device,
                           const int64_t *values, int count, gt_recipe *recipe);

/* So that one list gives both the names and the arguments. */
#define GT_NAME(name) #name,
#define GT_LONG_ARG(name) "long " #name,
/* And one of pairs both the names and the values. */
#define GT_INPUT_NAME(name, value) #name,
#define GT_INPUT_VALUE(name, value) (value),

#endif
