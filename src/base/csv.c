#include "base/csv.h"

#include "base/file.h"
#include "base/numbers.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char NO_BREAK_SPACE[] = "\u00A0";

/* The byte that far past the next one, or EOF if that is beyond the stream or the ring. */
static int peek(gt_csv *csv, size_t distance)
{
    if (distance >= sizeof csv->ahead)
        return EOF;
    while (csv->bytes_seen <= csv->bytes_read + distance) {
        int c = getc_unlocked(csv->stream);
        if (c == EOF)
            return EOF;
        csv->ahead[csv->bytes_seen++ % sizeof csv->ahead] = (unsigned char)c;
    }
    return csv->ahead[(csv->bytes_read + distance) % sizeof csv->ahead];
}

/* The next character, with every kind of line end as \n. */
static int next_char(gt_csv *csv)
{
    int c = peek(csv, 0);
    csv->bytes_read += c != EOF;
    if (c == '\r') {
        csv->bytes_read += peek(csv, 0) == '\n';
        c = '\n';
    }
    csv->lines_read += c == '\n';
    return c;
}

/* The bytes of the blank that is there, if any. */
static int blank_size(const char *at)
{
    return at[0] == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1] ? 2 : *at == ' ' || *at == '\t';
}

static const char *skip_blanks(const char *at, char separator)
{
    while (blank_size(at) && (*at != '\t' || separator != '\t'))
        at += blank_size(at);
    return at;
}

/* Reads a line into the record, from that place on. */
static gt_status read_line_at(gt_csv *csv, size_t start, bool *ended)
{
    size_t length = start;
    int c;
    while ((c = next_char(csv)) != EOF && c != '\n' && length < GT_CSV_MAX_RECORD - 1) {
        if (c == '\0')
            return GT_CSV_FAIL(csv, "%s",
                               "not UTF-8 text (UTF-16, or a workbook?); save it as CSV UTF-8");
        csv->record[length++] = (char)c;
        if (length == 3 && memcmp(csv->record, GT_BOM, 3) == 0)
            length = 0;
    }
    if (length == GT_CSV_MAX_RECORD || (c != EOF && c != '\n'))
        return GT_CSV_FAIL(csv, "a row is longer than the limit of %d bytes", GT_CSV_MAX_RECORD);
    csv->record[length] = '\0';
    *ended = c == EOF && length == start;
    return ferror(csv->stream) ? GT_CANNOT_READ(csv->name) : GT_OK;
}

gt_status gt_csv_read_line(gt_csv *csv, bool *ended)
{
    csv->line = csv->lines_read + 1;
    return read_line_at(csv, 0, ended);
}

static char *trim_end(char *start, char *end)
{
    char *kept = start;
    *end = '\0';
    while (*(start = (char *)skip_blanks(start, 0)))
        kept = ++start;
    return kept;
}

typedef enum ending { WHOLE, INSIDE_QUOTES, TOO_MANY_CELLS } ending;

/* Copies one cell, and returns where it ends. */
static const char *split_cell(const char *at, char separator, char **out, ending *found)
{
    char *start = *out;
    if (*at == '"') {
        for (at++; *at && (*at != '"' || at[1] == '"'); at += 1 + (*at == '"'))
            *(*out)++ = *at;
        *found = *at ? *found : INSIDE_QUOTES;
        at += *at != '\0';
    }
    while (*at && *at != separator)
        *(*out)++ = *at++;
    *out = trim_end(start, *out);
    *(*out)++ = '\0';
    return at;
}

/* Markdown's **bold**, _italics_ and `code`. */
static const char *without_emphasis(char *start, char *end)
{
    for (; end - start > 2 && strchr("*_`", *start) && *start == end[-1]; start++)
        *--end = '\0';
    return start;
}

/* Splits a record into the cells, leaving out the empty ones at its end. */
static ending split(gt_csv *csv, const char *record)
{
    char *out = csv->text;
    const char *at = record + gt_csv_comment_mark(record);
    ending found = WHOLE;
    int cells = 0;
    csv->count = 0;
    do {
        char *start = out;
        csv->cells[cells] = start;
        at = split_cell(skip_blanks(at, csv->separator), csv->separator, &out, &found);
        if (csv->separator == '|')
            csv->cells[cells] = without_emphasis(start, out - 1);
        if (*csv->cells[cells++])
            csv->count = cells;
    } while (*at++ && cells < GT_CSV_MAX_CELLS);
    csv->cells[csv->count] = NULL;
    return at[-1] ? TOO_MANY_CELLS : found;
}

