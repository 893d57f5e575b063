/* --cases: the user's own boards, for the commands that otherwise generate theirs. */
#include "cli/command.h"

#include "format/batch.h"

typedef struct {
    const char *name;
    Problem *problem;
    CasePlan *plan;
    CaseList cases;
} CaseFile;

/* Dies unless a program for the problem could be given this case. */
static void check_case(const CaseFile *file, const Puzzle *puzzle, Place place)
{
    const Format *format = file->problem->format;
    Shape shape = file->problem->shape;
    if (!same_shape(puzzle->shape, shape))
        die_at(STATUS_BAD_INPUT, file->name, place, _("this board is %dx%d, but all must be %dx%d"),
               puzzle->shape.rows, puzzle->shape.columns, shape.rows, shape.columns);
    Tile goal[MAX_CELLS];
    eight_problem_goal(file->problem, shape, goal);
    if (!format->input.has_goal && memcmp(goal, puzzle->goal, board_bytes(shape)) != 0)
        die_at(STATUS_BAD_INPUT, file->name, place,
               _("this board has a goal of its own, which the %s format cannot pose; give --goal"),
               format->name);
    if (format->constraints.only_solvable && !eight_is_solvable(puzzle))
        die_at(STATUS_BAD_INPUT, file->name, place, _("the judge of %s poses no unsolvable board"),
               format->name);
}

static bool list_case(void *context, const Case *next)
{
    CaseFile *file = context;
    const Puzzle *puzzle = &next->job.puzzle;
    if (file->problem->shape.rows == 0)
        file->problem->shape = puzzle->shape;
    check_case(file, puzzle, next->place);
    file->plan->lists_unsolvable |= !eight_is_solvable(puzzle);
    eight_add_case(&file->cases, puzzle, UNKNOWN_DISTANCE);
    return true;
}

void read_case_file(const Options *options, Problem *problem, CasePlan *plan)
{
    check_goal_suits_files(options);
    File file = open_input(options->text[OPTION_CASES]);
    static CaseFile listed; /* Its cases last as long as the process. */
    listed = (CaseFile){.name = file.name, .problem = problem, .plan = plan};
    Batch batch = {problem,
                   {eight_file_read, &file},
                   note_printer(file.name),
                   .handle = list_case,
                   .context = &listed};
    InputError error;
    ReadResult result = eight_run_batch(&batch, &error);
    check_reading(file.name, result, &error, eight_file_close(&file));
    if (listed.cases.count == 0)
        die_at(STATUS_BAD_INPUT, file.name, NOWHERE, _("there is no board in it"));
    plan->has_edge_cases = false;
    plan->kind = DRAW_LISTED;
    plan->listed = &listed.cases;
    plan->count = listed.cases.count;
}
