/* Fits text to the terminal. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include <stdio.h>

/* In columns; 0 if the stream is no terminal. */
int terminal_width(FILE *stream);

/* Writes text from `column` on, and ends the line. It breaks lines between words, so that they stay
 * within `width`, and indents the further ones. */
void write_wrapped(FILE *stream, const char *text, int column, int indent, int width);

/* For --help, on stdout: a paragraph, and a command or an option with what it does. */
void print_paragraph(const char *text);
void print_help_line(const char *usage, const char *help);

#endif
