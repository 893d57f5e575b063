/* The outline of each story, and its opening: what the search does and why. */
#include "explain/narrator.h"

static void tell_notation(LessonFrame *frame)
{
    begin_frame(frame, FORM_PARAGRAPH, LINE_NONE, "idea");
    tell(frame,
         frame->lesson->options.problem.tile_letters
             ? _("Find the fewest moves from the start to the goal. A letter says which way a tile "
                 "slides into the blank: up, down, left or right.")
             : _("Find the fewest moves from the start to the goal. A letter says which way the "
                 "blank moves: up, down, left or right."));
}

SquareRoute eight_square_route(const Lesson *lesson, int which)
{
    SquareRoute route = {.end = lesson->start};
    int blank = packed_blank(lesson->start);
    Move vertical = blank >= lesson->shape.columns ? MOVE_UP : MOVE_DOWN;
    Move horizontal = blank % lesson->shape.columns > 0 ? MOVE_LEFT : MOVE_RIGHT;
    for (int index = 0; index < ROUTE_MOVES; index++) {
        Move move = index % 2 == which ? vertical : horizontal;
        if (index % 4 >= 2)
            move = opposite_move(move);
        route.letters[index] = lesson_letter(lesson, move);
        route.end = lesson_slide(lesson, route.end, move);
    }
    return route;
}

static void tell_route(LessonFrame *frame, int which)
{
    SquareRoute route = eight_square_route(frame->lesson, which);
    show_board(frame, route.end, eight_phrase(_("After `%s`"), route.letters).text);
    begin_frame(frame, FORM_FIGURE, LINE_SEEN, "route-%d", which + 1);
    if (which == 0)
        tell(frame,
             _("Why remember boards? From the start, take the blank round and round a square of "
               "four cells. Six moves, `%s`, give this board."),
             route.letters);
    else
        tell(frame,
             _("Go round the other way, `%s`, and the same board comes up. Without a visited set "
               "it would be stored twice, and so would every board that follows from it."),
             route.letters);
}

static void tell_why_visited(LessonFrame *frame)
{
    const Lesson *lesson = frame->lesson;
    begin_chapter(frame, 'v', _("Visited set"), SCENE_ROUTES);
    tell_route(frame, 0);
    tell_route(frame, 1);
    begin_frame(frame, FORM_PARAGRAPH, LINE_SEEN, "repeats");
    if (lesson->key_steps[KEY_STEP_SEEN] != 0)
        tell(frame,
             _("No shorter routes meet, and a move back to the parent is skipped, so the first "
               "steps find only new boards. This search first finds a board seen before in step "
               "%u."),
             lesson->key_steps[KEY_STEP_SEEN]);
    else
        tell(frame, _("No shorter routes meet, and this search ends before it finds any board "
                      "twice. A deeper one finds such boards all the time."));
}

static void tell_key(LessonFrame *frame)
{
    const Lesson *lesson = frame->lesson;
    int cells = shape_cells(lesson->shape);
    unsigned long long key = board_key(lesson->start, cells);
    begin_frame(frame, FORM_PARAGRAPH, LINE_SLIDE, "key");
    if (lesson->set == &eight_visited_sets[VISITED_RANK])
        tell(frame,
             _("A board's key is its Cantor rank, its place among all arrangements. For each cell "
               "count the smaller tiles after it, with the blank as 0; multiply the counts by %d!, "
               "%d!, ..., 0!, and add."),
             cells - 1, cells - 2);
    else if (cells <= MAX_DECIMAL_CELLS)
        tell(frame,
             _("To look a board up, make it a number, its key: read the cells row by row as "
               "digits, with 0 for the blank. The start's key is %llu."),
             key);
    else
        tell(frame,
             _("To look a board up, make it a number, its key: take the cells as digits in base "
               "16, the first cell lowest, with 0 for the blank. The start's key is %llu."),
             key);
}

