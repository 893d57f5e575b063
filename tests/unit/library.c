/* The public header, as a game would use it. These results hold for every later release. */
#include "eight.h"
#include "support/support.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

static const int sample[] = {2, 3, 4, 1, 5, 0, 7, 6, 8};
static const int solved[] = {1, 2, 3, 4, 5, 6, 7, 8, 0};
static const int swapped[] = {2, 1, 3, 4, 5, 6, 7, 8, 0};
static const int eighty_moves[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 5, 6, 4, 8, 2, 1};
static eight_solver *solver;

static void open_solver(void)
{
    ck_assert_int_eq(eight_new(3, 3, NULL, &solver), EIGHT_OK);
}

static void close_solver(void)
{
    eight_free(solver);
}

static void reopen_solver(int rows, int columns, const int *goal)
{
    eight_free(solver);
    ck_assert_int_eq(eight_new(rows, columns, goal, &solver), EIGHT_OK);
}

START_TEST(a_path_has_three_spellings)
{
    const eight_path *path = NULL;
    ck_assert_int_eq(eight_solve(solver, sample, EIGHT_SHORTEST, &path), EIGHT_OK);
    ck_assert_int_eq(eight_hint(solver, solved, NULL, NULL), EIGHT_OK);
    ck_assert_uint_eq(path->length, 19);
    ck_assert_str_eq(path->blank_moves, "ullddrurdllurdruldr");
    ck_assert_str_eq(path->tile_moves, "drruuldlurrdluldrul");
    ck_assert_mem_eq(path->tiles, ((int[]){4, 3, 2, 1, 7, 6, 5, 4, 8}), 9 * sizeof(int));
    ck_assert_int_eq(eight_solve(solver, solved, EIGHT_QUICK, &path), EIGHT_OK);
    ck_assert_str_eq(path->blank_moves, "");
    ck_assert_int_eq(eight_solve(solver, swapped, EIGHT_SHORTEST, &path), EIGHT_UNSOLVABLE);
    ck_assert_ptr_null(path);
}
END_TEST

START_TEST(hints_lead_to_the_goal)
{
    static const int snail[] = {1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6};
    int board[12];
    char move = '?';
    size_t remaining = 0;
    reopen_solver(3, 4, snail);
    ck_assert_int_eq(eight_shuffle(solver, 4, 25, board), EIGHT_OK);
    for (size_t wanted = 25; wanted > 0; wanted--) {
        ck_assert_int_eq(eight_hint(solver, board, &move, &remaining), EIGHT_OK);
        ck_assert_uint_eq(remaining, wanted);
        ck_assert_int_eq(eight_move(solver, board, move), EIGHT_OK);
    }
    ck_assert_mem_eq(board, snail, sizeof snail);
    ck_assert_int_eq(eight_hint(solver, board, &move, &remaining), EIGHT_OK);
    ck_assert(move == '\0' && remaining == 0);
}
END_TEST

START_TEST(shuffles_are_solvable_and_pinned)
{
    int board[9];
    size_t remaining = 0;
    ck_assert_int_eq(eight_shuffle(solver, 1, EIGHT_ANY_DISTANCE, board), EIGHT_OK);
    ck_assert_mem_eq(board, ((int[]){4, 8, 5, 3, 1, 7, 2, 0, 6}), sizeof board);
    for (int distance = 0; distance <= 31; distance++) {
        ck_assert_int_eq(eight_shuffle(solver, 7, distance, board), EIGHT_OK);
        ck_assert_int_eq(eight_hint(solver, board, NULL, &remaining), EIGHT_OK);
        ck_assert_uint_eq(remaining, (size_t)distance);
    }
    ck_assert_int_eq(eight_shuffle(solver, 1, 20, board), EIGHT_OK);
    ck_assert_int_eq(eight_shuffle(solver, 1, 32, board), EIGHT_BAD_INPUT);
    ck_assert_mem_eq(board, ((int[]){2, 8, 3, 6, 7, 5, 0, 1, 4}), sizeof board);
}
END_TEST

