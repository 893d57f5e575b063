#include "format/batch.h"

#include "format/fast_path.h"

enum { MAX_JOBS = 256 };

typedef struct {
    const Batch *batch;
    bool is_stopped;
    bool has_one_case;
    bool has_shown_unsolvable;
    const QueuedCase *first; /* The case of the first job. */
    Job jobs[MAX_JOBS];

    /* The rest is not cleared. */
    Reader reader;
    FastPath fast;
} BatchRun;

static bool hand_over(BatchRun *run, Case *next)
{
    next->is_only = run->has_one_case;
    run->has_shown_unsolvable |= next->job.status == EIGHT_UNSOLVABLE;
    run->is_stopped = !run->batch->handle(run->batch->context, next);
    return !run->is_stopped;
}

static bool hand_over_solved(const Job *job, void *context)
{
    BatchRun *run = context;
    return hand_over(run, &(Case){*job, .place = run->first[job - run->jobs].place});
}

/* Solves and handles the first cases, as many as have one shape. Returns how many they are. */
static size_t solve_together(BatchRun *run, size_t most)
{
    const QueuedCase *cases = run->first;
    size_t count = 0;
    for (; count < most && same_shape(cases[count].puzzle.shape, cases->puzzle.shape); count++)
        run->jobs[count].puzzle = cases[count].puzzle;
    eight_find_paths(run->batch->solver, run->batch->options, run->jobs, count, hand_over_solved,
                     run);
    return count;
}

static void handle_queue(BatchRun *run)
{
    Reader *reader = &run->reader;
    const QueuedCase *end = reader->queue + reader->queue_count;
    for (run->first = reader->queue; run->first < end && !run->is_stopped;) {
        if (run->batch->effort == SOLVE_ALL) {
            run->first += solve_together(run, LESSER((size_t)(end - run->first), MAX_JOBS));
        } else {
            hand_over(run, &(Case){{.puzzle = run->first->puzzle}, .place = run->first->place});
            run->first++;
        }
    }
    reader->queue_count = reader->tiles_used = 0;
}

/* Handles the cases that follow, for as long as they have the layout of the last one. */
static void run_fast_path(BatchRun *run)
{
    const Batch *batch = run->batch;
    if (!eight_fast_learn(&run->fast))
        return;
    size_t count = 0;
    while ((count = eight_fast_read(&run->fast, batch->solver, batch->options,
                                    batch->effort == SOLVE_ALL)) > 0) {
        handle_queue(run);
        if (run->is_stopped)
            return;
        if (eight_fast_write(&run->fast, run->has_shown_unsolvable)) {
            run->is_stopped = batch->writer->output->failed;
            continue;
        }
        Case next;
        for (size_t index = 0; index < count; index++) {
            next.place = eight_fast_job(&run->fast, index, &next.job);
            if (!hand_over(run, &next))
                return;
        }
    }
}

static void wait_for_input(BatchRun *run)
{
    const Batch *batch = run->batch;
    if (batch->before_wait != NULL) {
        handle_queue(run);
        run->is_stopped = run->is_stopped || !batch->before_wait(batch->context);
    } else if (run->reader.cases > 1) {
        /* A first case is held back until it is known whether it is the only one. */
        handle_queue(run);
    }
    if (!run->is_stopped)
        eight_lines_fill(&run->reader.lines);
}

static ReadResult run_cases(BatchRun *run)
{
    Reader *reader = &run->reader;
    while (!run->is_stopped) {
        ReadResult result = eight_reader_poll(reader);
        if (result == READ_WAIT) {
            wait_for_input(run);
        } else if (result == READ_CASE) {
            run_fast_path(run);
        } else {
            run->has_one_case = result == READ_END && reader->cases == 1;
            handle_queue(run);
            return run->is_stopped ? READ_CASE : result;
        }
    }
    return READ_CASE;
}

ReadResult eight_run_batch(const Batch *batch, InputError *error)
{
    BatchRun *run = malloc(sizeof *run);
    if (run == NULL)
        return READ_NO_MEMORY;
    memset(run, 0, offsetof(BatchRun, reader));
    eight_open_reader(&run->reader, batch->problem, batch->source, batch->listener);
    run->batch = batch;
    eight_open_fast_path(&run->fast, &run->reader, batch->writer);
    run->fast.looks_up =
        batch->effort != SOLVE_NONE &&
        (batch->options->method == NULL || batch->options->method == &eight_method_table);
    run->has_shown_unsolvable = !batch->shows_unsolvable;
    ReadResult result = run_cases(run);
    *error = run->reader.error;
    for (size_t index = 0; index < MAX_JOBS; index++)
        eight_path_free(&run->jobs[index].path);
    free(run);
    return result;
}
