/* One run of a stress test: its input, the program, and the grade. */
#include "stress/stress.h"

/* Output is endless past the first figure, or past the second when time runs out. Each grows with
 * the cells posed. */
enum { MAX_OUTPUT = 64 << 20, MAX_LATE_OUTPUT = 16 << 10, OUTPUT_FOR_A_CELL = 512 };

enum { EXCERPT_SIZE = 1024 };

#define NEAR_MISS 1.25
enum { TRIES_AT_A_NEAR_MISS = 3 };

/* For a search that only tells whether an accepted path is a shortest one. */
enum { SECONDS_FOR_A_COMPARISON = 2 };

void die_of_runner_fault(int error_number)
{
    die(STATUS_FAILED, _("cannot run the program with temporary files in TMPDIR or /tmp: %s"),
        eight_error_text(error_number));
}

void swap_runs(GradedRun *one, GradedRun *other)
{
    GradedRun held = *one;
    *one = *other;
    *other = held;
}

void clear_run(GradedRun *run)
{
    free(run->input.bytes);
    free(run->board.bytes);
    free(run->output.bytes);
    free(run->errors.bytes);
    *run = (GradedRun){.distance = UNKNOWN_DISTANCE};
}

/* --- The input --- */

/* The sample is one 3x3 board. Its spaces stay, and its tiles are replaced by the board's. */
static void write_like_sample(Output *output, const StressTest *test, const Tile *board)
{
    for (const char *at = test->sample; *at != '\0'; at++) {
        if (*at == ' ' || *at == '\n') {
            output_char(output, *at);
            continue;
        }
        Tile tile = *board++;
        output_char(output, (char)(tile == BLANK ? test->problem.format->input.blank : '0' + tile));
    }
}

static void write_input(const StressTest *test, GradedRun *run)
{
    Output output;
    eight_output_open(&output, (ByteSink){add_bytes, &run->input});
    eight_write_input_header(&output, &test->problem, run->cases);
    for (size_t index = 0; index < run->cases; index++) {
        Puzzle puzzle = eight_listed_puzzle(&test->list, run->first + index);
        if (run->is_spaced)
            write_like_sample(&output, test, puzzle.start);
        else
            eight_write_case(&output, &test->problem, &puzzle, index + 1);
    }
    eight_output_flush(&output);
}

static void write_board_word(const Puzzle *puzzle, Buffer *word)
{
    Output output;
    eight_output_open(&output, (ByteSink){add_bytes, word});
    eight_output_board(&output, puzzle->shape, puzzle->start, (BoardStyle){",", ",", '0', 0});
    eight_output_flush(&output);
}

static void pose_cases(StressTest *test, GradedRun *run, size_t first, size_t count, bool is_spaced)
{
    clear_run(run);
    run->first = first;
    run->cases = count;
    run->is_spaced = is_spaced;
    Puzzle puzzle = eight_listed_puzzle(&test->list, first);
    if (count == 1) {
        run->distance = eight_listed_distance(&test->list, first);
        run->is_unsolvable = !eight_is_solvable(&puzzle);
    }
    if (has_placeholder(&test->plan->command, BOARD_PLACEHOLDER))
        write_board_word(&puzzle, &run->board);
    write_input(test, run);
}

static uint64_t output_allowance(const StressTest *test, const GradedRun *run)
{
    return (uint64_t)run->cases * (uint64_t)shape_cells(test->problem.shape) * OUTPUT_FOR_A_CELL;
}

/* --- The program. These change only the run and its runner, so threads may call them. --- */

/* CPU time swells when other work shares the caches, so a near miss is run again. */
static RunResult run_with_retries(Runner *runner, RunRequest request, int tries)
{
    double limit = request.limits.cpu_seconds;
    request.limits.cpu_seconds *= NEAR_MISS;
    for (;;) {
        RunResult run = run_program(runner, &request);
        if (run.end > RUN_SIGNALLED || run.cpu_seconds <= limit)
            return run;
        run.end = RUN_OVER_CPU_TIME;
        if (--tries == 0)
            return run;
    }
}

