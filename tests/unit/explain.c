/* Lessons against plain models of what they tell, and the promises that their views make. */
#include "explain/story.h"
#include "support/support.h"

#include <string.h>

static const Shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {2, 4}, {4, 2},
                               {2, 5}, {3, 4}, {5, 3}, {4, 4}, {2, 8}, {8, 2}};

/* A random goal, and a start at most `moves` from it. */
static const Puzzle *shuffled(Example *holder, Random *random, Shape shape, int moves)
{
    eight_goal_fill(GOAL_STANDARD, shape, holder->start);
    eight_random_board(random, shape, holder->start, eight_random_below(random, 2), holder->goal);
    memcpy(holder->start, holder->goal, board_bytes(shape));
    walk_at_random(random, shape, holder->start, moves);
    holder->puzzle = (Puzzle){shape, holder->start, holder->goal};
    return &holder->puzzle;
}

static const Method *const methods[] = {&eight_method_bfs, &eight_method_bidirectional,
                                        &eight_method_astar};

enum { ALL_STEPS = 99999 };

static Lesson *record(const Puzzle *puzzle, LessonOptions options)
{
    Lesson *lesson = NULL;
    options.problem = default_problem(eight_format_at(0));
    ck_assert_int_eq(eight_lesson_record(puzzle, &options, &lesson), EIGHT_OK);
    return lesson;
}

static uint32_t bucket_of(const Lesson *lesson, uint32_t node)
{
    return (uint32_t)(board_key(lesson->nodes[node].board, shape_cells(lesson->shape)) %
                      lesson->buckets);
}

/* A chain is the earlier nodes of the bucket, newest first. */
static void check_chain(const Lesson *lesson, const TriedMove *tried, uint32_t stored)
{
    uint32_t met = 0;
    REQUIRE(tried->bucket == bucket_of(lesson, tried->node), "wrong bucket");
    for (uint32_t node = stored; node != NO_NODE && node != tried->node; node--) {
        if (bucket_of(lesson, node) != tried->bucket)
            continue;
        REQUIRE(met >= MAX_MET || tried->met[met] == node, "node %u is not listed", node);
        met++;
    }
    REQUIRE(met == tried->collisions, "%u collisions, not %u", tried->collisions, met);
}

START_TEST(chains_are_told_as_they_were_walked)
{
    Random random = {(uint64_t)_i};
    Example holder;
    Lesson *lesson = record(shuffled(&holder, &random, shapes[_i], 9),
                            (LessonOptions){.search.buckets = 11, .steps = ALL_STEPS});
    uint32_t stored = START_NODE;
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        for (int index = 0; index < step->count; index++) {
            check_chain(lesson, &step->tried[index], stored);
            stored += step->tried[index].outcome == OUTCOME_NEW;
        }
    }
    ck_assert_uint_eq(stored, lesson_node_count(lesson));
    free(lesson);
}
END_TEST

START_TEST(runs_are_told_as_they_were_walked)
{
    enum { BUCKETS = 2003 };
    uint32_t table[BUCKETS] = {0};
    Example holder;
    Lesson *lesson = record(example(&holder, 3, 3, "13x728645", NULL),
                            (LessonOptions){.search.visited = &eight_visited_sets[VISITED_OPEN],
                                            .search.buckets = BUCKETS,
                                            .steps = ALL_STEPS});
    table[lesson->root.bucket] = START_NODE;
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        for (const TriedMove *made = step->tried; made < step->tried + step->count; made++) {
            for (uint32_t met = 0; met < met_count(made); met++)
                REQUIRE(table[(made->bucket + met) % BUCKETS] == made->met[met], "wrong node");
            uint32_t last = (made->bucket + made->collisions) % BUCKETS;
            REQUIRE(table[last] == (made->outcome == OUTCOME_NEW ? NO_NODE : made->node) &&
                        lesson->nodes[made->node].bucket == last,
                    "the run ends wrongly");
            table[last] = made->node;
        }
    }
    ck_assert_uint_gt(lesson_last_layer(lesson)->end.collisions, 100);
    free(lesson);
}
END_TEST

