#!/usr/bin/env python3
"""Makes the files that files.py times: a photograph, tiled to size, with seeded noise as a camera's."""

import argparse
import os
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

import cv2
import numpy as np

NOISE_SIGMA = 3
BAND_ROWS = 64
DEFLATE_LEVEL = 3
BLACK_SCALE = 16


def in_bands(image: np.ndarray, work: Callable[[int], object]) -> list:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(work, range(0, len(image), BAND_ROWS)))


def scene(photograph: np.ndarray, width: int, height: int) -> np.ndarray:
    """Each column of tiles starts at another row, or Deflate would find each row repeating itself."""
    rows, columns, _ = photograph.shape
    tiles = [np.roll(photograph, 37 * column, axis=0) for column in range(-(-width // columns))]
    strip = np.concatenate(tiles, axis=1)[:, :width]
    random = np.random.default_rng(1)
    band_samples = BAND_ROWS * width * 3
    noise = np.rint(NOISE_SIGMA * random.standard_normal(2 * band_samples, np.float32)).astype(np.int16)
    starts = random.integers(band_samples, size=height)
    image = np.empty((height, width, 3), np.uint8)

    def fill(top: int) -> None:
        band = image[top : top + BAND_ROWS]
        grain = noise[starts[top] :][: band.size].reshape(band.shape)
        band[:] = np.clip(strip[np.arange(top, top + len(band)) % rows] + grain, 0, 255)

    in_bands(image, fill)
    return image


def rgb(bgr: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)


def write_png(path: Path, image: np.ndarray) -> None:
    """With Paeth's filter, which takes longest to undo. OpenCV would compress on one thread."""
    height, width, _ = image.shape

    def filtered(top: int) -> np.ndarray:
        rows = rgb(image[max(0, top - 1) : top + BAND_ROWS]).reshape(-1, 3 * width).astype(np.int16)
        rows = np.pad(rows, ((int(top == 0), 0), (3, 0)))
        left, above, corner = rows[1:, :-3], rows[:-1, 3:], rows[:-1, :-3]
        from_left, from_above, from_corner = abs(above - corner), abs(left - corner), abs(left + above - 2 * corner)
        other = corner + (above - corner) * (from_above <= from_corner)
        prediction = other + (left - other) * (from_left <= np.minimum(from_above, from_corner))
        return np.pad((rows[1:, 3:] - prediction).astype(np.uint8), ((0, 0), (1, 0)), constant_values=4)

    def deflated(top: int) -> tuple[bytes, int, int]:
        rows, deflater = filtered(top), zlib.compressobj(DEFLATE_LEVEL, wbits=-15)
        end = zlib.Z_FINISH if top + BAND_ROWS >= height else zlib.Z_SYNC_FLUSH
        return chunk(b"IDAT", deflater.compress(rows) + deflater.flush(end)), zlib.adler32(rows), rows.size

    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(name)))

    low, high = 1, 0
    with path.open("wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, 8, 2)))
        file.write(chunk(b"IDAT", b"\x78\x5e"))
        for data, adler, length in in_bands(image, deflated):
            file.write(data)
            low, high = (low + (adler & 0xFFFF) - 1) % 65521, (high + (adler >> 16) + length * (low - 1)) % 65521
        file.write(chunk(b"IDAT", struct.pack(">HH", high, low)) + chunk(b"IEND", b""))


def deflated_strip(band: np.ndarray) -> bytes:
    return zlib.compress(np.diff(rgb(band), axis=1, prepend=np.uint8(0)).tobytes(), DEFLATE_LEVEL)


def lzw_strip(band: np.ndarray) -> bytes:
    """Cut out of a TIFF of one strip, in which OpenCV uses the predictor."""
    tiff = cv2.imencode(".tif", band, [cv2.IMWRITE_TIFF_COMPRESSION, 5, 278, len(band)])[1].tobytes()
    (directory,) = struct.unpack_from("<I", tiff, 4)
    (count,) = struct.unpack_from("<H", tiff, directory)
    tags = dict(struct.iter_unpack("<H6xI", tiff[directory + 2 :][: 12 * count]))
    return tiff[tags[273] :][: tags[279]]


def write_tiff(path: Path, image: np.ndarray, compression: int, encode: Callable[[np.ndarray], bytes]) -> None:
    """A BigTIFF of several strips, with the predictor if it is compressed."""
    height, width, _ = image.shape
    strips = in_bands(image, lambda top: encode(image[top : top + BAND_ROWS]))
    lengths = np.array([len(strip) for strip in strips], "<u8")
    offsets_at = 512
    lengths_at = offsets_at + lengths.nbytes
    offsets = (np.cumsum(lengths) - lengths + np.uint64(lengths_at + lengths.nbytes)).astype("<u8")
    numbers = {256: width, 257: height, 258: 8, 259: compression, 262: 2, 277: 3, 278: BAND_ROWS}
    numbers |= {317: 2} if compression > 1 else {}
    tags = [(tag, 4, 1, value) for tag, value in numbers.items()]
    tags += [(273, 16, len(strips), offsets_at), (279, 16, len(strips), lengths_at)]
    header = struct.pack("<2sHHHQQ", b"II", 43, 8, 0, 16, len(tags))
    header += b"".join(struct.pack("<HHQQ", *tag) for tag in sorted(tags))
    with path.open("wb") as file:
        file.writelines([header.ljust(offsets_at, b"\0"), offsets.tobytes(), lengths.tobytes(), *strips])


def write_counts(path: Path, image: np.ndarray) -> None:
    """The lines of `histogram --format list`."""

    def count(top: int) -> np.ndarray:
        band = [image[top : top + BAND_ROWS]]
        return np.array([cv2.calcHist(band, [channel], None, [256], [0, 256]).ravel() for channel in range(3)], int)

    counts = sum(in_bands(image, count))
    lines = [f"{level}{letter}\t{own[level]}\n" for level in range(256)
             for letter, own in zip("BGR", counts) if own[level]]
    path.write_text("Colour\tNo. Pixels\n" + "".join(lines))


def write_jpeg(path: Path, image: np.ndarray) -> None:
    """Baseline, 4:2:0, without restart markers."""
    if not cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, 90]):
        raise OSError(f"{path} cannot be written")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photograph")
    parser.add_argument("folder", type=Path)
    parser.add_argument("width", type=int)
    parser.add_argument("height", type=int)
    parser.add_argument("names", nargs="*", help="the files that are wanted")
    options = parser.parse_args()
    photograph = cv2.imread(options.photograph, cv2.IMREAD_COLOR)
    if photograph is None:
        parser.error(f"{options.photograph} is no image")
    cv2.setNumThreads(0)
    image = scene(photograph, options.width, options.height)
    black = np.zeros((options.height // BLACK_SCALE, options.width // BLACK_SCALE, 3), np.uint8)
    writers = {
        "image.jpg": lambda path: write_jpeg(path, image),
        "image.png": lambda path: write_png(path, image),
        "plain.tif": lambda path: write_tiff(path, image, 1, lambda band: rgb(band).tobytes()),
        "lzw.tif": lambda path: write_tiff(path, image, 5, lzw_strip),
        "deflate.tif": lambda path: write_tiff(path, image, 8, deflated_strip),
        "black.png": lambda path: write_png(path, black),
        "small.jpg": lambda path: write_jpeg(path, scene(photograph, 4000, 3000)),
        "counts.txt": lambda path: write_counts(path, image),
    }
    with ThreadPoolExecutor(len(writers)) as pool:
        list(pool.map(lambda name: writers[name](options.folder / name), options.names))


if __name__ == "__main__":
    main()
