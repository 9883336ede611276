/* A first try: multiplies matrices in host memory, on device 0 or the one named.
 *
 *     cc host.c $(pkg-config --cflags --libs gemmtune) -o host && ./host [DEVICE] */
#include <gemmtune.h>
#include <stdio.h>

int main(int count, char **arguments)
{
    const float a[2][3] = {{1, 2, 3}, {4, 5, 6}}, b[3][2] = {{7, 8}, {9, 10}, {11, 12}};
    float c[2][2];
    gt_context *context;
    if (gt_context_open(&context, count > 1 ? arguments[1] : "0") != GT_OK ||
        gt_gemm_host(context, GT_F32, GT_ROW_MAJOR, GT_NO_TRANS, GT_NO_TRANS, 2, 2, 3, 1, a, 3, b,
                     2, 0, c, 2) != GT_OK) {
        fprintf(stderr, "%s\n", gt_last_message());
        return 1;
    }
    printf("%s says [[%g, %g], [%g, %g]]\n", gt_context_device_name(context), c[0][0], c[0][1],
           c[1][0], c[1][1]);
    gt_context_free(context);
    return 0;
}
