#include "tuner/journal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The file is private to one build, so a record is the line itself, sealed against torn writes. */
typedef struct record {
    journal_line line;
    int family;
    gt_hash seal;
} record;

static gt_hash seal_of(const record *r)
{
    return gt_hash_bytes(GT_HASH_START, r, offsetof(record, seal));
}

/* Reads as far as the records are whole, and cuts off the rest. */
static gt_status read_lines(journal *j, int problem_count)
{
    record r;
    while (fread(&r, sizeof r, 1, j->stream) == 1 && gt_hash_equal(r.seal, seal_of(&r)) &&
           (unsigned)r.family < (unsigned)j->templates->count &&
           (unsigned)r.line.problem < (unsigned)problem_count) {
        if (!GT_GROW(j->lines, j->count))
            return GT_NO_MEMORY;
        r.line.config.family = j->templates->all[r.family];
        j->lines[j->count++] = r.line;
    }
    for (int i = j->count - 1; i >= 0; i--) {
        j->lines[i].next = j->firsts[j->lines[i].problem];
        j->firsts[j->lines[i].problem] = i;
    }
    if (ftruncate(fileno(j->stream), (off_t)(j->count * sizeof r)) != 0 ||
        fseek(j->stream, 0, SEEK_END) != 0) {
        fclose(j->stream);
        j->stream = NULL;
    }
    return GT_OK;
}

gt_status journal_open(journal *j, gt_hash identity, const gt_templates *templates,
                       int problem_count, bool fresh)
{
    char folder[PATH_MAX], name[GT_HASH_TEXT_SIZE];
    j->templates = templates;
    if (!(j->firsts = malloc((size_t)(problem_count + 1) * sizeof *j->firsts)))
        return GT_NO_MEMORY;
    memset(j->firsts, -1, (size_t)problem_count * sizeof *j->firsts);
    identity = gt_hash_bytes(identity, &(size_t){sizeof(record)}, sizeof(size_t));
    if (gt_user_path(GT_STATE_FOLDER, folder) != GT_OK ||
        gt_path(j->path, "%s/%s.journal", folder, gt_hash_text(identity, name)) != GT_OK ||
        gt_file_make_folders(j->path) != GT_OK)
        return GT_OK;
    if (fresh)
        unlink(j->path);
    j->stream = fopen(j->path, "a+e");
    return j->stream ? read_lines(j, problem_count) : GT_OK;
}

void journal_append(journal *j, const journal_line *line)
{
    record r;
    if (!j->stream)
        return;
    memset(&r, 0, sizeof r);
    memcpy(&r.line, line, sizeof *line);
    r.line.config.family = NULL;
    while (j->templates->all[r.family] != line->config.family)
        r.family++;
    r.seal = seal_of(&r);
    fwrite(&r, sizeof r, 1, j->stream);
    fflush(j->stream);
}

void journal_close(journal *j, bool discard)
{
    if (j->stream) {
        fclose(j->stream);
        if (discard)
            unlink(j->path);
    }
    free(j->lines);
    free(j->firsts);
}
