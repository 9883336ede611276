/* gemm-tune run */
#include "cli/cli.h"

exit_code command_run(const options *o)
{
    (void)o;
    return exit_for(GT_FAIL(GT_UNSUPPORTED, "run is not in this build"), EXIT_FAILED);
}
