#!/bin/bash
# Every entry of the cuBLAS drop-in, in each of its types, computed on the test device.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"
compile_without_optimising

typed_entries() {
    need_standin
    all_are_taken '?gemm*'
}

ex_entries() {
    need_standin
    all_are_taken 'ex*'
}

lt_entry() {
    need_standin
    all_are_taken 'lt*'
}

run_tests typed_entries ex_entries lt_entry
