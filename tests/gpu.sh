#!/bin/bash
# What needs an NVIDIA GPU: the device tests again on CUDA and on its OpenCL, and the examples.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# The scripts that these cases run have cases of their own.
chosen=${*:-${ONLY:-}}
unset ONLY
cases=${GEMMTUNE_TEST_CASES:-24}
export GEMMTUNE_TEST_DEVICE=cuda:0 GEMMTUNE_TEST_SIZE=300

# passes COMMAND...: a test that prints TAP runs, and fails nothing.
passes() {
    need cuda:0
    expect 0 "$@"
    has out '^ok [0-9]+ - '
    lacks out '^not ok [0-9]+ - '
}

need_nvidia_opencl() {
    "$tool" devices 2>/dev/null | grep -qE 'opencl:0 .* sm_[0-9]+' || skip "opencl:0 is not an NVIDIA GPU"
}

cuda_templates_match_the_oracle() {
    GEMMTUNE_TEST_CASES=$cases GEMMTUNE_TEST_SELF=$cases passes "$BUILD_DIR/tests/test_templates"
}

opencl_templates_match_the_oracle() {
    need_nvidia_opencl
    GEMMTUNE_TEST_DEVICE=opencl:0 GEMMTUNE_TEST_CASES=6 passes "$BUILD_DIR/tests/test_templates"
}

# sanitized TOOL CASES [TEST]
sanitized() {
    need_command compute-sanitizer
    GEMMTUNE_TEST_CASES=$2 passes compute-sanitizer --tool "$1" --error-exitcode 9 "$BUILD_DIR/tests/${3:-test_templates}"
    has out 'SUMMARY: 0 (errors|hazards)'
}

compute_sanitizer_finds_no_bad_access() {
    sanitized memcheck "$cases"
}

compute_sanitizer_finds_no_race() {
    GEMMTUNE_TEST_TEMPLATE=simt,mma,snug,serving,direct,general,local,wpt sanitized racecheck 8
}

compute_sanitizer_finds_no_race_in_wgmma() {
    GEMMTUNE_TEST_TEMPLATE=wgmma,known sanitized racecheck 8
}

