#!/bin/bash
# The BLAS that `bench` and `tune` time beside us.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# bench_with_slow ROUTINE STATUS ROWS...: a row comes out wrong if the peer uses that routine for it.
bench_with_slow() {
    need_device
    $CC -shared -fPIC -DROUTINE="$1" "$SOURCE_DIR/tests/blas_slow.c" -Wl,--no-as-needed -l:libblas.so.3 \
        -o slow.so || skip "there is no system BLAS"
    printf '%s\n' dtype,m,n,k,transa,transb,lda,ldb,ldc,batch,beta "${@:3}" >rows.csv
    expect "$2" "$tool" bench --device "$device" --template general --workload rows.csv --against blas \
        --blas "$PWD/slow.so" --budget 1ms --format csv
}

one_row_or_column_goes_to_a_faster_gemv() {
    bench_with_slow gemm 0 f32,{1\,7,7\,1},5,{n\,t,t\,n},9,10,11,2,1 c32,7,1,5,c,t,9,10,11,1,0
    same "$(column out peer_status | xargs)" "ok ok ok ok ok"
}

gemm_serves_where_it_is_faster() {
    bench_with_slow gemv 0 f32,1,7,5,n,t,9,10,11,1,0
    same "$(column out peer_status)" ok
}

gemm_serves_what_gemv_cannot_state() {
    bench_with_slow gemm 1 c32,1,7,5,{c\,n,n\,c},9,10,11,1,0
    same "$(column out peer_status | xargs)" "wrong wrong"
}

the_vendor_is_never_timed_with_another_beta() {
    need_cpu
    $CC -shared -fPIC "$SOURCE_DIR/tests/blas_betas.c" -Wl,--no-as-needed -l:libblas.so.3 -o betas.so ||
        skip "there is no system BLAS"
    BETAS=$PWD/betas expect 0 tune_quickly --shape 16x16x16 --shape 1x16x16 --beta 1 --trials 1 --blas "$PWD/betas.so"
    same "$(sort -u betas)" 0.5
}

run_tests the_vendor_is_never_timed_with_another_beta one_row_or_column_goes_to_a_faster_gemv \
    gemm_serves_where_it_is_faster gemm_serves_what_gemv_cannot_state
