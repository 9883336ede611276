#include "base/expr.h"

#include "base/numbers.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum operation {
    CONSTANT,
    VALUE,
    NOT,
    NEGATE,
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    LESS,
    GREATER,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    IF,
    IN,
    MIN,
    MAX,
    SOFT_MAX,
    GCD,
    CEIL_DIV,
    ROUND_UP,
    MOST_TILES,
    OVERLAP,
    POWER_OF_TWO,
    WITH_INVERSE,
} operation;

struct gt_expr {
    operation operation;
    int64_t value;
    gt_expr *first, *next; /* its operands, and its parent's next one */
};

/* Longer spellings come before their prefixes. */
static const struct infix {
    const char *text;
    operation operation;
    int precedence;
} infixes[] = {
    {"||", OR, 1},      {"&&", AND, 2},      {"==", EQUAL, 3},      {"!=", UNEQUAL, 3},
    {"<=", AT_MOST, 4}, {">=", AT_LEAST, 4}, {"<<", SHIFT_LEFT, 5}, {">>", SHIFT_RIGHT, 5},
    {"<", LESS, 4},     {">", GREATER, 4},   {"+", ADD, 6},         {"-", SUBTRACT, 6},
    {"*", MULTIPLY, 7}, {"/", DIVIDE, 7},    {"%", REMAINDER, 7},
};

static const struct function {
    const char *name;
    operation operation;
    int operands;
    bool or_more;
} functions[] = {
    {"if", IF, 3, false},
    {"in", IN, 2, true},
    {"min", MIN, 2, true},
    {"max", MAX, 2, true},
    {"soft_max", SOFT_MAX, 2, true},
    {"gcd", GCD, 2, true},
    {"ceil_div", CEIL_DIV, 2, false},
    {"round_up", ROUND_UP, 2, false},
    {"most_tiles", MOST_TILES, 3, false},
    {"overlap", OVERLAP, 3, false},
    {"power_of_two", POWER_OF_TWO, 1, false},
    {"with_inverse", WITH_INVERSE, 1, false},
};

typedef struct parser {
    const char *at;
    gt_expr_lookup *lookup;
    const void *scope;
    gt_arena *arena;
    int depth;
} parser;

static bool next_is(parser *p, const char *text)
{
    p->at += strspn(p->at, " \t\n");
    return strncmp(p->at, text, strlen(text)) == 0;
}

static bool take(parser *p, const char *text)
{
    bool found = next_is(p, text);
    p->at += found ? strlen(text) : 0;
    return found;
}

static gt_status expected(const parser *p, const char *what)
{
    if (!*p->at)
        return GT_DAMAGED("expected %s at the end", what);
    return GT_DAMAGED("expected %s at '%.20s'", what, p->at);
}

static gt_status make(parser *p, operation operation, int64_t value, gt_expr **expr)
{
    *expr = gt_arena_alloc(p->arena, sizeof **expr);
    if (!*expr)
        return GT_NO_MEMORY;
    **expr = (gt_expr){.operation = operation, .value = value};
    return GT_OK;
}

static gt_status parse(parser *p, int precedence, gt_expr **expr);

static gt_status parse_call(parser *p, const char *name, gt_expr **expr)
{
    const struct function *function = functions;
    while (strcmp(function->name, name) != 0)
        if (++function == functions + GT_COUNT(functions))
            return GT_DAMAGED("unknown function %s", name);
    GT_TRY(make(p, function->operation, 0, expr));
    int count = 0;
    for (gt_expr **tail = &(*expr)->first; !count || take(p, ","); tail = &(*tail)->next, count++)
        GT_TRY(parse(p, 0, tail));
    if (count < function->operands || (count > function->operands && !function->or_more))
        return GT_DAMAGED("%s takes %d%s arguments", name, function->operands,
                          function->or_more ? " or more" : "");
    return take(p, ")") ? GT_OK : expected(p, "')'");
}

