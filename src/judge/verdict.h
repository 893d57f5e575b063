/* The verdict on one answer. A path is replayed as it arrives, so it may have any length. */
#ifndef EIGHT_JUDGE_VERDICT_H
#define EIGHT_JUDGE_VERDICT_H

#include "format/answers/answer.h"
#include "format/format.h"
#include "judge/protocol.h"
#include "search/solver.h"

/* --- replay.c: plays moves on a board. It keeps its own row and column, and shares no arithmetic
 * with the searches whose answers it checks. --- */

typedef struct {
    Shape shape;
    Tile *board; /* Borrowed, and changed by each move. */
    int row;     /* The blank's. */
    int column;
} Replay;

/* Copies `start` to `board`, which has room for the shape. */
static inline Replay replay_start(Shape shape, const Tile *start, Tile *board)
{
    int blank = blank_cell(start);
    memcpy(board, start, board_bytes(shape));
    return (Replay){shape, board, blank / shape.columns, blank % shape.columns};
}

/* Plays letters up to the first that is not u, d, l or r, or would take the blank off the board.
 * Returns how many it played. */
size_t eight_replay_moves(Replay *replay, const char *letters, size_t count);

bool eight_replay_is_at(const Replay *replay, const Tile *goal);

/* Whether every move is legal and the last leaves the goal. */
bool eight_path_solves(const Puzzle *puzzle, const char *letters, size_t length);

/* --- The reference solution --- */

/* The first shortest path of one puzzle, searched for only when a verdict needs it. It starts with
 * the first three members, which it borrows. Free `found` at the end. */
typedef struct {
    Solver *solver;
    const SearchOptions *options;
    Puzzle puzzle;
    const Path *path; /* Null until it is known. Reset it with the puzzle. */
    Path found;
} Reference;

/* Gives up, with EIGHT_OK and the path unknown, once no path can have `max_moves` or fewer. */
eight_status eight_reference_find_within(Reference *reference, size_t max_moves);

/* Whether the path is known after a moment's search at most. */
bool eight_reference_find_cheaply(Reference *reference);

/* --- An attempt at a puzzle --- */

enum { KEPT_MOVES = 1 << 16 };

/* An answer, where its path leads, and the verdict on it. */
typedef struct {
    Answer answer;
    Verdict verdict;
    unsigned long long blamed_move; /* From 1; 0 if no move is to blame. */
    Replay replay;                  /* It stops before an illegal move. */
    uint64_t length;
    uint64_t played;
    char illegal;               /* The move after those played, if there is one. */
    char moves[KEPT_MOVES + 1]; /* The first of them, as the blank's letters. */
    Tile board[MAX_CELLS];
} Attempt;

/* Starts the attempt, and returns where to send its moves. */
MoveSink eight_attempt_start(Attempt *attempt, const Puzzle *puzzle);

/* Sets the verdict on the attempt's answer. Under the rule {0}, none on a path needs a search.
 * Any status but EIGHT_OK is that of a search that failed, and leaves no verdict. */
eight_status eight_judge(Reference *reference, Rule rule, Attempt *attempt);

#endif
