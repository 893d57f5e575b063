#include "explain/prose.h"

#include "platform/locale.h"

void eight_phrase_append(Phrase *list, const char *joint, unsigned number)
{
    extend_phrase(list, "%s%u", *list->text != '\0' ? joint : "", number);
}

/* A line may end at a space, or on either side of a wide character, as Chinese has no spaces; but
 * punctuation stays with the words that it opens or closes. */
const char *eight_write_line(Output *output, const char *text, int width)
{
    static const char opening[] = "(\uFF08\u201C";
    static const char closing[] = ",.;:!?)\uFF0C\u3002\u3001\uFF1B\uFF1A\uFF01\uFF1F\uFF09\u201D";
    size_t size = strlen(text);
    size_t end = 0; /* The last place so far at which the line may end. */
    size_t at = 0;
    bool follows_wide = false;
    bool follows_opening = false;
    for (int used = 0; at < size;) {
        Glyph glyph = eight_first_glyph(text + at, size - at);
        size_t bytes = glyph.size > 0 ? glyph.size : 1;
        char character[8] = "";
        memcpy(character, text + at, bytes);
        bool is_wide = glyph.width > 1;
        bool is_tied = follows_opening || strstr(closing, character) != NULL;
        if (text[at] == ' ' || ((is_wide || follows_wide) && !is_tied))
            end = at;
        used += glyph.width;
        if (used > width && end > 0)
            break;
        follows_wide = is_wide;
        follows_opening = strstr(opening, character) != NULL;
        at += bytes;
    }
    if (at == size)
        end = size;
    const char *rest = text + end + strspn(text + end, " ");
    while (end > 0 && text[end - 1] == ' ')
        end--;
    eight_output_bytes(output, text, end);
    output_char(output, '\n');
    return rest;
}

void eight_paragraph(Output *output, const char *text)
{
    output_char(output, '\n');
    while (*text != '\0')
        text = eight_write_line(output, text, LINE_WIDTH);
}

void eight_heading(Output *output, const char *title, char underline)
{
    eight_output_printf(output, "%s\n", title);
    for (int left = eight_display_width(title); left > 0; left--)
        output_char(output, underline);
    output_char(output, '\n');
}

void eight_write_padded(Output *output, const char *text, int width)
{
    /* printf counts bytes. */
    int extra = (int)strlen(text) - eight_display_width(text);
    eight_output_printf(output, "%*s", width < 0 ? width - extra : width + extra, text);
}

static Phrase board_phrase(Shape shape, Packed board, BoardStyle style)
{
    Tile tiles[MAX_PACKED_CELLS];
    unpack_board(board, shape_cells(shape), tiles);
    Output text; /* It is never flushed, so it needs no sink. */
    eight_output_open(&text, (ByteSink){0});
    eight_output_board(&text, shape, tiles, style);
    return eight_phrase("%.*s", (int)text.used, text.buffer);
}

Phrase eight_board_rows(Shape shape, Packed board, int first, int count, const char *joint)
{
    return board_phrase((Shape){count, shape.columns}, board >> 4 * first * shape.columns,
                        (BoardStyle){" ", joint, 'x', eight_tile_width(shape)});
}

Phrase eight_board_line(Shape shape, Packed board)
{
    return board_phrase(shape, board,
                        (BoardStyle){eight_tile_width(shape) > 1 ? " " : "", "/", 'x', 1});
}

static void write_cell(Output *output, Column column, const char *text)
{
    if (column.head == NULL)
        return;
    int width = abs(column.width);
    if (width != 0 && width < eight_display_width(_(column.head)))
        width = eight_display_width(_(column.head));
    eight_output_text(output, "  ");
    eight_write_padded(output, text, column.width < 0 ? -width : width);
}

void eight_write_heads(Output *output, const Column *columns, size_t count)
{
    output_char(output, '\n');
    for (const Column *column = columns; column < columns + count; column++)
        write_cell(output, *column, column->head != NULL ? _(column->head) : "");
    output_char(output, '\n');
}

void eight_write_cells(Output *output, const Column *columns, Phrase row)
{
    for (const char *cell = row.text; *cell != '\0'; columns++) {
        int size = (int)strcspn(cell, "\t");
        write_cell(output, *columns, eight_phrase("%.*s", size, cell).text);
        cell += size + (cell[size] == '\t');
    }
    output_char(output, '\n');
}
