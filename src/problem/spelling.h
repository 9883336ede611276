/* What people and spreadsheets write in a workload's cells, in the words that fields take. */
#ifndef GT_SPELLING_H
#define GT_SPELLING_H

#include "problem/problem.h"

#include <stdbool.h>

/* The place of a name in a list such as "a_t,op_a", or -1. */
int gt_name_index(const char *names, const char *name);

/* Sets both transposes from text such as "nt". `name` is for the message. */
gt_status gt_spelled_transposes(const char *name, const char *text, gt_problem *problem);

/* The field that a column's name means, as "Trans A" does transa. NULL if there is none. */
const gt_field *gt_spelled_field(const char *name);

/* Our word for a value such as float16 or TRUE, or else the cell itself. */
const char *gt_spelled_word(const gt_field *field, const char *cell);

/* The dtype that a cell spells. Gives GT_UNSUPPORTED for any other. */
gt_status gt_spelled_type(const char *cell, int64_t *type);

/* Points a cell that holds a whole number, such as 1024.0, 1.024E+03 or 1,024, at its digits in
 * `text`. `mark` starts as 0, and remembers which of . and , the file groups digits with. Fails
 * where the cell could be either of two numbers; `name` is for that message. */
gt_status gt_spelled_number(const char *name, const char **cell, char *mark,
                            char text[GT_FIELD_TEXT_SIZE]);

/* The digits of a flag or a level that was saved as 1.0, in `text`, or else the cell itself. */
const char *gt_spelled_level(const char *cell, char text[GT_FIELD_TEXT_SIZE]);

/* Points a cell at what gt_field_parse() takes for it, as the functions above do. */
gt_status gt_spelled_value(const gt_field *field, const char **cell, char *mark,
                           char text[GT_FIELD_TEXT_SIZE]);

/* Whether a cell is a label such as "Total" or "attention sum". */
bool gt_spells_total(const char *cell);

#endif
