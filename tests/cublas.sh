#!/bin/bash
# The cuBLAS drop-in's routing, in front of a stand-in that prints what reaches it.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

sgemm='dtype: f32, m: 32, n: 48, k: 16'
against='vendor: cuBLASLt, vendor_version: 13.1.0'

our_declarations_match_nvidias() {
    {
        echo '#include <cublasLt.h>'
        sed -nE 's/^ +(CU[A-Zx0-9_]+) = (-?[0-9]+),$/_Static_assert(\1 == \2, "\1");/p' "$SOURCE_DIR/src/backend/cublas_api.h"
        # Declaring a function again with other types is an error.
        sed -n '/^\/\* Nothing of ours links/,/^#endif/p' "$SOURCE_DIR/src/backend/cublas_api.h" | grep -v '^#'
    } >check.c
    [ "$(grep -c _Static_assert check.c)" -gt 60 ] || fail "the constants were not found"
    has check.c 'cublasLtMatmul\('
    with_cublas -fsyntax-only check.c
}

it_links_no_cuda_library() {
    [ -f "$libraries/libgemmtune-cublas.so" ] || skip "it is not built"
    readelf -d "$libraries/libgemmtune-cublas.so" | grep NEEDED >needed
    lacks needed 'libcu|libnv'
    nm -D --defined-only "$libraries/libgemmtune-cublas.so" | grep -vE ' T (cublas|cudaDeviceReset$)' >others || true
    same "$(cat others)" ""
}

# The stand-in's entries go on to its cublasLtMatmul, which must not be counted or taken either.
untuned_calls_are_forwarded_as_they_came() {
    need_standin
    expect 0 "$client" '[!dl]*' 'dg*' 'lt*'
    mv out alone
    expect 0 "$tool" run "$client" '[!dl]*' 'dg*' 'lt*'
    same "$(grep -v '^ours: open' out)" "$(cat alone)"
    has err "took 0 of $(grep -v '^pass-' alone | grep -c ', status') calls to cuBLASLt 13.1.0 on GPU 1"
    has err 'problems are worth tuning'
}

what_we_do_not_understand_is_never_taken() {
    need_standin
    expect 0 "$client" 'pass-*'
    mv out alone
    GEMMTUNE_TAKE=all expect 0 "$tool" run --wait "$client" 'pass-*'
    same "$(cat out)" "$(cat alone)"
    same "$(awk '/forwarded/ { sum += $3 } END { print sum }' err)" "$(grep -c '^pass-' alone)"
    has err 'forwarded 2 calls: alpha and beta are on the device'
}

# All in f32 and untransposed, to need few kernels; tests/cublas_types.sh has the rest.
taken_calls_are_right_on_the_callers_stream_and_workspace() {
    need_standin
    all_are_taken sgemm sgemm-64 'sgemm-workspace*' lt lt-unread-c lt-rows lt-a-rows
    same "$(sed -nE 's/^ours: f32 .* on stream 7 with ([0-9]+) bytes/\1/p' out | xargs)" "0 0 4194304 0 4194304 0 0 0"
}

the_measurement_decides() {
    need_standin
    profile_with "$sgemm" "us: 10, $against, vendor_us: 12"
    expect 0 "$tool" run --wait "$client" sgemm lt sgemm-nt
    same "$(grep ', status' out | xargs)" "sgemm: right, status 0 lt: right, status 0 sgemm-nt: untouched, status 0"
    has err 'took 2 of 3 calls .* saved 0.004 ms'
    has err 'the longest that a call waited for us was [1-9]'
    # Now that the cache has the kernel, it is used from the first call.
    expect 0 "$tool" run "$client" sgemm
    has out 'sgemm: right'
    GEMMTUNE_TAKE=none expect 0 "$tool" run "$client" sgemm
    has out 'sgemm: untouched'
    profile_with "$sgemm" "us: 12, $against, vendor_us: 10"
    expect 0 "$tool" run --wait "$client" sgemm
    has out 'sgemm: untouched'
    has err '1 forwarded: measured to be no faster'
}

# A problem's later calls are read only as far as is needed to find where its first one went.
a_known_problem_is_counted_and_its_settings_still_count() {
    need_standin
    profile_with "$sgemm" "us: 12, $against, vendor_us: 10"
    expect 0 "$tool" run --wait "$client" sgemm lt sgemm lt
    same "$(grep -c untouched out)" 4
    has err '4 forwarded: measured to be no faster'
    profile_with "$sgemm" "us: 10, $against, vendor_us: 12"
    expect 0 "$tool" run --wait "$client" sgemm lt pass-processors pass-lt-processors sgemm lt
    same "$(grep -c ': right' out) $(grep -c '^pass-.*untouched' out)" "4 2"
}

