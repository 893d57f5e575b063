/* The tests, in order, and which of their failures to keep. */
#include "stress/stress.h"

/* More cases go into further runs, which bounds the memory that they take. */
enum { MAX_CELLS_IN_A_RUN = 1 << 22 };

/* By then the edge cases are a few moves from the goal. */
enum { RUNS_FOR_A_DIAGNOSIS = 12 };

const char *const outcome_names[NUMBER_OF_OUTCOMES] = {
    "accepted",           N_("wrong answer"), N_("wrong output format"),
    N_("crash"),          N_("time limit"),   N_("memory limit"),
    N_("endless output"), "compile error",    "cannot run"};

size_t cases_in_a_run(const StressPlan *plan)
{
    if (has_placeholder(&plan->command, BOARD_PLACEHOLDER))
        return 1;
    const Problem *problem = plan->cases.problem;
    size_t cells = (size_t)shape_cells(eight_generated_shape(problem));
    size_t bound = MAX_CELLS_IN_A_RUN / (problem->format->input.has_goal ? 2 * cells : cells);
    size_t most = (size_t)problem->format->constraints.max_cases;
    return most == 0 || most > bound || (most == 1 && plan->is_batch) ? bound : most;
}

/* --- Counting --- */

/* The sample is run first, and is reported only if no generated case fails as well. */
static bool is_easier(size_t cases, int distance, const GradedRun *than)
{
    if (than == NULL || than->outcome == OUTCOME_ACCEPTED)
        return true;
    if (cases != than->cases)
        return cases < than->cases;
    if (than->clue == CLUE_SAMPLE)
        return true;
    return distance != UNKNOWN_DISTANCE && than->distance != UNKNOWN_DISTANCE &&
           distance < than->distance;
}

static void keep_failure(StressTest *test)
{
    GradedRun *failure = &test->failure;
    GradedRun *kept = &test->failures[failure->outcome];
    test->failed[failure->outcome]++;
    if (!is_easier(failure->cases, failure->distance, kept))
        return;
    shrink_spacing(test);
    if (is_untestable(failure) || is_easier(failure->cases, failure->distance, test->easiest))
        test->easiest = kept;
    swap_runs(failure, kept);
}

/* The latest run has passed that many tests. */
static void count_passes(StressTest *test, uint64_t count)
{
    test->score.passed += count;
    test->score.not_shortest += test->latest.grade.not_shortest;
    test->score.not_shortest_is_unknown |= test->latest.grade.not_shortest_is_unknown;
}

static uint64_t count_tests(const StressTest *test)
{
    uint64_t cases = test->generator.total;
    uint64_t most = cases_in_a_run(test->plan);
    uint64_t batches = most > 1 ? cases / most + (cases % most > 1) : 0;
    return cases + batches + (test->sample != NULL);
}

/* --- Testing the listed cases --- */

/* Unless it keeps going, a test that has a failure goes on only to find an easier one, or a wrong
 * answer that is long enough to show the mistake behind it. */
static bool is_worth_running(const StressTest *test, int distance)
{
    const GradedRun *easiest = test->easiest;
    if (is_untestable(easiest))
        return false;
    if (test->plan->keeps_going || easiest == NULL)
        return true;
    bool wants_diagnosis = easiest->outcome == OUTCOME_WRONG_ANSWER &&
                           distance != UNKNOWN_DISTANCE && !test->diagnosed.names_mistake &&
                           test->score.runs < RUNS_FOR_A_DIAGNOSIS;
    return easiest->cases == 1 && (wants_diagnosis || is_easier(1, distance, easiest));
}

static bool is_case_worth_running(const StressTest *test, size_t index)
{
    return is_worth_running(test, eight_listed_distance(&test->list, index));
}

static void test_cases_alone(StressTest *test, size_t first, size_t end)
{
    for (size_t index = first; index < end; index++) {
        if (!is_case_worth_running(test, index))
            continue;
        if (fails_on_cases(test, index, 1))
            keep_failure(test);
        else
            count_passes(test, 1);
    }
}

/* One run that passes rules out all of its cases. */
static void seek_easier_case(StressTest *test, size_t first, size_t end)
{
    while (first < end && !is_case_worth_running(test, first))
        first++;
    while (first < end && !is_case_worth_running(test, end - 1))
        end--;
    if (end - first <= 1 || fails_on_cases(test, first, end - first))
        test_cases_alone(test, first, end);
}

