/* What a search method is given, and what it gives back. */
#ifndef EIGHT_SEARCH_METHOD_H
#define EIGHT_SEARCH_METHOD_H

#include "search/budget.h"
#include "search/observer.h"
#include "text/text.h"

enum { MAX_TABLE_CELLS = 10 };

typedef struct Method Method;

/* A lower bound on the moves to the goal, for A*. A move changes it by at most one. */
typedef struct {
    const char *name;
    const char *summary;
    size_t (*moves_left)(Shape shape, const Home *homes, const Tile *board);
} AstarHeuristic;

enum { HEURISTIC_HAMMING, HEURISTIC_MANHATTAN, HEURISTIC_CONFLICTS, HEURISTIC_COUNT };

extern const AstarHeuristic eight_heuristics[HEURISTIC_COUNT];

/* They go with each call. Every member's default is 0, but for `order`. */
typedef struct {
    const Method *method; /* Null chooses one for each board; see eight_find_path. */
    MoveOrder order;
    bool takes_any_shortest; /* The path need not be the first, as when only its length is used. */
    bool expect_many;        /* More boards will follow, so a table pays from the first. */

    const VisitedKind *visited; /* Null for the chained hash table. */
    uint32_t buckets;           /* 0 for the kind's default, which grows on boards over 10 cells. */
    bool measure;               /* Fill in the statistics that cost a pass over the nodes. */
    const AstarHeuristic *heuristic; /* Null for the Manhattan distance. */

    int threads;         /* 0: the cores available. */
    double time_limit;   /* Seconds for each search. 0: none on 4x4, and 60 on other shapes. */
    size_t memory_limit; /* Bytes. 0: 2 GiB, or half of the system's if that is less. */
    /* Unless 0, give up with EIGHT_LIMIT and LIMIT_LENGTH once every path is known to have this
     * many moves or more. A longer path that is found before that is still returned. */
    size_t shorter_than;

    eight_progress_fn *progress;
    void *progress_context;
    Observer *observer;
    void *observer_context;
} SearchOptions;

/* Work counted in operations. Methods add to it. */
typedef struct {
    unsigned long long expanded;    /* Nodes whose moves were tried. */
    unsigned long long generated;   /* Boards that those moves gave. */
    const char *heuristic;          /* The name of the strongest one used. */
    unsigned long long lower_bound; /* The sum of an inexact method's bounds. */

    /* Of the methods that store nodes: */
    unsigned long long stored;
    unsigned long long probes;     /* One for each look-up, and one more for each collision. */
    unsigned long long collisions; /* Comparisons with a stored board that was another board. */
    uint32_t buckets;              /* Of the last visited set. */
    size_t set_bytes;              /* Of the last visited set, without the nodes. */
    unsigned long long node_bytes; /* Of the nodes, their links and the open list. */
    size_t frontier;               /* The most nodes waiting at once. BFS needs `measure`. */
    uint32_t longest;              /* With `measure`: the longest chain, or run of full buckets. */
    /* BFS: `expanded`, had it tested for the goal on taking a node instead of on making one. */
    unsigned long long expanded_if_taken;
} SearchStats;

enum { METHOD_COUNT = 7 };

/* Starts as {0}. Its tables point into it, so it must not move until they are freed. */
typedef struct {
    /* What methods keep from one call to the next. Each is null until its method makes it. */
    struct PathTables *tables;
    struct Ida *ida;

    /* Of all its calls so far: */
    SearchStats work;
    uint64_t boards;
    uint64_t boards_by_method[METHOD_COUNT];

    /* Of the search that is running, or else of the last: */
    SearchOptions options;
    const Method *method; /* Null if parity answered. */
    double time_limit;    /* With the default filled in. */
    size_t later_jobs; /* They follow the job in its array. A method may advance or finish them. */
    Budget budget;     /* After a search that failed, it has the limit and the bound. */
} Solver;

/* One board on its way through a method. */
typedef struct {
    Puzzle puzzle;
    Path path;
    eight_status status;
    bool done;
    bool is_shortest;   /* The path is proved to be a shortest one. */
    size_t bound;       /* No path is shorter. */
    uint64_t next_cost; /* A forecast of the boards that trying `bound` will generate. */
} Job;

/* Null if it has none. */
static inline const Path *found_path(const Job *job)
{
    return job->done && job->status == EIGHT_OK ? &job->path : NULL;
}

struct Method {
    const char *name;
    const char *summary;
    int max_cells;
    double default_seconds; /* Its own default time limit, or 0 for the usual one. */
    bool is_exact;          /* It gives a shortest path. Any other sets the job's `is_shortest`. */
    bool is_first;          /* That path is the first in the move order. */
    bool stores_nodes;      /* It uses a visited set, and shows an observer each step. */

    /* Finds the path of the job, which is solvable. */
    eight_status (*solve)(Solver *solver, Job *job);
};

extern const Method eight_method_bfs;
extern const Method eight_method_table;
extern const Method eight_method_bidirectional;
extern const Method eight_method_astar;
extern const Method eight_method_ida;
extern const Method eight_method_quick;
extern const Method eight_method_best;

/* Tries by IDA* to prove the job's path a shortest one, or to replace it by one, until eight_clock
 * passes `until`. It raises the job's bound, at least to the heuristic, and sets `is_shortest` on
 * success. Running out of that time gives EIGHT_OK, and loses only the unfinished iteration. */
eight_status eight_ida_prove(Solver *solver, Job *job, double until);

/* Builds the pattern databases that a stream of random boards with this goal would come to need. */
eight_status eight_ida_prepare(Solver *solver, const Puzzle *puzzle);

/* Frees the pattern databases and the working memory that IDA* keeps. Null is allowed. */
void eight_ida_free(struct Ida *ida);

#endif
