#!/usr/bin/env python3
"""Draws the benchmarks' output as an SVG: chart.py GPU.tsv CPU.tsv > chart.svg"""

import csv
import sys
from html import escape
from pathlib import Path

WIDTH = 800
LEFT = 300
LONGEST_BAR = 280
ROW = 34
OURS = "#1f6fb2"
PEER = "#a9b1ba"
# Comparisons with a fixed limit or with the reference would only add length.
PEERS_SHOWN = ("CUB", "OpenCV", "device copy", "pinned", "our histogram")


def comparisons(path: Path) -> tuple[str, list[dict[str, str]]]:
    """The name of the hardware, and the lines worth drawing."""
    lines = path.read_text().splitlines()
    hardware = next(line for line in lines if line.startswith("#")).lstrip("# ")
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    return hardware, [row for row in rows if row["peer"].startswith(PEERS_SHOWN)]


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words)}</text>'


def pair_of_bars(row: dict[str, str], y: int) -> list[str]:
    """Each pair has its own scale: the longer bar fills the width."""
    bars = [(row["ours"], float(row["ours_ms"]), OURS), (row["peer"], float(row["peer_ms"]), PEER)]
    longest = max(time for _, time, _ in bars)
    shapes = [text(LEFT - 10, y + 17, row["work"], 'text-anchor="end"')]
    for index, (name, time, colour) in enumerate(bars):
        top, length = y + 13 * index, LONGEST_BAR * time / longest
        shapes.append(f'<rect x="{LEFT}" y="{top}" width="{length:.0f}" height="12" fill="{colour}"/>')
        shapes.append(text(LEFT + length + 6, top + 10, f"{time:.4g} ms, {name}", 'font-size="11"'))
    return shapes


def main() -> None:
    shapes = [text(10, 22, "Pixelscope (blue) beside a peer or a limit (grey). Shorter is faster; each pair has its own scale.")]
    y = 30
    for name in sys.argv[1:]:
        hardware, rows = comparisons(Path(name))
        shapes.append(text(10, y + 22, hardware, 'font-weight="bold"'))
        y += ROW
        for row in rows:
            shapes += pair_of_bars(row, y)
            y += ROW
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" font-family="sans-serif" font-size="13">')
    print('<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
