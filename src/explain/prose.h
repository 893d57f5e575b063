/* Sentences, and text set for a terminal of 80 columns. All widths are display widths. */
#ifndef EIGHT_EXPLAIN_PROSE_H
#define EIGHT_EXPLAIN_PROSE_H

#include "puzzle/packed.h"
#include "text/text.h"

enum { LINE_WIDTH = 79 };

/* Adds a number to a list, after `joint` unless it is the first. */
void eight_phrase_append(Phrase *list, const char *joint, unsigned number);

/* Writes as much of the text as fits in `width` columns, and a line end. Returns the rest. */
const char *eight_write_line(Output *output, const char *text, int width);

/* Starts with an empty line. */
void eight_paragraph(Output *output, const char *text);

void eight_heading(Output *output, const char *title, char underline);

/* Pads the text to `width` columns: on its left, or if the width is negative on its right. */
void eight_write_padded(Output *output, const char *text, int width);

/* Rows of cells that line up, with `joint` between the rows. */
Phrase eight_board_rows(Shape shape, Packed board, int first, int count, const char *joint);

/* As in "234/15x/768", with spaces between the cells if a tile has two digits. */
Phrase eight_board_line(Shape shape, Packed board);

/* A table's column. It is as wide as its head, or as `width` if that is more. */
typedef struct {
    const char *head; /* Marked with N_. Null leaves the column out. */
    int width;        /* Negative to align left, and 0 for a last column that is not padded. */
} Column;

/* An empty line, and the heads. */
void eight_write_heads(Output *output, const Column *columns, size_t count);

/* The row has a tab between each two cells. */
void eight_write_cells(Output *output, const Column *columns, Phrase row);
#define write_row(output, columns, ...)                                                            \
    eight_write_cells(output, columns, eight_phrase(__VA_ARGS__))

#endif
