/* A program that knows only the first release's header, which lies beside it. Each struct ends at a
 * page that cannot be read, so a library that looks past an old struct's end crashes.
 *
 *     client DEVICE [EXPORT] */
#include "gemmtune.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { M = 37, N = 21, K = 19, BATCH = 2 };

static void check(gt_status status)
{
    if (status != GT_OK) {
        fprintf(stderr, "%s\n", gt_last_message());
        exit(1);
    }
}

static void hear(void *user, gt_log_level level, const char *message)
{
    (void)user;
    if (level == GT_LOG_WARNING)
        printf("warning: %s\n", message);
}

static void *at_a_pages_end(const void *data, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + page, page, PROT_NONE) != 0)
        exit(2);
    return memcpy(pages + page - size, data, size);
}

/* C = relu(alpha * A B' + 2 C + bias), for a batch. Returns how many elements are wrong. */
static int multiply(gt_context *context, const gt_problem *problem, int alpha)
{
    static float a[BATCH][M][K], b[BATCH][N][K], c[BATCH][M][N], bias[N];
    int wrong = 0;
    for (int at = 0; at < BATCH * M * N * K; at++) {
        int item = at / (M * N * K), i = at / (N * K) % M, j = at / K % N, l = at % K;
        a[item][i][l] = (float)((item + i * l) % 5 - 2);
        b[item][j][l] = (float)((item + j + l) % 3 - 1);
        c[item][i][j] = (float)(i - j);
        bias[j] = (float)j;
    }
    gt_operands operands = GT_OPERANDS_INIT;
    operands.alpha.real = alpha;
    operands.beta.real = 2;
    operands.a.memory = a, operands.b.memory = b, operands.c.memory = c;
    operands.bias.memory = bias;
    check(gt_gemm_host_ex(context, problem, at_a_pages_end(&operands, sizeof operands)));
    for (int at = 0; at < BATCH * M * N; at++) {
        int item = at / (M * N), i = at / N % M, j = at % N;
        float expected = (float)(2 * (i - j) + j);
        for (int l = 0; l < K; l++)
            expected += (float)alpha * a[item][i][l] * b[item][j][l];
        wrong += c[item][i][j] != (expected > 0 ? expected : 0);
    }
    return wrong;
}

int main(int count, char **arguments)
{
    gt_context *context;
    gt_plan *plan;
    gt_plan_options options = GT_PLAN_OPTIONS_INIT;
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, M, N, K);
    problem.transb = GT_TRANS;
    problem.batch = BATCH;
    problem.beta = 1;
    problem.epilogue = GT_EPILOGUE_BIAS_RELU;
    const gt_problem *guarded = at_a_pages_end(&problem, sizeof problem);
    check(gt_context_open(&context, count > 1 ? arguments[1] : "0"));
    check(gt_context_set_log(context, hear, NULL));
    gt_status added = count > 2 ? gt_context_add_profiles(context, arguments[2]) : GT_OK;
    check(added == GT_NO_MATCH ? GT_OK : added);
    check(gt_plan_new(context, guarded, at_a_pages_end(&options, sizeof options), &plan));
    printf("%s: %d wrong\n", gt_plan_template(plan),
           multiply(context, guarded, 3) + multiply(context, guarded, 0));
    gt_plan_free(plan);
    gt_context_free(context);
    return 0;
}
