#include "cli/command.h"

static void print_count(const char *name, uint64_t count)
{
    fprintf(stderr, "%s: %llu\n", name, (unsigned long long)count);
}

/* Returns the method that was used, or null if there were several or none. */
static const Method *print_methods(const Solver *solver)
{
    const Method *used = NULL;
    int count = 0;
    fputs("method: ", stderr);
    for (size_t index = 0; index < METHOD_COUNT; index++) {
        if (solver->boards_by_method[index] > 0) {
            used = eight_methods[index];
            fprintf(stderr, "%s%s", count++ > 0 ? ", " : "", used->name);
        }
    }
    fputs(count == 0 ? "parity\n" : "\n", stderr);
    return count == 1 ? used : NULL;
}

static void print_visited_set(const VisitedKind *visited, const SearchStats *work)
{
    fprintf(stderr, "visited set: %s\n", visited->name);
    print_count(visited->default_buckets != 0 ? "modulus" : "buckets", work->buckets);
    print_count("stored", work->stored);
    print_count("probes", work->probes);
    print_count("collisions", work->collisions);
    print_count(visited->has_chains ? "longest chain" : "longest run", work->longest);
    print_count("set bytes", work->set_bytes);
}

void print_stats(const Solver *solver, const SearchOptions *options, double seconds)
{
    const VisitedKind *visited = options->visited;
    const Method *only_method = print_methods(solver);
    print_count("boards", solver->boards);
    print_count("expanded", solver->work.expanded);
    if (only_method == &eight_method_bfs)
        print_count("expanded if the goal is tested when taken", solver->work.expanded_if_taken);
    print_count("generated", solver->work.generated);
    if (solver->work.stored > 0) {
        print_count("largest frontier", solver->work.frontier);
        print_visited_set(visited != NULL ? visited : &eight_visited_sets[0], &solver->work);
    }
    if (solver->work.heuristic != NULL)
        fprintf(stderr, "estimate: %s\n", solver->work.heuristic);
    if (solver->work.lower_bound > 0)
        print_count("lower bound", solver->work.lower_bound);
    print_count("bytes", solver->budget.memory_peak);
    fprintf(stderr, "time: %.3f ms\n", seconds * 1000);
}
