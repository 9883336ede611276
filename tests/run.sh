#!/bin/bash
# gemm-tune run, as a program's parent.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

# Defines product(size) for a script.
prelude='import os, signal, subprocess, sys, time, numpy as np
def product(size): np.ones((size, 128), np.float32) @ np.ones((128, 128), np.float32)
'

shapes() {
    paste -d: <(column shapes.csv m) <(column shapes.csv count) | sort | xargs
}

# shellcheck disable=SC2016 # the program expands these
it_passes_on_input_output_and_status() {
    need_drop_in
    mkdir temporary
    export TMPDIR=temporary
    expect 3 "$tool" run --quiet -- sh -c 'cat; echo "$1" >&2; exit 3' sh --tune <<<input
    same "$(cat out) $(cat err)" "input --tune"
    expect 127 "$tool" run no-such-program
    same "$(cat err)" "gemm-tune: cannot run no-such-program: No such file or directory"
    expect 126 "$tool" run "$PWD"
    expect 0 "$tool" run true
    has err 'true made no call'
    has err JAX
    expect 0 "$tool" run -o calls.csv true
    expect 2 "$tool" workload calls.csv
    has err 'holds no problems'
    expect 1 "$tool" run false
    same "$(cat err)" "gemm-tune: false failed, and had made no call that we could see"
    same "$(ls temporary)" ""
    # What the user had preloaded, blocked or ignored stays so.
    state='grep -E "^Sig(Blk|Ign)" /proc/self/status; echo "${LD_PRELOAD##*:}"'
    for signal in HUP XFSZ; do
        trap '' $signal
        same "$(LD_PRELOAD=libm.so.6 "$tool" run --quiet sh -c "$state")" "$(LD_PRELOAD=libm.so.6 sh -c "$state")"
    done
}

it_dies_as_the_program_did() {
    need_drop_in
    same "$(python3 -c 'import subprocess, sys
print(subprocess.run(sys.argv[1:]).returncode)' "$tool" run --quiet sh -c 'kill -USR1 $$')" -10
}

bad_options_are_refused_before_the_program_runs() {
    need_drop_in
    expect 2 "$tool" run
    has err 'usage: gemm-tune run'
    for options in '--f32 f16' '--shape 8x8x8' '--tune --strategy best' '--tune --shard x' '--profile missing' '-o /proc/x/y'; do
        # shellcheck disable=SC2086
        expect 2 "$tool" run $options touch ran
    done
    mkdir 10:30 && cp "$SOURCE_DIR/tests/released/cpu.yaml" 10:30/p.yaml && ln -s 10:30 latest
    expect 2 "$tool" run --profile latest/p.yaml touch ran
    has err '10:30/p.yaml has a colon'
    [ ! -e ran ] || fail "the program ran"
}

it_runs_from_a_folder_with_a_space() {
    need_numpy
    mkdir -p "my tools"/{bin,lib}
    cp "$tool" "my tools/bin"
    cp "$libraries"/libgemmtune-blas.so.1 "my tools/lib"
    expect 0 "my tools/bin/gemm-tune" run /usr/bin/python3 -c "$prelude
product(100); assert 'my tools' in open('/proc/self/maps').read()"
    has err 'took 0 of 1 call'
}

every_process_leaves_its_shapes() {
    need_numpy
    expect 0 "$tool" run -o shapes.csv /usr/bin/python3 -c "$prelude
os.chdir('/')
product(100), product(2)
if not os.fork():
    product(100), product(101), os._exit(0)
os.wait()
subprocess.run([sys.executable, '-c', sys.argv[1] + 'product(100), product(102), os.kill(os.getpid(), 9)'])" "$prelude"
    same "$(shapes)" "100:3 101:1 102:1"
    has err 'took 0 of 5 calls'
    has err 'forwarded 1 other call: too small'
    same "$(grep -A1 'worth tuning' err | tail -1)" "    f32 100x128x128 nn, 3 calls"
}

a_failed_write_of_the_shapes_names_its_file() {
    need_numpy
    expect 1 "$tool" run -o /dev/full /usr/bin/python3 -c "$prelude
product(100)"
    has err 'cannot write /dev/full: No space left'
}

