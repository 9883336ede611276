#include "export/pack.h"

#include <stdlib.h>
#include <string.h>

bool pack_has(const pack *p, const char *name)
{
    return gt_texts_find(&p->names, name);
}

gt_status pack_add(pack *p, const char *name, const void *data, size_t size)
{
    gt_file file = {gt_texts_add(&p->names, name),
                    (unsigned char *)gt_arena_copy(&p->arena, data, size), size};
    if (!file.name || !file.data || !GT_GROW(p->files, p->count))
        return GT_NO_MEMORY;
    p->files[p->count++] = file;
    p->bytes += size;
    return GT_OK;
}

/* Octal escapes keep any name a plain string. */
static void print_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        fprintf(stream, *at < ' ' || *at > '~' || strchr("\"\\?", *at) ? "\\%03o" : "%c", *at);
    fputc('"', stream);
}

static gt_status print_c(FILE *stream, const void *user)
{
    const pack *p = user;
    fputs("/* Written by gemm-tune export. Link it in, and then:\n *\n"
          " *     extern const gt_file gemmtune_files[];\n"
          " *     gt_context_add_files(context, gemmtune_files);\n *\n"
          " * To give it another name, compile with -Dgemmtune_files=NAME. */\n"
          "#include <gemmtune.h>\n",
          stream);
    for (int i = 0; i < p->count; i++) {
        fprintf(stream, "\nstatic const unsigned char file_%d[] = {", i);
        for (size_t at = 0; at < p->files[i].size; at++)
            fprintf(stream, "%s%u,", at % 32 ? "" : "\n", p->files[i].data[at]);
        fputs("\n};\n", stream);
    }
    fputs("\nextern const gt_file gemmtune_files[];\nconst gt_file gemmtune_files[] = {\n", stream);
    for (int i = 0; i < p->count; i++) {
        fputs("    {", stream);
        print_string(stream, p->files[i].name);
        fprintf(stream, ", file_%d, sizeof file_%d},\n", i, i);
    }
    fputs("    {NULL, NULL, 0},\n};\n", stream);
    return GT_OK;
}

gt_status pack_write_c(const pack *p, const char *path)
{
    return gt_file_print(path, print_c, p);
}

void pack_free(pack *p)
{
    gt_texts_free(&p->names);
    gt_arena_free(&p->arena);
    free(p->files);
}
