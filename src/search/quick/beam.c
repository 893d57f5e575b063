/* Beam search: a breadth-first search that keeps only the `width` best-scored nodes of each depth.
 * It comes near the shortest path in a time that the width sets, but it may stall.
 *
 * It aims to bring home the wanted tiles: those of one line, or all. Every tile is scored, so that
 * the others drift homewards on the way. But boards that differ only in those others count as
 * duplicates, or they would crowd out the detours that the end of a line needs. */
#include "search/quick/builder.h"

/* A tile that is d rows from home scores d * d + d * STEP_COST, and likewise for columns, so it
 * pays to move far tiles first. The weights were tuned on random boards. */
enum {
    STEP_COST = 2,
    CONFLICT_COST = 6, /* Of two tiles in their goal line that must pass each other. */
    HOME_COST = 2,     /* Of a wanted tile at home, where it is in the way of others. */
};

enum {
    STALL_DEPTHS = 25, /* Depths without a better score that make a stall. */
    RANKS = 256,       /* Scores that are further than this from the best are not told apart. */
    BUCKETS_A_NODE = 64,
    HURRIED_WIDTH = 100,
    SEGMENT_MOVES = 16,
    BEAM_NODES_BETWEEN_POLLS = 1024,
    NO_TILE = UINT16_MAX,
};

/* A piece of a path. Nodes share the earlier pieces, so a path costs half a byte a move. */
typedef struct {
    uint32_t previous; /* An index of `segments`. */
    uint32_t moves;    /* Two bits each, the latest lowest. */
} Segment;

/* Cells, and so tiles, are counted from the remainder's corner here. */
typedef struct {
    uint64_t hash;   /* Of where the blank and the wanted tiles are. */
    Segment segment; /* The last of its path. */
    int32_t score;   /* Less the start's. */
    uint32_t parent; /* Its place in the beam before. */
    uint16_t blank;
    uint16_t target;    /* The cell of the wanted tile that the blank goes for. */
    uint16_t misplaced; /* Wanted tiles. */
} BeamNode;

typedef struct {
    Shape shape;
    size_t width;
    int line_mask; /* A tile is wanted if these bits of it equal `line`. 0 wants all. */
    int line;
    int focus; /* The extra weight of a wanted line's tiles; 0 when all are wanted. */
    BeamNode *nodes;
    BeamNode *children;
    uint32_t *order; /* The children's places, best first. */
    Tile *boards;    /* One for each node. */
    Tile *next_boards;
    uint32_t *seen; /* A hash table that forgets a board when another takes its bucket. */
    size_t buckets;
    Segment *segments;
    uint32_t segment_count;
    size_t count; /* Of `nodes`. */
    int depth;
    BeamNode best; /* So far, at any depth. */
    int best_depth;
} Beam;

static size_t max_segments(Shape shape)
{
    return (size_t)shape_cells(shape) / 3 + 8;
}

size_t eight_widest_beam(const Builder *builder)
{
    Shape shape = builder->board.shape;
    size_t bytes_a_node = (1 + MOVE_COUNT) * sizeof(BeamNode) +
                          max_segments(shape) * sizeof(Segment) +
                          (MOVE_COUNT + BUCKETS_A_NODE) * sizeof(uint32_t) + 2 * board_bytes(shape);
    return builder->effort * BYTES_AN_EFFORT / bytes_a_node;
}

static Beam lay_out_beam(void *memory, Shape shape, size_t width)
{
    Beam beam = {
        .shape = shape, .width = width, .nodes = memory, .buckets = BUCKETS_A_NODE * width};
    beam.children = beam.nodes + width;
    beam.segments = (Segment *)(beam.children + MOVE_COUNT * width);
    beam.order = (uint32_t *)(beam.segments + max_segments(shape) * width);
    beam.seen = beam.order + MOVE_COUNT * width;
    beam.boards = (Tile *)(beam.seen + beam.buckets);
    beam.next_boards = beam.boards + (size_t)shape_cells(shape) * width;
    memset(beam.seen, 0, beam.buckets * sizeof *beam.seen);
    return beam;
}

