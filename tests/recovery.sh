#!/bin/bash
# Runs that are interrupted, killed, starved of disk, or share a profile.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

write_workload() {
    awk -v count="$1" 'BEGIN { print "m,n,k"; for (i = 1; i <= count; i++) print 8 + i ",16,16" }' >w.csv
}

# start LOG ARGUMENTS...: a tuner in the background, whose workers carry a mark.
start() {
    local log=$1
    shift
    # The job opens its files in its own time, and until then an earlier run's would be read.
    rm -f "$log" out err
    # Bash would have a background job ignore SIGINT.
    TEST_MARK=$PWD env --default-signal=INT "$tool" --device "$device" --template wpt --set tile_size=4 \
        --workload w.csv --no-ranges --profile p/ --budget 5m --log "$log" --format csv "$@" >out 2>err &
    tuner=$!
}

marked_processes() {
    grep -lsz "^TEST_MARK=$PWD\$" /proc/[0-9]*/environ | cut -d/ -f3
}

# wait_until COMMAND...
wait_until() {
    for _ in $(seq 3000); do
        "$@" && return
        sleep 0.02
    done
    fail "gave up waiting for: $*"
}

has_trials() {
    [ -f "$1" ] && [ "$(wc -l <"$1")" -gt "$2" ] || ! kill -0 "$tuner"
}

is_gone() {
    [ -z "$(marked_processes)" ]
}

entries() {
    "$tool" show --device "$device" --profile "${1:-p}" --format csv >shown.csv
    column shown.csv m | sort -n | xargs
}

a_signal_saves_the_winner() {
    need_device
    write_workload 40
    for signal in INT TERM; do
        rm -rf p
        start trials.csv --fresh
        wait_until has_trials trials.csv 1
        kill -$signal $tuner
        status=0
        wait $tuner || status=$?
        same $status 130
        has out ',untuned,'
        expect 0 "$tool" verify --device "$device" --profile p
        wait_until is_gone
    done
}

kill_9_loses_nothing_and_resumes() {
    need_device
    write_workload 8
    RANDOM=7
    for round in $(seq 8); do
        start "trials$round.csv"
        wait_until has_trials "trials$round.csv" $((1 + RANDOM % 3))
        sleep "0.$(printf %03d $((RANDOM % 250)))"
        kill -9 $tuner 2>/dev/null || true
        wait $tuner && break
        wait_until is_gone
        sed -n 's/.* f32 \([0-9]*\)x16x16 nn: .* with .*/\1/p' err | while read -r m; do
            [[ " $(entries) " == *" $m "* ]] || fail "the finished problem $m is not in the profile"
        done
    done
    if [ -n "$(find "$XDG_STATE_HOME" -type f)" ]; then
        start trials9.csv
        wait $tuner
    fi
    same "$(entries)" "$(seq 9 16 | xargs)"
    same "$(cat trials?.csv | grep -v ^dtype | cut -d, -f3,19 | sort | uniq -d)" ""
    same "$(find p "$XDG_STATE_HOME" -type f | wc -l)" 1
}

a_resumed_log_keeps_its_order_in_time() {
    need_device
    write_workload 40
    for trials in 12 16; do
        start unused.csv --log trials.csv
        wait_until has_trials trials.csv $trials
        kill -INT $tuner
        wait $tuner || true
    done
    [ "$(column trials.csv m | grep -cx 48)" -gt 0 ] || fail "the first run's rows are gone"
    column trials.csv elapsed_s | sort -c -n
}

a_resumed_log_names_new_columns() {
    export POCL_DEVICES="pthread basic"
    "$tool" devices --format csv >devices.csv 2>/dev/null || true
    [ "$(column devices.csv type | xargs)" = "cpu cpu" ] || skip "this needs PoCL, and no other device"
    write_workload 400
    touch trials.csv
    for devices in 0 0,1 0 0; do
        lines=$(wc -l <trials.csv)
        start unused.csv --log trials.csv --device $devices
        wait_until has_trials trials.csv $((lines + 3))
        kill -INT $tuner
        wait $tuner || true
    done
    same "$(grep -oE 'elapsed_s,[a-z]+' trials.csv | xargs)" \
        'elapsed_s,detail elapsed_s,device elapsed_s,detail'
    expect 0 "$tool" report --log trials.csv -o page.html
}

a_journal_of_other_templates_is_not_used() {
    need_device
    write_workload 40
    mkdir mine
    cp "$SOURCE_DIR/templates/classic/wpt.cl" mine
    for round in 1 2; do
        start trials.csv --templates mine
        wait_until has_trials trials.csv 5
        kill -9 $tuner
        wait $tuner || true
        same "$round $(column trials.csv m | head -1)" "$round 48"
        echo "#define CHANGED" >>mine/wpt.cl
    done
}

workers_may_be_killed_or_stopped() {
    need_device
    write_workload 5
    start trials.csv --timeout 4m
    trials=0
    for signal in KILL KILL STOP KILL; do
        wait_until has_trials trials.csv $((trials += 2))
        marked_processes | grep -vx $tuner | xargs -r kill -$signal 2>/dev/null || true
    done
    wait $tuner
    same "$(entries)" "9 10 11 12 13"
    lacks trials.csv ',(crash|timeout),'
    wait_until is_gone
}

a_full_disk_keeps_the_old_profile() {
    need_device
    write_workload 6
    expect 0 tune_quickly --workload w.csv --profile p/
    # A limit on the size of files stands in for the disk, from when the workers have started.
    write_workload 30
    start unused.csv --log /dev/null
    wait_until grep -qs GFLOP err
    prlimit --pid $tuner --fsize=1200
    ! wait $tuner || fail "the run did not fail"
    has err 'cannot write p/.*File too large'
    entries >kept
    has kept '^9 10 11 12 13 14 [0-9]'
    same "$(find p -type f | wc -l)" 1
}

tuners_share_one_profile() {
    need_device
    for first in 10 20 30; do
        tune_quickly --shape ${first}x8x8 --shape $((first + 1))x8x8 --shape $((first + 2))x8x8 --profile p.yaml --quiet &
    done
    wait
    same "$(entries p.yaml)" "10 11 12 20 21 22 30 31 32"
}

tuning_again_keeps_a_faster_entry() {
    need_device
    expect 0 "$tool" --device "$device" --shape 384x384x384 --trials 1 --profile p.yaml --format csv
    fast=$(column out template)
    expect 0 tune_quickly --shape 384x384x384 --profile p.yaml
    has err "the profile's entry stays"
    same "$(grep -c template: p.yaml) $(grep -c "template: $fast" p.yaml)" "1 1"
}

run_tests a_signal_saves_the_winner kill_9_loses_nothing_and_resumes a_resumed_log_keeps_its_order_in_time \
    a_resumed_log_names_new_columns a_journal_of_other_templates_is_not_used workers_may_be_killed_or_stopped \
    a_full_disk_keeps_the_old_profile tuners_share_one_profile tuning_again_keeps_a_faster_entry
