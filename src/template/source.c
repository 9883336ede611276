/* Source files: their includes written out, and the values that they mention. */
#include "template/template.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 32, MAX_FILE_NAME = 128 };

typedef struct written {
    char name[MAX_FILE_NAME];
    int depth;      /* how many of the open #ifs it is inside */
    bool is_hidden; /* in an earlier branch of one of them */
} written;

typedef struct expansion {
    gt_templates *templates;
    gt_lineage asker; /* the manifest, and then for all the includes the source itself */
    FILE *out;
    int count, depth;
    written seen[MAX_FILES];
} expansion;

/* What follows the name, if the line includes a file; or NULL. */
static const char *after_include(const char *line, char name[MAX_FILE_NAME])
{
    /* "# include" stays the compiler's: sources have it in branches that are never compiled. */
    line += strspn(line, " \t");
    if (strncmp(line, "#include", 8) != 0)
        return NULL;
    line += 8 + strspn(line + 8, " \t");
    if (*line++ != '"')
        return NULL;
    size_t length = strcspn(line, "\"\n");
    snprintf(name, MAX_FILE_NAME, "%.*s", (int)length, line);
    return line + length;
}

/* Ends the #ifs beyond that depth. */
static void end_ifs(expansion *e, int depth)
{
    e->depth = depth;
    for (written *file = e->seen; file < e->seen + e->count; file++)
        if (file->depth > depth)
            file->depth = depth, file->is_hidden = false;
}

/* Given what follows a directive's #. */
static void follow_directive(expansion *e, const char *word)
{
    word += strspn(word, " \t");
    if (strncmp(word, "if", 2) == 0)
        e->depth++;
    else if (strncmp(word, "endif", 5) == 0)
        end_ifs(e, e->depth - 1);
    else if (strncmp(word, "el", 2) == 0)
        for (written *file = e->seen; file < e->seen + e->count; file++)
            file->is_hidden = file->is_hidden || file->depth == e->depth;
}

/* Moves `code` on to a line's start, unless a comment or a token runs across that. */
static bool reaches(expansion *e, const char **code, const char *line)
{
    gt_lexer l = {.next = *code};
    while (l.next < line && gt_lexer_step(&l))
        if (!l.is_gap && l.starts_line && l.in_directive)
            follow_directive(e, l.next);
    *code = l.next;
    return *code == line;
}

/* Each file is written once, however often it is included, or once in each branch of an #if. */
static gt_status expand(expansion *e, const char *name)
{
    int depth = e->depth;
    written *own = e->seen;
    while (own < e->seen + e->count && strcmp(own->name, name) != 0)
        own++;
    if (own < e->seen + e->count && !own->is_hidden)
        return GT_OK;
    if (own == e->seen + MAX_FILES)
        return GT_DAMAGED("more than the limit of %d included files", MAX_FILES);
    if (strpbrk(name, "\"\\\n"))
        return GT_DAMAGED("%s: a source's name cannot hold a quote or backslash", name);
    e->count += own == e->seen + e->count;
    *own = (written){.depth = depth};
    snprintf(own->name, MAX_FILE_NAME, "%s", name);

    gt_file file;
    gt_lineage lineage;
    GT_TRY(gt_templates_file(e->templates, e->asker, name, &file, &lineage));
    if (own == e->seen)
        e->asker = lineage;
    const char *line = gt_skip_bom((const char *)file.data), *code = line;
    /* A compiler's errors then show when a header is the first release's. */
    const char *shown = strchr(file.name, '/') ? name : file.name;
    fprintf(e->out, "#line 1 \"%s\"\n", shown);
    for (int number = 1; *line; number++) {
        char included[MAX_FILE_NAME];
        size_t length = strcspn(line, "\n");
        const char *comment = after_include(line, included);
        if (comment && reaches(e, &code, line)) {
            if (expand(e, included) != GT_OK)
                return GT_DAMAGED_AT(file.name, number, "%s", gt_last_message());
            /* A comment that opens here may go on below. */
            comment += strspn(comment, "\" \t");
            comment = strncmp(comment, "/*", 2) == 0 ? comment : NULL;
            fprintf(e->out, "#line %d \"%s\"", number + !comment, shown);
            if (comment)
                fprintf(e->out, "\n%.*s", (int)(line + length - comment), comment);
        } else {
            fwrite(line, 1, length, e->out);
        }
        fputc('\n', e->out);
        line += length + (line[length] != '\0');
    }
    end_ifs(e, depth); /* `code` stops at the last include */
    return GT_OK;
}

/* The value that a word stands for if it is all in upper case, or -1. */
static int value_of(const gt_template *template, const char *word, size_t length)
{
    char name[GT_MAX_NAME + 1] = "";
    for (size_t i = 0; i < length; i++)
        if (i == GT_MAX_NAME || (name[i] = gt_upper(word[i])) != word[i])
            return -1;
    return gt_value_index(template, name);
}

/* Leaves of a text, in place, only what the compiler makes code of: no comments, no line numbers,
 * and one space or line end wherever there were any. */
static void keep_code(char *text)
{
    char *to = text;
    bool is_apart = false;
    for (gt_lexer l = {.next = text}; gt_lexer_step(&l);) {
        if (l.is_gap) {
            is_apart = is_apart || *l.piece != '\\';
            continue;
        }
        if (is_apart && to > text)
            *to++ = l.starts_line ? '\n' : ' ';
        memmove(to, l.piece, (size_t)(l.next - l.piece));
        to += l.next - l.piece, is_apart = false;
    }
    *to = '\0';
}

static bool may_be_defined(const gt_template *template, int value)
{
    const gt_vocabulary *vocabulary = template->vocabulary;
    return value >= template->input_count ||
           (!vocabulary->is_size[value] && (template->features || !vocabulary->is_recent[value]));
}

static void find_mentions(const gt_template *template, const char *code, gt_source *source)
{
    for (const char *at = code; *at;) {
        size_t length = gt_name_length(at);
        int i = length ? value_of(template, at, length) : -1;
        if (i >= 0)
            source->mentions[i] = may_be_defined(template, i);
        at += length ? length : 1;
    }
}

typedef struct request {
    expansion start;
    const char *name;
} request;

static gt_status print_expanded(FILE *stream, const void *user)
{
    request r = *(const request *)user;
    r.start.out = stream;
    return expand(&r.start, r.name);
}

gt_status gt_source_read(gt_templates *templates, const gt_template *template, gt_lineage asker,
                         const char *name, gt_source *source)
{
    char *text;
    size_t size;
    request r = {{.templates = templates, .asker = asker}, name};
    GT_TRY(gt_print_text(print_expanded, &r, &text, &size));
    *source = (gt_source){.name = name, .text = gt_arena_copy(&templates->arena, text, size)};
    /* Line numbers and raw strings make code of what would be none. */
    bool all_counts = strstr(text, "__LINE__") || strstr(text, "R\"");
    keep_code(text);
    source->hash = gt_hash_string(GT_HASH_START, all_counts && source->text ? source->text : text);
    find_mentions(template, text, source);
    free(text);
    return source->text ? GT_OK : GT_NO_MEMORY;
}

gt_status gt_source_prepend(gt_arena *arena, const gt_template *template, const char *code,
                            gt_source *source)
{
    const char *text = gt_arena_join(arena, code, source->text);
    if (!text)
        return GT_NO_MEMORY;
    source->text = text;
    source->hash = gt_hash_bytes(source->hash, code, strlen(code));
    find_mentions(template, code, source);
    return GT_OK;
}
