/* Stands for a source that is gone. Its kernels differ by the two values that are named here.
 * Edition 1.1. */
#error no export of release 0.1.0 holds the kernel for this DTYPE and OUT
