/* IDA* (Korf, 1985). Each iteration is a depth-first search that cuts a branch once its moves plus
 * its heuristic exceed a bound. The first bound is the start's heuristic, and each failure raises
 * it, so the first path found is a shortest one.
 *
 * A move changes the heuristic by exactly 1. A move nearer keeps the sum, and a move farther adds
 * 2. So bounds rise by 2, and a search need only count its slack: the moves farther that it can
 * still afford.
 *
 * Where any shortest path will do, the search with pattern databases looks ahead: it grants one
 * more slack to the few nodes that get half way to the bound. That often shows the way to a path of
 * the next bound, and spares the last iteration, which is the longest.
 *
 * The search in this file uses the Manhattan distance with linear conflicts, on any shape.
 * batched.c has the same search for pattern databases, and schedule.c chooses between them. */
#include "search/ida/iteration.h"

/* The rows, or the columns. */
typedef struct {
    int lines;
    int stride; /* Cells from one to the next. */
    int blank;  /* The one that the blank is in. */
} Axis;

/* The board being searched, with what it takes to update its heuristic after a move. */
typedef struct {
    Shape shape;
    Axis axes[2];
    uint8_t conflicts[2][MAX_SIDE]; /* For each row and column. */
    Tile tiles[MAX_CELLS];
    Home homes[MAX_CELLS];
} TrackedBoard;

/* One move of the path being tried. The search has a stack of its own, as a path may be long. */
typedef struct {
    uint8_t tried; /* Places in the move order that are used up. */
    uint8_t move;
    uint8_t farther;   /* The move raised the heuristic. */
    uint8_t conflicts; /* Those of the tile's goal line before the move. */
} StackedMove;

static uint8_t count_conflicts(const TrackedBoard *board, int axis, int line)
{
    return (uint8_t)eight_line_conflicts(board->shape, board->homes, board->tiles, axis, line);
}

static void track_start(TrackedBoard *board, const Puzzle *puzzle)
{
    Shape shape = board->shape = puzzle->shape;
    int blank = blank_cell(puzzle->start);
    board->axes[ROW_AXIS] = (Axis){shape.rows, shape.columns, blank / shape.columns};
    board->axes[COLUMN_AXIS] = (Axis){shape.columns, 1, blank % shape.columns};
    memcpy(board->tiles, puzzle->start, board_bytes(shape));
    eight_find_homes(shape, puzzle->goal, board->homes);
    for (int axis = ROW_AXIS; axis <= COLUMN_AXIS; axis++)
        for (int line = 0; line < board->axes[axis].lines; line++)
            board->conflicts[axis][line] = count_conflicts(board, axis, line);
}

static int move_axis(Move move)
{
    return (int)move >> 1;
}

static int move_sign(Move move)
{
    return move & 1 ? 1 : -1;
}

static bool stays_on_board(const TrackedBoard *board, Move move)
{
    int axis = move_axis(move);
    return (unsigned)(board->axes[axis].blank + move_sign(move)) <
           (unsigned)board->axes[axis].lines;
}

/* Returns the goal line, along the move's axis, of the tile that slid. */
static ALWAYS_INLINE int slide_tracked(TrackedBoard *board, Move move)
{
    int axis = move_axis(move);
    Tile *blank = board->tiles + board->axes[ROW_AXIS].blank * board->shape.columns +
                  board->axes[COLUMN_AXIS].blank;
    Tile *target = blank + move_sign(move) * board->axes[axis].stride;
    Tile tile = *blank = *target;
    *target = BLANK;
    board->axes[axis].blank += move_sign(move);
    return board->homes[tile].line[axis];
}

/* Only the goal line of the tile that slides can gain or lose a conflict. */
static ALWAYS_INLINE void push_move(TrackedBoard *board, StackedMove *top, Move move)
{
    int axis = move_axis(move);
    int entered = board->axes[axis].blank;
    int home = slide_tracked(board, move);
    int left = board->axes[axis].blank;
    uint8_t *conflicts = &board->conflicts[axis][home];
    int change = abs(entered - home) - abs(left - home);
    top->move = (uint8_t)move;
    top->conflicts = *conflicts;
    if (home == entered || (home == left && *conflicts > 0)) {
        *conflicts = count_conflicts(board, axis, home);
        change += 2 * (*conflicts - top->conflicts);
    }
    top->farther = change > 0;
}

