/* Labels are skipped, but for a role, which makes the next board a start or a goal, and a shape. */
#include "format/boards/parts.h"

/* Endless text must still end. */
enum { MAX_LABEL_LINES = 200 };

static bool is_role(Meaning meaning)
{
    return meaning == MEANS_START || meaning == MEANS_GOAL;
}

static void refuse_role(Reader *reader)
{
    const Word *role = &reader->labels.role;
    refuse_at(reader, role->place, _("a board must follow the label \"%s\""),
              quote_word(role).text);
}

/* A label's word may state a shape, as in 3x4, "rows = 3" or "reshape(3, 4)". */
static void take_label_word(Labels *labels, const Word *word)
{
    Meaning before = side_is_valid(number_in(word)) ? labels->last_word.meaning : MEANS_NOTHING;
    Shape shape = eight_shape_parse(word->text);
    labels->last_word = *word;
    if (before == MEANS_ROWS) {
        labels->shape.rows = word->number;
        labels->last_word.meaning = word->fields_after > 0 ? MEANS_COLUMNS : MEANS_NOTHING;
    } else if (before == MEANS_COLUMNS) {
        labels->shape.columns = word->number;
    } else if (shape.rows != 0) {
        labels->shape = shape;
    } else {
        return;
    }
    labels->shape_place = word->place;
}

/* In a phrase with no sign, such as "Dead end" or "Tiles 1 to 8", a common word is no role. In
 * "the final state" it is. */
static bool is_mere_phrase(const Word *first, const Word *word, const Word *end)
{
    return word > first && word[1].kind != WORD_TEXT && end[-1].sign == '\0' &&
           eight_last_word_in(word->text, strlen(word->text), "end final solved to from ") != NULL;
}

/* The word that gives a label its meaning: the last that has one. But the role of "Goal (row by
 * row)" stands, and "Start and goal" has none. */
static Word find_keyword(const Word *first, const Word *end)
{
    Word keyword = {.meaning = MEANS_NOTHING};
    bool has_start = false;
    for (const Word *word = first; word < end; word++) {
        bool is_aside = is_role(keyword.meaning) && word->depth > keyword.depth;
        if (word->meaning != MEANS_NOTHING && !is_aside && !is_mere_phrase(first, word, end))
            keyword = *word;
        has_start |= word->meaning == MEANS_START;
    }
    if (has_start && keyword.meaning == MEANS_GOAL)
        keyword.meaning = MEANS_OTHER;
    return keyword;
}

/* Whether the label that this word ends shows that the role before it had a value and no board, as
 * in "Goal: snail" or {"goal": "snail", "board": ...}. Code may stand between a role and its board,
 * as in "goal: list = np.array(". */
static bool ends_value(const Word *role, const Word *last)
{
    if (last->place.line != role->place.line)
        return false;
    if (last->sign != '\0')
        return last->sign == role->sign && last->depth <= role->depth;
    return last->ends_line && !last->is_before_bracket;
}

static void take_role(Reader *reader, Word keyword, const Word *last)
{
    Labels *labels = &reader->labels;
    if (labels->must_lead && keyword.meaning != labels->role.meaning)
        refuse_role(reader);
    labels->role = keyword;
    labels->role.sign = last->sign;
    labels->must_lead |= last->sign != '\0';
    /* "(goal)" after a board is meant for that one, and not for the next. */
    bool trails_board = reader->held.last_line == last->place.line && last->sign == '\0';
    bool is_end = eight_last_word_in(keyword.text, strlen(keyword.text), "end ") != NULL;
    if (trails_board && !is_end && ends_value(&keyword, last))
        refuse_role(reader);
}

