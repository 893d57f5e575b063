/* Why a search failed, and what to do about it. Only the command and the page link this. */
#include "search/solver.h"

Phrase eight_describe_misfit(const Method *method, const VisitedKind *visited, Shape shape)
{
    bool blames_set =
        method->stores_nodes && visited != NULL && visited->max_cells < method->max_cells;
    return eight_phrase(
        _("%s %s takes boards of up to %d cells, and this %dx%d board has %d; leave the "
          "option out"),
        blames_set ? "--visited" : "--method", blames_set ? visited->name : method->name,
        blames_set ? visited->max_cells : method->max_cells, shape.rows, shape.columns,
        shape_cells(shape));
}

static Phrase describe_limit(const Solver *solver)
{
    const Budget *budget = &solver->budget;
    bool is_time = budget->limit == LIMIT_TIME;
    unsigned long long moves = budget->progress.lower_bound;
    Phrase reached =
        is_time ? eight_phrase(_("the search reached its time limit of %g s."), solver->time_limit)
                : eight_phrase(_("the search reached its memory limit of %llu MiB."),
                               (unsigned long long)budget->memory_limit >> 20);
    if (moves > 0)
        extend_phrase(&reached,
                      ngettext(" The shortest path has at least %llu move.",
                               " The shortest path has at least %llu moves.", moves),
                      moves);
    const char *option = is_time ? "--time-limit" : "--memory-limit";
    if (solver->method != NULL && !solver->method->is_exact)
        return eight_phrase(_("%s Raise %s"), reached.text, option);
    return eight_phrase(
        _("%s Raise %s, though a shortest path may be out of reach; --method best gives a "
          "nearly shortest one in a second"),
        reached.text, option);
}

Phrase eight_describe_failure(const Solver *solver, Shape shape, eight_status status)
{
    if (status == EIGHT_BAD_INPUT)
        return eight_describe_misfit(solver->method, solver->options.visited, shape);
    if (status != EIGHT_LIMIT)
        return eight_phrase("%s", _(eight_status_text(status)));
    if (solver->budget.limit != LIMIT_BUCKETS)
        return describe_limit(solver);
    return eight_phrase(
        _("the open-addressing table of %u buckets is full; it needs more buckets than "
          "the search has boards, so raise --buckets or use --visited chained"),
        (unsigned)solver->work.buckets);
}

/* That the start can reach another goal is no evidence, as every unsolvable start can then reach
 * it. So it must also be near: nearer than to its own goal, and under one move a tile on average.
 */
Phrase eight_unsolvable_hint(const Puzzle *puzzle)
{
    Shape shape = puzzle->shape;
    Tile goal[MAX_CELLS];
    Home homes[MAX_CELLS];
    eight_find_homes(shape, puzzle->goal, homes);
    size_t from_own = eight_manhattan(shape, homes, puzzle->start);
    for (GoalKind kind = GOAL_STANDARD; kind <= GOAL_SNAIL; kind++) {
        eight_goal_fill(kind, shape, goal);
        eight_find_homes(shape, goal, homes);
        size_t distance = eight_manhattan(shape, homes, puzzle->start);
        bool is_near = distance < (size_t)shape_cells(shape) - 1 && distance < from_own;
        if (is_near && eight_is_solvable(&(Puzzle){shape, puzzle->start, goal}))
            return eight_phrase(_("It does reach another goal (--goal %s)."), goal_name(kind));
    }
    return eight_phrase(
        _("Check its typing and the goal. Swapping any two tiles makes it solvable."));
}
