# shellcheck shell=bash
_pixelscope_cli() {
    local current=$2 previous=$3 command=${COMP_WORDS[1]} options='' words=''
    # Bash splits --mode=abs into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)); then
        command=''
    fi

    case "$command $previous" in
    #CASES#
    *) options=--help ;;
    esac
    if [[ $options && $current == -* ]]; then
        words=$options
    elif [[ $options ]]; then
        compopt -o default
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _pixelscope_cli pixelscope-cli
