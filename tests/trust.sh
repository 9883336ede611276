#!/bin/bash
# No wrong template is saved or verified, no run compiles, and an exit waits for the compiler.
# shellcheck source=tests/client.sh
. "$SOURCE_DIR/tests/client.sh"

# refused NAME FLAGS VERDICT SCRIPT
refused() {
    local options file
    read -ra options <<<"--device $device --templates $1 --template strips $2"
    mkdir "$1"
    for file in "$SOURCE_DIR"/examples/*/strips.*; do
        sed "$4" "$file" >"$1/${file##*/}"
    done
    expect 1 "$tool" verify "${options[@]}" --format csv
    has out ",wrong,.*$3"
    [ -z "${VERIFY_ONLY:-}" ] || return 0
    expect 1 "$tool" "${options[@]}" --set thread_m=4 --set thread_n=2 --set threads=32 --profile "$1.yaml"
    has err "$3"
    [ ! -e "$1.yaml" ] || fail "$1 was saved"
}

wrong_templates_are_refused() {
    need_device
    local count=0 memory
    memory=$(awk '/^MemTotal/ { print int($2 / 2^20) }' /proc/meminfo)
    while IFS=$'\t' read -r -u3 name flags verdict script; do
        [[ $name == '#'* ]] && continue
        # PoCL allows a buffer of over 2 GiB only where there is this much memory.
        [[ $name == int32* && $device == opencl* && $memory -lt 12 ]] && continue
        # Past the first few, tuning would only repeat what `verify` shows.
        VERIFY_ONLY=$([ $((count++)) -lt 9 ] || echo yes) refused "$name" "$flags" "$verdict" "$script"
    done 3<"$SOURCE_DIR/tests/wrong_templates.txt"
}

an_address_space_limit_only_narrows_the_checks() {
    need_device
    is_sanitized && skip "the sanitizers need all the address space"
    ulimit -v 6000000
    "$tool" show --device "$device" --shape 1x1x1 >/dev/null 2>&1 || skip "the driver needs more"
    expect 0 "$tool" verify --device "$device" --template naive --shape 64x64x64
}

a_run_never_compiles() {
    need_cpu
    build_client "$SOURCE_DIR/tests/cold_client.c"
    expect 0 "$tool" --device "$device" --template naive --shape 300x300x8 --beta 1 --trials 1 --profile profiles/
    export POCL_WORK_GROUP_SPECIALIZATION=1
    # PoCL puts whatever it has already compiled for a kernel's launches into its binary.
    export GEMMTUNE_CACHE_DIR=$PWD/cache
    mkdir pocl off first remembered
    POCL_CACHE_DIR=$PWD/pocl expect 0 "$tool" export --profile profiles -o exported
    rm -r cache
    for test in off first remembered; do
        GEMMTUNE_SELF_TEST=${test/off/0} POCL_CACHE_DIR=$PWD/$test expect 0 ./client "$device" exported
        if grep -q '^0 ' out; then skip "the driver is not PoCL"; fi
        has out '^([0-9]+) files before the runs, \1 after$'
    done
}

an_exit_waits_for_the_compiler() {
    need_device
    build_client "$SOURCE_DIR/tests/cold_client.c"
    mkdir pocl
    GEMMTUNE_CACHE_DIR=$PWD/cache POCL_CACHE_DIR=$PWD/pocl expect 0 ./client "$device"
    [ -n "$(find cache -name '*.bin')" ] || fail "the compile was cut short"
}

run_tests wrong_templates_are_refused an_address_space_limit_only_narrows_the_checks \
    a_run_never_compiles an_exit_waits_for_the_compiler
