#!/bin/bash
# Drivers and accounts that are not like the usual ones.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

need_pocl() {
    need_device
    "$tool" devices --device "$device" --format csv | grep -q 'Portable Computing' || skip "this needs PoCL"
}

the_fallback_runs_in_small_groups() {
    need_pocl
    for limit in 32 3; do
        POCL_MAX_WORK_GROUP_SIZE=$limit expect 0 "$tool" verify --device "$device" --template general \
            --shape 21x18x11 --epilogue bias --format csv
        same "$(column out status)" ok
    done
}

an_account_with_no_home_has_its_device() {
    need_pocl
    unset XDG_CACHE_HOME XDG_DATA_HOME XDG_STATE_HOME POCL_CACHE_DIR
    export TMPDIR=$PWD HOME=/dev/null/home
    expect 0 "$tool" devices --device "$device"
    same "$(stat -c %a "gemm-tune-pocl-$EUID")" 700

    # A folder that others can write to is not used.
    rm -r "gemm-tune-pocl-$EUID"
    mkdir -m 777 "gemm-tune-pocl-$EUID"
    expect 0 "$tool" devices --device "$device"
    same "$(ls -A "gemm-tune-pocl-$EUID")" ""

    TMPDIR=missing expect 0 "$tool" devices --device "$device"

    POCL_CACHE_DIR=/dev/null/cache expect 2 "$tool" devices --device "$device"
    has err 'is installed, but offers no device.*POCL_CACHE_DIR'
}

# Like the real one, this NVRTC opens its builtins by name when it compiles.
nvrtc_in_a_wheel_finds_its_builtins() {
    grep -q '^#define HAVE_CUDA ' "$BUILD_DIR/config.h" || skip "this build has no CUDA backend"
    wheel=$PWD/site-packages/nvidia/cu14/lib
    mkdir -p "$wheel"
    echo 'int builtins;' | $CC -shared -fPIC -xc - -Wl,-soname,libnvrtc-builtins.so.14.2 \
        -o "$wheel/libnvrtc-builtins.so.14.2"
    $CC -shared -fPIC "$SOURCE_DIR/tests/fake_nvrtc.c" -ldl -o "$wheel/libnvrtc.so.14"
    for route in "GEMMTUNE_CUDA_PATH=$PWD/site-packages/nvidia" "GEMMTUNE_NVRTC=$wheel/libnvrtc.so.14" \
        "CUDA_HOME=${wheel%/lib}"; do
        env "$route" "$tool" export --arch sm_90 --shape 8x8x8 --output export 2>err || true
        has err 'error: this NVRTC has its builtins'
    done
}

# The stand-in driver counts two GPUs, and then cannot find the first.
a_failing_gpu_takes_no_number() {
    need opencl:0
    sed -n 's/^ *F([a-z_]*, "\([A-Za-z_0-9]*\)".*/int \1(void) { return 0; }/p' "$SOURCE_DIR/src/backend/cuda_api.h" |
        sed 's/cuDeviceGetCount(void) {/cuDeviceGetCount(int *count) { *count = 2;/; /cuDeviceGet(/s/0/999/' >cuda.c
    ${CC:-cc} -shared -fPIC cuda.c -o libcuda.so.1
    export LD_LIBRARY_PATH=$PWD:${LD_LIBRARY_PATH:-}
    expect 2 "$tool" show --device cuda:0 --shape 1x1x1
    if grep -q 'left out of this build' err; then skip "this build has no CUDA"; fi
    has err 'error 999 while finding a device'
    expect 0 "$tool" devices --device 0 --format csv
    same "$(column out id)" opencl:0
}

# With more rows than a tile, long lines are taken a few at a time.
thin_products_with_long_lines_are_right() {
    need_cpu
    printf '%s\n' dtype,m,n,k,transa,transb f32,7,301,16387,n,t f32,301,7,16387,n,n >rows.csv
    expect 0 "$tool" verify --device "$device" --template cpu_thin --set split=1 --workload rows.csv --format csv
    same "$(column out status | xargs)" "ok ok"
}

run_tests thin_products_with_long_lines_are_right \
    a_failing_gpu_takes_no_number the_fallback_runs_in_small_groups an_account_with_no_home_has_its_device \
    nvrtc_in_a_wheel_finds_its_builtins
