#include "base/text.h"

#include "base/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool gt_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && gt_same_word(text + length - tail, suffix);
}

const char *gt_skip_bom(const char *text)
{
    return strncmp(text, GT_BOM, 3) == 0 ? text + 3 : text;
}

size_t gt_name_length(const char *text)
{
    for (size_t length = 0;; length++) {
        char c = gt_upper(text[length]);
        if (!(c == '_' || (c >= 'A' && c <= 'Z') || (length && c >= '0' && c <= '9')))
            return length;
    }
}

static size_t continuation_length(const char *text)
{
    return strncmp(text, "\\\n", 2) == 0 ? 2 : strncmp(text, "\\\r\n", 3) == 0 ? 3 : 0;
}

static size_t comment_length(const char *text)
{
    if (text[0] != '/' || (text[1] != '*' && text[1] != '/'))
        return 0;
    const char *end = text + 2;
    if (text[1] == '*')
        return (end = strstr(end, "*/")) ? (size_t)(end + 2 - text) : strlen(text);
    while (*end && *end != '\n')
        end += gt_max((int64_t)continuation_length(end), 1);
    return (size_t)(end - text);
}

static size_t literal_length(const char *text)
{
    if (*text != '"' && *text != '\'')
        return 0;
    const char *at = text + 1;
    while (*at && *at != *text && *at != '\n')
        at += gt_max((int64_t)continuation_length(at), *at == '\\' && at[1] ? 2 : 1);
    return (size_t)(at - text) + (*at == *text);
}

/* With any suffix, and C++'s digit separators, which open no literal. */
static size_t number_length(const char *text)
{
    const char *at = text;
    while (isdigit((unsigned char)*at) || gt_name_length(at) || *at == '.' ||
           (*at == '\'' && isxdigit((unsigned char)at[1])))
        at += gt_max((int64_t)gt_name_length(at), 1);
    return (size_t)(at - text);
}

static size_t token_length(const char *text)
{
    if (isdigit((unsigned char)*text))
        return number_length(text);
    if (strncmp(text, "==", 2) == 0 || strncmp(text, "->", 2) == 0)
        return 2;
    size_t length = literal_length(text) + gt_name_length(text);
    return length ? length : *text != '\0';
}

static size_t line_mark_length(const char *text)
{
    return strncmp(text, "#line ", strlen("#line ")) == 0 ? strcspn(text, "\n") : 0;
}

static size_t gap_length(const char *text, bool *starts_line)
{
    *starts_line = *starts_line || *text == '\n';
    switch (*text) {
    case '/':
        return comment_length(text);
    case '#':
        return *starts_line ? line_mark_length(text) : 0;
    case '\\':
        return continuation_length(text);
    default:
        return *text && strchr(" \t\r\n\f\v", *text);
    }
}

bool gt_lexer_step(gt_lexer *l)
{
    l->piece = l->next;
    l->starts_line = !l->is_in_line;
    size_t gap = gap_length(l->piece, &l->starts_line);
    l->is_gap = gap;
    l->is_in_line = !gap || !l->starts_line;
    if (!gap && l->starts_line)
        l->in_directive = *l->piece == '#';
    l->next += gap ? gap : token_length(l->piece);
    return *l->piece;
}

bool gt_same_name(const char *a, const char *b)
{
    /* m_ and -n are not m and n. */
    if (strlen(a) == 1 || strlen(b) == 1)
        return gt_same_word(a, b);
    for (;; a++, b++) {
        a += strspn(a, " _-");
        b += strspn(b, " _-");
        if (!*a || gt_upper(*a) != gt_upper(*b))
            return !*a && !*b;
    }
}

void gt_append_pair(char *buffer, size_t size, const char *name, const char *value)
{
    gt_append(buffer, size, "%s%s=%s", *buffer ? " " : "", name, value);
}

void gt_append_count(char *buffer, size_t size, const char *name, int64_t value)
{
    char text[GT_WORD_SIZE];
    snprintf(text, sizeof text, "%lld", (long long)value);
    gt_append_pair(buffer, size, name, text);
}

int gt_find_truth(const char *word)
{
    static const char *const pairs[] = {"false", "true", "no", "yes",  "n",
                                        "y",     "0",    "1",  "none", NULL};
    int at = gt_find_word(pairs, word);
    return at < 0 ? at : at % 2;
}

