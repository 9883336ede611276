#include "report/report.h"

#include "base/text.h"
#include "template/config.h"
#include "trial/timing.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *report_name(report *r, const char *text)
{
    r->names.any_case = true;
    return gt_texts_add(&r->names, text);
}

static int by_problem(const void *a, const void *b)
{
    const report_problem *left = a, *right = b;
    int order = gt_problem_compare(&left->fields, &right->fields);
    if (!order && left->sizes && right->sizes)
        order = left->unit != right->unit ? strcmp(left->unit, right->unit)
                                          : strcasecmp(left->sizes, right->sizes);
    return order ? order : strcasecmp(left->device, right->device);
}

static int by_fields(const void *a, const void *b)
{
    return gt_problem_compare(a, b);
}

gt_status report_want(report *r, const gt_workload_item *item)
{
    if (gt_is_range(item->range)) {
        if (!GT_GROW(r->ranges, r->range_count))
            return GT_NO_MEMORY;
        r->ranges[r->range_count++] = *item;
    }
    return tsearch(&item->problem, &r->wanted, by_fields) ? GT_OK : GT_NO_MEMORY;
}

static bool is_wanted(const report *r, const gt_problem *fields)
{
    for (int i = 0; i < r->range_count; i++)
        if (gt_range_contains(r->ranges[i].range, &r->ranges[i].problem, fields))
            return true;
    return !r->wanted || tfind(fields, &r->wanted, by_fields);
}

report_problem *report_problem_for(report *r, report_problem given)
{
    char name[GT_MESSAGE_SIZE];
    report_problem **found = tfind(&given, &r->problems, by_problem);
    if (found)
        return *found;
    report_problem *added = gt_arena_alloc(&r->arena, sizeof *added);
    if (!added)
        return NULL;
    if (given.sizes)
        snprintf(name, sizeof name, "%s", given.sizes);
    else
        gt_problem_text(&given.fields, name);
    if (*given.device)
        gt_append(name, sizeof name, " on %s", given.device);
    *added = given;
    added->device = report_name(r, given.device);
    added->name = gt_arena_string(&r->arena, name);
    added->sizes = given.sizes ? added->name : NULL;
    added->order = r->problem_count++;
    added->wanted = is_wanted(r, &given.fields);
    return added->device && added->name && tsearch(added, &r->problems, by_problem) ? added : NULL;
}

report_source *report_add_source(report *r, const char *name)
{
    report_source added = {.name = gt_arena_string(&r->arena, name)};
    if (!added.name || !GT_GROW(r->sources, r->source_count))
        return NULL;
    r->sources[r->source_count] = added;
    return &r->sources[r->source_count++];
}

gt_status report_add_result(report_source *s, const report_result *result)
{
    if (!result->problem || !result->template || !result->params || !result->peer)
        return GT_NO_MEMORY;
    if (!result->problem->wanted)
        return GT_OK;
    int peer = 0;
    while (peer < s->peer_count && s->peers[peer] != result->peer)
        peer++;
    if (*result->peer && peer == REPORT_MAX_PEERS)
        return GT_DAMAGED("more than the limit of %d peers", REPORT_MAX_PEERS);
    if (*result->peer && peer == s->peer_count)
        s->peers[s->peer_count++] = result->peer;
    if (!GT_GROW(s->results, s->count))
        return GT_NO_MEMORY;
    s->results[s->count++] = *result;
    return GT_OK;
}

/* What an entry lacks, or gives past all reason, is left blank. */
static double known(double value)
{
    return report_can_draw(value, REPORT_TOO_SMALL_IN_PROFILE) ? value : NAN;
}

static gt_status add_entry(report *r, report_source *s, const gt_entry *entry)
{
    char params[GT_CONFIG_TEXT_SIZE] = "";
    GT_FOR_CHILDREN (param, entry->params)
        gt_append_pair(params, sizeof params, param->key, param->text);
    const gt_measured *m = &entry->measured;
    report_problem *problem =
        report_problem_for(r, (report_problem){.fields = entry->problem, .device = ""});
    if (!problem)
        return GT_NO_MEMORY;
    bool is_behind = problem->profile == r->source_count;
    problem->profile = r->source_count;
    double us = known(m->seconds * 1e6),
           speedup = is_behind ? NAN : known(m->vendor_seconds * 1e6) / us;
    double flops = gt_problem_flops(&entry->problem);
    return report_add_result(s, &(report_result){
                                    .problem = problem,
                                    .template = report_name(r, entry->template),
                                    .params = gt_arena_string(&r->arena, params),
                                    .peer = report_name(r, speedup > 0 ? m->vendor : ""),
                                    .us = us,
                                    .gflops = flops > 0 ? billions_a_second(flops, us * 1e-6) : NAN,
                                    .trials = known((double)m->trials),
                                    .speedup = speedup,
                                    .intensity = NAN,
                                    .peak_gflops = NAN,
                                    .peak_gbs = NAN,
                                    .roofline = NAN,
                                    .is_behind = is_behind,
                                });
}

gt_status report_add_profile(report *r, const gt_profile *profile)
{
    char device[3 * GT_NAME_SIZE];
    snprintf(device, sizeof device, "%s (%s)", profile->device.name, profile->device.backend);
    report_source *s = report_add_source(r, basename(profile->path));
    if (!s || !(s->device = report_name(r, device)))
        return GT_NO_MEMORY;
    if (!r->built_in.count)
        GT_TRY(gt_gemm_templates(&r->built_in, NULL));
    /* The library passes over an entry that it does not know, so those come last. */
    bool *is_unknown = gt_arena_alloc(&r->arena, (size_t)profile->count + 1);
    if (!is_unknown)
        return GT_NO_MEMORY;
    for (int i = 0; i < profile->count; i++) {
        gt_config config;
        if (profile->entries[i].flaw)
            s->passed_over++;
        else if (gt_entry_config(&r->built_in, NULL, &profile->entries[i], &config) == GT_OK)
            GT_TRY(add_entry(r, s, &profile->entries[i]));
        else
            is_unknown[i] = true;
    }
    for (int i = 0; i < profile->count; i++)
        if (is_unknown[i])
            GT_TRY(add_entry(r, s, &profile->entries[i]));
    return GT_OK;
}

void report_free(report *r)
{
    for (int i = 0; i < r->source_count; i++)
        free(r->sources[i].results);
    free(r->sources);
    gt_templates_free(&r->built_in);
    free(r->logs);
    free(r->trials);
    gt_tree_free(r->wanted);
    free(r->ranges);
    gt_texts_free(&r->names);
    gt_tree_free(r->problems);
    gt_arena_free(&r->arena);
}
