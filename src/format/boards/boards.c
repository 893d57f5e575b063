/* Takes the count, side, index or shape that stands before a board, and then its cells. */
#include "format/boards/parts.h"

static void state_shape(Reader *reader, Place place, Shape shape)
{
    Shape given = reader->problem.shape;
    Shape earlier = reader->grid.shape;
    if (given.rows != 0 && !same_shape(given, shape))
        refuse_at(reader, place, _("this line says %dx%d, but the size is set to %dx%d"),
                  shape.rows, shape.columns, given.rows, given.columns);
    /* The sides may stand after each board, and then the first one was misread. */
    if (!reader->is_shape_stated && shape_cells(earlier) == shape_cells(shape))
        eight_check_stated_shape(reader);
    reader->is_shape_stated = true;
    eight_open_grid(&reader->grid, shape);
}

/* --- Numbers before a board. Each function returns how many words it took. --- */

static int take_count(Reader *reader, const Word *first, const Word *end)
{
    /* Without its count, an input starts with a row or a board, whose first tile would pass for
     * one. */
    ptrdiff_t count = end - first;
    bool is_row = count * count == reader->words.board_cells && first[1].length <= 2;
    bool is_board = count == reader->words.board_cells || first->length >= 9;
    if (first->kind != WORD_NUMBER || is_row || is_board)
        refuse_at(reader, first->place,
                  _("the %s format starts with the number of cases, and this line is not one; add "
                    "it above"),
                  reader->problem.format->name);
    reader->promised = (unsigned long long)first->number;
    reader->count_place = first->place;
    reader->labels = (Labels){.lines = 0};
    return 1;
}

static int take_side(Reader *reader, const Word *first)
{
    if (!side_is_valid(number_in(first)))
        refuse_at(reader, first->place,
                  _("in the %s format a board starts with its side, from %d to %d, not \"%s\""),
                  reader->problem.format->name, MIN_SIDE, MAX_SIDE, quote_word(first).text);
    else
        state_shape(reader, first->place, (Shape){first->number, first->number});
    reader->size_place = first->place;
    return 1;
}

/* A board with an index and a cell left out looks like one without, so all agree with the first. */
static int take_index(Reader *reader, const Word *first, const Word *end)
{
    int cells = shape_cells(reader->grid.shape);
    bool has_index = end - first == cells + 1;
    if (reader->boards == 0)
        reader->has_index = has_index;
    if (reader->has_index && !has_index)
        refuse_at(reader, first->place,
                  _("each line needs an index in digits and %d cells, as the first has"), cells);
    return reader->has_index;
}

static void check_shape(Reader *reader, Place place, Shaping found)
{
    Shape shape = found.shape;
    Shape other = found.other;
    if (GREATER(shape.rows, shape.columns) > MAX_SIDE)
        refuse_at(reader, place, _("this board is too large: a side is at most %d"), MAX_SIDE);
    if (LESSER(other.rows, other.columns) >= MIN_SIDE)
        refuse_at(reader, place,
                  _("there are %d cells here, and a %dx%d board has %d; for a %dx%d board, give "
                    "--size %dx%d, or the line \"%d %d\" above it"),
                  shape_cells(other), shape.rows, shape.columns, shape_cells(shape), other.rows,
                  other.columns, other.rows, other.columns, other.rows, other.columns);
}

/* The board stays unbegun if it takes more cells to tell its shape. */
static int take_shape(Reader *reader, const Word *first, const Word *end, bool is_closed)
{
    Shaping found = eight_find_shape(
        (Opening){first, end, reader->grid.shape, .is_given = reader->problem.shape.rows != 0,
                  .is_in_brackets = reader->words.depth > 0, .is_closed = is_closed});
    reader->is_board_begun = found.is_found;
    if (!found.is_found)
        return 0;
    /* A lone number leaves the shape open, as a label may stand below it. */
    if (found.header == 1) {
        reader->lone_number = *first;
        reader->is_board_begun = false;
        return 1;
    }
    check_shape(reader, first->place, found);
    if (found.header == 2) {
        reader->has_shape_lines = true;
        reader->size_place = first->place;
        state_shape(reader, first->place, found.shape);
    }
    eight_open_grid(&reader->grid, found.shape);
    return found.header;
}

/* Takes the next thing that the format has before a board. */
static int take_header(Reader *reader, const Word *first, const Word *end, bool is_closed)
{
    Header header = reader->syntax.header;
    const Word *line_end = piece_end(first, end);
    if (header == HEADER_COUNT && reader->count_place.line == 0)
        return take_count(reader, first, line_end);
    if (shape_cells(reader->labels.shape) != 0)
        state_shape(reader, reader->labels.shape_place, reader->labels.shape);
    reader->is_board_begun = true;
    if (header == HEADER_SIDE)
        return take_side(reader, first);
    if (header == HEADER_INDEX)
        return take_index(reader, first, line_end);
    /* The first board's shape holds for the rest, unless a line stated it, as one may for each. */
    if (reader->boards == 0 || reader->has_shape_lines)
        return take_shape(reader, first, end, is_closed);
    return 0;
}

/* --- Boards --- */

static void take_board(Reader *reader)
{
    const Grid *grid = &reader->grid;
    const Word *number = &reader->lone_number;
    if (number->length > 0 && reader->mode < READER_PASTED)
        refuse_at(reader, number->place,
                  _("the lone number %s starts no board; it looks like a count, which --format "
                    "uva652, hdu3567, hit1868 and uva10181 read, or a side, which --format "
                    "princeton and npuzzle read"),
                  number->text);
    eight_take_board(reader, grid->cells[grid->taken - 1].place.line);
    if (!is_usual_blank(&grid->blank))
        note_once(reader, &reader->is_blank_noted, &grid->blank,
                  _("took \"%s\" for the blank, as it is the one cell left over"));
    reader->boards++;
    reader->labels = (Labels){.lines = 0};
    reader->size_place.line = 0;
    reader->is_board_begun = !grid_is_empty(grid);
}

static void take_boards(Reader *reader, bool is_closed)
{
    while (!has_failed(reader) &&
           eight_grid_next(&reader->grid, is_closed, &reader->error) == GRID_BOARD)
        take_board(reader);
}

/* Gives the grid one piece, or as much of it as fits. Returns the word after that. */
static const Word *fill_grid(Reader *reader, const Word *first, const Word *end)
{
    end = piece_end(first, first + LESSER(end - first, GRID_WORDS));
    eight_begin_board(reader);
    eight_grid_add(&reader->grid, first, end);
    take_boards(reader, false);
    return end;
}

void eight_take_pending(Reader *reader, bool is_closed)
{
    const Word *first = reader->pending;
    const Word *end = first + reader->pending_count;
    while (first < end && !has_failed(reader)) {
        if (reader->is_board_begun) {
            first = fill_grid(reader, first, end);
            continue;
        }
        int taken = take_header(reader, first, end, is_closed);
        if (taken == 0 && !reader->is_board_begun)
            break;
        first += taken;
    }
    reader->pending_count = (int)(end - first);
    memmove(reader->pending, first, (size_t)reader->pending_count * sizeof *first);
}

void eight_end_cells(Reader *reader)
{
    eight_take_pending(reader, true);
    take_boards(reader, true);
}
