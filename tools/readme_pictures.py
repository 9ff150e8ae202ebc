"""Make the README's animation and its sheet of motifs, by playing the real game."""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import family
import pygame
from driver import Driver
from PIL.Image import Image

from talking_stones.export.animation import gif
from talking_stones.physics.stones.sketches import SKETCHES, sketch
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.common.exporting import to_image

DOCS = Path(__file__).parents[1] / "docs"
FRAMES_PER_SECOND = 12.5
TILE, MARGIN = (400, 330), 24


def animation(play: Driver) -> bytes:
    frames: list[Image] = []
    family.use_sketch_deck(play, ["sailboat"])
    family.start(play)
    family.to_the_table(play)
    play.wait(0.5)
    began = play.seconds

    def film() -> None:
        while len(frames) < (play.seconds - began) * FRAMES_PER_SECOND:
            frames.append(to_image(play.surface))

    play.on_frame = film
    play.wait(0.6)
    family.shape_the_motif(play, haste=1.5)
    play.wait(1.2, step=0.08)
    play.press("space")
    play.wait(0.9)
    play.press("2")
    play.wait(1.1, step=0.04)
    return gif(frames, FRAMES_PER_SECOND)


def motifs() -> pygame.Surface:
    sheet = felt((4 * TILE[0] + 2 * MARGIN, 2 * TILE[1] + 2 * MARGIN)).copy()
    for index, motif in enumerate(SKETCHES):
        tile = render_picture(sketch(motif).without_heap(), TILE, crop=True, backdrop=False)
        sheet.blit(
            tile,
            (MARGIN + index % 4 * TILE[0], MARGIN + index // 4 * TILE[1]),
            None,
            pygame.BLEND_PREMULTIPLIED,
        )
    return sheet


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (896, 504)) as play:
        (DOCS / "shaping.gif").write_bytes(animation(play))
        to_image(motifs()).save(DOCS / "motifs.jpg", quality=88)


if __name__ == "__main__":
    main()
