#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

gt_hash gt_hash_bytes(gt_hash hash, const void *bytes, size_t size)
{
    __extension__ unsigned __int128 state = (unsigned __int128)hash.high << 64 | hash.low;
    for (size_t i = 0; i < size; i++) {
        state ^= ((const unsigned char *)bytes)[i];
        state = (state << 88) + state * 0x13b;
    }
    return (gt_hash){(uint64_t)(state >> 64), (uint64_t)state};
}

gt_hash gt_hash_string(gt_hash hash, const char *text)
{
    return gt_hash_bytes(hash, text, strlen(text) + 1);
}

gt_hash gt_hash_strings(gt_hash hash, const char *const *texts, int count)
{
    for (int i = 0; i < count; i++)
        hash = gt_hash_string(hash, texts[i]);
    return hash;
}

bool gt_hash_equal(gt_hash a, gt_hash b)
{
    return a.high == b.high && a.low == b.low;
}

int gt_hash_index(const gt_hash *hashes, int count, gt_hash hash)
{
    int at = 0;
    while (at < count && !gt_hash_equal(hashes[at], hash))
        at++;
    return at;
}

void gt_hash_add(gt_hash *hashes, int *count, int room, gt_hash hash)
{
    if (*count < room && gt_hash_index(hashes, *count, hash) == *count)
        hashes[(*count)++] = hash;
}

const char *gt_hash_text(gt_hash hash, char text[GT_HASH_TEXT_SIZE])
{
    snprintf(text, GT_HASH_TEXT_SIZE, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
    return text;
}
