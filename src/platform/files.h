/* The program's start, its files and its terminal. An int that is returned is 0 or an errno. */
#ifndef EIGHT_PLATFORM_FILES_H
#define EIGHT_PLATFORM_FILES_H

#include "platform/system.h"

#include <stdbool.h>
#include <stdio.h>

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

/* Makes the arguments UTF-8, the standard streams bytes, and a closed pipe or a limit on file size
 * a failed write like any other. It expands * and ? where the shell leaves them to the program. */
void eight_start_program(int *argc, char ***argv);

/* Only on Windows: the language that the user reads, as gettext's variables or else the system name
 * it: "zh-CN", "zh_CN.UTF-8" or "zh", for example. */
const char *eight_user_language(void);

/* Differs from one run to the next. */
uint64_t eight_entropy(void);

bool eight_is_terminal(int descriptor);

/* Whether it is a terminal that takes the escapes for colour. */
bool eight_enable_colour(int descriptor);

/* One thread at a time may hold the standard streams, as many times over as it likes. */
#ifdef _WIN32
#define lock_console() _lock_file(stderr)
#define unlock_console() _unlock_file(stderr)
#else
#define lock_console() flockfile(stderr)
#define unlock_console() funlockfile(stderr)
#endif

/* --- Streams --- */

typedef struct {
    const char *name; /* For messages. */
    int descriptor;   /* Below 0 once it is closed. */
    int error_number; /* Of the read or write that failed. */
} File;

/* Opens anything but a folder, with the flags and mode of POSIX's open. */
int open_file(File *file, const char *path, int flags, int mode);

/* For reading. "-" is standard input. */
int eight_file_open(File *file, const char *path);

/* Returns the first fault in reading, writing or closing it. */
int eight_file_close(File *file);

/* The functions of a ByteSource and a ByteSink whose context is a File. */
ptrdiff_t eight_file_read(void *file, void *buffer, size_t size);
bool eight_file_write(void *file, const char *bytes, size_t size);

/* Creates or empties the file, and writes the bytes in place. */
int eight_overwrite_file(const char *path, const char *bytes, size_t size);

/* --- Names --- */

#ifdef _WIN32
#define FOLDER_SEPARATOR "\\"
#define LIST_SEPARATOR ";"
#else
#define FOLDER_SEPARATOR "/"
#define LIST_SEPARATOR ":"
#endif

/* What follows the last folder in the path. */
const char *file_name_in(const char *path);

/* Whether the first `size` bytes of two names are equal to the system. Windows ignores case. */
bool is_same_name(const char *one, const char *other, size_t size);

/* A link exists even if its target does not. */
bool eight_file_exists(const char *path);

/* Whether writing to the two would write to one place. Neither need exist; "-" is standard output.
 */
bool eight_same_file(const char *one, const char *other);

/* Whether writing to `output` would change the regular file `input`, by any name or link. "-" is
 * standard output for the one, and standard input for the other. */
bool eight_would_overwrite(const char *output, const char *input);

/* --- Drafts: files that appear together and whole, or not at all --- */

/* A draft has a temporary name until all are committed, and a fatal signal removes it. What cannot
 * be replaced without loss is written in place: a device, a pipe, "-" for standard output, and a
 * file that this process already has open for writing, as after ">> log". A file that is read-only
 * gives EACCES, and a link to nothing ENOLINK. */
int eight_draft_file(File *file, const char *path);

enum { MAX_NAME_IN_FOLDER = 64, MAX_FOLDER_PATH = PATH_SIZE - 2 * MAX_NAME_IN_FOLDER };

/* Chooses the folder for eight_draft_in_folder, and borrows its path. It need not exist. */
int eight_draft_folder(const char *path, bool must_be_empty);

/* Creates a new file, with any folders in its name. EEXIST if the name is taken. */
int eight_draft_in_folder(File *file, const char *name);

/* Names the drafts, which must be closed, with no signal between them. If one cannot be named,
 * `failed` gets its path, and no new file stays. */
int eight_drafts_commit(char failed[PATH_SIZE]);

void eight_drafts_discard(void);

/* --- Cleaning up before Ctrl-C, or a signal like it, ends the process --- */

/* Holds interrupts back. From the next release on, one runs `clean_up` and then ends the process.
 * That function replaces any earlier one, and must be safe in a signal handler. */
void hold_interrupts(void (*clean_up)(void));
void release_interrupts(void);

#endif
