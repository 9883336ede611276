#include "kernel/values.h"

#include "base/text.h"
#include "check/element.h"
#include "search/random.h"

#include <inttypes.h>
#include <string.h>

enum { POOL_BITS = 14, VALUE_TEXT_SIZE = 32 };

static const value_type types[] = {
    {"i8", false, true, GT_I8, 0},     {"u8", false, false, GT_I8, 0},
    {"i16", false, true, GT_F16, 0},   {"u16", false, false, GT_F16, 0},
    {"i32", false, true, GT_I32, 0},   {"u32", false, false, GT_I32, 0},
    {"i64", false, true, GT_F64, 0},   {"u64", false, false, GT_F64, 0},
    {"f16", true, true, GT_F16, 2e-3}, {"bf16", true, true, GT_BF16, 1.6e-2},
    {"f32", true, true, GT_F32, 1e-5}, {"f64", true, true, GT_F64, 1e-13},
};

const value_type *value_type_find(const char *name)
{
    const char *names[GT_COUNT(types) + 1] = {NULL};
    int at;
    for (int i = 0; i < GT_COUNT(types); i++)
        names[i] = types[i].name;
    return gt_parse_word("the type", names, name, &at) == GT_OK ? &types[at] : NULL;
}

static uint64_t all_bits(const value_type *type)
{
    return UINT64_MAX >> (64 - 8 * value_size(type));
}

/* ---- Filling ---- */

static bool holds(const value_type *type, int64_t value)
{
    if (type->real)
        return isfinite(gt_element_round(type->dtype, (double)value));
    if (value < 0)
        return type->is_signed && (uint64_t)~value <= all_bits(type) >> 1;
    return (uint64_t)value <= all_bits(type) >> type->is_signed;
}

static int64_t sign_extend(const value_type *type, uint64_t bits)
{
    uint64_t sign = all_bits(type) / 2 + 1;
    return (int64_t)((bits ^ sign) - sign);
}

bool value_convert(const value_type *from, const value_type *to, uint64_t *bits)
{
    if (from == to)
        return true;
    if (from->real) {
        double value = gt_element_value(from->dtype, *bits);
        *bits = gt_element_bits(to->dtype, value);
        return !isfinite(value) || isfinite(gt_element_value(to->dtype, *bits));
    }
    int64_t value = from->is_signed ? sign_extend(from, *bits) : (int64_t)*bits;
    *bits = (uint64_t)value;
    return (from->is_signed || value >= 0) && holds(to, value);
}

gt_status fill_check(const value_type *type, fill f)
{
    int64_t first = f.terms[0], second = f.terms[1];
    if (f.kind == FILL_ONES && (first < 0 || first > second || second == 0))
        return GT_INVALID("cannot have %" PRId64 " ones per %" PRId64, first, second);
    if (f.kind == FILL_RANGE && (first > second || !holds(type, first) || !holds(type, second)))
        return GT_INVALID("cannot go from %" PRId64 " to %" PRId64 " in %s", first, second,
                          type->name);
    return GT_OK;
}

/* From 0 to `most`, both included. */
static uint64_t random_up_to(uint64_t *state, uint64_t most)
{
    return most == UINT64_MAX ? random_bits(state) : random_bits(state) % (most + 1);
}

static uint64_t integer_bits(const value_type *type, uint64_t value)
{
    return type->real ? gt_element_bits(type->dtype, (double)value) : value;
}

static uint64_t draw(const value_type *type, fill f, uint64_t *state, size_t index)
{
    uint64_t first = (uint64_t)f.terms[0], second = (uint64_t)f.terms[1];
    switch (f.kind) {
    case FILL_RANDOM:
        return type->real ? gt_element_bits(type->dtype, random_normal(state)) : random_bits(state);
    case FILL_INDEX:
        return integer_bits(type, index);
    case FILL_ONES:
        return integer_bits(type, random_up_to(state, second - 1) < first);
    case FILL_RANGE:
        if (!type->real)
            return first + random_up_to(state, second - first);
        return gt_element_bits(type->dtype, (double)f.terms[0] +
                                                random_uniform(state) * (double)(second - first));
    default:
        return 0;
    }
}

