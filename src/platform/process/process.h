/* Runs other people's programs under limits, and leaves nothing of them behind. */
#ifndef EIGHT_PLATFORM_PROCESS_PROCESS_H
#define EIGHT_PLATFORM_PROCESS_PROCESS_H

#include "platform/files.h"

/* --- folders.c: temporary folders, and paths. An int that is returned is 0 or an errno. --- */

/* False if the path would be too long. */
bool join_path(char path[PATH_SIZE], const char *folder, const char *name);

/* A path that names the same file from any folder. Links stay as they are. */
int find_full_path(const char *path, char full[PATH_SIZE]);

/* 0 if there is no such file. */
uint64_t size_of_file(const char *path);

/* Makes a new folder in the system's temporary one, and gives its full path. */
int make_temporary_folder(char path[PATH_SIZE]);

/* Writes a file in a new temporary folder, and leaves it there. */
int save_temporary_file(const char *bytes, size_t size, char path[PATH_SIZE]);

/* Removes a file, or a folder and all that it holds, as far as it can. It follows no link. */
void remove_tree(const char *path);

/* Replaces whatever has this name by an empty folder. */
int renew_folder(const char *path);

/* --- Programs --- */

/* What differs between the systems' shells and tools. On Windows "python" may be the Store's stub,
 * and a program's stack is set when it is linked. */
#ifdef _WIN32
#define SHELL_IS_POSIX false
#define PYTHON_COMMANDS "python", "py", "python3"
#define EXECUTABLE_NAME "a.exe"
#define LINK_OPTIONS " -Wl,--stack,268435456"
#else
#define SHELL_IS_POSIX true
#define PYTHON_COMMANDS "python3", "python"
#define EXECUTABLE_NAME "a.out"
#define LINK_OPTIONS ""
#endif

typedef struct {
    double cpu_seconds;  /* Of the whole process tree. */
    double wall_seconds; /* After these, a program is stopped as soon as it is seen waiting. */
    size_t memory;       /* Resident bytes of its largest process. Its stack may take them all. */
    uint64_t output;     /* On both of its streams together. */
} RunLimits;

typedef struct {
    const char *command; /* Words, each ended by a null. The first is looked up on PATH. */
    size_t command_size;
    const char *input;
    size_t input_size;
    RunLimits limits;
    void (*while_waiting)(void *context); /* Called many times a second. Or null. */
    void *context;
} RunRequest;

typedef enum {
    RUN_EXITED,    /* `code` is its status. */
    RUN_SIGNALLED, /* `code` is a signal, or below 0 a Windows exception. See crash_name. */
    RUN_OVER_CPU_TIME,
    RUN_OVER_WALL_TIME,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
    RUN_NOT_STARTED, /* `code` is an errno. */
    RUN_BROKEN       /* The fault is ours, and `code` is an errno. */
} RunEnd;

typedef struct {
    RunEnd end;
    int code;
    bool was_killed; /* At a limit, so its time and memory are less than it needed. */
    double cpu_seconds;
    double wall_seconds;
    size_t memory;
} RunResult;

static inline RunResult broken_run(int error_number)
{
    return (RunResult){.end = RUN_BROKEN, .code = error_number};
}

static inline bool has_succeeded(const RunResult *run)
{
    return run->end == RUN_EXITED && run->code == 0;
}

/* Does one run at a time, so each thread needs its own. Its paths are full ones. */
typedef struct {
    bool isolates;        /* Programs start in `work`, emptied, and not in this process's folder. */
    char root[PATH_SIZE]; /* A temporary folder that holds the others. */
    char work[PATH_SIZE];
    char build[PATH_SIZE]; /* The caller may make this folder, for a compiler's output. */
    char input[PATH_SIZE]; /* These three files are the last run's standard streams. */
    char output[PATH_SIZE];
    char errors[PATH_SIZE];
    File channel; /* On POSIX, to the supervisor. */
    long supervisor;
} Runner;

/* Call it once, while this process is small and has one thread. However this process ends, the
 * runners' programs end too. Returns 0 or an errno; close them either way. */
int open_runners(Runner *runners, int count, bool isolates);
void close_runners(void);

RunResult run_program(Runner *runner, const RunRequest *request);

/* Whether a word names a file that the system would try to run. Only Windows looks on PATH. */
bool find_program(const char *word, char path[PATH_SIZE]);

const char *crash_name(int code);

/* Writes printable text that the system's shell takes for just this word. */
typedef void Write(void *context, const char *bytes, size_t size);
void write_shell_word(const char *word, Write *write, void *context);

#endif
