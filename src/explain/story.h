/* The story of a lesson: a series of frames, each a state of the search with one caption. Every
 * sentence is written once, in the story_*.c files. The handout prints the frames, and the page
 * draws them. */
#ifndef EIGHT_EXPLAIN_STORY_H
#define EIGHT_EXPLAIN_STORY_H

#include "explain/record.h"

/* --- The listing: the algorithm in Python, or the outline of the proof --- */

typedef enum {
    LINE_NONE = 0,
    LINE_ROOTS = 1 << 0,
    LINE_LAYER = 1 << 1,
    LINE_TAKE = 1 << 2,
    LINE_OFF_BOARD = 1 << 3,
    LINE_UNDO = 1 << 4,
    LINE_SLIDE = 1 << 5,
    LINE_COLLIDE = 1 << 6,
    LINE_SEEN = 1 << 7,
    LINE_ADD = 1 << 8,
    LINE_RELINK = 1 << 9,
    LINE_GOAL = 1 << 10,
    LINE_WALK = 1 << 11,
    LINE_FOLLOW = 1 << 12,
    LINE_ARRIVE = 1 << 13,
    LINE_REVERSE = 1 << 14,
    LINE_OPPOSITES = 1 << 15,
    LINE_READ = 1 << 16,
    LINE_COUNT = 1 << 17,
    LINE_BLANK_ROWS = 1 << 18,
    LINE_HORIZONTAL = 1 << 19,
    LINE_VERTICAL = 1 << 20,
    LINE_VERDICT = 1 << 21,
    LINE_SWAP = 1 << 22
} LineRole;

enum { MAX_LISTING_LINES = 32 };

typedef struct {
    Phrase lines[MAX_LISTING_LINES];
    unsigned roles[MAX_LISTING_LINES];
    int count;
} Listing;

void eight_listing(const Lesson *lesson, Listing *listing);

/* --- Frames --- */

typedef enum {
    SCENE_SEARCH,
    SCENE_ROUTES,
    SCENE_LAYERS,
    SCENE_SKETCH,
    SCENE_WALK,
    SCENE_PROOF
} Scene;

/* How the handout lays a frame out. */
typedef enum {
    FORM_PARAGRAPH,
    FORM_STEP,   /* Beside its board, under its tag. */
    FORM_FIGURE, /* Beside its board. */
    FORM_NOTE,   /* Beside the board of the frame before. */
    FORM_ASIDE,  /* In line with the notes, with no board. */
    FORM_NONE,   /* Left out, as a table gives the same facts. */
    /* A paragraph, and then: */
    FORM_LISTING,
    FORM_SKETCH,
    FORM_TOTALS, /* With the table of layers, if steps were left out. */
    FORM_WALK,
    FORM_LETTERS,
    FORM_INVERSIONS,
    FORM_ANSWER
} Form;

typedef struct LessonFrame LessonFrame;
typedef void FrameHandler(const LessonFrame *frame, const char *text, void *context);

struct LessonFrame {
    const Lesson *lesson;
    FrameHandler *handle;
    void *context;

    Phrase id; /* For links. It is made of the search's facts, and is never translated. */
    Scene scene;
    Form form;
    const char *chapter;
    char key; /* The chapter's keyboard shortcut. */
    Phrase tag;
    unsigned lines; /* LineRoles. */

    Packed board;
    uint32_t node;   /* The node that holds the board, or NO_NODE. */
    Phrase name;     /* The board's caption; empty for a node's. */
    unsigned marked; /* A bit for each tile that stands out. */

    Counts counts;
    uint32_t current;   /* The node being expanded. */
    uint32_t other;     /* The other tree's node of the board at which the trees meet. */
    bool has_all_steps; /* No step has been left out so far. */
    bool has_told_set_dropped;
    Move move;
    MoveOutcome outcome;
    const TriedMove *look_up;
    const Layer *totals; /* The last layer that the totals cover. */

    int followed; /* Parent links, counted through both walks. */
    int turned;   /* How many walks have been turned into their part of the path. */
    int played;   /* Moves replayed from the start, or -1. */
    int entries;  /* The proof's parities that are known. */
};

/* Calls the handler with every frame in order. */
void eight_story(const Lesson *lesson, FrameHandler *handle, void *context);

const char *eight_lesson_title(const Lesson *lesson);

/* --- What the frames show beside their sentences --- */

enum { ROUTE_MOVES = 6, MAX_TOTALS = 4 };

/* The blank circles a 2x2 square. Twelve such moves restore the board, so six in either direction
 * give the same board. */
typedef struct {
    char letters[ROUTE_MOVES + 1];
    Packed end;
} SquareRoute;

/* Route 0 and route 1 go opposite ways from the start, and end on one board. */
SquareRoute eight_square_route(const Lesson *lesson, int which);

/* "240135768 mod 7 = 5" */
Phrase eight_look_up_formula(const Lesson *lesson, const TriedMove *tried);

typedef struct {
    const char *name;
    uint32_t value;
} Total;

/* The counts from the start to the end of `last`. Returns how many there are. */
int eight_totals(const Lesson *lesson, const Layer *last, Total totals[MAX_TOTALS]);

/* The labels of a walk's letters: as collected, and as turned. */
const char *eight_walk_name(const Lesson *lesson, int tree);
const char *eight_turned_name(int tree);

/* A board is solvable just when inversions + blank_rows is even. */
typedef struct {
    Phrase name;
    Packed board;
    int inversions; /* Pairs of tiles that the board and the goal list in opposite orders. */
    int blank_rows; /* Rows between its blank and the goal's; 0 if the width is odd. */
    Phrase sum;     /* "11 inversions", or "inversions + rows = 4 + 1 = 5" */
    Move move;      /* That gave it from the start, or NO_MOVE. */
} Parity;

/* A tile, and the tiles that follow it on the board but come before it in the goal. */
typedef struct {
    unsigned tile;
    int count;
    Phrase others;
} Inversions;

typedef struct {
    Inversions tiles[MAX_PACKED_CELLS - 1]; /* In reading order. */
    int tile_count;
    Parity parities[MOVE_COUNT + 3]; /* The start, each legal move, the goal, the swap. */
    int entries;
    unsigned swapped[2]; /* The two tiles whose swap leaves the fewest inversions. */
} Proof;

void eight_proof(const Lesson *lesson, Proof *proof);

static inline bool is_odd(const Parity *parity)
{
    return (parity->inversions + parity->blank_rows) % 2 == 1;
}

/* The exercise, for the page: for each link of the walks, its parent and then its letter. The nodes
 * that it offers are added to `needed`. */
void eight_exercise_json(Json *json, const Lesson *lesson, NodeSet *needed);

#endif
