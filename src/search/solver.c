#include "search/solver.h"

#include "search/table/path_table.h"

#define DEFAULT_SECONDS 60.0

const Method *const eight_methods[] = {
    &eight_method_bfs, &eight_method_table, &eight_method_bidirectional, &eight_method_astar,
    &eight_method_ida, &eight_method_quick, &eight_method_best};

void eight_solver_free(Solver *solver)
{
    eight_tables_free(solver->tables);
    eight_ida_free(solver->ida);
    solver->tables = NULL;
    solver->ida = NULL;
}

void eight_solver_configure(Solver *solver, const SearchOptions *options)
{
    const SearchOptions *last = &solver->options;
    Budget *budget = &solver->budget;
    if (budget->memory_limit == 0 || last->memory_limit != options->memory_limit ||
        last->threads != options->threads ||
        memcmp(&last->order, &options->order, sizeof last->order) != 0) {
        eight_solver_free(solver);
        eight_budget_limit_memory(budget, options->memory_limit);
    }
    solver->options = *options;
    budget->shorter_than = options->shorter_than;
    budget->report = options->progress;
    budget->report_context = options->progress_context;
}

static double time_limit_for(const SearchOptions *options, Shape shape)
{
    if (options->time_limit > 0)
        return options->time_limit;
    if (options->method != NULL && options->method->default_seconds > 0)
        return options->method->default_seconds;
    return shape_is(shape, 4, 4) ? NO_TIME_LIMIT : DEFAULT_SECONDS;
}

static void count_boards(Solver *solver, const Method *method, size_t boards)
{
    for (size_t index = 0; index < METHOD_COUNT; index++)
        if (eight_methods[index] == method)
            solver->boards_by_method[index] += boards;
    solver->boards += boards;
    solver->method = method;
}

static const Method *choose_method(const Solver *solver, Shape shape)
{
    if (solver->options.method != NULL)
        return solver->options.method;
    if (shape_cells(shape) > MAX_TABLE_CELLS)
        return &eight_method_ida;
    bool is_alone = solver->boards + solver->later_jobs == 0 && !solver->options.expect_many;
    return is_alone ? &eight_method_bfs : &eight_method_table;
}

static eight_status run_method(Solver *solver, const Method *method, Job *job)
{
    const VisitedKind *visited = method->stores_nodes ? solver->options.visited : NULL;
    int cells = shape_cells(job->puzzle.shape);
    if (cells > method->max_cells || (visited != NULL && cells > visited->max_cells))
        return EIGHT_BAD_INPUT;
    solver->time_limit = time_limit_for(&solver->options, job->puzzle.shape);
    if (method != &eight_method_table) /* It starts the clock only if it has a table to build. */
        eight_budget_start(&solver->budget, solver->time_limit);
    return method->solve(solver, job);
}

/* IDA* needs next to no memory, so it stands in for a method that was not asked for by name. */
static bool should_fall_back(const Solver *solver, const Method *method, eight_status status)
{
    bool lacked_memory = status == EIGHT_NO_MEMORY ||
                         (status == EIGHT_LIMIT && solver->budget.limit == LIMIT_MEMORY);
    return lacked_memory && solver->options.method == NULL && method != &eight_method_ida;
}

static void finish_job(Solver *solver, Job *job)
{
    const Method *method =
        job->status != EIGHT_UNSOLVABLE ? choose_method(solver, job->puzzle.shape) : NULL;
    if (method != NULL && !job->done) {
        job->status = run_method(solver, method, job);
        if (should_fall_back(solver, method, job->status)) {
            method = &eight_method_ida;
            solver->later_jobs = 0;
            job->status = run_method(solver, method, job);
        }
        job->done = true;
    }
    if (method != NULL && method->is_exact)
        job->is_shortest = true;
    else if (job->status == EIGHT_OK)
        solver->work.lower_bound += job->bound;
    count_boards(solver, method, 1);
}

void eight_find_paths(Solver *solver, const SearchOptions *options, Job *jobs, size_t count,
                      JobHandler *handle, void *context)
{
    for (Job *job = jobs; job < jobs + count; job++) {
        bool solvable = eight_is_solvable(&job->puzzle);
        *job = (Job){.puzzle = job->puzzle,
                     .path = job->path,
                     .status = solvable ? EIGHT_OK : EIGHT_UNSOLVABLE,
                     .done = !solvable};
    }
    for (size_t index = 0; index < count; index++) {
        eight_solver_configure(solver, options); /* The handler may have used other options. */
        solver->later_jobs = count - index - 1;
        finish_job(solver, &jobs[index]);
        if (handle != NULL && !handle(&jobs[index], context))
            return;
    }
}

eight_status eight_find_path(Solver *solver, const SearchOptions *options, const Puzzle *puzzle,
                             Path *path)
{
    Job job = {.puzzle = *puzzle, .path = *path};
    eight_find_paths(solver, options, &job, 1, NULL, NULL);
    *path = job.path;
    return job.status;
}

void eight_solve_alone(Solver *solver, const SearchOptions *options, Job *job, SearchStats *own)
{
    SearchStats *total = &solver->work;
    SearchStats before = *total;
    uint64_t earlier_boards = solver->boards;
    eight_solver_free(solver);
    solver->boards = 0;
    total->frontier = 0;
    eight_find_paths(solver, options, job, 1, NULL, NULL);
    *own = (SearchStats){.expanded = total->expanded - before.expanded,
                         .generated = total->generated - before.generated,
                         .frontier = total->frontier};
    solver->boards += earlier_boards;
    total->frontier = GREATER(total->frontier, before.frontier);
}

eight_status eight_look_up_3x3(Solver *solver, const SearchOptions *options, const Packed *starts,
                               const Packed *goals, bool shared_goal, size_t count,
                               ShortPath *paths)
{
    eight_solver_configure(solver, options);
    solver->time_limit = time_limit_for(options, (Shape){3, 3});
    eight_status status = eight_table_look_up_3x3(solver, starts, goals, shared_goal, count, paths);
    if (status == EIGHT_OK)
        count_boards(solver, &eight_method_table, count);
    return status;
}

eight_status eight_solver_prepare(Solver *solver, const SearchOptions *options,
                                  const Puzzle *puzzle)
{
    eight_solver_configure(solver, options);
    solver->time_limit = NO_TIME_LIMIT;
    if (shape_cells(puzzle->shape) > MAX_TABLE_CELLS)
        return eight_ida_prepare(solver, puzzle);
    return eight_table_require(solver, puzzle->shape, blank_cell(puzzle->goal));
}

eight_status eight_run_search(const SearchOptions *options, Job *job, Solver *solver)
{
    *solver = (Solver){.method = options->method != NULL ? options->method : &eight_method_bfs};
    eight_solver_configure(solver, options);
    eight_status status = run_method(solver, solver->method, job);
    eight_solver_free(solver);
    return status;
}
