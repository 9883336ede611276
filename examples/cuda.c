/* Runs a plan on the application's own CUDA stream, with its profile and kernels linked in, so the
 * end user needs only the NVIDIA driver.
 *
 *     gemm-tune --shape 256x256x256 --profile profiles/
 *     gemm-tune export --profile profiles/ --dtype f32 -o kernels.c
 *     nvcc cuda.c kernels.c $(pkg-config --cflags --libs gemmtune) -o cuda && ./cuda [SIZE] */
#include <cuda_runtime_api.h>
#include <gemmtune.h>
#include <stdio.h>
#include <stdlib.h>

extern const gt_file gemmtune_files[];

static void check(gt_status status)
{
    if (status != GT_OK) {
        fprintf(stderr, "%s\n", gt_last_message());
        exit(1);
    }
}

int main(int count, char **arguments)
{
    long size = count > 1 ? strtol(arguments[1], NULL, 10) : 256;
    cudaStream_t stream;
    if (cudaSetDevice(0) != cudaSuccess || cudaStreamCreate(&stream) != cudaSuccess)
        return fputs("there is no CUDA device\n", stderr), 1;

    gt_context *context;
    gt_plan *plan;
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, size, size, size);
    check(gt_context_from_cuda(&context, NULL));
    /* On a GPU that the profile is not for, the portable kernels in the export still run. */
    gt_status added = gt_context_add_files(context, gemmtune_files);
    check(added == GT_NO_MATCH ? GT_OK : added);
    check(gt_plan_new(context, &problem, NULL, &plan));
    printf("%s: %s %s\n", gt_match_name(gt_plan_match(plan)), gt_plan_template(plan),
           gt_plan_params(plan));

    /* A holds 1, 2, 1, 2, ... in each row, so column j of A * A is a[j] times a row's sum. */
    size_t bytes = (size_t)(size * size) * sizeof(float);
    float *host = malloc(bytes);
    if (!host)
        return 1;
    for (long i = 0; i < size * size; i++)
        host[i] = (float)(1 + i % size % 2);
    gt_operands operands = GT_OPERANDS_INIT;
    operands.workspace_size = gt_plan_workspace_size(plan);
    cudaMalloc(&operands.a.memory, bytes);
    cudaMalloc(&operands.c.memory, bytes);
    cudaMalloc(&operands.workspace.memory, operands.workspace_size);
    operands.b = operands.a;
    cudaMemcpyAsync(operands.a.memory, host, bytes, cudaMemcpyHostToDevice, stream);
    check(gt_plan_run_cuda(plan, &operands, stream));
    cudaMemcpyAsync(host, operands.c.memory, bytes, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);

    long wrong = 0, row_sum = size + size / 2;
    for (long i = 0; i < size * size; i++)
        wrong += host[i] != (float)((1 + i % size % 2) * row_sum);
    printf("%ld wrong\n", wrong);

    gt_plan_free(plan);
    gt_context_free(context);
    cudaFree(operands.a.memory);
    cudaFree(operands.c.memory);
    cudaFree(operands.workspace.memory);
    free(host);
    return wrong != 0;
}
