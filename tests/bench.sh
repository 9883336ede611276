#!/bin/bash
# Ceilings and rooflines, transfers, sweeps, and the workloads that climb as far as they can.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

on_device() {
    "$tool" "$@" --device "$device"
}

need_blas() {
    /sbin/ldconfig -p | grep -q libblas.so.3 || skip "there is no system BLAS"
}

# holds CONDITION: in awk, over the numbers of the first row of `out`, by their columns' names.
holds() {
    local names
    names=$(awk -F, 'NR == 1 { split($0, name) }
        NR == 2 { for (i = 1; i <= NF; i++) if ($i ~ /^[0-9][0-9.e+-]*$/) printf "%s = %s; ", name[i], $i }' out)
    awk "function near(x, y) { return x > 0 && x > 0.99 * y - 0.001 && x < 1.01 * y + 0.001 }
        BEGIN { $names exit !($1) }" || fail "$1 does not hold: $(cat out)"
}

measured_ceilings_give_a_roofline() {
    need_device
    expect 0 on_device devices --measure --format csv
    same "$(column out id)" "$device"
    holds 'upload_gbs * download_gbs * pinned_upload_gbs * pinned_download_gbs > 0'
    holds 'read_gbs * copy_gbs * latency_us * launch_us * f32_gflops > 0'
    peak=$(column out f32_gflops)
    expect 0 on_device bench --template naive --shape 48x48x48 --format csv
    holds "intensity == 8 && near(peak_gflops, $peak)"

    # With a low roof for memory, that is the one to bind.
    kept=$(echo "$XDG_STATE_HOME"/gemm-tune/ceilings/*.yaml)
    printf 'f32_gflops: 100\r\nRead_GBs: 0.5\r\n' >"$kept"
    expect 0 on_device bench --template naive --shape 48x48x48 --format csv
    holds 'peak_gbs == 0.5 && near(roofline, gflops / 4)'

    printf 'read_gbs: 5\nf32_gflops: fast\n' >"$kept"
    expect 0 on_device bench --template naive --shape 48x48x48 --format csv
    has err "warning: $kept:2: f32_gflops is 'fast'"
    same "$(column out intensity),$(column out peak_gflops)$(column out peak_gbs)$(column out roofline)" 8,
}

devices_refuses_one_that_is_not_there() {
    expect 2 "$tool" devices --measure --device opencl:63
    has err 'there is no device opencl:63'
}

transfers_are_timed_beside_the_host() {
    need_device
    need_blas
    : >transfers # as from "bench --transfers >transfers"; it is no workload
    expect 0 on_device bench --transfers --against blas --template naive --beta 1 --budget 1ms --format csv
    same "$(column out m) $(column out peer_status) $(column out roofline)" "8 ok "
    holds 'near(total_gflops, 1.024 / total_us) && peer_total_us == peer_us'
    holds 'near(total_speedup + 1, peer_us / total_us + 1)'
    has err 'left out: f32 4096x4096x4096 .* needs a --budget'
    for how in Without With; do
        has err "^$how the copies, the (device beats the host from|host still wins at) f32 8x8x8"
    done
}

a_range_is_benched_at_seeded_sizes() {
    need_device
    range=(bench --template general --shape 1..60x8x8 --trials 4 --budget 1ms --format csv)
    expect 0 on_device "${range[@]}"
    holds 'app_us > 0'
    sizes=$(column out m)
    same "$(sort -nu <<<"$sizes" | grep -c .)" 4
    expect 0 on_device "${range[@]}"
    same "$(column out m)" "$sizes"
    expect 0 on_device "${range[@]}" --seed 1
    [[ $(column out m) != "$sizes" ]] || fail "the seed changes nothing"
}

a_peer_without_the_epilogue_gets_a_separate_pass() {
    need_device
    need_blas
    expect 0 on_device bench --template general --shape 33x20x17 --epilogue bias_gelu --beta 1 \
        --against blas --budget 1ms --format csv
    same "$(column out peer_status)" ok
    holds 'peer_app_us == peer_first_us && near(app_speedup, peer_app_us / app_us)'
}

our_drop_in_is_never_a_peer() {
    need_device
    cp "$BUILD_DIR/.libs/libgemmtune-blas.so" libblas.so.3 || skip "there is no drop-in"
    GEMMTUNE_BLAS=$PWD/libblas.so.3 expect 2 on_device bench --shape 8x8x8 --against blas
    has err 'libblas.so.3 is our own drop-in'
}

a_sweep_prints_each_valid_config() {
    need_device
    expect 0 on_device bench --sweep --template wpt,naive --set tile_size=4,8 --set work_per_thread=4,8 \
        --shape 40x40x40 --format csv
    same "$(column out template | xargs)" "naive wpt wpt wpt"
    same "$(column out tile_size | xargs), $(column out work_per_thread | xargs)" "4 8 8, 4 4 8"
    same "$(column out params | tail -1) $(column out status | sort -u)" "tile_size=8 work_per_thread=8 ok"
    holds 'm == 40 && mean_us > 0 && near(gflops, 128 / us) && error > 0 && error < 1e-6'
    expect 0 on_device bench --sweep --template local --set tile_size=16
    has out '^template  tile_size +mean_us +deviation_us +gflops +error$'
    has out '^local +16( +[0-9.]+){3} +[0-9.]+e-0[0-9]$'
    expect 0 on_device bench --sweep --template naive --shape 1x1x1 --strategy ignored
    has out '^naive( +[0-9.]+){2} +[0-9.]*[1-9]'
}

a_sweep_outlives_crashes_and_hangs() {
    need_device
    faults=(bench --sweep --templates "$SOURCE_DIR/tests/faults" --template faulty --shape 40x24x64)
    expect 0 on_device "${faults[@]}" --set fault=0,6,8,9 --format csv
    same "$(column out status | xargs)" "ok crash compile wrong"
    same "$(column out us | grep -c .)" 1
    has err 'faulty fault=8: compile: .*planted'
    expect 1 on_device "${faults[@]}" --set fault=7,9 --timeout 3s
    has out '^faulty +7  timeout'
    has out '^faulty +9  wrong'
    has err 'no config works'
}

a_parameter_gives_way_to_a_column_of_its_name() {
    need_device
    cp -r "$SOURCE_DIR/tests/faults" mine
    chmod -R u+w mine
    sed -i 's/^params:/&\n  us: [3, 3]\n  invariant: [5]/' mine/faulty.yaml
    expect 0 on_device bench --sweep --templates mine --template faulty --set fault=0 --shape 40x24x64 --format csv
    same "$(column out param_us) $(column out param_invariant) $(column out invariant)" "3 5 0"
    "$tool" report --log out -o report.html
}

a_sweep_has_limits() {
    need_device
    expect 2 on_device bench --sweep --template simt
    has err 'limit of 200000 combinations.*--set [a-z_]+=[0-9]'
    { echo m,n,k && seq -f '%g,8,8' 100; } >many.csv
    expect 2 on_device bench --sweep --template wpt --workload many.csv
    has err 'limit of 1000 valid configs'
    expect 2 on_device bench --sweep
    has err 'needs templates'
    expect 2 on_device bench --sweep --template naive --transfers
    expect 2 on_device bench --sweep --template naive --log trials.csv
    has err 'writes no --log.*--format csv'
}

squares_are_powers_of_two() {
    expect 0 "$tool" workload squares --dtype f16
    same "$(column out dtype | sort -u)" f16
    for side in m n k; do
        same "$(column out $side)" "$(for power in {1..15}; do echo $((1 << power)); done)"
    done
}

# No device holds 100,000 matrices of the largest size.
squares_stop_at_the_memory_and_the_budget() {
    need_device
    squares=(--workload squares --template naive --batch 100000 --budget 1ms --format csv)
    expect 0 on_device verify "${squares[@]}"
    same "$(column out m) $(column out status)" "2 ok"
    has err 'left out: f32 4x4x4 .* needs a --budget of more than 0.001 s'
    has err 'left out: f32 32768x32768x32768 .* is too large'
    same "$(grep -c 'left out' err)" 14
    expect 1 on_device tune "${squares[@]}"
    same "$(column out m) $(grep -c 'left out' err)" "2 14"
    # This shard has only the largest, which another's being the smallest does not save.
    expect 0 on_device tune --workload squares --budget 1ms --shard 0/15
    has err 'left out: f32 32768x32768x32768 '
}

a_named_problem_is_never_left_out() {
    need_device
    for command in tune bench verify; do
        expect 2 on_device $command --workload squares --shape 32768x32768x32768 --batch 100000
        has err '^gemm-tune: f32 32768x32768x32768 .* is too large'
    done
    # A file of that name is the user's own.
    printf 'm,n,k\n2,2,2\n32768,32768,32768\n' >squares
    expect 2 on_device verify --workload squares --batch 100000
}

a_kernel_that_does_not_compile_measures_nothing() {
    need_device
    "$tool" devices | grep -q "$device .* cpu " || skip "only PoCL's compiler can be made to fail"
    XDG_CACHE_HOME=$PWD/cold POCL_CACHE_DIR=$PWD/cold POCL_EXTRA_BUILD_FLAGS=-cl-no-such-flag \
        on_device devices --measure >out 2>err || (($? < 3)) || fail "it crashed"
    has err 'cannot measure .*no-such-flag'
}

the_summary_takes_one_result_for_each_problem() {
    local summarize=(python3 "$SOURCE_DIR/benchmarks/summarize.py" suite.csv results.csv)
    printf '%s\n' group,dtype,m,n,k,transa,transb g,f32,8,8,8,n,n >suite.csv
    printf '%s\n' dtype,m,n,k,transa,transb,epilogue,peer,speedup f32,8,8,8,n,n,none,blas,2 >results.csv
    expect 0 "${summarize[@]}" speedup
    has out 'all \| 1 \| 2.000'
    expect 1 "${summarize[@]}" app_speedup
    has err 'no column app_speedup'
    echo f32,8,8,8,n,n,none,blas,3 >>results.csv
    expect 1 "${summarize[@]}" speedup
    has err 'more rows than the suite'
    sed -i '$s/blas/clblast/' results.csv
    expect 1 "${summarize[@]}" speedup
    has err 'several peers'
}

run_tests the_summary_takes_one_result_for_each_problem \
    a_kernel_that_does_not_compile_measures_nothing \
    measured_ceilings_give_a_roofline devices_refuses_one_that_is_not_there \
    transfers_are_timed_beside_the_host a_range_is_benched_at_seeded_sizes \
    a_peer_without_the_epilogue_gets_a_separate_pass our_drop_in_is_never_a_peer \
    a_sweep_prints_each_valid_config a_parameter_gives_way_to_a_column_of_its_name \
    a_sweep_outlives_crashes_and_hangs a_sweep_has_limits squares_are_powers_of_two \
    squares_stop_at_the_memory_and_the_budget a_named_problem_is_never_left_out
