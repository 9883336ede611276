/* One worker process, seen from the tuner. It has a process group of its own, so that Ctrl-C does
 * not reach it and its compiler's children stop with it, and it dies with the tuner. */
#ifndef PROCESS_H
#define PROCESS_H

#include "trial/trial.h"

#include <sys/types.h>

/* Starts zeroed, which means not running. */
typedef struct process {
    pid_t id;
    int socket;
    bool ready; /* it has answered the setup */
} process;

/* Unless `verbose`, whatever the worker prints is dropped. */
gt_status process_start(process *process, const worker_setup *setup, bool verbose);

/* A worker that has died fails at the next receive, not here. */
void process_send(const process *process, const void *message, size_t size);

/* Reads a waiting reply. If the worker has died, it stops it and makes a reply that says how. */
reply process_receive(process *process);

/* Stands for the reply of a worker that will give none. */
reply process_last_reply(const process *process, trial_status status);

/* Signals its whole group, if it is running. */
void process_signal(const process *process, int number);
bool process_is_paused(const process *process);

/* Kills it, and waits. */
void process_stop(process *process);

/* In a child: has it killed when its parent ends. False if that has happened already. */
bool die_with_parent(pid_t parent);

#endif
