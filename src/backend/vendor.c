#include "backend/vendor.h"

#include "base/symbols.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

/* Each describes itself in a text, whose first number is its version. */
static const struct {
    const char *name, *symbol;
    bool fills_buffer;
} known[] = {{"OpenBLAS", "openblas_get_config", false},
             {"OpenBLAS", "openblas_get_config64_", false},
             {"BLIS", "bli_info_get_version_str", false},
             {"MKL", "MKL_Get_Version_String", true}};

void *gt_symbol_near(const void *address, const char *name)
{
    Dl_info info;
    void *library = dladdr(address, &info) ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void *symbol = library ? dlsym(library, name) : NULL;
    if (library && !symbol)
        dlclose(library);
    return symbol;
}

static bool ask(const void *function, int which, gt_vendor *vendor)
{
    union {
        void *address;
        const char *(*returns)(void);
        void (*fills)(char *, int);
    } describe = {gt_symbol_near(function, known[which].symbol)};
    char buffer[256] = "";
    const char *text = buffer;
    if (!describe.address)
        return false;
    if (known[which].fills_buffer)
        describe.fills(buffer, sizeof buffer - 1);
    else
        text = describe.returns();
    text += strcspn(text, "0123456789");
    snprintf(vendor->name, sizeof vendor->name, "%s", known[which].name);
    snprintf(vendor->version, sizeof vendor->version, "%.*s", (int)strspn(text, "0123456789."),
             text);
    return true;
}

gt_vendor gt_vendor_of_blas(const void *function)
{
    gt_vendor vendor = {.name = "BLAS"};
    char path[PATH_MAX];
    gt_library_path(function, path);
    snprintf(vendor.version, sizeof vendor.version, "%s", basename(path));
    for (int i = 0; i < GT_COUNT(known); i++)
        if (ask(function, i, &vendor))
            break;
    return vendor;
}

gt_vendor gt_vendor_of_cublaslt(size_t version)
{
    gt_vendor vendor = {.name = GT_VENDOR_CUBLASLT};
    snprintf(vendor.version, sizeof vendor.version, "%zu.%zu.%zu", version / 10000,
             version / 100 % 100, version % 100);
    return vendor;
}
