/* A node store owns a search tree. It finds the tree's memory, tests the limits, counts the work
 * and tells the observer, so that the searches themselves need not.
 *
 * A call that returns false or NO_NODE to stop the search leaves the reason in `status`. */
#ifndef EIGHT_SEARCH_BFS_STORE_H
#define EIGHT_SEARCH_BFS_STORE_H

#include "search/method.h"

typedef struct {
    Tree tree; /* First, so that a pointer to the tree is one to its store. */
    Solver *solver;
    int cells;
    Node start; /* These two have no parent. */
    Node goal;
    eight_status status;
    uint64_t next_poll; /* The count of look-ups at which to test the limits again. */
    Pool memory;

    /* For the observer: */
    bool is_backward; /* The tree grows from the goal. */
    NodeId expanded;  /* The last node that it was told is expanded. */
} NodeStore;

/* The nodes that a store has room for at first. Enough for any search of 9 cells, and of 10. */
enum { SMALL_STORE = 1 << 18, LARGE_STORE = 1 << 21 };

/* Makes an empty store. It must be closed even if this fails. */
bool eight_store_open(NodeStore *store, Solver *solver, const Puzzle *puzzle, uint32_t nodes);

/* Frees the store and adds its counts to the statistics. Returns its failure, or else `result`. */
eight_status eight_store_close(NodeStore *store, eight_status result);

Packed eight_packed_board(const NodeStore *store, Key board);

/* The path to the node that a search returned. EIGHT_UNSOLVABLE for NO_NODE. */
eight_status eight_path_to(const Tree *tree, NodeId node, Path *path);

/* The node that holds the board, or NO_NODE. */
NodeId eight_store_find(NodeStore *store, Key board);

/* Tells the observer of an event at `node`, and fills in what the tree knows of it. */
bool eight_store_notify(NodeStore *store, NodeId node, SearchEvent event);

/* Notes that no path is shorter than `lower_bound`, tells the observer that the node is expanded
 * with that `h`, and lists its children. Returns how many, or 0 if the search must stop. */
int eight_store_expand(NodeStore *store, NodeId node, int h, size_t lower_bound, Child *children);

#endif
