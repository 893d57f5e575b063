#include "puzzle/board.h"

void eight_find_homes(Shape shape, const Tile *goal, Home *homes)
{
    for (int row = 0; row < shape.rows; row++)
        for (int column = 0; column < shape.columns; column++)
            homes[*goal++] = (Home){{(uint8_t)row, (uint8_t)column}};
    homes[BLANK] = (Home){{NO_LINE, NO_LINE}};
}

size_t eight_manhattan(Shape shape, const Home *homes, const Tile *board)
{
    int distance = 0;
    for (int row = 0; row < shape.rows; row++)
        for (int column = 0; column < shape.columns; column++, board++)
            if (*board != BLANK)
                distance += abs(row - homes[*board].line[ROW_AXIS]) +
                            abs(column - homes[*board].line[COLUMN_AXIS]);
    return (size_t)distance;
}

/* Of the tiles that are in their goal line, all but a longest increasing run have to leave it. */
int eight_line_conflicts(Shape shape, const Home *homes, const Tile *board, int axis, int line)
{
    int length = axis == ROW_AXIS ? shape.columns : shape.rows;
    int stride = axis == ROW_AXIS ? 1 : shape.columns;
    const Tile *first = board + (axis == ROW_AXIS ? line * shape.columns : line);
    uint8_t run_ends[MAX_SIDE];
    int present = 0;
    int longest = 0;
    for (int place = 0; place < length; place++) {
        const uint8_t *home = homes[first[place * stride]].line;
        if (home[axis] != line)
            continue;
        int run = longest;
        while (run > 0 && run_ends[run - 1] > home[!axis])
            run--;
        run_ends[run] = home[!axis];
        longest += run == longest;
        present++;
    }
    return present - longest;
}

size_t eight_linear_conflicts(Shape shape, const Home *homes, const Tile *board)
{
    int tiles = 0;
    for (int row = 0; row < shape.rows; row++)
        tiles += eight_line_conflicts(shape, homes, board, ROW_AXIS, row);
    for (int column = 0; column < shape.columns; column++)
        tiles += eight_line_conflicts(shape, homes, board, COLUMN_AXIS, column);
    return eight_manhattan(shape, homes, board) + 2 * (size_t)tiles;
}
