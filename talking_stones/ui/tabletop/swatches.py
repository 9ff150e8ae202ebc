"""The stones' colours as the players meet them: a name, a key and a pebble each."""

import cmath
import math

from talking_stones.look.layout import Box
from talking_stones.physics.stones.colours import PURE_COLOURS, StoneColour
from talking_stones.text.i18n import N_
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.kit.canvas import Canvas

NAMES = {
    StoneColour.MIXED: N_("Mixed"),
    StoneColour.RED: N_("Red"),
    StoneColour.GOLD: N_("Gold"),
    StoneColour.BLUE: N_("Blue"),
    StoneColour.PALE: N_("Pale"),
}
KEYS = dict(zip(StoneColour, "mroba", strict=True))


def draw_swatch(canvas: Canvas, box: Box, colour: StoneColour) -> None:
    """One pebble of the colour, or for mixed a small one of each."""
    reach = min(box.width, box.height) / 2
    if colour is not StoneColour.MIXED:
        draw_stone(canvas, box.centre, 0.88 * reach, colour.value[0])
        return
    for number, each in enumerate(PURE_COLOURS):
        place = complex(*box.centre) + cmath.rect(0.68 * reach, (number + 0.5) * math.pi / 2)
        draw_stone(canvas, (place.real, place.imag), 0.5 * reach, each.value[0])
