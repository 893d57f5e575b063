/* What the machine has: a clock, cores, memory and threads. The library needs no more of it. */
#ifndef EIGHT_PLATFORM_SYSTEM_H
#define EIGHT_PLATFORM_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

enum { PATH_SIZE = 4096 };

/* Seconds on a clock that never goes back. */
double eight_clock(void);

/* The cores that this process may run on; at least 1. */
int eight_core_count(void);

/* The bytes of memory that the machine has; UINT64_MAX if that is not known. */
uint64_t eight_system_memory(void);

/* The least memory limit of this process's control group and of those above it; UINT64_MAX if there
 * is none. It reads /proc and /sys under `root`, which is "" but in tests. */
uint64_t eight_container_memory(const char *root);

enum { HUGE_PAGE = 2 << 20 };

/* Zeroed memory for a large table, in huge pages where there are any. Null if refused. */
void *eight_pages_take(size_t bytes);

/* `bytes` is what was asked for. */
void eight_pages_release(void *data, size_t bytes);

/* --- threads.c: runs one function on several threads. No thread outlives the call. --- */

#if defined(EIGHT_NO_THREADS) || defined(__wasi__)
#define HAS_THREADS 0
#else
#define HAS_THREADS 1
#endif

enum { MAX_WORKERS = 256 };

/* Worker 0 is the calling thread. Others may fail to start, so workers claim their work from a
 * shared counter instead of owning a part of it. */
typedef void Work(void *context, int worker);

typedef void Wait(void *context);

/* Returns when all `count` workers have finished. While the calling thread waits for the others,
 * it calls `wait` at least 80 times a second. */
void eight_run_threads(int count, Work *work, void *context, Wait *wait, void *wait_context);

#endif
