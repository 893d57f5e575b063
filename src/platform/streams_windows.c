#include "platform/files.h"
#include "platform/posix.h"

enum { CONSOLE_UNITS = 4096, CTRL_D = 4, CTRL_Z = 26 };

/* The C runtime's own parser, which no header declares. It expands * and ?, as cmd does not. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands, int *mode);

/* The process keeps the result to its end. */
void eight_start_program(int *argc, char ***argv)
{
    for (int descriptor = STANDARD_INPUT; descriptor <= STANDARD_ERROR; descriptor++)
        _setmode(descriptor, _O_BINARY);
    int count = 0;
    wchar_t **words = NULL;
    __wgetmainargs(&count, &words, &(wchar_t **){NULL}, true, &(int){0});
    size_t room = 0;
    for (int index = 0; index < count; index++)
        room += 3 * wcslen(words[index]) + 1;
    char **converted = calloc(1, (size_t)(count + 1) * sizeof *converted + room);
    if (converted == NULL)
        return;
    char *text = (char *)(converted + count + 1);
    for (int index = 0; index < count; index++) {
        converted[index] = text;
        int size = 3 * (int)wcslen(words[index]) + 1;
        text += WideCharToMultiByte(CP_UTF8, 0, words[index], -1, text, size, NULL, NULL);
    }
    *argc = count;
    *argv = converted;
}

const char *eight_user_language(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", NULL};
    static char language[LOCALE_NAME_MAX_LENGTH];
    for (const char *const *variable = variables; *variable != NULL; variable++) {
        const char *value = getenv(*variable);
        if (value != NULL && *value != '\0')
            return value;
    }
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, language, sizeof language);
    return language;
}

/* isatty would count NUL too. */
bool eight_is_terminal(int descriptor)
{
    return GetConsoleMode(handle_of(descriptor), &(DWORD){0});
}

bool eight_enable_colour(int descriptor)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor), &mode) &&
           SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* A line that starts with Ctrl-Z, or with Ctrl-D as elsewhere, ends what is typed. */
static bool read_console(HANDLE console, char *buffer, DWORD size, DWORD *count)
{
    wchar_t units[CONSOLE_UNITS];
    CONSOLE_READCONSOLE_CONTROL control = {sizeof control, 0, 1 << CTRL_D, 0};
    if (!ReadConsoleW(console, units, min(size / 3, CONSOLE_UNITS), count, &control))
        return false;
    if (*count > 0 && (units[0] == CTRL_Z || units[0] == CTRL_D))
        *count = 0;
    *count =
        (DWORD)WideCharToMultiByte(CP_UTF8, 0, units, (int)*count, buffer, (int)size, NULL, NULL);
    return true;
}

ptrdiff_t eight_file_read(void *file, void *buffer, size_t size)
{
    File *read = file;
    HANDLE handle = handle_of(read->descriptor);
    DWORD count = 0;
    if (eight_is_terminal(read->descriptor) ? read_console(handle, buffer, (DWORD)size, &count)
                                            : ReadFile(handle, buffer, (DWORD)size, &count, NULL))
        return (ptrdiff_t)count;
    if (last_errno() == EPIPE)
        return 0;
    read->error_number = last_errno();
    return -1;
}

/* Writes whole characters from the front, whatever the console's code page. */
static bool write_console(HANDLE console, const char *bytes, size_t size, DWORD *count)
{
    wchar_t units[CONSOLE_UNITS];
    *count = (DWORD)min(size, CONSOLE_UNITS);
    for (int step = 0; step < 3 && *count < size && (bytes[*count] & 0xC0) == 0x80; step++)
        --*count;
    int length = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)*count, units, CONSOLE_UNITS);
    return WriteConsoleW(console, units, (DWORD)length, &(DWORD){0}, NULL);
}

bool eight_file_write(void *file, const char *bytes, size_t size)
{
    File *written = file;
    HANDLE handle = handle_of(written->descriptor);
    bool is_console = eight_is_terminal(written->descriptor);
    for (DWORD count = 0; size > 0; bytes += count, size -= count) {
        if (!(is_console ? write_console(handle, bytes, size, &count)
                         : WriteFile(handle, bytes, (DWORD)min(size, 1U << 30), &count, NULL))) {
            written->error_number = last_errno();
            return false;
        }
    }
    return true;
}
