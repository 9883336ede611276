#include "problem/model.h"

#include "base/numbers.h"
#include "base/text.h"
#include "problem/model_config.h"
#include "problem/spelling.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_LAYERS = 1024, MAX_SIZE = 1 << 24, REQUIRED = -1 };

/* The output layer sees one row for each sequence, however many tokens there are. */
enum { MAX_SEQUENCES = 256 };

enum traits {
    UNGATED = 1 << 0,    /* the MLP has no gate */
    QKV_BIAS = 1 << 1,   /* whatever the config says */
    ALL_BIASES = 1 << 2, /* in attention, the MLP and the router */
    EXPERTS = 1 << 3,
    LATENT = 1 << 4,     /* attention through low-rank projections */
    ENCODER = 1 << 5,    /* no output layer */
    OTHER_GATE = 1 << 6, /* whose activation is not swiglu's */
};

static const struct architecture {
    const char *names;
    unsigned traits;
    int64_t head_size; /* where the config gives none; 0 for the width over the heads */
} architectures[] = {
    {"llama,mistral,phi3,olmo,olmo2,granite,smollm3", 0, 0},
    {"qwen2", QKV_BIAS, 0},
    {"qwen3", 0, 128},
    {"gemma,gemma2,gemma3_text", OTHER_GATE, 256},
    {"mixtral,qwen3_moe,olmoe", EXPERTS, 0},
    {"qwen2_moe", EXPERTS | QKV_BIAS, 0},
    {"gpt_oss", EXPERTS | ALL_BIASES | OTHER_GATE, 64},
    {"deepseek_v2,deepseek_v3,kimi_k2", EXPERTS | LATENT, 0},
    {"gpt2,gpt_neox", UNGATED | ALL_BIASES, 0},
    {"bert,roberta,xlm-roberta", UNGATED | ALL_BIASES | ENCODER, 0},
};

typedef struct model {
    const gt_node *config;
    const gt_serving *serving;
    gt_workload *workload;
    const struct architecture *architecture;
    gt_quantization quantization;
    const char *prefix; /* of its modules' names */
    int64_t dtype, width, layer;
    gt_status status; /* the first failure, so that sizes can be read in the middle of formulas */
} model;

/* ---- Sizes ---- */

static bool has(const model *m, unsigned trait)
{
    return m->architecture->traits & trait;
}

static bool is_on(const model *m, const char *key)
{
    return gt_model_says(m->config, key, "true");
}

/* After a failure it gives 1, which is safe to compute with. */
static int64_t size_of(model *m, const char *keys, int64_t missing)
{
    const gt_node *node = gt_model_value(m->config, keys);
    int64_t size = missing;
    if (m->status == GT_OK && !node && missing == REQUIRED)
        m->status = GT_DAMAGED("it has no %.*s", (int)strcspn(keys, ","), keys);
    if (m->status == GT_OK && node &&
        gt_parse_bounded(node->key, node->text, missing != 0, MAX_SIZE, &size) != GT_OK)
        m->status = GT_BAD_FILE;
    return m->status == GT_OK ? size : 1;
}

/* One GPU's part. */
static int64_t share(model *m, int64_t size, const char *what)
{
    int64_t ways = m->serving->ways;
    if (m->status == GT_OK && size % ways)
        m->status =
            GT_DAMAGED("--tp %" PRId64 " does not divide its %" PRId64 " %s", ways, size, what);
    return gt_max(size / ways, 1);
}

/* ---- Products ---- */

static gt_problem linear(const model *m, int64_t n, int64_t k, bool bias)
{
    gt_problem problem = GT_PROBLEM_INIT(m->dtype, 0, n, k);
    problem.transb = GT_TRANS;
    problem.epilogue = bias || has(m, ALL_BIASES) ? GT_EPILOGUE_BIAS : GT_EPILOGUE_NONE;
    return problem;
}

static void add_rows(model *m, gt_problem problem, int64_t from, int64_t to)
{
    gt_workload_item item = {.problem = problem, .range = {.from = from, .to = to}, .count = 1};
    item.problem.m = to;
    if (m->status == GT_OK)
        m->status = gt_workload_add_as_given(m->workload, &item);
}

