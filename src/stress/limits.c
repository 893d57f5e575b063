/* The limits that a program runs under: its judge's, with an allowance for its runtime. */
#include "stress/stress.h"

/* Roomy limits, for a judge that states none. */
enum { UNSTATED_SECONDS = 10, UNSTATED_MEBIBYTES = 1024 };

/* Where the judge poses one case and --batch poses many, a run gets at least HDU 1043's time. */
enum { BATCH_SECONDS = 5 };

/* What a runtime keeps resident for itself. */
enum { RUNTIME_MEMORY = 64 << 20, JVM_MEMORY = 128 << 20 };

static const Runtime runtimes[] = {
    {"Java", "java", true},        {"Kotlin", "kotlin", true},      {"Scala", "scala", true},
    {"Python", "python", false},   {"Python", "pypy", false},       {"Python", "py", false},
    {"JavaScript", "node", false}, {"JavaScript", "nodejs", false}, {"Ruby", "ruby", false},
    {"Perl", "perl", false},       {"PHP", "php", false},           {"Lua", "lua", false},
    {"C#", "dotnet", false},       {"C#", "mono", false},
};

/* As "python" is in "python3.11" and "python.exe". */
static bool is_named(const char *word, size_t size, const char *command)
{
    size_t length = strlen(command);
    if (!is_same_name(word, command, length))
        return false;
    if (size >= length + 4 && is_same_name(word + size - 4, ".exe", 4))
        size -= 4;
    return length + strspn(word + length, "0123456789.") >= size;
}

const Runtime *runtime_in_text(const char *text)
{
    while (*text != '\0') {
        size_t size = strcspn(text, " \t\r\n\"'@;|&()/\\");
        bool is_folder = text[size] == '/' || text[size] == '\\';
        for (size_t index = 0; !is_folder && index < COUNT_OF(runtimes); index++)
            if (is_named(text, size, runtimes[index].command))
                return &runtimes[index];
        text += size + (text[size] != '\0');
    }
    return NULL;
}

const Runtime *runtime_of_program(const Program *program, const Runner *runner)
{
    const Runtime *runtime = NULL;
    Words command = {0};
    add_run_command(&command, program, runner, NULL, NULL);
    for (const char *word = NULL; runtime == NULL && (word = next_word(&command, word)) != NULL;) {
        Buffer script = read_start_of_program(word);
        runtime = runtime_in_text(word);
        if (runtime == NULL)
            runtime = runtime_in_text(text_of(&script));
        free(script.bytes);
    }
    free(command.bytes);
    return runtime;
}

bool gives_allowance(const StressPlan *plan)
{
    bool are_both_chosen = plan->seconds > 0 && plan->memory > 0;
    return !plan->cases.problem->format->constraints.same_for_all_languages && !are_both_chosen;
}

/* HDU doubles both limits for Java; HUSTOJ adds 2 s and 64 MiB for every runtime. The allowance
 * here is no less than either. */
RunLimits limits_for(const StressPlan *plan, const Runtime *runtime)
{
    Constraints stated = plan->cases.problem->format->constraints;
    double seconds = stated.seconds != 0 ? stated.seconds : UNSTATED_SECONDS;
    size_t memory = (size_t)(stated.mebibytes != 0 ? stated.mebibytes : UNSTATED_MEBIBYTES) << 20;
    if (plan->is_batch && stated.max_cases == 1 && seconds < BATCH_SECONDS)
        seconds = BATCH_SECONDS;
    if (runtime != NULL && gives_allowance(plan)) {
        seconds += seconds > 2 ? seconds : 2;
        memory = 2 * memory + (runtime->is_jvm ? JVM_MEMORY : RUNTIME_MEMORY);
    }
    seconds = plan->seconds > 0 ? plan->seconds : seconds;
    return (RunLimits){.cpu_seconds = seconds,
                       .wall_seconds = 3 * seconds + 2,
                       .memory = plan->memory > 0 ? plan->memory : memory};
}

/* Left alone, a JVM sizes its heap and its collector's threads by the machine, and garbage counts
 * as memory used. Judges cap the heap, and run it on one core. */
size_t cap_java_heap(const StressPlan *plan)
{
    static char variable[80];
    size_t memory = limits_for(plan, runtime_in_text("java")).memory;
    if (getenv("JAVA_TOOL_OPTIONS") != NULL || memory < JVM_MEMORY / 2)
        return 0;
    size_t heap = memory > JVM_MEMORY + JVM_MEMORY / 4 ? memory - JVM_MEMORY : memory / 2;
    snprintf(variable, sizeof variable, "JAVA_TOOL_OPTIONS=-Xmx%llum -XX:ActiveProcessorCount=1",
             (unsigned long long)heap >> 20);
    return putenv(variable) == 0 ? heap : 0;
}
