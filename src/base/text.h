/* Words and numbers in ASCII, whatever the host program's locale. */
#ifndef GT_TEXT_H
#define GT_TEXT_H

#include "base/error.h"

#include <stdbool.h>
#include <stdio.h>

static inline char gt_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* Copies as much as fits, and returns the copy. */
static inline const char *gt_in_upper_case(const char *text, char *copy, size_t size)
{
    size_t length = 0;
    for (; text[length] && length + 1 < size; length++)
        copy[length] = gt_upper(text[length]);
    copy[length] = '\0';
    return copy;
}

/* Ignoring case. It is inline because a large profile compares millions of keys. */
static inline bool gt_same_word(const char *a, const char *b)
{
    for (; *a == *b || ((*a ^ *b) == 'a' - 'A' && gt_upper(*a) == gt_upper(*b)); a++, b++)
        if (!*a)
            return true;
    return false;
}

/* Ignoring case, and what parts words: "Peak GFLOPS" is peak_gflops. */
bool gt_same_name(const char *a, const char *b);
/* Its first place from `from` on, in a list that ends with NULL; or -1. */
int gt_find_name(const char *const *names, const char *name, int from);

bool gt_ends_with(const char *text, const char *suffix); /* ignoring case */

/* The byte-order mark, which some editors put before UTF-8, and what follows any. */
#define GT_BOM "\xEF\xBB\xBF"
const char *gt_skip_bom(const char *text);

/* The length of the C identifier that the text starts with, or 0. */
size_t gt_name_length(const char *text);

/* A walk through C source, piece by piece. It starts with `next`, and the rest zeroed. */
typedef struct gt_lexer {
    const char *next;
    const char *piece; /* the last one, which ends at `next` */
    /* A gap is a blank, a comment, a backslash that ends a line, or a #line up to its line's end. A
     * token is a name, a number, a literal in quotes, == or ->, or else one character. */
    bool is_gap;
    bool starts_line, in_directive; /* of a token */
    bool is_in_line;                /* a token has been passed since the last line's end */
} gt_lexer;

/* False at the end, where the piece is empty. */
bool gt_lexer_step(gt_lexer *lexer);

/* 1 for a word that means yes, 0 for one that means no, and otherwise -1. */
int gt_find_truth(const char *word);

/* The index of a word in a list that ends with NULL, ignoring case, or -1. */
int gt_find_word(const char *const *words, const char *word);

/* The same, but fails with "WHAT is 'word'; use a, b or c". */
gt_status gt_parse_word(const char *what, const char *const *words, const char *word, int *index);

/* That failure. */
gt_status gt_refuse_word(const char *what, const char *const *words, const char *word);

int gt_count_words(const char *const *words);

/* "a, b or c". */
const char *gt_list_words(const char *const *words, char text[GT_MESSAGE_SIZE]);
/* The same with another separator, unless that is NULL. */
const char *gt_join_words(const char *const *words, const char *between,
                          char text[GT_MESSAGE_SIZE]);

enum { GT_WORD_SIZE = 64 };

/* Takes the next word of a list such as "a,b", or returns false at its end. */
bool gt_next_word(const char **list, char word[GT_WORD_SIZE]);

/* Takes the word before a mark, as in "name=1,2", and returns what follows the mark, or "". */
const char *gt_split_at(const char *text, char mark, char word[GT_WORD_SIZE]);

/* Whether the whole text is a decimal integer that fits. */
bool gt_parse_integer(const char *text, int64_t *value);

/* The same within bounds, or else fails with "WHAT is 'text'; use a whole number from ...". */
gt_status gt_parse_bounded(const char *what, const char *text, int64_t least, int64_t most,
                           int64_t *value);

/* Whether the whole text is a finite number with a decimal point, if any. */
bool gt_parse_number(const char *text, double *value);
/* Reads the number that a text starts with, and returns what follows. */
const char *gt_read_number(const char *text, double *value);

/* Whether a list such as "8,16" holds a number. */
bool gt_list_has(const char *list, int64_t wanted);

/* Adds to the string in a buffer, cutting what does not fit. */
void gt_append(char *buffer, size_t size, const char *format, ...) GT_PRINTF(3);

/* Adds to a list such as "a, b". */
#define GT_APPEND_ITEM(array, format, ...)                                                         \
    gt_append(array, sizeof(array), "%s" format, *(array) ? ", " : "", __VA_ARGS__)

/* Adds to a list such as "tile_m=64 stages=3". */
void gt_append_pair(char *buffer, size_t size, const char *name, const char *value);
void gt_append_count(char *buffer, size_t size, const char *name, int64_t value);

/* The ending of a noun that follows this count. */
static inline const char *gt_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* What goes before item `index` of `count` in "a, b or c". */
const char *gt_list_separator(int index, int count);

/* Closes an open_memstream(), and on failure frees its text. */
gt_status gt_close_text(FILE *stream, char **text);

/* Gathers what a function prints. Unless that fails, the caller frees the text. */
typedef gt_status gt_printer(FILE *stream, const void *user);
gt_status gt_print_text(gt_printer *print, const void *user, char **text, size_t *size);

#endif