/* A module of this layer. Each token is `copies` of its rows. */
static void add(model *m, const char *part, const char *name, gt_problem problem, int64_t copies)
{
    char module[GT_MESSAGE_SIZE];
    snprintf(module, sizeof module, "%smodel.layers.%" PRId64 ".%s.%s", m->prefix, m->layer, part,
             name);
    gt_quantization_apply(&m->quantization, module, &problem);
    add_rows(m, problem, copies * m->serving->fewest_tokens, copies * m->serving->most_tokens);
}

static void add_attention(model *m, int64_t all_heads)
{
    int64_t usual = m->architecture->head_size, ways = m->serving->ways;
    usual = usual ? usual : m->width / all_heads;
    int64_t size = size_of(m, "head_dim", usual ? usual : REQUIRED);
    int64_t heads = share(m, all_heads, "attention heads");
    int64_t shared = size_of(m, "num_key_value_heads", all_heads);
    /* With fewer of those than GPUs, each GPU keeps a copy of one. */
    shared = ways % shared ? share(m, shared, "key-value heads") : 1;
    bool bias = is_on(m, "attention_bias");
    add(m, "self_attn", "q_proj",
        linear(m, (heads + 2 * shared) * size, m->width, bias || has(m, QKV_BIAS)), 1);
    add(m, "self_attn", "o_proj", linear(m, m->width, heads * size, bias), 1);
}

/* The projections down to the latent ranks are whole on every GPU. */
static void add_latent_attention(model *m, int64_t all_heads)
{
    int64_t heads = share(m, all_heads, "attention heads");
    int64_t q_rank = size_of(m, "q_lora_rank", 0), kv_rank = size_of(m, "kv_lora_rank", REQUIRED);
    int64_t plain = size_of(m, "qk_nope_head_dim", REQUIRED);
    int64_t rotary = size_of(m, "qk_rope_head_dim", REQUIRED);
    int64_t value = size_of(m, "v_head_dim", REQUIRED);
    add(m, "self_attn", "kv_a_proj_with_mqa", linear(m, q_rank + kv_rank + rotary, m->width, false),
        1);
    add(m, "self_attn", q_rank ? "q_b_proj" : "q_proj",
        linear(m, heads * (plain + rotary), q_rank ? q_rank : m->width, false), 1);
    add(m, "self_attn", "kv_b_proj", linear(m, heads * (plain + value), kv_rank, false), 1);
    add(m, "self_attn", "o_proj", linear(m, m->width, heads * value, false), 1);
}

/* A plain MLP has no experts, and one copy of each token. */
static void add_mlp(model *m, const char *part, int64_t whole, int64_t experts, int64_t copies)
{
    int64_t inner = share(m, whole, "inner columns");
    gt_problem up = linear(m, has(m, UNGATED) ? inner : 2 * inner, m->width, is_on(m, "mlp_bias"));
    gt_problem down = linear(m, m->width, inner, is_on(m, "mlp_bias"));
    up.experts = down.experts = experts;
    if (m->serving->swiglu)
        up.epilogue = GT_EPILOGUE_SWIGLU;
    add(m, part, "up_proj", up, copies);
    add(m, part, "down_proj", down, copies);
}

static void add_experts(model *m)
{
    int64_t experts = size_of(m, "num_local_experts,num_experts,n_routed_experts", REQUIRED);
    int64_t chosen = size_of(m, "num_experts_per_tok,experts_per_token", REQUIRED);
    int64_t inner = size_of(m, "moe_intermediate_size,intermediate_size", REQUIRED);
    int64_t shared = size_of(m, "shared_expert_intermediate_size", 0);
    shared += inner * size_of(m, "n_shared_experts", 0);
    /* The router is never quantised. */
    add_rows(m, linear(m, experts, m->width, false), m->serving->fewest_tokens,
             m->serving->most_tokens);
    add_mlp(m, "mlp.experts.0", inner, experts, chosen);
    if (shared)
        add_mlp(m, has(m, LATENT) ? "mlp.shared_experts" : "mlp.shared_expert", shared, 0, 1);
}

static bool layer_has_experts(model *m)
{
    int64_t layer;
    GT_FOR_CHILDREN (dense, gt_node_get(m->config, "mlp_only_layers"))
        if (gt_parse_integer(dense->text, &layer) && layer == m->layer)
            return false;
    return has(m, EXPERTS) && m->layer >= size_of(m, "first_k_dense_replace", 0) &&
           m->layer % size_of(m, "moe_layer_freq", 1) == 0 &&
           (m->layer + 1) % size_of(m, "decoder_sparse_step", 1) == 0;
}

