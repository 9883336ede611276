#include "base/memory.h"

#include "base/numbers.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIRST_CHUNK = 32 << 10, LARGEST_CHUNK = 1 << 20, ALIGNMENT = 8 };

struct gt_chunk {
    struct gt_chunk *previous;
    size_t size;
    char bytes[];
};

void *gt_arena_alloc(gt_arena *arena, size_t size)
{
    size = (size_t)gt_round_up((int64_t)size, ALIGNMENT);
    if (!arena->chunks || arena->used + size > arena->chunks->size) {
        /* Chunks double, since each may cost a system call. */
        size_t doubled = arena->chunks ? 2 * arena->chunks->size : FIRST_CHUNK;
        size_t room = (size_t)gt_max(gt_min((int64_t)doubled, LARGEST_CHUNK), (int64_t)size);
        struct gt_chunk *chunk = malloc(sizeof *chunk + room);
        if (!chunk)
            return NULL;
        chunk->previous = arena->chunks;
        chunk->size = room;
        *arena = (gt_arena){chunk, 0};
    }
    arena->used += size;
    /* Zeroed here, not by calloc: a fresh page that is read before it is written faults twice. */
    return memset(arena->chunks->bytes + arena->used - size, 0, size);
}

char *gt_arena_copy(gt_arena *arena, const char *text, size_t length)
{
    char *copy = gt_arena_alloc(arena, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *gt_arena_string(gt_arena *arena, const char *text)
{
    return gt_arena_copy(arena, text, strlen(text));
}

char *gt_arena_join(gt_arena *arena, const char *first, const char *second)
{
    char *both = gt_arena_alloc(arena, strlen(first) + strlen(second) + 1);
    if (both)
        stpcpy(stpcpy(both, first), second);
    return both;
}

void gt_arena_free(gt_arena *arena)
{
    while (arena->chunks) {
        struct gt_chunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
}

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

static int by_text_in_any_case(const void *a, const void *b)
{
    return strcasecmp(a, b);
}

static comparison_fn_t order_of(const gt_texts *t)
{
    return t->any_case ? by_text_in_any_case : by_text;
}

const char *gt_texts_find(const gt_texts *t, const char *text)
{
    const char **found = tfind(text, &t->tree, order_of(t));
    return found ? *found : NULL;
}

const char *gt_texts_add(gt_texts *t, const char *text)
{
    const char *known = gt_texts_find(t, text);
    if (known)
        return known;
    const char *copy = gt_arena_string(&t->arena, text);
    return copy && tsearch(copy, &t->tree, order_of(t)) ? copy : NULL;
}

void gt_texts_free(gt_texts *t)
{
    gt_tree_free(t->tree);
    gt_arena_free(&t->arena);
    t->tree = NULL;
}

static void keep(void *key)
{
    (void)key;
}

void gt_tree_free(void *tree)
{
    tdestroy(tree, keep);
}

bool gt_grow(void *array, size_t count, size_t element_size)
{
    /* The capacity is implied: the array is full whenever its count is a power of two. */
    if (count && !gt_is_power_of_two((int64_t)count))
        return true;
    void *elements;
    memcpy(&elements, array, sizeof elements);
    elements = reallocarray(elements, count ? 2 * count : 1, element_size);
    if (elements)
        memcpy(array, &elements, sizeof elements);
    return elements != NULL;
}
