"""tifffile and Pillow as peers; see peers_test.cpp.

describe FILE...    prints a line about each TIFF file
write FOLDER        writes TIFF files, and prints a line about each
animate FOLDER      writes animations, each with NAME.rgba: its frames as Pillow shows them
"""

import json
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import tifffile
from PIL import Image, ImageSequence


def calibration(tiff: tifffile.TiffFile) -> dict[str, Any]:
    if tiff.is_ome:
        pixels = ElementTree.fromstring(tiff.ome_metadata).find(".//{*}Pixels")
        assert pixels is not None
        return {
            "pixel": [float(pixels.attrib["PhysicalSize" + axis]) for axis in "XYZ"],
            "unit": pixels.get("PhysicalSizeXUnit", "µm"),
            "interval": float(pixels.attrib["TimeIncrement"]),
            "names": [channel.get("Name") for channel in pixels.findall("{*}Channel")],
        }
    settings = tiff.imagej_metadata
    resolutions = [tiff.pages[0].tags[axis + "Resolution"].value for axis in "XY"]
    labels = settings["Labels"]
    return {
        "pixel": [units / pixels for pixels, units in resolutions] + [settings["spacing"]],
        "unit": {"um": "µm"}[settings["unit"]],
        "interval": settings["finterval"],
        "names": [labels] if isinstance(labels, str) else labels[: settings.get("channels", 1)],
    }


def describe(path: Path) -> None:
    with tifffile.TiffFile(path) as tiff:
        (series,) = tiff.series
        axes = series.get_axes(False)
        samples = series.asarray().reshape(series.get_shape(False)).transpose([axes.index(axis) for axis in "TZCYXS"])
        planes = samples.reshape(np.prod(samples.shape[:3]), -1).astype(float)
        sums = planes @ np.arange(1, planes.shape[1] + 1)
        print(json.dumps({"file": str(path), "size": samples.shape[2::-1], "sums": sums.tolist(), **calibration(tiff)}))


def write(folder: Path) -> None:
    samples = np.random.default_rng(1).integers(0, 60000, (4, 3, 2, 5, 6), np.uint16)
    names = ["DAPI", "α"]
    imagej = {"axes": "TZCYX", "unit": "um", "spacing": 1.5, "finterval": 0.2, "Labels": names * 12}
    for name, options in {"plain": {}, "truncated": {"truncate": True, "byteorder": ">"}}.items():
        tifffile.imwrite(folder / f"{name}.tif", samples, imagej=True, resolution=(4, 2.5), metadata=imagej, **options)
    ome = {"PhysicalSizeX": 0.25, "PhysicalSizeY": 0.4, "PhysicalSizeZ": 1.5, "TimeIncrement": 0.2}
    for order in ["TZC", "TCZ", "ZTC", "ZCT", "CTZ", "CZT"]:
        turned = samples.transpose(["TZC".index(axis) for axis in order] + [3, 4])
        metadata = {"axes": order + "YX", "Channel": {"Name": names}, **ome}
        tifffile.imwrite(folder / f"{order}.ome.tif", turned, photometric="minisblack", metadata=metadata)
    metadata = {"axes": "TZCYXS", "Channel": {"Name": names}, **ome}
    colours = np.stack([samples, samples // 2, samples // 3], -1)
    tifffile.imwrite(folder / "rgb.ome.tif", colours, photometric="rgb", compression="zlib", metadata=metadata)
    for path in sorted(folder.iterdir()):
        describe(path)


def animate(folder: Path) -> None:
    random = np.random.default_rng(2)
    for kind, opacity in {"opaque": 255, "clear": 0}.items():
        canvas = np.full((30, 40, 4), (9, 80, 200, opacity), np.uint8)
        frames = []
        for _ in range(8):
            y, x = random.integers(0, 20, 2)
            canvas[y : y + 9, x : x + 7] = (*random.integers(0, 256, 3), 255)
            frames.append(Image.fromarray(canvas.copy()).convert("RGB" if opacity else "RGBA"))
        variants: dict[str, dict[str, Any]] = {
            "kept.gif": {"disposal": 1},
            "cleared.gif": {"disposal": 2},
            "kept.png": {},
            # Without alpha in the file, Pillow shows black where APNG clears to transparent.
            "mixed.png": {"disposal": [0, 0 if opacity else 1, 2, 0, 2, 0 if opacity else 1, 0, 0], "blend": 1},
            "default.png": {"default_image": True},
            "exact.webp": {"lossless": True},
            "lossy.webp": {"minimize_size": True},
        }
        for name, options in variants.items():
            path = folder / f"{kind}-{name}"
            frames[0].save(path, save_all=True, append_images=frames[1:], duration=50, **options)
            with Image.open(path) as saved:
                shown = [frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(saved)]
            Path(f"{path}.rgba").write_bytes(b"".join(shown))
            print(json.dumps({"file": str(path)}))


if __name__ == "__main__":
    for argument in sys.argv[2:]:
        {"describe": describe, "write": write, "animate": animate}[sys.argv[1]](Path(argument))
