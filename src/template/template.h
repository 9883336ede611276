/* Templates: kernel templates described by a manifest and a source file. This layer sees a problem
 * only as named integers and buffers. A gt_templates owns its templates and all that they hold. */
#ifndef GT_TEMPLATE_H
#define GT_TEMPLATE_H

#include "backend/backend.h"
#include "base/expr.h"
#include "base/hash.h"
#include "base/node.h"

enum {
    GT_MANIFEST_FORMAT = 1,
    GT_MAX_TEMPLATES = 64,
    GT_MAX_TEMPLATE_BYTES = 1 << 20,
    GT_MAX_INPUTS = 96,
    GT_MAX_PARAMS = 24,
    GT_MAX_PARAM_VALUES = 256,
    GT_MAX_CONSTANTS = 80,
    GT_LARGEST_CONSTANT = 1000000000,
    GT_MAX_TERMS = 256, /* in one list */
    GT_MAX_LAUNCHES = 8,
    GT_MAX_NAME = 40,
};

/* What a kind of problem offers to its manifests. Each list ends with NULL. */
typedef struct gt_vocabulary {
    const char *inputs[GT_MAX_INPUTS + 1];
    bool is_size[GT_MAX_INPUTS]; /* never a #define, so that one compile serves every size */
    /* Newer than format 1, so a manifest may take its name, and only one with features has it as
     * a #define. */
    bool is_recent[GT_MAX_INPUTS];
    const char *const *constants; /* each stands for its index */
    const char *const *buffers;   /* in expressions, the workspace's regions follow the last */
    const char *const *scalars;
    const char *const *standard_args;
    /* What a problem may need that a manifest must opt in to, or NULL. Only then does it see the
     * buffers that have a bit here. */
    const char *const *features;
    unsigned feature_buffers;
    bool needs_loops; /* on a device with a loop_limit, a launch must state its `loops` */
} gt_vocabulary;

/* An expression with a name: a derived value, a cost, a constraint (named by its text), a region
 * of the workspace, or a launch's own #define. */
typedef struct gt_term {
    const char *name;
    const gt_expr *expr;
    gt_value_set reads;
    int index; /* among the template's values, if it is one of them */
    struct gt_term *next;
} gt_term;

/* A number in an estimate that is fitted to trials. A profile may replace it while other threads
 * read it. */
typedef struct gt_constant {
    const char *name;
    int64_t given; /* by the manifest */
    _Atomic int64_t value;
} gt_constant;

/* Reads its value from a manifest or a profile. */
gt_status gt_constant_parse(const char *path, const gt_node *node, int64_t *value);

typedef struct gt_param {
    const char *name;
    int count;
    const int64_t *values;
    const gt_expr *fallback; /* its default; NULL for the first value */
} gt_param;

/* A good config to start from. A NULL value is the parameter's default. */
typedef struct gt_preset {
    const gt_expr *when, *values[GT_MAX_PARAMS];
    struct gt_preset *next;
} gt_preset;

/* A source file with its includes written out. */
typedef struct gt_source {
    const char *name, *text;
    gt_hash hash;
    bool mentions[GT_MAX_VALUES]; /* which values it uses, by their names in upper case */
} gt_source;

typedef struct gt_map_form {
    const char *name;
    const gt_expr *when, *buffer, *element_size, *swizzle, *promotion, *rounds;
    const gt_expr *sizes[GT_MAP_RANK], *strides[GT_MAP_RANK - 1], *box[GT_MAP_RANK];
} gt_map_form;

/* By gt_arg_kind, ending with NULL. */
extern const char *const gt_arg_kind_names[];

typedef struct gt_arg_form {
    gt_arg_kind kind;
    const gt_expr *expr; /* for integers and buffers */
    int index;           /* for scalars and maps */
} gt_arg_form;

/* A launch as the manifest gives it. Expressions that it leaves out are NULL. */
typedef struct gt_launch_form {
    const char *kernel;
    gt_source source;
    gt_term *defines;
    const gt_expr *loops;
    const gt_expr *when, *threads[3], *groups[3], *cluster, *shared_memory, *persistent, *dependent;
    int arg_count, map_count;
    gt_arg_form args[GT_MAX_ARGS];
    gt_map_form maps[GT_MAX_MAPS];
    gt_value_set reads; /* all that its expressions name */
} gt_launch_form;

