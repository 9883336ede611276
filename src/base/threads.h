/* Threads of our own, which leave the application its signals. */
#ifndef GT_THREADS_H
#define GT_THREADS_H

#include <pthread.h>
#include <stdbool.h>

enum { GT_MAX_TOGETHER = 64 };

/* The cores that this thread, and those it starts, may run on. */
int gt_allowed_cores(void);

typedef void *gt_thread_work(void *user);

/* False if there is no room for another. */
bool gt_thread_start(pthread_t *thread, gt_thread_work *work, void *user);

/* Calls `work` on this thread and on as many others as can start, up to `threads` in all, and waits
 * for them. */
void gt_work_together(gt_thread_work *work, void *user, int threads);

#endif
