/* Arenas, whose allocations are all freed at once, and arrays that grow. */
#ifndef GT_MEMORY_H
#define GT_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct gt_arena {
    struct gt_chunk *chunks;
    size_t used;
} gt_arena;

/* These return zeroed memory that the arena owns, or NULL. */
void *gt_arena_alloc(gt_arena *arena, size_t size);
char *gt_arena_copy(gt_arena *arena, const char *text, size_t length);
char *gt_arena_string(gt_arena *arena, const char *text);
char *gt_arena_join(gt_arena *arena, const char *first, const char *second);
void gt_arena_free(gt_arena *arena);

/* Texts that are each stored once. It starts zeroed but for `any_case`. */
typedef struct gt_texts {
    bool any_case; /* texts that differ only in case are one */
    gt_arena arena;
    void *tree;
} gt_texts;

/* Both return the stored text, or NULL. */
const char *gt_texts_find(const gt_texts *texts, const char *text);
const char *gt_texts_add(gt_texts *texts, const char *text);
void gt_texts_free(gt_texts *texts);

/* Frees a search tree, and not its keys. */
void gt_tree_free(void *tree);

/* Makes room for one more element in a malloc'd array that only this function has grown.
 * `array` is the address of the array's pointer. */
bool gt_grow(void *array, size_t count, size_t element_size);
#define GT_GROW(array, count) gt_grow((void *)&(array), (size_t)(count), sizeof *(array))

#endif
