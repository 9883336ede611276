/* Messages and progress on stderr. */
#include "cli/cli.h"

#include "cli/layout.h"

static atomic_bool line_is_passing;

void clear_passing_line(void)
{
    if (line_is_passing)
        fputs("\r\033[K", stderr);
    line_is_passing = false;
}

void say(const char *format, ...)
{
    char line[4 * GT_MESSAGE_SIZE];
    GT_FORMAT(line, format);
    clear_passing_line();
    fprintf(stderr, "%s\n", line);
}

static bool is_new(const char *text)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static gt_texts said;
    pthread_mutex_lock(&lock);
    bool known = gt_texts_find(&said, text);
    gt_texts_add(&said, text);
    pthread_mutex_unlock(&lock);
    return !known;
}

void say_warning(const char *format, ...)
{
    char line[4 * GT_MESSAGE_SIZE];
    GT_FORMAT(line, format);
    gt_make_printable(line);
    if (is_new(line))
        SAY_AS_TOOL("warning: %s", line);
}

void say_in_passing(const char *format, ...)
{
    char line[GT_MESSAGE_SIZE];
    int width = terminal_width(stderr);
    if (!width)
        return;
    GT_FORMAT(line, format);
    /* A line that wraps could not be replaced. */
    fprintf(stderr, "\r\033[K%.*s", width - 1, line);
    line_is_passing = true;
}

void say_problem_in_passing(const options *o, const gt_workload *workload, int index)
{
    char text[GT_PROBLEM_TEXT_SIZE];
    if (!o->quiet && o->format == FORMAT_TABLE)
        say_in_passing("[%d/%d] %s", index + 1, workload->count,
                       gt_problem_text(&workload->items[index].problem, text));
}

exit_code exit_for(gt_status status, exit_code failure)
{
    if (status == GT_OK)
        return EXIT_DONE;
    SAY_AS_TOOL("%s", gt_last_message());
    return failure;
}

exit_code run_interruptibly(exit_code (*work)(void *user), void *user)
{
    budget_catch_signals();
    exit_code code = work(user);
    return budget_interrupted() ? EXIT_INTERRUPTED : code;
}

static void print_log(void *user, gt_log_level level, const char *message)
{
    if (level == GT_LOG_WARNING)
        say_warning("%s", message);
    else if (((const options *)user)->verbose)
        say("%s", message);
}

gt_log cli_log(const options *o)
{
    return (gt_log){.hook = print_log, .user = (void *)o};
}
