/* The handout: the story's frames as text, with tables where the page has an animation. */
#include "explain/story.h"

enum { LABEL_WIDTH = 12, LONGEST_BAR = 20, LETTERS_TO_A_LINE = 60 };

typedef struct {
    Output *output;
    const Lesson *lesson;
    const char *chapter;
    Form last_form;
    /* The figure being written: a board with notes on its right. */
    Packed board;
    char letter; /* Stands to the left of the next line. */
    int row;     /* The board's next row to write. After its last row, the margin is blank. */
} Handout;

/* The figure's part of the next line. */
static Phrase next_margin(Handout *handout)
{
    Shape shape = handout->lesson->shape;
    bool has_row = handout->row < shape.rows;
    Phrase row = eight_board_rows(shape, handout->board, has_row ? handout->row++ : 0, 1, "");
    Phrase margin =
        eight_phrase("  %c  %*s", handout->letter, (int)strlen(row.text), has_row ? row.text : "");
    handout->letter = ' ';
    return margin;
}

static void write_note(Handout *handout, const char *text)
{
    while (*text != '\0') {
        Phrase margin = eight_phrase("%s   ", next_margin(handout).text);
        eight_output_text(handout->output, margin.text);
        text = eight_write_line(handout->output, text, LINE_WIDTH - (int)strlen(margin.text));
    }
}

static void write_open_list(Handout *handout, const LessonFrame *frame)
{
    const Lesson *lesson = handout->lesson;
    Frontier open = eight_frontier_at(lesson, 0, frame->counts, MAX_FRONT);
    Phrase list = {""};
    for (int index = 0; index < open.count; index++) {
        uint32_t node = open.nodes[index];
        extend_phrase(&list, "%s%u (%d+%d)", index > 0 ? ", " : "", node,
                      link_at(lesson, node, frame->counts).depth, lesson->nodes[node].h);
    }
    if (open.size > MAX_FRONT)
        list = eight_phrase(_("Still open, the first %d of %u, with g+h: %s"), MAX_FRONT, open.size,
                            list.text);
    else
        list = eight_phrase(_("Still open, with g+h: %s"), list.text);
    if (open.size > 0)
        write_note(handout, list.text);
}

static void write_figure(Handout *handout, const LessonFrame *frame, const char *text)
{
    const Lesson *lesson = handout->lesson;
    if (frame->form == FORM_STEP)
        eight_output_printf(handout->output, "\n%s\n", frame->tag.text);
    if (frame->form != FORM_ASIDE || handout->last_form != FORM_ASIDE)
        output_char(handout->output, '\n');
    handout->board = frame->board;
    if (frame->move != NO_MOVE)
        handout->letter = lesson_letter(lesson, frame->move);
    if (frame->form != FORM_ASIDE)
        handout->row = 0;
    write_note(handout, text);
    /* Each list takes a pass over the nodes, so only the first steps and the key steps have one. */
    bool is_listed = !frame->has_all_steps || frame->counts.taken <= MAX_DRAWN_STEPS;
    if (frame->form == FORM_STEP && lesson->kind == LESSON_ASTAR && is_listed)
        write_open_list(handout, frame);
}

static void write_listing(Output *output, const Lesson *lesson)
{
    Listing listing;
    eight_listing(lesson, &listing);
    output_char(output, '\n');
    for (int line = 0; line < listing.count; line++) {
        const char *text = listing.lines[line].text;
        eight_output_printf(output, "%s%s\n", *text != '\0' ? "    " : "", text);
    }
}

