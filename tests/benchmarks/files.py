#!/usr/bin/env python3
"""Times pixelscope-cli from file to answer on all cores, on two and on one, beside an older build and vips.
It needs NumPy, OpenCV and taskset, and 3 GB under $TMPDIR (with --tenfold, 25 GB)."""

import argparse
import ctypes
import hashlib
import os
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue

HERE = Path(__file__).resolve().parent
BATCH_FILES = 1000
QUICK_FILES_PER_CORE = 16


@dataclass(frozen=True)
class Work:
    name: str
    command: str  # for pixelscope-cli; its operands are inputs
    output: str = ""
    vips: str = ""  # a shell command
    is_exact: bool = False  # its counts are known

    def inputs(self) -> set[str]:
        return {word for word in self.command.split() if "." in word} or {"small.jpg"}


def histogram_of(name: str, file: str) -> Work:
    return Work(f"{name} to histogram", f"histogram --format list {file}", vips=f"vips hist_find {file} $0.v",
                is_exact=name != "JPEG")


def writing_of(name: str, output: str, options: str) -> Work:
    """Less black, the photograph stays itself."""
    return Work(f"write {name}", "subtract --format json plain.tif black.png", output, f"vips copy plain.tif $0.{output}[{options}]")


def subtraction_into(name: str, output: str, options: str) -> Work:
    """vips has no such command, and takes a step at a time. It gives no metrics."""
    steps = ["shrink image.jpg $0.a.v 4 4", "zoom $0.a.v $0.b.v 4 4", "subtract image.jpg $0.b.v $0.c.v",
             f"cast $0.c.v $0.{output}[{options}] uchar"]
    return Work(f"JPEG subtracted to {name}", "subtract --format json image.jpg", output, "vips " + " && vips ".join(steps))


OUTPUTS = [("PNG", "png", "compression=1"), ("TIFF", "tif", "compression=deflate,level=1,predictor=none"),
           ("JPEG", "jpg", "Q=95")]
BATCH = Work("batch of JPEGs", "histogram --format json")
PNG = histogram_of("PNG", "image.png")
WORKS = [
    histogram_of("JPEG", "image.jpg"),
    PNG,
    histogram_of("plain TIFF", "plain.tif"),
    histogram_of("LZW TIFF", "lzw.tif"),
    histogram_of("Deflate TIFF", "deflate.tif"),
    *(writing_of(*output) for output in OUTPUTS[1:]),
    *(subtraction_into(*output) for output in OUTPUTS),
    BATCH,
]


@dataclass(frozen=True)
class Entry:
    work: Work
    program: str  # now, before, vips or ISA-L
    cores: int


@dataclass(frozen=True)
class Timing:
    seconds: float  # of a batch, for BATCH_FILES
    processor_seconds: float
    megabytes: float


def inflate_alone(path: str) -> None:
    """Prints how long ISA-L takes over a PNG's stream in memory, without checksums, into a buffer that stays cached."""
    png, at, parts = memoryview(Path(path).read_bytes()), 8, []
    while at < len(png):
        length, name = struct.unpack_from(">I4s", png, at)
        parts += [png[at + 8 :][:length]] if name == b"IDAT" else []
        at += length + 12
    stream = b"".join(parts)[2:]

    class State(ctypes.Structure):
        _fields_ = [("next_out", ctypes.c_void_p), ("avail_out", ctypes.c_uint32), ("total_out", ctypes.c_uint32),
                    ("next_in", ctypes.c_char_p), ("read_in", ctypes.c_uint64), ("avail_in", ctypes.c_uint32),
                    ("rest", ctypes.c_char * (1 << 18))]

    isal, state, rows = ctypes.CDLL("libisal.so.2"), State(), ctypes.create_string_buffer(3 << 20)
    isal.isal_inflate_init(ctypes.byref(state))
    state.next_in, state.avail_in = stream, len(stream)
    start = time.process_time()
    while state.avail_out == 0:
        state.next_out, state.avail_out = ctypes.addressof(rows), len(rows)
        if isal.isal_inflate(ctypes.byref(state)) != 0:
            sys.exit("ISA-L has failed.")
    print(time.process_time() - start)


def distinct_cores() -> list[int]:
    """One processor of each core, since two that share one would slow each other down."""
    cores: dict[str, int] = {}
    for processor in sorted(os.sched_getaffinity(0)):
        siblings = Path(f"/sys/devices/system/cpu/cpu{processor}/topology/thread_siblings_list")
        cores.setdefault(siblings.read_text() if siblings.exists() else str(processor), processor)
    return list(cores.values())


