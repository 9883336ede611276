#!/bin/bash
# What `tune` and `kernel` save and say: the vendor's time, ranges, short budgets, and headers.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# A BLAS that does nothing, or with an argument sleeps so many microseconds.
make_blas() {
    { echo '#include <unistd.h>' && printf "void cblas_%sgemm(void) { ${1:+usleep($1);} }\n" s d c z; } >blas.c
    ${CC:-cc} -shared -fPIC blas.c -o libmock.so
}

the_vendor_is_timed_and_a_loss_is_named() {
    need_cpu
    make_blas
    expect 0 tune_quickly --shape 64x64x64 --blas ./libmock.so --profile p.yaml --format csv
    has err 'is faster on f32 64x64x64 nn: we run at 0\.[0-9]+ of its speed'
    has p.yaml 'vendor: [^,]+, .*vendor_us: [0-9]'
    has out ',trials,peer,peer_us,speedup,range'
    make_blas 20000
    expect 0 tune_quickly --shape 8x8x8 --blas ./libmock.so --profile p.yaml --format csv
    lacks err 'is faster'
    awk "BEGIN { exit !($(column out peer_us) >= 20000 && $(column out speedup) > 1) }"
    # An entry that stays keeps the vendor's time, even if this run has none.
    expect 0 tune_quickly --shape 8x8x8 --blas ./missing.so --profile p.yaml
    same "$(grep -c vendor_us p.yaml)" 2
    # An outdated one is replaced, since its times no longer count.
    sed -i -E 's/revision: [0-9]+/revision: 0/' p.yaml
    expect 0 tune_quickly --shape 8x8x8 --blas ./missing.so --profile p.yaml
    same "$(grep -c vendor_us p.yaml) $(grep -c 'revision: 0' p.yaml)" "1 1"
}

a_missing_or_crashing_vendor_costs_only_its_time() {
    need_cpu
    printf 'void cblas_%sgemm(void) { __builtin_trap(); }\n' s d c z >blas.c
    ${CC:-cc} -shared -fPIC blas.c -o libmock.so
    for blas in ./libmock.so ./missing.so; do
        expect 0 tune_quickly --shape 8x8x8 --blas $blas --profile p.yaml --log trials.csv
        same "$(column trials.csv status)" ok
        lacks p.yaml vendor
        has err 'BLAS could not be timed'
    done
    expect 0 tune_quickly --shape 8x8x8 --blas ./libmock.so --profile q.yaml --quiet
    has err "warning: the vendor's library crashed"
}

forcing_a_slower_config_warns() {
    need_device
    expect 0 tune_quickly --shape 256x256x256 --profile p.yaml
    has err 'warning: f32 256x256x256 nn: .*--template and --set allow takes [0-9.]+ times as long'
}

a_range_is_saved_as_entries() {
    need_device
    expect 0 tune_quickly --shape 3..20x16x16 --trials 1 --budget 1m --profile p.yaml --format csv
    has err 'f32 3..20x16x16 nn: [0-9]+ sizes with 1 kernel '
    same "$(column out m | sed -n '1p;$p' | xargs) $(column out range | sort -u)" "3 20 3..20"
    same "$(grep -c 'range: {m: 3..20}' p.yaml)" "$(column out m | wc -l)"
    expect 0 "$tool" show --device "$device" --profile p.yaml --shape 19x16x16 --format csv
    same "$(column out template)" naive
}

a_range_of_swiglus_columns_has_even_sizes() {
    need_device
    local range=(--device "$device" --shape 8x3..70x32 --epilogue swiglu --format csv)
    expect 0 "$tool" show "${range[@]}"
    same "$(column out n | xargs)" "4 6 8 12 16 24 32 46 64 70"
    expect 0 "$tool" bench "${range[@]}" --trials 5 --budget 1ms
    same "$(column out n | grep -c '[02468]$')" 5
    expect 0 "$tool" "${range[@]}" --template serving --set thread_m=1 --set thread_n=8 --set threads_m=1 \
        --set threads_n=4 --trials 1 --blas ./missing.so --profile p.yaml
    (($(column out n | grep -c '[02468]$') > 8)) || fail "it tuned only $(column out n | xargs)"
}

a_range_keeps_no_kernel_that_fails() {
    need_device
    expect 1 "$tool" --device "$device" --templates "$SOURCE_DIR/tests/faults" --template faulty --set fault=10 \
        --shape 38..40x24x64 --trials 1 --budget 5m --profile p.yaml
    has err 'f32 38..40x24x64 nn: nothing works: 1 wrong'
    [ ! -e p.yaml ]
}

a_profiles_constants_count_without_entries() {
    need_device
    expect 0 tune_quickly --shape 8x8x8 --trials 1 --profile p.yaml
    sed -i '/^entries/,$d' p.yaml
    printf 'constants: {cpu: {%s: none}}\nentries: []\n' \
        "$(sed -n '/^constants:/{n;s/ *\([a-z_]*\):.*/\1/p}' "$SOURCE_DIR/templates/cpu/cpu.yaml")" >>p.yaml
    tune_quickly --shape 8x8x8 --trials 1 --profile p.yaml >out 2>err || true
    has err "p.yaml:3: .* is 'none'"
}

too_short_a_budget_says_what_is_needed() {
    need_device
    expect 1 tune_quickly --shape 8x8x8 --budget 1ms
    has err 'too short to finish one; give --budget [0-9]+s or more'
    lacks err 'goes on'
}

