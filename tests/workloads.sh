#!/bin/bash
# Other people's lists and logs, and ranges.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

logs=$SOURCE_DIR/tests/logs

# gives FILE: the output agrees with each of that file's columns.
gives() {
    local name
    for name in $(head -1 "$1" | tr , ' '); do
        same "$1 $name $(column out "$name")" "$1 $name $(column "$1" "$name")"
    done
}

real_logs_give_their_problems() {
    local pair
    for pair in cublaslt.log:cublaslt tunableop-untuned.csv:tunableop-untuned tunableop-results.csv:tunableop-untuned; do
        sed 's/$/\r/' "$logs/${pair%:*}" | expect 0 "$tool" workload -
        gives "$logs/${pair#*:}.expected.csv"
    done
    {
        echo 'the program says "hello'
        head -2 "$logs/cublaslt.log" | sed 's/\[Trace\]/[Api]/'
        head -3 "$logs/cublaslt.log" | sed 's/EPILOGUE_BIAS/EPILOGUE_DGELU/; s/beta=0/beta=-0.5/'
        echo 'GemmTunableOp_float_NT,nt_3_2_1'
        tail -1 "$logs/cublaslt.log" | head -c 200
    } >mixed.log
    expect 0 "$tool" workload mixed.log
    same "$(column out m | xargs), $(column out beta | xargs), $(column out count | xargs)" "200 2, 1 0, 1 1"
    has err '2 of its calls cannot be run: .*EPILOGUE_DGELU'
    has err '1 of its calls cannot be run: .*cut short'
    expect 0 "$tool" workload llm samples
}

other_tools_files_give_their_problems() {
    local file flags
    while IFS=, read -r file flags; do
        # shellcheck disable=SC2086 # several words
        expect 0 "$tool" workload "$logs/foreign/$file" $flags
        gives "$logs/foreign/${file%.*}.expected.csv"
    done < <(tail -n +2 "$logs/foreign/cases.csv")
}

what_is_left_out_is_named_in_one_line() {
    printf '%s\n' 'layer,M,N,K,B,Data Type,trans,weights' 'a,1,2,3,4,fp16,why,0.5' '#b,1,2,3,4,fp16,,' \
        '# a remark' 'c,1,2,3,4,e5m2,,' 'd,1,2,3,4,e5m2,,' 'Total,3,6,9,,,,' >w.csv
    printf '%s\n' dtype,m,n,k,count f64,8,8,8,5 ,9,9,9,3 | expect 0 "$tool" workload - --dtype f32,f64,f32
    same "$(column out dtype | xargs), $(column out m | xargs), $(column out count | xargs)" "f64 f32 f64, 8 9 9, 5 3 3"
    expect 0 "$tool" workload w.csv --dtype f32,f64
    same "$(column out dtype) $(column out batch) $(wc -l <err)" "f16 4 1"
    has err 'w.csv: read B as batch, Data Type as dtype; ignored the columns layer, trans, weights; skipped line 3 \(it begins with #\)'
    has err '2 rows, from line 5 \(the type e5m2\); skipped line 7 \(it is a total\)$'
    printf 'm,n,k,layer name,name,name\n1,2,3\n' | expect 0 "$tool" workload -
    has err 'ignored the columns layer name, name$'
    printf 'm,n,k,calls\n1,2,3,4\n1,2,3,many\n' >w.csv
    expect 2 "$tool" workload w.csv
    has err "w.csv:3: count is 'many'"
    printf 'm,n,k,B,a_t\n1,2,3,n/a,1.0\n1,2,3,4,0\n' >w.csv
    expect 2 "$tool" workload w.csv
    has err "w.csv:3: the column B gives batch here, but an earlier row has 'n/a'"
    head -2 w.csv | expect 0 "$tool" workload -
    same "$(column out transa) $(column out batch)" "t 1"
    expect 0 "$tool" workload "$logs/foreign/hipblaslt-bench.txt"
    has err 'block scaling.*grouped_gemm is 1.*with dtype i8, out must be i32'
    printf '%s\n' m,n,k,dtype,scaling,weights,experts,calls 8,64,64,f32,row,,,1 8,64,64,f32,,int4,,1 \
        8,64,64,c32,,,4,1 8,64,64,f32,,,,1 >w.csv
    expect 0 "$tool" workload w.csv
    same "$(column out m)" 8
    has err 'row scaling is for.*4-bit weights need.*experts are for'
    printf '%s\n' m,n,k,dtype,weights,group_size,calls 8,64,64,f16,int4,{64,48},1 >w.csv
    expect 2 "$tool" workload w.csv
    has err 'w.csv:3: group_size is 48'
    for cell in e1 1-0 1e . +-1 1.2.3 nan 0x10; do
        printf 'm,n,k,beta\n1,2,3,-2.5E-3\n1,2,3,%s\n' "$cell" >w.csv
        expect 2 "$tool" workload w.csv
        has err 'w.csv:3: beta is'
    done
    printf 'm,n,k,dtype,group_size\n1,2,3,f16,64\n' >w.csv
    expect 0 "$tool" workload w.csv
    has err 'ignored the column group_size'
    expect 0 "$tool" workload w.csv --weights int4
    same "$(column out group_size) $(cat err)" "64 "
    expect 0 "$tool" workload llm
    same "$(cat err)" ""
}

