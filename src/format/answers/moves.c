/* The spellings of moves. */
#include "format/answers/answer.h"
#include "format/lines.h"

#define SEPARATORS " \t,;|/\"'`[](){}->."

typedef struct {
    size_t size; /* In bytes. 0 if the text starts with no move. */
    Move move;
    size_t count; /* 0 if there is no move, or its count is out of range. */
} WrittenMove;

static size_t prefix_size(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
}

/* No word's second letter is a move, so that letter tells a word from a run of moves. */
static size_t english_size(const char *text, Move move)
{
    const char *word = move_word(move);
    size_t size = 1;
    while (word[size] != '\0' && (text[size] | ('a' - 'A')) == word[size])
        size++;
    return size == 1 || word[size] == '\0' ? size : 0;
}

/* As in 上, or in full 向上移动. */
static size_t chinese_size(const char *text, Move *move)
{
    static const char *const directions[MOVE_COUNT] = {"上", "下", "左", "右"};
    size_t size = prefix_size(text, "向");
    for (*move = MOVE_UP; *move < NO_MOVE; ++*move) {
        if (prefix_size(text + size, directions[*move]) > 0) {
            size += strlen(directions[*move]);
            size += prefix_size(text + size, "移");
            return size + prefix_size(text + size, "动");
        }
    }
    return 0;
}

static WrittenMove read_move(const char *text)
{
    Move move = letter_move(*text | ('a' - 'A'));
    size_t size = move != NO_MOVE ? english_size(text, move) : chinese_size(text, &move);
    if (size == 0)
        return (WrittenMove){.size = 0};
    char *end = (char *)text + size;
    unsigned long long count = is_digit(*end) ? strtoull(end, &end, 10) : 1;
    /* An arrow after a move leads to the next. Anywhere else it might be meant as a move. */
    end += *end == ' ';
    end += prefix_size(end, "→");
    return (WrittenMove){(size_t)(end - text), move, count < MAX_SIDE ? (size_t)count : 0};
}

bool eight_read_moves(const char *text, size_t size, bool tile_letters, MoveSink sink)
{
    if (!tile_letters && strspn(text, "udlr") == size) {
        sink.take(sink.context, text, size);
        return true;
    }
    for (size_t at = strspn(text, SEPARATORS); at < size; at += strspn(text + at, SEPARATORS)) {
        WrittenMove written = read_move(text + at);
        if (written.count == 0)
            return false;
        char letters[MAX_SIDE];
        Move move = tile_letters ? opposite_move(written.move) : written.move;
        memset(letters, move_letter(move), written.count);
        sink.take(sink.context, letters, written.count);
        at += written.size;
    }
    return true;
}

bool eight_read_move_text(const char *text, bool tile_letters, MoveSink sink, bool *is_read)
{
    Lines *lines = malloc(sizeof *lines);
    if (lines == NULL)
        return false;
    eight_open_lines(lines, text_source(text));
    *is_read = true;
    while (*is_read && eight_lines_next(lines))
        *is_read = eight_read_moves(lines->piece, lines->length, tile_letters, sink);
    free(lines);
    return true;
}

Spelling eight_spelling_of(const char *word, size_t size)
{
    Spelling spelling = {0, 0};
    for (size_t at = strspn(word, SEPARATORS); at < size; at += strspn(word + at, SEPARATORS)) {
        WrittenMove written = read_move(word + at);
        spelling.moves += written.size;
        spelling.others += written.count == 0;
        at += written.size + (written.size == 0);
    }
    return spelling;
}
