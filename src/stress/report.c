#include "stress/report.h"

#include <errno.h>

void print_start_fault(const char *program, const StressTest *test)
{
    int error_number = test->easiest->run.code;
    const char *reason = eight_error_text(error_number);
    if (test->program.needs != NULL) {
        print_error_at(program, NOWHERE,
                       _("cannot run %s, which it needs: %s; install that, or put it on PATH"),
                       test->program.needs, reason);
        return;
    }
    char path[PATH_SIZE];
    const char *message = _("cannot run: %s");
    if (error_number == ENOENT && find_program(program, path))
        message = strchr(program, '/') == NULL && SHELL_IS_POSIX
                      ? _("cannot run: %s; for a file in this folder, put ./ before it")
                      : _("cannot run: %s; the interpreter that it names is missing");
    else if (error_number == ENOENT && strchr(program, ' ') != NULL)
        message = _("cannot run: %s; there is no shell, so give each argument apart, without "
                    "quotes round all");
    else if (error_number == EACCES || error_number == ENOEXEC || eight_file_exists(program))
        message =
            _("cannot run: %s; compile it, or name its interpreter, as in -- python3 main.py");
    print_error_at(program, NOWHERE, message, reason);
}

static Phrase describe_rule(const Problem *problem)
{
    Rule rule = problem->rule;
    if (problem->format->output.style == ANSWER_LENGTH)
        return eight_phrase(_("Rule: the length of a shortest path.\n"));
    if (rule.kind == RULE_FIRST)
        return eight_phrase(_("Rule: the first shortest path in dictionary order.\n"));
    if (rule.kind == RULE_SHORTEST)
        return eight_phrase(_("Rule: any shortest path.\n"));
    if (rule.max_moves != 0)
        return eight_phrase(_("Rule: any path of at most %d moves.\n"), rule.max_moves);
    return eight_phrase(_("Rule: any path to the goal.\n"));
}

Phrase describe_stress_terms(const StressPlan *plan, const Runtime *runtime)
{
    const Problem *problem = plan->cases.problem;
    RunLimits limits = limits_for(plan, runtime);
    Phrase terms =
        eight_phrase(cases_in_a_run(plan) == 1 ? _("Format: %s, with one board in a run.\n")
                                               : _("Format: %s, with many boards in a run.\n"),
                     problem->format->name);
    extend_phrase(&terms, "%s", describe_rule(problem).text);
    extend_phrase(&terms, _("Limits: %g s of CPU time and %.0f MiB.\n"), limits.cpu_seconds,
                  mebibytes(limits.memory));
    if (gives_allowance(plan) && plan->only_scores)
        extend_phrase(&terms, _("Java, Python and the like get an allowance beyond that.\n"));
    else if (gives_allowance(plan) && runtime != NULL)
        extend_phrase(&terms, _("That includes the allowance that judges give %s.\n"),
                      runtime->language);
    return terms;
}

static void write_score(Output *output, const StressTest *test)
{
    eight_output_printf(output, _("Score: %llu of %llu tests passed.\n"), test->score.passed,
                        test->score.total);
    for (int outcome = 0; outcome < NUMBER_OF_OUTCOMES; outcome++)
        if (test->failed[outcome] > 0)
            eight_output_printf(output, "  %s: %llu\n", _(outcome_names[outcome]),
                                test->failed[outcome]);
}

/* What the verdict does not show, and a stricter judge would mind. */
static void write_warnings(Output *output, const StressTest *test)
{
    unsigned long long longer = test->score.not_shortest;
    if (longer > 0)
        eight_output_printf(
            output,
            ngettext(
                "%llu accepted path was not a shortest one; --require shortest rejects it.\n",
                "%llu accepted paths were not shortest ones; --require shortest rejects them.\n",
                longer),
            longer);
    if (test->score.not_shortest_is_unknown)
        eight_output_text(
            output,
            _("Some boards were too hard to tell whether their paths are shortest ones.\n"));
    if (test->needs_sample_spacing)
        eight_output_text(
            output, _("It fails when single spaces separate the tiles. The statement's sample has "
                      "more,\nso the boards were all spaced like the sample.\n"));
}

static void write_usage(Output *output, const StressTest *test)
{
    const RunLimits *limits = &test->limits;
    const Score *score = &test->score;
    eight_output_printf(
        output,
        ngettext("%llu run; slowest %.3f s of %g (CPU); peak memory %.1f MiB of %.0f.\n",
                 "%llu runs; slowest %.3f s of %g (CPU); peak memory %.1f MiB of %.0f.\n",
                 score->runs),
        score->runs, score->slowest, limits->cpu_seconds, mebibytes(score->peak_memory),
        mebibytes(limits->memory));
    if (score->was_killed)
        eight_output_text(
            output,
            _("A run was killed at a limit, so the program may need much more than that.\n"));
}

/* Whether the command ends in files, several of them programs, as a wildcard would leave it. A
 * wrapper and its program look the same, so it is no error. */
static bool is_list_of_programs(const Words *command)
{
    char path[PATH_SIZE];
    size_t programs = 0;
    for (const char *word = NULL; (word = next_word(command, word)) != NULL;) {
        if (!eight_file_exists(word))
            programs = 0;
        else if (language_of_file(word) != NULL)
            programs++;
        else
            programs += find_program(word, path) && runtime_in_text(word) == NULL;
    }
    return programs > 1;
}

void write_stress_report(Output *output, const StressTest *test, const Words *options)
{
    if (is_untestable(test->easiest)) {
        write_compile_error(output, test->easiest);
        return;
    }
    unsigned long long boards = test->generator.at.made;
    bool is_list = is_list_of_programs(&test->plan->command);
    if (test->easiest != NULL)
        write_failure(output, test, test->easiest, options);
    else if (!is_list)
        eight_output_printf(output,
                            ngettext("Passed: %llu board.\n", "Passed: all %llu boards.\n", boards),
                            boards);
    if (test->plan->keeps_going) {
        for (int outcome = 0; outcome < NUMBER_OF_OUTCOMES; outcome++) {
            const GradedRun *failure = &test->failures[outcome];
            if (failure->outcome != OUTCOME_ACCEPTED && failure != test->easiest)
                write_failure(output, test, failure, options);
        }
        write_score(output, test);
    }
    write_warnings(output, test);
    eight_output_text(output, describe_stress_terms(test->plan, test->runtime).text);
    write_usage(output, test);
    if (is_list)
        eight_output_text(output, _("Only the first program was tested, with the others as its "
                                    "arguments.\nTo test each of them, give --each.\n"));
}
