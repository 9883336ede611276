#include "template/gemm.h"

#include "base/embedded.h"
#include "base/numbers.h"
#include "problem/weights.h"
#include "template/device_inputs.h"

#include <string.h>

/* A name that came after the release stays a manifest's own to use. */
enum { FIRST_FIELD = GT_DEVICE_INPUT_COUNT, FIRST_EXTRA = FIRST_FIELD + GT_FIELD_COUNT };

/* Each input beyond the fields, and its value in gt_gemm_inputs(). */
#define EXTRAS(X)                                                                                  \
    X(dtype_size, dtype->size)                                                                     \
    X(out_size, gt_dtypes[problem->out].size)                                                      \
    X(sum_size, gt_dtypes[dtype->sum].size)                                                        \
    X(complex, gt_dtype_is_complex(problem->dtype))                                                \
    X(align_a, gt_operand_row_align(problem, GT_A))                                                \
    X(align_b, gt_operand_row_align(problem, GT_B))                                                \
    X(align_c, align_c)                                                                            \
    X(batch_a, a.count)                                                                            \
    X(batch_b, b.count)                                                                            \
    X(operand_bytes, operand_bytes)                                                                \
    X(results, saturate(results))                                                                  \
    X(span_a, gt_matrix_bytes(a))                                                                  \
    X(span_b, gt_matrix_bytes(b))                                                                  \
    X(cached, cached_permille(operand_bytes, device))                                              \
    X(slow_activation, gt_epilogue_is_smooth(problem->epilogue))                                   \
    X(whole_floats, gt_mma_in_doubles(problem->dtype) && !gt_dtype_is_complex(problem->dtype))     \
    X(mma_in_doubles, gt_mma_in_doubles(problem->dtype))                                           \
    X(widened, gt_mma_in_doubles(problem->dtype) && !gt_dtype_is_double(problem->dtype))           \
    X(mma_depth, gt_mma_depth(problem->dtype))                                                     \
    X(has_mma, gt_has_mma(device, problem->dtype))                                                 \
    X(has_wgmma, gt_has_wgmma(device))                                                             \
    X(has_clusters, gt_has_clusters(device))                                                       \
    X(whole_rows_c, align_c == GT_FULL_ALIGN && c.columns * c.element_size % GT_FULL_ALIGN == 0)   \
    X(vector_width,                                                                                \
      gt_max(2, gt_min(16, device->vector_bytes * dtype->parts / gt_dtypes[dtype->sum].size)))     \
    X(scale_a_line, of_a.line_stride)                                                              \
    X(scale_a_block, of_a.block_stride)                                                            \
    X(scale_b_line, of_b.line_stride)                                                              \
    X(scale_b_block, of_b.block_stride)                                                            \
    X(scale_b_expert, gt_problem_matrix(problem, GT_SCALE_B).stride)                               \
    X(busy_experts, gt_busy_experts(problem))                                                      \
    X(expert_spread, gt_expert_spread(problem))                                                    \
    X(ending_dtype, scaled_i8 ? GT_F32 : problem->dtype)                                           \
    X(widest_store, GT_FULL_ALIGN / gt_dtypes[problem->out].size)                                  \
    X(nibble_bytes, gt_weights_nibble_bytes(problem))
/* Those that a kernel for the features is compiled with. */
#define FEATURE_DEFINES(X)                                                                         \
    X(served, gt_problem_features(problem) != 0)                                                   \
    X(row_scales, problem->scaling == GT_SCALING_ROW)                                              \
    X(scaled_i8, scaled_i8)                                                                        \
    X(block_scales, problem->scaling == GT_SCALING_BLOCK)                                          \
    X(scale_block, GT_SCALE_BLOCK)                                                                 \
    X(packed, problem->weights != 0)                                                               \
    X(mxfp4, problem->weights == GT_WEIGHTS_MXFP4)                                                 \
    X(record_bytes, gt_weights_record_bytes(problem))                                              \
    X(nibble_places, gt_weights_places(problem))                                                   \
    X(nibble_base, gt_weights_base(problem))                                                       \
    X(routed, problem->experts != 0)                                                               \
    X(swiglu, gt_is_gated(problem))

static const char *const extras[] = {EXTRAS(GT_INPUT_NAME) FEATURE_DEFINES(GT_INPUT_NAME)};
enum {
    RELEASED_EXTRA_COUNT = 10,
    EXTRA_COUNT = GT_COUNT(((const char *[]){EXTRAS(GT_INPUT_NAME)}))
};
_Static_assert(FIRST_EXTRA + GT_COUNT(extras) <= GT_MAX_INPUTS, "every input has a place");
static const char *const scalars[] = {"alpha", "beta", NULL};

const char *const *gt_gemm_buffer_names(gt_arena *arena, gt_operand hidden)
{
    const char **names = gt_arena_alloc(arena, (GT_OPERAND_COUNT + 1) * sizeof *names);
    for (gt_operand i = 0; names && i < GT_OPERAND_COUNT; i++)
        names[i] = i == hidden ? "" : gt_operand_table[i].name;
    return names;
}

