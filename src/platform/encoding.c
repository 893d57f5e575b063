#include "platform/locale.h"

#include <string.h>

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

/* The console itself is written as UTF-16, whatever its code page. */
bool eight_stream_takes_utf8(int descriptor)
{
    return eight_is_terminal(descriptor) || GetConsoleOutputCP() == CP_UTF8;
}

size_t eight_encode_for_user(const char *text, size_t size, char *encoded, size_t room)
{
    wchar_t *units = malloc(size * sizeof *units);
    if (units == NULL)
        return 0;
    BOOL is_lossy = false;
    int count = MultiByteToWideChar(CP_UTF8, 0, text, (int)size, units, (int)size);
    count = WideCharToMultiByte(GetConsoleOutputCP(), WC_NO_BEST_FIT_CHARS, units, count, encoded,
                                (int)room, NULL, &is_lossy);
    free(units);
    return is_lossy ? 0 : (size_t)count;
}

#else

#include <iconv.h>

/* The size of the result, or 0 unless the whole text was converted without loss. */
static size_t convert(const char *to, const char *from, const char *text, size_t size, char *result,
                      size_t room)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return 0;
    char *end = result;
    size_t losses = iconv(converter, (void *)&text, &size, &end, &room);
    iconv_close(converter);
    return losses == 0 ? (size_t)(end - result) : 0;
}

bool eight_stream_takes_utf8(int descriptor)
{
    (void)descriptor;
    return strcmp(eight_user_encoding(), "UTF-8") == 0;
}

size_t eight_encode_for_user(const char *text, size_t size, char *encoded, size_t room)
{
    return convert(eight_user_encoding(), "UTF-8", text, size, encoded, room);
}

#endif

ShownName eight_shown_name(const char *name)
{
    ShownName shown = {""};
#ifndef _WIN32 /* There the arguments were made UTF-8 at the start. */
    if (convert("UTF-8", eight_user_encoding(), name, strlen(name), shown.text, PATH_SIZE - 1) > 0)
        return shown;
#endif
    snprintf(shown.text, sizeof shown.text, "%s", name);
    return shown;
}
