#include "runtime/select.h"

#include "template/recipe.h"

#include <string.h>

/* Past this many doublings, a tuned problem says less than the estimates do. */
static const double MAX_DISTANCE = 5;
/* A borrowed config may be estimated this much worse than the default. The estimates are good to a
 * few percent on NVIDIA's GPUs, and rough elsewhere. */
static const double MAX_SLOWDOWN_NVIDIA = 1.1, MAX_SLOWDOWN = 1.5;
/* On NVIDIA's, one from further off may also have lost only this much since its own problem. */
static const double TRUSTED_DISTANCE = 1, MAX_DRIFT = 1.03;

int64_t gt_config_refine(gt_config *config, const gt_inputs *inputs)
{
    const gt_template *family = config->family;
    int64_t best = gt_config_estimate(config, inputs);
    for (int i = 0; i < family->param_count; i++) {
        /* One that the estimate ignores can only help by making the config valid. */
        if (gt_param_is_compiled(family, i) || (best >= 0 && !(family->estimated_params >> i & 1)))
            continue;
        gt_config other = *config;
        int64_t start = config->params[i];
        for (int j = 0; j < family->params[i].count; j++) {
            other.params[i] = family->params[i].values[j];
            int64_t estimate = other.params[i] == start ? -1 : gt_config_estimate(&other, inputs);
            if (estimate >= 0 && (best < 0 || estimate < best)) {
                best = estimate;
                *config = other;
            }
        }
    }
    return best;
}

static void insert(gt_choices *choices, int at, gt_choice choice)
{
    memmove(choices->all + at + 1, choices->all + at,
            (size_t)(choices->count++ - at) * sizeof choice);
    choices->all[at] = choice;
}

static void consider_preset(const gt_template *family, const gt_preset *preset,
                            const gt_inputs *inputs, int64_t to_beat, gt_choice *best)
{
    gt_config config;
    if (!gt_config_from_preset(family, preset, inputs, &config))
        return;
    /* Refining can at most spread the work over all the units, so it cannot save a hopeless one. */
    int64_t estimate = gt_config_estimate(&config, inputs);
    if (estimate / (2 * inputs->device->id.compute_units) < to_beat)
        estimate = gt_config_refine(&config, inputs);
    if (estimate >= 0 && (!best->config.family || estimate < best->estimate))
        *best = (gt_choice){config, GT_MATCH_DEFAULT, estimate, NULL};
}

void gt_select_defaults(const gt_templates *templates, const gt_inputs *inputs, gt_choices *choices)
{
    choices->count = 0;
    for (int i = 0; i < templates->count; i++) {
        const gt_template *family = templates->all[i];
        gt_choice best = {0};
        int64_t to_beat = choices->count ? choices->all[0].estimate : GT_NO_ESTIMATE;
        if (gt_template_applies(family, inputs) != GT_OK)
            continue;
        for (const gt_preset *preset = family->presets; preset; preset = preset->next)
            consider_preset(family, preset, inputs, to_beat, &best);
        if (!best.config.family)
            consider_preset(family, NULL, inputs, to_beat, &best);
        if (!best.config.family)
            continue;
        int at = choices->count;
        while (at > 0 && choices->all[at - 1].estimate > best.estimate)
            at--;
        insert(choices, at, best);
    }
}

static bool is_exact(const gt_tuned *tuned, const gt_problem *problem)
{
    return gt_problem_compare(&tuned->problem, problem) == 0;
}

int gt_select_neighbours(const gt_catalog *catalog, const gt_problem *problem,
                         const gt_tuned *neighbours[GT_MAX_NEIGHBOURS])
{
    double ranks[GT_MAX_NEIGHBOURS];
    int count = 0;
    for (int entry = 0; entry < catalog->count; entry++) {
        const gt_tuned *tuned = &catalog->tuned[entry];
        double distance = gt_problem_distance(&tuned->problem, problem);
        if (distance > MAX_DISTANCE)
            continue;
        double rank = (distance == 0 && is_exact(tuned, problem) ? -1 : distance) +
                      tuned->sibling * 2 * MAX_DISTANCE + 1e-9 * tuned->origin;
        int at = count;
        for (; at > 0 && ranks[at - 1] > rank; at--) {
            if (at < GT_MAX_NEIGHBOURS) {
                ranks[at] = ranks[at - 1];
                neighbours[at] = neighbours[at - 1];
            }
        }
        if (at < GT_MAX_NEIGHBOURS) {
            ranks[at] = rank;
            neighbours[at] = tuned;
            count += count < GT_MAX_NEIGHBOURS;
        }
    }
    return count;
}

/* Where a config won in spite of its estimate, that estimate is too high by at least as much. Any
 * further loss here is real, as when its tiles leave a wave nearly empty. */
