/* This takes no lock of its own: a library's constructor may multiply while it holds the loader's.
 */
#include "dropin/next.h"

#include "backend/vendor.h"
#include "base/memory.h"
#include "base/symbols.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>

typedef struct survey {
    uintptr_t caller;
    gt_next *next;     /* is given the segment that holds the caller */
    uintptr_t *places; /* an address within each library */
    size_t count;
} survey;

static int note_library(struct dl_phdr_info *info, size_t size, void *user)
{
    (void)size;
    survey *s = user;
    for (int i = 0; i < info->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &info->dlpi_phdr[i];
        uintptr_t start = info->dlpi_addr + segment->p_vaddr;
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X))
            continue;
        if (GT_GROW(s->places, s->count))
            s->places[s->count++] = start;
        if (s->caller - start < segment->p_memsz) {
            s->next->callers_from = start;
            s->next->callers_to = start + segment->p_memsz;
        }
    }
    return 0;
}

static int count_loads(struct dl_phdr_info *info, size_t size, void *loads)
{
    (void)size;
    *(unsigned long long *)loads = info->dlpi_adds;
    return 1;
}

static void *theirs_near(uintptr_t place, const char *name)
{
    void *function = gt_symbol_near((void *)place, name);
    return function && gt_library_base(function) != gt_library_base(theirs_near) ? function : NULL;
}

/* As the loader would: the global libraries, then the caller's own. A tail call hides its caller,
 * so the last resort is any library at all. */
static void *search(const gt_entry_point *entry, const survey *s)
{
    void *function = entry->is_versioned ? theirs_near(s->caller, entry->name) : NULL;
    if (!function)
        function = dlsym(RTLD_NEXT, entry->name);
    if (!function)
        function = theirs_near(s->caller, entry->name);
    for (size_t i = 0; i < s->count && !function; i++)
        function = theirs_near(s->places[i], entry->name);
    return function;
}

static void *library_of(const gt_entry_point *entry, const void *function)
{
    typedef struct library {
        void *base, *description;
        struct library *other;
    } library;
    static library *_Atomic libraries;
    void *base = gt_library_base(function);
    for (const library *l = libraries; l; l = l->other)
        if (l->base == base)
            return l->description;
    library *added = malloc(sizeof *added);
    if (!added)
        return NULL;
    *added = (library){base, entry->describe(function), NULL};
    GT_PUSH(libraries, added, other);
    return added->description;
}

/* A call that seems to come from us is the vendor's tail call, in a call that we forwarded. */
static bool is_insider(const gt_entry_point *entry, const void *caller)
{
    void *base = entry->insider ? gt_library_base(caller) : NULL;
    return base && (base == gt_library_base(theirs_near) ||
                    base == gt_library_base(gt_symbol_near(caller, entry->insider)));
}

const gt_next *gt_next_learn(gt_entry_point *entry, uintptr_t caller)
{
    unsigned long long loads = 0;
    dl_iterate_phdr(count_loads, &loads);
    gt_next *next = loads == entry->missing_at ? NULL : malloc(sizeof *next);
    if (!next)
        return NULL;
    /* Code that was generated at run time is in no library. */
    *next = (gt_next){.callers_from = caller, .callers_to = caller + 1};
    survey s = {.caller = caller, .next = next};
    dl_iterate_phdr(note_library, &s);
    next->function = search(entry, &s);
    free(s.places);
    next->is_own_call = gt_library_base(next->function) == gt_library_base((void *)caller);
    if (next->function && !is_insider(entry, (void *)caller))
        next->library = library_of(entry, next->function);
    /* The program may look for errors of its own there. */
    dlerror();
    if (!next->function) {
        entry->missing_at = loads;
        free(next);
        return NULL;
    }
    GT_PUSH(entry->known, next, other);
    return next;
}
