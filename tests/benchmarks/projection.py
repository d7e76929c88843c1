#!/usr/bin/env python3
"""Times each projection of one large stack of 4096×4096 16-bit planes beside reading the file, and gives its memory."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.dont_write_bytecode = True
from recipe import noise, write_tiff


def report(name: str, command: list[str]) -> None:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status != 0:
        raise SystemExit(f"{name} failed")
    print(f"{name}\t{time.perf_counter() - start:.2f}\t{usage.ru_maxrss * 1024 / 1e6:.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="pixelscope-cli")
    parser.add_argument("--planes", type=int, default=600)
    parser.add_argument("--methods", nargs="+", default=["max", "mean", "sd", "median"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stack = Path(folder) / "stack.tif"
        write_tiff(stack, noise(range(16), 1), options.planes)
        print("work\tseconds\tpeak_mb")
        report("cat", ["cat", str(stack)])
        for method in options.methods:
            report(method, [options.cli, "project", str(stack), "--method", method, "-o", f"{folder}/{method}.tif"])


if __name__ == "__main__":
    main()