a_call_that_we_do_not_know_is_never_taken_for_a_plain_one() {
    local setting
    sed 's/ bScaleMode=OUTER_VEC_32F//; s/BLK128x128/VEC128/' "$logs/foreign/lt-scaling.log" | expect 2 "$tool" workload -
    has err '1 of its calls cannot be run: the scale modes OUTER_VEC_32F and SCALAR_32F'
    has err '1 of its calls cannot be run: the scale modes VEC128_32F and VEC128_32F'
    # Beside an f32 result, cuBLASLt's bias for fp8 is bf16 unless the call says otherwise.
    sed 's/R_16BF/R_32F/g; s/transa=OP_T/& epilogue=EPILOGUE_BIAS/' "$logs/foreign/lt-scaling.log" | expect 2 "$tool" workload -
    has err 'a bias and a result of different types'
    expect 0 "$tool" workload "$logs/foreign/lt-mxfp8.log"
    same "$(column out dtype)" f16
    has err VEC32_UE8M0
    for setting in amaxDPointer pointerMode=MODE_DEVICE_VECTOR fillMode=MODE_UPPER future=1; do
        sed "s/transa=OP_T/& $setting/" "$logs/foreign/lt-align.log" | expect 2 "$tool" workload -
        has err "1 of its calls cannot be run: the setting $setting"
    done
    sed 's/ld=64/& planeOffset=8/' "$logs/foreign/lt-align.log" | expect 2 "$tool" workload -
    sed 's/transa=OP_T/& pointerMode=MODE_DEVICE fastAccumulationFlag=1/' "$logs/foreign/lt-align.log" |
        expect 0 "$tool" workload -
    echo ScaledGemmTunableOp_Float8_e4m3fn_Float8_e4m3fn_BFloat16_TN,tn_64_32_16_ld_16_16_64_rw_0_bias_None |
        expect 2 "$tool" workload -
    has err 'may have one scale or block scaling'
}

a_range_is_printed_back_and_sampled() {
    printf 'm,n,k,transa,layout\n1..100,8,4,t,row\n3..9,8,4,n,col\n' >w.csv
    expect 0 "$tool" workload w.csv --shape 5x2..7x3
    same "$(column out m | xargs), $(column out n | xargs)" "1..100 8 5, 8 3..9 2..7"
    cp out again.csv
    expect 0 "$tool" workload again.csv
    cmp out again.csv
    expect 0 "$tool" show --arch sm_80 --m 6..20 --n 8 --k 4 --trans tn --format csv
    same "$(column out m | xargs), $(column out lda | xargs)" "6 8 11 16 20, 6 8 11 16 20"
    expect 2 "$tool" show --arch sm_80 --shape 8x8x1..8
    has err 'only m or n can be a range'
    expect 2 "$tool" show --arch sm_90 --shape 4x4x1…8
    has err 'only m or n can be a range'
}

run_tests real_logs_give_their_problems other_tools_files_give_their_problems \
    what_is_left_out_is_named_in_one_line a_call_that_we_do_not_know_is_never_taken_for_a_plain_one \
    a_range_is_printed_back_and_sampled
