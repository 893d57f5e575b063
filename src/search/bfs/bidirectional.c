/* Bidirectional search: one tree grows from the start and one from the goal, until they meet.
 *
 * Invariant: between layers, each tree holds every board within its depth and they share none, so
 * every path is longer than the two depths together. The next layer adds one move to that, so the
 * first meeting in it is on a shortest path. Trees that took turns within a layer could meet first
 * on a longer one. */
#include "search/bfs/store.h"

typedef struct {
    NodeStore store;
    NodeId front;   /* The nodes from here on are its queue. */
    NodeId meeting; /* Its node for the board that both trees hold. */
} Side;

static size_t queue_length(const Side *side)
{
    return side->store.tree.end - side->front;
}

/* Adds the child to one tree. Returns false if the trees meet there, or the search must stop. */
static bool visit_on_side(Side *side, Side *other, Node child)
{
    NodeId unused = side->store.tree.end;
    NodeId node = eight_visit_one(&side->store.tree, child);
    if (node != unused)
        return node != NO_NODE;
    SearchStats *work = &side->store.solver->work;
    work->frontier = GREATER(work->frontier, queue_length(side) + queue_length(other));
    other->meeting = eight_store_find(&other->store, child.board);
    if (other->meeting == NO_NODE)
        return true;
    side->meeting = node;
    eight_store_notify(&side->store, node,
                       (SearchEvent){.kind = EVENT_MEET, .other = other->meeting});
    return false;
}

/* Expands one whole layer. Returns false if the trees meet in it, or the search must stop. */
static bool expand_layer(Side *side, Side *other)
{
    const Tree *tree = &side->store.tree;
    size_t lower_bound =
        1U + tree->nodes[side->front].depth + other->store.tree.nodes[other->front].depth;
    for (NodeId layer_end = tree->end; side->front < layer_end;) {
        Child children[MOVE_COUNT];
        int count = eight_store_expand(&side->store, side->front++, 0, lower_bound, children);
        if (count == 0)
            return false;
        for (int index = 0; index < count; index++)
            if (!visit_on_side(side, other, children[index].node))
                return false;
    }
    return true;
}

static void grow_until_they_meet(Side *forward, Side *backward)
{
    bool goes_on = eight_visit_one(&forward->store.tree, forward->store.start) != NO_NODE &&
                   visit_on_side(backward, forward, backward->store.goal);
    while (goes_on && queue_length(forward) > 0 && queue_length(backward) > 0) {
        if (queue_length(forward) <= queue_length(backward))
            goes_on = expand_layer(forward, backward);
        else
            goes_on = expand_layer(backward, forward);
    }
}

/* The walk from the meeting to the start is reversed, as in BFS. The walk from the meeting to the
 * goal is in the right order already, but it undoes each move, so it takes the opposite letters. */
static eight_status join_walks(const Side *forward, const Side *backward, Path *path)
{
    const Node *nodes = backward->store.tree.nodes;
    eight_status status = eight_path_to(&forward->store.tree, forward->meeting, path);
    for (NodeId at = backward->meeting; at != ROOT && status == EIGHT_OK; at = nodes[at].parent)
        if (!eight_path_append(path, opposite_move(nodes[at].move)))
            status = EIGHT_NO_MEMORY;
    return status;
}

static eight_status solve_from_both_ends(Solver *solver, Job *job)
{
    Side forward = {.front = ROOT};
    Side backward = {.front = ROOT};
    bool has_forward = eight_store_open(&forward.store, solver, &job->puzzle, SMALL_STORE);
    bool has_backward = eight_store_open(&backward.store, solver, &job->puzzle, SMALL_STORE);
    backward.store.is_backward = true;
    if (has_forward && has_backward)
        grow_until_they_meet(&forward, &backward);

    eight_status status =
        forward.meeting != NO_NODE ? join_walks(&forward, &backward, &job->path) : EIGHT_UNSOLVABLE;
    return eight_store_close(&forward.store, eight_store_close(&backward.store, status));
}

const Method eight_method_bidirectional = {
    .name = "bidirectional",
    .summary = N_("breadth-first search from both ends, up to 16 cells"),
    .max_cells = MAX_PACKED_CELLS,
    .is_exact = true,
    .stores_nodes = true,
    .solve = solve_from_both_ends,
};
