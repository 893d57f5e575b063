/* Boards drawn at random, and by distance. */
#include "generate/generator.h"
#include "puzzle/packed.h"
#include "support/support.h"

static SearchOptions options;
static Sampler sampler;

static void make_sampler(void)
{
    options = (SearchOptions){.order = DEFAULT_MOVE_ORDER};
    sampler = (Sampler){solver_new(), &options};
}

static void free_sampler(void)
{
    eight_sampler_free(&sampler);
    solver_delete(sampler.solver);
}

START_TEST(the_list_has_the_published_counts)
{
    Tile goal[9];
    size_t sum = 0;
    eight_goal_fill(GOAL_STANDARD, (Shape){3, 3}, goal);
    const Layers *layers = eight_sampler_layers(&sampler, (Shape){3, 3}, goal, 100);
    for (int distance = 0; distance <= 40; distance++)
        sum += (size_t)distance * eight_layers_count(layers, (DistanceRange){distance, distance});
    ck_assert_uint_eq(sum, 3986672);
    ck_assert_uint_eq(eight_layers_count(layers, (DistanceRange){0, 40}), 181440);
}
END_TEST

/* Each of n boards is expected 100 times. Chi-squared has mean n - 1, and a deviation under 27. */
START_TEST(small_boards_are_drawn_uniformly)
{
    const DistanceRange *range = _i == 0 ? NULL : &(DistanceRange){1, 100};
    enum { BOARDS = 359, EACH = 100 };
    int drawn[720] = {0};
    Tile goal[6];
    Tile board[6];
    Random random = {5};
    eight_goal_fill(GOAL_STANDARD, (Shape){2, 3}, goal);
    for (int draw = 0; draw < BOARDS * EACH; draw++) {
        REQUIRE(eight_sample(&sampler, (Shape){2, 3}, goal, &random, range, board) == EIGHT_OK,
                "no board");
        drawn[packed_rank(pack_board(board, 6), 6)]++;
    }
    int different = 0;
    double spread = chi_squared(drawn, COUNT_OF(drawn), EACH, &different);
    ck_assert_int_eq(different, BOARDS);
    ck_assert_int_eq(drawn[packed_rank(pack_board(goal, 6), 6)], 0);
    ck_assert_double_lt(spread, BOARDS + 4 * 27);
}
END_TEST

START_TEST(one_sampler_meets_ranges_on_any_shape_and_goal)
{
    static const Shape shapes[] = {{2, 3}, {3, 2}, {3, 3}, {5, 2}, {3, 4}, {4, 4}, {9, 2}, {7, 7}};
    Tile standard[49];
    Tile goal[49];
    Tile board[49];
    Random random = {6};
    Path path = {0};
    options.method = &eight_method_ida;
    for (size_t round = 0; round < 10 * COUNT_OF(shapes); round++) {
        Shape shape = shapes[round % COUNT_OF(shapes)];
        DistanceRange range = {(int)eight_random_below(&random, 20), 0};
        range.most = range.least + (int)eight_random_below(&random, 4);
        eight_goal_fill(GOAL_STANDARD, shape, standard);
        eight_random_board(&random, shape, standard, round % 3 == 0, goal);
        ck_assert_int_eq(eight_sample(&sampler, shape, goal, &random, &range, board), EIGHT_OK);
        ck_assert_int_eq(
            eight_find_path(sampler.solver, &options, &(Puzzle){shape, board, goal}, &path),
            EIGHT_OK);
        ck_assert_int_eq(path.length, sampler.distance);
        ck_assert(sampler.distance >= range.least && sampler.distance <= range.most);
    }
    eight_path_free(&path);
}
END_TEST

START_TEST(edge_cases_are_as_far_as_they_say_wherever_the_blank_belongs)
{
    Tile goal[9];
    static Generator generator;
    Path path = {0};
    for (int cell = 0; cell < 9; cell++)
        goal[cell] = (Tile)((cell + _i) % 9);
    Problem problem = default_problem(eight_format_at(0));
    problem.shape = (Shape){3, 3};
    problem.custom_goal = goal;
    CasePlan plan = {.problem = &problem, .has_edge_cases = true};
    eight_generator_open(&generator, &plan);
    /* Nine places of the blank, four unsolvable boards, a trap or more, and two of the farthest. */
    ck_assert_uint_ge(generator.total, 16);
    while (generator.at.made < generator.total) {
        eight_generator_next(&generator);
        eight_status status = eight_find_path(sampler.solver, &options, &generator.puzzle, &path);
        ck_assert_int_eq(status == EIGHT_OK ? (int)path.length : UNKNOWN_DISTANCE,
                         generator.distance);
    }
    eight_generator_close(&generator);
    eight_path_free(&path);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sampler");
    TCase *tests = add_case(suite, "draws");
    tcase_add_checked_fixture(tests, make_sampler, free_sampler);
    tcase_add_test(tests, the_list_has_the_published_counts);
    tcase_add_loop_test(tests, small_boards_are_drawn_uniformly, 0, 2);
    tcase_add_test(tests, one_sampler_meets_ranges_on_any_shape_and_goal);
    tcase_add_loop_test(tests, edge_cases_are_as_far_as_they_say_wherever_the_blank_belongs, 0, 9);
    return suite;
}