START_TEST(a_dropped_set_changes_no_node)
{
    Example holder;
    const Puzzle *puzzle = example(&holder, 3, 3, "23415x768", NULL);
    Lesson *plain = record(puzzle, (LessonOptions){0});
    Lesson *small = record(
        puzzle, (LessonOptions){.search.visited = &eight_visited_sets[_i], .search.buckets = 7});
    ck_assert(plain->dropped_for == DROP_NONE && small->dropped_for != DROP_NONE);
    ck_assert_uint_eq(lesson_node_count(small), lesson_node_count(plain));
    ck_assert_uint_eq(lesson_last_layer(small)->end.seen, lesson_last_layer(plain)->end.seen);
    uint32_t head[7] = {0};
    for (uint32_t node = START_NODE; node <= lesson_node_count(plain); node++) {
        const LessonNode *own = &small->nodes[node];
        REQUIRE(own->board == plain->nodes[node].board &&
                    own->link.parent == plain->nodes[node].link.parent,
                "node %u differs", node);
        REQUIRE(small->set != &eight_visited_sets[VISITED_CHAINED] ||
                    own->next == head[bucket_of(small, node)],
                "wrong next");
        head[bucket_of(small, node)] = node;
    }
    free(plain);
    free(small);
}
END_TEST

static uint32_t first_step_with(const Lesson *lesson, MoveOutcome outcome, uint32_t collisions)
{
    for (const Step *step = lesson->steps;; step++)
        for (int index = 0; index < step->count; index++)
            if (step->tried[index].outcome == outcome &&
                step->tried[index].collisions >= collisions)
                return step->start.taken;
}

START_TEST(the_key_steps_outlast_the_summary)
{
    Example holder;
    const Puzzle *puzzle = example(&holder, 3, 3, "13x728645", NULL);
    Lesson *whole = record(puzzle, (LessonOptions){.search.buckets = 1009, .steps = ALL_STEPS});
    Lesson *brief = record(puzzle, (LessonOptions){.search.buckets = 1009, .steps = 1});
    uint32_t wanted[] = {1, first_step_with(whole, OUTCOME_NEW, 1),
                         first_step_with(whole, OUTCOME_SEEN, 0), (uint32_t)whole->step_count};
    ck_assert_uint_eq(brief->step_count, COUNT_OF(wanted));
    for (size_t index = 0; index < COUNT_OF(wanted); index++)
        ck_assert_uint_eq(brief->steps[index].start.taken, wanted[index]);
    ck_assert_uint_eq(brief->opening_nodes, 3);
    ck_assert_uint_eq(whole->opening_nodes, lesson_node_count(whole));
    free(whole);
    free(brief);
}
END_TEST

/* From a corner, the counts of OEIS A089473. */
START_TEST(layers_are_the_published_counts)
{
    Example holder;
    Lesson *lesson = record(example(&holder, 3, 3, "12345687x", NULL), (LessonOptions){0});
    ck_assert_uint_eq(lesson_node_count(lesson), 181440);
    ck_assert_uint_eq(lesson->layer_count, 32);
    ck_assert_uint_eq(lesson->layers[6].count, 39);
    ck_assert_uint_eq(lesson->layers[24].count, 24047);
    ck_assert_uint_eq(lesson->layers[31].count, 2);
    free(lesson);
}
END_TEST

