#include "judge/grade.h"

#include "format/batch.h"

#include <stdio.h>

enum { REJECTIONS_IN_FULL = 3 };

/* --- One answer --- */

/* Makes a length malformed. */
static void require_path(Answer *answer)
{
    if (answer->claim != CLAIM_LENGTH)
        return;
    answer->claim = CLAIM_MALFORMED;
    eight_input_error(&answer->fault, answer->fault.place,
                      _("a path is required, and this is only a length"));
}

bool eight_read_bare_answer(const Problem *problem, const Puzzle *puzzle, const char *text,
                            Listener notes, Attempt *attempt)
{
    AnswerReader *reader = eight_answer_reader_new(problem, text_source(text));
    if (reader == NULL)
        return false;
    eight_read_answer(reader, ANSWER_BARE, puzzle, eight_attempt_start(attempt, puzzle),
                      &attempt->answer);
    eight_note_skipped_lines(reader, notes);
    free(reader);
    return true;
}

eight_status eight_review_answer(Output *report, const Problem *problem, Reference *reference,
                                 Attempt *attempt)
{
    if (problem->rule.kind == RULE_FIRST)
        require_path(&attempt->answer);
    eight_status status = eight_judge(reference, problem->rule, attempt);
    if (status != EIGHT_OK)
        return status;
    Finding finding = {problem, reference, attempt};
    bool is_right = attempt->verdict == VERDICT_RIGHT;
    eight_output_text(report, is_right ? _("Right: ") : _("Wrong: "));
    Place place = attempt->answer.fault.place;
    if (attempt->verdict == VERDICT_MALFORMED && place.line > 1)
        eight_output_printf(report, _("line %llu, column %llu: "), place.line, place.column);
    else if (attempt->verdict == VERDICT_MALFORMED)
        eight_output_printf(report, _("column %llu: "), place.column);
    eight_write_reason(report, &finding);
    if (!is_right)
        eight_write_diagnosis(report, &finding);
    else if (attempt->answer.claim == CLAIM_UNSOLVABLE)
        eight_write_parity_argument(report, &reference->puzzle);
    return EIGHT_OK;
}

/* --- A file of answers --- */

typedef struct {
    AnswerReader *loose; /* Null if the strict reader reads it. */
    StrictReader strict;
    Attempt attempt; /* The last one read. */
    bool is_open;    /* There are more answers to judge. */
} AnswerFile;

typedef struct {
    const Submission *submission;
    Grade *grade;
    bool has_ended;
    unsigned long long case_number;
    unsigned long long wrong, missing;
    unsigned long long bare_lengths; /* Right lengths, where the format asks for paths. */
    bool has_surplus;
    Reference reference;
    AnswerFile output;
    AnswerFile jury;
    Output message;
} Grading;

/* Replaces the grade so far, and returns where to write its message. */
static Output *set_grade(Grading *grading, Verdict verdict)
{
    grading->grade->verdict = verdict;
    grading->grade->case_number = grading->case_number;
    grading->has_ended = verdict >= VERDICT_BAD_JURY;
    grading->message.used = 0;
    return &grading->message;
}

static void give_up(Grading *grading, Place place, eight_status status)
{
    const Reference *reference = &grading->reference;
    InputError *fault = &grading->grade->fault;
    grading->grade->status = status;
    Phrase reason = eight_describe_failure(reference->solver, reference->puzzle.shape, status);
    eight_input_error(fault, place, "%s", reason.text);
    eight_output_printf(set_grade(grading, VERDICT_FAILED), _("cannot judge case %llu: %s\n"),
                        grading->case_number, fault->message);
}

/* `name` is the file's, or null. */
static void write_rejection(Output *output, const char *name, unsigned long long case_number,
                            const Finding *finding)
{
    Place place = finding->attempt->answer.fault.place;
    if (name != NULL) {
        eight_output_escaped(output, name, strlen(name));
        eight_output_printf(output, ":%llu:%llu: ", place.line, place.column);
    } else if (place.column > 1) {
        eight_output_printf(output, _("line %llu, column %llu: "), place.line, place.column);
    } else {
        eight_output_printf(output, _("line %llu: "), place.line);
    }
    if (finding->attempt->verdict != VERDICT_SURPLUS)
        eight_output_printf(output, _("case %llu: "), case_number);
    eight_write_reason(output, finding);
}