class Bench:
    """Stays small and imports no NumPy, because a child's peak memory starts at its parent's."""

    def __init__(self, options: argparse.Namespace, folder: Path, deadline: float) -> None:
        self.options, self.folder, self.deadline = options, folder, deadline
        self.timings: dict[Entry, Timing] = {}
        self.answers: dict[tuple[Work, int], bytes] = {}
        self.failed = False

    def batch_size(self, entry: Entry) -> int:
        return QUICK_FILES_PER_CORE * entry.cores if self.options.quick or entry.cores < 3 else BATCH_FILES

    def batch_of(self, files: int, name: str) -> str:
        (self.folder / name).mkdir()
        for index in range(files):
            os.link(self.folder / "small.jpg", self.folder / name / f"{index:04}.jpg")
        return name

    def command(self, entry: Entry, scratch: str) -> list[str]:
        work = entry.work
        if entry.program == "ISA-L":
            return [sys.executable, str(HERE / "files.py"), "--inflate", "image.png"]
        if entry.program == "vips":
            return ["env", f"VIPS_CONCURRENCY={entry.cores}", "sh", "-fc", work.vips, f"{scratch}/out"]
        command = [self.options.cli if entry.program == "now" else self.options.before, *work.command.split()]
        if work == BATCH:
            command.append(self.batch_of(self.batch_size(entry), f"{scratch}/batch"))
        return command + ["--device", "native"] + (["-o", f"{scratch}/out.{work.output}"] if work.output else [])

    def check(self, entry: Entry, scratch: str, printed: bytes) -> None:
        """Every build and number of cores must print the same."""
        if entry.work.is_exact and printed != (self.folder / "counts.txt").read_bytes():
            raise RuntimeError("the counts are wrong")
        answer = hashlib.sha256(printed.replace(scratch.encode(), b"")).digest()
        if self.answers.setdefault((entry.work, self.batch_size(entry) * (entry.work == BATCH)), answer) != answer:
            raise RuntimeError("the answer differs from an earlier one")

    def once(self, entry: Entry, processors: list[int]) -> Timing:
        with (tempfile.TemporaryDirectory(dir=self.folder) as path, open(f"{path}/printed", "w+b") as printed,
              open(f"{path}/errors", "w+") as errors):
            scratch = Path(path).name
            command = ["taskset", "-c", ",".join(map(str, processors)), *self.command(entry, scratch)]
            start = time.perf_counter()
            child = subprocess.Popen(command, cwd=self.folder, stdout=printed, stderr=errors)
            _, child.returncode, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            printed.seek(0)
            errors.seek(0)
            if child.returncode != 0:
                raise RuntimeError(errors.read().strip()[-300:] or f"wait status {child.returncode}")
            if entry.program == "ISA-L":
                seconds = float(printed.read())
                return Timing(seconds, seconds, 0)
            if entry.program != "vips":
                self.check(entry, scratch, printed.read())
        factor = BATCH_FILES / self.batch_size(entry) if entry.work == BATCH else 1
        return Timing(factor * seconds, factor * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss * 1024 / 1e6)

    def measure(self, entry: Entry, processors: list[int], runs: int) -> None:
        label = f"{entry.work.name:<25} {entry.program:<6} {entry.cores:3} core(s)"
        try:
            timings = [self.once(entry, processors) for _ in range(runs) if time.monotonic() < self.deadline]
        except (RuntimeError, OSError) as error:
            self.failed = True
            say(f"{label} FAILED: {error}")
            return
        if not timings:
            say(f"{label} left out for lack of time")
            return
        timing = self.timings[entry] = Timing(statistics.median_low(one.seconds for one in timings),
                                              statistics.median_low(one.processor_seconds for one in timings),
                                              max(one.megabytes for one in timings))
        say(f"{label} {timing.seconds:8.3f} s {timing.processor_seconds:7.2f} s busy {timing.megabytes:5.0f} MB")

    def measure_all(self, entries: list[Entry], runs: int) -> None:
        """They have one number of cores. In a quick run, they go side by side as far as there are cores."""
        if not entries:
            return
        count, cores = entries[0].cores, distinct_cores()
        sets = [cores[first : first + count] for first in range(0, len(cores) - count + 1, count)]
        sets = sets[: None if self.options.quick else 1] or [sorted(os.sched_getaffinity(0))[:count]]
        idle: SimpleQueue[list[int]] = SimpleQueue()
        for processors in sets:
            idle.put(processors)

        def measure(entry: Entry) -> None:
            processors = idle.get()
            self.measure(entry, processors, runs)
            idle.put(processors)

        with ThreadPoolExecutor(len(sets)) as pool:
            list(pool.map(measure, entries))

    def summarise(self, work: Work, most: int) -> None:
        """How many times as long as this build the others take."""
        ratios = []
        others = [("over one core", "now", 1, most), ("before", "before", most, most), ("vips", "vips", most, most)]
        for name, program, cores, own_cores in others:
            other, own = self.timings.get(Entry(work, program, cores)), self.timings.get(Entry(work, "now", own_cores))
            ratios += [f"{other.seconds / own.seconds:.2f}× {name}"] if other and own else []
        inflating, own = self.timings.get(Entry(work, "ISA-L", 1)), self.timings.get(Entry(work, "now", most))
        ratios += [f"{own.seconds / inflating.seconds:.2f}× the time of inflating"] if inflating and own else []
        say(f"{work.name:<25} " + ", ".join(ratios))


