/* What a command is, what it is given, and what the commands share. */
#ifndef EIGHT_CLI_COMMAND_H
#define EIGHT_CLI_COMMAND_H

#include "format/answers/answer_writer.h"
#include "format/boards/reader.h"
#include "generate/generator.h"
#include "platform/files.h"

typedef struct Command Command;

/* Options take effect in this order, so each comes after those that set its default. */
typedef enum {
    OPTION_BOARD,
    OPTION_MOVES,
    OPTION_FORMAT,
    OPTION_SIZE,
    OPTION_GOAL,
    OPTION_ORDER,
    OPTION_LETTERS,
    OPTION_METHOD,
    OPTION_HEURISTIC,
    OPTION_VISITED,
    OPTION_BUCKETS,
    OPTION_PRINT,
    OPTION_STATS,
    OPTION_THREADS,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_REQUIRE,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_DISTANCE,
    OPTION_CASES,
    OPTION_UNSOLVABLE,
    OPTION_EDGE_CASES,
    OPTION_ALL,
    OPTION_PACK,
    OPTION_HOST,
    OPTION_BATCH,
    OPTION_KEEP_GOING,
    OPTION_EACH,
    OPTION_COMMAND,
    OPTION_ANSWER_FILE,
    OPTION_LOOSE,
    OPTION_HTML,
    OPTION_DOT,
    OPTION_STEPS,
    OPTION_COMPARE,
    OPTION_COMPARE_METHODS,
    OPTION_LIST_FORMATS,
    OPTION_HELP,
    OPTION_VERSION,
    NUMBER_OF_OPTIONS
} OptionId;

enum { MAX_SUBTASKS = 20 };

typedef uint64_t OptionSet;

#define WITH(name) ((OptionSet)1 << OPTION_##name)
#define COMMON_OPTIONS                                                                             \
    (WITH(FORMAT) | WITH(SIZE) | WITH(GOAL) | WITH(ORDER) | WITH(LETTERS) | WITH(LIST_FORMATS) |   \
     WITH(HELP) | WITH(VERSION))
#define JUDGING_OPTIONS (WITH(REQUIRE) | WITH(TIME_LIMIT) | WITH(MEMORY_LIMIT))

typedef struct {
    const Command *command;
    bool names_command;
    const char *text[NUMBER_OF_OPTIONS]; /* As typed; "" for a flag; null if not given. */
    uint64_t number[NUMBER_OF_OPTIONS];  /* A whole number's value, or a listed value's place. */
    char **operands;                     /* Without the command's name. A null follows the last. */
    int operand_count;
    Buffer joined; /* The operands with spaces between them. */

    Solver *solver; /* For any command's searches. */
    Problem problem;
    SearchOptions search; /* With the format's order, and the limits if they were given. */
    PrintMode print;
    DistanceRange distance; /* Of a list of ranges, from the first's start to the last's end. */
    DistanceRange ranges[MAX_SUBTASKS];
    int subtasks; /* The ranges in such a list, or 0. */
} Options;

static inline bool option_given(const Options *options, OptionId id)
{
    return options->text[id] != NULL;
}

/* The name of the first of these options that was given, or null. */
const char *any_given(const Options *options, OptionSet set);

/* Dies if the option was given with any of the others. */
void refuse_together(const Options *options, OptionId id, OptionSet others);

/* Its texts but the examples are marked with N_. */
struct Command {
    const char *name;
    const char *summary;  /* One line. */
    const char *usage;    /* Lines that each start with "eight". */
    const char *details;  /* Paragraphs of at most 80 columns. */
    const char *examples; /* Lines, each indented by two spaces. */
    OptionSet options;    /* Besides COMMON_OPTIONS. */
    /* Where it takes only some of an option's values, those, as in "bfs, astar". */
    const char *only_values[NUMBER_OF_OPTIONS];
    ExitStatus fault_status;            /* Unless 0, that of every fault, bad usage too. */
    int (*run)(const Options *options); /* Returns the exit status, unless it dies of a fault. */

    /* May be null. How many arguments from this one on are operands despite the dash, as the two of
     * testlib's "--group G" are. */
    int (*operands_at)(const char *argument);
};

extern const Command solve_command;
extern const Command verify_command;
extern const Command replay_command;
extern const Command checker_command;
extern const Command generate_command;
extern const Command stress_command;
extern const Command explain_command;

/* --- The functions below die of any fault that they meet. --- */

_Noreturn void die_with_usage_hint(const Options *options, Phrase message);
#define die_of_usage(options, ...) die_with_usage_hint(options, eight_phrase(__VA_ARGS__))

File open_input(const char *path);

/* Takes a reader's result. `error_number` is the read's. */
void check_reading(const char *name, ReadResult result, const InputError *error, int error_number);

/* Passes on a reader's notes about the input called `name`, which must outlive the reader. */
Listener note_printer(const char *name);

/* The report of --stats: one "name: value" a line, on standard error. */
void print_stats(const Solver *solver, const SearchOptions *options, double seconds);

/* Reads the file that --cases names, makes `plan` pose just its boards, and gives `problem` their
 * shape. */
void read_case_file(const Options *options, Problem *problem, CasePlan *plan);

/* --- board_text.c: boards given on the command line --- */

#define OPERANDS_NAME "<operands>"

/* Whether the operands were meant as a board, valid or not, rather than as names. */
bool operands_mean_board(const Options *options);

/* The format for a board on the command line: it has no count, side or index, and if --goal is
 * given, no goal of its own. */
Problem problem_for_arguments(const Options *options);

/* For cases read from a file: refuses --goal where each case brings its own. */
void check_goal_suits_files(const Options *options);

/* Reads text that holds just one case. `name` stands for it in messages. */
void read_one_board(const Problem *problem, const char *name, const char *text, OwnedPuzzle *owned);

/* The same for the value of --goal: a board, or the name of a file that holds one. */
void read_goal_board(const Options *options, const char *value, OwnedPuzzle *owned);

#endif
