#include "check/reference.h"

#include "base/numbers.h"
#include "check/element.h"
#include "check/quantized.h"
#include "search/random.h"
#include "template/device_inputs.h"

#include <complex.h>
#include <stdlib.h>

enum { CHUNK = GT_SCALE_BLOCK };

/* Values to draw from, as numbers and as bits. */
typedef struct pool {
    double values[GT_POOL_SIZE];
    uint64_t bits[GT_POOL_SIZE];
    int size; /* a power of two */
} pool;

/* A stretch of k, for every kind of row or of column. */
typedef double chunk[GT_REFERENCE_MAX_KINDS][GT_MOST_PARTS][CHUNK];

typedef struct scratch {
    pool pool;
    chunk a, b, rounded_b; /* the last is 4-bit weights, as tensor cores get them */
    uint64_t random;
} scratch;

const float gt_test_scales[2] = {0.5F, 4};

double gt_gated_alpha(const gt_problem *p)
{
    return gt_is_gated(p) ? ldexp(1, -ilogb((double)p->k + 1) / 2 - 1) : 1;
}

void gt_reference_scalars(const gt_problem *p, gt_scalar *alpha, gt_scalar *beta)
{
    double imag = gt_dtypes[p->dtype].parts - 1;
    *alpha = (gt_scalar){gt_problem_is_integer(p) ? -3 : -0.5, imag};
    alpha->real *= gt_gated_alpha(p);
    *beta = p->beta ? (gt_scalar){3, -2 * imag} : (gt_scalar){0, 0};
}

bool gt_kinds_are_rows(const gt_problem *p, gt_operand operand)
{
    if (operand == GT_A || operand == GT_B)
        return operand == GT_A ? !p->transa : p->transb;
    return !gt_scales_lie_across_k(gt_problem_scales(p, operand));
}

/* The elements along k that each kind has in its table. */
static int64_t kind_length(const gt_problem *p, gt_operand operand)
{
    gt_matrix m = gt_problem_matrix(p, operand);
    return gt_kinds_are_rows(p, operand) ? m.columns : m.rows;
}

int64_t gt_table_width(const gt_reference *r, gt_operand operand)
{
    const gt_problem *p = &r->problem;
    return gt_kinds_are_rows(p, operand) ? kind_length(p, operand) : gt_kind_count(r, operand);
}

/* How far apart a table has two kinds, and two elements along k. */
typedef struct spacing {
    int64_t kind, step;
} spacing;

static spacing spacing_of(const gt_reference *r, gt_operand operand)
{
    int64_t width = gt_table_width(r, operand);
    return gt_kinds_are_rows(&r->problem, operand) ? (spacing){width, 1} : (spacing){1, width};
}

static bool is_exact(const gt_reference *r)
{
    return r->inputs != GT_REAL_INPUTS || gt_problem_is_integer(&r->problem);
}

static void fill_pool(pool *p, int64_t dtype, gt_input_kind inputs)
{
    /* No zeros: every product then leaves its mark on the sum. */
    static const double integers[] = {-2, -1, 1, 2};
    uint64_t random = (uint64_t)dtype;
    p->size = inputs != GT_REAL_INPUTS ? GT_COUNT(integers) : GT_POOL_SIZE;
    for (int i = 0; i < p->size; i++) {
        double value = inputs != GT_REAL_INPUTS ? integers[i] : random_normal(&random);
        if (inputs == GT_REAL_INPUTS && gt_dtype_is_integer(dtype))
            value = fmax(-128, fmin(127, 48 * value));
        p->bits[i] = gt_element_bits(dtype, value);
        p->values[i] = gt_element_value(dtype, p->bits[i]);
    }
}

static bool make_table(gt_table *t, int64_t dtype, int64_t count)
{
    t->size = (size_t)(gt_max(count, 1) * gt_dtypes[dtype].size);
    return (t->data = calloc(1, t->size)) != NULL;
}

gt_status gt_normal_pool(int64_t dtype, gt_table *result)
{
    pool *p = malloc(sizeof *p);
    bool made = p && make_table(result, dtype, GT_POOL_SIZE / gt_dtypes[dtype].parts);
    if (made)
        fill_pool(p, dtype, GT_REAL_INPUTS);
    for (size_t i = 0; made && i < GT_POOL_SIZE; i++)
        gt_element_store(dtype, result->data, i, p->bits[i]);
    free(p);
    return made ? GT_OK : GT_NO_MEMORY;
}

/* As many kinds as there are rows, while the table stays quick to compute. Real inputs get enough
 * for an RMS error to mean something. */
