/* Batched depth-first search, with pattern databases. The nodes that wait to be expanded are kept
 * in the move order, which puts the deepest first, and each step replaces a batch at the front by
 * its children. So the first path found is still the first. Within a batch no loop has a branch to
 * mispredict, and all its PDB entries come from memory together. The loops are many and short
 * because a processor overlaps only a few passes of a long one. */
#include "search/ida/iteration.h"

enum { BATCH_NODES = 96, MAX_CHILDREN = 3 * BATCH_NODES + 1 };

typedef struct {
    PdbEntry entries[MAX_VIEWS * MAX_PATTERNS];
    Packed board;
    uint64_t moves; /* The first 31 from the root, the last lowest, with a 1 above them. */
    PrunerArc arc;  /* The move that led here. */
    uint16_t depth;
    uint8_t slack[MAX_VIEWS]; /* How many more moves may raise the heuristic. */
} BatchNode;

/* A board that the heuristic has yet to accept. Its arrays are in the order of its look-ups. */
typedef struct {
    PdbLookUp look_ups[MAX_VIEWS];
    const BatchNode *parent;
    const ViewSlide *slides;
    PrunerArc arc;
    uint32_t tile;
    uint32_t slack[MAX_VIEWS];
} BatchChild;

typedef struct {
    Views views;
    IdaWorker *worker;
    PrunerArc (*arcs)[MOVE_COUNT];
    Packed goal;
    size_t lookahead_depth; /* A node this deep gains one more slack; 0 for none. */
    Packed changed_cells[MAX_PACKED_CELLS * MOVE_COUNT]; /* By arrival: a 1 in each of the two. */
    PrunerArc listed_arcs[MAX_CHILDREN + MOVE_COUNT];
    const BatchNode *listed_parents[MAX_CHILDREN + MOVE_COUNT];
    BatchChild *kept[MAX_CHILDREN];
    BatchChild children[MAX_CHILDREN];
    BatchNode fronts[2][MAX_CHILDREN]; /* A batch and its children, by turns. */
    BatchNode *stack_end;
    BatchNode stack[]; /* The nodes behind the front. It grows down from its end. */
} BatchedSearch;

/* Each parent writes four children, and the next writes over those that are too many. */
static size_t list_children(BatchedSearch *search, const BatchNode *batch, size_t size)
{
    PrunerArc(*arcs)[MOVE_COUNT] = search->arcs;
    size_t count = 0;
    for (const BatchNode *parent = batch; parent < batch + size; parent++) {
        PrunerArc arc = parent->arc;
        memcpy(&search->listed_arcs[count], arcs[arc.state], sizeof *arcs);
        UNROLLED
        for (size_t place = 0; place < MOVE_COUNT; place++)
            search->listed_parents[count + place] = parent;
        count += arc.degree;
    }
    return count;
}

/* `turn` is 0 for the look-up in the first view, and 1 for the other. */
static ALWAYS_INLINE void start_look_up(const Views *views, BatchChild *child, int turn)
{
    const ViewSlide *slide = &child->slides[turn];
    size_t place = views->places[child->tile][slide->view];
    child->slack[turn] = child->parent->slack[slide->view];
    fetch_index(&child->look_ups[turn], views->pdbs[place], child->parent->entries[place], slide);
}

static ALWAYS_INLINE void continue_look_up(const Views *views, BatchChild *child, int turn,
                                           bool may_jump)
{
    PdbLookUp *look_up = &child->look_ups[turn];
    fetch_word(look_up, views->pdbs[look_up->entry.place], &child->slides[turn], may_jump);
}

static ALWAYS_INLINE bool is_within_bound(BatchChild *child, int turn)
{
    child->slack[turn] -= read_bit(&child->look_ups[turn]);
    return child->slack[turn] < UINT32_MAX;
}

