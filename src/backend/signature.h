/* What a kernel's arguments are, as its compiler sees them. */
#ifndef GT_SIGNATURE_H
#define GT_SIGNATURE_H

#include "backend/backend.h"

/* On OpenCL a buffer may be two arguments. */
enum { GT_MAX_PARAMETERS = 2 * GT_MAX_ARGS };

/* An OpenCL kernel takes an offset after each buffer, unless it has just the launch's arguments. */
static inline bool gt_takes_offsets(int parameter_count, const gt_launch *launch)
{
    return parameter_count != launch->arg_count;
}

typedef enum gt_parameter {
    GT_PARAMETER_OTHER = 1, /* a struct, a small integer, or on OpenCL a type of the user's own */
    GT_PARAMETER_POINTER,
    GT_PARAMETER_LOCAL_POINTER,
    GT_PARAMETER_INT,
    GT_PARAMETER_LONG,
    GT_PARAMETER_FLOAT,
    GT_PARAMETER_DOUBLE,
} gt_parameter;

/* A buffer's offset has 64 bits. */
static inline bool gt_may_be_offset(gt_parameter parameter)
{
    return parameter == GT_PARAMETER_LONG || parameter == GT_PARAMETER_OTHER;
}

typedef struct gt_signature {
    int count;
    gt_parameter parameters[GT_MAX_PARAMETERS];
} gt_signature;

static inline gt_status gt_signature_add(gt_signature *signature, gt_parameter parameter)
{
    if (signature->count == GT_MAX_PARAMETERS)
        return GT_FAIL(GT_UNSUPPORTED, "the kernel has too many arguments");
    signature->parameters[signature->count++] = parameter;
    return GT_OK;
}

static inline gt_status gt_kernel_signature(const gt_device *device, const char *source,
                                            const char *kernel, gt_signature *signature)
{
    return device->backend->signature(device, source, kernel, signature);
}

enum { GT_ENTRY_NAME_SIZE = 512 };

/* The name that a cubin or PTX has for a kernel, which C++ mangles unless it is extern "C". */
const char *gt_cuda_mangled_name(const gt_binary *binary, const char *kernel,
                                 char name[GT_ENTRY_NAME_SIZE]);

#endif