static void tell_table(LessonFrame *frame)
{
    const Lesson *lesson = frame->lesson;
    begin_frame(frame, FORM_PARAGRAPH, LINE_COLLIDE | LINE_SEEN, "table");
    if (lesson->set == &eight_visited_sets[VISITED_CHAINED])
        tell(frame,
             _("The key modulo %u picks a bucket. Its nodes form a chain: head[bucket] is the "
               "newest, next[node] the one before it, and 0 the end. So a node has two links: next "
               "serves the look-up, and parent the path."),
             lesson->buckets);
    else if (lesson->set == &eight_visited_sets[VISITED_OPEN])
        tell(frame,
             _("The key modulo %u picks a bucket, and at[bucket] holds one node, or 0. If another "
               "board is there, a collision, the look-up tries the following buckets until it "
               "finds its board or an empty one."),
             lesson->buckets);
    else
        tell(frame,
             _("An array of %u slots has one for each rank: at[rank] is the board's node, or 0. No "
               "two boards share a slot, so none are compared."),
             lesson->buckets);
}

static void tell_bfs(LessonFrame *frame)
{
    begin_frame(frame, FORM_PARAGRAPH, LINE_ADD, "nodes");
    tell(frame, _("Each new board becomes a numbered node, which keeps its parent, the node it "
                  "came from, and the move that made it. No node keeps a whole path."));
    begin_frame(frame, FORM_LISTING, LINE_TAKE | LINE_ADD, "listing");
    tell(frame, _("In the algorithm, add stores a node, enters it in the visited set and puts "
                  "it at the back of the queue. Each step takes the node at the front and tries "
                  "its moves, so nearer boards come first."));
    tell_why_visited(frame);
    frame->scene = SCENE_SEARCH;
    show_board(frame, frame->lesson->start, _("Start"));
    tell_key(frame);
    tell_table(frame);
}

/* This uses a made-up graph. The fault needs two paths whose lengths differ by one, and no two
 * boards have such paths. */
static void tell_why_layers(LessonFrame *frame)
{
    static const char *const sketches[] = {
        N_("Why a whole layer at a time? Let the trees take turns node by node on this "
           "small graph, from S to G. First S gives A and B, and then G gives C and D."),
        N_("Next A gives X, and then C gives X too. The trees meet, and the path "
           "S A X C G has 4 moves. But it is not the shortest: B, in the same layer as "
           "A, is still waiting."),
        N_("Finish A's layer first, and B gives D: the path S B D G has 3 moves. With "
           "whole layers every shorter path has been ruled out before a layer begins, so "
           "its first meeting is a best one."),
        N_("Sliding tiles happen to hide this mistake. It costs one move at most, and "
           "two paths between the same boards differ by an even number of moves. On "
           "other graphs, as on this one, it gives wrong answers.")};
    begin_chapter(frame, 'l', _("Whole layers"), SCENE_SKETCH);
    for (size_t index = 0; index < COUNT_OF(sketches); index++) {
        begin_frame(frame, index == 0 ? FORM_SKETCH : FORM_PARAGRAPH, LINE_LAYER, "sketch-%zu",
                    index + 1);
        tell(frame, "%s", _(sketches[index]));
    }
}

static void tell_bidirectional(LessonFrame *frame)
{
    begin_frame(frame, FORM_PARAGRAPH, LINE_ROOTS, "nodes");
    tell(frame, _("Two breadth-first searches grow two trees, one from the start and one from "
                  "the goal, until a board is in both. Each goes only about half as deep, so "
                  "together they store far fewer boards than one."));
    begin_frame(frame, FORM_LISTING, LINE_LAYER | LINE_ADD, "listing");
    tell(frame, _("In the algorithm, add stores a node with its parent and move, and puts it in "
                  "its tree's queue and visited set. The tree with the shorter queue, or on a "
                  "tie the start's, expands a whole layer: all its nodes of one depth."));
    tell_why_layers(frame);
}