/* Each of these leaves the children that its view accepts in `kept`, and returns how many. */
static ALWAYS_INLINE size_t prune_by_first_view(BatchedSearch *search, size_t count, bool may_jump)
{
    const Views *views = &search->views;
    BatchChild *end = search->children;
    for (size_t at = 0; at < count; at++, end++) {
        PrunerArc arc = end->arc = search->listed_arcs[at];
        end->parent = search->listed_parents[at];
        end->slides = views->slides[arc.arrival];
        end->tile = packed_tile(end->parent->board, arc.arrival / MOVE_COUNT);
        start_look_up(views, end, 0);
    }
    for (BatchChild *child = search->children; child < end; child++)
        continue_look_up(views, child, 0, may_jump);
    size_t kept = 0;
    for (BatchChild *child = search->children; child < end; child++) {
        search->kept[kept] = child;
        kept += is_within_bound(child, 0);
    }
    return kept;
}

static size_t prune_by_second_view(BatchedSearch *search, size_t count)
{
    for (size_t at = 0; at < count; at++)
        start_look_up(&search->views, search->kept[at], 1);
    for (size_t at = 0; at < count; at++)
        continue_look_up(&search->views, search->kept[at], 1, true);
    size_t kept = 0;
    for (size_t at = 0; at < count; at++) {
        BatchChild *child = search->kept[at];
        search->kept[kept] = child;
        kept += is_within_bound(child, 1);
    }
    return kept;
}

static ALWAYS_INLINE size_t make_nodes(BatchedSearch *search, int views, size_t count,
                                       BatchNode *restrict node)
{
    count = prune_by_first_view(search, count, views == 1);
    if (views > 1)
        count = prune_by_second_view(search, count);
    for (size_t at = 0; at < count; at++, node++) {
        const BatchChild *child = search->kept[at];
        const BatchNode *parent = child->parent;
        PrunerArc arc = child->arc;
        PREFETCH(search->arcs[arc.state]);
        memcpy(node->entries, parent->entries, sizeof node->entries);
        node->board = parent->board ^ child->tile * search->changed_cells[arc.arrival];
        node->moves =
            parent->moves >> 62 != 0 ? parent->moves : parent->moves * 4 + arc.arrival % 4U;
        node->arc = arc;
        node->depth = (uint16_t)(parent->depth + 1);
        UNROLLED
        for (int turn = 0; turn < views; turn++) {
            node->entries[child->look_ups[turn].entry.place] = child->look_ups[turn].entry;
            node->slack[child->slides[turn].view] =
                (uint8_t)(child->slack[turn] + (node->depth == search->lookahead_depth));
        }
    }
    return count;
}

/* Writes the listed children that are within the bound to `nodes`, and returns how many. */
static size_t make_children(BatchedSearch *search, size_t count, BatchNode *nodes)
{
    return search->views.count == 1 ? make_nodes(search, 1, count, nodes)
                                    : make_nodes(search, 2, count, nodes);
}

/* Only the lookahead lets a node as deep as the bound miss the goal, and then by two moves. */
static void note_next_prefix(BatchedSearch *search, const BatchNode *root, const BatchNode *node)
{
    const char *letters = search->worker->path.letters;
    int last = root->depth + short_path_length(node->moves) - 1;
    ShortPath prefix = EMPTY_SHORT_PATH;
    for (int depth = last < SHORT_PATH_MOVES ? last : SHORT_PATH_MOVES - 1; depth >= 0; depth--)
        prefix = prefix << 2 | (depth < root->depth ? letter_move(letters[depth])
                                                    : short_path_move(node->moves, last - depth));
    atomic_store(&search->worker->iteration->next_prefix, prefix);
    search->lookahead_depth = 0;
}

/* On TREE_SOLVED, `*moves` is the start of the first path from `root`. */
static TreeOutcome search_batches(BatchedSearch *search, const BatchNode *root, uint64_t *moves)
{
    IdaWorker *worker = search->worker;
    BatchNode *top = search->stack_end;
    BatchNode *front = search->fronts[0];
    *front = *root;
    front->moves = 1;
    for (size_t size = 1, turn = 1; size > 0; turn ^= 1) {
        for (; size > 0 && front->depth == worker->iteration->job->bound; front++, size--) {
            *moves = front->moves;
            if (front->board == search->goal)
                return TREE_SOLVED;
            note_next_prefix(search, root, front);
        }
        if (!worker_goes_on(worker))
            return TREE_ABANDONED;
        size_t count = list_children(search, front, size);
        worker->expanded += size;
        worker->generated += count;
        front = search->fronts[turn];
        size = make_children(search, count, front);

        /* The stack takes the children that a batch has no room for, or fills the room left. */
        size_t waiting = size + (size_t)(search->stack_end - top);
        size_t batch = waiting < BATCH_NODES ? waiting : BATCH_NODES;
        if (size > batch)
            memcpy(top - (size - batch), front + batch, (size - batch) * sizeof *top);
        else
            memcpy(front + size, top, (batch - size) * sizeof *top);
        top = search->stack_end - (waiting - batch);
        size = batch;
    }
    return TREE_EXHAUSTED;
}

