#include "judge/grade.h"

static void write_acceptance(Output *output, const Finding *finding)
{
    unsigned long long length = finding->attempt->answer.length;
    Claim claim = finding->attempt->answer.claim;
    RuleKind rule = finding->problem->rule.kind;
    if (claim == CLAIM_UNSOLVABLE)
        eight_output_text(output, _("the board is unsolvable"));
    else if (claim == CLAIM_LENGTH)
        eight_output_printf(
            output,
            ngettext("the shortest path has %llu move", "the shortest path has %llu moves", length),
            length);
    else
        eight_output_printf(output,
                            ngettext("the path reaches the goal in %llu move",
                                     "the path reaches the goal in %llu moves", length),
                            length);
    if (claim == CLAIM_PATH && rule != RULE_ANY)
        eight_output_text(output, rule == RULE_FIRST ? _(", and is the first shortest path")
                                                     : _(", and none is shorter"));
}

const char *eight_illegal_move_sentence(char letter)
{
    static const char *const sentences[] = {
        [MOVE_UP] = N_("move %llu (%c) is illegal: the blank is at the top edge"),
        [MOVE_DOWN] = N_("move %llu (%c) is illegal: the blank is at the bottom edge"),
        [MOVE_LEFT] = N_("move %llu (%c) is illegal: the blank is at the left edge"),
        [MOVE_RIGHT] = N_("move %llu (%c) is illegal: the blank is at the right edge"),
    };
    return _(sentences[letter_move(letter) % MOVE_COUNT]);
}

static void write_later_path(Output *output, const Finding *finding)
{
    const Problem *problem = finding->problem;
    size_t index = (size_t)finding->attempt->blamed_move - 1;
    char order[MOVE_COUNT + 1] = "";
    for (int turn = 0; turn < MOVE_COUNT; turn++)
        order[turn] = problem_letter(problem, problem->order.moves[turn]);
    eight_output_printf(
        output,
        _("the path is a shortest one, but not the first in the order %s: move %zu is %c, not %c"),
        order, index + 1, problem_letter(problem, letter_move(finding->attempt->moves[index])),
        problem_letter(problem, letter_move(finding->reference->path->letters[index])));
}

void eight_write_reason(Output *output, const Finding *finding)
{
    unsigned long long length = finding->attempt->answer.length;
    size_t shortest = finding->reference->path != NULL ? finding->reference->path->length : 0;
    switch (finding->attempt->verdict) {
    case VERDICT_RIGHT:
        write_acceptance(output, finding);
        break;
    case VERDICT_ILLEGAL:
        eight_output_printf(
            output, eight_illegal_move_sentence(finding->attempt->illegal),
            finding->attempt->blamed_move,
            problem_letter(finding->problem, letter_move(finding->attempt->illegal)));
        break;
    case VERDICT_ENDS_ELSEWHERE:
        if (length == 0)
            eight_output_text(output, _("the path is empty, but the board is not the goal"));
        else
            eight_output_printf(output, _("after move %llu, the last, the board is not the goal"),
                                length);
        break;
    case VERDICT_TOO_LONG:
        eight_output_printf(output, _("the path is legal but %llu moves too long: %llu, not %zu"),
                            length - shortest, length, shortest);
        break;
    case VERDICT_OVER_CAP:
        eight_output_printf(output, _("the path has %llu moves; at most %d are allowed"), length,
                            finding->problem->rule.max_moves);
        break;
    case VERDICT_NOT_FIRST:
        write_later_path(output, finding);
        break;
    case VERDICT_WRONG_LENGTH:
        eight_output_printf(output,
                            ngettext("the shortest path has %zu move, not %llu",
                                     "the shortest path has %zu moves, not %llu", shortest),
                            shortest, length);
        break;
    case VERDICT_SOLVABLE:
        eight_output_text(output, _("the board is called unsolvable, but it is solvable"));
        break;
    case VERDICT_UNSOLVABLE:
        eight_output_printf(output, _("the length is given as %llu, but the board is unsolvable"),
                            length);
        break;
    default:
        eight_output_text(output, finding->attempt->answer.fault.message);
    }
    output_char(output, '\n');
}

/* With an even number of columns, a move up or down changes the parity of the inversions. */
void eight_write_parity_argument(Output *output, const Puzzle *puzzle)
{
    int columns = puzzle->shape.columns;
    int rows = abs(blank_cell(puzzle->start) / columns - blank_cell(puzzle->goal) / columns);
    long count = eight_inversions(puzzle);
    bool is_solvable = eight_is_solvable(puzzle);
    if (columns % 2 == 0)
        eight_output_printf(
            output,
            is_solvable
                ? _("  It is solvable: its inversions against the goal (%ld) and its blank's "
                    "rows from home (%d) add up to %ld, which is even.\n")
                : _("  It is unsolvable: its inversions against the goal (%ld) and its "
                    "blank's rows from home (%d) add up to %ld, which is odd.\n"),
            count, rows, count + rows);
    else if (is_solvable)
        eight_output_printf(
            output,
            _("  It is solvable: it has %ld inversions against the goal, and %ld is even.\n"),
            count, count);
    else
        eight_output_printf(
            output,
            ngettext(
                "  It is unsolvable: it has %ld inversion against the goal, and %ld is odd.\n",
                "  It is unsolvable: it has %ld inversions against the goal, and %ld is odd.\n",
                count),
            count, count);
}
