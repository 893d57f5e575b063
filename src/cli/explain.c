/* eight explain: reads the board, and sends each form of the lesson where it was asked for. */
#include "cli/command.h"
#include "explain/lesson.h"

#include <errno.h>

#define OUTPUT_FILES (WITH(HTML) | WITH(DOT))

static Lesson *lesson;

static void clean_up(void)
{
    eight_drafts_discard();
    free(lesson);
}

/* Takes an errno. */
static void check_write(const char *path, int error_number)
{
    if (error_number == ENOMEM)
        die_of_no_memory();
    if (error_number != 0)
        die_at(STATUS_FAILED, path, NOWHERE, _("cannot write: %s"),
               error_number == ENOLINK ? _("it is a link to a file that does not exist")
                                       : eight_error_text(error_number));
}

static void write_draft(const char *path, void (*write)(Output *, const Lesson *))
{
    if (path == NULL)
        return;
    File file;
    check_write(path, eight_draft_file(&file, path));
    Output output;
    eight_output_open(&output, (ByteSink){eight_file_write, &file});
    write(&output, lesson);
    eight_output_flush(&output);
    check_write(path, eight_file_close(&file));
}

/* The page and the graph are both written, or neither is. */
static void write_files(const Options *options)
{
    unsigned long long steps = options->number[OPTION_STEPS];
    if (steps > MAX_DRAWN_STEPS && eight_lesson_steps(lesson) > MAX_DRAWN_STEPS + 1)
        print_error(_("note: a page or a graph shows the first %d steps, not %llu"),
                    MAX_DRAWN_STEPS, steps);
    write_draft(options->text[OPTION_HTML], eight_page_write);
    write_draft(options->text[OPTION_DOT], eight_lesson_dot);
    char failed[PATH_SIZE];
    check_write(failed, eight_drafts_commit(failed));
}

static bool is_bfs(const Options *options)
{
    return options->search.method == NULL || options->search.method == &eight_method_bfs;
}

static void write_lesson(const Options *options, const Puzzle *puzzle)
{
    bool shows_look_ups = is_bfs(options) && eight_is_solvable(puzzle);
    if (!shows_look_ups && any_given(options, WITH(VISITED) | WITH(BUCKETS)))
        print_error(_("note: this lesson shows no look-ups, so --visited and --buckets change "
                      "nothing; they serve breadth-first search on a solvable board"));
    if (any_given(options, OUTPUT_FILES))
        write_files(options);
    else
        eight_lesson_text(standard_output(), lesson);
}

static void explain_puzzle(const Options *options, const Puzzle *puzzle)
{
    uint64_t steps =
        option_given(options, OPTION_STEPS) ? options->number[OPTION_STEPS] : DEFAULT_STEPS;
    uint64_t most = any_given(options, OUTPUT_FILES) ? MAX_DRAWN_STEPS : MAX_LESSON_NODES;
    LessonOptions wanted = {options->problem, options->search, (uint32_t)LESSER(steps, most)};
    eight_status result = EIGHT_OK;
    if (option_given(options, OPTION_COMPARE))
        result = eight_compare_sets(standard_output(), puzzle, &options->search);
    else if (option_given(options, OPTION_COMPARE_METHODS))
        result = eight_compare_methods(standard_output(), puzzle, options->problem.order);
    else
        result = eight_lesson_record(puzzle, &wanted, &lesson);
    if (result != EIGHT_OK)
        die(failure_status(result), "%s", eight_refusal(result, &wanted, puzzle->shape).text);
    if (lesson != NULL)
        write_lesson(options, puzzle);
}

static void check_choices(const Options *options)
{
    OptionSet of_lesson = OUTPUT_FILES | WITH(STEPS) | WITH(VISITED) | WITH(HEURISTIC);
    refuse_together(options, OPTION_COMPARE_METHODS,
                    of_lesson | WITH(METHOD) | WITH(BUCKETS) | WITH(COMPARE));
    refuse_together(options, OPTION_COMPARE, of_lesson | (is_bfs(options) ? 0 : WITH(METHOD)));
}

static void check_files(const Options *options)
{
    const char *html = options->text[OPTION_HTML];
    const char *dot = options->text[OPTION_DOT];
    const char *goal = options->problem.custom_goal != NULL ? options->text[OPTION_GOAL] : NULL;
    for (OptionId id = OPTION_HTML; id <= OPTION_DOT; id++) {
        const char *path = options->text[id];
        if (path == NULL)
            continue;
        if (*path == '\0')
            die_of_usage(options,
                         _("--html and --dot take a file's name, or - for standard output"));
        if (goal != NULL && eight_would_overwrite(path, goal))
            die_of_usage(options, _("%s is the file that --goal reads; write to another"), path);
    }
    if (html != NULL && dot != NULL && eight_same_file(html, dot))
        die_of_usage(options,
                     _("--html and --dot need different files, but %s and %s are the same one"),
                     html, dot);
}

static void read_board(const Options *options, OwnedPuzzle *board)
{
    Problem problem = problem_for_arguments(options);
    const char *given = options->text[OPTION_BOARD];
    if (given != NULL && options->operand_count > 0)
        die_of_usage(options, _("give the board once: with --board, or as operands"));
    if (given != NULL)
        read_one_board(&problem, "--board", given, board);
    else if (options->operand_count > 0 && operands_mean_board(options))
        read_one_board(&problem, OPERANDS_NAME, options->joined.bytes, board);
    else
        die_of_usage(options,
                     _("explain needs a board, as in: eight explain 23415x768; it reads no file"));
}

static int run_explain(const Options *options)
{
    static OwnedPuzzle board;
    check_choices(options);
    check_files(options);
    read_board(options, &board);
    atexit(clean_up);
    explain_puzzle(options, &board.puzzle);
    return STATUS_DONE;
}

const Command explain_command = {
    .name = "explain",
    .summary = N_("teach a search and its walk back on one board"),
    .usage = N_("eight explain [OPTION]... BOARD\n"),
    .details =
        N_("Watches a search on a board of up to 16 cells, and prints a lesson: the\n"
           "algorithm, its steps, and the walk back along the parent links. The --method is\n"
           "bfs (the default), bidirectional or astar. For an unsolvable board it gives the\n"
           "proof. The first 10 steps are shown in full unless --steps says otherwise. With\n"
           "--html or --dot the lesson goes to that FILE instead, which is replaced; - is\n"
           "standard output.\n"),
    .examples = "  eight explain 1234857x6\n"
                "  eight explain --buckets 7 --html lesson.html 2 3 4 1 5 x 7 6 8\n"
                "  eight explain --method astar --dot - 23415x768 | dot -Tsvg >tree.svg\n"
                "  eight explain --compare-methods 8672543x1\n",
    .options = WITH(BOARD) | WITH(METHOD) | WITH(HEURISTIC) | WITH(VISITED) | WITH(BUCKETS) |
               WITH(HTML) | WITH(DOT) | WITH(STEPS) | WITH(COMPARE) | WITH(COMPARE_METHODS),
    .only_values = {[OPTION_METHOD] = "bfs, bidirectional, astar"},
    .run = run_explain,
};
