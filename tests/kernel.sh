#!/bin/bash
# `gemm-tune kernel`, its examples, and the example of a GEMM template.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

examples=$SOURCE_DIR/examples
faulty=$SOURCE_DIR/tests/kernels/faulty.yaml

kernel() {
    "$tool" kernel --device "$device" --budget 5m "$@"
}

status_of() {
    awk -F, -v params="fault=$1" '$4 == params { status = $5 } END { print status }' trials.csv
}

each_fault_is_named() {
    need_device
    expect 0 kernel "$faulty" --strategy exhaustive --set fault=0,1,2,3,4,5,6,7,8,9,10,12,13,15,16 \
        --log trials.csv --format csv --quiet
    same "$(status_of 0) $(status_of 1) $(status_of 10) $(status_of 12)" "ok ok crash compile"
    has trials.csv 'fault=2,wrong,.*y\[999\] is [-0-9.]+, and the reference gives'
    has trials.csv 'fault=3,wrong,.*keys\[2\] is 1152921504606846979, and the reference gives 1152921504606846978'
    has trials.csv 'fault=4,wrong,.*keys\[7\] is not written'
    has trials.csv 'fault=5,wrong,.*keys\[1000\] is 0, and the reference leaves it alone'
    has trials.csv 'fault=6,wrong,.*past the end of y'
    has trials.csv 'fault=7,wrong,.*before the start of y'
    has trials.csv 'fault=8,wrong,.*changed x'
    has trials.csv 'fault=9,wrong,.*past the end of the workspace'
    same "$(status_of 13) $(status_of 15) $(status_of 16)" "wrong wrong wrong"
    has err '1 crash, the first with fault=10'
    has err '1 compile, the first with fault=12: .*planted'
    has err '11 wrong'
    lacks err 'Tuning'
    has out ',faulty,ok,yes,.*,15,fault=[01],update: -DBROKEN=0$'
    [[ ! -e $XDG_DATA_HOME && -z $(find "$XDG_STATE_HOME" -type f) ]]
}

a_hang_is_survived() {
    need_device
    sed "s/{from: 0, to: 16}/[0, 11, 1]/" "$faulty" >k.yaml
    cp "${faulty%.yaml}.cl" .
    # Once before, so that a driver that compiles at the first launch is not timed out.
    expect 0 kernel k.yaml --trials 1
    expect 0 kernel k.yaml --strategy exhaustive --timeout 2s --jobs 1 --log trials.csv
    same "$(column trials.csv status | xargs)" "ok timeout ok"
    has err '1 timeout, the first with fault=11'
}

a_winner_must_pass_a_second_check() {
    need_device
    expect 2 kernel "$faulty" --set fault=14 --log same.h -o ./same.h
    has err 'would overwrite the --log'
    expect 1 kernel "$faulty" --set fault=14 --log trials.csv
    same "$(column trials.csv status | xargs)" "ok wrong"
    has err 'on other inputs, keys\[0\] is not written, and the reference gives -1'
    has err 'nothing works'
    has out 'faulty +failed'
    lacks out '#define'
}

# The second template crashes only after the first has run, as it does when they are compared.
a_crash_in_the_comparison_is_named() {
    need_device
    cat >k.cl <<'END'
#include "prelude.h"
KERNEL(1, 1) one(BUFFER(y), BUFFER(mark), int role)
{
    volatile GLOBAL int *y = POINTER(int, y), *mark = POINTER(int, mark);
    y[role == 2 && *mark == 77 ? 1L << 44 : 0] = 1;
    if (role == 1)
        *mark = 77;
}
END
    local launch='kernel: one, threads: 1, groups: 1, args: [buffer y, buffer mark, int'
    cat >k.yaml <<END
format: 1
name: k
sizes: {n: 1}
buffers: {y: {type: i32, length: n, output: true}}
reference: {source: k.cl, kernel: one, threads: 1, groups: 1, args: [buffer y, buffer y, int 0]}
templates:
  first: {source: k.cl, workspace: {mark: 4}, launches: [{$launch 1]}]}
  second: {source: k.cl, workspace: {mark: 4}, launches: [{$launch 2]}]}
