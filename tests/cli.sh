#!/bin/bash
# The commands, as a user types them.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# refused PATTERN ARGUMENTS...: one line on stderr, nothing on stdout, and status 2.
refused() {
    local pattern=$1
    shift
    expect 2 "$tool" --device "$device" "$@"
    sed -i '/ ignores --device/d' err
    has err "$pattern"
    same "$(wc -l <err) $(wc -c <out)" "1 0"
}

bad_usage_gets_one_line() {
    refused 'not a command' fly
    refused 'not an option' --fast
    refused 'needs a value' --shape
    refused "dtype is 'f33'; use f32, " --shape 8x8x8 --dtype f33
    for shape in 8x8 8x8x8x8 8x-8x8 axbxc 8x8x99999999999999999999; do refused 'use MxNxK' --shape $shape; done
    refused 'lda is 4; it must be at least 8' --shape 8x8x8 --lda 4
    refused 'use a time' --budget soon
    refused 'from 1 to 2147483647' --trials 3000000000
    refused 'from 1 to 256' --jobs 0
    refused 'strategy' --strategy luck
    refused 'use auto, or I/N' --shard 5/4
    refused 'use 0, cuda:0 or opencl:0' --device vulkan:0
    refused 'no device 99' --device 99
    mapfile -t many < <(yes llm | head -1023)
    refused 'more than 1024 values' workload --workload llm --workload llm "${many[@]}"
    refused 'no such file, and no such named workload' --workload nowhere
    OCL_ICD_VENDORS=$PWD OCL_ICD_FILENAMES='' refused 'no device opencl:0' --device opencl:0
}

bad_input_costs_no_tuning() {
    need_device
    refused 'too large' --shape 1000000x1000000x8
    refused 'nothing to multiply' --shape 0x8x8
    refused "no template 'fast'; use " --template fast
    refused 'tile_size is 5; wpt allows 4, 8, 16 or 32' --template wpt --set tile_size=5
    cp -r "$SOURCE_DIR/examples/template" many
    sed -i 's/^  threads: {values.*/  threads: {from: 1, to: 256}/' many/strips.yaml
    refused 'strips allows 1, 2, .*[0-9], \.\.\. or 256$' --templates many --template strips --set threads=999
    refused 'no allowed config can run.*work_per_thread <= tile_size' --template wpt --set tile_size=4 --set work_per_thread=16
    refused 'cannot write /proc/p.yaml' --shape 8x8x8 --profile /proc/p.yaml
    printf 'format: 1\ndevice: {backend: [\n' | tee damaged.yaml >copy
    refused 'damaged.yaml:3: not valid YAML' --shape 8x8x8 --profile damaged.yaml
    cmp damaged.yaml copy
    printf 'format: 1\ndevice: {backend: cuda, name: Other, compute_units: 1}\n' >other.yaml
    refused 'another device' --shape 8x8x8 --profile other.yaml
    printf 'm,n,k\n8,8,8\n8,eight,8\n' >w.csv
    refused "w.csv:3: n is 'eight'" --workload w.csv
    [ ! -e "$XDG_STATE_HOME" ]
}

the_main_job_end_to_end() {
    need_device
    expect 0 "$tool" --device "$device" --shape 96x80x64 --trials 4 --budget 5m --format csv --log trials.csv
    same "$(column out match) $(column out trials)" "exact 4"
    has out '^dtype,out,m,n,k,.*,template,params,match,us,gflops,default_us,gain'
    has err "Saved 1 problem in $XDG_DATA_HOME/gemm-tune/profiles/"
    lacks err $'\r'
    params=$(column out params)
    same "$(column trials.csv status | xargs)" "ok ok ok ok"
    expect 0 "$tool" verify --device "$device" --format csv
    same "$(column out m) $(column out status)" "96 ok"
    expect 0 "$tool" show --device "$device" --shape 96x80x64 --shape 80x96x64 --layout col --format csv
    same "$(column out match | tail -1) $(column out params | tail -1)" "exact $params"
    expect 0 "$tool" bench --device "$device" --format json
    has out '"m": 96, .*"match": "exact", "us": [0-9.]+, "gflops": [0-9.]+'
    expect 0 "$tool" show --device "$device" --source
    has out '^#define DTYPE 0'
    expect 0 "$tool" devices --format csv
    has out "$device"
}

