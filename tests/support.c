#include "tests/support.h"

#include "base/text.h"

void fail_with(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _fail(file, line);
    abort();
}

void check_refusal(const char *file, int line, gt_status got, gt_status wanted, const char *text)
{
    if (got != wanted || !strstr(gt_last_message(), text))
        fail_with(file, line, "expected %s with '%s', and got %s with '%s'", gt_status_name(wanted),
                  text, gt_status_name(got), gt_last_message());
}

void skip_because(const char *reason)
{
    printf("# skipped: %s\n", reason);
    skip();
    abort();
}

gt_device_info test_device(void)
{
    const char *chosen = gt_environment("GEMMTUNE_TEST_DEVICE");
    gt_device_info info;
    if (gt_device_find(chosen ? chosen : "opencl:0", &info) != GT_OK)
        skip_because(gt_last_message());
    return info;
}

int64_t test_setting(const char *variable, int64_t usual)
{
    const char *text = gt_environment(variable);
    int64_t value;
    return text && gt_parse_integer(text, &value) ? value : usual;
}

const char *write_test_file(const char *name, const char *text)
{
    static char path[PATH_MAX];
    const char *folder = gt_environment("TEST_FOLDER");
    if (!folder)
        FAIL("TEST_FOLDER is not set; run this through tests/run");
    OK(gt_path(path, "%s/%s", folder, name));
    OK(gt_file_make_folders(path));
    OK(gt_file_write(path, text, strlen(text)));
    return path;
}
