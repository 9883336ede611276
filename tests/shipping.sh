#!/bin/bash
# What reaches users: the libraries' symbols, the header, an installation and exports.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

defined_in() {
    nm --defined-only "$@" | awk '$2 ~ /^[TDBRW]$/ { sub(/@.*/, "", $3); print $3 }' | sort
}

only_the_header_is_exported() {
    is_sanitized && skip "the sanitizers add symbols"
    declared=$(grep -oE '^[a-z_ ]+\*?gt_[a-z_]+\(' "$SOURCE_DIR/src/gemmtune.h" | grep -v typedef | grep -oE 'gt_[a-z_]+\($' | tr -d '(' | sort)
    same "$(defined_in -D "$BUILD_DIR/.libs/libgemmtune.so")" "$declared"
    same "$(defined_in "$BUILD_DIR/.libs/libgemmtune.a" | grep -v ^gt_)" ""
    same "$(defined_in -D "$BUILD_DIR/.libs/libgemmtune-blas.so" | xargs)" \
        "cblas_cgemm cblas_dgemm cblas_sgemm cblas_zgemm cgemm_ dgemm_ sgemm_ zgemm_"
    ! readelf -d "$BUILD_DIR/.libs/libgemmtune.so" "$tool" | grep -E 'NEEDED.*(cuda|nvrtc|OpenCL|blas)' || fail "a driver is linked"
}

the_header_stands_alone() {
    echo '#include <gemmtune.h>
int main(void) { gt_problem p = GT_PROBLEM_INIT(GT_F16, 1, 2, 3); gt_operands o = GT_OPERANDS_INIT;
    gt_plan_options x = GT_PLAN_OPTIONS_INIT; return p.size + o.size + x.size == 0; }' | tee c.c >c.cc
    ${CC:-cc} -std=c99 -pedantic -Wall -Wextra -Werror -I"$SOURCE_DIR/src" -c c.c
    need_command "${CXX:-c++}"
    ${CXX:-c++} -std=c++11 -pedantic -Wall -Wextra -Werror -I"$SOURCE_DIR/src" -c c.cc
}

