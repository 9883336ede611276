/* Short lists that are kept in order as items come. */
#ifndef GT_SORTED_H
#define GT_SORTED_H

#include <stdbool.h>
#include <string.h>

/* Puts an item after its equals among the first `count`, and returns their new count. Where there
 * would be more than `most`, the last is dropped. It is inline because selection is in a hurry. */
static inline int gt_insert_sorted(void *list, int count, int most, const void *item, size_t size,
                                   bool (*comes_before)(const void *a, const void *b))
{
    char *items = list;
    size_t at = (size_t)count, kept = (size_t)(count < most ? count + 1 : most);
    while (at > 0 && comes_before(item, items + (at - 1) * size))
        at--;
    if (at < kept) {
        memmove(items + (at + 1) * size, items + at * size, (kept - 1 - at) * size);
        memcpy(items + at * size, item, size);
    }
    return (int)kept;
}

#define GT_INSERT_SORTED(list, count, most, item, comes_before)                                    \
    gt_insert_sorted((void *)(list), count, most, (const void *)(item),                            \
                     sizeof(__typeof__(*(list))), comes_before)

#endif
