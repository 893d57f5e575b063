#include "stress/program.h"

#include <errno.h>

typedef enum { SOURCE_INTERPRETED, SOURCE_COMPILED, SOURCE_JAVA } SourceKind;

struct Language {
    const char *extension;
    SourceKind kind;
    const char *tools[4]; /* The first of these commands that starts is used. A null ends them. */
    const char *options;  /* The tool's. */
    const char *variable; /* In the environment; it replaces `tools`. Or null. */
};

/* Without -w, warnings could push the first error out of the report. */
#define C_OPTIONS "-O2 -DONLINE_JUDGE -w" LINK_OPTIONS
#define JAVAC "javac -J-Xmx512m -J-Duser.language=en -encoding UTF-8 -nowarn"

static const Language languages[] = {
    {".c", SOURCE_COMPILED, {"gcc", "cc"}, C_OPTIONS " -lm", "CC"},
    {".cc", SOURCE_COMPILED, {"g++", "c++"}, C_OPTIONS, "CXX"},
    {".cpp", SOURCE_COMPILED, {"g++", "c++"}, C_OPTIONS, "CXX"},
    {".pas", SOURCE_COMPILED, {"fpc"}, "-O2 -dONLINE_JUDGE -l- -v0", NULL},
    {".java", SOURCE_JAVA, {"java"}, "-Xss64m", NULL},
    {".jar", SOURCE_INTERPRETED, {"java"}, "-Xss64m -jar", NULL},
    {".py", SOURCE_INTERPRETED, {PYTHON_COMMANDS}, "", NULL},
    {".js", SOURCE_INTERPRETED, {"node"}, "", NULL},
    {".rb", SOURCE_INTERPRETED, {"ruby"}, "", NULL},
    {".pl", SOURCE_INTERPRETED, {"perl"}, "", NULL},
    {".php", SOURCE_INTERPRETED, {"php"}, "", NULL},
    {".lua", SOURCE_INTERPRETED, {"lua"}, "", NULL},
};

/* --- Files --- */

int read_file(const char *path, uint64_t most, Buffer *text)
{
    char bytes[1 << 10];
    File file;
    int error_number = eight_file_open(&file, path);
    if (error_number != 0)
        return error_number;
    ptrdiff_t count = 0;
    while (text->size < most && (count = eight_file_read(&file, bytes, sizeof bytes)) > 0)
        add_bytes(text, bytes, (size_t)count);
    return eight_file_close(&file);
}

Buffer read_start_of_program(const char *word)
{
    char path[PATH_SIZE];
    Buffer start = {.size = 0};
    if (find_program(word, path))
        read_file(path, 1 << 10, &start);
    return start;
}

const Language *language_of_file(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (extension == NULL || !eight_file_exists(path))
        return NULL;
    for (size_t index = 0; index < COUNT_OF(languages); index++)
        if (is_same_name(extension, languages[index].extension, strlen(extension) + 1))
            return &languages[index];
    return NULL;
}

bool is_source_file(const char *word)
{
    Buffer start = read_start_of_program(word);
    bool is_script = strchr(word, '/') != NULL && strncmp(text_of(&start), "#!", 2) == 0;
    free(start.bytes);
    return language_of_file(word) != NULL && !is_script;
}

/* --- Commands --- */

/* If the placeholder is at the front of `*text` and has a value, adds that and moves past it. */
static bool fill_in(Words *words, const char **text, const char *placeholder, const char *value)
{
    if (value == NULL || strncmp(*text, placeholder, strlen(placeholder)) != 0)
        return false;
    add_text(words, value);
    *text += strlen(placeholder);
    return true;
}

/* Fills in the placeholders; a value is never searched for more of them.
 *
 * A program that runs in a folder of its own is given files by their full paths. A word with no dot
 * and no slash, such as "bfs", is not taken for a file's name even if a file has it. */
