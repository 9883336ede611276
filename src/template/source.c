/* Source files: their includes written out, and the values that they mention. */
#include "template/template.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 32, MAX_FILE_NAME = 128 };

typedef struct expansion {
    gt_templates *templates;
    FILE *out;
    int count;
    char seen[MAX_FILES][MAX_FILE_NAME];
} expansion;

static bool is_include(const char *line, char name[MAX_FILE_NAME])
{
    line += strspn(line, " \t");
    if (strncmp(line, "#include", 8) != 0)
        return false;
    line += 8 + strspn(line + 8, " \t");
    if (*line != '"')
        return false;
    snprintf(name, MAX_FILE_NAME, "%.*s", (int)strcspn(line + 1, "\"\n"), line + 1);
    return true;
}

/* Each file is written once, however often it is included. */
static gt_status expand(expansion *e, const char *name)
{
    for (int i = 0; i < e->count; i++)
        if (strcmp(e->seen[i], name) == 0)
            return GT_OK;
    if (e->count == MAX_FILES)
        return GT_FAIL(GT_BAD_FILE, "more than the limit of %d included files", MAX_FILES);
    if (strpbrk(name, "\"\\\n"))
        return GT_FAIL(GT_BAD_FILE, "%s: a source's name cannot hold a quote or backslash", name);
    snprintf(e->seen[e->count++], MAX_FILE_NAME, "%s", name);

    gt_file file;
    GT_TRY(gt_templates_file(e->templates, name, &file));
    const char *line = (const char *)file.data;
    line += strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    fprintf(e->out, "#line 1 \"%s\"\n", name);
    for (int number = 1; *line; number++) {
        char included[MAX_FILE_NAME];
        size_t length = strcspn(line, "\n");
        if (is_include(line, included)) {
            if (expand(e, included) != GT_OK)
                return GT_FAIL(GT_BAD_FILE, "%s:%d: %s", file.name, number, gt_last_message());
            fprintf(e->out, "#line %d \"%s\"", number + 1, name);
        } else {
            fwrite(line, 1, length, e->out);
        }
        fputc('\n', e->out);
        line += length + (line[length] != '\0');
    }
    return GT_OK;
}

static bool is_upper_case_of(const char *word, size_t length, const char *name)
{
    size_t i = 0;
    while (i < length && word[i] == gt_upper(name[i]))
        i++;
    return i == length && !name[i];
}

static const char *skip_past(const char *text, const char *end)
{
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

static void find_mentions(const gt_template *family, gt_source *source)
{
    for (const char *at = source->text; *at;) {
        size_t length = gt_name_length(at);
        for (int i = 0; *at >= 'A' && *at <= 'Z' && i < family->value_count; i++)
            if (is_upper_case_of(at, length, family->value_names[i]))
                source->mentions[i] = i >= family->input_count || !family->vocabulary->is_size[i];
        if (at[0] == '/' && (at[1] == '*' || at[1] == '/'))
            at = skip_past(at + 2, at[1] == '*' ? "*/" : "\n");
        else
            at += length ? length : 1;
    }
}

gt_status gt_source_read(gt_templates *templates, const gt_template *family, const char *name,
                         gt_source *source)
{
    char *text = NULL;
    size_t size = 0;
    expansion e = {.templates = templates, .out = open_memstream(&text, &size)};
    if (!e.out)
        return GT_NO_MEMORY;
    gt_status status = expand(&e, name);
    GT_TRY(gt_close_text(e.out, &text));
    *source = (gt_source){.name = name, .text = gt_arena_copy(&templates->arena, text, size)};
    free(text);
    GT_TRY(status);
    if (!source->text)
        return GT_NO_MEMORY;
    source->hash = gt_hash_bytes(GT_HASH_START, source->text, size);
    find_mentions(family, source);
    return GT_OK;
}
