#include "dropin/rule.h"

#include "base/text.h"
#include "runtime/select.h"

#include <math.h>
#include <string.h>

/* A lead must be this many spreads. */
static const double SPREADS = 2;
/* A measurement of another problem, or against another version of the vendor, counts only with a
 * lead this wide, and only this many doublings away. A change of transposes or of alignment counts
 * for more than that by itself. */
static const double WIDE_LEAD = 0.3, CLOSE = 0.6;

static bool was_timed_beside(const gt_tuned *entry, const gt_vendor *vendor)
{
    const gt_measured *m = &entry->measured;
    return gt_vendor_time_counts(m, entry->outdated) && gt_same_word(m->vendor, vendor->name);
}

/* By one entry, whose times are scaled to the call's work. */
static gt_ruling weigh(const gt_tuned *entry, const gt_question *q, bool is_only_close)
{
    const gt_measured *m = &entry->measured;
    if (!was_timed_beside(entry, q->vendor))
        return (gt_ruling){.verdict = GT_UNMEASURED};
    bool is_indirect =
        is_only_close || !m->vendor_version || strcmp(m->vendor_version, q->vendor->version) != 0;
    double work = gt_problem_flops(&q->problem) / gt_problem_flops(&entry->problem);
    double ours = m->seconds * work + q->overhead;
    double theirs = m->vendor_seconds * work;
    double lead = fmax(q->least_lead, SPREADS * m->spread) + (is_indirect ? WIDE_LEAD : 0);
    if (theirs > ours * (1 + lead))
        return (gt_ruling){GT_WON, theirs - ours, theirs, entry};
    return (gt_ruling){.verdict = is_indirect ? GT_UNMEASURED : GT_LOST};
}

static int64_t size_of(const gt_tuned *entry)
{
    return gt_range_size(entry->range, &entry->problem);
}

enum { SIDES = 2 }; /* a range is along m or along n */

/* The entries that speak of a problem. Among equals it is the one that selection prefers. */
typedef struct neighbours {
    gt_neighbour own, below[SIDES], above[SIDES], nearest;
    gt_origin of_ranges;
} neighbours;

static void keep_nearer(gt_neighbour *kept, gt_neighbour offered, const gt_question *q)
{
    if ((!kept->tuned || gt_is_nearer(&offered, kept)) &&
        (!q->catalog || gt_catalog_can_run(q->catalog, offered.tuned)))
        *kept = offered;
}

static void consider(neighbours *w, const gt_tuned *entry, const gt_question *q)
{
    int64_t size = gt_range_size(entry->range, &q->problem);
    gt_ranged ranged = gt_range_offer(entry, &q->problem, &w->of_ranges);
    for (int side = 0; ranged == GT_RANGE_REPLACES && side < SIDES; side++)
        w->below[side] = w->above[side] = (gt_neighbour){0};
    if (gt_problem_compare(&entry->problem, &q->problem) == 0) {
        keep_nearer(&w->own, (gt_neighbour){entry, 0}, q);
        return;
    }
    if (ranged != GT_RANGE_IS_APART)
        keep_nearer(&(size_of(entry) < size ? w->below : w->above)[entry->range.along_n != 0],
                    (gt_neighbour){entry, fabs((double)(size_of(entry) - size))}, q);
    if (!was_timed_beside(entry, q->vendor))
        return;
    double distance = gt_problem_distance(&entry->problem, &q->problem);
    if (distance < CLOSE)
        keep_nearer(&w->nearest, (gt_neighbour){entry, distance}, q);
}

static gt_ruling weigh_range(const gt_tuned *below, const gt_tuned *above, const gt_question *q)
{
    gt_question lower = *q, upper = *q;
    lower.problem = below->problem;
    upper.problem = above->problem;
    gt_ruling low = weigh(below, &lower, false), high = weigh(above, &upper, false);
    if (low.verdict != GT_WON || high.verdict != GT_WON)
        return (gt_ruling){.verdict = low.verdict < high.verdict ? low.verdict : high.verdict};
    double along = (double)(gt_range_size(below->range, &q->problem) - size_of(below)) /
                   (double)(size_of(above) - size_of(below));
    return (gt_ruling){GT_WON, low.saving + along * (high.saving - low.saving),
                       low.vendor_seconds + along * (high.vendor_seconds - low.vendor_seconds),
                       NULL};
}

gt_ruling gt_rule(const gt_tuned *entries, int count, const gt_question *q)
{
    neighbours w = {.of_ranges = GT_LAST_ORIGIN};
    for (int i = 0; i < count; i++)
        if (!entries[i].from.sibling && entries[i].problem.dtype == q->problem.dtype)
            consider(&w, &entries[i], q);
    gt_ruling own =
        w.own.tuned ? weigh(w.own.tuned, q, false) : (gt_ruling){.verdict = GT_UNMEASURED};
    if (own.verdict != GT_UNMEASURED)
        return own;
    for (int side = 0; side < SIDES; side++)
        if (w.below[side].tuned && w.above[side].tuned)
            return weigh_range(w.below[side].tuned, w.above[side].tuned, q);
    return w.nearest.tuned ? weigh(w.nearest.tuned, q, true) : own;
}
