"""Times `kerf.jit` on streams of calls whose numbers never repeat.

docs/python.md gives the method.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import kerf
import numpy as np
from measure import keep_freed_memory, pin_to_one_core
from numpy.typing import NDArray

Array = NDArray[Any]
WARM_UP = 60
# A call that takes longer than this has run the compiler.
COMPILE_SECONDS = 0.02

MEAN = np.array([0.485, 0.456, 0.406], np.float32)
STD = np.array([0.229, 0.224, 0.225], np.float32)
WINDOW = np.hanning(400).astype(np.float32)
GAMMA = (255 * np.linspace(0, 1, 256) ** 0.45).astype(np.uint8)
PIXELS = np.random.default_rng(0).integers(0, 256, 1 << 23, np.uint8)
SAMPLES = PIXELS.view(np.int16)
PLANES = PIXELS[: 3 * 224 * 224].reshape(3, 224, 224).astype(np.float32)
SOUND = SAMPLES[:160000].astype(np.float32)


def image(height: int, width: int) -> Array:
    return PIXELS[: height * width * 3].reshape(height, width, 3)


def crop_flip(img: Array, top: int, left: int, flip: bool) -> Array:
    img = img[top : top + 224, left : left + 224]
    return np.ascontiguousarray(img[:, ::-1] if flip else img)


def random_crop_flip_normalize(img: Array) -> Array:
    """Draws its own numbers."""
    top = random.randint(0, img.shape[0] - 224)
    left = random.randint(0, img.shape[1] - 224)
    img = img[top : top + 224, left : left + 224]
    if random.random() < 0.5:
        img = img[:, ::-1]
    img = (img.astype(np.float32) / 255 - MEAN) / STD
    return np.ascontiguousarray(img.transpose(2, 0, 1))


def letterbox(img: Array) -> Array:
    height, width = img.shape[:2]
    canvas = np.full((640, 640, 3), 114, np.uint8)
    top, left = (640 - height) // 2, (640 - width) // 2
    canvas[top : top + height, left : left + width] = img
    planes = canvas[..., ::-1].transpose(2, 0, 1)
    scaled: Array = np.ascontiguousarray(planes, np.float32) / 255
    return scaled


def resize(img: Array) -> Array:
    rows, columns = (np.arange(224) * n // 224 for n in img.shape[:2])
    planes: Array = img[rows[:, None], columns].transpose(2, 0, 1)
    return np.ascontiguousarray(planes, np.float32) / 255


def gamma(img: Array) -> Array:
    corrected: Array = GAMMA[img]
    return corrected


def random_batch(images: Array, size: int) -> Array:
    """Draws its own indices."""
    picked = np.array(random.sample(range(len(images)), size))
    planes: Array = images[picked].transpose(0, 3, 1, 2)
    return np.ascontiguousarray(planes, np.float32) / 255


def audio_frames(pcm: Array) -> Array:
    x = np.pad(pcm.astype(np.float32) / 32768, 200, "reflect")
    frames: Array = np.lib.stride_tricks.sliding_window_view(x, 400)[::160] * WINDOW
    return frames


def gain(x: Array, factor: float) -> Array:
    return x * factor


def gain_and_clip(x: Array, factor: float) -> Array:
    clipped: Array = np.clip(x * factor, -32768, 32767).astype(np.int16)
    return clipped


def cut(img: Array, top: int, left: int, height: int, width: int) -> Array:
    return img[top : top + height, left : left + width].copy()


def erase(img: Array, top: int, left: int, height: int, width: int) -> Array:
    img = img.copy()
    img[top : top + height, left : left + width] = 0
    return img


def paste(tiles: Sequence[Array], corners: Sequence[tuple[int, int]]) -> Array:
    canvas = np.full((1280, 1280, 3), 114, np.uint8)
    for tile, (top, left) in zip(tiles, corners, strict=True):
        canvas[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    return canvas


def mosaic(tiles: Sequence[Array], x: int, y: int) -> Array:
    canvas = np.full((1280, 1280, 3), 114, np.uint8)
    for i, tile in enumerate(tiles):
        h, w = tile.shape[:2]
        left, right = (x, min(x + w, 1280)) if i % 2 else (max(x - w, 0), x)
        top, bottom = (y, min(y + h, 1280)) if i // 2 else (max(y - h, 0), y)
        canvas[top:bottom, left:right] = tile[: bottom - top, : right - left]
    return canvas


class Stream(NamedTuple):
    function: Callable[..., Array]
    # Gives the arguments of the next call.
    draw: Callable[[], Sequence[Any]]


def get_streams(rng: random.Random) -> list[Stream]:
    def between(low: int, high: int, count: int = 2) -> list[int]:
        return [rng.randint(low, high) for _ in range(count)]

    def rectangle() -> list[Any]:
        return [image(720, 1280), *between(0, 320), *between(50, 400)]

    def tiles() -> list[Array]:
        return [image(*between(300, 640)) for _ in range(4)]

    return [
        Stream(
            crop_flip, lambda: [image(480, 640), *between(0, 256), rng.random() < 0.5]
        ),
        Stream(random_crop_flip_normalize, lambda: [image(*between(256, 500))]),
        Stream(letterbox, lambda: [image(*between(300, 640))]),
        Stream(resize, lambda: [image(*between(300, 640))]),
        Stream(gamma, lambda: [image(*between(300, 640))]),
        Stream(random_batch, lambda: [image(2000, 1024).reshape(-1, 32, 32, 3), 64]),
        Stream(audio_frames, lambda: [SAMPLES[: rng.randint(16000, 160000)]]),
        Stream(gain, lambda: [PLANES, rng.uniform(0.5, 2)]),
        Stream(gain_and_clip, lambda: [SOUND, rng.uniform(0.5, 2)]),
        Stream(cut, rectangle),
        Stream(erase, rectangle),
        Stream(paste, lambda: [tiles(), [tuple(between(0, 640)) for _ in range(4)]]),
        Stream(mosaic, lambda: [tiles(), *between(320, 960)]),
    ]


def time_calls(function: Callable[..., Array], calls: Sequence[Sequence[Any]]) -> float:
    """Returns the mean, so that a rare trace or compilation counts too."""
    start = time.perf_counter()
    for args in calls:
        function(*args)
    return (time.perf_counter() - start) / len(calls)


def check(compiled: kerf.Function, stream: Stream) -> bool:
    """Exits if a call is wrong, and returns whether it has compiled."""
    args, state = stream.draw(), random.getstate()
    start = time.process_time()
    found = compiled(*args)
    seconds = time.process_time() - start
    random.setstate(state)
    if found.tobytes() != stream.function(*args).tobytes():
        raise SystemExit(f"error: {stream.function.__name__} is computed wrongly")
    return seconds > COMPILE_SECONDS


def race(stream: Stream, rounds: int, count: int) -> float:
    compiled = kerf.jit(stream.function)
    slow_calls = sum(check(compiled, stream) for _ in range(WARM_UP))
    times: dict[Callable[..., Array], list[float]] = {compiled: [], stream.function: []}
    for _ in range(rounds):
        calls = [stream.draw() for _ in range(count)]
        for function in random.sample(list(times), 2):
            times[function].append(time_calls(function, calls))
    check(compiled, stream)
    ours, theirs = map(statistics.fmean, times.values())
    print(
        f"| {stream.function.__name__} | {slow_calls} | {1e6 * theirs:.1f}"
        f" | {1e6 * ours:.1f} | {theirs / ours:.2f} |"
    )
    return theirs / ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("streams", nargs="*")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--calls", type=int, default=200, help="in each round")
    arguments = parser.parse_args()
    keep_freed_memory()
    pin_to_one_core()
    random.seed(0)
    print(
        f"| Stream | Slow calls of the first {WARM_UP} | NumPy, µs | Kerf, µs | Speed-up |"
    )
    print("|---|--:|--:|--:|--:|")
    ratios = [
        race(stream, arguments.rounds, arguments.calls)
        for stream in get_streams(random.Random(0))
        if stream.function.__name__ in arguments.streams or not arguments.streams
    ]
    mean = statistics.geometric_mean(ratios)
    print(f"\nThe geometric mean is {mean:.2f}, and the least is {min(ratios):.2f}.")


if __name__ == "__main__":
    main()
