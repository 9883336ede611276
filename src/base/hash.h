/* A 128-bit FNV-1a hash. It names kernels and notices damage; it does not resist forgery. */
#ifndef GT_HASH_H
#define GT_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct gt_hash {
    uint64_t high, low;
} gt_hash;

#define GT_HASH_START ((gt_hash){0x6c62272e07bb0142, 0x62b821756295c58d})

enum { GT_HASH_TEXT_SIZE = 33 };

gt_hash gt_hash_bytes(gt_hash hash, const void *bytes, size_t size);
gt_hash gt_hash_string(gt_hash hash, const char *text);
gt_hash gt_hash_strings(gt_hash hash, const char *const *texts, int count);
bool gt_hash_equal(gt_hash a, gt_hash b);
/* Its place in a list, or `count`. */
int gt_hash_index(const gt_hash *hashes, int count, gt_hash hash);
/* Appends it, unless the list has it or is full. */
void gt_hash_add(gt_hash *hashes, int *count, int room, gt_hash hash);
const char *gt_hash_text(gt_hash hash, char text[GT_HASH_TEXT_SIZE]);

/* A key's place in a table. It scatters even keys that differ in few bits, as addresses do. */
static inline size_t gt_slot_of(uint64_t key, size_t slots)
{
    return (size_t)((key ^ key >> 31) * UINT64_C(0x9E3779B97F4A7C15) >> 40) % slots;
}

#endif
