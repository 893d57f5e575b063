/* eight verify: judges one answer, or a file of them, and says what is wrong. */
#include "cli/command.h"
#include "judge/grade.h"

_Noreturn static void die_undecided(const char *name, Place place, const char *reason)
{
    die_at(STATUS_FAILED, name, place, _("cannot judge this answer: %s"), reason);
}

static Verdict verify_arguments(const Options *options, const SearchOptions *search)
{
    if (options->operand_count > 0)
        die_of_usage(options, _("--board and --moves each take one argument, in quotes, and no "
                                "file can be given with them"));
    static Attempt attempt;
    Problem problem = problem_for_arguments(options);
    OwnedPuzzle owned;
    read_one_board(&problem, "--board", options->text[OPTION_BOARD], &owned);
    if (!eight_read_bare_answer(&problem, &owned.puzzle, options->text[OPTION_MOVES],
                                note_printer("--moves"), &attempt))
        die_of_no_memory();
    Reference reference = {.solver = options->solver, .options = search, .puzzle = owned.puzzle};
    eight_status status = eight_review_answer(standard_output(), &problem, &reference, &attempt);
    eight_path_free(&reference.found);
    if (status != EIGHT_OK)
        die_undecided("--moves", NOWHERE,
                      eight_describe_failure(options->solver, owned.puzzle.shape, status).text);
    return attempt.verdict;
}

static Verdict verify_files(const Options *options, const SearchOptions *search)
{
    if (options->operand_count != 2)
        die_of_usage(options,
                     _("verify takes two files, INPUT and ANSWERS, or --board and --moves"));
    if (strcmp(options->operands[0], "-") == 0 && strcmp(options->operands[1], "-") == 0)
        die_of_usage(options, _("only one of INPUT and ANSWERS can be standard input"));
    check_goal_suits_files(options);
    File input = open_input(options->operands[0]);
    File answers = open_input(options->operands[1]);
    Submission submission = {.problem = &options->problem,
                             .solver = options->solver,
                             .options = search,
                             .input = {eight_file_read, &input},
                             .output = {eight_file_read, &answers},
                             .reading = READING_LOOSE,
                             .input_notes = note_printer(input.name),
                             .output_notes = note_printer(answers.name),
                             .report = standard_output(),
                             .output_name = answers.name};
    Grade grade;
    eight_grade(&submission, &grade);
    const File *failed = answers.error_number != 0 ? &answers : &input;
    if (grade.verdict == VERDICT_BAD_INPUT)
        check_reading(input.name, READ_BAD_INPUT, &grade.fault, 0);
    if (grade.status != EIGHT_OK)
        die_undecided(answers.name, grade.fault.place, grade.fault.message);
    if (grade.verdict == VERDICT_FAILED)
        check_reading(failed->name, READ_FAILED, NULL, failed->error_number);
    return grade.verdict;
}

static int run_verify(const Options *options)
{
    bool has_board = option_given(options, OPTION_BOARD);
    if (has_board != option_given(options, OPTION_MOVES))
        die_of_usage(options, _("--board and --moves go together"));
    SearchOptions search = options->search;
    search.progress = show_search_progress;
    Verdict verdict =
        has_board ? verify_arguments(options, &search) : verify_files(options, &search);
    return verdict == VERDICT_RIGHT ? STATUS_DONE : STATUS_REJECTED;
}

const Command verify_command = {
    .name = "verify",
    .summary = N_("check answers, and say why a wrong one is wrong"),
    .usage = N_("eight verify [OPTION]... --board BOARD --moves MOVES\n"
                "eight verify [OPTION]... INPUT ANSWERS\n"),
    .details =
        N_("Replays each answer on its board. An answer is a path, a length or \"unsolvable\".\n"
           "For a wrong one it shows the move, the board, the likely mistake and a right\n"
           "answer. Either file may be -. The exit status is 1 if any answer is wrong.\n"),
    .examples = "  eight verify --board 23415x768 --moves dlurullddrurdllurdr\n"
                "  eight verify --board '8 2 0/4 6 1/3 7 5' --letters tile --moves R2U2LD\n"
                "  ./a.out < boards.txt | eight verify --require shortest boards.txt -\n",
    .options = WITH(BOARD) | WITH(MOVES) | JUDGING_OPTIONS,
    .run = run_verify,
};
