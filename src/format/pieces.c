/* Tells cells from text. A line is cut into parts at each ':' and '='. A part without text is
 * cells, and one with text is a label, but for any run of words in it that holds tiles. */
#include "format/words.h"

/* Shorter words after text, as in "Board 12345", are its numbering. */
enum { MIN_PACKED_IN_TITLE = 6 };

/* Whether the digits have all but `slips` of the tiles of a packed board of that many cells. */
static bool has_tiles_of(unsigned digits, int cells, int slips)
{
    return count_bits(digits & ((1U << cells) - 2)) >= cells - 1 - slips;
}

/* Whether words hold three different numbers, or a packed board, even with a slip. Years and names
 * such as c1 are no numbers. `is_set_apart` says that they are not within a title. */
static bool holds_tiles(const Words *words, const Word *first, const Word *end, bool is_set_apart)
{
    uint64_t numbers = 0;
    unsigned digits = 0;
    int characters = 0;
    for (const Word *word = first; word < end; word++) {
        if (word->digits == 0)
            continue;
        if (word->number < 1000 && word->kind != WORD_NAME)
            numbers |= UINT64_C(1) << word->number % 64;
        digits |= word->digits;
        if (word->kind != WORD_TEXT)
            characters += word->length;
    }
    if (count_bits(numbers) >= 3)
        return true;
    int cells = LESSER(words->board_cells, 9);
    int shortest = is_set_apart ? cells - 1 : MIN_PACKED_IN_TITLE;
    return characters >= shortest && has_tiles_of(digits, cells, 1);
}

/* A name counts as text before a sign or a bracket, as in "b =" and "f(". */
static bool is_text(const Words *words, const Word *word)
{
    if (word->kind != WORD_NAME)
        return word->kind == WORD_TEXT;
    return (word->sign != '\0' || word->is_before_bracket) &&
           !holds_tiles(words, word, word + 1, true);
}

static void set_piece(Word *first, const Word *end, PieceKind piece)
{
    for (; first < end; first++)
        first->piece = piece;
}

/* Such as the a,b,c above a spreadsheet's columns. */
static bool is_header(const Word *first, const Word *end)
{
    const Word *word = first;
    while (word->kind == WORD_NAME)
        word++;
    return word >= end && end - first > 1;
}

typedef struct {
    Word *first, *end;
    bool follows_text; /* An earlier part of the line has some. */
} Part;

/* For the one word of a line's last part. */
static bool is_figure(const Words *words, Part part)
{
    const Word *word = part.first;
    if (!part.follows_text) {
        bool is_title = word->kind == WORD_NAME || eight_shape_parse(word->text).rows != 0;
        return is_title && words->depth == 0;
    }
    /* It may be a 2x3 board, whatever shape is expected. */
    if (word->length > 5 && word->length < 8 && has_tiles_of(word->digits, 6, 0))
        return false;
    /* The sign before it may be a slip within a packed board, as in 23415:768. */
    while (word[-1].piece == PIECE_LABEL && word[-1].kind != WORD_TEXT)
        word--;
    return !holds_tiles(words, word, part.end, true);
}

static PieceKind sort_part_without_text(const Words *words, Part part)
{
    const Word *last = part.end - 1;
    bool is_one_word = part.first == last;
    if (is_header(part.first, part.end))
        return PIECE_LABEL;
    /* An index, as in "120: ", has its board after it. */
    if (holds_tiles(words, part.first, part.end, last->ends_line))
        return PIECE_CELLS;
    if (last->sign != '\0')
        return is_one_word ? PIECE_LABEL : PIECE_CELLS;
    return is_one_word && is_figure(words, part) ? PIECE_FIGURE : PIECE_CELLS;
}

/* Whether the end of a line is a list, or the start of one, as in "Board [7, x, 8]". The sides in
 * "reshape(3, 3)" are none. */
static bool is_listed_row(const Word *first, const Word *end)
{
    bool is_list = end - first > 1 && first->is_after_mark && end[-1].ends_line;
    return is_list && first[-1].meaning != MEANS_ROWS;
}

/* Returns whether it found cells. A bracket ends a label, as in "Board 1 [2, 3, 4". */
static bool sort_run(const Words *words, Word *first, const Word *end)
{
    Word *cells =
        first + (first->is_before_bracket && !holds_tiles(words, first, first + 1, false));
    if (!holds_tiles(words, first, end, false) && !is_listed_row(cells, end))
        return false;
    set_piece(cells, end, PIECE_CELLS);
    return true;
}

/* Whether a part's one word of text is a mistyped cell, as in "1 2 Nome 3" or "[7, 6, nul]". */
static bool is_mistyped_row(const Words *words, Part part)
{
    bool is_list = part.first->depth > 0 && part.first[1].fields_before > 0;
    return (is_list && part.end[-1].sign == '\0') ||
           holds_tiles(words, part.first, part.end, false);
}

/* Returns whether the part has text. */
static bool sort_part(const Words *words, Part part)
{
    int texts = 0;
    bool has_cells = false;
    Word *run = part.first;
    set_piece(part.first, part.end, PIECE_LABEL);
    for (Word *word = part.first; word < part.end; word++) {
        if (is_text(words, word)) {
            has_cells |= sort_run(words, run, word);
            run = word + 1;
            texts++;
        }
    }
    if (texts == 0) {
        set_piece(part.first, part.end, sort_part_without_text(words, part));
        return false;
    }
    has_cells |= sort_run(words, run, part.end);
    /* In "7 6 Nne/1 2 8/4 3 5" the text is the end of a row, and no label for the rest. */
    bool ends_row = run->is_after_mark && !run[-1].is_before_bracket;
    if (texts == 1 && (ends_row || !has_cells) && is_mistyped_row(words, part))
        set_piece(part.first, part.end, PIECE_CELLS);
    return true;
}

/* --- Rows and empty fields --- */

/* Cells that stand one to a line, with or without commas, are one row. */
static bool continues_column(const Word *above, const Word *word)
{
    bool are_tiles = above->length + word->length <= 4 || above->fields_after > 0;
    return above->is_lone && word->is_lone && are_tiles;
}

static void finish_piece(const Words *words, Word *first, Word *end)
{
    for (Word *word = first; word < end; word++) {
        word->ends_piece = word + 1 == end;
        word->is_lone = first + 1 == end;
        word->starts_row = word->is_after_mark;
        /* Two are as wrong as any more. */
        int empty = (word->fields_before > 1) + (word->fields_before > 2);
        word->empty_before = word->is_after_mark ? 0 : empty;
    }
    first->starts_row |= !continues_column(&words->above, first);
    first->empty_before = 0;
}

void eight_sort_words(const Words *words, Word *first, Word *end)
{
    Part part = {first, first, .follows_text = false};
    while (part.end < end) {
        part.end++;
        if (part.end == end || part.end[-1].sign != '\0') {
            part.follows_text |= sort_part(words, part);
            part.first = part.end;
        }
    }
    for (Word *word = first; word < end; word++) {
        if (word + 1 == end || word[1].piece != word->piece || word->sign != '\0') {
            finish_piece(words, first, word + 1);
            first = word + 1;
        }
    }
}
