/* Seeded random problems and configs. */
#include "tests/support.h"

#include "base/numbers.h"
#include "base/text.h"
#include "tuner/space.h"

/* Sizes near 1 and near multiples of a tile are where the bugs are. */
static int64_t random_size(uint64_t *random, int largest)
{
    switch (random_below(random, 6)) {
    case 0:
        return 1 + random_below(random, 9);
    case 1:
        return gt_round_up(1 + random_below(random, largest), 32) + random_below(random, 3) - 1;
    case 2:
        return gt_round_up(1 + random_below(random, largest), 16);
    default:
        return 1 + random_below(random, largest);
    }
}

gt_problem in_normal_form(gt_problem problem)
{
    OK(gt_problem_normalize(&problem, &problem));
    return problem;
}

gt_problem shape(int64_t m, int64_t n, int64_t k)
{
    return in_normal_form((gt_problem)GT_PROBLEM_INIT(GT_F32, m, n, k));
}

gt_problem layer_shape(int64_t m, int64_t n, int64_t k)
{
    gt_problem problem = GT_PROBLEM_INIT(GT_BF16, m, n, k);
    problem.transb = GT_TRANS;
    return in_normal_form(problem);
}

gt_problem random_problem(uint64_t *random, int64_t dtype, int largest)
{
    gt_problem p = GT_PROBLEM_INIT(dtype, 0, 0, 0);
    bool aligned = random_below(random, 2), is_real = gt_dtypes[dtype].parts == 1;
    p.m = random_size(random, largest);
    p.n = random_size(random, largest);
    p.k = random_size(random, largest) * (1 + random_below(random, 3));
    /* f32x3 goes to the tensor cores only over a long k. */
    p.k += dtype == GT_F32X3 && largest >= 200 ? 1024 : 0;
    p.transa = random_below(random, is_real ? 2 : 3);
    p.transb = random_below(random, is_real ? 2 : 3);
    p.batch = random_below(random, 3) ? 1 : 2 + random_below(random, 3);
    p.beta = random_below(random, 2);
    p.align = aligned ? 16 : 1 << random_below(random, 5);
    if (gt_dtypes[dtype].wide_out && random_below(random, 3) == 0)
        p.out = GT_F32;
    if (is_real && dtype != GT_I8 && random_below(random, 3) == 0)
        p.epilogue = random_below(random, GT_EPILOGUE_BIAS_SILU + 1);
    OK(gt_problem_normalize(&p, &p));
    int64_t *lds[] = {&p.lda, &p.ldb, &p.ldc}, *strides[] = {&p.stride_a, &p.stride_b, &p.stride_c};
    for (gt_operand i = GT_A; i <= GT_C; i++) {
        int64_t unit = aligned ? 16 : 1;
        *lds[i] = gt_round_up(*lds[i], unit) + unit * random_below(random, 3);
        *strides[i] = gt_problem_matrix(&p, i).rows * *lds[i] + unit * random_below(random, 2);
        if (i != GT_C && random_below(random, 5) == 0)
            *strides[i] = 0;
    }
    OK(gt_problem_normalize(&p, &p));
    return p;
}

gt_problem with_random_d(uint64_t *random, gt_problem p)
{
    int64_t unit = random_below(random, 2) ? 16 : 1;
    p.ldd = gt_round_up(p.n, unit) + unit * random_below(random, 3);
    p.stride_d = p.m * p.ldd + unit * random_below(random, 2);
    p.stride_c = random_below(random, 3) ? p.stride_c : 0;
    OK(gt_problem_normalize(&p, &p));
    return p;
}

/* Both operands run along k, in aligned rows that k may not fill. */
static void lay_out_as_models_do(uint64_t *random, gt_problem *p)
{
    p->transa = GT_NO_TRANS, p->transb = GT_TRANS, p->align = 16;
    p->lda = p->ldb = gt_round_up(p->k, 16);
    p->k = random_below(random, 2) ? p->k : p->lda;
}

gt_problem with_random_features(uint64_t *random, gt_problem like)
{
    static const gt_dtype served[] = {GT_E4M3, GT_BF16, GT_F16, GT_I8};
    for (;;) {
        gt_problem p =
            GT_PROBLEM_INIT(random_below(random, 6) ? served[random_below(random, 4)] : like.dtype,
                            like.m, like.n, like.k);
        p.transa = like.transa, p.transb = like.transb, p.align = like.align, p.beta = like.beta;
        if (random_below(random, 3))
            lay_out_as_models_do(random, &p);
        p.out = random_below(random, 3) ? GT_DEFAULT : GT_F32;
        p.scaling = random_below(random, 3);
        p.weights = random_below(random, 3);
        p.group_size = p.weights ? 32 << random_below(random, 3) : 0;
        p.experts = random_below(random, 2) ? 1 + random_below(random, 9) : 0;
        if (p.experts && p.n * p.k < 2048 && random_below(random, 2))
            p.experts += random_below(random, 300);
        p.batch = p.scaling || p.weights || p.experts ? 1 : like.batch;
        if (p.scaling == GT_SCALING_BLOCK && random_below(random, 2))
            p.scale_a_strides[0] = 1, p.scale_a_strides[1] = gt_round_up(p.m, 4);
        p.epilogue = random_below(random, GT_EPILOGUE_SWIGLU + 3);
        p.epilogue = gt_min(p.epilogue, GT_EPILOGUE_SWIGLU);
        if (gt_is_gated(&p))
            p.n += p.n % 2, p.beta = 0;
        if (gt_problem_features(&p) && gt_problem_normalize(&p, &p) == GT_OK)
            return p;
    }
}

bool random_config(uint64_t *random, const gt_template *template, const gt_problem *problem,
                   const gt_device_info *device, gt_config *config)
{
    static restriction only;
    static gt_catalog one;
    space s;
    search_point point;
    one.device = *device;
    one.templates = (gt_templates){.count = 1, .all = {(gt_template *)template}};
    OK(restriction_init(&only, &one.templates, (const char *[]){NULL}, (const char *[]){NULL}));
    if (space_init(&s, &only, problem, &one) != GT_OK)
        return false;
    s.slowest = INT64_MAX;
    search *any = space_search_new(&s, "random", random_bits(random));
    for (int i = 0; i < s.start_count; i++)
        if (space_point(&s, &s.starts[i], &point))
            search_suggest(any, &point);
    /* The presets are what users get untuned, so they get a good share. */
    bool found = random_below(random, 4) && search_next(any, &point);
    *config = found ? space_config(&s, &point) : s.starts[random_below(random, s.start_count)];
    search_free(any);
    return true;
}