/* GEMM_ARGS in templates/common/gemm.h declares the same list, which never changes. */
static const char *const *standard_args(gt_arena *arena)
{
    static const char *const last[] = {"scalar alpha", "scalar beta", "long m", "long n", "long k"};
    static const char *const kinds[] = {"buffer ", "long ld", "long stride_"};
    struct {
        const char *args[GT_MAX_ARGS];
        char texts[GT_MAX_ARGS][GT_MAX_NAME];
    } *list = gt_arena_alloc(arena, sizeof *list);
    int count = 0;
    if (!list)
        return NULL;
    for (int i = 0; i < GT_RELEASED_OPERAND_COUNT; i++) {
        for (int j = 0; j < (gt_operand_table[i].ld ? GT_COUNT(kinds) : 1); j++, count++) {
            snprintf(list->texts[count], GT_MAX_NAME, "%s%s", kinds[j], gt_operand_table[i].name);
            list->args[count] = list->texts[count];
        }
    }
    memcpy(list->args + count, last, sizeof last);
    return list->args;
}

gt_status gt_gemm_templates(gt_templates *templates, const char *folder)
{
    gt_vocabulary *vocabulary = gt_arena_alloc(&templates->arena, sizeof *vocabulary);
    const char *const *buffers = gt_gemm_buffer_names(&templates->arena, GT_D);
    const char *const *args = standard_args(&templates->arena);
    if (!vocabulary || !buffers || !args)
        return GT_NO_MEMORY;
    *vocabulary = (gt_vocabulary){.constants = gt_dtype_names,
                                  .buffers = buffers,
                                  .scalars = scalars,
                                  .standard_args = args,
                                  .features = gt_feature_names,
                                  .feature_buffers = 1U << GT_OFFSETS,
                                  .needs_loops = true};
    gt_device_input_names(vocabulary);
    for (int i = 0; i < GT_FIELD_COUNT; i++) {
        vocabulary->inputs[FIRST_FIELD + i] = gt_fields[i].name;
        vocabulary->is_recent[FIRST_FIELD + i] = i >= GT_RELEASED_FIELD_COUNT;
        vocabulary->is_size[FIRST_FIELD + i] = gt_fields[i].is_size || i >= GT_RELEASED_FIELD_COUNT;
    }
    memcpy(&vocabulary->inputs[FIRST_EXTRA], extras, sizeof extras);
    for (int i = RELEASED_EXTRA_COUNT; i < GT_COUNT(extras); i++) {
        vocabulary->is_recent[FIRST_EXTRA + i] = true;
        vocabulary->is_size[FIRST_EXTRA + i] = i < EXTRA_COUNT;
    }
    return gt_templates_load(templates, vocabulary, gt_embedded_templates, folder);
}

static int64_t saturate(double count)
{
    return count < 0x1p56 ? (int64_t)count : INT64_C(1) << 56;
}

/* All of the operands while their sets fill half of the cache, and none once they fill it. */
static int64_t cached_permille(int64_t operand_bytes, const gt_device_info *device)
{
    int64_t room = gt_max(device->cache_size / gt_most_operand_sets(device), 1);
    return gt_min(2000 - 2000 * gt_min(operand_bytes, room) / room, 1000);
}

void gt_gemm_inputs(const gt_problem *given, const gt_device_info *device, gt_inputs *inputs)
{
    const gt_problem twin = gt_problem_in_place(given), *problem = &twin;
    const gt_dtype_facts *dtype = &gt_dtypes[problem->dtype];
    gt_matrix a = gt_problem_matrix(problem, GT_A), b = gt_problem_matrix(problem, GT_B),
              c = gt_problem_matrix(problem, GT_C);
    gt_scales of_a = gt_problem_scales(problem, GT_SCALE_A),
              of_b = gt_problem_scales(problem, GT_SCALE_B);
    double results = gt_problem_results(problem);
    int64_t align_c = gt_operand_row_align(problem, GT_C), operand_bytes = 0;
    for (gt_operand operand = GT_A; operand <= GT_C; operand++)
        operand_bytes += saturate(gt_operand_bytes(problem, operand));
    bool scaled_i8 = gt_problem_scalar(problem) != dtype->sum;
    const int64_t extra[] = {EXTRAS(GT_INPUT_VALUE) FEATURE_DEFINES(GT_INPUT_VALUE)};
    gt_device_inputs(device, NULL, 0, inputs);
    for (int i = 0; i < GT_FIELD_COUNT; i++)
        inputs->values[FIRST_FIELD + i] = gt_field_get(&gt_fields[i], problem);
    memcpy(&inputs->values[FIRST_EXTRA], extra, sizeof extra);
    inputs->features = gt_problem_features(problem);
    /* An invariant problem keeps its template even where few rows leave most experts unread. */
    int64_t all_experts = problem->invariant && problem->experts ? gt_matrix_bytes(b) : 0;
    gt_inputs_limit(inputs, (size_t)gt_max(operand_bytes, all_experts) + (64 << 20));
}

gt_status gt_gemm_recipe(const gt_problem *problem, const gt_device_info *device,
                         const gt_config *config, gt_recipe *recipe)
{
    gt_inputs inputs;
    gt_gemm_inputs(problem, device, &inputs);
    return gt_recipe_make(config, &inputs, recipe);
}
