/* A second reference, as plain as can be, and independent of the tuner's. */
#include "tests/support.h"

#include "base/numbers.h"
#include "check/element.h"

#include <complex.h>

static double complex complex_of(double re, double im)
{
    return (union {
               double parts[2];
               double complex whole;
           }){{re, im}}
        .whole;
}

static double complex get(int64_t dtype, const void *array, int64_t index)
{
    size_t parts = (size_t)gt_dtypes[dtype].parts, at = (size_t)index * parts;
    return complex_of(gt_element_value(dtype, gt_element_load(dtype, array, at)),
                      parts == 2 ? gt_element_value(dtype, gt_element_load(dtype, array, at + 1))
                                 : 0);
}

static void put(int64_t dtype, void *array, int64_t index, double complex value)
{
    size_t parts = (size_t)gt_dtypes[dtype].parts;
    for (size_t i = 0; i < parts; i++)
        gt_element_store(dtype, array, (size_t)index * parts + i,
                         gt_element_bits(dtype, i ? cimag(value) : creal(value)));
}

static int64_t place_of(gt_matrix m, int64_t number)
{
    return number / (m.rows * m.columns) * m.stride + number / m.columns % m.rows * m.ld +
           number % m.columns;
}

/* Fills an operand, and returns its values, dense and in the order that they are stored. */
static float complex *make_operand(oracle *o, uint64_t *random, gt_operand which)
{
    gt_matrix m = gt_problem_matrix(&o->problem, which);
    if ((!m.count && !gt_operand_table[which].ld) || gt_operand_table[which].type == GT_OF_FLOAT ||
        (which == GT_D && !o->problem.ldd))
        return NULL;
    int64_t dtype = gt_operand_dtype(&o->problem, which), count = m.count * m.rows * m.columns;
    o->sizes[which] = (size_t)gt_matrix_bytes(m);
    o->data[which] = malloc(o->sizes[which] + 1);
    float complex *values = calloc((size_t)count + 1, sizeof *values);
    REQUIRE(values && o->data[which]);
    memset(o->data[which], which == gt_problem_result(&o->problem) ? 0xA5 : 0xFF, o->sizes[which]);
    bool unread = (which == GT_D || (which == GT_C && !gt_is_nonzero(o->beta))) && dtype != GT_I32;
    for (int64_t i = 0; i < count; i++) {
        values[i] = (float)(random_below(random, 7) - 3);
        if (gt_dtypes[dtype].parts == 2)
            values[i] += (float)(random_below(random, 7) - 3) * I;
        put(dtype, o->data[which], place_of(m, i), unread ? complex_of(NAN, NAN) : values[i]);
    }
    return values;
}

static double activate(int64_t epilogue, double x)
{
    switch (epilogue) {
    case GT_EPILOGUE_BIAS_RELU:
        return fmax(x, 0);
    case GT_EPILOGUE_BIAS_GELU:
        return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
    case GT_EPILOGUE_BIAS_SILU:
        return x / (1 + exp(-x));
    default:
        return x;
    }
}

static double complex dot(const gt_problem *p, const float complex *a, const float complex *b,
                          int64_t i, int64_t j)
{
    float re = 0, im = 0, sign_a = p->transa == GT_CONJ_TRANS ? -1 : 1,
          sign_b = p->transb == GT_CONJ_TRANS ? -1 : 1;
    for (int64_t l = 0; l < p->k; l++) {
        float complex x = a[p->transa ? l * p->m + i : i * p->k + l],
                      y = b[p->transb ? j * p->k + l : l * p->n + j];
        re += crealf(x) * crealf(y) - sign_a * sign_b * cimagf(x) * cimagf(y);
        im += sign_b * crealf(x) * cimagf(y) + sign_a * cimagf(x) * crealf(y);
    }
    return complex_of(re, im);
}

oracle oracle_new(uint64_t *random, const gt_problem *p, gt_scalar alpha, gt_scalar beta)
{
    oracle o = {.problem = *p, .alpha = alpha, .beta = beta};
    float complex *values[GT_OPERAND_COUNT];
    gt_operand result = gt_problem_result(p);
    GT_FOR_OPERANDS (operand)
        values[operand] = make_operand(&o, random, operand);
    REQUIRE(o.expected = malloc(o.sizes[result] + 1));
    memcpy(o.expected, o.data[result], o.sizes[result]);
    for (int64_t at = 0; at < p->batch * p->m * p->n; at++) {
        int64_t item = at / (p->m * p->n), j = at % p->n;
        double complex sum =
            dot(p, values[GT_A] + (p->stride_a ? item * p->m * p->k : 0),
                values[GT_B] + (p->stride_b ? item * p->n * p->k : 0), at / p->n % p->m, j);
        double complex value =
            complex_of(alpha.real, alpha.imag) * sum +
            complex_of(beta.real, beta.imag) * values[GT_C][p->stride_c ? at : at % (p->m * p->n)];
        if (p->epilogue)
            value = activate(p->epilogue, creal(value + values[GT_BIAS][j]));
        put(p->out, o.expected, place_of(gt_problem_matrix(p, result), at), value);
    }
    GT_FOR_OPERANDS (operand)
        free(values[operand]);
    return o;
}