# The entry for the call's own problem was never timed beside cuBLAS, so it must not be what runs.
a_ranges_kernel_runs_between_its_sizes() {
    need_standin
    profile_with "${sgemm/m: 32/m: 16}" "us: 10, $against, vendor_us: 12" "${sgemm/m: 32/m: 64}" "us: 10, $against, vendor_us: 12" "$sgemm" "us: 1"
    sed -i -E '/vendor_us/ s/template:/range: {m: 16..64}, &/; /vendor_us/! s/naive/general/' "$XDG_DATA_HOME"/gemm-tune/profiles/test.yaml
    expect 0 "$tool" run --wait --verbose "$client" sgemm
    has out 'sgemm: right'
    has err '32x48x16 nn: naive '
}

the_copy_to_d_counts_against_us() {
    need_standin
    local problem="$sgemm, transa: t, lda: 48, ldb: 56, ldc: 80, batch: 3, stride_a: 0, stride_b: 904, stride_c: 2592, beta: 1"
    profile_with "$problem" "us: 10, $against, vendor_us: 11"
    expect 0 "$tool" run --wait "$client" lt-own-d
    has err '1 forwarded: measured to be no faster'
    profile_with "$problem" "us: 10, $against, vendor_us: 100"
    expect 0 "$tool" run --wait "$client" lt-own-d
    has out 'lt-own-d: right'
    # What lies between D's rows is not copied.
    profile_with "$sgemm, ldc: 6192, beta: 1" "us: 10, $against, vendor_us: 16"
    expect 0 "$tool" run --wait "$client" lt-narrow-d
    has out 'lt-narrow-d: right'
}

no_call_waits_for_a_compiler() {
    need_standin
    profile_with "$sgemm" "us: 10, $against, vendor_us: 12"
    export GEMMTUNE_CACHE_DIR=$PWD/cold
    expect 0 "$tool" run "$client" sgemm
    has out 'sgemm: untouched'
    has err '1 forwarded: made before our kernel was ready'
}

# dtype_of CASE OPTIONS...: the dtype that a case is recorded in.
dtype_of() {
    expect 0 "$tool" run -o shapes.csv "${@:2}" "$client" "$1"
    column shapes.csv dtype
}

the_callers_precision_is_a_floor() {
    need_standin
    same "$(dtype_of sgemm) $(dtype_of sgemm-tf32) $(dtype_of ex-tf32)" "f32 tf32 tf32"
    same "$(NVIDIA_TF32_OVERRIDE=0 dtype_of sgemm-tf32)" f32
    same "$(dtype_of sgemm --f32 f32x3) $(dtype_of sgemm-tf32 --f32 f32x3) $(dtype_of dgemm --f32 f32x3)" "f32x3 tf32 f64"
}

threads_share_a_context_and_contexts_share_nothing() {
    need_standin
    all_are_taken --threads sgemm lt
    has err 'took 8 of 8'
    all_are_taken --reset sgemm lt
    same "$(grep -c '^ours: open' out) $(grep -c 'took 2 of 2 calls' err)" "2 2"
}

# The stand-in aborts on another version's handle.
each_plug_in_keeps_its_own_cublas() {
    need_standin
    for major in 12 14; do build_standin $major; done
    for major in 12 13 14; do build_cublas_client "$TEST_FOLDER/$major" -shared -fPIC -o "$major.so"; done
    GEMMTUNE_TAKE=none expect 0 "$tool" run python3 -c 'import ctypes
for major, mode in (13, ctypes.RTLD_GLOBAL), (12, ctypes.RTLD_LOCAL), (14, ctypes.RTLD_LOCAL):
    ctypes.CDLL(f"./{major}.so", mode).main(3, (ctypes.c_char_p * 4)(b"", b"sgemm", b"lt", None))'
    same "$(sed -nE 's/^vendor (..).*/\1/p' out | xargs)" "13 13 13 12 12 12 14 14 14"
    has err 'took 0 of 2 calls to cuBLASLt 12.1.0'
    has err 'forwarded 2 other calls: a version of cuBLAS that we do not know'
}

run_tests our_declarations_match_nvidias it_links_no_cuda_library untuned_calls_are_forwarded_as_they_came \
    what_we_do_not_understand_is_never_taken taken_calls_are_right_on_the_callers_stream_and_workspace \
    the_measurement_decides the_copy_to_d_counts_against_us no_call_waits_for_a_compiler \
    the_callers_precision_is_a_floor threads_share_a_context_and_contexts_share_nothing \
    a_known_problem_is_counted_and_its_settings_still_count a_ranges_kernel_runs_between_its_sizes \
    each_plug_in_keeps_its_own_cublas