START_TEST(the_largest_board_gets_a_quick_path)
{
    static int board[128 * 128];
    const eight_path *path = NULL;
    eight_verdict verdict = EIGHT_UNFINISHED;
    size_t played = 0;
    reopen_solver(128, 128, NULL);
    ck_assert_int_eq(eight_shuffle(solver, 2, EIGHT_ANY_DISTANCE, board), EIGHT_OK);
    ck_assert_int_eq(eight_check(solver, board), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, board, EIGHT_QUICK, &path), EIGHT_OK);
    ck_assert_int_eq(
        eight_verify(solver, board, path->tile_moves, EIGHT_TILE_MOVES, &verdict, &played),
        EIGHT_OK);
    ck_assert(verdict == EIGHT_SOLVED && played == path->length);
}
END_TEST

static const struct {
    const char *moves;
    eight_verdict verdict;
    size_t played;
} attempts[] = {
    {"dlurullddrurdllurdr", EIGHT_SOLVED, 19},
    {"U L2 D2 R U R D L2 up, right, down, right, up, left, down, right", EIGHT_SOLVED, 19},
    {"", EIGHT_UNFINISHED, 0},
    {"ull", EIGHT_UNFINISHED, 3},
    {"ulllddr", EIGHT_ILLEGAL, 3},
    {"u l ? l", EIGHT_UNREADABLE, 2},
};

START_TEST(moves_get_a_verdict)
{
    eight_verdict verdict = EIGHT_SOLVED;
    size_t played = 99;
    ck_assert_int_eq(
        eight_verify(solver, sample, attempts[_i].moves, EIGHT_BLANK_MOVES, &verdict, &played),
        EIGHT_OK);
    ck_assert_int_eq(verdict, attempts[_i].verdict);
    ck_assert_uint_eq(played, attempts[_i].played);
}
END_TEST

