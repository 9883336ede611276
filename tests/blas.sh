#!/bin/bash
# The drop-in BLAS.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

numpy_reaches_us() {
    send_all_to_the_device
    need_numpy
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
    send_all_to_the_device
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
    send_all_to_the_device
    build_client
    ulimit -c 0
    GEMMTUNE_DEVICE=99 expect 134 ./client
    has err 'no device 99.*no other BLAS'
}

a_failure_or_a_fork_warns_once() {
    send_all_to_the_device
    build_client -l:libblas.so.3 || skip "there is no system BLAS"
    GEMMTUNE_DEVICE=99 expect 0 ./client fork
    same "$(grep -c 'no device 99.*using the next BLAS' err) $(wc -l <err)" "1 1"
    expect 0 ./client fork
    same "$(grep -c 'forked.*using the next BLAS' err) $(wc -l <err) $(calls_recorded)" "1 1 1"
}

# build_other NAME FLAGS...: tests/blas_other.c as a BLAS, and as a plug-in that calls that one.
build_other() {
    local name=$1
    shift
    ${CC:-cc} -shared -fPIC "$SOURCE_DIR/tests/blas_other.c" -DLIBRARY "$@" -o "lib$name.so"
    ${CC:-cc} -shared -fPIC "$SOURCE_DIR/tests/blas_other.c" "$@" -o "$name.so" -L. -l"$name" -Wl,-rpath,"$PWD"
}

# The two share their symbols' names, and each must get its own caller's arguments whole.
what_we_cannot_read_is_forwarded_as_it_came() {
    need_drop_in
    build_other narrow -DINTEGER=int
    build_other wide -DINTEGER=long
    script='import ctypes
for name in "wide", "narrow", "wide": ctypes.CDLL(f"./{name}.so").call_blas()'
    expect 0 python3 -c "$script"
    mv out alone
    has alone '^8-byte dgemm_ N N 4294967298 '
    has alone '^4-byte cblas_zgemm 102 114 '
    GEMMTUNE_TAKE=all expect 0 "$tool" run python3 -c "$script"
    same "$(cat out)" "$(cat alone)"
    has err 'forwarded 8 calls: the BLAS has 64-bit integers'
    has err "forwarded 4 calls: .*the vendor's to judge"
}

alone_it_reports_bad_arguments() {
    need_drop_in
    ${CC:-cc} -shared -fPIC "$SOURCE_DIR/tests/blas_other.c" -DINTEGER=int -o alone.so -L"$libraries" -Wl,-rpath,"$libraries" -lgemmtune-blas
    expect 0 python3 -c 'import ctypes; ctypes.CDLL("./alone.so").call_blas()'
    same "$(awk '{ print $5, $8 }' err | xargs)" "DGEMM 1 DGEMM 8 cblas_zgemm 2 cblas_zgemm 9"
}

# multiplies SIZE SECONDS: a script that squares a matrix until we have taken a call, or for so long.
multiplies() {
    cat <<END
import time, numpy as np
a = np.random.default_rng(0).integers(-9, 9, ($1, $1))
right, a, end = a @ a, a.astype(np.float32), time.time() + $2
while time.time() < end and ": naive " not in open("err").read():
    assert (a @ a == right).all()
    time.sleep(0.02)
assert (a @ a == right).all()
END
}

# measure_blas SIZE OURS VENDOR'S: a profile with those microseconds against the system's BLAS.
measure_blas() {
    expect 0 "$tool" run /usr/bin/python3 -c "$(multiplies "$1" 0)"
    has err "f32 $1x$1x$1 nn, 1 call"
    read -r vendor version < <(sed -n 's/.* call to //p' err)
    profile_with "dtype: f32, m: $1, n: $1, k: $1" "us: $2, vendor: $vendor, vendor_version: $version, vendor_us: $3"
}

the_next_blas_serves_until_the_kernel_is_built() {
    need_numpy
    measure_blas 128 1000 5000
    GEMMTUNE_CACHE_DIR=$PWD/cold GEMMTUNE_LOG=1 expect 0 "$tool" run /usr/bin/python3 -c "$(multiplies 128 60)
time.sleep(0.2); a @ a"
    has err '^gemm-tune: took [1-9][0-9]* of .* which saved'
    has err 'forwarded: made before our kernel was ready'
    expect 0 "$tool" run --wait /usr/bin/python3 -c "$(multiplies 128 0)"
    has err 'took 1 of 1 call .* saved 3.9 ms'
}

# Tuning leaves such an entry, which another release may run, and adds its winner after it.
an_entry_that_cannot_run_hides_no_other() {
    need_numpy
    local profile=$XDG_DATA_HOME/gemm-tune/profiles/test.yaml us
    for us in 1000 9000; do
        measure_blas 128 1000 5000
        sed -i "/template: naive/ { h; s/naive/wgmma/; s/us: 1000/us: $us/; G }" "$profile"
        expect 0 "$tool" run --wait /usr/bin/python3 -c "$(multiplies 128 0)"
        has err 'took 1 of 1 call'
        rm "$profile"
    done
}

# BLAS forbids a C that is A, and the library refuses it.
a_refused_call_does_not_cost_the_next_its_kernel() {
    need_numpy
    GEMMTUNE_TAKE=all expect 0 "$tool" run --wait /usr/bin/python3 -c 'import ctypes, numpy as np
a, c, one = np.ones((64, 64), "f4"), np.ones((64, 64), "f4"), ctypes.c_float(1)
for to in a, c:
    x, y = ctypes.c_void_p(a.ctypes.data), ctypes.c_void_p(to.ctypes.data)
    ctypes.CDLL(None).cblas_sgemm(101, 111, 111, 64, 64, 64, one, x, 64, x, 64, one, y, 64)'
    has err 'took 1 of 2 calls'
}

