/* One dialect for CUDA and OpenCL C 1.2. `long` has 64 bits in both. */

#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#define UNROLL_BY_4 _Pragma("unroll 4")
#define UNROLL_BY_8 _Pragma("unroll 8")
#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define CEIL_DIV(a, b) (((a) + (b)-1) / (b))

#ifdef __CUDACC__

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

/* A kernel of x * y threads a group, of which a compute unit should hold `groups` at once. */
#define KERNEL_FOR(x, y, groups) extern "C" __global__ void __launch_bounds__((x) * (y), groups)
#define FUNCTION static __device__ __forceinline__
#define GLOBAL
#define LOCAL
/* A kernel's one local array. Its size must agree with the manifest's shared_memory. */
#define LOCAL_ARRAY(type, name, count) extern __shared__ __align__(16) type name[]
#define BUFFER(name) char *name##_buffer
#define POINTER(type, name) ((type *)name##_buffer)
#define THREAD_X ((int)threadIdx.x)
#define THREAD_Y ((int)threadIdx.y)
#define GROUP_X ((int)blockIdx.x)
#define GROUP_Y ((int)blockIdx.y)
#define GROUPS_X ((int)gridDim.x)
#define BARRIER() __syncthreads()
#define as_float __uint_as_float
#define as_uint __float_as_uint
#define atomic_add atomicAdd
#define atomic_min atomicMin

#else

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define KERNEL_FOR(x, y, groups) __kernel __attribute__((reqd_work_group_size(x, y, 1))) void
#define FUNCTION static inline __attribute__((always_inline))
#define GLOBAL __global
#define LOCAL __local
#define LOCAL_ARRAY(type, name, count) __local type name[count] ALIGNED(64)
#define BUFFER(name) __global char *name##_buffer, long name##_offset
#define POINTER(type, name) ((__global type *)(name##_buffer + name##_offset))
#define THREAD_X ((int)get_local_id(0))
#define THREAD_Y ((int)get_local_id(1))
#define GROUP_X ((int)get_group_id(0))
#define GROUP_Y ((int)get_group_id(1))
#define GROUPS_X ((int)get_num_groups(0))
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE)

#endif

#define KERNEL(x, y) KERNEL_FOR(x, y, 1)

/* A `dependent` launch calls this before it touches global memory. */
FUNCTION void wait_for_previous_launch(void)
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/* Lets a dependent launch after this one start, and run as far as its wait. */
FUNCTION void let_next_launch_start(void)
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

/* Plain bits of each size, for moving several elements in one access: BITS(16). */
typedef uchar bits1;
typedef ushort bits2;
typedef uint bits4;
typedef uint2 bits8;
typedef uint4 bits16;
#define BITS(bytes) PASTE(bits, bytes)
