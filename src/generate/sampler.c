#include "generate/sampler.h"

#include <limits.h>

enum {
    MAX_WALKS = 2000,
    FARTHEST_SEARCHED = 50, /* On boards of over 16 cells. */
    MAX_MOVES_UNDONE = 32,
    SPARE_STEPS = 200000,
    EASY_WALK = 45 /* Where a range leaves the choice, the farthest sought on 11 to 16 cells. */
};

/* --- Random walks, for shapes with too many boards to list --- */

/* A walk uses only true distances, so a better search never changes what a seed gives. */
typedef struct {
    Shape shape;
    const Tile *goal;
    Random *random;
    Path path;
    uint16_t home[MAX_CELLS]; /* Each tile's cell in the goal. */
    Tile candidate[MAX_CELLS];
} Walk;

/* One of the blank's moves but `barred`, or NO_MOVE if there is none. An outward move takes a tile
 * farther from its home. */
static Move draw_move(Walk *walk, const Tile *board, int blank, Move barred, bool outward)
{
    Move choices[MOVE_COUNT];
    uint64_t count = 0;
    for (Move move = MOVE_UP; move < NO_MOVE; move++) {
        int target = eight_neighbour(walk->shape, blank, move);
        if (target == NO_CELL || move == barred)
            continue;
        int home = walk->home[board[target]];
        if (!outward ||
            cell_distance(walk->shape, blank, home) > cell_distance(walk->shape, target, home))
            choices[count++] = move;
    }
    return count > 0 ? choices[eight_random_below(walk->random, count)] : NO_MOVE;
}

/* No path is shorter than the sum of the tiles' distances from home, so outward moves alone prove
 * the board's distance with no search. At a dead end it backs up. */
static eight_status walk_outward(Walk *walk, size_t distance, Tile *board)
{
    if (!eight_path_resize(&walk->path, distance))
        return EIGHT_NO_MEMORY;
    memcpy(board, walk->goal, board_bytes(walk->shape));
    int blank = blank_cell(board);
    size_t made = 0;
    for (size_t steps = SPARE_STEPS + 16 * distance; made < distance && steps > 0; steps--) {
        Move move = draw_move(walk, board, blank, NO_MOVE, true);
        if (move != NO_MOVE) {
            blank = make_move(walk->shape, board, blank, move);
            walk->path.letters[made++] = move_letter(move);
            continue;
        }
        uint64_t undone = 1 + eight_random_below(walk->random, MAX_MOVES_UNDONE);
        for (; undone > 0 && made > 0; undone--)
            blank = make_move(walk->shape, board, blank,
                              opposite_move(letter_move(walk->path.letters[--made])));
    }
    return made == distance ? EIGHT_OK : EIGHT_LIMIT;
}

static void extend_walk(Walk *walk, size_t steps)
{
    int blank = blank_cell(walk->candidate);
    Move barred = NO_MOVE;
    for (; steps > 0; steps--) {
        Move move = draw_move(walk, walk->candidate, blank, barred, false);
        blank = make_move(walk->shape, walk->candidate, blank, move);
        barred = opposite_move(move);
    }
}

/* Walks as many moves as are lacking, measures, and keeps the board unless it is nearer or too
 * far. Longer walks lead out of dead ends. */
static eight_status walk_and_measure(Walk *walk, const Sampler *sampler, size_t distance,
                                     Tile *board)
{
    size_t bytes = board_bytes(walk->shape);
    size_t reached = 0;
    size_t stalls = 0;
    double started = eight_clock();
    SearchOptions options = *sampler->options;
    options.takes_any_shortest = true;
    memcpy(board, walk->goal, bytes);
    for (int tries = 0; reached < distance && tries < MAX_WALKS; tries++) {
        memcpy(walk->candidate, board, bytes);
        extend_walk(walk, distance - reached + 2 * (stalls++ % 8));
        eight_status status =
            eight_find_path(sampler->solver, &options,
                            &(Puzzle){walk->shape, walk->candidate, walk->goal}, &walk->path);
        if (status != EIGHT_OK)
            return status;
        if (walk->path.length != distance && eight_clock() - started > sampler->solver->time_limit)
            return EIGHT_LIMIT;
        if (walk->path.length < reached || walk->path.length > distance)
            continue;
        stalls = walk->path.length > reached ? 0 : stalls;
        reached = walk->path.length;
        memcpy(board, walk->candidate, bytes);
    }
    return reached == distance ? EIGHT_OK : EIGHT_LIMIT;
}