void oracle_free(oracle *o)
{
    GT_FOR_OPERANDS (operand)
        free(o->data[operand]);
    free(o->expected);
}

bool oracle_agrees(const oracle *o, const void *c)
{
    const gt_problem *p = &o->problem;
    size_t size = (size_t)gt_dtypes[p->out].size;
    /* Only the smooth activations may differ: by a rounding of the output, or by f32's own. */
    double unit = p->epilogue >= GT_EPILOGUE_BIAS_GELU ? (size == 2 ? 0x1p-7 : 0x1p-20) : 0;
    for (size_t i = 0; i < o->sizes[gt_problem_result(p)] / size; i++) {
        if (memcmp((const char *)c + i * size, (const char *)o->expected + i * size, size) == 0)
            continue;
        double complex got = get(p->out, c, (int64_t)i),
                       wanted = get(p->out, o->expected, (int64_t)i);
        if (!(cabs(got - wanted) <= unit * (cabs(wanted) + 0x1p-4))) {
            gt_set_message("element %zu of the result's buffer is %g%+gi, not %g%+gi", i,
                           creal(got), cimag(got), creal(wanted), cimag(wanted));
            return false;
        }
    }
    return true;
}

static gt_buffer upload(gt_device *device, const void *data, size_t size, int64_t align)
{
    gt_buffer buffer = {NULL, (size_t)align};
    OK(device->backend->allocate(device, buffer.offset + size, &buffer.memory));
    if (size)
        OK(data ? device->backend->upload(device, buffer, gt_bytes(data, size))
                : device->backend->fill(device, buffer, size, 0xFF));
    return buffer;
}

gt_operands oracle_operands(const oracle *o)
{
    gt_operands operands = GT_OPERANDS_INIT;
    operands.alpha = o->alpha;
    operands.beta = o->beta;
    GT_FOR_OPERANDS (operand)
        gt_operand_place(&operands, operand)->memory = o->data[operand];
    return operands;
}

gt_operands oracle_upload(const oracle *o, gt_device *device, size_t workspace)
{
    gt_operands operands = oracle_operands(o);
    GT_FOR_OPERANDS (operand)
        if (o->data[operand])
            *gt_operand_place(&operands, operand) =
                upload(device, o->data[operand], o->sizes[operand],
                       gt_operand_align(&o->problem, operand));
    operands.workspace = upload(device, NULL, workspace, 16);
    operands.workspace_size = workspace;
    OK(device->backend->finish(device));
    return operands;
}

/* Downloads an operand, which the caller frees. */
static void *download(const oracle *o, gt_device *device, const gt_operands *operands,
                      gt_operand operand)
{
    void *data = malloc(o->sizes[operand] + 1);
    REQUIRE(data);
    if (o->sizes[operand] &&
        device->backend->download(device, gt_bytes(data, o->sizes[operand]),
                                  gt_operand_buffer(operands, operand, false)) != GT_OK) {
        free(data);
        return NULL;
    }
    return data;
}

static void release(gt_device *device, const gt_operands *operands)
{
    GT_FOR_OPERANDS (operand)
        device->backend->release(device, gt_operand_buffer(operands, operand, false).memory);
    device->backend->release(device, operands->workspace.memory);
}

bool oracle_collect(const oracle *o, gt_device *device, const gt_operands *operands)
{
    bool agrees = true;
    GT_FOR_OPERANDS (operand) {
        void *data = agrees && o->data[operand] ? download(o, device, operands, operand) : NULL;
        if (!data) {
            agrees = agrees && !o->data[operand];
        } else if (operand == gt_problem_result(&o->problem)) {
            agrees = oracle_agrees(o, data);
        } else if (memcmp(data, o->data[operand], o->sizes[operand]) != 0) {
            gt_set_message("%s was written to", gt_operand_table[operand].title);
            agrees = false;
        }
        free(data);
    }
    if (agrees)
        release(device, operands);
    return agrees;
}

void oracle_make_real(oracle *o, uint64_t *random)
{
    int64_t dtype = o->problem.dtype;
    for (gt_operand operand = GT_A; operand <= GT_B; operand++)
        for (size_t i = 0; i < o->sizes[operand] / (size_t)gt_dtype_align(dtype); i++)
            gt_element_store(dtype, o->data[operand], i,
                             gt_element_bits(dtype, 8 * random_uniform(random) - 4));
}

char *oracle_run(const oracle *o, const gt_plan *plan)
{
    gt_device *device = &plan->context->device;
    gt_operands operands = oracle_upload(o, device, plan->workspace);
    OK(gt_plan_run(plan, &operands, &(gt_queue){.handle = device->queue}));
    char *result = download(o, device, &operands, gt_problem_result(&o->problem));
    REQUIRE(result);
    release(device, &operands);
    return result;
}
