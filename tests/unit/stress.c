/* What stress makes of a program's times. The runner here starts no process and only counts
 * seconds, so nothing depends on the machine. */
#include "format/batch.h"
#include "stress/report.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A right solver of HDU 1043, whose limit is 5 s. */
static struct {
    double start_up;
    double first_start_up; /* Added in its first run alone. */
    double for_each_board;
    uint64_t hangs_on; /* The board at this place among all, wherever it comes again; or 0. */
    Tile hang_board[9];
} program;

static StressPlan plan;
static StressTest test;
static Runner only_runner;
static AnswerWriter answers;

static bool answer_case(void *seconds, const Case *next)
{
    if (test.generator.at.made - test.list.count + answers.written + 1 == program.hangs_on) {
        memcpy(program.hang_board, next->job.puzzle.start, sizeof program.hang_board);
        program.hangs_on = 0;
    }
    bool hangs = memcmp(program.hang_board, next->job.puzzle.start, sizeof program.hang_board) == 0;
    *(double *)seconds += hangs ? 1e9 : program.for_each_board;
    eight_write_answer(&answers, &next->job.puzzle, found_path(&next->job));
    return true;
}

RunResult run_program(Runner *runner, const RunRequest *request)
{
    static Output output;
    Buffer text = {.size = 0};
    RunResult run = {.end = RUN_EXITED, .cpu_seconds = program.start_up + program.first_start_up};
    program.first_start_up = 0;
    MemoryInput input = {request->input, request->input_size};
    Batch batch = {.problem = &test.problem,
                   .source = eight_memory_source(&input),
                   .effort = SOLVE_ALL,
                   .solver = &test.generator.solver,
                   .options = &test.generator.options,
                   .handle = answer_case,
                   .context = &run.cpu_seconds};
    eight_output_open(&output, (ByteSink){eight_buffer_append, &text});
    eight_answers_open(&answers, &output, batch.problem, PRINT_FORMAT);
    ck_assert(eight_run_batch(&batch, &(InputError){0}) == READ_END && eight_output_flush(&output));
    ck_assert_int_eq(eight_overwrite_file(runner->output, text.bytes, text.size), 0);
    free(text.bytes);
    if (run.cpu_seconds > request->limits.cpu_seconds)
        run = (RunResult){.end = RUN_OVER_CPU_TIME, .cpu_seconds = request->limits.cpu_seconds};
    return run;
}

static void show_nothing(void *unused)
{
    (void)unused;
}

/* Returns the easiest failure, or null. */
static const GradedRun *stress_program(void)
{
    static Problem problem;
    static char command[] = "solver";
    ck_assert_int_eq(make_temporary_folder(only_runner.root), 0);
    ck_assert(join_path(only_runner.output, only_runner.root, "stdout"));
    ck_assert(join_path(only_runner.errors, only_runner.root, "stderr"));
    ck_assert_int_eq(eight_overwrite_file(only_runner.errors, "", 0), 0);
    problem = default_problem(eight_format_find("hdu1043"));
    plan.cases = (CasePlan){&problem, .has_edge_cases = true, .kind = DRAW_RISING, .count = 200};
    plan.command = (Buffer){.bytes = command, .size = sizeof command};
    plan.has_sample = true;
    test = (StressTest){&plan, .runners = &only_runner, .runner_count = 1,
                        .on_progress = show_nothing};
    run_stress_test(&test);
    remove_tree(only_runner.root);
    ck_assert(!is_untestable(test.easiest));
    return test.easiest;
}

static void close_test(void)
{
    close_stress_test(&test);
    memset(&program, 0, sizeof program);
    memset(&plan, 0, sizeof plan);
}

/* An edge case, a farthest board and a random one; with and without a long start. */
START_TEST(a_hang_is_shrunk_to_its_board_in_few_runs)
{
    static const uint64_t places[] = {12, 15, 150};
    program.hangs_on = places[_i % 3];
    program.start_up = _i < 3 ? 0.01 : 4;
    program.for_each_board = 0.001;
    const GradedRun *failure = stress_program();
    ck_assert(failure != NULL && failure->outcome == OUTCOME_TIME_LIMIT);
    ck_assert_uint_eq(failure->cases, 1);
    ck_assert_uint_eq(failure->first + 1, places[_i % 3]);
    ck_assert_uint_lt(test.score.runs, 32);
}
END_TEST

START_TEST(a_program_slow_on_all_boards_is_said_to_be)
{
    program.for_each_board = _i == 0 ? 0.025 : 1;
    const GradedRun *failure = stress_program();
    ck_assert(failure != NULL && failure->clue == CLUE_SLOW_ON_ALL);
    ck_assert_double_eq_tol(failure->timed_seconds,
                            (double)failure->timed_cases * program.for_each_board, 1e-6);
    setenv("TMPDIR", "/no/such/folder", 1);
    Capture *report = capture_new();
    write_stress_report(&report->output, &test, &(Words){0});
    ck_assert(strstr(capture_text(report), "It is slow on all boards") != NULL);
    ck_assert(strstr(capture_text(report), "Input:") == NULL);
    capture_free(report);
    unsetenv("TMPDIR");
}
END_TEST

START_TEST(one_near_miss_is_forgiven)
{
    program.first_start_up = 6;
    ck_assert(stress_program() == NULL);
}
END_TEST

START_TEST(one_clear_miss_or_a_near_miss_every_time_fails)
{
    *(_i == 0 ? &program.first_start_up : &program.start_up) = _i == 0 ? 7 : 5.1;
    const GradedRun *failure = stress_program();
    ck_assert(failure != NULL && failure->outcome == OUTCOME_TIME_LIMIT);
}
END_TEST

START_TEST(a_program_that_passes_gets_more_boards_until_a_bound)
{
    plan.most_random_cases = 1000;
    plan.most_seconds = _i == 0 ? 1e9 : -1;
    ck_assert(stress_program() == NULL);
    ck_assert_uint_eq(test.generator.at.made - test.generator.edge_cases.count,
                      _i == 0 ? 1000 : 200);
}
END_TEST

START_TEST(a_fault_beyond_the_planned_boards_is_found)
{
    plan.most_random_cases = 1000;
    plan.most_seconds = 1e9;
    program.hangs_on = 700;
    const GradedRun *failure = stress_program();
    ck_assert(failure != NULL && failure->cases == 1);
    ck_assert_uint_gt(test.generator.at.made, 600);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("stress");
    TCase *tests = add_case(suite, "times");
    tcase_add_checked_fixture(tests, NULL, close_test);
    tcase_add_loop_test(tests, a_hang_is_shrunk_to_its_board_in_few_runs, 0, 6);
    tcase_add_loop_test(tests, a_program_slow_on_all_boards_is_said_to_be, 0, 2);
    tcase_add_test(tests, one_near_miss_is_forgiven);
    tcase_add_loop_test(tests, one_clear_miss_or_a_near_miss_every_time_fails, 0, 2);
    tcase_add_loop_test(tests, a_program_that_passes_gets_more_boards_until_a_bound, 0, 2);
    tcase_add_test(tests, a_fault_beyond_the_planned_boards_is_found);
    return suite;
}