int gt_csv_column(const gt_csv *csv, const char *name, int from)
{
    return from < csv->count ? gt_find_name(csv->cells, name, from) : -1;
}

gt_status gt_csv_only_column(const gt_csv *csv, gt_csv_span skipped, const char *name, int *at)
{
    *at = -1;
    for (int i = 0; (i = gt_csv_column(csv, name, i)) >= 0; i++) {
        if (i >= skipped.first && i < skipped.end)
            continue;
        if (*at >= 0)
            return GT_DAMAGED(GT_CSV_TWO_COLUMNS, name);
        *at = i;
    }
    return GT_OK;
}

static bool has_columns(const gt_csv *csv, const char *const *columns)
{
    while (*columns && gt_csv_column(csv, *columns, 0) >= 0)
        columns++;
    return !*columns;
}

gt_status gt_csv_check_width(const gt_csv *csv, int columns)
{
    if (csv->count <= columns)
        return GT_OK;
    return GT_DAMAGED("the row has %d cells, and the header only %d", csv->count, columns);
}

/* A header may begin with #, as NumPy's does, unless it reads like a sentence. */
static bool is_comment(const gt_csv *csv)
{
    return gt_csv_comment_mark(csv->record) &&
           (csv->separator == ' ' || strchr(csv->cells[0], ' '));
}

/* Whether a heading's open quote is closed before the first row, which shows by a number and by
 * having so many cells. */
static bool quote_closes_later(gt_csv *csv, int cells)
{
    int quotes = 0, separators = 0;
    bool has_digit = false;
    for (size_t at = 0;; at++) {
        int c = peek(csv, at);
        quotes += c == '"';
        separators += c == csv->separator && quotes % 2 == 0;
        has_digit = has_digit || isdigit(c);
        if (c != EOF && c != '\n' && c != '\r')
            continue;
        bool is_row = has_digit && separators + 1 >= cells;
        if (is_row || quotes || c == EOF)
            return quotes && !is_row;
        separators = 0;
        has_digit = false;
    }
}

static bool is_header_text(gt_csv *csv, const char *text, const char *const *columns, int least)
{
    char before = csv->separator;
    int cells = (int)gt_max(gt_count_words(columns), least);
    for (const char *separator = GT_CSV_SEPARATORS; *separator; separator++) {
        csv->separator = *separator;
        ending found = split(csv, text);
        if (!has_columns(csv, columns) || csv->count < least || is_comment(csv))
            continue;
        if (found == WHOLE || (found == INSIDE_QUOTES && !quote_closes_later(csv, cells)))
            return true;
    }
    csv->separator = before;
    return false;
}

static bool has_quote(const char *const *cells)
{
    while (*cells && !strchr(*cells, '"'))
        cells++;
    return *cells;
}

/* A title may have a stray quote. So a line that is a header by itself is one, unless it is left
 * with a quote that could close a cell of the lines before. */
bool gt_csv_is_header(gt_csv *csv, const char *const *columns, int least)
{
    bool is_alone = is_header_text(csv, csv->record, columns, least);
    if (!*csv->wrapped || (is_alone && !has_quote(csv->cells)))
        return is_alone;
    return is_header_text(csv, csv->wrapped, columns, least) ||
           is_header_text(csv, csv->record, columns, least);
}

/* With any separator, since none is known yet. */
static bool ends_inside_quotes(gt_csv *csv, const char *text)
{
    char before = csv->separator;
    bool inside = false;
    for (const char *separator = GT_CSV_SEPARATORS; *separator && !inside; separator++) {
        csv->separator = *separator;
        inside = split(csv, text) == INSIDE_QUOTES;
    }
    csv->separator = before;
    return inside;
}

