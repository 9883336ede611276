#!/bin/bash
# `gemm-tune kernel` on a kernel that was not written for it.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# save FILE DESCR STRUCT_CODE VALUES...: as np.save does.
save() {
    python3 - "$@" <<'END'
import struct, sys
path, descr, code, *values = sys.argv[1:]
header = f"{{'descr': '{descr}', 'fortran_order': False, 'shape': ({len(values)},), }}".ljust(117) + "\n"
data = struct.pack(f"{descr[0]}{len(values)}{code}", *map(int if code == "q" else float, values))
open(path, "wb").write(b"\x93NUMPY\x01\x00\x76\x00" + header.encode() + data)
END
}

set_up() {
    need_device
    need_command python3
    cp "$SOURCE_DIR/tests/kernels/plain.cl" .
    [[ $device != cuda* ]] || sed -i 's/__global //g; s/^__kernel.*/__global__ void/
        s/get_group_id(0)/blockIdx.x/; s/get_local_id(0)/threadIdx.x/' plain.cl
    save x.npy '<f4' f 2 4 6 8 10 12
    save y.npy '<f8' d 1 3 5 7 9 11
}

# edited STATUS EDIT [OPTIONS...]
edited() {
    sed "$2" "$SOURCE_DIR/tests/kernels/plain.yaml" >k.yaml
    expect "$1" "$tool" kernel k.yaml --device "$device" --budget 5m "${@:3}"
}

it_runs_as_it_is() {
    set_up
    edited 0 '' -o winner.h
    has out 'saxpy +ok'
    has winner.h '^#define block_size 2$'
    has winner.h '^#define Per_Thread 2$'
    lacks err 'never uses'
    "$tool" kernel k.yaml --device "$device" --budget 5m -o /dev/stdout | cat >piped
    has piped '^#define block_size 2$'
    edited 1 's/alpha: 0.5/alpha: 0.25/'
    has err 'y\[0\] is 0.5, and the reference gives 1'
}

a_kernel_that_runs_twice_gets_two_names() {
    set_up
    edited 0 's/^launches:/&\n  - {kernel: saxpy, threads: 2, groups: 1, args: [int 0, scalar alpha, buffer x, buffer y]}/' -o winner.h
    same "$(grep -E 'ifdef|GROUPS_X' winner.h | xargs)" \
        '#define SAXPY_GROUPS_X 1 #ifdef BUILD_saxpy #define SAXPY_2_GROUPS_X 2 #ifdef BUILD_saxpy_2'
}

a_mismatch_and_an_unused_parameter_are_named() {
    set_up
    edited 1 '/args:/d; s/^params:/&\n  unroll: [4]/'
    has err 'saxpy takes \(int, float, pointer, pointer\), and its launch gives \(buffer, buffer, long, scalar\)'
    has err 'warning: .*saxpy never uses its parameter unroll'
    # A digit separator opens no literal, so the comment after it is one.
    printf '%s\n' '#if 0' "1'000 // UNROLL" '#endif' >>plain.cl
    edited 1 '/args:/d; s/^params:/&\n  unroll: [4]/'
    has err 'never uses its parameter unroll'
}

bad_files_are_refused() {
    set_up
    edited 2 '' --size n=7
    has err 'k.yaml:8: the length of y is 7, and .*y.npy has 6 elements'
    edited 2 '' --log x.npy
    has err 'would overwrite the input'
    edited 2 's/fill: index/fill: random/'
    has err 'k.yaml:8: y is random'
    edited 2 's/^params/reference: {kernel: saxpy, threads: 1, groups: 1}\n&/'
    has err 'either a reference or expected files'
    edited 2 's/0.5/half/'
    has err "k.yaml:5: 'half' is not a number"
    edited 2 's/x.npy/z.npy/'
    has err 'k.yaml:7: .*z.npy: No such file'
    save y.npy '<i8' q 1 3 5 7 9 11
    edited 2 ''
    has err 'k.yaml:8: y is f32, and y.npy holds i64'
}

run_tests it_runs_as_it_is a_kernel_that_runs_twice_gets_two_names \
    a_mismatch_and_an_unused_parameter_are_named bad_files_are_refused
