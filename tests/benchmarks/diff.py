#!/usr/bin/python3
"""Times SSIM, FLIP and a folder of screenshots beside their peers, and checks that each pair of answers agrees."""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

import numpy as np
from PIL import Image, ImageDraw
from skimage.metrics import structural_similarity

CORES = len(os.sched_getaffinity(0))


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False).stdout


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    answer = work()
    return (time.perf_counter() - start) * 1000, answer


def report(work: str, ours: list[float], peer: str, theirs: list[float]) -> None:
    own, other = statistics.median(ours), statistics.median(theirs)
    print(f"{work}\t{own:.1f}\t{peer}\t{other:.1f}\t{other / own:.2f}", flush=True)


def require(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"wrong result: {what}")


class Benchmark:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.photograph = Image.open(options.photograph).convert("RGB")

    def ours(self, *arguments: object) -> Any:
        return json.loads(output_of(self.options.cli, *arguments, "--device", "native", "--format", "json"))

    def scored_pair(self, width: int, height: int) -> tuple[Path, Path]:
        """The tiled photograph, and its block means enlarged again: what compare-devices makes of the first."""
        tile = np.asarray(self.photograph)
        whole = np.tile(tile, (height // tile.shape[0] + 1, width // tile.shape[1] + 1, 1))[:height, :width]
        means = (whole.reshape(height // 4, 4, width // 4, 4, 3).sum((1, 3)) + 8) // 16
        paths = self.folder / "reference.png", self.folder / "candidate.png"
        Image.fromarray(whole).save(paths[0], compress_level=1)
        Image.fromarray(means.astype(np.uint8).repeat(4, 0).repeat(4, 1)).save(paths[1], compress_level=1)
        return paths

    def score(self, name: str, pair: tuple[Path, Path], peer: str, run_peer: Callable[[], tuple[float, float]],
              tolerance: float) -> None:
        """Both times are from pixels in memory to the mean."""
        right = self.ours("diff", *pair, f"--{name}")["results"][0]["metrics"][name]
        ours, theirs = [], []
        for _ in range(self.options.runs):
            runs = self.ours("compare-devices", pair[0], "--operation", name, "--runs", 3)["runs"]
            ours.append(runs[-1]["total_ms"]["median"])
            milliseconds, value = run_peer()
            theirs.append(milliseconds)
            require(abs(value - right) < tolerance, name)
        report(name, ours, peer, theirs)

    def ssim(self) -> None:
        pair = self.scored_pair(3840, 2160)
        a, b = (np.asarray(Image.open(path)) for path in pair)
        self.score("ssim", pair, "scikit-image", lambda: timed(lambda: structural_similarity(
            a, b, data_range=255, channel_axis=2, gaussian_weights=True, use_sample_covariance=False)), 1e-9)

    def flip(self) -> None:
        pair = self.scored_pair(1920, 1080)

        def run_peer() -> tuple[float, float]:
            text = output_of(self.options.flip, "-r", pair[0], "-t", pair[1], "--no-error-map")
            figures = dict(re.findall(r"(Mean|Evaluation time): ([0-9.]+)", text))
            return float(figures["Evaluation time"]) * 1000, float(figures["Mean"])

        self.score("flip", pair, "NVIDIA's tool", run_peer, 1e-4)

    def screenshot(self, seed: int) -> Image.Image:
        """Opaque RGBA, as browsers save it: panels, lines of text and the photograph."""
        random = np.random.default_rng(seed)
        screen = Image.new("RGB", (1920, 1080), (250, 250, 252))
        draw = ImageDraw.Draw(screen)
        draw.rectangle((0, 0, 1920, 56), fill=(36, 41, 47))
        draw.rectangle((0, 57, 300, 1080), fill=(236, 238, 242))
        for y in range(80, 1060, 20):
            for x, letters in ((20, 30), (330, 140)):
                text = "".join(random.choice(list("etaoinshrdlu   cmfwyp"), random.integers(letters // 2, letters)))
                draw.text((x, y), text, fill=(30, 30, 40))
        screen.paste(self.photograph.resize((600, 400)), (1260, 100 + 20 * seed))
        return screen.convert("RGBA")

    def screenshot_folders(self, one_in: int) -> tuple[Path, Path]:
        """A word has changed in every so-manieth candidate, and the others are copies."""
        kinds = 10
        for kind in range(kinds):
            screen = self.screenshot(kind)
            screen.save(self.folder / f"same{kind}.png")
            ImageDraw.Draw(screen).text((400 + 50 * kind, 20), "changed", fill=(255, 255, 255, 255))
            screen.save(self.folder / f"changed{kind}.png")
        folders = self.folder / "golden", self.folder / "new"
        for folder in folders:
            folder.mkdir(exist_ok=True)
            for index in range(self.options.pairs):
                changed = folder.name == "new" and index % one_in == 0
                shutil.copy(self.folder / f"{'changed' if changed else 'same'}{index % kinds}.png",
                            folder / f"{index:04}.png")
        return folders

    def screenshots(self) -> None:
        # Each prints a line for a pair that differs.
        peers = {"ImageMagick": (1, 'compare -metric AE golden/"$0" new/"$0" null: || echo differs')}
        if self.options.odiff:
            peers["odiff"] = CORES, '"$ODIFF" --threshold 0 golden/"$0" new/"$0" >&2 || echo differs'
        for one_in in self.options.one_in:
            folders = self.screenshot_folders(one_in)
            changed = len(range(0, self.options.pairs, one_in))
            for peer, (at_once, command) in peers.items():
                if not re.search(self.options.peer, peer):
                    continue
                script = 'cd "$0" && ls golden | ODIFF="$1" xargs -n 1 -P "$2" sh -c "$3"'
                ours, theirs = [], []
                for _ in range(self.options.runs):
                    milliseconds, answer = timed(lambda: self.ours("diff", *folders))
                    ours.append(milliseconds)
                    milliseconds, lines = timed(
                        lambda: output_of("sh", "-c", script, self.folder, self.options.odiff, at_once, command))
                    theirs.append(milliseconds)
                    require(answer["summary"][0]["failed"] == lines.count("differs") == changed, peer)
                report(f"{self.options.pairs} screenshots, {changed} changed", ours, peer, theirs)


def main() -> None:
    def absolute(text: str) -> Path:
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photograph")
    parser.add_argument("--cli", type=absolute, default=Path(__file__).resolve().parents[2] / "build/bin/pixelscope-cli")
    parser.add_argument("--flip", type=absolute, help="NVIDIA's tool; without it, FLIP is not timed")
    parser.add_argument("--odiff", type=absolute, help="its native program")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--one-in", type=int, nargs="+", default=[1, 10], help="how rare a changed screenshot is")
    parser.add_argument("--only", default="", metavar="REGEX", help="of ssim, flip and screenshots")
    parser.add_argument("--peer", default="", metavar="REGEX", help="of the screenshots' peers")
    options = parser.parse_args()
    print("work\tours_ms\tpeer\tpeer_ms\tspeedup")
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(options, Path(folder))
        for work in (benchmark.ssim, benchmark.flip, benchmark.screenshots):
            if re.search(options.only, work.__name__) and (options.flip or work != benchmark.flip):
                work()


if __name__ == "__main__":
    main()
