"""Pictures and time-lapses as files."""

import io
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

# GIF counts in hundredths of a second, and this is eight of them.
FRAMES_PER_SECOND = 12.5
_LAST_FRAME_MILLISECONDS = 3000
_SAMPLED_FRAMES = 5  # As many pixels as these hold decide the palette.


def png(images: Iterable["Image"]) -> bytes:
    (image,) = images
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def gif(images: Iterable["Image"], frames_per_second: float = FRAMES_PER_SECOND) -> bytes:
    """Loops, resting on the last frame."""
    from PIL import Image

    frames = list(images)
    # One palette and no dithering: the felt then stays the same, and is stored only once.
    palette = _samples(frames).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [*[round(1000 / frames_per_second)] * len(rest), _LAST_FRAME_MILLISECONDS]
    data = io.BytesIO()
    first.save(data, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return data.getvalue()


def _samples(frames: list["Image"]) -> "Image":
    """Some pixels of every frame, since a chain's pictures each have their own colours."""
    from PIL import Image

    stride = math.ceil(math.sqrt(len(frames) / _SAMPLED_FRAMES))
    width, height = (math.ceil(side / stride) for side in frames[-1].size)
    samples = Image.new("RGB", (width, len(frames) * height))
    for row, frame in enumerate(frames):
        samples.paste(frame.resize((width, height), Image.Resampling.NEAREST), (0, row * height))
    return samples