static gt_status parse_name(parser *p, size_t length, gt_expr **expr)
{
    const char *name = gt_arena_copy(p->arena, p->at, length);
    if (!name)
        return GT_NO_MEMORY;
    p->at += length;
    if (take(p, "("))
        return parse_call(p, name, expr);
    gt_binding binding;
    if (!p->lookup(p->scope, name, &binding))
        return GT_DAMAGED("unknown name %s", name);
    return make(p, binding.constant ? CONSTANT : VALUE, binding.value, expr);
}

static gt_status parse_operand(parser *p, gt_expr **expr)
{
    enum { TIGHTEST = 8 };
    if (take(p, "(")) {
        GT_TRY(parse(p, 0, expr));
        return take(p, ")") ? GT_OK : expected(p, "')'");
    }
    if (*p->at == '!' || *p->at == '-') {
        GT_TRY(make(p, *p->at++ == '!' ? NOT : NEGATE, 0, expr));
        return parse(p, TIGHTEST, &(*expr)->first);
    }
    size_t length = gt_name_length(p->at);
    if (length)
        return parse_name(p, length, expr);
    char *end;
    errno = 0;
    int64_t value = strtoll(p->at, &end, 10);
    if (end == p->at || errno)
        return expected(p, "a name or a 64-bit integer");
    p->at = end;
    return make(p, CONSTANT, value, expr);
}

static const struct infix *next_infix(parser *p)
{
    for (int i = 0; i < GT_COUNT(infixes); i++)
        if (next_is(p, infixes[i].text))
            return &infixes[i];
    return NULL;
}

/* Parses as far as operators bind tighter than `precedence`. */
static gt_status parse(parser *p, int precedence, gt_expr **expr)
{
    if (++p->depth > GT_EXPR_MAX_DEPTH)
        return GT_DAMAGED("nested deeper than the limit of %d", GT_EXPR_MAX_DEPTH);
    GT_TRY(parse_operand(p, expr));
    for (const struct infix *infix; (infix = next_infix(p)) && infix->precedence > precedence;) {
        gt_expr *left = *expr;
        take(p, infix->text);
        GT_TRY(make(p, infix->operation, 0, expr));
        (*expr)->first = left;
        GT_TRY(parse(p, infix->precedence, &left->next));
    }
    p->depth--;
    return GT_OK;
}

gt_status gt_expr_parse(const char *text, gt_expr_lookup *lookup, const void *scope,
                        gt_arena *arena, const gt_expr **expr)
{
    if (strlen(text) > GT_EXPR_MAX_LENGTH)
        return GT_DAMAGED("longer than the limit of %d characters", GT_EXPR_MAX_LENGTH);
    parser p = {text, lookup, scope, arena, 0};
    gt_expr *root = NULL;
    GT_TRY(parse(&p, 0, &root));
    *expr = root;
    return *p.at ? expected(&p, "an operator") : GT_OK;
}

static int64_t gcd(int64_t a, int64_t b)
{
    return b ? gcd(b, a % b) : a;
}

/* The 8-norm: the larger of two, and up to 9% more as the other comes close to it. */
static bool soft_max(int64_t a, int64_t b, int64_t *result)
{
    double larger = (double)gt_max(a, b), ratio = (double)gt_min(a, b) / larger;
    if (a < 0 || b < 0 || larger == 0 || larger > 0x1p62)
        return *result = gt_max(a, b), true;
    for (int i = 0; i < 3; i++)
        ratio *= ratio;
    /* The eighth root of 1 + ratio, to a part in a thousand. */
    *result = (int64_t)(larger * (1 + ratio * (0.12 - 0.03 * ratio)));
    return true;
}

