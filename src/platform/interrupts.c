#include "platform/files.h"

#include "puzzle/compiler.h"

static void (*volatile before_death)(void);

#ifdef _WIN32

#include <windows.h>

static SRWLOCK interrupt_lock = SRWLOCK_INIT;

/* It runs on a thread of its own, and keeps the lock so that nothing new is begun. */
static BOOL WINAPI clean_up_and_die(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&interrupt_lock);
    before_death();
    return FALSE;
}

void hold_interrupts(void (*clean_up)(void))
{
    AcquireSRWLockExclusive(&interrupt_lock);
    if (before_death == NULL)
        SetConsoleCtrlHandler(clean_up_and_die, TRUE);
    before_death = clean_up;
}

void release_interrupts(void)
{
    ReleaseSRWLockExclusive(&interrupt_lock);
}

#else

#include <signal.h>

static sigset_t mask_before_hold;

static void clean_up_and_die(int signal_number)
{
    before_death();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void hold_interrupts(void (*clean_up)(void))
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = clean_up_and_die};
    sigemptyset(&action.sa_mask);
    for (size_t index = 0; index < COUNT_OF(fatal); index++)
        sigaddset(&action.sa_mask, fatal[index]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &mask_before_hold);
    before_death = clean_up;
    for (size_t index = 0; index < COUNT_OF(fatal); index++) {
        struct sigaction before;
        if (sigaction(fatal[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal[index], &action, NULL);
    }
}

void release_interrupts(void)
{
    sigprocmask(SIG_SETMASK, &mask_before_hold, NULL);
}

#endif
