/* The live page's way in to the project's C, built only as WebAssembly: it does a request's job,
 * and replies in the JSON that types.d.ts describes. */
#include "explain/page/request.h"
#include "generate/sampler.h"

/* It keeps its tables from one request to the next. */
static Solver page_solver;

/* --- The replies --- */

static bool fail_search(Request *request, Shape shape, eight_status status)
{
    return fail(request, "", "%s", eight_describe_failure(&page_solver, shape, status).text);
}

static void write_tiles(Json *reply, const char *name, const Tile *tiles, Shape shape)
{
    eight_json_open(reply, name, '[');
    for (int cell = 0; cell < shape_cells(shape); cell++)
        eight_json_number(reply, NULL, tiles[cell]);
    eight_json_close(reply, ']');
}

static void write_puzzle(Json *reply, const char *name, const Puzzle *puzzle, bool brings_goal)
{
    eight_json_open(reply, name, '{');
    eight_json_number(reply, "rows", puzzle->shape.rows);
    eight_json_number(reply, "columns", puzzle->shape.columns);
    write_tiles(reply, "start", puzzle->start, puzzle->shape);
    write_tiles(reply, "goal", puzzle->goal, puzzle->shape);
    eight_json_bool(reply, "bringsGoal", brings_goal);
    eight_json_close(reply, '}');
}

static void write_verdict(Request *request, bool is_right, uint64_t fault)
{
    Json *reply = &request->reply;
    eight_json_open(reply, "verdict", '{');
    eight_json_bool(reply, "isRight", is_right);
    eight_json_number(reply, "fault", (int64_t)fault);
    eight_json_string(reply, "report", eight_output_held(&request->report));
    eight_json_close(reply, '}');
}

/* --- The jobs --- */

static bool solve(Request *request)
{
    Output *report = &request->report;
    Job job = {.puzzle = request->board.puzzle};
    if (shape_cells(job.puzzle.shape) > MAX_PACKED_CELLS)
        request->search.method = &eight_method_best;
    eight_find_paths(&page_solver, &request->search, &job, 1, NULL, NULL);
    if (job.status == EIGHT_UNSOLVABLE) {
        eight_output_printf(report, "%s\n  %s\n", _("No moves lead from this board to the goal."),
                            eight_unsolvable_hint(&job.puzzle).text);
        eight_write_parity_argument(report, &job.puzzle);
        write_verdict(request, false, 0);
        return true;
    }
    if (job.status != EIGHT_OK)
        return fail_search(request, job.puzzle.shape, job.status);

    size_t length = job.path.length;
    eight_json_string(&request->reply, "path", job.path.letters);
    eight_path_free(&job.path);
    if (length == 0)
        eight_output_text(report, _("This board is the goal already."));
    else
        eight_output_printf(report,
                            ngettext("%llu move, and no path is shorter",
                                     "%llu moves, and no path is shorter", length),
                            (unsigned long long)length);
    if (length == 0 || job.is_shortest)
        write_verdict(request, true, 0);
    return true;
}

static bool read_moves(Request *request)
{
    const Puzzle *puzzle = &request->board.puzzle;
    Attempt *attempt = &request->attempt;
    if (!eight_read_bare_answer(&request->problem, puzzle, field(request, "moves"),
                                request->listener, attempt))
        return fail(request, "", _("out of memory"));
    bool is_cut = attempt->length > KEPT_MOVES;
    attempt->moves[LESSER(attempt->length, KEPT_MOVES)] = '\0';
    eight_json_string(&request->reply, "letters", attempt->moves);
    eight_json_bool(&request->reply, "isPartial", is_cut || attempt->answer.claim != CLAIM_PATH);
    const InputError *fault = &attempt->answer.fault;
    return attempt->answer.claim != CLAIM_MALFORMED ||
           fail_at(request, "moves", fault->place, fault->message);
}

static bool check(Request *request)
{
    if (!read_rule(request) || !read_moves(request))
        return false;
    Attempt *attempt = &request->attempt;
    Reference reference = {
        .solver = &page_solver, .options = &request->search, .puzzle = request->board.puzzle};
    eight_status status =
        eight_review_answer(&request->report, &request->problem, &reference, attempt);
    eight_path_free(&reference.found);
    if (status != EIGHT_OK)
        return fail_search(request, reference.puzzle.shape, status);
    write_verdict(request, attempt->verdict == VERDICT_RIGHT, attempt->blamed_move);
    return true;
}

