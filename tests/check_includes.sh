#!/usr/bin/env bash
# Usage: check_includes.sh CMAKE
set -euo pipefail
cmake=$1
script=$(realpath "$(dirname "$0")/../scripts/check-includes.cmake")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cd "$root"
mkdir -p core/middle/one

# Usage: expect VERDICT FILE HEADER
expect() {
    local said verdict=allowed
    echo "#include \"$3\"" >"core/middle/$2"
    said=$("$cmake" -Dfolder=core/middle "-Dallowed=core/middle;core/low" -P "$script" 2>&1) || verdict=$(xargs <<<"$said")
    rm "core/middle/$2"
    [[ $verdict == *"$1"* ]] || { echo "$2 with $3: expected '$1', got: $verdict" && exit 1; }
}

expect allowed a.cpp core/low/b.h
expect allowed one/a.cpp core/middle/b.h
expect allowed one/a.cpp core/middle/one/b.h
expect "not below it" a.cpp core/high/b.h
expect "not below it" a.h core/lower/b.h
expect "not below it" a.cpp core/low/../high/b.h
expect "beside it" one/a.cpp core/middle/two/b.h
expect "beside it" a.h core/middle/one/b.h
