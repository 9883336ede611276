/* Whole files, and the process's environment. Paths are built in buffers of PATH_MAX bytes. */
#ifndef GT_FILE_H
#define GT_FILE_H

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Opens a regular file to read, and refuses any other kind. */
gt_status gt_file_open(const char *path, struct stat *facts, FILE **stream);

/* Reads one of at most `limit` bytes. The caller frees `data`, which ends with a NUL. */
gt_status gt_file_read(const char *path, size_t limit, char **data, size_t *size);

/* Hears of each file that is opened so. Only the tool sets it, before it starts a thread. */
extern void (*gt_file_read_hook)(const char *path);

/* These yield a failure with the path and what errno says. */
#define GT_CANNOT_READ(path) GT_DAMAGED("%s: %s", path, strerror(errno))
#define GT_CANNOT_WRITE(path) GT_FAIL(GT_WRITE_FAILED, "cannot write %s: %s", path, strerror(errno))

gt_status gt_file_write(const char *path, const void *data, size_t size);

/* Writes a file so that readers, even after a crash, see the old one or the new one, whole. It
 * keeps its owner and mode. The caller holds its folder's lock. */
gt_status gt_file_replace(const char *path, const void *data, size_t size);

/* The same for a caller that holds no lock. It also creates the folders above the file. */
gt_status gt_file_save(const char *path, const void *data, size_t size);
gt_status gt_file_print(const char *path, gt_printer *print, const void *user);

/* Waits to be the only writer in the folder that holds a path. close() releases the lock. */
gt_status gt_file_lock_folder(const char *path, int *lock);

/* Creates the folders above a path. */
gt_status gt_file_make_folders(const char *path);

/* Does that, and checks that a file can be written there. */
gt_status gt_file_prepare(const char *path);
/* Whether a file can be made in a folder. If not, errno says why. */
bool gt_can_create_in(const char *folder);

/* Whether two paths lead to one file, or would once it is made. */
bool gt_same_file(const char *a, const char *b);

bool gt_is_folder(const char *path);
/* Such as a device or a pipe, which is written as it is, and not replaced. */
bool gt_is_special_file(const char *path);

static inline bool gt_is_hidden_name(const char *name)
{
    return *name == '.';
}

/* The sorted names in a folder, without hidden ones, ending with NULL. */
gt_status gt_folder_list(const char *path, gt_arena *arena, const char ***names);

gt_status gt_path(char path[PATH_MAX], const char *format, ...) GT_PRINTF(2);

/* Takes the next path of a list such as "a:b", which may be NULL, or returns false at its end. */
bool gt_next_path(const char **list, char path[PATH_MAX]);

/* Puts a suffix before the extension, if the file has one. */
gt_status gt_path_with_suffix(char result[PATH_MAX], const char *path, const char *suffix);

typedef enum gt_user_folder { GT_CACHE_FOLDER, GT_PROFILE_FOLDER, GT_STATE_FOLDER } gt_user_folder;

/* Where the XDG variables put one of our folders. */
gt_status gt_user_path(gt_user_folder folder, char path[PATH_MAX]);

/* A variable of the environment, or NULL if it is unset or empty. */
const char *gt_environment(const char *name);
/* Whether it is set to 0. */
bool gt_is_switched_off(const char *name);
/* $TMPDIR if it is there, or else /tmp. It is absolute, since a program may change its folder. */
const char *gt_temporary_folder(char path[PATH_MAX]);

const gt_file *gt_files_find(const gt_file *files, const char *name);

#endif
