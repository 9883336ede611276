/* Runs a child as if it were the process that the user started. */
#include "run/run.h"

#include "trial/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* As we were started, for each child to get back. */
static sigset_t inherited_mask;
static void (*inherited_reaper)(int);

/* They stay blocked from the first child on, so that none can stop us before we have cleaned up. */
static const sigset_t *hold_signals(void)
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGUSR1, SIGUSR2,
                                  SIGPIPE, SIGALRM, SIGTERM, SIGCHLD, SIGWINCH};
    static sigset_t held;
    if (sigismember(&held, SIGCHLD) == 1)
        return &held;
    sigemptyset(&held);
    for (int i = 0; i < GT_COUNT(numbers); i++)
        sigaddset(&held, numbers[i]);
    sigprocmask(SIG_BLOCK, &held, &inherited_mask);
    inherited_reaper = signal(SIGCHLD, SIG_DFL);
    return &held;
}

/* A terminal signals the child itself, except that only a session's leader hears of a hang-up. */
static bool is_for_child(const siginfo_t *info, pid_t child)
{
    if (info->si_code == SI_KERNEL)
        return info->si_signo == SIGALRM || (info->si_signo == SIGHUP && getsid(0) == getpid());
    return info->si_signo != SIGCHLD && info->si_pid != child && info->si_pid != getpid();
}

/* So that a pipe's other end sees it close when the program closes it. */
static void let_go_of_input_and_output(void)
{
    int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
    if (nothing > STDIN_FILENO)
        close(nothing);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

gt_status child_run(child_work *work, const void *user, int *ending)
{
    const sigset_t *held = hold_signals();
    pid_t parent = getpid(), child = fork();
    if (child < 0)
        return GT_FAIL(GT_OUT_OF_MEMORY, "cannot start a process: %s", strerror(errno));
    if (child == 0) {
        signal(SIGCHLD, inherited_reaper);
        sigprocmask(SIG_SETMASK, &inherited_mask, NULL);
        /* SIGKILL is the one signal that we cannot pass on ourselves. */
        int status = die_with_parent(parent) ? work(user) : EXIT_FAILURE;
        fflush(NULL);
        _exit(status);
    }
    inherited_reaper = SIG_DFL;
    let_go_of_input_and_output();
    while (waitpid(child, ending, WNOHANG) == 0) {
        siginfo_t info;
        if (sigwaitinfo(held, &info) > 0 && is_for_child(&info, child))
            kill(child, info.si_signo);
    }
    return GT_OK;
}

int child_end_alike(int ending)
{
    if (!WIFSIGNALED(ending))
        return WEXITSTATUS(ending);
    int number = WTERMSIG(ending);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    /* Our core would take the place of the program's. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(number, SIG_DFL);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    return 128 + number;
}
