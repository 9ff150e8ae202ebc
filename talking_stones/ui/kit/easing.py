"""How things move."""

from talking_stones.look.layout import Point


def ease_out(progress: float) -> float:
    return 1 - (1 - _clamped(progress)) ** 3


def ease_in_out(progress: float) -> float:
    progress = _clamped(progress)
    return progress * progress * (3 - 2 * progress)


def between(start: Point, end: Point, amount: float) -> Point:
    return (start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount)


def _clamped(progress: float) -> float:
    return max(0.0, min(1.0, progress))
