/* Cases in memory: the edge cases, the user's own, a package's, and those under test. */
#include "generate/generator.h"

void eight_add_case(CaseList *list, const Puzzle *puzzle, int distance)
{
    size_t size = board_bytes(puzzle->shape);
    list->shape = puzzle->shape;
    add_bytes(&list->boards, (const char *)puzzle->start, size);
    add_bytes(&list->boards, (const char *)puzzle->goal, size);
    add_bytes(&list->distances, (const char *)&distance, sizeof distance);
    list->count++;
}

Puzzle eight_listed_puzzle(const CaseList *list, size_t index)
{
    const Tile *start = (const void *)(list->boards.bytes + 2 * index * board_bytes(list->shape));
    return (Puzzle){list->shape, start, start + shape_cells(list->shape)};
}

int eight_listed_distance(const CaseList *list, size_t index)
{
    const int *distances = (const void *)list->distances.bytes;
    return distances[index];
}

void eight_clear_cases(CaseList *list)
{
    free(list->boards.bytes);
    free(list->distances.bytes);
    *list = (CaseList){.count = 0};
}
