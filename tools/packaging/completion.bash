# shellcheck shell=bash
# Completion for korol and korol-tool. The words come from their --help, so they cannot go stale.

_korol_complete() {
    local program=$1 word=$2 before=$3 choices="" help=(--help)
    [[ $program == *-tool ]] && ((COMP_CWORD > 1)) && help=("${COMP_WORDS[1]}" --help)
    case $before in
    --from | --to) choices="kpos fen epd pgn csv jsonl" ;;
    --cpu) choices="baseline avx2 avx512" ;;
    --lang) choices="en uk" ;;
    --letters) choices="en uk ru de fr es it nl cs pl" ;;
    --side | --turn) choices="white black" ;;
    --select) choices="final start all game" ;;
    --dialect) choices="uci perftree total" ;;
    --overlay) choices="kingmoves attacks evasions outcome" ;;
    --status) choices="normal check doublecheck mate stalemate" ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" "${help[@]}" 2>/dev/null | grep -oE -- '--[a-z][a-z0-9-]*')
        elif [[ $program != *-tool ]]; then
            choices="bench web"
        elif ((COMP_CWORD == 1)); then
            choices=$("$program" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _korol_complete korol korol-tool
