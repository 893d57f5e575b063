/* Writes tests, and other new files, into a folder. They appear together or not at all, and nothing
 * is overwritten. These functions die of any fault. */
#ifndef EIGHT_GENERATE_PACK_H
#define EIGHT_GENERATE_PACK_H

#include "generate/generator.h"
#include "platform/files.h"

enum { MAX_PACKED_BOARDS = 9998 };

/* It starts as {generator, folder}. */
typedef struct {
    Generator *generator;
    const char *folder;
    const Method *method; /* For the answers; null for the first shortest paths. */
    size_t longest_path;  /* Of the answers so far. */
} Pack;

/* Writes numbered .in and .ans files: a test for each of the generator's cases, and where the judge
 * poses many in a run, one that holds them all; for DRAW_ALL, that alone. */
void eight_write_pack(Pack *pack);

/* --- Its parts, for other layouts --- */

/* Every file is written between these two. */
void eight_pack_begin(const Pack *pack, bool must_be_empty);
void eight_pack_end(const Pack *pack);

/* One file at a time, whose name may start with folders. */
Output *eight_pack_open(const Pack *pack, const char *name);
void eight_pack_close(const Pack *pack);

/* The jury's path for the generator's last case, checked by replay. Null if that is unsolvable. */
const Path *eight_jury_path(Pack *pack);

/* Writes the generator's next `count` cases and their answers, or nothing if the first fails.
 * Either output may be null. A failed write ends it early, and is the caller's to report. */
void eight_write_test(Pack *pack, uint64_t count, Output *input, Output *answers);

/* The same, to the test's two files. */
void eight_pack_test(Pack *pack, uint64_t count, const char *name, const char *answer_suffix);

/* The digits in the names of that many tests, so that they sort as text. */
static inline int test_name_digits(uint64_t tests)
{
    return 2 + (tests > 99) + (tests > 999);
}

#endif
