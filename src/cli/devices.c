/* gemm-tune devices */
#include "cli/cli.h"

static void add_row(results *table, int number, const gt_device_info *info,
                    const gt_backend *backend)
{
    char spec[GT_NAME_SIZE + 16], compiler[GT_NAME_SIZE] = "";
    snprintf(spec, sizeof spec, "%s:%d", info->id.backend, info->index);
    if (backend->compiler(&(gt_device){.info = *info}, compiler) != GT_OK)
        say("%s cannot compile: %s", spec, gt_last_message());
    const char *other = info->cpu ? "cpu" : "other";
    cell_integer(table, "device", number);
    cell_text(table, "id", spec);
    cell_text(table, "name", info->id.name);
    cell_text(table, "type", info->gpu ? "gpu" : other);
    cell_text(table, "arch", info->id.arch);
    cell_integer(table, "compute_units", info->id.compute_units);
    cell_integer(table, "memory_mib", info->memory >> 20);
    cell_integer(table, "local_kib", info->local_memory >> 10);
    cell_integer(table, "max_threads", info->max_threads);
    cell_text(table, "f64", info->doubles ? "yes" : "no");
    cell_text(table, "driver", info->driver);
    if (table->format != FORMAT_TABLE) {
        cell_text(table, "platform", info->id.platform);
        cell_text(table, "compiler", compiler);
        cell_integer(table, "max_allocation_mib", info->max_allocation >> 20);
    }
    results_end_row(table);
}

exit_code command_devices(const options *o)
{
    static gt_device_info infos[GT_MAX_DEVICES];
    results table = {.stream = stdout, .format = o->format};
    int number = 0;
    for (const char *const *name = gt_backend_names; *name; name++) {
        const gt_backend *backend;
        int count = 0;
        if (gt_backend_find(*name, &backend) != GT_OK || backend->list(infos, &count) != GT_OK) {
            say("%s: %s", *name, gt_last_message());
            continue;
        }
        for (int i = 0; i < count; i++)
            add_row(&table, number++, &infos[i], backend);
    }
    exit_code code = exit_for(results_finish(&table), EXIT_FAILED);
    return number ? code : EXIT_FAILED;
}
