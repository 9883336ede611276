/* libgemmtune runs the matrix-multiply kernels that gemm-tune has tuned:
 *
 *     C = epilogue(alpha * op(A) * op(B) + beta * C)
 *
 * A context joins a device to profiles, a plan joins a problem to compiled kernels, and running a
 * plan only enqueues. Every function may be called from any thread. One that fails returns a status
 * and leaves its cause in gt_last_message(). Structs that may grow begin with their size: start
 * from their _INIT macro. A field that a later release adds has zero for its default. */
#ifndef GEMMTUNE_H
#define GEMMTUNE_H

#include <stddef.h>
#include <stdint.h>

/* The version of this header. gt_version() gives that of the library. */
#define GT_VERSION_MAJOR 0
#define GT_VERSION_MINOR 1
#define GT_VERSION_PATCH 0
#define GT_VERSION (GT_VERSION_MAJOR * 10000 + GT_VERSION_MINOR * 100 + GT_VERSION_PATCH)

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
    GT_EPILOGUE_BIAS_SILU = 4,
    /* B's columns alternate gate and up, and C has n / 2 columns of silu(gate) * up. A bias of n
     * values is optional, and comes first. Beta is 0. */
    GT_EPILOGUE_SWIGLU = 5
} gt_epilogue;

/* What shares one of the floats in scale_a and scale_b. */
typedef enum gt_scaling {
    GT_SCALING_TENSOR = 0, /* all of A, and all of B; only for GT_E4M3, and optional */
    GT_SCALING_ROW = 1,    /* a row of op(A), and a column of op(B); for GT_E4M3 and GT_I8 */
    GT_SCALING_BLOCK = 2   /* 1 x 128 of op(A), and 128 x 128 of op(B); for GT_E4M3 */
} gt_scaling;

/* With 4 bits an element, B is what gt_pack_weights made, and dtype (GT_F16 or GT_BF16) is A's. */
typedef enum gt_weight_type {
    GT_WEIGHTS_SAME = 0,
    GT_WEIGHTS_INT4 = 1,
    GT_WEIGHTS_MXFP4 = 2
} gt_weight_type;

/* In out, a leading dimension or a stride: the dtype's usual output, or densely packed. */
#define GT_DEFAULT (-1)

/* op(A) is m x k, op(B) is k x n and C is m x n. Leading dimensions and strides count elements.
 * The leading dimension of a matrix that is stored as one row or column may have any value. */
typedef struct gt_problem {
    size_t size;
    int64_t m, n, k;
    int64_t dtype, out;     /* gt_dtype */
    int64_t layout;         /* gt_layout */
    int64_t transa, transb; /* gt_transpose */
    int64_t lda, ldb, ldc;
    int64_t batch, stride_a, stride_b, stride_c; /* a stride of 0 shares A or B */
    int64_t align;    /* bytes that the addresses of A, B, C and D are multiples of */
    int64_t beta;     /* 0 promises that beta is always zero; 1 allows any value */
    int64_t epilogue; /* gt_epilogue */
    /* With ldd = 0 the result replaces C. Otherwise it goes to D, and C is only read, so that the
     * batch may share it. A stride_d of 0 is dense. */
    int64_t ldd, stride_d;

    /* These and swiglu describe the row-major form: in a column-major problem, A and B change
     * parts, and so do m and n. With scaling, weights or experts, batch is 1. */
    int64_t scaling;    /* gt_scaling; any but the first has an out of GT_BF16, GT_F16 or GT_F32 */
    int64_t weights;    /* gt_weight_type; any but the first ignores transb, ldb and stride_b */
    int64_t group_size; /* steps of k that share a weight's scale; 0 is 128, or 32 for MXFP4 */
    /* B, the bias and scale_b hold so many, one after another. A's rows are sorted by expert. */
    int64_t experts;
    int64_t invariant; /* 1: a row's bits depend neither on m nor on the other rows */
    /* For block scaling: the floats from one row or block of columns to the next, and from one
     * block of k to the next. One of the two is 1. Zeros are dense, with k's blocks side by side.
     */
    int64_t scale_a_strides[2], scale_b_strides[2];
} gt_problem;

