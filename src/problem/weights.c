/* A packed column is one line of bytes: its nibbles, padded with zeros to whole groups; a record
 * for each group; and zeros up to the line's alignment.
 *
 * The nibbles lie in the order that tensor cores take them. Each 16 bytes hold 32 steps of k, as
 * four little-endian words. Steps 8p + 2t and 8p + 2t + 1 are "pair p" of word t, in its low and
 * its high half. `places` says where a pair lies within a half.
 *
 * The record of int4 is two numbers in the problem's dtype: the scale, and 128 (bf16) or 1024 (f16)
 * plus the zero, whose low byte is the zero itself. That of mxfp4 is the exponent's byte. */
#include "problem/weights.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

enum { PIECE = 16, PAIRS = 4, USUAL_ZERO = 8 };
enum { SECTOR = 32, CACHE_LINE = 128, LONG_LINE = 1024 };

/* The bit that a nibble's low three bits start at, and the bit that its fourth goes to. */
static const struct {
    int low, top;
} places[][PAIRS] = {[GT_WEIGHTS_INT4] = {{0, 3}, {4, 7}, {8, 11}, {12, 15}},
                     [GT_WEIGHTS_MXFP4] = {{6, 15}, {3, 12}, {0, 14}, {9, 13}}};

/* What each given byte adds to its word, as each pair. */
typedef struct spread {
    uint32_t bits[PAIRS][256];
} spread;

static void make_spread(int64_t weights, spread *s)
{
    for (int pair = 0; pair < PAIRS; pair++) {
        for (uint32_t byte = 0; byte < 256; byte++) {
            uint32_t halves = byte | byte << 12;
            s->bits[pair][byte] = (halves & 0x70007) << places[weights][pair].low |
                                  (halves >> 3 & 0x10001) << places[weights][pair].top;
        }
    }
}

static void pack_piece(const spread *s, const uint8_t *from, uint8_t *to)
{
    for (int t = 0; t < 4; t++, from++, to += 4) {
        uint32_t word =
            s->bits[0][from[0]] | s->bits[1][from[4]] | s->bits[2][from[8]] | s->bits[3][from[12]];
        memcpy(to, &word, sizeof word);
    }
}

/* Returns the bytes written. */
static int64_t pack_nibbles(const spread *s, const uint8_t *from, int64_t k, uint8_t *to)
{
    int64_t at = 0;
    for (; at + PIECE <= k / 2; at += PIECE)
        pack_piece(s, from + at, to + at);
    if (2 * at == k)
        return at;
    uint8_t last[PIECE] = {0};
    memcpy(last, from + at, (size_t)(k / 2 - at));
    if (k % 2)
        last[k / 2 - at] = from[k / 2] & 15;
    pack_piece(s, last, to + at);
    return at + PIECE;
}

static gt_status pack_int4_records(const gt_problem *p, const gt_weights *w, int64_t first,
                                   int64_t count, uint8_t *record)
{
    const uint8_t *scales = w->scales, *zeros = w->zeros;
    for (int64_t at = first; at < first + count; at++, record += gt_weights_record_bytes(p)) {
        memcpy(record, scales + 2 * at, 2);
        record[2] = zeros ? zeros[at] : USUAL_ZERO;
        record[3] = (uint8_t)gt_weights_base(p);
        if (record[2] > GT_LARGEST_ZERO)
            return GT_INVALID("zeros[%" PRId64 "] is %d; each is a byte from 0 to %d", at,
                              record[2], GT_LARGEST_ZERO);
    }
    return GT_OK;
}

static int64_t groups_of(const gt_problem *p)
{
    return gt_ceil_div(p->k, p->group_size);
}

int64_t gt_weights_nibble_bytes(const gt_problem *p)
{
    return p->weights ? groups_of(p) * p->group_size / 2 : 0;
}

int64_t gt_weights_places(const gt_problem *p)
{
    int64_t all = 0;
    for (int i = 0; i < PAIRS && p->weights; i++)
        all |= (int64_t)(places[p->weights][i].low | places[p->weights][i].top << 4) << 8 * i;
    return all;
}

int64_t gt_weights_base(const gt_problem *p)
{
    return p->dtype == GT_BF16 ? 0x43 : 0x64;
}

int64_t gt_weights_record_bytes(const gt_problem *p)
{
    return p->weights == GT_WEIGHTS_MXFP4 ? 1 : 4;
}

int64_t gt_weights_line_bytes(const gt_problem *p)
{
    int64_t bytes = gt_weights_nibble_bytes(p) + groups_of(p) * gt_weights_record_bytes(p);
    return gt_round_up(bytes, bytes >= LONG_LINE ? CACHE_LINE : SECTOR);
}

gt_status gt_weights_pack(const gt_problem *p, int64_t lines, const gt_weights *w, void *packed)
{
    const uint8_t *values = w->values, *scales = w->scales;
    int64_t groups = groups_of(p), records = gt_weights_nibble_bytes(p);
    int64_t line_bytes = gt_weights_line_bytes(p);
    spread s;
    if (w->zeros && p->weights != GT_WEIGHTS_INT4)
        return GT_INVALID("only int4 has zeros");
    make_spread(p->weights, &s);
    for (int64_t line = 0; line < lines && p->k; line++) {
        uint8_t *to = (uint8_t *)packed + line * line_bytes;
        int64_t written = pack_nibbles(&s, values + line * gt_ceil_div(p->k, 2), p->k, to);
        memset(to + written, 0, (size_t)(line_bytes - written));
        if (p->weights == GT_WEIGHTS_INT4)
            GT_TRY(pack_int4_records(p, w, line * groups, groups, to + records));
        else
            memcpy(to + records, scales + line * groups, (size_t)groups);
    }
    return GT_OK;
}
