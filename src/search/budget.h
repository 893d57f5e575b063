/* What a search may spend: memory, time, threads, and the caller's patience. */
#ifndef EIGHT_SEARCH_BUDGET_H
#define EIGHT_SEARCH_BUDGET_H

#include "eight.h"
#include "platform/system.h"
#include "puzzle/compiler.h"

#include <math.h>
#include <stdatomic.h>
#include <stdbool.h>

#define NO_TIME_LIMIT ((double)INFINITY)

/* Why a search returned EIGHT_LIMIT. */
typedef enum {
    LIMIT_NONE, /* Its observer or its caller stopped it. */
    LIMIT_TIME,
    LIMIT_MEMORY,
    LIMIT_BUCKETS, /* An open-addressing table of the size asked for is full. */
    LIMIT_LENGTH   /* No path is as short as was asked for. */
} Limit;

typedef struct {
    size_t memory_limit;
    bool is_default_limit; /* And has not yet been lowered to suit the container. */
    size_t memory_held;
    size_t memory_peak;
    double started;      /* On eight_clock. Only eight_budget_start sets these two. */
    double deadline;     /* May be infinite. */
    size_t shorter_than; /* Unless 0, the lower bound at which to give up. */

    eight_progress progress; /* The method keeps it up to date. */
    double next_report;      /* When to tell `report`, which may be null, of it again. */
    eight_progress_fn *report;
    void *report_context;

    atomic_int stop; /* EIGHT_OK, or the status that every thread should stop with. */
    Limit limit;
} Budget;

/* Begins a search that may take `seconds`, which may be infinite. */
void eight_budget_start(Budget *budget, double seconds);

/* Tests the clock against `deadline`. Worker 0, the thread that began the search, also tests the
 * other limits and reports progress. */
eight_status eight_poll_until(Budget *budget, int worker, double deadline);

/* For worker 0, and the search's own deadline. */
static inline eight_status poll_budget(Budget *budget)
{
    return eight_poll_until(budget, 0, budget->deadline);
}

/* Whether the search has been stopped, and why. Any thread may ask. */
static inline eight_status budget_status(Budget *budget)
{
    return (eight_status)atomic_load_explicit(&budget->stop, memory_order_relaxed);
}

/* --- Memory --- */

/* 0 is the default: 2 GiB, or half of the machine's or the container's memory if that is less. */
void eight_budget_limit_memory(Budget *budget, size_t bytes);

/* As many of `wanted` bytes as the limit has room for. */
size_t eight_budget_room(Budget *budget, uint64_t wanted);

/* Blocks of memory that count against a budget, and are freed together. Starts as {budget}. */
typedef struct {
    Budget *budget;
    struct Block *blocks;
    /* Once a block is refused: EIGHT_LIMIT for the memory limit, EIGHT_NO_MEMORY for the system. */
    eight_status status;
} Pool;

/* Zeroed memory, or null if this block or an earlier one was refused. Not thread-safe. */
void *eight_pool_take(Pool *pool, size_t bytes);

/* Frees its blocks. A pool that is {0} has none. */
void eight_pool_free(Pool *pool);

/* --- Threads --- */

/* `threads`, or for 0 the cores available; 1 in a build without threads. At most four to a core:
 * more would gain nothing, and would starve the thread that reports and cancels. */
int eight_worker_count(int threads);

/* Returns when all have finished. It reports progress while it waits. */
void eight_run_workers(int count, Work *work, void *context, Budget *budget);

static inline bool worker_may_go_on(Budget *budget, int worker)
{
    return eight_poll_until(budget, worker, budget->deadline) == EIGHT_OK;
}

#endif
