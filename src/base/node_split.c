/* Reads a long list on several threads, since libyaml takes most of a large profile's time.
 *
 * The text is cut before lines that look like the list's items, and libyaml reads each piece behind
 * the document's own head. A cut is right if the piece before it parses and its list runs to its
 * very end, for then nothing is open there that a dash in that column would not close. On any doubt
 * or error the text is read again in one piece, so that results and messages never differ. */
#include "base/node_piece.h"

#include "base/numbers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <string.h>

enum { MAX_PIECES = 8, MIN_PIECE_BYTES = 128 << 10 };

typedef struct job {
    gt_piece piece;
    size_t lines; /* of its items */
    gt_arena arena;
    gt_node *last_item;
    pthread_t thread;
    bool threaded, parsed;
} job;

static size_t count_lines(gt_span span)
{
    size_t count = 0;
    const char *end = span.text + span.size;
    for (const char *at = span.text; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        count++;
    return count;
}

/* The first line after `from` that begins so, or else the end. */
static const char *find_line(const char *from, const char *end, gt_span beginning)
{
    while ((from = memchr(from, '\n', (size_t)(end - from))))
        if ((size_t)(end - ++from) > beginning.size &&
            memcmp(from, beginning.text, beginning.size) == 0)
            return from;
    return end;
}

/* The indent and dash of the first item below the key; empty if there is none. */
static gt_span find_dash(const char *text, const char *end, const char *key)
{
    const char *line = find_line(text, end, (gt_span){key, strlen(key)});
    while ((line = find_line(line, end, (gt_span){"", 0})) < end) {
        const char *at = line;
        while (at < end - 1 && *at == ' ')
            at++;
        if (*at == '-')
            return (gt_span){line, (size_t)(at + 1 - line)};
    }
    return (gt_span){end, 0};
}

/* Returns the number of jobs, which may be fewer than was asked for. */
static int cut(gt_span whole, const char *key, int count, job *jobs)
{
    const char *end = whole.text + whole.size;
    gt_span dash = find_dash(whole.text, end, key);
    int made = 0;
    gt_span head = {whole.text, (size_t)(dash.text - whole.text)};
    gt_piece piece = {.head = head,
                      .list_line = count_lines(head),
                      .list_column = dash.size - 1,
                      .siblings = count - 1};
    for (const char *from = dash.text; from < end; made++) {
        const char *to = find_line(from + (end - from) / (count - made), end, dash);
        piece.items = (gt_span){from, (size_t)(to - from)};
        jobs[made] = (job){.piece = piece, .lines = count_lines(piece.items)};
        piece.lines_left_out += jobs[made].lines;
        from = to;
    }
    return made;
}

static void *run_job(void *argument)
{
    job *j = argument;
    /* Neighbouring jobs share cache lines, so what changes at every node stays on this stack. */
    gt_arena arena = {0};
    j->parsed = gt_piece_parse(&j->piece, "", &arena) == GT_OK && j->piece.list;
    j->arena = arena;
    for (gt_node *item = j->parsed ? j->piece.list->first : NULL; item; item = item->next)
        j->last_item = item;
    return NULL;
}

/* The threads take none of the application's signals, and never outlive the call. */
static void run_jobs(job *jobs, int count)
{
    sigset_t all, before;
    int cancelling;
    sigfillset(&all);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelling);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (int i = 1; i < count; i++)
        jobs[i].threaded = pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    for (int i = 0; i < count; i++)
        if (!jobs[i].threaded)
            run_job(&jobs[i]);
    for (int i = 0; i < count; i++)
        if (jobs[i].threaded)
            pthread_join(jobs[i].thread, NULL);
    pthread_setcancelstate(cancelling, NULL);
}

static bool ends_in_its_list(const job *j)
{
    return j->piece.list_end_line == j->piece.end_line &&
           j->piece.end_line == j->piece.list_line + j->lines;
}

/* The last piece has whatever follows the list, so its tree takes the items of the others. */
static gt_node *join(job *jobs, int count)
{
    gt_node *list = jobs[count - 1].piece.list;
    for (int i = count - 2; i >= 0; i--) {
        jobs[i].last_item->next = list->first;
        list->first = jobs[i].piece.list->first;
        list->line = jobs[i].piece.list->line;
        list->count += jobs[i].piece.list->count;
    }
    return jobs[count - 1].piece.root;
}

gt_node *gt_node_parse_split(const char *text, size_t size, const char *key, int pieces,
                             gt_arena *arena)
{
    job jobs[MAX_PIECES];
    int count = cut((gt_span){text, size}, key, (int)gt_min(pieces, MAX_PIECES), jobs);
    if (count < 2)
        return NULL;
    run_jobs(jobs, count);
    bool right = true;
    for (int i = 0; i < count; i++)
        right = right && jobs[i].parsed && jobs[i].piece.separable &&
                (i == count - 1 || ends_in_its_list(&jobs[i]));
    for (int i = 0; i < count; i++)
        if (right)
            gt_arena_adopt(arena, &jobs[i].arena);
        else
            gt_arena_free(&jobs[i].arena);
    return right ? join(jobs, count) : NULL;
}

gt_status gt_node_parse_long(const char *name, const char *text, size_t size, const char *key,
                             gt_arena *arena, gt_node **root)
{
    cpu_set_t allowed;
    int pieces = (int)(size / MIN_PIECE_BYTES);
    if (pieces > 1 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        pieces = (int)gt_min(pieces, CPU_COUNT(&allowed));
    *root = pieces > 1 ? gt_node_parse_split(text, size, key, pieces, arena) : NULL;
    return *root ? GT_OK : gt_node_parse(name, text, size, arena, root);
}
