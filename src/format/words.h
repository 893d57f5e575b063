/* Cuts a line into words, and sorts them into pieces: labels, cells and figures. Each line is cut
 * by itself. Comments, quotes and the rules of tables leave no word. */
#ifndef EIGHT_FORMAT_WORDS_H
#define EIGHT_FORMAT_WORDS_H

#include "format/lines.h"

#define BLANK_SIGNS "xX_.*-"

typedef enum {
    WORD_NUMBER, /* Digits only. It may be packed cells. */
    WORD_BLANK,  /* x X _ . * - None null nil NaN blank empty 空 */
    WORD_NAME,   /* It starts with a letter and is no text: b, Q1, B12. */
    WORD_OTHER,  /* 15x, -1, 3x4, ?, -- */
    WORD_TEXT    /* Two letters or more, x not counted, unless it is mostly digits. */
} WordKind;

typedef enum {
    PIECE_CELLS,
    PIECE_LABEL,
    /* The one word after a line's last label (N = 3), or a line such as Q1 or 3x4. It may yet
     * be a row of a board, which only the lines beside it can show. */
    PIECE_FIGURE
} PieceKind;

/* What the last part of a name means, such as the "goal" of self.goalState. */
typedef enum {
    MEANS_NOTHING, /* It is no text, or a filler such as "state". */
    MEANS_START,
    MEANS_GOAL,
    MEANS_ROWS,
    MEANS_COLUMNS,
    MEANS_OTHER
} Meaning;

typedef struct {
    Place place;
    char text[QUOTE_SIZE + 1]; /* Its first bytes. */
    size_t offset, size;       /* Its bytes in the part of the line that it was read from. */
    int length;                /* In characters. */
    int number;                /* The value of its digits, at most INT_MAX. */
    unsigned digits;           /* A bit for each digit that it has. */
    WordKind kind;
    Meaning meaning;

    int depth;                       /* The brackets open round it. */
    int fields_before, fields_after; /* Commas, semicolons, tabs or bars beside it in its row. */
    bool is_after_mark;              /* A slash, a bracket or the like ends the row before it. */
    char sign;                       /* The ':' or '=' after it, or 0. */
    bool is_before_bracket;          /* An opening one. */

    PieceKind piece;
    bool ends_piece, starts_line, ends_line;
    bool is_lone;     /* It is the whole of its piece. */
    bool starts_row;  /* It follows a mark or starts its piece. A column of cells is one row. */
    int empty_before; /* The empty fields between it and the cell before it. */
} Word;

/* A long line comes in parts. The words near the end of one are handed out with the next, so that
 * each is sorted with this many neighbours in view on both sides. None is held back whose
 * text is cut short, as the rest of that is only in its own part. */
enum { WORD_CONTEXT = 32, MAX_WORDS = 2 + MAX_PART + 2 * WORD_CONTEXT };

typedef struct {
    int board_cells;         /* How many cells a board is expected to have. The caller's to set. */
    const Word *first, *end; /* The words of the last line, or of the last part of a long one. */
    int depth;               /* The brackets that are open after them. */
    bool has_other_encoding; /* Some word so far was not UTF-8. */

    /* The rest is private. */
    bool is_after_mark;
    Word above; /* The last word of an earlier line. */
    struct {
        const char *comment_ending; /* What ends the comment that is open, or null. */
        Place open_comment;         /* Of one that needs its star and slash. Else line 0. */
        int count;                  /* Of `words`. */
        int fields, tabs;           /* Separators since the last word or mark. */
        int unbarred;               /* Words in a row with no text, bar or semicolon among them. */
        bool has_barred_cells;      /* A bar or a semicolon has parted two cells. */
        int numbers;                /* Runs of digits. */
        bool has_stray_after, has_stray_among; /* A byte that is not UTF-8, as to those. */
    } line;
    Word words[MAX_WORDS]; /* The line's, with an empty one before them and after. */
} Words;

void eight_open_words(Words *words);

/* Cuts the text that eight_lines_poll gave last. It sets the error for a control character, a
 * comment left open, or bytes among numbers that are not UTF-8. The next line can still be cut. */
void eight_cut_line(Words *words, const Lines *lines, InputError *error);

/* Adds advice to an error's message, if some word so far was not UTF-8. */
void eight_hint_at_encoding(const Words *words, InputError *error);

/* The word after the last one of a piece, or `end` if the piece goes on in the next part. */
static inline const Word *piece_end(const Word *word, const Word *end)
{
    while (word + 1 < end && !word->ends_piece)
        word++;
    return word + 1;
}

/* Whether two words could be packed rows of one board, each alone, as 413 and 726 could. */
static inline bool are_like_rows(const Word *one, const Word *other)
{
    bool are_alike = one->length == other->length && (one->digits & other->digits) == 0;
    return are_alike && other->is_lone && one->length > 1;
}

/* The number that the word is, or 0. */
static inline int number_in(const Word *word)
{
    return word->number * (word->kind == WORD_NUMBER);
}

static inline Quote quote_word(const Word *word)
{
    return eight_quote(word->text, strlen(word->text));
}

/* Where the last whole word of `text` starts, if it is in `list`: lower-case words with a space
 * after each. Else null. Case is ignored, and a capital, as in endMap, starts a word. Chinese has
 * no spaces, so there any ending is a word. */
const char *eight_last_word_in(const char *text, size_t size, const char *list);

/* The size of a text without the digits, punctuation and words of such a list at its end. */
size_t eight_size_before(const char *text, size_t size, const char *list);

/* The byte after the text may be read. */
Meaning eight_meaning_of(const char *text, size_t size);

/* --- For words.c --- */

/* Sets the piece of each word, and the fields after that one. */
void eight_sort_words(const Words *words, Word *first, Word *end);

static inline int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

#endif
