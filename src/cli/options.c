#include "cli/options.h"

#include <getopt.h>

enum { OPERAND = 1, FIRST_OPTION_CODE = 256 };

/* The first operand may name the command. */
static void add_operand(const Command *const *commands, Options *options, char *operand)
{
    for (; *commands != NULL && !options->names_command && options->operand_count == 0;
         commands++) {
        if (strcmp((*commands)->name, operand) == 0) {
            options->command = *commands;
            options->names_command = true;
            return;
        }
    }
    options->operands[options->operand_count++] = operand;
}

/* With a %s for the argument. Null if there is no fault. */
static const char *syntax_message(int code, const Options *options)
{
    if (code == ':')
        return _("%s needs a value");
    if (code == '?' && optopt >= FIRST_OPTION_CODE)
        return _("%s takes no value");
    if (code == '?')
        return _("%s is not an option, or is short for more than one");
    /* A later value replaces an earlier one, but that would lose a board or an answer. */
    OptionId id = (OptionId)(code - FIRST_OPTION_CODE);
    if ((id == OPTION_BOARD || id == OPTION_MOVES) && option_given(options, id))
        return _("%s is given twice");
    return NULL;
}

/* Returns the first fault in the syntax, or "". It waits until the command is known, as that
 * decides the exit status. */
static Phrase collect_arguments(const Command *const *commands, int argc, char **argv,
                                Options *options)
{
    struct option specs[NUMBER_OF_OPTIONS + 1] = {{0}};
    for (int id = 0; id < NUMBER_OF_OPTIONS; id++)
        specs[id] = (struct option){
            option_specs[id].name, option_specs[id].value != NULL ? required_argument : no_argument,
            NULL, FIRST_OPTION_CODE + id};
    Phrase error = {""};
    while (optind < argc) {
        const char *argument = argv[optind];
        const Command *command = options->command;
        int passed_on = command->operands_at != NULL ? command->operands_at(argument) : 0;
        for (int taken = 0; taken < passed_on && optind < argc; taken++)
            add_operand(commands, options, argv[optind++]);
        if (passed_on > 0)
            continue;
        int code = getopt_long(argc, argv, "-:h", specs, NULL);
        if (code == -1)
            break;
        if (code == OPERAND) {
            add_operand(commands, options, optarg);
            continue;
        }
        code = code == 'h' ? FIRST_OPTION_CODE + OPTION_HELP : code;
        const char *message = syntax_message(code, options);
        if (message == NULL)
            options->text[code - FIRST_OPTION_CODE] = optarg != NULL ? optarg : "";
        else if (*error.text == '\0')
            error = eight_phrase(message, eight_quote(argument, strlen(argument)).text);
    }
    while (optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    options->operands[options->operand_count] = NULL;
    return error;
}

const char *any_given(const Options *options, OptionSet set)
{
    for (OptionId id = 0; id < NUMBER_OF_OPTIONS; id++)
        if ((set >> id & 1) != 0 && option_given(options, id))
            return option_specs[id].name;
    return NULL;
}

void refuse_together(const Options *options, OptionId id, OptionSet others)
{
    const char *other = any_given(options, others);
    if (option_given(options, id) && other != NULL)
        die_of_usage(options, _("--%s (%s) does not go with --%s"), option_specs[id].name,
                     _(option_specs[id].help), other);
}

static void apply_options(Options *options)
{
    const char *stray = any_given(options, ~(options->command->options | COMMON_OPTIONS));
    if (stray != NULL)
        die_of_usage(options, _("%s has no option --%s"), options->command->name, stray);
    for (OptionId id = 0; id < NUMBER_OF_OPTIONS; id++)
        if (option_given(options, id))
            apply_option(options, id);
    options->search.order = options->problem.order;
}

void parse_options(const Command *const *commands, int argc, char **argv, Options *options)
{
    *options = (Options){.command = commands[0],
                         .problem = default_problem(eight_format_at(0)),
                         .operands = argv + 1};
    Phrase error = collect_arguments(commands, argc, argv, options);
    set_fault_status(options->command->fault_status);
    if (*error.text != '\0')
        die_of_usage(options, "%s", error.text);
    for (char **operand = options->operands; *operand != NULL; operand++) {
        add_bytes(&options->joined, " ", operand > options->operands);
        add_bytes(&options->joined, *operand, strlen(*operand));
    }
    if (!option_given(options, OPTION_HELP))
        apply_options(options);
}
