#include "base/file.h"

#include "base/hash.h"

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

void (*gt_file_read_hook)(const char *path);

gt_status gt_file_open(const char *path, struct stat *facts, FILE **stream)
{
    /* Without O_NONBLOCK, a pipe among the profiles would hang the application. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return GT_CANNOT_READ(path);
    bool is_regular = fstat(descriptor, facts) == 0 && S_ISREG(facts->st_mode);
    if (!is_regular || !(*stream = fdopen(descriptor, "r"))) {
        close(descriptor);
        return is_regular ? GT_NO_MEMORY : GT_DAMAGED("%s: not a regular file", path);
    }
    if (gt_file_read_hook)
        gt_file_read_hook(path);
    return GT_OK;
}

static gt_status read_stream(FILE *stream, const char *path, size_t limit, char **data, size_t size)
{
    if (size > limit)
        return GT_DAMAGED("%s: larger than the limit of %zu MiB", path, limit >> 20);
    *data = malloc(size + 1);
    if (!*data)
        return GT_NO_MEMORY;
    (*data)[size] = '\0';
    if (fread(*data, 1, size, stream) == size)
        return GT_OK;
    free(*data);
    return GT_DAMAGED("%s: could not be read whole", path);
}

gt_status gt_file_read(const char *path, size_t limit, char **data, size_t *size)
{
    struct stat facts;
    FILE *stream;
    GT_TRY(gt_file_open(path, &facts, &stream));
    *size = (size_t)facts.st_size;
    gt_status status = read_stream(stream, path, limit, data, *size);
    fclose(stream);
    return status;
}

/* Closes the file in any case, and leaves the first failure in errno. */
static bool write_and_close(int file, const char *data, size_t size, bool durable)
{
    if (file < 0)
        return false;
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        ssize_t written = write(file, data + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && durable && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    errno = error;
    return !error;
}

gt_status gt_file_write(const char *path, const void *data, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return write_and_close(file, data, size, false) ? GT_OK : GT_CANNOT_WRITE(path);
}

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* The file that a path leads to, even if it is not there yet: writing through a link must not
 * replace the link. */
static gt_status follow(const char *path, char target[PATH_MAX])
{
    enum { MAX_LINKS = 40 };
    char link[PATH_MAX], next[PATH_MAX];
    GT_TRY(gt_path(target, "%s", path));
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return GT_OK;
        GT_TRY(gt_path(next, "%.*s%.*s", *link == '/' ? 0 : folder_length(target), target,
                       (int)length, link));
        GT_TRY(gt_path(target, "%s", next));
    }
    errno = ELOOP;
    return GT_CANNOT_WRITE(path);
}

bool gt_same_file(const char *a, const char *b)
{
    char targets[2][PATH_MAX];
    struct stat left, right;
    if (stat(a, &left) != 0 || stat(b, &right) != 0) {
        /* One that is still to be made goes by its name and its folder. */
        if (follow(a, targets[0]) != GT_OK || follow(b, targets[1]) != GT_OK ||
            strcmp(targets[0] + folder_length(targets[0]),
                   targets[1] + folder_length(targets[1])) != 0 ||
            stat(dirname(targets[0]), &left) != 0 || stat(dirname(targets[1]), &right) != 0)
            return false;
    }
    return left.st_dev == right.st_dev && left.st_ino == right.st_ino;
}

/* Only root may give a file away, but others may still keep its group. */
static void keep_ownership(int file, const struct stat *old)
{
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    /* Another group gets no more than everyone had. */
    mode_t hidden = same_group ? 0 : S_IRWXG & ~(old->st_mode << 3);
    fchmod(file, old->st_mode & 0777 & ~hidden);
}

bool gt_is_special_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
}

