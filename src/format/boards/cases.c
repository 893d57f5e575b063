/* A case is a board, or a start and its goal. A board is held until it is known which. */
#include "format/boards/parts.h"

static bool contradicts(int stated_side, int side)
{
    return stated_side != 0 && stated_side != side;
}

void eight_check_stated_shape(Reader *reader)
{
    Shape stated = reader->labels.shape;
    Shape shape = reader->grid.shape;
    if (contradicts(stated.rows, shape.rows) || contradicts(stated.columns, shape.columns))
        refuse_at(reader, reader->labels.shape_place,
                  _("this states another shape than the board's, which is %dx%d"), shape.rows,
                  shape.columns);
}

/* The case has the place of the board that is held. `goal` may be null. */
static void queue_case(Reader *reader, const Tile *start, const Tile *goal)
{
    if (reader->cases == reader->promised)
        refuse_at(reader, reader->held.place,
                  _("the count on line %llu is %llu, but more follows that many cases"),
                  reader->count_place.line, reader->promised);
    Shape shape = reader->held.puzzle.shape;
    Tile *tiles = reader->tiles + reader->tiles_used;
    Tile *goal_tiles = tiles + shape_cells(shape);
    memcpy(tiles, start, board_bytes(shape));
    eight_problem_goal(&reader->problem, shape, goal_tiles);
    if (goal != NULL) {
        if (reader->problem.goal_is_chosen && memcmp(goal, goal_tiles, board_bytes(shape)) != 0)
            refuse_at(reader, reader->held.place,
                      _("this case has a goal of its own, but another goal was chosen"));
        memcpy(goal_tiles, goal, board_bytes(shape));
    }
    if (has_failed(reader))
        return;
    reader->held.puzzle = (Puzzle){shape, tiles, goal_tiles};
    reader->queue[reader->queue_count++] = reader->held;
    reader->tiles_used += 2 * (size_t)shape_cells(shape);
    reader->is_holding = false;
    reader->held_role = MEANS_NOTHING;
    reader->cases++;
}

static void refuse_lone_goal(Reader *reader, Place place)
{
    refuse_at(reader, place,
              _("this is labelled as a goal, but no board beside it is labelled as its start; "
                "--format pair reads a start and a goal without labels"));
}

static void release_board(Reader *reader)
{
    if (reader->held_role == MEANS_GOAL)
        refuse_lone_goal(reader, reader->held.place);
    queue_case(reader, reader->held_board, NULL);
}

void eight_release_plain_board(Reader *reader)
{
    if (!reader->is_holding || reader->held_role != MEANS_NOTHING || reader->syntax.has_goal)
        return;
    eight_check_stated_shape(reader);
    release_board(reader);
}

void eight_begin_board(Reader *reader)
{
    static const bool are_pair[MEANS_OTHER][MEANS_OTHER] = {
        [MEANS_START][MEANS_GOAL] = true, [MEANS_GOAL][MEANS_START] = true};
    const Word *role = &reader->labels.role;
    if (!reader->is_holding || reader->syntax.has_goal ||
        are_pair[reader->held_role][role->meaning])
        return;
    /* On one line or in one pair of brackets, a goal is likely meant for the board before it. */
    if (role->meaning == MEANS_GOAL)
        refuse_lone_goal(reader, role->place);
    release_board(reader);
}

static void queue_pair(Reader *reader)
{
    const Grid *grid = &reader->grid;
    Meaning role = reader->labels.role.meaning;
    if (role != MEANS_NOTHING && role == reader->held_role)
        refuse_at(
            reader, grid->place,
            _("this board and the one before it are both labelled as starts, or both as goals"));
    if (!same_shape(grid->shape, reader->held.puzzle.shape))
        refuse_at(reader, grid->place, _("a start and its goal must have the same shape"));
    if (role == MEANS_START || reader->held_role == MEANS_GOAL)
        queue_case(reader, grid->board, reader->held_board);
    else
        queue_case(reader, reader->held_board, grid->board);
}

void eight_take_board(Reader *reader, unsigned long long last_line)
{
    const Grid *grid = &reader->grid;
    eight_check_stated_shape(reader);
    eight_begin_board(reader);
    uint64_t earlier = reader->mode == READER_GOAL ? reader->boards : reader->cases;
    if (reader->mode != READER_FIRST && earlier > 0)
        refuse_at(reader, grid->place, _("a second board starts here; give just one"));
    reader->held.last_line = last_line;
    if (reader->is_holding) {
        queue_pair(reader);
        return;
    }
    reader->is_holding = true;
    reader->held = (QueuedCase){{.shape = grid->shape}, grid->place, last_line};
    reader->held_role = reader->labels.role.meaning;
    memcpy(reader->held_board, grid->board, board_bytes(grid->shape));
}

void eight_end_cases(Reader *reader)
{
    eight_check_stated_shape(reader);
    /* The only board of an input is a start, whatever its label. */
    if (reader->boards == 1)
        reader->held_role = MEANS_START;
    if (reader->is_holding) {
        if (reader->syntax.has_goal)
            refuse_at(reader, reader->held.place,
                      _("this board is alone, but each case of this format is a start and a goal"));
        release_board(reader);
    }
    if (reader->count_place.line != 0 && reader->cases != reader->promised)
        refuse_at(reader, reader->count_place,
                  ngettext("the count on line %llu is %llu, but %llu case follows",
                           "the count on line %llu is %llu, but %llu cases follow", reader->cases),
                  reader->count_place.line, reader->promised, reader->cases);
}
