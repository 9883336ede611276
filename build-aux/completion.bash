# shellcheck shell=bash
# Bash completion for gemm-tune. Commands, options and names come from the tool itself.
_gemm_tune() {
    local tool=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} command=tune words
    local option=${COMP_WORDS[COMP_CWORD - 1]}
    case $option in
    --trans) words="nn nt tn tt" ;;
    # The tool refuses any other word for these, and lists the right ones.
    --dtype | --out | --trans[ab] | --layout | --epilogue | --scaling | --weights | --format | --strategy | --against | --f32)
        local line=(tune "$option" '?')
        case $option in --against) line[0]=bench ;; --f32) line=(run --f32 '?' -- true) ;; esac
        words=$("$tool" "${line[@]}" 2>&1 | sed -n 's/ or / /; s/,//g; s/.*; use //p')
        ;;
    --device) words="all $("$tool" devices --format csv 2>/dev/null | sed 1d | cut -d, -f1)" ;;
    --template) words=$("$tool" show --params --format csv | sed 1d | cut -d, -f1 | uniq) ;;
    *)
        if [[ $current == -* ]]; then
            [[ ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}
            words=$("$tool" "$command" --help 2>/dev/null | grep -oE -- '^  --[a-z][a-z0-9-]*')
        elif [ "$COMP_CWORD" = 1 ]; then
            words=$("$tool" --help | grep -oE '^  [a-z]+')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _gemm_tune gemm-tune