static inline __attribute__((always_inline)) bool combine(operation operation, int64_t a, int64_t b,
                                                          int64_t *result)
{
    switch (operation) {
    case EQUAL:
        *result = a == b;
        return true;
    case UNEQUAL:
        *result = a != b;
        return true;
    case AT_MOST:
        *result = a <= b;
        return true;
    case AT_LEAST:
        *result = a >= b;
        return true;
    case LESS:
        *result = a < b;
        return true;
    case GREATER:
        *result = a > b;
        return true;
    case MIN:
        *result = gt_min(a, b);
        return true;
    case MAX:
        *result = gt_max(a, b);
        return true;
    case SOFT_MAX:
        return soft_max(a, b, result);
    case ADD:
        return !__builtin_add_overflow(a, b, result);
    case SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case SHIFT_LEFT:
        return b >= 0 && b < 63 && !__builtin_mul_overflow(a, INT64_C(1) << b, result);
    case SHIFT_RIGHT:
        return b >= 0 && b < 63 && (*result = a >> b, true);
    case GCD:
        return a >= 0 && b >= 0 && (*result = gcd(a, b), true);
    case DIVIDE:
        return b > 0 && (*result = a / b, true);
    case REMAINDER:
        return b > 0 && (*result = a % b, true);
    case CEIL_DIV:
        return b > 0 && (*result = gt_ceil_div(a, b), true);
    case ROUND_UP:
        return b > 0 && !__builtin_mul_overflow(gt_ceil_div(a, b), b, result);
    default:
        return false;
    }
}

/* What an evaluation carries along. Results come back in registers, which is much the faster. */
typedef struct evaluation {
    const int64_t *values;
    bool failed;
} evaluation;

static int64_t operate(const gt_expr *expr, evaluation *e);

/* Half of all operands are names and numbers, which this spares a call. */
static inline int64_t evaluate(const gt_expr *expr, evaluation *e)
{
    if (expr->operation == VALUE)
        return e->values[expr->value];
    return expr->first ? operate(expr, e) : expr->value;
}

/* The longer time, and a part of the shorter that grows to so many thousandths as they come level.
 */
static int64_t overlap(int64_t one, int64_t other, int64_t permille, evaluation *e)
{
    int64_t longer = gt_max(gt_max(one, other), 1), shorter = gt_min(one, other), added = 0;
    e->failed |= !combine(MULTIPLY, shorter, 100, &added) ||
                 !combine(MULTIPLY, added / longer, shorter, &added) ||
                 !combine(MULTIPLY, added / 100, permille, &added) ||
                 !combine(ADD, longer, added / 1000, &added);
    return added;
}

/* Each part may end in a tile of its own, which takes a single row. */
static int64_t most_tiles(int64_t rows, int64_t height, int64_t parts, evaluation *e)
{
    int64_t ends = gt_min(gt_max(parts, 1), rows), whole = 0;
    e->failed |= rows < 0 || !combine(DIVIDE, rows - ends, height, &whole);
    return ends + whole;
}

static int64_t operate(const gt_expr *expr, evaluation *e)
{
    const gt_expr *operand = expr->first->next;
    int64_t result = evaluate(expr->first, e);
    switch (expr->operation) {
    case NOT:
        return !result;
    case NEGATE:
        e->failed |= !combine(SUBTRACT, 0, result, &result);
        return result;
    case IF:
        return evaluate(result ? operand : operand->next, e);
    case AND:
        return result && evaluate(operand, e);
    case OR:
        return result || evaluate(operand, e);
    case IN:
        while (operand && evaluate(operand, e) != result)
            operand = operand->next;
        return operand != NULL;
    case POWER_OF_TWO:
        e->failed |= result > INT64_C(1) << 62;
        return e->failed ? 1 : gt_power_of_two_from(result);
    case WITH_INVERSE:
        e->failed |= result < 1;
        return result < 1 ? 0 : result + (INT32_MAX / result << 32);
    case OVERLAP:
        return overlap(result, evaluate(operand, e), evaluate(operand->next, e), e);
    case MOST_TILES:
        return most_tiles(result, evaluate(operand, e), evaluate(operand->next, e), e);
    default:
        for (; operand; operand = operand->next)
            if (!combine(expr->operation, result, evaluate(operand, e), &result))
                e->failed = true;
        return result;
    }
}

bool gt_expr_eval(const gt_expr *expr, const int64_t *values, int64_t *result)
{
    evaluation e = {values, false};
    *result = evaluate(expr, &e);
    return !e.failed;
}

void gt_expr_reads(const gt_expr *expr, gt_value_set *set)
{
    if (expr->operation == VALUE)
        gt_set_add(set, expr->value);
    for (const gt_expr *operand = expr->first; operand; operand = operand->next)
        gt_expr_reads(operand, set);
}
