#include "stress/report.h"

#include "platform/locale.h"

enum { MAX_INPUT_SHOWN = 128 };

typedef struct {
    const char *program;
    Buffer row; /* Empty until the program is marked. */
} Mark;

typedef struct {
    const StressPlan *plan;
    Runner *runners;
    Mark *marks;
    size_t count;
    atomic_size_t claimed;
    atomic_size_t done;

    /* Under lock_console: */
    size_t written; /* Rows. */
    ExitStatus status;
} Marking;

/* The input of the easiest failure, on one line; empty if it is long. */
static Phrase input_line(const GradedRun *failure)
{
    Phrase line = {""};
    if (failure == NULL || is_untestable(failure) || failure->input.size > MAX_INPUT_SHOWN)
        return line;
    for (size_t at = 0; at + 1 < failure->input.size; at++)
        line.text[at] = (char)(failure->input.bytes[at] == '\n' ? '/' : failure->input.bytes[at]);
    return line;
}

static void fill_row(Mark *mark, const StressTest *test)
{
    const Score *score = &test->score;
    Outcome outcome = test->easiest != NULL ? test->easiest->outcome : OUTCOME_ACCEPTED;
    if (outcome == OUTCOME_CANNOT_RUN)
        print_start_fault(mark->program, test);
    Output csv;
    eight_output_open(&csv, (ByteSink){add_bytes, &mark->row});
    eight_output_csv_field(&csv, mark->program);
    eight_output_printf(&csv, ",%llu,%llu,%s,%.3f,%.1f,", score->passed, score->total,
                        outcome_names[outcome], score->slowest, mebibytes(score->peak_memory));
    eight_output_csv_field(&csv, input_line(test->easiest).text);
    eight_output_printf(&csv, ",%llu%s\n", score->not_shortest,
                        score->not_shortest_is_unknown ? "+" : "");
    eight_output_flush(&csv);
}

static void write_ready_rows(Marking *marking)
{
    Output *csv = standard_output();
    while (marking->written < marking->count && marking->marks[marking->written].row.size > 0) {
        if (marking->written == 0)
            eight_output_text(
                csv, "program,passed,total,verdict,cpu_seconds,memory_mib,input,not_shortest\n");
        eight_output_text(csv, marking->marks[marking->written++].row.bytes);
    }
    if (!eight_output_flush(csv))
        marking->claimed = marking->count;
}

static void show_marking(void *context)
{
    Marking *marking = context;
    show_progress(_("programs marked: %llu of %llu"), (unsigned long long)marking->done,
                  (unsigned long long)marking->count);
}

static void mark_programs(void *context, int worker)
{
    Marking *marking = context;
    for (size_t index = 0; (index = marking->claimed++) < marking->count; marking->done++) {
        Mark *mark = &marking->marks[index];
        StressTest *test = allocate(1, sizeof *test);
        test->plan = marking->plan;
        test->operand = mark->program;
        test->runners = &marking->runners[worker];
        test->runner_count = 1;
        test->on_progress = show_marking;
        test->context = marking;
        run_stress_test(test);
        lock_console();
        fill_row(mark, test);
        write_ready_rows(marking);
        if (test->easiest != NULL)
            marking->status = STATUS_REJECTED;
        unlock_console();
        close_stress_test(test);
        free(test);
    }
}

ExitStatus mark_class(const StressPlan *plan, char *const *operands, size_t count, Runner *runners,
                      int runner_count)
{
    Marking marking = {.plan = plan, .runners = runners, .marks = allocate(count, sizeof(Mark))};
    for (size_t index = 0; index < count; index++)
        if (strcmp(operands[index], INPUT_PLACEHOLDER) != 0)
            marking.marks[marking.count++].program = operands[index];
    eight_load_locale();
    eight_run_threads(runner_count, mark_programs, &marking, show_marking, &marking);
    print_error("%s", describe_stress_terms(plan, NULL).text);
    for (size_t index = 0; index < marking.count; index++)
        free(marking.marks[index].row.bytes);
    free(marking.marks);
    return marking.status;
}
