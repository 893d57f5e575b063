/* A run on Windows is a job object, which counts the use of its whole process tree, and ends the
 * tree when this process ends, however that is. */
#include "platform/posix.h"
#include "platform/process/runner.h"
#include "puzzle/compiler.h"

#include <malloc.h>
#include <psapi.h>

enum { MAX_WATCHED = 64, STREAMS = 3 };

/* A program waits if it has used no CPU time for this long. */
enum { IDLE_SECONDS = 1 };

/* The status of cmd for a command that it cannot find, and of the Store's stub for Python. */
enum { COMMAND_NOT_FOUND = 9009 };

/* Programs inherit the mode, so that a crash or a missing library opens no dialog. */
int start_runner(Runner *runner)
{
    (void)runner;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    return 0;
}

void stop_runner(const Runner *runner)
{
    remove_tree(runner->root);
}

/* --- Starting --- */

static HANDLE open_stream(const char *path, DWORD access, DWORD creation)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileW(wide_path(path).text, access, sharing, &inherited, creation, 0, NULL);
}

/* The program starts suspended, and inherits only its three streams. Returns 0 or an errno. */
static int start_program(const Runner *runner, const RunRequest *request, HANDLE streams[STREAMS],
                         PROCESS_INFORMATION *started)
{
    CommandLine line;
    SIZE_T list_size = 0;
    if (!join_command(request, &line))
        return E2BIG;
    InitializeProcThreadAttributeList(NULL, 1, 0, &list_size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[2]},
                            .lpAttributeList = alloca(list_size)};
    if (!InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &list_size))
        return ENOMEM;
    WidePath folder = wide_path(runner->work);
    bool has_started =
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams, STREAMS * sizeof *streams, NULL, NULL) &&
        CreateProcessW(NULL, line.wide, NULL, NULL, TRUE,
                       CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, NULL,
                       runner->isolates ? folder.text : NULL, &start.StartupInfo, started);
    int error_number = has_started ? 0 : last_errno();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    return error_number;
}

/* --- Watching --- */

static void add_memory(Usage *usage, HANDLE process)
{
    PROCESS_MEMORY_COUNTERS counters;
    if (GetProcessMemoryInfo(process, &counters, sizeof counters) &&
        counters.PeakWorkingSetSize > usage->memory)
        usage->memory = counters.PeakWorkingSetSize;
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION read_account(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION use = {.ActiveProcesses = 0};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &use, sizeof use, NULL);
    return use;
}

/* The job lists only the processes that still run, so the first is asked by its handle. */
static Usage measure_job(HANDLE job, HANDLE first)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION use = read_account(job);
    LONGLONG ticks = use.TotalUserTime.QuadPart + use.TotalKernelTime.QuadPart;
    Usage usage = {.cpu_seconds = (double)ticks / 1e7};
    add_memory(&usage, first);

    /* A JOBOBJECT_BASIC_PROCESS_ID_LIST with room. */
    struct {
        DWORD assigned;
        DWORD listed;
        ULONG_PTR ids[MAX_WATCHED];
    } list = {.listed = 0};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
    for (DWORD index = 0; index < list.listed; index++) {
        DWORD access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
        HANDLE process = OpenProcess(access, FALSE, (DWORD)list.ids[index]);
        if (process != NULL) {
            add_memory(&usage, process);
            CloseHandle(process);
        }
    }
    return usage;
}

static RunResult watch_job(const Runner *runner, const RunRequest *request, HANDLE job,
                           HANDLE process)
{
    Watch watch = {runner, request->limits, .started = eight_clock()};
    RunResult *result = &watch.result;
    double last_busy = watch.started;
    bool has_ended = false;
    while (!has_ended && result->end == RUN_EXITED) {
        has_ended = WaitForSingleObject(process, TICK_MILLISECONDS) != WAIT_TIMEOUT;
        Usage usage = measure_job(job, process);
        if (has_ended || usage.cpu_seconds > result->cpu_seconds)
            last_busy = eight_clock();
        usage.is_busy = eight_clock() < last_busy + IDLE_SECONDS;
        check_limits(&watch, usage);
        if (request->while_waiting != NULL)
            request->while_waiting(request->context);
    }
    result->was_killed = !has_ended;
    DWORD status = 0;
    if (result->end == RUN_EXITED && GetExitCodeProcess(process, &status)) {
        /* An exception's code has the severity "error"; a status of -1 is none. */
        result->end = status >> 28 == 0xC ? RUN_SIGNALLED : RUN_EXITED;
        result->code = (int)status;
    }
    return status == COMMAND_NOT_FOUND ? unstarted_run(ENOENT) : *result;
}

static RunResult run_in_job(const Runner *runner, const RunRequest *request,
                            PROCESS_INFORMATION started)
{
    RunResult result;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job == NULL ||
        !SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules) ||
        !AssignProcessToJobObject(job, started.hProcess)) {
        result = broken_run(last_errno());
        TerminateProcess(started.hProcess, 1);
    } else {
        ResumeThread(started.hThread);
        result = watch_job(runner, request, job, started.hProcess);
        TerminateJobObject(job, 1);
        while (read_account(job).ActiveProcesses > 0)
            Sleep(1);
    }
    WaitForSingleObject(started.hProcess, INFINITE);
    if (job != NULL)
        CloseHandle(job);
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
    return result;
}

RunResult run_and_watch(Runner *runner, const RunRequest *request)
{
    HANDLE streams[STREAMS] = {open_stream(runner->input, GENERIC_READ, OPEN_EXISTING),
                               open_stream(runner->output, GENERIC_WRITE, CREATE_ALWAYS),
                               open_stream(runner->errors, GENERIC_WRITE, CREATE_ALWAYS)};
    PROCESS_INFORMATION started;
    int error_number = start_program(runner, request, streams, &started);
    bool had_streams = true;
    for (int index = 0; index < STREAMS; index++)
        had_streams &= streams[index] != INVALID_HANDLE_VALUE && CloseHandle(streams[index]);
    if (error_number == 0)
        return run_in_job(runner, request, started);
    return had_streams ? unstarted_run(error_number) : broken_run(EIO);
}

const char *crash_name(int code)
{
    switch ((DWORD)code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return N_("access violation");
    case EXCEPTION_STACK_OVERFLOW:
        return N_("stack overflow");
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return N_("division by zero");
    case STATUS_DLL_NOT_FOUND:
        return N_("a DLL is missing");
    default:
        return N_("unhandled");
    }
}
