/* The observer that makes a record of a search. */
#include "explain/record.h"

#include <stdio.h>

/* The limits at which the visited set is dropped. Each allows some milliseconds of work. In a huge
 * table every node touches a page of memory of its own. */
enum { MAX_LESSON_COLLISIONS = 500000, HUGE_BUCKETS = 1 << 24, MAX_NODES_IN_HUGE_SET = 100 };

typedef struct {
    Lesson *lesson;
    Counts now;
    Step step; /* The current one. Whether to keep it is known only when it is over. */
    /* After the set is dropped, the search runs again from the start with another. The events that
     * the second run repeats are skipped. */
    uint64_t events; /* Sent by the current run. */
    uint64_t events_recorded;
} Recorder;

/* The lesson's number for a node, which the search numbers within its own tree. */
static uint32_t node_number(const Lesson *lesson, int tree, NodeId node)
{
    if (lesson->kind != LESSON_BIDIRECTIONAL || node == NO_NODE)
        return node;
    for (const Layer *layer = lesson->layers;; layer++) {
        if (layer->tree != tree)
            continue;
        if (node <= layer->count)
            return layer->first + node - 1;
        node -= layer->count;
    }
}

static void note_key_step(Recorder *recorder, KeyStep kind)
{
    if (recorder->lesson->key_steps[kind] == 0)
        recorder->lesson->key_steps[kind] = recorder->now.taken;
}

/* Returns the last layer if it has this tree and level, and otherwise begins a new one. */
static Layer *enter_layer(Recorder *recorder, int tree, int level, uint32_t first)
{
    Lesson *lesson = recorder->lesson;
    if (lesson->layer_count > 0) {
        Layer *last = &lesson->layers[lesson->layer_count - 1];
        if (last->tree == tree && last->level == level)
            return last;
        last->end = recorder->now;
    }
    lesson->layers[lesson->layer_count] = (Layer){.tree = tree, .level = level, .first = first};
    return &lesson->layers[lesson->layer_count++];
}

static void end_step(Recorder *recorder)
{
    Lesson *lesson = recorder->lesson;
    uint32_t number = recorder->now.taken;
    bool is_kept = number <= lesson->options.steps;
    for (int kind = 0; kind < KEY_STEP_COUNT; kind++)
        is_kept |= lesson->key_steps[kind] == number;
    if (is_kept && number <= lesson->step_count + 1)
        lesson->opening_nodes = recorder->now.stored;
    if (!is_kept || number == 0)
        return;
    lesson->steps[lesson->step_count++] = recorder->step;
    lesson->collisions_shown += recorder->now.collisions - recorder->step.start.collisions;
}

static eight_status begin_step(Recorder *recorder, const SearchEvent *event)
{
    Lesson *lesson = recorder->lesson;
    if (!lesson->is_complete && recorder->now.taken == lesson->options.steps)
        return EIGHT_CANCELLED;
    end_step(recorder);
    if (lesson->kind == LESSON_ASTAR)
        enter_layer(recorder, 0, event->g + event->h, recorder->now.taken + 1)->count++;
    else
        enter_layer(recorder, event->is_backward, event->g + 1, recorder->now.stored + 1);
    recorder->now.taken++;
    recorder->step.node = node_number(lesson, event->is_backward, event->node);
    recorder->step.start = recorder->now;
    recorder->step.count = 0;
    lesson->nodes[recorder->step.node].step = recorder->now.taken;
    return EIGHT_OK;
}

static void add_node(Recorder *recorder, const SearchEvent *event)
{
    Lesson *lesson = recorder->lesson;
    uint32_t number = recorder->now.stored + 1;
    LessonNode *nodes = lesson->nodes;
    ParentLink link = {NO_NODE, NO_MOVE, 0};
    if (event->parent != NO_NODE)
        link = (ParentLink){recorder->step.node, (uint8_t)event->move,
                            (uint8_t)(nodes[recorder->step.node].link.depth + 1)};
    nodes[number] = (LessonNode){
        .board = event->board, .link = link, .first_link = link, .tree = event->is_backward};
    if (lesson->kind != LESSON_ASTAR)
        enter_layer(recorder, event->is_backward, link.depth, number)->count++;
    recorder->now.stored = number;
}

