/* The names of programs, and the words of a command, on POSIX. */
#include "platform/locale.h"
#include "platform/process/process.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool find_program(const char *word, char path[PATH_SIZE])
{
    struct stat facts;
    return stat(word, &facts) == 0 && S_ISREG(facts.st_mode) && access(word, X_OK) == 0 &&
           find_full_path(word, path) == 0;
}

const char *crash_name(int code)
{
    return strsignal(code);
}

void write_shell_word(const char *word, Write *write, void *context)
{
    size_t size = strlen(word);
    if (size > 0 && strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "0123456789_-+./,:") == size) {
        write(context, word, size);
        return;
    }
    write(context, "'", 1);
    for (size_t at = 0; at < size;) {
        size_t length = eight_first_glyph(word + at, size - at).size;
        char shown[16];
        if (word[at] == '\'')
            snprintf(shown, sizeof shown, "'\\''");
        else if (length == 0)
            snprintf(shown, sizeof shown, "'$'\\x%02X''", (unsigned char)word[at]);
        else
            snprintf(shown, sizeof shown, "%.*s", (int)length, word + at);
        write(context, shown, strlen(shown));
        at += length > 0 ? length : 1;
    }
    write(context, "'", 1);
}
