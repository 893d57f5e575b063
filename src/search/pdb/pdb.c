/* A pattern database is filled by breadth-first search from home, on sets of permutations instead
 * of single entries. A layer changes only the regions whose heights have one parity and reads only
 * the others, so threads need no locks. */
#include "search/pdb/pdb.h"

/* In a smaller PDB a layer is too quick to pay for starting threads. */
enum { LEAST_WORDS_TO_SHARE = 1 << 17, WORDS_A_CLAIM = 1 << 13 };

typedef struct {
    bool grew; /* In the latest layer that could add to it. */
    bool is_full;
} RegionProgress;

typedef struct {
    const Pdb *pdb;
    uint32_t *reached; /* Laid out as the bits. */
    RegionProgress *progress;
    Budget *budget;
    unsigned goal_height;
    unsigned last_layer;
    unsigned layer;
    atomic_size_t next_region;
    size_t end_region;
    atomic_bool grew;
} Filling;

static size_t pdb_words(const Pdb *pdb)
{
    return pdb->regions->count * pdb->words;
}

/* Adds the permutations in `from`, after the jump, to those in `into`. */
static VECTORIZED void add_jumped(const Permutations *permutations, size_t jump,
                                  const uint32_t *restrict from, uint32_t *restrict into)
{
    size_t words = permutations->words;
    if (jump == NO_JUMP) {
        for (size_t word = 0; word < words; word++)
            into[word] |= from[word];
        return;
    }
    const WordJump *jumps = permutations->by_word + jump * words;
    for (size_t word = 0; word < words; word++) {
        const uint32_t(*bytes)[256] = permutations->shuffled[jumps[word].shuffle];
        uint32_t bits = from[word];
        into[jumps[word].to] |=
            bytes[0][bits & 0xFF] | bytes[1][bits >> 8 & 0xFF] | bytes[2][bits >> 16];
    }
}

/* Sets the entries that are offered for the first time. Returns whether there were any. */
static VECTORIZED bool accept_offer(const Filling *filling, size_t region,
                                    uint32_t *restrict offered)
{
    const Regions *regions = filling->pdb->regions;
    size_t words = regions->permutations.words;
    uint32_t *restrict reached = filling->reached + region * words;
    uint32_t *restrict bits = filling->pdb->bits + region * words;
    unsigned excess = filling->layer + filling->goal_height - regions->list[region].height;
    uint32_t mark = excess >> 1 & 1 ? UINT32_MAX : 0;
    uint32_t any_new = 0;
    uint32_t all_reached = regions->permutations.full_word;
    for (size_t word = 0; word < words; word++) {
        uint32_t fresh = offered[word] & ~reached[word];
        offered[word] = 0;
        all_reached &= reached[word] |= fresh;
        bits[word] |= fresh & mark;
        any_new |= fresh;
    }
    filling->progress[region] =
        (RegionProgress){any_new != 0, all_reached == regions->permutations.full_word};
    return any_new != 0;
}

/* Gathers what the region's neighbours gained in the layer before. Beyond the last layer, the next
 * two take all that is left. `offered` is all 0, and is left so. Returns whether the region grew.
 */
static VECTORIZED bool grow_region(const Filling *filling, size_t number, uint32_t *offered)
{
    const Regions *regions = filling->pdb->regions;
    const Region *region = &regions->list[number];
    size_t words = filling->pdb->words;
    filling->progress[number].grew = false;
    if (filling->progress[number].is_full)
        return false;
    if (filling->last_layer != 0 && filling->layer > filling->last_layer) {
        for (size_t word = 0; word < words; word++)
            offered[word] = regions->permutations.full_word;
        return accept_offer(filling, number, offered);
    }
    Link live[MAX_SLIDES + 1];
    size_t count = 0;
    for (size_t link = region[0].first_link; link < region[1].first_link; link++) {
        live[count] = regions->links[link];
        count += filling->progress[live[count].from].grew;
    }
    for (const Link *link = live; link < live + count; link++)
        add_jumped(&regions->permutations, link->jump, filling->reached + link->from * words,
                   offered);
    return count > 0 && accept_offer(filling, number, offered);
}

