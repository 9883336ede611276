/* Keeps two tuners on this machine from using one device at once. The lock is a name in Linux's
 * abstract socket namespace: it leaves no file, crosses users, and dies with its holder. */
#ifndef DEVICE_LOCK_H
#define DEVICE_LOCK_H

#include "backend/backend.h"

/* Starts zeroed. */
typedef struct device_lock {
    bool held;
    int socket;
    double yield_until; /* another tuner was waiting, and gets its turn */
} device_lock;

/* Does not wait: the caller tries again in about a millisecond. */
bool device_lock_try(device_lock *lock, const gt_device_info *device);
void device_lock_release(device_lock *lock);

#endif
