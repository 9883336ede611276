#include "backend/vendor.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

void *gt_symbol_near(const void *address, const char *name)
{
    Dl_info info;
    void *library = dladdr(address, &info) ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void *symbol = library ? dlsym(library, name) : NULL;
    if (library && !symbol)
        dlclose(library);
    return symbol;
}

/* The version is the first number in the text. */
static void set(gt_vendor *vendor, const char *name, size_t length, const char *text)
{
    text += strcspn(text, "0123456789");
    snprintf(vendor->name, sizeof vendor->name, "%.*s", (int)length, name);
    snprintf(vendor->version, sizeof vendor->version, "%.*s", (int)strspn(text, "0123456789."),
             text);
}

void gt_vendor_of_blas(const void *function, gt_vendor *vendor)
{
    char text[PATH_MAX] = "";
    Dl_info info;
    const char *(*openblas)(void) = gt_symbol_near(function, "openblas_get_config");
    const char *(*blis)(void) = gt_symbol_near(function, "bli_info_get_version_str");
    void (*mkl)(char *, int) = gt_symbol_near(function, "MKL_Get_Version_String");
    if (openblas) {
        set(vendor, "openblas", strlen("openblas"), openblas());
    } else if (blis) {
        set(vendor, "blis", strlen("blis"), blis());
    } else if (mkl) {
        mkl(text, sizeof text - 1);
        set(vendor, "mkl", strlen("mkl"), text);
    } else {
        bool has_file = dladdr(function, &info) && realpath(info.dli_fname, text);
        const char *file = has_file ? strrchr(text, '/') + 1 : "blas";
        size_t length = strcspn(file, ".");
        set(vendor, file, length, file + length);
    }
}

void gt_vendor_of_cublas(size_t version, gt_vendor *vendor)
{
    *vendor = (gt_vendor){.name = GT_VENDOR_CUBLAS};
    snprintf(vendor->version, sizeof vendor->version, "%zu.%zu.%zu", version / 10000,
             version / 100 % 100, version % 100);
}
