/* The workers' queue: jobs on their way through a compiler and the runner, and the kernels that
 * need no compiler any more. */
#ifndef TASKS_H
#define TASKS_H

#include "trial/workers.h"

enum { MAX_TASKS = 6 * MAX_JOBS + 256, KNOWN_PLACES = 1 << 16 };

typedef enum stage { UNUSED, TO_COMPILE, COMPILING, TO_RUN, RUNNING, DONE } stage;

typedef struct task {
    stage stage;
    bool wanted; /* else its result is dropped */
    long number; /* the lowest goes first */
    gt_hash kernels;
    int deaths;
    job job;
    reply reply;
} task;

/* Starts zeroed. */
typedef struct tasks {
    task all[MAX_TASKS];
    int count; /* that were ever used */
    long next_number;
    uint64_t known[KNOWN_PLACES]; /* kernels that were compiled; a collision only forgets one */
} tasks;

static inline bool task_survives_abandon(const task *t)
{
    return !t->wanted || t->stage == COMPILING || t->stage == RUNNING;
}

/* NULL if there is no room. */
task *tasks_add(tasks *tasks, const job *job, gt_hash kernels, bool wanted);

/* How many are at a stage; the one that goes next, or NULL. */
int tasks_at(const tasks *tasks, stage stage);
task *tasks_first(tasks *tasks, stage stage);

bool tasks_have_compiled(const tasks *tasks, gt_hash kernels);

/* Moves on every task that waited for these kernels. */
void tasks_note_compiled(tasks *tasks, gt_hash kernels);

/* The task that will compile these kernels even if the trials are abandoned, or -1. */
int tasks_find_compile(const tasks *tasks, gt_hash kernels);

#endif