static void add_output(model *m)
{
    gt_problem problem = linear(m, size_of(m, "vocab_size", REQUIRED), m->width, false);
    problem.n = gt_ceil_div(problem.n, m->serving->ways);
    problem.epilogue = GT_EPILOGUE_NONE;
    add_rows(m, problem, m->serving->most_tokens > MAX_SEQUENCES ? 1 : m->serving->fewest_tokens,
             gt_min(m->serving->most_tokens, MAX_SEQUENCES));
}

static gt_status add_layers(model *m)
{
    m->width = size_of(m, "hidden_size,n_embd", REQUIRED);
    int64_t heads = size_of(m, "num_attention_heads,n_head", REQUIRED);
    int64_t layers = size_of(m, "num_hidden_layers,n_layer", REQUIRED);
    if (layers > MAX_LAYERS)
        return GT_DAMAGED("it has more than the limit of %d layers", MAX_LAYERS);
    for (m->layer = 0; m->layer < layers && m->status == GT_OK; m->layer++) {
        (has(m, LATENT) ? add_latent_attention : add_attention)(m, heads);
        if (layer_has_experts(m))
            add_experts(m);
        else
            add_mlp(
                m, "mlp",
                size_of(m, "intermediate_size,n_inner", has(m, UNGATED) ? 4 * m->width : REQUIRED),
                0, 1);
    }
    if (!has(m, ENCODER))
        add_output(m);
    return m->status;
}

/* ---- The model ---- */

static gt_status find_architecture(model *m)
{
    char known[GT_MESSAGE_SIZE] = "", name[GT_WORD_SIZE];
    const char *type = gt_model_word(m->config, "model_type");
    if (!*type)
        return GT_DAMAGED("not a Hugging Face model's config: it has no model_type");
    for (int i = 0; i < GT_COUNT(architectures); i++) {
        m->architecture = &architectures[i];
        if (gt_name_index(architectures[i].names, type) >= 0)
            return GT_OK;
        for (const char *names = architectures[i].names; gt_next_word(&names, name);)
            GT_APPEND_ITEM(known, "%s", name);
    }
    return GT_DAMAGED(
        "the architecture %.40s is not known; list its problems in a CSV, or find them with "
        "gemm-tune run. These are known: %s",
        type, known);
}

/* The model's own config if it has one of these keys, or else its language model's. */
static const gt_node *holder_of(const model *m, const gt_node *root, const char *keys)
{
    return gt_model_value(root, keys) ? root : m->config;
}

static gt_status read_model(model *m, const gt_node *root)
{
    /* A model that also sees or hears keeps its language model's config inside its own. */
    const gt_node *inner = gt_model_value(root, "text_config");
    m->config = inner ? inner : root;
    m->prefix = inner ? "language_model." : "";
    if (inner)
        gt_names_add(&m->workload->notes.renamed, "only its language model");
    GT_TRY(find_architecture(m));
    if (m->serving->swiglu && has(m, UNGATED | OTHER_GATE))
        return GT_DAMAGED("its activation is not swiglu");

    const char *types = "dtype,torch_dtype", *schemes = "quantization_config,compression_config";
    const char *type = gt_model_word(holder_of(m, root, types), types);
    const gt_node *quantization = gt_model_value(holder_of(m, root, schemes), schemes);
    if (!*type)
        type = quantization ? "bf16" : "f32";
    m->dtype = m->serving->dtype;
    if (m->dtype == GT_DEFAULT && gt_spelled_type(type, &m->dtype) != GT_OK)
        return GT_DAMAGED("its dtype is '%.40s'; give a --dtype", type);
    GT_TRY(gt_quantization_read(&m->quantization, quantization));
    return add_layers(m);
}

gt_status gt_model_read(gt_workload *workload, const char *path, const gt_serving *serving)
{
    model m = {.serving = serving, .workload = workload};
    gt_arena arena = {0};
    gt_node *root;
    workload->notes = (gt_workload_notes){0};
    if (serving->fewest_tokens < 1 || serving->most_tokens > MAX_SIZE)
        return GT_INVALID("a model's --m is its tokens, from 1 to %d", MAX_SIZE);

    gt_status status = gt_model_config_read(path, &arena, &root);
    if (status == GT_OK && read_model(&m, root) != GT_OK)
        status = GT_DAMAGED("%s: %s", path, gt_last_message());
    gt_quantization_free(&m.quantization);
    gt_arena_free(&arena);

    return status;
}
