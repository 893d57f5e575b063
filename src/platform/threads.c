#include "platform/system.h"
#include "puzzle/compiler.h"

#if !HAS_THREADS

void eight_run_threads(int count, Work *work, void *context, Wait *wait, void *wait_context)
{
    (void)count;
    (void)wait;
    (void)wait_context;
    work(context, 0);
}

#elif defined(_WIN32)

/* The system's own threads serve both of MinGW's thread models. */
#include <windows.h>

typedef struct {
    Work *work;
    void *context;
    LONG numbered;
} ThreadGroup;

static DWORD WINAPI run_thread(void *context)
{
    ThreadGroup *group = context;
    group->work(group->context, InterlockedIncrement(&group->numbered));
    return 0;
}

void eight_run_threads(int count, Work *work, void *context, Wait *wait, void *wait_context)
{
    enum { PATIENCE_MILLISECONDS = 10 };
    ThreadGroup group = {work, context, 0};
    HANDLE threads[MAX_WORKERS];
    int started = 0;
    for (; started + 1 < count; started++) {
        threads[started] = CreateThread(NULL, 0, run_thread, &group, 0, NULL);
        if (threads[started] == NULL)
            break;
    }
    work(context, 0);
    while (started-- > 0) {
        while (WaitForSingleObject(threads[started], PATIENCE_MILLISECONDS) == WAIT_TIMEOUT)
            wait(wait_context);
        CloseHandle(threads[started]);
    }
}

#else

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <sys/select.h>

/* The usual 8 MiB a thread would use up a limited address space. */
enum { STACK_BYTES = 1 << 20 };

enum { FIRST_PAUSE_MICROSECONDS = 10, LONGEST_PAUSE_MICROSECONDS = 10000 };

typedef struct {
    Work *work;
    void *context;
    _Atomic int numbered;
    _Atomic int finished;
} ThreadGroup;

static void *run_thread(void *context)
{
    ThreadGroup *group = context;
    group->work(group->context, ++group->numbered);
    group->finished++;
    return NULL;
}

/* Linux may keep a new thread on its maker's core for milliseconds, though another is idle. So the
 * thread starts on any other core, and is then left free. */
static bool start_thread(pthread_t *thread, pthread_attr_t *attributes, ThreadGroup *group)
{
#if defined(__GLIBC__) && defined(CPU_COUNT)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) > 1) {
        cpu_set_t others = allowed;
        CPU_CLR((size_t)sched_getcpu(), &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
        if (pthread_create(thread, attributes, run_thread, group) != 0)
            return false;
        pthread_setaffinity_np(*thread, sizeof allowed, &allowed);
        return true;
    }
#endif
    return pthread_create(thread, attributes, run_thread, group) == 0;
}

void eight_run_threads(int count, Work *work, void *context, Wait *wait, void *wait_context)
{
    ThreadGroup group = {work, context, 0, 0};
    pthread_t threads[MAX_WORKERS];
    pthread_attr_t small_stack;
    int started = 0;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, STACK_BYTES);
    while (started + 1 < count && start_thread(&threads[started], &small_stack, &group))
        started++;
    work(context, 0);
    /* The pauses grow, so that a short wait is not prolonged and a long one costs nothing. */
    for (int pause = FIRST_PAUSE_MICROSECONDS; group.finished < started;) {
        select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = pause});
        pause = LESSER(pause + pause / 4, LONGEST_PAUSE_MICROSECONDS);
        wait(wait_context);
    }
    while (started > 0)
        pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&small_stack);
}

#endif