static void note_look_up(Recorder *recorder, const SearchEvent *event, TriedMove *tried)
{
    const VisitedSet *set = event->visited;
    tried->is_looked_up = true;
    tried->bucket = event->bucket;
    tried->collisions = event->collisions;
    /* A new node is the head of its chain by now. */
    uint32_t first = set->kind->has_chains && event->is_new;
    for (uint32_t index = 0; index < met_count(tried); index++)
        tried->met[index] = eight_node_at(set, event->bucket, first + index);
    recorder->now.collisions += event->collisions;
    if (event->collisions > 0)
        note_key_step(recorder, KEY_STEP_COLLISION);
    if (!event->is_new)
        return;
    LessonNode *node = &recorder->lesson->nodes[tried->node];
    recorder->lesson->placed_nodes = tried->node;
    if (set->kind->has_chains) {
        node->bucket = event->bucket;
        node->next = tried->met[0];
    } else {
        node->bucket = (uint32_t)(((uint64_t)event->bucket + event->collisions) % set->buckets);
    }
}

static bool is_better_route(const Lesson *lesson, uint32_t from, uint32_t to)
{
    return lesson->kind == LESSON_ASTAR &&
           lesson->nodes[from].link.depth + 1 < lesson->nodes[to].link.depth;
}

static void add_tried_move(Recorder *recorder, const SearchEvent *event)
{
    Lesson *lesson = recorder->lesson;
    if (event->is_new)
        add_node(recorder, event);
    TriedMove *tried =
        event->parent == NO_NODE ? &lesson->root : &recorder->step.tried[recorder->step.count++];
    *tried = (TriedMove){.move = event->move,
                         .outcome = event->is_new ? OUTCOME_NEW : OUTCOME_SEEN,
                         .node = node_number(lesson, event->is_backward, event->node)};
    if (!event->is_new && !is_better_route(lesson, recorder->step.node, tried->node)) {
        recorder->now.seen++;
        note_key_step(recorder, KEY_STEP_SEEN);
    }
    if (watches_set(lesson))
        note_look_up(recorder, event, tried);
    else if (lesson->dropping_step == 0)
        lesson->dropping_step = recorder->now.taken;
}

/* No link is replaced twice. With a consistent heuristic a node has its true distance when it is
 * expanded, and the neighbours of a board are at only two distances from the start. */
static void relink(Recorder *recorder, const SearchEvent *event)
{
    LessonNode *node = &recorder->lesson->nodes[event->node];
    node->link = (ParentLink){event->parent, (uint8_t)event->move, (uint8_t)event->g};
    node->relinked = ++recorder->now.relinked;
    recorder->step.tried[recorder->step.count - 1].outcome = OUTCOME_BETTER;
    note_key_step(recorder, KEY_STEP_BETTER);
}

static DropReason reason_to_drop_set(const Recorder *recorder, const SearchEvent *event)
{
    const Lesson *lesson = recorder->lesson;
    Counts now = recorder->now;
    if (now.collisions + event->collisions >
        MAX_LESSON_COLLISIONS + 2 * (now.stored + event->is_new))
        return DROP_COLLISIONS;
    bool is_past_opening = now.stored > MAX_NODES_IN_HUGE_SET && now.taken > lesson->options.steps;
    return is_past_opening && lesson->buckets > HUGE_BUCKETS ? DROP_MEMORY : DROP_NONE;
}

static eight_status observe(const SearchEvent *event, void *context)
{
    Recorder *recorder = context;
    Lesson *lesson = recorder->lesson;
    if (++recorder->events <= recorder->events_recorded)
        return EIGHT_OK;
    if (recorder->now.stored + event->is_new > MAX_LESSON_NODES)
        return EIGHT_LIMIT;
    if (watches_set(lesson)) {
        lesson->dropped_for = reason_to_drop_set(recorder, event);
        if (lesson->dropped_for != DROP_NONE)
            return EIGHT_CANCELLED;
    }
    recorder->events_recorded++;
    int tree = event->is_backward;
    if (event->kind == EVENT_EXPAND)
        return begin_step(recorder, event);
    if (event->kind == EVENT_LOOK_UP) {
        add_tried_move(recorder, event);
    } else if (event->kind == EVENT_RELINK) {
        relink(recorder, event);
    } else if (event->kind == EVENT_OPEN) {
        lesson->nodes[event->node].h = (uint8_t)event->h;
    } else if (event->kind == EVENT_MEET) {
        lesson->walks[tree].nodes[0] = node_number(lesson, tree, event->node);
        lesson->walks[!tree].nodes[0] = node_number(lesson, !tree, event->other);
    }
    return EIGHT_OK;
}

