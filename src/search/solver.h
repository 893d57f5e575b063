/* The way in to every search. A solver tests parity, chooses a method and applies the limits. It
 * keeps the tables that the methods build and a count of their work. */
#ifndef EIGHT_SEARCH_SOLVER_H
#define EIGHT_SEARCH_SOLVER_H

#include "search/method.h"

extern const Method *const eight_methods[METHOD_COUNT];

/* Frees its tables. Its counts stay, and it can be used again. */
void eight_solver_free(Solver *solver);

/* Takes the options, and frees the tables that were built for another move order, memory limit or
 * number of threads. Every search begins with this. */
void eight_solver_configure(Solver *solver, const SearchOptions *options);

/* Builds, with no time limit, the tables for many boards of the puzzle's shape and goal. */
eight_status eight_solver_prepare(Solver *solver, const SearchOptions *options,
                                  const Puzzle *puzzle);

/* Finds a path by the method asked for. Left to choose, it finds the first shortest path: by BFS
 * for a solver's first board, if that is alone and has up to 10 cells; by the table for more such
 * boards; and by IDA* for larger boards or when the others lack memory.
 * EIGHT_BAD_INPUT: the board is too large for the method or the visited set asked for. */
eight_status eight_find_path(Solver *solver, const SearchOptions *options, const Puzzle *puzzle,
                             Path *path);

/* Receives a finished job. False ends the batch. */
typedef bool JobHandler(const Job *job, void *context);

/* Solves boards of one shape, on several threads where that pays, and hands them over in order.
 * Each job has its puzzle set, and a path that is {0} or left from earlier use. */
void eight_find_paths(Solver *solver, const SearchOptions *options, Job *jobs, size_t count,
                      JobHandler *handle, void *context);

/* Solves one board as a new solver would, with no table left from earlier boards. `own` gets its
 * `expanded`, `generated` and `frontier`, which are also added to the solver's counts. */
void eight_solve_alone(Solver *solver, const SearchOptions *options, Job *job, SearchStats *own);

/* Looks up 3x3 boards in the table, whatever the method. `goals` holds one goal for each board,
 * or one for all if `shared_goal`. An unsolvable board gets NO_SHORT_PATH. */
eight_status eight_look_up_3x3(Solver *solver, const SearchOptions *options, const Packed *starts,
                               const Packed *goals, bool shared_goal, size_t count,
                               ShortPath *paths);

/* One search on its own, to be watched or measured. `solver` starts anew, and keeps only the
 * counts. It makes no parity test: a method that stores nodes gives EIGHT_UNSOLVABLE when it runs
 * out of boards, and any other needs a solvable one. */
eight_status eight_run_search(const SearchOptions *options, Job *job, Solver *solver);

/* --- failure.c: why a search failed, and what to do about it, as a sentence for the user --- */

/* The board is too large for the method or for the visited set, which may be null. */
Phrase eight_describe_misfit(const Method *method, const VisitedKind *visited, Shape shape);

/* For the solver's last search, which gave `status`. */
Phrase eight_describe_failure(const Solver *solver, Shape shape, eight_status status);

/* Why the puzzle may be unsolvable: the goal that was probably meant, or else a slip. */
Phrase eight_unsolvable_hint(const Puzzle *puzzle);

#endif
