/* What ends a run, by the same rules on every system. */
#include "platform/process/runner.h"
#include "puzzle/compiler.h"

#include <errno.h>

/* One look at a process tree is no snapshot, so it takes a few to say that all of it waits. */
enum { LOOKS_FOR_WAITING = 3 };

RunResult unstarted_run(int error_number)
{
    bool is_ours = error_number == EAGAIN || error_number == ENOMEM;
    return (RunResult){.end = is_ours ? RUN_BROKEN : RUN_NOT_STARTED, .code = error_number};
}

/* Where the system shows no running process, the wall clock stops a busy program too. The last
 * call then brings its CPU time, which corrects the cause. */
void check_limits(Watch *watch, Usage usage)
{
    const RunLimits *limits = &watch->limits;
    RunResult *result = &watch->result;
    uint64_t written = size_of_file(watch->runner->output) + size_of_file(watch->runner->errors);
    result->wall_seconds = eight_clock() - watch->started;
    result->cpu_seconds = usage.cpu_seconds;
    result->memory = GREATER(result->memory, usage.memory);
    watch->idle_looks = usage.is_busy ? 0 : watch->idle_looks + 1;
    bool is_idle = watch->idle_looks >= LOOKS_FOR_WAITING;
    if (result->memory > limits->memory)
        result->end = RUN_OVER_MEMORY;
    else if (written > limits->output)
        result->end = RUN_OVER_OUTPUT;
    else if (result->cpu_seconds > limits->cpu_seconds)
        result->end = RUN_OVER_CPU_TIME;
    else if (is_idle && result->wall_seconds > limits->wall_seconds)
        result->end = RUN_OVER_WALL_TIME;
}
