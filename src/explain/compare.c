/* Several searches on one board, side by side: the visited sets, or the methods. */
#include "explain/lesson.h"

enum { MAX_COLLISIONS = 300000000, IDA_SECONDS = 5 };

/* One search, and what came of it. */
typedef struct {
    eight_status status;
    Solver report;
    size_t length; /* Of the path, if one was found. */
    double milliseconds;
} SearchRun;

static SearchRun run_search(const Puzzle *puzzle, SearchOptions options)
{
    SearchRun run;
    Job job = {.puzzle = *puzzle};
    double started = eight_clock();
    run.status = eight_run_search(&options, &job, &run.report);
    run.milliseconds = 1000 * (eight_clock() - started);
    run.length = job.path.length;
    eight_path_free(&job.path);
    return run;
}

static bool has_ended(const SearchRun *run)
{
    return run->status == EIGHT_OK || run->status == EIGHT_UNSOLVABLE;
}

static eight_status enforce_limits(const SearchEvent *event, void *context)
{
    SearchStats *work = context;
    work->stored += event->is_new;
    work->collisions += event->collisions;
    bool is_over = work->stored > MAX_LESSON_NODES || work->collisions > MAX_COLLISIONS;
    return is_over ? EIGHT_LIMIT : EIGHT_OK;
}

/* Counting slows a search, so one that stays within the limits runs once more to be timed. */
static SearchRun measure(const Puzzle *puzzle, SearchOptions timed)
{
    timed.time_limit = NO_TIME_LIMIT;
    timed.memory_limit = SIZE_MAX;
    SearchOptions counted = timed;
    counted.measure = true;
    counted.observer = enforce_limits;
    counted.observer_context = &(SearchStats){0};
    SearchRun run = run_search(puzzle, counted);
    if (!has_ended(&run))
        return run;
    SearchRun again = run_search(puzzle, timed);
    run.status = again.status;
    run.milliseconds = again.milliseconds;
    return run;
}

/* --- The visited sets --- */

static const Column set_columns[] = {{N_("set"), -8},        {N_("buckets"), 10}, {N_("probes"), 9},
                                     {N_("collisions"), 10}, {N_("longest"), 7},  {N_("bytes"), 10},
                                     {N_("time/ms"), 8}};

/* Every set stores the same `nodes`, which shows what moduli would fail. With chains of equal
 * length, the best case, a new node meets nodes / buckets / 2 others. False when memory runs out.
 */
static bool write_set(Output *output, const Puzzle *puzzle, SearchOptions options,
                      unsigned long long nodes)
{
    const VisitedKind *set = options.visited;
    uint32_t buckets = options.buckets;
    if (shape_cells(puzzle->shape) > set->max_cells) {
        write_row(output, set_columns, "%s\t%s", set->name,
                  eight_phrase(_("takes boards of up to %d cells"), set->max_cells).text);
        return true;
    }
    bool fills_up = buckets != 0 && buckets <= nodes && !set->has_chains;
    bool collides = buckets != 0 && nodes * (nodes / buckets) / 2 > MAX_COLLISIONS + nodes;
    SearchRun run =
        fills_up || collides ? (SearchRun){.status = EIGHT_LIMIT} : measure(puzzle, options);
    const SearchStats *work = &run.report.work;
    if (has_ended(&run)) {
        write_row(output, set_columns, "%s\t%u\t%llu\t%llu\t%u\t%zu\t%.2f", set->name,
                  work->buckets, work->probes, work->collisions, work->longest, work->set_bytes,
                  run.milliseconds);
    } else if (run.status == EIGHT_LIMIT) {
        Phrase limit =
            fills_up ? eight_phrase(ngettext("fills up: the search stores %llu board",
                                             "fills up: the search stores %llu boards", nodes),
                                    nodes)
                     : eight_phrase(_("not run to its end: over %d collisions"), MAX_COLLISIONS);
        write_row(output, set_columns, "%s\t%u\t%s", set->name, buckets, limit.text);
    }
    return run.status != EIGHT_NO_MEMORY;
}

