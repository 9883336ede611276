# shellcheck shell=bash
# What the shell tests share. A test is a function; `run_tests` runs each in a folder of its own,
# and the first command in it that fails ends it. ONLY=NAME runs just that one.

tool=$BUILD_DIR/gemm-tune
device=${GEMMTUNE_TEST_DEVICE:-opencl:0}

skip() {
    echo "$*" >"$TEST_FOLDER/skipped"
    exit 0
}

fail() {
    echo "$*"
    exit 1
}

need() {
    "$tool" show --device "$1" --shape 1x1x1 >/dev/null 2>&1 || skip "there is no device $1"
}

need_device() {
    need "$device"
}

need_cpu() {
    need_device
    "$tool" devices 2>/dev/null | grep -qE " $device .* cpu " || skip "$device is not a CPU"
}

need_command() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# Makes Oclgrind the only OpenCL driver, and has it look for races.
need_oclgrind() {
    OCL_ICD_VENDORS=$(find /usr/lib /usr/local/lib -maxdepth 3 -name 'liboclgrind-rt-icd.so' | head -1)
    [ -n "$OCL_ICD_VENDORS" ] || skip "this needs Oclgrind"
    export OCL_ICD_VENDORS OCLGRIND_DATA_RACES=1
}

# For a script that runs many kernels briefly, to test something else. PoCL compiles a third faster.
# Those kernels stay out of the other tests' cache.
compile_without_optimising() {
    export POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable XDG_CACHE_HOME=$XDG_CACHE_HOME/unoptimised
}

is_sanitized() {
    [[ ${CFLAGS:-} == *-fsanitize* ]]
}

# expect STATUS COMMAND...: runs it, and leaves its output in `out` and `err`.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "$* gave $status, not $wanted: $(cat out err)"
}

# has FILE PATTERN, and its opposite.
has() {
    grep -qE -- "$2" "$1" || fail "$1 lacks /$2/: $(head -c 3000 "$1")"
}

lacks() {
    ! grep -qE -- "$2" "$1" || fail "$1 has /$2/: $(head -c 3000 "$1")"
}

same() {
    [ "$1" = "$2" ] || fail "'$1' is not '$2'"
}

# column FILE NAME: the cells of a CSV column that comes before any quoted one.
column() {
    awk -F, -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next } { print $at }' "$1"
}

# Tunes with one small template, which is quick.
tune_quickly() {
    "$tool" --device "$device" --template naive "$@"
}

run_tests() {
    local number=0 name status
    # shellcheck disable=SC2086 # a list of names
    [ -z "${ONLY:-}" ] || set -- $ONLY
    echo "1..$#"
    for name; do
        number=$((number + 1))
        mkdir "$TEST_FOLDER/$name"
        rm -rf "$TEST_FOLDER/skipped" "$XDG_DATA_HOME" "$XDG_STATE_HOME"
        TIMEFORMAT="# $name took %1R s, and %1U + %1S s of CPU."
        time {
            (
                set -eE
                trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: status $? from $BASH_COMMAND" >&2' ERR
                cd "$TEST_FOLDER/$name"
                "$name"
            ) >"$TEST_FOLDER/log" 2>&1
        }
        status=$?
        if [ -f "$TEST_FOLDER/skipped" ]; then
            echo "ok $number - $name # SKIP $(cat "$TEST_FOLDER/skipped")"
        elif [ $status = 0 ]; then
            echo "ok $number - $name"
        else
            echo "not ok $number - $name"
            sed 's/^/# /' "$TEST_FOLDER/log"
        fi
    done
}