static void fill_layer(void *context, int worker)
{
    Filling *filling = context;
    uint32_t offered[MAX_WORDS] = {0};
    size_t claim = WORDS_A_CLAIM / filling->pdb->words;
    bool grew = false;
    size_t first = 0;
    while (worker_may_go_on(filling->budget, worker) &&
           (first = atomic_fetch_add(&filling->next_region, claim)) < filling->end_region)
        for (size_t region = first; region < first + claim && region < filling->end_region;
             region++)
            grew |= grow_region(filling, region, offered);
    if (grew)
        atomic_store(&filling->grew, true);
}

static bool fill_pdb(Filling *filling, int workers)
{
    const Regions *regions = filling->pdb->regions;
    if (pdb_words(filling->pdb) < LEAST_WORDS_TO_SHARE)
        workers = 1;
    do {
        bool is_odd = (filling->goal_height + ++filling->layer) % 2;
        filling->end_region = is_odd ? regions->count : regions->first_odd;
        atomic_store(&filling->next_region, is_odd ? regions->first_odd : 0);
        eight_run_workers(workers, fill_layer, filling, filling->budget);
    } while (atomic_exchange(&filling->grew, false) && budget_status(filling->budget) == EIGHT_OK);
    return budget_status(filling->budget) == EIGHT_OK;
}

/* Numbers each pattern's tiles in the order of their homes, so the goal's slot is 0. */
static void label_tiles(PdbSet *set, uint8_t *tiles)
{
    for (int cell = 0; cell < shape_cells(set->map.shape); cell++) {
        if (cell == set->goal_blank)
            continue;
        int pattern = pattern_of(set->partition, set->goal_blank, cell);
        set->pdbs[pattern].homes |= 1U << cell;
        set->labels[cell] = tiles[pattern]++;
        set->patterns = GREATER(set->patterns, pattern + 1);
    }
}

/* Takes the memory of a PDB and of its filling, and makes the goal the first layer. */
static bool open_filling(Filling *filling, const PdbSet *set, Pdb *pdb, Pool *pool, Pool *scratch)
{
    const Regions *regions = pdb->regions;
    size_t goal = regions->sets[pdb->homes][set->goal_blank].region;
    *filling = (Filling){.pdb = pdb,
                         .budget = pool->budget,
                         .last_layer = (unsigned)set->partition->last_layer,
                         .goal_height = regions->list[goal].height};
    pdb->words = regions->permutations.words;
    pdb->bits = eight_pool_take(pool, pdb_words(pdb) * sizeof(uint32_t));
    filling->reached = eight_pool_take(scratch, pdb_words(pdb) * sizeof(uint32_t));
    filling->progress = eight_pool_take(scratch, regions->count * sizeof(RegionProgress));
    if (pdb->bits == NULL || filling->progress == NULL)
        return false;
    filling->reached[goal * pdb->words] = 1;
    filling->progress[goal].grew = true;
    return true;
}

const PdbSet *eight_pdb_set_new(const Partition *partition, int goal_blank, int workers, Pool *pool)
{
    PdbSet *set = eight_pool_take(pool, sizeof *set);
    if (set == NULL)
        return NULL;
    *set = (PdbSet){partition, goal_blank, .map = eight_map_cells(partition->shape)};
    uint8_t tiles[MAX_PATTERNS] = {0};
    label_tiles(set, tiles);

    Pool scratch = {.budget = pool->budget};
    Filling fillings[MAX_PATTERNS] = {0};
    bool goes_on = true;
    for (int pattern = 0; goes_on && pattern < set->patterns; pattern++) {
        Regions *regions = &set->regions[tiles[pattern] - 1];
        set->pdbs[pattern].regions = regions;
        if (regions->sets == NULL)
            goes_on = eight_regions_build(regions, &set->map, tiles[pattern], pool, &scratch);
        goes_on =
            goes_on && open_filling(&fillings[pattern], set, &set->pdbs[pattern], pool, &scratch);
    }
    for (int pattern = 0; goes_on && pattern < set->patterns; pattern++)
        goes_on = fill_pdb(&fillings[pattern], workers);
    eight_pool_free(&scratch);
    return goes_on ? set : NULL;
}