static void write_layers(Output *output, const Lesson *lesson)
{
    bool is_astar = lesson->kind == LESSON_ASTAR;
    const char *const own_heads[] = {[LESSON_BFS] = watches_set(lesson) ? N_("collisions") : NULL,
                                     [LESSON_BIDIRECTIONAL] = N_("tree"),
                                     [LESSON_ASTAR] = N_("links replaced")};
    const Column columns[] = {{is_astar ? "f" : N_("depth"), 5},
                              {is_astar ? N_("first step") : N_("first node"), 7},
                              {N_("seen before"), 7},
                              {own_heads[lesson->kind], 6},
                              {is_astar ? N_("steps") : N_("nodes"), 7}};
    eight_write_heads(output, columns, COUNT_OF(columns));

    uint32_t widest = 1;
    for (size_t index = 0; index < lesson->layer_count; index++)
        widest = lesson->layers[index].count > widest ? lesson->layers[index].count : widest;
    Counts before = {0};
    for (const Layer *layer = lesson->layers; layer <= lesson_last_layer(lesson); layer++) {
        Phrase own = eight_phrase("%u", is_astar ? layer->end.relinked - before.relinked
                                                 : layer->end.collisions - before.collisions);
        if (lesson->kind == LESSON_BIDIRECTIONAL)
            own = eight_phrase("%s", layer->tree == 0 ? _("start") : _("goal"));
        int bar = (int)((layer->count * LONGEST_BAR + widest - 1) / widest);
        write_row(output, columns, "%d\t%u\t%u\t%s\t%7u %.*s", layer->level, layer->first,
                  layer->end.seen - before.seen, own.text, layer->count, bar,
                  "####################");
        before = layer->end;
    }
}

static void write_totals(Output *output, const Lesson *lesson, const LessonFrame *frame)
{
    Total totals[MAX_TOTALS];
    int count = eight_totals(lesson, frame->totals, totals);
    output_char(output, '\n');
    for (int index = 0; index < count; index++)
        eight_output_printf(output, "%9u  %s\n", totals[index].value, totals[index].name);
    if (!frame->has_all_steps)
        write_layers(output, lesson);
}

static void write_walk(Output *output, const Lesson *lesson, const ParentWalk *walk)
{
    enum { WIDTH_WITHOUT_BOARD = 28 };
    int board_width = (int)strlen(eight_board_line(lesson->shape, lesson->start).text);
    int room = LINE_WIDTH - WIDTH_WITHOUT_BOARD - board_width;
    const Column columns[] = {{N_("node"), 7},
                              {N_("board"), -board_width},
                              {N_("parent"), 7},
                              {N_("move"), 4},
                              {N_("letters"), 0}};
    eight_write_heads(output, columns, COUNT_OF(columns));
    for (int index = 0; index <= walk->length; index++) {
        uint32_t node = walk->nodes[index];
        Phrase board = eight_board_line(lesson->shape, lesson->nodes[node].board);
        /* Only the end of a long run of letters fits. */
        int shown = index + 1 > room ? room - 3 : index + 1;
        if (index < walk->length)
            write_row(output, columns, "%u\t%s\t%u\t%c\t%s%.*s", node, board.text,
                      walk->nodes[index + 1], walk->letters[index], shown <= index ? "..." : "",
                      shown, walk->letters + index + 1 - shown);
        else
            write_row(output, columns, "%u\t%s\t%s", node, board.text, _("none"));
    }
}

static void write_letters(Output *output, const char *label, const char *letters)
{
    for (size_t done = 0; done < strlen(letters); done += LETTERS_TO_A_LINE) {
        eight_write_padded(output, done == 0 ? label : "", LABEL_WIDTH + 2);
        eight_output_printf(output, "  %.*s\n", LETTERS_TO_A_LINE, letters + done);
    }
}

static void write_turning(Output *output, const Lesson *lesson, int tree)
{
    output_char(output, '\n');
    write_letters(output, eight_walk_name(lesson, tree), lesson->walks[tree].letters);
    write_letters(output, eight_turned_name(tree), lesson->walks[tree].turned);
}

static void write_tile_list(Output *output, const char *label, Shape shape, Packed board)
{
    eight_write_padded(output, label, 7);
    output_char(output, ' ');
    for (int cell = 0; cell < shape_cells(shape); cell++)
        if (packed_tile(board, cell) != BLANK)
            eight_output_printf(output, " %u", packed_tile(board, cell));
    output_char(output, '\n');
}

