"""Make the pictures of the README and the manual, by playing the real game."""

import os
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

from tests.support.strokes import shape
from tests.support.tours import take_tour

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL.Image import Image

from talking_stones.decks.drawings import drawing_for
from talking_stones.export.animation import gif
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, arc, enact
from talking_stones.rules.stones import Motif
from talking_stones.storage.decks import EASY
from talking_stones.storage.whispers import Panel, Strip
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.common.exporting import to_image
from talking_stones.ui.whispers.comic import comic_strip
from tests.support import family
from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES, sketch
from tests.support.strokes import free_play

DOCS = Path(__file__).parents[1] / "docs"
FRAMES_PER_SECOND = 12.5
TILE, MARGIN = (400, 330), 24
FACE = (
    Stroke(Tool.FILL, arc((-60, 0), 270, 270)),
    *(Stroke(Tool.STONES, ((x, -80),), hold=0.85) for x in (-160, 40)),
    Stroke(Tool.STONES, arc((-60, 10), 160, 150, 20, 160)),
)


def animation(play: Driver) -> bytes:
    """A face is laid on a head, the Hand pushes through it, and Undo mends it."""
    frames: list[Image] = []
    free_play(play)
    play.wait(0.5)
    began = play.seconds

    def film() -> None:
        while len(frames) < (play.seconds - began) * FRAMES_PER_SECOND:
            frames.append(to_image(play.surface))

    play.on_frame = film
    shape(play, FACE, haste=2)
    play.wait(1, step=0.08)
    shape(play, [Stroke(Tool.HAND, ((520, -40), (-560, 60)))])
    play.wait(0.8, step=0.08)
    play.press("z")
    play.wait(1.2, step=0.08)
    return gif(frames, FRAMES_PER_SECOND)


def computer_guessing(play: Driver) -> Image:
    """Trace six motifs, and keep the fullest picture that it is wrong about."""
    play.on_frame = None
    play.store.change_settings(decks=(EASY,))
    play.stage.go_home()
    play.frame()
    family.enter(play, "Shape for the computer")
    session, moments = family.session(play), dict[int, Image]()

    for _motif in range(6):
        drawing = drawing_for(session.view.word or Motif(""))
        for stroke in drawing.strokes() if drawing else ():
            guesses = len(session.view.wrong)
            shape(play, [stroke], 2.5)
            play.wait(1.5)
            if len(session.view.wrong) > guesses:
                moments[session.table.count - session.table.heap_count] = to_image(play.surface)
        for step in ("Skip", "Finished!", "Next motif"):
            if play.has(step):
                play.click(step)
    return moments[max(moments)]


def whispers() -> Image:
    """An invented chain. Its pictures are the game's own drawings."""
    words = ("snail", "whistle", "teapot")
    panels, frames = [Panel(None, words[0])], {}
    for number, (shaper, namer) in enumerate((("Ada", "Ben"), ("Ben", "The computer"))):
        drawing = drawing_for(Motif(words[number]), "en")
        frames[number] = [enact(drawing.strokes() if drawing else ())]
        panels += [Panel(shaper, picture=number), Panel(namer, words[number + 1])]
    return comic_strip(Strip(tuple(panels)), frames).reduce(2)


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


def from_a_tour(tour: str, pictures: dict[str, str]) -> None:
    """`pictures` gives the file's name for each screen that is wanted."""

    def keep(screen: str) -> None:
        if screen in pictures:
            to_image(play.surface).save(DOCS / f"{pictures[screen]}.jpg", quality=85)

    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1024, 600)) as play:
        take_tour(tour, play, keep)


def main() -> None:
    from_a_tour("stones", {"shaping": "table", "curtain-card": "curtain"})
    from_a_tour("impostor", {"impostor-arguing": "impostor"})
    from_a_tour("crystal", {"crystal-building": "crystal"})
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (896, 504)) as play:
        (DOCS / "shaping.gif").write_bytes(animation(play))
        to_image(motifs()).save(DOCS / "motifs.jpg", quality=88)
        whispers().save(DOCS / "whispers.jpg", quality=88)
        computer_guessing(play).save(DOCS / "computer.jpg", quality=88)


if __name__ == "__main__":
    main()
