#include "problem/model_config.h"

#include "base/file.h"
#include "base/text.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define UNRUNNABLE(format, ...)                                                                    \
    GT_FAIL(GT_UNSUPPORTED, "its quantisation cannot be run: " format, __VA_ARGS__)

enum { MAX_CONFIG_BYTES = 1 << 20 };

static const char PATTERN_MARK[] = "re:";

/* JSON is YAML, but for the pairs of escapes in which it writes an emoji. Only labels hold any. */
static void blank_surrogates(char *text)
{
    for (char *at = text; (at = strchr(at, '\\')) && at[1]; at += 2)
        if (at[1] == 'u' && gt_upper(at[2]) == 'D' && at[3] >= '8')
            at[2] = 'E';
}

gt_status gt_model_config_read(const char *path, gt_arena *arena, gt_node **root)
{
    static const char *const labels[] = {"id2label", "label2id", NULL};
    char *text;
    size_t size;
    GT_TRY(gt_file_read(path, MAX_CONFIG_BYTES, &text, &size));
    blank_surrogates(text);
    gt_status status = gt_node_parse_but(labels, path, text, size, arena, root);
    free(text);
    return status;
}

const gt_node *gt_model_value(const gt_node *config, const char *keys)
{
    for (char key[GT_WORD_SIZE]; gt_next_word(&keys, key);) {
        const gt_node *node = gt_node_get(config, key);
        if (node && (node->kind != GT_SCALAR || *node->text))
            return node;
    }
    return NULL;
}

const char *gt_model_word(const gt_node *config, const char *keys)
{
    const gt_node *node = gt_model_value(config, keys);
    return node ? node->text : "";
}

bool gt_model_says(const gt_node *config, const char *keys, const char *word)
{
    return gt_same_word(gt_model_word(config, keys), word);
}

static gt_status read_four_bits(gt_quantization *q, const gt_node *config, int64_t weights)
{
    const char *bits = gt_model_word(config, "bits,w_bit,num_bits");
    const char *group = gt_model_word(config, "group_size,q_group_size");
    if (strcmp(bits, "4") != 0)
        return UNRUNNABLE("weights of %.20s bits, without quantised activations",
                          *bits ? bits : "?");
    q->weights = weights;
    int64_t theirs;
    if (!gt_parse_integer(group, &theirs))
        theirs = 0;
    /* A larger group, or one for all of k, is packed as several of ours with one scale. */
    bool is_whole = theirs == -1 || gt_model_says(config, "strategy", "channel");
    int index = is_whole ? GT_GROUP_SIZES - 1 : gt_group_within(theirs);
    q->group_size = index < 0 ? 0 : gt_group_size(index);
    /* The MX standard fixes its group, so a model with another is in some other format. */
    if (weights == GT_WEIGHTS_INT4 ? is_whole || (theirs > 0 && index >= 0)
                                   : theirs == GT_MXFP4_GROUP && !is_whole)
        return GT_OK;
    return UNRUNNABLE("4-bit weights with a group_size of %.20s", *group ? group : "none");
}

static bool is_block_side(const gt_node *side)
{
    int64_t length;
    return gt_parse_integer(side->text, &length) && length == GT_SCALE_BLOCK;
}

static gt_status read_blocks(gt_quantization *q, const gt_node *sides)
{
    q->scaling = GT_SCALING_BLOCK;
    if (gt_scaling_takes(q->scaling, q->dtype) && sides && sides->count == 2 &&
        is_block_side(sides->first) && is_block_side(sides->first->next))
        return GT_OK;
    return UNRUNNABLE("scales for blocks other than %d by %d of fp8", GT_SCALE_BLOCK,
                      GT_SCALE_BLOCK);
}

static gt_status read_fp8(gt_quantization *q, const gt_node *config)
{
    const gt_node *block = gt_model_value(config, "weight_block_size");
    if (gt_model_value(config, "fmt") && !gt_model_says(config, "fmt", "e4m3"))
        return UNRUNNABLE("fp8 in the form %.20s", gt_model_word(config, "fmt"));
    q->dtype = GT_E4M3;
    /* Activations that are scaled as they come get a scale for each token. */
    q->scaling =
        gt_model_says(config, "activation_scheme", "static") ? GT_SCALING_TENSOR : GT_SCALING_ROW;
    return block ? read_blocks(q, block) : GT_OK;
}

static bool targets_every_layer(const gt_node *group)
{
    GT_FOR_CHILDREN (target, gt_node_get(group, "targets"))
        if (strcmp(target->text, "Linear") == 0)
            return true;
    return false;
}

static gt_status read_compressed(gt_quantization *q, const gt_node *config)
{
    const gt_node *groups = gt_model_value(config, "config_groups");
    if (!groups || groups->count != 1 || !targets_every_layer(groups->first))
        return UNRUNNABLE("%s",
                          "compressed-tensors, unless one of config_groups targets every Linear");
    const gt_node *weights = gt_model_value(groups->first, "weights");
    const gt_node *inputs = gt_model_value(groups->first, "input_activations");
    bool floating = gt_model_says(weights, "type", "float");
    if (!inputs)
        return read_four_bits(q, weights, floating ? GT_WEIGHTS_MXFP4 : GT_WEIGHTS_INT4);
    if (!gt_model_says(weights, "num_bits", "8") || !gt_model_says(inputs, "num_bits", "8") ||
        floating != gt_model_says(inputs, "type", "float"))
        return UNRUNNABLE("%.8s%.8s weights with %.8s%.8s activations",
                          gt_model_word(weights, "type"), gt_model_word(weights, "num_bits"),
                          gt_model_word(inputs, "type"), gt_model_word(inputs, "num_bits"));
    q->dtype = floating ? GT_E4M3 : GT_I8;
    if (gt_model_says(weights, "strategy", "block") || gt_model_says(weights, "strategy", "group"))
        return read_blocks(q, gt_model_value(weights, "block_structure"));
    bool one_each =
        gt_model_says(weights, "strategy", "tensor") && gt_model_says(inputs, "strategy", "tensor");
    q->scaling = one_each ? GT_SCALING_TENSOR : GT_SCALING_ROW;
    return GT_OK;
}

