# shellcheck shell=bash

_pixelscope_cli() {
    local current=$2 previous=$3 options='' formats='table json csv' words=''
    # Bash splits --mode=abs into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case ${COMP_WORDS[1]} in
    devices) formats='table json' ;;
    doctor) formats='table json report' ;;
    histogram)
        options='--region --luma --bins --page --statistics --device'
        formats+=' list'
        ;;
    subtract)
        options='--output --scale --upsample --mode --ssim --fail-above --region --page --coarse-page --quality
            --extension --overwrite --device'
        ;;
    compare-devices) options='--operation --sizes --runs --baseline --page --device' ;;
    esac

    case $previous in
    --format) words=$formats ;;
    # No ids: listing them would load every driver at a key press.
    --device) words='auto gpu cpu accelerator native reference' ;;
    --upsample) words='nearest bilinear bicubic' ;;
    --mode) words='clamp abs offset signed' ;;
    --operation) words='histogram subtract' ;;
    --extension) words='png tif tiff pgm pnm ppm jpg jpeg' ;;
    --region | --bins | --page | --coarse-page | --scale | --fail-above | --quality | --sizes | --runs) ;;
    *)
        if ((COMP_CWORD == 1)); then
            words='devices histogram subtract compare-devices doctor --help --version'
        elif [[ $current == -* ]]; then
            words="$options --format --no-opencl --help"
        else
            compopt -o default
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _pixelscope_cli pixelscope-cli
