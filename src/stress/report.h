/* What stress says of one program, and of a class. */
#ifndef EIGHT_STRESS_REPORT_H
#define EIGHT_STRESS_REPORT_H

#include "stress/stress.h"

/* For a program that could be started. `options` are the words between "eight stress"
 * and "--" that repeat it. A failing input that is too long to show is saved in a temporary file.
 */
void write_stress_report(Output *output, const StressTest *test, const Words *options);

/* The format, the rule and the limits that a test uses. The runtime may be null. */
Phrase describe_stress_terms(const StressPlan *plan, const Runtime *runtime);

/* Says on standard error why the program of that name could not be started. */
void print_start_fault(const char *program, const StressTest *test);

/* --- Its parts, in failure_report.c --- */

void write_failure(Output *output, const StressTest *test, const GradedRun *failure,
                   const Words *options);
void write_compile_error(Output *output, const GradedRun *compiler);

static inline double mebibytes(size_t bytes)
{
    return (double)bytes / (1 << 20);
}

/* --- class.c: marks many programs, side by side, and writes the marks for a spreadsheet --- */

/* Marks each operand but {}, one on each runner at a time. It ends early if the CSV cannot be
 * written. */
ExitStatus mark_class(const StressPlan *plan, char *const *operands, size_t count, Runner *runners,
                      int runner_count);

#endif
