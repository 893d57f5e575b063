/* The hosts: the layout and the configuration that each takes, and how a package reaches it. */
#include "generate/package/package.h"
#include "platform/process/process.h"

/* The commands run in the package's folder, and leave the user's shell where it was. */
static void write_commands(Output *output, const Package *package, const char *commands)
{
    const char *folder = package->pack->folder;
    eight_output_text(output, SHELL_IS_POSIX ? "    (cd " : "    pushd ");
    eight_output_text(output, SHELL_IS_POSIX && *folder == '-' ? "./" : "");
    write_shell_word(folder, eight_output_bytes, output);
    eight_output_printf(output, SHELL_IS_POSIX ? " && %s)\n" : "\n    %s\n    popd\n", commands);
}

/* zip would add to an older archive, and keep its tests. */
static void write_zip_command(Output *output, const Package *package)
{
    write_commands(output, package,
                   SHELL_IS_POSIX ? "rm -f \"$PWD.zip\" && zip -qr \"$PWD.zip\" ."
                                  : "tar -a -c -f \"%CD%.zip\" *");
}

/* --- Kattis and DOMjudge: the legacy problem package format, which both take --- */

/* Kattis tells problems apart by a version 4 UUID, so that changes with the tests. */
static void write_kattis_config(Output *output, const Package *package)
{
    Random random = {package->pack->generator->plan.seed};
    const Tile *tiles = eight_listed_puzzle(&package->cases, 0).start;
    for (size_t index = 0; index < package->cases.boards.size / sizeof *tiles; index++)
        random.state = eight_random_next(&random) + tiles[index];
    for (const char *letter = package->format.name; *letter != '\0'; letter++)
        random.state = eight_random_next(&random) + (unsigned char)*letter;
    unsigned long long high = eight_random_next(&random);
    unsigned long long low = eight_random_next(&random);
    eight_output_printf(output, "name: %s\nuuid: %08llx-%04llx-4%03llx-8%03llx-%012llx\n",
                        PROBLEM_TITLE, high >> 32, high >> 16 & 0xFFFF, high & 0xFFF, low & 0xFFF,
                        low >> 16);
    if (package->subtasks > 0)
        eight_output_text(output, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    eight_output_printf(output, "limits:\n  memory: %d\nvalidation: %s\n", package->mebibytes,
                        package->has_checker ? "custom" : "default");
}

/* Kattis itself derives the time limit from the accepted solution. */
static void write_domjudge_config(Output *output, const Package *package)
{
    eight_output_printf(output, "timelimit = %g\n", package->seconds);
}

static void write_kattis_group(Pack *pack, const char *folder, const char *settings, int score)
{
    Output *output = eight_pack_open(pack, eight_phrase("%stestdata.yaml", folder).text);
    eight_output_printf(output, "%s\nrange: 0 %d\naccept_score: %d\n", settings, score, score);
    eight_pack_close(pack);
}

/* A subtask scores the least of its tests' scores, and the problem the sum of its subtasks'. */
static void write_kattis_groups(const Package *package)
{
    Pack *pack = package->pack;
    write_kattis_group(pack, "data/", "on_reject: continue\ngrader_flags: ignore_sample",
                       FULL_SCORE);
    write_kattis_group(pack, "data/sample/", "on_reject: continue\ngrader_flags: min", 0);
    write_kattis_group(pack, "data/secret/",
                       "on_reject: continue\ngrader_flags: sum accept_if_any_accepted", FULL_SCORE);
    for (int group = 1; group <= package->subtasks; group++) {
        Phrase folder = eight_phrase(package->host->subtask_prefix, group);
        write_kattis_group(pack, folder.text, "on_reject: break\ngrader_flags: min",
                           group_score(package, group));
    }
}

/* --- Hydro --- */

/* A validator lets users hack a solution with any input that it passes. A hack has no jury's
 * answer, so the checker must need none; and the validator knows nothing of distances, so the
 * statement must promise none. */
static bool can_be_hacked(const Package *package)
{
    Rule rule = package->problem.rule;
    bool needs_jury = rule.kind != RULE_ANY || rule.max_moves != 0;
    return !needs_jury && package->subtasks == 0 &&
           shape_cells(package->shape) <= MAX_LAYERED_CELLS;
}

/* Its `testlib` type would call a fault of the jury's a wrong answer. Its own comparison shows
 * contestants the right answer unless `detail` is off. It skips a `min` subtask that scores 0. */
static void write_hydro_config(Output *output, const Package *package)
{
    eight_output_printf(output, "type: default\ntime: %.0fms\nmemory: %dm\n",
                        package->seconds * 1000, package->mebibytes);
    eight_output_text(output, can_be_hacked(package) ? "validator: validator.c\n" : "");
    eight_output_text(output, package->has_checker ? "checker_type: kattis\nchecker: checker.c\n"
                                                   : "checker_type: default\ndetail: false\n");
    if (package->subtasks == 0)
        return;
    eight_output_text(output, "subtasks:\n");
    for (size_t index = 0; index < package->test_count; index++) {
        const Test *test = &package->tests[index];
        if (test->starts_group)
            eight_output_printf(output, "- id: %d\n  type: %s\n  score: %d\n  cases:\n",
                                test->group, test->group == SAMPLE_GROUP ? "sum" : "min",
                                group_score(package, test->group));
        eight_output_printf(output, "  - {input: %s.in, output: %s.out}\n", test->name, test->name);
    }
}

/* --- Luogu: its archive may hold nothing but tests, a checker and this --- */

static void write_luogu_config(Output *output, const Package *package)
{
    for (size_t index = 0; index < package->test_count; index++) {
        const Test *test = &package->tests[index];
        eight_output_printf(output, "%s.in:\n  timeLimit: %.0f\n  memoryLimit: %d\n", test->name,
                            package->seconds * 1000, package->mebibytes * 1024);
        if (package->subtasks > 0)
            eight_output_printf(output, "  subtaskId: %d\n  score: %d\n", test->group,
                                group_score(package, test->group));
    }
}

/* --- DMOJ: its limits are on its site --- */

/* By default contestants see the start of their output, where a program can print its input. It
 * skips every test after a failed one that has no points, so with subtasks it runs no sample. */
static void write_dmoj_config(Output *output, const Package *package)
{
    if (package->has_checker)
        eight_output_text(output, "checker:\n  name: bridged\n"
                                  "  args: {files: checker.c, lang: C, type: testlib}\n");
    eight_output_text(output, "validator: {source: validator.c, language: C}\n"
                              "output_prefix_length: 0\ntest_cases:\n");
    for (size_t index = 0; index < package->test_count; index++) {
        const Test *test = &package->tests[index];
        if (package->subtasks == 0)
            eight_output_printf(output, "- {in: %s.in, out: %s.out, points: %d}\n", test->name,
                                test->name, test->group != SAMPLE_GROUP);
        if (package->subtasks == 0 || test->group == SAMPLE_GROUP)
            continue;
        if (test->starts_group)
            eight_output_printf(output, "- points: %d\n  batched:\n",
                                group_score(package, test->group));
        eight_output_printf(output, "  - {in: %s.in, out: %s.out}\n", test->name, test->name);
    }
}

/* --- oj: it stops at any other file among the tests, and its --mle needs GNU time --- */

static void write_oj_command(Output *output, const Package *package)
{
    const char *judge =
        SHELL_IS_POSIX ? " --judge-command ./checker" : " --judge-command checker.exe";
    Phrase commands = eight_phrase("gcc -O2 solution.c &&%s oj test --tle %g%s",
                                   package->has_checker ? " gcc -O2 -o checker checker.c &&" : "",
                                   package->seconds, package->has_checker ? judge : "");
    write_commands(output, package, commands.text);
}

/* --- The table --- */

extern const char eight_embedded_validator_c[], eight_embedded_solution_c[];

static const Part kattis_parts[] = {
    {"input_validators/validator/validator.c", .text = eight_embedded_validator_c},
    {"submissions/accepted/solution.c", .text = eight_embedded_solution_c},
    {.name = "problem_statement/problem.en.tex"},
    {.name = "problem_statement/problem.html"},
    {"domjudge-problem.ini", .write = write_domjudge_config},
    {.name = NULL}};

static const Part plain_parts[] = {{"validator.c", .text = eight_embedded_validator_c},
                                   {"solution.c", .text = eight_embedded_solution_c},
                                   {.name = "statement.md"},
                                   {.name = "statement.zh.md"},
                                   {.name = NULL}};

static const Host hosts[] = {
    {
        .name = "kattis",
        .sample_prefix = "data/sample/",
        .test_prefix = "data/secret/",
        .subtask_prefix = "data/secret/subtask%02d/",
        .answer_suffix = ".ans",
        /* DOMjudge keeps 128 MiB back from Java, and turns Java off if that leaves nothing. */
        .min_mebibytes = 256,
        .protocol = "PROTOCOL_KATTIS",
        .valid_input = 42,
        .checker_name = "output_validators/checker/checker.c",
        .config = {"problem.yaml", .write = write_kattis_config},
        .parts = kattis_parts,
        .write_subtask_files = write_kattis_groups,
        .next_step =
            N_("Add your license to problem.yaml. Kattis takes the folder, if its name has "
               "only\na-z and 0-9. For DOMjudge, import the archive that this makes:\n"),
        .write_command = write_zip_command,
        .subtask_step =
            N_("DOMjudge takes subtasks only in a contest whose scoreboard type is \"score\".\n"),
    },
    {
        .name = "hydro",
        .test_prefix = "",
        .answer_suffix = ".out",
        .max_tests = 46,         /* With the other parts, it stays below 100 files. */
        .max_total_seconds = 30, /* It allows 60, after doubling them for Java and Kotlin. */
        .min_mebibytes = 64,     /* Java gets no more, and takes about 40 to start. */
        .max_mebibytes = 512,
        .protocol = "PROTOCOL_KATTIS",
        .checker_name = "checker.c",
        .config = {"config.yaml", .write = write_hydro_config},
        .parts = plain_parts,
        .next_step = N_("Create a problem with the text of statement.zh.md or statement.md, and "
                        "upload as\nits test data the archive that this makes:\n"),
        .write_command = write_zip_command,
    },
    {
        .name = "luogu",
        .test_prefix = "",
        .answer_suffix = ".out",
        .min_mebibytes = 64, /* As for Hydro. */
        .protocol = "PROTOCOL_LUOGU",
        .checker_name = "checker.cpp",
        .checks_lengths = true, /* Its own comparison tells contestants what it expected. */
        .config = {"config.yml", .write = write_luogu_config},
        .next_step = N_("\nCreate a problem with one of the two statements above and the tag "
                        "\"Special Judge\".\nUpload the archive that this makes:\n"),
        .write_command = write_zip_command,
        .subtask_step = N_("Then set each subtask to score the minimum of its tests.\n"),
    },
    {
        .name = "hustoj",
        .sample_prefix = "sample",
        .test_prefix = "test",
        .subtask_prefix = "subtask%02d.", /* Names that agree up to a dot make a subtask. */
        .scores_in_names = true,
        .answer_suffix = ".out",
        .protocol = "PROTOCOL_HUSTOJ",
        .checker_name = "spj.c",
        /* By default the time limit is for the sum of the tests, and its own comparison shows
         * contestants the right answer. A run's time is shown as that of its slowest test. */
        .config = {"judge.conf",
                   .text = "OJ_TIME_LIMIT_TO_TOTAL=0\nOJ_USE_MAX_TIME=1\nOJ_FULL_DIFF=0\n"},
        .parts = plain_parts,
        .next_step = N_("Add a problem with limits of %g s and %d MB, and the text of "
                        "statement.zh.md or\nstatement.md between [md] and [/md]. Upload to its "
                        "test data, and unpack there,\nthe archive that this makes:\n"),
        .write_command = write_zip_command,
        .checker_step = N_("Turn on Special Judge, and run this in the problem's data folder on "
                           "the server:\n    gcc -O2 -o spj spj.c\n"),
    },
    {
        .name = "dmoj",
        .sample_prefix = "sample",
        .test_prefix = "",
        .answer_suffix = ".out",
        .protocol = "PROTOCOL_DMOJ",
        .checker_name = "checker.c",
        .config = {"init.yml", .write = write_dmoj_config},
        .parts = plain_parts,
        .next_step = N_("Move the folder among the judge's problems. On the site, add a problem "
                        "with the\nfolder's name as its code, the text of statement.md, and limits "
                        "of %g s and\n%d MiB, which is %d KB.\n"),
        .subtask_step = N_("For the subtasks, let it allow partial points.\n"),
    },
    {
        .name = "oj",
        .sample_prefix = "test/sample-",
        .test_prefix = "test/secret-",
        .subtask_prefix = "test/subtask%02d-",
        .answer_suffix = ".out",
        .protocol = "PROTOCOL_TESTLIB",
        .checker_name = "checker.c",
        .parts = plain_parts,
        .next_step = N_("This tests solution.c; put any other program in its place:\n"),
        .write_command = write_oj_command,
    },
};

const Host *eight_host_at(size_t index)
{
    return index < COUNT_OF(hosts) ? &hosts[index] : NULL;
}
