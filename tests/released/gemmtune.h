/* libgemmtune runs the matrix-multiply kernels that gemm-tune has tuned:
 *
 *     C = epilogue(alpha * op(A) * op(B) + beta * C)
 *
 * A context joins a device to profiles, a plan joins a problem to compiled kernels, and running a
 * plan only enqueues. Every function may be called from any thread. One that fails returns a status
 * and leaves its cause in gt_last_message(). Structs that may grow begin with their size: start
 * from their _INIT macro. */
#ifndef GEMMTUNE_H
#define GEMMTUNE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The structs behind CUcontext, CUstream (also cudaStream_t) and the OpenCL handles. */
struct CUctx_st;
struct CUstream_st;
struct _cl_context;
struct _cl_device_id;
struct _cl_command_queue;
struct _cl_event;

/* ---- Statuses ---- */

typedef enum gt_status {
    GT_OK = 0,
    GT_INVALID_ARGUMENT = 1,
    GT_BAD_FILE = 2,       /* missing, unreadable, damaged or of a newer format */
    GT_NO_DEVICE = 3,      /* no driver, or no such device */
    GT_UNSUPPORTED = 4,    /* the device cannot run this */
    GT_NO_MATCH = 5,       /* no profile or config meets what was asked for */
    GT_COMPILE_FAILED = 6, /* or a kernel was needed and compiling is impossible or forbidden */
    GT_DEVICE_FAILED = 7,
    GT_OUT_OF_MEMORY = 8,
    GT_WRITE_FAILED = 9
} gt_status;

/* The cause of this thread's latest failure, valid until its next call. */
const char *gt_last_message(void);
const char *gt_status_name(gt_status status);
const char *gt_version(void);

/* ---- Problems ---- */

typedef enum gt_dtype {
    GT_F32 = 0,
    GT_F64 = 1,
    GT_F16 = 2,
    GT_BF16 = 3,
    GT_TF32 = 4,  /* f32 in memory; inputs may be cut to tf32 */
    GT_F32X3 = 5, /* finite f32 in memory; may be split for tensor cores, at f32's accuracy */
    GT_E4M3 = 6,
    GT_I8 = 7,
    GT_C32 = 8,
    GT_C64 = 9,
    GT_I32 = 10 /* only as the output of GT_I8 */
} gt_dtype;

typedef enum gt_layout { GT_ROW_MAJOR = 0, GT_COL_MAJOR = 1 } gt_layout;
typedef enum gt_transpose { GT_NO_TRANS = 0, GT_TRANS = 1, GT_CONJ_TRANS = 2 } gt_transpose;

typedef enum gt_epilogue {
    GT_EPILOGUE_NONE = 0,
    GT_EPILOGUE_BIAS = 1,
    GT_EPILOGUE_BIAS_RELU = 2,
    GT_EPILOGUE_BIAS_GELU = 3, /* the tanh form */
    GT_EPILOGUE_BIAS_SILU = 4
} gt_epilogue;

/* In out, a leading dimension or a stride: the dtype's usual output, or densely packed. */
#define GT_DEFAULT (-1)

/* op(A) is m x k, op(B) is k x n and C is m x n. Leading dimensions and strides count elements. */
typedef struct gt_problem {
    size_t size;
    int64_t m, n, k;
    int64_t dtype, out;     /* gt_dtype */
    int64_t layout;         /* gt_layout */
    int64_t transa, transb; /* gt_transpose */
    int64_t lda, ldb, ldc;
    int64_t batch, stride_a, stride_b, stride_c; /* a stride of 0 shares A or B */
    int64_t align;    /* bytes that the addresses of A, B and C are multiples of */
    int64_t beta;     /* 0 promises that beta is always zero; 1 allows any value */
    int64_t epilogue; /* gt_epilogue */
} gt_problem;

#define GT_PROBLEM_INIT(dtype, m, n, k)                                                            \
    {                                                                                              \
        sizeof(gt_problem), (m), (n), (k), (dtype), GT_DEFAULT, GT_ROW_MAJOR, GT_NO_TRANS,         \
            GT_NO_TRANS, GT_DEFAULT, GT_DEFAULT, GT_DEFAULT, 1, GT_DEFAULT, GT_DEFAULT,            \
            GT_DEFAULT, 16, 0, GT_EPILOGUE_NONE                                                    \
    }

/* ---- Operands ---- */

/* A CUDA device pointer, a cl_mem or (for gt_gemm_host_ex) a host pointer, and a byte offset. */
typedef struct gt_buffer {
    void *memory;
    size_t offset;
} gt_buffer;

/* Converted to the type of the problem's sums. Only complex dtypes may have an imaginary part. */
typedef struct gt_scalar {
    double real, imag;
} gt_scalar;

typedef struct gt_operands {
    size_t size;
    gt_scalar alpha, beta;
    gt_buffer a, b, c;
    gt_buffer bias;             /* of the output's type, along C's contiguous dimension */
    gt_buffer scale_a, scale_b; /* for GT_E4M3: one optional float each */
    gt_buffer workspace;        /* uninitialised, aligned to 16 bytes, and this run's alone */
    size_t workspace_size;
} gt_operands;

#define GT_OPERANDS_INIT                                                                           \
    {                                                                                              \
        sizeof(gt_operands), {1, 0}, {0, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0},           \
            {NULL, 0}, {NULL, 0}, {NULL, 0}, 0                                                     \
    }

/* ---- Contexts ---- */

typedef struct gt_context gt_context;

