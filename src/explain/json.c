/* A lesson as the page's data. page/types.d.ts declares its shape. */
#include "explain/story.h"

enum { FRONT_NODES_DRAWN = 8 };

typedef struct {
    Json *json;
    const Lesson *lesson;
    Listing listing;
    NodeSet *needed; /* The page draws these nodes, so they must be written. */
} LessonWriter;

static void write_board(const LessonWriter *writer, const char *name, Packed board)
{
    eight_json_open(writer->json, name, '[');
    for (int cell = 0; cell < shape_cells(writer->lesson->shape); cell++)
        eight_json_number(writer->json, NULL, packed_tile(board, cell));
    eight_json_close(writer->json, ']');
}

static void refer_to_node(const LessonWriter *writer, const char *name, uint32_t node)
{
    eight_add_branch(writer->lesson, writer->needed, node);
    eight_json_number(writer->json, name, node);
}

static void refer_to_nodes(const LessonWriter *writer, const char *name, const uint32_t *nodes,
                           int count)
{
    eight_json_open(writer->json, name, '[');
    for (int index = 0; index < count; index++)
        refer_to_node(writer, NULL, nodes[index]);
    eight_json_close(writer->json, ']');
}

/* --- Frames --- */

static void write_frontiers(const LessonWriter *writer, const LessonFrame *frame)
{
    Json *json = writer->json;
    eight_json_open(json, "frontier", '[');
    for (int tree = 0; tree < writer->lesson->trees; tree++) {
        Frontier frontier =
            eight_frontier_at(writer->lesson, tree, frame->counts, FRONT_NODES_DRAWN);
        eight_json_open(json, NULL, '{');
        eight_json_number(json, "size", frontier.size);
        refer_to_nodes(writer, "nodes", frontier.nodes, frontier.count);
        eight_json_close(json, '}');
    }
    eight_json_close(json, ']');
}

static void write_look_up(const LessonWriter *writer, const TriedMove *tried)
{
    Json *json = writer->json;
    eight_json_open(json, "lookUp", '{');
    eight_json_string(json, "formula", eight_look_up_formula(writer->lesson, tried).text);
    eight_json_number(json, "bucket", tried->bucket);
    eight_json_number(json, "collisions", tried->collisions);
    refer_to_nodes(writer, "met", tried->met, (int)met_count(tried));
    eight_json_close(json, '}');
}

static void write_totals(const LessonWriter *writer, const Layer *layer)
{
    Json *json = writer->json;
    Total totals[MAX_TOTALS];
    int count = eight_totals(writer->lesson, layer, totals);
    eight_json_open(json, "totals", '[');
    for (int index = 0; index < count; index++) {
        eight_json_open(json, NULL, '{');
        eight_json_string(json, "name", totals[index].name);
        eight_json_number(json, "value", totals[index].value);
        eight_json_close(json, '}');
    }
    eight_json_close(json, ']');
}

static void write_frame(const LessonFrame *frame, const char *text, void *context)
{
    static const char *const scenes[] = {"search", "routes", "layers", "sketch", "walk", "proof"};
    static const char *const outcomes[] = {"", "skipped", "new", "seen", "better", "meets"};
    const LessonWriter *writer = context;
    Json *json = writer->json;
    eight_json_open(json, NULL, '{');
    eight_json_string(json, "id", frame->id.text);
    eight_json_string(json, "scene", scenes[frame->scene]);
    eight_json_string(json, "chapter", frame->chapter);
    eight_json_string(json, "key", (char[]){frame->key, '\0'});
    eight_json_string(json, "tag", frame->tag.text);
    eight_json_string(json, "text", text);
    eight_json_open(json, "lines", '[');
    for (int line = 0; line < writer->listing.count; line++)
        if ((writer->listing.roles[line] & frame->lines) != 0)
            eight_json_number(json, NULL, line);
    eight_json_close(json, ']');

    refer_to_node(writer, "node", frame->node);
    write_board(writer, "board", frame->board);
    eight_json_string(json, "name", frame->name.text);
    eight_json_open(json, "marked", '[');
    for (int tile = 0; tile < MAX_PACKED_CELLS; tile++)
        if ((frame->marked >> tile & 1) != 0)
            eight_json_number(json, NULL, tile);
    eight_json_close(json, ']');

    eight_json_number(json, "stored", frame->counts.stored);
    eight_json_number(json, "taken", frame->counts.taken);
    eight_json_number(json, "relinked", frame->counts.relinked);
    refer_to_node(writer, "current", frame->current);
    refer_to_node(writer, "other", frame->other);
    eight_json_bool(json, "whole", frame->has_all_steps);
    eight_json_string(json, "outcome", outcomes[frame->outcome]);
    if (frame->scene == SCENE_SEARCH)
        write_frontiers(writer, frame);
    if (frame->look_up != NULL)
        write_look_up(writer, frame->look_up);
    if (frame->totals != NULL)
        write_totals(writer, frame->totals);

    eight_json_number(json, "followed", frame->followed);
    eight_json_number(json, "turned", frame->turned);
    eight_json_number(json, "played", frame->played);
    eight_json_number(json, "entries", frame->entries);
    eight_json_close(json, '}');
}

/* --- What the frames refer to --- */