START_TEST(bad_boards_are_not_unsolvable)
{
    static const int bad[][9] = {{1, 2, 3, 4, 5, 6, 7, 7, 0},
                                 {1, 2, 3, 4, 5, 6, 7, 8, 9},
                                 {1, 2, 3, 4, 5, 6, 7, 8, -1},
                                 {1, 2, 3, 4, 5, 6, 7, 8, 65536}};
    ck_assert_int_eq(eight_check(solver, sample), EIGHT_OK);
    ck_assert_int_eq(eight_check(solver, swapped), EIGHT_UNSOLVABLE);
    for (size_t index = 0; index < COUNT_OF(bad); index++) {
        eight_solver *other = solver;
        ck_assert_int_eq(eight_check(solver, bad[index]), EIGHT_BAD_INPUT);
        ck_assert_int_eq(eight_new(3, 3, bad[index], &other), EIGHT_BAD_INPUT);
        ck_assert_ptr_null(other);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    eight_solver *other = NULL;
    const eight_path *path = NULL;
    eight_verdict verdict = EIGHT_SOLVED;
    int board[9] = {0};
    const eight_status statuses[] = {
        eight_new(1, 3, NULL, &other),
        eight_new(3, 129, NULL, &other),
        eight_new(3, 3, NULL, NULL),
        eight_check(NULL, sample),
        eight_check(solver, NULL),
        eight_shuffle(NULL, 1, 1, board),
        eight_shuffle(solver, 1, 1, NULL),
        eight_shuffle(solver, 1, -2, board),
        eight_shuffle(solver, 1, INT32_MAX, board),
        eight_hint(NULL, sample, NULL, NULL),
        eight_solve(solver, sample, EIGHT_SHORTEST, NULL),
        eight_solve(NULL, sample, EIGHT_SHORTEST, &path),
        eight_solve(solver, sample, (eight_method)3, &path),
        eight_verify(solver, sample, NULL, EIGHT_BLANK_MOVES, &verdict, NULL),
        eight_verify(solver, sample, "u", EIGHT_BLANK_MOVES, NULL, NULL),
        eight_verify(solver, sample, "u", (eight_letters)2, &verdict, NULL),
        eight_verify(solver, NULL, "u", EIGHT_BLANK_MOVES, &verdict, NULL),
        eight_prepare(NULL),
        eight_move(NULL, board, 'u'),
        eight_move(solver, NULL, 'u'),
        eight_set_limits(NULL, 0, 0),
        eight_set_limits(solver, -1, 0),
        eight_set_limits(solver, NAN, 0),
        eight_set_threads(NULL, 1),
        eight_set_threads(solver, -1),
        eight_set_threads(solver, 257),
        eight_set_progress(NULL, NULL, NULL),
    };
    for (size_t index = 0; index < COUNT_OF(statuses); index++)
        ck_assert_msg(statuses[index] == EIGHT_BAD_INPUT, "call %zu gave %d", index,
                      statuses[index]);
    eight_free(NULL);
}
END_TEST

static int cancel_second_call(const eight_progress *progress, void *calls)
{
    return progress->stage[0] != '\0' && ++*(int *)calls == 2;
}

START_TEST(long_searches_end_at_a_limit_or_on_request)
{
    int calls = 0;
    reopen_solver(4, 4, NULL);
    ck_assert_int_eq(eight_set_limits(solver, 0.05, 0), EIGHT_OK);
    ck_assert_int_eq(eight_hint(solver, eighty_moves, NULL, NULL), EIGHT_LIMIT);
    ck_assert_int_eq(eight_set_limits(solver, INFINITY, 0), EIGHT_OK);
    ck_assert_int_eq(eight_set_threads(solver, 2), EIGHT_OK);
    ck_assert_int_eq(eight_set_progress(solver, cancel_second_call, &calls), EIGHT_OK);
    ck_assert_int_eq(eight_hint(solver, eighty_moves, NULL, NULL), EIGHT_CANCELLED);
    ck_assert_int_eq(calls, 2);
}
END_TEST

START_TEST(a_move_is_played_or_refused)
{
    int board[9];
    memcpy(board, swapped, sizeof board);
    for (const char *move = "drxU"; *move != '\0'; move++)
        ck_assert_int_eq(eight_move(solver, board, *move), EIGHT_BAD_INPUT);
    ck_assert_int_eq(eight_move(solver, board, '\0'), EIGHT_BAD_INPUT);
    ck_assert_mem_eq(board, swapped, sizeof board);
    ck_assert_int_eq(eight_move(solver, board, 'u'), EIGHT_OK);
    ck_assert_int_eq(eight_move(solver, board, 'l'), EIGHT_OK);
    ck_assert_mem_eq(board, ((int[]){2, 1, 3, 4, 0, 5, 7, 8, 6}), sizeof board);
}
END_TEST

/* Every search reports at its start, so with this callback only a remembered path can answer. */
static int refuse_to_search(const eight_progress *progress, void *unused)
{
    (void)progress;
    (void)unused;
    return 1;
}

START_TEST(boards_along_the_last_path_need_no_search)
{
    enum { MAX_MOVES = 1000 };
    static int boards[MAX_MOVES][36];
    char moves[MAX_MOVES];
    eight_method method = (eight_method)_i;
    const eight_path *path = NULL;
    int side = method == EIGHT_SHORTEST ? 4 : 6;
    reopen_solver(side, side, NULL);
    ck_assert_int_eq(eight_shuffle(solver, 3, side == 4 ? 30 : EIGHT_ANY_DISTANCE, boards[0]),
                     EIGHT_OK);
    ck_assert_int_eq(eight_set_limits(solver, method == EIGHT_BEST ? 0.02 : 0, 0), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, boards[0], method, &path), EIGHT_OK);
    size_t length = path->length;
    ck_assert_uint_lt(length, MAX_MOVES);
    ck_assert_int_eq(path->lower_bound == length, method == EIGHT_SHORTEST);
    memcpy(moves, path->blank_moves, length + 1);
    for (size_t played = 0; played < length; played++) {
        memcpy(boards[played + 1], boards[played], sizeof boards[0]);
        REQUIRE(eight_move(solver, boards[played + 1], moves[played]) == EIGHT_OK, "illegal");
    }

    /* Move by move to the goal, and then back and forth. */
    eight_set_progress(solver, refuse_to_search, NULL);
    Random random = {1};
    for (size_t call = 0; call <= 2 * length; call++) {
        size_t at = call <= length ? call : eight_random_below(&random, length + 1);
        REQUIRE(eight_solve(solver, boards[at], method, &path) == EIGHT_OK, "call %zu", call);
        REQUIRE(memcmp(boards[length - path->length], boards[at], sizeof boards[0]) == 0 &&
                    strcmp(path->blank_moves, moves + length - path->length) == 0 &&
                    path->lower_bound <= path->length,
                "call %zu", call);
    }
    size_t remaining = 0;
    ck_assert_int_eq(eight_hint(solver, boards[1], NULL, &remaining),
                     method == EIGHT_SHORTEST ? EIGHT_OK : EIGHT_CANCELLED);
    ck_assert_uint_eq(remaining, method == EIGHT_SHORTEST ? length - 1 : 0);
    ck_assert_int_eq(eight_shuffle(solver, 4, EIGHT_ANY_DISTANCE, boards[0]), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, boards[0], method, &path), EIGHT_CANCELLED);
}
END_TEST