/* The frontier is worked out afterwards, so it must agree with what the search went on to do. */
START_TEST(each_step_takes_the_front_of_the_frontier)
{
    Example holder;
    Lesson *lesson = record(example(&holder, 3, 3, _i == 2 ? "23415x768" : "13x728645", NULL),
                            (LessonOptions){.search.method = methods[_i], .steps = ALL_STEPS});
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        Counts before = step->start;
        before.taken--;
        Frontier own = eight_frontier_at(lesson, lesson->nodes[step->node].tree, before, 1);
        uint32_t others =
            eight_frontier_at(lesson, !lesson->nodes[step->node].tree, before, 1).size;
        REQUIRE(own.nodes[0] == step->node, "step %u takes another node", step->start.taken);
        REQUIRE(own.size + (_i == 1 ? others : 0) == before.stored - before.taken, "wrong size");
    }
    ck_assert_uint_gt(lesson->step_count, 50);
    ck_assert_int_eq(lesson_last_layer(lesson)->end.relinked > 0, _i == 2);
    free(lesson);
}
END_TEST

START_TEST(two_routes_round_a_square_meet)
{
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 8; round++) {
        Example holder;
        Lesson *lesson = record(shuffled(&holder, &random, shapes[_i], 0), (LessonOptions){0});
        SquareRoute routes[] = {eight_square_route(lesson, 0), eight_square_route(lesson, 1)};
        unpack_board(routes[0].end, shape_cells(lesson->shape), holder.goal);
        ck_assert(routes[0].letters[0] != routes[1].letters[0]);
        ck_assert(replays_to_goal(&holder.puzzle, routes[0].letters));
        ck_assert(replays_to_goal(&holder.puzzle, routes[1].letters));
        free(lesson);
    }
}
END_TEST

START_TEST(the_proof_holds_for_any_width_and_goal)
{
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 50; round++) {
        Example holder;
        const Puzzle *puzzle = shuffled(&holder, &random, shapes[_i], 0);
        int cells = shape_cells(puzzle->shape);
        eight_random_board(&random, puzzle->shape, holder.goal, false, holder.start);
        Lesson lesson = {.options = {.problem = default_problem(eight_format_at(0))},
                         .shape = puzzle->shape,
                         .start = pack_board(holder.start, cells),
                         .goal = pack_board(holder.goal, cells)};
        Proof proof;
        eight_proof(&lesson, &proof);
        int listed = 0;
        for (int index = 0; index < proof.tile_count; index++)
            listed += proof.tiles[index].count;
        REQUIRE(listed == eight_inversions(puzzle) && proof.entries >= 5, "wrong counts");
        for (int index = 0; index < proof.entries; index++) {
            unpack_board(proof.parities[index].board, cells, holder.start);
            bool is_mended = index >= proof.entries - 2;
            REQUIRE(eight_is_solvable(puzzle) == is_mended &&
                        is_odd(&proof.parities[index]) != is_mended,
                    "entry %d has the wrong parity", index);
        }
    }
}
END_TEST

/* Moves past the next question of the exercise's JSON, and returns the value that begins its one
 * right choice. */
static const char *right_choice(const char **json)
{
    const char *choices = strstr(*json, "\"choices\":[");
    *json = strstr(choices, "}]");
    const char *right = strstr(choices, "\"right\":true");
    REQUIRE(right != NULL && right < *json, "no choice is right");
    const char *next = strstr(right + 1, "\"right\":true");
    REQUIRE(next == NULL || next > *json, "two choices are right");
    while (*right != '{')
        right--;
    return strchr(right, ':') + 1;
}

/* Does what the exercise's last sentence says with the letters that the learner chose. */
START_TEST(the_right_answers_spell_the_path)
{
    Random random = {(uint64_t)_i};
    Example holder;
    const Puzzle *puzzle = shuffled(&holder, &random, shapes[_i / 3], 12);
    Lesson *lesson =
        record(puzzle, (LessonOptions){.search.method = methods[_i % 3], .search.buckets = 101});
    Capture *capture = capture_new();
    eight_exercise_json(&(Json){.output = &capture->output}, lesson, &(NodeSet){{0}});
    const char *json = capture_text(capture);
    Phrase chosen[2] = {{""}, {""}};
    for (int tree = 0; tree < lesson->trees; tree++) {
        ParentWalk walk = lesson->walks[tree];
        for (int link = 0; link < walk.length; link++) {
            REQUIRE(strtoul(right_choice(&json), NULL, 10) == walk.nodes[link + 1], "wrong parent");
            chosen[tree].text[link] = right_choice(&json)[1];
        }
        /* The page writes down the second walk's `turned`, and the first's `letters`. */
        ck_assert_str_eq(chosen[tree].text, tree == 0 ? walk.letters : walk.turned);
    }
    Phrase reversed = {""};
    size_t length = strlen(chosen[0].text);
    for (size_t index = 0; index < length; index++)
        reversed.text[index] = chosen[0].text[length - 1 - index];
    Phrase path = eight_phrase("%s%s", reversed.text, chosen[1].text);
    ck_assert(replays_to_goal(puzzle, path.text));
    ck_assert_ptr_nonnull(
        strstr(capture_text(capture), eight_phrase("The path is `%s`.", path.text).text));
    capture_free(capture);
    free(lesson);
}
END_TEST

