/* The program under test: from the user's command, or source file, to the words of each run. */
#ifndef EIGHT_STRESS_PROGRAM_H
#define EIGHT_STRESS_PROGRAM_H

#include "console/console.h"
#include "platform/process/process.h"

/* --- command.c: the words of a command, and the placeholders in them --- */

#define INPUT_PLACEHOLDER "{}" /* Only as a whole word. */
#define BOARD_PLACEHOLDER "{board}"
#define PROGRAM_PLACEHOLDER "{program}"

/* Words, one after another, each ended by a null. */
typedef Buffer Words;

static inline const char *text_of(const Buffer *buffer)
{
    return buffer->size > 0 ? buffer->bytes : "";
}

/* The word after `word`, or the first for null. Null after the last. */
const char *next_word(const Words *words, const char *word);

void add_word(Words *words, const char *word);

/* Adds each word of a text that is split at spaces. */
void add_split_words(Words *words, const char *text);

/* Adds part of a word, which the next add_word ends. */
void add_text(Words *words, const char *text);

/* Whether any of the words has this text in it. */
bool has_placeholder(const Words *words, const char *placeholder);

/* --- program.c --- */

typedef struct Language Language;

/* The language of a file that exists, by its extension; or null. */
const Language *language_of_file(const char *path);

/* Whether a command's first word is a source file. A script with a path is started as it is. */
bool is_source_file(const char *word);

/* Set the first three members, and leave the rest 0. Free `first` at the end. */
typedef struct {
    const Words *command;    /* As the user gave it. */
    const char *operand;     /* What {program} stands for, or null. */
    const char *answer_file; /* Null if the answer is on standard output. */

    char operand_path[PATH_SIZE];
    Words first;              /* The command's first word, as a runner needs it. */
    const Language *language; /* Of that file, or null. */
    const char *tool;         /* Its compiler or interpreter. */
    const char *build;        /* The folder of what was compiled, which every runner uses. */
    const char *needs;        /* What is being started for it; null if it starts itself. */
    char java_class[256];     /* Empty unless one was compiled that can be started by name. */
    bool is_misnamed;         /* That class was compiled from a copy that has its name. */
} Program;

/* Compiles the program, if it is source, into the runner's folder. It is ready if the result has
 * exited with 0. Any other is the compiler's, or says why it could not start. */
RunResult prepare_program(Program *program, Runner *runner);

/* These add a command's words; with a null runner, as the user would type them in their folder.
 * The first is false, and adds none, if there is nothing to compile. */
bool add_compile_command(Words *words, const Program *program, const Runner *runner);
void add_run_command(Words *words, const Program *program, const Runner *runner, const char *input,
                     const char *board);

/* Appends a file's bytes, and stops once it has `most` or a few more. Returns 0 or an errno. */
int read_file(const char *path, uint64_t most, Buffer *text);

/* Empty unless the word names a program. A compiled one has a null among its first few bytes. */
Buffer read_start_of_program(const char *word);

/* A virtual machine or an interpreter. */
typedef struct {
    const char *language;
    const char *command; /* Without a version. */
    bool is_jvm;
} Runtime;

/* In limits.c. The first runtime that a word of the text names, or null. */
const Runtime *runtime_in_text(const char *text);

/* The first that is named in its command, or in a script that the command names; or null. */
const Runtime *runtime_of_program(const Program *program, const Runner *runner);

#endif