# They are copied, so the kernel that was built for them must be the one for the copies.
arrays_that_are_not_aligned_need_no_second_plan() {
    need_numpy
    GEMMTUNE_TAKE=all GEMMTUNE_LOG=1 expect 0 "$tool" run --wait /usr/bin/python3 -c 'import ctypes as t, numpy as np
a, c = (np.zeros(64 * 64 * 8 + 4, "u1")[4:].view("f8") for _ in "ac")
a[:] = 1
at = lambda x: t.c_void_p(x.ctypes.data)
t.CDLL(None).cblas_dgemm(102, 111, 111, 64, 64, 64, t.c_double(1), at(a), 64, at(a), 64, t.c_double(0), at(c), 64)
assert (c == 64).all()'
    has err 'took 1 of 1 call'
    same "$(grep -cE ': (default|nearest|exact), ' err)" 1
}

# The tool sees one program's calls as too small, and none of the other's, which go to gemv.
the_benchmark_of_programs_counts_every_call() {
    need_numpy
    PYTHONDONTWRITEBYTECODE=1 expect 0 /usr/bin/python3 "$SOURCE_DIR"/benchmarks/{run_speedup,numpy_apps}.py \
        tiny one-row --tool "$tool" --rounds 1 --steps 1
    same "$(column out calls | xargs)" "1000 0"
    has err 'one-row.* saw no call'
}

# The second problem's kernel is new, and while PoCL compiles that it would launch no other.
a_ready_kernel_stands_back_during_a_build() {
    need_numpy
    GEMMTUNE_TAKE=all XDG_CACHE_HOME=$PWD/cold GEMMTUNE_RECORD=$PWD/record.csv GEMMTUNE_LOG=1 \
        expect 0 "$tool" run /usr/bin/python3 -c "$(multiplies 128 60 | sed 's/: naive /: default, /')
time.sleep(0.2); a @ a; a.astype(float) @ a.astype(float)
for _ in range(1000): a @ a"
    taken=$(calls_recorded)
    ((taken >= 1 && taken < 1000)) || fail "$taken calls were taken"
}

# The profile flatters the naive kernel, which takes milliseconds.
a_kernel_that_is_slower_in_practice_is_given_back() {
    need_numpy
    measure_blas 128 1 200
    GEMMTUNE_LOG=1 expect 0 "$tool" run /usr/bin/python3 -c "$(multiplies 128 60)
time.sleep(0.2)
for _ in range(600): a @ a"
    has err '^gemm-tune: took [1-9]'
    has err 'forwarded: our kernel turned out to be slower'
}

scaling_c_is_no_product() {
    need_numpy
    GEMMTUNE_TAKE=all expect 0 "$tool" run /usr/bin/python3 -c 'import ctypes as t, numpy as np
a, c = np.ones((2, 128, 128))
at = lambda x: t.c_void_p(x.ctypes.data)
t.CDLL(None).cblas_dgemm(102, 111, 111, 128, 128, 128, t.c_double(0), at(a), 128, at(a), 128, t.c_double(2), at(c), 128)
t.CDLL(None).cblas_dgemm(102, 111, 111, 128, 128, 0, t.c_double(1), at(a), 128, at(a), 128, t.c_double(2), at(c), 128)
t.CDLL(None).cblas_dgemm(102, 111, 111, 0, 128, 128, t.c_double(1), at(a), 128, at(a), 128, t.c_double(2), at(c), 128)
assert (c == 4).all()'
    has err '^gemm-tune: forwarded 3 calls: nothing to multiply'
    lacks err took
}

# A lead of 40% is none once the device's threads have to be woken.
a_call_that_we_lose_opens_no_device() {
    need_numpy
    measure_blas 128 100 140
    expect 0 "$tool" run --wait /usr/bin/python3 -c "$(multiplies 128 0)
assert 'OpenCL' not in open('/proc/self/maps').read()"
    has err '1 forwarded: measured to be no faster'
    lacks err 'worth tuning'
}

by_hand_it_takes_large_calls_that_nobody_measured() {
    need_numpy
    export GEMMTUNE_WAIT=1 GEMMTUNE_RECORD=$PWD/record.csv
    script='import numpy as np
for size in 360, 370: a = np.ones((size, size), np.float32); assert (a @ a.copy() == size).all()'
    expect 0 preloaded /usr/bin/python3 -c "$script"
    same "$(column record.csv m | xargs)" 370
    rm record.csv
    for take in measured none; do
        GEMMTUNE_TAKE=$take expect 0 preloaded /usr/bin/python3 -c "$script"
        same "$(calls_recorded)" 0
    done
    GEMMTUNE_TAKE=some expect 0 preloaded /usr/bin/python3 -c "$script"
    has err 'GEMMTUNE_TAKE is not measured, all or none'
}

run_tests arrays_that_are_not_aligned_need_no_second_plan the_benchmark_of_programs_counts_every_call \
    numpy_reaches_us linked_alone_it_writes_only_the_window with_no_other_blas_a_failure_aborts \
    a_failure_or_a_fork_warns_once what_we_cannot_read_is_forwarded_as_it_came alone_it_reports_bad_arguments \
    the_next_blas_serves_until_the_kernel_is_built a_call_that_we_lose_opens_no_device \
    a_ready_kernel_stands_back_during_a_build a_kernel_that_is_slower_in_practice_is_given_back \
    a_refused_call_does_not_cost_the_next_its_kernel an_entry_that_cannot_run_hides_no_other \
    scaling_c_is_no_product by_hand_it_takes_large_calls_that_nobody_measured
