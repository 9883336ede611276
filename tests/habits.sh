#!/bin/bash
# Help, warnings, terminals, and the care of users' files.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

commands() {
    "$tool" --help | sed -n '/^Commands/,/^$/p' | grep -oE '^  [a-z]+'
}

help_matches_the_manual() {
    local word
    for word in $("$tool" --help | grep -oE -- '^  --[a-z][a-z0-9-]*'); do
        has "$SOURCE_DIR/docs/commands.md" "\`${word}[ \`]"
        has "$SOURCE_DIR/docs/gemm-tune.1" "${word//-/\\\\-}"
    done
    for word in $(commands); do
        has "$SOURCE_DIR/docs/commands.md" "^\| \`${word}[ \`]"
        has "$SOURCE_DIR/docs/gemm-tune.1" "^\.BI? \"?$word\b"
    done
}

# Every name in the source that is written like a variable of ours, or that is passed to a call
# that reads one, is in the manual. None of ours is there that the source lacks.
the_manual_lists_every_variable() {
    local name
    {
        grep -rhoE --include='*.[ch]' '"(GEMMTUNE|XDG|SLURM|OMPI|PMI|MPI)_[A-Z0-9_]+"' "$SOURCE_DIR/src"
        grep -rhoE --include='*.[ch]' '(getenv|gt_environment)\("\w+"' "$SOURCE_DIR/src" | cut -d'(' -f2
    } | tr -d '"' | sort -u >used
    has used '^HOME$'
    sed -n '/^\.SH ENVIRONMENT/,/^\.SH FILES/p' "$SOURCE_DIR/docs/gemm-tune.1" >listed
    while read -r name; do has listed "\b$name\b"; done <used
    grep -ohE 'GEMMTUNE_[A-Z0-9_]+' listed "$SOURCE_DIR/docs/commands.md" >ours
    while read -r name; do has used "^$name$"; done <ours
}