START_TEST(hints_leave_the_last_path_alone_and_are_remembered)
{
    int boards[2][16];
    char moves[32] = "";
    char move = '?';
    const eight_path *path = NULL;
    reopen_solver(4, 4, NULL);
    ck_assert_int_eq(eight_shuffle(solver, 1, 20, boards[0]), EIGHT_OK);
    ck_assert_int_eq(eight_shuffle(solver, 2, 24, boards[1]), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, boards[0], EIGHT_SHORTEST, &path), EIGHT_OK);
    memcpy(moves, path->blank_moves, 20);
    ck_assert_int_eq(eight_hint(solver, boards[0], NULL, NULL), EIGHT_OK);
    ck_assert_int_eq(eight_hint(solver, boards[1], &move, NULL), EIGHT_OK);
    ck_assert_str_eq(path->blank_moves, moves);

    eight_set_progress(solver, refuse_to_search, NULL);
    ck_assert_int_eq(eight_move(solver, boards[1], move), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, boards[1], EIGHT_SHORTEST, &path), EIGHT_OK);
    ck_assert_uint_eq(path->length, 23);
}
END_TEST

START_TEST(best_searches_again_only_with_more_time)
{
    int board[49];
    const eight_path *path = NULL;
    reopen_solver(7, 7, NULL);
    ck_assert_int_eq(eight_shuffle(solver, 1, EIGHT_ANY_DISTANCE, board), EIGHT_OK);
    ck_assert_int_eq(eight_set_limits(solver, 1e-9, 0), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, board, EIGHT_BEST, &path), EIGHT_OK);
    size_t length = path->length;
    ck_assert(path->lower_bound > 0 && path->lower_bound < length);

    ck_assert_int_eq(eight_set_limits(solver, 0.05, 0), EIGHT_OK);
    eight_set_progress(solver, refuse_to_search, NULL);
    ck_assert_int_eq(eight_solve(solver, board, EIGHT_BEST, &path), EIGHT_CANCELLED);
    eight_set_progress(solver, NULL, NULL);
    ck_assert_int_eq(eight_solve(solver, board, EIGHT_BEST, &path), EIGHT_OK);
    ck_assert_uint_le(path->length, length);
}
END_TEST

