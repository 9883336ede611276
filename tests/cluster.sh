#!/bin/bash
# Several devices, shards and merging.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

shapes=(--shape 9x8x8 --shape 10x8x8 --shape 11x8x8 --shape 12x8x8 --shape 13x8x8)

# covers PATH: it holds each of the shapes once.
covers() {
    expect 0 "$tool" show --device "$device" --profile "$1" --format csv
    same "$(column out m | sort -n | xargs)" "9 10 11 12 13"
    same "$(grep -rh problem: "$1" | wc -l)" 5
}

shards_cover_the_workload() {
    need_device
    for shard in 1/3 2/3 3/3; do expect 0 tune_quickly "${shapes[@]}" --shard $shard --profile p/; done
    same "$(grep -c problem: p/* | cut -d: -f2 | sort | xargs)" "1 2 2"
    covers p
    expect 0 "$tool" merge p -o one
    same "$(find one -type f | wc -l) $(cat out)" "1 "
    covers one
}

slurm_gives_the_shard() {
    need_device
    expect 2 tune_quickly "${shapes[@]}" --shard auto
    # As sbatch leaves it, and then as srun does.
    SLURM_JOB_ID=5 SLURM_PROCID=0 SLURM_NTASKS=2 expect 2 tune_quickly "${shapes[@]}" --shard auto
    has err 'put srun before'
    SLURM_JOB_ID=5 SLURM_STEP_ID=0 SLURM_PROCID=0 SLURM_NTASKS=2 SLURM_LOCALID=0 \
        expect 0 tune_quickly "${shapes[@]}" --shard auto --profile p/
    SLURM_ARRAY_TASK_ID=8 SLURM_ARRAY_TASK_MIN=7 SLURM_ARRAY_TASK_COUNT=2 \
        expect 0 tune_quickly "${shapes[@]}" --shard auto --profile p/
    covers p
}

mpirun_gives_the_shard() {
    need_device
    need_command mpirun
    expect 0 mpirun --allow-run-as-root --oversubscribe -n 3 \
        "$tool" --device "$device" --template naive "${shapes[@]}" --shard auto --profile p/ --log trials.csv
    same "$(echo trials*)" "trials.shard-0-of-3.csv trials.shard-1-of-3.csv trials.shard-2-of-3.csv"
    covers p
}

identical_devices_share_the_problems() {
    export POCL_DEVICES="pthread pthread"
    "$tool" devices --format csv >devices.csv 2>/dev/null || true
    [ "$(column devices.csv type | xargs)" = "cpu cpu" ] || skip "this needs PoCL, and no other device"
    expect 0 "$tool" --device all --template naive "${shapes[@]}" --profile p/ --format csv
    same "$(column out device | sort | uniq -c | xargs)" "3 opencl:0 2 opencl:1"
    covers p
    # With no --device, a rank takes the device of its local rank.
    SLURM_PROCID=1 SLURM_NTASKS=2 SLURM_LOCALID=1 expect 0 "$tool" --template naive "${shapes[@]}" --shard auto
    has err '\(opencl:1\)'
}

a_device_without_a_thread_is_reported() {
    is_sanitized && skip "the sanitizers need the address space"
    # PoCL's basic devices have no threads of their own, and no thread gets a stack this large.
    export POCL_DEVICES="basic basic"
    "$tool" devices --format csv >devices.csv 2>/dev/null || true
    [ "$(column devices.csv type | xargs)" = "cpu cpu" ] || skip "this needs PoCL, and no other device"
    ulimit -s $((1 << 37)) || skip "the stack limit cannot be raised"
    "$tool" devices &>/dev/null || skip "this PoCL needs a thread of its own"
    expect 1 "$tool" --device all --template naive --shape 8x8x8 --shape 9x9x9 --profile p/
    has err 'no thread can start for opencl:1'
    lacks err 'budget left'
}

# profile NAME M TILE
profile() {
    echo "format: 1
device: {backend: cuda, name: $1, arch: sm_80, compute_units: 108}
entries:
  # about $2
  - {problem: {m: $2, n: 8, k: 8}, template: local, params: {tile_size: $3}}
  - {problem: {m: 8, n: 8, k: 8, sparsity: 2}, template: future}"
}

merge_keeps_everything_and_lists_conflicts() {
    profile A 1 4 >a.yaml
    profile A 1 8 >b.yaml
    profile A 2 16 >c.yaml
    profile B 1 32 >d.yaml
    expect 0 "$tool" merge a.yaml b.yaml c.yaml d.yaml -o all --format csv
    same "$(column out kept) $(column out dropped)" "a.yaml:5 b.yaml:5"
    same "$(grep -oE 'tile_size: [0-9]+|sparsity|# about 2' all/cuda-a.yaml | xargs)" "tile_size: 4 # about 2 tile_size: 16 sparsity"
    has all/cuda-b.yaml 'tile_size: 32'
    expect 2 "$tool" merge a.yaml d.yaml -o one.yaml
    has err 'different devices'
    cp a.yaml plain
    expect 0 "$tool" merge c.yaml -o plain
    expect 0 "$tool" merge c.yaml -o a.yaml
    cmp a.yaml plain
    same "$(grep -c tile_size a.yaml)" 2
    profile A 1 '4, other: 2' >a.yaml
    sed 's/tile_size: 4, other: 2/other: 2, tile_size: 4/' a.yaml >b.yaml
    expect 0 "$tool" merge a.yaml b.yaml -o both.yaml --format csv
    lacks out b.yaml
}

