"""A Tableau on its mat, for the table, the shelf, the storybook and the gallery."""

import pygame

from talking_stones.look.layout import Box
from talking_stones.physics.pyramids.piles import Pile, Pyramid, Tableau
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.pyramids.camera import Camera
from talking_stones.ui.art.pyramids.drawing import draw_tableau
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas


def draw_mat(canvas: Canvas, box: Box) -> None:
    radius = min(22, box.height / 6)
    canvas.shadow(box, radius, blur=6)
    canvas.rounded(box, theme.mix(theme.FELT, theme.MIST, 0.1), radius)
    canvas.rounded(box.inset(radius / 3), theme.faded(theme.GOLD, 0.45), radius * 0.7, outline=1.5)


def draw_close_up(canvas: Canvas, box: Box, tableau: Tableau) -> None:
    with canvas.clipped(box):
        draw_tableau(canvas.surface, tableau, Camera.close_up(tableau, canvas.pixels(box)))


def picture(tableau: Tableau, size: tuple[int, int]) -> pygame.Surface:
    surface = felt(size).copy()
    draw_tableau(surface, tableau, Camera.close_up(tableau, surface.get_rect()))
    return surface


def grove(players: int) -> Tableau:
    """A tree in each player's colour, to stand for the whole company."""
    step = min(1.35, 7 / players)
    trees = (
        Pile(
            tuple(Pyramid(seat * 3 + level, seat, 3 - level) for level in range(3)),
            x=(seat - (players - 1) / 2) * step,
            y=0.55 if seat % 2 else -0.55,
        )
        for seat in range(players)
    )
    return Tableau(tuple(trees))
