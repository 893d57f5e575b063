/* The calls of eight.h, in its order. */

#include "generate/sampler.h"
#include "judge/verdict.h"
#include "library/route.h"

struct eight_solver {
    SearchOptions options;
    Solver core;
    Sampler sampler;
    Route solved[EIGHT_BEST + 1]; /* The last path of eight_solve, for each method. */
    Route hinted;                 /* Hints have their own, as the caller may hold the others. */
    double best_seconds;          /* The time that went into solved[EIGHT_BEST]. */
    eight_path rest;              /* What eight_solve last returned. */
    Puzzle puzzle;
    Tile boards[]; /* The start, then the goal. */
};

const char *eight_version(void)
{
    return EIGHT_RELEASE;
}

const char *eight_status_text(eight_status status)
{
    static const char *const texts[] = {[EIGHT_OK] = N_("done"),
                                        [EIGHT_UNSOLVABLE] = N_("the board is unsolvable"),
                                        [EIGHT_BAD_INPUT] = N_("bad input"),
                                        [EIGHT_NO_MEMORY] = N_("out of memory"),
                                        [EIGHT_LIMIT] = N_("a limit was reached"),
                                        [EIGHT_CANCELLED] = N_("cancelled")};
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "unknown status";
}

/* --- Solvers --- */

static bool copy_board(const int *numbers, int cells, Tile *board)
{
    for (int cell = 0; cell < cells; cell++) {
        if (numbers[cell] < 0 || numbers[cell] >= cells)
            return false;
        board[cell] = (Tile)numbers[cell];
    }
    return eight_board_first_fault(board, cells) < 0;
}

/* Makes `board` the puzzle's start. False if either is null or the board is not valid. */
static bool load_start(eight_solver *solver, const int *board)
{
    return solver != NULL && board != NULL &&
           copy_board(board, shape_cells(solver->puzzle.shape), solver->boards);
}

eight_status eight_new(int rows, int columns, const int *goal, eight_solver **solver)
{
    if (solver != NULL)
        *solver = NULL;
    if (solver == NULL || !side_is_valid(rows) || !side_is_valid(columns))
        return EIGHT_BAD_INPUT;
    Shape shape = {rows, columns};
    eight_solver *made = calloc(1, sizeof *made + 2 * board_bytes(shape));
    if (made == NULL)
        return EIGHT_NO_MEMORY;
    Tile *own_goal = made->boards + shape_cells(shape);
    eight_goal_fill(GOAL_STANDARD, shape, own_goal);
    made->puzzle = (Puzzle){shape, made->boards, own_goal};
    made->options = (SearchOptions){.order = DEFAULT_MOVE_ORDER, .expect_many = true, .threads = 1};
    made->sampler = (Sampler){.solver = &made->core, .options = &made->options};

    if (goal != NULL && !copy_board(goal, shape_cells(shape), own_goal)) {
        free(made);
        return EIGHT_BAD_INPUT;
    }
    *solver = made;
    return EIGHT_OK;
}

void eight_free(eight_solver *solver)
{
    if (solver == NULL)
        return;
    eight_sampler_free(&solver->sampler);
    eight_solver_free(&solver->core);
    for (size_t method = 0; method < COUNT_OF(solver->solved); method++)
        free(solver->solved[method].memory);
    free(solver->hinted.memory);
    free(solver);
}

eight_status eight_prepare(eight_solver *solver)
{
    if (solver == NULL)
        return EIGHT_BAD_INPUT;
    return eight_solver_prepare(&solver->core, &solver->options, &solver->puzzle);
}

/* --- Boards --- */

eight_status eight_check(eight_solver *solver, const int *board)
{
    if (!load_start(solver, board))
        return EIGHT_BAD_INPUT;
    return eight_is_solvable(&solver->puzzle) ? EIGHT_OK : EIGHT_UNSOLVABLE;
}

