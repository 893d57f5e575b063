#include "generate/package/package.h"

/* The most cases in a test where the format allows more, so that the packaged solution has time to
 * spare. A board of over 9 cells can take it a sixth of a second. */
enum { MAX_SMALL_CASES = 1000, MAX_LARGE_CASES = 10, LARGE_CASES_IN_A_SECOND = 2 };

/* The limits where the format's judge states none, and those that a setter may choose. */
enum { USUAL_SECONDS = 2, MAX_SECONDS = 60, USUAL_MEBIBYTES = 256 };
enum { MIN_MEBIBYTES = 32, MAX_MEBIBYTES = 2048 };
#define MIN_SECONDS 0.5

static int stated_or(int stated, int usual)
{
    return stated != 0 ? stated : usual;
}

/* A format's memory limit assumes that Java gets more. A host with a minimum gives it no more, so
 * there the usual limit applies: a plain BFS in Java takes about 100 MiB on the 3x3 board. */
static void choose_limits(Package *package)
{
    Constraints stated = package->format.constraints;
    int least = stated_or(package->host->min_mebibytes, MIN_MEBIBYTES);
    int most = stated_or(package->host->max_mebibytes, MAX_MEBIBYTES);
    int usual =
        stated_or(package->host->min_mebibytes == 0 ? stated.mebibytes : 0, USUAL_MEBIBYTES);
    package->mebibytes = stated_or(package->mebibytes, usual);
    if (package->seconds == 0)
        package->seconds = stated_or(stated.seconds, USUAL_SECONDS);
    if (package->seconds < MIN_SECONDS || package->seconds > MAX_SECONDS)
        die(STATUS_BAD_INPUT, _("a problem's --time-limit is from %g to %d seconds"), MIN_SECONDS,
            MAX_SECONDS);
    if (package->mebibytes < least || package->mebibytes > most)
        die(STATUS_BAD_INPUT,
            _("%s runs every language only with a --memory-limit from %d to %d MiB"),
            package->host->name, least, most);

    int in_time = LESSER((int)(LARGE_CASES_IN_A_SECOND * package->seconds), MAX_LARGE_CASES);
    int cases = shape_cells(package->shape) > 9 ? in_time : MAX_SMALL_CASES;
    package->max_cases = LESSER(stated_or(stated.max_cases, cases), cases);
}

static void plan_package(Package *package)
{
    const Generator *generator = package->pack->generator;
    package->shape = generator->puzzle.shape;
    package->problem = *generator->plan.problem;
    package->format = *package->problem.format;
    package->problem.format = &package->format;
    package->problem.has_plain_rows = true;
    if (package->asks_length) {
        package->format.output = (AnswerSyntax){.style = ANSWER_LENGTH};
        package->problem.rule = (Rule){RULE_SHORTEST, 0};
    }
    package->has_checker =
        package->format.output.style != ANSWER_LENGTH || package->host->checks_lengths;
    choose_limits(package);
}

static void write_part(const Package *package, Part part)
{
    Output *output = eight_pack_open(package->pack, part.name);
    if (part.write != NULL)
        part.write(output, package);
    else if (part.text != NULL)
        eight_write_source(output, package, part.text);
    else
        eight_write_statement(output, package, part.name);
    eight_pack_close(package->pack);
}

/* The tests come first, as the statement needs their longest path. */
static void write_package_files(const Package *package)
{
    const Host *host = package->host;
    for (const Test *test = package->tests; test < package->tests + package->test_count; test++) {
        package->pack->generator->at.made = test->first_case;
        eight_pack_test(package->pack, test->cases, test->name, host->answer_suffix);
    }
    if (package->has_checker)
        write_part(package, (Part){host->checker_name, .write = eight_write_checker_source});
    if (host->config.name != NULL)
        write_part(package, host->config);
    for (const Part *part = host->parts; part != NULL && part->name != NULL; part++)
        write_part(package, *part);
    if (package->subtasks > 0 && host->write_subtask_files != NULL)
        host->write_subtask_files(package);
}

static void write_next_step(Output *output, const Package *package)
{
    const Host *host = package->host;
    if (host->parts == NULL) {
        eight_write_statement(output, package, ".md");
        output_char(output, '\n');
        eight_write_statement(output, package, ".zh.md");
    }
    eight_output_printf(output, _(host->next_step), package->seconds, package->mebibytes,
                        package->mebibytes * 1024);
    if (host->write_command != NULL)
        host->write_command(output, package);
    if (package->has_checker && host->checker_step != NULL)
        eight_output_text(output, _(host->checker_step));
    if (package->subtasks > 0 && host->subtask_step != NULL)
        eight_output_text(output, _(host->subtask_step));
    size_t farthest = package->pack->longest_path;
    if (shape_cells(package->shape) > MAX_LAYERED_CELLS && farthest > PACKAGE_DISTANCE)
        eight_output_printf(
            output,
            _("A board needs %zu moves. The limits suit up to %d, so time a solution first.\n"),
            farthest, PACKAGE_DISTANCE);
}

void eight_write_package(Package *package)
{
    Pack *pack = package->pack;
    plan_package(package);
    eight_pack_begin(pack, true);
    eight_choose_tests(package);
    write_package_files(package);
    eight_pack_end(pack);
    print_error_at(pack->folder, NOWHERE, _("wrote a problem for %s, with %zu tests"),
                   package->host->name, package->test_count);
    write_next_step(standard_output(), package);
    eight_clear_cases(&package->cases);
    free(package->tests);
}