static void take_label(Reader *reader, const Word *first, const Word *end)
{
    Labels *labels = &reader->labels;
    eight_end_cells(reader);
    /* Each part of a long line counts as one. */
    labels->lines += end == reader->words.end || first->piece == PIECE_FIGURE;
    if (labels->lines > MAX_LABEL_LINES)
        refuse_at(reader, first->place, _("no board follows the %d lines of labels above this"),
                  MAX_LABEL_LINES);
    for (const Word *word = first; word < end; word++)
        take_label_word(labels, word);
    if (labels->must_lead && ends_value(&labels->role, end - 1))
        refuse_role(reader);
    Word keyword = find_keyword(first, end);
    if (is_role(keyword.meaning))
        take_role(reader, keyword, end - 1);
    else
        note_once(reader, &reader->is_label_noted[reader->held_role], first,
                  _("skipped the label that starts \"%s\", and will skip others like it"));
}

/* --- Pieces --- */

static void take_cells(Reader *reader, const Word *first, const Word *end)
{
    reader->labels.must_lead = false;
    memcpy(reader->pending + reader->pending_count, first, (size_t)(end - first) * sizeof *first);
    reader->pending_count += (int)(end - first);
}

/* Takes the figure that has waited for the next line, if there is one. */
static void take_figure(Reader *reader, bool is_row)
{
    Word figure = reader->figure;
    reader->figure = (Word){.length = 0};
    if (is_row)
        take_cells(reader, &figure, &figure + 1);
    else if (figure.length > 0)
        take_label(reader, &figure, &figure + 1);
}

/* Whether the figure is a first row, as "Case 1: 413" is above "726". Two figures that are long
 * enough for a board, as 413 and B26587 are, may be one too. */
static bool figure_starts_board(const Reader *reader, const Word *next)
{
    const Word *figure = &reader->figure;
    if (next->piece == PIECE_FIGURE && figure->length + next->length >= reader->words.board_cells)
        return figure->length > 0 && (figure->digits & next->digits) == 0;
    return next->digits != 0 && !next->is_after_mark && are_like_rows(figure, next);
}

/* Within a board, a figure is a cell of a column, or a row such as "4x5" below "123". */
static bool continues_board(const Reader *reader, const Word *figure)
{
    return has_pending_cells(reader) &&
           (!figure->starts_row || are_like_rows(figure, &reader->words.above));
}

/* A figure waits for the next line, unless it follows a board on its own. */
static void take_piece(Reader *reader, const Word *first, const Word *end)
{
    take_figure(reader, figure_starts_board(reader, first));
    if (first->piece == PIECE_LABEL) {
        take_label(reader, first, end);
        return;
    }
    if (first->piece == PIECE_CELLS || continues_board(reader, first))
        take_cells(reader, first, end);
    else if (reader->held.last_line == first->place.line)
        take_label(reader, first, end);
    else
        reader->figure = *first;
}

void eight_take_words(Reader *reader)
{
    const Words *words = &reader->words;
    for (const Word *first = words->first; first < words->end;) {
        const Word *end = piece_end(first, words->end);
        take_piece(reader, first, end);
        first = end;
    }
    bool is_full = reader->pending_count > MAX_PENDING;
    if (is_full || reader->lines.ends_line)
        eight_take_pending(reader, is_full);
    /* Until its line and its brackets end, more may be said of a board. */
    if (reader->lines.ends_line && words->depth == 0)
        eight_release_plain_board(reader);
}

void eight_end_words(Reader *reader)
{
    const Labels *labels = &reader->labels;
    take_figure(reader, false);
    eight_end_cells(reader);
    if (reader->size_place.line != 0)
        refuse_at(reader, reader->size_place, _("no board follows this size"));
    if (labels->must_lead)
        refuse_role(reader);
    if (reader->boards + reader->count_place.line > 0)
        eight_end_cases(reader);
    else if (labels->last_word.length > 0)
        refuse_at(reader, labels->last_word.place,
                  _("\"%s\" is not a tile, and no board follows it"),
                  quote_word(&labels->last_word).text);
    else
        refuse_at(reader, ((Place){1, 1}),
                  _("the input is empty: there is no board in it, such as 2 3 4 1 5 x 7 6 8"));
}
