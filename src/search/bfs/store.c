#include "search/bfs/store.h"

enum { MAX_NODES = 1 << 29, STORE_GROWTH = 3, LOOK_UPS_A_POLL = 8192 };
enum { BYTES_A_NODE = sizeof(Node) + sizeof(NodeId) };

static NodeStore *store_of(Tree *tree)
{
    return (NodeStore *)tree;
}

static Node root_node(const NodeStore *store, const Tile *board)
{
    Node root = {.move = NO_MOVE, .blank = (uint8_t)blank_cell(board)};
    for (int cell = 0; cell < store->cells; cell++)
        root.board += board[cell] * store->tree.weight[cell];
    return root;
}

Packed eight_packed_board(const NodeStore *store, Key board)
{
    if (store->tree.base == 16)
        return board;
    Packed packed = 0;
    for (int digit = 0; digit < store->cells; digit++, board /= 10)
        packed = packed << 4 | board % 10;
    return packed;
}

eight_status eight_path_to(const Tree *tree, NodeId node, Path *path)
{
    if (node == NO_NODE)
        return EIGHT_UNSOLVABLE;
    return eight_walk_back(tree, node, path) ? EIGHT_OK : EIGHT_NO_MEMORY;
}

/* The bucket that holds the board, or where it belongs. A set without chains gives each board a
 * bucket that no other has. */
static uint32_t final_bucket(Tree *tree, Key board)
{
    if (tree->visited.kind->has_chains)
        return board_bucket(&tree->visited, board);
    if (tree->visited.kind == &eight_visited_sets[VISITED_RANK])
        return packed_rank(board, store_of(tree)->cells);
    return eight_probe(tree, board);
}

NodeId eight_store_find(NodeStore *store, Key board)
{
    store->solver->work.probes++;
    return eight_chained_find(&store->tree, final_bucket(&store->tree, board), board);
}

/* --- Memory --- */

static uint32_t prime_from(uint32_t number)
{
    for (number |= 1;; number += 2) {
        uint32_t divisor = 3;
        while (divisor <= number / divisor && number % divisor != 0)
            divisor += 2;
        if (divisor > number / divisor)
            return number;
    }
}

/* Makes room for `wanted` nodes, or for as many as the memory limit and the buckets allow. The
 * nodes are carried over, and the visited set is left empty. */
static eight_status reserve_nodes(NodeStore *store, uint64_t wanted, uint32_t buckets)
{
    Budget *budget = &store->solver->budget;
    Tree *tree = &store->tree;
    bool has_chains = tree->visited.kind->has_chains;
    uint64_t head_bytes = (uint64_t)buckets * sizeof(NodeId) + sizeof(Node); /* With padding. */
    uint64_t room = eight_budget_room(budget, head_bytes + wanted * BYTES_A_NODE);
    uint64_t capacity = room > head_bytes ? (room - head_bytes) / BYTES_A_NODE : 0;
    /* Node 0 is unused, so a capacity of `buckets` leaves one bucket empty. */
    if (!has_chains)
        capacity = LESSER(capacity, buckets);
    if (capacity <= tree->end) {
        budget->limit = !has_chains && buckets <= tree->end ? LIMIT_BUCKETS : LIMIT_MEMORY;
        return EIGHT_LIMIT;
    }

    /* One block holds `head`, `next` and then the nodes, so a short search touches few pages. */
    size_t slots = (size_t)(head_bytes + capacity * BYTES_A_NODE) / sizeof(Node);
    Pool memory = {.budget = budget};
    void *block = eight_pool_take(&memory, slots * sizeof(Node));
    if (block == NULL)
        return memory.status;
    Node *nodes = (Node *)block + slots - capacity;
    if (tree->nodes != NULL)
        memcpy(nodes, tree->nodes, tree->end * sizeof(Node));
    eight_pool_free(&store->memory);
    store->memory = memory;
    tree->nodes = nodes;
    tree->capacity = (NodeId)capacity;
    tree->visited.buckets = buckets;
    tree->visited.head = block;
    tree->visited.next = tree->visited.head + buckets;
    /* A page that is read before it is written costs two faults, and a look-up reads first. */
    for (size_t bucket = 0; bucket < buckets; bucket += HUGE_PAGE / sizeof(NodeId))
        tree->visited.head[bucket] = NO_NODE;
    return EIGHT_OK;
}

