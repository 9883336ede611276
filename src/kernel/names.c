#include "kernel/names.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define ALIAS_START "#define "

/* A name, a number, a literal or one other character of a source. */
typedef struct token {
    char text[GT_MAX_NAME + 2]; /* a longer one is cut */
    bool in_directive;
} token;

typedef struct lexer {
    gt_lexer c;
    bool in_prelude;
    bool in_pragma; /* the string of a _Pragma is code */
} lexer;

static const char *skip_past(const char *text, const char *end)
{
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

/* Passes over a _Pragma's opening or its closing quote. */
static void skip_pragma_marks(lexer *l)
{
    static const char pragma[] = "_Pragma(\"";
    while (l->in_pragma ? *l->c.next == '"' : strncmp(l->c.next, pragma, strlen(pragma)) == 0) {
        l->c.next += l->in_pragma ? 1 : strlen(pragma);
        l->in_pragma = !l->in_pragma;
    }
}

/* The user's own, and empty at the end. The #line marks say which file follows. */
static token next_token(lexer *l)
{
    static const char prelude[] = "\"" KERNEL_PRELUDE "\"";
    token t = {0};
    for (skip_pragma_marks(l); gt_lexer_step(&l->c); skip_pragma_marks(l)) {
        const char *at = l->c.piece;
        if (l->c.is_gap && *at == '#')
            l->in_prelude = strncmp(at + strcspn(at, "\"\n"), prelude, strlen(prelude)) == 0;
        if (l->c.is_gap || l->in_prelude)
            continue;
        snprintf(t.text, sizeof t.text, "%.*s", (int)(l->c.next - at), at);
        t.in_directive = l->c.in_directive;
        break;
    }
    return t;
}

static bool is_among(const token *t, const char *const *texts)
{
    while (*texts && strcmp(*texts, t->text) != 0)
        texts++;
    return *texts;
}

/* Whether a number could not stand between these two. */
static bool needs_a_name(const token *before, const token *after)
{
    static const char *const before_values[] = {"return", "case", "else", "sizeof", NULL};
    static const char *const before_names[] = {".", "->", NULL};
    static const char *const after_names[] = {"=", "[", "(", ".", "->", NULL};
    return (gt_name_length(before->text) && !before->in_directive &&
            !is_among(before, before_values)) ||
           is_among(before, before_names) || is_among(after, after_names);
}

/* Whether the source gives the name a meaning: as a variable, a member, a function, or a macro that
 * no #ifndef guards. */
static bool declares(const char *source, const char *name)
{
    lexer l = {.c.next = source};
    token before = {0}, t = next_token(&l);
    for (bool seen = false; *t.text;) {
        token after = next_token(&l);
        if (strcmp(t.text, name) == 0) {
            if (t.in_directive ? !seen && strcmp(before.text, "define") == 0
                               : needs_a_name(&before, &after))
                return true;
            seen = true;
        }
        before = t;
        t = after;
    }
    return false;
}

/* The first spelling that the source uses and does not declare; empty if it has the upper case. */
static token other_spelling(const char *source, const char *upper)
{
    lexer l = {.c.next = source};
    token found = {0}, declared = {0};
    for (token t = next_token(&l); *t.text; t = next_token(&l)) {
        if (strcmp(t.text, upper) == 0)
            return (token){0};
        if (!*found.text && gt_same_word(t.text, upper) && strcmp(t.text, declared.text) != 0)
            *(declares(source, t.text) ? &declared : &found) = t;
    }
    return found;
}

static void add_alias(FILE *stream, const char *source, const char *name)
{
    char upper[GT_MAX_NAME + 1];
    gt_in_upper_case(name, upper, sizeof upper);
    token spelling = other_spelling(source, upper);
    if (*spelling.text)
        fprintf(stream, ALIAS_START "%s %s\n", spelling.text, upper);
}

typedef struct launch_of {
    const gt_template *template;
    const gt_launch_form *form;
} launch_of;

static gt_status print_aliases(FILE *stream, const void *user)
{
    const launch_of *of = user;
    for (int i = of->template->input_count; i < of->template->first_constant; i++)
        add_alias(stream, of->form->source.text, of->template->value_names[i]);
    for (const gt_term *define = of->form->defines; define; define = define->next)
        add_alias(stream, of->form->source.text, define->name);
    return GT_OK;
}

static gt_status alias_launch(gt_arena *arena, const gt_template *template, gt_launch_form *form)
{
    char *text;
    GT_TRY(gt_print_text(print_aliases, &(launch_of){template, form}, &text, &(size_t){0}));
    gt_status status = gt_source_prepend(arena, template, text, &form->source);
    free(text);
    return status;
}

gt_status kernel_names_alias(gt_arena *arena, gt_template *template)
{
    for (int i = 0; i < template->launch_count; i++)
        GT_TRY(alias_launch(arena, template, template->launches[i]));
    return GT_OK;
}

/* The aliases come before the source's first #line. */
const char *kernel_define_name(const gt_launch_form *form, const char *name,
                               char spelling[GT_MAX_NAME + 1])
{
    for (const char *line = form->source.text; strncmp(line, ALIAS_START, strlen(ALIAS_START)) == 0;
         line = skip_past(line, "\n")) {
        const char *alias = line + strlen(ALIAS_START);
        snprintf(spelling, GT_MAX_NAME + 1, "%.*s", (int)gt_name_length(alias), alias);
        if (gt_same_word(spelling, name))
            return spelling;
    }
    return gt_in_upper_case(name, spelling, GT_MAX_NAME + 1);
}

/* ---- Parameters that nothing uses ---- */

uint32_t kernel_unused_params(const gt_template *template)
{
    gt_value_set read = {0};
    for (const gt_term *region = template->workspace; region; region = region->next)
        gt_expr_reads(region->expr, &read);
    for (int i = 0; i < template->launch_count; i++) {
        const gt_launch_form *form = template->launches[i];
        for (int value = 0; value < GT_MAX_VALUES; value++)
            if (form->source.mentions[value] || gt_set_has(&form->reads, value))
                gt_set_add(&read, value);
    }
    return ((UINT32_C(1) << template->param_count) - 1) & ~gt_params_behind(template, read);
}
