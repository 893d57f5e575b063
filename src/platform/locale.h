/* The user's language and encoding. Inside the program, text is UTF-8. */
#ifndef EIGHT_PLATFORM_LOCALE_H
#define EIGHT_PLATFORM_LOCALE_H

#include "platform/files.h"

typedef struct {
    size_t size; /* In bytes. 0: the first byte starts no character that is safe to show. */
    int width;   /* In columns. */
} Glyph;

/* The character at the front of `size` bytes, at least 1. */
Glyph eight_first_glyph(const char *text, size_t size);

/* Sets the language of gettext, and makes the C library's characters UTF-8. Numbers never follow
 * the locale. It takes 0.4 MiB, so it is left to the first sentence or glyph that needs it; but
 * call it before starting threads that may write for people. */
void eight_load_locale(void);

/* The encoding of the user's own locale, as iconv names it. */
const char *eight_user_encoding(void);

/* --- encoding.c: converts text where it meets the user's own encoding --- */

/* Whether UTF-8 that is written to the stream is read rightly as it is. */
bool eight_stream_takes_utf8(int descriptor);

/* Converts text to the locale's encoding or, on Windows, to the console's code page, by which a
 * shell decodes a pipe. Returns the size of the result, or 0 if a character would be lost. */
size_t eight_encode_for_user(const char *text, size_t size, char *encoded, size_t room);

typedef struct {
    char text[PATH_SIZE];
} ShownName;

/* A file's name as UTF-8, for a message. A name in no known encoding stays as it is. */
ShownName eight_shown_name(const char *name);

/* Converts `*size` bytes of UTF-16, which it may change, to at most half as many again, and returns
 * how many it wrote. It stops at a character that is incomplete or invalid, and leaves in `*size`
 * the bytes from there on. It is in decode.c, so that the library links nothing else of this. */
size_t eight_utf16_to_utf8(uint16_t *units, size_t *size, bool is_big_endian, char *bytes);

#endif
