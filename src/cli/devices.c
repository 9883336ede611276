/* gemm-tune devices */
#include "cli/cli.h"

#include "bench/ceilings.h"
#include "tuner/tuner.h"

#include <math.h>

typedef struct listing {
    const options *options;
    gt_device_info wanted[GT_MAX_DEVICES]; /* by --device */
    int wanted_count;
    results devices;
    results ceilings; /* as a table, they get one of their own: the devices' is wide enough */
    bool failed;
} listing;

static void cells_device(results *table, int number, const gt_device_info *info)
{
    char spec[GT_SPEC_SIZE], compiler[GT_NAME_SIZE] = "";
    gt_device_spec(info, spec);
    if (gt_compiler_name(info, compiler) != GT_OK)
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
}

/* A measurement with gaps is shown and not kept, since it would give false rooflines. */
static ceilings measure(listing *l, const gt_device_info *info)
{
    ceilings c = ceilings_unknown();
    gt_device device = {0};
    if (!l->options->quiet)
        say_in_passing("Measuring %s", info->id.name);
    gt_status status = gt_device_open(&device, info);
    if (status == GT_OK)
        status = ceilings_measure(&device, &c);
    if (status == GT_OK)
        status = ceilings_save(&device.info, &c);
    if (status != GT_OK)
        SAY_AS_TOOL("%s: %s", info->id.name, gt_last_message());
    l->failed = l->failed || status != GT_OK;
    gt_device_close(&device);
    return c;
}

static void add_ceilings(listing *l, const gt_device_info *info)
{
    char spec[GT_SPEC_SIZE];
    ceilings c = measure(l, info);
    gt_device_spec(info, spec);
    for (int i = 0; i < CEILING_COUNT; i++) {
        if (l->devices.format != FORMAT_TABLE) {
            cell_number(&l->devices, ceiling_names[i].name, "%.2f", c.of[i]);
        } else if (!isnan(c.of[i])) {
            cell_text(&l->ceilings, "id", spec);
            cell_text(&l->ceilings, "ceiling", ceiling_names[i].about);
            cell_number(&l->ceilings, "value", "%.1f", c.of[i]);
            cell_text(&l->ceilings, "unit", ceiling_names[i].unit);
            results_end_row(&l->ceilings);
        }
    }
}

static void say_missing_backends(void)
{
    static gt_device_info infos[GT_MAX_DEVICES];
    for (const char *const *name = gt_backend_names; *name; name++)
        if (gt_backend_list(*name, infos, &(int){0}) != GT_OK)
            say("%s: %s", *name, gt_last_message());
}

/* Returns how many there are. */
static int list_devices(listing *l)
{
    int number = 0;
    if (!l->wanted_count)
        say_missing_backends();
    for (gt_device_info info; gt_device_nth(NULL, number, &info); number++) {
        if (l->wanted_count && !device_is_listed(l->wanted, l->wanted_count, &info))
            continue;
        cells_device(&l->devices, number, &info);
        if (l->options->measure)
            add_ceilings(l, &info);
        results_end_row(&l->devices);
    }
    return number;
}

exit_code command_devices(const options *o)
{
    static listing l;
    l.options = o;
    l.devices = (results){.stream = stdout, .format = o->format};
    l.ceilings = (results){.stream = stdout, .format = FORMAT_TABLE};
    gt_status found = o->device ? find_devices(o->device, 0, l.wanted, &l.wanted_count) : GT_OK;
    if (found != GT_OK)
        return exit_for(found, EXIT_BAD_INPUT);
    int count = list_devices(&l);
    gt_status status = results_finish(&l.devices);
    if (status == GT_OK && l.ceilings.rows) {
        putchar('\n');
        status = results_finish(&l.ceilings);
    }
    exit_code code = exit_for(status, EXIT_FAILED);
    return count && !l.failed ? code : EXIT_FAILED;
}