# Each line of the input has a problem, and then what its config must have.
wgmma_passes() {
    "$tool" devices 2>/dev/null | grep -qE 'cuda:0 .* sm_90' || skip "cuda:0 is not a Hopper GPU"
    local problem sets
    while IFS=: read -r problem sets; do
        # shellcheck disable=SC2086 # lists of options
        expect 0 "$tool" verify --device cuda:0 --no-shipped --template wgmma $problem ${sets// / --set }
    done
}

unaligned_lines_are_read_in_place() {
    wgmma_passes <<'END'
--dtype bf16 --trans nn --shape 1048x264x1001: strands=8 tile_m=128 tile_n=256 stages=4
--dtype f16 --trans nn --shape 8320x203x330 --lda 334 --ldb 208 --epilogue bias --beta 1: strands=32 tile_n=128 pingpong=1
--dtype bf16 --trans nn --shape 2112x520x67 --out f32: strands=64 tile_m=256 tile_n=128 cluster_n=2 stages=3
--dtype bf16 --trans nn --shape 32768x776x1001: strands=32 tile_m=256 tile_n=192 store_buffers=0 stages=4
--dtype bf16 --trans tn --shape 9001x776x1048: strands=8 widths=4 tile_m=256 tile_n=192 store_buffers=1
--dtype f16 --trans tn --shape 602x136x520 --epilogue bias --beta 1: strands=4 widths=8 tile_m=128 tile_n=256 cluster_m=2
--dtype bf16 --trans tn --shape 250x72x130 --lda 252 --out f32: strands=2 widths=8 swap=1 tile_m=128 tile_n=128 store_buffers=0
END
}

# With swap, results leave in chunks of 64 columns, which need not divide a tile.
a_last_chunk_ends_with_its_tile() {
    wgmma_passes <<'END'
--dtype bf16 --trans nt --shape 445x1408x896: widths=1 swap=1 tile_m=64 tile_n=96 store_buffers=2
--dtype f16 --trans nt --shape 700x512x256 --epilogue bias: widths=1 swap=1 tile_m=128 tile_n=160 store_buffers=4 stages=3
--dtype bf16 --trans nt --shape 445x1408x896: widths=4 swap=1 tile_m=64 tile_n=96 store_buffers=2
END
}

# A template may have changed since they were tuned. bench checks each result before it times it.
shipped_entries_are_right() {
    need cuda:0
    "$tool" show --device cuda:0 --format csv >shown.csv || skip "no shipped profile suits cuda:0"
    expect 0 "$tool" bench --device cuda:0 --budget 1s --format csv
    same "$(wc -l <out)" "$(wc -l <shown.csv)"
}

the_library_works_on_cuda() {
    GEMMTUNE_TEST_CASES=10 passes "$BUILD_DIR/tests/test_library"
}

served_products_work_on_cuda() {
    passes "$BUILD_DIR/tests/test_serving"
}

served_layers_pass_on_tensor_cores() {
    GEMMTUNE_TEST_SIZE=900 passes "$BUILD_DIR/tests/test_layers"
}

compute_sanitizer_passes_served_layers() {
    sanitized memcheck 9 test_layers
    GEMMTUNE_TEST_SIZE=100 sanitized racecheck 5 test_layers
}

threads_and_self_tests_work_on_cuda() {
    passes "$BUILD_DIR/tests/test_threads"
    passes "$BUILD_DIR/tests/test_trust"
}

the_release_keeps_working_on_cuda() {
    need cuda:0
    mkdir folder
    ONLY='its_programs_run its_export_runs_without_nvrtc copies_of_its_gpu_manifests_work' \
        TEST_FOLDER=$PWD/folder passes "$SOURCE_DIR/tests/released.sh"
}

planted_faults_are_caught_on_cuda() {
    need cuda:0
    mkdir folder
    TEST_FOLDER=$PWD/folder passes "$SOURCE_DIR/tests/faults.sh"
}

users_kernels_are_tuned_on_cuda() {
    need cuda:0
    mkdir folder
    TEST_FOLDER=$PWD/folder passes "$SOURCE_DIR/tests/kernel.sh" transpose_runs where_runs each_fault_is_named
}

# Later problems are explored while the first ones' kernels compile.
a_problem_has_no_number_before_its_turn() {
    need cuda:0
    need_command script
    GEMMTUNE_CACHE_DIR=$PWD/cold script -qec "'$tool' --device cuda:0 --budget 15s --profile p.yaml \
        --dtype bf16 --shape 300x512x512 --shape 700x512x256 --shape 90x1024x512" typescript >/dev/null </dev/null
    has typescript '\[3/3\] bf16'
    lacks typescript '\[0/3\]'
}

an_export_runs_without_nvrtc() {
    need cuda:0
    need_command nvcc
    expect 0 "$tool" --shape 256x256x256 --trials 4 --profile profiles/
    expect 0 "$tool" export --profile profiles --dtype f32 -o kernels.c
    nvcc "$SOURCE_DIR/examples/cuda.c" kernels.c -I"$SOURCE_DIR/src" -L"$BUILD_DIR/.libs" -lgemmtune -o example
    export GEMMTUNE_NVRTC=/nowhere GEMMTUNE_CACHE_DIR=$PWD/empty LD_LIBRARY_PATH=$BUILD_DIR/.libs:$LD_LIBRARY_PATH
    LD_DEBUG=files expect 0 ./example
    has out '^exact: '
    lacks err libnvrtc
    expect 0 ./example 1001
    has out '^default: general'
}

# The arch of cuda:0 as a number, such as 90.
sm_of_gpu() {
    "$tool" devices --device cuda:0 --format csv >device.csv
    column device.csv arch | tr -cd 0-9
}

# The tool fails if a probe's threads did other than the multiply-adds that it counts.
each_unit_has_a_ceiling_that_bench_finds() {
    need cuda:0
    local name sm peak names='upload_gbs download_gbs pinned_upload_gbs pinned_download_gbs read_gbs
        copy_gbs latency_us launch_us f32_gflops f64_gflops'
    sm=$(sm_of_gpu)
    [ "$sm" -lt 80 ] || names+=" $(echo tensor_{f64,tf32,f16,bf16,i8}_gflops)"
    [ "$sm" -lt 90 ] || names+=' tensor_e4m3_gflops'
    expect 0 "$tool" devices --measure --device cuda:0 --format csv
    for name in $names; do
        [[ $(column out "$name") =~ ^[0-9]+\.[0-9]+$ ]] || fail "$name was not measured: $(cat out)"
    done
    # f32 can run on the f64 tensor cores too.
    peak=$({ column out f32_gflops && column out tensor_f64_gflops; } | sort -g | tail -1)
    expect 0 "$tool" bench --device cuda:0 --template naive --shape 48x48x48 --budget 1ms --format csv
    awk "BEGIN { d = $(column out peak_gflops) - $peak; exit !(d * d < 0.02) }" ||
        fail "the roofline's peak is not $peak: $(cat out)"
}

# cuBLASLt would read an f32 bias as bf16 here, and bench would find its result wrong.
fp8_to_f32_gives_cublaslt_no_bias() {
    need cuda:0
    [ "$(sm_of_gpu)" -ge 89 ] || skip "cuda:0 has no fp8"
    local out bench=("$tool" bench --device cuda:0 --against cublas-first --shape 64x64x128 --trans nt
        --dtype e4m3 --epilogue bias --budget 1ms --format csv)
    for out in bf16 f32; do
        expect 0 "${bench[@]}" --out $out
        same "$(column out peer_status)" ok
    done
    # With scales, no separate pass takes the bias over.
    expect 0 "${bench[@]}" --out f32 --scaling row
    has err "cannot run .* no bias of the output's type"
}

pytorch_tensors_work() {
    need cuda:0
    python3 -c 'import importlib.util as u; exit(not u.find_spec("torch"))' || skip "PyTorch is not installed"
    expect 0 python3 "$SOURCE_DIR/examples/pytorch.py" "$BUILD_DIR/.libs/libgemmtune.so"
    has out agrees
}

# Each lane is a process of its own, since most of the time goes to compiling.
lanes=('cuda_templates_match_the_oracle compute_sanitizer_finds_no_bad_access'
    compute_sanitizer_finds_no_race opencl_templates_match_the_oracle the_library_works_on_cuda
    threads_and_self_tests_work_on_cuda 'the_release_keeps_working_on_cuda an_export_runs_without_nvrtc'
    planted_faults_are_caught_on_cuda users_kernels_are_tuned_on_cuda
    'pytorch_tensors_work a_problem_has_no_number_before_its_turn'
    'unaligned_lines_are_read_in_place a_last_chunk_ends_with_its_tile' shipped_entries_are_right
    compute_sanitizer_finds_no_race_in_wgmma
    'each_unit_has_a_ceiling_that_bench_finds fp8_to_f32_gives_cublaslt_no_bias'
    'served_products_work_on_cuda served_layers_pass_on_tensor_cores' compute_sanitizer_passes_served_layers)

run_side_by_side() {
    local i lane line number=0
    echo "1..$(wc -w <<<"${lanes[*]}")"
    for i in "${!lanes[@]}"; do
        lane=$TEST_FOLDER/lane$i
        mkdir "$lane"
        # shellcheck disable=SC2086 # a list of names
        TEST_FOLDER=$lane XDG_DATA_HOME=$lane/data XDG_STATE_HOME=$lane/state "$0" ${lanes[i]} 2>&1 &
    done | while IFS= read -r line; do
        if [[ $line =~ ^((not )?ok )[0-9]+(.*) ]]; then
            echo "${BASH_REMATCH[1]}$((++number))${BASH_REMATCH[3]}"
        elif [[ $line != 1..* ]]; then
            echo "$line"
        fi
    done
}

if [ -n "$chosen" ]; then
    # shellcheck disable=SC2086 # a list of names
    run_tests $chosen
else
    run_side_by_side
fi
