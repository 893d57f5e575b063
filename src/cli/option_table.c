/* Each option's name, help, values and meaning. */
#include "cli/options.h"

#include "generate/package/package.h"

#include <errno.h>

enum { MAX_SECONDS = 1000000 };

const OptionSpec option_specs[NUMBER_OF_OPTIONS] = {
    [OPTION_BOARD] = {"board", "BOARD", .help = N_("the board itself, in place of a file")},
    [OPTION_MOVES] = {"moves", "MOVES", .help = N_("the answer to check, such as ulldr or R2U")},
    [OPTION_FORMAT] = {"format", "NAME",
                       .help = N_("a judge's input, output and rule (default poj1077)")},
    [OPTION_SIZE] = {"size", "RxC", .help = N_("rows by columns, each from 2 to 128")},
    [OPTION_GOAL] = {"goal", "GOAL",
                     .help = N_("standard, blank-first, snail, a board or its file")},
    [OPTION_ORDER] = {"order", "udlr",
                      .help = N_("the blank's moves in the order that breaks ties")},
    [OPTION_LETTERS] = {"letters", "WHOSE", .help = N_("whose motion a letter names, one of:")},
    [OPTION_METHOD] = {"method", "NAME", .help = N_("the search, one of:")},
    [OPTION_HEURISTIC] = {"heuristic", "NAME", .help = N_("the heuristic of A*, one of:")},
    [OPTION_VISITED] = {"visited", "SET", .help = N_("the visited set of BFS and A*, one of:")},
    [OPTION_BUCKETS] = {"buckets", "N", N_("the modulus of the hash table"), 1, 1000000000},
    [OPTION_PRINT] = {"print", "WHAT", .help = N_("in place of the format's output, one of:")},
    [OPTION_STATS] = {"stats", NULL, .help = N_("report the work done on standard error")},
    [OPTION_THREADS] = {"threads", "N", N_("threads to search with (default: the cores available)"),
                        1, MAX_WORKERS},
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS",
                           .help = N_("for each search, or each run of a program")},
    [OPTION_MEMORY_LIMIT] = {"memory-limit", "MIB", N_("for each search, or each run of a program"),
                             1, 1 << 20},
    [OPTION_REQUIRE] = {"require", "RULE", .help = N_("in place of the format's rule, one of:")},
    [OPTION_COUNT] = {"count", "N", N_("how many random boards"), 0, 99999999},
    [OPTION_SEED] = {"seed", "N", N_("the same seed gives the same boards everywhere"), 0,
                     UINT64_MAX},
    [OPTION_DISTANCE] = {"distance", "D|A-B",
                         .help = N_("boards whose shortest path has this many moves")},
    [OPTION_CASES] = {"cases", "FILE", .help = N_("your own boards, in place of generated ones")},
    [OPTION_UNSOLVABLE] = {"unsolvable", NULL, .help = N_("boards that cannot reach the goal")},
    [OPTION_EDGE_CASES] = {"edge-cases", NULL,
                           .help = N_("the boards that programs most often get wrong")},
    [OPTION_ALL] = {"all", NULL, .help = N_("every board, in dictionary order")},
    [OPTION_PACK] = {"pack", "DIR", .help = N_("write numbered .in and .ans files for a judge")},
    [OPTION_HOST] = {"host", "NAME", .help = N_("with --pack: a whole problem for this judge")},
    [OPTION_BATCH] = {"batch", NULL, .help = N_("feed all boards to one run of the program")},
    [OPTION_KEEP_GOING] = {"keep-going", NULL, .help = N_("run every test, and end with a score")},
    [OPTION_EACH] = {"each", NULL,
                     .help = N_("each operand is a program; print their scores as CSV")},
    [OPTION_COMMAND] = {"command", "TEMPLATE",
                        .help = N_("with --each: how to run each {program}")},
    [OPTION_ANSWER_FILE] = {"answer-file", "NAME",
                            .help = N_("the program writes its answer in this file")},
    [OPTION_LOOSE] = {"loose", NULL, .help = N_("read answers as verify does, not byte for byte")},
    [OPTION_HTML] = {"html", "FILE", .help = N_("write the lesson as one self-contained page")},
    [OPTION_DOT] = {"dot", "FILE", .help = N_("write the search tree for Graphviz")},
    [OPTION_STEPS] = {"steps", "N", N_("show this many steps in full, then a summary"), 0,
                      99999999},
    [OPTION_COMPARE] = {"compare", NULL, .help = N_("set the visited sets side by side")},
    [OPTION_COMPARE_METHODS] = {"compare-methods", NULL,
                                .help = N_("set the searches and heuristics side by side")},
    [OPTION_LIST_FORMATS] = {"list-formats", NULL, .help = N_("show each format with a sample")},
    [OPTION_HELP] = {"help", NULL, .help = N_("show this help")},
    [OPTION_VERSION] = {"version", NULL, .help = N_("show the version")},
};