static ALWAYS_INLINE void pop_move(TrackedBoard *board, const StackedMove *top)
{
    int home = slide_tracked(board, opposite_move((Move)top->move));
    board->conflicts[move_axis((Move)top->move)][home] = top->conflicts;
}

/* Searches below the first `floor` moves of the stack, and comes back to them if it finds nothing.
 * A node as deep as the bound has a heuristic of 0, so it is the goal. */
static TreeOutcome search_below(IdaWorker *worker, TrackedBoard *board, StackedMove *stack,
                                size_t floor, long slack)
{
    MoveOrder order = worker->iteration->ida->options->order;
    size_t bound = worker->iteration->job->bound;
    size_t depth = floor;
    stack[depth].tried = 0;
    while (depth < bound) {
        StackedMove *top = &stack[depth];
        if (top->tried == MOVE_COUNT) {
            worker->expanded++;
            if (depth == floor)
                return TREE_EXHAUSTED;
            if (!worker_goes_on(worker))
                return TREE_ABANDONED;
            pop_move(board, &stack[--depth]);
            slack += stack[depth].farther;
            continue;
        }
        Move move = order.moves[top->tried++];
        if (!stays_on_board(board, move) || (depth > 0 && opposite_move(move) == top[-1].move))
            continue;
        worker->generated++;
        push_move(board, top, move);
        if (top->farther > slack) {
            pop_move(board, top);
            continue;
        }
        slack -= top->farther;
        stack[++depth].tried = 0;
    }
    worker->expanded += bound - floor;
    return TREE_SOLVED;
}

static TreeOutcome search_subtree(IdaWorker *worker, TrackedBoard *board, StackedMove *stack,
                                  ShortPath prefix, long slack)
{
    int length = short_path_length(prefix);
    for (int depth = 0; depth < length; depth++) {
        push_move(board, &stack[depth], short_path_move(prefix, depth));
        slack -= stack[depth].farther;
    }
    TreeOutcome outcome =
        slack < 0 ? TREE_EXHAUSTED : search_below(worker, board, stack, (size_t)length, slack);
    while (outcome == TREE_EXHAUSTED && length > 0)
        pop_move(board, &stack[--length]);
    return outcome;
}

static TreeOutcome search_depth_first(IdaWorker *worker)
{
    const Job *job = worker->iteration->job;
    size_t bound = job->bound;
    TrackedBoard *board =
        eight_worker_scratch(worker, sizeof *board + (bound + 1) * sizeof(StackedMove));
    if (board == NULL || !eight_path_resize(&worker->path, bound))
        return TREE_NO_MEMORY;
    StackedMove *stack = (StackedMove *)(board + 1);
    long slack = (long)(bound - worker->iteration->heuristic) / 2;
    track_start(board, &job->puzzle);

    TreeOutcome outcome = TREE_EXHAUSTED;
    ShortPath prefix = NO_SHORT_PATH;
    while (outcome == TREE_EXHAUSTED && eight_claim_subtree(worker, &prefix))
        outcome = search_subtree(worker, board, stack, prefix, slack);
    for (size_t depth = 0; outcome == TREE_SOLVED && depth < bound; depth++)
        worker->path.letters[depth] = move_letter((Move)stack[depth].move);
    return outcome;
}

void eight_iteration_open(Iteration *iteration, const PdbSet *pdbs)
{
    const Puzzle *puzzle = &iteration->job->puzzle;
    if (pdbs != NULL) {
        iteration->search = eight_search_in_batches;
        iteration->heuristic = eight_views_open(&iteration->views, pdbs, puzzle);
    } else {
        Home homes[MAX_CELLS];
        eight_find_homes(puzzle->shape, puzzle->goal, homes);
        iteration->search = search_depth_first;
        iteration->heuristic = eight_linear_conflicts(puzzle->shape, homes, puzzle->start);
    }
    iteration->job->bound = GREATER(iteration->job->bound, iteration->heuristic);
}
