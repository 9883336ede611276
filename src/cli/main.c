/* gemm-tune: finds the command, and runs it. */
#include "cli/cli.h"

#include "base/text.h"
#include "cli/layout.h"
#include "trial/trial.h"

#include <signal.h>
#include <string.h>

static const struct command {
    const char *name, *operands;
    unsigned bit;
    exit_code (*run)(const options *options);
    const char *help, *example;
} commands[] = {
    {"tune", "", FOR_TUNE, command_tune, "tunes the problems and updates the profile",
     "--shape 1..8192x4096x4096 --dtype bf16 --trans nt --budget 2m"},
    {"run", "-- PROGRAM...", FOR_RUN, command_run,
     "runs a program with the tuned kernels in place of cuBLAS and BLAS",
     "--tune -- python3 model.py"},
    {"devices", "", FOR_DEVICES, command_devices, "lists the devices, and why a backend is missing",
     "--measure"},
    {"bench", "", FOR_BENCH, command_bench, "times what the library would run, beside peers",
     "--workload llm --against cublas"},
    {"verify", "", FOR_VERIFY, command_verify, "checks what the library would run against the host",
     "--profile profiles/"},
    {"show", "", FOR_SHOW, command_show, "says what would be selected, and why",
     "--shape 300x4096x4096 --dtype bf16 --trans nt"},
    {"workload", "FILE...", FOR_WORKLOAD, command_workload,
     "prints the problems in lists, logs or models, as CSV", "calls.log >model.csv"},
    {"merge", "PROFILE...", FOR_MERGE, command_merge, "combines profiles, a file for each device",
     "shards/ -o profiles/"},
    {"export", "", FOR_EXPORT, command_export,
     "packs profiles and compiled kernels for an application", "--profile profiles/ -o kernels/"},
    {"report", "", FOR_REPORT, command_report,
     "draws a profile, a trial log and bench results as one page",
     "--log trials.csv -o report.html"},
    {"replay", "SPACE.csv", FOR_REPLAY, command_replay, "scores a strategy on a recorded space",
     "space.csv --trials 50 --repeat 10"},
    {"kernel", "MANIFEST", FOR_KERNEL, command_kernel, "tunes a kernel of your own",
     "transpose.yaml --budget 30s"},
};

static void print_help(void)
{
    char text[GT_MESSAGE_SIZE];
    puts("Usage: gemm-tune [COMMAND] [OPTIONS]");
    print_paragraph(
        "Finds the fastest correct matrix-multiply kernels for a device, and saves them "
        "in a profile. The default command is tune. `gemm-tune COMMAND --help` lists "
        "the options that one command uses.");
    puts("\nCommands:");
    for (int i = 0; i < GT_COUNT(commands); i++) {
        snprintf(text, sizeof text, "%s %s", commands[i].name, commands[i].operands);
        print_help_line(text, commands[i].help);
    }
    options_print_help(FOR_ALL);
    putchar('\n');
    snprintf(text, sizeof text,
             "Exit status: %d done, %d failed, %d bad usage or input, %d interrupted.", EXIT_DONE,
             EXIT_FAILED, EXIT_BAD_INPUT, EXIT_INTERRUPTED);
    print_paragraph(text);
}

static void print_command_help(const struct command *c)
{
    char text[GT_MESSAGE_SIZE];
    printf("Usage: gemm-tune %s [OPTIONS]%s%s\n", c->name, *c->operands ? " " : "", c->operands);
    snprintf(text, sizeof text, "%c%s. For example:", gt_upper(*c->help), c->help + 1);
    print_paragraph(text);
    printf("  gemm-tune %s %s\n", c->name, c->example);
    options_print_help(c->bit);
}

static gt_status describe(const options *o, const struct command *c)
{
    if (!o->help)
        printf("gemm-tune %s\n", gt_version());
    else if (o->words.count)
        print_command_help(c);
    else
        print_help();
    return finish_stdout(o->help ? "the help" : "the version");
}

static gt_status find_command(const options *o, const struct command **found)
{
    const char *name = o->words.count ? o->words.items[0] : commands[0].name;
    for (*found = commands; strcmp((*found)->name, name) != 0;)
        if (++*found == commands + GT_COUNT(commands))
            return GT_INVALID("'%.40s' is not a command; see gemm-tune --help", name);
    return GT_OK;
}