/* --- Draws --- */

static eight_status sample_listed(Sampler *sampler, Shape shape, const Tile *goal, Random *random,
                                  DistanceRange range, Tile *board)
{
    const Layers *layers = eight_sampler_layers(sampler, shape, goal, range.most);
    if (layers == NULL)
        return EIGHT_NO_MEMORY;
    size_t count = eight_layers_count(layers, range);
    if (count == 0)
        return EIGHT_BAD_INPUT;
    size_t index = layers->starts[range.least] + (size_t)eight_random_below(random, count);
    sampler->distance = eight_layers_board(layers, index, goal, board);
    return EIGHT_OK;
}

/* No board is farther than this. The figures are the greatest distances from a goal whose blank
 * is in a corner (OEIS A151944), and any goal is a few moves from such a one. */
static int distance_ceiling(Shape shape, const Tile *goal)
{
    static const struct {
        int narrow, cells, farthest;
    } known[] = {{2, 12, 80}, {2, 14, 108}, {2, 16, 140}, {3, 12, 53}, {3, 15, 84}, {4, 16, 80}};
    int row = blank_cell(goal) / shape.columns;
    int column = blank_cell(goal) % shape.columns;
    int to_corner = LESSER(row, shape.rows - 1 - row) + LESSER(column, shape.columns - 1 - column);
    for (size_t index = 0; index < COUNT_OF(known); index++)
        if (known[index].narrow == LESSER(shape.rows, shape.columns) &&
            known[index].cells == shape_cells(shape))
            return known[index].farthest + to_corner;
    return INT_MAX;
}

/* The distance is drawn first, from the part of the range that is easy to reach. */
static eight_status sample_by_walking(Sampler *sampler, Shape shape, const Tile *goal,
                                      Random *random, DistanceRange range, Tile *board)
{
    if (range.least > distance_ceiling(shape, goal))
        return EIGHT_BAD_INPUT;
    if (range.least > MAX_SAMPLED_DISTANCE)
        return EIGHT_LIMIT;
    bool is_large = shape_cells(shape) > 16;
    int easy = is_large ? EASY_WALK + shape.rows + shape.columns : EASY_WALK;
    int spread = LESSER(range.most, easy) - range.least;
    sampler->distance = range.least;
    if (spread > 0)
        sampler->distance += (int)eight_random_below(random, (uint64_t)spread + 1);

    Walk *walk = calloc(1, sizeof *walk);
    if (walk == NULL)
        return EIGHT_NO_MEMORY;
    walk->shape = shape;
    walk->goal = goal;
    walk->random = random;
    for (int cell = 0; cell < shape_cells(shape); cell++)
        walk->home[goal[cell]] = (uint16_t)cell;
    size_t distance = (size_t)sampler->distance;
    eight_status status = is_large ? walk_outward(walk, distance, board) : EIGHT_LIMIT;
    if (status == EIGHT_LIMIT && (!is_large || distance <= FARTHEST_SEARCHED))
        status = walk_and_measure(walk, sampler, distance, board);
    eight_path_free(&walk->path);
    free(walk);
    return status;
}

eight_status eight_sample(Sampler *sampler, Shape shape, const Tile *goal, Random *random,
                          const DistanceRange *range, Tile *board)
{
    sampler->distance = UNKNOWN_DISTANCE;
    if (range != NULL && shape_cells(shape) <= MAX_LAYERED_CELLS)
        return sample_listed(sampler, shape, goal, random, *range, board);
    if (range != NULL)
        return sample_by_walking(sampler, shape, goal, random, *range, board);
    do
        eight_random_board(random, shape, goal, true, board);
    while (memcmp(board, goal, board_bytes(shape)) == 0);
    return EIGHT_OK;
}
