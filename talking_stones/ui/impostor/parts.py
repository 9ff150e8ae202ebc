"""What the screens of The Impostor share."""

from dataclasses import replace
from functools import lru_cache

import pygame

from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.play.impostor.session import Session
from talking_stones.rules.impostor import RoomView
from talking_stones.text.i18n import _
from talking_stones.ui.art.stones import frame_around, render_picture
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.voice import Voice
from talking_stones.ui.kit.widget import Widgets

_UNLIT = (104, 112, 118)


def read_aloud(voice: Voice, view: RoomView, seat: int, *sentences: str) -> None:
    """For a child who does not read. {name} is the player at `seat`."""
    if child := next((each for each in view.players if not each.reads), None):
        for sentence in sentences:
            voice.say(sentence, child.language, name=view.players[seat].name)
        if view.word:
            voice.name(in_language(view.word, child.language).text, child.language)


def heading(box: Box, session: Session) -> Widgets:
    number, count = session.view.picture_of
    words = _("Picture {number} of {count}: {category}")
    yield Label(
        box, words.format(number=number, count=count, category=session.clue), 32, theme.GOLD
    )


Shown = tuple[int, int | None]
"""How many strokes, and the seat whose stones are lit, if any."""


def draw_picture(picture: Picture, view: RoomView, canvas: Canvas, box: Box, shown: Shown) -> None:
    (count, seat), rect = shown, canvas.pixels(box)
    stones = frozenset(stone for _by, stroke in view.strokes[:count] for stone in stroke)
    lit = frozenset(stone for by, stroke in view.strokes if by == seat for stone in stroke)
    canvas.surface.blit(_rendered(picture, rect.size, stones, lit), rect)
    if seat is not None:
        draw_badge(canvas, Box(box.x + 16, box.y + 16, 56, 56), view.badges[seat])
    canvas.rounded(box.inset(-3), theme.CREAM, 6, outline=4)


@lru_cache(maxsize=2)  # The laptop's and the TV's.
def _rendered(
    picture: Picture, size: tuple[int, int], shown: frozenset[int], lit: frozenset[int]
) -> pygame.Surface:
    def only(stones: frozenset[int]) -> Picture:
        return replace(picture, poses=tuple(p for p in picture.poses if p.stone in stones))

    frame = frame_around(picture)
    image = render_picture(only(shown), size, crop=frame)
    if lit:
        image.fill(_UNLIT, special_flags=pygame.BLEND_RGB_MULT)
        bright = render_picture(only(lit), size, crop=frame, backdrop=False)
        image.blit(bright, special_flags=pygame.BLEND_PREMULTIPLIED)
    return image
