/* Keeps what a command writes off the files that it reads. */
#include "cli/cli.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

gt_status protect_input(const char *input, const char *option, const char *output)
{
    struct stat in, out;
    bool found = (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in)) == 0;
    if (found && S_ISREG(in.st_mode) && stat(output, &out) == 0 && in.st_dev == out.st_dev &&
        in.st_ino == out.st_ino)
        return GT_FAIL(GT_INVALID_ARGUMENT, "%s would overwrite the input %s; name another file",
                       option, input);
    return GT_OK;
}
