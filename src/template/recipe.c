#include "template/recipe.h"

#include "base/numbers.h"
#include "base/text.h"
#include "template/device_inputs.h"

#include <inttypes.h>
#include <string.h>

enum { REGION_ALIGNMENT = 256, MAX_CLUSTER = 8, MAX_GROUPS_YZ = 65535 };

typedef struct maker {
    const gt_template *template;
    const gt_inputs *inputs;
    int64_t *values;
    bool undefined; /* an expression overflowed or divided by zero */
    int region_count;
    int64_t regions[GT_MAX_TERMS];
} maker;

#define REFUSE(m, format, ...)                                                                     \
    GT_FAIL(GT_UNSUPPORTED, "%s " format, (m)->template->name, __VA_ARGS__)

static int64_t value_of(const gt_expr *expr, const int64_t *values, int64_t missing,
                        bool *undefined)
{
    int64_t value = missing;
    if (expr && !gt_expr_eval(expr, values, &value)) {
        *undefined = true;
        return missing;
    }
    return value;
}

static int64_t evaluate(maker *m, const gt_expr *expr, int64_t missing)
{
    return value_of(expr, m->values, missing, &m->undefined);
}

/* Those whose conditions hold. */
static int list_launches(const gt_template *template, const int64_t *values, bool *undefined,
                         const gt_launch_form *forms[GT_MAX_LAUNCHES])
{
    int count = 0;
    for (int i = 0; i < template->launch_count; i++)
        if (value_of(template->launches[i]->when, values, 1, undefined))
            forms[count++] = template->launches[i];
    return count;
}

static void set_value(maker *m, int index, int64_t value, gt_value_set *changed)
{
    if (changed && m->values[index] != value)
        gt_set_add(changed, index);
    m->values[index] = value;
}

/* Works out the terms that read a changed value, or with NULL all of them. */
static void update_terms(maker *m, const gt_term *term, gt_value_set *changed)
{
    for (; term; term = term->next)
        if (!changed || gt_sets_meet(&term->reads, changed, term->index))
            set_value(m, term->index, evaluate(m, term->expr, 0), changed);
}

static void start_values(maker *m)
{
    memcpy(m->values, m->inputs->values, (size_t)m->template->input_count * sizeof *m->values);
    for (int i = 0; i < m->template->constant_count; i++)
        m->values[m->template->first_constant + i] = m->template->constants[i].value;
}

static gt_status settle_values(maker *m, const gt_config *config, gt_value_set *changed)
{
    const gt_template *template = m->template;
    for (int i = 0; i < template->param_count; i++) {
        bool is_new = !changed || config->params[i] != m->values[gt_param_place(template, i)];
        m->undefined = is_new && gt_param_index(&template->params[i], config->params[i]) < 0;
        if (m->undefined)
            return REFUSE(m, "does not allow %s=%" PRId64, template->params[i].name,
                          config->params[i]);
        set_value(m, gt_param_place(template, i), config->params[i], changed);
    }
    update_terms(m, template->derived, changed);
    for (const gt_term *term = m->template->constraints; term; term = term->next)
        if (!evaluate(m, term->expr, 0))
            return REFUSE(m, "needs %s", term->name);
    return GT_OK;
}

/* A cost that overflows leaves the config valid, but without an estimate. */
static int64_t estimate(maker *m, gt_value_set *changed)
{
    const gt_template *template = m->template;
    update_terms(m, template->costs, changed);
    int64_t nanoseconds = gt_max(evaluate(m, template->estimate, GT_NO_ESTIMATE), 1);
    return m->undefined ? GT_NO_ESTIMATE : nanoseconds;
}

static gt_status lay_out_workspace(maker *m, int64_t *workspace)
{
    int64_t end = 0, most = gt_min(m->inputs->max_workspace, INT64_MAX / 2);
    for (const gt_term *region = m->template->workspace; region; region = region->next) {
        int64_t start = gt_round_up(end, REGION_ALIGNMENT), size = evaluate(m, region->expr, 0);
        m->regions[m->region_count++] = size > 0 ? start : 0;
        if (size > 0 && size > most - start)
            return REFUSE(m, "needs more than the %" PRId64 " bytes of workspace allowed", most);
        if (size > 0)
            end = start + size;
    }
    *workspace = end;
    return GT_OK;
}

