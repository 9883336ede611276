/* Writes HTML. Markup comes only from format strings, so no input can become any. */
#ifndef HTML_H
#define HTML_H

#include "base/error.h"

#include <iconv.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct html {
    FILE *stream;
    iconv_t decoder;
} html;

/* The stream stays the caller's. */
gt_status html_open(html *page, FILE *stream);
void html_close(html *page);

/* Takes %s, %d, %.Nf and %%. Every %s is escaped, for text or for a quoted attribute. */
void html_put(html *page, const char *format, ...) GT_PRINTF(2);

/* For such a format: where a bar lies within its row. */
#define HTML_BAR "y='18%%' height='64%%'"

/* A number for people, as a value that can be made in a list of arguments. */
typedef struct numeral {
    char text[40];
} numeral;

numeral html_number(double value); /* 0.0123, 4.50 or 642,060; a dash for NAN */
numeral html_round(double value);  /* without trailing zeros: for counts and ticks */
numeral html_ratio(double value);  /* 1.25× */

/* The unit in which speeds up to some GFLOP/s are short. */
typedef struct speed_unit {
    const char *name;
    double gflops;
} speed_unit;

speed_unit html_speed_unit(double gflops);
numeral html_speed(double gflops, speed_unit unit);

/* A titled part of the page. The caller writes its </section>. */
void html_section(html *page, const char *class, const char *title, const char *file);

/* The same, with a title that ends in a name. */
void html_section_on(html *page, const char *class, const char *title, const char *name,
                     const char *file);

/* Stands in for a chart whose input is missing. */
void html_hint(html *page, const char *why, const char *command);

/* A grid of panels, one a problem: a few in view, and the rest folded away up to a limit. */
typedef struct gallery {
    html *page;
    int count, drawn;
} gallery;

/* Whether there is room for another panel; if not, this closes the gallery. */
bool html_gallery_next(gallery *gallery);

#endif
