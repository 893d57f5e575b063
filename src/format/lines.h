/* Turns bytes into lines of UTF-8, in constant memory: a long line comes in pieces. It joins the
 * kinds of line end, and folds the look-alikes of ASCII that keyboards and web pages produce. */
#ifndef EIGHT_FORMAT_LINES_H
#define EIGHT_FORMAT_LINES_H

#include "text/text.h"

enum {
    READ_SIZE = 1 << 16,
    READ_SLACK = 16, /* Bytes past the last one read that may be loaded, but mean nothing. */
    BUFFER_SIZE = READ_SIZE / 2 * 3 + READ_SLACK, /* UTF-16 may grow by half. */
    MAX_WORD = 250,    /* Characters. A piece ends within a word only if that is longer. */
    PIECE_SIZE = 4096, /* A piece ends at the first separator past this many bytes. */
    MAX_PART = PIECE_SIZE + 4 * MAX_WORD + 8
};

/* Hears of input that was skipped, or read in an unusual way. */
typedef struct {
    void (*hear)(void *context, Place place, const char *note);
    void *context;
} Listener;

typedef enum {
    READ_CASE,
    READ_END,
    READ_WAIT, /* It takes more bytes than have been read. */
    READ_BAD_INPUT,
    READ_FAILED, /* The source failed. */
    READ_NO_MEMORY
} ReadResult;

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16 } Encoding;

typedef struct {
    ByteSource source;
    Encoding encoding;
    bool is_big_endian;
    ReadResult when_drained; /* READ_WAIT until the source ends or fails. */
    bool after_cr;
    bool is_gathering; /* The next poll adds to the piece, and does not replace it. */
    Place next_place;

    Place place; /* Of the piece. */
    bool ends_line;
    size_t length;
    size_t position; /* The unread bytes of `buffer` go from here to `end`. */
    size_t end;
    size_t wide_bytes;
    char piece[MAX_PART]; /* With a null after it; it may hold others. */
    unsigned char buffer[BUFFER_SIZE];
    uint16_t wide[READ_SIZE / 2]; /* UTF-16 that is still to be converted. */
} Lines;

void eight_open_lines(Lines *lines, ByteSource source);

/* Moves on to the next piece, if the bytes already read complete one. It never waits. */
bool eight_lines_poll(Lines *lines);

/* Reads from the source, after a poll that found no piece. */
void eight_lines_fill(Lines *lines);

/* Polls and fills until there is a piece. False at the end, or if the source fails. */
bool eight_lines_next(Lines *lines);

static inline bool starts_character(char byte)
{
    return (byte & 0xC0) != 0x80;
}

/* The bytes that a character of UTF-8 has, by its first. */
static inline size_t promised_size(unsigned char first)
{
    return (size_t)1 + (first >= 0xC2) + (first >= 0xE0) + (first >= 0xF0);
}

/* How many of those bytes are there. */
static inline size_t character_size(const char *text)
{
    size_t size = 1;
    while (size < promised_size((unsigned char)*text) && !starts_character(text[size]))
        size++;
    return size;
}

static inline bool is_ascii(char byte)
{
    return (byte & 0x80) == 0;
}

static inline bool is_letter(int character)
{
    return (unsigned)((character | 0x20) - 'a') < 26;
}

static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

#endif
