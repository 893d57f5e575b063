/* A whole problem, in the layout that a judge's host takes. */
#ifndef EIGHT_GENERATE_PACKAGE_PACKAGE_H
#define EIGHT_GENERATE_PACKAGE_PACKAGE_H

#include "generate/pack.h"

#define PROBLEM_TITLE N_("Sliding Tiles")

/* The packaged solution is an IDA*, so boards too large to list stay small and near the goal. */
enum { MAX_PACKAGE_CELLS = 100, PACKAGE_DISTANCE = 45 };

/* A problem without subtasks has one group of secret tests, and any other a group for each. */
enum { SAMPLE_GROUP = 0, FULL_SCORE = 100, MAX_TESTS = MAX_PACKED_BOARDS + 1 };

typedef struct {
    char name[48]; /* With no suffix. */
    size_t first_case;
    size_t cases;
    int group;
    bool starts_group;
} Test;

typedef struct Host Host;

/* The caller sets the first part. The pack's generator has the rest of the setter's choices. */
typedef struct {
    Pack *pack;
    const Host *host;
    bool asks_length; /* In place of the format's answer. */
    double seconds;   /* 0, as for the next: the format's limit. */
    int mebibytes;
    const DistanceRange *ranges; /* One for each subtask, rising, and no two overlap. */
    int subtasks;                /* 0 for none. */

    Format format;   /* With the setter's answer, and the promises that the tests keep. */
    Problem problem; /* With that format, and plain rows. */
    Shape shape;
    int max_cases; /* In one test. */
    bool has_checker;
    CaseList cases; /* The first is a sample. */
    Test *tests;    /* By group. */
    size_t test_count;
} Package;

/* Writes the generator's cases, without repeats, and all else that the host needs, into a new or
 * empty folder. Then it tells the user the next step. */
void eight_write_package(Package *package);

/* The subtasks' scores are as equal as whole numbers can be; the last get what is left over. */
static inline int group_score(const Package *package, int group)
{
    return group == SAMPLE_GROUP ? 0 : (FULL_SCORE + group - 1) / package->subtasks;
}

typedef void PartWriter(Output *output, const Package *package);

/* A file besides the tests. With neither a writer nor a text, it is a statement. */
typedef struct {
    const char *name;
    PartWriter *write;
    const char *text; /* For eight_write_source. */
} Part;

struct Host {
    const char *name;
    const char *sample_prefix; /* Of a test's name. Null: samples are numbered with the rest. */
    const char *test_prefix;
    const char *subtask_prefix; /* In its place, with a place for the subtask's number; or null. */
    bool scores_in_names;       /* A subtask's first test has its score, as in "01[25].in". */
    const char *answer_suffix;

    /* What its default settings allow. 0: no limit. */
    int max_tests;
    int max_total_seconds; /* Of all the tests' time limits. */
    int min_mebibytes;
    int max_mebibytes;

    const char *protocol; /* As judge/protocol.h names it. */
    int valid_input;      /* The validator's exit status. */
    const char *checker_name;
    bool checks_lengths; /* They get a checker too, and not the host's own comparison. */
    Part config;         /* It has no name if there is none. */
    const Part *parts;   /* A null name ends them. With none, the statement is printed. */
    void (*write_subtask_files)(const Package *package); /* May be null. */

    /* What the setter must do next. Only the first is never null. */
    const char *next_step; /* A pattern for the limits: seconds, MiB and KiB. */
    PartWriter *write_command;
    const char *checker_step;
    const char *subtask_step;
};

/* Every host; null past the last. */
const Host *eight_host_at(size_t index);

/* Fills in the cases and the tests, or dies. The caller frees both. */
void eight_choose_tests(Package *package);

/* The name's ending gives the markup and the language: .md, .zh.md, .html or .tex. */
void eight_write_statement(Output *output, const Package *package, const char *name);

/* Copies lines. Each of the project's headers takes the place of its #include. */
void eight_write_source(Output *output, const Package *package, const char *line);

PartWriter eight_write_checker_source;

#endif