/* Makes one move of the worker's path. False if the pruner or the heuristic forbids it. */
static bool follow_move(BatchedSearch *search, BatchNode *node, Move move)
{
    size_t place = list_children(search, node, 1);
    while (place > 0 && (Move)(search->listed_arcs[place - 1].arrival % MOVE_COUNT) != move)
        place--;
    if (place == 0)
        return false;
    search->listed_arcs[0] = search->listed_arcs[place - 1];
    if (make_children(search, 1, search->fronts[0]) == 0)
        return false;
    search->worker->path.letters[node->depth] = move_letter(move);
    *node = search->fronts[0][0];
    return true;
}

/* A node has room for only the start of its path, so a long one takes a few more short searches. */
static TreeOutcome search_from_prefix(BatchedSearch *search, BatchNode node, ShortPath prefix)
{
    const Iteration *iteration = search->worker->iteration;
    bool looks_ahead =
        iteration->ida->options->takes_any_shortest && iteration->next_prefix == NO_SHORT_PATH;
    search->lookahead_depth = looks_ahead ? iteration->job->bound / 2 : 0;
    for (int index = 0; index < short_path_length(prefix); index++)
        if (!follow_move(search, &node, short_path_move(prefix, index)))
            return TREE_EXHAUSTED;
    while (node.board != search->goal) {
        uint64_t moves = 0;
        TreeOutcome outcome = search_batches(search, &node, &moves);
        if (outcome != TREE_SOLVED)
            return outcome;
        for (int index = short_path_length(moves); index-- > 0;)
            follow_move(search, &node, short_path_move(moves, index));
    }
    return TREE_SOLVED;
}

TreeOutcome eight_search_in_batches(IdaWorker *worker)
{
    const Iteration *iteration = worker->iteration;
    const Puzzle *puzzle = &iteration->job->puzzle;
    const Pruner *pruner = &iteration->ida->pruner;
    const Views *views = &iteration->views;
    /* The nodes of one depth are children of one batch. Rounding up saves an allocation a bound. */
    size_t room = (iteration->job->bound | 63) * MAX_CHILDREN;
    BatchedSearch *search = eight_worker_scratch(worker, sizeof *search + room * sizeof(BatchNode));
    if (search == NULL || !eight_path_resize(&worker->path, iteration->job->bound))
        return TREE_NO_MEMORY;
    search->views = *views;
    search->worker = worker;
    search->arcs = pruner->arcs;
    search->stack_end = search->stack + room;
    search->goal = pack_board(puzzle->goal, shape_cells(puzzle->shape));
    for (int arrival = 0; arrival < MAX_PACKED_CELLS * MOVE_COUNT; arrival++) {
        int cell = arrival / MOVE_COUNT;
        int left = cell - move_offset(puzzle->shape, (Move)(arrival % MOVE_COUNT));
        search->changed_cells[arrival] = packed_one(cell) | packed_one(left & 15);
    }

    BatchNode root = {.board = pack_board(puzzle->start, shape_cells(puzzle->shape)),
                      .arc = pruner->start[blank_cell(puzzle->start)]};
    memcpy(root.entries, views->start, sizeof root.entries);
    for (int view = 0; view < views->count; view++)
        root.slack[view] = (uint8_t)((iteration->job->bound - views->heuristic[view]) / 2);

    TreeOutcome outcome = TREE_EXHAUSTED;
    ShortPath prefix = NO_SHORT_PATH;
    while (outcome == TREE_EXHAUSTED && eight_claim_subtree(worker, &prefix))
        outcome = search_from_prefix(search, root, prefix);
    return outcome;
}
