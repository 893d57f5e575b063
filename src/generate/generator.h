/* Makes a run of cases for a problem: the edge cases, and then the drawn ones. These functions die
 * of any fault. */
#ifndef EIGHT_GENERATE_GENERATOR_H
#define EIGHT_GENERATE_GENERATOR_H

#include "console/console.h"
#include "format/format.h"
#include "generate/sampler.h"

/* Cases of one shape, each with its distance or UNKNOWN_DISTANCE. Empty as {0}. */
typedef struct {
    Shape shape;
    size_t count;
    Buffer boards; /* Each case's start, and then its goal. */
    Buffer distances;
} CaseList;

void eight_add_case(CaseList *list, const Puzzle *puzzle, int distance);
Puzzle eight_listed_puzzle(const CaseList *list, size_t index);
int eight_listed_distance(const CaseList *list, size_t index);
void eight_clear_cases(CaseList *list);

typedef enum {
    DRAW_RANDOM,
    DRAW_RISING, /* From easy to hard, with some unsolvable. */
    DRAW_ALL,    /* In dictionary order, the blank last; up to 10 cells. It takes no count. */
    DRAW_LISTED  /* The plan's own boards, in their order. No filter applies. */
} DrawKind;

typedef struct {
    const Problem *problem; /* Borrowed. */
    bool has_edge_cases;
    DrawKind kind;
    uint64_t count;
    unsigned long long seed;
    const CaseList *listed; /* Borrowed, for DRAW_LISTED. */
    bool lists_unsolvable;

    /* Filters on the drawn cases; at most one. */
    bool unsolvable;
    bool has_range;
    DistanceRange range;
    bool only_in_range; /* The range binds the edge cases too, and no case is unsolvable. */

    bool shows_progress; /* Of boards that may take long. */
} CasePlan;

/* It points into itself, so it must not be moved. */
typedef struct {
    CasePlan plan;
    unsigned long long total;
    CaseList edge_cases; /* They come first. */
    struct {
        unsigned long long made; /* Under DRAW_LISTED the caller may set it. */
        Random random;
        uint32_t rank;
    } at;
    Puzzle puzzle; /* The last one made. */
    int distance;  /* Its distance, or UNKNOWN_DISTANCE. */

    Solver solver; /* Between calls, the caller may use it, its options and the path. */
    SearchOptions options;
    Path path;

    double deadline; /* For the searches that find one board. */
    Sampler sampler;
    Tile start[MAX_CELLS];
    Tile drawn_goal[MAX_CELLS];
    Tile goal[MAX_CELLS];
} Generator;

/* The problem's shape, or 3x3 if it has none. */
Shape eight_generated_shape(const Problem *problem);

/* Whether the format's sample has the shape and the goal of the generated cases. */
bool eight_sample_suits(const Problem *problem);

/* Counts the cases. */
void eight_generator_open(Generator *generator, const CasePlan *plan);

/* Starts again by another plan, and keeps the solver's tables. */
void eight_generator_restart(Generator *generator, const CasePlan *plan);

void eight_generator_close(Generator *generator);

/* While `at.made` is below `total`. Under DRAW_RISING the caller may raise `total`: the cases then
 * go on in further rounds of the plan's count, each from easy to hard. */
void eight_generator_next(Generator *generator);

/* For generator.c. Lists the boards that programs most often get wrong, easiest first: the goal,
 * one for each other place of the blank, unsolvable ones, traps for A*, and two of the farthest
 * of `all`, unless that is null. */
void eight_list_edge_cases(Generator *generator, const Layers *all);

#endif