/* The lesson says that each heuristic is admissible and consistent. */
START_TEST(each_heuristic_is_what_the_lesson_says)
{
    Example holder;
    Lesson *lesson = record(example(&holder, 3, 3, "23415x768", NULL),
                            (LessonOptions){.search.method = &eight_method_astar,
                                            .search.heuristic = &eight_heuristics[_i],
                                            .steps = ALL_STEPS});
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        for (const TriedMove *tried = step->tried; tried < step->tried + step->count; tried++) {
            const LessonNode *node = &lesson->nodes[tried->node];
            REQUIRE(abs(node->h - lesson->nodes[step->node].h) <= 1, "h jumps");
            REQUIRE(tried->outcome != OUTCOME_BETTER || node->step == 0 ||
                        node->step > step->start.taken,
                    "node %u is opened again", tried->node);
        }
    }
    ParentWalk walk = lesson->walks[0];
    ck_assert_int_eq(walk.length, 19);
    for (int left = 0; left <= walk.length; left++)
        ck_assert_int_le(lesson->nodes[walk.nodes[left]].h, left);
    free(lesson);
}
END_TEST

typedef struct {
    const Lesson *lesson;
    char ids[1 << 14];
    Counts last;
} FrameLog;

/* Links need distinct ids, and the page can draw only what the search has reached. */
static void check_frame(const LessonFrame *frame, const char *text, void *context)
{
    FrameLog *log = context;
    Phrase id = eight_phrase(" %s ", frame->id.text);
    size_t used = strlen(log->ids);
    REQUIRE(strstr(log->ids, id.text) == NULL, "%s is there twice", id.text);
    REQUIRE(used + sizeof id.text < sizeof log->ids, "too many frames");
    memcpy(log->ids + used, id.text, sizeof id.text);
    REQUIRE(frame->counts.stored >= log->last.stored && frame->counts.taken >= log->last.taken,
            "%s goes back", id.text);
    REQUIRE(frame->node <= frame->counts.stored, "%s shows a later node", id.text);
    REQUIRE(!frame->has_all_steps || log->lesson->kind == LESSON_PROOF ||
                frame->counts.stored <= log->lesson->opening_nodes,
            "%s is past the opening", id.text);
    REQUIRE(strlen(text) <= 260, "%s is too long for a projector", id.text);
    log->last = frame->counts;
}

/* Returns the handout's number of lines. */
static int check_lesson(const Puzzle *puzzle, LessonOptions options)
{
    options.steps = DEFAULT_STEPS;
    Lesson *lesson = record(puzzle, options);
    eight_story(lesson, check_frame, &(FrameLog){.lesson = lesson});
    Capture *capture = capture_new();
    eight_lesson_text(&capture->output, lesson);
    int lines = 0;
    for (const char *line = capture_text(capture); *line != '\0'; lines++) {
        int length = (int)strcspn(line, "\n");
        REQUIRE(length < 80 && line[length] == '\n', "too long: %.*s", length, line);
        REQUIRE(length == 0 || line[length - 1] != ' ', "a space ends: %.*s", length, line);
        line += length + 1;
    }
    capture_free(capture);
    free(lesson);
    return lines;
}

