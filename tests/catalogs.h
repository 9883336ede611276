/* Profiles and catalogs for devices that need not be here. */
#ifndef CATALOGS_H
#define CATALOGS_H

#include "tests/support.h"

#define A100                                                                                       \
    "format: 1\ndevice: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108}\nentries:\n"
#define SIBLING                                                                                    \
    "format: 1\ndevice: {backend: cuda, name: other, arch: sm_80, compute_units: 56}\nentries:\n"
#define ENTRY(size, band)                                                                          \
    "- {problem: {m: " #size ", n: " #size ", k: " #size                                           \
    "}, template: simt, revision: 2, params: {tile_m: 128, tile_n: 128, tile_k: 16, thread_m: "    \
    "16, thread_n: "                                                                               \
    "8, stages: 3, band: " #band "}}\n"

static inline gt_device_info arch(const char *name)
{
    gt_device_info info;
    OK(gt_device_from_arch(name, &info));
    return info;
}

static inline gt_problem cube(int64_t size)
{
    return shape(size, size, size);
}

static inline void add(gt_catalog *catalog, const char *text, gt_origin origin)
{
    OK(gt_catalog_add_files(
        catalog, (gt_file[]){{"cuda.yaml", (const unsigned char *)text, strlen(text)}, {0}},
        origin));
}

static inline void expect_choice(const gt_catalog *catalog, int64_t size, gt_match match,
                                 int64_t band)
{
    gt_choices choices;
    gt_problem problem = cube(size);
    OK(gt_select(catalog, &problem, SIZE_MAX, &choices));
    assert_string_equal(gt_match_name(choices.all[0].match), gt_match_name(match));
    if (band)
        assert_int_equal(
            choices.all[0].config.params[gt_param_find(choices.all[0].config.template, "band")],
            band);
}

static inline gt_device_info h100(void)
{
    gt_device_info device = arch("sm_90");
    snprintf(device.id.name, sizeof device.id.name, "NVIDIA H100 80GB HBM3");
    device.clock_mhz = 1980;
    device.cache_size = 50 << 20;
    return device;
}

#endif
