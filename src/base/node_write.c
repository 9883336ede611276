/* What writing a YAML file back needs: its values and its comments. */
#include "base/node.h"
#include "base/text.h"

#include <string.h>
#include <yaml.h>

size_t gt_yaml_break_length(const char *text)
{
    static const char *const breaks[] = {"\r\n", "\r", "\n", "\xC2\x85", "\u2028", "\u2029"};
    for (int i = 0; i < GT_COUNT(breaks); i++)
        if (*text == *breaks[i] && strncmp(text, breaks[i], strlen(breaks[i])) == 0)
            return strlen(breaks[i]);
    return 0;
}

static size_t line_length(const char *text)
{
    size_t length = 0;
    while (text[length] && !gt_yaml_break_length(text + length))
        length++;
    return length;
}

static bool emit_text(yaml_emitter_t *emitter, const char *text, const char *tag, bool quoted)
{
    yaml_event_t event;
    quoted = quoted || text[line_length(text)];
    return yaml_scalar_event_initialize(
               &event, NULL, (const yaml_char_t *)tag, (const yaml_char_t *)text, -1, !tag, !tag,
               quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE) &&
           yaml_emitter_emit(emitter, &event);
}

static bool emit_value(yaml_emitter_t *emitter, const gt_node *node)
{
    if (node->kind == GT_SCALAR) {
        /* Flow style cannot leave a null blank. */
        if (!*node->text && !node->quoted && !node->tag)
            return emit_text(emitter, "null", NULL, false);
        return emit_text(emitter, node->text, node->tag,
                         node->quoted || !*node->text ||
                             (!node->tag && gt_yaml_is_null(node->text)));
    }
    yaml_event_t event;
    const yaml_char_t *tag = (const yaml_char_t *)node->tag;
    bool mapping = node->kind == GT_MAPPING;
    bool ok = mapping ? yaml_mapping_start_event_initialize(&event, NULL, tag, !tag,
                                                            YAML_FLOW_MAPPING_STYLE)
                      : yaml_sequence_start_event_initialize(&event, NULL, tag, !tag,
                                                             YAML_FLOW_SEQUENCE_STYLE);
    ok = ok && yaml_emitter_emit(emitter, &event);
    GT_FOR_CHILDREN (child, node)
        ok = ok && (!mapping || emit_text(emitter, child->key, NULL, false)) &&
             emit_value(emitter, child);
    return ok &&
           (mapping ? yaml_mapping_end_event_initialize(&event)
                    : yaml_sequence_end_event_initialize(&event)) &&
           yaml_emitter_emit(emitter, &event);
}

typedef struct output {
    FILE *stream;
    const char *first_indent, *indent;
    bool started, within_line;
} output;

/* libyaml gives a very long key a line of its own, so every line needs the indent. */
static int write_indented(void *user, unsigned char *bytes, size_t size)
{
    output *out = user;
    for (size_t length; size; bytes += length, size -= length) {
        const unsigned char *end = memchr(bytes, '\n', size);
        length = end ? (size_t)(end - bytes) + 1 : size;
        if (!out->within_line)
            fputs(out->started ? out->indent : out->first_indent, out->stream);
        out->started = true;
        out->within_line = !end;
        if (fwrite(bytes, 1, length, out->stream) != length)
            return 0;
    }
    return 1;
}

static gt_status emit_key(const gt_node *node, output *out)
{
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter))
        return GT_NO_MEMORY;
    yaml_emitter_set_output(&emitter, write_indented, out);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_set_unicode(&emitter, 1);
    bool ok =
        yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
        yaml_emitter_emit(&emitter, &event) &&
        yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1) &&
        yaml_emitter_emit(&emitter, &event) &&
        yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE) &&
        yaml_emitter_emit(&emitter, &event) && emit_text(&emitter, node->key, NULL, false) &&
        emit_value(&emitter, node) && yaml_mapping_end_event_initialize(&event) &&
        yaml_emitter_emit(&emitter, &event) && yaml_document_end_event_initialize(&event, 1) &&
        yaml_emitter_emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
    return ok ? GT_OK : GT_FAIL(GT_WRITE_FAILED, "%s cannot be written as YAML", node->key);
}

gt_status gt_node_emit(const gt_node *node, FILE *stream)
{
    return emit_key(node, &(output){.stream = stream, .first_indent = "", .indent = ""});
}

gt_status gt_node_emit_item(const gt_node *mapping, FILE *stream)
{
    output out = {.stream = stream, .first_indent = "  - ", .indent = "    "};
    GT_FOR_CHILDREN (child, mapping)
        GT_TRY(emit_key(child, &out));
    return GT_OK;
}

/* A place in UTF-8 text, counted as libyaml's marks are. */
typedef struct cursor {
    const char *at;
    size_t line, column;
} cursor;

static bool is_before(const cursor *c, yaml_mark_t mark)
{
    return *c->at && (c->line < mark.line || (c->line == mark.line && c->column < mark.column));
}

static void step(cursor *c)
{
    size_t line_end = gt_yaml_break_length(c->at);
    if (line_end) {
        *c = (cursor){c->at + line_end, c->line + 1, 0};
        return;
    }
    c->column++;
    do
        c->at++;
    while ((*c->at & 0xC0) == 0x80);
}

/* Any # between two tokens starts a comment. */
static gt_status pass_token(cursor *c, const yaml_token_t *token, gt_comment_hook *hook, void *user)
{
    while (is_before(c, token->start_mark)) {
        if (*c->at == '#') {
            size_t length = line_length(c->at);
            GT_TRY(hook(user, (int)c->line + 1, c->at, length));
            c->at += length;
        } else {
            step(c);
        }
    }
    while (is_before(c, token->end_mark))
        step(c);
    return GT_OK;
}

gt_status gt_yaml_comments(const char *text, size_t size, gt_comment_hook *hook, void *user)
{
    yaml_parser_t parser;
    yaml_token_t token;
    if (!memchr(text, '#', size) || strlen(text) != size)
        return GT_OK;
    if (!yaml_parser_initialize(&parser))
        return GT_NO_MEMORY;
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    cursor c = {gt_skip_bom(text), 0, 0};
    gt_status status = GT_OK;
    while (status == GT_OK && yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN) {
        status = pass_token(&c, &token, hook, user);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return status;
}
