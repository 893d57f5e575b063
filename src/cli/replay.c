/* eight replay: plays moves, and prints the board that they reach. */
#include "cli/command.h"
#include "judge/grade.h"

typedef struct {
    Replay replay;
    Buffer letters; /* Of all the moves. */
    size_t played;  /* Those before the first that is illegal. */
    Tile board[MAX_CELLS];
} Playing;

static void play_moves(void *context, const char *letters, size_t count)
{
    Playing *playing = context;
    if (playing->played == playing->letters.size)
        playing->played += eight_replay_moves(&playing->replay, letters, count);
    add_bytes(&playing->letters, letters, count);
}

/* Scrambles are often written as the tiles' motion. It spoils the playing. */
static void report_illegal_move(const Problem *problem, const Puzzle *puzzle, Playing *playing)
{
    char *letters = playing->letters.bytes;
    size_t count = playing->letters.size;
    char illegal = letters[playing->played];
    print_error(eight_illegal_move_sentence(illegal), (unsigned long long)playing->played + 1,
                problem_letter(problem, letter_move(illegal)));
    for (size_t index = 0; index < count; index++)
        letters[index] = move_letter(opposite_move(letter_move(letters[index])));
    Replay opposite = replay_start(puzzle->shape, puzzle->start, playing->board);
    if (eight_replay_moves(&opposite, letters, count) == count)
        print_error(_("with --letters %s, every move is legal"),
                    problem->tile_letters ? "blank" : "tile");
}

/* Returns what the operands claim: a path, which may be at odds with the rest of them. */
static Answer play_operands(const Options *options, const Puzzle *puzzle, Playing *playing)
{
    AnswerReader *reader =
        eight_answer_reader_new(&options->problem, text_source(options->joined.bytes));
    if (reader == NULL)
        die_of_no_memory();
    Answer answer;
    playing->replay = replay_start(puzzle->shape, puzzle->start, playing->board);
    eight_read_answer(reader, ANSWER_MOVES, puzzle, (MoveSink){play_moves, playing, playing->board},
                      &answer);
    if (answer.claim < CLAIM_MALFORMED)
        eight_note_skipped_lines(reader, note_printer(OPERANDS_NAME));
    free(reader);
    if (answer.claim >= CLAIM_MALFORMED)
        check_reading(OPERANDS_NAME, READ_BAD_INPUT, &answer.fault, 0);
    if (answer.claim != CLAIM_PATH && answer.claim != CLAIM_INCONSISTENT)
        die_of_usage(options, _("replay takes the moves to play, such as ulldr or R2U"));
    return answer;
}

/* The board of --board, or else the goal. */
static void choose_start(const Options *options, OwnedPuzzle *owned)
{
    Problem problem = problem_for_arguments(options);
    /* One board is enough, even in a format of pairs. */
    problem.goal_is_chosen |= problem.format->input.has_goal;
    if (option_given(options, OPTION_BOARD)) {
        read_one_board(&problem, "--board", options->text[OPTION_BOARD], owned);
        return;
    }
    owned->puzzle = (Puzzle){eight_generated_shape(&problem), owned->goal, owned->goal};
    eight_problem_goal(&problem, owned->puzzle.shape, owned->goal);
}

static int run_replay(const Options *options)
{
    if (options->operand_count == 0)
        die_of_usage(options, _("replay takes the moves to play, such as ulldr or R2U"));
    OwnedPuzzle owned;
    choose_start(options, &owned);
    const Puzzle *puzzle = &owned.puzzle;
    static Playing playing;
    Answer answer = play_operands(options, puzzle, &playing);

    bool is_legal = playing.played == playing.letters.size && answer.claim == CLAIM_PATH;
    if (options->print == PRINT_BOARDS) {
        AnswerWriter writer;
        eight_answers_open(&writer, standard_output(), &options->problem, PRINT_BOARDS);
        writer.colour = output_takes_colour();
        eight_write_answer(&writer, puzzle, &(Path){playing.letters.bytes, playing.played, 0});
    } else if (is_legal) {
        eight_write_board_line(standard_output(), puzzle->shape, playing.board, 'x');
        output_char(standard_output(), '\n');
    }
    if (playing.played < playing.letters.size)
        report_illegal_move(&options->problem, puzzle, &playing);
    else if (!is_legal)
        print_error("%s", answer.fault.message);
    return is_legal ? STATUS_DONE : STATUS_REJECTED;
}

const Command replay_command = {
    .name = "replay",
    .summary = N_("play moves, and print the board that they reach"),
    .usage = N_("eight replay [OPTION]... [--board BOARD] MOVES\n"),
    .details =
        N_("Plays the moves from the board, or from the goal if none is given, and prints\n"
           "the board reached on one line, as solve reads it. With --print boards it draws\n"
           "each step. Moves are written as for verify. An illegal one exits with status 1.\n"),
    .examples = "  eight replay --size 4x4 --letters tile 'D3 R2 U L D R2 U2 L'\n"
                "  eight replay --board 23415x768 --print boards ulld\n"
                "  eight replay uldrul | eight\n",
    .options = WITH(BOARD) | WITH(PRINT),
    .only_values = {[OPTION_PRINT] = "boards"},
    .run = run_replay,
};
