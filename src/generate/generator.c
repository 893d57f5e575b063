#include "generate/generator.h"

enum { RISING_TOP = 45, UNSOLVABLE_EVERY = 10, SECONDS_FOR_A_BOARD = 60 };

Shape eight_generated_shape(const Problem *problem)
{
    return problem->shape.rows != 0 ? problem->shape : (Shape){3, 3};
}

bool eight_sample_suits(const Problem *problem)
{
    const Format *format = problem->format;
    Problem as_stated = default_problem(format);
    return same_shape(eight_generated_shape(problem), eight_generated_shape(&as_stated)) &&
           problem->goal == format->goal && problem->custom_goal == NULL &&
           !(format->input.has_goal && problem->goal_is_chosen);
}

static const Layers *layers_to(Generator *generator, int distance)
{
    const Puzzle *puzzle = &generator->puzzle;
    const Layers *layers =
        eight_sampler_layers(&generator->sampler, puzzle->shape, puzzle->goal, distance);
    if (layers == NULL)
        die_of_no_memory();
    return layers;
}

/* Takes the status of a draw or a search. */
static void check_draw(Generator *generator, eight_status status)
{
    Shape shape = generator->puzzle.shape;
    int least = generator->plan.range.least;
    if (status == EIGHT_OK)
        return;
    if (status == EIGHT_NO_MEMORY)
        die_of_no_memory();
    if (status != EIGHT_BAD_INPUT)
        die(STATUS_FAILED,
            _("found no %dx%d board that could be proved to be %d moves from the goal, though "
              "there may be one; ask for a smaller distance"),
            shape.rows, shape.columns, generator->distance);
    if (shape_cells(shape) <= MAX_LAYERED_CELLS)
        die(STATUS_BAD_INPUT, _("no %dx%d board is %d moves from this goal; the farthest is %d"),
            shape.rows, shape.columns, least, layers_to(generator, MAX_LAYERS)->deepest);
    die(STATUS_BAD_INPUT, _("no %dx%d board is %d moves from this goal"), shape.rows, shape.columns,
        least);
}

static void count_all_boards(Generator *generator)
{
    CasePlan *plan = &generator->plan;
    plan->count = factorial(shape_cells(generator->puzzle.shape));
    if (plan->has_range)
        plan->count = eight_layers_count(layers_to(generator, plan->range.most), plan->range);
    else if (plan->unsolvable || plan->problem->format->constraints.only_solvable)
        plan->count /= 2;
    if (plan->count == 0)
        check_draw(generator, EIGHT_BAD_INPUT);
}

static void keep_to_judge(CasePlan *plan)
{
    const Format *format = plan->problem->format;
    int farthest = format->constraints.farthest;
    if (farthest == 0 || !shape_is(plan->problem->shape, 4, 4) || plan->unsolvable)
        return;
    if (!plan->has_range)
        plan->range = (DistanceRange){1, farthest};
    if (plan->range.least > farthest)
        die(STATUS_BAD_INPUT, _("the judge of %s poses no board more than %d moves from the goal"),
            format->name, farthest);
    plan->has_range = true;
    plan->range.most = LESSER(plan->range.most, farthest);
}

static int watch_generator_search(const eight_progress *progress, void *context)
{
    const Generator *generator = context;
    if (generator->plan.shows_progress)
        show_progress(_("board %llu of %llu: %s; at least %zu moves"), generator->at.made,
                      generator->total, _(progress->stage), progress->lower_bound);
    return eight_clock() > generator->deadline;
}

void eight_generator_open(Generator *generator, const CasePlan *plan)
{
    memset(generator, 0, sizeof *generator);
    generator->options = (SearchOptions){.order = plan->problem->order,
                                         .expect_many = true,
                                         .progress = watch_generator_search,
                                         .progress_context = generator};
    generator->deadline = NO_TIME_LIMIT;
    generator->sampler = (Sampler){.solver = &generator->solver, .options = &generator->options};
    eight_generator_restart(generator, plan);
}

void eight_generator_restart(Generator *generator, const CasePlan *plan)
{
    Shape shape = eight_generated_shape(plan->problem);
    generator->plan = *plan;
    memset(&generator->at, 0, sizeof generator->at);
    generator->at.random = (Random){plan->seed};
    generator->puzzle = (Puzzle){shape, generator->start, generator->goal};
    eight_problem_goal(plan->problem, shape, generator->goal);
    if (plan->kind == DRAW_ALL)
        count_all_boards(generator);
    else
        keep_to_judge(&generator->plan);
    eight_clear_cases(&generator->edge_cases);
    bool is_small = shape_cells(shape) <= MAX_LAYERED_CELLS;
    if (plan->has_edge_cases)
        eight_list_edge_cases(generator, is_small ? layers_to(generator, MAX_LAYERS) : NULL);
    generator->total = generator->edge_cases.count + generator->plan.count;
}

void eight_generator_close(Generator *generator)
{
    eight_clear_cases(&generator->edge_cases);
    eight_sampler_free(&generator->sampler);
    eight_path_free(&generator->path);
    eight_solver_free(&generator->solver);
}

static eight_status make_next_in_order(Generator *generator)
{
    const CasePlan *plan = &generator->plan;
    int cells = shape_cells(generator->puzzle.shape);
    for (;;) {
        Packed values = packed_unrank(generator->at.rank++, cells);
        for (int cell = 0; cell < cells; cell++)
            generator->start[cell] = (Tile)((packed_tile(values, cell) + 1) % (unsigned)cells);
        if (!eight_is_solvable(&generator->puzzle)) {
            if (!plan->has_range && !plan->problem->format->constraints.only_solvable)
                return EIGHT_OK;
        } else if (plan->has_range) {
            eight_status status = eight_find_path(&generator->solver, &generator->options,
                                                  &generator->puzzle, &generator->path);
            if (status != EIGHT_OK || is_in_range(plan->range, (int)generator->path.length))
                return status;
        } else if (!plan->unsolvable) {
            return EIGHT_OK;
        }
    }
}