gt_status gt_file_replace(const char *path, const void *data, size_t size)
{
    struct stat old;
    char target[PATH_MAX], temporary[PATH_MAX], hash[GT_HASH_TEXT_SIZE];
    bool exists = stat(path, &old) == 0;
    if (gt_is_special_file(path))
        return gt_file_write(path, data, size);
    GT_TRY(follow(path, target));
    /* No user's name, and always the same, so that a write clears away what a killed one left. */
    int folder = folder_length(target);
    GT_TRY(gt_path(temporary, "%.*s.gemm-tune-%s.tmp", folder, target,
                   gt_hash_text(gt_hash_string(GT_HASH_START, target + folder), hash)));
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && exists)
        keep_ownership(file, &old);
    if (write_and_close(file, data, size, true) && rename(temporary, target) == 0)
        return GT_OK;
    gt_status status = GT_CANNOT_WRITE(path);
    unlink(temporary);
    return status;
}

gt_status gt_file_lock_folder(const char *path, int *lock)
{
    char target[PATH_MAX];
    GT_TRY(follow(path, target));
    *lock = open(dirname(target), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (*lock < 0)
        return GT_CANNOT_WRITE(path);
    /* Some network file systems have no locks; the write is still atomic there. */
    while (flock(*lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return GT_OK;
}

gt_status gt_file_save(const char *path, const void *data, size_t size)
{
    int lock;
    GT_TRY(gt_file_make_folders(path));
    GT_TRY(gt_file_lock_folder(path, &lock));
    gt_status status = gt_file_replace(path, data, size);
    close(lock);
    return status;
}

gt_status gt_file_print(const char *path, gt_printer *print, const void *user)
{
    char *text;
    size_t size;
    GT_TRY(gt_print_text(print, user, &text, &size));
    gt_status status = gt_file_save(path, text, size);
    free(text);
    return status;
}

gt_status gt_file_make_folders(const char *path)
{
    char folder[PATH_MAX];
    GT_TRY(gt_path(folder, "%s", path));
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return GT_CANNOT_WRITE(path);
        *slash = '/';
    }
    return GT_OK;
}

/* Only trying tells: root passes access() even where nothing can be created. */
bool gt_can_create_in(const char *folder)
{
    char probe[PATH_MAX];
    errno = ENAMETOOLONG;
    int file = gt_path(probe, "%s/.gemm-tune-XXXXXX", folder) == GT_OK ? mkstemp(probe) : -1;
    if (file >= 0) {
        unlink(probe);
        close(file);
    }
    return file >= 0;
}

gt_status gt_file_prepare(const char *path)
{
    char target[PATH_MAX], folder[PATH_MAX];
    GT_TRY(gt_file_make_folders(path));
    GT_TRY(follow(path, target));
    GT_TRY(gt_path(folder, "%.*s.", folder_length(target), target));
    bool can = (access(path, W_OK) == 0 || errno == ENOENT) &&
               (gt_is_special_file(path) || gt_can_create_in(folder));
    return can ? GT_OK : GT_CANNOT_WRITE(path);
}

bool gt_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static int is_visible(const struct dirent *entry)
{
    return !gt_is_hidden_name(entry->d_name);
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
        return GT_CANNOT_READ(path);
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
    return length < PATH_MAX ? GT_OK : GT_DAMAGED("%.60s...: the path is too long", path);
}

bool gt_next_path(const char **list, char path[PATH_MAX])
{
    while (*list && **list) {
        const char *start = *list;
        size_t length = strcspn(start, ":");
        *list += length + (start[length] == ':');
        if (length && gt_path(path, "%.*s", (int)length, start) == GT_OK)
            return true;
    }
    return false;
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

bool gt_is_switched_off(const char *name)
{
    const char *value = gt_environment(name);
    return value && strcmp(value, "0") == 0;
}

const char *gt_temporary_folder(char path[PATH_MAX])
{
    const char *given = gt_environment("TMPDIR");
    return given && realpath(given, path) ? path : "/tmp";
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
    /* XDG says to ignore a relative path, which would lead somewhere else from each folder. */
    if (base && *base == '/')
        return gt_path(path, "%s/%s", base, folders[folder].ours);
    if (home && *home == '/')
        return gt_path(path, "%s/%s/%s", home, folders[folder].under_home, folders[folder].ours);
    return GT_DAMAGED("neither HOME nor %s is set to an absolute path", folders[folder].variable);
}

const gt_file *gt_files_find(const gt_file *files, const char *name)
{
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files;
    return NULL;
}
