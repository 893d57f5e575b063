/* Decides when IDA* builds pattern databases, and how it uses threads.
 *
 * The next PDB level is built once the work done and foreseen would have paid for it, so a search
 * never spends much more than twice what the best choice would have. Work is counted in nodes.
 *
 * While iterations are short, each thread takes boards of its own from the batch. Once the first
 * board's are long, all threads share each of them. */
#include "search/ida/iteration.h"

enum {
    MAX_UNSHARED_NODES = 200000, /* Above this an iteration pays for starting threads. */
    LEVEL_GAIN = 3,              /* In nodes, from one PDB level to the next, typically. */
    MAX_PREPARE_MILLISECONDS = 200,
};

/* Seconds. A longer round would keep the first answer waiting. */
#define LONGEST_ROUND 0.2
#define ROUND_SHARE 0.125

/* One call of the method. */
typedef struct {
    Ida *ida;
    PdbLevel *level;
    uint64_t price; /* Of the next level, in nodes. */
    Job *jobs;
    size_t count;
    size_t known_length; /* No path is sought that is not shorter. */
    double until;

    /* Of a round in which each thread takes its own boards: */
    double round_ends;
    atomic_size_t next_job;
    atomic_bool should_build;

    /* The work of the last round or shared iteration: */
    _Atomic uint64_t expanded;
    _Atomic uint64_t generated;
} Schedule;

/* Null when memory runs out. */
static Ida *cached_ida(Solver *solver)
{
    if (solver->ida != NULL)
        return solver->ida;
    int workers = eight_worker_count(solver->options.threads);
    Ida *ida = solver->ida = calloc(1, sizeof *ida + (size_t)workers * sizeof(IdaWorker));
    if (ida == NULL)
        return NULL;
    ida->options = &solver->options;
    ida->budget = &solver->budget;
    ida->worker_count = workers;
    return ida;
}

static void forget_levels(Ida *ida)
{
    for (PdbLevel *level = ida->levels; level < ida->levels + COUNT_OF(ida->levels); level++) {
        eight_pool_free(&level->memory);
        *level = (PdbLevel){.pdbs = NULL};
    }
    eight_pool_free(&ida->pruner.memory);
    ida->pruner.depth = 0;
}

void eight_ida_free(Ida *ida)
{
    if (ida == NULL)
        return;
    for (int number = 0; number < ida->worker_count; number++) {
        eight_path_free(&ida->workers[number].path);
        free(ida->workers[number].scratch);
    }
    forget_levels(ida);
    free(ida);
}

/* Starts afresh if the shape is not the last one's. */
static PdbLevel *find_level(Ida *ida, const Puzzle *puzzle)
{
    Shape shape = puzzle->shape;
    if (!same_shape(ida->shape, shape)) {
        forget_levels(ida);
        ida->shape = shape;
    }
    if (shape_cells(shape) > MAX_PACKED_CELLS)
        return &ida->levels[0];
    return &ida->levels[eight_standard_orientation(shape, blank_cell(puzzle->goal)).goal_blank];
}

static const Partition *next_partition(const Ida *ida, const PdbLevel *level)
{
    Shape shape = ida->shape;
    return eight_partition_at(
        shape.columns > shape.rows ? (Shape){shape.columns, shape.rows} : shape, level->next_level);
}

/* The nodes that would cost as much as the next level; UINT64_MAX if there is none to build. */
static uint64_t price_of_next(const Schedule *schedule)
{
    const Partition *next = next_partition(schedule->ida, schedule->level);
    double time_left = LESSER(schedule->until, schedule->ida->budget->deadline) - eight_clock();
    /* Tables that would eat most of the time left cannot pay it back. */
    if (next == NULL || 2e-3 * next->milliseconds > time_left)
        return UINT64_MAX;
    return (uint64_t)next->price * 1000;
}

/* Settles for less depth where memory is short. */
static void deepen_pruner(Ida *ida, int depth)
{
    for (; depth >= 2 && depth > ida->pruner.depth && budget_status(ida->budget) == EIGHT_OK;
         depth -= 2) {
        Pruner deeper;
        if (eight_pruner_build(&deeper, ida->shape, ida->options->order, depth, ida->budget)) {
            eight_pool_free(&ida->pruner.memory);
            ida->pruner = deeper;
        }
    }
}