static void add_argument(Words *words, const Program *program, const Runner *runner,
                         const char *word, const char *input, const char *board)
{
    size_t start = words->size;
    const char *operand = program->operand != NULL ? program->operand_path : NULL;
    if (strcmp(word, INPUT_PLACEHOLDER) == 0)
        fill_in(words, &word, INPUT_PLACEHOLDER, input);
    while (*word != '\0')
        if (!fill_in(words, &word, BOARD_PLACEHOLDER, board) &&
            !fill_in(words, &word, PROGRAM_PLACEHOLDER, operand))
            add_bytes(words, word++, 1);
    add_word(words, "");
    if (runner == NULL || !runner->isolates)
        return;
    const char *name = words->bytes + start;
    bool is_answer = program->answer_file != NULL && strcmp(name, program->answer_file) == 0;
    bool is_file = strpbrk(name, "./" FOLDER_SEPARATOR) != NULL && eight_file_exists(name);
    char path[PATH_SIZE];
    if (is_file && !is_answer && find_full_path(name, path) == 0) {
        words->size = start;
        add_word(words, path);
    }
}

static const char *source_for(const Program *program, const Runner *runner)
{
    return next_word(runner != NULL ? &program->first : program->command, NULL);
}

static const char *build_folder(const Program *program, const Runner *runner)
{
    return runner != NULL ? program->build : ".";
}

static void add_executable(Words *words, const Program *program, const Runner *runner)
{
    add_text(words, build_folder(program, runner));
    add_word(words, FOLDER_SEPARATOR EXECUTABLE_NAME);
}

/* Classes that the source uses may be beside it, or on CLASSPATH as seen from the user's folder. */
static void add_class_path(Words *words, const Program *program, const Runner *runner)
{
    const char *source = source_for(program, runner);
    add_word(words, "-cp");
    add_text(words, build_folder(program, runner));
    add_text(words, LIST_SEPARATOR);
    add_bytes(words, source, (size_t)(file_name_in(source) - source));
    for (const char *list = getenv("CLASSPATH"); list != NULL && *list != '\0';) {
        char entry[PATH_SIZE];
        char full[PATH_SIZE];
        int size = snprintf(entry, sizeof entry, "%.*s", (int)strcspn(list, LIST_SEPARATOR), list);
        add_text(words, LIST_SEPARATOR);
        add_text(words, find_full_path(entry, full) == 0 ? full : entry);
        list += size + (list[size] != '\0');
    }
    add_word(words, "");
}

/* By hand, only "java FILE" takes a file that is not named after its class. */
static bool starts_by_class(const Program *program, const Runner *runner)
{
    return *program->java_class != '\0' && (runner != NULL || !program->is_misnamed);
}

bool add_compile_command(Words *words, const Program *program, const Runner *runner)
{
    if (starts_by_class(program, runner)) {
        add_split_words(words, JAVAC " -d");
        add_word(words, build_folder(program, runner));
        add_class_path(words, program, runner);
        if (program->is_misnamed) {
            add_text(words, build_folder(program, runner));
            add_text(words, FOLDER_SEPARATOR);
            add_text(words, program->java_class);
        }
        add_word(words, program->is_misnamed ? ".java" : source_for(program, runner));
    } else if (program->language != NULL && program->language->kind == SOURCE_COMPILED) {
        add_split_words(words, program->tool);
        add_word(words, source_for(program, runner));
        add_split_words(words, program->language->options);
        add_text(words, "-o");
        add_executable(words, program, runner);
    }
    return words->size > 0;
}

void add_run_command(Words *words, const Program *program, const Runner *runner, const char *input,
                     const char *board)
{
    const Language *language = program->language;
    if (language != NULL && language->kind != SOURCE_COMPILED) {
        add_split_words(words, program->tool);
        add_split_words(words, language->options);
    }
    if (language != NULL && language->kind == SOURCE_COMPILED) {
        add_executable(words, program, runner);
    } else if (starts_by_class(program, runner)) {
        add_class_path(words, program, runner);
        add_word(words, program->java_class);
    } else {
        add_word(words, source_for(program, runner));
    }
    const char *word = next_word(program->command, NULL);
    while ((word = next_word(program->command, word)) != NULL)
        add_argument(words, program, runner, word, input, board);
}

/* --- Compiling --- */

/* Runs a compiler or the like, and frees the command. */
static RunResult run_tool(Runner *runner, Words command)
{
    RunLimits roomy = {120, 120, .memory = (size_t)1 << 31, .output = 1 << 26};
    RunRequest request = {command.bytes, command.size, .limits = roomy};
    RunResult run = run_program(runner, &request);
    free(command.bytes);
    return run;
}

