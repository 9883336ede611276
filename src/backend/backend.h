/* The one interface to devices, with CUDA and OpenCL behind it. Drivers are opened at run time.
 * Whoever opens, loads or allocates something also closes, unloads or releases it. */
#ifndef GT_BACKEND_H
#define GT_BACKEND_H

#include "base/hash.h"
#include "base/text.h"

#include <stdbool.h>

enum {
    GT_MAX_DEVICES = 64,
    GT_MAX_ARGS = 64,
    GT_MAX_MAPS = 6,
    GT_MAX_BUFFERS = 16,
    GT_WORKSPACE = GT_MAX_BUFFERS - 1, /* its number among a run's buffers */
    GT_MAX_SCALARS = 2,
    GT_MAP_RANK = 3,
    GT_NAME_SIZE = 128,
};

/* What a profile knows a device by. `arch` is empty where the driver reports none. */
typedef struct gt_device_id {
    char backend[GT_NAME_SIZE], platform[GT_NAME_SIZE], name[GT_NAME_SIZE], arch[GT_NAME_SIZE];
    int64_t compute_units;
} gt_device_id;

/* Plain data, so it can be sent to another process. */
typedef struct gt_device_info {
    gt_device_id id;
    char driver[GT_NAME_SIZE];
    char location[GT_NAME_SIZE]; /* the same for one piece of hardware under every backend */
    int64_t cuda_major;          /* the newest CUDA that the driver supports; 0 if not known */
    int64_t cuda, cpu, gpu, doubles;
    int64_t sm; /* 90 for NVIDIA's sm_90, on either backend; 0 for other vendors */
    int64_t max_threads, local_memory, vector_bytes, clock_mhz, cache_size;
    int64_t bandwidth; /* GB/s: the memory's rating, or a guess */
    int64_t memory, max_allocation;
    int64_t loop_limit; /* passes after which the driver ends a thread's loops; 0 for never */
    int index;          /* within its backend */
    bool emit_ptx;      /* compile to portable PTX, not to machine code */
    bool shares_memory; /* kernels can work on host memory in place */
    bool has_scratch;   /* an open device supports allocate_scratch */
} gt_device_info;

/* Goes on with a hash of the device's model and driver. Exports' names depend on it. */
static inline gt_hash gt_hash_driver(gt_hash hash, const gt_device_info *device)
{
    const char *facts[] = {device->id.platform, device->id.name, device->driver};
    return gt_hash_strings(hash, facts, GT_COUNT(facts));
}

/* A rough guess at a launch, and at the time for so many bytes to pass to or from memory. */
#define GT_LAUNCH_SECONDS 2e-6

static inline double gt_streaming_seconds(const gt_device_info *device, double bytes)
{
    return bytes / ((double)device->bandwidth * 1e9);
}

/* The workspace that a plan may need if the library is to allocate it. */
static inline size_t gt_most_scratch(const gt_device_info *device)
{
    return device->has_scratch ? SIZE_MAX : 0;
}

/* Host memory that the device can reach without the driver's staging. */
typedef struct gt_pinned {
    void *host;
    void *memory; /* the backend's */
} gt_pinned;

typedef struct gt_device {
    const struct gt_backend *backend;
    gt_device_info info;
    void *context, *handle;        /* the driver's; NULL in a device that only compiles */
    void *queue;                   /* our own stream, for the copies and timings below */
    void *scratch;                 /* the backend's */
    bool primary;                  /* holds CUDA's primary context */
    unsigned long long context_id; /* CUDA's, which a reset changes */
    gt_pinned pinned;              /* see gt_device_borrow_host() */
    bool pinned_is_lent;
} gt_device;

/* Where a launch goes: a stream, or a command queue and its events. */
typedef struct gt_queue {
    void *handle;
    unsigned wait_count;
    struct _cl_event *const *wait_list;
    struct _cl_event **event;
} gt_queue;

/* Of a buffer whose memory is a plain pointer: CUDA's, or the host's. */
static inline uintptr_t gt_address_of(gt_buffer buffer)
{
    return (uintptr_t)buffer.memory + buffer.offset;
}

typedef struct gt_binary {
    char *data;
    size_t size;
} gt_binary;

/* A buffer of a run, and a byte offset within it. */
typedef struct gt_place {
    int buffer;
    int64_t offset;
} gt_place;

typedef enum gt_arg_kind {
    GT_ARG_INT,
    GT_ARG_LONG,
    GT_ARG_BUFFER,
    GT_ARG_SCALAR,
    GT_ARG_MAP
} gt_arg_kind;

