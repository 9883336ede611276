#include "backend/vendor.h"

#include "base/symbols.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

/* Each describes itself in a text, whose first number is its version. */
static const struct {
    const char *name, *symbol, *prefix; /* which the text lacks */
    bool fills_buffer;
} known[] = {{"OpenBLAS", "openblas_get_config", "", false},
             {"OpenBLAS", "openblas_get_config64_", "", false},
             {"BLIS", "bli_info_get_version_str", "BLIS ", false},
             {"MKL", "MKL_Get_Version_String", "", true}};

void *gt_symbol_near(const void *address, const char *name)
{
    Dl_info info;
    void *library = dladdr(address, &info) ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void *symbol = library ? dlsym(library, name) : NULL;
    if (library && !symbol)
        dlclose(library);
    return symbol;
}

static bool ask(const void *function, int which, char text[GT_VENDOR_TEXT_SIZE])
{
    union {
        void *address;
        const char *(*returns)(void);
        void (*fills)(char *, int);
    } describe = {gt_symbol_near(function, known[which].symbol)};
    if (describe.address && known[which].fills_buffer)
        describe.fills(text, GT_VENDOR_TEXT_SIZE - 1);
    else if (describe.address)
        snprintf(text, GT_VENDOR_TEXT_SIZE, "%s%s", known[which].prefix, describe.returns());
    return describe.address;
}

gt_vendor gt_vendor_of_blas(const void *function, char text[GT_VENDOR_TEXT_SIZE])
{
    gt_vendor vendor = {.name = "BLAS"};
    char path[PATH_MAX];
    memset(text, 0, GT_VENDOR_TEXT_SIZE);
    for (int i = 0; i < GT_COUNT(known); i++) {
        if (!ask(function, i, text))
            continue;
        const char *number = text + strcspn(text, "0123456789");
        snprintf(vendor.name, sizeof vendor.name, "%s", known[i].name);
        snprintf(vendor.version, sizeof vendor.version, "%.*s", (int)strspn(number, "0123456789."),
                 number);
        return vendor;
    }
    gt_library_path(function, path);
    snprintf(vendor.version, sizeof vendor.version, "%s", basename(path));
    return vendor;
}

gt_vendor gt_vendor_of_cublaslt(size_t version)
{
    gt_vendor vendor = {.name = GT_VENDOR_CUBLASLT};
    snprintf(vendor.version, sizeof vendor.version, "%zu.%zu.%zu", version / GT_CUBLAS_MAJOR,
             version / 100 % 100, version % 100);
    return vendor;
}