/* Only a small board's distance is found, as a larger one's may take hours. */
static eight_status make_listed_case(Generator *generator, uint64_t index)
{
    Puzzle *puzzle = &generator->puzzle;
    *puzzle = eight_listed_puzzle(generator->plan.listed, (size_t)index);
    if (shape_cells(puzzle->shape) > MAX_LAYERED_CELLS || !eight_is_solvable(puzzle))
        return EIGHT_OK;
    eight_status status =
        eight_find_path(&generator->solver, &generator->options, puzzle, &generator->path);
    generator->distance = (int)generator->path.length;
    return status;
}

static eight_status draw_solvable(Generator *generator, const DistanceRange *range)
{
    eight_status status =
        eight_sample(&generator->sampler, generator->puzzle.shape, generator->puzzle.goal,
                     &generator->at.random, range, generator->start);
    generator->distance = generator->sampler.distance;
    return status;
}

static eight_status draw_unsolvable(Generator *generator)
{
    eight_random_board(&generator->at.random, generator->puzzle.shape, generator->puzzle.goal,
                       false, generator->start);
    return EIGHT_OK;
}

/* The distances that a round rises through. It is empty if no board is that far. */
static DistanceRange find_rising_range(Generator *generator)
{
    const CasePlan *plan = &generator->plan;
    DistanceRange range = plan->has_range ? plan->range : (DistanceRange){1, MAX_LAYERS};
    if (range.least == 0 && range.most > 0)
        range.least = 1;
    int top = GREATER(range.least, RISING_TOP);
    if (shape_cells(generator->puzzle.shape) <= MAX_LAYERED_CELLS)
        top = layers_to(generator, MAX_LAYERS)->deepest;
    range.most = LESSER(range.most, top);
    return range;
}

/* The distance grows as the square root of the index, since few boards are near the goal. Where
 * any path will do, the last tenth of the larger boards are wholly shuffled. Every second round
 * takes the distance only as a lower bound, which favours the middle ones, where most boards are.
 */
static eight_status draw_rising(Generator *generator, uint64_t number)
{
    const CasePlan *plan = &generator->plan;
    uint64_t index = number % plan->count;
    bool has_unsolvable = !plan->only_in_range && !plan->problem->format->constraints.only_solvable;
    if (has_unsolvable && index % UNSOLVABLE_EVERY == UNSOLVABLE_EVERY / 2)
        return draw_unsolvable(generator);
    bool is_large = shape_cells(generator->puzzle.shape) > MAX_LAYERED_CELLS;
    bool is_any_board_fair = !plan->has_range && plan->problem->rule.kind == RULE_ANY;
    if (is_large && is_any_board_fair && index >= plan->count - plan->count / 10)
        return draw_solvable(generator, NULL);

    DistanceRange range = find_rising_range(generator);
    if (range.least > range.most)
        return EIGHT_BAD_INPUT;
    uint64_t steps = (uint64_t)(range.most - range.least) + 1;
    for (uint64_t step = 1; step * step * plan->count < steps * steps * (index + 1); step++)
        range.least++;
    if (number / plan->count % 2 == 0)
        range.most = range.least;
    return draw_solvable(generator, &range);
}

static eight_status draw_case(Generator *generator, uint64_t index)
{
    const CasePlan *plan = &generator->plan;
    if (plan->kind == DRAW_RISING)
        return draw_rising(generator, index);
    if (plan->unsolvable)
        return draw_unsolvable(generator);
    return draw_solvable(generator, plan->has_range ? &plan->range : NULL);
}

static eight_status make_case(Generator *generator, uint64_t index)
{
    uint64_t edges = generator->edge_cases.count;
    generator->puzzle = (Puzzle){generator->puzzle.shape, generator->start, generator->goal};
    generator->distance = UNKNOWN_DISTANCE;
    if (index < edges) {
        generator->puzzle = eight_listed_puzzle(&generator->edge_cases, (size_t)index);
        generator->distance = eight_listed_distance(&generator->edge_cases, (size_t)index);
        return EIGHT_OK;
    }
    if (generator->plan.kind == DRAW_LISTED)
        return make_listed_case(generator, index - edges);
    if (generator->plan.kind == DRAW_ALL)
        return make_next_in_order(generator);
    const Problem *problem = generator->plan.problem;
    if (problem->format->input.has_goal && !problem->goal_is_chosen) {
        bool is_even = eight_random_below(&generator->at.random, 2) == 0;
        eight_random_board(&generator->at.random, generator->puzzle.shape, generator->goal, is_even,
                           generator->drawn_goal);
        generator->puzzle.goal = generator->drawn_goal;
        /* Not every goal has boards as far from it as the format's own has. */
        eight_status status = draw_case(generator, index - edges);
        if (status != EIGHT_BAD_INPUT)
            return status;
        generator->puzzle.goal = generator->goal;
    }
    return draw_case(generator, index - edges);
}

void eight_generator_next(Generator *generator)
{
    uint64_t index = generator->at.made++;
    if (shape_cells(generator->puzzle.shape) > MAX_LAYERED_CELLS) {
        if (generator->plan.shows_progress)
            show_progress(_("board %llu of %llu"), generator->at.made, generator->total);
        generator->deadline = eight_clock() + SECONDS_FOR_A_BOARD;
    }
    check_draw(generator, make_case(generator, index));
    generator->deadline = NO_TIME_LIMIT;
}
