"""How things move."""

from pygame.math import clamp, lerp, smoothstep

from talking_stones.look.layout import Point


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress, 0, 1)) ** 3


def ease_in_out(progress: float) -> float:
    return smoothstep(0, 1, progress)


def between(start: Point, end: Point, amount: float) -> Point:
    return lerp(start[0], end[0], amount), lerp(start[1], end[1], amount)
