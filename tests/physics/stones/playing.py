"""A player's hands for tests, and what must always be true of a table."""

import cmath
import math
import random
from itertools import pairwise

import numpy as np

from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.piling import overlaps, support
from talking_stones.physics.stones.table import Table

FRAME = 1 / 60


def new_hands(count=300, seed=1, size=(1760, 1080)):
    return Hands(Table(count, random.Random(seed), size))


def wait(hands, seconds):
    for _ in range(round(seconds / FRAME)):
        hands.step(FRAME)


def drag(hands, points, speed=700):
    for start, end in pairwise(points):
        frames = max(1, round(math.dist(start, end) / speed / FRAME))
        for point in np.linspace(start, end, frames + 1)[1:].tolist():
            hands.move(tuple(point))
            hands.step(FRAME)


def stroke(hands, tool, *points, hold=0.0, speed=700):
    hands.tool = tool
    hands.press(points[0])
    wait(hands, hold)
    drag(hands, points, speed)
    wait(hands, 0.1 * (len(points) > 1))
    hands.release()
    wait(hands, 2.5)


def square(x, y, side):
    return (x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)


def disc(hands, centre=(600, 500), radius=170):
    """Fill a circle, and return its stones."""
    rim = (complex(*centre) + cmath.rect(radius, step * math.tau / 40) for step in range(41))
    stroke(hands, Tool.FILL, *((point.real, point.imag) for point in rim), speed=4000)
    return set(placed(hands))


def all_firm(hands):
    stones = hands.table.stones
    return support(stones, np.flatnonzero((stones.layer > 0) & ~stones.in_heap)).stable.all()


def placed(hands):
    return hands.table.picture().without_heap().poses


def spots(poses):
    return np.array([complex(pose.x, pose.y) for pose in poses])


def widest_gap(hands, start, end):
    """The longest stretch of a straight line that no stone of the picture covers."""
    stones = hands.table.stones
    points = np.linspace(complex(*start), complex(*end), round(math.dist(start, end)))
    rows = stones.placed
    covered = (np.abs(points[:, None] - stones.at[rows]) < stones.radii[rows]).any(axis=1)
    return max(map(len, "".join(" " if c else "-" for c in covered).split(" ")))


def floating(table):
    """Raised stones with nothing under them."""
    stones = table.stones
    raised = np.flatnonzero(stones.layer > 0)
    upper, lower = overlaps(stones, raised, share=1.0)
    return set(raised.tolist()) - set(upper[stones.layer[lower] < stones.layer[upper]].tolist())
