"""Time-lapses as GIFs."""

import io

from PIL import Image, ImageSequence

from talking_stones.export.animation import gif


def test_a_colour_that_only_one_frame_has_is_kept():
    colours = [(230, 180, 40), (40, 90, 200), (200, 40, 60), (250, 250, 240)]
    frames = [Image.linear_gradient("L").convert("RGB") for _frame in range(120)]
    for place, frame in enumerate(frames):
        frame.putpixel((place, 0), (0, 255, 0))  # Frames that are alike would be merged.
    places = [7, 38, 61, 110]
    for place, colour in zip(places, colours, strict=True):
        frames[place].paste(colour, (100, 100, 112, 112))
    with Image.open(io.BytesIO(gif(frames))) as film:
        seen = [frame.convert("RGB").getpixel((105, 105)) for frame in ImageSequence.Iterator(film)]
    for place, colour in zip(places, colours, strict=True):
        assert max(abs(a - b) for a, b in zip(seen[place], colour, strict=True)) <= 8
