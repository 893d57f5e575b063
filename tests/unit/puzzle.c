/* Goals, moves, paths, parity, ranks and random boards. */
#include "puzzle/board.h"
#include "puzzle/packed.h"
#include "support/support.h"

#include <string.h>

static const struct {
    GoalKind kind;
    int rows, columns;
    const char *board;
} goals[] = {
    {GOAL_STANDARD, 3, 3, "12345678x"},     {GOAL_BLANK_FIRST, 2, 3, "x12345"},
    {GOAL_SNAIL, 3, 3, "1238x4765"},        {GOAL_SNAIL, 2, 2, "12x3"},
    {GOAL_SNAIL, 4, 4, "1234cde5bxf6a987"}, {GOAL_SNAIL, 3, 4, "1234abx59876"},
    {GOAL_SNAIL, 4, 2, "12x37465"},
};

START_TEST(goals_are_filled)
{
    Example wanted;
    Tile goal[16];
    Shape shape = example(&wanted, goals[_i].rows, goals[_i].columns, goals[_i].board, NULL)->shape;
    eight_goal_fill(goals[_i].kind, shape, goal);
    ck_assert_mem_eq(goal, wanted.start, board_bytes(shape));
}
END_TEST

START_TEST(faults_are_located)
{
    ck_assert_int_eq(eight_board_first_fault((Tile[]){3, 1, 0, 2}, 4), -1);
    ck_assert_int_eq(eight_board_first_fault((Tile[]){3, 1, 3, 2}, 4), 2);
    ck_assert_int_eq(eight_board_first_fault((Tile[]){3, 4, 0, 2}, 4), 1);
}
END_TEST

START_TEST(moves_do_not_wrap_round_rows)
{
    Shape shape = {2, 3};
    ck_assert_int_eq(eight_neighbour(shape, 2, MOVE_RIGHT), NO_CELL);
    ck_assert_int_eq(eight_neighbour(shape, 3, MOVE_LEFT), NO_CELL);
    ck_assert_int_eq(eight_neighbour(shape, 1, MOVE_UP), NO_CELL);
    ck_assert_int_eq(eight_neighbour(shape, 4, MOVE_DOWN), NO_CELL);
    ck_assert_int_eq(eight_neighbour(shape, 1, MOVE_DOWN), 4);
    ck_assert_int_eq(eight_neighbour(shape, 4, MOVE_LEFT), 3);
}
END_TEST

START_TEST(orders_are_four_different_letters)
{
    MoveOrder order = DEFAULT_MOVE_ORDER;
    ck_assert(eight_order_parse("DlrU", &order));
    ck_assert_mem_eq(order.moves, ((Move[]){MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_UP}),
                     sizeof order.moves);
    static const char *const bad[] = {"", "udl", "udlru", "udll", "udlx", "udl\xF2"};
    for (size_t index = 0; index < COUNT_OF(bad); index++)
        ck_assert(!eight_order_parse(bad[index], &order));
}
END_TEST

START_TEST(paths_grow)
{
    Path path = {0};
    for (int index = 0; index < 1000; index++)
        REQUIRE(eight_path_append(&path, MOVE_LEFT), "no memory");
    ck_assert(eight_path_append(&path, MOVE_UP));
    ck_assert_uint_eq(path.length, 1001);
    ck_assert_str_eq(path.letters + 998, "llu");
    eight_path_free(&path);
}
END_TEST

static const struct {
    const char *start, *goal;
    bool solvable;
} parities[] = {
    {"1x3245678", NULL, false}, {"1234567x8", NULL, true},        {"812x43765", NULL, false},
    {"18743265x", NULL, false}, {"2831x4765", "1238x4765", true}, {"2831x4765", NULL, false},
};

START_TEST(parity_gets_the_classic_traps_right)
{
    Example holder;
    ck_assert_int_eq(
        eight_is_solvable(example(&holder, 3, 3, parities[_i].start, parities[_i].goal)),
        parities[_i].solvable);
}
END_TEST

static long count_inversions_slowly(const Puzzle *puzzle)
{
    int cells = shape_cells(puzzle->shape);
    int home[100];
    long inversions = 0;
    for (int cell = 0; cell < cells; cell++)
        home[puzzle->goal[cell]] = cell;
    for (int first = 0; first < cells; first++)
        for (int second = first + 1; second < cells; second++)
            inversions += puzzle->start[first] != 0 && puzzle->start[second] != 0 &&
                          home[puzzle->start[first]] > home[puzzle->start[second]];
    return inversions;
}