eight_status eight_shuffle(eight_solver *solver, uint64_t seed, int distance, int *board)
{
    if (solver == NULL || board == NULL || distance < EIGHT_ANY_DISTANCE ||
        distance > MAX_SAMPLED_DISTANCE)
        return EIGHT_BAD_INPUT;
    const Puzzle *puzzle = &solver->puzzle;
    DistanceRange range = {distance, distance};
    eight_status status =
        eight_sample(&solver->sampler, puzzle->shape, puzzle->goal, &(Random){seed},
                     distance == EIGHT_ANY_DISTANCE ? NULL : &range, solver->boards);
    for (int cell = 0; status == EIGHT_OK && cell < shape_cells(puzzle->shape); cell++)
        board[cell] = solver->boards[cell];
    return status;
}

eight_status eight_move(eight_solver *solver, int *board, char move)
{
    Move step = letter_move(move);
    if (step == NO_MOVE || !load_start(solver, board))
        return EIGHT_BAD_INPUT;
    int blank = blank_cell(solver->puzzle.start);
    int target = eight_neighbour(solver->puzzle.shape, blank, step);
    if (target == NO_CELL)
        return EIGHT_BAD_INPUT;
    board[blank] = board[target];
    board[target] = BLANK;
    return EIGHT_OK;
}

/* --- Paths --- */

/* Searches from the board that was loaded. A method that is not exact may find a longer path than
 * the one that it found before, so that one competes. */
static eight_status search_route(eight_solver *solver, const Method *method, Route *route)
{
    SearchOptions options = solver->options;
    options.method = method;
    Job job = {.puzzle = solver->puzzle};
    eight_find_paths(&solver->core, &options, &job, 1, NULL, NULL);
    if (job.status == EIGHT_OK && !job.is_shortest)
        eight_route_join(route, &job);
    if (job.status == EIGHT_OK && !eight_route_set(route, &job))
        job.status = EIGHT_NO_MEMORY;
    eight_path_free(&job.path);
    return job.status;
}

/* The rest of a first shortest path is the first shortest path from there. */
static Route *recall_shortest(eight_solver *solver)
{
    if (eight_route_seek(&solver->hinted, solver->puzzle.start))
        return &solver->hinted;
    Route *solved = &solver->solved[EIGHT_SHORTEST];
    return eight_route_seek(solved, solver->puzzle.start) ? solved : NULL;
}

/* Gives EIGHT_OK or EIGHT_UNSOLVABLE, unless the table cannot be had. */
static eight_status look_up_hint(eight_solver *solver, char *move, size_t *remaining)
{
    Packed start = pack_board(solver->puzzle.start, 9);
    Packed goal = pack_board(solver->puzzle.goal, 9);
    ShortPath path = NO_SHORT_PATH;
    eight_status status =
        eight_look_up_3x3(&solver->core, &solver->options, &start, &goal, true, 1, &path);
    if (status != EIGHT_OK || path == NO_SHORT_PATH)
        return status != EIGHT_OK ? status : EIGHT_UNSOLVABLE;
    *remaining = (size_t)short_path_length(path);
    *move = (char)(*remaining > 0 ? move_letter(short_path_move(path, 0)) : '\0');
    return EIGHT_OK;
}

eight_status eight_hint(eight_solver *solver, const int *board, char *move, size_t *remaining)
{
    char first = '\0';
    size_t length = 0;
    if (!load_start(solver, board))
        return EIGHT_BAD_INPUT;
    eight_status status =
        shape_is(solver->puzzle.shape, 3, 3) ? look_up_hint(solver, &first, &length) : EIGHT_LIMIT;
    if (status == EIGHT_LIMIT || status == EIGHT_NO_MEMORY) {
        const Route *route = recall_shortest(solver);
        status = route != NULL ? EIGHT_OK : search_route(solver, NULL, &solver->hinted);
        if (status != EIGHT_OK)
            return status;
        eight_path rest = eight_route_rest(route != NULL ? route : &solver->hinted);
        first = rest.blank_moves[0];
        length = rest.length;
    }
    if (status == EIGHT_OK && move != NULL)
        *move = first;
    if (status == EIGHT_OK && remaining != NULL)
        *remaining = length;
    return status;
}

