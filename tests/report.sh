#!/bin/bash
# The report: what it draws, what it makes of untrusted text, and what it refuses. It needs no device.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

inputs=$SOURCE_DIR/tests/reports

# Draws page.html, and leaves it in `body` without the style sheet, and in `text` without markup.
draw() {
    expect 0 "$tool" report -o page.html "$@"
    sed '1,/<\/style>/d' page.html >body
    sed 's/<[^>]*>/ /g' body | tr -s ' \n' ' ' >text
    lacks body '\b(nan|inf)\b'
}

# refuses PATTERN OPTION...
refuses() {
    echo old >page.html
    expect 2 "$tool" report -o page.html "${@:2}"
    has err "$1"
    same "$(cat page.html)" old
}

# place PATTERN ATTRIBUTE: a percentage, from the first line that matches.
place() {
    grep -m1 -E -- "$1" body | grep -oE " $2='[-0-9.]+%'" | head -1 | cut -d"'" -f2 | tr -d %
}

near() {
    awk "BEGIN { d = ($1) - ($2); exit !(d * d < 0.03) }" || fail "$1 is not near $2"
}

speed_ups_show_losses_and_the_geometric_mean() {
    draw --bench "$inputs/bench.csv"
    has text 'over cublas .* faster on 2 slower on 1 geometric mean 1\.50× f32 100x100x100 nn 4\.00× f16 2000x4000x1000 nt 3\.38× f32 1000x1000x1000 nn 0\.250×'
    has text 'over blas .* on 2 problems\. Left out: 1 .* geometric mean 6\.00×'
    # Four times faster and four times slower are bars of one length, on either side of 1×.
    near "$(place "rect class='gain'" x)" 50
    near "$(place "rect class='loss'" x) + $(place "rect class='loss'" width)" 50
    near "$(place "rect class='loss'" width)" "$(place "rect class='gain'" width)"
    printf 'm,n,k,match,us,default_us,gain\n10,10,10,exact,2,5,2.5\n9,9,9,untuned,,,\n' >tune.csv
    draw --bench - <tune.csv
    has text 'Speed-up over the default 2\.50×'
}

marks_lie_where_the_axes_say() {
    draw --bench "$inputs/bench.csv"
    same "$(grep -c "class='mark.*GFLOP/s with" body)" 3
    has text 'f32 1000x1000x1000 nn: 20,000 GFLOP/s with cublas'
    tick() { place "class='grid'.*'left'.*>$1<" y1; }
    near "$(place '5,000 GFLOP/s with wpt' y)" "$(tick 1,000) + 0.69897 * ($(tick 10,000) - $(tick 1,000))"
    sed -i '1,/<h2>Roofline/d' body
    has text 'f32 10\.0 TFLOP/s f16 40\.0 TFLOP/s memory 100 GB/s'
    ridge=$(place 'at 100 flop a byte, 50% of its roofline' x)
    near "$ridge" "$(place "dy='17'>100<" x)"
    # f32's ceiling leaves the slope at 10,000 GFLOP/s over 100 GB/s.
    read -r x y < <(sed -nE "s/.*trace roof c0' d='M([0-9]+) ([0-9]+)L.*/\1 \2/p" body)
    near "$x / 10" "$ridge"
    near "$y / 10" "$(tick 10,000)"
}

a_log_gives_the_search_heat_maps_and_failures() {
    draw --log "$inputs/log.csv"
    has text 'From 10\.0 to 80\.0 GFLOP/s in 3 s, over 10 trials'
    # The axes end 4% past 6 s and 80 GFLOP/s.
    has body "trace best' d='M0 880L80 880L80 868L160 868L160 399L481 399L481 38L962 38'"
    has text 'wpt, in GFLOP/s, from 10 trials work_per_thread tile_size 1 4 8 11\.0 31\.0 16 50\.0 80\.0 32 × '
    has body "class='h0'[^>]*>11\.0<td class='h2'[^>]*>31\.0"
    has body "class='h9 top'[^>]*>80\.0"
    has text 'local, in GFLOP/s, from 3 trials tile_size 8 16 32 5\.00 8\.00 × '
    has text '3 of 13 trials failed.* compile did not compile 2 2 in wpt.*too large, by 4 bytes wrong [a-z ]+ 1 1 in local.*is 2, not 3'
    has text 'nn: 80\.0 GFLOP/s with wpt'
}

