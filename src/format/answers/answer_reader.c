/* Which lines make an answer. */
#include "format/answers/answer_reader.h"

#include "format/answers/tally.h"

/* Endless text must still end. */
enum { MAX_IDLE_LINES = 100000 };

struct AnswerReader {
    const Problem *problem;
    bool is_over; /* Nothing more is read. */
    unsigned long long answers;
    unsigned kinds;             /* Of all the items so far. */
    unsigned long long skipped; /* Lines. */
    Place first_skipped_place;
    Quote first_skipped;

    /* The next line with text, and the empty lines before it. */
    bool has_line;
    InputError fault; /* If it cannot be read, this has a place. */
    uint64_t empty_lines;
    bool needs_gap;               /* The format has an empty line before this answer. */
    unsigned long long last_line; /* The last that was taken. */

    struct {
        AnswerStyle style;
        bool is_solved; /* Its board is. */
        unsigned kinds;
        Quote title; /* Its last line, if that was skipped. */
        int idle_lines;
    } answer;

    /* The rest is not cleared. */
    Lines lines;
    Words words;
    Claims claims;
    Tally tally;
};

AnswerReader *eight_answer_reader_new(const Problem *problem, ByteSource source)
{
    AnswerReader *reader = malloc(sizeof *reader);
    if (reader == NULL)
        return NULL;
    memset(reader, 0, offsetof(AnswerReader, lines));
    reader->problem = problem;
    eight_open_lines(&reader->lines, source);
    eight_open_words(&reader->words);
    reader->claims.shape = (Shape){3, 3};
    reader->tally.tile_letters = problem->tile_letters;
    return reader;
}

/* --- Lines --- */

/* Reads a line, or a part of a long one. */
static bool read_part(AnswerReader *reader)
{
    Lines *lines = &reader->lines;
    if (reader->is_over || !eight_lines_next(lines))
        return false;
    reader->fault.place.line = 0;
    if (!is_plain_path(lines))
        eight_cut_line(&reader->words, lines, &reader->fault);
    reader->is_over = strlen(lines->piece) < lines->length; /* The file is binary. */
    /* A spreadsheet's empty row has separators. */
    if (strspn(lines->piece, " \t,;\"") == lines->length) {
        reader->empty_lines++;
    } else if (++reader->answer.idle_lines > MAX_IDLE_LINES) {
        eight_input_error(&reader->fault, lines->place, _("the %d lines above this hold no move"),
                          MAX_IDLE_LINES);
        reader->is_over = true;
    }
    eight_sort_claims(&reader->claims, &reader->words, lines);
    if (reader->fault.place.line != 0)
        reader->claims.kinds = 1U << ITEM_FAULT;
    return true;
}

/* Whether there is a next line. It passes comments and the rules of tables. */
static bool peek_line(AnswerReader *reader)
{
    while (!reader->has_line && read_part(reader))
        reader->has_line = reader->claims.kinds != 1U << LABEL_NONE;
    return reader->has_line;
}

static Quote quote_line(const AnswerReader *reader)
{
    return eight_quote(reader->lines.piece, reader->lines.length);
}

static void note_if_skipped(AnswerReader *reader)
{
    const Claims *claims = &reader->claims;
    reader->answer.title.text[0] = '\0';
    if ((claims->kinds & HAS_CLAIM) != 0 || (1U << claims->end[-1].kind & HAS_LABEL) != 0)
        return;
    reader->answer.title = quote_line(reader);
    if (reader->skipped++ == 0) {
        reader->first_skipped = reader->answer.title;
        reader->first_skipped_place = reader->lines.place;
    }
}

static void take_line(AnswerReader *reader)
{
    const Claims *claims = &reader->claims;
    Tally *tally = &reader->tally;
    reader->last_line = reader->lines.place.line;
    if ((reader->answer.kinds & HAS_CLAIM) == 0)
        tally->answer->fault.place = reader->lines.place;
    note_if_skipped(reader);
    do {
        uint64_t told = tally->seen.moves + tally->tiles.moves + tally->boards.moves;
        if (reader->fault.place.line != 0)
            reject_answer(tally->answer, CLAIM_MALFORMED, reader->fault.place, "%s",
                          reader->fault.message);
        eight_tally_claims(tally, claims);
        reader->answer.kinds |= claims->kinds;
        if (told != tally->seen.moves + tally->tiles.moves + tally->boards.moves)
            reader->answer.idle_lines = 0;
    } while (!reader->lines.ends_line && read_part(reader));
    reader->kinds |= reader->answer.kinds;
    reader->has_line = false;
    reader->empty_lines = 0;
}

/* --- One answer among many --- */

static bool has_heading(const AnswerReader *reader)
{
    return reader->answer.style >= ANSWER_CASE && (reader->answer.kinds & HAS_LABEL) != 0;
}

/* Takes an empty line, if it is the answer. Once there are labels or titles it may only space them
 * out, so then it answers just a solved board, and not if that answer's label is still to come. */
static bool take_empty_answer(AnswerReader *reader)
{
    if (reader->empty_lines > 0 && reader->needs_gap) {
        reader->needs_gap = false;
        reader->empty_lines--;
        reader->last_line++;
    }
    unsigned next = reader->has_line ? reader->claims.kinds : 1U << ITEM_TEXT;
    unsigned awaited_labels = reader->kinds & HAS_LABEL & ~reader->answer.kinds;
    unsigned spaced = reader->answer.is_solved ? next & awaited_labels
                                               : (reader->kinds | next) & ~(unsigned)IS_PLAIN;
    if (reader->empty_lines == 0 || reader->answer.style != ANSWER_PATH || spaced != 0)
        return false;
    reader->empty_lines--;
    reader->tally.answer->fault.place = (Place){++reader->last_line, 1};
    reader->tally.seen.has_path = true;
    return true;
}

