/* Shares one iteration of IDA* between the workers of a team. */
#include "search/ida/iteration.h"

enum { NODES_BETWEEN_CHECKS = 4096, NODES_IN_SUBTREE = 1000, MAX_PREFIX_LENGTH = 24 };

static bool may_win(const IdaWorker *worker)
{
    return worker->subtree <
           atomic_load_explicit(&worker->iteration->winning_subtree, memory_order_relaxed);
}

bool eight_claim_subtree(IdaWorker *worker, ShortPath *prefix)
{
    worker->subtree = atomic_fetch_add(&worker->iteration->next_subtree, 1);
    if (!may_win(worker))
        return false;
    *prefix = worker->iteration->prefixes[worker->subtree];
    return true;
}

bool eight_worker_check(IdaWorker *worker)
{
    const Iteration *iteration = worker->iteration;
    Ida *ida = iteration->ida;
    worker->next_check = worker->generated + NODES_BETWEEN_CHECKS;
    return worker->generated < iteration->node_limit && may_win(worker) &&
           eight_clock() < iteration->until &&
           worker_may_go_on(ida->budget, (int)(worker - ida->workers));
}

void *eight_worker_scratch(IdaWorker *worker, size_t bytes)
{
    if (bytes > worker->scratch_bytes) {
        free(worker->scratch);
        worker->scratch = malloc(bytes);
        worker->scratch_bytes = worker->scratch != NULL ? bytes : 0;
    }
    return worker->scratch;
}

/* Writes each way to extend `moves` to `length` moves, in the move order, and returns the end. */
static ShortPath *extend_prefix(const Iteration *iteration, int length, int blank, ShortPath moves,
                                int made, ShortPath *end)
{
    if (made == length) {
        *end = moves | (ShortPath)1 << 2 * made;
        return end + 1;
    }
    Move last = made > 0 ? short_path_move(moves, made - 1) : NO_MOVE;
    for (int place = 0; place < MOVE_COUNT; place++) {
        Move move = iteration->ida->options->order.moves[place];
        int target = eight_neighbour(iteration->job->puzzle.shape, blank, move);
        if (target != NO_CELL && move != opposite_move(last))
            end = extend_prefix(iteration, length, target, moves | (ShortPath)move << 2 * made,
                                made + 1, end);
    }
    return end;
}

/* Lengthens the prefixes while they are sure to stay within `wanted`, and returns how many there
 * are. One more move gives at most four times as many. */
static size_t split_tree(Iteration *iteration, uint64_t wanted)
{
    ShortPath *prefixes = iteration->ida->prefixes;
    int blank = blank_cell(iteration->job->puzzle.start);
    size_t count = 1;
    for (int length = 1; count * 4 <= wanted && count * 4 <= MAX_SUBTREES &&
                         length <= MAX_PREFIX_LENGTH && (size_t)length <= iteration->job->bound;
         length++) {
        count = (size_t)(extend_prefix(iteration, length, blank, 0, 0, prefixes) - prefixes);
        iteration->prefixes = prefixes;
    }
    return count;
}

static void search_subtrees(void *context, int index)
{
    Iteration *iteration = context;
    IdaWorker *worker = &iteration->team[index];
    worker->iteration = iteration;
    worker->outcome = iteration->search(worker);

    size_t winning = atomic_load(&iteration->winning_subtree);
    while (worker->outcome == TREE_SOLVED && worker->subtree < winning &&
           !atomic_compare_exchange_weak(&iteration->winning_subtree, &winning, worker->subtree))
        continue;
}

/* Searches at the job's bound, below `prefix` alone. On TREE_SOLVED the job has the path. */
static TreeOutcome run_iteration(Iteration *iteration, ShortPath prefix)
{
    Job *job = iteration->job;
    iteration->prefixes = &prefix;
    atomic_store(&iteration->next_subtree, 0);
    IdaWorker *end = iteration->team + iteration->team_size;
    for (IdaWorker *worker = iteration->team; worker < end; worker++) {
        worker->expanded = worker->generated = worker->next_check = 0;
        worker->outcome = TREE_NO_MEMORY; /* It stays so if the thread does not start. */
    }
    bool is_shared = iteration->team_size > 1 && prefix == EMPTY_SHORT_PATH;
    atomic_store(&iteration->winning_subtree,
                 is_shared ? split_tree(iteration, job->next_cost / NODES_IN_SUBTREE) : 1);
    eight_run_workers(iteration->team_size, search_subtrees, iteration, iteration->ida->budget);

    IdaWorker *winner = NULL;
    TreeOutcome outcome =
        atomic_load(&iteration->next_subtree) > 0 ? TREE_EXHAUSTED : TREE_NO_MEMORY;
    size_t winning = atomic_load(&iteration->winning_subtree);
    for (IdaWorker *worker = iteration->team; worker < end; worker++) {
        iteration->expanded += worker->expanded;
        iteration->generated += worker->generated;
        if (worker->outcome == TREE_SOLVED && worker->subtree == winning)
            winner = worker;
        /* An unfinished subtree may hold an earlier path than the winner's. */
        if (worker->outcome == TREE_ABANDONED && worker->subtree < winning)
            outcome = TREE_ABANDONED;
    }
    if (outcome != TREE_EXHAUSTED || winner == NULL)
        return outcome;
    Path unused = job->path;
    job->path = winner->path;
    winner->path = unused;
    return TREE_SOLVED;
}

TreeOutcome eight_deepen(Iteration *iteration)
{
    Job *job = iteration->job;
    uint64_t before = iteration->generated;
    iteration->next_prefix = NO_SHORT_PATH;
    TreeOutcome outcome = run_iteration(iteration, EMPTY_SHORT_PATH);
    job->next_cost = (iteration->generated - before) * ITERATION_GROWTH;
    if (outcome == TREE_EXHAUSTED)
        job->bound += 2;
    /* The pruner may forbid that prefix's last moves. Then the whole iteration follows. */
    if (outcome == TREE_EXHAUSTED && iteration->next_prefix != NO_SHORT_PATH)
        outcome = run_iteration(iteration, iteration->next_prefix);
    job->done = outcome == TREE_SOLVED;
    return outcome;
}
