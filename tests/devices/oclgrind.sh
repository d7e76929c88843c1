#!/usr/bin/env bash
# Runs the conformance tests on the Oclgrind simulator. It exits with 0 whatever it finds, so its log is the verdict.
set -euo pipefail
log=$(mktemp)
trap 'rm -f "$log"' EXIT
oclgrind --data-races --uninitialized --check-api --log "$log" "$1" conformance
if [ -s "$log" ]; then
    head -n 60 "$log"
    exit 1
fi
