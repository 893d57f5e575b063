/* The report of one failure: what went wrong, on which input, and how to repeat it. */
#include "stress/report.h"

enum { MAX_LINES_SHOWN = 16, MAX_COLUMNS_SHOWN = 200 };

/* Any search, in any language, ends at once on a board this near the goal. */
enum { TRIVIAL_DISTANCE = 8 };

/* --- What went wrong --- */

static void write_limit(Output *output, const StressTest *test, const GradedRun *failure)
{
    const RunLimits *limits = &test->limits;
    RunEnd end = failure->run.end;
    if (failure->outcome == OUTCOME_OUTPUT_LIMIT)
        eight_output_printf(output,
                            _("Endless output: the program was stopped after %llu bytes.\n"),
                            failure->output_size + failure->errors_size);
    else if (end == RUN_OVER_CPU_TIME)
        eight_output_printf(output,
                            _("Time limit: the program ran for more than %g s of CPU time.\n"),
                            limits->cpu_seconds);
    else if (end == RUN_OVER_WALL_TIME)
        eight_output_printf(
            output, _("Time limit: the program had not ended after %g s on the wall clock.\n"),
            limits->wall_seconds);
    else if (end == RUN_OVER_MEMORY)
        eight_output_printf(
            output,
            _("Memory limit: the program used more than %.0f MiB; --memory-limit raises it.\n"),
            mebibytes(limits->memory));
    else
        eight_output_printf(output,
                            _("Memory limit: the program outgrew its heap of %.0f MiB; "
                              "--memory-limit raises it.\n"),
                            mebibytes(test->plan->java_heap));
}

static void write_headline(Output *output, const StressTest *test, const GradedRun *failure)
{
    const RunResult *run = &failure->run;
    const char *answer_file = test->plan->answer_file;
    if (failure->outcome == OUTCOME_WRONG_ANSWER)
        eight_output_printf(output, _("Wrong answer: %s"), failure->grade.message);
    else if (failure->outcome == OUTCOME_WRONG_FORMAT && failure->grade.verdict == VERDICT_RIGHT)
        eight_output_printf(
            output, _("Wrong output format: the program wrote no file %s in its working folder.\n"),
            eight_quote(answer_file, strlen(answer_file)).text);
    else if (failure->outcome == OUTCOME_WRONG_FORMAT)
        eight_output_printf(output, _("Wrong output format: %s"), failure->grade.message);
    else if (failure->outcome != OUTCOME_CRASH)
        write_limit(output, test, failure);
    else if (run->end == RUN_SIGNALLED && run->code < 0)
        eight_output_printf(output, _("Crash: the program was ended by exception 0x%X (%s).\n"),
                            (unsigned)run->code, _(crash_name(run->code)));
    else if (run->end == RUN_SIGNALLED)
        eight_output_printf(output, _("Crash: the program was ended by signal %d (%s).\n"),
                            run->code, crash_name(run->code));
    else
        eight_output_printf(output, _("Crash: the program exited with status %d.\n"), run->code);
}

static void write_time_advice(Output *output, const GradedRun *failure)
{
    int distance = failure->distance;
    if (distance != UNKNOWN_DISTANCE)
        eight_output_printf(output,
                            ngettext("  This board is %d move from the goal.\n",
                                     "  This board is %d moves from the goal.\n", distance),
                            distance);
    if (failure->is_unsolvable)
        eight_output_text(
            output,
            _("  This board is unsolvable. Does the program test parity before it searches?\n"));
    else if (distance != UNKNOWN_DISTANCE && distance <= TRIVIAL_DISTANCE)
        eight_output_text(output, _("  So near the goal a search ends at once. Look for an endless "
                                    "loop, or a slow start-up.\n"));
    else
        eight_output_text(output,
                          _("  If the program may take longer, --time-limit raises the limit.\n"));
}

static void write_clue(Output *output, const GradedRun *failure)
{
    if (failure->clue == CLUE_SAMPLE)
        eight_output_text(output, _("  This input is the statement's sample.\n"));
    else if (failure->clue == CLUE_SPACING)
        eight_output_text(output, _("  It passes this input with single spaces, but the "
                                    "statement's sample is spaced like this.\n"));
    else if (failure->clue == CLUE_EARLIER_CASES)
        eight_output_text(output, _("  It passes the last of these boards alone, and fails only "
                                    "after the others in one run.\n"));
    else if (failure->clue == CLUE_SLOW_ON_ALL)
        eight_output_printf(
            output,
            ngettext(
                "  It is slow on all boards, not stuck on one: the first %llu board took %.2f s.\n",
                "  It is slow on all boards, not stuck on one: the first %llu boards took %.2f "
                "s.\n",
                failure->timed_cases),
            failure->timed_cases, failure->timed_seconds);
}

/* What suggests that the program was not given its own problem, or does not use its streams. */
static void write_set_up_advice(Output *output, const StressTest *test, const GradedRun *failure)
{
    const Problem *problem = test->plan->cases.problem;
    bool is_silent =
        !test->has_written && failure->outcome <= OUTCOME_CRASH && test->plan->answer_file == NULL;
    if (is_silent && problem->format->input.is_file_argument &&
        !has_placeholder(&test->plan->command, INPUT_PLACEHOLDER))
        eight_output_text(output, _("  It wrote no output in any run. If it takes a file's name, "
                                    "give {} as that argument.\n"));
    else if (is_silent && failure->outcome != OUTCOME_CRASH)
        eight_output_text(output, _("  It wrote no output in any run. Is a freopen, or another "
                                    "redirection to a file, left in?\n"));
    if (test->fails_sample && failure == test->easiest && !test->diagnosed.names_mistake)
        eight_output_printf(output,
                            _("  The sample of %s fails too. For another judge, give --format; "
                              "eight --list-formats shows them.\n"),
                            problem->format->name);
}

