#include "format/format.h"

/* The two usual questions. */
#define ANY_PATH                                                                                   \
    .output = {.style = ANSWER_PATH, .unsolvable = "unsolvable"}, .rule = {.kind = RULE_ANY}
#define SHORTEST_LENGTH .output = {.style = ANSWER_LENGTH}, .rule = {.kind = RULE_SHORTEST}

static const Format formats[] = {
    {
        .name = "poj1077",
        .summary = N_("boards until the end of the file; a path, or \"unsolvable\""),
        .sample = " 2  3  4  1  5  x  7  6  8 \n",
        .input = {.blank = 'x'},
        ANY_PATH,
        .constraints = {.max_cases = 1, .seconds = 1, .mebibytes = 64},
    },
    {
        .name = "hdu1043",
        .summary = N_("as poj1077, but its judge poses many boards in one run"),
        .sample = "2  3  4  1  5  x  7  6  8\n",
        .input = {.blank = 'x'},
        ANY_PATH,
        .constraints = {.seconds = 5, .mebibytes = 32},
    },
    {
        .name = "zoj1217",
        .summary = N_("as hdu1043, with twice the time"),
        .sample = "2  3  4  1  5  x  7  6  8\n",
        .input = {.blank = 'x'},
        ANY_PATH,
        .constraints = {.seconds = 10, .mebibytes = 32},
    },
    {
        .name = "acwing179",
        .summary = N_("as poj1077, but the path must be a shortest one"),
        .sample = "2  3  4  1  5  x  7  6  8 \n",
        .input = {.blank = 'x'},
        .output = {.style = ANSWER_PATH, .unsolvable = "unsolvable"},
        .rule = {.kind = RULE_SHORTEST},
        .constraints = {.max_cases = 1, .seconds = 1, .mebibytes = 64},
    },
    {
        .name = "acwing845",
        .summary = N_("boards until the end of the file; a length, or -1"),
        .sample = "2  3  4  1  5  x  7  6  8\n",
        .input = {.blank = 'x'},
        SHORTEST_LENGTH,
        .constraints = {.max_cases = 1, .seconds = 1, .mebibytes = 64},
    },
    {
        .name = "uva652",
        .summary = N_("a count, then boards; paths with an empty line between them"),
        .sample = "1\n\n2 3 4 1 5 x 7 6 8\n",
        .input = {.header = HEADER_COUNT, .blank = 'x', .gap_before_case = true},
        .output = {.style = ANSWER_PATH, .unsolvable = "unsolvable", .gap_between_answers = true},
        .rule = {.kind = RULE_ANY},
        .constraints = {.seconds = 3},
    },
    {
        .name = "hdu3567",
        .summary = N_("a count, then start and goal; the length and the first path in order dlru"),
        .sample = "2\n12X453786\n12345678X\n564178X23\n7568X4123\n",
        .input = {.header = HEADER_COUNT, .has_goal = true, .layout = LAYOUT_DIGITS, .blank = 'X'},
        .output = {.style = ANSWER_CASE},
        .rule = {.kind = RULE_FIRST},
        .constraints = {.only_solvable = true, .max_cases = 200, .seconds = 2, .mebibytes = 64},
        .order = "dlru",
    },
    {
        .name = "luogu1379",
        .summary = N_("a packed board, with the goal 123804765; a length"),
        .sample = "283104765\n",
        .input = {.layout = LAYOUT_DIGITS, .blank = '0'},
        SHORTEST_LENGTH,
        .constraints = {.only_solvable = true,
                        .max_cases = 1,
                        .seconds = 1,
                        .mebibytes = 125,
                        .same_for_all_languages = true},
        .shape = {3, 3},
        .goal = GOAL_SNAIL,
    },
    {
        .name = "pair",
        .summary = N_("the rows of the start, then of the goal; a length, or -1"),
        .sample = "2 8 3\n1 0 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5\n",
        .input = {.has_goal = true, .layout = LAYOUT_ROWS, .blank = '0'},
        SHORTEST_LENGTH,
        .constraints = {.max_cases = 1},
    },
    {
        .name = "hit1868",
        .summary = N_("a count, then that many pairs; a length, or -1"),
        .sample = "1\n2 8 3\n1 0 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5\n",
        .input = {.header = HEADER_COUNT, .has_goal = true, .layout = LAYOUT_ROWS, .blank = '0'},
        SHORTEST_LENGTH,
    },
    {
        .name = "aizu",
        .summary = N_("3 rows of 3, or 4 of 4; a length"),
        .sample = "1 3 0\n4 2 5\n7 8 6\n",
        .input = {.layout = LAYOUT_ROWS, .blank = '0'},
        SHORTEST_LENGTH,
        .constraints =
            {.only_solvable = true, .farthest = 45, .max_cases = 1, .seconds = 3, .mebibytes = 256},
    },
    {
        .name = "aizu13b",
        .summary = N_("3 rows of 3; a length"),
        .sample = "1 3 0\n4 2 5\n7 8 6\n",
        .input = {.layout = LAYOUT_ROWS, .blank = '0'},
        SHORTEST_LENGTH,
        .shape = {3, 3},
        .constraints = {.only_solvable = true, .max_cases = 1, .seconds = 1, .mebibytes = 128},
    },
    {
        .name = "aizu13c",
        .summary = N_("4 rows of 4; a length"),
        .sample = "1 2 3 4\n6 7 8 0\n5 10 11 12\n9 13 14 15\n",
        .input = {.layout = LAYOUT_ROWS, .blank = '0'},
        SHORTEST_LENGTH,
        .shape = {4, 4},
        .constraints =
            {.only_solvable = true, .farthest = 45, .max_cases = 1, .seconds = 3, .mebibytes = 256},
    },
    {
        .name = "leetcode773",
        .summary = N_("a 2x3 board as a list of lists; a length, or -1"),
        .sample = "[[4,1,2],[5,0,3]]\n",
        .input = {.layout = LAYOUT_BRACKETS, .blank = '0'},
        SHORTEST_LENGTH,
        .shape = {2, 3},
        .constraints = {.max_cases = 1},
    },
    {
        .name = "uva10181",
        .summary = N_("a count, then 4x4 boards; a path of at most 50 moves, in capitals"),
        .sample = "2\n2 3 4 0\n1 5 7 8\n9 6 10 12\n13 14 11 15\n13 1 2 4\n5 0 3 7\n9 6 10 12\n15 8 "
                  "11 14\n",
        .input = {.header = HEADER_COUNT, .layout = LAYOUT_ROWS, .blank = '0'},
        .output = {.style = ANSWER_PATH,
                   .unsolvable = "This puzzle is not solvable.",
                   .capitals = true},
        .rule = {.kind = RULE_ANY, .max_moves = 50},
        /* The statement bounds no count, but 15 s is for a few boards of 45 moves. */
        .constraints = {.farthest = 45, .max_cases = 10, .seconds = 15},
        .shape = {4, 4},
    },
    {
        .name = "princeton",
        .summary = N_("the side, then the rows; the length and every board on the way"),
        .sample = "3\n 0  1  3\n 4  2  5\n 7  8  6\n",
        .input =
            {.header = HEADER_SIDE, .layout = LAYOUT_ROWS, .blank = '0', .is_file_argument = true},
        .output = {.style = ANSWER_BOARDS, .unsolvable = "No solution possible"},
        .rule = {.kind = RULE_SHORTEST},
        .constraints = {.max_cases = 1},
    },
    {
        .name = "npuzzle",
        .summary = N_("the side, then the rows, with the snail goal; a path, or \"unsolvable\""),
        .sample = "# a comment\n3\n2 8 3\n1 0 4\n7 6 5\n",
        .input =
            {.header = HEADER_SIDE, .layout = LAYOUT_ROWS, .blank = '0', .is_file_argument = true},
        ANY_PATH,
        .constraints = {.max_cases = 1},
        .goal = GOAL_SNAIL,
    },
    {
        .name = "korf",
        .summary =
            N_("16 numbers after an optional index, with the blank first in the goal; a length"),
        .sample = "1 1 5 2 3 4 6 0 7 8 9 10 11 12 13 14 15\n",
        .input = {.header = HEADER_INDEX, .blank = '0'},
        SHORTEST_LENGTH,
        .constraints = {.only_solvable = true, .max_cases = 1},
        .shape = {4, 4},
        .goal = GOAL_BLANK_FIRST,
    },
};

const Format *eight_format_at(size_t index)
{
    return index < COUNT_OF(formats) ? &formats[index] : NULL;
}

const Format *eight_format_find(const char *name)
{
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (strcmp(format->name, name) == 0)
            return format;
    return NULL;
}

void eight_problem_goal(const Problem *problem, Shape shape, Tile *goal)
{
    if (problem->custom_goal != NULL)
        memcpy(goal, problem->custom_goal, board_bytes(shape));
    else
        eight_goal_fill(problem->goal, shape, goal);
}
