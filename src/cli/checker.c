/* eight checker: grades the files that a host names, and replies by its protocol. */
#include "cli/command.h"
#include "judge/grade.h"

#include <errno.h>

enum { INPUT_FILE, JURY_FILE, OUTPUT_FILE, CHECKER_FILES };

/* A file that is not open is read as empty. Of all that can keep one from opening, only an output
 * that was never written is the contestant's fault. */
static bool open_host_files(const HostCall *call, File *files)
{
    const char *paths[] = {call->input, call->answer, call->output != NULL ? call->output : "-"};
    int from_standard_input = 0;
    for (int file = 0; file < CHECKER_FILES; file++) {
        if (paths[file] == NULL)
            continue;
        from_standard_input += strcmp(paths[file], "-") == 0;
        int error_number =
            from_standard_input > 1 ? EBUSY : eight_file_open(&files[file], paths[file]);
        files[file].error_number = file == OUTPUT_FILE && error_number == ENOENT ? 0 : error_number;
        if (files[file].error_number != 0)
            return false;
    }
    return true;
}

static void grade_host_files(const Options *options, File *files, Grade *grade)
{
    MemoryInput nothing = {"", 0};
    ByteSource sources[CHECKER_FILES];
    for (int file = 0; file < CHECKER_FILES; file++)
        sources[file] = files[file].descriptor >= 0 ? (ByteSource){eight_file_read, &files[file]}
                                                    : eight_memory_source(&nothing);
    Submission submission = {.problem = &options->problem,
                             .solver = options->solver,
                             .options = &options->search,
                             .input = sources[INPUT_FILE],
                             .output = sources[OUTPUT_FILE],
                             .jury = sources[JURY_FILE],
                             .reading = READING_STRICT_AFTER_BOM};
    eight_grade(&submission, grade);
}

static int reply_with_grade(const HostCall *call, const File *files, const Grade *grade)
{
    static const char *const read_faults[] = {N_("cannot read the input: %s\n"),
                                              N_("cannot read the jury's answer: %s\n"),
                                              N_("cannot read the output: %s\n")};
    char failure[256] = "";
    Reply reply = {grade->verdict, grade->case_number, failure, grade->message};
    if (grade->status != EIGHT_OK)
        snprintf(failure, sizeof failure, _("cannot judge case %llu: %s\n"), reply.case_number,
                 _(eight_status_text(grade->status)));
    for (int file = 0; file < CHECKER_FILES; file++)
        if (files[file].error_number != 0)
            snprintf(failure, sizeof failure, _(read_faults[file]),
                     eight_error_text(files[file].error_number));
    if (grade->verdict < VERDICT_BAD_JURY && files[OUTPUT_FILE].descriptor < 0)
        reply = (Reply){VERDICT_MISSING, 1, failure, ""};
    return eight_reply_to_host(call, reply);
}

static int run_checker(const Options *options)
{
    check_goal_suits_files(options);
    HostCall call;
    if (!eight_parse_host_call(&call, PROTOCOL_NAMED, options->operands)) {
        fprintf(stderr, "FAIL %s\n%s", _("the checker takes one of:"), _(checker_command.usage));
        return CHECKER_FAILS;
    }
    File files[CHECKER_FILES] = {{.descriptor = -1}, {.descriptor = -1}, {.descriptor = -1}};
    Grade grade = {.verdict = VERDICT_FAILED};
    if (open_host_files(&call, files))
        grade_host_files(options, files, &grade);
    return reply_with_grade(&call, files, &grade);
}

const Command checker_command = {
    .name = "checker",
    .summary = N_("judge a program's output for testlib, Kattis, DOMjudge or HUSTOJ"),
    .usage = N_("eight checker [OPTION]... testlib INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n"
                "eight checker [OPTION]... kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n"
                "eight checker [OPTION]... hustoj INPUT ANSWER OUTPUT\n"),
    .details = N_("Accepts any right output, and holds it to the format exactly. It solves each\n"
                  "board itself; the jury's ANSWER is only checked, and may be empty. Statuses:\n"
                  "  testlib  0 accepted, 1 wrong, 2 malformed, missing or extra output\n"
                  "  kattis   42 accepted, 43 rejected\n"
                  "  hustoj   0 accepted, 1 rejected\n"
                  "Any fault that is not the contestant's gives 3. Only Kattis's judgemessage.txt\n"
                  "tells of the board or a right answer; eight verify does too.\n"),
    .examples = "  eight checker testlib 01.in 01.out 01.ans\n"
                "  eight checker --format uva652 kattis 01.in 01.ans feedback/ < 01.out\n"
                "  oj test --judge-command 'eight checker testlib'\n",
    .options = JUDGING_OPTIONS,
    .operands_at = eight_testlib_option_words,
    .fault_status = STATUS_FAILED,
    .run = run_checker,
};