merge_writes_through_no_alias() {
    profile A 1 4 | sed 's/^device: \(.*\)/own: \&d \1\ndevice: *d/' >a.yaml
    profile A 2 4 | sed 's/^device: {/&note: hi, /' >b.yaml
    expect 0 "$tool" merge b.yaml -o a.yaml
    same "$(grep 'note: hi' a.yaml | cut -d: -f1)" device
}

merge_takes_a_range_from_one_file() {
    local entry='  - {problem: {m: %s, n: 8, k: 8}, range: {m: %s}, template: naive, params: {}}\n'
    # shellcheck disable=SC2059 # the format is ours
    {
        { profile A 7 4 && printf "$entry" 1 1..64 32 1..64 64 1..64; } >new.yaml
        { profile A 9 4 && printf "$entry" 1 1..64 20 1..64 64 1..64 99 65..99; } >old.yaml
    }
    expect 0 "$tool" merge new.yaml -o old.yaml --format csv
    same "$(column out m) $(column out dropped)" "20 old.yaml:8"
    same "$(grep -oE 'm: [0-9]+,' old.yaml | tr -dc '0-9\n' | sort -n | xargs)" "1 7 8 9 32 64 99"
}

merge_leaves_a_range_its_kernels() {
    profile A 64 4 >one.yaml
    profile A 64 8 >other.yaml
    profile A 64 8 | sed 's/template: local/range: {m: 1..256}, &/' >wide.yaml
    profile A 64 16 | sed 's/template: local/range: {m: 1..64}, &/' >narrow.yaml
    for _ in 1 2; do
        expect 0 "$tool" merge one.yaml narrow.yaml wide.yaml -o all.yaml --format csv
        same "$(grep -oE '1\.\.[0-9]+|tile_size: [0-9]+' all.yaml | xargs)" \
            "tile_size: 4 1..64 tile_size: 16 1..256 tile_size: 8"
        same "$(cat out)" ""
    done
    expect 0 "$tool" merge one.yaml wide.yaml other.yaml -o three.yaml --format csv
    same "$(column out kept) $(column out dropped)" "one.yaml:5 other.yaml:5"
    expect 0 "$tool" merge narrow.yaml wide.yaml other.yaml -o four.yaml --format csv
    same "$(column out kept) $(column out dropped)" "narrow.yaml:5 other.yaml:5"
}

merge_keeps_each_templates_constants_together() {
    { profile A 1 4 && echo 'constants: {x: {a: 1}}'; } >a.yaml
    { profile A 2 4 && printf 'constants: {x: {a: 2, b: 2}, y: {a: 2}}\nowner: me\n'; } >b.yaml
    { profile A 3 4 && echo 'constants: {y: {a: 3}, z: {a: 3}}'; } >all.yaml
    expect 0 "$tool" merge a.yaml b.yaml -o all.yaml
    has all.yaml '^constants: \{x: \{a: 1\}, y: \{a: 2\}, z: \{a: 3\}\}$'
    has all.yaml '^owner: me$'
    has err "warning: b.yaml:[0-9]+: the constants of x are dropped for an earlier file's"
    has err "warning: all.yaml:[0-9]+: the constants of y are dropped"
    { profile A 1 4 && echo 'constants: {x: {B: 2, a: 2}}'; } >a.yaml
    expect 0 "$tool" merge a.yaml b.yaml -o same.yaml
    lacks err warning
    for odd in '[1]' '{x: [1, 2]}' '{x: 1}'; do
        { profile A 2 4 && echo "constants: $odd"; } >b.yaml
        expect 0 "$tool" merge a.yaml b.yaml -o same.yaml
    done
}

merge_names_the_missing_shards() {
    for shard in 0 2; do profile A $((shard + 1)) 4 >p.shard-$shard-of-4.yaml; done
    expect 0 "$tool" merge p.*.yaml -o all.yaml
    same "$(grep -c 'warning: 2 of the 4 shards for A are missing (1, 3)' err)" 1
    for shard in 1 3; do profile A $((shard + 1)) 4 >p.shard-$shard-of-4.yaml; done
    expect 0 "$tool" merge p.*.yaml -o all.yaml
    lacks err warning
}

run_tests shards_cover_the_workload slurm_gives_the_shard mpirun_gives_the_shard \
    identical_devices_share_the_problems a_device_without_a_thread_is_reported \
    merge_keeps_everything_and_lists_conflicts merge_keeps_each_templates_constants_together \
    merge_takes_a_range_from_one_file merge_leaves_a_range_its_kernels merge_names_the_missing_shards \
    merge_writes_through_no_alias
