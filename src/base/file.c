#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static gt_status read_stream(FILE *stream, const char *path, size_t limit, char **data,
                             size_t *size)
{
    struct stat facts;
    if (fstat(fileno(stream), &facts) != 0 || !S_ISREG(facts.st_mode))
        return GT_FAIL(GT_BAD_FILE, "%s: not a regular file", path);
    *size = (size_t)facts.st_size;
    if (*size > limit)
        return GT_FAIL(GT_BAD_FILE, "%s: larger than the limit of %zu MiB", path, limit >> 20);
    *data = malloc(*size + 1);
    if (!*data)
        return GT_NO_MEMORY;
    (*data)[*size] = '\0';
    if (fread(*data, 1, *size, stream) == *size)
        return GT_OK;
    free(*data);
    return GT_FAIL(GT_BAD_FILE, "%s: could not be read whole", path);
}

gt_status gt_file_read(const char *path, size_t limit, char **data, size_t *size)
{
    /* Without O_NONBLOCK, a pipe among the profiles would hang the application. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return GT_FAIL(GT_BAD_FILE, "%s: %s", path, strerror(errno));
    FILE *stream = fdopen(descriptor, "r");
    if (!stream) {
        close(descriptor);
        return GT_NO_MEMORY;
    }
    gt_status status = read_stream(stream, path, limit, data, size);
    fclose(stream);
    return status;
}

static gt_status cannot_write(const char *path)
{
    return GT_FAIL(GT_WRITE_FAILED, "cannot write %s: %s", path, strerror(errno));
}

static bool write_all(const char *path, const void *data, size_t size, bool durable)
{
    FILE *stream = fopen(path, "we");
    if (!stream)
        return false;
    bool written = fwrite(data, 1, size, stream) == size && fflush(stream) == 0 &&
                   (!durable || fsync(fileno(stream)) == 0);
    return fclose(stream) == 0 && written;
}

gt_status gt_file_write(const char *path, const void *data, size_t size)
{
    return write_all(path, data, size, false) ? GT_OK : cannot_write(path);
}

/* The file that a path leads to: writing through a link must not replace the link. */
static gt_status follow(const char *path, char target[PATH_MAX])
{
    return realpath(path, target) ? GT_OK : gt_path(target, "%s", path);
}

gt_status gt_file_replace(const char *path, const void *data, size_t size)
{
    struct stat old;
    char target[PATH_MAX], temporary[PATH_MAX];
    GT_TRY(follow(path, target));
    /* Always the same name, so that a write also clears away what a killed one left. */
    GT_TRY(gt_path(temporary, "%s.tmp", target));
    if (write_all(temporary, data, size, true)) {
        if (stat(target, &old) == 0)
            chmod(temporary, old.st_mode & 0777);
        if (rename(temporary, target) == 0)
            return GT_OK;
    }
    gt_status status = cannot_write(path);
    unlink(temporary);
    return status;
}

gt_status gt_file_lock_folder(const char *path, int *lock)
{
    char target[PATH_MAX];
    GT_TRY(follow(path, target));
    *lock = open(dirname(target), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (*lock < 0)
        return cannot_write(path);
    /* Some network file systems have no locks; the write is still atomic there. */
    while (flock(*lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return GT_OK;
}

gt_status gt_file_make_folders(const char *path)
{
    char folder[PATH_MAX];
    GT_TRY(gt_path(folder, "%s", path));
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return cannot_write(path);
        *slash = '/';
    }
    return GT_OK;
}

gt_status gt_file_prepare(const char *path)
{
    char name[PATH_MAX];
    GT_TRY(gt_file_make_folders(path));
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return cannot_write(path);
    /* Only trying tells: root passes access() even where nothing can be created. */
    GT_TRY(gt_path(name, "%s.XXXXXX", path));
    int probe = mkstemp(name);
    if (probe < 0)
        return cannot_write(path);
    unlink(name);
    close(probe);
    return GT_OK;
}

bool gt_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

gt_status gt_folder_list(const char *path, gt_arena *arena, const char ***names)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, by_name);
    if (count < 0)
        return GT_FAIL(GT_BAD_FILE, "%s: %s", path, strerror(errno));
    *names = gt_arena_alloc(arena, ((size_t)count + 1) * sizeof **names);
    bool copied = *names != NULL;
    for (int i = 0; i < count; i++) {
        copied = copied && ((*names)[i] = gt_arena_string(arena, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return copied ? GT_OK : GT_NO_MEMORY;
}

gt_status gt_path(char path[PATH_MAX], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, PATH_MAX, format, arguments);
    va_end(arguments);
    return length < PATH_MAX ? GT_OK : GT_FAIL(GT_BAD_FILE, "%.60s...: the path is too long", path);
}

gt_status gt_path_with_suffix(char result[PATH_MAX], const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.'),
               *end = dot && !strchr(dot, '/') ? dot : strchr(path, '\0');
    return gt_path(result, "%.*s%s%s", (int)(end - path), path, suffix, end);
}

const char *gt_environment(const char *name)
{
    const char *value = secure_getenv(name);
    return value && *value ? value : NULL;
}

gt_status gt_user_path(gt_user_folder folder, char path[PATH_MAX])
{
    static const struct {
        const char *variable, *under_home, *ours;
    } folders[] = {
        [GT_CACHE_FOLDER] = {"XDG_CACHE_HOME", ".cache", "gemm-tune"},
        [GT_PROFILE_FOLDER] = {"XDG_DATA_HOME", ".local/share", "gemm-tune/profiles"},
        [GT_STATE_FOLDER] = {"XDG_STATE_HOME", ".local/state", "gemm-tune"},
    };
    const char *base = gt_environment(folders[folder].variable), *home = gt_environment("HOME");
    if (base)
        return gt_path(path, "%s/%s", base, folders[folder].ours);
    if (home)
        return gt_path(path, "%s/%s/%s", home, folders[folder].under_home, folders[folder].ours);
    return GT_FAIL(GT_BAD_FILE, "neither HOME nor %s is set", folders[folder].variable);
}

const gt_file *gt_files_find(const gt_file *files, const char *name)
{
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files;
    return NULL;
}
