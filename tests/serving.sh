#!/bin/bash
# Quantised and grouped problems in the commands, and faults that their checks must find.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# refused SED-SCRIPT FLAGS...: with that fault, the template fails the checks on the device,
# which come before its self-test.
refused() {
    mkdir -p faulty
    cp --no-preserve=mode "$SOURCE_DIR"/templates/{serving/serving.cl,common/served.h} faulty
    sed -i "$1" faulty/*
    expect 1 "$tool" verify --device "$device" --templates faulty --shape 40x300x300 --trans nt \
        --template serving --set thread_m=1 --set thread_n=2 "${@:2}" --format csv
    has out ",wrong,.*(${found:-on integer inputs})"
    lacks out ',"?at '
}

planted_faults_are_found() {
    need_device
    refused 's|l / SCALE_BLOCK|0|' --dtype e4m3 --scaling block
    refused 's|TRANSB, SCALE_BLOCK|TRANSB, 2 * SCALE_BLOCK|' --dtype e4m3 --scaling block
    refused 's|SMALLER(column + 1, n - 1)|column|' --dtype i8 --scaling row
    refused 's|+ j % 2 \* 2|+ (j + 1) % 2 * 2|' --dtype f16 --weights int4
    refused 's|0 : record\[2\]|0 : 8|' --dtype f16 --weights int4
    refused 's|RECORD_AT(l, group_size)|RECORD_AT(l, 128)|' --dtype bf16 --weights mxfp4
    refused 's|(long)ends\[expert\]|(long)ends[expert] + (expert == 1)|' --dtype bf16 --experts 4
    found='rows past the last end' refused 's|(long)ends\[expert\]|expert == experts - 1 ? m : &|' --dtype bf16 --experts 4
    found=clamped refused 's|LARGER(start, SMALLER(\(.*\), m))|LARGER(0, SMALLER(\1, m))|' --dtype bf16 --experts 4
    found='on real inputs' refused 's|return scales\[line\]|return as_float(as_uint(scales[line]) \& ~0xFFFFF)|' \
        --dtype e4m3 --scaling row
    found='on real inputs' refused 's|(record\[0\] . record|(record[0] \& 0xC0 \| record|' --dtype f16 --weights int4
    refused 's|rows.item, rows.expert, epi|rows.item, 0, epi|' --dtype bf16 --experts 4 --epilogue bias
    refused 's|rows.expert, scale_b_expert|0, scale_b_expert|' --dtype e4m3 --experts 4
    refused 's|BIAS_SILU, gate) \* up|BIAS_SILU, up) * gate|' --dtype bf16 --epilogue swiglu
}

block_scales_pass_without_a_fault() {
    need_device
    for command in verify bench; do
        expect 0 "$tool" $command --device "$device" --shape 40x300x300 --trans nt --dtype e4m3 --scaling block \
            --template serving --set thread_m=1 --set thread_n=2 --budget 1s
    done
}

a_layer_of_experts_goes_through_every_command() {
    need_device
    printf '%s\n' dtype,weights,group_size,experts,epilogue,m,n,k bf16,int4,64,5,swiglu,24,96,200 >layer.csv
    expect 0 "$tool" --device "$device" --workload layer.csv --trials 2 --profile p.yaml
    has p.yaml 'epilogue: swiglu, weights: int4, group_size: 64, experts: 5'
    for command in show verify bench; do
        expect 0 "$tool" $command --device "$device" --profile p.yaml --format csv
        same "$(column out template) $(column out match)" "serving exact"
    done
    expect 0 "$tool" show --device "$device" --profile p.yaml --shape 24x96x200 --dtype bf16 --trans nt --format csv
    same "$(column out match)" default
    expect 0 "$tool" export --profile p.yaml -o exported
}

run_tests planted_faults_are_found block_scales_pass_without_a_fault a_layer_of_experts_goes_through_every_command
