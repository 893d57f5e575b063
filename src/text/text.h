/* Text on its way in and out: sources and sinks of bytes, and the writers that all others use. */
#ifndef EIGHT_TEXT_TEXT_H
#define EIGHT_TEXT_TEXT_H

#include "puzzle/board.h"

#include <string.h>

/* --- input.c: where input comes from, and what can be wrong with it --- */

typedef struct {
    /* Returns how many bytes it read, 0 at the end, or -1 on failure. It is called only when no
     * byte already read can be used, so it may wait. */
    ptrdiff_t (*read)(void *context, void *buffer, size_t size);
    void *context;
} ByteSource;

/* Bytes in memory. Reading advances it. */
typedef struct {
    const char *bytes;
    size_t size;
} MemoryInput;

ByteSource eight_memory_source(MemoryInput *input);

/* The source of a C string. It lasts to the end of the block. */
#define text_source(text) eight_memory_source(&(MemoryInput){text, strlen(text)})

/* Both count from 1. A column counts characters. */
typedef struct {
    unsigned long long line;
    unsigned long long column;
} Place;

#define NOWHERE ((Place){0, 0})

typedef struct {
    Place place;
    char message[400]; /* Anything it quotes from the input is escaped and cut short. */
} InputError;

/* Returns false, so that a failing function can return it. */
PRINTF_LIKE(3, 4) bool eight_input_error(InputError *error, Place place, const char *message, ...);

/* --- output.c: buffered output that remembers a failed write, so that callers check once --- */

enum { OUTPUT_BUFFER = 1 << 16 };

typedef struct {
    bool (*write)(void *context, const char *bytes, size_t size); /* All of them, or false. */
    void *context;
} ByteSink;

/* Bytes in memory that grows, with a null after them. Starts as {0}; free `bytes` at the end. */
typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
} Buffer;

/* The function of a ByteSink whose context is a Buffer. False when memory runs out. */
bool eight_buffer_append(void *buffer, const char *bytes, size_t size);

/* A few sentences. What does not fit is cut off. */
typedef struct {
    char text[1024];
} Phrase;

PRINTF_LIKE(1, 2) Phrase eight_phrase(const char *pattern, ...);
#define extend_phrase(phrase, ...)                                                                 \
    (*(phrase) = eight_phrase("%s%s", (phrase)->text, eight_phrase(__VA_ARGS__).text))

typedef struct {
    ByteSink sink;
    bool failed; /* Nothing is written after a failure. */
    size_t used;
    char buffer[OUTPUT_BUFFER];
} Output;

void eight_output_open(Output *output, ByteSink sink);

/* False if this write or an earlier one failed. */
bool eight_output_flush(Output *output);

/* The text of an output that started as {0}, with no sink. It holds under OUTPUT_BUFFER bytes. */
const char *eight_output_held(Output *output);

/* Space for `size` bytes, at most OUTPUT_BUFFER. Add what was written there to `used`. */
static inline char *output_room(Output *output, size_t size)
{
    if (OUTPUT_BUFFER - output->used < size)
        eight_output_flush(output);
    return output->buffer + output->used;
}

static inline void output_char(Output *output, char character)
{
    *output_room(output, 1) = character;
    output->used++;
}

/* It takes an Output, as a callback's context. */
void eight_output_bytes(void *output, const char *bytes, size_t size);

void eight_output_text(Output *output, const char *text);

/* In decimal, right-aligned in at least `width` columns. */
void eight_output_number(Output *output, uint64_t number, int width);

/* A result of OUTPUT_BUFFER bytes or more counts as a failed write. */
PRINTF_LIKE(2, 3) void eight_output_printf(Output *output, const char *pattern, ...);

/* --- escape.c: users' text where it must stay text: on a terminal, in a message, in a table --- */

/* Printable text stays as it is. Each other byte becomes \xNN, so none moves the cursor. */
void eight_output_escaped(Output *output, const char *bytes, size_t size);

enum { QUOTE_SIZE = 32 };

/* A piece of input as a message shows it: escaped, with a tab as a space, and cut short. */
typedef struct {
    char text[QUOTE_SIZE];
} Quote;

Quote eight_quote(const char *bytes, size_t size);

/* One field of CSV, which a spreadsheet takes for text and never for a formula. */
void eight_output_csv_field(Output *output, const char *text);

/* The columns that printable text takes on a terminal. */
int eight_display_width(const char *text);

/* --- board_printer.c: the one way that a board becomes text --- */

typedef struct {
    const char *between_cells;
    const char *between_rows;
    char blank;
    int width; /* Each cell is right-aligned in at least this many columns. */
} BoardStyle;

/* Writes nothing after the last cell. For one row alone, pass a shape of one row. */
void eight_output_board(Output *output, Shape shape, const Tile *board, BoardStyle style);

/* The digits of the largest tile. */
int eight_tile_width(Shape shape);

typedef struct {
    int indent;
    int marked;  /* A cell to put in brackets, or NO_CELL. */
    bool colour; /* Also set the marked cell in a terminal's colour. */
} Drawing;

/* A grid for people: one line for each row, with x for the blank and no trailing space. */
void eight_draw_board(Output *output, Shape shape, const Tile *board, Drawing drawing);

/* --- json.c: JSON with its commas, safe inside a page's script element --- */

/* In each call `name` is the member's name within an object, and null anywhere else. Names are
 * written as they are, so they must need no escape. */

typedef struct {
    Output *output;
    bool needs_comma; /* False at first. */
} Json;

/* The bracket is '{' or '[' to open, and '}' or ']' to close. */
void eight_json_open(Json *json, const char *name, char bracket);
void eight_json_close(Json *json, char bracket);

void eight_json_string(Json *json, const char *name, const char *text);
void eight_json_number(Json *json, const char *name, int64_t number);
void eight_json_bool(Json *json, const char *name, bool value);
void eight_json_null(Json *json, const char *name);

/* Begins a value that the caller then writes to the output itself. */
void eight_json_begin_value(Json *json, const char *name);

/* --- translate.c: the sentences that people read --- */

/* Each is whole, with placeholders, so that it can be translated. The library marks its few with N_
 * alone, and does not link translate.c. */

#if ENABLE_NLS
#include <libintl.h> /* Before its ngettext is hidden. */
#endif

#undef ngettext
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's own name */
#define _(sentence) eight_gettext(sentence)
#define ngettext(one, many, count) eight_ngettext(one, many, (uint64_t)(count))

RETURNS_FORMAT(1) const char *eight_gettext(const char *sentence);

RETURNS_FORMAT(1)
RETURNS_FORMAT(2) const char *eight_ngettext(const char *one, const char *many, uint64_t count);

/* strerror, in the user's language. */
const char *eight_error_text(int error_number);

/* A catalogue that is built into the program. A page is written in each of these, whatever the
 * locale, and WebAssembly has no other. */
typedef struct {
    const char *language; /* As a browser names it: "zh-CN". */
    const char *entries;  /* A sentence, its translation, and so on, each with its null; then "". */
} Catalogue;

/* From explain/page/catalogues.awk. One without a name ends them. */
extern const Catalogue eight_catalogues[];

/* Translates into this language from now on, whatever its region; or for null into the user's. */
void eight_translate_into(const char *language);

#endif
