#include "cli/command.h"

/* An attempt at a board has three digits. Those of a word with a letter other than x belong to a
 * name, unless the word has enough for a 3x3 board and no dot. */
static bool looks_like_board(const char *text)
{
    int total = 0;
    while (*text != '\0') {
        int digits = 0;
        bool has_letter = false;
        bool has_dot = false;
        for (; strchr(" \t\n,;|:=([", *text) == NULL; text++) {
            char small = (char)(*text | ('a' - 'A'));
            has_letter |= small >= 'a' && small <= 'z' && small != 'x';
            has_dot |= *text == '.';
            digits +=
                is_digit(*text) || (unsigned char)*text == 0xEF; /* A full-width one starts so. */
        }
        if (!has_letter || (digits >= 8 && !has_dot))
            total += digits;
        text += *text != '\0';
    }
    return total >= 3;
}

Problem problem_for_arguments(const Options *options)
{
    Problem problem = options->problem;
    problem.is_bare = true;
    return problem;
}

bool operands_mean_board(const Options *options)
{
    const char *text = options->joined.bytes;
    Problem problem = problem_for_arguments(options);
    OwnedPuzzle owned;
    InputError error;
    return looks_like_board(text) ||
           eight_read_one_case(&problem, READER_CASES, text_source(text), (Listener){0}, &owned,
                               &error) == READ_CASE;
}

void check_goal_suits_files(const Options *options)
{
    if (problem_input(&options->problem).has_goal && option_given(options, OPTION_GOAL))
        die_of_usage(options, _("each case of the %s format has its own goal; leave --goal out"),
                     options->problem.format->name);
}

void read_one_board(const Problem *problem, const char *name, const char *text, OwnedPuzzle *owned)
{
    InputError error;
    ReadResult result = eight_read_one_case(problem, READER_CASES, text_source(text),
                                            note_printer(name), owned, &error);
    check_reading(name, result, &error, 0);
}

void read_goal_board(const Options *options, const char *value, OwnedPuzzle *owned)
{
    Problem plain = default_problem(eight_format_at(0));
    plain.shape = options->problem.shape;
    InputError error;
    ReadResult result =
        eight_read_one_case(&plain, READER_GOAL, text_source(value), (Listener){0}, owned, &error);
    bool is_file =
        result == READ_BAD_INPUT && (strcmp(value, "-") == 0 || eight_file_exists(value));
    if (result == READ_BAD_INPUT && !is_file && !looks_like_board(value))
        die_of_usage(options,
                     _("--goal takes standard, blank-first, snail, a board or a file, not \"%s\""),
                     eight_quote(value, strlen(value)).text);

    /* Now that it is known where the board is, the reader's notes are wanted. */
    File file = is_file ? open_input(value) : (File){.name = "--goal", .descriptor = -1};
    ByteSource source = is_file ? (ByteSource){eight_file_read, &file} : text_source(value);
    result =
        eight_read_one_case(&plain, READER_GOAL, source, note_printer(file.name), owned, &error);
    check_reading(file.name, result, &error, eight_file_close(&file));
}