static gt_status read_method(gt_quantization *q, const gt_node *config)
{
    enum { GPTQ, AWQ, FP8, FBGEMM_FP8, MXFP4, COMPRESSED };
    static const char *const methods[] = {
        "gptq", "awq", "fp8", "fbgemm_fp8", "mxfp4", "compressed-tensors", NULL};
    const char *method = gt_model_word(config, "quant_method");
    switch (gt_find_word(methods, method)) {
    case GPTQ:
    case AWQ:
        return read_four_bits(q, config, GT_WEIGHTS_INT4);
    case FP8:
    case FBGEMM_FP8:
        return read_fp8(q, config);
    case COMPRESSED:
        return read_compressed(q, config);
    case MXFP4:
        q->weights = GT_WEIGHTS_MXFP4;
        q->only_experts = true;
        return GT_OK;
    default:
        return UNRUNNABLE("the quant_method '%.40s'; %s can", method,
                          gt_list_words(methods, (char[GT_MESSAGE_SIZE]){0}));
    }
}

static bool is_pattern(const gt_node *name)
{
    return strncmp(name->text, PATTERN_MARK, strlen(PATTERN_MARK)) == 0;
}

/* They are Python's, matched from the start. POSIX has most of that, but no (?: and no \d, and no
 * escapes in brackets. False for what it cannot say. */
static bool translate(const char *pattern, char text[GT_MESSAGE_SIZE])
{
    bool in_brackets = false;
    snprintf(text, GT_MESSAGE_SIZE, "^(");
    for (const char *at = pattern; *at; at++) {
        if (*at != '\\' || !at[1]) {
            in_brackets = *at == '[' || (in_brackets && *at != ']');
            gt_append(text, GT_MESSAGE_SIZE, "%c", *at);
            at += strncmp(at, "(?:", 3) == 0 ? 2 : 0;
        } else if (*++at == 'd') {
            gt_append(text, GT_MESSAGE_SIZE, in_brackets ? "0-9" : "[0-9]");
        } else if (in_brackets ? strchr("._", *at) != NULL
                               : !gt_name_length(at) || strchr("_wWsSbB", *at)) {
            gt_append(text, GT_MESSAGE_SIZE, "%s%c", in_brackets ? "" : "\\", *at);
        } else {
            return false;
        }
    }
    gt_append(text, GT_MESSAGE_SIZE, ")");
    return !strchr(text, '{') && !strstr(text, "(?");
}

static gt_status add_pattern(gt_quantization *q, const char *pattern)
{
    char text[GT_MESSAGE_SIZE];
    if (q->pattern_count == GT_MAX_PATTERNS)
        return UNRUNNABLE("more than the limit of %d patterns of modules to ignore",
                          GT_MAX_PATTERNS);
    if (!translate(pattern, text) ||
        regcomp(&q->patterns[q->pattern_count], text, REG_EXTENDED | REG_NOSUB) != 0)
        return UNRUNNABLE("the pattern %.80s, of modules to ignore, is not understood", pattern);
    q->pattern_count++;
    return GT_OK;
}

gt_status gt_quantization_read(gt_quantization *q, const gt_node *config)
{
    if (!config)
        return GT_OK;
    q->exempt = gt_model_value(config, "ignore,modules_to_not_convert,ignored_layers");
    GT_FOR_CHILDREN (name, q->exempt)
        if (is_pattern(name))
            GT_TRY(add_pattern(q, name->text + strlen(PATTERN_MARK)));
    return read_method(q, config);
}

void gt_quantization_free(gt_quantization *q)
{
    while (q->pattern_count)
        regfree(&q->patterns[--q->pattern_count]);
}

/* A name stands for whole parts of a module's: "mlp.gate" is not in "mlp.gate_proj". */
static bool is_exempt(const gt_quantization *q, const char *module)
{
    char dotted[GT_MESSAGE_SIZE], wanted[GT_MESSAGE_SIZE];
    snprintf(dotted, sizeof dotted, ".%s.", module);
    GT_FOR_CHILDREN (name, q->exempt) {
        snprintf(wanted, sizeof wanted, "*.%s.*", name->text);
        if (!is_pattern(name) && fnmatch(wanted, dotted, 0) == 0)
            return true;
    }
    for (int i = 0; i < q->pattern_count; i++)
        if (regexec(&q->patterns[i], module, 0, NULL, 0) == 0)
            return true;
    return false;
}

void gt_quantization_apply(const gt_quantization *q, const char *module, gt_problem *p)
{
    if ((!q->dtype && !q->weights) || (q->only_experts && !p->experts) || is_exempt(q, module))
        return;
    int64_t half = p->dtype == GT_F16 ? GT_F16 : GT_BF16;
    p->dtype = q->dtype ? q->dtype : half;
    /* Where tensor scales cannot give the model's type, a layer runs with rows of one scale. */
    p->scaling =
        q->scaling || !q->dtype || gt_dtype_gives(q->dtype, half) ? q->scaling : GT_SCALING_ROW;
    p->out = p->scaling ? half : GT_DEFAULT;
    p->weights = q->weights;
    p->group_size = q->group_size;
}
