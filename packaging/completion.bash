# Bash completion for vivarium and vivarium-cli. The commands and options of vivarium-cli are read from its help.

_vivarium_words() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_vivarium_patterns() {
    _filedir '@(rle|mc|cells|lif|life|mcl|zip|gar|png|bmp|gif|jpg|jpeg)?(.gz)'
}

_vivarium() {
    local cur prev words cword
    _init_completion || return
    if [[ $cur == -* ]]; then _vivarium_words '--new-window --help --version'; else _vivarium_patterns; fi
}

_vivarium_cli() {
    local cur prev words cword help
    _init_completion || return
    if ((cword == 1)); then
        help=$("$1" --help 2>/dev/null)
        _vivarium_words "$(sed -n 's/^  \([a-z]\+\) \([A-Z].*\)\?$/\1/p' <<<"$help") --help --version"
        return
    fi
    help=$("$1" "${words[1]}" --help 2>/dev/null)
    case $prev in
    -o | --output) _filedir ;;
    --engine) _vivarium_words 'auto tiles hashlife shader' ;;
    --colours) _vivarium_words "$(sed -n 's/^ *--colours.*: //p' <<<"$help" | tr -d ,.)" ;;
    --open) _vivarium_patterns ;;
    --symmetry)
        _vivarium_words 'C1 C2_1 C2_2 C2_4 C4_1 C4_4 D2_+1 D2_+2 D2_x
            D4_+1 D4_+2 D4_+4 D4_x1 D4_x4 D8_1 D8_4 8x32 4x64 2x128 1x256'
        ;;
    --seed | --first | --soups) ;;
    -g | --answer | --generations | --rule | --threads | --memory | --frames | --step | --fps | --zoom) ;;
    *)
        if [[ $cur == -* ]]; then
            _vivarium_words "$(sed -n 's/^    \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help") --help"
        elif [[ ${words[1]} == merge ]]; then
            _filedir '@(haul|txt)'
        elif [[ ${words[1]} == script ]]; then
            _filedir '@(lua|py)'
        else
            _vivarium_patterns
        fi
        ;;
    esac
}

complete -F _vivarium vivarium
complete -F _vivarium_cli vivarium-cli
