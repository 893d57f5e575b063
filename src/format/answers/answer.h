/* What an answer claims, once it has been read. */
#ifndef EIGHT_FORMAT_ANSWERS_ANSWER_H
#define EIGHT_FORMAT_ANSWERS_ANSWER_H

#include "text/text.h"

typedef enum {
    CLAIM_PATH,
    CLAIM_LENGTH,
    CLAIM_UNSOLVABLE,
    CLAIM_INCONSISTENT, /* Well formed, but at odds with itself. */
    CLAIM_MALFORMED,
    CLAIM_MISSING
} Claim;

typedef struct {
    Claim claim;
    unsigned long long length; /* Of the path, or as claimed. */
    bool is_lone_number;       /* It is malformed as a length or -1, where more is asked for. */
    InputError fault; /* Its place is always set; its message, for the last three claims. */
} Answer;

/* Plays a path a part at a time, given as the blank's "udlr" letters. */
typedef struct {
    void (*take)(void *context, const char *letters, size_t count);
    void *context;
    const Tile *board; /* As the moves so far have left it. */
} MoveSink;

/* --- moves.c: letters in either case, counts (R2U) and words (Up, 上), with any separators --- */

/* Gives the sink the moves that the text starts with, and returns whether they are all of it. With
 * `tile_letters` they name the tile's motion. A null follows the text, at once or later. */
bool eight_read_moves(const char *text, size_t size, bool tile_letters, MoveSink sink);

/* The same for a whole text of any number of lines, which sets `*is_read`. False when memory runs
 * out. */
bool eight_read_move_text(const char *text, bool tile_letters, MoveSink sink, bool *is_read);

/* How many bytes of a word spell moves, and how many are neither those nor separators. */
typedef struct {
    size_t moves, others;
} Spelling;

Spelling eight_spelling_of(const char *word, size_t size);

#endif