static gt_place place(maker *m, const gt_expr *expr)
{
    int64_t buffer = evaluate(m, expr, 0), region = buffer - m->template->buffer_count;
    if (buffer >= 0 && region < 0)
        return (gt_place){(int)buffer, 0};
    if (buffer >= 0 && region < m->region_count)
        return (gt_place){GT_WORKSPACE, m->regions[region]};
    m->undefined = true;
    return (gt_place){0, 0};
}

static bool is_listed(int64_t value, const int64_t *list)
{
    while (*list >= 0 && *list != value)
        list++;
    return *list >= 0;
}

#define BYTES(bytes, name) bytes,
#define IS_AMONG(value, LIST) is_listed(value, (const int64_t[]){LIST(BYTES) - 1})

static gt_status make_map(maker *m, const gt_map_form *form, gt_map *map)
{
    *map = (gt_map){0};
    if (!evaluate(m, form->when, 1))
        return GT_OK;
    map->place = place(m, form->buffer);
    int64_t size = map->element_size = evaluate(m, form->element_size, 1);
    int64_t swizzle = map->swizzle = evaluate(m, form->swizzle, 0);
    int64_t promotion = map->promotion = evaluate(m, form->promotion, 256);
    map->rounds = size == 4 && evaluate(m, form->rounds, 0);
    bool valid = IS_AMONG(size, GT_MAP_ELEMENTS) && IS_AMONG(swizzle, GT_MAP_SWIZZLES) &&
                 IS_AMONG(promotion, GT_MAP_PROMOTIONS);
    for (int i = 0; i < GT_MAP_RANK && valid; i++) {
        map->sizes[i] = evaluate(m, form->sizes[i], 1);
        map->box[i] = evaluate(m, form->box[i], 1);
        valid = map->sizes[i] > 0 && map->sizes[i] <= INT32_MAX && map->box[i] > 0 &&
                map->box[i] <= 256;
        if (i) {
            int64_t stride = map->strides[i - 1] = evaluate(m, form->strides[i - 1], 16);
            valid = valid && stride > 0 && stride < (INT64_C(1) << 40) / size &&
                    stride * size % 16 == 0;
        }
    }
    if (valid && map->box[0] * size % 16 == 0 && (!swizzle || map->box[0] * size <= swizzle))
        return GT_OK;
    return REFUSE(m, "has a tensor map, %s, that TMA does not allow here", form->name);
}

gt_status gt_check_arg(const gt_launch *launch, int index, const char *kernel)
{
    const gt_arg *arg = &launch->args[index];
    if (arg->kind != GT_ARG_INT || (arg->value >= INT32_MIN && arg->value <= INT32_MAX))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "%s takes argument %d as an int, and %" PRId64 " is too large",
                   kernel, index + 1, arg->value);
}

static gt_status make_args(maker *m, const gt_launch_form *form, gt_launch *launch)
{
    launch->arg_count = form->arg_count;
    for (int i = 0; i < form->arg_count; i++) {
        const gt_arg_form *given = &form->args[i];
        gt_arg *arg = &launch->args[i];
        *arg = (gt_arg){.kind = given->kind};
        if (given->kind == GT_ARG_BUFFER)
            arg->place = place(m, given->expr);
        else
            arg->value = evaluate(m, given->expr, given->index);
        GT_TRY(gt_check_arg(launch, i, form->kernel));
    }
    return GT_OK;
}

static gt_status check_loops(maker *m, const gt_launch_form *form)
{
    int64_t limit = m->inputs->device->loop_limit, passes = evaluate(m, form->loops, 0);
    if (!form->loops && m->template->vocabulary->needs_loops)
        return REFUSE(
            m, "does not state its loops, which this driver cuts short after %" PRId64 " passes",
            limit);
    if (passes > limit)
        return REFUSE(m,
                      "would loop %" PRId64
                      " times in a thread, and this driver cuts loops short after %" PRId64,
                      passes, limit);
    return GT_OK;
}

