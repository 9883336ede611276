#include "template/config.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static bool holds(const gt_expr *condition, const int64_t *values)
{
    int64_t value;
    return gt_expr_eval(condition, values, &value) && value;
}

gt_status gt_template_applies(const gt_template *template, const gt_inputs *inputs)
{
    unsigned lacking = inputs->features & ~template->features;
    if (lacking)
        return GT_FAIL(GT_UNSUPPORTED, "%s does not have %s among its features", template->name,
                       template->vocabulary->features[__builtin_ctz(lacking)]);
    for (const gt_term *term = template->applies; term; term = term->next)
        if (!holds(term->expr, inputs->values))
            return GT_FAIL(GT_UNSUPPORTED, "%s applies only where %s", template->name, term->name);
    return GT_OK;
}

int gt_param_find(const gt_template *template, const char *name)
{
    for (int i = 0; i < template->param_count; i++)
        if (gt_same_word(template->params[i].name, name))
            return i;
    return -1;
}

int gt_param_index(const gt_param *param, int64_t value)
{
    for (int i = 0; i < param->count; i++)
        if (param->values[i] == value)
            return i;
    return -1;
}

gt_status gt_param_parse(const gt_template *template, int index, const char *text, int64_t *value)
{
    const gt_param *param = &template->params[index];
    if (gt_parse_integer(text, value) && gt_param_index(param, *value) >= 0)
        return GT_OK;
    char allowed[512] = "";
    for (int i = 0; i < param->count; i++) {
        /* A long list skips to its last value. */
        if (strlen(allowed) > sizeof allowed - GT_WORD_SIZE && i < param->count - 1) {
            gt_append(allowed, sizeof allowed, ", ...");
            i = param->count - 1;
        }
        gt_append(allowed, sizeof allowed, "%s%" PRId64, gt_list_separator(i, param->count),
                  param->values[i]);
    }
    return GT_INVALID("%s is %.40s; %s allows %s", param->name, *text ? text : "not a number",
                      template->name, allowed);
}

bool gt_param_is_in_source(const gt_template *template, int param)
{
    for (int i = 0; i < template->launch_count; i++)
        if (template->launches[i]->source.mentions[gt_param_place(template, param)])
            return true;
    return false;
}

/* Settles the parameters that are not given, in order, so that each may use those before it. */
static bool complete(gt_config *config, const bool *given, const gt_preset *preset,
                     const gt_inputs *inputs)
{
    const gt_template *template = config->template;
    int64_t values[GT_MAX_INPUTS + GT_MAX_PARAMS] = {0};
    memcpy(values, inputs->values, (size_t) template->input_count * sizeof *values);
    if (preset && preset->when && !holds(preset->when, values))
        return false;
    for (int i = 0; i < template->param_count; i++) {
        const gt_expr *expr =
            preset && preset->values[i] ? preset->values[i] : template->params[i].fallback;
        if (!given[i]) {
            config->params[i] = template->params[i].values[0];
            if (expr && !gt_expr_eval(expr, values, &config->params[i]))
                return false;
        }
        values[gt_param_place(template, i)] = config->params[i];
    }
    return true;
}

bool gt_config_from_preset(const gt_template *template, const gt_preset *preset,
                           const gt_inputs *inputs, gt_config *config)
{
    static const bool none_given[GT_MAX_PARAMS];
    *config = (gt_config){.template = template};
    return complete(config, none_given, preset, inputs);
}

void gt_config_offer_presets(const gt_template *template, const gt_inputs *inputs,
                             gt_config_taker *take, void *user)
{
    gt_config config;
    bool is_served = false;
    for (const gt_preset *preset = template->presets; preset; preset = preset->next)
        if (gt_config_from_preset(template, preset, inputs, &config))
            is_served |= take(user, &config);
    if (!is_served && gt_config_from_preset(template, NULL, inputs, &config))
        take(user, &config);
}

gt_status gt_config_from_node(const gt_template *template, const gt_node *params,
                              const gt_inputs *inputs, gt_config *config)
{
    bool given[GT_MAX_PARAMS] = {0};
    *config = (gt_config){.template = template};
    GT_FOR_CHILDREN (node, params) {
        int index = gt_param_find(template, node->key);
        if (index < 0)
            return GT_INVALID("%s has no parameter %.40s", template->name, node->key);
        GT_TRY(gt_param_parse(template, index, node->text, &config->params[index]));
        given[index] = true;
    }
    if (!inputs || complete(config, given, NULL, inputs))
        return GT_OK;
    return GT_INVALID("%s has no default for a missing parameter", template->name);
}

int gt_bake_param(const gt_template *template)
{
    return gt_param_find(template, "bake");
}

bool gt_config_is_baked(const gt_config *config)
{
    int bake = gt_bake_param(config->template);
    return bake >= 0 && config->params[bake] != GT_UNBAKED;
}

bool gt_config_unbake(gt_config *config)
{
    bool is_baked = gt_config_is_baked(config);
    if (is_baked)
        config->params[gt_bake_param(config->template)] = GT_UNBAKED;
    return is_baked;
}

bool gt_config_equal(const gt_config *a, const gt_config *b)
{
    return a->template == b->template &&
           memcmp(a->params, b->params, (size_t)a->template->param_count * sizeof *a->params) == 0;
}

int gt_config_add(gt_config *list, int *count, int room, const gt_config *config)
{
    int at = 0;
    while (at < *count && !gt_config_equal(&list[at], config))
        at++;
    if (at == *count && at < room)
        list[(*count)++] = *config;
    return at;
}

const char *gt_config_text(const gt_config *config, char text[GT_CONFIG_TEXT_SIZE])
{
    *text = '\0';
    for (int i = 0; i < config->template->param_count; i++)
        gt_append_count(text, GT_CONFIG_TEXT_SIZE, config->template->params[i].name,
                        config->params[i]);
    return text;
}
