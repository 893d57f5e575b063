#include "platform/files.h"
#include "platform/posix.h"

WidePath wide_path(const char *path)
{
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE) == 0)
        wide.text[0] = 0;
    return wide;
}

bool copy_name(const wchar_t *name, char *copy, int room)
{
    return room > 0 && WideCharToMultiByte(CP_UTF8, 0, name, -1, copy, room, NULL, NULL) != 0;
}

int last_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_NOT_ENOUGH_MEMORY:
        return ENOMEM;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

static int fail(void)
{
    errno = last_errno();
    return -1;
}

HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

/* As on POSIX, a folder can be opened too, and an open file can be removed. */
static int open_shared(const char *path, DWORD access, DWORD creation)
{
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    intptr_t handle = (intptr_t)CreateFileW(wide_path(path).text, access, sharing, NULL, creation,
                                            FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle != -1 ? _open_osfhandle(handle, O_BINARY | O_NOINHERIT) : fail();
}

int open(const char *path, int flags, int mode)
{
    (void)mode;
    DWORD creation = flags & O_EXCL ? CREATE_NEW : flags & O_TRUNC ? CREATE_ALWAYS : OPEN_EXISTING;
    return open_shared(path, flags & O_WRONLY ? GENERIC_WRITE : GENERIC_READ, creation);
}

int fstat(int descriptor, struct stat *facts)
{
    HANDLE handle = handle_of(descriptor);
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &found))
        return fail();
    facts->st_dev = found.dwVolumeSerialNumber;
    facts->st_ino = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow;
    facts->st_size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    facts->st_mode = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG;
    facts->st_mode |= found.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0444 : 0666;
    return 0;
}

int stat(const char *path, struct stat *facts)
{
    int descriptor = open_shared(path, 0, OPEN_EXISTING);
    if (descriptor < 0)
        return -1;
    int result = fstat(descriptor, facts);
    close(descriptor);
    return result;
}

/* It tells only a folder from all else. A link to a folder is none. */
int lstat(const char *path, struct stat *facts)
{
    DWORD kind = GetFileAttributesW(wide_path(path).text);
    bool is_folder = (kind & FILE_ATTRIBUTE_DIRECTORY) && !(kind & FILE_ATTRIBUTE_REPARSE_POINT);
    *facts = (struct stat){.st_mode = is_folder ? S_IFDIR : S_IFREG};
    return kind != INVALID_FILE_ATTRIBUTES ? 0 : fail();
}

int remove(const char *path)
{
    chmod(path, S_IWRITE);
    return unlink(path) == 0 ? 0 : rmdir(path);
}

int rename(const char *from, const char *to)
{
    WidePath wide = wide_path(to);
    return MoveFileExW(wide_path(from).text, wide.text, MOVEFILE_REPLACE_EXISTING) ? 0 : fail();
}

char *realpath(const char *path, char *resolved)
{
    int descriptor = open_shared(path, 0, OPEN_EXISTING);
    if (descriptor < 0)
        return NULL;
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(handle_of(descriptor), wide.text, PATH_SIZE, 0);
    errno = last_errno();
    close(descriptor);
    return length > 0 && length < PATH_SIZE && copy_name(wide.text, resolved, PATH_SIZE) ? resolved
                                                                                         : NULL;
}

char *mkdtemp(char *path)
{
    char *digits = path + strlen(path) - strlen("XXXXXX");
    do {
        snprintf(digits, sizeof "XXXXXX", "%06x", (unsigned)(eight_entropy() & 0xFFFFFF));
        if (mkdir(path, 0700) == 0)
            return path;
    } while (errno == EEXIST);
    return NULL;
}
