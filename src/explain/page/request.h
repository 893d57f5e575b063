/* A request to the live page's C: a "job", and the keys of the page's state that it needs. */
#ifndef EIGHT_EXPLAIN_PAGE_REQUEST_H
#define EIGHT_EXPLAIN_PAGE_REQUEST_H

#include "explain/lesson.h"
#include "format/boards/reader.h"
#include "judge/grade.h"

typedef struct {
    const char *fields; /* A key, its value, and so on, each with its null, up to an empty key. */
    Problem problem;
    SearchOptions search;
    Shape size; /* The one chosen, or {0, 0}. */
    OwnedPuzzle goal;
    OwnedPuzzle board;
    Output output;
    Json reply;        /* Writes to `output`. Its outermost object is open. */
    Phrase notes;      /* One to a line. */
    Listener listener; /* Adds to `notes`. */
    Output report;     /* It has no sink. */
    Attempt attempt;
} Request;

/* Empty if the request lacks the key. */
const char *field(const Request *request, const char *key);
bool field_is(const Request *request, const char *key, const char *value);

/* Each puts an error in the reply, and returns false. The key names the field at fault, if any. */
bool fail_at(Request *request, const char *key, Place place, const char *message);
#define fail(request, key, ...) fail_at(request, key, NOWHERE, eight_phrase(__VA_ARGS__).text)
bool refuse_value(Request *request, const char *key);

/* Each returns false after it has put an error in the reply. */
bool read_number(Request *request, const char *key, uint32_t least, uint32_t most,
                 uint32_t *number);
bool read_problem(Request *request);
bool read_board(Request *request);
bool read_rule(Request *request);
bool read_search_options(Request *request);

#endif
