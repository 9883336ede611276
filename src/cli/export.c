/* gemm-tune export */
#include "cli/cli.h"

#include "base/text.h"
#include "export/export.h"

static gt_status add_profile(void *exporter, const char *path)
{
    return export_add_profile(exporter, path);
}

static gt_status read_lists(exporter *e, const options *o)
{
    int64_t dtypes[GT_DTYPE_COUNT];
    int count;
    GT_TRY(problems_dtypes(o, dtypes, &count));
    for (const char *const *arch = o->archs.items; *arch; arch++)
        GT_TRY(**arch ? export_add_arch(e, *arch) : GT_OK);
    for (int dtype = 0; dtype < GT_DTYPE_COUNT; dtype++)
        e->dtypes[dtype] = !count;
    for (int i = 0; i < count; i++)
        e->dtypes[dtypes[i]] = true;
    return GT_OK;
}

static gt_status prepare(exporter *e, const options *o)
{
    if (!o->output)
        return GT_INVALID("export needs -o FOLDER or -o FILE.c");
    GT_TRY(read_lists(e, o));
    GT_TRY(problems_from_options(o, 0, &e->named));
    if (o->sets_fields && problems_check_fields(o, &e->named) != GT_OK)
        say_warning("%s; all but --dtype are ignored", gt_last_message());
    for (int i = 0; i < o->profiles.count; i++)
        GT_TRY(gt_profiles_visit(o->profiles.items[i], add_profile, e));
    /* Not $GEMMTUNE_PROFILE_PATH, which may well name an earlier export. */
    for (gt_places at = gt_places_of(e->sources & GT_PROFILES_HOME); gt_next_place(&at);)
        GT_TRY(gt_profiles_visit(at.path, add_profile, e));
    if (!e->profile_count && !e->target_count)
        return GT_INVALID("there is no profile to export; tune first, or give --profile or --arch");
    return export_check_path(o->output);
}

static gt_status write_and_tell(exporter *e, const options *o)
{
    GT_TRY(export_write(e, o->output));
    if (!o->quiet)
        say("Wrote %d profile%s and %d kernels, %zu KiB, to %s", e->profile_count,
            gt_plural(e->profile_count), e->pack.count - e->profile_count, e->pack.bytes >> 10,
            o->output);
    return GT_OK;
}

exit_code command_export(const options *o)
{
    exporter e = {.sources = profile_sources(o),
                  .log = cli_log(o),
                  .say = say,
                  .progress = o->quiet ? NULL : say_in_passing};
    gt_status status = prepare(&e, o);
    exit_code code = ONCE_PREPARED(status, exit_for(write_and_tell(&e, o), EXIT_FAILED));
    export_free(&e);
    return code;
}
