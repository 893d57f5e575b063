/* On POSIX each runner forks a supervisor, which starts, watches and ends every run. It is a
 * process of its own for two reasons. It outlives the main process, however that dies, for long
 * enough to end the program. And it stays small: a program's peak memory, as the system reports it,
 * is at least that of the process that started it. */
#include "platform/process/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_UNIT 1
#else
#define MAXRSS_UNIT 1024
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc declares it. */

/* False if the channel fails or ends first. */
static bool receive(const File *channel, void *bytes, size_t size)
{
    return recv(channel->descriptor, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

/* --- One run, in the supervisor --- */

/* As on a judge, the program's stack may take all of its memory. Threads get stacks of that size
 * too, which the system refuses if they near the size of its own memory. */
static void set_stack_limit(size_t memory)
{
    struct rlimit stack = {0, 0};
    getrlimit(RLIMIT_STACK, &stack);
    uint64_t most = eight_system_memory() / 4;
    uint64_t wanted = memory < most ? memory : most;
    stack.rlim_cur = wanted < stack.rlim_max ? (rlim_t)wanted : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

/* The program gets a group of its own, and every signal at its default. Returns 0 or an errno. */
static int spawn_program(const Runner *runner, char **command, pid_t *child)
{
    const int writing = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    if (posix_spawn_file_actions_init(&actions) != 0)
        return ENOMEM;
    bool is_ready =
        posix_spawn_file_actions_addopen(&actions, 0, runner->input, O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_addopen(&actions, 1, runner->output, writing, 0600) == 0 &&
        posix_spawn_file_actions_addopen(&actions, 2, runner->errors, writing, 0600) == 0;
    int error_number = is_ready ? posix_spawnattr_init(&attributes) : ENOMEM;
    if (error_number == 0) {
        posix_spawnattr_setsigdefault(&attributes, &all);
        posix_spawnattr_setsigmask(&attributes, &none);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                                  POSIX_SPAWN_SETSIGMASK);
        error_number = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error_number;
}

/* It leaves the child unreaped, so that its id still names its group. */
static bool has_ended(pid_t child)
{
    siginfo_t facts = {.si_pid = 0};
    return waitid(P_PID, (id_t)child, &facts, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           facts.si_pid != 0;
}

/* Waits for a tick, or until a child ends. False if the main process has closed the channel. */
static bool wait_for_tick(void)
{
    fd_set channel;
    sigset_t blocked;
    FD_ZERO(&channel);
    FD_SET(STDIN_FILENO, &channel);
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    struct timespec tick = {.tv_nsec = TICK_MILLISECONDS * 1000000L};
    return pselect(STDIN_FILENO + 1, &channel, NULL, NULL, &tick, &blocked) <= 0;
}

static double cpu_seconds_of_reaped(void)
{
    struct rusage usage = {.ru_maxrss = 0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Ends the program's processes, and takes the system's account of them. */
static void collect_program(Watch *watch, pid_t child)
{
    int status = 0;
    struct rusage usage = {.ru_maxrss = 0};
    double earlier_runs = cpu_seconds_of_reaped();
    RunResult *result = &watch->result;
    result->was_killed = !has_ended(child);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    wait4(child, &status, 0, &usage);
    while (waitpid(-child, NULL, 0) > 0)
        continue;
    end_process_tree();
    check_limits(watch, (Usage){.cpu_seconds = cpu_seconds_of_reaped() - earlier_runs,
                                .memory = (size_t)usage.ru_maxrss * MAXRSS_UNIT,
                                .is_busy = true});
    if (result->end == RUN_EXITED) {
        result->end = WIFSIGNALED(status) ? RUN_SIGNALLED : RUN_EXITED;
        result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

static RunResult run_command(const Runner *runner, char **command, RunLimits limits)
{
    if (runner->isolates && chdir(runner->work) != 0)
        return broken_run(errno);
    set_stack_limit(limits.memory);
    Watch watch = {runner, limits, .started = eight_clock()};
    pid_t child = 0;
    int error_number = spawn_program(runner, command, &child);
    if (error_number != 0)
        return unstarted_run(error_number);
    while (watch.result.end == RUN_EXITED && wait_for_tick() && !has_ended(child))
        check_limits(&watch, measure_process_tree(child));
    collect_program(&watch, child);
    return watch.result;
}

/* --- The supervisor's life. Its standard input is the channel. --- */

/* The main process sends a request and then the text of its command, and gets the result back. */
static bool serve_request(const Runner *runner, File *channel)
{
    RunRequest request;
    if (!receive(channel, &request, sizeof request))
        return false;
    size_t size = request.command_size;
    char *text = malloc(size);
    char **command = calloc(size + 1, sizeof *command);
    bool is_served = text != NULL && command != NULL && receive(channel, text, size);
    if (is_served) {
        command[0] = text;
        for (size_t at = strlen(text) + 1, words = 1; at < size; at += strlen(text + at) + 1)
            command[words++] = text + at;
        RunResult result = run_command(runner, command, request.limits);
        is_served = eight_file_write(channel, (const char *)&result, sizeof result);
    }
    free(text);
    free(command);
    return is_served;
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

/* It leaves the main process's group and blocks every signal, so that it lives to clean up.
 * SIGCHLD gets through only in wait_for_tick. */
static _Noreturn void supervise(const Runner *runner)
{
    struct sigaction action = {.sa_handler = wake_up};
    sigfillset(&action.sa_mask);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    sigaction(SIGCHLD, &action, NULL);
    setpgid(0, 0);
    adopt_orphans();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    File channel = {.descriptor = STDIN_FILENO};
    while (serve_request(runner, &channel))
        continue;
    remove_tree(runner->root);
    _exit(0);
}

/* --- In the main process --- */

/* Its end of the channel is kept above standard error, and from the programs. */
int start_runner(Runner *runner)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return errno;
    runner->channel.descriptor = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    runner->supervisor = runner->channel.descriptor >= 0 ? fork() : -1;
    int error_number = runner->supervisor < 0 ? errno : 0;
    close(ends[0]);
    if (runner->supervisor == 0)
        dup2(ends[1], STDIN_FILENO);
    close(ends[1]);
    if (runner->supervisor <= 0)
        eight_file_close(&runner->channel);
    if (runner->supervisor == 0)
        supervise(runner);
    return error_number;
}

void stop_runner(const Runner *runner)
{
    shutdown(runner->channel.descriptor, SHUT_RDWR);
    while (waitpid((pid_t)runner->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
}

RunResult run_and_watch(Runner *runner, const RunRequest *request)
{
    File *channel = &runner->channel;
    bool is_sent = eight_file_write(channel, (const char *)request, sizeof *request) &&
                   eight_file_write(channel, request->command, request->command_size);
    struct pollfd reply = {channel->descriptor, POLLIN, 0};
    while (is_sent && poll(&reply, 1, TICK_MILLISECONDS) == 0)
        if (request->while_waiting != NULL)
            request->while_waiting(request->context);
    RunResult result;
    return is_sent && receive(channel, &result, sizeof result) ? result : broken_run(EPIPE);
}
