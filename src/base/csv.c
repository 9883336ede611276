#include "base/csv.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char NO_BREAK_SPACE[] = "\u00A0";

/* The next character, with every kind of line end as \n. */
static int next_char(gt_csv *csv)
{
    int c = getc_unlocked(csv->stream);
    if (c == '\r') {
        c = getc_unlocked(csv->stream);
        if (c != '\n')
            ungetc(c, csv->stream);
        c = '\n';
    }
    csv->lines_read += c == '\n';
    return c;
}

static const char *skip_blanks(const char *at, char separator)
{
    for (;; at++) {
        if (strncmp(at, NO_BREAK_SPACE, 2) == 0)
            at++;
        else if (*at != ' ' && (*at != '\t' || separator == '\t'))
            return at;
    }
}

/* Reads up to a line end that is outside a quoted cell. */
static gt_status read_record(gt_csv *csv, bool has_quotes, bool *ended)
{
    size_t length = 0, cell = 0, after_quote = 0; /* places in the record */
    bool quoted = false;
    int c;
    csv->line = csv->lines_read + 1;
    while ((c = next_char(csv)) != EOF && (c != '\n' || quoted)) {
        if (c == '\0')
            return GT_CSV_FAIL(csv, "%s",
                               "not UTF-8 text (UTF-16, or a workbook?); save it as CSV UTF-8");
        if (length == GT_CSV_MAX_RECORD - 1)
            return GT_CSV_FAIL(csv, "a row is longer than the limit of %d bytes",
                               GT_CSV_MAX_RECORD);
        csv->record[length++] = (char)c;
        csv->record[length] = '\0';
        if (length == 3 && memcmp(csv->record, GT_BOM, 3) == 0) {
            length = 0;
        } else if (c == '"' && has_quotes && *csv->record != '#' &&
                   (quoted || after_quote == length - 1 ||
                    skip_blanks(csv->record + cell, csv->separator) == csv->record + length - 1)) {
            quoted = !quoted;
            after_quote = length;
        } else if (c == csv->separator && !quoted) {
            cell = length;
        }
    }
    csv->record[length] = '\0';
    *ended = c == EOF && !length;
    if (ferror(csv->stream))
        return GT_CANNOT_READ(csv->name);
    return quoted ? GT_CSV_FAIL(csv, "%s", "a quote is never closed") : GT_OK;
}

static char *trim_end(const char *start, char *end)
{
    for (; end > start; end--) {
        if (end - start >= 2 && memcmp(end - 2, NO_BREAK_SPACE, 2) == 0)
            end--;
        else if (end[-1] != ' ' && end[-1] != '\t')
            break;
    }
    return end;
}

/* Copies one cell, and returns where it ends. */
static const char *split_cell(const char *at, char separator, char **out)
{
    char *start = *out;
    if (*at == '"') {
        for (at++; *at && (*at != '"' || *++at == '"'); at++)
            *(*out)++ = *at;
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

/* Splits the record, leaving out the empty cells at its end. False if it has too many. */
static bool split(gt_csv *csv)
{
    char *out = csv->text;
    const char *at = csv->record + (*csv->record == '#');
    int cells = 0;
    csv->count = 0;
    do {
        char *start = out;
        csv->cells[cells] = start;
        at = split_cell(skip_blanks(at, csv->separator), csv->separator, &out);
        if (csv->separator == '|')
            csv->cells[cells] = without_emphasis(start, out - 1);
        if (*csv->cells[cells++])
            csv->count = cells;
    } while (*at++ && cells < GT_CSV_MAX_CELLS);
    csv->cells[csv->count] = NULL;
    return !at[-1];
}

gt_status gt_csv_read_line(gt_csv *csv, bool *ended)
{
    return read_record(csv, false, ended);
}

int gt_csv_column(const gt_csv *csv, const char *name, int from)
{
    while (from < csv->count && !gt_same_name(csv->cells[from], name))
        from++;
    return from < csv->count ? from : -1;
}

bool gt_csv_has_columns(const gt_csv *csv, const char *const *columns)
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
    return *csv->record == '#' && (csv->separator == ' ' || strchr(csv->cells[0], ' '));
}

bool gt_csv_is_header(gt_csv *csv, const char *const *columns, int least)
{
    char before = csv->separator;
    for (const char *separator = GT_CSV_SEPARATORS; *separator; separator++) {
        csv->separator = *separator;
        if (split(csv) && gt_csv_has_columns(csv, columns) && csv->count >= least &&
            !is_comment(csv))
            return true;
    }
    csv->separator = before;
    return false;
}

/* A line that only draws: the rule under a Markdown table's header, or the fence around one. */
static bool is_ruling(const char *line)
{
    return (strstr(line, "--") || strstr(line, "==") || strstr(line, "```")) &&
           !line[strspn(line, "-=`:+" GT_CSV_SEPARATORS)];
}

gt_status gt_csv_find_header(gt_csv *csv, bool (*is_header)(void *user), void *user)
{
    for (bool ended = false; !is_header(user);) {
        if (ended || csv->line > GT_CSV_MAX_TITLE_LINES)
            return GT_NO_MATCH;
        GT_TRY(gt_csv_read_line(csv, &ended));
    }
    return GT_OK;
}

gt_status gt_csv_next(gt_csv *csv)
{
    for (bool ended = false; !ended;) {
        GT_TRY(read_record(csv, true, &ended));
        bool comment = *csv->record == '#';
        if ((comment && !csv->keep_comments) || is_ruling(csv->record))
            continue;
        if (!split(csv) && !comment)
            return GT_CSV_FAIL(csv, "more than the limit of %d columns", GT_CSV_MAX_CELLS);
        if (csv->count)
            break;
    }
    return GT_OK;
}

const char *gt_csv_number(const char *cell, double *number)
{
    char text[GT_WORD_SIZE], *end;
    snprintf(text, sizeof text, "%s", cell);
    if (strchr(text, ','))
        *strchr(text, ',') = '.';
    *number = strtod(text, &end);
    return cell + (end - text);
}
