/* As somebody wrote it who never heard of us: y = alpha * x + y. */
#ifndef Per_Thread
#define Per_Thread 1
#endif

__kernel __attribute__((reqd_work_group_size(block_size, 1, 1))) void
saxpy(int n, float alpha, __global const float *x, __global float *y)
{
    for (int step = 0; step < Per_Thread; step++) {
        int i = (get_group_id(0) * Per_Thread + step) * block_size + get_local_id(0);
        if (i < n)
            y[i] += alpha * x[i];
    }
}
