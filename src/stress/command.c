#include "stress/program.h"

const char *next_word(const Words *words, const char *word)
{
    size_t at = word != NULL ? (size_t)(word - words->bytes) + strlen(word) + 1 : 0;
    return at < words->size ? words->bytes + at : NULL;
}

void add_text(Words *words, const char *text)
{
    add_bytes(words, text, strlen(text));
}

void add_word(Words *words, const char *word)
{
    add_bytes(words, word, strlen(word) + 1);
}

void add_split_words(Words *words, const char *text)
{
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        size_t size = strcspn(text, " ");
        add_bytes(words, text, size);
        add_word(words, "");
        text += size;
    }
}

bool has_placeholder(const Words *words, const char *placeholder)
{
    for (const char *word = NULL; (word = next_word(words, word)) != NULL;)
        if (strstr(word, placeholder) != NULL)
            return true;
    return false;
}