a_terminal_gets_a_progress_line() {
    need_device
    need_command script
    script -qec "'$tool' --device $device --template naive --shape 64x64x64" typescript >/dev/null </dev/null
    has typescript $'\r.*f32 64x64x64 nn: [0-9]+ trials, best [0-9.]+ GFLOP/s, [0-9:]+ left'
    script -qec "'$tool' bench --device $device --sweep --template naive --shape 64x64x64 --format csv" \
        typescript >/dev/null </dev/null
    has typescript $'configs\r\033\\[Kdtype,'
}

a_short_budget_lists_what_is_untuned() {
    need_device
    expect 1 tune_quickly --shape 8x8x8 --budget 1ms --format csv
    same "$(column out match)" untuned
    has err 'left 1 of 1 problems untuned'
}

peers_are_checked_and_timed() {
    need_device
    /sbin/ldconfig -p | grep -q libblas.so.3 || skip "there is no system BLAS"
    expect 0 "$tool" bench --device "$device" --template naive --shape 33x20x17 --trans tn --beta 1 --against blas --format csv
    same "$(column out peer) $(column out peer_status)" "blas ok"
    has out ',peer,peer_us,speedup'
    printf 'void cblas_%sgemm(void) {}\n' s d c z >lazy.c
    ${CC:-cc} -shared -fPIC lazy.c -o lazy.so
    expect 1 "$tool" bench --device "$device" --template naive --shape 33x20x17 --trans tn --against blas --blas ./lazy.so --format csv
    same "$(column out peer_status) $(column out speedup)" "wrong "
}

a_verbose_check_names_the_match_that_its_row_has() {
    need_device
    expect 0 "$tool" verify --device "$device" --template naive --shape 8x8x8 --verbose --format csv
    same "$(column out match)" default
    has err '8x8x8 nn: naive .*: default, '
}

the_cache_mends_itself() {
    need_device
    export GEMMTUNE_CACHE_DIR=$PWD/cache
    expect 0 "$tool" verify --device "$device" --template naive --shape 8x8x8
    for file in cache/*/*.bin; do printf junk | dd of="$file" bs=1 seek=99 conv=notrunc status=none; done
    expect 0 "$tool" verify --device "$device" --template naive --shape 8x8x8
    ! grep -q junk cache/*/*.bin || fail "a damaged entry is still there"
    GEMMTUNE_CACHE_DIR=/proc/nowhere expect 0 "$tool" verify --device "$device" --template naive --shape 8x8x8
    GEMMTUNE_CACHE_DIR=$PWD/small GEMMTUNE_CACHE_MIB=0 expect 0 "$tool" verify --device "$device" --template naive --shape 8x8x8
    same "$(find small -type f -size +0)" ""
}

# Naming the template that was chosen anyway changes nothing.
a_restriction_keeps_the_librarys_choice() {
    local show=("$tool" show --arch sm_80 --no-shipped --trans nt --format csv) problem
    for problem in '--dtype bf16 --shape 8x1048x7288' '--invariant 1 --shape 1x4096x4096'; do
        # shellcheck disable=SC2086 # a list of options
        expect 0 "${show[@]}" $problem
        mv out free
        # shellcheck disable=SC2086
        expect 0 "${show[@]}" $problem --template "$(column free template)"
        same "$(column out params)" "$(column free params)"
    done
    # A template that was not chosen still gets its best config, which here splits k.
    expect 0 "$tool" show --arch sm_90 --trans nt --format csv --dtype bf16 --shape 7x2048x2048 --template mma
    lacks out 'split_k=1 '
    expect 0 "${show[@]}" --shape 8x8x8 --template direct --set bake=1
    has out bake=1
    expect 0 "${show[@]}" --shape 8x8x8 --template direct --set bake=1 --invariant 1
    has out bake=0
}

