#include "kernel/npy.h"

#include "base/file.h"
#include "base/numbers.h"
#include "check/element.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HEADER = 4096, CHUNK = 4096 };

static const char MAGIC[] = "\x93NUMPY";

#define BAD(file, format, ...) GT_DAMAGED("%s: " format, (file)->path, __VA_ARGS__)

/* The header is a Python dict: {'descr': '<f4', 'fortran_order': False, 'shape': (3, 4), } */
static const char *value_of(const char *header, const char *key)
{
    const char *at = strstr(header, key);
    return at ? at + strlen(key) + strspn(at + strlen(key), "'\": ") : "";
}

static gt_status read_type(npy_file *f, const char *text)
{
    char name[16], *end;
    bool has_order = *text && strchr("<>|=", *text) && text[1];
    int kind = has_order ? text[1] : 0;
    long size = has_order ? strtol(text + 2, &end, 10) : 0;
    f->big_endian = *text == '>';
    f->count = kind == 'c' ? 2 : 1;
    if (kind == 'b' || kind == 'c')
        kind = kind == 'b' ? 'u' : 'f';
    snprintf(name, sizeof name, "%c%d", kind,
             size > 0 && size <= 16 ? (int)(8 * size / f->count) : 0);
    if (!strchr("iuf", kind) || !(f->type = value_type_find(name)))
        return BAD(f, "its dtype is '%.*s'; save integers, floats, complex numbers or booleans",
                   (int)gt_min((int64_t)strcspn(text, "'\""), 20), text);
    return GT_OK;
}

static gt_status read_shape(npy_file *f, const char *text, bool by_columns)
{
    int long_sides = 0;
    if (*text++ != '(')
        return BAD(f, "%s", "its header has no shape");
    for (char *end; *text != ')'; text = end + strspn(end, "L, ")) {
        long long side = strtoll(text, &end, 10);
        if (end == text || side < 0 || __builtin_mul_overflow(f->count, side, &f->count))
            return BAD(f, "%s", "its shape is damaged");
        long_sides += side > 1;
    }
    if (by_columns && long_sides > 1)
        return BAD(f, "%s",
                   "it is in Fortran order, so the kernel might want either order; save "
                   "np.ascontiguousarray(x), or x.T");
    return GT_OK;
}

static gt_status read_header(npy_file *f, FILE *stream)
{
    unsigned char start[MAX_HEADER + 1] = {0};
    size_t size = fread(start, 1, MAX_HEADER, stream), magic = strlen(MAGIC);
    if (memcmp(start, MAGIC, magic) != 0)
        return BAD(f, "it is %s; write one array with np.save",
                   memcmp(start, "PK", 2) == 0 ? "an archive" : "no .npy file");
    /* After the version, the header's length has two bytes in the first one, and four since. */
    size_t first = magic + 2 + (start[magic] == 1 ? 2 : 4), length = 0;
    for (size_t i = first; i > magic + 2; i--)
        length = length << 8 | start[i - 1];
    if (first + length > size)
        return BAD(f, "%s", "its header is cut short, or too long");
    start[first + length] = 0;
    f->offset = (int64_t)(first + length);
    const char *header = (const char *)start + first;
    GT_TRY(read_type(f, value_of(header, "descr")));
    return read_shape(f, value_of(header, "shape"), *value_of(header, "fortran_order") == 'T');
}

gt_status npy_open(const char *path, npy_file *f)
{
    struct stat facts;
    FILE *stream;
    *f = (npy_file){.path = path};
    GT_TRY(gt_file_open(path, &facts, &stream));
    gt_status status = read_header(f, stream);
    fclose(stream);
    GT_TRY(status);
    const int64_t stamp[] = {facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec};
    f->stamp = gt_hash_bytes(GT_HASH_START, stamp, sizeof stamp);
    if ((facts.st_size - f->offset) / value_size(f->type) < f->count)
        return BAD(f, "it is cut short, and lacks some of its %" PRId64 " elements", f->count);
    return GT_OK;
}

static gt_status read_elements(const npy_file *f, FILE *stream, const value_type *type, void *array)
{
    uint64_t chunk[CHUNK];
    for (int64_t first = 0; first < f->count; first += CHUNK) {
        size_t count = (size_t)gt_min(f->count - first, CHUNK);
        if (fread(chunk, (size_t)value_size(f->type), count, stream) != count)
            return BAD(f, "%s", "it is cut short");
        for (size_t i = 0; i < count; i++) {
            uint64_t bits = gt_element_load(f->type->dtype, chunk, i);
            if (f->big_endian)
                bits = __builtin_bswap64(bits) >> (64 - 8 * value_size(f->type));
            if (!value_convert(f->type, type, &bits))
                return BAD(f, "element %zu does not fit in %s", (size_t)first + i, type->name);
            gt_element_store(type->dtype, array, (size_t)first + i, bits);
        }
    }
    return GT_OK;
}

gt_status npy_read(const npy_file *f, const value_type *type, void *array)
{
    struct stat facts;
    FILE *stream;
    GT_TRY(gt_file_open(f->path, &facts, &stream));
    gt_status status = fseeko(stream, f->offset, SEEK_SET) == 0
                           ? read_elements(f, stream, type, array)
                           : GT_CANNOT_READ(f->path);
    fclose(stream);
    return status;
}