/* Its collisions are not the search's, so they are not counted. */
static void rehash_nodes(NodeStore *store)
{
    enum { AHEAD = 32 };
    Tree *tree = &store->tree;
    VisitedSet *set = &tree->visited;
    uint64_t collisions = set->collisions;
    for (NodeId node = ROOT; node < tree->end && store->status == EIGHT_OK; node++) {
        if (node + AHEAD < tree->end)
            PREFETCH(&set->head[board_bucket(set, tree->nodes[node + AHEAD].board)]);
        eight_chained_insert(set, final_bucket(tree, tree->nodes[node].board), node);
        if (node % LOOK_UPS_A_POLL == 0)
            store->status = poll_budget(&store->solver->budget);
    }
    set->collisions = collisions;
}

/* Boards of up to 10 cells keep their modulus, and so does any search that was given one. */
static bool grow_store(Tree *tree)
{
    NodeStore *store = store_of(tree);
    uint32_t wanted = (uint32_t)LESSER((uint64_t)tree->capacity * STORE_GROWTH, MAX_NODES);
    uint32_t buckets = tree->visited.buckets;
    uint32_t roomy = tree->visited.kind->has_chains ? wanted / 2 : wanted / 2 * 3;
    if (store->solver->options.buckets == 0 && store->cells > 10 && roomy > buckets)
        buckets = prime_from(roomy);
    store->status = reserve_nodes(store, wanted, buckets);
    rehash_nodes(store);
    return store->status == EIGHT_OK;
}

/* --- Limits and the observer --- */

/* Notes that no path is shorter than `lower_bound`, and now and then tests the limits. */
static bool poll_store(NodeStore *store, size_t lower_bound)
{
    Budget *budget = &store->solver->budget;
    uint64_t look_ups = store->tree.visited.look_ups;
    if (lower_bound > budget->progress.lower_bound || look_ups >= store->next_poll) {
        store->next_poll = look_ups + LOOK_UPS_A_POLL;
        budget->progress.lower_bound = lower_bound;
        store->status = poll_budget(budget);
    }
    return store->status == EIGHT_OK;
}

static bool may_continue(Tree *tree, NodeId node)
{
    return poll_store(store_of(tree), tree->nodes[node].depth + 1U);
}

static bool send_event(NodeStore *store, const Node *about, SearchEvent *event)
{
    event->visited = &store->tree.visited;
    event->is_backward = store->is_backward;
    event->parent = about->parent;
    event->move = about->move;
    event->g = about->depth;
    const SearchOptions *options = &store->solver->options;
    store->status = options->observer(event, options->observer_context);
    return store->status == EIGHT_OK;
}

bool eight_store_notify(NodeStore *store, NodeId node, SearchEvent event)
{
    if (store->solver->options.observer == NULL)
        return true;
    if (event.kind == EVENT_EXPAND)
        store->expanded = node;
    event.node = node;
    return send_event(store, &store->tree.nodes[node], &event);
}

int eight_store_expand(NodeStore *store, NodeId node, int h, size_t lower_bound, Child *children)
{
    if (!poll_store(store, lower_bound) ||
        !eight_store_notify(store, node, (SearchEvent){.kind = EVENT_EXPAND, .h = h}))
        return 0;
    store->solver->work.expanded++;
    return eight_list_children(&store->tree, node, node + 1, children);
}

/* BFS takes many nodes at once, but the observer hears of each just before its children. */
static bool report_look_up(NodeStore *store, const Child *child, NodeId node, bool is_new,
                           uint32_t collisions)
{
    const VisitedSet *set = &store->tree.visited;
    Key board = child->node.board;
    if (child->node.parent != store->expanded &&
        !eight_store_notify(store, child->node.parent, (SearchEvent){.kind = EVENT_EXPAND}))
        return false;
    bool has_probed = set->kind == &eight_visited_sets[VISITED_OPEN];
    SearchEvent event = {.kind = EVENT_LOOK_UP,
                         .node = node,
                         .is_new = is_new,
                         .board = is_new ? eight_packed_board(store, board) : 0,
                         .bucket = has_probed ? board_bucket(set, board) : child->bucket,
                         .collisions = collisions};
    return send_event(store, &child->node, &event);
}

static NodeId visit_singly(Tree *tree, const Child *children, int count, Key goal)
{
    NodeStore *store = store_of(tree);
    NodeId node = NO_NODE;
    for (const Child *listed = children; listed < children + count; listed++) {
        if (tree->end == tree->capacity && !grow_store(tree))
            return NO_NODE;
        NodeId unused = tree->end;
        uint64_t collisions = tree->visited.collisions;
        Child child = {listed->node, final_bucket(tree, listed->node.board)};
        node = eight_visit_children(tree, &child, 1, goal);
        collisions = tree->visited.collisions - collisions;
        if (store->solver->options.observer != NULL &&
            !report_look_up(store, &child, node, node == unused, (uint32_t)collisions))
            return NO_NODE;
        if (child.node.board == goal)
            break;
    }
    return node;
}