a_folder_replaces_only_the_profiles_that_it_holds() {
    mkdir p
    local name head='format: 1
device: {backend: cuda, name: sm_80, arch: sm_80, compute_units: 108}'
    printf '%s\nentries: []\n' "$head" >p/other.yaml
    for name in p/mine.prof p/.mine.yaml; do
        printf '%s\nentries: [{problem: {m: 8, n: 8, k: 8}, template: naive, params: {}}]\n' "$head" >$name
        expect 0 "$tool" show --arch sm_80 --shape 8x8x8 --profile $name --profile p --format csv
        same "$(column out match)" exact
    done
}

replay_scores_a_strategy() {
    awk 'BEGIN { print "x,y,time"; for (x = 1; x < 31; x++) for (y = 1; y < 31; y++) if ((x + y) % 7)
        print x "," y "," 2 + (x - 20) ^ 2 + (y - 9) ^ 2 }' >space.csv
    expect 0 "$tool" replay space.csv --trials 40 --repeat 3 --jobs 4 --format csv
    same "$(head -1 out) $(column out fraction | xargs)" "seed,trials,best,optimum,fraction 1.0000 1.0000 1.0000"
    expect 0 "$tool" replay space.csv --seed 9223372036854775807 --trials 1 --repeat 2 --format csv
    same "$(column out seed | xargs)" "9223372036854775807 0"
    expect 0 "$tool" replay - --strategy exhaustive --trials 9999 --format csv <space.csv
    same "$(column out trials)" "$(($(wc -l <space.csv) - 1))"
    printf '%s\n' x,time 1,9 2,7 1,1 1,5 3,failed 3,6 3,failed 4,failed >repeats.csv
    expect 0 "$tool" replay repeats.csv --strategy exhaustive --format csv
    same "$(tail -1 out | cut -d, -f2-)" 4,5,5,1.0000
    # Files joined end to end.
    printf '%s\n' x,time 1,9 2,timeout x,time 3,6 'Time;X' '5;4' >joined.csv
    expect 0 "$tool" replay joined.csv --strategy exhaustive --format csv
    same "$(tail -1 out | cut -d, -f2-)" 4,5,5,1.0000
    printf '%s\n' x,time 1,9 y,time 3,6 >joined.csv
    expect 2 "$tool" replay joined.csv
    has err "joined.csv:3: this header has other columns"
    printf '%s\n' x,time,time 1,9,8 >twice.csv
    expect 2 "$tool" replay twice.csv
    has err 'twice.csv:1: there are two columns called time'
    { seq 10001 && echo x,time && echo 1,2; } >late.csv
    expect 2 "$tool" replay late.csv
    has err 'late.csv:1: found no header.*limit of 10000 lines'
    printf '%s\n' x,time 1,2 1,failed >half.csv
    expect 0 "$tool" replay half.csv
    # Three valid configs among 3^32.
    { echo p{1..32}, time && for x in 1 2 3; do echo "$(printf "$x,%.0s" {1..32})$x"; done; } >sparse.csv
    for strategy in model local random exhaustive; do
        expect 0 timeout 60 "$tool" replay sparse.csv --strategy "$strategy" --format csv
        same "$(tail -1 out | cut -d, -f2-)" 3,1,1,1.0000
    done
}

run_tests bad_usage_gets_one_line bad_input_costs_no_tuning \
    the_main_job_end_to_end a_terminal_gets_a_progress_line \
    a_short_budget_lists_what_is_untuned peers_are_checked_and_timed \
    a_verbose_check_names_the_match_that_its_row_has \
    the_cache_mends_itself a_restriction_keeps_the_librarys_choice \
    a_folder_replaces_only_the_profiles_that_it_holds replay_scores_a_strategy
