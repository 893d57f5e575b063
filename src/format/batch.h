/* The one loop over the cases of an input. Cases that arrive together are solved together. */
#ifndef EIGHT_FORMAT_BATCH_H
#define EIGHT_FORMAT_BATCH_H

#include "format/answers/answer_writer.h"
#include "format/boards/reader.h"
#include "search/solver.h"

/* What it points at holds until the handler returns. */
typedef struct {
    Job job; /* Unless it is `done`, only its puzzle is set. */
    Place place;
    /* The input has no other. With a `before_wait`, that may not be known in time. */
    bool is_only;
} Case;

typedef enum {
    SOLVE_NONE,
    SOLVE_CHEAP, /* The cases that cost only a look-up in the 3x3 table. */
    SOLVE_ALL
} Effort;

typedef struct {
    const Problem *problem;
    ByteSource source;
    Listener listener;
    Effort effort;
    Solver *solver; /* The handler may use it too, unless the effort is SOLVE_ALL. */
    const SearchOptions *options;

    /* Receives each case in order. False ends the run. */
    bool (*handle)(void *context, const Case *next);
    /* May be null. It is called before the source is read, when every case so far has been handled.
     * False ends the run. */
    bool (*before_wait)(void *context);
    void *context;

    /* May be null. If the handler only writes answers, runs of 3x3 cases go straight to this
     * writer instead. */
    AnswerWriter *writer;
    bool shows_unsolvable; /* The handler still sees the first unsolvable case. */
} Batch;

/* READ_END after the last case, READ_CASE if a callback or a failed write ended the run,
 * READ_NO_MEMORY, READ_FAILED, or READ_BAD_INPUT with `error` set. The cases before a fault are
 * handled first. */
ReadResult eight_run_batch(const Batch *batch, InputError *error);

#endif