OptionValue option_value(OptionId id, size_t index)
{
    static const OptionValue letters[] = {{"blank", NULL}, {"tile", NULL}, {0}};
    static const OptionValue prints[] = {
        {"path", N_("the letters of the moves, such as rrd")},
        {"length", N_("the number of moves, or -1 if there is no path")},
        {"boards", N_("the board after each move")},
        {"json", N_("one object for each board; with --stats, its counts too")},
        {"tiles", N_("the number of the tile to slide at each move, such as 4 5 8")},
        {0}};
    static const OptionValue rules[] = {
        {"any", N_("any path that reaches the goal")},
        {"shortest", N_("any of the shortest paths")},
        {"first", N_("the shortest path that is first in dictionary order")},
        {0}};
    if (id == OPTION_LETTERS)
        return letters[index];
    if (id == OPTION_PRINT)
        return prints[index];
    if (id == OPTION_REQUIRE)
        return rules[index];
    if (id == OPTION_METHOD && index == 0)
        return (OptionValue){"auto", N_("bfs, table or ida, as suits the boards (the default)")};
    if (id == OPTION_METHOD && index <= METHOD_COUNT)
        return (OptionValue){eight_methods[index - 1]->name, eight_methods[index - 1]->summary};
    if (id == OPTION_FORMAT && eight_format_at(index) != NULL)
        return (OptionValue){eight_format_at(index)->name, NULL};
    if (id == OPTION_HOST && eight_host_at(index) != NULL)
        return (OptionValue){eight_host_at(index)->name, NULL};
    if (id == OPTION_HEURISTIC && index < HEURISTIC_COUNT)
        return (OptionValue){eight_heuristics[index].name, eight_heuristics[index].summary};
    if (id == OPTION_VISITED && index < VISITED_COUNT)
        return (OptionValue){eight_visited_sets[index].name, eight_visited_sets[index].summary};
    return (OptionValue){0};
}

bool takes_value(const Command *command, OptionId id, const char *name)
{
    const char *only = command->only_values[id];
    return only == NULL || strstr(eight_phrase(" %s,", only).text, eight_phrase(" %s,", name).text);
}

Phrase value_names(const Command *command, OptionId id)
{
    Phrase names = {""};
    const char *name = NULL;
    for (size_t index = 0; (name = option_value(id, index).name) != NULL; index++)
        if (takes_value(command, id, name))
            names = eight_phrase("%s%s%s", names.text, *names.text != '\0' ? ", " : "", name);
    return names;
}

/* --- Reading a value --- */

/* The message has a %s for the value. */
_Noreturn static void reject(const Options *options, OptionId id, const char *message)
{
    die_of_usage(options, message, eight_quote(options->text[id], strlen(options->text[id])).text);
}

/* The place of the option's value in its list. */
static uint64_t read_listed(const Options *options, OptionId id)
{
    const char *value = options->text[id];
    const char *name = NULL;
    for (size_t index = 0; (name = option_value(id, index).name) != NULL; index++)
        if (strcmp(name, value) == 0 && takes_value(options->command, id, name))
            return index;
    die_of_usage(options, _("--%s does not take \"%s\"; its values are %s"), option_specs[id].name,
                 eight_quote(value, strlen(value)).text, value_names(options->command, id).text);
}

/* Reads the digits at the front of `*text`, with no sign or space, and moves it past them. */
static bool take_whole(const char **text, uint64_t least, uint64_t most, uint64_t *number)
{
    size_t length = strspn(*text, "0123456789");
    errno = 0;
    *number = strtoull(*text, NULL, 10);
    *text += length;
    return length > 0 && errno == 0 && *number >= least && *number <= most;
}

static uint64_t read_whole(const Options *options, OptionId id)
{
    uint64_t number = 0;
    const char *text = options->text[id];
    if (take_whole(&text, option_specs[id].least, option_specs[id].most, &number) && *text == '\0')
        return number;
    die_of_usage(options, _("--%s takes a whole number from %llu to %llu, not \"%s\""),
                 option_specs[id].name, option_specs[id].least, option_specs[id].most,
                 eight_quote(options->text[id], strlen(options->text[id])).text);
}

static void set_shape(Options *options, Shape shape)
{
    if (shape.rows == 0)
        reject(options, OPTION_SIZE,
               _("--size takes rows by columns, each from 2 to 128, as in 3x4, not \"%s\""));
    if (problem_input(&options->problem).header == HEADER_SIDE && shape.rows != shape.columns)
        die_of_usage(options, _("the %s format holds only square boards, not %dx%d"),
                     options->problem.format->name, shape.rows, shape.columns);
    options->problem.shape = shape;
}

static void apply_goal(Options *options, const char *text)
{
    options->problem.goal_is_chosen = true;
    if (eight_goal_parse(text, &options->problem.goal))
        return;
    static OwnedPuzzle read;
    read_goal_board(options, text, &read);
    options->problem.custom_goal = read.start;
    set_shape(options, read.puzzle.shape);
}

