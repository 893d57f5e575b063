/* A*: expands the node with the least f = g + h, where g is the moves from the start and h is the
 * heuristic's bound on the moves to the goal.
 *
 * Invariant: no path is shorter than the least f on the open list. So the goal's route is a
 * shortest one when the goal is taken, though it need not be when the goal is first reached. Until
 * a node is taken, a shorter route to it may turn up, and then its parent is replaced. */
#include "search/bfs/store.h"

/* --- Heuristics --- */

static size_t misplaced_tiles(Shape shape, const Home *homes, const Tile *board)
{
    size_t count = 0;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        const uint8_t *home = homes[board[cell]].line;
        count += board[cell] != BLANK && home[ROW_AXIS] * shape.columns + home[COLUMN_AXIS] != cell;
    }
    return count;
}

const AstarHeuristic eight_heuristics[] = {
    {"hamming", N_("the tiles that are out of place"), misplaced_tiles},
    {"manhattan", N_("the sum of the tiles' distances from home (default)"), eight_manhattan},
    {"conflicts", N_("manhattan, and 2 for each tile that must let others pass"),
     eight_linear_conflicts}};

/* --- The open list, a binary heap --- */

/* The least entry is the one to take: that with the least f; of those, the one with the least h;
 * and of those, the newest. So it holds f, h and the node's number inverted, from the top down. */
typedef uint64_t OpenEntry;

static OpenEntry open_entry(NodeId node, int g, int h)
{
    return (OpenEntry)(g + h) << 48 | (OpenEntry)h << 32 | (NodeId)~node;
}

typedef struct {
    OpenEntry *heap;
    Pool memory;
    size_t capacity;
    size_t entries;
    size_t peak_entries;
} OpenList;

static eight_status put_entry(OpenList *list, OpenEntry entry, Budget *budget)
{
    if (list->entries == list->capacity) {
        Pool memory = {.budget = budget};
        list->capacity = 2 * list->capacity + 512;
        OpenEntry *larger = eight_pool_take(&memory, list->capacity * sizeof entry);
        if (larger == NULL)
            return memory.status;
        if (list->entries > 0)
            memcpy(larger, list->heap, list->entries * sizeof entry);
        eight_pool_free(&list->memory);
        list->memory = memory;
        list->heap = larger;
    }
    OpenEntry *heap = list->heap;
    size_t place = list->entries++;
    for (; place > 0 && entry < heap[(place - 1) / 2]; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = entry;
    list->peak_entries = GREATER(list->peak_entries, list->entries);
    return EIGHT_OK;
}

static OpenEntry take_least_entry(OpenList *list)
{
    OpenEntry *heap = list->heap;
    OpenEntry least = heap[0];
    OpenEntry last = heap[--list->entries];
    size_t place = 0;
    for (size_t child = 1; child < list->entries; child = 2 * place + 1) {
        child += child + 1 < list->entries && heap[child + 1] < heap[child];
        if (last < heap[child])
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return least;
}

/* --- The search --- */

typedef struct {
    NodeStore store;
    OpenList open;
    size_t taken; /* The nodes that have left the open list. */
    Shape shape;
    const AstarHeuristic *heuristic;
    Home homes[MAX_PACKED_CELLS];
} Astar;

static int moves_left(const Astar *astar, Key board)
{
    Tile tiles[MAX_PACKED_CELLS];
    unpack_board(eight_packed_board(&astar->store, board), shape_cells(astar->shape), tiles);
    return (int)astar->heuristic->moves_left(astar->shape, astar->homes, tiles);
}

/* Keeps the child's route to its board if it is the best so far. */
static void relax(Astar *astar, Node child)
{
    NodeStore *store = &astar->store;
    Tree *tree = &store->tree;
    NodeId unused = tree->end;
    NodeId node = eight_visit_one(tree, child);
    if (node == NO_NODE || (node != unused && tree->nodes[node].depth <= child.depth))
        return;

    SearchEvent event = {.kind = EVENT_OPEN, .h = moves_left(astar, child.board)};
    if (node != unused) {
        event.kind = EVENT_RELINK;
        tree->nodes[node] = child;
    }
    OpenEntry entry = open_entry(node, child.depth, event.h);
    store->status = put_entry(&astar->open, entry, &store->solver->budget);
    SearchStats *work = &store->solver->work;
    work->frontier = GREATER(work->frontier, tree->end - ROOT - astar->taken);
    if (store->status == EIGHT_OK)
        eight_store_notify(store, node, event);
}

/* Returns the goal's node, or NO_NODE if the open list runs dry or a limit stops the search. */
static NodeId best_first_search(Astar *astar)
{
    NodeStore *store = &astar->store;
    relax(astar, store->start);
    while (store->status == EIGHT_OK && astar->open.entries > 0) {
        OpenEntry entry = take_least_entry(&astar->open);
        NodeId node = ~(NodeId)entry;
        int f = (int)(entry >> 48);
        int h = (uint16_t)(entry >> 32);
        if (f - h > store->tree.nodes[node].depth)
            continue; /* A shorter route was found since, and has an entry of its own. */
        astar->taken++;
        if (store->tree.nodes[node].board == store->goal.board) {
            eight_store_notify(store, node, (SearchEvent){.kind = EVENT_EXPAND});
            return node;
        }
        Child children[MOVE_COUNT];
        int count = eight_store_expand(store, node, h, (size_t)f, children);
        for (int index = 0; index < count && store->status == EIGHT_OK; index++)
            relax(astar, children[index].node);
    }
    return NO_NODE;
}

static eight_status solve_by_astar(Solver *solver, Job *job)
{
    const Puzzle *puzzle = &job->puzzle;
    const AstarHeuristic *chosen = solver->options.heuristic;
    Astar astar = {.shape = puzzle->shape,
                   .heuristic = chosen != NULL ? chosen : &eight_heuristics[HEURISTIC_MANHATTAN]};
    solver->work.heuristic = astar.heuristic->name;
    eight_find_homes(puzzle->shape, puzzle->goal, astar.homes);

    NodeStore *store = &astar.store;
    NodeId goal =
        eight_store_open(store, solver, puzzle, SMALL_STORE) ? best_first_search(&astar) : NO_NODE;
    solver->work.node_bytes += astar.open.peak_entries * sizeof(OpenEntry);
    eight_pool_free(&astar.open.memory);
    return eight_store_close(store, eight_path_to(&store->tree, goal, &job->path));
}

const Method eight_method_astar = {
    .name = "astar",
    .summary = N_("A* with the --heuristic given, up to 16 cells"),
    .max_cells = MAX_PACKED_CELLS,
    .is_exact = true,
    .stores_nodes = true,
    .solve = solve_by_astar,
};
