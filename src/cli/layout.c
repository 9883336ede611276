#include "cli/layout.h"

#include <string.h>
#include <sys/ioctl.h>

enum { USUAL_WIDTH = 80, USAGE_WIDTH = 28 };

int terminal_width(FILE *stream)
{
    struct winsize window;
    if (ioctl(fileno(stream), TIOCGWINSZ, &window) != 0)
        return 0;
    return window.ws_col ? window.ws_col : USUAL_WIDTH;
}

void write_wrapped(FILE *stream, const char *text, int column, int indent, int width)
{
    for (int gap = 0; *text; text += gap) {
        int length = (int)strcspn(text, " ");
        if (gap && column + gap + length > width) {
            column = fprintf(stream, "\n%*s", indent, "") - 1;
            gap = 0;
        }
        column += fprintf(stream, "%*s%.*s", gap, "", length, text);
        text += length;
        gap = (int)strspn(text, " ");
    }
    fputc('\n', stream);
}

static int help_width(void)
{
    int width = terminal_width(stdout);
    return width ? width : USUAL_WIDTH;
}

void print_paragraph(const char *text)
{
    write_wrapped(stdout, text, 0, 0, help_width());
}

void print_help_line(const char *usage, const char *help)
{
    int column = printf("  %-*s", USAGE_WIDTH, usage);
    write_wrapped(stdout, help, column, column, help_width());
}
