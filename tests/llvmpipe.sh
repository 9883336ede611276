#!/bin/bash
# Mesa's software device, which ends a thread's loops after 65,535 passes and says nothing.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# Mesa hides the device unless it is asked: by the first in 22.3, and by the second since.
export LP_CL=1 RUSTICL_ENABLE=llvmpipe

on_llvmpipe() {
    "$tool" "$@" --device "$llvmpipe" --format csv
}

need_llvmpipe() {
    llvmpipe=$("$tool" devices --format csv | awk -F, '/llvmpipe.*rusticl/ { print $2; exit }')
    [ -n "$llvmpipe" ] || skip "this needs rusticl, from mesa-opencl-icd"
}

deep_and_wide_products_are_right() {
    need_llvmpipe
    expect 0 on_llvmpipe verify --shape 1x64x60000 --shape 300x300x300 --shape 2x3x524256
    same "$(column out status | xargs)" "ok ok ok"
    expect 0 on_llvmpipe verify --shape 5x8x6000 --dtype e4m3 --scaling row --trans nt
}

what_would_be_cut_short_is_refused() {
    need_llvmpipe
    for problem in "2x3x524257" "300x300x300 --template cpu" "5x8x99000 --dtype e4m3 --scaling row"; do
        # shellcheck disable=SC2086 # a shape and its options
        on_llvmpipe bench --shape $problem >out 2>&1 && fail "$problem ran"
        has out 'this driver cuts (loops )?short after 65535'
    done
}

run_tests deep_and_wide_products_are_right what_would_be_cut_short_is_refused
