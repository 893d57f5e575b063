/* The processes that descend from this one, as /proc shows them. Without it, none is seen. */
#include "platform/process/runner.h"
#include "puzzle/compiler.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Fields of /proc/PID/stat, counted from 1 as in proc(5). The four times are user and system, of
 * the process and of the children that it has reaped. */
enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, THREADS = 20, RESIDENT_PAGES = 24 };

/* Walks a folder of processes or of threads. Starts as {path}. */
typedef struct {
    char path[32];
    DIR *folder;
    pid_t id;
    char state;
    long long fields[RESIDENT_PAGES + 1];
} TaskWalk;

/* It stays open, so that a look allocates nothing: the supervisor must stay small, even under a
 * sanitizer that holds on to freed memory. */
static TaskWalk processes = {.path = "/proc"};

void adopt_orphans(void)
{
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1UL, 0UL, 0UL, 0UL);
#endif
}

/* The second field is the program's name, which may hold anything, in brackets. */
static bool read_task(TaskWalk *task)
{
    char text[1024];
    snprintf(text, sizeof text, "%s/%ld/stat", task->path, (long)task->id);
    int descriptor = open(text, O_RDONLY);
    if (descriptor < 0)
        return false;
    ssize_t count = read(descriptor, text, sizeof text - 1);
    text[count > 0 ? count : 0] = '\0';
    close(descriptor);
    char *at = strrchr(text, ')');
    if (at == NULL || strlen(at) < sizeof ") S")
        return false;
    task->state = at[2];
    at += strlen(") S");
    for (int field = PARENT; field <= RESIDENT_PAGES; field++)
        task->fields[field] = strtoll(at, &at, 10);
    return true;
}

/* Call it until it is false, which starts the walk anew. */
static bool next_task(TaskWalk *task)
{
    if (task->folder == NULL)
        task->folder = opendir(task->path);
    if (task->folder == NULL)
        return false;
    for (const struct dirent *entry = NULL; (entry = readdir(task->folder)) != NULL;) {
        task->id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (task->id > 0 && read_task(task))
            return true;
    }
    rewinddir(task->folder);
    return false;
}

static bool is_runnable(const TaskWalk *process)
{
    if (process->state == 'R' || process->fields[THREADS] == 1)
        return process->state == 'R';
    bool is_found = false;
    TaskWalk thread = {.folder = NULL};
    snprintf(thread.path, sizeof thread.path, "/proc/%ld/task", (long)process->id);
    while (next_task(&thread))
        is_found |= thread.state == 'R';
    if (thread.folder != NULL)
        closedir(thread.folder);
    return is_found;
}

Usage measure_process_tree(long group)
{
    Usage usage = {.memory = 0};
    while (next_task(&processes)) {
        if (processes.fields[GROUP] != group && processes.fields[PARENT] != getpid())
            continue;
        for (int field = FIRST_TIME; field <= LAST_TIME; field++)
            usage.cpu_seconds += (double)processes.fields[field] / (double)sysconf(_SC_CLK_TCK);
        size_t memory = (size_t)processes.fields[RESIDENT_PAGES] * (size_t)sysconf(_SC_PAGESIZE);
        usage.memory = GREATER(usage.memory, memory);
        usage.is_busy |= is_runnable(&processes);
    }
    return usage;
}

/* A child's id stays its own until it is reaped, so no other process can be hit. */
static bool kill_children(void)
{
    bool killed = false;
    while (next_task(&processes))
        if (processes.fields[PARENT] == getpid())
            killed |= kill(processes.id, SIGKILL) == 0;
    return killed;
}

void end_process_tree(void)
{
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        if (!kill_children())
            return;
        waitpid(-1, NULL, 0);
    }
}