/* --- Opening and closing --- */

bool eight_store_open(NodeStore *store, Solver *solver, const Puzzle *puzzle, uint32_t nodes)
{
    const SearchOptions *options = &solver->options;
    const VisitedKind *kind =
        options->visited != NULL ? options->visited : &eight_visited_sets[VISITED_CHAINED];
    bool is_ranked = kind == &eight_visited_sets[VISITED_RANK];
    int cells = shape_cells(puzzle->shape);
    *store = (NodeStore){.solver = solver, .cells = cells};
    Tree *tree = &store->tree;
    *tree = (Tree){.end = ROOT,
                   .visited.kind = kind,
                   .may_continue = may_continue,
                   .visit_singly = visit_singly,
                   .always_singly = options->observer != NULL || !kind->has_chains};
    /* In base 16 a key is the packed board, which is what packed_rank takes. */
    tree->base = is_ranked || cells > MAX_DECIMAL_CELLS ? 16 : 10;
    for (int cell = 0; cell < cells; cell++)
        tree->weight[cell] = is_ranked ? packed_one(cell) : board_key(packed_one(cell), cells);
    eight_list_edges(tree, puzzle->shape, options->order);
    store->start = root_node(store, puzzle->start);
    store->goal = root_node(store, puzzle->goal);

    uint32_t buckets = options->buckets != 0 ? options->buckets : kind->default_buckets;
    tree->visited.buckets = is_ranked ? (uint32_t)factorial(cells) : buckets;
    uint64_t wanted = factorial(cells) / 2 + 2; /* With node 0, and one to spare. */
    store->status = reserve_nodes(store, LESSER(wanted, nodes), tree->visited.buckets);
    return store->status == EIGHT_OK;
}

eight_status eight_store_close(NodeStore *store, eight_status result)
{
    const VisitedSet *set = &store->tree.visited;
    SearchStats *stats = &store->solver->work;
    if (store->solver->options.measure && set->head != NULL) {
        uint32_t longest = eight_longest_bucket(set);
        stats->longest = GREATER(stats->longest, longest);
    }
    NodeId end = store->tree.end;
    stats->generated += set->look_ups - (set->look_ups > 0); /* All but the root. */
    stats->stored += end - ROOT;
    stats->node_bytes += (uint64_t)(end - ROOT) * BYTES_A_NODE;
    stats->probes += set->look_ups + set->collisions;
    stats->collisions += set->collisions;
    stats->buckets = set->buckets;
    stats->set_bytes = ((size_t)set->buckets + (set->kind->has_chains ? end : 0)) * sizeof(NodeId);
    eight_pool_free(&store->memory);
    return store->status != EIGHT_OK ? store->status : result;
}

/* --- Breadth-first search as a method of the solver --- */

/* Nodes are expanded in the order of their numbers, so the finished tree tells the counts. */
static void count_queue(const NodeStore *store, eight_status result)
{
    const Tree *tree = &store->tree;
    SearchStats *stats = &store->solver->work;
    NodeId newest = tree->end - 1;
    bool ran_dry = result == EIGHT_UNSOLVABLE && store->status == EIGHT_OK;
    stats->expanded += ran_dry ? newest : tree->nodes[newest].parent;
    stats->expanded_if_taken += newest - (result == EIGHT_OK);
    /* When a node joined the queue, the nodes after its parent were waiting. */
    for (NodeId node = ROOT; store->solver->options.measure && node <= newest; node++)
        stats->frontier = GREATER(stats->frontier, node - tree->nodes[node].parent);
}

static eight_status solve_by_bfs(Solver *solver, Job *job)
{
    eight_status status = EIGHT_UNSOLVABLE;
    NodeStore store;
    if (eight_store_open(&store, solver, &job->puzzle, LARGE_STORE)) {
        NodeId goal = eight_breadth_first_search(&store.tree, store.start, store.goal.board);
        status = eight_path_to(&store.tree, goal, &job->path);
        count_queue(&store, status);
    }
    return eight_store_close(&store, status);
}

const Method eight_method_bfs = {
    .name = "bfs",
    .summary = N_("breadth-first search from the start, up to 16 cells"),
    .max_cells = MAX_PACKED_CELLS,
    .is_exact = true,
    .is_first = true,
    .stores_nodes = true,
    .solve = solve_by_bfs,
};