bool fill_is_random(fill_kind kind)
{
    return kind == FILL_RANDOM || kind == FILL_RANGE || kind == FILL_ONES;
}

void fill_values(const value_type *type, fill f, uint64_t seed, void *array, size_t count)
{
    /* Normal values are slow to make, so past the first few thousand they are drawn from those. */
    bool pooled = type->real && f.kind == FILL_RANDOM;
    for (size_t i = 0; i < count; i++)
        gt_element_store(
            type->dtype, array, i,
            pooled && i >> POOL_BITS
                ? gt_element_load(type->dtype, array, random_bits(&seed) >> (64 - POOL_BITS))
                : draw(type, f, &seed, i));
}

/* ---- Comparing ---- */

static bool is_poison(const expected_values *e, uint64_t bits)
{
    return e->poison && bits == (e->poison & all_bits(e->type));
}

int64_t expected_survey(expected_values *e)
{
    long double squares = 0; /* a double's square may not fit in one */
    size_t written = 0;
    for (size_t i = 0; e->type->real && i < e->count; i++) {
        uint64_t bits = gt_element_load(e->type->dtype, e->array, i);
        double value = gt_element_value(e->type->dtype, bits);
        if (is_poison(e, bits) || isinf(value))
            continue;
        if (isnan(value))
            return (int64_t)i;
        squares += (long double)value * value;
        written++;
    }
    e->scale = written ? (double)sqrtl(squares / written) : 0;
    return -1;
}

static const char *value_text(const expected_values *e, uint64_t bits, char text[VALUE_TEXT_SIZE])
{
    if (e->type->real)
        snprintf(text, VALUE_TEXT_SIZE, "%.*g", value_size(e->type) == 8 ? 17 : 9,
                 gt_element_value(e->type->dtype, bits));
    else if (e->type->is_signed)
        snprintf(text, VALUE_TEXT_SIZE, "%" PRId64, sign_extend(e->type, bits));
    else
        snprintf(text, VALUE_TEXT_SIZE, "%" PRIu64, bits);
    return text;
}

static void describe(const expected_values *e, size_t index, uint64_t got, uint64_t wanted)
{
    char got_text[VALUE_TEXT_SIZE], wanted_text[VALUE_TEXT_SIZE];
    gt_set_message("[%zu] is %s, and the reference %s%s", index,
                   is_poison(e, got) ? "not written" : value_text(e, got, got_text),
                   is_poison(e, wanted) ? "leaves it alone" : "gives ",
                   is_poison(e, wanted) ? "" : value_text(e, wanted, wanted_text));
}

/* Of two elements whose bits differ; infinite or NaN where no tolerance can excuse that. */
static double error_between(const expected_values *e, uint64_t got, uint64_t wanted)
{
    if (!e->type->real || is_poison(e, got) || is_poison(e, wanted))
        return INFINITY;
    double a = gt_element_value(e->type->dtype, got), b = gt_element_value(e->type->dtype, wanted);
    return a == b ? 0 : fabs(a - b) / fmax(fabs(b), e->scale);
}

bool expected_matches(const expected_values *e, const void *got, size_t first, size_t count,
                      double *error)
{
    size_t size = (size_t)value_size(e->type);
    if (memcmp(got, (const char *)e->array + first * size, count * size) == 0)
        return true;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = gt_element_load(e->type->dtype, got, i);
        uint64_t wanted = gt_element_load(e->type->dtype, e->array, first + i);
        double off = bits == wanted ? 0 : error_between(e, bits, wanted);
        if (!(off <= e->tolerance)) {
            describe(e, first + i, bits, wanted);
            return false;
        }
        *error = fmax(*error, off);
    }
    return true;
}
