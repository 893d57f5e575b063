/* eight solve: decides where the boards come from, and writes their answers. */
#include "cli/command.h"
#include "format/batch.h"
#include "judge/verdict.h"

#define SECONDS_BEFORE_HINT 1.0

typedef struct {
    Problem problem;
    SearchOptions search;
    Solver *solver;
    AnswerWriter writer;
    const File *file;
    double started;
    ExitStatus status;
    SearchStats board_work;

    /* Each hint is given once, and only on a terminal. */
    bool hints_at_cause; /* Of an unsolvable board. */
    bool hints_at_best;
} Solving;

/* Shows a long search's progress, after the answers that came before it. */
static int watch_search(const eight_progress *progress, void *context)
{
    Solving *solving = context;
    unsigned long long answered = solving->writer.written;
    if (!eight_output_flush(standard_output()))
        return 1;
    double waited = eight_clock() - solving->solver->budget.started;
    if (solving->hints_at_best && waited >= SECONDS_BEFORE_HINT) {
        solving->hints_at_best = false;
        print_error(_("hint: a shortest path may be out of reach; --method best gives a nearly "
                      "shortest one in a second"));
    }
    if (answered == 0 || !is_progress_due())
        return show_search_progress(progress, NULL);
    show_progress(ngettext("board %llu, %.1f a second: %s; at least %zu move",
                           "board %llu, %.1f a second: %s; at least %zu moves",
                           progress->lower_bound),
                  answered + 1, (double)answered / (eight_clock() - solving->started),
                  _(progress->stage), progress->lower_bound);
    return 0;
}

/* A failed write stops a search too, and is reported in the end. */
static bool stop_at(Solving *solving, Place place, const char *reason, ExitStatus status)
{
    if (eight_output_flush(standard_output()))
        print_error_at(solving->file->name, place, "%s", reason);
    solving->status = status;
    return false;
}

static bool answer_case(void *context, const Case *next)
{
    Solving *solving = context;
    const Job *job = &next->job;
    const Puzzle *puzzle = &job->puzzle;
    const Path *path = found_path(job);
    if (path == NULL && job->status != EIGHT_UNSOLVABLE) {
        Phrase reason = eight_describe_failure(solving->solver, puzzle->shape, job->status);
        return stop_at(solving, next->place, reason.text, failure_status(job->status));
    }
    if (solving->writer.syntax.style == ANSWER_BOARDS &&
        puzzle->shape.rows != puzzle->shape.columns)
        return stop_at(solving, next->place,
                       _("this format prints only square boards; add --print boards"),
                       STATUS_BAD_INPUT);
    bool is_searched = path != NULL && solving->solver->method != &eight_method_table;
    if (is_searched && !eight_path_solves(puzzle, path->letters, path->length))
        return stop_at(solving, next->place,
                       _("a fault in eight: the path that it found fails its replay"),
                       STATUS_FAILED);
    solving->writer.is_shortest = job->is_shortest;
    eight_write_answer(&solving->writer, puzzle, path);
    if (path == NULL && solving->hints_at_cause) {
        solving->hints_at_cause = false;
        print_error_at(solving->file->name, next->place, _("hint: %s"),
                       eight_unsolvable_hint(puzzle).text);
    }
    return !standard_output()->failed;
}

/* Solves the case by itself, so that its counts do not depend on the other boards. */
static bool count_and_answer_case(void *context, const Case *next)
{
    Solving *solving = context;
    Case solved = {{.puzzle = next->job.puzzle}, .place = next->place};
    eight_solve_alone(solving->solver, &solving->search, &solved.job, &solving->board_work);
    const Method *method = solving->solver->method;
    solving->writer.work = &solving->board_work;
    solving->writer.has_frontier = method == NULL || method->stores_nodes;
    bool goes_on = answer_case(solving, &solved);
    eight_path_free(&solved.job.path);
    return goes_on;
}

static bool show_answers(void *context)
{
    (void)context;
    clear_progress();
    return eight_output_flush(standard_output());
}

/* `file` names the source. Its descriptor is -1 if the source is an argument. */
static void solve_source(Solving *solving, const File *file, ByteSource source)
{
    bool counts_each = solving->search.measure && solving->writer.print == PRINT_JSON;
    solving->file = file;
    Batch batch = {.problem = &solving->problem,
                   .source = source,
                   .listener = note_printer(file->name),
                   .effort = counts_each ? SOLVE_NONE : SOLVE_ALL,
                   .solver = solving->solver,
                   .options = &solving->search,
                   .handle = counts_each ? count_and_answer_case : answer_case,
                   .before_wait = show_answers,
                   .context = solving,
                   .writer = &solving->writer,
                   .shows_unsolvable = solving->hints_at_cause};
    InputError error;
    ReadResult result = eight_run_batch(&batch, &error);
    if (!show_answers(NULL))
        solving->status = STATUS_FAILED;
    else if (solving->status == STATUS_DONE)
        check_reading(file->name, result, &error, file->error_number);
}