static double read_seconds(const Options *options, const char *text)
{
    char *end = NULL;
    double seconds = strtod(text, &end);
    bool is_decimal = *end == '\0' && strspn(text, "0123456789.") == strlen(text);
    if (is_decimal && seconds > 0 && seconds <= MAX_SECONDS)
        return seconds;
    reject(options, OPTION_TIME_LIMIT,
           _("--time-limit takes seconds, above 0 and at most 1000000, not \"%s\""));
}

/* Reads "D" or "A-B" at the front of `*text`, and moves it past that. */
static bool take_range(const char **text, DistanceRange *range)
{
    uint64_t least = 0;
    if (!take_whole(text, 0, MAX_SAMPLED_DISTANCE, &least))
        return false;
    uint64_t most = least;
    if (**text == '-') {
        ++*text;
        if (!take_whole(text, least, MAX_SAMPLED_DISTANCE, &most))
            return false;
    }
    *range = (DistanceRange){(int)least, (int)most};
    return **text == '\0' || **text == ',';
}

static void apply_distance(Options *options, const char *text)
{
    DistanceRange *ranges = options->ranges;
    int count = 0;
    do {
        if (count == MAX_SUBTASKS)
            die_of_usage(options, _("a problem has at most %d subtasks"), MAX_SUBTASKS);
        if (!take_range(&text, &ranges[count]))
            reject(options, OPTION_DISTANCE,
                   _("--distance takes a number of moves up to 1000000, or a range such as "
                     "10-20, not \"%s\""));
        if (count > 0 && ranges[count].least <= ranges[count - 1].most)
            die_of_usage(options, _("each range of --distance must start after the last ends, "
                                    "as in 1-8,9-20"));
        count++;
    } while (*text++ == ',');
    if (count > 1 && !option_given(options, OPTION_HOST))
        die_of_usage(options, _("a list of ranges makes subtasks, which only generate --host has"));
    options->distance = (DistanceRange){ranges[0].least, ranges[count - 1].most};
    options->subtasks = count > 1 ? count : 0;
}

/* --- Its meaning --- */

/* --heuristic implies A*, and --visited and --buckets imply BFS, unless a method was named. */
static void imply_method(Options *options, OptionId id)
{
    const Method *implied = id == OPTION_HEURISTIC ? &eight_method_astar : &eight_method_bfs;
    if (options->search.method == NULL)
        options->search.method = implied;
    const Method *method = options->search.method;
    if (id == OPTION_HEURISTIC ? method != implied : !method->stores_nodes)
        die_of_usage(options, _("--%s belongs to --method %s, not %s"), option_specs[id].name,
                     implied->name, method->name);
}

/* `number` is the whole number that was given, or the value's place in its list. */
static void apply_value(Options *options, OptionId id, const char *text, uint64_t number)
{
    Problem *problem = &options->problem;
    SearchOptions *search = &options->search;
    switch (id) {
    case OPTION_FORMAT:
        *problem = default_problem(eight_format_find(text));
        break;
    case OPTION_SIZE:
        set_shape(options, eight_shape_parse(text));
        break;
    case OPTION_GOAL:
        apply_goal(options, text);
        break;
    case OPTION_ORDER:
        if (!eight_order_parse(text, &problem->order))
            reject(options, id,
                   _("--order takes the letters u, d, l and r, once each, not \"%s\""));
        break;
    case OPTION_LETTERS:
        problem->tile_letters = number == 1;
        break;
    case OPTION_METHOD:
        search->method = number > 0 ? eight_methods[number - 1] : NULL;
        break;
    case OPTION_HEURISTIC:
        search->heuristic = &eight_heuristics[number];
        imply_method(options, id);
        break;
    case OPTION_VISITED:
        search->visited = &eight_visited_sets[number];
        imply_method(options, id);
        break;
    case OPTION_BUCKETS:
        if (search->visited != NULL && search->visited->default_buckets == 0)
            die_of_usage(options, _("--visited %s has no modulus for --buckets to set"),
                         search->visited->name);
        search->buckets = (uint32_t)number;
        imply_method(options, id);
        break;
    case OPTION_PRINT:
        options->print = (PrintMode)(PRINT_PATH + number);
        break;
    case OPTION_THREADS:
        search->threads = (int)number;
        break;
    case OPTION_TIME_LIMIT:
        search->time_limit = read_seconds(options, text);
        break;
    case OPTION_MEMORY_LIMIT:
        search->memory_limit = number <= SIZE_MAX >> 20 ? (size_t)number << 20 : SIZE_MAX;
        break;
    case OPTION_REQUIRE: /* It replaces the whole of the format's rule, with its cap on moves. */
        problem->rule = (Rule){.kind = (RuleKind)number};
        break;
    case OPTION_DISTANCE:
        apply_distance(options, text);
        break;
    default:
        break;
    }
}

void apply_option(Options *options, OptionId id)
{
    if (option_specs[id].most != 0)
        options->number[id] = read_whole(options, id);
    else if (option_value(id, 0).name != NULL)
        options->number[id] = read_listed(options, id);
    apply_value(options, id, options->text[id], options->number[id]);
}
