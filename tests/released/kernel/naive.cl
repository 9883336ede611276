/* A thread for each element. Neighbours read side by side, and so write a whole row apart.
 *
 *   width, height   the group's threads along a row of the input, and down a column */
#include "prelude.h"

KERNEL(WIDTH, HEIGHT) transpose(BUFFER(input), BUFFER(output), long rows, long columns)
{
    int across = CEIL_DIV(columns, WIDTH);
    long row = (long)(GROUP_X / across) * HEIGHT + THREAD_Y;
    long column = (long)(GROUP_X % across) * WIDTH + THREAD_X;
    GLOBAL const float *input = POINTER(const float, input);
    if (row < rows && column < columns)
        POINTER(float, output)[column * rows + row] = input[row * columns + column];
}
