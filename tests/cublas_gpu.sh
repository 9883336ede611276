#!/bin/bash
# The cuBLAS drop-in in front of the real cuBLAS, on an NVIDIA GPU.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

client=$TEST_FOLDER/client
ours=('?gemm*' 'ex*' 'lt*' 'large*' 'deep*')

need_client() {
    need cuda:0
    [ -x "$client" ] || build_cublas_client "$toolkit/lib64" -lcudart -o "$client"
}

need_pytorch() {
    need cuda:0
    python3 -c 'import importlib.util as u; assert u.find_spec("torch")' || skip "PyTorch is not installed"
}

# So the client's idea of each call is cuBLAS's.
cublas_alone_agrees_with_the_client() {
    need_client
    expect 0 "$client" '*'
    same "$(grep -vE ': right, status 0|parameter number 8' out)" "pass-short-lda: untouched, status 7"
}

every_entry_is_right() {
    need_client
    all_are_taken "${ours[@]}"
}

forwarded_calls_are_unchanged() {
    need_client
    expect 0 "$client" 'pass-*'
    mv out alone
    GEMMTUNE_TAKE=all expect 0 "$tool" run --wait "$client" 'pass-*'
    same "$(cat out)" "$(cat alone)"
    lacks err took
}

graphs_capture_our_kernels() {
    need_client
    all_are_taken --graph sgemm lt-own-d lt-fp8 'large*' 'deep*'
}

# The context opens, and kernels are compiled and loaded, while captures are under way.
building_in_the_background_spoils_no_graph() {
    need_client
    mapfile -t again < <(yes 'sgemm?*' | head -100)
    GEMMTUNE_TAKE=all GEMMTUNE_CACHE_DIR=$PWD/cold expect 0 "$tool" run "$client" --graph "${again[@]}"
    lacks out 'wrong|untouched|status [^0]'
    has err 'took [1-9]'
    has err '^  [1-9][0-9]* forwarded'
}

a_reset_may_come_during_a_build() {
    need_client
    for round in 1 2 3; do
        GEMMTUNE_TAKE=all GEMMTUNE_CACHE_DIR=$PWD/cold-$round expect 0 "$tool" run "$client" --reset 'sgemm*'
        lacks out 'wrong|untouched|status [^0]'
    done
}

threads_and_resets() {
    need_client
    all_are_taken --threads sgemm lt-bias 'deep*'
    all_are_taken --reset sgemm lt-bias 'deep*'
}

pytorchs_outputs_and_gradients_agree() {
    need_pytorch
    GEMMTUNE_TAKE=all expect 0 "$tool" run --wait python3 "$SOURCE_DIR/tests/torch_client.py" ours.pt
    has err '^gemm-tune: took ([0-9]+) of \1 calls to cuBLASLt'
    expect 0 python3 "$SOURCE_DIR/tests/torch_client.py" alone.pt ours.pt
}

run_tests cublas_alone_agrees_with_the_client every_entry_is_right forwarded_calls_are_unchanged \
    graphs_capture_our_kernels building_in_the_background_spoils_no_graph threads_and_resets \
    a_reset_may_come_during_a_build pytorchs_outputs_and_gradients_agree
