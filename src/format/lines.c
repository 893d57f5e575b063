#include "format/lines.h"

#include "platform/locale.h"

void eight_open_lines(Lines *lines, ByteSource source)
{
    memset(lines, 0, offsetof(Lines, piece));
    lines->source = source;
    memset(lines->buffer, 0, READ_SLACK);
    lines->when_drained = READ_WAIT;
    lines->next_place = (Place){1, 1};
    lines->ends_line = true;
}

/* Reads once into what is left of READ_SIZE bytes, of which `*held` are in use. */
static void read_source(Lines *lines, void *bytes, size_t *held)
{
    ptrdiff_t count =
        lines->source.read(lines->source.context, (char *)bytes + *held, READ_SIZE - *held);
    if (count > 0)
        *held += (size_t)count;
    else
        lines->when_drained = count == 0 ? READ_END : READ_FAILED;
}

static void convert_utf16(Lines *lines)
{
    size_t left = lines->wide_bytes;
    lines->end =
        eight_utf16_to_utf8(lines->wide, &left, lines->is_big_endian, (char *)lines->buffer);
    /* Four bytes would hold any character, so these are not text, and a null byte says so. */
    if (left >= 4) {
        lines->buffer[lines->end++] = '\0';
        left = 0;
    }
    memmove(lines->wide, (char *)lines->wide + lines->wide_bytes - left, left);
    lines->wide_bytes = left;
}

/* Reads the first bytes. UTF-16 starts with a byte-order mark, whose bytes UTF-8 lacks. */
static void find_encoding(Lines *lines)
{
    const unsigned char *bytes = lines->buffer;
    read_source(lines, lines->buffer, &lines->end);
    if (lines->end == 1 && bytes[0] >= 0xFE)
        read_source(lines, lines->buffer, &lines->end);
    lines->encoding = ENCODING_UTF8;
    if (bytes[0] + bytes[1] != 0xFE + 0xFF)
        return;
    lines->encoding = ENCODING_UTF16;
    lines->is_big_endian = bytes[0] == 0xFE;
    lines->wide_bytes = lines->end;
    memcpy(lines->wide, bytes, lines->end);
    convert_utf16(lines);
}

void eight_lines_fill(Lines *lines)
{
    lines->end -= lines->position;
    memmove(lines->buffer, lines->buffer + lines->position, lines->end);
    lines->position = 0;
    if (lines->encoding == ENCODING_UNKNOWN) {
        find_encoding(lines);
    } else if (lines->encoding == ENCODING_UTF8) {
        read_source(lines, lines->buffer, &lines->end);
    } else {
        read_source(lines, lines->wide, &lines->wide_bytes);
        convert_utf16(lines);
    }
    memset(lines->buffer + lines->end, 0, READ_SLACK);
}

/* The bytes of the next character, or 0 if more must be read to tell. */
static size_t next_size(const Lines *lines)
{
    const unsigned char *bytes = lines->buffer + lines->position;
    size_t size = character_size((const char *)bytes);
    size_t left = lines->end - lines->position;
    bool may_grow = size == left && size < promised_size(*bytes);
    return left == 0 || (may_grow && lines->when_drained == READ_WAIT) ? 0 : size;
}

/* The ASCII character that this one stands for, by the first row that has it, or -1. */
static int fold_to_ascii(const unsigned char *bytes, size_t size)
{
    static const struct {
        char first[4], last[4];
        char ascii[3]; /* One for all of them, or the first and last of a range. */
    } folds[] = {
        {"\n", "\n", "\n"},
        {"\r", "\r", "\n"},
        {"\t", "\t", "\t"},
        {"\v", "\f", " "},
        {"\x1A", "\x1A", " "},
        {"\xC2\x85", "\xC2\x85", "\n"},
        {u8"\u00A0", u8"\u00A0", " "},
        {u8"\u00D7", u8"\u00D7", "x"},
        {u8"\u2000", u8"\u200B", " "},
        {u8"\u200E", u8"\u200F", " "},
        {u8"\u2010", u8"\u2015", "-"},
        {u8"\u2018", u8"\u201F", "\""},
        {u8"\u2028", u8"\u2029", "\n"},
        {u8"\u2029", u8"\u202F", " "},
        {u8"\u205F", u8"\u2060", " "},
        {u8"\u2212", u8"\u2212", "-"},
        {u8"\u2502", u8"\u2503", "|"},
        {u8"\u2551", u8"\u2551", "|"},
        {u8"\u2500", u8"\u257F", "+"},
        {u8"\u3000", u8"\u3000", " "},
        {u8"\u3001", u8"\u3001", ","},
        {u8"\u3002", u8"\u3002", "."},
        {u8"\u300C", u8"\u300F", "\""},
        {u8"\u3010", u8"\u3010", "["},
        {u8"\u3011", u8"\u3011", "]"},
        {u8"\uFEFF", u8"\uFEFF", " "},
        {u8"\uFF01", u8"\uFF3F", "!_"},
        {u8"\uFF40", u8"\uFF5E", "`~"},
    };
    for (size_t index = 0; index < COUNT_OF(folds); index++) {
        const unsigned char *first = (const unsigned char *)folds[index].first;
        bool is_range = folds[index].ascii[1] != '\0';
        if (strlen(folds[index].first) == size && memcmp(bytes, first, size) >= 0 &&
            memcmp(bytes, folds[index].last, size) <= 0)
            return folds[index].ascii[0] + is_range * (bytes[size - 1] - first[size - 1]);
    }
    return -1;
}