def say(line: str) -> None:
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def parse_options() -> argparse.Namespace:
    def program(name: str) -> str:
        return os.path.abspath(shutil.which(name) or parser.error(f"{name} is no program"))

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photograph", type=os.path.abspath)
    parser.add_argument("--cli", type=program, default=str(HERE / "../../build/bin/pixelscope-cli"))
    parser.add_argument("--before", type=program, help="an older pixelscope-cli")
    parser.add_argument("--only", default="", metavar="REGEX", help="selects rows")
    parser.add_argument("--runs", type=int, help="3, or 2 in a quick run; the lower median counts")
    parser.add_argument("--quick", action="store_true", help="for a minute on 16 cores: a short batch, and baselines "
                        "that run once and side by side")
    parser.add_argument("--seconds", type=float, help="starts nothing after so long; 50 in a quick run")
    parser.add_argument("--no-vips", action="store_true")
    parser.add_argument("--tenfold", action="store_true", help="48000×27648 pixels in place of 15360×8640")
    parser.add_argument("--keep", type=os.path.abspath, metavar="FOLDER", help="keeps the inputs for the next run")
    options = parser.parse_args()
    options.runs = options.runs or (2 if options.quick else 3)
    options.seconds = options.seconds or (50 if options.quick else float("inf"))
    return options


def make_inputs(options: argparse.Namespace, folder: Path, works: list[Work]) -> None:
    wanted = sorted({"counts.txt"}.union(*(work.inputs() for work in works)))
    size = ["48000", "27648"] if options.tenfold else ["15360", "8640"]
    if missing := [name for name in wanted if not (folder / name).exists()]:
        maker = HERE / "files_inputs.py"
        subprocess.run([sys.executable, maker, options.photograph, folder, *size, *missing], check=True)
        # Or they would share the disk with the first outputs.
        subprocess.run(["sync", *missing], cwd=folder, check=True)
    say("×".join(size) + ": " + ", ".join(f"{name} {(folder / name).stat().st_size / 1e6:.0f} MB" for name in wanted))


def main() -> int:
    if sys.argv[1:2] == ["--inflate"]:
        inflate_alone(sys.argv[2])
        return 0
    start, options = time.monotonic(), parse_options()
    works = [work for work in WORKS if re.search(options.only, work.name)]
    if not works:
        sys.exit("No row matches.")
    most = len(os.sched_getaffinity(0))
    has_vips = shutil.which("vips") and not options.no_vips
    baseline_runs = 1 if options.quick else options.runs
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(options.keep or temporary)
        folder.mkdir(parents=True, exist_ok=True)
        make_inputs(options, folder, works)
        say(f"{most} processors on {len(distinct_cores())} cores; inputs took {time.monotonic() - start:.1f} s; "
            f"a batch's times are scaled to {BATCH_FILES} files")
        bench = Bench(options, folder, start + options.seconds)
        for work in works:
            bench.measure_all([Entry(work, "now", most)], 1 if options.quick and work == BATCH else options.runs)
            if not options.quick and options.before:
                bench.measure_all([Entry(work, "before", most)], baseline_runs)
            if has_vips and work.vips:
                bench.measure_all([Entry(work, "vips", most)], baseline_runs)
        alone = [Entry(work, "now", 1) for work in reversed(works) if most > 1]
        bench.measure_all(alone + [Entry(work, "ISA-L", 1) for work in works if work == PNG], baseline_runs)
        if options.quick and options.before:
            urgent_first = sorted(works, key=lambda work: not work.name.startswith(("JPEG", "PNG")))
            bench.measure_all([Entry(work, "before", most) for work in urgent_first], baseline_runs)
        if most > 2:
            bench.measure_all([Entry(work, "now", 2) for work in works if "JPEG" in work.name], baseline_runs)
        say(f"\nSpeed on {most} processors, after {time.monotonic() - start:.0f} s:")
        for work in works:
            bench.summarise(work, most)
    return int(bench.failed)


if __name__ == "__main__":
    sys.exit(main())