/* Of the answers that are missing, one gets a line and the rest are counted. */
static void report_rejection(Grading *grading, const Finding *finding)
{
    Output *report = grading->submission->report;
    Verdict verdict = finding->attempt->verdict;
    if (verdict == VERDICT_SURPLUS)
        grading->has_surplus = true;
    else if (verdict != VERDICT_MISSING)
        grading->wrong++;
    else if (grading->missing++ > 0)
        return;
    write_rejection(report, grading->submission->output_name, grading->case_number, finding);
    if (grading->wrong + grading->missing <= REJECTIONS_IN_FULL)
        eight_write_diagnosis(report, finding);
    grading->has_ended = report->failed;
}

static void report_totals(const Grading *grading, Output *report)
{
    unsigned long long cases = grading->case_number;
    eight_output_printf(
        report,
        ngettext("%llu case: %llu right, %llu wrong", "%llu cases: %llu right, %llu wrong", cases),
        cases, cases - grading->wrong - grading->missing, grading->wrong);
    if (grading->missing > 0)
        eight_output_printf(report, _(", %llu missing"), grading->missing);
    if (grading->has_surplus)
        eight_output_text(report, _(", and text after the last answer"));
    if (grading->bare_lengths > 0)
        eight_output_printf(report, _("; %llu gave only a length, where %s asks for a path"),
                            grading->bare_lengths, grading->submission->problem->format->name);
    output_char(report, '\n');
}

static void reject(Grading *grading, AnswerFile *file)
{
    Finding finding = {grading->submission->problem, &grading->reference, &file->attempt};
    bool is_jury = file == &grading->jury;
    Output *message = set_grade(grading, is_jury ? VERDICT_BAD_JURY : file->attempt.verdict);
    if (grading->submission->report != NULL) {
        report_rejection(grading, &finding);
        return;
    }
    if (is_jury)
        eight_output_text(message, _("the jury's answer: "));
    write_rejection(message, NULL, grading->case_number, &finding);
    grading->grade->names_mistake = eight_write_diagnosis(message, &finding);
    file->is_open = false;
}

/* Takes the verdict that was just reached on the file, or the status of the search that failed. */
static void take_verdict(Grading *grading, AnswerFile *file, eight_status status)
{
    if (file->loose != NULL ? eight_answers_failed(file->loose) : file->strict.has_failed)
        set_grade(grading, VERDICT_FAILED);
    else if (status != EIGHT_OK)
        give_up(grading, file->attempt.answer.fault.place, status);
    else if (file->attempt.verdict != VERDICT_RIGHT)
        reject(grading, file);
}

static void read_loose_answer(const Submission *submission, AnswerFile *file, const Case *next)
{
    Answer *answer = &file->attempt.answer;
    eight_read_answer(file->loose, next->is_only ? ANSWER_ONLY : ANSWER_PER_CASE, &next->job.puzzle,
                      eight_attempt_start(&file->attempt, &next->job.puzzle), answer);
    /* A format that takes lengths alone has no path for the rule to bind. */
    if (submission->problem->format->output.style == ANSWER_LENGTH)
        return;
    if (submission->problem->rule.kind == RULE_FIRST || submission->reading == READING_LOOSE_PATH)
        require_path(answer);
}

/* Returns whether the answer was judged right. */
static bool grade_answer(Grading *grading, AnswerFile *file, const Case *next)
{
    if (!file->is_open || grading->has_ended)
        return false;
    if (file->loose != NULL)
        read_loose_answer(grading->submission, file, next);
    else
        eight_read_strict_answer(&file->strict, &next->job.puzzle, &file->attempt);
    Rule rule = grading->submission->problem->rule;
    take_verdict(grading, file, eight_judge(&grading->reference, rule, &file->attempt));
    return !grading->has_ended && file->attempt.verdict == VERDICT_RIGHT;
}

static void count_if_not_shortest(Grade *grade, Reference *reference, const Attempt *attempt)
{
    if (attempt->length == 0 || grade->not_shortest_is_unknown)
        return;
    if (eight_reference_find_within(reference, (size_t)attempt->length - 1) != EIGHT_OK)
        grade->not_shortest_is_unknown = true;
    else if (reference->path != NULL && reference->path->length < attempt->length)
        grade->not_shortest++;
}

