#include "generate/generator.h"

/* On a larger board the blank visits only the corners, the edges' middles and the centre. */
enum { MAX_BLANK_PLACES = 64 };

/* On the 3x3 boards that these moves lead to, A* finds a path that is too long if its heuristic
 * counts the blank and it never reopens a board. Only about one random board in a hundred shows
 * that. Each list is a shortest path from a goal whose blank is in the bottom right corner, the
 * middle of the bottom row, or the centre; the lists for one goal cover every order of moves. */
static const char *const traps[][4] = {
    {"uldluurrdllurdrd"},
    {"uldrurdluurdldl"},
    {"uldrurdluldru", "uldrurdldrullurrdlu", "ldrrululdrurdldlurdruuld"},
};

/* Lists the generator's `start`, if the plan wants it. */
static void add_edge_case(Generator *generator, int distance)
{
    if (!generator->plan.only_in_range || is_in_range(generator->plan.range, distance))
        eight_add_case(&generator->edge_cases, &generator->puzzle, distance);
}

static bool is_end_or_middle(int index, int side)
{
    return index == 0 || index == side / 2 || index == side - 1;
}

/* The cells to send the blank to, nearest first. Returns how many. */
static int list_blank_places(Shape shape, int home, int places[MAX_BLANK_PLACES])
{
    int count = 0;
    for (int distance = 0; distance < shape.rows + shape.columns; distance++) {
        bool takes_all = distance <= 1 || shape_cells(shape) <= MAX_BLANK_PLACES;
        for (int cell = 0; cell < shape_cells(shape); cell++) {
            bool is_landmark = is_end_or_middle(cell / shape.columns, shape.rows) &&
                               is_end_or_middle(cell % shape.columns, shape.columns);
            if (cell_distance(shape, cell, home) == distance && (takes_all || is_landmark))
                places[count++] = cell;
        }
    }
    return count;
}

/* Each move shifts another tile from its home, so the moves are the board's distance. */
static int send_blank_to(Generator *generator, int cell)
{
    Shape shape = generator->puzzle.shape;
    Tile *board = memcpy(generator->start, generator->goal, board_bytes(shape));
    int blank = blank_cell(board);
    int distance = cell_distance(shape, blank, cell);
    while (blank / shape.columns != cell / shape.columns)
        blank = make_move(shape, board, blank, blank < cell ? MOVE_DOWN : MOVE_UP);
    while (blank != cell)
        blank = make_move(shape, board, blank, blank < cell ? MOVE_RIGHT : MOVE_LEFT);
    return distance;
}

static void swap_last_two_tiles(Tile *board, int cells)
{
    int last = cells - 1 - (board[cells - 1] == BLANK);
    int before = last - 1 - (board[last - 1] == BLANK);
    Tile held = board[last];
    board[last] = board[before];
    board[before] = held;
}

static void add_blank_places(Generator *generator)
{
    Shape shape = generator->puzzle.shape;
    int places[MAX_BLANK_PLACES] = {0};
    int count = list_blank_places(shape, blank_cell(generator->goal), places);
    for (int index = 0; index < count; index++)
        add_edge_case(generator, send_blank_to(generator, places[index]));
    if (generator->plan.problem->format->constraints.only_solvable)
        return;
    const int unsolvable[] = {places[0], places[0], places[1], places[count - 1]};
    for (size_t index = 0; index < COUNT_OF(unsolvable); index++) {
        send_blank_to(generator, unsolvable[index]);
        if (index == 0)
            swap_last_two_tiles(generator->start, shape_cells(shape));
        else
            eight_flip_parity(generator->start);
        add_edge_case(generator, UNKNOWN_DISTANCE);
    }
}

/* Turns and mirrors the moves to suit the goal's blank. */
static void add_traps(Generator *generator)
{
    Shape shape = generator->puzzle.shape;
    int home = blank_cell(generator->goal);
    int row = home / 3;
    int column = home % 3;
    for (const char *const *trap = traps[(row == 1) + (column == 1)]; *trap != NULL; trap++) {
        int blank = home;
        memcpy(generator->start, generator->goal, board_bytes(shape));
        for (const char *letter = *trap; *letter != '\0'; letter++) {
            Move move = letter_move(*letter);
            if (row == 1 && column != 1)
                move = (Move)(move ^ MOVE_LEFT);
            if ((move < MOVE_LEFT ? row : column) == 0)
                move = opposite_move(move);
            blank = make_move(shape, generator->start, blank, move);
        }
        add_edge_case(generator, (int)strlen(*trap));
    }
}

void eight_list_edge_cases(Generator *generator, const Layers *all)
{
    add_blank_places(generator);
    if (shape_is(generator->puzzle.shape, 3, 3))
        add_traps(generator);
    if (all == NULL)
        return;
    const size_t *farthest = &all->starts[all->deepest];
    for (size_t index = farthest[0]; index < farthest[1] && index < farthest[0] + 2; index++)
        add_edge_case(generator, eight_layers_board(all, index, generator->goal, generator->start));
}
