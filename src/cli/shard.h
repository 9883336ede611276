/* Shares of a workload, for the ranks of a cluster job. */
#ifndef SHARD_H
#define SHARD_H

#include "base/text.h"
#include "profile/profile.h"

typedef struct shard {
    int index, count;
    int local_rank;            /* among the ranks on this machine, or -1 */
    char suffix[GT_WORD_SIZE]; /* of its own files; empty for the whole */
} shard;

/* "2/8", "auto" for what MPI or Slurm says, or NULL for the whole. */
gt_status shard_parse(const char *text, shard *shard);

/* Warns of each device whose profiles, by their names, are only some of a run's shards. */
gt_status shard_warn_of_missing(const gt_profile *profiles, int count);

#endif
