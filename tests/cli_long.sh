#!/bin/bash
# The commands' cases that take many compiles.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

exhaustive_tries_each_config_once() {
    need_device
    expect 0 "$tool" --device "$device" --shape 40x40x40 --template wpt --set tile_size=4,8 \
        --set work_per_thread=4,8 --strategy exhaustive --budget 5m --log trials.csv
    same "$(column trials.csv params | tr -dc '0-9\n' | sort | xargs)" "44 84 88"
}

clblast_runs_beside_us() {
    need opencl:0
    /sbin/ldconfig -p | grep -q libclblast.so.1 || skip "CLBlast is not installed"
    is_sanitized && skip "the sanitizers cannot follow a C++ library that is opened at run time"
    expect 0 "$tool" bench --device opencl:0 --template naive --shape 33x20x17 --trans tn --against clblast --format csv
    same "$(column out peer) $(column out peer_status)" "clblast ok"
    # Another peer's stray write is not blamed on it.
    echo 'void cblas_sgemm(int l, int ta, int tb, int m, int n, int k, float alpha, float *a, int lda, float *b, int ldb,
        float beta, float *c, int ldc) { c[n] = 1; }' |
        ${CC:-cc} -shared -fPIC -x c - -Wl,--no-as-needed -l:libblas.so.3 -o stray.so || skip "there is no system BLAS"
    expect 1 "$tool" bench --device opencl:0 --template naive --shape 33x20x17 --trans tn --ldc 24 \
        --against blas,clblast --blas "$PWD/stray.so" --budget 1ms --format csv
    same "$(column out peer_status | xargs)" "wrong ok"
}

run_tests exhaustive_tries_each_config_once clblast_runs_beside_us