START_TEST(parity_follows_moves_on_any_shape_and_goal)
{
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Shape shape = {2 + round % 9, 2 + round / 9 % 9};
        Tile goal[100];
        Tile start[100];
        eight_goal_fill(GOAL_STANDARD, shape, start);
        eight_random_board(&random, shape, start, round % 2, goal);
        memcpy(start, goal, board_bytes(shape));
        int blank = blank_cell(start);
        for (int step = 0; step < 300; step++) {
            Move move = (Move)eight_random_below(&random, MOVE_COUNT);
            if (eight_neighbour(shape, blank, move) != NO_CELL)
                blank = make_move(shape, start, blank, move);
        }
        Puzzle puzzle = {shape, start, goal};
        long rows_apart = blank / shape.columns - blank_cell(goal) / shape.columns;
        long inversions = eight_inversions(&puzzle);
        REQUIRE(eight_is_solvable(&puzzle), "a walk left the solvable boards in round %d", round);
        REQUIRE(inversions == count_inversions_slowly(&puzzle), "inversions in round %d", round);
        REQUIRE((inversions + (shape.columns % 2 ? 0 : rows_apart)) % 2 == 0, "round %d", round);
        eight_flip_parity(start);
        REQUIRE(!eight_is_solvable(&puzzle), "a swap kept the parity in round %d", round);
    }
}
END_TEST

START_TEST(ranks_count_in_dictionary_order)
{
    ck_assert_uint_eq(packed_unrank(0, 4), 0x3210);
    ck_assert_uint_eq(packed_unrank(1, 4), 0x2310);
    ck_assert_uint_eq(packed_unrank(23, 4), 0x0123);
    for (uint32_t rank = 0; rank < factorial(9); rank++)
        REQUIRE(packed_rank(packed_unrank(rank, 9), 9) == rank, "rank %u", rank);
}
END_TEST

/* The published first outputs of SplitMix64. Seeds must mean the same in every release. */
START_TEST(the_generator_is_pinned)
{
    Random random = {1234567};
    ck_assert_uint_eq(eight_random_next(&random), 6457827717110365317ULL);
    ck_assert_uint_eq(eight_random_next(&random), 3203168211198807973ULL);
}
END_TEST

START_TEST(large_bounds_are_not_biased)
{
    Random random = {5};
    uint64_t third = UINT64_MAX / 3;
    int low = 0;
    for (int draw = 0; draw < 10000; draw++)
        low += eight_random_below(&random, 2 * third) < third;
    ck_assert_int_lt(abs(low - 5000), 200);
}
END_TEST

START_TEST(random_boards_are_uniform)
{
    enum { BOARDS = 360, EACH = 200 };
    int counts[720] = {0};
    Tile goal[6];
    Tile board[6];
    Random random = {7};
    eight_goal_fill(GOAL_STANDARD, (Shape){2, 3}, goal);
    for (int draw = 0; draw < BOARDS * EACH; draw++) {
        eight_random_board(&random, (Shape){2, 3}, goal, true, board);
        counts[packed_rank(pack_board(board, 6), 6)]++;
    }
    int seen = 0;
    double spread = chi_squared(counts, COUNT_OF(counts), EACH, &seen);
    ck_assert_int_eq(seen, BOARDS);
    ck_assert_double_lt(spread, 450); /* The 99.9th percentile. */
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("puzzle");
    TCase *tests = add_case(suite, "puzzle");
    tcase_add_loop_test(tests, goals_are_filled, 0, COUNT_OF(goals));
    tcase_add_test(tests, faults_are_located);
    tcase_add_test(tests, moves_do_not_wrap_round_rows);
    tcase_add_test(tests, orders_are_four_different_letters);
    tcase_add_test(tests, paths_grow);
    tcase_add_loop_test(tests, parity_gets_the_classic_traps_right, 0, COUNT_OF(parities));
    tcase_add_test(tests, parity_follows_moves_on_any_shape_and_goal);
    tcase_add_test(tests, ranks_count_in_dictionary_order);
    tcase_add_test(tests, the_generator_is_pinned);
    tcase_add_test(tests, large_bounds_are_not_biased);
    tcase_add_test(tests, random_boards_are_uniform);
    return suite;
}
