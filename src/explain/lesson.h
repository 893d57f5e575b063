/* Lessons: a search on one board is recorded, and written as a handout, a page's data or a graph.
 * The writers translate as they go, and leave a failed write in the Output for the caller. */
#ifndef EIGHT_EXPLAIN_LESSON_H
#define EIGHT_EXPLAIN_LESSON_H

#include "explain/prose.h"
#include "format/format.h"
#include "search/solver.h"

enum {
    DEFAULT_STEPS = 10,
    MAX_DRAWN_STEPS = 500,     /* The most that a page or a graph should be made from. */
    MAX_LESSON_NODES = 2000000 /* Enough for every board of up to 10 cells. */
};

typedef struct {
    Problem problem;      /* For its move order, its letters and its "unsolvable". */
    SearchOptions search; /* For its method, heuristic and visited set. It stores nodes. */
    uint32_t steps;       /* How many are shown from the first. */
} LessonOptions;

typedef struct Lesson Lesson;

/* An unsolvable board's lesson is the proof. EIGHT_BAD_INPUT: the board has too many cells.
 * EIGHT_LIMIT: the search stores too many nodes. Release the lesson with free, in either case. */
eight_status eight_lesson_record(const Puzzle *puzzle, const LessonOptions *options,
                                 Lesson **result);

/* The message for a lesson or a comparison that failed with this status. */
Phrase eight_refusal(eight_status status, const LessonOptions *options, Shape shape);

/* All the steps that the search took, shown or not. */
uint32_t eight_lesson_steps(const Lesson *lesson);

/* A handout within 80 columns. */
void eight_lesson_text(Output *output, const Lesson *lesson);

/* One object, whose shape page/types.d.ts declares. */
void eight_lesson_json(Json *json, const char *name, const Lesson *lesson);

/* The tree of the opening steps and the whole path, for Graphviz. */
void eight_lesson_dot(Output *output, const Lesson *lesson);

/* Tables that set searches side by side: BFS with each visited set, and each method and heuristic.
 * A search that meets a limit says so in its row. They fail as eight_lesson_record does. */
eight_status eight_compare_sets(Output *output, const Puzzle *puzzle, const SearchOptions *options);
eight_status eight_compare_methods(Output *output, const Puzzle *puzzle, MoveOrder order);

/* --- The page. `eight explain --html` writes it round one lesson, and build/eight.html is the same
 * page round the WebAssembly of page/live.c. --- */

/* An array that holds, for each language, its catalogue and the lesson, which may be null. */
void eight_page_languages(Json *json, const char *name, const Lesson *lesson);

/* One self-contained page. */
void eight_page_write(Output *output, const Lesson *lesson);

#endif
