/* The exact methods against each other and against published counts, up to 10 cells. */
#include "puzzle/board.h"
#include "puzzle/packed.h"
#include "search/solver.h"
#include "support/support.h"

#include <string.h>

static Solver *solver;
static const SearchOptions by_table = {.method = &eight_method_table,
                                       .order = {{MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT}}};

static void open_solver(void)
{
    solver = solver_new();
    ck_assert_ptr_nonnull(solver);
}

static void close_solver(void)
{
    solver_delete(solver);
}

/* Boards at each distance: OEIS A089473, A089474, A089483 and A090034-36 (OEIS Foundation). */
static const struct {
    Shape shape;
    const char *goal;
    long counts[57];
} censuses[] = {
    {{2, 2}, "123x", {1, 2, 2, 2, 2, 2, 1}},
    {{2, 3}, "12345x", {1,  2,  3,  5,  6,  7,  10, 12, 12, 16, 23,
                        25, 28, 39, 44, 40, 29, 21, 18, 12, 6,  1}},
    {{3, 2}, "12345x", {1,  2,  3,  5,  6,  7,  10, 12, 12, 16, 23,
                        25, 28, 39, 44, 40, 29, 21, 18, 12, 6,  1}},
    {{2, 4}, "1234567x", {1,    2,    3,    6,   10,  14,  19,  28,   42,   61,   85,   119,  161,
                          215,  293,  396,  506, 632, 788, 985, 1194, 1414, 1664, 1884, 1999, 1958,
                          1770, 1463, 1076, 667, 361, 190, 88,  39,   19,   7,    1}},
    {{3, 3}, "12345678x", {1,     2,     4,     8,     16,    20,   39,   62,   116,   152,   286,
                           396,   748,   1024,  1893,  2512,  4485, 5638, 9529, 10878, 16993, 17110,
                           23952, 20224, 24047, 15578, 14560, 6274, 3910, 760,  221,   2}},
    {{3, 3}, "87654x321", {1,     3,     5,     10,    14,   28,   42,   80,   108,   202,   278,
                           524,   726,   1348,  1804,  3283, 4193, 7322, 8596, 13930, 14713, 21721,
                           19827, 25132, 18197, 18978, 9929, 7359, 2081, 878,  126,   2}},
    {{3, 3}, "1238x4765", {1,     4,     8,     8,     16,    32,    60,    72,
                           136,   200,   376,   512,   964,   1296,  2368,  3084,
                           5482,  6736,  11132, 12208, 18612, 18444, 24968, 19632,
                           22289, 13600, 11842, 4340,  2398,  472,   148}},
    {{2, 5},
     "123456789x",
     {1,      2,      3,      6,      11,    19,    30,    44,    68,     112,    176,    271,
      411,    602,    851,    1232,   1783,  2530,  3567,  4996,  6838,   9279,   12463,  16597,
      21848,  28227,  35682,  44464,  54597, 65966, 78433, 91725, 104896, 116966, 126335, 131998,
      133107, 128720, 119332, 106335, 91545, 75742, 60119, 45840, 33422,  23223,  15140,  9094,
      5073,   2605,   1224,   528,    225,   75,    20,    2}},
};

START_TEST(every_board_replays_and_depths_match_the_census)
{
    Example holder;
    const Puzzle *puzzle = example(&holder, censuses[_i].shape.rows, censuses[_i].shape.columns,
                                   censuses[_i].goal, censuses[_i].goal);
    int cells = shape_cells(puzzle->shape);
    Path path = {0};
    long counts[57] = {0};
    for (uint32_t rank = 0; rank < factorial(cells); rank++) {
        unpack_board(packed_unrank(rank, cells), cells, holder.start);
        eight_status status = eight_find_path(solver, &by_table, puzzle, &path);
        if (status == EIGHT_UNSOLVABLE)
            continue;
        REQUIRE(status == EIGHT_OK && path.length < 57 && replays_to_goal(puzzle, path.letters),
                "board %u", rank);
        counts[path.length]++;
    }
    ck_assert_mem_eq(counts, censuses[_i].counts, sizeof counts);
    eight_path_free(&path);
}
END_TEST

static MoveOrder random_order(Random *random)
{
    Packed moves = packed_unrank((uint32_t)eight_random_below(random, 24), MOVE_COUNT);
    MoveOrder order;
    for (int place = 0; place < MOVE_COUNT; place++)
        order.moves[place] = (Move)packed_tile(moves, place);
    return order;
}

