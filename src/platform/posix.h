/* POSIX's calls on files, for every system. Where the C runtime of Windows lacks one, or means
 * something else by it, posix_windows.c stands in. Names are UTF-8, and the system's are UTF-16. */
#ifndef EIGHT_PLATFORM_POSIX_H
#define EIGHT_PLATFORM_POSIX_H

#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <direct.h>
#include <windows.h>

/* The errno nearest to GetLastError. */
int last_errno(void);

HANDLE handle_of(int descriptor);

typedef struct {
    wchar_t text[PATH_SIZE]; /* Empty, and so the name of no file, if the path is too long. */
} WidePath;

WidePath wide_path(const char *path);

/* Writes a name of the system's as UTF-8. False if it does not fit. */
bool copy_name(const wchar_t *name, char *copy, int room);

#undef stat
#undef fstat
#define stat windows_stat
#define fstat windows_fstat
#define open windows_open
#define remove windows_remove
#define rename windows_rename
#define unlink(path) _wunlink(wide_path(path).text)
#define rmdir(path) _wrmdir(wide_path(path).text)
#define chmod(path, mode) _wchmod(wide_path(path).text, mode)
#define DIR _WDIR
#define dirent _wdirent
#define opendir(path) _wopendir(wide_path(path).text)
#define readdir _wreaddir
#define closedir _wclosedir

/* A file has the permissions that its folder gives, and no program inherits it. */
#define mkdir(path, mode) _wmkdir(wide_path(path).text)
#define fchmod(descriptor, mode) (void)(mode)
#define O_CLOEXEC 0

/* Only files and folders on a disk have these. */
struct stat {
    uint64_t st_dev;
    uint64_t st_ino;
    int64_t st_size;
    mode_t st_mode;
};

int stat(const char *path, struct stat *facts);
int fstat(int descriptor, struct stat *facts);
int lstat(const char *path, struct stat *facts);
int open(const char *path, int flags, int mode);
int remove(const char *path);
int rename(const char *from, const char *to);
char *realpath(const char *path, char *resolved);
char *mkdtemp(char *path);
#else
static inline bool copy_name(const char *name, char *copy, int room)
{
    return snprintf(copy, (size_t)room, "%s", name) < room;
}
#endif

static inline bool is_same_inode(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* Writes the next name that fits, but "." and "..". False at the end. */
static inline bool next_entry(DIR *folder, char *name, int room)
{
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;)
        if (copy_name(entry->d_name, name, room) && strcmp(name, ".") != 0 &&
            strcmp(name, "..") != 0)
            return true;
    return false;
}

#endif