/* Works in a CUDA context of the caller's, which must outlive it. NULL is the current one. */
gt_status gt_context_from_cuda(gt_context **context, struct CUctx_st *cuda);
/* Works in an OpenCL context of the caller's, which it retains. A NULL device is its first. */
gt_status gt_context_from_opencl(gt_context **context, struct _cl_context *opencl,
                                 struct _cl_device_id *device);
/* Opens "0", "cuda:0" or "opencl:1", as `gemm-tune devices` lists them. */
gt_status gt_context_open(gt_context **context, const char *device);
/* Unloads the kernels: free its plans first, and let their runs and graphs finish. */
void gt_context_free(gt_context *context);

const char *gt_context_device_name(const gt_context *context);

typedef enum gt_log_level { GT_LOG_WARNING = 0, GT_LOG_INFO = 1 } gt_log_level;
typedef void gt_log_hook(void *user, gt_log_level level, const char *message);

/* The hook hears warnings and the reason for each choice. It must not call this library. */
gt_status gt_context_set_log(gt_context *context, gt_log_hook *hook, void *user);

typedef enum gt_profile_source {
    GT_PROFILES_ENVIRONMENT = 1, /* $GEMMTUNE_PROFILE_PATH */
    GT_PROFILES_HOME = 2,        /* $XDG_DATA_HOME/gemm-tune/profiles */
    GT_PROFILES_SHIPPED = 4      /* compiled into the library */
} gt_profile_source;

/* Which sources join the application's own profiles; all do at first. Call before any plan. */
gt_status gt_context_set_profile_sources(gt_context *context, unsigned sources);

/* Adds a profile, or a folder of profiles and exported kernels, whole or not at all. GT_NO_MATCH
 * says that it holds nothing for this device; the context still runs every problem. */
gt_status gt_context_add_profiles(gt_context *context, const char *path);

/* The same for the C file that `gemm-tune export` writes. The array ends with a NULL name, and
 * must outlive the context. */
typedef struct gt_file {
    const char *name;
    const unsigned char *data;
    size_t size;
} gt_file;

gt_status gt_context_add_files(gt_context *context, const gt_file *files);

/* ---- Plans ---- */

typedef struct gt_plan gt_plan;

/* Where a plan's config came from, best first. */
typedef enum gt_match {
    GT_MATCH_EXACT = 0,   /* this problem, tuned on this device */
    GT_MATCH_NEAREST = 1, /* a similar problem, tuned on this device */
    GT_MATCH_SIBLING = 2, /* this or a similar problem, tuned on a similar device */
    GT_MATCH_DEFAULT = 3  /* the best estimate */
} gt_match;

typedef struct gt_plan_options {
    size_t size;
    size_t max_workspace;
    int64_t no_compile;  /* nonzero: only loaded, exported and cached kernels */
    int64_t worst_match; /* gt_match */
    const gt_plan *like; /* takes this plan's config, so that a row's bits do not change with m */
} gt_plan_options;

#define GT_PLAN_OPTIONS_INIT                                                                       \
    {                                                                                              \
        sizeof(gt_plan_options), SIZE_MAX, 0, GT_MATCH_DEFAULT, NULL                               \
    }

/* Selects a config and loads or compiles its kernels. NULL options are the defaults. */
gt_status gt_plan_new(gt_context *context, const gt_problem *problem,
                      const gt_plan_options *options, gt_plan **plan);
void gt_plan_free(gt_plan *plan);

/* The bytes of workspace that each run must pass; often 0. */
size_t gt_plan_workspace_size(const gt_plan *plan);

/* What was chosen. The strings live as long as the plan. */
gt_match gt_plan_match(const gt_plan *plan);
const char *gt_plan_template(const gt_plan *plan);
const char *gt_plan_params(const gt_plan *plan); /* "tile_m=128 tile_n=256 ..." */
const char *gt_plan_reason(const gt_plan *plan);
const char *gt_match_name(gt_match match);

/* These never compile, allocate or synchronise. The first can be captured in a CUDA graph. */
gt_status gt_plan_run_cuda(const gt_plan *plan, const gt_operands *operands,
                           struct CUstream_st *stream);
gt_status gt_plan_run_opencl(const gt_plan *plan, const gt_operands *operands,
                             struct _cl_command_queue *queue, unsigned wait_count,
                             struct _cl_event *const *wait_list, struct _cl_event **event);

/* ---- One call ----
 * These keep a bounded cache of plans, read the operands' alignment, and bring their own scratch.
 * The _ex forms take any problem; they ignore its align and beta, and the operands' workspace. */

gt_status gt_gemm_cuda(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc, struct CUstream_st *stream);
gt_status gt_gemm_cuda_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands, struct CUstream_st *stream);

gt_status gt_gemm_opencl(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                         gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                         gt_buffer a, int64_t lda, gt_buffer b, int64_t ldb, double beta,
                         gt_buffer c, int64_t ldc, struct _cl_command_queue *queue,
                         unsigned wait_count, struct _cl_event *const *wait_list,
                         struct _cl_event **event);
gt_status gt_gemm_opencl_ex(gt_context *context, const gt_problem *problem,
                            const gt_operands *operands, struct _cl_command_queue *queue,
                            unsigned wait_count, struct _cl_event *const *wait_list,
                            struct _cl_event **event);

/* On host memory: these copy where the device needs it, and return when C is ready. */
gt_status gt_gemm_host(gt_context *context, gt_dtype dtype, gt_layout layout, gt_transpose transa,
                       gt_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
                       const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                       int64_t ldc);
gt_status gt_gemm_host_ex(gt_context *context, const gt_problem *problem,
                          const gt_operands *operands);

#ifdef __cplusplus
}
#endif

#endif