static int count_kinds(int64_t extent, int64_t k, gt_input_kind inputs)
{
    int kinds = inputs == GT_REAL_INPUTS ? GT_REFERENCE_REAL_KINDS : GT_REFERENCE_MAX_KINDS;
    while (kinds > 16 && (kinds / 2 >= extent || (int64_t)kinds * kinds * k > 1 << 24))
        kinds /= 2;
    while (kinds > 1 && kinds * k > 1 << 22 && (kinds > 8 || kinds * k > 1 << 26))
        kinds /= 2;
    return kinds;
}

/* Makes the first and the last step of k large, and their products opposite. The sums of e4m3 may
 * keep too few bits for that, and i8 has no large values. */
static bool cancels_at(const gt_reference *r, gt_operand operand, int kind, int64_t step,
                       double *value)
{
    const gt_problem *p = &r->problem;
    if (r->inputs != GT_CANCELLING_INPUTS || (step && step < p->k - 1) || p->k < 3 ||
        gt_dtypes[p->dtype].size == 1 || p->weights)
        return false;
    *value = (gt_dtype_is_double(p->dtype) ? 0x1p15 : 0x1p8) * (1 + kind % 2) *
             (step && operand == GT_A ? -1 : 1);
    return true;
}

/* Places in the pool. One random number gives several, since a deep k needs very many. */
static void draw_places(scratch *s, int count, uint16_t *places)
{
    int width = __builtin_ctz((unsigned)s->pool.size);
    for (int at = 0; at < count;) {
        uint64_t bits = random_bits(&s->random);
        for (int left = 64; left >= width && at < count; left -= width, bits >>= width)
            places[at++] = (uint16_t)(bits & (uint64_t)(s->pool.size - 1));
    }
}

/* Draws steps [first, first + depth) of every kind, into both the table and the chunk. */
static void draw_chunk(const gt_reference *r, scratch *s, gt_operand operand, int64_t first,
                       int depth)
{
    const gt_problem *p = &r->problem;
    int kinds = gt_kind_count(r, operand), parts = gt_dtypes[p->dtype].parts;
    bool conjugates = (operand == GT_A ? p->transa : p->transb) == GT_CONJ_TRANS;
    spacing apart = spacing_of(r, operand);
    for (int kind = 0; kind < kinds; kind++) {
        double scale = gt_test_scale(p, !is_exact(r), operand == GT_A ? GT_SCALE_A : GT_SCALE_B,
                                     kind, first / CHUNK);
        for (int part = 0; part < parts; part++) {
            double *values = (operand == GT_A ? s->a : s->b)[kind][part];
            double factor = part && conjugates ? -1 : scale;
            uint16_t places[CHUNK];
            uint64_t bits[CHUNK];
            draw_places(s, depth, places);
            for (int l = 0; l < depth; l++) {
                values[l] = factor * s->pool.values[places[l]];
                bits[l] = s->pool.bits[places[l]];
            }
            for (int l = 0; l < depth; l += (int)gt_max(depth - 1, 1)) {
                double value;
                if (cancels_at(r, operand, kind, first + l, &value)) {
                    values[l] = factor * value;
                    bits[l] = gt_element_bits(p->dtype, value);
                }
            }
            int64_t start = (kind * apart.kind + first * apart.step) * parts + part;
            gt_elements_store(p->dtype, r->tables[operand].data, (size_t)start,
                              (size_t)(apart.step * parts), bits, depth);
        }
    }
}

static void draw_weights(const gt_reference *r, scratch *s, int64_t first)
{
    for (int kind = 0; kind < r->columns; kind++) {
        gt_test_weights(&r->problem, !is_exact(r), kind, first / CHUNK, s->b[kind][0]);
        for (int l = 0; l < CHUNK && !is_exact(r); l++)
            s->rounded_b[kind][0][l] = gt_element_round(r->problem.dtype, s->b[kind][0][l]);
    }
}

static bool make_input(gt_reference *r, gt_operand operand)
{
    return make_table(&r->tables[operand], gt_operand_dtype(&r->problem, operand),
                      gt_kind_count(r, operand) * kind_length(&r->problem, operand));
}

static bool make_scales(gt_reference *r, gt_operand operand)
{
    int kinds = gt_kind_count(r, operand);
    const gt_problem *p = &r->problem;
    gt_scales s = gt_problem_scales(p, operand);
    if (!make_input(r, operand))
        return false;
    float *scales = r->tables[operand].data;
    spacing apart = spacing_of(r, operand);
    for (int kind = 0; kind < kinds; kind++)
        for (int64_t block = 0; block < s.blocks; block++)
            scales[kind * apart.kind + block * apart.step] =
                gt_has_varied_scales(p) ? gt_test_scale(p, !is_exact(r), operand, kind, block)
                                        : gt_test_scales[operand == GT_SCALE_B];
    return true;
}

static float cut_to_tf32(double value)
{
    return (float)gt_element_value(GT_F32, gt_element_bits(GT_F32, value) & ~UINT64_C(0x1FFF));
}