/* It reads on after a rejection, as a later fault of the jury's would outrank it. */
static bool grade_case(void *context, const Case *next)
{
    Grading *grading = context;
    const Attempt *attempt = &grading->output.attempt;
    grading->case_number++;
    grading->reference.puzzle = next->job.puzzle;
    grading->reference.path = found_path(&next->job);
    grade_answer(grading, &grading->jury, next);
    if (!grade_answer(grading, &grading->output, next))
        return !grading->has_ended;
    grading->bare_lengths += attempt->answer.claim == CLAIM_LENGTH &&
                             grading->submission->problem->format->output.style == ANSWER_PATH;
    if (grading->submission->counts_not_shortest)
        count_if_not_shortest(grading->grade, &grading->reference, attempt);
    return true;
}

static void grade_ending(Grading *grading, AnswerFile *file)
{
    if (!file->is_open || grading->has_ended)
        return;
    InputError *fault = &file->attempt.answer.fault;
    bool goes_on = file->loose != NULL ? eight_answers_go_on(file->loose, fault)
                                       : eight_strict_answers_go_on(&file->strict, fault);
    file->attempt.verdict = goes_on ? VERDICT_SURPLUS : VERDICT_RIGHT;
    take_verdict(grading, file, EIGHT_OK);
}

static void grade_cases(Grading *grading, const Submission *submission)
{
    Grade *grade = grading->grade;
    bool needs_paths =
        submission->problem->rule.kind != RULE_ANY || submission->counts_not_shortest;
    Batch batch = {.problem = submission->problem,
                   .source = submission->input,
                   .listener = submission->input_notes,
                   .effort = needs_paths ? SOLVE_CHEAP : SOLVE_NONE,
                   .solver = submission->solver,
                   .options = submission->options,
                   .handle = grade_case,
                   .context = grading};
    InputError error;
    ReadResult result = eight_run_batch(&batch, &error);
    grading->reference.path = NULL; /* It may have been the batch's. */
    if (result == READ_NO_MEMORY) {
        give_up(grading, NOWHERE, EIGHT_NO_MEMORY);
    } else if (result == READ_FAILED) {
        set_grade(grading, VERDICT_FAILED);
    } else if (result == READ_BAD_INPUT) {
        grade->fault = error;
        grading->case_number++;
        eight_output_printf(set_grade(grading, VERDICT_BAD_INPUT),
                            _("the input, line %llu, column %llu: %s\n"), error.place.line,
                            error.place.column, error.message);
    }
    grade_ending(grading, &grading->jury);
    grade_ending(grading, &grading->output);
    unsigned long long count = grading->case_number;
    if (grade->verdict == VERDICT_RIGHT)
        eight_output_printf(set_grade(grading, VERDICT_RIGHT),
                            ngettext("%llu right answer\n", "%llu right answers\n", count), count);
    if (grading->output.loose != NULL)
        eight_note_skipped_lines(grading->output.loose, submission->output_notes);
    if (submission->report != NULL && !grading->has_ended)
        report_totals(grading, submission->report);
}

/* False when memory runs out. */
static bool open_answer_files(Grading *grading, const Submission *submission)
{
    AnswerFile *output = &grading->output;
    AnswerFile *jury = &grading->jury;
    if (submission->jury.read != NULL) {
        jury->loose = eight_answer_reader_new(submission->problem, submission->jury);
        if (jury->loose == NULL)
            return false;
        jury->is_open = !eight_answers_are_empty(jury->loose);
    }
    output->is_open = true;
    if (submission->reading >= READING_LOOSE) {
        output->loose = eight_answer_reader_new(submission->problem, submission->output);
        return output->loose != NULL;
    }
    eight_open_strict_answers(&output->strict, submission->problem, submission->output,
                              submission->reading == READING_STRICT_AFTER_BOM);
    return true;
}

void eight_grade(const Submission *submission, Grade *grade)
{
    *grade = (Grade){.verdict = VERDICT_FAILED, .status = EIGHT_NO_MEMORY};
    eight_input_error(&grade->fault, NOWHERE, _("out of memory"));
    Grading *grading = calloc(1, sizeof *grading);
    if (grading == NULL)
        return;
    grading->submission = submission;
    grading->grade = grade;
    grading->reference = (Reference){.solver = submission->solver, .options = submission->options};
    if (open_answer_files(grading, submission)) {
        *grade = (Grade){.verdict = VERDICT_RIGHT};
        grade_cases(grading, submission);
    }
    snprintf(grade->message, sizeof grade->message, "%s", eight_output_held(&grading->message));
    eight_path_free(&grading->reference.found);
    free(grading->output.loose);
    free(grading->jury.loose);
    free(grading);
}
