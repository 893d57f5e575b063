/* A package's statement. Its language never follows the locale, so a seed fixes the package. */
#include "generate/package/package.h"

/* No text of a statement holds a character that a markup reserves. */
typedef struct {
    const char *ending; /* Of a file's name. */
    const char *title;  /* This and the next are patterns for the text. */
    const char *heading;
    const char *code[2]; /* What opens it, and what closes it; as for the next. */
    const char *block[2];
    const char *paragraph;
    bool has_samples; /* And the limits. Otherwise the host adds both. */
} Markup;

typedef struct {
    Output *output;
    const Markup *markup;
    const Package *package;
    const Problem *problem;
    Puzzle sample;
} Statement;

/* Text between backquotes is code. A line end is a space to every markup. */
static void write_sentence(const Statement *statement, const char *text)
{
    bool in_code = false;
    for (const char *next = text; *next != '\0'; next++) {
        if (*next == '`')
            eight_output_text(statement->output, statement->markup->code[in_code]);
        else
            output_char(statement->output, *next);
        in_code ^= *next == '`';
    }
    output_char(statement->output, '\n');
}

#define state(statement, ...) write_sentence(statement, eight_phrase(__VA_ARGS__).text)

static void state_puzzle(const Statement *statement)
{
    const InputSyntax *input = &statement->problem->format->input;
    Shape shape = statement->sample.shape;
    eight_output_printf(statement->output, statement->markup->title, _(PROBLEM_TITLE));
    state(statement,
          _("A board has %d rows and %d columns. One cell is blank, and the others hold tiles "
            "numbered 1 to %d."),
          shape.rows, shape.columns, shape_cells(shape) - 1);
    state(statement,
          _("A move slides a tile that shares a side with the blank into the blank's cell."));
    if (input->has_goal) {
        state(statement, _("Your task is to turn one board, the start, into another, the goal."));
        return;
    }
    state(statement, _("Your task is to turn a board into this goal, where `%c` is the blank:"),
          input->blank);
    eight_output_text(statement->output, statement->markup->block[0]);
    eight_output_board(statement->output, shape, statement->sample.goal,
                       (BoardStyle){" ", "\n", input->blank, eight_tile_width(shape)});
    output_char(statement->output, '\n');
    eight_output_text(statement->output, statement->markup->block[1]);
}

static void state_board_layout(const Statement *statement)
{
    const InputSyntax *input = &statement->problem->format->input;
    BoardStyle style =
        eight_case_style(statement->problem, statement->sample.shape, statement->sample.start);
    if (input->layout == LAYOUT_BRACKETS)
        state(statement, _("A board is one line: a list of its rows, each a list of its cells. A "
                           "list is in square brackets, with commas between its items."));
    else if (*style.between_cells == '\0')
        state(statement,
              _("A board is one line that has its cells, row by row, with nothing between them."));
    else if (*style.between_rows == '\n')
        state(statement, _("A board has a line for each row, with a space between cells."));
    else
        state(statement,
              _("A board is one line that has its cells, row by row, with a space between them."));
    state(statement, _("The blank is written `%c`."), input->blank);
}

/* Subtasks make promises of their own. */
static void state_promises(const Statement *statement)
{
    const Package *package = statement->package;
    size_t farthest =
        GREATER((size_t)package->format.constraints.farthest, package->pack->longest_path);
    if (package->format.constraints.only_solvable)
        state(statement, _("The goal can always be reached."));
    bool is_large = shape_cells(package->shape) > MAX_LAYERED_CELLS;
    if (is_large && farthest > 1 && package->subtasks == 0)
        state(statement, _("Reaching the goal never needs more than %zu moves."), farthest);
}

static void state_input(const Statement *statement)
{
    const InputSyntax *input = &statement->problem->format->input;
    int max_cases = statement->package->max_cases;
    eight_output_printf(statement->output, statement->markup->heading, _("Input"));
    if (input->header == HEADER_COUNT)
        state(statement, _("The first line has the number of cases, from 1 to %d."), max_cases);
    else if (max_cases > 1)
        state(statement, _("The input has from 1 to %d cases, and ends after the last."),
              max_cases);
    else
        state(statement, _("The input has one case."));
    if (input->gap_before_case)
        state(statement, _("An empty line stands before each case."));
    if (input->header == HEADER_SIDE)
        state(statement, _("A case is a line with the number of rows, and then a board."));
    else if (input->header == HEADER_INDEX)
        state(statement,
              _("A case is its number, counted from 1, then a space, and then a board."));
    else if (input->has_goal)
        state(statement, _("A case is two boards: the start, and then the goal."));
    else
        state(statement, _("A case is a board."));
    state_board_layout(statement);
    state_promises(statement);
}

