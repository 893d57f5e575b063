/* Writes answers as a judge expects them, or as --print asks. */
#ifndef EIGHT_FORMAT_ANSWERS_ANSWER_WRITER_H
#define EIGHT_FORMAT_ANSWERS_ANSWER_WRITER_H

#include "format/format.h"
#include "search/method.h"

typedef enum {
    PRINT_FORMAT,
    PRINT_PATH,
    PRINT_LENGTH,
    PRINT_BOARDS,
    PRINT_JSON,
    PRINT_TILES
} PrintMode;

typedef struct {
    Output *output;
    AnswerSyntax syntax; /* The format's, or that of `print`. */
    PrintMode print;
    bool colour;             /* For PRINT_BOARDS. False at first. */
    bool is_shortest;        /* Whether the paths may be called shortest. True at first. */
    const SearchStats *work; /* For PRINT_JSON: the next board's counts, or null for none. */
    bool has_frontier;       /* Whether its method counts `work->frontier`. */
    unsigned long long written;
    char letters[MOVE_COUNT]; /* As it writes each move of the blank. */
} AnswerWriter;

void eight_answers_open(AnswerWriter *writer, Output *output, const Problem *problem,
                        PrintMode print);

/* `path` is null for an unsolvable puzzle. */
void eight_write_answer(AnswerWriter *writer, const Puzzle *puzzle, const Path *path);

/* Whether each answer is one line, with nothing but the path or the length on it. */
static inline bool writes_bare_lines(const AnswerWriter *writer)
{
    return writer->syntax.style <= ANSWER_LENGTH && !writer->syntax.gap_between_answers &&
           writer->print < PRINT_BOARDS;
}

#endif
