/* eight generate: decides which boards are wanted, and where they go. */
#include "cli/command.h"
#include "generate/package/package.h"

enum { RISING_CASES_IN_PACK = 40, RISING_CASES_IN_SUBTASK = 10 };

#define DRAWING_OPTIONS (WITH(COUNT) | WITH(UNSOLVABLE) | WITH(EDGE_CASES) | WITH(ALL))
#define PROBLEM_OPTIONS (WITH(REQUIRE) | WITH(PRINT) | WITH(TIME_LIMIT) | WITH(MEMORY_LIMIT))

static void check_generate_usage(const Options *options)
{
    bool has_range = option_given(options, OPTION_DISTANCE);
    bool unsolvable = option_given(options, OPTION_UNSOLVABLE);
    Shape shape = eight_generated_shape(&options->problem);
    if (options->operand_count > 0)
        die_of_usage(options, _("generate takes only options; for N boards, give --count N"));
    refuse_together(options, OPTION_CASES,
                    DRAWING_OPTIONS | (options->subtasks == 0 ? WITH(DISTANCE) : 0));
    refuse_together(options, OPTION_UNSOLVABLE, WITH(DISTANCE));
    refuse_together(options, OPTION_ALL, WITH(COUNT) | WITH(EDGE_CASES));
    if (unsolvable && options->problem.format->constraints.only_solvable)
        die_of_usage(options, _("the judge of %s poses no unsolvable board"),
                     options->problem.format->name);
    if (option_given(options, OPTION_ALL) && shape_cells(shape) > MAX_LAYERED_CELLS)
        die_of_usage(options, _("--all takes boards of up to %d cells, and %dx%d has %d"),
                     MAX_LAYERED_CELLS, shape.rows, shape.columns, shape_cells(shape));
    if (option_given(options, OPTION_EDGE_CASES) && (has_range || unsolvable) &&
        !option_given(options, OPTION_COUNT))
        die_of_usage(options,
                     _("%s chooses the random boards after the edge cases; give "
                       "--count too"),
                     has_range ? "--distance" : "--unsolvable");
}

static void check_pack_usage(const Options *options)
{
    const char *folder = options->text[OPTION_PACK];
    const char *for_pack = any_given(options, WITH(CASES) | WITH(HOST));
    const char *for_host = any_given(options, PROBLEM_OPTIONS);
    if (folder != NULL && (*folder == '\0' || strlen(folder) > MAX_FOLDER_PATH))
        die_of_usage(options, _("--pack takes the name of a folder"));
    if (folder == NULL && for_pack != NULL)
        die_of_usage(options, _("--%s needs a folder to write to; give --pack DIR"), for_pack);
    if (!option_given(options, OPTION_HOST) && for_host != NULL)
        die_of_usage(options, _("--%s is for a whole problem; give --host too"), for_host);

    AnswerStyle style = options->problem.format->output.style;
    bool states_fewest =
        option_given(options, OPTION_PRINT) || style == ANSWER_LENGTH || style == ANSWER_BOARDS;
    if (states_fewest && option_given(options, OPTION_REQUIRE) &&
        options->problem.rule.kind != RULE_SHORTEST)
        die_of_usage(options, _("this problem asks for the fewest moves, so --require can "
                                "only be shortest"));
}

/* With --cases the seed draws at most a sample, so the same file gives the same package. */
static bool needs_fresh_seed(const Options *options)
{
    return !any_given(options, WITH(SEED) | WITH(CASES));
}

/* A fresh seed is short enough to type again. */
static CasePlan plan_generation(const Options *options, const Problem *problem)
{
    uint64_t fresh_seed = eight_random_below(&(Random){eight_entropy()}, UINT64_C(1000000000000));
    CasePlan plan = {
        .problem = problem,
        .has_edge_cases = option_given(options, OPTION_EDGE_CASES),
        .kind = option_given(options, OPTION_ALL) ? DRAW_ALL : DRAW_RANDOM,
        .count = options->number[OPTION_COUNT],
        .seed = needs_fresh_seed(options) ? fresh_seed : options->number[OPTION_SEED],
        .unsolvable = option_given(options, OPTION_UNSOLVABLE),
        .has_range = option_given(options, OPTION_DISTANCE),
        .range = options->distance,
        .only_in_range = options->subtasks > 0,
        .shows_progress = true,
    };
    bool is_filtered = plan.unsolvable || plan.has_range;
    if (option_given(options, OPTION_HOST) && !is_filtered &&
        shape_cells(eight_generated_shape(&options->problem)) > MAX_LAYERED_CELLS) {
        plan.has_range = true;
        plan.range = (DistanceRange){1, PACKAGE_DISTANCE};
    }
    if (option_given(options, OPTION_COUNT) || plan.has_edge_cases || plan.kind == DRAW_ALL)
        return plan;
    plan.count = 1;
    if (option_given(options, OPTION_PACK) && (!is_filtered || options->subtasks > 0)) {
        plan.has_edge_cases = true;
        plan.kind = DRAW_RISING;
        plan.count = options->subtasks > 0 ? RISING_CASES_IN_SUBTASK : RISING_CASES_IN_PACK;
    }
    return plan;
}

