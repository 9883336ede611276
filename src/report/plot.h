/* Axes and marks in SVG. Places are percentages and text keeps its size, so a plot fits any width
 * and stays legible. */
#ifndef PLOT_H
#define PLOT_H

#include "report/html.h"

#include <math.h>

enum { PLOT_MAX_TICKS = 12 };

typedef struct range {
    double low, high;
} range;

#define EMPTY_RANGE ((range){INFINITY, -INFINITY})

/* Leaves the range as it is for NAN. */
static inline void range_add(range *r, double value)
{
    *r = (range){fmin(r->low, value), fmax(r->high, value)};
}

typedef struct axis {
    const char *title, *suffix;
    range span;
    bool logarithmic;
    int count;
    double ticks[PLOT_MAX_TICKS];
} axis;

axis axis_from_zero(const char *title, double high);
axis axis_of_powers(const char *title, range values, double base);
axis axis_of_ratios(const char *title, range values); /* logarithmic, and holds 1 */

/* From 0 to 100. */
double axis_place(const axis *axis, double value);

typedef struct plot {
    html *page;
    axis x, y;
} plot;

/* Draws the grid and the labels. `about` is for those who cannot see it. */
void plot_begin(const plot *plot, const char *class, const char *about);
void plot_end(const plot *plot);

double plot_x(const plot *plot, double value);
double plot_y(const plot *plot, double value);

/* A path's step is 'M' to move, or 'L' to draw a line. A colour of -1 leaves it to the class. */
void plot_path_begin(const plot *plot, const char *class, int colour);
void plot_path_step(const plot *plot, char step, double x, double y);
void plot_path_end(const plot *plot);

/* A mark's style gives its shape and colour. Between the two calls goes its tooltip. */
void plot_mark_begin(const plot *plot, const char *class, int style, double x, double y);
void plot_mark_end(const plot *plot);

/* Begins a legend's item, with a mark and its name. */
void plot_key(html *page, const char *class, int style, const char *name);

#endif