each_command_has_its_own_help() {
    local command
    for command in $(commands); do
        expect 0 "$tool" "$command" --help
        has out "^Usage: gemm-tune $command "
        lacks out '.{81}'
        # Its example uses only options that it lists.
        grep '^  gemm-tune' out | grep -oE -- '--[a-z-]+' | while read -r option; do has out "^  $option "; done
    done
    expect 0 "$tool" merge -h
    has out --output
    lacks out --budget
    # shellcheck source=build-aux/completion.bash
    . "$SOURCE_DIR/build-aux/completion.bash"
    COMP_WORDS=("$tool" --bud) COMP_CWORD=1
    _gemm_tune
    same "${COMPREPLY[*]}" --budget
    COMP_WORDS=("$tool" report --b) COMP_CWORD=2
    _gemm_tune
    same "${COMPREPLY[*]}" --bench
    for option in dtype=bf16 out=i32 layout=col epilogue=swiglu scaling=row weights=int4 format=json \
        strategy=local against=clblast f32=f32x3; do
        COMP_WORDS=("$tool" "--${option%=*}" "${option#*=}") COMP_CWORD=2
        _gemm_tune
        same "${COMPREPLY[*]}" "${option#*=}"
    done
    sed -n 's/.*{FIELD(\(.*\)), .words.*/\1/p' "$SOURCE_DIR/src/problem/field.c" >fields
    has fields scaling
    while read -r option; do
        COMP_WORDS=("$tool" "--$option" "")
        _gemm_tune
        [ ${#COMPREPLY[@]} -gt 1 ] || fail "the words of --$option are not completed"
    done <fields
}

an_ignored_option_gets_one_warning() {
    expect 0 "$tool" show --arch sm_80 --shape 8x8x8 --dtype f16,bf16 --m 4 --budget 1s --budget 2s -o x
    has err 'warning: show ignores --budget'
    has err 'warning: show ignores --output'
    has err 'ignored beside --shape'
    same "$(wc -l <err)" 3
    "$tool" run --budget 1s --wait --verbose true 2>err || true
    same "$(grep ignores err | cut -d';' -f1)" 'gemm-tune: warning: run without --tune ignores --budget'
    local both=(--device none --trials 1 --seed 1 --timeout 1s --blas x --profile x --no-shipped --jobs 1)
    expect 2 "$tool" bench --sweep "${both[@]}"
    same "$(sed -n 's/.* bench --sweep ignores --\(.*\);.*/\1/p' err | xargs)" 'trials seed blas profile no-shipped'
    expect 2 "$tool" bench "${both[@]}"
    same "$(grep ignores err | cut -d';' -f1)" 'gemm-tune: warning: bench ignores --timeout'
    for refused in 'export --templates .' 'run --templates . true' 'run --shape 1x1x1 true' \
        'kernel k.yaml --dtype f16' 'bench --sweep --log x'; do
        # shellcheck disable=SC2086 # a list of words
        expect 2 "$tool" $refused
        lacks err ignores
    done
    expect 0 "$tool" show --arch sm_80 --shape 8x8x8 --batch 2 --quiet
    same "$(cat err)" ""
}

a_table_fits_the_terminal() {
    need_command script
    local width word show="show --arch sm_90 --shape 300x4096x4096 --dtype bf16 --lda 5000 --batch 3 --beta 1"
    # shellcheck disable=SC2086 # several words
    expect 0 "$tool" $show
    same "$(wc -l <out)" 2
    for width in 50 80 120; do
        script -qec "stty cols $width; '$tool' $show" /dev/null </dev/null | tr -d '\r' >screen
        lacks screen ".{$((width + 1))}"
        for word in $(tail -1 out); do grep -qF -- "$word" screen || fail "$word is lost or broken"; done
    done
}

profile() {
    printf 'format: 1\ndevice: {backend: cuda, name: A, arch: sm_80, compute_units: 108}\nentries:\n'
    printf '  - {problem: {m: %s, n: 8, k: 8}, %s}\n' "$@"
}

an_entry_without_params_is_not_exact() {
    profile 1 'template: local, parms: {tile_size: 4}' 2 'template: local' 3 'template: naive' \
        4 'template: local, params: {}' >p.yaml
    expect 0 "$tool" show --arch sm_80 --profile p.yaml --format csv
    same "$(column out m | xargs)" "3 4"
    has err 'p.yaml:4: the entry has parms but no params'
    has err 'p.yaml:5: the entry has no params'
}

entries_with_one_flaw_get_one_warning() {
    profile 1 'template: gone' 2 'template: local' 3 'template: gone' 4 'template: local' >p.yaml
    expect 0 "$tool" show --arch sm_80 --profile p.yaml --shape 8x8x8
    same "$(grep -c 'is passed over' err)" 2
    has err 'p.yaml: the same goes for 2 more of its entries'
}

saving_touches_nothing_else() {
    profile 1 'template: naive' >a.yaml
    profile 2 'template: naive' >q.yaml
    echo mine >q.yaml.tmp
    chmod 640 q.yaml
    [ "$(id -u)" != 0 ] || chown 1234:4321 q.yaml
    before=$(stat -c '%u %g %a' q.yaml)
    expect 0 "$tool" merge a.yaml -o q.yaml
    same "$(stat -c '%u %g %a' q.yaml) $(cat q.yaml.tmp) $(grep -c problem q.yaml)" "$before mine 2"
    mkdir links
    ln -s ../new.yaml links/q.yaml
    expect 0 "$tool" merge a.yaml -o links/q.yaml
    [ -L links/q.yaml ]
    cmp links/q.yaml new.yaml
    same "$(find . -name '.?*')" ""
}

a_link_to_nowhere_is_refused_before_tuning() {
    need_device
    ln -s nowhere/p.yaml p.yaml
    expect 2 tune_quickly --shape 8x8x8 --profile p.yaml
    same "$(cat out err)" "gemm-tune: cannot write p.yaml: No such file or directory"
}

a_failed_write_names_its_file_and_cause() {
    # shellcheck disable=SC2046 # pairs of words
    profile $(seq -f '%g x' 99) >a.yaml
    profile 100 'template: naive' | tee q.yaml >copy
    (ulimit -f 1 && expect 1 "$tool" merge a.yaml -o q.yaml)
    has err 'cannot write q.yaml: File too large'
    cmp q.yaml copy
    ! "$tool" workload llm >/dev/full 2>err || fail "a full disk went unnoticed"
    has err 'cannot write the results to stdout: No space left'
    for words in --version --help 'bench --help'; do
        expect 1 bash -c "'$tool' $words >/dev/full"
        has err 'cannot write the (version|help): No space left'
    done
    need_device
    expect 1 tune_quickly --shape 8x8x8 --trials 1 --log /dev/full
    has err 'cannot write /dev/full: No space left'
}

a_dash_that_is_not_stdout_gets_a_warning() {
    profile 100 'template: naive' >a.yaml
    expect 0 "$tool" merge a.yaml -o -
    has err 'warning: -o - is a path called -, and not stdout'
    [ -e ./- ]
    expect 2 "$tool" kernel missing.yaml --log -
    has err 'warning: --log - is a path called -, and not stdout'
}

a_log_never_overwrites_an_input() {
    need_device
    printf 'm,n,k\n8,8,8\n' >model.csv
    cp "$SOURCE_DIR"/examples/transpose/* .
    cp -r "$SOURCE_DIR/templates/classic" mine
    chmod -R u+w ./*
    mkdir -p "$XDG_DATA_HOME/gemm-tune/profiles"
    profile 1 'template: naive' | tee "$XDG_DATA_HOME/gemm-tune/profiles/home.yaml" >other.yaml
    ln -s new.yaml link.csv
    cksum model.csv other.yaml transpose.yaml tiled.cl run.h mine/* >before
    for options in '--workload model.csv --log ./model.csv' '--workload - --log model.csv' \
        '--profile new.yaml --log link.csv' '--log other.yaml' '--templates mine --log mine/naive.cl' \
        "--profile new.yaml --log $XDG_DATA_HOME/gemm-tune/profiles/home.yaml" \
        'kernel transpose.yaml --log transpose.yaml' 'kernel transpose.yaml --log tiled.cl' \
        'kernel transpose.yaml --log run.h'; do
        # shellcheck disable=SC2086
        expect 2 "$tool" $options --device "$device" --budget 1ms <model.csv
        has err '--log would overwrite the input'
    done
    cksum model.csv other.yaml transpose.yaml tiled.cl run.h mine/* | cmp - before
}

relative_xdg_paths_are_ignored() {
    mkdir -p {data,home/.local/share}/gemm-tune/profiles
    profile 1 'template: naive' >data/gemm-tune/profiles/p.yaml
    profile 2 'template: naive' >home/.local/share/gemm-tune/profiles/p.yaml
    HOME=$PWD/home XDG_DATA_HOME=data expect 0 "$tool" show --arch sm_80 --format csv
    same "$(column out m)" 2
}

run_tests help_matches_the_manual the_manual_lists_every_variable each_command_has_its_own_help \
    an_ignored_option_gets_one_warning a_table_fits_the_terminal an_entry_without_params_is_not_exact \
    saving_touches_nothing_else a_failed_write_names_its_file_and_cause a_log_never_overwrites_an_input \
    a_dash_that_is_not_stdout_gets_a_warning relative_xdg_paths_are_ignored entries_with_one_flaw_get_one_warning \
    a_link_to_nowhere_is_refused_before_tuning
