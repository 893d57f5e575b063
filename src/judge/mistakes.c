/* Each common slip is undone, and the result replayed. */
#include "judge/grade.h"

/* The mistakes that would explain a path. */
typedef struct {
    const Problem *problem;
    const Puzzle *puzzle;
    const char *moves;
    size_t length;
    int count;
    Phrase sentence; /* For the last of them. */
    char tried[KEPT_MOVES + 1];
} Suspects;

static void add_suspect(Suspects *suspects, Phrase sentence)
{
    suspects->sentence = sentence;
    suspects->count++;
}

#define suspect(suspects, ...) add_suspect(suspects, eight_phrase(__VA_ARGS__))

static void suspect_misreadings(Suspects *suspects)
{
    static const struct {
        bool backwards;
        const char *meant;        /* For u, d, l and r. */
        const char *sentences[2]; /* Any second is for --letters tile. */
    } misreadings[] = {
        {false,
         "durl",
         {N_("the path reaches the goal if its letters name the tile's motion (--letters tile)"),
          N_("the path reaches the goal if its letters name the blank's motion (--letters "
             "blank)")}},
        {true, "udlr", {N_("the path reaches the goal if reversed")}},
        {true,
         "durl",
         {N_("the path reaches the goal if reversed and its letters name the tile's motion"),
          N_("the path reaches the goal if reversed and its letters name the blank's motion")}},
        {false, "dulr", {N_("the path reaches the goal with u and d swapped")}},
        {false, "udrl", {N_("the path reaches the goal with l and r swapped")}},
    };
    size_t length = suspects->length;
    for (size_t row = 0; row < COUNT_OF(misreadings); row++) {
        for (size_t index = 0; index < length; index++) {
            char written = suspects->moves[misreadings[row].backwards ? length - 1 - index : index];
            suspects->tried[index] = misreadings[row].meant[letter_move(written)];
        }
        const char *const *sentences = misreadings[row].sentences;
        if (eight_path_solves(suspects->puzzle, suspects->tried, length))
            suspect(suspects, "%s",
                    _(sentences[suspects->problem->tile_letters && sentences[1] != NULL]));
    }
}

static bool solves_with_move(Suspects *suspects, Move added, bool at_end)
{
    size_t length = suspects->length;
    memcpy(suspects->tried + !at_end, suspects->moves, length);
    suspects->tried[at_end ? length : 0] = move_letter(added);
    /* A move that would only undo its neighbour was not lost from the path. */
    char undoing = move_letter(opposite_move(added));
    return (length == 0 || suspects->moves[at_end ? length - 1 : 0] != undoing) &&
           eight_path_solves(suspects->puzzle, suspects->tried, length + 1);
}

static void suspect_lost_moves(Suspects *suspects)
{
    for (Move move = MOVE_UP; move < NO_MOVE; move++) {
        char letter = problem_letter(suspects->problem, move);
        if (solves_with_move(suspects, move, true))
            suspect(suspects, _("the path reaches the goal with one more move, %c, at its end"),
                    letter);
        if (solves_with_move(suspects, move, false))
            suspect(suspects, _("the path reaches the goal with one more move, %c, at its start"),
                    letter);
    }
}

/* Plays as a program that tests only the ends of its array. */
static void suspect_wrapping(Suspects *suspects)
{
    const Puzzle *puzzle = suspects->puzzle;
    Tile board[MAX_CELLS];
    memcpy(board, puzzle->start, board_bytes(puzzle->shape));
    int blank = blank_cell(board);
    for (size_t index = 0; index < suspects->length; index++) {
        Move move = letter_move(suspects->moves[index]);
        int target = blank + move_offset(puzzle->shape, move);
        if (target < 0 || target >= shape_cells(puzzle->shape))
            return;
        blank = make_move(puzzle->shape, board, blank, move);
    }
    if (memcmp(board, puzzle->goal, board_bytes(puzzle->shape)) == 0)
        suspect(suspects, _("the path reaches the goal only if the blank wraps round a row's end"));
}

static void suspect_other_goal(Suspects *suspects, const Replay *replay)
{
    Tile goal[MAX_CELLS];
    for (GoalKind kind = GOAL_STANDARD; kind <= GOAL_SNAIL; kind++) {
        eight_goal_fill(kind, replay->shape, goal);
        if (eight_replay_is_at(replay, goal)) {
            suspect(suspects, _("the path reaches another goal (--goal %s)"), goal_name(kind));
            return;
        }
    }
}

static void suspect_passing_goal(Suspects *suspects, size_t legal_moves)
{
    Tile board[MAX_CELLS];
    Replay replay = replay_start(suspects->puzzle->shape, suspects->puzzle->start, board);
    size_t made = 0;
    while (made < legal_moves && !eight_replay_is_at(&replay, suspects->puzzle->goal))
        eight_replay_moves(&replay, suspects->moves + made++, 1);
    if (made > 0 && eight_replay_is_at(&replay, suspects->puzzle->goal))
        suspect(suspects,
                ngettext("the path reaches the goal after %zu move, and goes on",
                         "the path reaches the goal after %zu moves, and goes on", made),
                made);
}

bool eight_write_mistake(Output *output, const Finding *finding)
{
    const Attempt *attempt = finding->attempt;
    if (attempt->length > KEPT_MOVES)
        return false;
    Suspects suspects = {finding->problem, &finding->reference->puzzle, attempt->moves,
                         .length = (size_t)attempt->length};
    suspect_misreadings(&suspects);
    suspect_lost_moves(&suspects);
    suspect_wrapping(&suspects);
    if (attempt->played == attempt->length)
        suspect_other_goal(&suspects, &attempt->replay);
    suspect_passing_goal(&suspects, (size_t)attempt->played);
    if (suspects.count == 1)
        eight_output_printf(output, _("  Likely mistake: %s.\n"), suspects.sentence.text);
    return suspects.count == 1;
}

/* The moves made plus the distance left never falls, so halving finds where it first rises. */
size_t eight_find_stray_move(const Reference *reference, const Attempt *attempt)
{
    Tile board[MAX_CELLS];
    Puzzle rest = {reference->puzzle.shape, board, reference->puzzle.goal};
    size_t shortest = reference->path->length;
    Reference probe = {.solver = reference->solver, .options = reference->options, .puzzle = rest};
    size_t on_course = 0;
    size_t astray = shortest < KEPT_MOVES ? shortest + 1 : 0;
    while (on_course + 1 < astray) {
        size_t made = (on_course + astray) / 2;
        Replay replay = replay_start(rest.shape, reference->puzzle.start, board);
        eight_replay_moves(&replay, attempt->moves, made);
        probe.path = NULL;
        if (!eight_reference_find_cheaply(&probe))
            astray = 0;
        else if (made + probe.path->length > shortest)
            astray = made;
        else
            on_course = made;
    }
    eight_path_free(&probe.found);
    return astray;
}
