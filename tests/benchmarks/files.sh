#!/bin/bash
# Times `pixelscope-cli histogram` beside `vips hist_find` on large PNG, JPEG and TIFF files, and compares their counts.
# Needs a release build, libvips-tools and GNU time, and 2 GB under $TMPDIR (with --tenfold, 12 GB).
set -euo pipefail
export LC_ALL=C

usage() {
    echo "usage: [CLI=program] [RUNS=3] [FORMATS='png jpeg tiff lzw'] $0 [--tenfold] PHOTOGRAPH" >&2
    exit 2
}

sizes=(15360x8640)
if [[ ${1-} == --tenfold ]]; then
    sizes+=(48000x27648)
    shift
fi
[[ $# == 1 && -f $1 ]] || usage
photograph=$1
cli=${CLI:-$(dirname "$0")/../../build/bin/pixelscope-cli}
runs=${RUNS:-3}
read -ra formats <<<"${FORMATS:-png jpeg tiff lzw}"
declare -A names=([png]=image.png [jpeg]=image.jpg [tiff]=image.tif [lzw]=image.tif)
declare -A options=([png]='filter=up,compression=3' [jpeg]='Q=90' [tiff]='bigtiff' [lzw]='bigtiff,compression=lzw')

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Tiles the photograph into scene.v. Each column of tiles starts at another of its rows: were the tiles side by side,
# deflate would find each row repeating itself, and the PNG would be nothing like a photograph's.
make_scene() {
    local width=$1 height=$2 tile_width tile_height columns column_height
    vips colourspace "$photograph" "$work/srgb.v" srgb
    vips extract_band "$work/srgb.v" "$work/tile.v" 0 --n 3
    tile_width=$(vipsheader -f width "$work/tile.v")
    tile_height=$(vipsheader -f height "$work/tile.v")
    columns=$(((width + tile_width - 1) / tile_width))
    column_height=$(((height / tile_height + 1) * tile_height + 1))
    vips embed "$work/tile.v" "$work/scene.v" 0 0 "$tile_width" $((columns * column_height)) --extend repeat
    vips grid "$work/scene.v" "$work/grid.v" "$column_height" "$columns" 1
    vips crop "$work/grid.v" "$work/scene.v" 0 0 "$width" "$height"
    rm "$work/grid.v"
}

# Appends a line of seconds and peak kilobytes to the log named first.
timed() {
    local log=$1
    shift
    command time --append --output "$work/$log" --format '%e %M' "$@"
}

# The median time and the greatest peak in a log.
summary() {
    sort -n "$work/$1" |
        awk '{ time[NR] = $1; if ($2 > peak) peak = $2 } END { printf "%7.2f s %5.0f MB", time[int((NR + 1) / 2)], peak / 1024 }'
}

check_counts() {
    local pixels=$1 band letters=(R G B)
    for band in 0 1 2; do
        vips extract_band "$work/counts.v" "$work/band.v" "$band"
        vips rawsave "$work/band.v" "$work/band.raw"
        od -An -v -w4 -tu4 "$work/band.raw" | awk -v letter="${letters[band]}" '$1 > 0 { print NR - 1 letter "\t" $1 }'
    done | sort >"$work/expected"
    if ! tail -n +2 "$work/counts.txt" | sort | cmp -s - "$work/expected" ||
        ! awk -v pixels="$pixels" '{ sum += $2 } END { exit sum != 3 * pixels }' "$work/expected"; then
        echo "The counts are wrong." >&2
        exit 1
    fi
}

printf '%-12s %-6s %8s %18s %18s\n' size format file pixelscope-cli "$(vips --version)"
for size in "${sizes[@]}"; do
    make_scene "${size%x*}" "${size#*x}"
    for format in "${formats[@]}"; do
        file=$work/${names[$format]}
        vips copy "$work/scene.v" "${file}[${options[$format]}]"
        sync "$work/scene.v" "$file"
        rm -f "$work/ours" "$work/theirs"
        for ((run = 0; run < runs; ++run)); do
            timed ours "$cli" histogram --format list "$file" >"$work/counts.txt"
            timed theirs vips hist_find "$file" "$work/counts.v"
        done
        check_counts $((${size%x*} * ${size#*x}))
        printf '%-12s %-6s %5d MB %s %s\n' "$size" "$format" $(($(stat -c %s "$file") >> 20)) \
            "$(summary ours)" "$(summary theirs)"
        rm "$file"
    done
done