every_log_is_read() {
    head -5 "$inputs/log.csv" >first.csv
    sed 2,5d "$inputs/log.csv" >second.csv
    draw --log first.csv --log second.csv
    has text 'first.csv second.csv .* 3 of 13 trials failed'
}

options_steer_the_heat_maps() {
    draw --log "$inputs/log.csv" --set padding
    has text 'padding tile_size 0 1 8 30\.0 31\.0 16 80\.0 79\.0 32 × × '
    draw --log "$inputs/log.csv" --set padding=1 --set tile_size=8,16
    has text 'from 4 trials work_per_thread tile_size 1 4 8 11\.0 31\.0 16 49\.0 79\.0 Failures'
    mv text once
    draw --log "$inputs/log.csv" --set padding=0 --set padding=1 --set tile_size=8,16
    cmp text once
    draw --log "$inputs/log.csv" --template local
    has text 'local, in GFLOP/s'
    lacks text 'wpt, in GFLOP/s'
    draw --bench "$inputs/bench.csv" --shape 1000x1000x1000
    has text 'over cublas 0\.250× geometric mean of 1 problem '
    refuses 'none matches' --log "$inputs/log.csv" --set nonesuch=1
    refuses 'no input has f32 3x3x3 nn' --log "$inputs/log.csv" --shape 3x3x3
}

a_sweep_serves_as_a_log() {
    printf '%s\n' m,n,k,template,params,tile_size,status,us,gflops,error \
        100,100,100,local,tile_size=4,4,ok,1000,2,1e-7 100,100,100,local,tile_size=8,8,ok,500,4,1e-7 >sweep.csv
    for option in --log --bench; do
        draw $option sweep.csv
        has text 'tile_size 4 8 2\.00 4\.00 '
        has text 'Best so far [^>]* gemm-tune --log trials.csv Heat maps'
    done
    # Also where it was joined to results.
    printf '%s\n' m,n,k,us 8,8,8,2 | cat - sweep.csv >joined.csv
    draw --bench joined.csv
    has text 'tile_size 4 8 2\.00 4\.00 '
    has text 8x8x8
}

a_problem_with_a_d_finds_its_twins_entry() {
    draw --profile "$inputs/profile.yaml" --shape 1000x1000x1000 --ldd 1000
    has text 'Entries for Example GPU .* f32 1000x1000x1000 nn 400 '
}

a_flaw_of_many_entries_is_told_once() {
    grep -E '^(format|device):' "$inputs/profile.yaml" >p.yaml
    echo entries: >>p.yaml
    printf -- '- {problem: {m: %d, n: 1, k: 1, colour: 1}, template: naive, params: {}}\n' 1 2 3 >>p.yaml
    draw --profile p.yaml
    same "$(grep -c colour err)" 1
    has err 'the same goes for 2 more'
}

profiles_are_listed_and_found() {
    refuses 'tune first'
    mkdir -p "$XDG_DATA_HOME/gemm-tune/profiles" more
    cp "$inputs/profile.yaml" "$XDG_DATA_HOME/gemm-tune/profiles"
    sed 's/Example GPU/Other GPU/; s/batch/colour/' "$inputs/profile.yaml" >more/other.yaml
    echo '[' >more/damaged.yaml
    GEMMTUNE_PROFILE_PATH=:more OCL_ICD_VENDORS=/nonexistent draw
    has err 'damaged.yaml.*passed over'
    has err 'other.yaml:8: .*colour'
    has text 'Entries for Other GPU .* Left out: 1 '
    has text 'Entries for Example GPU .* f32 1000x1000x1000 nn 400 5,000 17 wpt tile_size=32 work_per_thread=8 f16 8x8x8 nn batch=10 – – – naive'
    has text 'bench --against cublas .* devices --measure.* --log trials.csv .* bench --sweep'
    draw --log "$inputs/log.csv"
    lacks text 'Example GPU'
    refuses 'damaged.yaml' --profile more
}

