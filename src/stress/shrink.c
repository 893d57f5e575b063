/* What a failure depends on: the input's spacing, and which of a run's cases. */
#include "stress/stress.h"

/* This many cases are tried alone before a batch that met a limit is halved, since each half that
 * meets it again takes the limit's time. They are the edge cases of a 3x3 board. */
enum { CASES_TRIED_FIRST = 16 };

void shrink_spacing(StressTest *test)
{
    GradedRun *failure = &test->failure;
    if (!failure->is_spaced || failure->clue == CLUE_SLOW_ON_ALL || test->needs_sample_spacing)
        return;
    if (!try_cases(test, failure->first, failure->cases, false)) {
        failure->clue = CLUE_SPACING;
    } else if (test->latest.outcome == failure->outcome &&
               strcmp(text_of(&test->latest.output), text_of(&failure->output)) == 0) {
        test->latest.clue = failure->clue;
        swap_runs(&test->latest, failure);
    }
}

/* The seconds of the latest run, on the clock that the failure ran out of. */
static double latest_seconds(const StressTest *test)
{
    const RunResult *run = &test->latest.run;
    return test->failure.run.end == RUN_OVER_WALL_TIME ? run->wall_seconds : run->cpu_seconds;
}

/* Whether at the pace of the latest run, which passed, the whole list would take too long.
 * `start_up` is what any run takes. A small part of the limit is mostly noise. */
static bool is_slow_on_all(const StressTest *test, double start_up)
{
    const RunLimits *limits = &test->limits;
    bool waits = test->failure.run.end == RUN_OVER_WALL_TIME;
    double limit = waits ? limits->wall_seconds : limits->cpu_seconds;
    double work = latest_seconds(test) - start_up;
    double whole = start_up + work * (double)test->list.count / (double)test->latest.cases;
    return test->failure.outcome == OUTCOME_TIME_LIMIT && work > limit / 4 && whole > limit * 0.9;
}

size_t shrink_batch(StressTest *test)
{
    GradedRun *failure = &test->failure;
    size_t passing = 0;
    size_t failing = test->list.count;
    double start_up = 0;
    if (failure->outcome <= OUTCOME_WRONG_FORMAT) {
        size_t blamed = (size_t)failure->grade.case_number;
        if (blamed > 0 && blamed < failing && fails_on_cases(test, 0, blamed)) {
            passing = blamed - 1;
            failing = blamed;
        }
    } else if (failure->outcome >= OUTCOME_TIME_LIMIT) {
        for (size_t index = 0; index < CASES_TRIED_FIRST && index < failing; index++) {
            if (fails_on_cases(test, index, 1))
                return index + 1;
            if (index == 0 || latest_seconds(test) < start_up)
                start_up = latest_seconds(test);
        }
    }

    /* Finds the shortest front of the list that fails. */
    while (passing + 1 < failing) {
        size_t count = (passing + failing) / 2;
        if (fails_on_cases(test, 0, count)) {
            failing = count;
        } else if (is_slow_on_all(test, start_up)) {
            failure->clue = CLUE_SLOW_ON_ALL;
            failure->timed_cases = count;
            failure->timed_seconds = latest_seconds(test);
            return count;
        } else {
            passing = count;
        }
    }

    if (failing > 1 && !fails_on_cases(test, failing - 1, 1)) {
        if (failing > 2)
            fails_on_cases(test, failing - 2, 2);
        failure->clue = CLUE_EARLIER_CASES;
    }
    return failing;
}
