#include "format/answers/answer_writer.h"

void eight_answers_open(AnswerWriter *writer, Output *output, const Problem *problem,
                        PrintMode print)
{
    static const AnswerSyntax printed[] = {
        [PRINT_PATH] = {ANSWER_PATH, .unsolvable = "unsolvable"},
        [PRINT_LENGTH] = {.style = ANSWER_LENGTH},
        [PRINT_BOARDS] = {ANSWER_PATH, "unsolvable", .gap_between_answers = true},
        [PRINT_JSON] = {.style = ANSWER_PATH},
        [PRINT_TILES] = {ANSWER_PATH, .unsolvable = "unsolvable"}};
    *writer = (AnswerWriter){.output = output, .print = print, .is_shortest = true};
    writer->syntax = print == PRINT_FORMAT ? problem->format->output : printed[print];
    static const char *const letters[2][2] = {{"udlr", "durl"}, {"UDLR", "DURL"}};
    memcpy(writer->letters, letters[writer->syntax.capitals][problem->tile_letters], MOVE_COUNT);
}

/* A board with no path has the length -1, and no moves to write. */
static long long length_of(const Path *path)
{
    return path != NULL ? (long long)path->length : -1;
}

static void write_letters(AnswerWriter *writer, const Path *path)
{
    for (long long index = 0; index < length_of(path); index++)
        output_char(writer->output, writer->letters[letter_move(path->letters[index])]);
}

/* Drawn, or as Princeton has it. `moved` is the cell of the tile that slid. */
static void write_step_board(AnswerWriter *writer, Shape shape, const Tile *board, int moved)
{
    if (writer->print == PRINT_BOARDS) {
        eight_draw_board(writer->output, shape, board, (Drawing){0, moved, writer->colour});
    } else if (writer->print == PRINT_FORMAT) {
        eight_output_printf(writer->output, "%d\n", shape.rows);
        eight_output_board(writer->output, shape, board, (BoardStyle){" ", " \n", '0', 2});
        eight_output_text(writer->output, " \n\n");
    }
}

/* Plays the path, and writes the tile or the board of each move. */
static void write_steps(AnswerWriter *writer, const Puzzle *puzzle, const Path *path)
{
    Output *output = writer->output;
    Tile board[MAX_CELLS];
    memcpy(board, puzzle->start, board_bytes(puzzle->shape));
    write_step_board(writer, puzzle->shape, board, NO_CELL);
    int blank = blank_cell(board);
    for (long long index = 0; index < length_of(path) && !output->failed; index++) {
        Move move = letter_move(path->letters[index]);
        int moved = blank;
        blank = make_move(puzzle->shape, board, blank, move);
        if (writer->print == PRINT_TILES && index > 0)
            output_char(output, ' ');
        if (writer->print == PRINT_TILES)
            eight_output_number(output, board[moved], 0);
        if (writer->print == PRINT_BOARDS)
            eight_output_printf(output, "\nMove %lld: %c (tile %d slides %s)\n", index + 1,
                                writer->letters[move], board[moved],
                                move_word(opposite_move(move)));
        write_step_board(writer, puzzle->shape, board, moved);
    }
}

static void write_json(AnswerWriter *writer, const Path *path)
{
    Json json = {.output = writer->output};
    eight_json_open(&json, NULL, '{');
    eight_json_bool(&json, "solvable", path != NULL);
    eight_json_number(&json, "length", length_of(path));
    if (path == NULL) {
        eight_json_null(&json, "path");
    } else {
        eight_json_begin_value(&json, "path");
        output_char(writer->output, '"');
        write_letters(writer, path);
        output_char(writer->output, '"');
        eight_json_bool(&json, "shortest", writer->is_shortest);
    }
    if (writer->work != NULL) {
        eight_json_number(&json, "expanded", (int64_t)writer->work->expanded);
        eight_json_number(&json, "generated", (int64_t)writer->work->generated);
        if (writer->has_frontier)
            eight_json_number(&json, "frontier", (int64_t)writer->work->frontier);
        else
            eight_json_null(&json, "frontier");
    }
    eight_json_close(&json, '}');
    output_char(writer->output, '\n');
}

static void write_in_style(AnswerWriter *writer, const Puzzle *puzzle, const Path *path)
{
    Output *output = writer->output;
    if (writer->syntax.style == ANSWER_LENGTH) {
        eight_output_printf(output, "%lld\n", length_of(path));
    } else if (writer->syntax.style == ANSWER_BOARDS) {
        eight_output_printf(output, "%s of moves = %lld\n",
                            writer->is_shortest ? "Minimum number" : "Number", length_of(path));
        write_steps(writer, puzzle, path);
    } else {
        if (writer->syntax.style == ANSWER_CASE)
            eight_output_printf(output, "Case %llu: %lld\n", writer->written, length_of(path));
        write_letters(writer, path);
        output_char(output, '\n');
    }
}

void eight_write_answer(AnswerWriter *writer, const Puzzle *puzzle, const Path *path)
{
    if (writer->written++ > 0 && writer->syntax.gap_between_answers)
        output_char(writer->output, '\n');
    if (writer->print == PRINT_BOARDS) {
        eight_output_text(writer->output, "Start\n");
        write_steps(writer, puzzle, path);
    }
    if (path == NULL && writer->syntax.unsolvable != NULL) {
        eight_output_printf(writer->output, "%s\n", writer->syntax.unsolvable);
    } else if (writer->print == PRINT_JSON) {
        write_json(writer, path);
    } else if (writer->print == PRINT_TILES) {
        write_steps(writer, puzzle, path);
        output_char(writer->output, '\n');
    } else if (writer->print != PRINT_BOARDS) {
        write_in_style(writer, puzzle, path);
    }
}
