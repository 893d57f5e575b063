/* A stress test: runs a program as its judge would, and looks for the easiest input that fails. */
#ifndef EIGHT_STRESS_STRESS_H
#define EIGHT_STRESS_STRESS_H

#include "generate/generator.h"
#include "judge/grade.h"
#include "stress/program.h"

/* How many runners one program's tests use at most, and how many runs each makes ahead of time. */
enum { MAX_RUNNERS_FOR_A_PROGRAM = 8, RUNS_AHEAD_FOR_A_RUNNER = 8 };

typedef struct {
    CasePlan cases;
    Words command;
    const char *answer_file; /* Null if the answer is on standard output. */
    double seconds;          /* The user's limits, which hold for every program. 0: the judge's. */
    size_t memory;
    size_t java_heap; /* From cap_java_heap. */
    bool has_sample;  /* The statement's sample is posed, if it suits the problem. */
    bool is_batch;    /* Many cases in a run, even where the judge poses one. */
    bool is_loose;
    bool keeps_going;
    bool only_scores; /* No failure is shrunk. */

    /* After the planned cases, a program that passes gets more, up to either of these. */
    uint64_t most_random_cases;
    double most_seconds;
} StressPlan;

typedef enum {
    OUTCOME_ACCEPTED,
    OUTCOME_WRONG_ANSWER,
    OUTCOME_WRONG_FORMAT,
    OUTCOME_CRASH,
    OUTCOME_TIME_LIMIT,
    OUTCOME_MEMORY_LIMIT,
    OUTCOME_OUTPUT_LIMIT,
    OUTCOME_COMPILE_ERROR, /* This and the next end the test. */
    OUTCOME_CANNOT_RUN,
    NUMBER_OF_OUTCOMES
} Outcome;

extern const char *const outcome_names[NUMBER_OF_OUTCOMES];

/* What further runs showed about a failure. */
typedef enum {
    CLUE_NONE,
    CLUE_SAMPLE,        /* The input is the statement's. */
    CLUE_SPACING,       /* The same cases pass with single spaces. */
    CLUE_EARLIER_CASES, /* The last case passes alone. */
    CLUE_SLOW_ON_ALL    /* See `timed_cases` and `timed_seconds`. */
} Clue;

/* One run, and its grade if it exited with status 0. It owns its buffers. */
typedef struct {
    size_t first; /* Its first case, in the list that it was made from. */
    size_t cases;
    bool is_spaced;     /* Like a sample that has double spaces. */
    int distance;       /* Of a lone case, or UNKNOWN_DISTANCE. */
    bool is_unsolvable; /* Of a lone case. */
    Buffer input;
    Buffer board; /* What {board} stands for, if the command has it. */

    bool has_run;
    RunResult run;
    Buffer output; /* Or the answer file. Only the start, unless it is to be graded. */
    unsigned long long output_size; /* Of all of it. */
    bool has_answer_file;
    Buffer errors; /* The start. */
    unsigned long long errors_size;

    Outcome outcome;
    Grade grade;
    Clue clue;
    unsigned long long timed_cases;
    double timed_seconds;
} GradedRun;

/* A test is a case, a run of several cases, or the sample. */
typedef struct {
    unsigned long long passed;
    unsigned long long total;
    unsigned long long not_shortest; /* The accepted paths that are longer than the shortest. */
    bool not_shortest_is_unknown;    /* There may be more: a board was too hard to tell. */
    unsigned long long runs;
    double slowest;
    size_t peak_memory;
    bool was_killed; /* In some run. */
} Score;

/* All the tests of one program. It is large. Set the first six members, and leave the rest 0. */
typedef struct {
    const StressPlan *plan;
    const char *operand; /* What {program} stands for, or null. */
    Runner *runners;
    int runner_count; /* Above 1 only if they isolate their runs. */
    void (*on_progress)(void *context);
    void *context;

    Score score;
    const GradedRun *easiest;                      /* Null if no test failed. */
    GradedRun failures[NUMBER_OF_OUTCOMES];        /* The easiest of each kind. */
    unsigned long long failed[NUMBER_OF_OUTCOMES]; /* How many tests failed in each way. */
    Grade diagnosed;  /* The first that named a likely mistake, if any did. */
    bool has_written; /* Anything, in any run. */
    bool fails_sample;
    bool needs_sample_spacing; /* It passed the sample, and failed it with single spaces. */

    Program program;
    const Runtime *runtime; /* Null for a native program. */
    RunLimits limits;       /* But for the output, which depends on the input. */
    Problem problem;        /* The plan's, with its shape. */
    const char *sample;     /* The format's, if it is posed; or null. */
    bool is_spaced; /* The sample has double spaces between tiles, as the judge's tests may. */
    Generator generator;
    CaseList list;     /* Those that are being tested. */
    double deadline;   /* For cases beyond the planned ones. */
    GradedRun latest;  /* The last run, if it did not fail. */
    GradedRun failure; /* The last run that did. */
    GradedRun ahead[MAX_RUNNERS_FOR_A_PROGRAM * RUNS_AHEAD_FOR_A_RUNNER]; /* As in the list. */
} StressTest;

/* It dies of any fault that is not the program's. Close it afterwards. */
void run_stress_test(StressTest *test);
void close_stress_test(StressTest *test);

static inline bool is_untestable(const GradedRun *failure)
{
    return failure != NULL && failure->outcome >= OUTCOME_COMPILE_ERROR;
}

/* The most cases that one run gets. */
size_t cases_in_a_run(const StressPlan *plan);

/* --- In limits.c --- */

/* The judge's limits, with any allowance for the runtime, unless the user chose others. */
RunLimits limits_for(const StressPlan *plan, const Runtime *runtime);
bool gives_allowance(const StressPlan *plan);

/* Caps the heap of any JVM that is started from now on, and returns the cap or 0. Call it before
 * the runners are opened. */
size_t cap_java_heap(const StressPlan *plan);

/* --- In run.c --- */

/* Compiles the program if need be, and sets its limits. If it cannot, `failure` says why. */
bool set_up_program(StressTest *test);

/* Runs the program on cases of the list, or takes the run that was made ahead, and grades it. It
 * becomes the test's `latest`, and the result says whether it failed. */
bool try_cases(StressTest *test, size_t first, size_t count, bool is_spaced);
bool try_sample(StressTest *test, bool has_single_spaces);

/* As try_cases, spaced like the sample, but a run that fails becomes the test's `failure`. */
bool fails_on_cases(StressTest *test, size_t first, size_t count);

/* Runs the list's cases alone, on all the runners at once, and leaves the runs for try_cases. */
void run_cases_ahead(StressTest *test);

/* Takes an errno from the runners. */
_Noreturn void die_of_runner_fault(int error_number);

void swap_runs(GradedRun *one, GradedRun *other);
void clear_run(GradedRun *run);

/* --- In shrink.c --- */

/* The failure is of the whole list. Narrows it to as few cases as it can, and returns how many at
 * the front of the list need no run of their own. */
size_t shrink_batch(StressTest *test);

/* Tries the failure's cases with single spaces, if they had more. */
void shrink_spacing(StressTest *test);

#endif
