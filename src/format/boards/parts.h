/* The stages of the board reader. Each hands its results on, and none calls an earlier one:
 *
 *     stream.c  polls lines, and has them cut into words
 *     labels.c  takes each piece of a line, and keeps what the labels say
 *     boards.c  takes cells and the numbers above them, and makes boards with shape.c and grid.c
 *     cases.c   pairs starts with goals, and queues the cases
 *
 * The first fault is kept, and no case is queued after it, so callers need not check each step. */
#ifndef EIGHT_FORMAT_BOARDS_PARTS_H
#define EIGHT_FORMAT_BOARDS_PARTS_H

#include "format/boards/grid.h"
#include "format/boards/reader.h"

enum {
    /* So many words are sure to hold a board and the line above it. */
    MAX_PENDING = MAX_CELLS + MAX_SIDE,
    PENDING_ROOM = MAX_PENDING + 2 * MAX_WORDS,
    /* The queue is emptied before each read, but for a lone first case. So it holds at most that
     * case, a board that was held, the pending words and one buffer of text. A word may be a packed
     * board, a cell takes a byte or more, and each board gets a goal. */
    QUEUE_CASES = PENDING_ROOM + BUFFER_SIZE / 4,
    QUEUE_TILES = 2 * (3 * MAX_CELLS + 10 * PENDING_ROOM + BUFFER_SIZE)
};

/* What the labels since the last board say. */
typedef struct {
    int lines;
    Word last_word;

    Word role;      /* It means MEANS_START, MEANS_GOAL or nothing. */
    bool must_lead; /* The role stands before a sign, and no cell has followed yet. */
    Shape shape;    /* Either side may be 0. */
    Place shape_place;
} Labels;

typedef struct {
    Puzzle puzzle; /* Its boards are in the queue's tiles. */
    Place place;
    unsigned long long last_line;
} QueuedCase;

/* The last bytes that the reader took, and how many lines they are. */
typedef struct {
    const unsigned char *bytes;
    size_t size, lines;
} RawText;

typedef struct {
    Problem problem;
    InputSyntax syntax;
    ReaderMode mode;
    Listener listener;
    InputError error; /* It has no place until there is one. */
    RawText behind;   /* Of the last poll. Empty if it bears on the lines ahead. */

    /* labels.c */
    Labels labels;
    Word figure; /* It waits for the next line. Its length is 0 if there is none. */
    /* By the role of the board that is held, since the label after a start may be a mistyped goal.
     */
    bool is_label_noted[MEANS_OTHER];

    /* boards.c */
    uint64_t boards;
    Place count_place;           /* Line 0 until a count is read. */
    unsigned long long promised; /* The count, or no limit. */
    Place size_place; /* Of the side or shape above the next board. Line 0 if it has none. */
    Word lone_number; /* One above the first board, which the format does not have. */
    int pending_count;
    bool is_board_begun; /* Any numbers above it are taken, and its shape is known. */
    bool has_index, has_shape_lines, is_shape_stated, is_blank_noted;

    /* cases.c */
    unsigned long long cases;
    QueuedCase held; /* A board that may yet get a start or a goal. */
    bool is_holding;
    Meaning held_role;
    size_t queue_count, tiles_used;

    /* The rest is not cleared. */
    Words words;
    Lines lines;
    Grid grid;
    Tile held_board[MAX_CELLS];
    QueuedCase queue[QUEUE_CASES];
    Tile tiles[QUEUE_TILES];
    Word pending[PENDING_ROOM]; /* Cells that wait for their line's end, or for their shape. */
} Reader;

static inline bool has_failed(const Reader *reader)
{
    return reader->error.place.line != 0;
}

static inline bool has_pending_cells(const Reader *reader)
{
    return reader->pending_count > 0 || !grid_is_empty(&reader->grid);
}

#define refuse_at(reader, place, ...)                                                              \
    (void)(has_failed(reader) || eight_input_error(&(reader)->error, place, __VA_ARGS__))

/* Tells the listener of a word, unless it has been told. `sentence` has one %s, for the word. */
static inline void note_once(Reader *reader, bool *is_noted, const Word *word, const char *sentence)
{
    if (*is_noted || reader->listener.hear == NULL || has_failed(reader))
        return;
    reader->listener.hear(reader->listener.context, word->place,
                          eight_phrase(sentence, quote_word(word).text).text);
    *is_noted = true;
}

/* --- stream.c --- */

/* Copies the problem. The listener may be {0}. */
void eight_open_reader(Reader *reader, const Problem *problem, ByteSource source,
                       Listener listener);

/* Takes the lines at hand until one adds to the queue, as the ending may too. After READ_WAIT, fill
 * the lines. Once the shape is known, a case needs no input beyond its last line, unless it is
 * labelled as a start or stands in a bracket that is still open. */
ReadResult eight_reader_poll(Reader *reader);

/* --- labels.c --- */

/* Takes the words that were cut last. */
void eight_take_words(Reader *reader);

void eight_end_words(Reader *reader);

/* --- boards.c --- */

/* Makes boards of the pending cells, up to one whose shape they do not show yet. */
void eight_take_pending(Reader *reader, bool is_closed);

/* At a label or at the input's end, any board must be whole. Numbers above a board stay for it. */
void eight_end_cells(Reader *reader);

/* --- shape.c --- */

/* The cells of a board that may not be whole yet, and maybe the first few of the next. */
typedef struct {
    const Word *first, *end;
    Shape known;         /* From an option, a label or an earlier board; or {0, 0}. */
    bool is_given;       /* By an option or the format. */
    bool is_in_brackets; /* One is still open. */
    bool is_closed;      /* No more cells follow. */
} Opening;

typedef struct {
    bool is_found; /* Otherwise it takes more cells to tell. */
    bool is_whole; /* The cells start with a board of that shape. */
    int header;    /* The words that are no cells: 2 for rows and columns, 1 for a lone number. */
    Shape shape;   /* A side may be over MAX_SIDE. */
    Shape other;   /* If the rows are a whole board, but not of that shape: theirs. Or {0, 0}. */
} Shaping;

/* Finds the shape of a board, and any line of numbers above it, from its cells. */
Shaping eight_find_shape(Opening opening);

/* --- cases.c --- */

/* Refuses a shape in the labels that is not the grid's. */
void eight_check_stated_shape(Reader *reader);

/* A board with the labels' role begins. The one before it is a case, unless the two are a pair. */
void eight_begin_board(Reader *reader);

/* Takes the grid's board. */
void eight_take_board(Reader *reader, unsigned long long last_line);

/* Queues the board that is held, if it waits for no other. */
void eight_release_plain_board(Reader *reader);

void eight_end_cases(Reader *reader);

#endif
