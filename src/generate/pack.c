#include "generate/pack.h"

#include "format/answers/answer_writer.h"
#include "judge/verdict.h"

#include <errno.h>

/* --- Files --- */

typedef struct {
    char name[MAX_NAME_IN_FOLDER];
    File file;
    Output output;
} PackFile;

/* Like the drafts that they are, these belong to the process. */
static PackFile main_file, answer_file;

/* Windows removes no file that is open. */
static void discard_files(void)
{
    eight_file_close(&main_file.file);
    eight_file_close(&answer_file.file);
    eight_drafts_discard();
}

/* Takes an errno for the folder's file of that name, or with an empty name for the folder. */
static void check_file(const Pack *pack, const char *name, int error_number)
{
    if (error_number == 0)
        return;
    char path[PATH_SIZE];
    snprintf(path, PATH_SIZE, "%s%s%s", pack->folder, *name != '\0' ? "/" : "", name);
    if (error_number == ENOTEMPTY)
        die_at(STATUS_BAD_INPUT, path, NOWHERE,
               _("the folder is not empty; a problem needs a new or empty one"));
    if (error_number == EEXIST)
        die_at(STATUS_BAD_INPUT, path, NOWHERE,
               _("exists already, and --pack overwrites nothing; name another folder"));
    die_at(STATUS_FAILED, path, NOWHERE,
           *name != '\0' ? _("cannot write: %s") : _("cannot make the folder: %s"),
           eight_error_text(error_number));
}

void eight_pack_begin(const Pack *pack, bool must_be_empty)
{
    atexit(discard_files);
    check_file(pack, "", eight_draft_folder(pack->folder, must_be_empty));
}

void eight_pack_end(const Pack *pack)
{
    char failed[PATH_SIZE];
    check_file(pack, "", eight_drafts_commit(failed));
}

static Output *open_pack_file(const Pack *pack, PackFile *file, const char *stem,
                              const char *suffix)
{
    snprintf(file->name, sizeof file->name, "%s%s", stem, suffix);
    check_file(pack, file->name, eight_draft_in_folder(&file->file, file->name));
    eight_output_open(&file->output, (ByteSink){eight_file_write, &file->file});
    return &file->output;
}

static void close_pack_file(const Pack *pack, PackFile *file)
{
    eight_output_flush(&file->output);
    check_file(pack, file->name, eight_file_close(&file->file));
}

Output *eight_pack_open(const Pack *pack, const char *name)
{
    return open_pack_file(pack, &main_file, name, "");
}

void eight_pack_close(const Pack *pack)
{
    close_pack_file(pack, &main_file);
}

/* --- Tests --- */

const Path *eight_jury_path(Pack *pack)
{
    Generator *generator = pack->generator;
    Path *path = &generator->path;
    SearchOptions options = generator->options;
    options.method = pack->method;
    eight_status status = eight_find_path(&generator->solver, &options, &generator->puzzle, path);
    if (status == EIGHT_UNSOLVABLE)
        return NULL;
    if (status == EIGHT_NO_MEMORY)
        die_of_no_memory();
    if (status != EIGHT_OK)
        die(failure_status(status),
            _("cannot answer a board: its shortest path is out of reach; choose boards "
              "nearer the goal, as --distance does"));
    if (!eight_path_solves(&generator->puzzle, path->letters, path->length))
        die(STATUS_FAILED, _("a fault in eight: the path that it found fails its replay"));
    pack->longest_path = GREATER(pack->longest_path, path->length);
    return path;
}

void eight_write_test(Pack *pack, uint64_t count, Output *input, Output *answers)
{
    Generator *generator = pack->generator;
    const Problem *problem = generator->plan.problem;
    AnswerWriter writer;
    if (answers != NULL)
        eight_answers_open(&writer, answers, problem, PRINT_FORMAT);
    for (uint64_t number = 1; number <= count; number++) {
        if ((input != NULL && input->failed) || (answers != NULL && answers->failed))
            return;
        eight_generator_next(generator);
        if (input != NULL && number == 1)
            eight_write_input_header(input, problem, count);
        if (input != NULL)
            eight_write_case(input, problem, &generator->puzzle, number);
        if (answers != NULL)
            eight_write_answer(&writer, &generator->puzzle, eight_jury_path(pack));
    }
}

void eight_pack_test(Pack *pack, uint64_t count, const char *name, const char *answer_suffix)
{
    Output *input = open_pack_file(pack, &main_file, name, ".in");
    Output *answers = open_pack_file(pack, &answer_file, name, answer_suffix);
    eight_write_test(pack, count, input, answers);
    close_pack_file(pack, &main_file);
    close_pack_file(pack, &answer_file);
}

/* Where any path will do and a shortest one may be out of reach, the jury's is a quick one. The
 * joint test draws the same cases again, so that no board is held in memory. */
void eight_write_pack(Pack *pack)
{
    Generator *generator = pack->generator;
    const Problem *problem = generator->plan.problem;
    Shape shape = generator->puzzle.shape;
    bool takes_any_path = problem->rule.kind == RULE_ANY && problem->rule.max_moves == 0;
    if (takes_any_path && shape_cells(shape) > 12 && !shape_is(shape, 4, 4))
        pack->method = &eight_method_quick;

    const Format *format = problem->format;
    bool poses_many = format->constraints.max_cases != 1 || format->input.header == HEADER_INDEX;
    uint64_t singles = generator->plan.kind == DRAW_ALL ? 0 : generator->total;
    size_t tests = (size_t)singles + (singles == 0 || (singles > 1 && poses_many));
    eight_pack_begin(pack, false);
    for (unsigned long long number = 1; number <= tests; number++) {
        char name[MAX_NAME_IN_FOLDER];
        snprintf(name, sizeof name, "%0*llu", test_name_digits(tests), number);
        if (number > singles)
            eight_generator_restart(generator, &generator->plan);
        eight_pack_test(pack, number > singles ? generator->total : 1, name, ".ans");
    }
    eight_pack_end(pack);
    print_error_at(pack->folder, NOWHERE, ngettext("wrote %zu test", "wrote %zu tests", tests),
                   tests);
}
