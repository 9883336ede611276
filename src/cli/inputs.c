/* Keeps what a command writes off the files that it reads. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

static struct {
    pthread_mutex_t lock;
    gt_arena arena;
    const char **paths;
    int count;
} inputs = {.lock = PTHREAD_MUTEX_INITIALIZER};

void remember_input(const char *path)
{
    pthread_mutex_lock(&inputs.lock);
    const char *copy = gt_arena_string(&inputs.arena, path);
    if (copy && GT_GROW(inputs.paths, inputs.count))
        inputs.paths[inputs.count++] = copy;
    pthread_mutex_unlock(&inputs.lock);
}

static gt_status refuse(const char *option, const char *input)
{
    return GT_INVALID("%s would overwrite the input %s; name another file", option, input);
}

static bool holds_a_profile(const char *path)
{
    gt_profile profile = {0};
    bool holds = gt_is_yaml_name(path) && gt_profile_read(&profile, path) == GT_OK;
    gt_profile_free(&profile);
    return holds;
}

gt_status protect_inputs(const char *option, const char *output)
{
    const char *input = NULL;
    if (gt_is_special_file(output))
        return GT_OK;
    pthread_mutex_lock(&inputs.lock);
    for (int i = 0; i < inputs.count && !input; i++)
        if (gt_same_file(inputs.paths[i], output))
            input = inputs.paths[i];
    pthread_mutex_unlock(&inputs.lock);
    /* A profile that this command passes over is still the input of others. */
    return input || holds_a_profile(output) ? refuse(option, input ? input : output) : GT_OK;
}

/* Refuses an -o that another option writes too. */
static gt_status keep_apart(const char *output, const char *option, const char *other)
{
    if (other && !gt_is_special_file(output) && gt_same_file(other, output))
        return GT_INVALID("-o would overwrite the %s %s; name another file", option, other);
    return GT_OK;
}

gt_status prepare_output(const options *o)
{
    const char *path = o->output;
    GT_TRY(protect_inputs("-o", path));
    GT_TRY(keep_apart(path, "--log", list_last(&o->logs)));
    for (int i = 0; i < o->profiles.count; i++)
        GT_TRY(keep_apart(path, "--profile", o->profiles.items[i]));
    return gt_file_prepare(path);
}

bool is_standard(const char *name)
{
    return strcmp(name, "-") == 0;
}

gt_status read_and_close(FILE *stream, const char *name, stream_reader *reader, void *self)
{
    if (!stream)
        return GT_CANNOT_READ(name);
    gt_status status = reader(self, stream, name);
    fclose(stream);
    return status;
}

gt_status read_file_or_stdin(const char *name, stream_reader *reader, void *self)
{
    remember_input(is_standard(name) ? "/dev/stdin" : name);
    if (is_standard(name))
        return read_and_close(fdopen(dup(STDIN_FILENO), "r"), "stdin", reader, self);
    return read_and_close(fopen(name, "re"), name, reader, self);
}
