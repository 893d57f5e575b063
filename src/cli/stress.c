/* eight stress: the options of a stress test. */
#include "cli/options.h"
#include "stress/report.h"

#include <errno.h>

enum { DEFAULT_STRESS_COUNT = 200, DEFAULT_STRESS_SEED = 1 };

/* Without --count, a program that passes gets more boards, up to either of these. */
enum { MOST_RANDOM_CASES = 5000, MOST_SECONDS = 10 };

/* --- One program --- */

static void show_test(void *context)
{
    const StressTest *test = context;
    show_progress(_("board %llu of %llu; the slowest run took %.3f s"), test->generator.at.made,
                  test->generator.total, test->score.slowest);
}

static void print_report(const Options *options, const StressTest *test)
{
    Words words = {0};
    for (int id = 0; id < NUMBER_OF_OPTIONS; id++) {
        if (!option_given(options, (OptionId)id))
            continue;
        add_text(&words, "--");
        add_word(&words, option_specs[id].name);
        if (option_specs[id].value != NULL)
            add_word(&words, options->text[id]);
    }
    write_stress_report(standard_output(), test, &words);
    free(words.bytes);
}

static ExitStatus test_program(const Options *options, const StressPlan *plan, Runner *runners,
                               int count)
{
    static StressTest test;
    test = (StressTest){plan, .runners = runners, .runner_count = count, .on_progress = show_test,
                        .context = &test};
    run_stress_test(&test);
    if (test.failed[OUTCOME_CANNOT_RUN] > 0) {
        print_start_fault(options->operands[0], &test);
        return STATUS_BAD_INPUT;
    }
    print_report(options, &test);
    ExitStatus status = test.easiest == NULL ? STATUS_DONE : STATUS_REJECTED;
    close_stress_test(&test);
    return status;
}

/* --- The options --- */

/* Under --each it is the template, and an operand {} is one more argument for every program. */
static Words make_command(const Options *options)
{
    Words command = {0};
    bool is_each = option_given(options, OPTION_EACH);
    if (is_each)
        add_split_words(&command, option_given(options, OPTION_COMMAND)
                                      ? options->text[OPTION_COMMAND]
                                      : PROGRAM_PLACEHOLDER);
    for (char **operand = options->operands; *operand != NULL; operand++)
        if (!is_each || strcmp(*operand, INPUT_PLACEHOLDER) == 0)
            add_word(&command, *operand);
    return command;
}

static StressPlan make_plan(const Options *options, const Problem *problem)
{
    bool is_each = option_given(options, OPTION_EACH);
    bool has_count = option_given(options, OPTION_COUNT);
    bool has_range = option_given(options, OPTION_DISTANCE);
    bool has_own_cases = option_given(options, OPTION_CASES);
    StressPlan plan = {
        .cases = {.problem = problem,
                  .has_edge_cases = true,
                  .kind = DRAW_RISING,
                  .count = has_count ? options->number[OPTION_COUNT] : DEFAULT_STRESS_COUNT,
                  .seed = option_given(options, OPTION_SEED) ? options->number[OPTION_SEED]
                                                             : DEFAULT_STRESS_SEED,
                  .has_range = has_range,
                  .range = options->distance,
                  .only_in_range = has_range,
                  .shows_progress = !is_each},
        .command = make_command(options),
        .answer_file = options->text[OPTION_ANSWER_FILE],
        .seconds = options->search.time_limit,
        .memory = options->search.memory_limit,
        .is_batch = option_given(options, OPTION_BATCH),
        .is_loose = option_given(options, OPTION_LOOSE),
        .keeps_going = is_each || option_given(options, OPTION_KEEP_GOING),
        .only_scores = is_each,
        .most_seconds = MOST_SECONDS,
    };
    plan.has_sample =
        !has_range && !has_own_cases && !has_placeholder(&plan.command, BOARD_PLACEHOLDER);
    if (!has_count && !has_own_cases && !plan.keeps_going)
        plan.most_random_cases = MOST_RANDOM_CASES;
    return plan;
}

static bool is_in_working_folder(const char *name)
{
    return *name != '\0' && *name != '/' && *name != '\\' && strchr(name, ':') == NULL &&
           strstr(name, "..") == NULL;
}

