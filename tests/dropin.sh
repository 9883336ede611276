# shellcheck shell=bash
# What the tests of the drop-ins and of `gemm-tune run` share.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

libraries=$BUILD_DIR/.libs
toolkit=${CUDA_HOME:-/usr/local/cuda}
unset GEMMTUNE_TAKE GEMMTUNE_WAIT GEMMTUNE_F32 GEMMTUNE_BLAS_MIN_FLOPS

need_drop_in() {
    need_device
    is_sanitized && skip "a sanitized library cannot be preloaded"
    export GEMMTUNE_DEVICE=$device
}

need_numpy() {
    need_drop_in
    /usr/bin/python3 -c 'import numpy' || skip "python3-numpy is not installed"
}

send_all_to_the_device() {
    need_drop_in
    export GEMMTUNE_BLAS_MIN_FLOPS=0 GEMMTUNE_RECORD=$PWD/record.csv
}

preloaded() {
    LD_PRELOAD=$libraries/libgemmtune-blas.so "$@"
}

calls_recorded() {
    if [ -f record.csv ]; then column record.csv count; fi | awk '{ sum += $1 } END { print sum + 0 }'
}

# profile_with PROBLEM MEASURED...: makes the user's profile for the test device, with an entry of
# the naive template for each pair.
profile_with() {
    local seed=$TEST_FOLDER/seed.yaml folder=$XDG_DATA_HOME/gemm-tune/profiles
    [ -f "$seed" ] || tune_quickly --shape 8x8x8 --trials 1 --profile "$seed" >/dev/null
    mkdir -p "$folder"
    {
        grep -E '^(format|device):' "$seed"
        echo entries:
        printf '  - {problem: {%s}, template: naive, revision: 1, params: {}, measured: {%s}}\n' "$@"
    } >"$folder/test.yaml"
}

# with_cublas ARGUMENTS...: compiles against NVIDIA's headers.
with_cublas() {
    [ -f "$toolkit/include/cublasLt.h" ] || skip "cuBLAS's headers are not installed"
    ${CC:-cc} -O1 -I"$SOURCE_DIR/src" -isystem "$toolkit/include" "$@"
}

# build_cublas_client FOLDER ARGUMENTS...: links against the cuBLAS there.
build_cublas_client() {
    local folder=$1
    shift
    with_cublas "$SOURCE_DIR"/{tests/cublas_client.c,src/check/element.c,src/problem/dtype.c} \
        -L"$folder" -Wl,-rpath,"$folder" -Wl,--no-as-needed -lcublas -lcublasLt -lm -pthread "$@"
}

# build_standin MAJOR: in the folder of that name, with versioned symbols like the real one's.
build_standin() {
    local folder=$TEST_FOLDER/$1 name flags=(-DLT)
    mkdir -p "$folder"
    for name in cublasLt cublas; do
        with_cublas -shared -fPIC "$SOURCE_DIR/tests/standin/cublas.c" -DSTANDIN_VERSION="${1}0100" "${flags[@]}" \
            -Wl,-soname,"lib$name.so.$1",--default-symver -o "$folder/lib$name.so.$1"
        ln -sf "lib$name.so.$1" "$folder/lib$name.so"
        flags=(-L"$folder" "-Wl,-rpath,$folder" -lcublasLt)
    done
}

# Makes $client, on the stand-in cuBLAS, and $tool preload a drop-in that runs on the test device.
need_standin() {
    need_drop_in
    client=$TEST_FOLDER/client
    if [ ! -x "$client" ]; then
        build_standin 13
        mkdir "$TEST_FOLDER/.libs"
        cp "$tool" "$TEST_FOLDER"
        cp {"$libraries"/libgemmtune-blas,"$BUILD_DIR"/tests/standin/.libs/libgemmtune-cublas}.so.1 "$TEST_FOLDER/.libs"
        build_cublas_client "$TEST_FOLDER/13" -o "$client"
    fi
    tool=$TEST_FOLDER/gemm-tune
}

# all_are_taken CLIENT-ARGUMENTS...: each call is ours, and right.
all_are_taken() {
    GEMMTUNE_TAKE=all expect 0 "$tool" run --wait "$client" "$@"
    lacks out '^vendor|wrong|untouched|status [^0]'
    local count
    count=$(grep -c ': right' out)
    same "$(awk '/^gemm-tune: took/ { taken += $3; seen += $5 } END { print taken, seen }' err)" "$count $count"
    lacks err 'forwarded|warning'
}
