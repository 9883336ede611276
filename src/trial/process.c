#include "trial/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

bool die_with_parent(pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    return getppid() == parent;
}

/* Drivers have started threads, so between fork and exec this makes only plain system calls. */
_Noreturn static void become_worker(int socket, pid_t tuner, bool verbose)
{
    static char *const arguments[] = {"gemm-tune", WORKER_COMMAND, NULL};
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGTTOU, SIG_IGN);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(verbose ? STDERR_FILENO : nothing, STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    if (die_with_parent(tuner) && dup2(socket, WORKER_SOCKET) >= 0 &&
        fcntl(WORKER_SOCKET, F_SETFD, 0) == 0)
        execv("/proc/self/exe", arguments);
    _exit(127);
}

static gt_status cannot_start(int error)
{
    return GT_FAIL(GT_DEVICE_FAILED, "cannot start a worker: %s", strerror(error));
}

gt_status process_start(process *p, const worker_setup *setup, bool verbose)
{
    int sockets[2];
    pid_t tuner = getpid();
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return cannot_start(errno);
    pid_t id = fork();
    if (id == 0)
        become_worker(sockets[1], tuner, verbose);
    int error = errno;
    close(sockets[1]);
    if (id < 0) {
        close(sockets[0]);
        return cannot_start(error);
    }
    setpgid(id, id);
    *p = (process){id, sockets[0], false};
    process_send(p, setup, sizeof *setup);
    return GT_OK;
}

void process_send(const process *p, const void *message, size_t size)
{
    while (send(p->socket, message, size, MSG_NOSIGNAL) < 0 && errno == EINTR)
        continue;
}

void process_signal(const process *p, int number)
{
    if (p->id)
        kill(-p->id, number);
}

/* Returns how it ended. */
static int kill_and_reap(process *p)
{
    int ending = 0;
    process_signal(p, SIGKILL);
    while (waitpid(p->id, &ending, 0) < 0 && errno == EINTR)
        continue;
    close(p->socket);
    *p = (process){0};
    return ending;
}

reply process_last_reply(const process *p, trial_status status)
{
    return (reply){.kind = p->ready ? REPLY_DONE : REPLY_READY, .status = status, .retiring = true};
}

reply process_receive(process *p)
{
    reply r;
    if (recv(p->socket, &r, sizeof r, MSG_DONTWAIT) == sizeof r)
        return r;
    r = process_last_reply(p, TRIAL_CRASH);
    int ending = kill_and_reap(p);
    r.killed = WIFSIGNALED(ending) && (WTERMSIG(ending) == SIGKILL || WTERMSIG(ending) == SIGTERM);
    if (WIFSIGNALED(ending))
        snprintf(r.detail, sizeof r.detail, "the worker died: %s", strsignal(WTERMSIG(ending)));
    else
        snprintf(r.detail, sizeof r.detail, "the worker exited with status %d",
                 WEXITSTATUS(ending));
    return r;
}

bool process_is_paused(const process *p)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)p->id, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

void process_stop(process *p)
{
    if (p->id)
        kill_and_reap(p);
}