static void tell_heuristic(LessonFrame *frame)
{
    const Lesson *lesson = frame->lesson;
    Phrase terms = {""};
    int manhattan = 0;
    for (int cell = 0; cell < shape_cells(lesson->shape); cell++) {
        unsigned tile = packed_tile(lesson->start, cell);
        int distance = cell_distance(lesson->shape, cell, lesson_goal_cell(lesson, tile));
        if (tile == BLANK)
            continue;
        eight_phrase_append(&terms, "+", (unsigned)distance);
        manhattan += distance;
        frame->marked |= distance > 0 ? 1U << tile : 0;
    }
    int h = lesson->nodes[START_NODE].h;
    begin_frame(frame, FORM_PARAGRAPH, LINE_TAKE, "heuristic");
    if (lesson->options.search.heuristic == &eight_heuristics[HEURISTIC_HAMMING])
        tell(frame,
             _("Here h is the Hamming distance: the number of tiles out of place, without the "
               "blank. Each of them must move at least once. For the start, h = %d."),
             h);
    else if (lesson->options.search.heuristic != &eight_heuristics[HEURISTIC_CONFLICTS])
        tell(frame,
             _("Here h is the Manhattan distance: each tile's rows and columns from its place in "
               "the goal, added up, without the blank. For the start, tile by tile, h = %s = %d."),
             terms.text, h);
    else
        tell(frame,
             _("Here h adds up each tile's rows and columns from its place in the goal, and 2 more "
               "for each tile that must leave its own row or column to let others pass: a linear "
               "conflict. For the start, h = %d + %d = %d."),
             manhattan, h - manhattan, h);
    frame->marked = 0;
}

static void tell_astar(LessonFrame *frame)
{
    begin_frame(frame, FORM_PARAGRAPH, LINE_TAKE, "nodes");
    tell(frame, _("A* gives each node three numbers: g, its moves from the start; h, a "
                  "heuristic that is admissible, which means that it never overestimates the "
                  "moves still needed; and f = g + h, the least that a path by this route can "
                  "cost."));
    tell_heuristic(frame);
    begin_frame(frame, FORM_PARAGRAPH, LINE_TAKE, "consistent");
    tell(frame, _("This h is also consistent: one move changes it by 1 at most. So f never "
                  "falls along a path, and a node has its shortest route by the time it is "
                  "taken. No node has to be opened again."));
    begin_frame(frame, FORM_LISTING, LINE_TAKE | LINE_ADD, "listing");
    tell(frame, _("In the algorithm, add stores a node with its parent, move and g, and puts it "
                  "on the open list and in the visited set. Each step takes the open node of "
                  "least f; ties go to the least h, and then to the newest."));
    uint32_t first = frame->lesson->key_steps[KEY_STEP_BETTER];
    begin_frame(frame, FORM_PARAGRAPH, LINE_RELINK, "relinking");
    if (first != 0)
        tell(frame,
             _("Nodes are not taken in order of g, so the first route to a board may not be the "
               "shortest. When a better one turns up, the node's parent link is replaced. That "
               "first happens in step %u."),
             first);
    else
        tell(frame,
             _("Nodes are not taken in order of g, so the first route to a board may not be the "
               "shortest. When a better one turns up, the parent link is replaced. This search "
               "finds none, but with the default options the board %s has one."),
             "513/4x8/762");
}

const char *eight_lesson_title(const Lesson *lesson)
{
    static const char *const titles[] = {
        [LESSON_BFS] = N_("Breadth-first search, and the walk back"),
        [LESSON_BIDIRECTIONAL] = N_("Bidirectional search, and joining two walks"),
        [LESSON_ASTAR] = N_("A*, and parent links that change"),
        [LESSON_PROOF] = N_("Why this board cannot be solved")};
    return _(titles[lesson->kind]);
}

void eight_story(const Lesson *lesson, FrameHandler *handle, void *context)
{
    LessonFrame *frame = &(LessonFrame){.lesson = lesson,
                                        .handle = handle,
                                        .context = context,
                                        .has_all_steps = true,
                                        .move = NO_MOVE,
                                        .played = -1};
    show_board(frame, lesson->start, _("Start"));
    if (lesson->kind == LESSON_PROOF) {
        eight_tell_proof(frame);
        return;
    }
    begin_chapter(frame, 'i', _("Idea"), SCENE_SEARCH);
    tell_notation(frame);
    if (lesson->kind == LESSON_BFS)
        tell_bfs(frame);
    else if (lesson->kind == LESSON_BIDIRECTIONAL)
        tell_bidirectional(frame);
    else
        tell_astar(frame);
    eight_tell_search(frame);
    eight_tell_walks(frame);
}
