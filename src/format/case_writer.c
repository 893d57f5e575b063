#include "format/format.h"

/* Up to here every tile is one digit. */
enum { MAX_ONE_DIGIT_CELLS = 10 };

void eight_write_input_header(Output *output, const Problem *problem, uint64_t count)
{
    if (problem_input(problem).header == HEADER_COUNT)
        eight_output_printf(output, "%llu\n", (unsigned long long)count);
}

/* Whether the reader finds the shape from unmarked cells. A first row of nine cells can be a whole
 * 3x3 board, and one of 16, 25, ... a whole larger board. */
static bool shape_is_evident(Shape shape, const Tile *board, Layout layout)
{
    if (shape.rows != shape.columns)
        return false;
    if (layout != LAYOUT_ROWS)
        return shape.rows > 2;
    return shape.rows < 9 || eight_board_first_fault(board, shape.columns) >= 0;
}

void eight_write_board_line(Output *output, Shape shape, const Tile *board, char blank)
{
    const char *between_rows = shape_is_evident(shape, board, LAYOUT_LINE) ? " " : "/";
    eight_output_board(output, shape, board, (BoardStyle){" ", between_rows, blank, 0});
}

BoardStyle eight_case_style(const Problem *problem, Shape shape, const Tile *board)
{
    InputSyntax syntax = problem_input(problem);
    bool is_evident = syntax.header == HEADER_SIDE || shape_is_evident(shape, board, syntax.layout);
    bool is_plain = is_evident || problem->has_plain_rows;
    BoardStyle style = {" ", problem->has_plain_rows ? "\n" : "/", syntax.blank, 0};
    if (syntax.layout == LAYOUT_BRACKETS)
        style = (BoardStyle){",", "],[", syntax.blank, 0};
    else if (syntax.layout == LAYOUT_DIGITS && shape_cells(shape) <= MAX_ONE_DIGIT_CELLS)
        style = (BoardStyle){"", is_plain ? "" : "/", syntax.blank, 0};
    else if (syntax.layout == LAYOUT_ROWS && is_plain)
        style.between_rows = "\n";
    else if (shape_is_evident(shape, board, LAYOUT_LINE))
        style.between_rows = " ";
    return style;
}

static void write_case_board(Output *output, const Problem *problem, Shape shape, const Tile *board)
{
    bool has_brackets = problem->format->input.layout == LAYOUT_BRACKETS;
    if (has_brackets)
        eight_output_text(output, "[[");
    eight_output_board(output, shape, board, eight_case_style(problem, shape, board));
    eight_output_text(output, has_brackets ? "]]\n" : "\n");
}

void eight_write_case(Output *output, const Problem *problem, const Puzzle *puzzle, uint64_t number)
{
    InputSyntax syntax = problem_input(problem);
    if (syntax.gap_before_case)
        output_char(output, '\n');
    if (syntax.header == HEADER_SIDE)
        eight_output_printf(output, "%d\n", puzzle->shape.rows);
    if (syntax.header == HEADER_INDEX)
        eight_output_printf(output, "%llu ", (unsigned long long)number);
    write_case_board(output, problem, puzzle->shape, puzzle->start);
    if (syntax.has_goal)
        write_case_board(output, problem, puzzle->shape, puzzle->goal);
}