static void solve_file(Solving *solving, const char *path)
{
    File file = open_input(path);
    InputSyntax syntax = problem_input(&solving->problem);
    if (eight_is_terminal(file.descriptor) && syntax.header == HEADER_NONE && !syntax.has_goal)
        print_error(_("type a board, such as 2 3 4 1 5 x 7 6 8, then Enter; Ctrl-D ends"));
    else if (eight_is_terminal(file.descriptor))
        print_error(_("type the input of %s, as --list-formats shows it; Ctrl-D ends"),
                    solving->problem.format->name);
    solve_source(solving, &file, (ByteSource){eight_file_read, &file});
    eight_file_close(&file);
}

static void solve_files(Solving *solving, const Options *options)
{
    check_goal_suits_files(options);
    if (options->operand_count == 0)
        solve_file(solving, "-");
    for (int index = 0; index < options->operand_count && solving->status == STATUS_DONE; index++)
        solve_file(solving, options->operands[index]);
}

/* `text` is the boards themselves, or null to read files. */
static int solve_input(const Options *options, const char *name, const char *text)
{
    Solving solving = {.problem = text != NULL ? problem_for_arguments(options) : options->problem,
                       .search = options->search,
                       .solver = options->solver,
                       .started = eight_clock()};
    const Method *method = options->search.method;
    bool on_terminal = eight_is_terminal(STANDARD_ERROR);
    solving.hints_at_best = on_terminal && (method == NULL || method->is_exact);
    solving.hints_at_cause = on_terminal && !problem_input(&solving.problem).has_goal;
    solving.search.measure = option_given(options, OPTION_STATS);
    solving.search.progress = watch_search;
    solving.search.progress_context = &solving;
    eight_answers_open(&solving.writer, standard_output_for_data(), &solving.problem,
                       options->print);
    solving.search.takes_any_shortest = solving.writer.syntax.style == ANSWER_LENGTH;
    solving.writer.colour = options->print == PRINT_BOARDS && output_takes_colour();
    if (text != NULL)
        solve_source(&solving, &(File){.name = name, .descriptor = -1}, text_source(text));
    else
        solve_files(&solving, options);
    if (option_given(options, OPTION_STATS) && solving.status != STATUS_BAD_INPUT)
        print_stats(solving.solver, &options->search, eight_clock() - solving.started);
    return (int)solving.status;
}

/* A stray file called 1 or x must not keep "eight 2 3 4 1 5 x 7 6 8" from being a board. */
static bool operands_spell_board(const Options *options)
{
    for (int index = 0; index < options->operand_count; index++) {
        const char *operand = options->operands[index];
        if (strcmp(operand, "-") != 0 && !eight_file_exists(operand))
            return operands_mean_board(options);
    }
    return false;
}

/* Warns if the method's paths may break the rule of the format in which they are printed. */
static void note_inexact_method(const Options *options)
{
    const Method *method = options->search.method;
    const Problem *problem = &options->problem;
    if (method == NULL || options->print != PRINT_FORMAT)
        return;
    if (!method->is_exact && (problem->rule.kind != RULE_ANY || problem->rule.max_moves != 0))
        print_error(_("note: --method %s may give longer paths than the %s format asks for"),
                    method->name, problem->format->name);
    else if (!method->is_first && problem->rule.kind == RULE_FIRST)
        print_error(_("note: --method %s may give another shortest path than the first, which the "
                      "%s format asks for"),
                    method->name, problem->format->name);
}

static int run_solve(const Options *options)
{
    note_inexact_method(options);
    if (option_given(options, OPTION_BOARD)) {
        if (options->operand_count > 0)
            die_of_usage(options, _("--board takes the whole board as one argument, in quotes, "
                                    "and no file can be given with it"));
        return solve_input(options, "--board", options->text[OPTION_BOARD]);
    }
    return solve_input(options, OPERANDS_NAME,
                       operands_spell_board(options) ? options->joined.bytes : NULL);
}

const Command solve_command = {
    .name = "solve",
    .summary = N_("print a shortest path for each board (the default)"),
    .usage = N_("eight [solve] [OPTION]... [FILE]...\n"
                "eight [solve] [OPTION]... BOARD\n"),
    .details =
        N_("Solves sliding-tile puzzles. For each board it prints the first shortest path,\n"
           "as the blank's moves u, d, l and r, or \"unsolvable\". Of several shortest paths,\n"
           "the first is the one that comes first in dictionary order, with the letters\n"
           "ordered u, d, l, r, or as --order says. A solved board's path is an empty line.\n"
           "With no FILE, or for -, it reads standard input.\n"),
    .examples = "  echo '2 3 4 1 5 x 7 6 8' | eight\n"
                "  eight 23415x768 --print boards\n"
                "  eight --goal snail --board '[[2,8,3],[1,0,4],[7,6,5]]'\n"
                "  eight --method best --print tiles '0 15 8 3/12 11 7 4/14 10 6 5/9 13 2 1'\n",
    .options = WITH(BOARD) | WITH(METHOD) | WITH(HEURISTIC) | WITH(VISITED) | WITH(BUCKETS) |
               WITH(PRINT) | WITH(STATS) | WITH(THREADS) | WITH(TIME_LIMIT) | WITH(MEMORY_LIMIT),
    .run = run_solve,
};