eight_status eight_compare_sets(Output *output, const Puzzle *puzzle, const SearchOptions *options)
{
    if (shape_cells(puzzle->shape) > MAX_PACKED_CELLS)
        return EIGHT_BAD_INPUT;
    SearchOptions search = {.order = options->order};
    SearchRun first = measure(puzzle, search);
    if (!has_ended(&first))
        return first.status;
    unsigned long long nodes = first.report.work.stored;
    Phrase intro = eight_phrase(
        ngettext("Breadth-first search stores %llu board here, whichever set it uses. Only the "
                 "cost of asking whether a board was seen before differs.",
                 "Breadth-first search stores %llu boards here, whichever set it uses. Only the "
                 "cost of asking whether a board was seen before differs.",
                 nodes),
        nodes);
    eight_heading(output, _("The visited sets, side by side"), '=');
    eight_paragraph(output, intro.text);
    eight_write_heads(output, set_columns, COUNT_OF(set_columns));
    for (size_t index = 0; index < VISITED_COUNT; index++) {
        search.visited = &eight_visited_sets[index];
        uint32_t usual = search.visited->default_buckets;
        search.buckets = usual != 0 && options->buckets != 0 ? options->buckets : usual;
        if (!write_set(output, puzzle, search, nodes))
            return EIGHT_NO_MEMORY;
    }
    eight_paragraph(
        output,
        _("A collision is a comparison with another board. Probes are the look-ups plus the "
          "collisions. Longest is the longest chain, or run of full buckets. Bytes are the "
          "set's own, without the nodes. The time is one whole search's, and varies from run "
          "to run."));
    return EIGHT_OK;
}

/* --- The methods --- */

static const Column method_columns[] = {
    {N_("method"), -15}, {N_("length"), 6},     {N_("expanded"), 9}, {N_("generated"), 10},
    {N_("frontier"), 8}, {N_("memory/KiB"), 7}, {N_("time/ms"), 7}};

static Phrase method_cells(const Method *method, const SearchRun *run)
{
    if (run->status == EIGHT_LIMIT && method->stores_nodes)
        return eight_phrase(_("stopped at %d stored nodes"), MAX_LESSON_NODES);
    if (run->status == EIGHT_LIMIT)
        return eight_phrase(_("stopped after %d seconds"), IDA_SECONDS);
    const SearchStats *work = &run->report.work;
    unsigned long long bytes =
        method->stores_nodes ? work->node_bytes : run->report.budget.memory_peak;
    return eight_phrase("%s\t%llu\t%llu\t%zu\t%llu\t%.2f",
                        run->status == EIGHT_OK ? eight_phrase("%zu", run->length).text : _("none"),
                        work->expanded, work->generated,
                        method->stores_nodes ? work->frontier : run->length, (bytes + 1023) / 1024,
                        run->milliseconds);
}

eight_status eight_compare_methods(Output *output, const Puzzle *puzzle, MoveOrder order)
{
    if (shape_cells(puzzle->shape) > MAX_PACKED_CELLS)
        return EIGHT_BAD_INPUT;
    bool is_solvable = eight_is_solvable(puzzle);
    eight_heading(output, _("The searches, side by side"), '=');
    eight_paragraph(
        output, is_solvable
                    ? _("Each search finds a shortest path. They differ in how much they look at.")
                    : _("No path reaches the goal. With no parity test, a search learns that only "
                        "when it runs out of boards, and IDA* never would."));
    eight_write_heads(output, method_columns, COUNT_OF(method_columns));
    /* IDA* stores no nodes, so its limit is one of time. */
    const SearchOptions searches[] = {
        {.method = &eight_method_bfs},
        {.method = &eight_method_bidirectional},
        {.method = &eight_method_astar, .heuristic = &eight_heuristics[HEURISTIC_HAMMING]},
        {.method = &eight_method_astar, .heuristic = &eight_heuristics[HEURISTIC_MANHATTAN]},
        {.method = &eight_method_astar, .heuristic = &eight_heuristics[HEURISTIC_CONFLICTS]},
        {.method = &eight_method_ida, .threads = 1, .time_limit = IDA_SECONDS}};
    SearchRun runs[COUNT_OF(searches)];
    for (size_t index = 0; index < COUNT_OF(searches); index++) {
        SearchOptions search = searches[index];
        search.order = order;
        if (!search.method->stores_nodes && !is_solvable)
            continue;
        runs[index] =
            search.method->stores_nodes ? measure(puzzle, search) : run_search(puzzle, search);
        if (runs[index].status == EIGHT_NO_MEMORY)
            return EIGHT_NO_MEMORY;
        write_row(output, method_columns, "%s %s\t%s", search.method->name,
                  search.heuristic != NULL ? search.heuristic->name : "",
                  method_cells(search.method, &runs[index]).text);
    }
    eight_paragraph(
        output,
        _("A node is expanded when its moves are tried, and generated when a move gives its "
          "board, new or not; no move back to the parent is made. The frontier is the most "
          "nodes that waited at once, or for IDA* its deepest path. Memory is what the nodes, "
          "their links and the open list fill, or for IDA* its tables. Times vary from run "
          "to run."));
    if (runs[0].status != EIGHT_OK)
        return EIGHT_OK;
    Phrase note = eight_phrase(
        _("BFS tests for the goal when it makes a node, and A* when it takes one. If BFS did "
          "as A* does, its count of expanded nodes would be %llu."),
        runs[0].report.work.expanded_if_taken);
    eight_paragraph(output, note.text);
    return EIGHT_OK;
}
