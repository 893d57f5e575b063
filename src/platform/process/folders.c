#include "platform/posix.h"
#include "platform/process/process.h"

bool join_path(char path[PATH_SIZE], const char *folder, const char *name)
{
    return snprintf(path, PATH_SIZE, "%s" FOLDER_SEPARATOR "%s", folder, name) < PATH_SIZE;
}

int find_full_path(const char *path, char full[PATH_SIZE])
{
#ifdef _WIN32
    WidePath found;
    if (_wfullpath(found.text, wide_path(path).text, PATH_SIZE) == NULL)
        return errno;
    return copy_name(found.text, full, PATH_SIZE) ? 0 : ENAMETOOLONG;
#else
    char here[PATH_SIZE] = "";
    bool is_relative = *path != '/';
    if (is_relative && getcwd(here, sizeof here) == NULL)
        return errno;
    int size = snprintf(full, PATH_SIZE, "%s%s%s", here, is_relative ? "/" : "", path);
    return size < PATH_SIZE ? 0 : ENAMETOOLONG;
#endif
}

uint64_t size_of_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? (uint64_t)facts.st_size : 0;
}

int make_temporary_folder(char path[PATH_SIZE])
{
#ifdef _WIN32
    WidePath wide;
    char found[PATH_SIZE];
    bool is_found =
        GetTempPathW(PATH_SIZE, wide.text) != 0 && copy_name(wide.text, found, PATH_SIZE);
    const char *folder = is_found ? found : NULL;
#else
    const char *folder = getenv("TMPDIR");
#endif
    char pattern[PATH_SIZE];
    if (!join_path(pattern, folder != NULL && *folder != '\0' ? folder : "/tmp", "eight-XXXXXX"))
        return ENAMETOOLONG;
    int error_number = find_full_path(pattern, path);
    return error_number != 0 || mkdtemp(path) != NULL ? error_number : errno;
}

int save_temporary_file(const char *bytes, size_t size, char path[PATH_SIZE])
{
    char folder[PATH_SIZE];
    int error_number = make_temporary_folder(folder);
    if (error_number != 0)
        return error_number;
    bool fits = join_path(path, folder, "input.txt");
    error_number = fits ? eight_overwrite_file(path, bytes, size) : ENAMETOOLONG;
    if (error_number != 0)
        remove_tree(folder);
    return error_number;
}

/* One buffer serves all depths, as a thread's stack is small. It is as it was on return. */
static void remove_in_buffer(char path[PATH_SIZE])
{
    struct stat facts;
    DIR *folder = NULL;
    if (lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode) && chmod(path, S_IRWXU) == 0)
        folder = opendir(path);
    if (folder != NULL) {
        int length = (int)strlen(path);
        path[length] = *FOLDER_SEPARATOR;
        while (next_entry(folder, path + length + 1, PATH_SIZE - length - 1))
            remove_in_buffer(path);
        path[length] = '\0';
        closedir(folder);
    }
    remove(path);
}

/* Another thread may add a file meanwhile, but none can once the folder is gone. */
void remove_tree(const char *path)
{
    char buffer[PATH_SIZE];
    snprintf(buffer, sizeof buffer, "%s", path);
    for (int tries = 0; tries < 10 && eight_file_exists(path); tries++)
        remove_in_buffer(buffer);
}

int renew_folder(const char *path)
{
    remove_tree(path);
    return mkdir(path, 0777) == 0 ? 0 : errno;
}