kernel() {
    "$tool" kernel "$SOURCE_DIR/tests/kernels/faulty.yaml" --device "$device" --set fault=0 "$@"
}

a_kernel_resumes_and_its_log_goes_on() {
    need_device
    local sizes tuner
    sizes=n=$(seq -s, 10 21)
    "$tool" kernel "$SOURCE_DIR/tests/kernels/faulty.yaml" --device "$device" --set fault=0 --size "$sizes" \
        --budget 1h --log trials.csv >out 2>err &
    tuner=$!
    until grep -qs '^11,.*,ok,' trials.csv || ! kill -0 $tuner; do sleep 0.02; done
    kill -TERM $tuner
    wait $tuner || true
    has out untuned
    expect 0 kernel --size "$sizes" --budget 5m --log trials.csv
    same "$(column trials.csv n | xargs)" "$(seq 10 21 | xargs)"
    same "$(find "$XDG_STATE_HOME" -type f)" ""
    expect 0 "$tool" report --log trials.csv -o page.html
    has page.html 'n=21 reference_fault=0'
}

an_edited_manifest_starts_afresh() {
    need_device
    cp "$SOURCE_DIR"/tests/kernels/faulty.{yaml,cl} .
    local options=(kernel faulty.yaml --device "$device" --set fault=0 --size "n=$(seq -s, 10 73)" --budget 1h
        --log trials.csv)
    for _ in 1 2; do
        rm -f trials.csv
        "$tool" "${options[@]}" >out 2>err &
        until grep -qs ',ok,' trials.csv || ! kill -0 $!; do sleep 0.02; done
        kill -TERM $!
        wait $! || true
        same "$(column trials.csv n | head -1)" 10
        sed -i 's/tolerance: 1e-3/tolerance: 1e-4/' faulty.yaml
    done
}

a_kernels_winner_becomes_a_header() {
    need_device
    expect 0 kernel -o best.h
    printf '#include "best.h"\n_Static_assert(BROKEN == 0 && UPDATE_GROUPS_X * UPDATE_THREADS_X == 1, "");\n' >use.c
    ${CC:-cc} -fsyntax-only use.c
    expect 2 kernel --size n=1,2 -o best.h
    has err 'one winner, and the sizes have 2 combinations'
    cp "$SOURCE_DIR"/tests/kernels/faulty.{yaml,cl} .
    expect 2 "$tool" kernel faulty.yaml --device "$device" -o faulty.cl
    has err '-o would overwrite the input'
}

a_problem_with_a_d_is_tuned_as_its_twin() {
    need_device
    for ldd in 0 8; do
        expect 0 tune_quickly --shape 8x8x8 --ldd $ldd --blas ./missing.so --profile p.yaml
    done
    same "$(grep -c 'problem:' p.yaml)" 1
    lacks p.yaml ldd
    printf '%s\n' m,n,k,ldd 8,8,8,0 8,8,8,8 >w.csv
    for shard in 1 2; do
        tune_quickly --workload w.csv --shard $shard/2 --blas ./missing.so --profile q.yaml --format csv
    done >out
    same "$(grep -c naive out)" 1
    # Those that the user did not name, too.
    "$tool" --device "$device" --template naive --ldd 4096 --budget 1ms --format csv >out 2>err || true
    same "$(column out ldd | sort -u) $(column out ldc | sort -u)" "0 4096"
    "$tool" --device "$device" --template naive --workload squares --ldd 32768 --budget 1ms >out 2>err || true
    has err 'left out: .*32768x32768x32768'
}

invariant_entries_that_will_not_run_are_told_or_refused() {
    need_device
    local options=(--invariant 1 --blas ./missing.so --profile p.yaml --shape 8x8x8)
    expect 0 tune_quickly "${options[@]}" --shape 9x8x8
    has err 'With naive, one config serves every m'
    mkdir mine
    echo 'derived: {unused: 1}' >mine/other.PART.yaml
    sed 's/^name: .*/name: baked\nparams: {bake: [1]}/' "$SOURCE_DIR"/templates/*/naive.yaml >mine/baked.yaml
    expect 2 "$tool" --device "$device" --templates mine --template baked "${options[@]}"
    has err 'bake=0'
    lacks p.yaml baked
    expect 2 "$tool" --device "$device" --templates mine --template baked --shape 3..9x8x8 --profile p.yaml
    has err 'bake=0'
}

a_constant_cannot_hide_the_revision() {
    mkdir mine
    sed 's/^name: .*/name: own\nconstants: {revision: 7}/' "$SOURCE_DIR"/templates/*/naive.yaml >mine/own.yaml
    expect 2 "$tool" show --arch sm_80 --templates mine --shape 8x8x8
    has err 'own.yaml:[0-9]+: a constant cannot be called revision'
}

run_tests invariant_entries_that_will_not_run_are_told_or_refused a_constant_cannot_hide_the_revision \
    a_range_of_swiglus_columns_has_even_sizes \
    the_vendor_is_timed_and_a_loss_is_named a_missing_or_crashing_vendor_costs_only_its_time \
    forcing_a_slower_config_warns a_range_is_saved_as_entries a_range_keeps_no_kernel_that_fails \
    a_profiles_constants_count_without_entries too_short_a_budget_says_what_is_needed a_kernel_resumes_and_its_log_goes_on \
    an_edited_manifest_starts_afresh a_kernels_winner_becomes_a_header a_problem_with_a_d_is_tuned_as_its_twin
