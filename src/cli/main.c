#include "cli/options.h"

static const Command *const commands[] = {
    &solve_command,    &verify_command, &replay_command,  &checker_command,
    &generate_command, &stress_command, &explain_command, NULL};

static Options options;
static Solver solver;

static void free_memory(void)
{
    free(options.joined.bytes);
    eight_solver_free(&solver);
}

static int run_command(void)
{
    if (option_given(&options, OPTION_HELP))
        print_help(commands, &options);
    else if (option_given(&options, OPTION_VERSION))
        eight_output_printf(standard_output(), "eight %s\n", eight_version());
    else if (option_given(&options, OPTION_LIST_FORMATS))
        print_formats(&solver);
    else
        return options.command->run(&options);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    eight_start_program(&argc, &argv);
    eight_translate_into(NULL);
    atexit(free_memory);
    parse_options(commands, argc, argv, &options);
    options.solver = &solver;
    return finish_standard_output(run_command());
}
