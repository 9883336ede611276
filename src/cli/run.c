/* gemm-tune run: runs a program with the drop-ins preloaded. */
#include "cli/run.h"

#include "dropin/settings.h"
#include "profile/search_path.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* As a shell has them. */
enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

typedef struct running {
    const options *options;
    char libraries[PATH_MAX]; /* the drop-ins' folder */
    char folder[PATH_MAX], ledger_path[PATH_MAX];
    gt_ledger *ledger;
    run_calls calls;
} running;

/* What tune would refuse is refused before the program has run, as far as that needs no device. */
static gt_status check_options(const options *o)
{
    char resolved[PATH_MAX];
    if (o->f32)
        GT_TRY(gt_parse_word("--f32", GT_F32_WORDS, o->f32, &(int){0}));
    GT_TRY(o->tune ? tune_check_options(o) : GT_OK);
    for (const char *const *path = o->profiles.items; *path; path++) {
        if (!o->tune && access(*path, R_OK) != 0)
            return GT_CANNOT_READ(*path);
        GT_TRY(resolve_for_variable(*path, GT_PROFILE_PATH_VARIABLE, resolved));
    }
    return o->output ? prepare_output(o) : GT_OK;
}

static gt_status prepare(running *r)
{
    char base[PATH_MAX];
    GT_TRY(check_options(r->options));
    GT_TRY(find_drop_ins(r->libraries));
    GT_TRY(gt_path(r->folder, "%s/gemm-tune-XXXXXX", gt_temporary_folder(base)));
    if (!mkdtemp(r->folder))
        return GT_FAIL(GT_WRITE_FAILED, "%s: %s; set TMPDIR", r->folder, strerror(errno));
    GT_TRY(gt_path(r->ledger_path, "%s/ledger", r->folder));
    return gt_ledger_create(r->ledger_path, &r->ledger);
}

static int become_program(const void *user)
{
    const running *r = user;
    const options *o = r->options;
    const char *specs = o->device;
    char path[PATH_MAX], spec[GT_WORD_SIZE], second[GT_WORD_SIZE];
    preload_drop_ins(r->libraries);
    setenv(GT_LEDGER_VARIABLE, r->ledger_path, 1);
    setenv(GT_TAKE_VARIABLE, GT_TAKE_WORDS[GT_TAKE_MEASURED], !gt_environment(GT_TAKE_VARIABLE));
    if (o->wait)
        setenv(GT_WAIT_VARIABLE, "1", 1);
    if (o->f32)
        setenv(GT_F32_VARIABLE, o->f32, 1);
    if (o->verbose)
        setenv(GT_LOG_VARIABLE, "1", 1);
    if (names_blas_device(specs) && gt_next_word(&specs, spec) && !gt_next_word(&specs, second))
        setenv(GT_DEVICE_VARIABLE, spec, 1);
    for (int i = o->profiles.count - 1; i >= 0; i--)
        if (access(o->profiles.items[i], F_OK) == 0 &&
            resolve_for_variable(o->profiles.items[i], GT_PROFILE_PATH_VARIABLE, path) == GT_OK)
            prepend_to_variable(GT_PROFILE_PATH_VARIABLE, path);
    execvp(o->program[0], o->program);
    int error = errno;
    SAY_AS_TOOL("cannot run %.200s: %s", o->program[0], strerror(error));
    r->ledger->never_started = true;
    return error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}

static exit_code follow_up(running *r, int ending)
{
    const options *o = r->options;
    gt_status status = calls_read(&r->calls, r->ledger);
    if (status != GT_OK)
        return exit_for(status, EXIT_FAILED);
    if (!o->quiet)
        calls_summarize(&r->calls, o, WIFEXITED(ending) && WEXITSTATUS(ending));
    if (o->output) {
        status = calls_write(r->calls.callees, r->calls.count, NULL, o->output);
        remember_input(o->output); /* a log's name may yet gain a suffix that makes it this */
    }
    exit_code written = exit_for(status, EXIT_FAILED);
    exit_code tuned = o->tune ? calls_tune(&r->calls, o, r->folder) : EXIT_DONE;
    return tuned ? tuned : written;
}

exit_code command_run(const options *o)
{
    static running r;
    int ending = 0;
    r.options = o;
    exit_code code = exit_for(prepare(&r), EXIT_BAD_INPUT);
    if (code == EXIT_DONE)
        code = exit_for(child_run(become_program, &r, &ending), EXIT_FAILED);
    unlink(r.ledger_path);
    if (code == EXIT_DONE && !r.ledger->never_started)
        code = follow_up(&r, ending);
    rmdir(r.folder);
    calls_free(&r.calls);
    return ending ? (exit_code)child_end_alike(ending) : code;
}
