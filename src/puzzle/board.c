#include "puzzle/board.h"

#include <string.h>

/* Numbers the cells clockwise from the top left, turning at an edge or a numbered cell. */
static void fill_snail(Shape shape, Tile *goal)
{
    int row = 0;
    int column = 0;
    int row_step = 0;
    int column_step = 1;
    memset(goal, 0, board_bytes(shape));
    for (int tile = 1; tile < shape_cells(shape); tile++) {
        goal[row * shape.columns + column] = (Tile)tile;
        int ahead_row = row + row_step;
        int ahead_column = column + column_step;
        if (ahead_row == shape.rows || ahead_column < 0 || ahead_column == shape.columns ||
            goal[ahead_row * shape.columns + ahead_column] != BLANK) {
            int turned = -row_step;
            row_step = column_step;
            column_step = turned;
        }
        row += row_step;
        column += column_step;
    }
}

Shape eight_shape_parse(const char *word)
{
    char *end = NULL;
    long rows = strtol(word, &end, 10);
    long columns = strspn(end, "xX*") == 1 ? strtol(end + 1, &end, 10) : 0;
    bool is_plain = *end == '\0' && word[strspn(word, "0123456789xX*")] == '\0';
    bool is_shape = is_plain && side_is_valid(rows) && side_is_valid(columns);
    return is_shape ? (Shape){(int)rows, (int)columns} : (Shape){0, 0};
}

bool eight_goal_parse(const char *name, GoalKind *kind)
{
    for (GoalKind named = GOAL_STANDARD; named <= GOAL_SNAIL; named++) {
        if (strcmp(name, goal_name(named)) == 0) {
            *kind = named;
            return true;
        }
    }
    return false;
}

void eight_goal_fill(GoalKind kind, Shape shape, Tile *goal)
{
    if (kind == GOAL_SNAIL) {
        fill_snail(shape, goal);
        return;
    }
    int cells = shape_cells(shape);
    int first_tile = kind == GOAL_STANDARD ? 1 : 0;
    for (int cell = 0; cell < cells; cell++)
        goal[cell] = (Tile)((cell + first_tile) % cells);
}

int eight_board_first_fault(const Tile *board, int cells)
{
    bool seen[MAX_CELLS];
    memset(seen, 0, (size_t)cells);
    for (int cell = 0; cell < cells; cell++) {
        if (board[cell] >= cells || seen[board[cell]])
            return cell;
        seen[board[cell]] = true;
    }
    return -1;
}

int eight_neighbour(Shape shape, int cell, Move move)
{
    int row = cell / shape.columns;
    int column = cell % shape.columns;
    const bool at_edge[MOVE_COUNT] = {row == 0, row == shape.rows - 1, column == 0,
                                      column == shape.columns - 1};
    return at_edge[move] ? NO_CELL : cell + move_offset(shape, move);
}

bool eight_order_parse(const char *letters, MoveOrder *order)
{
    unsigned used = 0; /* A bit for each move. */
    for (int place = 0; place < MOVE_COUNT && letters[place] != '\0'; place++) {
        order->moves[place] = letter_move(letters[place] | ('a' - 'A'));
        used |= 1U << order->moves[place];
    }
    return used == (1U << MOVE_COUNT) - 1 && letters[MOVE_COUNT] == '\0';
}
