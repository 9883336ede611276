#!/bin/bash
# The drop-in BLAS under the reference BLAS's own testers. The system's BLAS would pass in our place,
# so each test also reads the record of what reached the device.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

testers=$(dirname "$(find /usr/lib -maxdepth 3 -name xblat3s | head -1)")

# The testers' tiny calls need about a hundred kernels, so compiling is nearly all of the time. They
# check each result themselves.
compile_without_optimising
export GEMMTUNE_SELF_TEST=0

# netlib TESTER INPUT: runs only its GEMM part.
netlib() {
    send_all_to_the_device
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

run_tests netlib_sgemm netlib_dgemm netlib_cgemm netlib_zgemm netlib_cblas_sgemm netlib_cblas_dgemm \
    netlib_cblas_zgemm