names_stay_text() {
    evil=$'</title><script>&\'\x01\xff\xc0\xbc\xed\xa0\x80é\xe2\x80\xae%s\xe2<img/src=x>'
    bad='&#65533;'
    safe="&#60;/title&#62;&#60;script&#62;&#38;&#39;($bad){7}é$bad%s$bad&#60;img/src=x&#62;"
    log=$(<"$inputs/log.csv") bench=$(<"$inputs/bench.csv") profile=$(<"$inputs/profile.yaml")
    for word in wpt compile error; do log=${log//$word/"$evil"}; done
    for word in wpt cublas; do bench=${bench//$word/"$evil"}; done
    for word in 'Example GPU' wpt tile_size; do profile=${profile//$word/'"<script>\"\e"'}; done
    echo "${log//tile_size/<script>}" >'<log>.csv'
    echo "$bench" >'<bench>.csv'
    echo "$profile" >'<p>.yaml'
    draw --log '<log>.csv' --bench '<bench>.csv' --profile '<p>.yaml'
    has text "Speed-up over $safe &#60;bench&#62;.csv"
    has body "class='failed' title='$safe: $safe: too large"
    has text "Entries for &#60;script&#62;&#34;$bad"
    has text 'work_per_thread &#60;script&#62; 1 4'
    iconv -f UTF-8 -t UTF-8 page.html >/dev/null
    # Only our own elements and attributes are there, and none of them runs or loads anything.
    same "$(grep -oE '<[^ >]*' page.html | tr -d '</' | sort -u | xargs)" \
        '!DOCTYPE b body code dd details div dl dt figure footer h1 h2 h3 head header html i li line main meta p path pre rect section small span style summary svg table tbody td text th thead title tr ul'
    same "$(grep -oE '<[^>]*>' body | sed "s/='[^']*'/=/g" | grep -oE '[^ ]+=' | tr -d '=' | sort -u | xargs)" \
        'aria-label class colspan d dy height preserveAspectRatio role tabindex title viewBox width x x1 x2 y y1 y2'
    lacks page.html 'url\(|@import|://'
}

spreadsheets_give_the_same_page() {
    cp "$inputs"/*.csv .
    chmod u+w ./*.csv
    draw --log log.csv --bench bench.csv
    mv page.html clean.html
    for name in log bench; do
        {
            printf '\xef\xbb\xbfResults;;\r\n;;\r\n'
            sed -E '1s/.*/\U&/; 1s/_/ /g; s/,([^ ]|$)/;\1/g; s/;,/;;/g; s/([0-9])\.([0-9])/\1,\2/g; s/;ok;/;OK;/
                s/^f32;100;/F32;100,00;/; s/;0,800$/;80 %/; 4s/$/\r\n;;;/; s/$/\r/' "$inputs/$name.csv"
        } >$name.csv
    done
    draw --log log.csv --bench bench.csv
    cmp page.html clean.html
    # Two files joined end to end, the second with its columns in another order.
    cp "$inputs/log.csv" log.csv
    { head -3 "$inputs/bench.csv" && sed 2,3d "$inputs/bench.csv" | sed -E 's/^([^,]*),(.*)/\2,\1/'; } >bench.csv
    draw --log log.csv --bench bench.csv
    cmp page.html clean.html
    # And with another separator.
    { head -3 "$inputs/bench.csv" && sed '2,3d; s/,/\t/g' "$inputs/bench.csv"; } >bench.csv
    draw --log log.csv --bench bench.csv
    cmp page.html clean.html
}

bad_input_is_named() {
    refuses 'missing.csv: No such file' --log missing.csv
    refuses 'bench.csv:1: not a trial log' --log "$inputs/bench.csv"
    { seq 10001 && cat "$inputs/log.csv"; } >late.csv
    refuses 'late.csv:1: not a trial log.*limit of 10000 lines' --log late.csv
    refuses 'profile.yaml:1: not the CSV of bench' --bench "$inputs/profile.yaml"
    refuses 'log.csv:6: not valid YAML' --profile "$inputs/log.csv"
    while read -r option edit message; do
        sed "$edit" "$inputs/$option.csv" >bad.csv
        refuses "bad.csv:$message" "--$option" bad.csv
    done <<'END'
bench 2s/12.500/fast/ 2: us is 'fast'
bench 2s/4.000/-4/ 2: speedup is '-4'
bench 2s/160.0/1e999/ 2: gflops is '1e999'
bench 2s/160.0/nan/ 2: gflops is 'nan'
bench 4s/5000.0/"5,000"/ 4: us is '400.000' and gflops is '5,000', which do not agree
bench 4s/,1000,/,1.000,/ 4: m is '1.000'
bench 3s/,100,/,,/ 3: m is empty
bench 3s/$/,more/ 3: the row has 20 cells
bench 1s/peer_us/us/ 1: there are two columns called us
log 3s/,ok,/,,/ 3: status is empty
log 3s/,ok,.*/,ok/ 3: the trial is ok, but has no time
log 3s/=8/=eight/ 3: params has 'tile_size=eight'
log 3s/f32/f31/ 3: dtype is 'f31'
END
    { echo m,n,k,us,peer && seq -f 1,1,1,1,peer%g 9; } >peers.csv
    refuses 'peers.csv:10: more than the limit of 8 peers' --bench peers.csv
    # Headers are no rows.
    { echo m,n,k,template,status,us && yes 8,8,8,naive,ok,1 | head -1000001; } >long.csv
    refuses 'long.csv:1000002: more than the limit of 1000000 rows' --log long.csv
}

inputs_are_never_overwritten() {
    cp "$inputs/log.csv" log.csv
    ln -s log.csv link.html
    mkdir folder
    cp "$inputs/profile.yaml" folder
    mkfifo pipe
    for options in '-o ./log.csv --log log.csv' '-o link.html --bench log.csv' '-o log.csv --log -' \
        '-o folder/profile.yaml --profile folder'; do
        # shellcheck disable=SC2086
        expect 2 "$tool" report $options <log.csv
        has err 'would overwrite the input'
    done
    cmp log.csv "$inputs/log.csv"
    cmp folder/profile.yaml "$inputs/profile.yaml"
    expect 2 "$tool" report --log log.csv
    has err 'needs -o'
    expect 2 "$tool" report --log log.csv -o pipe
    has err 'not a regular file'
    echo old >kept.html
    (ulimit -f 1 && expect 1 "$tool" report --log log.csv -o kept.html)
    same "$(cat kept.html*)" old
    "$tool" report --log log.csv -o - >piped.html
    expect 0 "$tool" report --log log.csv -o new/page.html
    cmp piped.html new/page.html
}

# Seeded results over many orders of magnitude. Of 12 parameters, p3 and p9 decide the speed.
random_inputs() {
    awk -v problems="$1" -v trials="$2" -v seed="$3" 'function wide(n) { return 10 ^ (n * (rand() - 0.5)) }
    BEGIN {
        srand(seed)
        print "m,n,k,us,peer,speedup,intensity,peak_gflops,peak_gbs" >"bench.csv"
        print "m,n,k,template,params,status,us,elapsed_s" >"log.csv"
        for (p = 1; p <= problems; p++) {
            shape = p "," 1 + int(wide(8)) "," 1 + int(wide(8))
            print shape "," wide(8) ",blas," wide(seed) "," wide(6) "," wide(6) "," wide(6) >"bench.csv"
            for (t = 0; t < trials; t++) {
                for (i = 0; i < 12; i++)
                    params = (i ? params " " : "") "p" i "=" (v[i] = int(4 * rand()))
                print shape ",t," params ",ok," 100 / (1 + v[3] + v[9] + rand()) "," (time += rand()) >"log.csv"
            }
        }
    }'
}

everything_lies_inside_its_plot() {
    for seed in 0 1 2 3 4 5 6 7 8 9 10 11; do
        random_inputs $((1 + seed * seed / 4)) $((1 + seed)) $seed
        draw --log log.csv --bench bench.csv
        has body "class='trace slope'"
        lacks body "='(-[0-9.]*[1-9][0-9.]*|10[1-9][0-9.]*|1[1-9][0-9](\.[0-9]*)?|[2-9][0-9]{2}[0-9.]*)%'"
        lacks body "trace [^']*' d='[^']*(-[1-9]|100[1-9]|10[1-9][0-9]|1[1-9][0-9]{2}|[2-9][0-9]{3})"
    done
}

a_large_run_stays_a_page() {
    random_inputs 302 167 1
    draw --log log.csv --bench bench.csv
    has text 'Trials 50,434 '
    has text '292 between .* All 302 problems'
    same "$(grep -c 'Not drawn: 2 more' body)" 2
    same "$(grep -cE "class='name'>p[39](<|$)" body)" 600
    [ "$(wc -c <page.html)" -lt 4000000 ] || fail "the page has $(wc -c <page.html) bytes"
}

a_kernels_log_is_drawn_in_its_own_unit() {
    cat >log.csv <<END
m,n,k,template,params,status,us,gbps,spread,error,elapsed_s,detail
1,2,3,copy,tile=8 pad=0,ok,10,50,0,0,1,
1,2,3,copy,tile=16 pad=1,ok,5,100,0,0,2,
0,2,3,copy,tile=16 pad=1,ok,5,0,0,0,2,
1,2,3,copy,tile=32 pad=1,crash,,,,,3,it died
rows,template,params,status,us,spread,error,Elapsed s,detail
7,sum,width=1,ok,1000,0,0,1,
END
    draw --log log.csv
    has text 'm=1 n=2 k=3 .*50\.0 .*100 GB/s'
    has text 'rows=7 .*1,000 runs/s'
    has text 'crash .*it died'
    lacks text 'Top speed'
    tail -2 log.csv | draw --log -
    has text 'rows=7 '
}

users_names_are_not_taken_for_our_columns() {
    for name in transa estimate_us mean_us device match peer gain gflops dtype; do
        printf '%s\n' "m,n,k,$name,template,params,status,us,spread,error,elapsed_s,detail" \
            1,2,3,4,sum,width=1,ok,1000,0,0,1, >log.csv
        for option in --log --bench; do
            draw $option log.csv
            has text "m=1 n=2 k=3 $name=4 .*1,000 runs/s"
        done
    done
    for name in device match elapsed_s peer gain; do
        printf '%s\n' "m,n,k,template,params,$name,status,mean_us,us,gflops" \
            "100,100,100,local,$name=4,4,ok,1000,1000,2" "100,100,100,local,$name=8,8,ok,500,500,4" >sweep.csv
        for option in --log --bench; do
            draw $option sweep.csv
            has text "nn local, in GFLOP/s, from 2 trials $name 4 8 2\.00 4\.00 "
            has text 'Best so far [^>]* gemm-tune --log trials.csv Heat maps'
        done
    done
}

a_profile_gives_its_speed_ups_over_the_vendor() {
    sed -E 's/measured: \{us: ([0-9.]+)/&, vendor: openblas, vendor_us: 1e9/' "$inputs/profile.yaml" >p.yaml
    draw --profile p.yaml
    has text 'Speed-up over openblas .* slower on 0'
    grep -E '^(format|device):' p.yaml >twice.yaml
    echo entries: >>twice.yaml
    printf '  - {problem: {m: 50, n: 100, k: 100}, template: %s, measured: {us: %s, vendor: openblas, vendor_us: 20}}\n' \
        future 1 'local, params: {tile_size: 5}' 2 naive 10 general 4 >>twice.yaml
    draw --profile twice.yaml
    has text 'Speed-up over openblas +2.00× .* of 1 problem .* 1 problem, as timed'
    has text 'Top speed +100 '
}

the_longest_config_is_whole() {
    params=$(printf 'p%038d: 1000000000000, ' {1..23})
    sed "s/params: {tile_size/params: {${params}tile_size/" "$inputs/profile.yaml" >p.yaml
    draw --profile p.yaml
    has text '023=1000000000000 tile_size=32 '
}

the_tools_own_files_are_read() {
    need_device
    tune_quickly --shape 8x8x8 --trials 1 --log log.csv --profile p.yaml --quiet
    "$tool" bench --device "$device" --profile p.yaml --format csv >bench.csv
    draw --log log.csv --bench bench.csv --profile p.yaml
    has text 'f32 8x8x8 nn: [0-9.e-]+ GFLOP/s with naive .* over 1 trial .* Entries for .* f32 8x8x8 nn [0-9]'
}

a_real_kernels_log_is_read() {
    need_device
    expect 0 "$tool" kernel "$SOURCE_DIR/examples/transpose/transpose.yaml" --device "$device" --template naive \
        --size rows=8,columns=8 --trials 1 --log log.csv
    draw --log log.csv
    has text 'rows=8 columns=8 From [0-9.e-]+ to [0-9.e-]+ GB/s'
}

only_like_squares_are_joined() {
    printf '%s\n' dtype,m,n,k,beta,template,params,us,gflops f32,8,8,8,0,naive,,1,1 f32,16,16,16,1,naive,,1,8 \
        f32,32,32,32,0,naive,,1,64 >bench.csv
    draw --bench bench.csv
    has body "trace squares[^>]* d='M[0-9 ]+L[0-9 ]+'"
}

a_range_names_all_of_its_sizes() {
    printf '%s\n' dtype,m,n,k,template,params,us,gflops f32,7,8,8,naive,,1,0.9 f32,{99,101},8,8,naive,,1,12.8 >bench.csv
    draw --bench bench.csv --shape 1..100x8x8
    has text 7x8x8
    has text 99x8x8
    lacks text 101x8x8
}

fields_are_spelled_as_in_workloads() {
    printf '%s\n' dtype,m,n,k,beta,template,params,us,gflops f16,8,8,8,1,naive,,1,1 >bench.csv
    draw --bench bench.csv
    mv text clean
    sed -i 's/^f16,8,8,8,1,/float16,8.0,8,8,1.000,/' bench.csv
    draw --bench bench.csv
    same "$(cat text)" "$(cat clean)"
    # One file's thousands mark says nothing of the next that was joined to it.
    printf '%s\n' 'm;n;k;us' '1.000.000;8;8;1' 'm;n;k;us' '8.000;8;8;1' >bench.csv
    refuses "bench.csv:4: m is '8.000', which could be" --bench bench.csv
}

run_tests a_problem_with_a_d_finds_its_twins_entry a_flaw_of_many_entries_is_told_once \
    only_like_squares_are_joined a_range_names_all_of_its_sizes fields_are_spelled_as_in_workloads \
    speed_ups_show_losses_and_the_geometric_mean marks_lie_where_the_axes_say \
    a_log_gives_the_search_heat_maps_and_failures options_steer_the_heat_maps a_sweep_serves_as_a_log \
    profiles_are_listed_and_found names_stay_text spreadsheets_give_the_same_page bad_input_is_named \
    inputs_are_never_overwritten everything_lies_inside_its_plot a_large_run_stays_a_page \
    every_log_is_read a_kernels_log_is_drawn_in_its_own_unit users_names_are_not_taken_for_our_columns \
    the_longest_config_is_whole \
    a_profile_gives_its_speed_ups_over_the_vendor the_tools_own_files_are_read a_real_kernels_log_is_read