/* Each method's path is the table's, or as short, or no shorter, as the method promises. */
static void require_agreement(MoveOrder order, const Puzzle *puzzle)
{
    SearchOptions options = {.method = &eight_method_table, .order = order, .threads = 1};
    Path first = {0};
    Path other = {0};
    eight_status status = eight_find_path(solver, &options, puzzle, &first);
    REQUIRE(status == EIGHT_OK || status == EIGHT_UNSOLVABLE, "status %d", status);
    for (size_t index = 0; index < METHOD_COUNT; index++) {
        const Method *method = options.method = eight_methods[index];
        REQUIRE(eight_find_path(solver, &options, puzzle, &other) == status, "%s", method->name);
        if (status != EIGHT_OK)
            continue;
        REQUIRE(replays_to_goal(puzzle, other.letters), "%s is wrong", method->name);
        REQUIRE(method->is_first   ? strcmp(first.letters, other.letters) == 0
                : method->is_exact ? other.length == first.length
                                   : other.length >= first.length,
                "%s gave %s, not %s", method->name, other.letters, first.letters);
    }
    eight_path_free(&first);
    eight_path_free(&other);
}

START_TEST(methods_agree_on_every_tiny_board)
{
    static const Shape shapes[] = {{2, 2}, {2, 3}, {3, 2}};
    int cells = shape_cells(shapes[_i]);
    Tile start[6];
    Tile goal[6];
    eight_goal_fill(GOAL_STANDARD, shapes[_i], goal);
    for (uint32_t rank = 0; rank < factorial(cells); rank++) {
        unpack_board(packed_unrank(rank, cells), cells, start);
        require_agreement(DEFAULT_MOVE_ORDER, &(Puzzle){shapes[_i], start, goal});
    }
}
END_TEST

START_TEST(methods_agree_for_any_goal_and_order)
{
    static const struct {
        Shape shape;
        int orders, boards;
    } trials[] = {{{2, 3}, 24, 10}, {{2, 4}, 8, 25}, {{4, 2}, 8, 25},
                  {{3, 3}, 4, 30},  {{2, 5}, 1, 2},  {{5, 2}, 1, 2}};
    Shape shape = trials[_i].shape;
    Random random = {(uint64_t)_i};
    for (int round = 0; round < trials[_i].orders; round++) {
        MoveOrder order = random_order(&random);
        for (int board = 0; board < trials[_i].boards; board++) {
            Tile start[10];
            Tile goal[10];
            eight_goal_fill(GOAL_STANDARD, shape, start);
            eight_random_board(&random, shape, start, board % 2, goal);
            eight_random_board(&random, shape, goal, true, start);
            require_agreement(order, &(Puzzle){shape, start, goal});
        }
    }
}
END_TEST

/* Every board on the way from a farthest board is at another depth. */
START_TEST(methods_agree_at_every_depth)
{
    Example holder;
    const Puzzle *puzzle = example(&holder, 3, 3, _i == 0 ? "8672543x1" : "64785x321", NULL);
    Path path = {0};
    for (size_t depth = 31; depth > 0; depth--) {
        require_agreement(DEFAULT_MOVE_ORDER, puzzle);
        ck_assert_int_eq(eight_find_path(solver, &by_table, puzzle, &path), EIGHT_OK);
        ck_assert_uint_eq(path.length, depth);
        make_move(puzzle->shape, holder.start, blank_cell(holder.start),
                  letter_move(path.letters[0]));
    }
    eight_path_free(&path);
}
END_TEST

/* The sample's shortest path has 19 moves. */
START_TEST(a_bounded_search_gives_up_only_when_no_path_is_that_short)
{
    Example holder;
    Path path = {0};
    const Puzzle *puzzle = example(&holder, 3, 3, "23415x768", NULL);
    SearchOptions options = {.order = DEFAULT_MOVE_ORDER};
    for (size_t index = 0; index < METHOD_COUNT; index++) {
        options.method = eight_methods[index];
        if (!options.method->is_exact || options.method == &eight_method_table)
            continue;
        options.shorter_than = 20;
        ck_assert_int_eq(eight_find_path(solver, &options, puzzle, &path), EIGHT_OK);
        ck_assert_uint_eq(path.length, 19);
        options.shorter_than = 12;
        ck_assert_int_eq(eight_find_path(solver, &options, puzzle, &path), EIGHT_LIMIT);
        Solver report = *solver;
        ck_assert_int_eq(report.budget.limit, LIMIT_LENGTH);
        ck_assert(report.budget.progress.lower_bound >= 12 &&
                  report.budget.progress.lower_bound <= 19);
    }
    eight_path_free(&path);
}
END_TEST

