/* The names of programs on Windows, where a command is one line and not a list of words. */
#include "platform/locale.h"
#include "platform/posix.h"
#include "platform/process/runner.h"
#include "puzzle/compiler.h"

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && _stricmp(dot, extension) == 0;
}

static bool is_batch_file(const char *path)
{
    return has_extension(path, ".bat") || has_extension(path, ".cmd");
}

/* `folder` has `size` bytes, and with none `name` stands alone. */
static bool find_in_folder(const char *folder, size_t size, const char *name, char path[PATH_SIZE])
{
    static const char *const extensions[] = {"", ".exe", ".bat", ".cmd"};
    for (size_t index = 0; index < COUNT_OF(extensions); index++) {
        char tried[PATH_SIZE];
        snprintf(tried, sizeof tried, "%.*s%s%s%s", (int)size, folder, size > 0 ? "\\" : "", name,
                 extensions[index]);
        if ((has_extension(tried, ".exe") || is_batch_file(tried)) && eight_file_exists(tried))
            return find_full_path(tried, path) == 0;
    }
    return false;
}

/* As cmd does: in this folder, and then in each on PATH. CreateProcess would add only ".exe". */
bool find_program(const char *name, char path[PATH_SIZE])
{
    char folders[COMMAND_LINE_SIZE] = "";
    const wchar_t *variable = _wgetenv(L"PATH");
    if (variable != NULL && strpbrk(name, "/\\") == NULL)
        copy_name(variable, folders, COMMAND_LINE_SIZE - 1);
    bool is_found = find_in_folder("", 0, name, path);
    for (const char *folder = folders; !is_found && *folder != '\0';) {
        size_t size = strcspn(folder, ";");
        is_found = find_in_folder(folder, size, name, path);
        folder += size + (folder[size] == ';');
    }
    return is_found;
}

/* As the C runtime splits a command line: backslashes are doubled before a quote. For the shell,
 * a word that quotes cannot protect has a caret before each special character instead. */
static void write_word(const char *word, bool is_for_shell, Write *write, void *context)
{
    bool is_quoted = *word == '\0' || strpbrk(word, " \t\"/&|<>^()%!,;=") != NULL;
    bool has_carets = is_for_shell && strpbrk(word, "\"%") != NULL;
    const char *quote = !is_quoted ? "" : has_carets ? "^\"" : "\"";
    write(context, quote, strlen(quote));
    for (const char *at = word; *at != '\0';) {
        char after = at[strspn(at, "\\")];
        size_t size = is_for_shell ? eight_first_glyph(at, strlen(at)).size : 1;
        if (is_quoted && (after == '"' || after == '\0'))
            write(context, "\\", 1);
        if (has_carets && (strchr("\"&|<>^()%!", *at) != NULL || (at > word && at[-1] == '%')))
            write(context, "^", 1);
        write(context, size > 0 ? at : "?", size > 0 ? size : 1);
        at += size > 0 ? size : 1;
    }
    write(context, quote, strlen(quote));
}

void write_shell_word(const char *word, Write *write, void *context)
{
    write_word(word, true, write, context);
}

static void extend_line(void *context, const char *bytes, size_t size)
{
    CommandLine *line = context;
    if (line->size + size <= sizeof line->text)
        memcpy(line->text + line->size, bytes, size);
    line->size += size;
}

/* cmd runs a batch file, and takes its arguments for more of its syntax unless they are escaped. */
bool join_command(const RunRequest *request, CommandLine *line)
{
    static const char shell[] = "cmd.exe /d /v:off /s /c \"";
    const char *word = request->command;
    const char *end = word + request->command_size;
    char path[PATH_SIZE];
    bool is_found = find_program(word, path);
    bool is_batch = is_found && is_batch_file(path);
    line->size = 0;
    if (is_batch)
        extend_line(line, shell, strlen(shell));
    write_word(is_found ? path : word, is_batch, extend_line, line);
    while ((word += strlen(word) + 1) < end) {
        extend_line(line, " ", 1);
        write_word(word, is_batch, extend_line, line);
    }
    if (is_batch)
        extend_line(line, "\"", 1);
    extend_line(line, "", 1);
    return line->size <= sizeof line->text &&
           MultiByteToWideChar(CP_UTF8, 0, line->text, -1, line->wide, COMMAND_LINE_SIZE) != 0;
}
