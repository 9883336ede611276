#include "dropin/settings.h"

#include "base/file.h"
#include "base/text.h"
#include "runtime/catalog.h"

#include <math.h>
#include <pthread.h>

static gt_settings settings;

static void ignore(const char *variable, const char *wanted)
{
    GT_WARN("%s is not %s, and is ignored", variable, wanted);
}

/* The index of the variable's word, or -1. */
static int read_word(const char *variable, const char *const *words)
{
    char wanted[GT_MESSAGE_SIZE];
    const char *text = gt_environment(variable);
    int index = text ? gt_find_word(words, text) : -1;
    if (text && index < 0)
        ignore(variable, gt_list_words(words, wanted));
    return index;
}

static double read_threshold(const char *variable)
{
    const char *text = gt_environment(variable);
    double flops;
    if (!text)
        return -1;
    if (gt_same_word(text, "inf") || gt_same_word(text, "infinity"))
        return INFINITY;
    if (gt_parse_number(text, &flops) && flops >= 0)
        return flops;
    ignore(variable, "a number");
    return -1;
}

static void read_settings(void)
{
    static const char *const flags[] = {"0", "1", NULL};
    settings.take = read_word(GT_TAKE_VARIABLE, GT_TAKE_WORDS);
    settings.waits = read_word(GT_WAIT_VARIABLE, flags) == 1;
    settings.splits_f32 = read_word(GT_F32_VARIABLE, GT_F32_WORDS) == 1;
    settings.min_flops = read_threshold("GEMMTUNE_BLAS_MIN_FLOPS");
}

const gt_settings *gt_dropin_settings(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_settings);
    return &settings;
}
