#include "base/threads.h"

#include "base/numbers.h"

#include <sched.h>
#include <signal.h>

int gt_allowed_cores(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool gt_thread_start(pthread_t *thread, gt_thread_work *work, void *user)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, work, user) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void gt_work_together(gt_thread_work *work, void *user, int threads)
{
    pthread_t helpers[GT_MAX_TOGETHER];
    int started = 0;
    while (started + 1 < gt_min(threads, GT_MAX_TOGETHER) &&
           gt_thread_start(&helpers[started], work, user))
        started++;
    work(user);
    while (started)
        pthread_join(helpers[--started], NULL);
}