static int stop_at_once(const eight_progress *progress, void *calls)
{
    (void)progress;
    return ++*(int *)calls;
}

START_TEST(the_progress_callback_can_stop_every_exact_method)
{
    Example holder;
    Path path = {0};
    for (size_t index = 0; index < METHOD_COUNT; index++) {
        int calls = 0;
        SearchOptions options = {.method = eight_methods[index],
                                 .order = DEFAULT_MOVE_ORDER,
                                 .progress = stop_at_once,
                                 .progress_context = &calls};
        if (!options.method->is_exact)
            continue;
        ck_assert_int_eq(
            eight_find_path(solver, &options, example(&holder, 3, 3, "23415x768", NULL), &path),
            EIGHT_CANCELLED);
        ck_assert_int_eq(calls, 1);
    }
    eight_path_free(&path);
}
END_TEST

/* The lists that a table is built with are shorter than the worst case, so each is tried. */
START_TEST(tables_are_whole_for_every_place_of_the_blank)
{
    static const Shape shapes[] = {{3, 3}, {2, 5}};
    Shape shape = shapes[_i];
    int cells = shape_cells(shape);
    Tile goal[10];
    Path path = {0};
    eight_goal_fill(GOAL_BLANK_FIRST, shape, goal);
    /* The other cells are mirror images of these. */
    for (int blank = 0; blank < (_i == 1 ? 3 : 5); blank++) {
        goal[blank_cell(goal)] = goal[blank];
        goal[blank] = BLANK;
        ck_assert_int_eq(eight_find_path(solver, &by_table, &(Puzzle){shape, goal, goal}, &path),
                         EIGHT_OK);
        ck_assert_uint_eq(solver->work.expanded, (uint64_t)(blank + 1) * factorial(cells) / 2);
    }
    eight_path_free(&path);
}
END_TEST

START_TEST(the_3x3_look_up_matches_the_plain_one)
{
    Random random = {3};
    Path plain = {0};
    enum { COUNT = 300 };
    for (int round = 0; round < 100; round++) {
        bool shared_goal = round % 2;
        Packed starts[COUNT];
        Packed goals[COUNT];
        ShortPath paths[COUNT];
        size_t count = 1 + eight_random_below(&random, COUNT);
        for (size_t index = 0; index < count; index++) {
            starts[index] = packed_unrank((uint32_t)eight_random_below(&random, 362880), 9);
            goals[index] = packed_unrank((uint32_t)eight_random_below(&random, 362880), 9);
        }
        REQUIRE(eight_look_up_3x3(solver, &by_table, starts, goals, shared_goal, count, paths) ==
                    EIGHT_OK,
                "memory");
        for (size_t index = 0; index < count; index++) {
            Tile boards[2][9];
            unpack_board(starts[index], 9, boards[0]);
            unpack_board(goals[shared_goal ? 0 : index], 9, boards[1]);
            eight_status status =
                eight_find_path(solver, &by_table, &(Puzzle){{3, 3}, boards[0], boards[1]}, &plain);
            ShortPath expected = status == EIGHT_OK ? EMPTY_SHORT_PATH : NO_SHORT_PATH;
            for (size_t left = plain.length; status == EIGHT_OK && left > 0; left--)
                expected = expected << 2 | letter_move(plain.letters[left - 1]);
            REQUIRE(paths[index] == expected, "round %d, case %zu", round, index);
        }
    }
    eight_path_free(&plain);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("small boards");
    TCase *tests = add_case(suite, "small boards");
    tcase_add_checked_fixture(tests, open_solver, close_solver);
    tcase_add_test(tests, a_bounded_search_gives_up_only_when_no_path_is_that_short);
    tcase_add_test(tests, the_progress_callback_can_stop_every_exact_method);
    tcase_add_loop_test(tests, methods_agree_on_every_tiny_board, 0, 3);
    tcase_add_loop_test(tests, methods_agree_for_any_goal_and_order, 0, 6);
    tcase_add_loop_test(tests, methods_agree_at_every_depth, 0, 2);
    tcase_add_loop_test(tests, tables_are_whole_for_every_place_of_the_blank, 0, 2);
    tcase_add_test(tests, the_3x3_look_up_matches_the_plain_one);
    tcase_add_loop_test(tests, every_board_replays_and_depths_match_the_census, 0,
                        COUNT_OF(censuses));
    return suite;
}
