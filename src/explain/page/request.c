#include "explain/page/request.h"

enum { MAX_PAGE_BUCKETS = 100000000 };

const char *field(const Request *request, const char *key)
{
    for (const char *at = request->fields; *at != '\0';) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, key) == 0)
            return value;
        at = value + strlen(value) + 1;
    }
    return "";
}

bool field_is(const Request *request, const char *key, const char *value)
{
    return strcmp(field(request, key), value) == 0;
}

bool fail_at(Request *request, const char *key, Place place, const char *message)
{
    Json *reply = &request->reply;
    eight_json_open(reply, "error", '{');
    eight_json_string(reply, "field", key);
    eight_json_number(reply, "line", (int64_t)place.line);
    eight_json_number(reply, "column", (int64_t)place.column);
    eight_json_string(reply, "text", message);
    eight_json_close(reply, '}');
    return false;
}

bool refuse_value(Request *request, const char *key)
{
    const char *value = field(request, key);
    return fail(request, key, _("--%s does not take \"%s\"."), key,
                eight_quote(value, strlen(value)).text);
}

bool read_number(Request *request, const char *key, uint32_t least, uint32_t most, uint32_t *number)
{
    const char *text = field(request, key);
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *number = (uint32_t)value;
    if (end != text && *end == '\0' && value >= least && value <= most)
        return true;
    return fail(request, key, _("--%s takes a whole number from %u to %u, not \"%s\"."), key, least,
                most, eight_quote(text, strlen(text)).text);
}

static void hear_note(void *notes, Place place, const char *note)
{
    (void)place;
    extend_phrase((Phrase *)notes, "%s\n", note);
}

static bool read_as(Request *request, const Problem *problem, const char *text, ReaderMode mode,
                    OwnedPuzzle *board, InputError *error)
{
    Phrase earlier_notes = request->notes;
    ReadResult result =
        eight_read_one_case(problem, mode, text_source(text), request->listener, board, error);
    request->output.failed |= result == READ_NO_MEMORY;
    if (result != READ_CASE)
        request->notes = earlier_notes;
    return result == READ_CASE;
}

static bool is_later(Place one, Place other)
{
    return one.line > other.line || (one.line == other.line && one.column > other.column);
}

/* The size chosen is for text that needs one, and text that shows another keeps its own. If neither
 * reading works, the one that got further has found the real fault. */
static bool read_field(Request *request, const char *key, ReaderMode mode, OwnedPuzzle *board)
{
    const char *text = field(request, key);
    Problem problem = request->problem;
    problem.custom_goal = NULL;
    problem.shape = request->size;
    InputError sized = {.place = {0, 0}};
    InputError unsized = sized;
    if (read_as(request, &problem, text, mode, board, &sized))
        return true;
    problem.shape = (Shape){0, 0};
    if (read_as(request, &problem, text, mode, board, &unsized))
        return true;
    const InputError *error = is_later(unsized.place, sized.place) ? &unsized : &sized;
    return fail_at(request, key, error->place, error->message);
}

bool read_problem(Request *request)
{
    request->listener = (Listener){hear_note, &request->notes};
    Problem *problem = &request->problem;
    *problem = default_problem(eight_format_at(0));
    problem->is_bare = true;
    problem->tile_letters = field_is(request, "letters", "tile");
    if (!problem->tile_letters && !field_is(request, "letters", "blank"))
        return refuse_value(request, "letters");
    if (!eight_order_parse(field(request, "order"), &problem->order))
        return fail(request, "order", _("The order of moves is u, d, l and r, once each."));
    request->search.order = problem->order;
    request->size = eight_shape_parse(field(request, "size"));
    if (request->size.rows == 0 && !field_is(request, "size", ""))
        return refuse_value(request, "size");

    if (eight_goal_parse(field(request, "goal"), &problem->goal))
        return true;
    if (!read_field(request, "goal", READER_GOAL, &request->goal))
        return false;
    problem->custom_goal = request->goal.puzzle.start;
    problem->shape = request->goal.puzzle.shape;
    return true;
}

bool read_board(Request *request)
{
    InputError ignored;
    bool fits_own_goal = request->problem.custom_goal != NULL &&
                         read_as(request, &request->problem, field(request, "board"), READER_PASTED,
                                 &request->board, &ignored);
    return fits_own_goal || read_field(request, "board", READER_PASTED, &request->board);
}

bool read_rule(Request *request)
{
    static const char *const rules[] = {
        [RULE_ANY] = "any", [RULE_SHORTEST] = "shortest", [RULE_FIRST] = "first"};
    for (size_t rule = 0; rule < COUNT_OF(rules); rule++) {
        if (field_is(request, "require", rules[rule])) {
            request->problem.rule = (Rule){.kind = (RuleKind)rule};
            return true;
        }
    }
    return refuse_value(request, "require");
}

bool read_search_options(Request *request)
{
    SearchOptions *options = &request->search;
    for (size_t index = 0; index < METHOD_COUNT; index++) {
        const Method *method = eight_methods[index];
        if (method->stores_nodes && field_is(request, "method", method->name))
            options->method = method;
    }
    for (size_t index = 0; index < HEURISTIC_COUNT; index++) {
        if (field_is(request, "heuristic", eight_heuristics[index].name))
            options->heuristic = &eight_heuristics[index];
    }
    if (options->method == NULL || options->heuristic == NULL)
        return refuse_value(request, options->method == NULL ? "method" : "heuristic");
    if (options->method != &eight_method_bfs)
        return true;

    for (size_t index = 0; index < VISITED_COUNT; index++) {
        if (field_is(request, "visited", eight_visited_sets[index].name))
            options->visited = &eight_visited_sets[index];
    }
    if (options->visited == NULL)
        return refuse_value(request, "visited");
    return options->visited->default_buckets == 0 ||
           read_number(request, "buckets", 1, MAX_PAGE_BUCKETS, &options->buckets);
}
