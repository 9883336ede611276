/* Runs a plan in the application's own OpenCL context and queue.
 *
 *     gemm-tune --device opencl:0 --shape 256x256x256 --profile profiles/
 *     cc opencl.c $(pkg-config --cflags --libs gemmtune OpenCL) -o opencl && ./opencl profiles */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <gemmtune.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 256 };

static float a[SIZE][SIZE], c[SIZE][SIZE];

static void check(gt_status status)
{
    if (status != GT_OK) {
        fprintf(stderr, "%s\n", gt_last_message());
        exit(1);
    }
}

int main(int count, char **arguments)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS)
        return fputs("there is no OpenCL device\n", stderr), 1;
    cl_context opencl = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(opencl, device, 0, NULL);

    gt_context *context;
    gt_plan *plan;
    gt_problem problem = GT_PROBLEM_INIT(GT_F32, SIZE, SIZE, SIZE);
    check(gt_context_from_opencl(&context, opencl, device));
    /* With no profile for this device, an export's kernels are still taken, and every problem runs.
     */
    gt_status added = count > 1 ? gt_context_add_profiles(context, arguments[1]) : GT_OK;
    check(added == GT_NO_MATCH ? GT_OK : added);
    check(gt_plan_new(context, &problem, NULL, &plan));
    printf("%s: %s %s\n", gt_match_name(gt_plan_match(plan)), gt_plan_template(plan),
           gt_plan_params(plan));

    /* Every row of A is 0, 1, 2, ..., so A * A has j * (0 + 1 + 2 + ...) in column j. */
    for (int i = 0; i < SIZE * SIZE; i++)
        a[i / SIZE][i % SIZE] = (float)(i % SIZE);
    gt_operands operands = GT_OPERANDS_INIT;
    operands.a.memory = operands.b.memory =
        clCreateBuffer(opencl, CL_MEM_COPY_HOST_PTR, sizeof a, a, NULL);
    operands.c.memory = clCreateBuffer(opencl, 0, sizeof c, NULL, NULL);
    operands.workspace_size = gt_plan_workspace_size(plan);
    operands.workspace.memory = clCreateBuffer(opencl, 0, operands.workspace_size + 1, NULL, NULL);
    check(gt_plan_run_opencl(plan, &operands, queue, 0, NULL, NULL));
    clEnqueueReadBuffer(queue, operands.c.memory, CL_TRUE, 0, sizeof c, c, 0, NULL, NULL);

    int wrong = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        wrong += c[i / SIZE][i % SIZE] != (float)(i % SIZE) * SIZE * (SIZE - 1) / 2;
    printf("%d wrong\n", wrong);

    gt_plan_free(plan);
    gt_context_free(context);
    clReleaseMemObject(operands.a.memory);
    clReleaseMemObject(operands.c.memory);
    clReleaseMemObject(operands.workspace.memory);
    clReleaseCommandQueue(queue);
    clReleaseContext(opencl);
    return wrong != 0;
}