typedef struct gt_template {
    const char *name;
    int64_t revision;
    gt_hash manifest_hash; /* of the manifest and its parts */
    const gt_vocabulary *vocabulary;
    unsigned features; /* a bit for each that it opts in to */
    int input_count, param_count, value_count, buffer_count, launch_count;
    const char *value_names[GT_MAX_VALUES]; /* in the order of GT_MAX_VALUES */
    gt_param params[GT_MAX_PARAMS];
    gt_term *applies, *derived, *constraints, *workspace;
    int first_constant, constant_count; /* among the values; the costs follow them */
    gt_constant constants[GT_MAX_CONSTANTS];
    gt_term *costs;
    const gt_expr *estimate;
    uint32_t estimated_params; /* a bit for each that the estimate depends on */
    uint32_t spreading_params; /* and for each that the number of groups does */
    gt_preset *presets;
    gt_launch_form *launches[GT_MAX_LAUNCHES];
} gt_template;

/* A parameter's index among the values. */
static inline int gt_param_place(const gt_template *template, int param)
{
    return template->input_count + param;
}

/* In a manifest, an entry, and a profile's constants. */
#define GT_REVISION_KEY "revision"
enum { GT_FIRST_REVISION = 1 };

/* Leaves `revision` as it is if the mapping has none. */
gt_status gt_revision_read(const gt_node *mapping, int64_t *revision);

/* Starts zeroed. */
typedef struct gt_templates {
    gt_arena arena;
    const gt_file *built_in;
    const char *folder; /* the user's, whose files come before the built-in ones; or NULL */
    char older[GT_MESSAGE_SIZE]; /* the names of its files that are not of the built-in edition */
    int count;
    gt_template *all[GT_MAX_TEMPLATES];
} gt_templates;

/* Loads every manifest: each *.yaml that is not a *.part.yaml. The vocabulary must outlive them. */
gt_status gt_templates_load(gt_templates *templates, const gt_vocabulary *vocabulary,
                            const gt_file *built_in, const char *folder);
void gt_templates_free(gt_templates *templates);

/* Reads a manifest or a source into the arena. */
gt_status gt_template_file_read(gt_arena *arena, const char *path, gt_file *file);

/* NULL, with a message that lists the names there are. */
const gt_template *gt_templates_find(const gt_templates *templates, const char *name);

/* Where a template is in `all`, or -1. */
int gt_templates_index(const gt_templates *templates, const gt_template *template);

/* The value of a name, or -1. A manifest's own name hides a recent input's. */
int gt_value_index(const gt_template *template, const char *name);

/* A bit for each parameter that any of these values is, or is worked out from. */
uint32_t gt_params_behind(const gt_template *template, gt_value_set values);

/* Where a file comes from, which decides what it gets when it names another. */
typedef enum gt_lineage {
    GT_FROM_LIBRARY, /* built in: a user's copy, only if that is of the built-in file's edition */
    GT_FROM_USER, /* the user's, with an edition: any of the user's files, else the built-in one */
    GT_FROM_FIRST_RELEASE /* with none: likewise, but the built-in one as that release had it */
} gt_lineage;

#define GT_RELEASED_PREFIX "0.1.0-"

/* The file that `asker` gets by a name, with its path and its own lineage. */
gt_status gt_templates_file(gt_templates *templates, gt_lineage asker, const char *name,
                            gt_file *file, gt_lineage *lineage);

gt_status gt_manifest_read_for(gt_templates *templates, const gt_vocabulary *vocabulary,
                               gt_lineage asker, const char *name, gt_template **template);

static inline gt_status gt_manifest_read(gt_templates *templates, const gt_vocabulary *vocabulary,
                                         const char *name, gt_template **template)
{
    return gt_manifest_read_for(templates, vocabulary, GT_FROM_LIBRARY, name, template);
}

/* Reads a source file, and notes which of a template's values it mentions. */
gt_status gt_source_read(gt_templates *templates, const gt_template *template, gt_lineage asker,
                         const char *name, gt_source *source);

/* Puts code that has no comments before a source. */
gt_status gt_source_prepend(gt_arena *arena, const gt_template *template, const char *code,
                            gt_source *source);

#endif
