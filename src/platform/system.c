/* Each call uses what the system's headers offer, and ISO C where they offer nothing. */
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#include <sys/mman.h>
#endif

#ifdef _WIN32

double eight_clock(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

int eight_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

uint64_t eight_system_memory(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    return GlobalMemoryStatusEx(&memory) ? memory.ullTotalPhys : UINT64_MAX;
}

#else

double eight_clock(void)
{
    struct timespec now;
#ifdef CLOCK_MONOTONIC
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int eight_core_count(void)
{
    long cores = 1;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return cores > 1 ? (int)cores : 1;
}

uint64_t eight_system_memory(void)
{
#if defined(__wasi__)
    return UINT64_C(1) << 30; /* What a browser can be expected to grant. */
#elif defined(_SC_PHYS_PAGES)
    long pages = sysconf(_SC_PHYS_PAGES);
    long page_bytes = sysconf(_SC_PAGESIZE);
    return pages > 0 && page_bytes > 0 ? (uint64_t)pages * (uint64_t)page_bytes : UINT64_MAX;
#else
    return UINT64_MAX;
#endif
}

#endif

#ifdef __linux__

/* A container may see its own group at the top of the mount, so every level is tried. The file
 * holds a number of bytes, or "max". */
static uint64_t least_limit_upwards(const char *root, const char *mount, char *group,
                                    const char *name, uint64_t least)
{
    for (char *end = group + strlen(group); end != NULL; end = strrchr(group, '/')) {
        char text[2 * PATH_SIZE];
        *end = '\0';
        snprintf(text, sizeof text, "%s%s%s/%s", root, mount, group, name);
        FILE *file = fopen(text, "re");
        if (file == NULL)
            continue;
        uint64_t limit = fgets(text, sizeof text, file) != NULL ? strtoull(text, NULL, 10) : 0;
        if (limit != 0 && limit < least)
            least = limit;
        fclose(file);
    }
    return least;
}

/* Each line is "number:controllers:group". Version 2 of control groups names no controller. */
uint64_t eight_container_memory(const char *root)
{
    char line[PATH_SIZE];
    uint64_t least = UINT64_MAX;
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "re");
    if (groups == NULL)
        return least;
    while (fgets(line, sizeof line, groups) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        char *rest = line + strcspn(line, ":");
        if (strncmp(rest, "::", 2) == 0)
            least = least_limit_upwards(root, "/sys/fs/cgroup", rest + 2, "memory.max", least);
        else if (strncmp(rest, ":memory:", 8) == 0)
            least = least_limit_upwards(root, "/sys/fs/cgroup/memory", rest + 8,
                                        "memory.limit_in_bytes", least);
    }
    fclose(groups);
    return least;
}

#else

uint64_t eight_container_memory(const char *root)
{
    (void)root;
    return UINT64_MAX;
}

#endif

/* AddressSanitizer guards only what calloc returns. */
#if defined(MADV_HUGEPAGE) && !defined(__SANITIZE_ADDRESS__)

/* One fault for a huge page costs about as much as 64 faults for small ones. */
enum { LEAST_FOR_HUGE_PAGES = 512 << 10 };

static size_t whole_huge_pages(size_t bytes)
{
    return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *eight_pages_take(size_t bytes)
{
    if (bytes < LEAST_FOR_HUGE_PAGES)
        return calloc(bytes + 1, 1);
    size_t kept = whole_huge_pages(bytes);
    char *mapped =
        mmap(NULL, kept + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr): the system's own macro */
        return NULL;
    size_t lead = whole_huge_pages((uintptr_t)mapped) - (uintptr_t)mapped;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(mapped + lead + kept, HUGE_PAGE - lead);
    madvise(mapped + lead, kept, MADV_HUGEPAGE);
    return mapped + lead;
}

void eight_pages_release(void *data, size_t bytes)
{
    if (bytes < LEAST_FOR_HUGE_PAGES)
        free(data);
    else
        munmap(data, whole_huge_pages(bytes));
}

#else

void *eight_pages_take(size_t bytes)
{
    return calloc(bytes + 1, 1);
}

void eight_pages_release(void *data, size_t bytes)
{
    (void)bytes;
    free(data);
}

#endif