static void state_paths(const Statement *statement)
{
    const Problem *problem = statement->problem;
    const Move *order = problem->order.moves;
    const char *letters = problem->format->output.capitals ? "UDLR" : "udlr";
    state(
        statement,
        problem->tile_letters
            ? _("A path has a letter for each move, with nothing between them: `%c`, `%c`, `%c` or "
                "`%c` when the tile moves up, down, left or right.")
            : _("A path has a letter for each move, with nothing between them: `%c`, `%c`, `%c` or "
                "`%c` when the blank moves up, down, left or right."),
        letters[0], letters[1], letters[2], letters[3]);
    state(statement, _("A path of no moves is an empty line."));
    if (problem->rule.kind == RULE_FIRST)
        state(statement,
              _("Of the shortest paths, print the first in dictionary order, where the alphabet is "
                "`%c`, `%c`, `%c`, `%c`."),
              problem_letter(problem, order[0]), problem_letter(problem, order[1]),
              problem_letter(problem, order[2]), problem_letter(problem, order[3]));
    else if (problem->rule.kind == RULE_SHORTEST)
        state(statement,
              _("The path must be a shortest one. If there are several, any is accepted."));
    else if (problem->rule.max_moves == 0)
        state(statement, _("Any path is accepted; it need not be a shortest one."));
    else
        state(statement, _("Any path of at most %d moves is accepted."), problem->rule.max_moves);
    size_t cap = (size_t)problem->rule.max_moves;
    if (cap != 0 && statement->package->pack->longest_path > cap)
        state(statement, _("Where none is that short, any path is accepted."));
}

static void state_output(const Statement *statement)
{
    static const char *const forms[] = {
        [ANSWER_PATH] = N_("For each case, print a line with a path that leads to the goal."),
        [ANSWER_LENGTH] =
            N_("For each case, print a line with the fewest moves that lead to the goal."),
        [ANSWER_CASE] =
            N_("For each case, print the line `Case K: N`, and then a line with a path of "
               "N moves that leads to the goal. K counts the cases from 1."),
        [ANSWER_BOARDS] = N_(
            "Print the line `Minimum number of moves = N`, where N is the fewest moves that lead "
            "to the goal. Then print the N + 1 boards along any such path, from the start to the "
            "goal. Each is a line with the number of rows, a line for each row, and an empty line. "
            "Cells have one or more spaces between them."),
    };
    const Format *format = statement->problem->format;
    const AnswerSyntax *syntax = &format->output;
    eight_output_printf(statement->output, statement->markup->heading, _("Output"));
    state(statement, "%s", _(forms[syntax->style]));
    if (syntax->style == ANSWER_PATH || syntax->style == ANSWER_CASE)
        state_paths(statement);
    if (!format->constraints.only_solvable)
        state(statement, _("If the goal cannot be reached, print the line `%s` instead."),
              unsolvable_answer(format));
    if (syntax->gap_between_answers)
        state(statement, _("Print an empty line between the answers of two cases."));
}

static void state_subtasks(const Statement *statement)
{
    const Package *package = statement->package;
    eight_output_printf(statement->output, statement->markup->heading, _("Subtasks"));
    state(statement, _("A subtask gives its points only if all its tests are passed."));
    for (int group = 1; group <= package->subtasks; group++) {
        DistanceRange range = package->ranges[group - 1];
        eight_output_text(statement->output, statement->markup->paragraph);
        state(statement, _("Subtask %d (%d points): a shortest path has from %d to %d moves."),
              group, group_score(package, group), range.least, range.most);
    }
    if (!package->format.constraints.only_solvable)
        state(statement, _("This subtask also has cases whose goal cannot be reached."));
}

static void state_samples_and_limits(const Statement *statement)
{
    const Package *package = statement->package;
    const Markup *markup = statement->markup;
    Output *output = statement->output;
    for (int index = 0; package->tests[index].group == SAMPLE_GROUP; index++) {
        for (int is_output = 0; is_output < 2; is_output++) {
            Phrase heading =
                eight_phrase(is_output ? _("Sample output %d") : _("Sample input %d"), index + 1);
            eight_output_printf(output, markup->heading, heading.text);
            eight_output_text(output, markup->block[0]);
            package->pack->generator->at.made = package->tests[index].first_case;
            eight_write_test(package->pack, package->tests[index].cases, is_output ? NULL : output,
                             is_output ? output : NULL);
            eight_output_text(output, markup->block[1]);
        }
    }
    eight_output_printf(statement->output, markup->heading, _("Limits"));
    state(statement, _("Each test allows %g s and %d MiB."), package->seconds, package->mebibytes);
}

static const Markup markups[] = {
    {.ending = ".md",
     .title = "# %s\n\n",
     .heading = "\n## %s\n\n",
     .code = {"`", "`"},
     .block = {"```\n", "```\n"},
     .paragraph = "\n",
     .has_samples = true},
    {.ending = ".tex",
     .title = "\\problemname{%s}\n\n",
     .heading = "\n\\section*{%s}\n\n",
     .code = {"\\texttt{", "}"},
     .block = {"\\begin{verbatim}\n", "\\end{verbatim}\n"},
     .paragraph = "\n"},
    {.ending = ".html",
     .title = "<!DOCTYPE html>\n<title>" PROBLEM_TITLE "</title>\n<h1>%s</h1>\n",
     .heading = "<h2>%s</h2>\n",
     .code = {"<code>", "</code>"},
     .block = {"<pre>\n", "</pre>\n"},
     .paragraph = "<p>",
     .has_samples = true},
};

void eight_write_statement(Output *output, const Package *package, const char *name)
{
    const Markup *markup = markups;
    while (strstr(name, markup->ending) == NULL)
        markup++;
    eight_translate_into(strstr(name, ".zh.") != NULL ? "zh" : "en");
    Statement statement = {output, markup, package, &package->problem,
                           eight_listed_puzzle(&package->cases, 0)};
    state_puzzle(&statement);
    state_input(&statement);
    state_output(&statement);
    if (package->subtasks > 0)
        state_subtasks(&statement);
    if (markup->has_samples)
        state_samples_and_limits(&statement);
    eight_translate_into(NULL);
}