#define GT_PROBLEM_INIT(dtype, m, n, k)                                                            \
    {                                                                                              \
        sizeof(gt_problem), (m), (n), (k), (dtype), GT_DEFAULT, GT_ROW_MAJOR, GT_NO_TRANS,         \
            GT_NO_TRANS, GT_DEFAULT, GT_DEFAULT, GT_DEFAULT, 1, GT_DEFAULT, GT_DEFAULT,            \
            GT_DEFAULT, 16, 0, GT_EPILOGUE_NONE, 0, 0, 0, 0, 0, 0, 0, {0, 0},                      \
        {                                                                                          \
            0, 0                                                                                   \
        }                                                                                          \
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

/* The result may share no element with A, B or the bias, though their rows may interleave in one
 * array. D may be C itself, with the same ld and stride; otherwise they share no element either. */
typedef struct gt_operands {
    size_t size;
    gt_scalar alpha, beta;
    gt_buffer a, b, c;
    gt_buffer bias;             /* of the output's type, along C's contiguous dimension */
    gt_buffer scale_a, scale_b; /* floats, as the problem's scaling says */
    gt_buffer workspace;        /* uninitialised, aligned to 16 bytes, and this run's alone */
    size_t workspace_size;
    gt_buffer d; /* the result, where the problem has an ldd; C may then be NULL if beta is 0 */
    /* For each expert, an int32_t: the row after its last. Rows after the last end are left alone.
     */
    gt_buffer offsets;
} gt_operands;

#define GT_OPERANDS_INIT                                                                           \
    {                                                                                              \
        sizeof(gt_operands), {1, 0}, {0, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0},           \
            {NULL, 0}, {NULL, 0}, {NULL, 0}, 0, {NULL, 0},                                         \
        {                                                                                          \
            NULL, 0                                                                                \
        }                                                                                          \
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
/* Unloads the kernels: free its plans and finish its builds first, and let their runs and graphs
 * finish. */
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

/* Adds a profile, or a folder of profiles and exported kernels, whole or not at all. Adding one
 * again replaces its entries, for later plans. GT_NO_MATCH is no reason to stop: it says that no
 * profile is for this device. Any kernels are taken even so, and the context runs every problem. */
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
    int64_t no_compile;   /* nonzero: only loaded, exported and cached kernels, and no waiting */
    int64_t worst_match;  /* gt_match */
    const gt_plan *like;  /* takes this plan's config, so that a row's bits do not change with m */
    int64_t no_self_test; /* nonzero: kernels are used without testing themselves first */
} gt_plan_options;

#define GT_PLAN_OPTIONS_INIT                                                                       \
    {                                                                                              \
        sizeof(gt_plan_options), SIZE_MAX, 0, GT_MATCH_DEFAULT, NULL, 0                            \
    }

/* Selects a config, and loads or compiles its kernels, which test themselves the first time that
 * they meet a device and a driver. NULL options are the defaults. */
gt_status gt_plan_new(gt_context *context, const gt_problem *problem,
                      const gt_plan_options *options, gt_plan **plan);
void gt_plan_free(gt_plan *plan);

/* The same in the background: gt_plan_start returns at once, and the library's own threads do the
 * work, which disturbs no graph capture. */
typedef struct gt_build gt_build;

gt_status gt_plan_start(gt_context *context, const gt_problem *problem,
                        const gt_plan_options *options, gt_build **build);
int gt_build_is_done(const gt_build *build);
/* Waits, gives what gt_plan_new would have, and frees the build. With a NULL `plan` it does not
 * wait, and the kernels are still loaded for later plans. */
gt_status gt_build_finish(gt_build *build, gt_plan **plan);

/* Starts to load, in the background, the kernels of every entry for this device in the profiles of
 * the application and the user. With options->no_compile, it leaves out those not yet compiled. */
gt_status gt_context_preload(gt_context *context, const gt_plan_options *options);
/* Waits for all of a context's background work, and gives the first failure to preload. */
gt_status gt_context_wait(gt_context *context);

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

/* ---- 4-bit weights ---- */

/* In host memory, dense, and by [expert][column of op(B)][along k]. An int4 weight is
 * (value - zero) * scale, and an MXFP4 weight is its e2m1 value * 2^(scale - 127). */
typedef struct gt_weights {
    size_t size;
    const void *values; /* (k + 1) / 2 bytes a column, with the even steps in the low nibbles */
    const void *scales; /* one a group: in the problem's dtype, or for MXFP4 a byte */
    const void *zeros;  /* for int4, a byte a group from 0 to 16; NULL if each is 8 */
} gt_weights;

#define GT_WEIGHTS_INIT                                                                            \
    {                                                                                              \
        sizeof(gt_weights), NULL, NULL, NULL                                                       \
    }

/* Packs weights into host memory, for you to copy to the device as B. The packed form serves every
 * m and every plan of this context's device and this library. It is not for storing. */
gt_status gt_packed_size(gt_context *context, const gt_problem *problem, size_t *size);
gt_status gt_pack_weights(gt_context *context, const gt_problem *problem, const gt_weights *weights,
                          void *packed, size_t size);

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
