#!/usr/bin/env python3
"""Times a whole job on each device: 4096×4096 16-bit files through the flat field, the rolling ball and measure."""

import argparse
import json
import random
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path

SIDE = 4096


def noise(high_bytes: range, seed: int) -> bytearray:
    samples = bytearray(random.Random(seed).randbytes(2 * SIDE * SIDE))
    samples[1::2] = samples[1::2].translate(bytes(high_bytes[byte % len(high_bytes)] for byte in range(256)))
    return samples


def write_tiff(path: Path, samples: bytearray, planes: int = 1) -> None:
    """As ImageJ writes a large stack: one directory, and the planes back to back. Each is moved on by a pixel."""
    text = f"ImageJ=1.53t\nimages={planes}\nslices={planes}\n\0".encode()
    tags = {256: SIDE, 257: SIDE, 258: 16, 259: 1, 262: 1, 270: 128, 273: 256, 278: SIDE, 279: len(samples)}
    entries = b"".join(struct.pack("<HHII", tag, *((2, len(text)) if tag == 270 else (4, 1)), value)
                       for tag, value in tags.items())
    with path.open("wb") as file:
        file.write((struct.pack("<2sHIH", b"II", 42, 8, len(tags)) + entries).ljust(128, b"\0") + text.ljust(128, b"\0"))
        for plane in range(planes):
            file.writelines([memoryview(samples)[2 * plane :], samples[: 2 * plane]])


def timed(command: list[str], folder: Path) -> tuple[float, list[dict]]:
    start = time.perf_counter()
    output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    return time.perf_counter() - start, json.loads(output)["results"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="pixelscope-cli")
    parser.add_argument("--files", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--radii", type=float, nargs="+", default=[50, 10])
    parser.add_argument("--devices", nargs="+", default=["native", "gpu", "auto"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in").mkdir()
        write_tiff(folder / "flat.tif", noise(range(10, 12), 1))
        samples = noise(range(1, 14), 2)
        for number in range(options.files):
            write_tiff(folder / "in" / f"{number:03}.tif", samples[2 * number :] + samples[: 2 * number])
        print("radius\tasked\tdevice\tseconds")
        for radius in options.radii:
            steps = [{"operation": "flat-field", "flat": "flat.tif"}, {"operation": "background", "radius": radius},
                     {"operation": "measure"}]
            (folder / "recipe.json").write_text(json.dumps({"schema": 1, "steps": steps}))
            figures = []
            for device in options.devices:
                command = [str(options.cli.resolve()), "run", "recipe.json", "in", "--format", "json", "--device", device]
                runs = [timed(command, folder) for _ in range(options.runs)]
                results = runs[-1][1]
                figures.append([result["channels"] for result in results])
                if len(results) != options.files or figures[-1] != figures[0]:
                    raise SystemExit(f"{device} gave other figures")
                seconds = statistics.median(seconds for seconds, _ in runs)
                print(f"{radius:g}\t{device}\t{results[0]['device']}\t{seconds:.2f}", flush=True)


if __name__ == "__main__":
    main()
