/* gemm-tune kernel */
#include "cli/cli.h"

exit_code command_kernel(const options *o)
{
    (void)o;
    return exit_for(GT_FAIL(GT_UNSUPPORTED, "kernel is not built yet"), EXIT_FAILED);
}
