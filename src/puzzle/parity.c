#include "puzzle/board.h"

#include <string.h>

long eight_inversions(const Puzzle *puzzle)
{
    int cells = shape_cells(puzzle->shape);
    uint16_t goal_cell[MAX_CELLS];
    uint16_t passed[MAX_CELLS + 1]; /* A Fenwick tree over goal cells, counted from 1. */
    memset(passed, 0, ((size_t)cells + 1) * sizeof passed[0]);
    for (int cell = 0; cell < cells; cell++)
        goal_cell[puzzle->goal[cell]] = (uint16_t)cell;

    long inversions = 0;
    for (int cell = cells - 1; cell >= 0; cell--) {
        if (puzzle->start[cell] == BLANK)
            continue;
        int home = goal_cell[puzzle->start[cell]];
        for (int node = home; node > 0; node &= node - 1)
            inversions += passed[node];
        for (int node = home + 1; node <= cells; node += node & -node)
            passed[node]++;
    }
    return inversions;
}

/* A move sideways keeps the inversions. One up or down carries a tile past columns - 1 others, so
 * on a board of even width it changes their parity, and also that of the blank's row. Every board
 * with the goal's parity reaches it (Johnson and Story, 1879). */
bool eight_is_solvable(const Puzzle *puzzle)
{
    int columns = puzzle->shape.columns;
    int rows = blank_cell(puzzle->start) / columns - blank_cell(puzzle->goal) / columns;
    return (eight_inversions(puzzle) + rows * (columns - 1)) % 2 == 0;
}

void eight_flip_parity(Tile *board)
{
    int first = board[0] == BLANK ? 1 : 0;
    int second = board[first + 1] == BLANK ? first + 2 : first + 1;
    Tile held = board[first];
    board[first] = board[second];
    board[second] = held;
}
