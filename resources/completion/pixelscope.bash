# shellcheck shell=bash

_pixelscope() {
    COMPREPLY=()
    if [[ $2 == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '--no-opencl --version --help --help-all' -- "$2")
    fi
}

complete -o default -F _pixelscope pixelscope
