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

static int64_t dtype_of(const gt_problem *p, int which)
{
    return which < GT_C ? p->dtype : p->out;
}

static gt_matrix matrix_of(const gt_problem *p, int which)
{
    return which == GT_BIAS ? (gt_matrix){1, p->n, p->n, 1, 0, gt_dtypes[p->out].size}
                            : gt_problem_matrix(p, (gt_operand)which);
}

static double complex get(int64_t dtype, const void *array, int64_t index)
{
    size_t parts = (size_t)gt_dtypes[dtype].parts, at = (size_t)index * parts;
    return complex_of(element_value(dtype, element_load(dtype, array, at)),
                      parts == 2 ? element_value(dtype, element_load(dtype, array, at + 1)) : 0);
}

static void put(int64_t dtype, void *array, int64_t index, double complex value)
{
    size_t parts = (size_t)gt_dtypes[dtype].parts;
    for (size_t i = 0; i < parts; i++)
        element_store(dtype, array, (size_t)index * parts + i,
                      element_bits(dtype, i ? cimag(value) : creal(value)));
}

static int64_t place_of(gt_matrix m, int64_t number)
{
    return number / (m.rows * m.columns) * m.stride + number / m.columns % m.rows * m.ld +
           number % m.columns;
}

/* Fills an operand, and returns its values, dense and in the order that they are stored. */
static float complex *make_operand(oracle *o, uint64_t *random, int which)
{
    gt_matrix m = matrix_of(&o->problem, which);
    int64_t dtype = dtype_of(&o->problem, which), count = m.count * m.rows * m.columns;
    o->sizes[which] = (size_t)gt_matrix_bytes(m);
    o->data[which] = malloc(o->sizes[which] + 1);
    float complex *values = calloc((size_t)count + 1, sizeof *values);
    REQUIRE(values && o->data[which]);
    memset(o->data[which], which == GT_C ? 0xA5 : 0xFF, o->sizes[which]);
    bool unread = which == GT_C && o->beta.real == 0 && o->beta.imag == 0 && dtype != GT_I32;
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
    float complex *values[GT_BIAS + 1];
    for (int i = GT_A; i <= GT_BIAS; i++)
        values[i] = make_operand(&o, random, i);
    REQUIRE(o.expected = malloc(o.sizes[GT_C] + 1));
    memcpy(o.expected, o.data[GT_C], o.sizes[GT_C]);
    for (int64_t at = 0; at < p->batch * p->m * p->n; at++) {
        int64_t item = at / (p->m * p->n), j = at % p->n;
        double complex sum =
            dot(p, values[GT_A] + (p->stride_a ? item * p->m * p->k : 0),
                values[GT_B] + (p->stride_b ? item * p->n * p->k : 0), at / p->n % p->m, j);
        double complex value = complex_of(alpha.real, alpha.imag) * sum +
                               complex_of(beta.real, beta.imag) * values[GT_C][at];
        if (p->epilogue)
            value = activate(p->epilogue, creal(value + values[GT_BIAS][j]));
        put(p->out, o.expected, place_of(matrix_of(p, GT_C), at), value);
    }
    for (int i = GT_A; i <= GT_BIAS; i++)
        free(values[i]);
    return o;
}

void oracle_free(oracle *o)
{
    for (int i = GT_A; i <= GT_BIAS; i++)
        free(o->data[i]);
    free(o->expected);
}

bool oracle_agrees(const oracle *o, const void *c)
{
    const gt_problem *p = &o->problem;
    size_t size = (size_t)gt_dtypes[p->out].size;
    /* Only the smooth activations may differ: by a rounding of the output, or by f32's own. */
    double unit = p->epilogue >= GT_EPILOGUE_BIAS_GELU ? (size == 2 ? 0x1p-7 : 0x1p-20) : 0;
    for (size_t i = 0; i < o->sizes[GT_C] / size; i++) {
        if (memcmp((const char *)c + i * size, (const char *)o->expected + i * size, size) == 0)
            continue;
        double complex got = get(p->out, c, (int64_t)i),
                       wanted = get(p->out, o->expected, (int64_t)i);
        if (!(cabs(got - wanted) <= unit * (cabs(wanted) + 0x1p-4))) {
            gt_set_message("element %zu of C's buffer is %g%+gi, not %g%+gi", i, creal(got),
                           cimag(got), creal(wanted), cimag(wanted));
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

gt_operands oracle_upload(const oracle *o, gt_device *device, size_t workspace)
{
    const gt_problem *p = &o->problem;
    gt_operands operands = GT_OPERANDS_INIT;
    operands.alpha = o->alpha;
    operands.beta = o->beta;
    operands.a = upload(device, o->data[GT_A], o->sizes[GT_A], p->align);
    operands.b = upload(device, o->data[GT_B], o->sizes[GT_B], p->align);
    operands.c =
        upload(device, o->data[GT_C], o->sizes[GT_C], gt_max(p->align, gt_dtype_align(p->out)));
    operands.bias = upload(device, o->data[GT_BIAS], o->sizes[GT_BIAS], gt_dtype_align(p->out));
    operands.workspace = upload(device, NULL, workspace, 16);
    operands.workspace_size = workspace;
    OK(device->backend->finish(device));
    return operands;
}

bool oracle_collect(const oracle *o, gt_device *device, const gt_operands *operands)
{
    void *c = malloc(o->sizes[GT_C] + 1);
    REQUIRE(c);
    bool agrees = (!o->sizes[GT_C] || device->backend->download(device, gt_bytes(c, o->sizes[GT_C]),
                                                                operands->c) == GT_OK) &&
                  oracle_agrees(o, c);
    const gt_buffer buffers[] = {operands->a, operands->b, operands->c, operands->bias,
                                 operands->workspace};
    for (int i = 0; agrees && i < GT_COUNT(buffers); i++)
        device->backend->release(device, buffers[i].memory);
    free(c);
    return agrees;
}
