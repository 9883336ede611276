#!/bin/bash
# What users of the first release have keeps working: their programs, files and scripts.
# shellcheck source=tests/client.sh
. "$SOURCE_DIR/tests/client.sh"

released=$SOURCE_DIR/tests/released

its_programs_run() {
    need_shared_library
    nm -D --defined-only "$BUILD_DIR/.libs/libgemmtune.so" >symbols
    grep -oE '^(gt_status|gt_match|void|size_t|const char) \*?gt_[a-z_]+\(' "$released/gemmtune.h" |
        grep -oE 'gt_[a-z_]+\($' | while read -r name; do has symbols " ${name%(}@@?GEMMTUNE_1$"; done
    readelf -d "$BUILD_DIR/.libs/libgemmtune.so" | grep -qF '[libgemmtune.so.1]'
    need_device
    build_client "$released/client.c"
    expect 0 ./client "$device"
    has out '^[a-z]+: 0 wrong$'
}

its_export_runs_without_nvrtc() {
    need cuda:0
    build_client "$released/client.c"
    # Its PTX is from CUDA 13.0.
    [ "$(nvidia-smi -i 0 --query-gpu=driver_version --format=csv,noheader | cut -d. -f1)" -ge 580 ] ||
        skip "nvidia-smi names no driver that is new enough"
    GEMMTUNE_NVRTC=/nowhere GEMMTUNE_CACHE_DIR=$PWD/empty expect 0 ./client cuda:0 "$released/export"
    has out '^general: 0 wrong$'
    same "$(grep -c 'warning: .*export again' out)" 1
}

its_profiles_and_workloads_open_whole() {
    expect 0 "$tool" workload "$released/workload.csv"
    cut -d, -f1-18 out | diff - "$released/workload.csv"
    for name in h100 cpu; do
        expect 0 "$tool" merge "$released/$name.yaml" -o $name.yaml
        diff $name.yaml "$released/$name.yaml"
    done
}

# Names that the library has since taken for itself are still a manifest's to use.
its_template_works_and_its_columns_stay() {
    need_device
    cp -r "$released/template" mine
    chmod -R u+w mine
    sed -i 's/^derived:/&\n  d: 1\n  ldd: 2\n  stride_d: 3\n  offsets: 4\n  experts: 5/' mine/strips.yaml
    echo 'enum { PACKED, ROUTED, SWIGLU };' >>mine/strips.cl
    local options=(--device "$device" --templates mine --profile p.yaml --format csv)
    "$tool" "${options[@]}" --template strips --shape 40x40x40 --trials 1 --log log.csv --quiet >tune.csv
    "$tool" show "${options[@]}" >show.csv
    "$tool" verify "${options[@]}" --template strips --shape 40x40x40 --ldd 48 --beta 1 >verify.csv
    same "$(column verify.csv template) $(column verify.csv status)" "strips ok"
    while read -r name columns; do has "$name.csv" "^$columns(,|$)"; done <"$released/columns.txt"
}

# verify_copy DEVICE TEMPLATE OPTIONS...: a manifest under a new name, on the built-in sources.
verify_copy() {
    mkdir -p "$2"
    sed "s/^name: .*/name: mine/" "$released/manifests/$2.yaml" >"$2/mine.yaml"
    "$tool" verify --device "$1" --templates "$2" --template mine --format csv "${@:3}" >verify.csv
    same "$(column verify.csv template) $(column verify.csv status)" "mine ok"
}

a_copy_of_its_cpu_manifest_works() {
    need_cpu
    verify_copy "$device" cpu --shape 40x40x40
}

# The headers that a user did not copy are today's, and must do with those that were copied.
its_headers_go_with_todays() {
    need_device
    mkdir general
    cp "$released"/built_in/*.h general
    {
        printf '#define %s 0\n' SWAP PAIRED_C
        printf '#include "%s.h"\n' fragment unaligned copy_async
        cat "$SOURCE_DIR/templates/released/0.1.0-general.cl"
    } >general/general.cl
    verify_copy "$device" general --shape 40x40x40
}

copies_of_its_gpu_manifests_work() {
    need cuda:0
    for name in direct simt mma; do verify_copy cuda:0 $name --shape 16x200x256 --dtype f16; done
    "$tool" devices --format csv | grep -q 'cuda:0,.*,sm_90,' || skip "wgmma needs Hopper"
    verify_copy cuda:0 wgmma --shape 300x200x256 --dtype bf16
}

its_regions_and_buffers_may_have_a_later_inputs_name() {
    need_device
    cp -r --no-preserve=mode "$released/template" "$released/kernel" .
    sed -i 's/^derived:/workspace: {packed: 1024}\n&\n  is_a: packed == a/; s/^constraints:/&\n  - is_a == 0/' template/strips.yaml
    expect 0 "$tool" show --device "$device" --templates template --template strips --shape 40x40x40
    sed -i 's/^  output:/  nvrtc:/; s/^      - kernel: transpose/&\n        args: [buffer input, buffer nvrtc, long rows, long columns]/' kernel/transpose.yaml
    expect 0 "$tool" kernel --device "$device" kernel/transpose.yaml --size rows=40,columns=24 --trials 1 --format csv
    has out ',naive,ok,'
}

its_kernel_manifest_works() {
    need_device
    expect 0 "$tool" kernel --device "$device" "$released/kernel/transpose.yaml" --size rows=40,columns=24 --trials 1 --format csv
    has out ',naive,ok,'
}

run_tests its_programs_run its_export_runs_without_nvrtc its_profiles_and_workloads_open_whole \
    its_template_works_and_its_columns_stay its_regions_and_buffers_may_have_a_later_inputs_name its_kernel_manifest_works \
    its_headers_go_with_todays \
    a_copy_of_its_cpu_manifest_works copies_of_its_gpu_manifests_work