static void write_inversions(Output *output, const Lesson *lesson)
{
    Proof proof;
    eight_proof(lesson, &proof);
    output_char(output, '\n');
    write_tile_list(output, _("start"), lesson->shape, lesson->start);
    write_tile_list(output, _("goal"), lesson->shape, lesson->goal);
    const Column columns[] = {
        {N_("tile"), 5}, {N_("count"), 5}, {N_("later tiles that the goal puts before it"), 0}};
    eight_write_heads(output, columns, COUNT_OF(columns));
    for (const Inversions *entry = proof.tiles; entry < proof.tiles + proof.tile_count; entry++)
        write_row(output, columns, "%u\t%d\t%s", entry->tile, entry->count, entry->others.text);
    write_row(output, columns, "%s\t%d", _("total"), proof.parities[0].inversions);
}

/* The last line is what a solver would print. */
static void write_answer(Output *output, const Lesson *lesson)
{
    if (lesson->kind == LESSON_PROOF)
        eight_output_printf(output, "\n%s\n", unsolvable_answer(lesson->options.problem.format));
    else if (lesson->start != lesson->goal)
        eight_output_printf(output, "\n%s\n", lesson->path);
}

/* What follows a frame's paragraph. */
static void write_illustration(Output *output, const Lesson *lesson, const LessonFrame *frame)
{
    switch (frame->form) {
    case FORM_LISTING:
        write_listing(output, lesson);
        break;
    case FORM_SKETCH:
        eight_output_text(output, "\n"
                                  "      A --- X --- C\n"
                                  "     /             \\\n"
                                  "    S               G\n"
                                  "     \\             /\n"
                                  "      B --------- D\n");
        break;
    case FORM_TOTALS:
        write_totals(output, lesson, frame);
        break;
    case FORM_WALK:
        write_walk(output, lesson, &lesson->walks[frame->turned]);
        break;
    case FORM_LETTERS:
        write_turning(output, lesson, frame->turned - 1);
        break;
    case FORM_INVERSIONS:
        write_inversions(output, lesson);
        break;
    case FORM_ANSWER:
        write_answer(output, lesson);
        break;
    default:
        break;
    }
}

static void write_frame(const LessonFrame *frame, const char *text, void *context)
{
    Handout *handout = context;
    Output *output = handout->output;
    if (frame->form == FORM_NONE || output->failed)
        return;
    while (frame->form != FORM_NOTE && handout->row < handout->lesson->shape.rows)
        eight_output_printf(output, "%s\n", next_margin(handout).text);
    if (strcmp(frame->chapter, handout->chapter) != 0) {
        handout->chapter = frame->chapter;
        output_char(output, '\n');
        eight_heading(output, frame->chapter, '-');
    }
    if (frame->form == FORM_NOTE) {
        write_note(handout, text);
    } else if (frame->form == FORM_STEP || frame->form == FORM_FIGURE ||
               frame->form == FORM_ASIDE) {
        write_figure(handout, frame, text);
    } else {
        eight_paragraph(output, text);
        write_illustration(output, handout->lesson, frame);
    }
    handout->last_form = frame->form;
}

void eight_lesson_text(Output *output, const Lesson *lesson)
{
    eight_heading(output, eight_lesson_title(lesson), '=');
    output_char(output, '\n');
    for (int row = 0; row < lesson->shape.rows; row++) {
        eight_write_padded(output, row == 0 ? _("start") : "", 7);
        eight_output_printf(output, "  %s",
                            eight_board_rows(lesson->shape, lesson->start, row, 1, "").text);
        eight_write_padded(output, row == 0 ? _("goal") : "", 9);
        eight_output_printf(output, "  %s\n",
                            eight_board_rows(lesson->shape, lesson->goal, row, 1, "").text);
    }
    eight_paragraph(output, _("The blank is written x."));
    Handout handout = {.output = output,
                       .lesson = lesson,
                       .chapter = "",
                       .letter = ' ',
                       .row = lesson->shape.rows};
    eight_story(lesson, write_frame, &handout);
}
