#!/usr/bin/env bash
# Runs the conformance tests on the Oclgrind simulator. It exits with 0 whatever it finds, so its log is the verdict.
# Usage: oclgrind.sh DEVICES-TESTS [FUNCTION...]
set -euo pipefail
if ! command -v oclgrind >/dev/null; then
    [ -z "${PIXELSCOPE_REQUIRE_TOOLS-}" ] || { echo "Oclgrind is required, and not installed." && exit 1; }
    echo "Skipped, because Oclgrind is not installed." && exit 77
fi
program=$1
shift
functions=${*:-$("$program" conformance -functions | tr -d '()')}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# Every driver's process opens the log anew, which would empty a file. The reader lasts until the last writer has gone.
mkfifo "$folder/pipe"
cat "$folder/pipe" >"$folder/log" &
exec 3>"$folder/pipe"

# Oclgrind looks for races on one thread, so each function gets a process. It runs without --uninitialized, which takes
# a buffer for unwritten when the host has filled it, or written it in several steps.
status=0
tr ' ' '\n' <<<"${functions:?}" |
    xargs -P "$(nproc)" -I {} oclgrind --data-races --check-api --compute-units 2 --max-wgsize 64 --log "$folder/pipe" \
        "$program" conformance {} || status=1
exec 3>&-
wait
if [ -s "$folder/log" ]; then
    head -n 60 "$folder/log"
    echo "Oclgrind has found a fault."
    status=1
fi
exit "$status"