the_shapes_replace_no_profile() {
    cp "$SOURCE_DIR/tests/released/cpu.yaml" p.yaml
    for options in '--profile p.yaml' --tune; do
        # shellcheck disable=SC2086 # a list of options
        expect 2 "$tool" run $options -o p.yaml touch ran
        has err 'would overwrite the input'
    done
    for option in --log --profile; do
        expect 2 "$tool" run --tune $option new.yaml -o new.yaml touch ran
        has err "would overwrite the $option"
    done
    cp p.yaml first
    expect 2 "$tool" run --profile first --profile p.yaml -o first touch ran
    cmp first p.yaml
    cmp p.yaml "$SOURCE_DIR/tests/released/cpu.yaml"
    [ ! -e ran ]
}

a_server_that_is_stopped_is_tuned() {
    need_numpy
    mkfifo ready
    "$tool" run --tune --template naive --trials 1 --profile tuned.yaml -o shapes.csv /usr/bin/python3 -c "$prelude
product(100); open('ready', 'w').close(); time.sleep(60)" >out 2>err &
    cat ready
    kill -TERM $!
    wait $! && status=0 || status=$?
    same "$status $(shapes) $(cat out)" "143 100:1 "
    has tuned.yaml 'm: 100, n: 128, k: 128'
    has tuned.yaml 'vendor_us'
    # The call is the problem that was tuned, and its library the one that was timed.
    expect 0 "$tool" run --wait --profile tuned.yaml /usr/bin/python3 -c "$prelude
product(100)"
    has err 'took 1 of 1|1 forwarded: measured'
}

shapes_outlive_a_failed_tuning() {
    need_numpy
    expect 2 "$tool" run --tune --template none /usr/bin/python3 -c "$prelude
product(100)"
    cp "$(sed -n "s/.*shapes are in \(.*\), for .*/\1/p" err)" shapes.csv
    same "$(shapes)" 100:1
}

# The stand-in's "GPU 1" is not to be found.
a_missing_device_fails_only_if_nothing_was_tuned() {
    need_numpy
    need_standin
    expect 1 "$tool" run --tune "$client" sgemm
    has err 'calls to cuBLASLt are not tuned'
    expect 0 "$tool" run --tune --template naive --trials 1 --log log.csv /usr/bin/python3 -c "$prelude
product(100); subprocess.run(sys.argv[1:])" "$client" sgemm
    has err 'calls to cuBLASLt are not tuned'
    has err 'Saved 1 problem'
    has log-1.csv naive
    for file in one.yaml one; do
        expect 1 "$tool" run --tune --profile $file /usr/bin/python3 -c "$prelude
product(100); subprocess.run(sys.argv[1:])" "$client" sgemm
        has err "$file is for the GPU"
    done
}

a_log_with_a_suffix_never_replaces_the_shapes() {
    need_numpy
    expect 2 "$tool" run --tune --shard 0/2 --log t.csv -o t.shard-0-of-2.csv /usr/bin/python3 -c "$prelude
product(100)"
    has err '--log would overwrite the input'
    same "$(column t.shard-0-of-2.csv m)" 100
}

calls_that_are_too_large_are_not_bad_input() {
    need_numpy
    POCL_MEMORY_LIMIT=1 expect 1 "$tool" run --tune /usr/bin/python3 -c "import numpy as np
np.ones((9000, 8), np.float32) @ np.ones((8, 9000), np.float32)"
    has err 'is too large.*it is not tuned'
    has err 'are not tuned: none suits'
}

only_a_lone_device_is_the_programs() {
    need_drop_in
    expect 0 env -u GEMMTUNE_DEVICE "$tool" run --device OpenCL:0 printenv GEMMTUNE_DEVICE
    same "$(cat out)" OpenCL:0
    for list in opencl:0,opencl:0 'opencl:0 opencl:0'; do
        expect 1 env -u GEMMTUNE_DEVICE "$tool" run --device "$list" printenv GEMMTUNE_DEVICE
    done
}

run_tests it_passes_on_input_output_and_status it_dies_as_the_program_did \
    bad_options_are_refused_before_the_program_runs it_runs_from_a_folder_with_a_space \
    every_process_leaves_its_shapes a_server_that_is_stopped_is_tuned shapes_outlive_a_failed_tuning \
    a_missing_device_fails_only_if_nothing_was_tuned a_failed_write_of_the_shapes_names_its_file \
    the_shapes_replace_no_profile a_log_with_a_suffix_never_replaces_the_shapes \
    calls_that_are_too_large_are_not_bad_input only_a_lone_device_is_the_programs