static gt_status make_grid(maker *m, const gt_launch_form *form, gt_launch *launch)
{
    const gt_device_info *device = m->inputs->device;
    double threads = 1;
    for (int i = 0; i < 3; i++) {
        launch->threads[i] = evaluate(m, form->threads[i], 1);
        launch->groups[i] = evaluate(m, form->groups[i], 1);
        threads *= (double)gt_max(launch->threads[i], 0);
        if (launch->groups[i] < 1 || launch->groups[i] > (i ? MAX_GROUPS_YZ : INT32_MAX))
            return REFUSE(m, "would launch %" PRId64 " groups along one side", launch->groups[i]);
    }
    if (threads < 1 || threads > (double)device->max_threads)
        return REFUSE(m, "needs %.0f threads a group; the device allows %" PRId64, threads,
                      device->max_threads);
    launch->cluster = evaluate(m, form->cluster, 1);
    if (launch->cluster < 1 || launch->cluster > MAX_CLUSTER || launch->groups[0] % launch->cluster)
        return REFUSE(m, "cannot form clusters of %" PRId64, launch->cluster);
    launch->shared_memory = evaluate(m, form->shared_memory, 0);
    if (launch->shared_memory < 0 || launch->shared_memory > device->local_memory)
        return REFUSE(m, "needs %" PRId64 " bytes of shared memory; the device allows %" PRId64,
                      launch->shared_memory, device->local_memory);
    if ((launch->cluster > 1 || form->map_count) && !gt_has_clusters(device))
        return REFUSE(m, "uses clusters or tensor maps in %s, which need CUDA and sm_90",
                      form->kernel);
    return device->loop_limit ? check_loops(m, form) : GT_OK;
}

static gt_status make_launch(maker *m, const gt_launch_form *form, gt_launch *launch)
{
    launch->kernel = NULL;
    launch->persistent = evaluate(m, form->persistent, 0);
    launch->dependent = evaluate(m, form->dependent, 0) && gt_has_clusters(m->inputs->device);
    launch->map_count = form->map_count;
    for (const gt_term *define = form->defines; define; define = define->next)
        evaluate(m, define->expr, 0);
    GT_TRY(make_grid(m, form, launch));
    for (int i = 0; i < form->map_count; i++)
        GT_TRY(make_map(m, &form->maps[i], &launch->maps[i]));
    return make_args(m, form, launch);
}

gt_status gt_recipe_outline(const gt_config *config, const gt_inputs *inputs, gt_recipe *recipe)
{
    maker m = {.template = config->template, .inputs = inputs, .values = recipe->values};
    recipe->config = *config;
    recipe->launch_count = 0;
    GT_TRY(gt_template_applies(m.template, inputs));
    start_values(&m);
    GT_TRY(settle_values(&m, config, NULL));
    GT_TRY(lay_out_workspace(&m, &recipe->workspace));
    recipe->launch_count = list_launches(m.template, m.values, &m.undefined, recipe->forms);
    for (int i = 0; i < recipe->launch_count; i++)
        GT_TRY(make_launch(&m, recipe->forms[i], &recipe->launches[i]));
    if (m.undefined)
        return REFUSE(&m, "has %s", "an expression that overflows or divides by zero here");
    recipe->estimate = GT_NO_ESTIMATE;
    return GT_OK;
}

gt_status gt_recipe_make(const gt_config *config, const gt_inputs *inputs, gt_recipe *recipe)
{
    GT_TRY(gt_recipe_outline(config, inputs, recipe));
    recipe->estimate =
        estimate(&(maker){.template = config->template, .values = recipe->values}, NULL);
    return GT_OK;
}

int64_t gt_config_estimate(const gt_config *config, const gt_inputs *inputs)
{
    gt_recipe recipe;
    return gt_recipe_make(config, inputs, &recipe) == GT_OK ? recipe.estimate : -1;
}

static bool fits_the_device(maker *m, int64_t *groups)
{
    gt_launch launch;
    int64_t workspace;
    const gt_launch_form *forms[GT_MAX_LAUNCHES];
    *groups = INT32_MAX;
    for (int i = 0, count = list_launches(m->template, m->values, &m->undefined, forms); i < count;
         i++) {
        if (make_grid(m, forms[i], &launch) != GT_OK)
            return false;
        /* A template with several main kernels gives each a condition. */
        if (!forms[i]->when || strcmp(forms[i]->kernel, "gemm") == 0)
            *groups = gt_volume(launch.groups);
    }
    return lay_out_workspace(m, &workspace) == GT_OK && !m->undefined;
}