static int board_index(const Beam *beam, int cell)
{
    return row_of(cell) * beam->shape.columns + column_of(cell);
}

static bool is_wanted_tile(const Beam *beam, int tile)
{
    return (tile & beam->line_mask) == beam->line;
}

static bool is_misplaced(const Beam *beam, int tile, int cell)
{
    return is_wanted_tile(beam, tile) && tile != cell && tile != NO_TILE;
}

/* A board's hash is the sum of its wanted tiles' keys, each times its cell. */
static uint64_t tile_key(int tile)
{
    uint64_t key = (uint64_t)(tile + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return (key ^ key >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

static uint32_t *seen_bucket(const Beam *beam, uint64_t hash)
{
    return &beam->seen[(hash >> 32) * beam->buckets >> 32];
}

/* The cell of the misplaced wanted tile that is nearest to `from`, other than `from` itself. */
static int nearest_misplaced(const Beam *beam, const Tile *board, int from)
{
    int nearest = from;
    int least = INT32_MAX;
    for (int row = 0; row < beam->shape.rows; row++) {
        for (int cell = row * ROW_STEP; column_of(cell) < beam->shape.columns; cell++) {
            if (is_misplaced(beam, *board++, cell) && cell != from &&
                steps_between(cell, from) < least) {
                least = steps_between(cell, from);
                nearest = cell;
            }
        }
    }
    return nearest;
}

/* The tiles that `tile` would have to pass from `cell`, which is in its goal row or column. */
static ALWAYS_INLINE int tile_conflicts(const Beam *beam, const Tile *board, int tile, int cell,
                                        bool in_row)
{
    int mask = in_row ? -ROW_STEP : ROW_STEP - 1;
    int length = in_row ? beam->shape.columns : beam->shape.rows;
    int stride = in_row ? 1 : beam->shape.columns;
    int own = in_row ? column_of(cell) : row_of(cell);
    const Tile *line = board + board_index(beam, cell & mask);
    int conflicts = 0;
    for (int place = 0; place < length; place++) {
        int other = line[place * stride];
        conflicts += (((other ^ tile) & mask) == 0) & ((place < own) != (other < tile));
    }
    return conflicts;
}

/* What the score gains when `tile` slides from one cell to the next. */
static ALWAYS_INLINE int slide_score(const Beam *beam, const Tile *board, int tile, int from,
                                     int to, bool is_vertical)
{
    int home = is_vertical ? row_of(tile) : column_of(tile);
    int before = abs((is_vertical ? row_of(from) : column_of(from)) - home);
    int after = abs((is_vertical ? row_of(to) : column_of(to)) - home);
    int focus = is_wanted_tile(beam, tile) * beam->focus;
    int cost = before + after + STEP_COST + focus;
    if (before == 0 || after == 0)
        cost -= (CONFLICT_COST + focus) *
                tile_conflicts(beam, board, tile, before == 0 ? from : to, is_vertical);
    return (after - before) * cost;
}

/* What it costs the blank to fetch its target. Circling a tile takes it two steps away. */
static int fetch_score(const Beam *beam, const BeamNode *node)
{
    int steps = steps_between(node->blank, node->target);
    return beam->focus * 2 / 3 * (steps > 2 ? steps : 2);
}

/* With few tiles wanted, the blank must be led to them. It keeps to the one that it moved last, and
 * when that is home goes for the nearest. That change is free, or a tile would never come home. */
static ALWAYS_INLINE void update_target(const Beam *beam, const BeamNode *parent, const Tile *board,
                                        bool moved_wanted, BeamNode *child)
{
    child->target = moved_wanted ? parent->blank : parent->target;
    if (child->misplaced < parent->misplaced)
        child->target = child->blank == parent->target
                            ? (uint16_t)nearest_misplaced(beam, board, child->blank)
                            : parent->target;
    else if (child->misplaced == parent->misplaced)
        child->score += fetch_score(beam, child) - fetch_score(beam, parent);
}

static ALWAYS_INLINE void make_child(const Beam *beam, const BeamNode *parent, const Tile *board,
                                     Move move, BeamNode *child)
{
    int to = parent->blank;
    int from = to + step_of(move);
    int tile = board[board_index(beam, from)];
    bool wanted = is_wanted_tile(beam, tile);
    int arrivals = wanted * ((tile == to) - (tile == from));
    uint64_t key = tile_key(NO_TILE) - wanted * tile_key(tile);
    child->hash = parent->hash + key * (uint64_t)step_of(move);
    child->segment = (Segment){parent->segment.previous, parent->segment.moves << 2 | move};
    child->parent = (uint32_t)(parent - beam->nodes);
    child->blank = (uint16_t)from;
    child->misplaced = (uint16_t)(parent->misplaced - arrivals);
    child->score = parent->score + arrivals * (HOME_COST + beam->focus / 4) +
                   slide_score(beam, board, tile, from, to, move < MOVE_LEFT);
    if (beam->focus > 0)
        update_target(beam, parent, board, wanted, child);
}

/* Returns the number of children. */
static size_t expand_beam(const Beam *beam)
{
    BeamNode *child = beam->children;
    const Tile *board = beam->boards;
    for (const BeamNode *node = beam->nodes; node < beam->nodes + beam->count; node++) {
        int row = row_of(node->blank);
        int column = column_of(node->blank);
        const bool has_room[MOVE_COUNT] = {row > 0, row + 1 < beam->shape.rows, column > 0,
                                           column + 1 < beam->shape.columns};
        Move back = beam->depth == 0 ? NO_MOVE : opposite_move((Move)(node->segment.moves & 3));
        UNROLLED
        for (int move = 0; move < MOVE_COUNT; move++)
            if (has_room[move] & (move != (int)back))
                make_child(beam, node, board, (Move)move, child++);
        board += shape_cells(beam->shape);
    }
    return (size_t)(child - beam->children);
}

static int score_rank(const BeamNode *node, int least)
{
    return node->score - least < RANKS ? node->score - least : RANKS - 1;
}

/* A counting sort, which settles ties the same way on every machine. */
static void sort_children(const Beam *beam, size_t count)
{
    int least = INT32_MAX;
    int most = INT32_MIN;
    for (const BeamNode *child = beam->children; child < beam->children + count; child++) {
        least = child->score < least ? child->score : least;
        most = child->score > most ? child->score : most;
    }
    uint32_t before[RANKS + 1] = {0};
    for (size_t place = 0; place < count; place++)
        before[score_rank(&beam->children[place], least) + 1]++;
    for (int rank = 1; rank < RANKS && least + rank <= most; rank++)
        before[rank] += before[rank - 1];
    for (size_t place = 0; place < count; place++)
        beam->order[before[score_rank(&beam->children[place], least)]++] = (uint32_t)place;
}

/* Makes the best children that are new into the next beam. */
static void select_children(Beam *beam, size_t count)
{
    size_t cells = (size_t)shape_cells(beam->shape);
    size_t kept = 0;
    sort_children(beam, count);
    for (size_t place = 0; place < count && kept < beam->width; place++) {
        const BeamNode *child = &beam->children[beam->order[place]];
        uint32_t *seen = seen_bucket(beam, child->hash);
        if (*seen == (uint32_t)child->hash)
            continue;
        *seen = (uint32_t)child->hash;

        Tile *board = beam->next_boards + kept * cells;
        const Tile *before = beam->boards + child->parent * cells;
        int blank = board_index(beam, child->blank);
        memcpy(board, before, cells * sizeof *board);
        board[blank - move_offset(beam->shape, (Move)(child->segment.moves & 3))] = before[blank];
        board[blank] = NO_TILE;
        beam->nodes[kept++] = *child;
    }
    Tile *spent = beam->boards;
    beam->boards = beam->next_boards;
    beam->next_boards = spent;
    beam->count = kept;
    beam->depth++;
}

/* A node with every wanted tile home is best, whatever its score. */
static void note_best(Beam *beam)
{
    const BeamNode *best = beam->nodes;
    const BeamNode *end = beam->nodes + beam->count;
    while (best < end && best->misplaced > 0)
        best++;
    if (best == end && (beam->count == 0 || beam->nodes->score >= beam->best.score))
        return;
    beam->best = best < end ? *best : *beam->nodes;
    beam->best_depth = beam->depth;
}

static void begin_new_segments(Beam *beam)
{
    for (BeamNode *node = beam->nodes; node < beam->nodes + beam->count; node++) {
        beam->segments[beam->segment_count] = node->segment;
        node->segment.previous = beam->segment_count++;
    }
}

/* Makes the moves of a path of `length` that ends with `segment`. */
static void follow_segments(const Beam *beam, Segment segment, int length, WorkingBoard *board)
{
    int earlier = (length - 1) / SEGMENT_MOVES * SEGMENT_MOVES;
    if (earlier > 0)
        follow_segments(beam, beam->segments[segment.previous], earlier, board);
    for (int left = length - earlier; left-- > 0;)
        eight_slide_blank(board, board->blank + step_of((Move)(segment.moves >> 2 * left & 3)));
}

static void start_beam(Beam *beam, const WorkingBoard *board, const EdgeLine *line)
{
    if (line != NULL) {
        beam->line_mask = line->along == 1 ? -ROW_STEP : ROW_STEP - 1;
        beam->line = (line->first - board->corner) & beam->line_mask;
        beam->focus = 5 + shape_cells(beam->shape) / 16; /* The more others, the more they pull. */
    }
    BeamNode start = {.hash = tile_key(0), .blank = (uint16_t)(board->blank - board->corner)};
    for (int index = 0; index < shape_cells(beam->shape); index++) {
        int cell = remainder_cell(board, index);
        int tile = cell == board->blank ? NO_TILE : board->tile_at[cell] - board->corner;
        beam->boards[index] = (Tile)tile;
        if (is_misplaced(beam, tile, cell - board->corner))
            start.misplaced++;
    }
    start.target = (uint16_t)nearest_misplaced(beam, beam->boards, start.blank);
    beam->nodes[0] = beam->best = start;
    beam->count = 1;
}

bool eight_beam_search(Builder *builder, const EdgeLine *line, size_t width)
{
    Beam beam = lay_out_beam(builder->beam_memory, builder->board.shape, width);
    start_beam(&beam, &builder->board, line);
    int max_depth = (int)max_segments(beam.shape) * SEGMENT_MOVES;
    uint64_t next_poll = builder->work.expanded;
    while (beam.best.misplaced > 0 && beam.count > 0 &&
           beam.depth < beam.best_depth + STALL_DEPTHS && beam.depth < max_depth) {
        if (builder->work.expanded >= next_poll) {
            next_poll = builder->work.expanded + BEAM_NODES_BETWEEN_POLLS;
            if (!builder_may_go_on(builder))
                break;
            if (beam.width > HURRIED_WIDTH && eight_clock() > builder->hurry_time)
                beam.width = HURRIED_WIDTH;
        }
        size_t children = expand_beam(&beam);
        builder->work.expanded += beam.count;
        builder->work.generated += children;
        select_children(&beam, children);
        note_best(&beam);
        if (beam.depth % SEGMENT_MOVES == 0)
            begin_new_segments(&beam);
    }
    follow_segments(&beam, beam.best.segment, beam.best_depth, &builder->board);
    return beam.best.misplaced == 0;
}
