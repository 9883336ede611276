/* The set of templates: the built-in ones, and a folder of the user's on top. */
#include "template/template.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Its three characters, or NULL. */
static const char *edition_of(const gt_file *file)
{
    static const char mark[] = "Edition ";
    const char *found = strstr((const char *)file->data, mark);
    return found ? found + strlen(mark) : NULL;
}

static bool can_replace(const gt_file *copy, const gt_file *built_in)
{
    const char *wanted = edition_of(built_in), *given = edition_of(copy);
    return !wanted || (given && strncmp(given, wanted, 3) == 0);
}

/* The first release's copy of a file that has changed too much since, or NULL. */
static const gt_file *released_copy(const gt_templates *templates, const char *name)
{
    char prefixed[NAME_MAX + 1];
    snprintf(prefixed, sizeof prefixed, GT_RELEASED_PREFIX "%s", name);
    return gt_files_find(templates->built_in, prefixed);
}

gt_status gt_template_file_read(gt_arena *arena, const char *path, gt_file *file)
{
    char *data;
    GT_TRY(gt_file_read(path, GT_MAX_TEMPLATE_BYTES, &data, &file->size));
    file->name = gt_arena_string(arena, path);
    file->data = (unsigned char *)gt_arena_copy(arena, data, file->size);
    free(data);
    return file->name && file->data ? GT_OK : GT_NO_MEMORY;
}

gt_status gt_templates_file(gt_templates *templates, gt_lineage asker, const char *name,
                            gt_file *file, gt_lineage *lineage)
{
    const gt_file *built_in = gt_files_find(templates->built_in, name);
    char path[PATH_MAX];
    if (templates->folder)
        GT_TRY(gt_path(path, "%s/%s", templates->folder, name));
    if (templates->folder && access(path, F_OK) == 0) {
        GT_TRY(gt_template_file_read(&templates->arena, path, file));
        *lineage = edition_of(file) ? GT_FROM_USER : GT_FROM_FIRST_RELEASE;
        if (!built_in || asker != GT_FROM_LIBRARY || can_replace(file, built_in))
            return GT_OK;
    }
    if (!built_in)
        return GT_DAMAGED("there is no file %s among the templates", name);
    const gt_file *copy = asker == GT_FROM_FIRST_RELEASE ? released_copy(templates, name) : NULL;
    *file = *(copy ? copy : built_in);
    *lineage = copy ? GT_FROM_FIRST_RELEASE : GT_FROM_LIBRARY;
    return GT_OK;
}

/* Where the template of this name is, or their count. */
static int place_of(const gt_templates *templates, const char *name)
{
    int at = 0;
    while (at < templates->count && !gt_same_word(templates->all[at]->name, name))
        at++;
    return at;
}

/* Of a file with an ending. */
static bool is_part(const char *name)
{
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(name, '.') - name), name);
    return gt_ends_with(stem, ".part");
}

/* A template replaces an earlier one of its name. */
static gt_status add(gt_templates *templates, const gt_vocabulary *vocabulary, gt_lineage asker,
                     const char *name)
{
    gt_template *template;
    if (!gt_is_yaml_name(name) || is_part(name))
        return GT_OK;
    GT_TRY(gt_manifest_read_for(templates, vocabulary, asker, name, &template));
    int at = place_of(templates, template->name);
    if (at == GT_MAX_TEMPLATES)
        return GT_DAMAGED("%s: more than the limit of %d templates", name, at);
    templates->all[at] = template;
    templates->count += at == templates->count;
    return GT_OK;
}

static gt_status add_users(gt_templates *templates, const gt_vocabulary *vocabulary,
                           const char *name)
{
    gt_lineage seen = GT_FROM_USER;
    if (gt_files_find(templates->built_in, name))
        GT_TRY(gt_templates_file(templates, GT_FROM_LIBRARY, name, &(gt_file){0}, &seen));
    if (seen == GT_FROM_LIBRARY)
        GT_APPEND_ITEM(templates->older, "%s", name);
    return add(templates, vocabulary, GT_FROM_USER, name);
}

gt_status gt_templates_load(gt_templates *templates, const gt_vocabulary *vocabulary,
                            const gt_file *built_in, const char *folder)
{
    const char **names = NULL;
    templates->built_in = built_in;
    if (folder) {
        GT_TRY(gt_folder_list(folder, &templates->arena, &names));
        if (!(templates->folder = gt_arena_string(&templates->arena, folder)))
            return GT_NO_MEMORY;
    }
    for (; built_in->name; built_in++)
        GT_TRY(add(templates, vocabulary, GT_FROM_LIBRARY, built_in->name));
    for (; names && *names; names++)
        GT_TRY(add_users(templates, vocabulary, *names));
    return GT_OK;
}

void gt_templates_free(gt_templates *templates)
{
    gt_arena_free(&templates->arena);
    templates->count = 0;
}

const gt_template *gt_templates_find(const gt_templates *templates, const char *name)
{
    int at = place_of(templates, name);
    if (at < templates->count)
        return templates->all[at];
    const char *names[GT_MAX_TEMPLATES + 1] = {0};
    for (int i = 0; i < templates->count; i++)
        names[i] = templates->all[i]->name;
    gt_set_message("there is no template '%.40s'; use %s", name,
                   gt_list_words(names, (char[GT_MESSAGE_SIZE]){0}));
    return NULL;
}

int gt_templates_index(const gt_templates *templates, const gt_template *template)
{
    int at = templates->count - 1;
    while (at >= 0 && templates->all[at] != template)
        at--;
    return at;
}