/* With no time, a search gives the quick path, so the first two runs owe nothing to the clock. */
START_TEST(one_move_off_the_path_costs_one_move_at_most)
{
    enum { SIDE = 5 };
    static const double seconds[] = {0, 1e-9, 0.002};
    eight_method method = _i == 0 ? EIGHT_QUICK : EIGHT_BEST;
    Random random = {(uint64_t)_i};
    reopen_solver(SIDE, SIDE, NULL);
    ck_assert_int_eq(eight_set_limits(solver, seconds[_i], 0), EIGHT_OK);
    for (uint64_t seed = 0; seed < 4; seed++) {
        int board[SIDE * SIDE];
        const eight_path *path = NULL;
        ck_assert_int_eq(eight_shuffle(solver, seed, EIGHT_ANY_DISTANCE, board), EIGHT_OK);
        ck_assert_int_eq(eight_solve(solver, board, method, &path), EIGHT_OK);
        for (int turn = 0; turn < 25 && path->length > 3; turn++) {
            /* The player may follow a few moves without asking, and then makes any move. */
            size_t followed = eight_random_below(&random, 3);
            size_t remaining = path->length - followed;
            for (size_t index = 0; index < followed; index++)
                REQUIRE(eight_move(solver, board, path->blank_moves[index]) == EIGHT_OK, "illegal");
            while (eight_move(solver, board, "udlr"[eight_random_below(&random, 4)]) != EIGHT_OK)
                continue;

            eight_verdict verdict = EIGHT_UNFINISHED;
            ck_assert_int_eq(eight_solve(solver, board, method, &path), EIGHT_OK);
            ck_assert_uint_le(path->length, remaining + 1);
            ck_assert_uint_le(path->lower_bound, path->length);
            eight_verify(solver, board, path->blank_moves, EIGHT_BLANK_MOVES, &verdict, NULL);
            ck_assert_int_eq(verdict, EIGHT_SOLVED);
        }
    }
}
END_TEST

static int refuse_to_build(const eight_progress *progress, void *unused)
{
    (void)unused;
    return strstr(progress->stage, "building") != NULL;
}

START_TEST(prepared_tables_are_not_built_again)
{
    int board[16];
    int side = 3 + _i;
    reopen_solver(side, side, NULL);
    ck_assert_int_eq(eight_set_limits(solver, 1e-9, 0), EIGHT_OK);
    eight_set_progress(solver, refuse_to_build, NULL);
    ck_assert_int_eq(eight_prepare(solver), EIGHT_CANCELLED);
    eight_set_progress(solver, NULL, NULL);
    ck_assert_int_eq(eight_prepare(solver), EIGHT_OK);

    eight_set_progress(solver, refuse_to_build, NULL);
    ck_assert_int_eq(eight_set_limits(solver, 0, 0), EIGHT_OK);
    ck_assert_int_eq(eight_prepare(solver), EIGHT_OK);
    for (uint64_t seed = 0; seed < 5; seed++) {
        ck_assert_int_eq(eight_shuffle(solver, seed, EIGHT_ANY_DISTANCE, board), EIGHT_OK);
        ck_assert_int_eq(eight_hint(solver, board, NULL, NULL), EIGHT_OK);
    }
    reopen_solver(9, 9, NULL);
    ck_assert_int_eq(eight_prepare(solver), EIGHT_OK);
}
END_TEST

START_TEST(no_memory_for_tables_gives_the_same_path)
{
    const eight_path *path = NULL;
    ck_assert_int_eq(eight_set_limits(solver, 0, 1), EIGHT_OK);
    ck_assert_int_eq(eight_solve(solver, sample, EIGHT_SHORTEST, &path), EIGHT_OK);
    ck_assert_str_eq(path->blank_moves, "ullddrurdllurdruldr");
}
END_TEST

START_TEST(a_hint_is_the_same_with_and_without_the_table)
{
    char move = '?';
    size_t remaining = 0;
    ck_assert_int_eq(eight_set_limits(solver, 0, (size_t)_i), EIGHT_OK);
    ck_assert_int_eq(eight_hint(solver, swapped, &move, &remaining), EIGHT_UNSOLVABLE);
    ck_assert_int_eq(eight_hint(solver, sample, &move, &remaining), EIGHT_OK);
    ck_assert(move == 'u' && remaining == 19);
    ck_assert_int_eq(eight_hint(solver, solved, &move, &remaining), EIGHT_OK);
    ck_assert(move == '\0' && remaining == 0);
}
END_TEST

