#include "puzzle/board.h"

bool eight_path_resize(Path *path, size_t length)
{
    if (length >= path->capacity) {
        size_t capacity = length + length / 2 + 64;
        char *letters = realloc(path->letters, capacity);
        if (letters == NULL)
            return false;
        path->letters = letters;
        path->capacity = capacity;
    }
    path->length = length;
    path->letters[length] = '\0';
    return true;
}

bool eight_path_append(Path *path, Move move)
{
    if (!eight_path_resize(path, path->length + 1))
        return false;
    path->letters[path->length - 1] = move_letter(move);
    return true;
}

void eight_path_free(Path *path)
{
    free(path->letters);
    *path = (Path){0};
}
