/* Replays the fuzzer's seeds and findings, whole and cut short at many places. */
#include "tests/support.h"

#include "tests/fuzz/targets.h"

enum { CUTS = 60 };

/* Only a file whose name says so may be refused. */
static void replay_file(const fuzz_target *target, const char *path)
{
    char *text;
    size_t size;
    OK(gt_file_read(path, 1 << 20, &text, &size));
    if (target->run(text, size) == (strstr(strrchr(path, '/'), "refused") != NULL))
        FAIL("%s was wrongly accepted or refused; %s", path, gt_last_message());
    for (size_t step = size / CUTS + 1; size >= step;) {
        text[size -= step] = '\0';
        target->run(text, size);
    }
    free(text);
}

static void replay(void **state)
{
    const fuzz_target *target = *state;
    char folder[PATH_MAX], path[PATH_MAX];
    gt_arena arena = {0};
    const char **names, *source = gt_environment("SOURCE_DIR");
    OK(gt_path(folder, "%s/tests/fuzz/%s", source ? source : ".", target->name));
    OK(gt_folder_list(folder, &arena, &names));
    REQUIRE(*names);
    for (; *names; names++) {
        OK(gt_path(path, "%s/%s", folder, *names));
        replay_file(target, path);
    }
    gt_arena_free(&arena);
}

int main(void)
{
    struct CMUnitTest tests[GT_COUNT(fuzz_targets)];
    for (int i = 0; i < GT_COUNT(tests); i++)
        tests[i] = (struct CMUnitTest){.name = fuzz_targets[i].name,
                                       .test_func = replay,
                                       .initial_state = (void *)&fuzz_targets[i]};
    return RUN_TESTS(tests);
}