typedef struct gt_arg {
    gt_arg_kind kind;
    int64_t value; /* the integer, or which scalar or map */
    gt_place place;
} gt_arg;

/* The one architecture with wgmma, whose code runs on no other. */
enum { GT_WGMMA_SM = 90 };

/* The bytes that a tensor map may have as these three, each with the end of the driver's name. */
#define GT_MAP_ELEMENTS(X) X(1, UINT8) X(2, UINT16) X(4, UINT32) X(8, UINT64)
#define GT_MAP_SWIZZLES(X) X(0, NONE) X(32, 32B) X(64, 64B) X(128, 128B)
#define GT_MAP_PROMOTIONS(X) X(0, NONE) X(64, L2_64B) X(128, L2_128B) X(256, L2_256B)

/* A TMA tensor map, contiguous dimension first. Strides count elements. */
typedef struct gt_map {
    gt_place place;
    int64_t element_size, swizzle;
    int64_t promotion; /* the bytes that a miss brings into the cache */
    bool rounds;       /* f32 elements are rounded to tf32 as they load */
    int64_t sizes[GT_MAP_RANK], strides[GT_MAP_RANK - 1], box[GT_MAP_RANK];
} gt_map;

/* Of a launch's threads or groups. */
static inline int64_t gt_volume(const int64_t sides[3])
{
    return sides[0] * sides[1] * sides[2];
}

/* A launch with everything settled but its buffers and scalars. */
typedef struct gt_launch {
    void *kernel;
    int64_t threads[3], groups[3], cluster, shared_memory;
    bool persistent; /* may be given fewer groups: as many as are resident at once */
    bool dependent;  /* may start early, since it waits for the launch before it itself */
    int arg_count, map_count;
    gt_arg args[GT_MAX_ARGS];
    gt_map maps[GT_MAX_MAPS];
} gt_launch;

typedef struct gt_bindings {
    gt_buffer buffers[GT_MAX_BUFFERS];
    _Alignas(16) char scalars[GT_MAX_SCALARS][16];
    size_t scalar_size;
} gt_bindings;

static inline gt_buffer gt_buffer_at(const gt_bindings *bindings, gt_place place)
{
    gt_buffer buffer = bindings->buffers[place.buffer];
    buffer.offset += (size_t)place.offset;
    return buffer;
}

/* Rows of bytes on the host, which lie end to end on the device. */
typedef struct gt_rows {
    void *host;
    size_t width, count, pitch;
    bool unawaited; /* a copy may use them until the next `finish` */
} gt_rows;

static inline bool gt_rows_are_flat(gt_rows rows)
{
    return rows.count == 1 || rows.pitch == rows.width;
}

/* Enqueues work on the device's own queue. */
typedef gt_status gt_work(void *user);

struct gt_signature;

typedef struct gt_backend {
    bool compiles_offline; /* needs only a device's info to compile */

    gt_status (*list)(gt_device_info infos[GT_MAX_DEVICES], int *count);
    gt_status (*open)(gt_device *device, int index);
    gt_status (*adopt)(gt_device *device, void *context, void *handle);
    void (*close)(gt_device *device);

    /* Names the compiler and its version, or fails if there is none. */
    gt_status (*compiler)(const gt_device *device, char name[GT_NAME_SIZE]);
    gt_status (*compile)(const gt_device *device, const char *source, gt_binary *binary);
    /* Compiles the source again, and fails where that does, or the compiler does not tell. */
    gt_status (*signature)(const gt_device *device, const char *source, const char *kernel,
                           struct gt_signature *signature);
    gt_status (*load)(gt_device *device, const gt_binary *binary, const char *name, void **kernel);
    void (*unload)(gt_device *device, void *kernel);

    /* Checks a launch against its loaded kernel, and sizes a persistent grid. */
    gt_status (*prepare)(gt_device *device, gt_launch *launch);
    /* Enqueues launches to run in order. With none, it still honours the queue's events. */
    gt_status (*launch)(gt_device *device, const gt_launch *launches, int count,
                        const gt_bindings *bindings, const gt_queue *queue);
    /* The address that decides a buffer's alignment, and the bytes after it (SIZE_MAX: unknown). */
    gt_status (*inspect)(const gt_device *device, gt_buffer buffer, uint64_t *address,
                         size_t *room);

    gt_status (*allocate)(gt_device *device, size_t size, void **memory);
    /* Only where the device shares_memory. */
    gt_status (*wrap)(gt_device *device, void *host, size_t size, void **memory);
    void (*release)(gt_device *device, void *memory);
    /* Scratch for work on one queue. It may be released as soon as that work is enqueued. */
    gt_status (*allocate_scratch)(gt_device *device, size_t size, void *queue, void **memory);
    void (*release_scratch)(gt_device *device, void *memory, void *queue);
    /* Waits for the device's own queue, and gives back the memory that is kept for its scratch.
     * NULL where none is kept. */
    void (*trim_scratch)(gt_device *device);
    /* `pinned` starts zeroed, and is released in any case. */
    gt_status (*allocate_pinned)(gt_device *device, size_t size, gt_pinned *pinned);
    void (*release_pinned)(gt_device *device, gt_pinned pinned);

    /* On the device's own queue. The host's side of a copy is done on return, unless its rows are
     * unawaited. */
    gt_status (*upload)(gt_device *device, gt_buffer to, gt_rows from);
    gt_status (*download)(gt_device *device, gt_rows to, gt_buffer from);
    gt_status (*copy)(gt_device *device, gt_buffer to, gt_buffer from, size_t size);
    gt_status (*fill)(gt_device *device, gt_buffer buffer, size_t size, unsigned char byte);
    gt_status (*finish)(gt_device *device);

    /* Times work between two device events. */
    gt_status (*time)(gt_device *device, gt_work *work, void *user, double *seconds);
    /* Graphs, which run many launches without the host; NULL where the backend has none. */
    gt_status (*record)(gt_device *device, gt_work *work, void *user, void **graph);
    gt_status (*replay)(gt_device *device, void *graph);
    void (*forget)(gt_device *device, void *graph);
} gt_backend;