static bool keeps_its_lead(const gt_catalog *catalog, const gt_problem *problem,
                           const gt_choice *choice, int64_t default_estimate)
{
    gt_inputs inputs;
    gt_choices defaults;
    double slowdown = (double)choice->estimate / (double)default_estimate;
    if (!catalog->device.sm || choice->estimate == GT_NO_ESTIMATE || slowdown <= MAX_DRIFT ||
        gt_problem_distance(&choice->tuned->problem, problem) <= TRUSTED_DISTANCE)
        return true;
    gt_gemm_inputs(&choice->tuned->problem, &catalog->device, &inputs);
    gt_select_defaults(&catalog->templates, &inputs, &defaults);
    return defaults.count && slowdown * (double)defaults.all[0].estimate <=
                                 MAX_DRIFT * (double)gt_config_estimate(&choice->config, &inputs);
}

static bool borrow(const gt_catalog *catalog, const gt_tuned *tuned, const gt_problem *problem,
                   const gt_inputs *inputs, int64_t default_estimate, gt_choice *choice)
{
    bool same_problem = is_exact(tuned, problem), exact = same_problem && !tuned->sibling;
    gt_match own = exact ? GT_MATCH_EXACT : GT_MATCH_NEAREST;
    *choice = (gt_choice){tuned->config, tuned->sibling ? GT_MATCH_SIBLING : own, 0, tuned};
    if (!exact)
        gt_config_unbake(&choice->config);
    choice->estimate = gt_config_estimate(&choice->config, inputs);
    if (choice->estimate < 0 && exact)
        gt_log_say(&catalog->log, GT_LOG_WARNING, "%s:%d: %s; the entry is passed over",
                   tuned->path, tuned->line, gt_last_message());
    if (choice->estimate < 0)
        return false;
    if (exact || choice->estimate == GT_NO_ESTIMATE)
        return true;
    return (double)choice->estimate <=
           (catalog->device.sm ? MAX_SLOWDOWN_NVIDIA : MAX_SLOWDOWN) * (double)default_estimate;
}

static gt_status select_general(const gt_catalog *catalog, const gt_inputs *inputs,
                                gt_choices *choices)
{
    const gt_template *general = gt_templates_find(&catalog->templates, GT_GENERAL_TEMPLATE);
    choices->count = 1;
    choices->all[0] = (gt_choice){.match = GT_MATCH_DEFAULT};
    if (general && gt_config_from_preset(general, NULL, inputs, &choices->all[0].config))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "the template %s has no default config", GT_GENERAL_TEMPLATE);
}

gt_status gt_check_dtype(const gt_problem *problem, const gt_device_info *device)
{
    if (device->doubles || gt_dtype_align(problem->dtype) != sizeof(double))
        return GT_OK;
    return GT_FAIL(GT_UNSUPPORTED, "%s has no doubles, which %s needs", device->id.name,
                   gt_dtype_names[problem->dtype]);
}

gt_status gt_select(const gt_catalog *catalog, const gt_problem *problem, size_t max_workspace,
                    gt_choices *choices)
{
    GT_TRY(gt_check_dtype(problem, &catalog->device));
    gt_inputs inputs;
    gt_gemm_inputs(problem, &catalog->device, &inputs);
    if (max_workspace < (size_t)inputs.max_workspace)
        inputs.max_workspace = (int64_t)max_workspace;
    if (gt_problem_is_empty(problem) || problem->k == 0)
        return select_general(catalog, &inputs, choices);
    gt_select_defaults(&catalog->templates, &inputs, choices);
    if (!choices->count)
        return GT_FAIL(GT_UNSUPPORTED, "no template can run this problem on %s",
                       catalog->device.id.name);

    const gt_tuned *neighbours[GT_MAX_NEIGHBOURS];
    int near = gt_select_neighbours(catalog, problem, neighbours), ahead = 0, behind = 0;
    int64_t usual = choices->all[0].estimate;
    for (int i = 0; i < near; i++) {
        gt_choice choice;
        if (!borrow(catalog, neighbours[i], problem, &inputs, usual, &choice))
            continue;
        /* Those after the first are only fallbacks, and not worth the time of the second test. One
         * that fails it comes after the best default: an export may hold no other fast kernel. */
        if (ahead || keeps_its_lead(catalog, problem, &choice, usual))
            insert(choices, ahead++, choice);
        else
            insert(choices, ++behind, choice);
    }
    return GT_OK;
}

const char *gt_match_name(gt_match match)
{
    static const char *const names[] = {"exact", "nearest", "sibling", "default"};
    return (unsigned)match < GT_COUNT(names) ? names[match] : "unknown match";
}

const char *gt_choice_reason(const gt_choice *choice, char text[GT_MESSAGE_SIZE])
{
    char problem[GT_PROBLEM_TEXT_SIZE];
    const gt_tuned *tuned = choice->tuned;
    if (!tuned)
        snprintf(text, GT_MESSAGE_SIZE,
                 "the best estimate, since no tuned entry suits the problem");
    else
        snprintf(text, GT_MESSAGE_SIZE, "tuned for %s on %s (%s:%d)",
                 choice->match == GT_MATCH_EXACT ? "this problem"
                                                 : gt_problem_text(&tuned->problem, problem),
                 tuned->sibling ? "a sibling device" : "this device", tuned->path, tuned->line);
    return text;
}
