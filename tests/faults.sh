#!/bin/bash
# Planted faults are classed rightly, never win, and do not stop the run.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

tune_faults() {
    "$tool" --device "$device" --templates "$SOURCE_DIR/tests/faults" --template faulty \
        --shape 40x24x64 --strategy exhaustive --profile p.yaml --log trials.csv --budget 5m "$@"
}

status_of() {
    awk -F, -v params="fault=$1" '$19 == params { status = $20 } END { print status }' trials.csv
}

each_fault_is_classed() {
    need_device
    expect 0 tune_faults --set fault=0,1,2,3,4,5,6,7,8,9,11 --timeout 12s
    same "$(status_of 0)" ok
    for fault in 1 2 3 4 5 9 11; do same "$fault $(status_of $fault)" "$fault wrong"; done
    same "$(status_of 6) $(status_of 7) $(status_of 8)" "crash timeout compile"
    has trials.csv 'fault=4,.*C\[39\]\[23\]'
    has trials.csv 'fault=5,.*outside C'
    has trials.csv 'fault=8,.*planted'
    has p.yaml 'params: \{fault: 0\}'
}

a_winner_must_pass_ragged_shapes() {
    need_device
    expect 1 tune_faults --set fault=10
    same "$(column trials.csv status | xargs)" "ok wrong"
    has err 'nothing works: 1 wrong.*at f32 [0-9]+x[0-9]+x[0-9]+'
    [ ! -e p.yaml ]
}

verify_and_bench_refuse_a_wrong_entry() {
    need_device
    expect 0 tune_faults --set fault=0
    sed -i 's/fault: 0/fault: 4/' p.yaml
    for command in verify bench; do
        expect 1 "$tool" $command --device "$device" --templates "$SOURCE_DIR/tests/faults" --profile p.yaml
        cat out err >both
        has both 'wrong'
    done
    # Tuning again replaces it, however fast it was.
    expect 0 tune_faults --set fault=0
    has p.yaml 'fault: 0'
    lacks p.yaml 'fault: 4'
}

run_tests each_fault_is_classed a_winner_must_pass_ragged_shapes verify_and_bench_refuse_a_wrong_entry
