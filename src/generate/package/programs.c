/* Writes the programs in programs/ for one problem, each as a single file. */
#include "generate/package/package.h"

/* From text/embed.awk. Each of their lines has its end. */
extern const char eight_embedded_checker_c[];
extern const char eight_embedded_settings_h[], eight_embedded_cases_h[];
extern const char eight_embedded_strict_h[], eight_embedded_strict_c[];
extern const char eight_embedded_protocol_h[], eight_embedded_protocol_c[];

/* How far programs/settings.h has been copied. */
typedef struct {
    Output *output;
    const char *rest;
} Settings;

/* Copies on to the value of a later macro, and leaves that out for the caller to write. */
static Output *define(Settings *settings, const char *name)
{
    Phrase start = eight_phrase("#define %s ", name);
    const char *value = strstr(settings->rest, start.text) + strlen(start.text);
    eight_output_bytes(settings->output, settings->rest, (size_t)(value - settings->rest));
    settings->rest = strchr(value, '\n');
    return settings->output;
}

static void define_number(Settings *settings, const char *name, int number)
{
    eight_output_printf(define(settings, name), "%d", number);
}

/* A line end is the only character in the formats' texts that needs an escape. */
static void define_text(Settings *settings, const char *name, const char *text)
{
    eight_output_printf(define(settings, name), "\"%s\"", strcmp(text, "\n") == 0 ? "\\n" : text);
}

#define NAMED(constant) [constant] = #constant

static void write_settings(Output *output, const Package *package)
{
    static const char *const headers[] = {NAMED(HEADER_NONE), NAMED(HEADER_COUNT),
                                          NAMED(HEADER_SIDE), NAMED(HEADER_INDEX)};
    static const char *const answers[] = {NAMED(ANSWER_PATH), NAMED(ANSWER_LENGTH),
                                          NAMED(ANSWER_CASE), NAMED(ANSWER_BOARDS)};
    static const char *const rules[] = {NAMED(RULE_ANY), NAMED(RULE_SHORTEST), NAMED(RULE_FIRST)};
    const Problem *problem = &package->problem;
    const Format *format = problem->format;
    Puzzle sample = eight_listed_puzzle(&package->cases, 0);
    bool has_brackets = format->input.layout == LAYOUT_BRACKETS;
    BoardStyle style = eight_case_style(problem, sample.shape, sample.start);
    char letters[MOVE_COUNT + 1] = "";
    char order[MOVE_COUNT + 1] = "";
    for (Move move = MOVE_UP; move < NO_MOVE; move++) {
        letters[move] = problem_letter(problem, move);
        order[move] = problem_letter(problem, problem->order.moves[move]);
    }
    Settings *settings = &(Settings){output, eight_embedded_settings_h};
    define_number(settings, "ROWS", sample.shape.rows);
    define_number(settings, "COLUMNS", sample.shape.columns);
    eight_output_board(define(settings, "GOAL"), sample.shape, sample.goal,
                       (BoardStyle){", ", ", ", '0', 0});
    eight_output_text(define(settings, "HEADER"), headers[format->input.header]);
    define_number(settings, "HAS_GOAL", format->input.has_goal);
    eight_output_printf(define(settings, "BLANK"), "'%c'", format->input.blank);
    define_text(settings, "BEFORE_CASE", format->input.gap_before_case ? "\n" : "");
    define_text(settings, "BEFORE_BOARD", has_brackets ? "[[" : "");
    define_text(settings, "BETWEEN_CELLS", style.between_cells);
    define_text(settings, "BETWEEN_ROWS", style.between_rows);
    define_text(settings, "AFTER_BOARD", has_brackets ? "]]" : "");
    define_number(settings, "MAX_CASES", package->max_cases);
    define_number(settings, "ONLY_SOLVABLE", format->constraints.only_solvable);
    eight_output_text(define(settings, "ANSWER"), answers[format->output.style]);
    define_text(settings, "UNSOLVABLE", unsolvable_answer(format));
    define_number(settings, "GAP_BETWEEN_ANSWERS", format->output.gap_between_answers);
    define_text(settings, "LETTERS", letters);
    eight_output_text(define(settings, "RULE"), rules[problem->rule.kind]);
    define_text(settings, "ORDER", order);
    define_number(settings, "MAX_MOVES", problem->rule.max_moves);
    eight_output_text(define(settings, "PROTOCOL"), package->host->protocol);
    define_number(settings, "VALID_INPUT", package->host->valid_input);
    eight_output_text(output, settings->rest);
}

void eight_write_source(Output *output, const Package *package, const char *line)
{
    for (; *line != '\0'; line = strchr(line, '\n') + 1) {
        char header[64] = "";
        sscanf(line, "#include \"%63[^\"]", header);
        if (strcmp(header, "generate/package/programs/settings.h") == 0)
            write_settings(output, package);
        else if (strcmp(header, "generate/package/programs/cases.h") == 0)
            eight_write_source(output, package, eight_embedded_cases_h);
        else if (strcmp(header, "judge/protocol.h") == 0)
            eight_output_text(output, eight_embedded_protocol_h);
        else if (strcmp(header, "judge/strict.h") == 0)
            eight_output_text(output, eight_embedded_strict_h);
        else
            eight_output_bytes(output, line, strcspn(line, "\n") + 1);
    }
}

/* The two files that eight links too follow the checker, from their first standard header on. */
void eight_write_checker_source(Output *output, const Package *package)
{
    eight_write_source(output, package, eight_embedded_checker_c);
    eight_output_text(output, strstr(eight_embedded_strict_c, "\n#include <"));
    eight_output_text(output, strstr(eight_embedded_protocol_c, "\n#include <"));
}
