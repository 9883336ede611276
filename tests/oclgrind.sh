#!/bin/bash
# The portable templates under Oclgrind, which reports races and bad accesses.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

use_oclgrind() {
    need_oclgrind
    [ -x "$BUILD_DIR/tests/test_templates" ] || skip "this needs cmocka"
    # Its usual optimisation makes instructions that it cannot run, and none at all is four times slower.
    export OCLGRIND_BUILD_OPTIONS=-O1
    export GEMMTUNE_CACHE_DIR=$PWD GEMMTUNE_TEST_DEVICE=opencl:0 GEMMTUNE_TEST_SIZE=30
    need opencl:0
}

run_templates() {
    expect 0 "$BUILD_DIR/tests/test_templates"
    has out '^ok [0-9]+ - simt'
    lacks err 'Invalid|race|divergence|FATAL|Unaligned'
}

no_races_or_bad_accesses() {
    use_oclgrind
    GEMMTUNE_TEST_CASES=10 run_templates
}

a_small_device_gets_valid_kernels() {
    use_oclgrind
    OCLGRIND_MAX_WGSIZE=64 OCLGRIND_LOCAL_MEM_SIZE=16384 GEMMTUNE_TEST_CASES=4 GEMMTUNE_TEST_SEED=1 run_templates
}

oclgrind_sees_a_missing_barrier() {
    use_oclgrind
    mkdir racy
    grep -v BARRIER "$SOURCE_DIR/templates/classic/local.cl" >racy/local.cl
    GEMMTUNE_TEST_TEMPLATES=racy GEMMTUNE_TEST_TEMPLATE=local GEMMTUNE_TEST_CASES=1 OCLGRIND_MAX_ERRORS=3 \
        "$BUILD_DIR/tests/test_templates" >out 2>err || true
    has err 'data race'
}

run_tests no_races_or_bad_accesses a_small_device_gets_valid_kernels oclgrind_sees_a_missing_barrier