START_TEST(each_status_has_its_own_text)
{
    for (int one = EIGHT_OK; one <= EIGHT_CANCELLED + 1; one++)
        for (int other = EIGHT_OK; other < one; other++)
            ck_assert_str_ne(eight_status_text((eight_status)one),
                             eight_status_text((eight_status)other));
    ck_assert_str_eq(eight_version(), PACKAGE_VERSION);
}
END_TEST

/* AddressSanitizer makes frames larger. */
#if !defined(EIGHT_NO_THREADS) && !defined(__SANITIZE_ADDRESS__)
#define TESTS_STACK
static void *play_one_board(void *statuses)
{
    eight_status *status = statuses;
    int board[25];
    const eight_path *path = NULL;
    eight_verdict verdict = EIGHT_SOLVED;
    *status++ = eight_shuffle(solver, 1, 24, board);
    *status++ = eight_check(solver, board);
    *status++ = eight_prepare(solver);
    *status++ = eight_hint(solver, board, NULL, NULL);
    for (eight_method method = EIGHT_SHORTEST; method <= EIGHT_BEST; method++)
        *status++ = eight_solve(solver, board, method, &path);
    *status = eight_verify(solver, board, "R2 U", EIGHT_BLANK_MOVES, &verdict, NULL);
    return NULL;
}

/* libeight(3) promises it. The guard is so wide that no frame can leap it. */
START_TEST(calls_fit_in_64_kib_of_stack)
{
    eight_status statuses[8];
    pthread_attr_t attributes;
    pthread_t thread;
    reopen_solver(_i, _i, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 64 << 10);
    pthread_attr_setguardsize(&attributes, 1 << 20);
    ck_assert_int_eq(pthread_create(&thread, &attributes, play_one_board, statuses), 0);
    pthread_join(thread, NULL);
    for (size_t call = 0; call < COUNT_OF(statuses); call++)
        ck_assert_int_eq(statuses[call], EIGHT_OK);
}
END_TEST
#endif

Suite *test_suite(void)
{
    Suite *suite = suite_create("library");
    TCase *tests = add_case(suite, "library");
    tcase_add_checked_fixture(tests, open_solver, close_solver);
    tcase_add_test(tests, a_path_has_three_spellings);
    tcase_add_test(tests, hints_lead_to_the_goal);
    tcase_add_test(tests, shuffles_are_solvable_and_pinned);
    tcase_add_test(tests, the_largest_board_gets_a_quick_path);
    tcase_add_loop_test(tests, moves_get_a_verdict, 0, COUNT_OF(attempts));
    tcase_add_test(tests, bad_boards_are_not_unsolvable);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, long_searches_end_at_a_limit_or_on_request);
    tcase_add_test(tests, a_move_is_played_or_refused);
    tcase_add_loop_test(tests, boards_along_the_last_path_need_no_search, 0, EIGHT_BEST + 1);
    tcase_add_test(tests, hints_leave_the_last_path_alone_and_are_remembered);
    tcase_add_test(tests, best_searches_again_only_with_more_time);
    tcase_add_loop_test(tests, one_move_off_the_path_costs_one_move_at_most, 0, 3);
    tcase_add_loop_test(tests, prepared_tables_are_not_built_again, 0, 2);
    tcase_add_test(tests, no_memory_for_tables_gives_the_same_path);
    tcase_add_loop_test(tests, a_hint_is_the_same_with_and_without_the_table, 0, 2);
    tcase_add_test(tests, each_status_has_its_own_text);
#ifdef TESTS_STACK
    tcase_add_loop_test(tests, calls_fit_in_64_kib_of_stack, 3, 6);
#endif
    return suite;
}
