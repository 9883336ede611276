#include "backend/device_name.h"

#include <stdio.h>
#include <string.h>

static void cut(char *from, const char *to)
{
    memmove(from, to, strlen(to) + 1);
}

bool gt_is_pocl(const char *version)
{
    return strstr(version, "PoCL");
}

/* PoCL says "pthread-haswell-AMD EPYC" or "cpu-znver3-AMD EPYC": its driver, then LLVM's name for
 * the processor. That name may hold hyphens, but it also ends the version string. */
static void drop_pocl_prefix(char *name, const char *version)
{
    char *target = strchr(name, '-');
    if (!target || !gt_is_pocl(version) ||
        (strncmp(name, "pthread-", 8) != 0 && strncmp(name, "cpu-", 4) != 0 &&
         strncmp(name, "basic-", 6) != 0))
        return;
    if (strncmp(target, "-minimal-", 9) == 0)
        target += 8;
    char *rest = target;
    size_t length = strlen(version);
    for (char *end = strchr(target + 1, '-'); end; end = strchr(end + 1, '-')) {
        size_t span = (size_t)(end - target);
        if (span <= length && strncmp(version + length - span, target, span) == 0)
            rest = end;
    }
    cut(name, rest + 1);
}

/* Mesa says "AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49, 6.1.0-13-amd64)". */
static void drop_mesa_versions(char *name)
{
    char *open = strrchr(name, '(');
    if (open && (strstr(open, "LLVM ") || strstr(open, "DRM ")))
        *open = '\0';
}

void gt_clean_device_name(char *name, const char *version)
{
    drop_pocl_prefix(name, version);
    drop_mesa_versions(name);
    cut(name, name + strspn(name, " "));
    for (size_t length = strlen(name); length && name[length - 1] == ' '; length--)
        name[length - 1] = '\0';
}

void gt_nvidia_arch(int64_t sm, char arch[GT_NAME_SIZE])
{
    snprintf(arch, GT_NAME_SIZE, "sm_%d", (int)sm);
}

void gt_pci_location(int64_t domain, int64_t bus, int64_t device, char location[GT_NAME_SIZE])
{
    snprintf(location, GT_NAME_SIZE, "pci-%d-%d-%d", (int)domain, (int)bus, (int)device);
}