static void check_stress_usage(const Options *options, const StressPlan *plan)
{
    if (options->operand_count == 0 || strcmp(options->operands[0], INPUT_PLACEHOLDER) == 0)
        die_of_usage(options, _("name the program to test, as in: eight stress main.cpp"));
    if (option_given(options, OPTION_COMMAND) && !plan->only_scores)
        die_of_usage(options, _("--command goes with --each; one program's command follows --"));
    if (plan->only_scores && !has_placeholder(&plan->command, PROGRAM_PLACEHOLDER))
        die_of_usage(options, _("--command needs {program} where each operand goes"));
    if (plan->is_batch && has_placeholder(&plan->command, BOARD_PLACEHOLDER))
        die_of_usage(options, _("{board} is one board, so it cannot go with --batch"));
    refuse_together(options, OPTION_CASES, WITH(COUNT) | WITH(SEED) | WITH(DISTANCE));
    if (plan->answer_file != NULL && !is_in_working_folder(plan->answer_file))
        die_of_usage(
            options,
            _("--answer-file takes a name in the program's working folder, such as output.txt"));
}

/* Runs may go side by side only if each has a folder of its own. */
static int count_runners(const Options *options, const StressPlan *plan, bool isolates)
{
    int most = plan->only_scores ? options->operand_count : MAX_RUNNERS_FOR_A_PROGRAM;
    if (!isolates || (!plan->only_scores && cases_in_a_run(plan) > 1))
        return 1;
    return LESSER(eight_core_count(), LESSER(most, MAX_WORKERS));
}

static int run_stress(const Options *options)
{
    Problem problem = options->problem;
    if (option_given(options, OPTION_BATCH) && !option_given(options, OPTION_FORMAT))
        problem.format = eight_format_find("hdu1043");
    StressPlan plan = make_plan(options, &problem);
    check_stress_usage(options, &plan);
    plan.java_heap = cap_java_heap(&plan);

    /* The runners are opened first, while this process is small. They close when it ends. */
    bool isolates =
        plan.only_scores || plan.answer_file != NULL || is_source_file(options->operands[0]);
    int count = count_runners(options, &plan, isolates);
    Runner *runners = allocate((size_t)count, sizeof *runners);
    int error_number = open_runners(runners, count, isolates);
    atexit(close_runners);
    if (error_number != 0)
        die_of_runner_fault(error_number);
    if (option_given(options, OPTION_CASES))
        read_case_file(options, &problem, &plan.cases);
    ExitStatus status =
        plan.only_scores
            ? mark_class(&plan, options->operands, (size_t)options->operand_count, runners, count)
            : test_program(options, &plan, runners, count);
    free(plan.command.bytes);
    return (int)status;
}

const Command stress_command = {
    .name = "stress",
    .summary = N_("find the easiest board on which a program fails"),
    .usage = N_("eight stress [OPTION]... SOURCE_FILE\n"
                "eight stress [OPTION]... -- PROGRAM [ARG]...\n"
                "eight stress [OPTION]... --each -- PROGRAM...\n"),
    .details = N_("Compiles the program if it is source. Runs it on the statement's sample, the\n"
                  "edge cases and 200 random boards, and then on more for up to 10 seconds, and\n"
                  "judges its output by replay. The format's judge sets the CPU time, the memory\n"
                  "and the boards in a run. In an argument, {} stands for the name of the input\n"
                  "file, and {board} for the board, as in 1,2,5,3,4,0,6,7,8.\n"
                  "The exit status is 1 if the program fails in any way. This is not a sandbox:\n"
                  "the program can do whatever you can.\n"),
    .examples = "  eight stress main.cpp\n"
                "  eight stress --format hdu1043 --keep-going Main.java\n"
                "  eight stress --format princeton -- java Solver {}\n"
                "  eight stress --each --require shortest -- submissions/* > marks.csv\n",
    .options = JUDGING_OPTIONS | WITH(COUNT) | WITH(SEED) | WITH(DISTANCE) | WITH(CASES) |
               WITH(BATCH) | WITH(KEEP_GOING) | WITH(EACH) | WITH(COMMAND) | WITH(ANSWER_FILE) |
               WITH(LOOSE),
    .run = run_stress,
};