/* An answer file that cannot be read counts as absent. */
static void read_streams(const Runner *runner, const char *answer_file, uint64_t most,
                         GradedRun *graded)
{
    if (graded->run.end == RUN_BROKEN)
        die_of_runner_fault(graded->run.code);
    if (graded->run.end == RUN_NOT_STARTED)
        return;
    char path[PATH_SIZE];
    bool is_in_file = answer_file != NULL && has_succeeded(&graded->run) &&
                      join_path(path, runner->work, answer_file);
    graded->has_answer_file = is_in_file && read_file(path, most, &graded->output) == 0;
    graded->output_size = size_of_file(graded->has_answer_file ? path : runner->output);
    graded->errors_size = size_of_file(runner->errors);
    int error_number = read_file(runner->errors, EXCERPT_SIZE, &graded->errors);
    if (error_number == 0 && !graded->has_answer_file)
        error_number = read_file(runner->output, most, &graded->output);
    if (error_number != 0)
        die_of_runner_fault(error_number);
}

static void execute(const StressTest *test, Runner *runner, GradedRun *graded, int tries)
{
    Words command = {0};
    add_run_command(&command, &test->program, runner, runner->input, graded->board.bytes);
    RunRequest request = {.command = command.bytes,
                          .command_size = command.size,
                          .input = graded->input.bytes,
                          .input_size = graded->input.size,
                          .limits = test->limits,
                          .while_waiting = runner == test->runners ? test->on_progress : NULL,
                          .context = test->context};
    request.limits.output = MAX_OUTPUT + output_allowance(test, graded);
    graded->run = run_with_retries(runner, request, tries);
    graded->has_run = true;
    free(command.bytes);
    uint64_t most = has_succeeded(&graded->run) ? request.limits.output : EXCERPT_SIZE;
    read_streams(runner, test->plan->answer_file, most, graded);
    if (graded->has_answer_file && graded->output_size > most)
        graded->run.end = RUN_OVER_OUTPUT;
}

/* --- Runs side by side --- */

typedef struct {
    StressTest *test;
    atomic_size_t claimed;
    atomic_bool has_failed;
} RunQueue;

/* Programs side by side slow each other, so a run that ran out of time is left to be made alone. */
static void run_queued_cases(void *context, int worker)
{
    RunQueue *queue = context;
    StressTest *test = queue->test;
    for (size_t index = 0; !queue->has_failed && (index = queue->claimed++) < test->list.count;) {
        GradedRun *graded = &test->ahead[index];
        execute(test, &test->runners[worker], graded, 1);
        if (graded->run.end == RUN_OVER_CPU_TIME || graded->run.end == RUN_OVER_WALL_TIME)
            graded->has_run = false;
        if (!has_succeeded(&graded->run))
            queue->has_failed = true;
    }
}

void run_cases_ahead(StressTest *test)
{
    for (size_t index = 0; index < test->list.count; index++)
        pose_cases(test, &test->ahead[index], index, 1, test->is_spaced);
    RunQueue queue = {.test = test};
    eight_run_threads(test->runner_count, run_queued_cases, &queue, test->on_progress,
                      test->context);
}

/* --- The grade --- */

static Outcome grade_answer(StressTest *test)
{
    GradedRun *latest = &test->latest;
    if (test->plan->answer_file != NULL && !latest->has_answer_file)
        return OUTCOME_WRONG_FORMAT;
    const Problem *problem = &test->problem;
    SearchOptions options = test->generator.options;
    if (problem->rule.kind == RULE_ANY && problem->rule.max_moves == 0)
        options.time_limit = SECONDS_FOR_A_COMPARISON;
    MemoryInput input = {latest->input.bytes, latest->input.size};
    MemoryInput answer = {text_of(&latest->output), latest->output.size};
    Submission submission = {.problem = problem,
                             .solver = &test->generator.solver,
                             .options = &options,
                             .input = eight_memory_source(&input),
                             .output = eight_memory_source(&answer),
                             .reading = test->plan->is_loose ? READING_LOOSE_PATH : READING_STRICT,
                             .counts_not_shortest = !test->score.not_shortest_is_unknown};
    eight_grade(&submission, &latest->grade);
    if (latest->grade.names_mistake && !test->diagnosed.names_mistake)
        test->diagnosed = latest->grade;
    Verdict verdict = latest->grade.verdict;
    if (verdict >= VERDICT_BAD_JURY)
        die(STATUS_FAILED, _("cannot judge an answer: %s"), latest->grade.fault.message);
    if (verdict != VERDICT_RIGHT)
        return verdict < VERDICT_MALFORMED ? OUTCOME_WRONG_ANSWER : OUTCOME_WRONG_FORMAT;
    return OUTCOME_ACCEPTED;
}

