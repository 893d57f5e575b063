#include "platform/locale.h"

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>

size_t eight_utf16_to_utf8(uint16_t *units, size_t *size, bool is_big_endian, char *bytes)
{
    int count = (int)(*size / 2);
    /* The first half of a pair waits for the second. */
    if (count > 0 && (((unsigned char *)&units[count - 1])[!is_big_endian] & 0xFC) == 0xD8)
        count--;
    if (is_big_endian)
        _swab((char *)units, (char *)units, 2 * count);
    *size -= 2 * (size_t)count;
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, units, count, bytes, 3 * count, NULL, NULL);
}
#else
#include <iconv.h>

size_t eight_utf16_to_utf8(uint16_t *units, size_t *size, bool is_big_endian, char *bytes)
{
    iconv_t converter = iconv_open("UTF-8", is_big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1)
        return 0;
    char *start = (char *)units;
    char *end = bytes;
    iconv(converter, &start, size, &end, &(size_t){*size / 2 * 3});
    iconv_close(converter);
    return (size_t)(end - bytes);
}
#endif