an_installation_works_with_pkg_config() {
    is_sanitized && skip "the examples are not built with the sanitizers"
    env -u MAKEFLAGS make -s -C "$BUILD_DIR" install DESTDIR="$PWD/root" >/dev/null
    for name in gemm-tune.1 gemmtune.h libgemmtune.a libgemmtune.so libgemmtune-blas.so; do
        [ -n "$(find root -name $name)" ] || fail "$name was not installed"
    done
    [ -n "$(find root -path '*/bash-completion/completions/gemm-tune')" ]
    need opencl:0
    pc=$(dirname "$(find "$PWD/root" -name gemmtune.pc)")
    PKG_CONFIG_SYSROOT_DIR=$PWD/root PKG_CONFIG_PATH=$pc LD_LIBRARY_PATH=${pc%/*} \
        "$SOURCE_DIR/tests/installed" "$(find "$PWD/root" -path '*/bin/gemm-tune')" "$SOURCE_DIR/examples"
}

an_export_needs_no_gpu() {
    "$tool" export --arch sm_90 --dtype i8 --shape 1x1x1 -o probe --quiet 2>err || skip "$(cat err)"
    echo 'format: 1
device: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    params: {tile_m: 128, tile_n: 256, tile_k: 64, stages: 4}' >'h"100.yaml'
    expect 0 "$tool" export --profile 'h"100.yaml' --dtype bf16 -o folder
    cmp 'h"100.yaml' 'folder/h"100.yaml'
    # The entry's kernel, the one for alpha = 0 and the copy to D. As PTX, the first two come for either output.
    same "$(grep -l ELF folder/*.bin | wc -l) $(grep -l '^.target sm_75' folder/*.bin | wc -l)" "3 5"
    expect 0 "$tool" export --profile 'h"100.yaml' --dtype bf16 -o kernels.c
    ${CC:-cc} -Wall -Wextra -Werror -I"$SOURCE_DIR/src" -c kernels.c
    expect 2 "$tool" export --arch sm_1 -o folder
    expect 2 "$tool" export --arch "" -o folder
    has err 'there is no profile to export'
    # As from an unset variable. It is refused before the bad --arch is.
    expect 2 "$tool" export --arch sm_1 -o ""
    has err '^gemm-tune: -o is empty'
    expect 2 "$tool" export --arch sm_90 --dtype i32 -o folder
    has err 'i32 is only an output'
}

another_devices_profile_does_not_hide_the_shipped_entries() {
    "$tool" export --arch sm_90 --dtype i8 -o alone --quiet 2>err || skip "$(cat err)"
    mkdir -p "$XDG_DATA_HOME/gemm-tune/profiles"
    profile_for gpu own >"$XDG_DATA_HOME/gemm-tune/profiles/p.yaml"
    expect 0 "$tool" export --arch sm_90 --dtype i8 -o beside
    same "$(ls beside)" "$(ls alone; echo p.yaml)"
    expect 0 "$tool" export --arch sm_90 --dtype i8 --profile beside/p.yaml -o named
    [ "$(find named -type f | wc -l)" -lt "$(find beside -type f | wc -l)" ]
}

# Only the first of these entries is ever run, but preloading asks for both.
an_export_has_what_preloading_loads() {
    "$tool" export --arch sm_90 --dtype i8 --shape 1x1x1 -o probe --quiet 2>err || skip "$(cat err)"
    echo 'format: 1
device: {backend: cuda, name: G, arch: sm_90, compute_units: 132}
entries:
  - {problem: {dtype: i8, m: 256, n: 64, k: 64, invariant: 1}, template: naive, params: {}}
  - {problem: {dtype: i8, m: 8, n: 64, k: 64, invariant: 1}, template: local, params: {}}' >p.yaml
    expect 0 "$tool" export --profile p.yaml --dtype i8 -o folder
    same "$(grep -l ELF folder/*.bin | wc -l)" 4
}

profile_for() {
    echo "format: 1
device: {backend: opencl, platform: elsewhere, name: $1, compute_units: 1}
entries: [] # $2"
}

profiles_of_one_name_are_both_exported() {
    mkdir a b
    profile_for gpu first >a/p.yaml
    profile_for other second >b/p.yaml
    expect 0 "$tool" export --profile a --profile b --trans nt -o folder
    has err 'fields need a --shape .* ignored'
    cmp b/p.yaml folder/1-p.yaml
    profile_for another third >2-p.yaml
    expect 0 "$tool" export --profile 2-p.yaml --profile a --profile b -o three
    cmp b/p.yaml three/3-p.yaml
}

the_first_profile_still_wins_in_a_folder() {
    mkdir a b
    profile_for gpu first >a/z.yaml
    profile_for gpu second >b/z.yaml
    profile_for gpu third >b/a.yaml
    expect 0 "$tool" export --profile a --profile b/z.yaml --profile b/a.yaml -o folder
    same "$(cat folder/*.yaml | grep -oE 'first|second|third' | xargs)" "first second third"
    local i options=()
    for i in {49..10}; do
        profile_for gpu "number $i" >"a/a-long-name-$i.yaml"
        options+=(--profile "a/a-long-name-$i.yaml")
    done
    expect 0 "$tool" export "${options[@]}" -o many
    same "$(sed -n 's/.*number //p' many/*.yaml | xargs)" "$(echo {49..10})"
}

exporting_again_sets_old_profiles_aside() {
    profile_for gpu first >first.yaml
    profile_for other kept >other.yaml
    expect 0 "$tool" export --profile first.yaml --profile other.yaml -o folder
    echo mine | tee folder/notes.txt folder/first.yaml.old >folder/settings.yaml
    profile_for gpu second >second.yaml
    expect 0 "$tool" export --profile second.yaml -o folder
    has err 'first.yaml is not part of this export.*first.yaml.old2'
    cmp first.yaml folder/first.yaml.old2
    # A profile's update replaces it, but another device's of the same name does not.
    profile_for gpu third >second.yaml
    profile_for another fourth >other.yaml
    expect 0 "$tool" export --profile second.yaml --profile other.yaml -o folder
    has folder/second.yaml third
    has folder/other.yaml.old kept
    same "$(cd folder && echo *)" "first.yaml.old first.yaml.old2 notes.txt other.yaml other.yaml.old second.yaml settings.yaml"
}

run_tests profiles_of_one_name_are_both_exported the_first_profile_still_wins_in_a_folder \
    an_export_has_what_preloading_loads another_devices_profile_does_not_hide_the_shipped_entries \
    exporting_again_sets_old_profiles_aside only_the_header_is_exported the_header_stands_alone an_installation_works_with_pkg_config \
    an_export_needs_no_gpu