static eight_status follow_shortest(eight_solver *solver, Route *route)
{
    Route *known = recall_shortest(solver);
    if (known == NULL)
        return search_route(solver, NULL, route);
    Route held = *route;
    *route = *known;
    *known = held;
    return EIGHT_OK;
}

static eight_status follow_quick(eight_solver *solver, Route *route)
{
    if (eight_route_seek(route, solver->puzzle.start))
        return EIGHT_OK;
    return search_route(solver, &eight_method_quick, route);
}

/* Only more time than before is worth another search. */
static eight_status follow_best(eight_solver *solver, Route *route)
{
    double limit = solver->options.time_limit;
    double seconds = limit > 0 ? limit : eight_method_best.default_seconds;
    if (eight_route_seek(route, solver->puzzle.start)) {
        eight_path rest = eight_route_rest(route);
        if (rest.length == rest.lower_bound || seconds <= solver->best_seconds)
            return EIGHT_OK;
    }
    eight_status status = search_route(solver, &eight_method_best, route);
    if (status == EIGHT_OK)
        solver->best_seconds = seconds;
    return status;
}

eight_status eight_solve(eight_solver *solver, const int *board, eight_method method,
                         const eight_path **path)
{
    if (path != NULL)
        *path = NULL;
    if (path == NULL || (size_t)method > EIGHT_BEST || !load_start(solver, board))
        return EIGHT_BAD_INPUT;
    Route *route = &solver->solved[method];
    eight_status status = method == EIGHT_SHORTEST ? follow_shortest(solver, route)
                          : method == EIGHT_QUICK  ? follow_quick(solver, route)
                                                   : follow_best(solver, route);
    if (status == EIGHT_OK) {
        solver->rest = eight_route_rest(route);
        *path = &solver->rest;
    }
    return status;
}

eight_status eight_verify(eight_solver *solver, const int *board, const char *moves,
                          eight_letters letters, eight_verdict *verdict, size_t *played)
{
    if (moves == NULL || verdict == NULL ||
        (letters != EIGHT_BLANK_MOVES && letters != EIGHT_TILE_MOVES) || !load_start(solver, board))
        return EIGHT_BAD_INPUT;
    Attempt *attempt = malloc(sizeof *attempt);
    bool is_moves = false;
    if (attempt == NULL ||
        !eight_read_move_text(moves, letters == EIGHT_TILE_MOVES,
                              eight_attempt_start(attempt, &solver->puzzle), &is_moves)) {
        free(attempt);
        return EIGHT_NO_MEMORY;
    }
    if (!is_moves)
        *verdict = EIGHT_UNREADABLE;
    else if (attempt->played < attempt->length)
        *verdict = EIGHT_ILLEGAL;
    else
        *verdict = eight_replay_is_at(&attempt->replay, solver->puzzle.goal) ? EIGHT_SOLVED
                                                                             : EIGHT_UNFINISHED;
    if (played != NULL)
        *played = (size_t)(is_moves ? attempt->played : attempt->length);
    free(attempt);
    return EIGHT_OK;
}

/* --- Limits, threads and progress --- */

eight_status eight_set_limits(eight_solver *solver, double seconds, size_t bytes)
{
    if (solver == NULL || !(seconds >= 0))
        return EIGHT_BAD_INPUT;
    solver->options.time_limit = seconds;
    solver->options.memory_limit = bytes;
    eight_solver_configure(&solver->core, &solver->options);
    return EIGHT_OK;
}

eight_status eight_set_threads(eight_solver *solver, int threads)
{
    if (solver == NULL || threads < 0 || threads > MAX_WORKERS)
        return EIGHT_BAD_INPUT;
    solver->options.threads = threads;
    eight_solver_configure(&solver->core, &solver->options);
    return EIGHT_OK;
}

eight_status eight_set_progress(eight_solver *solver, eight_progress_fn *callback, void *context)
{
    if (solver == NULL)
        return EIGHT_BAD_INPUT;
    solver->options.progress = callback;
    solver->options.progress_context = context;
    return EIGHT_OK;
}
