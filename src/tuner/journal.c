#include "tuner/journal.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The file is private to one build, so a record is the line itself, sealed against torn writes. */
typedef struct record {
    journal_line line;
    int template;
    gt_hash seal;
} record;

static gt_hash seal_of(const record *r)
{
    return gt_hash_bytes(GT_HASH_START, r, offsetof(record, seal));
}

static bool remember(journal *j, const journal_line *line)
{
    struct journal_ends *ends = &j->items[line->item];
    if (!GT_GROW(j->lines, j->count))
        return false;
    j->lines[j->count] = *line;
    j->lines[j->count++].next = 0;
    *(ends->last ? &j->lines[ends->last - 1].next : &ends->first) = j->count;
    ends->last = j->count;
    return true;
}

/* Reads as far as the records are whole, and cuts off the rest. */
static gt_status read_lines(journal *j, int items)
{
    record r;
    while (fread(&r, sizeof r, 1, j->stream) == 1 && gt_hash_equal(r.seal, seal_of(&r)) &&
           (unsigned)r.template <(unsigned)j->templates->count &&
                                 (unsigned)r.line.item < (unsigned)items) {
        r.line.config.template = j->templates->all[r.template];
        if (!remember(j, &r.line))
            return GT_NO_MEMORY;
    }
    if (ftruncate(fileno(j->stream), (off_t)(j->count * sizeof r)) != 0 ||
        fseek(j->stream, 0, SEEK_END) != 0) {
        fclose(j->stream);
        j->stream = NULL;
    }
    return GT_OK;
}

gt_status journal_open(journal *j, gt_hash identity, const gt_templates *templates, int items,
                       bool fresh)
{
    char folder[PATH_MAX], name[GT_HASH_TEXT_SIZE];
    j->templates = templates;
    if (!(j->items = calloc((size_t)items + 1, sizeof *j->items)))
        return GT_NO_MEMORY;
    identity = gt_hash_bytes(identity, &(size_t){sizeof(record)}, sizeof(size_t));
    if (gt_user_path(GT_STATE_FOLDER, folder) != GT_OK ||
        gt_path(j->path, "%s/%s.journal", folder, gt_hash_text(identity, name)) != GT_OK ||
        gt_file_make_folders(j->path) != GT_OK)
        return GT_OK;
    if (fresh)
        unlink(j->path);
    j->stream = fopen(j->path, "a+e");
    return j->stream ? read_lines(j, items) : GT_OK;
}

void journal_append(journal *j, const journal_line *line)
{
    record r;
    if (!j->items || !remember(j, line) || !j->stream)
        return;
    memset(&r, 0, sizeof r);
    memcpy(&r.line, line, sizeof *line);
    r.line.config.template = NULL;
    r.template = gt_templates_index(j->templates, line->config.template);
    r.seal = seal_of(&r);
    fwrite(&r, sizeof r, 1, j->stream);
    fflush(j->stream);
}

static const journal_line *line_at(const journal *j, int number)
{
    return number ? &j->lines[number - 1] : NULL;
}

const journal_line *journal_first(const journal *j, int item)
{
    return j->items ? line_at(j, j->items[item].first) : NULL;
}

const journal_line *journal_next(const journal *j, const journal_line *line)
{
    return line_at(j, line->next);
}

trial journal_trial(const journal_line *line)
{
    return (trial){.config = line->config,
                   .status = line->status,
                   .timing = line->timing,
                   .detail = "in an earlier run"};
}

void journal_close(journal *j, bool discard)
{
    if (j->stream) {
        fclose(j->stream);
        if (discard || !j->count)
            unlink(j->path);
    }
    free(j->lines);
    free(j->items);
    *j = (journal){0};
}
