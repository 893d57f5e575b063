/* Reads one case, in any format. For a run of cases, see batch.h. */
#ifndef EIGHT_FORMAT_BOARDS_READER_H
#define EIGHT_FORMAT_BOARDS_READER_H

#include "format/format.h"
#include "format/lines.h"

typedef enum {
    READER_FIRST,  /* The text may go on to more cases, which are not read. */
    READER_CASES,  /* The text is one case. */
    READER_PASTED, /* And a lone number above it, a judge's count or side, is skipped. */
    READER_GOAL    /* The same, but the text is one board, which comes as the puzzle's start. */
} ReaderMode;

/* It points into itself, so it must not be copied. */
typedef struct {
    Puzzle puzzle;
    Tile start[MAX_CELLS], goal[MAX_CELLS];
} OwnedPuzzle;

/* READ_CASE, or a fault. */
ReadResult eight_read_one_case(const Problem *problem, ReaderMode mode, ByteSource source,
                               Listener listener, OwnedPuzzle *owned, InputError *error);

#endif
