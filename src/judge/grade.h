/* Judges one answer, or a whole file of them in constant memory, and says what is wrong. */
#ifndef EIGHT_JUDGE_GRADE_H
#define EIGHT_JUDGE_GRADE_H

#include "format/answers/answer_reader.h"
#include "judge/strict.h"
#include "judge/verdict.h"

/* --- reason.c and diagnosis.c: a verdict in words --- */

/* A judged attempt, with all that it was judged against. */
typedef struct {
    const Problem *problem;
    Reference *reference;
    const Attempt *attempt;
} Finding;

/* One line that says why the answer is right or wrong. It never searches. */
void eight_write_reason(Output *output, const Finding *finding);

/* Indented lines about a rejected answer: the board where it went wrong, the likely mistake and a
 * right answer. What would take a long search to find is left out. Returns whether the evidence
 * singled out a mistake. */
bool eight_write_diagnosis(Output *output, const Finding *finding);

/* An indented line that shows by the count of inversions whether the puzzle is solvable. */
void eight_write_parity_argument(Output *output, const Puzzle *puzzle);

/* A sentence with a place for the move's number, as %llu, and its letter. */
const char *eight_illegal_move_sentence(char letter);

/* --- mistakes.c --- */

/* For a path that is illegal or ends elsewhere. Names a mistake if just one fits, and returns
 * whether it did. A path of over KEPT_MOVES is not examined. */
bool eight_write_mistake(Output *output, const Finding *finding);

/* For a path that reaches the goal in more moves than the reference solution's, which is known: the
 * first move that is on no shortest path, from 1. 0 if that is not cheap to find. */
size_t eight_find_stray_move(const Reference *reference, const Attempt *attempt);

/* --- grade.c --- */

typedef enum {
    READING_STRICT,           /* Held to the format exactly, as a judge would hold them. */
    READING_STRICT_AFTER_BOM, /* The same, but a UTF-8 byte-order mark may come first. */
    READING_LOOSE,            /* As people write answers. */
    READING_LOOSE_PATH        /* The same, but a length cannot stand for the format's path. */
} Reading;

typedef struct {
    const Problem *problem;
    Solver *solver;
    const SearchOptions *options;
    ByteSource input;
    ByteSource output;
    ByteSource jury;          /* The jury's answers, which may be empty; or {0}. */
    Reading reading;          /* Of the output. The jury's answers are always read loosely. */
    bool counts_not_shortest; /* It may cost a search for each accepted path. */
    Listener input_notes, output_notes; /* Either may be {0}. */

    /* With a report, which needs a loose reading, each rejection goes there, the first few with
     * their diagnosis, and then the totals. Otherwise the grade's message has the first. */
    Output *report;
    const char *output_name;
} Submission;

typedef struct {
    /* That on a rejected answer, unless a fault that is not the output's outranks it. */
    Verdict verdict;
    uint64_t case_number; /* Where it was decided. */
    bool names_mistake;   /* The message says what the likely mistake is. */
    /* Where they are counted: the accepted paths that are longer than the shortest. */
    uint64_t not_shortest;
    bool not_shortest_is_unknown; /* A search failed, so there may be more. */
    eight_status status;          /* With VERDICT_FAILED: a search's, or else EIGHT_OK. */
    InputError fault;   /* What is wrong with the input, or why an answer could not be judged. */
    char message[4096]; /* Whole lines that are safe for a terminal; empty if a source failed. */
} Grade;

void eight_grade(const Submission *submission, Grade *grade);

/* Reads `text`, which is one answer with none of the format's framing, into the attempt. False when
 * memory runs out. */
bool eight_read_bare_answer(const Problem *problem, const Puzzle *puzzle, const char *text,
                            Listener notes, Attempt *attempt);

/* Judges such an answer, and writes "Right: " or "Wrong: " with the reason and the diagnosis. Any
 * status but EIGHT_OK is that of a search that failed, and writes nothing. */
eight_status eight_review_answer(Output *report, const Problem *problem, Reference *reference,
                                 Attempt *attempt);

/* --- For grade.c, from strict_answer.c --- */

/* The reader must be all zeros. */
void eight_open_strict_answers(StrictReader *reader, const Problem *problem, ByteSource source,
                               bool skips_bom);

/* Starts the attempt, and reads the next answer into it. */
void eight_read_strict_answer(StrictReader *reader, const Puzzle *puzzle, Attempt *attempt);

/* Whether any text follows the last answer. If so, `fault` shows it. */
bool eight_strict_answers_go_on(StrictReader *reader, InputError *fault);

#endif
