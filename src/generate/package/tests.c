/* Chooses a package's cases, and groups them into as many tests as its host takes. */
#include "generate/package/package.h"

#include "format/boards/reader.h"

enum { MAX_SAMPLE_CASES = 2, DRAWN_SAMPLE_DISTANCE = 4 };

/* --- The cases --- */

/* Adds the puzzle, unless it is one of the first `compared` cases. */
static void add_case(Package *package, const Puzzle *puzzle, size_t compared)
{
    size_t size = board_bytes(puzzle->shape);
    for (size_t index = 0; index < compared && index < package->cases.count; index++) {
        Puzzle known = eight_listed_puzzle(&package->cases, index);
        if (memcmp(known.start, puzzle->start, size) == 0 &&
            memcmp(known.goal, puzzle->goal, size) == 0)
            return;
    }
    eight_add_case(&package->cases, puzzle, UNKNOWN_DISTANCE);
}

/* The first is the format's own if that suits the problem, and otherwise a board near the goal. A
 * second shows the answer to an unsolvable board, where there can be one. */
static void add_samples(Package *package, Generator *generator)
{
    Problem as_stated = default_problem(&package->format);
    OwnedPuzzle stated;
    Puzzle sample = {package->shape, generator->start, generator->goal};
    if (eight_sample_suits(&package->problem)) {
        if (eight_read_one_case(&as_stated, READER_FIRST, text_source(package->format.sample),
                                (Listener){0}, &stated, &(InputError){0}) != READ_CASE)
            die_of_no_memory();
        sample = stated.puzzle;
    } else {
        DistanceRange range = {DRAWN_SAMPLE_DISTANCE, DRAWN_SAMPLE_DISTANCE};
        if (eight_sample(&generator->sampler, sample.shape, sample.goal,
                         &(Random){generator->plan.seed}, &range, generator->start) != EIGHT_OK)
            die_of_no_memory();
    }
    add_case(package, &sample, 0);
    sample.start = memmove(generator->start, sample.start, board_bytes(sample.shape));
    eight_flip_parity(generator->start);
    if (!package->format.constraints.only_solvable)
        add_case(package, &sample, 0);
}

/* The subtask for the distance of the generator's last case. The last takes unsolvable ones. */
static int subtask_of_case(const Package *package)
{
    const Path *path = eight_jury_path(package->pack);
    if (path == NULL)
        return package->subtasks;
    for (int index = 0; index < package->subtasks; index++)
        if (is_in_range(package->ranges[index], (int)path->length))
            return index + 1;
    die(STATUS_BAD_INPUT,
        _("board %llu of --cases needs %zu moves, which is in no range of --distance"),
        package->pack->generator->at.made, path->length);
}

/* Whether the generator's last case belongs to the group, which has `taken` cases so far. Boards
 * that the user counted out or listed are never dropped. The default ones are thinned at even steps
 * to fit the room, of which the edge cases get two thirds. */
static bool is_wanted(const Package *package, int group, uint64_t taken, uint64_t room)
{
    const Generator *generator = package->pack->generator;
    uint64_t made = generator->at.made;
    uint64_t edges = generator->edge_cases.count;
    uint64_t drawn = generator->plan.count;
    if (generator->plan.kind == DRAW_LISTED)
        return package->subtasks == 0 || subtask_of_case(package) == group;
    if (generator->plan.kind != DRAW_RISING && drawn > 0)
        return true;
    uint64_t edge_room = room - LESSER(drawn, room / 3);
    if (drawn == 0 || made <= edges)
        return taken < edge_room * made / edges;
    edge_room = LESSER(edges, edge_room);
    return taken < edge_room + (room - edge_room) * (made - edges) / drawn;
}

/* --- The tests --- */

static int max_tests(const Package *package)
{
    const Host *host = package->host;
    int most = host->max_tests != 0 ? host->max_tests : MAX_TESTS;
    int in_time = (int)(host->max_total_seconds / package->seconds);
    return host->max_total_seconds != 0 ? LESSER(most, in_time) : most;
}

/* The fewest tests that hold that many cases. */
static int tests_for(const Package *package, int cases)
{
    return (cases + package->max_cases - 1) / package->max_cases;
}

/* Parts the cases from `first` on evenly among new tests. With `last_alone`, each test keeps only
 * the last of its cases. */