/* Sets `next` for the nodes that were stored after the chained set was dropped, so that the walk
 * back can show it. This is fast, as no chain is walked. False when memory runs out. */
static bool chain_nodes(Lesson *lesson)
{
    uint32_t *head = calloc(lesson->buckets, sizeof *head);
    if (head == NULL)
        return false;
    for (uint32_t number = START_NODE; number <= lesson_node_count(lesson); number++) {
        LessonNode *node = &lesson->nodes[number];
        node->bucket =
            (uint32_t)(board_key(node->board, shape_cells(lesson->shape)) % lesson->buckets);
        node->next = head[node->bucket];
        head[node->bucket] = number;
    }
    lesson->placed_nodes = lesson_node_count(lesson);
    free(head);
    return true;
}

/* Follows the links from the walk's first node. */
static void walk_to_root(Lesson *lesson, int tree)
{
    ParentWalk *walk = &lesson->walks[tree];
    walk->length = lesson->nodes[walk->nodes[0]].link.depth;
    for (int index = 0; index < walk->length; index++) {
        ParentLink link = lesson->nodes[walk->nodes[index]].link;
        walk->nodes[index + 1] = link.parent;
        walk->letters[index] = lesson_letter(lesson, (Move)link.move);
        if (tree == 0)
            walk->turned[walk->length - 1 - index] = walk->letters[index];
        else
            walk->turned[index] = lesson_letter(lesson, opposite_move((Move)link.move));
    }
}

/* False when memory runs out. */
static bool finish(Recorder *recorder)
{
    Lesson *lesson = recorder->lesson;
    note_key_step(recorder, KEY_STEP_END);
    /* In a search that runs dry, the moves from the farthest boards find nothing new. */
    if (lesson_last_layer(lesson)->count == 0)
        lesson->layer_count--;
    lesson->layers[lesson->layer_count - 1].end = recorder->now;
    end_step(recorder);
    if (lesson->trees == 1)
        lesson->walks[0].nodes[0] =
            lesson->kind == LESSON_BFS ? recorder->now.stored : recorder->step.node;
    for (int tree = 0; tree < lesson->trees; tree++)
        walk_to_root(lesson, tree);
    snprintf(lesson->path, sizeof lesson->path, "%s%s", lesson->walks[0].turned,
             lesson->walks[1].turned);
    bool lacks_links = lesson->dropped_for == DROP_COLLISIONS && lesson->set->has_chains;
    return !lacks_links || chain_nodes(lesson);
}

/* Runs the search with the lesson's visited set, or else with the fastest that takes the board. */
static eight_status watch_search(Recorder *recorder, const Puzzle *puzzle)
{
    Lesson *lesson = recorder->lesson;
    SearchOptions options = {.method = lesson->kind == LESSON_PROOF ? NULL
                                                                    : lesson->options.search.method,
                             .heuristic = lesson->options.search.heuristic,
                             .order = lesson->options.problem.order,
                             .time_limit = NO_TIME_LIMIT,
                             .memory_limit = SIZE_MAX,
                             .observer = observe,
                             .observer_context = recorder};
    if (watches_set(lesson)) {
        options.visited = lesson->set;
        options.buckets = lesson->buckets;
    } else if (shape_cells(lesson->shape) <= eight_visited_sets[VISITED_RANK].max_cells) {
        options.visited = &eight_visited_sets[VISITED_RANK];
    }
    Job job = {.puzzle = *puzzle};
    Solver report;
    recorder->events = 0;
    eight_status status = eight_run_search(&options, &job, &report);
    eight_path_free(&job.path);
    if (status == EIGHT_LIMIT && report.budget.limit == LIMIT_BUCKETS)
        lesson->dropped_for = DROP_FULL;
    if (status == EIGHT_NO_MEMORY && options.buckets > HUGE_BUCKETS)
        lesson->dropped_for = DROP_MEMORY;
    return status;
}

