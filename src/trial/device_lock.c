#include "trial/device_lock.h"

#include "base/numbers.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static const double TURN_SECONDS = 0.01;

bool device_lock_try(device_lock *lock, const gt_device_info *device)
{
    if (lock->held || gt_now() < lock->yield_until)
        return lock->held;
    struct sockaddr_un name = {.sun_family = AF_UNIX};
    snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "gemm-tune/%.90s", device->location);
    lock->socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (bind(lock->socket, (struct sockaddr *)&name, sizeof name) == 0 || errno != EADDRINUSE) {
        listen(lock->socket, 1);
        return lock->held = true;
    }
    /* Knocking tells the holder that someone is waiting, whether or not it gets through. */
    (void)connect(lock->socket, (struct sockaddr *)&name, sizeof name);
    close(lock->socket);
    return false;
}

void device_lock_release(device_lock *lock)
{
    if (!lock->held)
        return;
    struct pollfd knock = {.fd = lock->socket, .events = POLLIN};
    if (poll(&knock, 1, 0) > 0 && (knock.revents & POLLIN))
        lock->yield_until = gt_now() + TURN_SECONDS;
    close(lock->socket);
    lock->held = false;
}
