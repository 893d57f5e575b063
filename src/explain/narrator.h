/* Makes frames. The story_*.c files set members of the current frame, call begin_frame, and then
 * call tell with its sentence. Members keep their values from one frame to the next. */
#ifndef EIGHT_EXPLAIN_NARRATOR_H
#define EIGHT_EXPLAIN_NARRATOR_H

#include "explain/story.h"

static inline void begin_chapter(LessonFrame *frame, char key, const char *title, Scene scene)
{
    frame->key = key;
    frame->chapter = title;
    frame->scene = scene;
    frame->tag = eight_phrase("%s", title);
}

static inline void show_board(LessonFrame *frame, Packed board, const char *name)
{
    frame->board = board;
    frame->name = eight_phrase("%s", name);
    frame->node = NO_NODE;
    frame->marked = 0;
}

static inline void show_node(LessonFrame *frame, uint32_t node)
{
    show_board(frame, frame->lesson->nodes[node].board, "");
    frame->node = node;
}

static inline void clear_move(LessonFrame *frame)
{
    frame->move = NO_MOVE;
    frame->outcome = OUTCOME_NONE;
    frame->look_up = NULL;
}

/* The caption of the board that a move gives. */
static inline Phrase name_after(const Lesson *lesson, Move move)
{
    return eight_phrase(_("After `%c`"), lesson_letter(lesson, move));
}

/* Marks the tile that slid into the blank of `before`. */
static inline void mark_slid_tile(LessonFrame *frame, Packed before)
{
    frame->marked = 1U << packed_tile(frame->board, packed_blank(before));
}

/* Gives the next frame its form in the handout, its highlighted lines of the listing and its id. */
static inline void set_frame(LessonFrame *frame, Form form, unsigned lines, Phrase id)
{
    frame->form = form;
    frame->lines = lines;
    frame->id = id;
}

#define begin_frame(frame, form, lines, ...)                                                       \
    set_frame(frame, form, lines, eight_phrase(__VA_ARGS__))

/* Passes the frame to the handler, with this text. */
#define tell(frame, ...) (frame)->handle(frame, eight_phrase(__VA_ARGS__).text, (frame)->context)

/* The parts of a story. Calls go one way: from story_idea.c, which begins each story, to the other
 * parts, and from the search to its steps. */
void eight_tell_search(LessonFrame *frame);
void eight_tell_step(LessonFrame *frame, const Step *step);
void eight_tell_walks(LessonFrame *frame);
void eight_tell_proof(LessonFrame *frame);

/* If the visited set was dropped in this step or before, says why. It says so only once. */
void eight_tell_set_dropped(LessonFrame *frame, uint32_t step);

#endif