/* Reads the next line, and joins it to those before it if they end inside a quoted cell. */
static gt_status read_wrapped_line(gt_csv *csv, bool *ended)
{
    if (strchr(csv->record, '"') && !ends_inside_quotes(csv, csv->wrapped))
        snprintf(csv->wrapped, sizeof csv->wrapped, "%s",
                 ends_inside_quotes(csv, csv->record) ? csv->record : "");
    GT_TRY(gt_csv_read_line(csv, ended));
    if (strlen(csv->wrapped) + strlen(csv->record) + 1 >= sizeof csv->wrapped)
        *csv->wrapped = '\0';
    if (*csv->wrapped)
        gt_append(csv->wrapped, sizeof csv->wrapped, " %s", csv->record);
    return GT_OK;
}

/* A line that only draws: the rule under a Markdown table's header, or the fence around one. */
static bool is_ruling(const char *line)
{
    return (strstr(line, "--") || strstr(line, "==") || strstr(line, "```")) &&
           !line[strspn(line, "-=`:+" GT_CSV_SEPARATORS)];
}

gt_status gt_csv_find_header(gt_csv *csv, bool (*is_header)(void *user), void *user,
                             const char *if_none)
{
    for (bool ended = false; !is_header(user);) {
        if (csv->line > GT_CSV_MAX_TITLE_LINES)
            return GT_DAMAGED_AT(csv->name, 1, "%s, within the limit of %d lines", if_none,
                                 GT_CSV_MAX_TITLE_LINES);
        if (ended)
            return GT_DAMAGED_AT(csv->name, 1, "%s", if_none);
        GT_TRY(read_wrapped_line(csv, &ended));
    }
    *csv->wrapped = '\0';
    return GT_OK;
}

/* Splits the line in the record, with as many more as its quoted cells take. */
static gt_status split_row(gt_csv *csv)
{
    ending found = split(csv, csv->record);
    for (bool ended; found == INSIDE_QUOTES;) {
        size_t length = strlen(csv->record);
        csv->record[length++] = '\n';
        GT_TRY(read_line_at(csv, length, &ended));
        if (ended)
            return GT_CSV_FAIL(csv, "%s", "a quote is never closed");
        if (strchr(csv->record + length, '"'))
            found = split(csv, csv->record);
    }
    if (found == TOO_MANY_CELLS)
        return GT_CSV_FAIL(csv, "more than the limit of %d columns", GT_CSV_MAX_CELLS);
    return GT_OK;
}

gt_status gt_csv_next(gt_csv *csv)
{
    for (bool ended = false; !ended;) {
        GT_TRY(gt_csv_read_line(csv, &ended));
        bool comment = gt_csv_comment_mark(csv->record);
        if ((comment && !csv->keep_comments) || is_ruling(csv->record))
            continue;
        if (comment)
            split(csv, csv->record);
        else
            GT_TRY(split_row(csv));
        if (csv->count)
            break;
    }
    return GT_OK;
}

static const char *with_point(const char *cell, char text[GT_WORD_SIZE])
{
    snprintf(text, GT_WORD_SIZE, "%s", cell);
    if (strchr(text, ','))
        *strchr(text, ',') = '.';
    return text;
}

gt_status gt_csv_read_rows(gt_csv *csv, const gt_csv_reader *reader, void *user)
{
    for (gt_status status = reader->take_header(user); status == GT_OK;) {
        GT_TRY(gt_csv_next(csv));
        if (!csv->count)
            return GT_OK;
        status = reader->take_row(user);
        if (status != GT_OK && reader->is_header(user))
            status = reader->take_header(user);
        else if (status != GT_OK && reader->take_other)
            status = reader->take_other(user, status);
    }
    return GT_CSV_FAIL(csv, "%s", gt_last_message());
}

const char *gt_csv_number(const char *cell, double *number)
{
    char text[GT_WORD_SIZE];
    return cell + (gt_read_number(with_point(cell, text), number) - text);
}

bool gt_csv_parse_number(const char *cell, double *number)
{
    char text[GT_WORD_SIZE];
    return strlen(cell) < sizeof text && gt_parse_number(with_point(cell, text), number);
}

void gt_csv_write_cell(FILE *stream, size_t column, const char *text, bool is_number)
{
    /* A spreadsheet would run text that starts like a formula. */
    bool formula = !is_number && *text && strchr("=+-@\t\r", *text),
         quoted = strpbrk(text, ",\"\r\n");
    fprintf(stream, "%s%s%s", column ? "," : "", quoted ? "\"" : "", formula ? "'" : "");
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            fputc('"', stream);
        fputc(*at, stream);
    }
    fputs(quoted ? "\"" : "", stream);
}
