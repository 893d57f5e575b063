/* The table method: it reads paths out of a path table. */
#include "search/table/path_table.h"

/* This is packed_rank, with the relabelling folded in. A rank's digits sum to the inversions. */
static ALWAYS_INLINE const ShortPath *entry_for(const PathTable *table, int tiles, Packed labels,
                                                Packed board, unsigned *inversions)
{
    int blank = packed_blank(board);
    Packed permutation = without_cell(board, blank);
    Packed smaller = CELL_NUMBERS;
    uint32_t rank = 0;
    *inversions = 0;
    UNROLLED
    for (int place = 0; place < tiles - 1; place++) {
        int label = (int)packed_tile(labels, (int)packed_tile(permutation, place));
        unsigned digit = packed_tile(smaller, label);
        smaller -= ONE_IN_EACH_CELL << 4 << 4 * label;
        rank = rank * (uint32_t)(tiles - place) + digit;
        *inversions += digit;
    }
    return &table->paths[table_index(table, blank, rank)];
}

static bool read_table_path(const PathTable *table, const Puzzle *puzzle, Path *path)
{
    int cells = shape_cells(puzzle->shape);
    Packed labels = goal_labels(pack_board(puzzle->goal, cells), cells - 1);
    Packed board = pack_board(puzzle->start, cells);
    path->length = 0;
    for (;;) {
        ShortPath entry = *entry_for(table, cells - 1, labels, board, &(unsigned){0});
        int added = short_path_length(entry & ~PATH_GOES_ON);
        if (!eight_path_resize(path, path->length + (size_t)added))
            return false;
        char *letters = path->letters + path->length - added;
        for (int index = 0; index < added; index++)
            letters[index] = move_letter(short_path_move(entry, index));
        if ((entry & PATH_GOES_ON) == 0)
            return true;
        for (int index = 0; index < added; index++) {
            int blank = packed_blank(board);
            int offset = move_offset(puzzle->shape, short_path_move(entry, index));
            board = packed_slide(board, blank, blank + offset);
        }
    }
}

static eight_status solve_by_table(Solver *solver, Job *job)
{
    int goal_blank = blank_cell(job->puzzle.goal);
    eight_status status = eight_table_require(solver, job->puzzle.shape, goal_blank);
    if (status != EIGHT_OK)
        return status;
    const PathTable *table = &solver->tables->by_goal_blank[goal_blank];
    return read_table_path(table, &job->puzzle, &job->path) ? EIGHT_OK : EIGHT_NO_MEMORY;
}

const Method eight_method_table = {
    .name = "table",
    .summary = N_("one search back from the goal, then look-ups, up to 10 cells"),
    .max_cells = MAX_TABLE_CELLS,
    .is_exact = true,
    .is_first = true,
    .solve = solve_by_table,
};

/* --- Many 3x3 boards at once --- */

enum { TILES_3X3 = 8, ODD_BIT = 15, PAIRS_AT_ONCE = 64 };

/* A 3x3 board is solvable just when its inversions are even, so ranking tests its parity too. */
static ALWAYS_INLINE ShortPath if_even(unsigned inversions, ShortPath path)
{
    return path & ((ShortPath)(inversions & 1) - 1);
}

/* A rank is the sum of a part that depends only on the first four tiles and a part that depends
 * only on the last four. Each is listed halved, with the parity of its digits in ODD_BIT. Every
 * 24th permutation begins with another four tiles, and its rank is their part as the first four. */
static void list_rank_parts(uint16_t *first, uint16_t *last, Packed goal)
{
    Packed tile_by_label = without_cell(goal, packed_blank(goal));
    for (uint32_t rank = 0; rank < factorial(TILES_3X3); rank += 24) {
        Packed labels = packed_unrank(rank, TILES_3X3);
        unsigned key = 0;
        unsigned label_sum = 0;
        unsigned inversions = 0; /* Among the four. */
        unsigned last_rank = 0;
        for (int place = 0; place < 4; place++) {
            unsigned label = packed_tile(labels, place);
            unsigned digit = 0;
            for (int later = place + 1; later < 4; later++)
                digit += packed_tile(labels, later) < label;
            key |= packed_tile(tile_by_label, (int)label) << 4 * place;
            label_sum += label;
            inversions += digit;
            last_rank = last_rank * (unsigned)(4 - place) + digit;
        }
        first[key & FOUR_TILES] = (uint16_t)(rank / 2 + ((label_sum + inversions) << ODD_BIT));
        last[key & FOUR_TILES] = (uint16_t)(last_rank / 2 + (inversions << ODD_BIT));
    }
}

static void look_up_boards(PathTables *tables, Packed goal, const Packed *starts, size_t count,
                           ShortPath *paths)
{
    const PathTable *table = &tables->by_goal_blank[packed_blank(goal)];
    uint16_t *first = tables->rank_parts;
    uint16_t *last = first + LAST_FOUR;
    if (tables->ranked_goal != goal)
        list_rank_parts(first, last, goal);
    tables->ranked_goal = goal;

    for (size_t index = 0; index < count; index++) {
        int blank = packed_blank(starts[index]);
        Packed permutation = without_cell(starts[index], blank);
        unsigned sum =
            (unsigned)first[permutation & FOUR_TILES] + last[permutation >> 16 & FOUR_TILES];
        size_t entry = table_index(table, blank, 0) + sum % (1U << ODD_BIT);
        paths[index] = if_even(sum >> ODD_BIT, table->paths[entry]);
    }
}

/* Nine tables do not fit in cache, so the entries of a batch are fetched together. */
static void look_up_pairs(const PathTable *tables, const Packed *goals, const Packed *starts,
                          size_t count, ShortPath *paths)
{
    for (size_t done = 0; done < count; done += PAIRS_AT_ONCE) {
        const ShortPath *entries[PAIRS_AT_ONCE];
        unsigned inversions[PAIRS_AT_ONCE];
        size_t part = count - done < PAIRS_AT_ONCE ? count - done : PAIRS_AT_ONCE;
        for (size_t at = 0; at < part; at++) {
            Packed goal = goals[done + at];
            entries[at] =
                entry_for(&tables[packed_blank(goal)], TILES_3X3, goal_labels(goal, TILES_3X3),
                          starts[done + at], &inversions[at]);
            PREFETCH(entries[at]);
        }
        for (size_t at = 0; at < part; at++)
            paths[done + at] = if_even(inversions[at], *entries[at]);
    }
}

eight_status eight_table_look_up_3x3(Solver *solver, const Packed *starts, const Packed *goals,
                                     bool shared_goal, size_t count, ShortPath *paths)
{
    unsigned ready = 0; /* One bit for each cell of the goal's blank. */
    for (size_t index = 0; index < (shared_goal ? 1 : count); index++) {
        int blank = packed_blank(goals[index]);
        eight_status status =
            ready >> blank & 1 ? EIGHT_OK : eight_table_require(solver, (Shape){3, 3}, blank);
        if (status != EIGHT_OK)
            return status;
        ready |= 1U << blank;
    }
    if (shared_goal)
        look_up_boards(solver->tables, *goals, starts, count, paths);
    else if (count > 0)
        look_up_pairs(solver->tables->by_goal_blank, goals, starts, count, paths);
    return EIGHT_OK;
}