static eight_status record_search(Lesson *lesson, const Puzzle *puzzle)
{
    Recorder recorder = {.lesson = lesson};
    eight_status status = watch_search(&recorder, puzzle);
    if (lesson->dropped_for != DROP_NONE)
        status = watch_search(&recorder, puzzle);
    bool was_cut_short =
        !lesson->is_complete && (status == EIGHT_CANCELLED || status == EIGHT_LIMIT);
    if (status != EIGHT_OK && status != EIGHT_UNSOLVABLE && !was_cut_short)
        return status;
    return finish(&recorder) ? EIGHT_OK : EIGHT_NO_MEMORY;
}

/* The number of buckets is always given, as a default table may grow during the search. */
static void choose_set(Lesson *lesson)
{
    const SearchOptions *options = &lesson->options.search;
    lesson->set =
        options->visited != NULL ? options->visited : &eight_visited_sets[VISITED_CHAINED];
    lesson->buckets = options->buckets != 0 ? options->buckets : lesson->set->default_buckets;
    if (lesson->set == &eight_visited_sets[VISITED_RANK])
        lesson->buckets = (uint32_t)factorial(shape_cells(lesson->shape));
}

static LessonKind kind_of(const Puzzle *puzzle, const Method *method)
{
    if (!eight_is_solvable(puzzle))
        return LESSON_PROOF;
    if (method == &eight_method_astar)
        return LESSON_ASTAR;
    return method == &eight_method_bidirectional ? LESSON_BIDIRECTIONAL : LESSON_BFS;
}

eight_status eight_lesson_record(const Puzzle *puzzle, const LessonOptions *options,
                                 Lesson **result)
{
    int cells = shape_cells(puzzle->shape);
    *result = NULL;
    if (cells > MAX_PACKED_CELLS)
        return EIGHT_BAD_INPUT;
    /* There is room for the worst case, since pages that are never touched cost nothing. Node 0 is
     * unused, and two trees hold one board twice. */
    bool is_small = factorial(cells) / 2 <= MAX_LESSON_NODES;
    size_t nodes = (size_t)(is_small ? factorial(cells) / 2 : MAX_LESSON_NODES) + 2;
    size_t steps = (options->steps < nodes ? options->steps : nodes) + KEY_STEP_COUNT;
    Lesson *lesson = *result =
        malloc(sizeof *lesson + nodes * sizeof(LessonNode) + steps * sizeof(Step));
    if (lesson == NULL)
        return EIGHT_NO_MEMORY;
    LessonKind kind = kind_of(puzzle, options->search.method);
    *lesson = (Lesson){.kind = kind,
                       .options = *options,
                       .shape = puzzle->shape,
                       .start = pack_board(puzzle->start, cells),
                       .goal = pack_board(puzzle->goal, cells),
                       .steps = (Step *)&lesson->nodes[nodes],
                       .is_complete = kind != LESSON_PROOF || is_small};
    if (kind != LESSON_PROOF)
        lesson->trees = kind == LESSON_BIDIRECTIONAL ? 2 : 1;
    if (kind == LESSON_BFS)
        choose_set(lesson);
    if (lesson->set != NULL && cells > lesson->set->max_cells)
        return EIGHT_BAD_INPUT;
    return record_search(lesson, puzzle);
}

Phrase eight_refusal(eight_status status, const LessonOptions *options, Shape shape)
{
    if (shape_cells(shape) > MAX_PACKED_CELLS)
        return eight_phrase(
            _("a lesson shows boards of up to %d cells, and this %dx%d board has %d; it can "
              "still be solved without one"),
            MAX_PACKED_CELLS, shape.rows, shape.columns, shape_cells(shape));
    if (status == EIGHT_LIMIT)
        return eight_phrase(
            options->search.method == &eight_method_astar
                ? _("this search would store over %d boards, more than a lesson shows; choose "
                    "a board nearer the goal")
                : _("this search would store over %d boards, more than a lesson shows; choose "
                    "a board nearer the goal, or A* as the method"),
            MAX_LESSON_NODES);
    if (status == EIGHT_BAD_INPUT)
        return eight_describe_misfit(&eight_method_bfs, options->search.visited, shape);
    return eight_phrase("%s", _(eight_status_text(status)));
}
