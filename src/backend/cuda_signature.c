/* Has C++ work out a kernel's arguments, and reads them from the PTX. */
#include "backend/signature.h"

#include "backend/cuda_api.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Leaves a gt_parameter for each argument in the array gt_signature, and then a zero. */
static const char PROBE[] =
    "%s\n"
    "template <class T> struct gt_kind { enum { value = %d }; };\n"
    "template <class T> struct gt_kind<T *> { enum { value = %d }; };\n"
    "#define GT_KIND(T, kind) template <> struct gt_kind<T> { enum { value = kind }; };\n"
    "#define GT_INTEGER(T, kind) GT_KIND(T, kind) GT_KIND(unsigned T, kind)\n"
    "GT_INTEGER(int, %d) GT_INTEGER(long, %d) GT_INTEGER(long long, %d)\n"
    "GT_KIND(float, %d) GT_KIND(double, %d)\n"
    "template <class F> struct gt_kinds;\n"
    "template <class... T> struct gt_kinds<void(T...)> {\n"
    "    char gt_all[sizeof...(T) + 1] = {gt_kind<T>::value..., 0};\n"
    "};\n"
    "extern \"C\" { __device__ gt_kinds<decltype(%s)> gt_signature{}; }\n";

/* ".b8 gt_signature[4] = {2, 2, 4};" leaves out the zeros at the end, and so may have no list. */
static gt_status read_array(const char *ptx, gt_signature *signature)
{
    const char *at = strstr(ptx, " gt_signature[");
    if (!at)
        return GT_FAIL(GT_COMPILE_FAILED, "NVRTC left out the kernel's signature");
    signature->count = 0;
    for (at += strcspn(at, "{;"); *at == '{' || *at == ',';) {
        char *end;
        long kind = strtol(at + 1, &end, 10);
        if (kind)
            GT_TRY(gt_signature_add(signature, (gt_parameter)kind));
        at = end;
    }
    return GT_OK;
}

gt_status gt_cuda_signature(const gt_device *device, const char *source, const char *kernel,
                            gt_signature *signature)
{
    gt_device to_ptx = {.info = device->info};
    gt_binary ptx = {0};
    char *probe;
    to_ptx.info.emit_ptx = true;
    if (asprintf(&probe, PROBE, source, GT_PARAMETER_OTHER, GT_PARAMETER_POINTER, GT_PARAMETER_INT,
                 GT_PARAMETER_LONG, GT_PARAMETER_LONG, GT_PARAMETER_FLOAT, GT_PARAMETER_DOUBLE,
                 kernel) < 0)
        return GT_NO_MEMORY;
    gt_status status = gt_cuda_compile(&to_ptx, probe, &ptx);
    if (status == GT_OK)
        status = read_array(ptx.data, signature);
    free(ptx.data);
    free(probe);
    return status;
}

const char *gt_cuda_mangled_name(const gt_binary *binary, const char *kernel,
                                 char name[GT_ENTRY_NAME_SIZE])
{
    int length = snprintf(name, GT_ENTRY_NAME_SIZE, "_Z%zu%.400s", strlen(kernel), kernel);
    const char *found = memmem(binary->data, binary->size, name, (size_t)length);
    if (!found)
        return kernel;
    snprintf(name, GT_ENTRY_NAME_SIZE, "%.*s", (int)gt_name_length(found), found);
    return name;
}
