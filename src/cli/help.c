/* What --help and --list-formats print. */
#include "cli/options.h"

#include "format/batch.h"

/* Writes each line of `text` after `first`, or after `rest` for the later lines. */
static void print_lines(Output *output, const char *first, const char *rest, const char *text)
{
    for (const char *prefix = first; *text != '\0'; prefix = rest) {
        int length = (int)strcspn(text, "\n");
        eight_output_printf(output, "%s%.*s\n", length > 0 ? prefix : "", length, text);
        text += length + (text[length] == '\n');
    }
}

/* Each --help lists these after the options that most users need. */
static const OptionSet rare_options =
    WITH(SIZE) | WITH(ORDER) | WITH(LETTERS) | WITH(HEURISTIC) | WITH(VISITED) | WITH(BUCKETS) |
    WITH(THREADS) | WITH(MEMORY_LIMIT) | WITH(LIST_FORMATS) | WITH(HELP) | WITH(VERSION);

static void print_values(Output *output, const Command *command, OptionId id)
{
    OptionValue value;
    for (size_t index = 0; (value = option_value(id, index)).summary != NULL; index++)
        if (takes_value(command, id, value.name))
            eight_output_printf(output, "      %-13s %s\n", value.name, _(value.summary));
    Phrase names = value.name != NULL ? value_names(command, id) : (Phrase){""};
    for (const char *rest = names.text; *rest != '\0';) {
        eight_output_text(output, "      ");
        rest = eight_write_line(output, rest, LINE_WIDTH - 6);
    }
}

static void print_options(Output *output, const Command *command, OptionSet group)
{
    OptionSet shown = (command->options | COMMON_OPTIONS) & group;
    for (int id = 0; id < NUMBER_OF_OPTIONS; id++) {
        const OptionSpec *spec = &option_specs[id];
        if ((shown >> id & 1) == 0)
            continue;
        Phrase form = eight_phrase("--%s %s", spec->name, spec->value != NULL ? spec->value : "");
        eight_output_printf(output, "  %-21s %s\n", form.text, _(spec->help));
        print_values(output, command, (OptionId)id);
    }
}

static void print_overview(Output *output, const Command *const *commands)
{
    eight_output_text(output, _("\nCommands, each with its own --help:\n"));
    for (; *commands != NULL; commands++)
        eight_output_printf(output, "  %-13s %s\n", (*commands)->name, _((*commands)->summary));
    eight_output_text(
        output, _("\nExit status: 0 done, even if unsolvable; 1 an answer or a program was "
                  "rejected;\n2 bad usage or input; 3 a limit was reached, or memory, reading "
                  "or writing\nfailed. The manual is eight(1).\n"));
}

void print_help(const Command *const *commands, const Options *options)
{
    Output *output = standard_output();
    const Command *shown = options->command;
    print_lines(output, _("Usage: "), _("   or: "), _(shown->usage));
    eight_output_printf(output, "\n%s", _(shown->details));
    eight_output_text(output, _("\nOptions:\n"));
    print_options(output, shown, ~rare_options);
    eight_output_text(output, _("\nLess common options:\n"));
    print_options(output, shown, rare_options);
    eight_output_printf(output, _("\nExamples:\n%s"), shown->examples);
    if (!options->names_command)
        print_overview(output, commands);
}

static bool write_sample_answer(void *writer, const Case *next)
{
    const Path *path = found_path(&next->job);
    if (path == NULL && next->job.status != EIGHT_UNSOLVABLE)
        return false;
    eight_write_answer(writer, &next->job.puzzle, path);
    return true;
}

/* The sample's answer is worked out, so it cannot disagree with the solver. */
static void print_sample_answer(Output *output, const Format *format, Solver *solver)
{
    Output answers = {.used = 0};
    Problem problem = default_problem(format);
    AnswerWriter writer;
    eight_answers_open(&writer, &answers, &problem, PRINT_FORMAT);
    Batch batch = {.problem = &problem,
                   .source = text_source(format->sample),
                   .effort = SOLVE_ALL,
                   .solver = solver,
                   .options = &(SearchOptions){.order = problem.order},
                   .handle = write_sample_answer,
                   .context = &writer};
    InputError error;
    if (eight_run_batch(&batch, &error) != READ_END)
        die_of_no_memory();
    print_lines(output, "    ", "    ", eight_output_held(&answers));
}

void print_formats(Solver *solver)
{
    Output *output = standard_output();
    for (size_t index = 0; eight_format_at(index) != NULL; index++) {
        const Format *format = eight_format_at(index);
        eight_output_printf(output, "%s%s", index > 0 ? "\n" : "", format->name);
        eight_output_printf(output, _("\n  %s\n  Input:\n"), _(format->summary));
        print_lines(output, "    ", "    ", format->sample);
        eight_output_text(output, _("  Output:\n"));
        print_sample_answer(output, format, solver);
    }
}
