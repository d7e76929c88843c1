#!/usr/bin/python3
"""Holds backgrounds and projections to ImageJ, SciPy and NumPy. Usage: peers.py PIXELSCOPE-CLI"""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path

IMAGEJ = Path("/usr/share/java/ij.jar")
PEER = Path(__file__).parent.parent / "support" / "ImageJPeer.java"

try:
    import numpy as np
    import tifffile
    from scipy import ndimage

    if not IMAGEJ.exists() or not shutil.which("javac"):
        raise ImportError("ImageJ or the JDK is not installed")
except ImportError as lack:
    required = bool(os.environ.get("PIXELSCOPE_REQUIRE_TOOLS"))
    print(f"A required tool is missing: {lack}" if required else f"Skipped, because a tool is missing: {lack}")
    sys.exit(1 if required else 77)

TYPES = ("uint8", "uint16", "float32")


def white_of(image: np.ndarray) -> float:
    return 1.0 if image.dtype == np.float32 else float(np.iinfo(image.dtype).max)


class Peers(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.random = np.random.default_rng(1)
        self.names = (self.folder / f"{number}.tif" for number in itertools.count())

    def scene(self, shape: tuple[int, ...], kind: str) -> np.ndarray:
        """Noise on a slope, with a black and a white block, whose edges are the hardest to interpolate."""
        slope = np.linspace(0.1, 0.6, int(np.prod(shape))).reshape(shape)
        shares = slope + self.random.random(shape) * self.random.choice([0.002, 0.3])
        shares[: shape[0] // 3, : shape[1] // 2] = 0
        shares[shape[0] // 3 : shape[0] // 2, : shape[1] // 2] = 1
        return (shares * (300 if kind == "float32" else np.iinfo(kind).max)).astype(kind)

    def saved(self, image: np.ndarray, photometric: str = "") -> Path:
        path = next(self.names)
        tifffile.imwrite(path, image, photometric=photometric or ("rgb" if image.ndim == 3 else "minisblack"))
        return path

    def ours(self, command: str, source: Path, *options: object) -> np.ndarray:
        path = next(self.names)
        line = [CLI, command, source, "-o", path, "--device", "native", *options]
        done = subprocess.run([str(word) for word in line], capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return tifffile.imread(path)

    def imagej(self, jobs: list[tuple[object, ...]]) -> list[np.ndarray]:
        outputs = [next(self.names) for _ in jobs]
        lines = ["\t".join(map(str, [job[0], output, *job[1:]])) for job, output in zip(jobs, outputs)]
        java = ["java", "-Djava.awt.headless=true", "-cp", str(IMAGEJ), str(PEER), "process"]
        subprocess.run(java, input="\n".join(lines), text=True, stdout=subprocess.DEVNULL, check=True)
        return [tifffile.imread(output) for output in outputs]

    def check_background(self, image: np.ndarray, method: str, radius: float, light: bool, background: np.ndarray,
                         tolerance: float) -> None:
        result = image.astype(float) - background
        if image.dtype != np.float32:
            result = np.clip(np.floor(result + 0.5) + light * white_of(image), 0, white_of(image))
            background = np.floor(background + 0.5)
        for keep, wanted in (("result", result.astype(image.dtype)), ("background", background)):
            got = self.ours("background", self.saved(image), "--method", method, "--radius", radius, "--keep", keep,
                            *["--light"] * light)
            self.assertEqual(got.dtype, image.dtype)
            np.testing.assert_allclose(got.astype(float), wanted, 0, tolerance,
                                       err_msg=f"{image.dtype} {image.shape}, radius {radius}, {keep}")

    def test_rolling_ball_has_the_bits_of_imagej(self) -> None:
        jobs = []
        radii = (0.3, 1, 1.5, 2.49, 4.2, 7, 10, 10.01, 17.3, 30, 30.5, 50, 77.7, 100, 101, 250.5, 1000)
        for number, (radius, kind) in enumerate(itertools.product(radii, TYPES)):
            shape = (*self.random.integers(9, 120, 2), *[3] * (kind == "uint8" and number % 2))
            flags = ["light"] * (number % 4 == 1) + ["background"] * (number % 5 == 2)
            jobs.append((self.saved(self.scene(shape, kind)), "ball", radius, *flags))
        for (source, _, radius, *flags), wanted in zip(jobs, self.imagej(jobs)):
            got = self.ours("background", source, "--radius", radius, *["--light"] * ("light" in flags),
                            *["--keep", "background"] * ("background" in flags))
            np.testing.assert_array_equal(got, wanted, f"{got.dtype} {got.shape}, radius {radius} {flags}")

    def test_gaussian_is_near_scipy(self) -> None:
        sigmas = (0.1, 0.4, 1, 2, 3.37, 7.99, 8, 12, 20, 50, 133.3, 1000)
        for number, (sigma, kind) in enumerate(itertools.product(sigmas, TYPES)):
            shape = (int(self.random.integers(1, 40) + 8 * min(sigma, 50)), 37, *[3] * (number % 2))
            image = self.scene(shape, kind)
            blurred = ndimage.gaussian_filter(image.astype(float), (sigma, sigma, 0)[: image.ndim], mode="nearest")
            tolerance = {"uint8": 1, "uint16": 2, "float32": 300 * 2 / 65535}[kind]
            self.check_background(image, "gaussian", sigma, number % 5 == 1, blurred, tolerance)

    def test_top_hat_equals_scipy(self) -> None:
        for number, (radius, kind) in enumerate(itertools.product((1, 2, 5, 6, 8, 31, 61, 200, 1000), TYPES)):
            image = self.scene((*self.random.integers(1, 200, 2), *[3] * (number % 2)), kind)
            light = number % 5 < 2
            morphology = ndimage.grey_closing if light else ndimage.grey_opening
            opened = morphology(image, (2 * radius + 1, 2 * radius + 1, 1)[: image.ndim], mode="nearest")
            self.check_background(image, "top-hat", radius, light, opened.astype(float), 0)

    def test_projections_equal_numpy_and_imagej(self) -> None:
        methods = {"max": np.nanmax, "min": np.nanmin, "mean": np.nanmean, "sum": np.nansum, "median": np.nanmedian,
                   "sd": lambda planes, axis: np.nanstd(planes, axis, ddof=1)}
        jobs, results = [], []
        for kind, count in itertools.product(TYPES, (2, 7, 70)):
            stack = self.scene((count, 13, 41), kind)
            if gaps := kind == "float32" and count > 7:
                stack[self.random.random(stack.shape) < 0.2] = np.nan
            source = self.saved(stack, "minisblack")
            for method, function in methods.items():
                got = self.ours("project", source, "--method", method)
                self.assertEqual(got.dtype, kind if method in ("max", "min") else "float32")
                with warnings.catch_warnings(action="ignore"):
                    np.testing.assert_allclose(got, function(stack.astype(float), 0), 1e-7, err_msg=f"{kind} {method}")
                # ImageJ 1.53t leaves the last plane out of a mean of floats.
                if not gaps and (kind, method) != ("float32", "mean"):
                    jobs.append((source, "project", method.replace("mean", "avg")))
                    results.append(got)
        for job, got, wanted in zip(jobs, results, self.imagej(jobs)):
            # ImageJ adds in single precision, and gives the mean and the median of 8-bit planes in 8 bits.
            np.testing.assert_allclose(got, wanted, 1e-5, 0.5 if wanted.dtype != got.dtype else 0, err_msg=str(job))


if __name__ == "__main__":
    CLI = sys.argv.pop(1)
    unittest.main()