END
    kernel k.yaml --format csv --quiet >out 2>err || true
    has out 'second,failed'
    has err 'second: 1 crash'
    lacks err 'first: 1 crash'
}

a_bad_reference_is_blamed() {
    need_device
    expect 1 kernel "$faulty" --size reference_fault=10,13,15,6,0 --set fault=0 --format csv
    has err 'reference_fault=10: the reference failed: crash'
    has err 'reference_fault=13: the reference failed: wrong: y\[3\] is NaN'
    has err 'reference_fault=15: the reference failed: wrong: it changed no output'
    has err 'reference_fault=6: the reference failed: wrong: it wrote past the end of y'
    same "$(column out status | xargs)" "untuned untuned untuned untuned ok"
}

a_result_that_looks_like_poison_is_checked() {
    need_device
    sed 's/, fill: {from: 1, to: 2}, output: true, tolerance: 1e-3/, fill: zero, output: true/
        s/x: {type: f32, length: n/&, fill: zero/' "$faulty" >k.yaml
    cp "${faulty%.yaml}.cl" .
    expect 0 kernel k.yaml --size n=1 --set fault=0,15 --log trials.csv
    same "$(status_of 0) $(status_of 15)" "ok wrong"
}

sizes_and_formats() {
    need_device
    expect 0 kernel "$faulty" --size n=10,20,reference_fault=0 --size N=30 --set fault=0 --format csv
    same "$(column out n | xargs)" "10 20 30"
    paste <(column out n) <(column out us) <(column out gbps) <(column out gflops) |
        awk '{ bytes = $2 * $3 * 1000 / $1 } bytes < 19 || bytes > 21 || $3 < 9.5 * $4 || $3 > 10.5 * $4 { exit 1 }'
    expect 0 kernel "$faulty" --set fault=0 --format json --verbose
    has out '^  \{"n": 1000, "reference_fault": 0, "template": "faulty", "status": "ok", "winner": "yes", "us": [0-9]'
    has err 'faulty fault=0: [0-9.]+ us'
    sed 's/n: 1000/size_us: 6, us: 7, &/' "$faulty" >k.yaml
    cp "${faulty%.yaml}.cl" .
    expect 0 kernel k.yaml --trials 1 --format csv --log trials.csv
    same "$(column out size_us) $(column out size_size_us) $(column trials.csv size_size_us)" "6 7 7"
    # As an editor on Windows saves it.
    { printf '\xEF\xBB\xBF' && sed 's/$/\r/; s/^sizes/Sizes/; s/f32/F32/' "$faulty"; } >k.yaml
    expect 0 kernel k.yaml --trials 1
    has out '^// update in faulty.cl, 1 groups, 1 threads'
    has out '^#define BROKEN 0$'
    expect 1 kernel k.yaml --budget 0.001ms
    has err 'the budget left 1 row untuned'
}

# interrupt OUTPUT OPTIONS...: stops a long run after its first trial, which must give status 130.
interrupt() {
    need_device
    # Bash would have a background job ignore SIGINT.
    env --default-signal=INT "$tool" kernel "$faulty" --device "$device" --set fault=0 "${@:2}" \
        --size "n=$(seq -s, 10 73)" --size reference_fault=0,0,0,0 --log trials.csv >"$1" 2>err &
    local tuner=$! status=0
    until grep -qs ',ok,' trials.csv || ! kill -0 $tuner; do sleep 0.02; done
    kill -INT $tuner
    wait $tuner || status=$?
    same $status 130
}

a_signal_prints_what_is_done() {
    interrupt out --budget 1h --format csv
    has out '^10,0,faulty,ok,yes'
    has out '^73,0,faulty,untuned'
    has err 'the interruption left'
}

a_signal_outranks_a_failure_to_print() {
    interrupt /dev/full --budget 1000000h
    has err 'for up to 1e\+08 s'
}

# refused MESSAGE EDIT [OPTIONS...]
refused() {
    sed "$2" "$manifest" >k.yaml
    expect 2 kernel k.yaml "${@:3}"
    has err "$1"
}

bad_manifests_are_refused() {
    need_device
    cp "${faulty%.yaml}.cl" "$examples"/transpose/*.{cl,h} .
    local manifest=$faulty
    refused 'k.yaml:1: the file is empty' d
    refused 'k.yaml:2: manifest format 2' 's/format: 1/format: 2/'
    refused 'k.yaml:10: unknown key byte;' 's/^bytes/byte/'
    refused 'k.yaml:2: reference is missing' '/^reference:/,/args/d'
    refused "k.yaml:5: '1e3' is not a whole number" 's/n: 1000/n: 1e3/'
    refused 'k.yaml:5: the name cpu is taken' 's/n: 1000/cpu: 1/'
    refused 'k.yaml:7: the name n is taken' 's/  x:/  n:/'
    refused "k.yaml:7: the type is 'float'; use i8" 's/f32/float/'
    refused "k.yaml:8: .*in 'x'" '8s/length: n/length: x/'
    refused "k.yaml:8: the fill is 'ones'" 's/{from: 1, to: 2}/ones/'
    refused 'k.yaml:8: the fill of y cannot go from 3 to 2' 's/from: 1,/from: 3,/'
    refused 'k.yaml:7: the fill of x cannot go from 0 to 256 in u8' '7s/f32/u8, fill: {from: 0, to: 256}/'
    refused 'k.yaml:8: the fill of y cannot have 3 ones per 2' 's/from: 1, to: 2/ones: 3, per: 2/'
    refused "k.yaml:8: the tolerance is 'nan'" 's/1e-3/nan/'
    refused 'k.yaml:9: keys is compared exactly' 's/type: i64/&, tolerance: 0.1/'
    refused 'k.yaml:[67]: no buffer has' 's/, output: true.*}/}/'
    refused 'k.yaml:[0-9]+: there is no file naive.h' 's/faulty.cl/naive.h/'
    refused 'k.yaml: the reference needs 99999 threads' '14s/1/99999/'
    refused 'no allowed config .*faulty needs n < 5, at n=1000' 's/^flops.*/constraints: n < 5/'
    refused 'k.yaml:7: the length of x is 0.*at n=0' '' --size n=0
    refused 'k.yaml:7: x needs .* GiB' '' --size n=9000000000000000
    refused "faulty has no size 'm'; use n or reference_fault" '' --size m=1
    refused "--size n is '1k'" '' --size n=1k
    refused '--size takes a name' '' --size 10
    refused 'limit of 64 values' '' --size "n=$(seq -s, 65)"
    refused 'limit of 1024 combinations' '' --size "n=$(seq -s, 64)" --size "reference_fault=$(seq -s, 17)"
    refused 'has a parameter tile; see k.yaml' '' --set tile=1
    refused "no template 'reference'" '' --template reference
    refused "not from GEMM's flags" '' --shape 1x1x1
    manifest=$examples/transpose/transpose.yaml
    refused 'k.yaml:[0-9]+: copy is not the baseline' '/^baseline/d'
    refused "k.yaml:15: the baseline is 'other'" 's/^baseline.*/baseline: other/; /^    reference/,/groups/d'
    refused 'k.yaml:4: params belongs inside' 's/^about.*/params: {a: [1]}/'
    refused 'has a parameter width; see k.yaml' '' --template local --set width=8
    expect 2 kernel missing.yaml
    has err 'missing.yaml: No such file'
}

# passes ARGUMENTS...: every trial is right.
passes() {
    expect 0 kernel --log trials.csv --format csv --verbose "$@"
    same "$(column trials.csv status | sort -u) $(column out status | sort -u)" "ok ok"
}

transpose_runs() {
    need_device
    passes "$examples/transpose/transpose.yaml" --size rows=132,columns=76 --template padded,copy --trials 1
    same "$(column out template | xargs) $(column out winner | xargs)" "padded copy yes no"
    same "$(column out of_baseline | tail -1)" 1.000
}

where_runs() {
    need_device
    passes "$examples/where/where.yaml" --size percent=0,50,100 --size n=1,100003 --trials 1
    same "$(column out winner | grep -c yes)" 6
}

crossover_is_found() {
    need_command python3
    printf 'percent,n,winner,us\n1,10,yes,5\n1,100,no,1\n1,100,yes,5\n1,1000,yes,5\n' >gpu.csv
    printf 'percent,n,winner,us\n1,10,yes,1\n1,100,yes,4\n1,1000,yes,40\n' >cpu.csv
    expect 0 python3 "$examples/where/crossover.py" gpu.csv cpu.csv
    has out '1% true: the GPU wins from 1000, and loses at 100'
    expect 0 python3 "$examples/where/crossover.py" gpu.csv cpu.csv --link 0.03
    has out 'the CPU still wins at 1000'
}

use_oclgrind() {
    need_oclgrind
    export GEMMTUNE_CACHE_DIR=$PWD/cache
    export OCLGRIND_BUILD_OPTIONS='-cl-opt-disable -Dalways_inline=noinline' OCLGRIND_MAX_ERRORS=3
    device=opencl:0
    need_device
}

the_examples_have_no_races() {
    use_oclgrind
    passes "$examples/transpose/transpose.yaml" --size rows=36,columns=20 --set threads=64 --trials 1 --timeout 1m
    lacks err 'Invalid|race|divergence|FATAL|Unaligned'
    passes "$examples/where/where.yaml" --size percent=90,n=2100 --set threads=64 --set groups_per_unit=2 --timeout 1m
    has out 'count_true.*write_indices'
    lacks err 'Invalid|race|divergence|FATAL|Unaligned'
}

oclgrind_sees_a_missing_barrier() {
    use_oclgrind
    cp "$examples"/transpose/* .
    grep -v BARRIER "$examples/transpose/tiled.cl" >tiled.cl
    kernel transpose.yaml --size rows=16,columns=16 --template padded --set threads=64 --trials 1 \
        --verbose >out 2>err || true
    has err 'data race'
}

the_example_template_tunes_and_verifies() {
    need_device
    local options=(--device "$device" --templates "$examples/template" --profile mine.yaml)
    expect 0 "$tool" "${options[@]}" --template strips --shape 37x70x19 --trials 2 --budget 5m
    has mine.yaml 'template: strips'
    expect 0 "$tool" verify "${options[@]}"
    has out 'strips +exact +ok'
}

# listing PAGE LANGUAGE: the first listing in that language on a page of the docs
listing() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/p" "$SOURCE_DIR/docs/$1" | sed '1d; /^`/,$d'
}

the_listings_in_the_docs_work() {
    need_device
    listing templates.md yaml | diff - "$examples/template/strips.yaml"
    listing kernel.md yaml >saxpy.yaml
    listing kernel.md c >saxpy.cl
    [[ $device == opencl* ]] || skip "the first manifest is OpenCL's"
    passes saxpy.yaml --size n=1000 --trials 1
}

if [ $# = 0 ]; then
    set -- each_fault_is_named a_hang_is_survived a_winner_must_pass_a_second_check a_bad_reference_is_blamed \
        a_crash_in_the_comparison_is_named a_result_that_looks_like_poison_is_checked sizes_and_formats \
        a_signal_prints_what_is_done a_signal_outranks_a_failure_to_print \
        bad_manifests_are_refused transpose_runs where_runs crossover_is_found the_examples_have_no_races \
        oclgrind_sees_a_missing_barrier the_example_template_tunes_and_verifies the_listings_in_the_docs_work
fi
run_tests "$@"