extern const gt_backend gt_cuda_backend, gt_opencl_backend;

/* "cuda" and "opencl", ending with NULL. */
extern const char *const gt_backend_names[];

/* Fails for a backend that this build left out. */
gt_status gt_backend_find(const char *name, const gt_backend **backend);

/* Its devices, or why it has none. */
gt_status gt_backend_list(const char *name, gt_device_info infos[GT_MAX_DEVICES], int *count);

/* Splits "cuda:0" into its backend, which goes in `word`, and its number. "0" has no backend. */
const char *gt_spec_backend(const char *spec, char word[GT_WORD_SIZE], const char **number);

#define GT_FIRST_DEVICE "0"

/* Finds "0", "cuda:0" or "opencl:1" without opening it. */
gt_status gt_device_find(const char *spec, gt_device_info *info);

/* The same by number, within one backend or with NULL among all. */
bool gt_device_nth(const char *backend, int number, gt_device_info *info);

enum { GT_SPEC_SIZE = 64 };

/* The spec that finds the device again, such as "cuda:0". */
const char *gt_device_spec(const gt_device_info *info, char text[GT_SPEC_SIZE]);

gt_status gt_device_open(gt_device *device, const gt_device_info *info);
/* Opens the device of a driver's context that is someone else's. */
gt_status gt_device_adopt(gt_device *device, const gt_backend *backend, void *context,
                          void *handle);
/* The name and version of a device's compiler. */
gt_status gt_compiler_name(const gt_device_info *device, char name[GT_NAME_SIZE]);
/* Opens a device only as far as compiling needs. */
gt_status gt_device_open_compiler(gt_device *device, const gt_device_info *info);
void gt_device_close(gt_device *device);

/* Memory for work on the device's own queue: scratch where there is any, since freeing other memory
 * waits for the whole device. NULL may be returned. */
gt_status gt_device_borrow(gt_device *device, size_t size, void **memory);
void gt_device_return(gt_device *device, void *memory);

enum { GT_PINNED_SIZE = 1 << 20 };

/* Host memory for copies, or NULL. Up to that size, and for one thread at a time, it is pinned
 * memory that the device keeps: copies are then twice as fast, and touch no fresh pages. */
char *gt_device_borrow_host(gt_device *device, size_t size);
void gt_device_return_host(gt_device *device, char *host);

/* Replaces memory that has too little `room`, which starts at 0, by `size + margin` new bytes. */
gt_status gt_device_reserve(gt_device *device, size_t size, size_t margin, void **memory,
                            size_t *room);

/* Describes an NVIDIA architecture such as "sm_90", to compile for a GPU that is not here. */
gt_status gt_device_from_arch(const char *arch, gt_device_info *info);

/* One row of bytes. */
static inline gt_rows gt_bytes(const void *host, size_t size)
{
    return (gt_rows){.host = (void *)host, .width = size, .count = 1, .pitch = size};
}

/* Makes the message of a failed compile from the first error in its log. */
gt_status gt_compile_error(const char *log);
#define GT_NO_SUCH_KERNEL(name)                                                                    \
    GT_FAIL(GT_COMPILE_FAILED, "the source has no kernel called %s", name)

#endif
