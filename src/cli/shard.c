#include "cli/shard.h"

#include "base/file.h"
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SHARDS = 1 << 20, MOST_LISTED = 10 };

#define OF "-of-" /* between the numbers in a file's name */

/* MPI first: under mpirun, Slurm's variables describe the launcher and not the ranks. */
enum { OPEN_MPI, PMI, SLURM };
static const struct launcher {
    const char *rank, *count, *local_rank;
} launchers[] = {
    [OPEN_MPI] = {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK"},
    [PMI] = {"PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"},
    [SLURM] = {"SLURM_PROCID", "SLURM_NTASKS", "SLURM_LOCALID"},
};

static int variable(const char *name, int missing)
{
    const char *text = gt_environment(name);
    int64_t value;
    return text && gt_parse_integer(text, &value) && value >= 0 && value <= MAX_SHARDS ? (int)value
                                                                                       : missing;
}

/* Slurm gives a batch script rank 0 of all the job's tasks, though it starts no other. Only srun's
 * tasks have a step; salloc's shell has a reserved one, which counts as none. */
static bool is_batch_script(void)
{
    return (gt_environment("SLURM_JOB_ID") || gt_environment("SLURM_JOBID")) &&
           variable("SLURM_STEP_ID", variable("SLURM_STEPID", -1)) < 0;
}

static bool is_shard(int64_t index, int64_t count)
{
    return index >= 0 && index < count && count <= MAX_SHARDS;
}

static gt_status read_environment(int64_t *index, int64_t *count, int *local_rank)
{
    const struct launcher *l = launchers;
    while (l < launchers + GT_COUNT(launchers) &&
           (variable(l->rank, -1) < 0 || variable(l->count, 0) < 1))
        l++;
    bool launched = l < launchers + GT_COUNT(launchers);
    if (l == &launchers[SLURM] && variable(l->count, 1) > 1 && is_batch_script())
        return GT_INVALID("--shard auto is in a batch script for %d tasks, where it would tune one "
                          "share alone; put srun before the command, or give --shard I/N",
                          variable(l->count, 1));
    int task = variable("SLURM_ARRAY_TASK_ID", -1), tasks = variable("SLURM_ARRAY_TASK_COUNT", 0);
    int step = variable("SLURM_ARRAY_TASK_STEP", 1), first = variable("SLURM_ARRAY_TASK_MIN", 0);
    bool in_array = task >= 0 && tasks > 0;
    if (!launched && !in_array)
        return GT_INVALID("--shard auto found no rank from Slurm or MPI; run "
                          "under srun or mpirun, or give --shard I/N");
    *index = launched ? variable(l->rank, 0) : 0;
    *count = launched ? variable(l->count, 1) : 1;
    *local_rank =
        launched ? variable(l->local_rank, variable(launchers[SLURM].local_rank, -1)) : -1;
    if (in_array) {
        *index += (task - first) / (step ? step : 1) * *count;
        *count *= tasks;
    }
    return is_shard(*index, *count)
               ? GT_OK
               : GT_INVALID("--shard auto needs ranks or array indices that are "
                            "evenly spaced; give --shard I/N");
}

gt_status shard_parse(const char *text, shard *result)
{
    int64_t index = 0, count = 1;
    char first[GT_WORD_SIZE];
    *result = (shard){.local_rank = -1};
    if (text && gt_same_word(text, "auto")) {
        GT_TRY(read_environment(&index, &count, &result->local_rank));
    } else if (text) {
        if (!gt_parse_integer(gt_split_at(text, '/', first), &count) ||
            !gt_parse_integer(first, &index))
            count = 0;
    }
    /* N/N is 0/N, so counting from 1 covers the workload too. */
    index = index == count ? 0 : index;
    if (!is_shard(index, count))
        return GT_INVALID("--shard is '%.40s'; use auto, or I/N such as 0/4", text);
    result->index = (int)index;
    result->count = (int)count;
    if (count > 1)
        snprintf(result->suffix, sizeof result->suffix, GT_SHARD_MARK "%d" OF "%d", result->index,
                 result->count);
    return GT_OK;
}

/* The shard that a file's name gives; of a count of 0 if it gives none. */
static shard shard_of(const char *path)
{
    const char *text = gt_after_shard_mark(path);
    char *end;
    long index = text ? strtol(text, &end, 10) : -1;
    long count = text && strncmp(end, OF, strlen(OF)) == 0 ? strtol(end + strlen(OF), NULL, 10) : 0;
    return is_shard(index, count) ? (shard){.index = (int)index, .count = (int)count} : (shard){0};
}

static bool of_one_run(const gt_profile *a, const gt_profile *b)
{
    return shard_of(a->path).count == shard_of(b->path).count &&
           gt_device_kinship(&a->device, &b->device) == GT_SAME_DEVICE;
}

static gt_status warn_of_run(const gt_profile *first, const gt_profile *end)
{
    char list[2 * GT_WORD_SIZE] = "";
    int count = shard_of(first->path).count, missing = 0;
    bool *present = calloc((size_t)count + 1, sizeof *present);
    if (!present)
        return GT_NO_MEMORY;
    for (const gt_profile *other = first; other < end; other++)
        if (of_one_run(first, other))
            present[shard_of(other->path).index] = true;
    for (int i = 0; i < count; i++)
        if (!present[i] && missing++ < MOST_LISTED)
            GT_APPEND_ITEM(list, "%d", i);
    free(present);
    if (missing)
        say_warning("%d of the %d shards for %s %s missing (%s%s), so the result may lack problems",
                    missing, count, first->device.name, missing == 1 ? "is" : "are", list,
                    missing > MOST_LISTED ? ", ..." : "");
    return GT_OK;
}

gt_status shard_warn_of_missing(const gt_profile *profiles, int count)
{
    for (int i = 0; i < count; i++) {
        const gt_profile *first = profiles;
        while (first < profiles + i && !of_one_run(first, &profiles[i]))
            first++;
        if (first == profiles + i && shard_of(first->path).count)
            GT_TRY(warn_of_run(first, profiles + count));
    }
    return GT_OK;
}
