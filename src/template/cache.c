#include "template/cache.h"

#include "base/file.h"
#include "base/numbers.h"
#include "base/text.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each shard keeps to its share of the limit, so a store looks at few files. */
enum { SHARDS = 16, DEFAULT_LIMIT_MIB = 1024 };

static const char BINARY[] = ".bin", MARK[] = ".yes";

gt_hash gt_binary_key(const gt_recipe *recipe, int launch, const gt_device_info *device)
{
    gt_hash key =
        gt_hash_string(gt_recipe_kernel_hash(recipe, launch), device ? device->id.arch : "ptx");
    /* An OpenCL binary is good only for the driver that made it. */
    return device && !device->cuda ? gt_hash_driver(key, device) : key;
}

gt_status gt_binary_seal(gt_hash key, const gt_binary *binary, gt_binary *sealed)
{
    gt_hash seal = gt_hash_bytes(key, binary->data, binary->size);
    *sealed = (gt_binary){malloc(binary->size + sizeof seal), binary->size + sizeof seal};
    if (!sealed->data)
        return GT_NO_MEMORY;
    memcpy(sealed->data, binary->data, binary->size);
    memcpy(sealed->data + binary->size, &seal, sizeof seal);
    return GT_OK;
}

bool gt_binary_unseal(gt_hash key, const void *sealed, size_t size, gt_binary *binary)
{
    gt_hash seal;
    if (size <= sizeof seal)
        return false;
    size -= sizeof seal;
    memcpy(&seal, (const char *)sealed + size, sizeof seal);
    if (!gt_hash_equal(seal, gt_hash_bytes(key, sealed, size)))
        return false;
    *binary = (gt_binary){calloc(1, size + 1), size};
    return binary->data && memcpy(binary->data, sealed, size);
}

bool gt_binary_read(gt_hash key, const char *path, gt_binary *binary)
{
    char *data;
    size_t size;
    if (gt_file_read(path, GT_MAX_BINARY_BYTES, &data, &size) != GT_OK)
        return false;
    bool whole = gt_binary_unseal(key, data, size, binary);
    free(data);
    return whole;
}

static gt_status path_of(gt_hash key, const char *ending, char path[PATH_MAX])
{
    char folder[PATH_MAX], name[GT_HASH_TEXT_SIZE];
    const char *chosen = gt_environment("GEMMTUNE_CACHE_DIR");
    if (!chosen)
        GT_TRY(gt_user_path(GT_CACHE_FOLDER, folder));
    return gt_path(path, "%s/%x/%s%s", chosen ? chosen : folder, (unsigned)(key.high % SHARDS),
                   gt_hash_text(key, name), ending);
}

typedef struct stored {
    const char *name;
    double used;
    int64_t size;
} stored;

static int latest_first(const void *a, const void *b)
{
    return GT_ORDER(((const stored *)b)->used, ((const stored *)a)->used);
}

static int64_t shard_limit(void)
{
    const char *chosen = gt_environment("GEMMTUNE_CACHE_MIB");
    int64_t mib;
    if (!chosen || !gt_parse_integer(chosen, &mib) || mib < 0 || mib > INT32_MAX)
        mib = DEFAULT_LIMIT_MIB;
    return (mib << 20) / SHARDS;
}

/* Removes the least recently used of our own files. */
static void evict(const char *shard)
{
    gt_arena arena = {0};
    const char **names = NULL;
    stored *files = NULL;
    size_t count = 0;
    char path[PATH_MAX];
    struct stat facts;
    for (bool listed = gt_folder_list(shard, &arena, &names) == GT_OK; listed && *names; names++)
        if (strcspn(*names, ".") == GT_HASH_TEXT_SIZE - 1 &&
            (gt_ends_with(*names, BINARY) || gt_ends_with(*names, MARK)) &&
            gt_path(path, "%s/%s", shard, *names) == GT_OK && stat(path, &facts) == 0 &&
            GT_GROW(files, count))
            files[count++] = (stored){*names, gt_seconds_of(facts.st_mtim), facts.st_size};
    if (files)
        qsort(files, count, sizeof *files, latest_first);
    int64_t room = shard_limit();
    for (size_t i = 0; files && i < count; i++) {
        room -= files[i].size;
        if (room < 0 && gt_path(path, "%s/%s", shard, files[i].name) == GT_OK)
            unlink(path);
    }
    free(files);
    gt_arena_free(&arena);
}

static void store(gt_hash key, char *path, const gt_binary *binary)
{
    gt_binary sealed;
    if (gt_file_make_folders(path) != GT_OK || gt_binary_seal(key, binary, &sealed) != GT_OK)
        return;
    if (gt_file_write(path, sealed.data, sealed.size) != GT_OK)
        unlink(path);
    free(sealed.data);
    evict(dirname(path));
}

gt_status gt_cache_get(const gt_device *device, const gt_recipe *recipe, int launch,
                       gt_cache_use use, gt_binary *binary)
{
    const gt_device_info *info = &device->info;
    char compiler[GT_NAME_SIZE], path[PATH_MAX], *source;
    GT_TRY(device->backend->compiler(device, compiler));
    /* The compilers' options change only with our version. */
    const char *facts[] = {PACKAGE_VERSION, compiler, info->emit_ptx ? "ptx" : ""};
    gt_hash key = gt_hash_strings(gt_binary_key(recipe, launch, info), facts, GT_COUNT(facts));
    bool has_path = path_of(key, BINARY, path) == GT_OK;
    if (has_path && use != GT_CACHE_REPLACE && gt_binary_read(key, path, binary)) {
        utimensat(AT_FDCWD, path, NULL, 0);
        return GT_OK;
    }
    if (use == GT_CACHE_ONLY)
        return GT_FAIL(GT_COMPILE_FAILED, "%s is not compiled yet, and compiling is forbidden",
                       recipe->forms[launch]->source.name);
    GT_TRY(gt_recipe_source(recipe, launch, &source));
    gt_status status = device->backend->compile(device, source, binary);
    free(source);
    if (status == GT_OK && has_path)
        store(key, path, binary);
    return status;
}

gt_status gt_cache_fill(const gt_device *device, const gt_recipe *recipe, int launch)
{
    gt_binary binary;
    GT_TRY(gt_cache_get(device, recipe, launch, GT_CACHE_OR_COMPILE, &binary));
    free(binary.data);
    return GT_OK;
}

bool gt_cache_is_marked(gt_hash key)
{
    char path[PATH_MAX];
    return path_of(key, MARK, path) == GT_OK &&
           (utimensat(AT_FDCWD, path, NULL, 0) == 0 || access(path, F_OK) == 0);
}

void gt_cache_mark(gt_hash key)
{
    char path[PATH_MAX];
    if (path_of(key, MARK, path) == GT_OK && gt_file_make_folders(path) == GT_OK)
        gt_file_write(path, "", 0);
}

void gt_cache_unmark(gt_hash key)
{
    char path[PATH_MAX];
    if (path_of(key, MARK, path) == GT_OK)
        unlink(path);
}
