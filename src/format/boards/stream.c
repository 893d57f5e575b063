/* A line is read to its end before any of its cases is handed out, so that a fault on it comes in
 * place of their answers. */
#include "format/boards/parts.h"

void eight_open_reader(Reader *reader, const Problem *problem, ByteSource source, Listener listener)
{
    memset(reader, 0, offsetof(Reader, words));
    reader->problem = *problem;
    reader->syntax = problem_input(problem);
    reader->listener = listener;
    reader->promised = UINT64_MAX;
    eight_open_lines(&reader->lines, source);
    eight_open_words(&reader->words);
    eight_open_grid(&reader->grid, problem->shape);
}

/* How many cells the next board is likely to have. */
static int expected_cells(const Reader *reader)
{
    Shape shapes[] = {
        eight_shape_parse(reader->figure.text), reader->labels.shape, reader->grid.shape, {3, 3}};
    const Shape *shape = shapes;
    while (shape_cells(*shape) == 0)
        shape++;
    return shape_cells(*shape);
}

/* Takes one line, a part of a long one, or the end. READ_CASE if more may be at hand. */
static ReadResult read_line(Reader *reader)
{
    reader->words.board_cells = expected_cells(reader);
    if (!eight_lines_poll(&reader->lines)) {
        if (reader->lines.when_drained == READ_END)
            eight_end_words(reader);
        return reader->lines.when_drained;
    }
    eight_cut_line(&reader->words, &reader->lines, &reader->error);
    eight_take_words(reader);
    return READ_CASE;
}

/* Of the cases after the first `kept`, none that ends on the line of a fault gets an answer. */
static ReadResult end_with_fault(Reader *reader, size_t kept)
{
    while (reader->queue_count > kept &&
           reader->queue[reader->queue_count - 1].last_line == reader->error.place.line)
        reader->queue_count--;
    eight_hint_at_encoding(&reader->words, &reader->error);
    return READ_BAD_INPUT;
}

ReadResult eight_reader_poll(Reader *reader)
{
    const Lines *lines = &reader->lines;
    size_t earlier = reader->queue_count;
    size_t first_byte = lines->position;
    unsigned long long first_line = lines->next_place.line;
    ReadResult result = READ_CASE;
    while (result == READ_CASE && reader->queue_count == earlier) {
        result = read_line(reader);
        if (has_failed(reader))
            return end_with_fault(reader, earlier);
    }
    reader->behind = (RawText){lines->buffer + first_byte, lines->position - first_byte,
                               (size_t)(lines->next_place.line - first_line)};
    bool is_within_case = reader->is_holding || has_pending_cells(reader);
    if (is_within_case || reader->words.depth > 0 || reader->has_shape_lines)
        reader->behind.size = 0;
    return result;
}

static ReadResult wait_for_case(Reader *reader)
{
    ReadResult result = eight_reader_poll(reader);
    for (; result == READ_WAIT; result = eight_reader_poll(reader))
        eight_lines_fill(&reader->lines);
    return result;
}

ReadResult eight_read_one_case(const Problem *problem, ReaderMode mode, ByteSource source,
                               Listener listener, OwnedPuzzle *owned, InputError *error)
{
    Reader *reader = malloc(sizeof *reader);
    if (reader == NULL)
        return READ_NO_MEMORY;
    eight_open_reader(reader, problem, source, listener);
    reader->mode = mode;
    ReadResult result = wait_for_case(reader);
    /* A second case is a fault, so this gives the ending. */
    if (result == READ_CASE && mode != READER_FIRST)
        result = wait_for_case(reader);
    if (result <= READ_END && reader->queue_count > 0) {
        const Puzzle *puzzle = &reader->queue[0].puzzle;
        memcpy(owned->start, puzzle->start, board_bytes(puzzle->shape));
        memcpy(owned->goal, puzzle->goal, board_bytes(puzzle->shape));
        owned->puzzle = (Puzzle){puzzle->shape, owned->start, owned->goal};
        result = READ_CASE;
    }
    *error = reader->error;
    free(reader);
    return result;
}