int64_t gt_estimator_try(gt_estimator *e, const gt_config *config)
{
    maker m;
    m.template = config->template, m.inputs = e->inputs, m.values = e->values;
    m.undefined = false, m.region_count = 0;
    gt_value_set changed = {{0}};
    bool is_first = e->last != m.template;
    if (is_first && gt_template_applies(m.template, e->inputs) != GT_OK)
        return -1;
    if (is_first)
        start_values(&m);
    bool is_valid = settle_values(&m, config, is_first ? NULL : &changed) == GT_OK &&
                    fits_the_device(&m, &e->groups);
    e->has_costs = !is_first && e->has_costs;
    if (e->has_costs)
        gt_set_add_all(&e->stale, &changed);
    int64_t result = is_valid ? estimate(&m, e->has_costs ? &e->stale : NULL) : -1;
    if (is_valid) {
        e->stale = (gt_value_set){{0}};
        e->has_costs = true;
    }
    e->last = m.undefined ? NULL : m.template;
    return result;
}

int64_t gt_estimate_with(const gt_template *template, const int64_t *constants, int64_t *values)
{
    maker m;
    gt_value_set changed = {{0}};
    m.template = template, m.values = values, m.undefined = false;
    for (int i = 0; i < template->constant_count; i++)
        set_value(&m, template->first_constant + i, constants[i], &changed);
    int64_t nanoseconds = estimate(&m, &changed);
    /* A cost that overflowed has no value, so the next call must work out every one again. */
    for (int i = 0; m.undefined && i < template->constant_count; i++)
        values[template->first_constant + i] = INT64_MIN;
    return nanoseconds;
}

/* Whether a launch has the value as a #define, and none of its own in its place. */
static bool defines_value(const gt_template *template, const gt_launch_form *form, int value)
{
    if (!form->source.mentions[value])
        return false;
    const gt_term *own = form->defines;
    while (own && !gt_same_word(own->name, template->value_names[value]))
        own = own->next;
    return !own;
}

static void visit_defines(const gt_template *template, const gt_launch_form *form,
                          const int64_t *values, gt_define_hook *hook, void *user)
{
    for (int i = 0; i < template->value_count; i++)
        if (defines_value(template, form, i))
            hook(user, template->value_names[i], values[i]);
    int64_t value;
    for (const gt_term *define = form->defines; define; define = define->next)
        if (gt_expr_eval(define->expr, values, &value))
            hook(user, define->name, value);
}

void gt_recipe_defines(const gt_recipe *recipe, int launch, gt_define_hook *hook, void *user)
{
    visit_defines(recipe->config.template, recipe->forms[launch], recipe->values, hook, user);
}

void gt_print_define(FILE *stream, const char *spelling, int64_t value, bool as_flag)
{
    fprintf(stream, as_flag ? "-D%s=%" PRId64 : "#define %s %" PRId64 "\n", spelling, value);
}

static void print_define(void *stream, const char *name, int64_t value)
{
    char upper[GT_MESSAGE_SIZE];
    gt_print_define(stream, gt_in_upper_case(name, upper, sizeof upper), value, false);
}

typedef struct launch_of {
    const gt_recipe *recipe;
    int launch;
} launch_of;

static gt_status print_source(FILE *stream, const void *user)
{
    const launch_of *of = user;
    gt_recipe_defines(of->recipe, of->launch, print_define, stream);
    fputs(of->recipe->forms[of->launch]->source.text, stream);
    return GT_OK;
}

gt_status gt_recipe_source(const gt_recipe *recipe, int launch, char **source)
{
    return gt_print_text(print_source, &(launch_of){recipe, launch}, source, &(size_t){0});
}

static void hash_define(void *user, const char *name, int64_t value)
{
    gt_hash *hash = user;
    *hash = gt_hash_bytes(gt_hash_string(*hash, name), &value, sizeof value);
}

static gt_hash kernel_hash(const gt_template *template, const gt_launch_form *form,
                           const int64_t *values)
{
    gt_hash hash = gt_hash_string(form->source.hash, form->kernel);
    visit_defines(template, form, values, hash_define, &hash);
    return hash;
}

gt_hash gt_recipe_kernel_hash(const gt_recipe *recipe, int launch)
{
    return kernel_hash(recipe->config.template, recipe->forms[launch], recipe->values);
}

gt_hash gt_kernels_hash(const gt_template *template, const int64_t *values)
{
    gt_hash hash = GT_HASH_START;
    const gt_launch_form *forms[GT_MAX_LAUNCHES];
    for (int i = 0, count = list_launches(template, values, &(bool){false}, forms); i < count;
         i++) {
        gt_hash kernel = kernel_hash(template, forms[i], values);
        hash = gt_hash_bytes(hash, &kernel, sizeof kernel);
    }
    return hash;
}
