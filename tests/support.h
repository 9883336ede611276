/* What the C tests share. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include "runtime/runtime.h"
#include "search/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka's failures jump out of the test, which the static analyser cannot see. */
_Noreturn void fail_with(const char *file, int line, const char *format, ...) GT_PRINTF(3);
#define FAIL(...) fail_with(__FILE__, __LINE__, __VA_ARGS__)
#define REQUIRE(condition) ((condition) ? (void)0 : FAIL("%s does not hold", #condition))
#define OK(call) ((call) == GT_OK ? (void)0 : FAIL("%s: %s", #call, gt_last_message()))

/* The call must fail with this status, and its message hold this text. */
#define REFUSED(call, status, text) check_refusal(__FILE__, __LINE__, (call), (status), (text))
void check_refusal(const char *file, int line, gt_status got, gt_status wanted, const char *text);

#define RUN_TESTS(tests)                                                                           \
    (cmocka_set_message_output(CM_OUTPUT_TAP), cmocka_run_group_tests(tests, NULL, NULL))

/* Ends the test as skipped, and says why. */
_Noreturn void skip_because(const char *reason);

/* $GEMMTUNE_TEST_DEVICE, or else the first OpenCL device. Skips the test if there is none. */
gt_device_info test_device(void);

int64_t test_setting(const char *variable, int64_t usual);

/* Writes a file under the test's own folder, and returns its path, which the next call reuses. */
const char *write_test_file(const char *name, const char *text);

/* ---- cases.c ---- */

gt_problem in_normal_form(gt_problem problem);

/* Plain f32, and a layer of a network: bf16, with its weights stored n by k. */
gt_problem shape(int64_t m, int64_t n, int64_t k);
gt_problem layer_shape(int64_t m, int64_t n, int64_t k);

/* A small problem with any transposes, padding, batch, alignment and epilogue. */
gt_problem random_problem(uint64_t *random, int64_t dtype, int largest);

/* The same problem with its result in a D, which is padded otherwise than C. */
gt_problem with_random_d(uint64_t *random, gt_problem problem);

/* A problem like that one, with any of the features that its dtype allows, and at least one. Its
 * dtype changes if it allows none. */
gt_problem with_random_features(uint64_t *random, gt_problem problem);

/* A random valid config of one template. False if it finds none. */
bool random_config(uint64_t *random, const gt_template *template, const gt_problem *problem,
                   const gt_device_info *device, gt_config *config);

/* ---- oracle.c ---- */

/* Operands on the host, each exactly as long as its problem needs, and the C that a plain triple
 * loop makes of them. The inputs are small integers, and their padding is NaN. */
typedef struct oracle {
    gt_problem problem;
    gt_scalar alpha, beta;
    void *data[GT_OPERAND_COUNT]; /* NULL for those that the problem lacks or can do without */
    size_t sizes[GT_OPERAND_COUNT];
    void *expected;
} oracle;

oracle oracle_new(uint64_t *random, const gt_problem *problem, gt_scalar alpha, gt_scalar beta);
void oracle_free(oracle *oracle);

/* Whether a result is the expected one, padding included. If not, it leaves a message. */
bool oracle_agrees(const oracle *oracle, const void *c);

/* The operands where they are, on the host. */
gt_operands oracle_operands(const oracle *oracle);

/* Makes A and B real, so that the order of a sum shows in its bits. Nothing is then expected. */
void oracle_make_real(oracle *oracle, uint64_t *random);

/* Runs a plan on the oracle's operands, and gives the result's bytes, which the caller frees. */
char *oracle_run(const oracle *oracle, const gt_plan *plan);

/* Copies the operands to a device, each into a buffer with nothing after it. */
gt_operands oracle_upload(const oracle *oracle, gt_device *device, size_t workspace);

/* Compares the device's result, and releases the buffers. */
bool oracle_collect(const oracle *oracle, gt_device *device, const gt_operands *operands);

#endif
