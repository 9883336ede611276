/* libFuzzer's entry. $GEMMTUNE_FUZZ names the reader. */
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = gt_environment("GEMMTUNE_FUZZ");
    const fuzz_target *target = fuzz_targets;
    PROMISE(name);
    while (strcmp(target->name, name) != 0) {
        target++;
        PROMISE(target < fuzz_targets + GT_COUNT(fuzz_targets));
    }
    char *text = calloc(size + 1, 1);
    PROMISE(text);
    target->run(memcpy(text, data, size), size);
    free(text);
    return 0;
}
