#include "template/config.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

gt_status gt_template_applies(const gt_template *family, const gt_inputs *inputs)
{
    int64_t holds;
    for (const gt_term *term = family->applies; term; term = term->next)
        if (!gt_expr_eval(term->expr, inputs->values, &holds) || !holds)
            return GT_FAIL(GT_UNSUPPORTED, "%s applies only where %s", family->name, term->name);
    return GT_OK;
}

int gt_param_find(const gt_template *family, const char *name)
{
    for (int i = 0; i < family->param_count; i++)
        if (gt_same_word(family->params[i].name, name))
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

gt_status gt_param_parse(const gt_template *family, int index, const char *text, int64_t *value)
{
    const gt_param *param = &family->params[index];
    if (gt_parse_integer(text, value) && gt_param_index(param, *value) >= 0)
        return GT_OK;
    char allowed[512] = "";
    for (int i = 0; i < param->count; i++)
        gt_append(allowed, sizeof allowed, "%s%" PRId64, gt_list_separator(i, param->count),
                  param->values[i]);
    return GT_FAIL(GT_INVALID_ARGUMENT, "%s is %.40s; %s allows %s", param->name,
                   *text ? text : "not a number", family->name, allowed);
}

bool gt_param_is_compiled(const gt_template *family, int param)
{
    for (int i = 0; i < family->launch_count; i++)
        if (family->launches[i]->source.mentions[family->input_count + param])
            return true;
    return false;
}

/* Settles the parameters that are not given, in order, so that each may use those before it. */
static bool complete(gt_config *config, const bool *given, const gt_preset *preset,
                     const gt_inputs *inputs)
{
    const gt_template *family = config->family;
    int64_t values[GT_MAX_INPUTS + GT_MAX_PARAMS] = {0}, holds = 1;
    memcpy(values, inputs->values, (size_t)family->input_count * sizeof *values);
    if (preset && preset->when && (!gt_expr_eval(preset->when, values, &holds) || !holds))
        return false;
    for (int i = 0; i < family->param_count; i++) {
        const gt_expr *expr =
            preset && preset->values[i] ? preset->values[i] : family->params[i].fallback;
        if (!given[i]) {
            config->params[i] = family->params[i].values[0];
            if (expr && !gt_expr_eval(expr, values, &config->params[i]))
                return false;
        }
        values[family->input_count + i] = config->params[i];
    }
    return true;
}

bool gt_config_from_preset(const gt_template *family, const gt_preset *preset,
                           const gt_inputs *inputs, gt_config *config)
{
    static const bool none_given[GT_MAX_PARAMS];
    *config = (gt_config){.family = family};
    return complete(config, none_given, preset, inputs);
}

gt_status gt_config_from_node(const gt_template *family, const gt_node *params,
                              const gt_inputs *inputs, gt_config *config)
{
    bool given[GT_MAX_PARAMS] = {0};
    *config = (gt_config){.family = family};
    GT_FOR_CHILDREN (node, params) {
        int index = gt_param_find(family, node->key);
        if (index < 0)
            return GT_FAIL(GT_INVALID_ARGUMENT, "%s has no parameter %.40s", family->name,
                           node->key);
        GT_TRY(gt_param_parse(family, index, node->text, &config->params[index]));
        given[index] = true;
    }
    if (complete(config, given, NULL, inputs))
        return GT_OK;
    return GT_FAIL(GT_INVALID_ARGUMENT, "%s has no default for a missing parameter", family->name);
}

void gt_config_unbake(gt_config *config)
{
    int bake = gt_param_find(config->family, "bake");
    if (bake >= 0)
        config->params[bake] = 0;
}

bool gt_config_equal(const gt_config *a, const gt_config *b)
{
    return a->family == b->family &&
           memcmp(a->params, b->params, (size_t)a->family->param_count * sizeof *a->params) == 0;
}

const char *gt_config_text(const gt_config *config, char text[GT_CONFIG_TEXT_SIZE])
{
    *text = '\0';
    for (int i = 0; i < config->family->param_count; i++)
        gt_append(text, GT_CONFIG_TEXT_SIZE, "%s%s=%" PRId64, i ? " " : "",
                  config->family->params[i].name, config->params[i]);
    return text;
}
