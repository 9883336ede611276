# shellcheck shell=bash
# Bash completion for gemm-tune. Commands, options and names come from the tool itself.
_gemm_tune() {
    local tool=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} command=tune words
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --dtype | --out) words="f32 f64 f16 bf16 tf32 f32x3 e4m3 i8 c32 c64" ;;
    --trans) words="nn nt tn tt" ;;
    --layout) words="row col" ;;
    --epilogue) words="none bias bias_relu bias_gelu bias_silu swiglu" ;;
    --scaling) words="tensor row block" ;;
    --weights) words="same int4 mxfp4" ;;
    --format) words="table csv json" ;;
    --strategy) words="model local random exhaustive" ;;
    --against) words="cublas cublas-first clblast blas" ;;
    --f32) words="f32 f32x3" ;;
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