int gt_find_name(const char *const *names, const char *name, int from)
{
    while (names[from] && !gt_same_name(names[from], name))
        from++;
    return names[from] ? from : -1;
}

int gt_find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (gt_same_word(words[i], word))
            return i;
    return -1;
}

int gt_count_words(const char *const *words)
{
    int count = 0;
    while (words[count])
        count++;
    return count;
}

const char *gt_join_words(const char *const *words, const char *between, char text[GT_MESSAGE_SIZE])
{
    int count = gt_count_words(words);
    *text = '\0';
    for (int i = 0; i < count; i++)
        gt_append(text, GT_MESSAGE_SIZE, "%s%s",
                  between && i ? between : gt_list_separator(i, count), words[i]);
    return text;
}

const char *gt_list_words(const char *const *words, char text[GT_MESSAGE_SIZE])
{
    return gt_join_words(words, NULL, text);
}

gt_status gt_refuse_word(const char *what, const char *const *words, const char *word)
{
    char allowed[GT_MESSAGE_SIZE];
    gt_list_words(words, allowed);
    return GT_INVALID("%s is '%.40s'; use %s", what, word, allowed);
}

gt_status gt_parse_word(const char *what, const char *const *words, const char *word, int *index)
{
    *index = gt_find_word(words, word);
    return *index >= 0 ? GT_OK : gt_refuse_word(what, words, word);
}

/* A report splits millions of words, so this does without snprintf. */
static void copy_word(char word[GT_WORD_SIZE], const char *start, const char *end)
{
    size_t length = (size_t)gt_min(end - start, GT_WORD_SIZE - 1);
    memcpy(word, start, length);
    word[length] = '\0';
}

bool gt_next_word(const char **list, char word[GT_WORD_SIZE])
{
    static const char between[] = ", ";
    const char *start = *list + strspn(*list, between);
    *list = start + strcspn(start, between);
    copy_word(word, start, *list);
    return *word;
}

const char *gt_split_at(const char *text, char mark, char word[GT_WORD_SIZE])
{
    const char *end = strchrnul(text, mark);
    copy_word(word, text, end);
    return end + (*end != '\0');
}

bool gt_parse_integer(const char *text, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && !*end && !errno;
}

gt_status gt_parse_bounded(const char *what, const char *text, int64_t least, int64_t most,
                           int64_t *value)
{
    char limit[GT_WORD_SIZE] = "";
    if (gt_parse_integer(text, value) && *value >= least && *value <= most)
        return GT_OK;
    bool is_digits = !text[strspn(text, "0123456789")];
    if (most < INT64_MAX || *value == INT64_MAX)
        gt_append(limit, sizeof limit, " to %lld", (long long)most);
    return GT_INVALID("%s is '%.40s'; use a whole number from %lld%s%s", what, text,
                      (long long)least, limit, is_digits ? "" : ", in digits alone");
}

const char *gt_read_number(const char *text, double *value)
{
    char *end;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    *value = NAN;
    if (!plain)
        return text;
    *value = strtod_l(text, &end, plain);
    freelocale(plain);
    return end;
}

bool gt_parse_number(const char *text, double *value)
{
    return *text && !*gt_read_number(text, value) && isfinite(*value);
}

bool gt_list_has(const char *list, int64_t wanted)
{
    int64_t value;
    for (char word[GT_WORD_SIZE]; gt_next_word(&list, word);)
        if (gt_parse_integer(word, &value) && value == wanted)
            return true;
    return false;
}

void gt_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

const char *gt_list_separator(int index, int count)
{
    if (index == 0)
        return "";
    return index == count - 1 ? " or " : ", ";
}

gt_status gt_close_text(FILE *stream, char **text)
{
    bool failed = ferror(stream);
    if (fclose(stream) == 0 && !failed)
        return GT_OK;
    free(*text);
    *text = NULL;
    return GT_NO_MEMORY;
}

gt_status gt_print_text(gt_printer *print, const void *user, char **text, size_t *size)
{
    FILE *stream = open_memstream(text, size);
    if (!stream)
        return GT_NO_MEMORY;
    gt_status status = print(stream, user);
    GT_TRY(gt_close_text(stream, text));
    if (status != GT_OK) {
        free(*text);
        *text = NULL;
    }
    return status;
}
