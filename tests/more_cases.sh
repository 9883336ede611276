#!/bin/bash
# More of the random cases than the quick tests have time for.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

export GEMMTUNE_TEST_CASES=10

one_call_forms_take_every_dtype() {
    need_device
    [ -x "$BUILD_DIR/tests/test_library" ] || skip "this needs cmocka"
    expect 0 "$BUILD_DIR/tests/test_library" one_call_forms_take_any_problem
}

templates_compile_for_every_architecture() {
    [ -x "$BUILD_DIR/tests/test_nvrtc" ] || skip "this needs cmocka"
    expect 0 "$BUILD_DIR/tests/test_nvrtc" 'sm_*'
    grep -qE '^ok [0-9]+ - ' out || skip "there is no NVRTC"
}

templates_pass_as_pocl_specialises_them() {
    need_device
    [ -x "$BUILD_DIR/tests/test_templates" ] || skip "this needs cmocka"
    POCL_WORK_GROUP_SPECIALIZATION=1 GEMMTUNE_TEST_CASES=1 GEMMTUNE_TEST_SELF=0 expect 0 "$BUILD_DIR/tests/test_templates"
}

run_tests templates_compile_for_every_architecture one_call_forms_take_every_dtype \
    templates_pass_as_pocl_specialises_them