/* --- The input and the output --- */

/* Shows the start of a text of `total` bytes, of which some are at hand. False if it is cut. */
static bool write_text_block(Output *output, const Buffer *start, uint64_t total)
{
    const char *text = start->bytes;
    size_t size = start->size;
    bool is_whole = true;
    size_t at = 0;
    for (int lines = 0; at < size && lines < MAX_LINES_SHOWN; lines++) {
        const char *end = memchr(text + at, '\n', size - at);
        size_t length = end != NULL ? (size_t)(end - text) - at : size - at;
        size_t shown = length - (length > 0 && end != NULL && end[-1] == '\r');
        bool is_cut = shown > MAX_COLUMNS_SHOWN;
        eight_output_text(output, shown > 0 ? "  " : "");
        eight_output_escaped(output, text + at, is_cut ? MAX_COLUMNS_SHOWN : shown);
        eight_output_text(output, is_cut ? "...\n" : "\n");
        is_whole &= !is_cut;
        at += length + (end != NULL);
    }
    if (at < total)
        eight_output_printf(output, _("  ... (%llu bytes in all)\n"), (unsigned long long)total);
    return is_whole && at == total;
}

/* False if the input is not shown whole. */
static bool write_streams(Output *output, const GradedRun *failure)
{
    eight_output_text(output, _("\nInput:\n"));
    bool is_shown = write_text_block(output, &failure->input, failure->input.size);
    if (failure->has_answer_file)
        eight_output_text(output, _("\nThe answer file:\n"));
    else
        eight_output_text(output,
                          failure->output_size == 0 ? _("\nOutput: none\n") : _("\nOutput:\n"));
    write_text_block(output, &failure->output, failure->output_size);
    if (failure->errors_size > 0)
        eight_output_text(output, _("\nStandard error:\n"));
    write_text_block(output, &failure->errors, failure->errors_size);
    return is_shown;
}

/* --- Commands that repeat it --- */

/* Each has a space before it. */
static void write_words(Output *output, const Words *words)
{
    for (const char *word = NULL; (word = next_word(words, word)) != NULL;) {
        output_char(output, ' ');
        write_shell_word(word, eight_output_bytes, output);
    }
}

/* An input holds no quote, backslash or percent sign, so printf passes it on. */
static void write_printf(Output *output, const Buffer *input)
{
    eight_output_text(output, " printf '");
    for (size_t at = 0; at < input->size; at++) {
        if (input->bytes[at] == '\n')
            eight_output_text(output, "\\n");
        else
            output_char(output, input->bytes[at]);
    }
    eight_output_text(output, "' |");
}

/* The lines that compile the program in the user's folder, if need be, and run it on the input. */
static void write_run_by_hand(Output *output, const Program *program, const GradedRun *failure,
                              bool is_piped)
{
    char path[PATH_SIZE] = "";
    if (!is_piped && save_temporary_file(failure->input.bytes, failure->input.size, path) != 0) {
        eight_output_text(output, _("  (the input could not be saved in a temporary file)\n"));
        return;
    }
    Words words = {0};
    output_char(output, ' ');
    if (add_compile_command(&words, program, NULL)) {
        write_words(output, &words);
        eight_output_text(output, "\n ");
        words.size = 0;
    }
    if (is_piped)
        write_printf(output, &failure->input);
    add_run_command(&words, program, NULL, path, failure->board.bytes);
    write_words(output, &words);
    if (!is_piped) {
        eight_output_text(output, " < ");
        write_shell_word(path, eight_output_bytes, output);
    }
    output_char(output, '\n');
    free(words.bytes);
}

/* --- The whole --- */

void write_failure(Output *output, const StressTest *test, const GradedRun *failure,
                   const Words *options)
{
    const Words *command = &test->plan->command;
    write_headline(output, test, failure);
    write_clue(output, failure);
    if (failure->outcome == OUTCOME_TIME_LIMIT)
        write_time_advice(output, failure);
    write_set_up_advice(output, test, failure);
    bool is_shown = failure->clue != CLUE_SLOW_ON_ALL && write_streams(output, failure);
    if (failure->outcome == OUTCOME_WRONG_ANSWER && !failure->grade.names_mistake &&
        test->diagnosed.names_mistake)
        eight_output_printf(output, _("\nOn another input the likely mistake shows: %s"),
                            test->diagnosed.message);
    eight_output_text(output, _("\nTo repeat this run, or the whole test:\n"));
    bool is_piped = is_shown && SHELL_IS_POSIX && !has_placeholder(command, INPUT_PLACEHOLDER);
    write_run_by_hand(output, &test->program, failure, is_piped);
    eight_output_text(output, "  eight stress");
    write_words(output, options);
    eight_output_text(output, " --");
    write_words(output, command);
    eight_output_text(output, "\n\n");
}

void write_compile_error(Output *output, const GradedRun *compiler)
{
    eight_output_text(output, compiler->run.was_killed
                                  ? _("Compile error: the compiler ran out of time or memory.\n")
                                  : _("Compile error:\n"));
    write_text_block(output, &compiler->output, compiler->output_size);
    write_text_block(output, &compiler->errors, compiler->errors_size);
}
