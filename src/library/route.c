#include "library/route.h"

bool eight_route_set(Route *route, const Job *job)
{
    Shape shape = job->puzzle.shape;
    size_t length = job->path.length;
    int *tiles = malloc((length + 1) * (sizeof(int) + 2) + board_bytes(shape));
    if (tiles == NULL)
        return false;
    Tile *board = (Tile *)(tiles + length + 1);
    char *blank_moves = (char *)board + board_bytes(shape);
    char *tile_moves = blank_moves + length + 1;

    /* Only playing the path tells which tiles slide. */
    memcpy(board, job->puzzle.start, board_bytes(shape));
    int blank = blank_cell(board);
    for (size_t index = 0; index < length; index++) {
        Move move = letter_move(job->path.letters[index]);
        int filled = blank;
        blank = make_move(shape, board, blank, move);
        tiles[index] = board[filled];
        blank_moves[index] = move_letter(move);
        tile_moves[index] = move_letter(opposite_move(move));
    }
    tiles[length] = BLANK;
    blank_moves[length] = tile_moves[length] = '\0';
    memcpy(board, job->puzzle.start, board_bytes(shape));

    free(route->memory);
    eight_path whole = {length, blank_moves, tile_moves, tiles,
                        job->is_shortest ? length : job->bound};
    *route = (Route){whole, shape, board, .blank = blank_cell(board), .memory = tiles};
    return true;
}

/* The tiles of the route's board that are not where `wanted` has them. */
static int count_misplaced(const Route *route, const Tile *wanted)
{
    int misplaced = 0;
    for (int cell = 0; cell < shape_cells(route->shape); cell++)
        misplaced += (wanted[cell] != route->board[cell]) & (wanted[cell] != BLANK);
    return misplaced;
}

/* Plays or undoes one move, towards `end`. Returns what that adds to count_misplaced. */
static int step_towards(Route *route, size_t end, const Tile *wanted)
{
    int letter = route->played < end ? route->whole.blank_moves[route->played++]
                                     : route->whole.tile_moves[--route->played];
    int filled = route->blank;
    route->blank = make_move(route->shape, route->board, filled, letter_move(letter));
    Tile tile = route->board[filled];
    return (wanted[route->blank] == tile) - (wanted[filled] == tile);
}

/* The move that turns the route's board into `wanted`, or NO_MOVE. */
static Move move_to_board(const Route *route, const Tile *wanted, int misplaced)
{
    for (Move move = 0; misplaced == 1 && move < NO_MOVE; move++) {
        int target = eight_neighbour(route->shape, route->blank, move);
        if (target != NO_CELL && wanted[target] == BLANK)
            return move;
    }
    return NO_MOVE;
}

bool eight_route_seek(Route *route, const Tile *board)
{
    if (route->memory == NULL)
        return false;
    int misplaced = count_misplaced(route, board);
    Move move = move_to_board(route, board, misplaced);
    if (move != NO_MOVE && route->whole.blank_moves[route->played] != move_letter(move)) {
        bool is_undone =
            route->played > 0 && route->whole.tile_moves[route->played - 1] == move_letter(move);
        return is_undone && misplaced + step_towards(route, 0, board) == 0;
    }
    while (misplaced > 0 && route->played < route->whole.length)
        misplaced += step_towards(route, route->whole.length, board);
    while (misplaced > 0 && route->played > 0)
        misplaced += step_towards(route, 0, board);
    return misplaced == 0;
}

void eight_route_join(Route *route, Job *job)
{
    const Tile *start = job->puzzle.start;
    if (route->memory == NULL)
        return;
    while (route->played < route->whole.length)
        step_towards(route, route->whole.length, start);
    int misplaced = count_misplaced(route, start);
    for (size_t rest = 0; rest + 1 < job->path.length; rest++) {
        Move away = move_to_board(route, start, misplaced);
        if (away != NO_MOVE) {
            job->path.letters[0] = move_letter(opposite_move(away));
            memcpy(job->path.letters + 1, route->whole.blank_moves + route->played, rest + 1);
            job->path.length = rest + 1;
        }
        if (away != NO_MOVE || route->played == 0)
            return;
        misplaced += step_towards(route, 0, start);
    }
}

eight_path eight_route_rest(const Route *route)
{
    const eight_path *whole = &route->whole;
    size_t played = route->played;
    return (eight_path){whole->length - played, whole->blank_moves + played,
                        whole->tile_moves + played, whole->tiles + played,
                        whole->lower_bound > played ? whole->lower_bound - played : 0};
}
