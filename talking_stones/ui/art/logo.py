"""The game's emblem: a heap of stones, talking."""

import cmath
import math
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame

from talking_stones.look import palette
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import LOOKS, Picture, Pose
from talking_stones.physics.stones.table import Table
from talking_stones.ui.art.pebbles import pebble
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.kit import shapes
from talking_stones.ui.kit.canvas import Canvas

_WIDTH, _HEIGHT = 860, 800
ASPECT = _WIDTH / _HEIGHT
_HEAP, _LOOKS = 70, 17
_ICON_LOOKS = (20, 3, 9)
_TIP = 262 + 600j


def draw_logo(canvas: Canvas, box: Box) -> None:
    """The speech bubble is left empty: see `bubble`."""
    image = _rendered(canvas.pixels(box.fitted(ASPECT)).size)
    canvas.sprite(image, box.centre, pygame.BLEND_PREMULTIPLIED)


def window_icon() -> pygame.Surface:
    """On a Mac it is the Dock's, where pygame would put its own for each new window."""
    return dock_icon(512) if pygame.display.get_driver() == "cocoa" else app_icon(128)


def dock_icon(side: int) -> pygame.Surface:
    """With the margin that its neighbours have."""
    padded, icon = pygame.Surface((side, side), pygame.SRCALPHA), app_icon(round(0.855 * side))
    padded.blit(icon, icon.get_rect(center=padded.get_rect().center))
    return padded


def app_icon(side: int) -> pygame.Surface:
    """A speech bubble on felt, with three pebbles for its dots."""
    felt, cream, gold = map(shapes.svg_colour, (palette.FELT, palette.CREAM, palette.GOLD))
    bubble = "M34 22 H66 A21 21 0 0 1 87 43 V47 A21 21 0 0 1 66 68 H46 L27 84 L30 67.6"
    body = (
        f'<rect x="3" y="3" width="94" height="94" rx="21" fill="{felt}"/>'
        f'<path d="{bubble} A21 21 0 0 1 13 47 V43 A21 21 0 0 1 34 22 Z" fill="{cream}"'
        f' stroke="{gold}" stroke-width="2.5" stroke-linejoin="round"/>'
    )
    icon = shapes.cached_svg(body, (100, 100), (side, side)).copy()
    for place, look in enumerate(_ICON_LOOKS):
        stone = pebble(look, side * 0.095)
        icon.blit(stone, stone.get_rect(center=(side * (0.285 + 0.215 * place), side * 0.45)))
    return icon


def bubble(box: Box) -> Box:
    """Where words fit inside the logo that is drawn in `box`."""
    whole = box.fitted(ASPECT)
    return Box.around(whole.at(0.5, 0.325), whole.width * 0.72, whole.height * 0.44)


@lru_cache(maxsize=2)
def _rendered(size: tuple[int, int]) -> pygame.Surface:
    return render_picture(_picture(), size, backdrop=False)


@cache
def _picture() -> Picture:
    heap = Table(_HEAP, Random(4), (400, 400)).picture().poses
    poses = [replace(pose, x=pose.x - 45, y=pose.y + 470) for pose in heap]
    turns = np.linspace(math.radians(102), math.radians(102 + 349), 200)
    across, down = np.cos(turns), np.sin(turns)
    oval = 400 * np.sign(across) * abs(across) ** 0.62 + 228j * np.sign(down) * abs(down) ** 0.72
    path = np.concatenate([[_TIP], oval + 430 + 260j, [_TIP]])
    along = np.concatenate([[0], np.cumsum(abs(np.diff(path)))])
    stops = np.linspace(0, along[-1], round(along[-1] / 35), endpoint=False)
    places, ahead = np.interp(stops, along, path), np.interp(stops + 5, along, path)
    for index, (place, after) in enumerate(zip(places, ahead, strict=True)):
        poses.append(Pose(_HEAP + index, place.real, place.imag, cmath.phase(after - place)))
    # Few looks, and one angle for each in the heap: every new sprite delays the first frame.
    few = (
        replace(pose, stone=index % _LOOKS + LOOKS * (index // _LOOKS), angle=_angle(pose, index))
        for index, pose in enumerate(poses)
    )
    return Picture(_WIDTH, _HEIGHT, tuple(few))


def _angle(pose: Pose, index: int) -> float:
    return index % _LOOKS if pose.in_heap else round(pose.angle % math.pi * 1.3) / 1.3
