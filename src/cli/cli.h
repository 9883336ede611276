/* The commands, and what they share. Results go to stdout, and everything else to stderr. */
#ifndef CLI_H
#define CLI_H

#include "cli/table.h"
#include "problem/workload.h"
#include "profile/search_path.h"
#include "runtime/runtime.h"
#include "tuner/budget.h"
#include "tuner/space.h"

typedef enum exit_code {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INTERRUPTED = BUDGET_INTERRUPTED_STATUS
} exit_code;

/* About how often a command must run a problem. */
enum { RUNS_TO_CHECK = 10, RUNS_TO_TUNE = 100 };

exit_code command_tune(const options *options);
exit_code command_run(const options *options);
exit_code command_devices(const options *options);
exit_code command_bench(const options *options);
exit_code command_verify(const options *options);
exit_code command_show(const options *options);
exit_code command_workload(const options *options);
exit_code command_merge(const options *options);
exit_code command_export(const options *options);
exit_code command_report(const options *options);
exit_code command_replay(const options *options);
exit_code command_kernel(const options *options);

/* ---- tune.c ---- */

gt_status find_strategy(const options *options, int *strategy);

/* Refuses what tuning would, as far as that needs neither problems nor a device. */
gt_status tune_check_options(const options *options);

/* ---- device_list.c ---- */

/* Whether a --device, if there is one, is for `run`'s BLAS calls, and not for cuBLAS's. */
bool names_blas_device(const char *specs);

bool device_is_listed(const gt_device_info *infos, int count, const gt_device_info *info);

/* Takes "all", or a list such as "0,1". NULL is device 0, or for a rank its own among the devices
 * like it. */
gt_status find_devices(const char *specs, int local_rank, gt_device_info infos[GT_MAX_DEVICES],
                       int *count);

/* For a command that works on one device. */
static inline gt_status find_device(const options *o, gt_device_info *info)
{
    return gt_device_find(o->device ? o->device : GT_FIRST_DEVICE, info);
}

/* Where profiles are looked for, besides those that --profile names. */
static inline unsigned profile_sources(const options *o)
{
    return (o->profiles.count ? 0 : GT_OWN_PROFILES) | (o->no_shipped ? 0 : GT_PROFILES_SHIPPED);
}

/* ---- inputs.c ---- */

/* All that gt_file_read() reads is remembered without a call. */
void remember_input(const char *path);

/* Whether a file's name stands for stdin or stdout. */
bool is_standard(const char *name);

typedef gt_status stream_reader(void *self, FILE *stream, const char *name);

/* A NULL stream is one that could not be opened. */
gt_status read_and_close(FILE *stream, const char *name, stream_reader *reader, void *self);
/* Also remembers the file. "-" is stdin, and is then called that. */
gt_status read_file_or_stdin(const char *name, stream_reader *reader, void *self);

/* Fails if the file that an option writes is a profile, or has been read, by any name. */
gt_status protect_inputs(const char *option, const char *output);
/* The same for a file that -o names, which must also be writable, and no other option's. */
gt_status prepare_output(const options *options);

/* ---- messages.c ---- */

/* A line on stderr, in place of any progress line. */
void say(const char *format, ...) GT_PRINTF(1);

/* Such a line after the tool's name, for what may stand among another program's output. */
#define SAY_AS_TOOL(...) say("gemm-tune: " __VA_ARGS__)

/* A warning, unless the same one has been given before. */
void say_warning(const char *format, ...) GT_PRINTF(1);

/* On a terminal, a line that the next one replaces; elsewhere nothing. */
void say_in_passing(const char *format, ...) GT_PRINTF(1);
void clear_passing_line(void);

/* Such a line for the problem at hand, unless rows are written meanwhile. */
void say_problem_in_passing(const options *options, const gt_workload *workload, int index);

/* Prints the thread's message if the status is a failure, and gives the code for that. */
exit_code exit_for(gt_status status, exit_code failure);

/* The code of some work, which is not begun if preparing it failed: that is the input's fault. */
#define ONCE_PREPARED(status, work) ((status) == GT_OK ? (work) : exit_for(status, EXIT_BAD_INPUT))

/* Runs work that a signal winds up early. The interruption then outranks any other code. */
exit_code run_interruptibly(exit_code (*work)(void *user), void *user);

/* Prints warnings, and with --verbose the rest. */
gt_log cli_log(const options *options);

/* ---- problems.c ---- */

/* Add the problems that the options name, if any. The first keeps ranges, the second takes sample
 * sizes in their place, or so many `draws` at random, and the third also finds ranges in workloads.
 */
gt_status problems_as_written(const options *options, gt_workload *workload);
gt_status problems_from_options(const options *options, int64_t draws, gt_workload *workload);
gt_status problems_to_tune(const options *options, gt_workload *workload);

bool problems_are_named(const options *options);

/* Fails where fields were given, and no problem to have them. */
gt_status problems_check_fields(const options *options, const gt_workload *workload);

/* Those that --dtype names, in order and each once. */
gt_status problems_dtypes(const options *options, int64_t dtypes[GT_DTYPE_COUNT], int *count);

/* Adds the problems of the ladders among them. */
gt_status problems_of_ladders(const options *options, gt_workload *workload);

/* Adds the default workload's problems that suit the device. */
gt_status problems_by_default(const options *options, const gt_device_info *device,
                              gt_workload *workload);

/* ---- setup.c ---- */

/* What most commands work on. It starts zeroed, and is freed in any case. */
typedef struct setup {
    gt_context *context; /* if the device was opened */
    gt_catalog *catalog; /* the context's, or else our own */
    gt_catalog own_catalog;
    restriction *restriction;
    gt_workload workload;
    gt_workload ladders; /* the problems that ladders asked for, once ladder_trim() has run */
} setup;

/* Loads the templates, and applies --template and --set. */
gt_status setup_catalog(setup *setup, const options *options, const gt_device_info *device,
                        bool open);

/* For the commands that use profiles: the device, the profiles, and the problems that were named or
 * else those that were tuned. A caller may bring a workload of its own. */
gt_status setup_selection(setup *setup, const options *options, bool open);

/* Fail for a problem that cannot be run and checked on the device. */
gt_status problem_check(const gt_problem *problem, const gt_device_info *device);
gt_status setup_check_problems(const setup *setup);

/* restriction_choose() for the problem as it is timed. */
gt_status setup_choose_to_time(const setup *setup, const gt_problem *problem, gt_problem *timed,
                               gt_choice *choice);
/* The plan's own problem is that timed one, and is the one to lay operands out for. */
gt_status setup_plan(const setup *setup, const gt_problem *problem, gt_plan **plan);

void setup_free(setup *setup);

#endif