/* The plain loop has `plain_y` for y. */
static void add_products(const gt_reference *r, size_t at, double sign, const double *x,
                         const double *y, const double *plain_y, int depth)
{
    int64_t dtype = r->problem.dtype;
    double wide = gt_dot(x, y, depth);
    if (is_exact(r)) {
        r->sums[at] += sign * wide;
    } else if (gt_dtype_is_double(dtype)) {
        long double sum = r->sums[at];
        double plain = r->plain_sums[at];
        for (int l = 0; l < depth; l++) {
            sum += (long double)(sign * x[l]) * y[l];
            plain += sign * x[l] * y[l];
        }
        r->sums[at] = sum;
        r->plain_sums[at] = plain;
    } else {
        float plain = (float)r->plain_sums[at];
        for (int l = 0; l < depth; l++)
            plain += dtype == GT_TF32 ? cut_to_tf32(x[l]) * cut_to_tf32(y[l])
                                      : (float)(sign * x[l]) * (float)plain_y[l];
        r->sums[at] += sign * wide;
        r->plain_sums[at] = plain;
    }
}

static void multiply_chunk(const gt_reference *r, const scratch *s, int depth)
{
    int parts = gt_dtypes[r->problem.dtype].parts;
    for (int kind = 0; kind < r->rows * r->columns; kind++)
        for (int i = 0; i < parts; i++)
            for (int j = 0; j < parts; j++)
                add_products(r, (size_t)kind * parts + (i ^ j), i && j ? -1 : 1,
                             s->a[kind / r->columns][i], s->b[kind % r->columns][j],
                             (r->problem.weights ? s->rounded_b : s->b)[kind % r->columns][j],
                             depth);
}

static void draw_all(const gt_reference *r, scratch *s)
{
    const gt_problem *p = &r->problem;
    fill_pool(&s->pool, p->dtype, r->inputs);
    for (int64_t first = 0; first < p->k; first += CHUNK) {
        int depth = (int)gt_min(p->k - first, CHUNK);
        draw_chunk(r, s, GT_A, first, depth);
        if (p->weights)
            draw_weights(r, s, first);
        else
            draw_chunk(r, s, GT_B, first, depth);
        multiply_chunk(r, s, depth);
    }
    fill_pool(&s->pool, p->out, r->inputs);
    for (size_t i = 0; i < r->tables[GT_C].size / (size_t)gt_dtype_align(p->out); i++)
        gt_element_store(p->out, r->tables[GT_C].data, i,
                         s->pool.bits[random_below(&s->random, s->pool.size)]);
    for (int i = 0; i < r->columns; i++) {
        int kind = i % GT_REFERENCE_BIAS_KINDS;
        gt_element_store(p->out, r->tables[GT_BIAS].data, (size_t)i,
                         r->inputs != GT_REAL_INPUTS ? gt_element_bits(p->out, 2 * kind - 7)
                                                     : s->pool.bits[kind]);
    }
}

gt_status gt_reference_init(gt_reference *r, const gt_problem *p, gt_input_kind inputs,
                            int most_kinds)
{
    *r = (gt_reference){.problem = *p,
                        .inputs = inputs,
                        .rows = (int)gt_min(count_kinds(p->m * p->batch, p->k, inputs), most_kinds),
                        .columns =
                            (int)gt_min(count_kinds(p->n * p->batch, p->k, inputs), most_kinds)};
    if (gt_has_classes(p))
        r->columns = GT_CLASS_KINDS;
    size_t count = (size_t)r->rows * r->columns;
    scratch *s = malloc(sizeof *s);
    r->sums = calloc(count * GT_MOST_PARTS, sizeof *r->sums);
    r->plain_sums = calloc(count * GT_MOST_PARTS, sizeof *r->plain_sums);
    bool made = s && r->sums && r->plain_sums && make_input(r, GT_A) && make_input(r, GT_B) &&
                make_table(&r->tables[GT_C], p->out, (int64_t)count) &&
                make_table(&r->tables[GT_BIAS], p->out, r->columns) && make_scales(r, GT_SCALE_A) &&
                make_scales(r, GT_SCALE_B);
    if (made) {
        s->random = (uint64_t)p->m * 1000003 + (uint64_t)p->n * 1009 + (uint64_t)p->k;
        draw_all(r, s);
    }
    free(s);
    if (!made)
        return GT_NO_MEMORY;
    return p->weights ? gt_test_weights_pack(p, !is_exact(r), r->columns, r->tables[GT_B].data)
                      : GT_OK;
}

void gt_reference_free(gt_reference *r)
{
    GT_FOR_OPERANDS (operand)
        free(r->tables[operand].data);
    free(r->sums);
    free(r->plain_sums);
    *r = (gt_reference){0};
}

