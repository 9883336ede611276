/* gemm-tune workload */
#include "cli/cli.h"

exit_code command_workload(const options *given)
{
    static options o;
    gt_workload workload = {0};
    o = *given;
    gt_status status = GT_OK;
    for (int i = 1; i < o.words.count && status == GT_OK; i++)
        status = list_add(&o.workloads, o.words.items[i]);
    if (status == GT_OK)
        status = problems_as_written(&o, &workload);
    exit_code code = exit_for(status, EXIT_BAD_INPUT);
    results table = {.stream = stdout, .format = o.format};
    if (code == EXIT_DONE && o.format != FORMAT_JSON)
        gt_workload_print(stdout, &workload);
    for (int i = 0; code == EXIT_DONE && o.format == FORMAT_JSON && i < workload.count; i++)
        results_add_item(&table, &workload.items[i]);
    gt_workload_free(&workload);
    return code == EXIT_DONE ? exit_for(results_finish(&table), EXIT_FAILED) : code;
}