static RunResult compile(const Program *program, Runner *runner)
{
    Words command = {0};
    add_compile_command(&command, program, runner);
    return run_tool(runner, command);
}

/* If none starts, it is the first, so that the error names the usual one. */
static const char *choose_tool(const Language *language, Runner *runner)
{
    const char *chosen = language->variable != NULL ? getenv(language->variable) : NULL;
    if (chosen != NULL && chosen[strspn(chosen, " ")] != '\0')
        return chosen;
    bool has_choice = language->tools[1] != NULL;
    for (const char *const *tool = language->tools; has_choice && *tool != NULL; tool++) {
        Words command = {0};
        add_word(&command, *tool);
        add_word(&command, "--version");
        if (run_tool(runner, command).end != RUN_NOT_STARTED)
            return *tool;
    }
    return language->tools[0];
}

static bool find_in_build(char path[PATH_SIZE], const Runner *runner, const char *name,
                          const char *extension)
{
    return snprintf(path, PATH_SIZE, "%s/%s%s", runner->build, name, extension) < PATH_SIZE &&
           eight_file_exists(path);
}

/* "java Main.java" would compile it again in each run, on the program's time. So that is left for a
 * file whose class is not named by the file or by what javac says, and is not Main. */
static RunResult compile_java(Program *program, Runner *runner)
{
    static const char misnamed[] = "should be declared in a file named ";
    const char *source = source_for(program, runner);
    char *name = program->java_class;
    char path[PATH_SIZE];
    snprintf(name, sizeof program->java_class, "%s", file_name_in(source));
    name[1 + strcspn(name + 1, ".")] = '\0';
    RunResult run = compile(program, runner);

    Buffer text = {.size = 0};
    read_file(runner->errors, 1 << 16, &text);
    const char *advice = run.code == 1 ? strstr(text_of(&text), misnamed) : NULL;
    if (advice != NULL && sscanf(advice + strlen(misnamed), "%255[^./\\]", name) == 1) {
        program->is_misnamed = true;
        find_in_build(path, runner, name, ".java");
        text.size = 0;
        int error_number = read_file(source, UINT64_MAX, &text);
        if (error_number == 0)
            error_number = eight_overwrite_file(path, text.bytes, text.size);
        run = error_number == 0 ? compile(program, runner) : broken_run(error_number);
    }
    free(text.bytes);

    if (!find_in_build(path, runner, name, ".class"))
        snprintf(name, sizeof program->java_class, "%s",
                 find_in_build(path, runner, "Main", ".class") ? "Main" : "");
    return run;
}

static RunResult prepare_source(Program *program, Runner *runner)
{
    SourceKind kind = program->language->kind;
    program->build = runner->build;
    int error_number = renew_folder(program->build);
    if (error_number != 0)
        return broken_run(error_number);
    program->tool = choose_tool(program->language, runner);
    program->needs = kind == SOURCE_JAVA ? "javac" : program->tool;
    if (kind == SOURCE_INTERPRETED)
        return (RunResult){.end = RUN_EXITED};
    RunResult run = kind == SOURCE_JAVA ? compile_java(program, runner) : compile(program, runner);
    if (has_succeeded(&run))
        program->needs = kind == SOURCE_JAVA ? program->tool : NULL;
    return run;
}

/* An operand that is no file and has no slash is left for PATH. */
RunResult prepare_program(Program *program, Runner *runner)
{
    const char *operand = program->operand;
    const char *given = next_word(program->command, NULL);
    if (operand != NULL) {
        bool is_file =
            eight_file_exists(operand) && find_full_path(operand, program->operand_path) == 0;
        if (!is_file && strchr(operand, '/') != NULL)
            return (RunResult){.end = RUN_NOT_STARTED, .code = ENOENT};
        if (!is_file)
            snprintf(program->operand_path, PATH_SIZE, "%s", operand);
        program->needs = strstr(given, PROGRAM_PLACEHOLDER) == NULL ? given : NULL;
    }
    add_argument(&program->first, program, runner, given, NULL, NULL);
    if (operand != NULL || is_source_file(given))
        program->language = language_of_file(source_for(program, runner));
    return program->language != NULL ? prepare_source(program, runner)
                                     : (RunResult){.end = RUN_EXITED};
}
