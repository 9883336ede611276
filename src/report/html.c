#include "report/html.h"

#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>
#include <wchar.h>

enum { REPLACEMENT = 0xFFFD, PANELS_IN_VIEW = 3, MAX_PANELS = 300 };

gt_status html_open(html *h, FILE *stream)
{
    *h = (html){stream, iconv_open("WCHAR_T", "UTF-8")};
    return (intptr_t)h->decoder == -1 ? GT_NO_MEMORY : GT_OK;
}

void html_close(html *h)
{
    iconv_close(h->decoder);
}

/* Takes one character, or one byte that is not part of any. */
static wchar_t decode(html *h, const char **text)
{
    wchar_t c = REPLACEMENT;
    char *in = (char *)*text, *out = (char *)&c;
    size_t left = strnlen(in, 4), room = sizeof c;
    iconv(h->decoder, &in, &left, &out, &room);
    *text = room ? *text + 1 : in;
    return c;
}

/* Control characters have no place in HTML, and some would turn the text after them around. */
static bool is_showable(wchar_t c)
{
    return (c >= ' ' || c == '\n' || c == '\t') && !(c >= 0x7F && c < 0xA0) &&
           !(c >= 0x202A && c <= 0x202E) && !(c >= 0x2066 && c <= 0x2069) && c <= 0x10FFFF;
}

static void put_escaped(html *h, const char *text)
{
    while (*text) {
        const char *start = text;
        wchar_t c = (unsigned char)*text < 0x80 ? (unsigned char)*text++ : decode(h, &text);
        if (c != REPLACEMENT && is_showable(c) && !strchr("<>&\"'\n", *start))
            fwrite(start, 1, (size_t)(text - start), h->stream);
        else
            fprintf(h->stream, "&#%d;", is_showable(c) ? (int)c : REPLACEMENT);
    }
}

void html_put(html *h, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at != '%' || *++at == '%') {
            putc_unlocked(*at, h->stream);
        } else if (*at == 's') {
            put_escaped(h, va_arg(arguments, const char *));
        } else if (*at == 'd') {
            fprintf(h->stream, "%d", va_arg(arguments, int));
        } else {
            fprintf(h->stream, "%.*f", at[1] - '0', va_arg(arguments, double));
            at += 2;
        }
    }
    va_end(arguments);
}

/* The others are shown whole, with thousands marks. */
static bool is_shown_in_three_digits(double value)
{
    return value < 99.95 || value >= 1e12;
}

numeral html_number(double value)
{
    numeral n = {"–"};
    if (isnan(value))
        return n;
    if (is_shown_in_three_digits(value)) {
        snprintf(n.text, sizeof n.text, value ? "%#.3g" : "%g", value);
        return n;
    }
    char digits[16], *out = n.text;
    for (int i = 0, count = snprintf(digits, sizeof digits, "%.0f", value); i <= count; i++) {
        if (i && i < count && (count - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return n;
}

numeral html_round(double value)
{
    numeral n = html_number(value);
    if (is_shown_in_three_digits(value))
        snprintf(n.text, sizeof n.text, "%.3g", value);
    return n;
}

numeral html_ratio(double value)
{
    numeral n = value < 0.1 ? html_round(value) : html_number(value);
    gt_append(n.text, sizeof n.text, "×");
    return n;
}

speed_unit html_speed_unit(double gflops)
{
    return gflops >= 10000 ? (speed_unit){"TFLOP/s", 1000} : (speed_unit){"GFLOP/s", 1};
}

numeral html_speed(double gflops, speed_unit unit)
{
    return html_number(gflops / unit.gflops);
}

void html_section_on(html *h, const char *class, const char *title, const char *name,
                     const char *file)
{
    html_put(h, "<section class='%s'><h2>%s%s", class, title, name);
    if (file)
        html_put(h, " <small>%s</small>", file);
    html_put(h, "</h2>\n");
}

void html_section(html *h, const char *class, const char *title, const char *file)
{
    html_section_on(h, class, title, "", file);
}

void html_hint(html *h, const char *why, const char *command)
{
    html_put(h, "<div class='hint'><p>%s</p><pre>%s</pre></div>\n", why, command);
}

bool html_gallery_next(gallery *g)
{
    int shown = g->count < MAX_PANELS ? g->count : MAX_PANELS;
    if (g->drawn == 0)
        html_put(g->page, "<div class='gallery'>\n");
    if (g->drawn == PANELS_IN_VIEW && shown > PANELS_IN_VIEW)
        html_put(g->page, "</div><details><summary>%d more</summary><div class='gallery'>\n",
                 shown - PANELS_IN_VIEW);
    if (g->drawn++ < shown)
        return true;
    html_put(g->page, "</div>\n");
    if (shown > PANELS_IN_VIEW)
        html_put(g->page, "</details>\n");
    if (g->count > shown)
        html_put(g->page,
                 "<p>Not drawn: %s more. Name a GEMM with <code>--shape</code>, or pass fewer "
                 "problems.</p>\n",
                 html_round(g->count - shown).text);
    return false;
}
