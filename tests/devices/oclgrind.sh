#!/usr/bin/env bash
# Runs the conformance tests on the Oclgrind simulator. It exits with 0 whatever it finds, so its logs are the verdict.
# Usage: oclgrind.sh DEVICES-TESTS [FUNCTION...]
set -euo pipefail
if ! command -v oclgrind >/dev/null; then
    [ -z "${PIXELSCOPE_REQUIRE_TOOLS-}" ] || { echo "Oclgrind is required, and not installed." && exit 1; }
    echo "Skipped, because Oclgrind is not installed." && exit 77
fi
program=$1
shift
functions=${*:-$("$program" conformance -functions | tr -d '()')}
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# Oclgrind looks for races on one thread, so each function gets a process. It runs without --uninitialized, which takes
# a buffer for unwritten when the host has filled it, or written it in several steps.
status=0
tr ' ' '\n' <<<"${functions:?}" |
    xargs -P "$(nproc)" -I {} oclgrind --data-races --check-api --compute-units 2 --max-wgsize 64 --log "$logs/{}" \
        "$program" conformance {} || status=1
for log in "$logs"/*; do
    if [ -s "$log" ]; then
        head -n 30 "$log"
        status=1
    fi
done
exit "$status"
