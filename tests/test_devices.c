/* What we make of drivers' answers, and where we look for NVIDIA's libraries. */
#include "tests/support.h"

#include "backend/cuda_libraries.h"
#include "backend/vendor.h"
#include "base/text.h"

#ifdef HAVE_OPENCL
#include "backend/opencl_api.h"

enum { NV_MAJOR = 0x4000, NV_PCI_BUS = 0x4008, NV_PCI_SLOT = 0x4009 };

/* A device's handle, and its platform's, is one of these. */
typedef struct fake {
    const char *platform, *driver;
    cl_ulong type, clock, major, slot;
} fake;

static cl_int answer(const void *value, size_t size, void *to, size_t *to_size)
{
    memcpy(to, value, size);
    if (to_size)
        *to_size = size;
    return CL_SUCCESS;
}

static cl_int fake_device(cl_device_id handle, cl_device_info which, size_t room, void *to,
                          size_t *size)
{
    (void)room;
    const fake *f = (const fake *)handle;
    const cl_ulong numbers[][2] = {{CL_DEVICE_TYPE, f->type},
                                   {CL_DEVICE_MAX_CLOCK_FREQUENCY, f->clock},
                                   {CL_DEVICE_MAX_COMPUTE_UNITS, 2},
                                   {CL_DEVICE_MAX_WORK_GROUP_SIZE, 1024},
                                   {CL_DEVICE_LOCAL_MEM_SIZE, 256 << 10},
                                   {CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, 8},
                                   {CL_DEVICE_MAX_MEM_ALLOC_SIZE, 1 << 30},
                                   {NV_MAJOR, f->major},
                                   {NV_PCI_BUS, 7},
                                   {NV_PCI_SLOT, f->slot}};
    for (int i = 0; i < GT_COUNT(numbers); i++)
        if (numbers[i][0] == which)
            return answer(&numbers[i][1], sizeof(cl_ulong), to, size);
    if (which == CL_DEVICE_PLATFORM)
        return answer(&handle, sizeof(cl_platform_id), to, size);
    return which == CL_DRIVER_VERSION ? answer(f->driver, strlen(f->driver) + 1, to, size)
                                      : CL_INVALID_VALUE;
}

static cl_int fake_platform(cl_platform_id handle, cl_platform_info which, size_t room, void *to,
                            size_t *size)
{
    (void)which, (void)room;
    const char *name = ((const fake *)handle)->platform;
    return answer(name, strlen(name) + 1, to, size);
}

static gt_device_info described(fake f)
{
    gt_device_info info = {0};
    gt_cl.GetDeviceInfo = fake_device;
    gt_cl.GetPlatformInfo = fake_platform;
    gt_opencl_describe((cl_device_id)&f, &info);
    return info;
}

/* Empty if the problem is refused. */
static const char *default_template(const gt_device_info *device, int64_t m, int64_t n, int64_t k)
{
    static gt_choices choices;
    static char name[GT_WORD_SIZE];
    gt_catalog catalog;
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, m, n, k);
    OK(gt_problem_normalize(&problem, &problem));
    OK(gt_catalog_init(&catalog, device, NULL));
    bool runs = gt_select(&catalog, &problem, SIZE_MAX, &choices) == GT_OK;
    snprintf(name, sizeof name, "%s", runs ? choices.all[0].config.template->name : "");
    gt_catalog_free(&catalog);
    return name;
}

static void a_cpu_with_no_clock_gets_the_cpu_templates(void **state)
{
    (void)state;
    for (cl_ulong clock = 0; clock <= 3000; clock += 300) {
        gt_device_info info = described((fake){"Intel", "2026", CL_DEVICE_TYPE_CPU, clock, 0, 0});
        assert_string_equal(default_template(&info, 1024, 1024, 1024), "cpu");
        assert_string_equal(default_template(&info, 256, 256, 256), "cpu");
        assert_string_equal(default_template(&info, 1, 1024, 784), "cpu_thin");
        assert_string_equal(default_template(&info, 1024, 4, 784), "cpu_thin");
    }
}

static void something_runs_with_any_limit_on_threads(void **state)
{
    (void)state;
    for (cl_ulong type = CL_DEVICE_TYPE_CPU; type <= CL_DEVICE_TYPE_GPU; type *= 2) {
        gt_device_info info = described((fake){"any", "1", type, 1000, 0, 0});
        for (info.max_threads = 1; info.max_threads < 70; info.max_threads += 4) {
            REQUIRE(*default_template(&info, 100, 100, 100));
            assert_string_equal(default_template(&info, 100, 100, 0), "general");
        }
    }
}