static long double activate(int64_t epilogue, long double x)
{
    if (epilogue == GT_EPILOGUE_BIAS_RELU)
        return fmaxl(x, 0);
    if (epilogue == GT_EPILOGUE_BIAS_GELU)
        return x / 2 * (1 + tanhl(sqrtl(2 / M_PIl) * (x + 0.044715L * x * x * x)));
    return epilogue == GT_EPILOGUE_BIAS_SILU ? x / (1 + expl(-x)) : x;
}

/* One part of epilogue(alpha * sum + beta * C), from the exact sums or the plain ones. */
static long double result(const gt_reference *r, gt_given given, size_t at, bool plain)
{
    const gt_problem *p = &r->problem;
    size_t parts = (size_t)gt_dtypes[p->dtype].parts, kind = at / parts;
    long double sum[GT_MOST_PARTS] = {0}, old[GT_MOST_PARTS] = {0};
    for (size_t i = 0; i < parts; i++) {
        sum[i] = plain ? r->plain_sums[kind * parts + i] : r->sums[kind * parts + i];
        old[i] = gt_element_value(p->out,
                                  gt_element_load(p->out, r->tables[GT_C].data, kind * parts + i));
    }
    long double complex value = (given.alpha.real + given.alpha.imag * I) * (sum[0] + sum[1] * I) +
                                (given.beta.real + given.beta.imag * I) * (old[0] + old[1] * I);
    if (!gt_has_bias(p))
        return at % parts ? cimagl(value) : creall(value);
    uint64_t bias = gt_element_load(p->out, r->tables[GT_BIAS].data, kind % (size_t)r->columns);
    return activate(p->epilogue,
                    creall(value) + (given.without_bias ? 0 : gt_element_value(p->out, bias)));
}

/* With swiglu, a gate's kind is that of its up but for the lowest bit. */
static long double gated_result(const gt_reference *r, gt_given given, size_t at, bool plain)
{
    long double value = result(r, given, at, plain);
    return gt_is_gated(&r->problem)
               ? activate(GT_EPILOGUE_BIAS_SILU, value) * result(r, given, at ^ 1, plain)
               : value;
}

/* What is allowed beyond the host's own error, as a share of the results' size. Tensor cores cut
 * off their sums where IEEE rounds them, so a kernel may lose a unit at every instruction; fp8's
 * keep 14 bits. */
static double allowance(const gt_problem *p, bool exact)
{
    double unit = gt_dtype_is_double(p->dtype) ? 0x1p-53 : 0x1p-24;
    double allowed = gt_epilogue_is_smooth(p->epilogue) ? 8 * unit : 0;
    /* Up multiplies what is lost in the exponential of a gate far below zero. */
    allowed *= gt_is_gated(p) ? 8 : 1;
    if (exact)
        return allowed;
    double sums = (double)gt_column_step(p); /* that go into a result */
    if (p->dtype == GT_E4M3)
        return allowed + sums * 0x1p-11;
    if (p->dtype == GT_F16 || p->dtype == GT_BF16 || p->dtype == GT_TF32)
        return allowed + sums * unit * (4 + (double)p->k / (double)gt_mma_depth(p->dtype));
    return allowed;
}

gt_status gt_reference_expect(const gt_reference *r, gt_given given, gt_expectation *e)
{
    if (given.with_scales)
        given.alpha.real *= gt_test_scales[0] * gt_test_scales[1];
    const gt_problem *p = &r->problem;
    *e = (gt_expectation){.count = (size_t)r->rows * r->columns * gt_dtypes[p->dtype].parts};
    e->values = calloc(e->count, sizeof *e->values);
    e->bounds = calloc(e->count, sizeof *e->bounds);
    if (!e->values || !e->bounds)
        return GT_NO_MEMORY;
    bool exact = is_exact(r);
    long double errors = 0, squares = 0;
    for (size_t i = 0; i < e->count; i++) {
        e->values[i] = gated_result(r, given, i, false);
        squares += e->values[i] * e->values[i];
        long double error =
            exact
                ? 0
                : gt_element_round(p->out, (double)gated_result(r, given, i, true)) - e->values[i];
        errors += error * error;
    }
    double allowed = allowance(p, exact), size = sqrt((double)squares / (double)e->count);
    e->rms_limit = exact ? 0 : 4 * sqrt((double)errors / (double)e->count) + allowed * size;
    for (size_t i = 0; i < e->count; i++) {
        double value = (double)e->values[i],
               margin = exact ? allowed * (fabs(value) + 1) : 8 * e->rms_limit;
        e->bounds[i][0] = gt_element_key(p->out, gt_element_bits(p->out, value - margin));
        e->bounds[i][1] = gt_element_key(p->out, gt_element_bits(p->out, value + margin));
    }
    return GT_OK;
}

void gt_expectation_free(gt_expectation *e)
{
    free(e->values);
    free(e->bounds);
}