static void write_pack(const Options *options, Pack *pack)
{
    const Generator *generator = pack->generator;
    if (generator->total == 0 ||
        (generator->total > MAX_PACKED_BOARDS && generator->plan.kind != DRAW_ALL))
        die(STATUS_BAD_INPUT, _("--pack takes from 1 to %d boards, or --all"), MAX_PACKED_BOARDS);
    size_t host = (size_t)options->number[OPTION_HOST];
    Package package = {.pack = pack,
                       .host = option_given(options, OPTION_HOST) ? eight_host_at(host) : NULL,
                       .asks_length = option_given(options, OPTION_PRINT),
                       .seconds = options->search.time_limit,
                       .mebibytes = (int)(options->search.memory_limit >> 20),
                       .ranges = options->ranges,
                       .subtasks = options->subtasks};
    if (package.host != NULL)
        eight_write_package(&package);
    else
        eight_write_pack(pack);
}

static Generator boards;

static void close_boards(void)
{
    eight_generator_close(&boards);
}

static void write_generated(const Options *options, const CasePlan *plan)
{
    Shape shape = eight_generated_shape(plan->problem);
    if (option_given(options, OPTION_HOST) && shape_cells(shape) > MAX_PACKAGE_CELLS)
        die_of_usage(options, _("--host takes boards of up to %d cells, and %dx%d has %d"),
                     MAX_PACKAGE_CELLS, shape.rows, shape.columns, shape_cells(shape));
    atexit(close_boards);
    eight_generator_open(&boards, plan);
    Pack pack = {.generator = &boards, .folder = options->text[OPTION_PACK]};
    if (pack.folder != NULL)
        write_pack(options, &pack);
    else if (boards.total == 0)
        eight_write_input_header(standard_output(), plan->problem, 0);
    else
        eight_write_test(&pack, boards.total, standard_output(), NULL);
}

static int run_generate(const Options *options)
{
    check_generate_usage(options);
    check_pack_usage(options);
    Problem problem = options->problem;
    CasePlan plan = plan_generation(options, &problem);
    if (option_given(options, OPTION_CASES))
        read_case_file(options, &problem, &plan);
    write_generated(options, &plan);
    if (needs_fresh_seed(options) && plan.count > 0 &&
        (option_given(options, OPTION_PACK) || eight_is_terminal(STANDARD_ERROR)))
        print_error(_("--seed %llu gives these boards again"), plan.seed);
    return STATUS_DONE;
}

const Command generate_command = {
    .name = "generate",
    .summary = N_("print random boards or edge cases, or write a judge's problem"),
    .usage = N_("eight generate [OPTION]...\n"),
    .details = N_("Prints boards in the format's own layout: by default one, drawn uniformly from\n"
                  "the solvable boards other than the goal. Without --seed each run differs.\n"
                  "--pack alone writes the edge cases, then boards from easy to hard. With\n"
                  "--host it writes a whole problem, ready to upload, and prints the next step.\n"
                  "--require, --print length and the two limits then say what the problem asks,\n"
                  "and a list of ranges after --distance makes a subtask of each.\n"),
    .examples = "  eight generate --count 10 --seed 1\n"
                "  eight generate --size 4x4 --distance 20-30\n"
                "  eight generate --format uva652 --pack data\n"
                "  eight generate --format hdu1043 --pack tiles --host kattis\n"
                "  eight generate --print length --distance 1-8,9-31 --pack bfs --host hydro\n",
    .options = DRAWING_OPTIONS | PROBLEM_OPTIONS | WITH(SEED) | WITH(DISTANCE) | WITH(CASES) |
               WITH(PACK) | WITH(HOST),
    .only_values = {[OPTION_PRINT] = "length"},
    .run = run_generate,
};
