/* Boards, their shapes and goals; moves and paths. A board is an array of tiles, row by row. */
#ifndef EIGHT_PUZZLE_BOARD_H
#define EIGHT_PUZZLE_BOARD_H

#include "puzzle/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

enum { MIN_SIDE = 2, MAX_SIDE = 128, MAX_CELLS = MAX_SIDE * MAX_SIDE, BLANK = 0 };

typedef uint16_t Tile;

typedef struct {
    int rows;
    int columns;
} Shape;

/* A start and a goal. It borrows its boards, and each holds every tile once. */
typedef struct {
    Shape shape;
    const Tile *start;
    const Tile *goal;
} Puzzle;

typedef enum { GOAL_STANDARD, GOAL_BLANK_FIRST, GOAL_SNAIL } GoalKind;

/* As --goal spells it. */
static inline const char *goal_name(GoalKind kind)
{
    return (const char *const[]){"standard", "blank-first", "snail"}[kind];
}

static inline int shape_cells(Shape shape)
{
    return shape.rows * shape.columns;
}

static inline size_t board_bytes(Shape shape)
{
    return (size_t)shape_cells(shape) * sizeof(Tile);
}

static inline bool shape_is(Shape shape, int rows, int columns)
{
    return shape.rows == rows && shape.columns == columns;
}

static inline bool same_shape(Shape one, Shape other)
{
    return shape_is(one, other.rows, other.columns);
}

static inline bool side_is_valid(int64_t side)
{
    return side >= MIN_SIDE && side <= MAX_SIDE;
}

/* The fewest steps between two cells. */
static inline int cell_distance(Shape shape, int one, int other)
{
    return abs(one / shape.columns - other / shape.columns) +
           abs(one % shape.columns - other % shape.columns);
}

/* The cell that holds the blank. The board has one. */
static inline int blank_cell(const Tile *board)
{
    int cell = 0;
    while (board[cell] != BLANK)
        cell++;
    return cell;
}

/* The shape that a word such as 3x4 states, or {0, 0}. */
Shape eight_shape_parse(const char *word);

/* The inverse of goal_name. False leaves `kind` as it was. */
bool eight_goal_parse(const char *name, GoalKind *kind);

void eight_goal_fill(GoalKind kind, Shape shape, Tile *goal);

/* The first cell whose tile is too large or stands in an earlier cell too; -1 for a valid board. */
int eight_board_first_fault(const Tile *board, int cells);

/* Opposite moves differ in the lowest bit. */
typedef enum { MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, NO_MOVE } Move;

enum { MOVE_COUNT = 4, NO_CELL = -1 };

typedef struct {
    Move moves[MOVE_COUNT];
} MoveOrder;

#define DEFAULT_MOVE_ORDER ((MoveOrder){{MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT}})

static inline char move_letter(Move move)
{
    return "udlr"[move];
}

static inline const char *move_word(Move move)
{
    return (const char *const[]){"up", "down", "left", "right"}[move % MOVE_COUNT];
}

/* NO_MOVE for anything but a lower-case move letter. To spare the branches, a table has how far
 * each letter's move is before NO_MOVE. */
static inline Move letter_move(int letter)
{
    static const uint8_t before_no_move[256] = {['u'] = 4, ['d'] = 3, ['l'] = 2, ['r'] = 1};
    return (Move)(NO_MOVE - before_no_move[(unsigned char)letter]);
}

/* For NO_MOVE, the result matches no real move. */
static inline Move opposite_move(Move move)
{
    return (Move)(move ^ 1);
}

/* What a legal move adds to the blank's cell. */
static inline int move_offset(Shape shape, Move move)
{
    int stride = move < MOVE_LEFT ? shape.columns : 1;
    return move & 1 ? stride : -stride;
}

/* Where the move takes a blank at `cell`, or NO_CELL at the board's edge. */
int eight_neighbour(Shape shape, int cell, Move move);

/* Makes a legal move and returns the blank's new cell. */
static inline int make_move(Shape shape, Tile *board, int blank, Move move)
{
    int target = blank + move_offset(shape, move);
    board[blank] = board[target];
    board[target] = BLANK;
    return target;
}

/* Reads the four letters in any order and either case. False for any other text. */
bool eight_order_parse(const char *letters, MoveOrder *order);

/* The pairs of tiles, the blank left out, that the start and the goal list in opposite orders. */
long eight_inversions(const Puzzle *puzzle);

/* O(n), for any shape and goal. */
bool eight_is_solvable(const Puzzle *puzzle);

/* Swaps the first two tiles, which makes a solvable board unsolvable and the reverse. */
void eight_flip_parity(Tile *board);

/* --- manhattan.c: the heuristics that need no table. They are the Manhattan distance, and the
 * linear conflicts that add to it (Hansson, Mayer and Yung, 1992). --- */

enum { ROW_AXIS, COLUMN_AXIS, NO_LINE = UINT8_MAX };

/* Where the goal has a tile: its row, then its column. The blank's are NO_LINE. */
typedef struct {
    uint8_t line[2];
} Home;

/* Fills `homes`, by tile. */
void eight_find_homes(Shape shape, const Tile *goal, Home *homes);

size_t eight_manhattan(Shape shape, const Home *homes, const Tile *board);

/* The Manhattan distance, and two moves for each tile that must leave its goal row or column to let
 * others pass. */
size_t eight_linear_conflicts(Shape shape, const Home *homes, const Tile *board);

/* The tiles that must leave one row or column. */
int eight_line_conflicts(Shape shape, const Home *homes, const Tile *board, int axis, int line);

/* --- path.c: sequences of moves, any number as letters, or up to 31 in one word --- */

/* The blank's moves as "udlr" letters. Starts as {0}; once it has a length, set by
 * eight_path_resize, `letters` is a C string that the path owns. */
typedef struct {
    char *letters;
    size_t length;
    size_t capacity;
} Path;

/* Keeps the letters that fit and leaves new ones unset. False when memory runs out. */
bool eight_path_resize(Path *path, size_t length);

bool eight_path_append(Path *path, Move move);

void eight_path_free(Path *path);

/* Two bits a move, the first move lowest, with a 1 above the last. */
typedef uint64_t ShortPath;

enum { NO_SHORT_PATH = 0, EMPTY_SHORT_PATH = 1, SHORT_PATH_MOVES = 31 };

static inline int short_path_length(ShortPath path)
{
    return highest_bit(path) / 2;
}

static inline Move short_path_move(ShortPath path, int index)
{
    return (Move)(path >> 2 * index & 3);
}

/* --- random.c: a seed gives the same results on every machine and in every release --- */

/* Starts as {seed}. */
typedef struct {
    uint64_t state;
} Random;

uint64_t eight_random_next(Random *random);

/* Uniform in 0 .. bound - 1. `bound` is not 0. */
uint64_t eight_random_below(Random *random, uint64_t bound);

/* Uniform among the boards that can reach `goal`, the goal included, or among those that cannot. */
void eight_random_board(Random *random, Shape shape, const Tile *goal, bool solvable, Tile *board);

#endif