/* Returns whether it built the level. One that lacks memory is passed over for good. */
static bool build_next_level(Ida *ida, PdbLevel *level)
{
    Budget *budget = ida->budget;
    const Partition *next = next_partition(ida, level);
    budget->progress.stage = N_("building pattern databases");
    budget->next_report = 0; /* So that even a short build is announced. */
    Pool memory = {.budget = budget};
    const PdbSet *pdbs =
        eight_pdb_set_new(next, (int)(level - ida->levels), ida->worker_count, &memory);
    if (pdbs != NULL)
        deepen_pruner(ida, next->pruning_depth);
    budget->progress.stage = N_("searching");

    if (pdbs == NULL || ida->pruner.depth == 0) {
        eight_pool_free(&memory);
        level->next_level += budget_status(budget) == EIGHT_OK;
        return false;
    }
    eight_pool_free(&level->memory);
    *level = (PdbLevel){pdbs, memory, level->next_level + 1, 0};
    return true;
}

eight_status eight_ida_prepare(Solver *solver, const Puzzle *puzzle)
{
    Ida *ida = cached_ida(solver);
    if (ida == NULL)
        return EIGHT_NO_MEMORY;
    eight_budget_start(ida->budget, NO_TIME_LIMIT);
    PdbLevel *level = find_level(ida, puzzle);
    const Partition *next = NULL;
    while (budget_status(ida->budget) == EIGHT_OK && (next = next_partition(ida, level)) != NULL &&
           next->milliseconds <= MAX_PREPARE_MILLISECONDS)
        build_next_level(ida, level);
    return budget_status(ida->budget);
}

/* Whether the job is unfinished, and shares the first one's PDBs. */
static bool is_on_level(const Schedule *schedule, const Job *job)
{
    return !job->done && find_level(schedule->ida, &job->puzzle) == schedule->level;
}

static bool next_level_pays(const Schedule *schedule)
{
    uint64_t nodes = schedule->level->spent;
    for (const Job *job = schedule->jobs; job < schedule->jobs + schedule->count; job++)
        nodes += job->next_cost > 0 && is_on_level(schedule, job) ? job->next_cost : 0;
    return nodes >= schedule->price;
}

static void raise_level(Schedule *schedule)
{
    if (build_next_level(schedule->ida, schedule->level))
        for (Job *job = schedule->jobs; job < schedule->jobs + schedule->count; job++)
            job->next_cost /= is_on_level(schedule, job) ? LEVEL_GAIN : 1;
}

/* Whether the job's next iteration is of any use. */
static bool is_wanted(const Schedule *schedule, const Job *job)
{
    return !job->done && job->bound < schedule->known_length && eight_clock() < schedule->until;
}

/* The boards begun so far are a sample of the work that the rest will need. */
static bool round_goes_on(Schedule *schedule, const Job *job, int worker, uint64_t generated)
{
    size_t begun = (size_t)(job - schedule->jobs) + 1;
    uint64_t sample = atomic_load(&schedule->generated) + generated;
    if (schedule->level->spent + sample / begun * schedule->count >= schedule->price)
        atomic_store(&schedule->should_build, true);
    if (begun == 1 && worker == 0)
        schedule->ida->budget->progress.lower_bound = job->bound;
    return job->next_cost <= MAX_UNSHARED_NODES && is_wanted(schedule, job) &&
           !atomic_load(&schedule->should_build) && worker_may_go_on(schedule->ida->budget, worker);
}

/* One thread runs the job's iterations while those are short. One that outgrows its forecast is
 * given up, for more threads or for the next level. */
static void search_unshared(Schedule *schedule, Job *job, int worker)
{
    uint64_t most = (uint64_t)ITERATION_GROWTH * MAX_UNSHARED_NODES;
    Iteration iteration = {.ida = schedule->ida,
                           .job = job,
                           .team = &schedule->ida->workers[worker],
                           .team_size = 1,
                           .node_limit = LESSER(most, schedule->price),
                           .until = job == schedule->jobs ? schedule->until : schedule->round_ends};
    eight_iteration_open(&iteration, schedule->level->pdbs);
    TreeOutcome outcome = TREE_EXHAUSTED;
    while (outcome == TREE_EXHAUSTED && round_goes_on(schedule, job, worker, iteration.generated))
        outcome = eight_deepen(&iteration);
    /* Sharing a board that lacked memory lets a thread that has some take it over. */
    if (outcome == TREE_NO_MEMORY)
        job->next_cost = MAX_UNSHARED_NODES + 1;
    atomic_fetch_add(&schedule->expanded, iteration.expanded);
    atomic_fetch_add(&schedule->generated, iteration.generated);
}

