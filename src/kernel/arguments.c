#include "kernel/arguments.h"

#include "base/text.h"
#include "check/element.h"
#include "template/recipe.h"

#include <inttypes.h>

static bool accepts(gt_parameter parameter, gt_arg_kind kind)
{
    switch (parameter) {
    case GT_PARAMETER_POINTER:
        return kind == GT_ARG_BUFFER;
    case GT_PARAMETER_INT:
    case GT_PARAMETER_LONG:
        return kind == GT_ARG_INT || kind == GT_ARG_LONG;
    case GT_PARAMETER_FLOAT:
    case GT_PARAMETER_DOUBLE:
        return kind == GT_ARG_SCALAR;
    default:
        return parameter == GT_PARAMETER_OTHER;
    }
}

static gt_status refuse(const gt_signature *s, const char *kernel, const gt_launch *launch)
{
    static const char *const parameters[] = {[GT_PARAMETER_OTHER] = "other",
                                             [GT_PARAMETER_POINTER] = "pointer",
                                             [GT_PARAMETER_LOCAL_POINTER] = "__local pointer",
                                             [GT_PARAMETER_INT] = "int",
                                             [GT_PARAMETER_LONG] = "long",
                                             [GT_PARAMETER_FLOAT] = "float",
                                             [GT_PARAMETER_DOUBLE] = "double"};
    char takes[GT_MESSAGE_SIZE] = "", given[GT_MESSAGE_SIZE] = "";
    for (int i = 0; i < s->count; i++)
        GT_APPEND_ITEM(takes, "%s", parameters[s->parameters[i]]);
    for (int i = 0; i < launch->arg_count; i++)
        GT_APPEND_ITEM(given, "%s", gt_arg_kind_names[launch->args[i].kind]);
    return GT_FAIL(GT_UNSUPPORTED,
                   "the args do not match: %s takes (%s), and its launch gives (%s)", kernel, takes,
                   given);
}

/* The parameter that receives each argument. False if they do not match. */
static bool pair_up(const kernel_manifest *k, const gt_signature *s, bool cuda,
                    const gt_launch *launch, gt_parameter receivers[GT_MAX_ARGS])
{
    bool has_offsets = !cuda && gt_takes_offsets(s->count, launch);
    /* CUDA lets a kernel leave out the last of the standard arguments, or of a list as long, which
     * may spell them out. */
    bool may_stop = cuda && launch->arg_count == gt_count_words(k->standard_args);
    int at = 0;
    for (int i = 0; i < launch->arg_count; i++) {
        if (at == s->count)
            return may_stop;
        receivers[i] = s->parameters[at++];
        if (!accepts(receivers[i], launch->args[i].kind))
            return false;
        if (has_offsets && launch->args[i].kind == GT_ARG_BUFFER &&
            (at == s->count || !gt_may_be_offset(s->parameters[at++])))
            return false;
    }
    return at == s->count;
}

/* To a launch, a real is only its four or eight bytes. */
static gt_arg real_arg(const kernel_scalar *scalar, gt_parameter receiver)
{
    if (receiver == GT_PARAMETER_DOUBLE || (receiver != GT_PARAMETER_FLOAT && scalar->wide))
        return (gt_arg){.kind = GT_ARG_LONG,
                        .value = (int64_t)gt_element_bits(GT_F64, scalar->value)};
    return (gt_arg){.kind = GT_ARG_INT, .value = (int32_t)gt_element_bits(GT_F32, scalar->value)};
}

gt_status kernel_fit_arguments(const kernel_manifest *k, const gt_signature *signature, bool cuda,
                               const char *kernel, gt_launch *launch)
{
    gt_parameter receivers[GT_MAX_ARGS] = {0};
    if (signature && !pair_up(k, signature, cuda, launch, receivers))
        return refuse(signature, kernel, launch);
    for (int i = 0; i < launch->arg_count; i++) {
        gt_arg *arg = &launch->args[i];
        if (arg->kind == GT_ARG_SCALAR)
            *arg = real_arg(&k->scalars[arg->value], receivers[i]);
        else if (receivers[i] == GT_PARAMETER_LONG)
            arg->kind = GT_ARG_LONG;
        else if (receivers[i] == GT_PARAMETER_INT)
            arg->kind = GT_ARG_INT;
        GT_TRY(gt_check_arg(launch, i, kernel));
    }
    return GT_OK;
}
