#include "trial/tasks.h"

int tasks_at(const tasks *q, stage stage)
{
    int count = 0;
    for (int i = 0; i < q->count; i++)
        count += q->all[i].stage == stage;
    return count;
}

static bool is_being_compiled(const tasks *q, const task *t)
{
    for (int i = 0; i < q->count; i++)
        if (q->all[i].stage == COMPILING && gt_hash_equal(q->all[i].kernels, t->kernels))
            return true;
    return false;
}

task *tasks_first(tasks *q, stage stage)
{
    task *first = NULL;
    for (task *t = q->all; t < q->all + q->count; t++)
        if (t->stage == stage && (!first || t->number < first->number) &&
            (stage != TO_COMPILE || !is_being_compiled(q, t)))
            first = t;
    return first;
}

static uint64_t key_of(gt_hash kernels)
{
    return kernels.high ^ kernels.low;
}

static size_t place_of(gt_hash kernels)
{
    return gt_slot_of(key_of(kernels), KNOWN_PLACES);
}

bool tasks_have_compiled(const tasks *q, gt_hash kernels)
{
    return q->known[place_of(kernels)] == key_of(kernels);
}

static stage after_compile(const task *t)
{
    return t->wanted ? TO_RUN : UNUSED;
}

task *tasks_add(tasks *q, const job *j, gt_hash kernels, bool wanted)
{
    task *t = tasks_first(q, UNUSED);
    if (!t && q->count < MAX_TASKS)
        t = &q->all[q->count++];
    if (!t)
        return NULL;
    *t = (task){.wanted = wanted, .number = q->next_number++, .kernels = kernels, .job = *j};
    t->stage = tasks_have_compiled(q, t->kernels) ? after_compile(t) : TO_COMPILE;
    return t;
}

static bool waits_for(const task *t, gt_hash kernels)
{
    return (t->stage == TO_COMPILE || t->stage == COMPILING) && gt_hash_equal(t->kernels, kernels);
}

void tasks_note_compiled(tasks *q, gt_hash kernels)
{
    q->known[place_of(kernels)] = key_of(kernels);
    for (task *t = q->all; t < q->all + q->count; t++)
        if (waits_for(t, kernels))
            t->stage = after_compile(t);
}

int tasks_find_compile(const tasks *q, gt_hash kernels)
{
    for (int i = 0; i < q->count; i++)
        if (waits_for(&q->all[i], kernels) && task_survives_abandon(&q->all[i]))
            return i;
    return -1;
}