/* An answer ends with the line of its claim, or before the next that is numbered. But where the
 * format has a heading with the length, it goes on to the next heading. */
static void read_among_many(AnswerReader *reader)
{
    const unsigned *kinds = &reader->answer.kinds;
    const unsigned *next = &reader->claims.kinds;
    while ((*kinds & HAS_CLAIM) == 0) {
        peek_line(reader);
        if (take_empty_answer(reader) || !reader->has_line || (*kinds & *next & HAS_CASE) != 0)
            return;
        take_line(reader);
    }
    while (has_heading(reader) && peek_line(reader) && (*kinds & *next & HEADINGS) == 0)
        take_line(reader);
}

/* --- Answers --- */

/* Whether an answer with no move in it says that none is needed. */
static bool means_no_moves(const AnswerReader *reader, AnswerExtent extent)
{
    bool has_label = (reader->answer.kinds & HAS_LABEL) != 0;
    if ((reader->answer.kinds & HAS_CLAIM) != 0)
        return has_label;
    /* An empty line at the end of a file may be left out. */
    bool is_left_out = reader->answer.is_solved && reader->answer.style == ANSWER_PATH;
    return reader->answer.title.text[0] == '\0' &&
           (has_label || is_left_out || extent >= ANSWER_BARE);
}

/* Where the format has a heading, that has the case's number, and a path is below it. */
static void check_heading(const AnswerReader *reader, Answer *answer)
{
    if (reader->answer.style == ANSWER_CASE &&
        (unsigned long long)reader->tally.seen.case_number != reader->answers)
        reject_answer(answer, CLAIM_MALFORMED, answer->fault.place,
                      _("expected the number of case %llu, not %d"), reader->answers,
                      reader->tally.seen.case_number);
    if (answer->claim == CLAIM_LENGTH)
        reject_answer(answer, CLAIM_MISSING, answer->fault.place,
                      _("the length is given as %llu, but no path is below it"), answer->length);
}

static void finish_answer(AnswerReader *reader, Answer *answer)
{
    eight_close_tally(&reader->tally);
    if (answer->claim == CLAIM_MISSING)
        eight_input_error(
            &answer->fault, answer->fault.place,
            reader->answer.title.text[0] == '\0'
                ? _("the answer is missing")
                : _("the answer is missing: \"%s\" is no path, length or \"unsolvable\""),
            reader->answer.title.text);
    else if (has_heading(reader))
        check_heading(reader, answer);
    if (is_rejected(answer))
        eight_hint_at_encoding(&reader->words, &answer->fault);
}

void eight_read_answer(AnswerReader *reader, AnswerExtent extent, const Puzzle *puzzle,
                       MoveSink sink, Answer *answer)
{
    const AnswerSyntax *syntax = &reader->problem->format->output;
    memset(&reader->answer, 0, sizeof reader->answer);
    reader->answer.style = extent >= ANSWER_BARE ? ANSWER_PATH : syntax->style;
    reader->answer.is_solved = memcmp(puzzle->start, puzzle->goal, board_bytes(puzzle->shape)) == 0;
    reader->answers++;
    reader->words.board_cells = shape_cells(puzzle->shape);
    reader->claims.shape = puzzle->shape;
    Tally *tally = &reader->tally;
    tally->puzzle = puzzle;
    tally->sink = sink;
    tally->answer = answer;
    tally->takes_lengths = extent != ANSWER_MOVES;
    answer->fault.place = (Place){reader->last_line + 1, 1};
    eight_open_tally(tally);
    tally->seen.case_number = (int)reader->answers;
    if (extent == ANSWER_PER_CASE) {
        read_among_many(reader);
    } else {
        while (!is_rejected(answer) && peek_line(reader))
            take_line(reader);
        reader->is_over = true;
    }
    tally->seen.may_be_empty |= means_no_moves(reader, extent);
    finish_answer(reader, answer);
    reader->needs_gap = syntax->gap_between_answers;
}

bool eight_answers_are_empty(AnswerReader *reader)
{
    return !peek_line(reader) && !eight_answers_failed(reader);
}

bool eight_answers_go_on(AnswerReader *reader, InputError *fault)
{
    for (; peek_line(reader); reader->has_line = false) {
        if ((reader->claims.kinds & HAS_CLAIM) != 0)
            return !eight_input_error(fault, reader->lines.place,
                                      _("there is text after the last answer: \"%s\""),
                                      quote_line(reader).text);
        note_if_skipped(reader);
    }
    return false;
}

void eight_note_skipped_lines(const AnswerReader *reader, Listener listener)
{
    if (reader->skipped == 0 || listener.hear == NULL)
        return;
    Phrase note = eight_phrase(
        ngettext("skipped %llu line that claims nothing: \"%s\"",
                 "skipped %llu lines that claim nothing; the first is \"%s\"", reader->skipped),
        reader->skipped, reader->first_skipped.text);
    listener.hear(listener.context, reader->first_skipped_place, note.text);
}

bool eight_answers_failed(const AnswerReader *reader)
{
    return reader->lines.when_drained == READ_FAILED;
}