static Outcome judge_run(StressTest *test)
{
    const RunResult *run = &test->latest.run;
    uint64_t most_late_output = MAX_LATE_OUTPUT + output_allowance(test, &test->latest);
    switch (run->end) {
    case RUN_EXITED:
        if (run->code == 0)
            return grade_answer(test);
        if (test->plan->java_heap != 0 &&
            strstr(text_of(&test->latest.errors), "OutOfMemoryError") != NULL)
            return OUTCOME_MEMORY_LIMIT;
        return OUTCOME_CRASH;
    case RUN_SIGNALLED:
        return OUTCOME_CRASH;
    case RUN_OVER_CPU_TIME:
    case RUN_OVER_WALL_TIME:
        if (test->plan->answer_file == NULL && test->latest.output_size > most_late_output)
            return OUTCOME_OUTPUT_LIMIT;
        return OUTCOME_TIME_LIMIT;
    case RUN_OVER_MEMORY:
        return OUTCOME_MEMORY_LIMIT;
    case RUN_OVER_OUTPUT:
        return OUTCOME_OUTPUT_LIMIT;
    default:
        return OUTCOME_CANNOT_RUN;
    }
}

static void count_run(Score *score, const RunResult *run)
{
    score->runs++;
    score->slowest = GREATER(score->slowest, run->cpu_seconds);
    score->peak_memory = GREATER(score->peak_memory, run->memory);
    score->was_killed |= run->was_killed;
}

static bool try_latest(StressTest *test)
{
    GradedRun *latest = &test->latest;
    test->on_progress(test->context);
    if (!latest->has_run)
        execute(test, test->runners, latest, TRIES_AT_A_NEAR_MISS);
    count_run(&test->score, &latest->run);
    test->has_written |= latest->output_size > 0;
    latest->outcome = judge_run(test);
    return latest->outcome != OUTCOME_ACCEPTED;
}

bool try_cases(StressTest *test, size_t first, size_t count, bool is_spaced)
{
    pose_cases(test, &test->latest, first, count, is_spaced);
    if (first < COUNT_OF(test->ahead) && test->ahead[first].has_run)
        swap_runs(&test->ahead[first], &test->latest);
    return try_latest(test);
}

bool fails_on_cases(StressTest *test, size_t first, size_t count)
{
    bool has_failed = try_cases(test, first, count, test->is_spaced);
    if (has_failed)
        swap_runs(&test->latest, &test->failure);
    return has_failed;
}

bool try_sample(StressTest *test, bool has_single_spaces)
{
    GradedRun *latest = &test->latest;
    clear_run(latest);
    latest->cases = 1;
    latest->clue = CLUE_SAMPLE;
    for (const char *at = test->sample; *at != '\0'; at++) {
        bool is_extra_space = *at == ' ' && (latest->input.size == 0 || strchr(" \n", at[1]));
        if (!has_single_spaces || !is_extra_space)
            add_bytes(&latest->input, at, 1);
    }
    return try_latest(test);
}

bool set_up_program(StressTest *test)
{
    const StressPlan *plan = test->plan;
    Program *program = &test->program;
    *program = (Program){&plan->command, test->operand, .answer_file = plan->answer_file};
    RunResult run = prepare_program(program, test->runners);
    if (!has_succeeded(&run)) {
        test->failure.run = run;
        test->failure.outcome =
            run.end == RUN_NOT_STARTED ? OUTCOME_CANNOT_RUN : OUTCOME_COMPILE_ERROR;
        read_streams(test->runners, NULL, EXCERPT_SIZE, &test->failure);
        return false;
    }
    test->runtime = runtime_of_program(program, test->runners);
    test->limits = limits_for(plan, test->runtime);
    return true;
}