START_TEST(every_lesson_is_well_formed)
{
    Random random = {(uint64_t)_i};
    Example holder;
    const Puzzle *puzzle = shuffled(&holder, &random, shapes[_i], 13);
    for (size_t index = 0; index < COUNT_OF(methods); index++)
        check_lesson(puzzle,
                     (LessonOptions){.search.method = methods[index], .search.buckets = 61});
    check_lesson(puzzle, (LessonOptions){.search.visited = &eight_visited_sets[VISITED_OPEN],
                                         .search.buckets = 7});
    if (shape_cells(puzzle->shape) <= eight_visited_sets[VISITED_RANK].max_cells)
        check_lesson(puzzle, (LessonOptions){.search.visited = &eight_visited_sets[VISITED_RANK]});
    eight_flip_parity(holder.start);
    check_lesson(puzzle, (LessonOptions){0});
}
END_TEST

START_TEST(the_deepest_lessons_stay_small)
{
    Example holder;
    const Puzzle *puzzle = example(&holder, 3, 3, "8672543x1", NULL);
    ck_assert_int_lt(check_lesson(puzzle, (LessonOptions){.search.method = methods[_i]}), 500);
    Lesson *lesson =
        record(puzzle, (LessonOptions){.search.method = methods[_i], .steps = DEFAULT_STEPS});
    Capture *capture = capture_new();
    eight_lesson_json(&(Json){.output = &capture->output}, NULL, lesson);
    ck_assert_uint_lt(strlen(capture_text(capture)), 1 << 18);
    ck_assert_ptr_null(strchr(capture_text(capture), '<'));
    capture_free(capture);
    free(lesson);
}
END_TEST

static const struct {
    const char *text;
    const char *lines; /* In 8 columns. */
} wrappings[] = {
    {"one two three", "one two\nthree\n"},        {"unbreakable word", "unbreakable\nword\n"},
    {"父结点和移动方向", "父结点和\n移动方向\n"}, {"父结点和，移动", "父结点\n和，移动\n"},
    {"父结点（移动）", "父结点\n（移动）\n"},     {"结点 12345 的父", "结点\n12345 的\n父\n"},
};

START_TEST(lines_break_by_display_width)
{
    Capture *capture = capture_new();
    for (const char *rest = wrappings[_i].text; *rest != '\0';)
        rest = eight_write_line(&capture->output, rest, 8);
    eight_write_cells(&capture->output, &(Column){"父结点", 4}, (Phrase){"1"});
    eight_write_padded(&capture->output, "起点", 5);
    ck_assert_str_eq(capture_text(capture),
                     eight_phrase("%s       1\n 起点", wrappings[_i].lines).text);
    capture_free(capture);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("explain");
    TCase *tests = add_case(suite, "explain");
    tcase_add_loop_test(tests, chains_are_told_as_they_were_walked, 0, COUNT_OF(shapes));
    tcase_add_test(tests, runs_are_told_as_they_were_walked);
    tcase_add_loop_test(tests, a_dropped_set_changes_no_node, 0, 2);
    tcase_add_test(tests, the_key_steps_outlast_the_summary);
    tcase_add_test(tests, layers_are_the_published_counts);
    tcase_add_loop_test(tests, each_step_takes_the_front_of_the_frontier, 0, COUNT_OF(methods));
    tcase_add_loop_test(tests, two_routes_round_a_square_meet, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, the_proof_holds_for_any_width_and_goal, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, the_right_answers_spell_the_path, 0, 3 * COUNT_OF(shapes));
    tcase_add_loop_test(tests, each_heuristic_is_what_the_lesson_says, 0, 3);
    tcase_add_loop_test(tests, every_lesson_is_well_formed, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, the_deepest_lessons_stay_small, 0, COUNT_OF(methods));
    tcase_add_loop_test(tests, lines_break_by_display_width, 0, COUNT_OF(wrappings));
    return suite;
}
