"""An hourglass whose sand runs."""

import math
from functools import lru_cache

import pygame

from talking_stones.ui.kit.shapes import draw_svg

GRID = (100, 160)
ASPECT = GRID[0] / GRID[1]
SAND = (238, 196, 112)
LAST_SAND = (244, 120, 84)

_NECK, _FLOOR, _BULB = 80, 143, 63


def _half_width(depth: float) -> float:
    """Of the glass, at `depth` from the neck."""
    reach = min(1, depth / 46)
    swell = math.pow(reach * reach * (3 - 2 * reach), 0.8)
    return 2.6 + 27 * swell - max(0, depth - 48) ** 2 / 48


def _outline(top: float, bottom: float, inset: float = 0) -> str:
    heights = [top + (bottom - top) * step / 40 for step in range(41)]
    right = [(50 + _half_width(abs(y - _NECK)) - inset, y) for y in heights]
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in right + [(100 - x, y) for x, y in right[::-1]])


def mound_top(left: float) -> float:
    """Where the falling sand lands, on the grid."""
    return _FLOOR - 27 * (1 - left) - 13 * min(1, (1 - left) * 5)


def _sand(left: float, colour: str) -> str:
    drawing = ""
    if left > 0:
        top = _NECK - 50 * left**0.5
        drawing += f'<polygon points="{_outline(top, _NECK, 1.4)}" fill="{colour}"/>'
    if left < 1:
        level = _FLOOR - 27 * (1 - left)
        foot = (_half_width(level - _NECK) - 1.4) * min(1, (1 - left) * 8) ** 0.5
        crest = 2 * mound_top(left) - level
        drawing += f'<polygon points="{_outline(level, _FLOOR, 1.4)}" fill="{colour}"/>'
        drawing += (
            f'<path d="M{50 - foot} {level + 0.6} Q50 {crest} {50 + foot} {level + 0.6} Z"'
            f' fill="{colour}"/>'
        )
    return drawing


def _gradient(name: str, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    span = 'gradientUnits="userSpaceOnUse" x1="6" y1="0" x2="94" y2="0"'
    return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'


@lru_cache(maxsize=4)
def hourglass(size: tuple[int, int], left: float, *, urgent: bool = False) -> pygame.Surface:
    """`left` is the part of the sand that is still in the top."""
    colours = ("#ffb090", "#f47854", "#b8482c") if urgent else ("#fbe3a8", "#eec470", "#c08c3c")
    sand = f"<defs>{_gradient('sand', *colours)}</defs>{_sand(left, 'url(#sand)')}"
    behind, in_front = _around_the_sand(size)
    image = behind.copy()
    image.fblits([(draw_svg(sand, GRID, size), (0, 0)), (in_front, (0, 0))])
    return image


@lru_cache(maxsize=2)
def _around_the_sand(size: tuple[int, int]) -> tuple[pygame.Surface, pygame.Surface]:
    """What lies behind it and in front of it. Drawing these each second would drop a frame."""
    glass = _outline(_NECK - _BULB, _FLOOR)
    post = 'y="12" width="5.5" height="136" rx="2.5" fill="url(#wood)"'
    behind = f"""
        <rect x="7" y="147" width="92" height="13" rx="6" fill="#000" opacity="0.3"/>
        <polygon points="{glass}" fill="#0c2028" opacity="0.55"/>
    """
    in_front = f"""
        <defs>{_gradient("wood", "#e2b273", "#f0c98e", "#c08a4c", "#96622f")}</defs>
        <polygon points="{glass}" fill="#cfeaf2" fill-opacity="0.13" stroke="#e6f6fa"
            stroke-opacity="0.75" stroke-width="1.5" stroke-linejoin="round"/>
        <path d="M29 25 Q25 40 33 54 M31 110 Q25 122 28 135" fill="none" stroke="#fff"
            stroke-opacity="0.6" stroke-width="2.6" stroke-linecap="round"/>
        <rect x="9" {post}/><rect x="85.5" {post}/>
        <rect x="4" y="5" width="92" height="12" rx="4.5" fill="url(#wood)"/>
        <rect x="4" y="143" width="92" height="12" rx="4.5" fill="url(#wood)"/>
        <path d="M8 15.6 H92 M8 153.6 H92" stroke="#5c3a1c" stroke-opacity="0.45" stroke-width="2"/>
    """
    return draw_svg(behind, GRID, size), draw_svg(in_front, GRID, size)