static void add_tests(Package *package, int group, size_t first, int tests, bool last_alone)
{
    uint64_t cases = package->cases.count - first;
    for (uint64_t test = 0; test < (uint64_t)tests; test++) {
        size_t end = first + (size_t)(cases * (test + 1) / (uint64_t)tests);
        size_t start = last_alone ? end - 1 : first + (size_t)(cases * test / (uint64_t)tests);
        package->tests[package->test_count++] =
            (Test){.first_case = start, .cases = end - start, .group = group};
    }
}

/* Where the judge poses many cases in a run, the group's last tests hold them all. Before those, as
 * many stand alone as there is room for. DRAW_ALL can repeat nothing but a sample. */
static void add_group(Package *package, Generator *generator, int group, int most_tests)
{
    bool is_all = generator->plan.kind == DRAW_ALL;
    size_t room = (size_t)most_tests * (size_t)package->max_cases;
    size_t first = package->cases.count;
    while (generator->at.made < generator->total) {
        eight_generator_next(generator);
        if (is_wanted(package, group, package->cases.count - first, room))
            add_case(package, &generator->puzzle, is_all ? MAX_SAMPLE_CASES : SIZE_MAX);
        if (package->cases.count > first + room)
            die(STATUS_BAD_INPUT,
                package->subtasks > 0
                    ? _("%s takes %d tests of %g s, which hold only %zu boards in each subtask")
                    : _("%s takes %d tests of %g s, which hold only %zu boards besides the "
                        "samples"),
                package->host->name, max_tests(package), package->seconds, room);
    }
    int cases = (int)(package->cases.count - first);
    if (cases == 0 && package->subtasks > 0)
        die(STATUS_BAD_INPUT, _("subtask %d has no board, or only a sample"), group);
    if (cases == 0)
        die(STATUS_BAD_INPUT, _("every board asked for is a sample; ask for more boards"));
    int joint = package->max_cases > 1 && cases > 1 ? tests_for(package, cases) : 0;
    if (joint == 0 || !is_all)
        add_tests(package, group, first, LESSER(cases, most_tests - joint), true);
    add_tests(package, group, first, joint, false);
}

static void name_tests(Package *package, int samples)
{
    const Host *host = package->host;
    for (int index = 0; index < (int)package->test_count; index++) {
        Test *test = &package->tests[index];
        test->starts_group = index == 0 || test[-1].group != test->group;
        const char *prefix = host->test_prefix;
        int digits = test_name_digits(package->test_count);
        int number = index + 1;
        if (package->subtasks > 0 && host->subtask_prefix != NULL)
            prefix = host->subtask_prefix;
        if (host->sample_prefix != NULL && index < samples) {
            prefix = host->sample_prefix;
            digits = 1;
        } else if (host->sample_prefix != NULL) {
            number -= samples;
        }
        size_t size = (size_t)snprintf(test->name, sizeof test->name, prefix, test->group);
        size +=
            (size_t)snprintf(test->name + size, sizeof test->name - size, "%0*d", digits, number);
        if (package->subtasks > 0 && host->scores_in_names)
            snprintf(test->name + size, sizeof test->name - size, "[%d]",
                     test->starts_group ? group_score(package, test->group) : 0);
    }
}

/* In the end the generator poses the chosen cases, as the package's problem. */
void eight_choose_tests(Package *package)
{
    Generator *generator = package->pack->generator;
    CasePlan plan = generator->plan;
    int groups = package->subtasks > 0 ? package->subtasks : 1;
    if (package->subtasks > 0)
        package->format.constraints.only_solvable = !plan.lists_unsolvable;
    package->tests = allocate(MAX_TESTS, sizeof *package->tests);
    add_samples(package, generator);
    int samples = tests_for(package, (int)package->cases.count);
    add_tests(package, SAMPLE_GROUP, 0, samples, false);
    if (max_tests(package) < samples + groups)
        die(STATUS_BAD_INPUT,
            _("%s takes %d tests of %g s, and this problem needs %d; give a lower --time-limit"),
            package->host->name, max_tests(package), package->seconds, samples + groups);
    for (int group = 1; group <= groups; group++) {
        if (package->subtasks > 0 && plan.kind != DRAW_LISTED)
            plan.range = package->ranges[group - 1];
        eight_generator_restart(generator, &plan);
        add_group(package, generator, group, (max_tests(package) - samples) / groups);
    }
    name_tests(package, samples);
    CasePlan chosen = {.problem = &package->problem,
                       .kind = DRAW_LISTED,
                       .count = package->cases.count,
                       .seed = plan.seed,
                       .listed = &package->cases,
                       .shows_progress = plan.shows_progress};
    eight_generator_restart(generator, &chosen);
}