static void write_walks(const LessonWriter *writer)
{
    Json *json = writer->json;
    eight_json_open(json, "walks", '[');
    for (int tree = 0; tree < writer->lesson->trees; tree++) {
        const ParentWalk *walk = &writer->lesson->walks[tree];
        eight_json_open(json, NULL, '{');
        eight_json_string(json, "letters", walk->letters);
        eight_json_string(json, "name", eight_walk_name(writer->lesson, tree));
        eight_json_string(json, "turned", walk->turned);
        eight_json_string(json, "turnedName", eight_turned_name(tree));
        refer_to_nodes(writer, "nodes", walk->nodes, walk->length + 1);
        eight_json_close(json, '}');
    }
    eight_json_close(json, ']');
}

static void write_parities(const LessonWriter *writer)
{
    Json *json = writer->json;
    Proof proof;
    eight_proof(writer->lesson, &proof);
    eight_json_open(json, "parities", '[');
    for (int index = 0; index < proof.entries; index++) {
        const Parity *entry = &proof.parities[index];
        eight_json_open(json, NULL, '{');
        eight_json_bool(json, "odd", is_odd(entry));
        eight_json_string(json, "name", entry->name.text);
        eight_json_string(json, "text", entry->sum.text);
        write_board(writer, "board", entry->board);
        eight_json_close(json, '}');
    }
    eight_json_close(json, ']');
}

static void write_layers(Json *json, const Lesson *lesson)
{
    eight_json_open(json, "layers", '[');
    for (size_t index = 0; index < lesson->layer_count; index++) {
        const Layer *layer = &lesson->layers[index];
        eight_json_open(json, NULL, '{');
        eight_json_number(json, "tree", layer->tree);
        eight_json_number(json, "level", layer->level);
        eight_json_number(json, "first", layer->first);
        eight_json_number(json, "nodes", layer->count);
        eight_json_close(json, '}');
    }
    eight_json_close(json, ']');
}

static void write_link(const LessonWriter *writer, ParentLink link)
{
    eight_json_number(writer->json, "parent", link.parent);
    eight_json_number(writer->json, "depth", link.depth);
    eight_json_string(writer->json, "move",
                      link.parent == NO_NODE
                          ? ""
                          : (char[]){lesson_letter(writer->lesson, (Move)link.move), '\0'});
}

static void write_node(const LessonWriter *writer, uint32_t number)
{
    Json *json = writer->json;
    const Lesson *lesson = writer->lesson;
    const LessonNode *node = &lesson->nodes[number];
    eight_json_open(json, eight_phrase("%u", number).text, '{');
    write_link(writer, node->link);
    write_board(writer, "board", node->board);
    eight_json_number(json, "tree", node->tree);
    eight_json_number(json, "step", node->step);
    if (lesson->kind == LESSON_ASTAR) {
        eight_json_number(json, "h", node->h);
        if (node->relinked != 0) {
            eight_json_open(json, "was", '{');
            write_link(writer, node->first_link);
            eight_json_number(json, "until", node->relinked);
            eight_json_close(json, '}');
        }
    } else if (number <= lesson->placed_nodes) {
        eight_json_number(json, "bucket", node->bucket);
        if (lesson->set == &eight_visited_sets[VISITED_CHAINED])
            eight_json_number(json, "next", node->next);
    }
    eight_json_close(json, '}');
}

/* Call it last, when all else has referred to its nodes. */
static void write_nodes(const LessonWriter *writer)
{
    const Lesson *lesson = writer->lesson;
    uint32_t opening = lesson->kind == LESSON_PROOF ? START_NODE : lesson->opening_nodes;
    eight_json_number(writer->json, "opening", opening);
    for (uint32_t node = START_NODE; node <= opening; node++)
        eight_add_branch(lesson, writer->needed, node);
    eight_json_open(writer->json, "nodes", '{');
    for (uint32_t node = START_NODE; node <= lesson_node_count(lesson); node++)
        if (set_has_node(writer->needed, node))
            write_node(writer, node);
    eight_json_close(writer->json, '}');
}

void eight_lesson_json(Json *json, const char *name, const Lesson *lesson)
{
    static const char *const kinds[] = {"bfs", "bidirectional", "astar", "proof"};
    LessonWriter writer = {.json = json, .lesson = lesson, .needed = &(NodeSet){{0}}};
    eight_listing(lesson, &writer.listing);

    eight_json_open(json, name, '{');
    eight_json_string(json, "kind", kinds[lesson->kind]);
    eight_json_string(json, "title", eight_lesson_title(lesson));
    eight_json_number(json, "rows", lesson->shape.rows);
    eight_json_number(json, "columns", lesson->shape.columns);
    write_board(&writer, "start", lesson->start);
    write_board(&writer, "goal", lesson->goal);
    eight_json_bool(json, "tileLetters", lesson->options.problem.tile_letters);
    eight_json_open(json, "listing", '[');
    for (int line = 0; line < writer.listing.count; line++)
        eight_json_string(json, NULL, writer.listing.lines[line].text);
    eight_json_close(json, ']');
    eight_json_open(json, "frames", '[');
    eight_story(lesson, write_frame, &writer);
    eight_json_close(json, ']');
    write_walks(&writer);
    eight_exercise_json(json, lesson, writer.needed);
    if (lesson->set != NULL) {
        eight_json_string(json, "set", lesson->set->name);
        eight_json_number(json, "buckets", lesson->buckets);
        eight_json_open(json, "routes", '[');
        for (int which = 0; which < 2; which++)
            eight_json_string(json, NULL, eight_square_route(lesson, which).letters);
        eight_json_close(json, ']');
    }
    if (lesson->kind == LESSON_PROOF)
        write_parities(&writer);
    write_layers(json, lesson);
    write_nodes(&writer);
    eight_json_close(json, '}');
}
