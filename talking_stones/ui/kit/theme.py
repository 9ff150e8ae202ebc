"""The one look: colours, type sizes and spacing. Lengths are design units (see canvas.py)."""

from dataclasses import dataclass

from talking_stones.look import layout, palette

Colour = tuple[int, int, int] | tuple[int, int, int, int]

FELT = palette.FELT
INK = palette.INK
FADED_INK = palette.FADED_INK
WALNUT = palette.WALNUT
CREAM = palette.CREAM
PARCHMENT = palette.PARCHMENT
MIST = (178, 200, 202)
GOLD = palette.GOLD
TERRACOTTA = palette.TERRACOTTA
DISABLED = (136, 166, 171)
SALMON = (255, 166, 140)
WHITE = palette.WHITE
BLACK = (0, 0, 0)

PANEL = (14, 30, 37, 190)
SHEET = (24, 50, 60)
VEIL = (8, 18, 23, 200)
SHADOW = (0, 0, 0, 110)
GLAZE = (255, 255, 255, 26)
HAIRLINE = (250, 241, 222, 60)
SELECTION = (240, 180, 72, 150)

# Red, blue, green, yellow, purple, orange, cyan, white, and the computer's grey.
# marks.py gives each a shape as well.
SEAT_COLOURS: tuple[Colour, ...] = (
    (232, 84, 78), (84, 140, 240), (84, 190, 104), (246, 214, 70),
    (176, 116, 228), (246, 148, 56), (84, 212, 222), (240, 240, 236), (150, 164, 172),
)  # fmt: skip

HUGE = 76
TITLE = 44
HEADING = 32
BODY = 24
"""1/30 of the window: the least that guessers are asked to read."""
SMALL = 19
TINY = 15

GAP = layout.GAP
MARGIN = 32
RADIUS = 14
BUTTON_HEIGHT = 56

_HIGH_CONTRAST: dict[Colour, Colour] = {
    INK: BLACK,
    FADED_INK: BLACK,
    CREAM: WHITE,
    MIST: WHITE,
    GOLD: (255, 214, 64),
    TERRACOTTA: (150, 36, 16),
    PANEL: (0, 0, 0, 245),
    SHEET: (4, 10, 14),
    VEIL: (0, 0, 0, 225),
    HAIRLINE: WHITE,
}


@dataclass(frozen=True)
class Look:
    """The settings that change how things are drawn."""

    larger_text: bool = False
    high_contrast: bool = False

    def colour(self, colour: Colour) -> Colour:
        return _HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def text_size(self, size: float) -> float:
        return size * 1.25 if self.larger_text and size <= HEADING else size


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """`start` moved toward `end`, keeping its own transparency."""
    red, green, blue = (round(start[i] + (end[i] - start[i]) * amount) for i in range(3))
    return (red, green, blue, start[3]) if len(start) == 4 else (red, green, blue)


def faded(colour: Colour, opacity: float) -> Colour:
    return (colour[0], colour[1], colour[2], round(255 * opacity))
