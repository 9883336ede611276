/* gemm-tune: finds the command, and runs it. */
#include "cli/cli.h"

#include "trial/trial.h"

#include <signal.h>
#include <string.h>

static const struct command {
    const char *name, *operands;
    exit_code (*run)(const options *options);
    const char *help;
} commands[] = {
    {"tune", "", command_tune, "tunes the problems and updates the profile (the default)"},
    {"run", "-- PROGRAM...", command_run,
     "runs a program with the tuned kernels in place of cuBLAS and BLAS"},
    {"devices", "", command_devices, "lists the devices, and why a backend is missing"},
    {"bench", "", command_bench, "times what the library would run, beside peers"},
    {"verify", "", command_verify, "checks what the library would run against the host"},
    {"show", "", command_show, "says what would be selected, and why"},
    {"workload", "FILE...", command_workload,
     "prints the problems in logs or lists, merged, as CSV"},
    {"merge", "PROFILE...", command_merge, "combines profiles, a file for each device"},
    {"export", "", command_export, "packs profiles and compiled kernels for an application"},
    {"report", "", command_report, "draws a profile, a trial log and bench results as one page"},
    {"replay", "SPACE.csv", command_replay, "scores a strategy on a recorded space"},
    {"kernel", "MANIFEST", command_kernel, "tunes a kernel of your own"},
};

static exit_code print_help(void)
{
    puts("Usage: gemm-tune [COMMAND] [OPTIONS]\n"
         "Finds the fastest correct matrix-multiply kernels for a device, and saves them in a "
         "profile.\n\n"
         "Commands:");
    for (int i = 0; i < GT_COUNT(commands); i++)
        printf("  %s %-*s%s\n", commands[i].name, 27 - (int)strlen(commands[i].name),
               commands[i].operands, commands[i].help);
    options_print_help(stdout);
    puts("\nExit status: 0 done, 1 failed, 2 bad usage or input, 130 interrupted.");
    return EXIT_DONE;
}

static gt_status find_command(const options *o, const struct command **found)
{
    const char *name = o->words.count ? o->words.items[0] : commands[0].name;
    for (*found = commands; strcmp((*found)->name, name) != 0;)
        if (++*found == commands + GT_COUNT(commands))
            return GT_FAIL(GT_INVALID_ARGUMENT, "'%.40s' is not a command; see gemm-tune --help",
                           name);
    const char *operands = (*found)->operands;
    int most = strstr(operands, "...") ? MAX_REPEATS : 1 + (*operands != '\0');
    if (o->words.count > most)
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s does not take '%.60s'; see gemm-tune --help", name,
                       o->words.items[most]);
    if (*operands && *operands != '-' && o->words.count < 2)
        return GT_FAIL(GT_INVALID_ARGUMENT, "usage: gemm-tune %s %s", name, operands);
    return GT_OK;
}

int main(int count, char **arguments)
{
    static options o;
    const struct command *command = NULL;
    /* A write past a file size limit should fail like one on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (count == 2 && strcmp(arguments[1], WORKER_COMMAND) == 0)
        return worker_main();
    gt_status status = options_parse(&o, count, arguments);
    if (status == GT_OK && o.help)
        return print_help();
    if (status == GT_OK && o.version)
        return printf("gemm-tune %s\n", gt_version()) < 0;
    if (status == GT_OK)
        status = find_command(&o, &command);
    return (int)(status == GT_OK ? command->run(&o) : exit_for(status, EXIT_BAD_INPUT));
}
