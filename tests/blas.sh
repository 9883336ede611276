#!/bin/bash
# The drop-in BLAS. The system's BLAS would pass in our place, so each test also reads the record of
# what reached the device.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

libraries=$BUILD_DIR/.libs
testers=$(dirname "$(find /usr/lib -maxdepth 3 -name xblat3s | head -1)")

need_drop_in() {
    need_device
    is_sanitized && skip "a sanitized library cannot be preloaded"
    export GEMMTUNE_DEVICE=$device GEMMTUNE_BLAS_MIN_FLOPS=0 GEMMTUNE_RECORD=$PWD/record.csv
}

preloaded() {
    LD_PRELOAD=$libraries/libgemmtune-blas.so "$@"
}

calls_recorded() {
    if [ -f record.csv ]; then column record.csv count; fi | awk '{ sum += $1 } END { print sum + 0 }'
}

# netlib TESTER INPUT: runs only its GEMM part.
netlib() {
    need_drop_in
    [ -x "$testers/$1" ] || skip "libblas-test is not installed"
    sed -E '/[Gg][Ee][Mm][Mm] /! s/^((cblas_)?[A-Za-z][A-Za-z0-9]{4,5} +)T /\1F /' "$testers/$2" >input
    LD_LIBRARY_PATH=$testers expect 0 preloaded "$testers/$1" <input
    cat out ./*.out >report 2>/dev/null || true
    has report '(GEMM|gemm) +PASSED THE TESTS OF ERROR-EXITS'
    lacks report 'FAIL|SUSPECT|ABANDON|XERBLA WAS|NOT DETECTED'
    same "$(cat err)" ""
    [ "$(calls_recorded)" -gt 5000 ] || fail "only $(calls_recorded) calls reached the device"
}

fortran_tester() {
    netlib "xblat3$1" "$1blat3.in"
    has report 'GEMM +PASSED THE COMPUTATIONAL TESTS'
}

cblas_tester() {
    netlib "x$1cblat3" "$1in3"
    has report 'gemm +PASSED THE COLUMN-MAJOR COMPUTATIONAL TESTS'
    has report 'gemm +PASSED THE ROW-MAJOR +COMPUTATIONAL TESTS'
}

netlib_sgemm() { fortran_tester s; }
netlib_dgemm() { fortran_tester d; }
netlib_cgemm() { fortran_tester c; }
netlib_zgemm() { fortran_tester z; }
netlib_cblas_sgemm() { cblas_tester s; }
netlib_cblas_dgemm() { cblas_tester d; }
netlib_cblas_zgemm() { cblas_tester z; }

numpy_reaches_us() {
    need_drop_in
    /usr/bin/python3 -c 'import numpy' || skip "python3-numpy is not installed"
    script='import numpy as np
for dtype in np.float32, np.float64:
    a, b = (np.random.default_rng(0).integers(-9, 9, shape) for shape in ((70, 50), (50, 90)))
    assert (a.astype(dtype) @ b.astype(dtype) == a @ b).all()'
    expect 0 preloaded /usr/bin/python3 -c "$script"
    same "$(column record.csv dtype | xargs) $(column record.csv m | xargs)" "f32 f64 70 70"
    # Small calls go to NumPy's own BLAS, which was loaded privately.
    rm record.csv
    GEMMTUNE_BLAS_MIN_FLOPS=1e6 expect 0 preloaded /usr/bin/python3 -c "$script"
    same "$(calls_recorded)" 0
}

# build_client LIBRARIES...
build_client() {
    ${CC:-cc} "$SOURCE_DIR/tests/blas_client.c" -o client -L"$libraries" -Wl,-rpath,"$libraries" -Wl,--no-as-needed -lgemmtune-blas "$@"
}

linked_alone_it_writes_only_the_window() {
    need_drop_in
    build_client
    GEMMTUNE_BLAS_MIN_FLOPS='' GEMMTUNE_RECORD=$PWD/record-%p.csv expect 0 ./client
    mv record-[0-9]*.csv record.csv
    same "$(calls_recorded)" 1
    # The loop closes: the record is a workload.
    expect 0 tune_quickly --workload record.csv
    GEMMTUNE_LOG=1 expect 0 ./client
    has err 'gemmtune: f32 3x5x4 nn .*: exact, tuned for this problem'
}

with_no_other_blas_a_failure_aborts() {
    need_drop_in
    build_client
    ulimit -c 0
    GEMMTUNE_DEVICE=99 expect 134 ./client
    has err 'no device 99.*no other BLAS'
}

a_failure_or_a_fork_warns_once() {
    need_drop_in
    build_client -l:libblas.so.3 || skip "there is no system BLAS"
    GEMMTUNE_DEVICE=99 expect 0 ./client fork
    same "$(grep -c 'no device 99.*using the next BLAS' err) $(wc -l <err)" "1 1"
    expect 0 ./client fork
    same "$(grep -c 'forked.*using the next BLAS' err) $(wc -l <err) $(calls_recorded)" "1 1 1"
}

run_tests netlib_sgemm netlib_dgemm netlib_cgemm netlib_zgemm netlib_cblas_sgemm netlib_cblas_dgemm \
    netlib_cblas_zgemm numpy_reaches_us linked_alone_it_writes_only_the_window \
    with_no_other_blas_a_failure_aborts a_failure_or_a_fork_warns_once
