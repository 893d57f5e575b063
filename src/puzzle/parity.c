#include "puzzle/board.h"

#include <string.h>

/* A cycle of k cells is k - 1 swaps. */
static int swaps_to_sort(const Tile *board, int cells)
{
    bool counted[MAX_CELLS];
    int swaps = 0;
    memset(counted, 0, (size_t)cells);
    for (int first = 0; first < cells; first++) {
        if (counted[first])
            continue;
        for (int cell = board[first]; cell != first; cell = board[cell]) {
            counted[cell] = true;
            swaps++;
        }
    }
    return swaps;
}

/* A move is one swap and takes the blank one step, so swaps plus steps stay even or stay odd.
 * The goal has neither, and every board with an even sum reaches it (Johnson and Story, 1879). */
bool eight_is_solvable(const Puzzle *puzzle)
{
    int cells = shape_cells(puzzle->shape);
    int swaps = swaps_to_sort(puzzle->start, cells) + swaps_to_sort(puzzle->goal, cells);
    int steps = cell_distance(puzzle->shape, blank_cell(puzzle->start), blank_cell(puzzle->goal));
    return (swaps + steps) % 2 == 0;
}

long eight_inversions(const Puzzle *puzzle)
{
    int cells = shape_cells(puzzle->shape);
    const Tile *start = puzzle->start;
    uint16_t goal_cell[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        goal_cell[puzzle->goal[cell]] = (uint16_t)cell;
    long inversions = 0;
    for (int cell = 0; cell < cells; cell++)
        for (int later = cell + 1; start[cell] != BLANK && later < cells; later++)
            inversions += start[later] != BLANK && goal_cell[start[later]] < goal_cell[start[cell]];
    return inversions;
}

void eight_flip_parity(Tile *board)
{
    int first = board[0] == BLANK ? 1 : 0;
    int second = board[first + 1] == BLANK ? first + 2 : first + 1;
    Tile held = board[first];
    board[first] = board[second];
    board[second] = held;
}
