#include "report/plot.h"

/* Series differ in shape too, for those who cannot tell the colours apart. */
static const char *const shapes[] = {"M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
                                     "M-3.6-3.6h7.2v7.2h-7.2z", "M0-5 5 0 0 5-5 0z",
                                     "M0-5 4.8 3.6h-9.6z", "M0 5 4.8-3.6h-9.6z"};

double axis_place(const axis *a, double value)
{
    return 100 * (a->logarithmic ? log(value / a->span.low) / log(a->span.high / a->span.low)
                                 : (value - a->span.low) / (a->span.high - a->span.low));
}

/* Adds a tick if its label has room. The roundest are offered first. */
static void offer_tick(axis *a, double value)
{
    enum { GAP = 13 };
    if (value < a->span.low || value > a->span.high || a->count == PLOT_MAX_TICKS)
        return;
    for (int i = 0; i < a->count; i++)
        if (fabs(axis_place(a, value) - axis_place(a, a->ticks[i])) < GAP)
            return;
    a->ticks[a->count++] = value;
}

axis axis_from_zero(const char *title, double high)
{
    high = high > 0 ? high : 1;
    double step = pow(10, floor(log10(high / 5)));
    step *= high <= 5 * step ? 1 : high <= 10 * step ? 2 : high <= 25 * step ? 5 : 10;
    axis a = {.title = title, .suffix = "", .span = {0, high * 1.04}};
    for (int i = 0; i * step <= a.span.high; i++)
        offer_tick(&a, i * step);
    return a;
}

static axis padded(const char *title, range values, double least_margin)
{
    double margin = fmax(least_margin, pow(values.high / values.low, 0.04));
    return (axis){.title = title,
                  .suffix = "",
                  .span = {values.low / margin, values.high * margin},
                  .logarithmic = true};
}

static void offer_powers(axis *a, double base, double factor)
{
    double low = log(a->span.low) / log(base), high = log(a->span.high) / log(base);
    int stride = (int)ceil((high - low) / 6.5);
    for (int power = (int)floor(low); power <= high; power++)
        if (power % stride == 0)
            offer_tick(a, factor * pow(base, power));
}

axis axis_of_powers(const char *title, range values, double base)
{
    axis a = padded(title, values, fmax(1.2, sqrt(6 * values.low / values.high)));
    offer_powers(&a, base, 1);
    if (base == 10 && a.span.high < 150 * a.span.low) {
        offer_powers(&a, base, 5);
        offer_powers(&a, base, 2);
    }
    return a;
}

axis axis_of_ratios(const char *title, range values)
{
    static const double finer[] = {1.5, 0.8, 1.2, 0.9, 1.1, 3, 0.7, 0.6, 1.3, 0.95, 1.05};
    range_add(&values, 1);
    axis a = padded(title, values, 1.06);
    a.suffix = "×";
    offer_powers(&a, a.span.low > 0.1 && a.span.high < 100 ? 2 : 10, 1);
    for (int i = 0; a.span.high < 5 * a.span.low && i < GT_COUNT(finer); i++)
        offer_tick(&a, finer[i]);
    return a;
}

double plot_x(const plot *p, double value)
{
    return axis_place(&p->x, value);
}

double plot_y(const plot *p, double value)
{
    return 100 - axis_place(&p->y, value);
}

void plot_begin(const plot *p, const char *class, const char *about)
{
    html_put(p->page,
             "<div class='plot %s'><div class='y'>%s</div><svg role='img' aria-label='%s'>\n",
             class, p->y.title, about);
    for (int i = 0; i < p->y.count; i++) {
        double y = plot_y(p, p->y.ticks[i]);
        html_put(p->page,
                 "<line class='grid' x2='100%%' y1='%.2f%%' y2='%.2f%%'/>"
                 "<text class='left' x='-8' y='%.2f%%' dy='4'>%s%s</text>\n",
                 y, y, y, html_round(p->y.ticks[i]).text, p->y.suffix);
    }
    for (int i = 0; i < p->x.count; i++) {
        double x = plot_x(p, p->x.ticks[i]);
        html_put(p->page,
                 "<line class='grid' y2='100%%' x1='%.2f%%' x2='%.2f%%'/>"
                 "<text x='%.2f%%' y='100%%' dy='17'>%s%s</text>\n",
                 x, x, x, html_round(p->x.ticks[i]).text, p->x.suffix);
    }
    html_put(p->page, "<line class='edge' x2='100%%' y1='100%%' y2='100%%'/>\n");
}

void plot_end(const plot *p)
{
    html_put(p->page, "</svg><div class='x'>%s</div></div>\n", p->x.title);
}

/* A path cannot take percentages, so it is drawn in a square that is stretched over the plot. */
void plot_path_begin(const plot *p, const char *class, int colour)
{
    html_put(p->page,
             "<svg viewBox='0 0 1000 1000' preserveAspectRatio='none'><path class='trace %s",
             class);
    if (colour >= 0)
        html_put(p->page, " c%d", colour);
    html_put(p->page, "' d='");
}

void plot_path_step(const plot *p, char step, double x, double y)
{
    html_put(p->page, "%s%.0f %.0f", (char[]){step, '\0'}, 10 * plot_x(p, x), 10 * plot_y(p, y));
}

void plot_path_end(const plot *p)
{
    html_put(p->page, "'/></svg>\n");
}

/* Leaves its tag open. */
static void put_shape(html *h, const char *class, int style)
{
    html_put(h, "<path class='%s c%d' d='%s'", class, style, shapes[style % GT_COUNT(shapes)]);
}

void plot_mark_begin(const plot *p, const char *class, int style, double x, double y)
{
    html_put(p->page, "<svg x='%.2f%%' y='%.2f%%'>", plot_x(p, x), plot_y(p, y));
    put_shape(p->page, class, style);
    html_put(p->page, "><title>");
}

void plot_mark_end(const plot *p)
{
    html_put(p->page, "</title></path></svg>\n");
}

void plot_key(html *h, const char *class, int style, const char *name)
{
    html_put(h, "<li><svg viewBox='-6 -6 12 12'>");
    put_shape(h, class, style);
    html_put(h, "/></svg>%s", name);
}