/* The cases of a run that passes have all passed. Those of one that fails are tried alone. */
static void test_batch(StressTest *test)
{
    size_t count = test->list.count;
    size_t settled = 0;
    if (is_worth_running(test, UNKNOWN_DISTANCE)) {
        if (!fails_on_cases(test, 0, count)) {
            count_passes(test, count + 1);
            return;
        }
        if (!test->plan->only_scores)
            settled = shrink_batch(test);
        keep_failure(test);
    }
    if (test->plan->keeps_going)
        test_cases_alone(test, 0, count);
    else
        seek_easier_case(test, settled, count);
}

static void test_sample(StressTest *test)
{
    test->fails_sample = try_sample(test, false);
    if (test->fails_sample) {
        swap_runs(&test->latest, &test->failure);
        keep_failure(test);
        return;
    }
    count_passes(test, 1);
    /* Single spaces are the cause only if the failure comes again. */
    if (test->is_spaced && !test->plan->only_scores && try_sample(test, true))
        test->needs_sample_spacing = try_sample(test, true);
}

/* --- Listing them --- */

static void list_next_cases(StressTest *test, size_t most)
{
    Generator *generator = &test->generator;
    for (size_t index = 0; index < test->list.count && index < COUNT_OF(test->ahead); index++)
        clear_run(&test->ahead[index]);
    eight_clear_cases(&test->list);
    while (test->list.count < most && generator->at.made < generator->total) {
        eight_generator_next(generator);
        eight_add_case(&test->list, &generator->puzzle, generator->distance);
        test->on_progress(test->context);
    }
}

static void test_next_cases(StressTest *test)
{
    size_t most = cases_in_a_run(test->plan);
    bool needs_every_case = test->plan->keeps_going || test->easiest == NULL;
    bool runs_ahead = most == 1 && test->runner_count > 1 && needs_every_case;
    list_next_cases(test, runs_ahead ? (size_t)test->runner_count * RUNS_AHEAD_FOR_A_RUNNER : most);
    if (runs_ahead)
        run_cases_ahead(test);
    if (most > 1 && test->list.count > 1)
        test_batch(test);
    else
        test_cases_alone(test, 0, test->list.count);
}

/* Beyond the planned cases, it adds a round of them whenever the last has been used. */
static bool has_more_cases(StressTest *test)
{
    Generator *generator = &test->generator;
    const CasePlan *cases = &test->plan->cases;
    uint64_t made = generator->at.made;
    if (made < generator->edge_cases.count + cases->count) {
        /* After the edge cases, the generated boards of known distance never get easier. */
        bool is_rising = cases->kind == DRAW_RISING && made > generator->edge_cases.count &&
                         generator->distance != UNKNOWN_DISTANCE;
        return is_worth_running(test, is_rising ? generator->distance : 0);
    }
    bool has_enough = made - generator->edge_cases.count >= test->plan->most_random_cases;
    if (has_enough || test->easiest != NULL || eight_clock() > test->deadline)
        return false;
    if (made == generator->total)
        generator->total += cases->count;
    return true;
}

/* --- The whole --- */

void run_stress_test(StressTest *test)
{
    const StressPlan *plan = test->plan;
    const Problem *problem = plan->cases.problem;
    test->problem = *problem;
    test->problem.shape = eight_generated_shape(problem);
    test->problem.has_plain_rows = true;
    test->sample = plan->has_sample && eight_sample_suits(problem) ? problem->format->sample : NULL;
    test->is_spaced = test->sample != NULL && problem->format->input.layout == LAYOUT_LINE &&
                      strstr(test->sample, "  ") != NULL;
    eight_generator_open(&test->generator, &plan->cases);
    test->score.total = count_tests(test);
    if (!set_up_program(test)) {
        keep_failure(test);
        return;
    }
    test->deadline = eight_clock() + plan->most_seconds;
    if (test->sample != NULL)
        test_sample(test);
    while (has_more_cases(test))
        test_next_cases(test);
}

void close_stress_test(StressTest *test)
{
    for (int outcome = 0; outcome < NUMBER_OF_OUTCOMES; outcome++)
        clear_run(&test->failures[outcome]);
    for (size_t index = 0; index < COUNT_OF(test->ahead); index++)
        clear_run(&test->ahead[index]);
    clear_run(&test->latest);
    clear_run(&test->failure);
    free(test->program.first.bytes);
    eight_clear_cases(&test->list);
    eight_generator_close(&test->generator);
}
