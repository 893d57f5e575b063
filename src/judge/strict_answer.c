/* The strict reader, set up for a problem, with its answers and faults as the judge takes them. */
#include "judge/grade.h"

void eight_open_strict_answers(StrictReader *reader, const Problem *problem, ByteSource source,
                               bool skips_bom)
{
    const AnswerSyntax *syntax = &problem->format->output;
    reader->settings = (StrictSettings){.style = (int)syntax->style,
                                        .unsolvable = unsolvable_answer(problem->format),
                                        .gap_between_answers = syntax->gap_between_answers,
                                        .skips_bom = skips_bom};
    for (Move move = MOVE_UP; move < NO_MOVE; move++)
        reader->settings.letters[move] = problem_letter(problem, move);
    reader->read = source.read;
    reader->context = source.context;
    eight_strict_start(reader);
}

/* Quotes the text at fault, and says what it may have been meant as. */
static void describe_malformed(const StrictReader *reader, Answer *answer)
{
    const char *text = reader->line + reader->fault_at;
    Quote quote = eight_quote(text, reader->line_size - reader->fault_at);
    Place place = {reader->place, reader->columns_passed + reader->fault_at + 1};
    if (reader->line_size == 0) {
        eight_input_error(&answer->fault, place, _("%s, not an empty line"), reader->fault);
        return;
    }
    /* A quote shows a tab as a space, which would hide it. */
    const char *shown = *text == '\t' ? "\\x09" : quote.text;
    eight_input_error(&answer->fault, place, _("%s, not \"%s\""), reader->fault, shown);
    bool is_number = strspn(reader->line, "-0123456789") == reader->line_size;
    bool is_first_line = reader->settings.style == ANSWER_PATH || reader->line_number == 1;
    answer->is_lone_number = is_number && is_first_line && reader->settings.style != ANSWER_LENGTH;
}

void eight_read_strict_answer(StrictReader *reader, const Puzzle *puzzle, Attempt *attempt)
{
    MoveSink sink = eight_attempt_start(attempt, puzzle);
    Shape shape = puzzle->shape;
    StrictCase posed = {shape.rows,   shape.columns, sink.board,
                        puzzle->goal, sink.take,     sink.context};
    Answer *answer = &attempt->answer;
    answer->claim = (Claim)eight_strict_read(reader, &posed);
    answer->length = (uint64_t)reader->length;
    answer->is_lone_number = false;
    answer->fault.place = (Place){reader->place, 1};
    if (answer->claim == CLAIM_MALFORMED)
        describe_malformed(reader, answer);
    else if (answer->claim >= CLAIM_INCONSISTENT)
        eight_input_error(&answer->fault, answer->fault.place, "%s", reader->fault);
}

bool eight_strict_answers_go_on(StrictReader *reader, InputError *fault)
{
    if (!eight_strict_next_text(reader))
        return false;
    eight_input_error(fault, (Place){reader->line_number, 1},
                      _("there is text after the last answer: \"%s\""),
                      eight_quote(reader->line, reader->line_size).text);
    return true;
}