static bool takes_a_program(const options *o)
{
    const struct command *command;
    return find_command(o, &command) == GT_OK && *command->operands == '-';
}

static gt_status check_operands(const options *o, const struct command *command)
{
    const char *name = command->name, *operands = command->operands;
    int most = strstr(operands, "...") ? MAX_REPEATS : 1 + (*operands != '\0');
    if (o->words.count > most)
        return GT_INVALID("%s does not take '%.60s'; see gemm-tune %s --help", name,
                          o->words.items[most], name);
    if (*operands && o->words.count < 2 && !o->program)
        return GT_INVALID("usage: gemm-tune %s %s", name, operands);
    return GT_OK;
}

/* Options that a command could not ignore without doing other than its user thinks. */
static gt_status refuse_misleading(const options *o, unsigned command)
{
    bool has_problems = problems_are_named(o) || o->has_fields;
    if (command == FOR_RUN && has_problems)
        return GT_INVALID(
            "run takes its problems from the program; tune others with gemm-tune tune");
    if (command == FOR_KERNEL && has_problems)
        return GT_INVALID(
            "kernel takes its problem from the manifest and --size, not from GEMM's flags");
    if (command == FOR_RUN && o->template_folder)
        return GT_INVALID(
            "the drop-ins have only the built-in templates, so run takes no --templates");
    if (command == FOR_EXPORT && o->template_folder)
        return GT_INVALID(
            "the library runs only its built-in templates, so export does not take --templates");
    if (command == FOR_BENCH && o->sweep && o->logs.count)
        return GT_INVALID(
            "--sweep writes no --log; its results are the trials, so use --format csv");
    return GT_OK;
}

static void warn_of_ignored(const options *o, const struct command *c)
{
    const char *ignored, *way = "";
    unsigned bit = c->bit;
    if (bit == FOR_RUN && !o->tune)
        bit = FOR_UNTUNED_RUN, way = " without --tune";
    else if (bit == FOR_BENCH && o->sweep)
        bit = FOR_SWEEP, way = " --sweep";
    else if (bit == FOR_BENCH)
        bit = FOR_PLAIN_BENCH;
    for (int at = 0; (ignored = options_next_ignored(o, bit, &at));)
        say_warning("%s%s ignores --%s; see gemm-tune %s --help", c->name, way, ignored, c->name);
}

/* Only report gives a dash its usual meaning. */
static void warn_of_dashes(const options *o, unsigned command)
{
    if (command == FOR_REPORT)
        return;
    if (o->output && is_standard(o->output))
        say_warning("-o - is a path called -, and not stdout");
    if (o->logs.count && is_standard(list_last(&o->logs)))
        say_warning("--log - is a path called -, and not stdout");
}

static void do_nothing(int number)
{
    (void)number;
}

/* A write past the limit should fail like one on a full disk. A handler, unlike SIG_IGN, is not
 * passed on to the program of `run`, which thus gets what we got. */
static void survive_file_size_limit(void)
{
    if (signal(SIGXFSZ, do_nothing) == SIG_IGN)
        signal(SIGXFSZ, SIG_IGN);
}

int main(int count, char **arguments)
{
    static options o;
    const struct command *command = NULL;
    survive_file_size_limit();
    if (count == 2 && strcmp(arguments[1], WORKER_COMMAND) == 0)
        return worker_main();
    gt_file_read_hook = remember_input;
    gt_status status = options_parse(&o, count, arguments, takes_a_program);
    if (status == GT_OK && (o.help || !o.version))
        status = find_command(&o, &command);
    if (status == GT_OK && (o.help || o.version))
        return exit_for(describe(&o, command), EXIT_FAILED);
    if (status == GT_OK)
        status = check_operands(&o, command);
    if (status == GT_OK)
        status = refuse_misleading(&o, command->bit);
    if (status != GT_OK)
        return exit_for(status, EXIT_BAD_INPUT);
    warn_of_ignored(&o, command);
    warn_of_dashes(&o, command->bit);
    return command->run(&o);
}