static void copy_printable_run(Lines *lines)
{
    const unsigned char *bytes = lines->buffer + lines->position;
    char *end = lines->piece + lines->length;
    size_t count = 0;
    /* The zeros after the last byte stop it too. */
    for (size_t length = lines->length; length + count < PIECE_SIZE; count++) {
        if (bytes[count] < ' ' || bytes[count] > '~')
            break;
        end[count] = (char)bytes[count];
    }
    lines->length += count;
    lines->position += count;
    lines->next_place.column += count;
}

static bool finish_piece(Lines *lines, bool ends_line)
{
    lines->piece[lines->length] = '\0';
    lines->ends_line = ends_line;
    lines->is_gathering = false;
    if (ends_line)
        lines->next_place = (Place){lines->place.line + 1, 1};
    return true;
}

/* Passes the rest of a CR LF, if it has been read. */
static void pass_line_feed(Lines *lines)
{
    if (lines->after_cr && lines->position < lines->end) {
        lines->position += lines->buffer[lines->position] == '\n';
        lines->after_cr = false;
    }
}

/* Whether the text has to end before the next character. A long path ends before a move,
 * as no word for one has such a letter within it. */
static bool is_full(const Lines *lines)
{
    if (lines->length < PIECE_SIZE)
        return false;
    int next = lines->buffer[lines->position];
    size_t longest_word = letter_move(next | 0x20) != NO_MOVE ? MAX_WORD : 4 * MAX_WORD;
    return lines->length >= PIECE_SIZE + longest_word ||
           strchr(" \t,;|)]}>", lines->piece[lines->length - 1]) != NULL;
}

/* Adds the next character, which stands for `ascii` unless that is -1. */
static void copy_character(Lines *lines, size_t size, int ascii)
{
    const unsigned char *bytes = lines->buffer + lines->position;
    lines->position += size;
    if (lines->length == 0 && memcmp(bytes, u8"\uFEFF", 3) == 0)
        return;
    lines->next_place.column++;
    if (ascii < 0) {
        memcpy(lines->piece + lines->length, bytes, size);
        lines->length += size;
    } else {
        lines->piece[lines->length++] = (char)ascii;
    }
}

bool eight_lines_poll(Lines *lines)
{
    if (!lines->is_gathering) {
        lines->is_gathering = true;
        lines->place = lines->next_place;
        lines->length = 0;
    }
    pass_line_feed(lines);
    for (;;) {
        copy_printable_run(lines);
        const unsigned char *bytes = lines->buffer + lines->position;
        size_t size = next_size(lines);
        if (size == 0)
            break;
        int ascii = fold_to_ascii(bytes, size);
        if (ascii == '\n') {
            lines->position += size;
            lines->after_cr = *bytes == '\r';
            pass_line_feed(lines);
            return finish_piece(lines, true);
        }
        if (is_full(lines))
            return finish_piece(lines, false);
        copy_character(lines, size, ascii);
    }
    /* What a failure cuts short could pass for a line that it is not. */
    if (lines->when_drained == READ_END && lines->length > 0)
        return finish_piece(lines, true);
    return false;
}

bool eight_lines_next(Lines *lines)
{
    while (!eight_lines_poll(lines)) {
        if (lines->when_drained != READ_WAIT)
            return false;
        eight_lines_fill(lines);
    }
    return true;
}
