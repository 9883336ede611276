/* gemm-tune report */
#include "cli/cli.h"

exit_code command_report(const options *o)
{
    (void)o;
    return exit_for(GT_FAIL(GT_UNSUPPORTED, "report is not built yet"), EXIT_FAILED);
}
