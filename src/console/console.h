/* Answers on standard output, messages and progress on standard error, and the exit status. Any
 * thread may die or show progress. While several run, the rest needs lock_console. */
#ifndef EIGHT_CONSOLE_CONSOLE_H
#define EIGHT_CONSOLE_CONSOLE_H

#include "eight.h"
#include "text/text.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_REJECTED = 1,
    STATUS_BAD_INPUT = 2, /* Bad usage too. */
    STATUS_FAILED = 3     /* A limit of ours, or memory, reading or writing. */
} ExitStatus;

static inline ExitStatus failure_status(eight_status status)
{
    return status == EIGHT_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}

/* The process's one buffer for standard output. Text written to it, as to standard error, leaves in
 * the encoding that its reader expects. */
Output *standard_output(void);

/* The same buffer, for a command whose output programs read: from now on, bytes leave unchanged. */
Output *standard_output_for_data(void);

/* Flushes standard output. Returns `status`, or after a failed write, which it reports unless the
 * reader has closed the pipe, STATUS_FAILED. */
int finish_standard_output(int status);

/* Whether standard output is a terminal that takes colour, and NO_COLOR does not forbid it. */
bool output_takes_colour(void);

/* "eight: NAME:LINE:COLUMN: ", the message with its control characters escaped, and a line end. A
 * null name and NOWHERE are left out. The answers so far are flushed first. */
void print_message(const char *name, Place place, Phrase message);
#define print_error_at(name, place, ...) print_message(name, place, eight_phrase(__VA_ARGS__))
#define print_error(...) print_error_at(NULL, NOWHERE, __VA_ARGS__)

/* These print such a message, and end the process. What must be undone is left with atexit. */
_Noreturn void die_saying(ExitStatus status, const char *name, Place place, Phrase message);
_Noreturn void die_of_no_memory(void);
#define die_at(status, name, place, ...) die_saying(status, name, place, eight_phrase(__VA_ARGS__))
#define die(status, ...) die_at(status, NULL, NOWHERE, __VA_ARGS__)

/* As calloc and eight_buffer_append, but they die when memory runs out. */
void *allocate(size_t count, size_t size);
bool add_bytes(void *buffer, const char *bytes, size_t size);

/* From now on every fault ends the process with this status, whatever its own. */
void set_fault_status(ExitStatus status);

/* One line that long work rewrites, on a terminal only. It shows nothing in the first half second
 * of its use, and then at most ten lines a second. */
void show_progress_line(Phrase line);
#define show_progress(...) show_progress_line(eight_phrase(__VA_ARGS__))
bool is_progress_due(void);
void clear_progress(void);

/* A progress callback for a search, which shows its stage and its bound. */
int show_search_progress(const eight_progress *progress, void *unused);

#endif
