#include "base/csv.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>

static const char SEPARATORS[] = ",;\t| ";

#define REFUSE(csv, format, ...)                                                                   \
    GT_FAIL(GT_BAD_FILE, "%s:%ld: " format, (csv)->name, (csv)->line, __VA_ARGS__)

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

/* Reads up to a line end that is outside a quoted cell. */
static gt_status read_record(gt_csv *csv, bool has_quotes, bool *ended)
{
    size_t length = 0;
    bool quoted = false, may_open = true;
    int c;
    csv->line = csv->lines_read + 1;
    while ((c = next_char(csv)) != EOF && (c != '\n' || quoted)) {
        if (c == '\0')
            return REFUSE(csv, "%s",
                          "not UTF-8 text (UTF-16, or a workbook?); save it as CSV UTF-8");
        if (length == GT_CSV_MAX_RECORD - 1)
            return REFUSE(csv, "a row is longer than the limit of %d bytes", GT_CSV_MAX_RECORD);
        csv->record[length++] = (char)c;
        if (c == '"' && has_quotes && (quoted || may_open)) {
            quoted = !quoted;
            may_open = true;
        } else if (csv->line == 1 && length == 3 && memcmp(csv->record, "\xEF\xBB\xBF", 3) == 0) {
            length = 0;
            may_open = true;
        } else if (c != ' ') {
            may_open = csv->record[0] != '#' && strchr(SEPARATORS, c);
        }
    }
    csv->record[length] = '\0';
    *ended = c == EOF && !length;
    if (ferror(csv->stream))
        return GT_FAIL(GT_BAD_FILE, "%s: %s", csv->name, strerror(errno));
    return quoted ? REFUSE(csv, "%s", "a quote is never closed") : GT_OK;
}

static const char *skip_blanks(const char *at, char separator)
{
    while (*at == ' ' || (*at == '\t' && separator != '\t'))
        at++;
    return at;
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
    while (*out > start && strchr(" \t", (*out)[-1]))
        --*out;
    *(*out)++ = '\0';
    return at;
}

/* Splits the record, leaving out the empty cells at its end. False if it has too many. */
static bool split(gt_csv *csv)
{
    char *out = csv->text;
    const char *at = csv->record;
    int cells = 0;
    csv->count = 0;
    do {
        csv->cells[cells] = out;
        at = split_cell(skip_blanks(at, csv->separator), csv->separator, &out);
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

static bool has_columns(gt_csv *csv, const char *const *columns)
{
    if (!split(csv))
        return false;
    for (; *columns; columns++)
        if (gt_find_word(csv->cells, *columns) < 0)
            return false;
    return true;
}

bool gt_csv_is_header(gt_csv *csv, const char *const *columns, int least)
{
    for (const char *separator = SEPARATORS; *separator && *csv->record != '#'; separator++) {
        csv->separator = *separator;
        if (has_columns(csv, columns) && csv->count >= least)
            return true;
    }
    return false;
}

gt_status gt_csv_next(gt_csv *csv)
{
    for (bool ended = false; !ended;) {
        GT_TRY(read_record(csv, true, &ended));
        if (*csv->record == '#')
            continue;
        if (!split(csv))
            return REFUSE(csv, "more than the limit of %d columns", GT_CSV_MAX_CELLS);
        if (csv->count)
            break;
    }
    return GT_OK;
}
