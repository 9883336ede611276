/* What writing a YAML file back needs: its values and its comments. */
#include "base/node.h"

#include <string.h>
#include <yaml.h>

static bool emit_text(yaml_emitter_t *emitter, const char *text, const char *tag, bool quoted)
{
    yaml_event_t event;
    quoted = quoted || strchr(text, '\n');
    return yaml_scalar_event_initialize(
               &event, NULL, (const yaml_char_t *)tag, (const yaml_char_t *)text, -1, !tag, !tag,
               quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE) &&
           yaml_emitter_emit(emitter, &event);
}

static bool emit_value(yaml_emitter_t *emitter, const gt_node *node)
{
    if (node->kind == GT_SCALAR) {
        /* Flow style cannot leave a null blank. */
        bool null = !*node->text && !node->quoted;
        return emit_text(emitter, null ? "null" : node->text, node->tag, node->quoted);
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

gt_status gt_node_emit(const gt_node *node, FILE *stream)
{
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter))
        return GT_NO_MEMORY;
    yaml_emitter_set_output_file(&emitter, stream);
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
    char passed = *c->at++;
    while ((*c->at & 0xC0) == 0x80)
        c->at++;
    c->column++;
    if (passed == '\n' || (passed == '\r' && *c->at != '\n'))
        *c = (cursor){c->at, c->line + 1, 0};
}

/* Any # between two tokens starts a comment. */
static gt_status pass_token(cursor *c, const yaml_token_t *token, gt_comment_hook *hook, void *user)
{
    while (is_before(c, token->start_mark)) {
        if (*c->at == '#') {
            size_t length = strcspn(c->at, "\r\n");
            GT_TRY(hook(user, (int)c->line + 1, c->at, length));
            c->at += length - 1;
        }
        step(c);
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
    cursor c = {strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text, 0, 0};
    gt_status status = GT_OK;
    while (status == GT_OK && yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN) {
        status = pass_token(&c, &token, hook, user);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return status;
}