static void the_first_rusticl_is_held_to_its_real_limits(void **state)
{
    (void)state;
    gt_device_info first = described((fake){"rusticl", "22.3.6", CL_DEVICE_TYPE_GPU, 1000, 0, 0});
    gt_device_info later = described((fake){"rusticl", "24.0.1", CL_DEVICE_TYPE_GPU, 1000, 0, 0});
    REQUIRE(first.max_threads == 32 && later.max_threads == 1024);
    assert_int_equal(2 * first.local_memory, later.local_memory);
}

static void a_driver_that_cuts_loops_short_gets_only_bounded_launches(void **state)
{
    (void)state;
    gt_device_info info = described((fake){"rusticl", "24.0.1", CL_DEVICE_TYPE_CPU, 1000, 0, 0});
    assert_string_equal(default_template(&info, 300, 300, 600000), "cpu");
    info.loop_limit = 65535;
    assert_string_equal(default_template(&info, 300, 300, 60000), "general");
    assert_string_equal(default_template(&info, 300, 300, 600000), "");
}

static void cards_on_one_bus_have_their_own_locations(void **state)
{
    (void)state;
    gt_device_info first = described((fake){"NVIDIA", "580", CL_DEVICE_TYPE_GPU, 1000, 9, 0});
    gt_device_info third = described((fake){"NVIDIA", "580", CL_DEVICE_TYPE_GPU, 1000, 9, 2 << 3});
    assert_string_equal(first.location, "pci-0-7-0");
    assert_string_equal(third.location, "pci-0-7-2");
}
#endif

static bool note_offer(const char *library, void *offers)
{
    if (strstr(library, "/libsome.so"))
        gt_append(offers, PATH_MAX, "%s ", strrchr(library, ']') + 1);
    return false;
}

static void libraries_are_sought_in_toolkits_and_wheels(void **state)
{
    (void)state;
    static const char *const places[][2] = {
        {"GEMMTUNE_CUDA_PATH", "a,{b} [1]"}, {"CUDA_HOME", "[2]"}, {"VIRTUAL_ENV", "[3]"}};
    static const char *const files[] = {
        "a,{b} [1]/some/lib/libsome.so.12", "a,{b} [1]/cu13/lib/libsome.so.13",
        "a,{b} [1]/cu14/lib/libsome.so.14", "[2]/lib/libsome.so.13",
        "[3]/lib/python3.12/site-packages/nvidia/cu13/lib/libsome.so.13"};
    char offers[PATH_MAX] = "", value[PATH_MAX];
    for (int i = 0; i < GT_COUNT(files); i++)
        write_test_file(files[i], "");
    for (int i = 0; i < GT_COUNT(places); i++) {
        OK(gt_path(value, "%s%s/%s", i ? "" : ":/nowhere:", getenv("TEST_FOLDER"), places[i][1]));
        setenv(places[i][0], value, 1);
    }
    REQUIRE(!gt_cuda_library_find("some", 13, 12, note_offer, offers));
    assert_string_equal(offers,
                        "/cu13/lib/libsome.so.13 /some/lib/libsome.so.12 /lib/libsome.so.13 "
                        "/lib/python3.12/site-packages/nvidia/cu13/lib/libsome.so.13 ");
}

static void cublaslt_is_named_by_its_version(void **state)
{
    (void)state;
    gt_vendor vendor = gt_vendor_of_cublaslt(120804);
    assert_string_equal(vendor.name, GT_VENDOR_CUBLASLT);
    assert_string_equal(vendor.version, "12.8.4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifdef HAVE_OPENCL
        cmocka_unit_test(a_cpu_with_no_clock_gets_the_cpu_templates),
        cmocka_unit_test(something_runs_with_any_limit_on_threads),
        cmocka_unit_test(the_first_rusticl_is_held_to_its_real_limits),
        cmocka_unit_test(a_driver_that_cuts_loops_short_gets_only_bounded_launches),
        cmocka_unit_test(cards_on_one_bus_have_their_own_locations),
#endif
        cmocka_unit_test(libraries_are_sought_in_toolkits_and_wheels),
        cmocka_unit_test(cublaslt_is_named_by_its_version)};
    return RUN_TESTS(tests);
}