static bool teach(Request *request)
{
    uint32_t steps = 0;
    if (!read_search_options(request) || !read_number(request, "steps", 0, MAX_DRAWN_STEPS, &steps))
        return false;
    LessonOptions options = {request->problem, request->search, steps};
    Lesson *lesson = NULL;
    const Puzzle *puzzle = &request->board.puzzle;
    eight_status status = eight_lesson_record(puzzle, &options, &lesson);
    if (status == EIGHT_OK)
        eight_lesson_json(&request->reply, "lesson", lesson);
    free(lesson);
    return status == EIGHT_OK ||
           fail(request, "", "%s", eight_refusal(status, &options, puzzle->shape).text);
}

/* A goal of the user's own has one size. At any other, the standard goal stands in for it. */
static void chosen_goal(const Request *request, Shape shape, Tile *goal)
{
    Problem problem = request->problem;
    if (!same_shape(problem.shape, shape))
        problem.custom_goal = NULL;
    eight_problem_goal(&problem, shape, goal);
}

static bool read_puzzle(Request *request)
{
    if (!read_board(request))
        return false;
    const Puzzle *puzzle = &request->board.puzzle;
    Tile goal[MAX_CELLS];
    chosen_goal(request, puzzle->shape, goal);
    bool brings_goal = memcmp(goal, puzzle->goal, board_bytes(puzzle->shape)) != 0;
    write_puzzle(&request->reply, "puzzle", puzzle, brings_goal);
    Shape own = request->problem.shape;
    if (brings_goal || request->problem.custom_goal == NULL || same_shape(own, puzzle->shape))
        return true;
    return fail(request, "goal",
                _("Your goal is %dx%d, but the board is %dx%d. Type a goal of that size, or choose "
                  "another under --goal."),
                own.rows, own.columns, puzzle->shape.rows, puzzle->shape.columns);
}

/* Without a distance, every solvable board is as likely as any other. */
static bool shuffle(Request *request)
{
    bool has_distance = !field_is(request, "distance", "");
    uint32_t distance = 0;
    uint32_t seed = 0;
    Shape shape = request->size;
    if (shape.rows == 0)
        return refuse_value(request, "size");
    if (!read_number(request, "seed", 0, UINT32_MAX, &seed) ||
        (has_distance && !read_number(request, "distance", 0, MAX_SAMPLED_DISTANCE, &distance)))
        return false;
    Tile start[MAX_CELLS];
    Tile goal[MAX_CELLS];
    chosen_goal(request, shape, goal);
    Sampler sampler = {.solver = &page_solver, .options = &request->search};
    DistanceRange range = {(int)distance, (int)distance};
    eight_status status =
        eight_sample(&sampler, shape, goal, &(Random){seed}, has_distance ? &range : NULL, start);
    eight_sampler_free(&sampler);
    if (status == EIGHT_OK) {
        write_puzzle(&request->reply, "shuffled", &(Puzzle){shape, start, goal}, false);
        return true;
    }
    if (status == EIGHT_NO_MEMORY)
        return fail_search(request, shape, status);
    return fail(request, "distance",
                status == EIGHT_BAD_INPUT
                    ? _("No %dx%d board is as far as %u moves from this goal.")
                    : _("No %dx%d board was proved to be %u moves from this goal; try fewer."),
                shape.rows, shape.columns, distance);
}

static bool run_job(Request *request)
{
    if (field_is(request, "job", "languages")) {
        eight_page_languages(&request->reply, "languages", NULL);
        return true;
    }
    eight_translate_into(field(request, "lang"));
    if (!read_problem(request))
        return false;
    if (field_is(request, "job", "shuffle"))
        return shuffle(request);
    if (!read_puzzle(request))
        return false;
    if (field_is(request, "job", "moves"))
        return read_moves(request);
    if (field_is(request, "job", "solve"))
        return solve(request);
    if (field_is(request, "job", "check"))
        return check(request);
    return !field_is(request, "job", "lesson") || teach(request);
}

/* The reply lasts until the next call. Null when memory runs out. */
const char *eight_page_answer(const char *fields);

const char *eight_page_answer(const char *fields)
{
    static Request request;
    static Buffer reply;
    request = (Request){.fields = fields, .reply = {.output = &request.output}};
    reply.size = 0;
    eight_output_open(&request.output, (ByteSink){eight_buffer_append, &reply});
    eight_json_open(&request.reply, NULL, '{');
    run_job(&request);
    eight_json_string(&request.reply, "notes", request.notes.text);
    eight_json_close(&request.reply, '}');
    return eight_output_flush(&request.output) ? reply.bytes : NULL;
}