static void take_boards(void *context, int worker)
{
    Schedule *schedule = context;
    size_t index = 0;
    while ((index = atomic_fetch_add(&schedule->next_job, 1)) < schedule->count) {
        bool is_over = atomic_load(&schedule->should_build) || eight_clock() > schedule->round_ends;
        if (index > 0 && (is_over || !worker_may_go_on(schedule->ida->budget, worker)))
            return;
        Job *job = &schedule->jobs[index];
        if (job->next_cost <= MAX_UNSHARED_NODES && is_on_level(schedule, job))
            search_unshared(schedule, job, worker);
    }
}

/* Each thread takes boards of its own. The first board's clock runs meanwhile, so the others get
 * only a small share of its time. */
static void run_round(Schedule *schedule)
{
    Budget *budget = schedule->ida->budget;
    double share = (budget->deadline - eight_clock()) * ROUND_SHARE;
    size_t workers = (size_t)schedule->ida->worker_count;
    schedule->round_ends = eight_clock() + LESSER(share, LONGEST_ROUND);
    atomic_store(&schedule->next_job, 0);
    eight_run_workers((int)LESSER(workers, schedule->count), take_boards, schedule, budget);
}

/* All threads run the first board's next iteration. False when memory runs out. */
static bool share_iteration(Schedule *schedule)
{
    Job *job = schedule->jobs;
    Ida *ida = schedule->ida;
    Iteration iteration = {.ida = ida,
                           .job = job,
                           .team = ida->workers,
                           .team_size = ida->worker_count,
                           .node_limit = UINT64_MAX,
                           .until = schedule->until};
    eight_iteration_open(&iteration, schedule->level->pdbs);
    ida->budget->progress.lower_bound = job->bound;
    TreeOutcome outcome = is_wanted(schedule, job) ? eight_deepen(&iteration) : TREE_EXHAUSTED;
    atomic_store(&schedule->expanded, iteration.expanded);
    atomic_store(&schedule->generated, iteration.generated);
    return outcome != TREE_NO_MEMORY;
}

static eight_status run_schedule(Solver *solver, Job *jobs, size_t count, size_t known_length,
                                 double until)
{
    Ida *ida = cached_ida(solver);
    if (ida == NULL)
        return EIGHT_NO_MEMORY;
    PdbLevel *level = find_level(ida, &jobs->puzzle);
    Schedule schedule = {.ida = ida,
                         .level = level,
                         .jobs = jobs,
                         .count = count,
                         .known_length = known_length,
                         .until = until};
    bool has_memory = true;
    do {
        schedule.price = price_of_next(&schedule);
        if (atomic_exchange(&schedule.should_build, false) || next_level_pays(&schedule))
            raise_level(&schedule);
        else if (jobs->next_cost <= MAX_UNSHARED_NODES)
            run_round(&schedule);
        else
            has_memory = share_iteration(&schedule);
        ida->budget->progress.lower_bound = jobs->bound;
        level->spent += atomic_load(&schedule.generated);
        solver->work.generated += atomic_exchange(&schedule.generated, 0);
        solver->work.expanded += atomic_exchange(&schedule.expanded, 0);
    } while (has_memory && is_wanted(&schedule, jobs) && budget_status(ida->budget) == EIGHT_OK);
    solver->work.heuristic =
        level->pdbs != NULL ? level->pdbs->partition->name : "linear conflicts";
    return jobs->done ? EIGHT_OK : has_memory ? budget_status(ida->budget) : EIGHT_NO_MEMORY;
}

static eight_status solve_by_ida(Solver *solver, Job *job)
{
    return run_schedule(solver, job, 1 + solver->later_jobs, SIZE_MAX, NO_TIME_LIMIT);
}

eight_status eight_ida_prove(Solver *solver, Job *job, double until)
{
    eight_status status = run_schedule(solver, job, 1, job->path.length, until);
    job->done = false; /* That is for the caller to say. */
    job->is_shortest = job->bound >= job->path.length;
    return job->is_shortest ? EIGHT_OK : status;
}

const Method eight_method_ida = {
    .name = "ida",
    .summary = N_("IDA*, for any size, with pattern databases up to 16 cells"),
    .max_cells = MAX_CELLS,
    .is_exact = true,
    .is_first = true,
    .solve = solve_by_ida,
};
