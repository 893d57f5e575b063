/* Carries the blank and single tiles about, round the cells that are locked. */
#include "search/quick/builder.h"

void eight_working_board_open(WorkingBoard *board, const Puzzle *puzzle, Path *path)
{
    Shape shape = board->shape = puzzle->shape;
    size_t cells = (size_t)(shape.rows + 2) * ROW_STEP;
    board->corner = ROW_STEP + 1;
    board->path = path;
    board->lacks_memory = !eight_path_resize(path, 0);
    board->visit = 0;
    memset(board->locked, true, cells);
    memset(board->visited, 0, cells * sizeof board->visited[0]);

    uint16_t home[MAX_CELLS];
    for (int index = 0; index < shape_cells(shape); index++)
        home[puzzle->goal[index]] = (uint16_t)remainder_cell(board, index);
    for (int index = 0; index < shape_cells(shape); index++) {
        int cell = remainder_cell(board, index);
        board->tile_at[cell] = home[puzzle->start[index]];
        board->cell_of[board->tile_at[cell]] = (uint16_t)cell;
        board->locked[cell] = false;
    }
    board->blank_home = remainder_cell(board, blank_cell(puzzle->goal));
    board->blank = board->cell_of[board->blank_home];
}

void eight_slide_blank(WorkingBoard *board, int target)
{
    int step = target - board->blank;
    Move move = abs(step) == 1 ? (step < 0 ? MOVE_LEFT : MOVE_RIGHT)
                : step < 0     ? MOVE_UP
                               : MOVE_DOWN;
    Tile tile = board->tile_at[target];
    board->tile_at[board->blank] = tile;
    board->cell_of[tile] = (uint16_t)board->blank;
    board->tile_at[target] = (Tile)board->blank_home;
    board->blank = target;

    Path *path = board->path;
    if (path->length > 0 && path->letters[path->length - 1] == move_letter(opposite_move(move)))
        path->letters[--path->length] = '\0';
    else
        board->lacks_memory |= !eight_path_append(path, move);
}

/* The steps along each axis that lead from one cell towards another; 0 where none is needed. */
typedef struct {
    int steps[2];
    int lengths[2];
} Heading;

static ALWAYS_INLINE Heading heading_to(int from, int to)
{
    int rows = row_of(to) - row_of(from);
    int columns = column_of(to) - column_of(from);
    return (Heading){{((rows > 0) - (rows < 0)) * ROW_STEP, (columns > 0) - (columns < 0)},
                     {abs(rows), abs(columns)}};
}

/* Breadth-first search from the target, so that each cell's parent is its next step. */
static void lead_round_obstacles(WorkingBoard *board, int target)
{
    size_t end = 0;
    board->visited[target] = ++board->visit;
    board->queue[end++] = (uint16_t)target;
    for (size_t front = 0; board->visited[board->blank] != board->visit; front++) {
        for (int move = 0; move < MOVE_COUNT; move++) {
            int cell = board->queue[front] + step_of((Move)move);
            if (board->locked[cell] || board->visited[cell] == board->visit)
                continue;
            board->visited[cell] = board->visit;
            board->onward[cell] = board->queue[front];
            board->queue[end++] = (uint16_t)cell;
        }
    }
    while (board->blank != target)
        eight_slide_blank(board, board->onward[board->blank]);
}

/* How far the tile that the blank would meet with `step` has to go the other way. */
static int step_benefit(const WorkingBoard *board, int step)
{
    int cell = board->blank + step;
    int tile = board->tile_at[cell];
    int ahead = abs(step) == 1 ? column_of(cell) - column_of(tile) : row_of(cell) - row_of(tile);
    return step > 0 ? ahead : -ahead;
}

/* Passes one locked cell that lies a `step` ahead, if there is a free lane beside it. That is the
 * usual obstacle, and on a large board a search round each would add half to the time. */
static bool sidestep(WorkingBoard *board, int step)
{
    int side = abs(step) == 1 ? ROW_STEP : 1;
    for (int lane = board->blank - side; lane <= board->blank + side; lane += 2 * side) {
        if (board->locked[lane] || board->locked[lane + step] || board->locked[lane + 2 * step])
            continue;
        for (int steps = 0; steps <= 2; steps++)
            eight_slide_blank(board, lane + steps * step);
        return true;
    }
    return false;
}

/* Where two steps lead towards the target, it prefers the one that helps the tile that slides, and
 * the one that leaves it such a choice for longer. */
void eight_lead_blank(WorkingBoard *board, int target)
{
    while (board->blank != target) {
        Heading heading = heading_to(board->blank, target);
        const int *steps = heading.steps;
        bool is_open[2];
        for (int axis = 0; axis < 2; axis++)
            is_open[axis] = steps[axis] != 0 && !board->locked[board->blank + steps[axis]];
        int axis = is_open[1];
        if (is_open[0] && is_open[1])
            axis = 3 * heading.lengths[1] + step_benefit(board, steps[1]) >
                   3 * heading.lengths[0] + step_benefit(board, steps[0]);
        bool is_in_line = steps[0] == 0 || steps[1] == 0;
        if (is_open[axis])
            eight_slide_blank(board, board->blank + steps[axis]);
        else if (!is_in_line || !sidestep(board, steps[0] + steps[1]))
            lead_round_obstacles(board, target);
    }
}

/* Turning a corner takes three moves and going straight on five, so a tile goes in zigzags. */
void eight_nudge_tile(WorkingBoard *board, int tile, int target)
{
    int cell = board->cell_of[tile];
    Heading heading = heading_to(cell, target);
    int best = cell;
    int least = INT32_MAX;
    for (int axis = 0; axis < 2; axis++) {
        int ahead = cell + heading.steps[axis];
        if (ahead == cell || board->locked[ahead])
            continue;
        Heading fetch = heading_to(board->blank, ahead);
        bool tile_is_between = fetch.lengths[!axis] == 0 && fetch.lengths[axis] > 1 &&
                               fetch.steps[axis] == heading.steps[axis];
        int moves = fetch.lengths[0] + fetch.lengths[1] + 2 * tile_is_between;
        int cost = 2 * moves + (heading.lengths[axis] < heading.lengths[!axis]);
        if (cost < least) {
            least = cost;
            best = ahead;
        }
    }
    board->locked[cell] = true;
    eight_lead_blank(board, best);
    board->locked[cell] = false;
    eight_slide_blank(board, cell);
}
