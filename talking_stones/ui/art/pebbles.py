"""Pebbles, modelled from their id and lit from the upper left at whatever angle they lie."""

import math
import random
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from talking_stones.physics.stones.picture import LOOKS
from talking_stones.ui.kit.caches import Bounded, keeps_surfaces

Field = NDArray[np.float32]

# Each kind of rock: its colour, and how speckled it is.
ROCKS = (
    ((236, 229, 214), 0.15),  # quartz
    ((226, 210, 178), 0.3),  # limestone
    ((198, 196, 192), 0.8),  # granite
    ((230, 192, 134), 0.2),  # sandstone
    ((240, 236, 228), 0.5),  # marble
    ((158, 170, 184), 0.1),  # slate
    ((214, 198, 174), 0.7),  # gneiss
    ((212, 152, 114), 0.3),  # jasper
    ((222, 216, 204), 0.1),  # flint
    ((182, 176, 168), 0.3),  # greywacke
    ((228, 206, 164), 0.5),  # chert
    ((190, 130, 108), 0.5),  # porphyry
    ((232, 222, 200), 0.2),  # chalk
)
VEIN = (248, 244, 234)
LIGHT = (-0.46, -0.56, 0.69)
FRAME = 1.36  # Half a sprite's side, in radii.
LARGEST_MODEL = 64.0


@dataclass(frozen=True)
class _Model:
    """An unlit pebble with its long axis level: colours with alpha, and the slope at each pixel."""

    colours: NDArray[np.uint8]
    normals: Field
    radius: float


_models: Bounded[tuple[int, float], _Model] = Bounded(megabytes=17)


def pebble(stone_id: int, radius_px: float) -> pygame.Surface:
    """This stone, about `radius_px` in radius, centred on a clear surface. Never draw on it."""
    return _lying_pebble(stone_id % LOOKS, max(1.0, round(radius_px * 2) / 2))


@keeps_surfaces(megabytes=3)
def _lying_pebble(look: int, radius_px: float) -> pygame.Surface:
    return lit_pebble(look, radius_px, angle=look * 2.4)


def lit_pebble(look: int, radius_px: float, angle: float) -> pygame.Surface:
    """A new sprite. The lamp is turned back by `angle` first, so that it ends up where it was."""
    # Models come in a few sizes, so that resizing the window seldom needs new ones.
    wanted = max(0.8 * radius_px, min(1.15 * radius_px, 22), 4)
    size = min(2 ** (math.ceil(2 * math.log2(wanted)) / 2), LARGEST_MODEL)
    if (look, size) not in _models:
        model = _model(look, size)
        _models.keep((look, size), model, model.colours.nbytes + model.normals.nbytes)
    model = _models[look, size]

    x, y, z = LIGHT
    cos, sin = math.cos(angle), math.sin(angle)
    lamp = np.array([x * cos + y * sin, y * cos - x * sin, z], dtype=np.float32)
    facing = (lamp @ model.normals * 127 + 128).astype(np.uint8)
    side = len(model.colours)
    tint, gloss = _response()
    sprite = _surface(model.colours.copy(), side)
    sprite.blit(_surface(tint.take(facing), side), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(_surface(gloss.take(facing), side), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    turned = pygame.transform.rotozoom(sprite, -math.degrees(angle), radius_px / model.radius)
    frame = pygame.Rect(0, 0, *[2 * math.ceil(FRAME * radius_px)] * 2)
    frame.center = turned.get_rect().center
    return turned.subsurface(frame.clip(turned.get_rect())).copy()


def _surface(pixels: NDArray[np.generic], side: int) -> pygame.Surface:
    return pygame.image.frombuffer(pixels.data.cast("B"), (side, side), "BGRA")


@cache
def _response() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """What to multiply a colour by, and what to add, for each angle to the lamp.

    The shade is cool with light from the felt, and the lit side is warm with a soft sheen.
    """
    facing = np.linspace(-1, 1, 256)[:, None]
    direct = np.sin(np.clip((facing + 0.15) / 1.15, 0, 1) ** 1.5 * 1.25) / math.sin(1.25)
    tint = np.array([0.4, 0.36, 0.34, 1]) + direct * np.array([0.57, 0.63, 0.66, 0])
    gloss = np.clip(facing, 0, 1) ** 22 * np.array([0.07, 0.07, 0.07, 0])
    packed = [(255 * table).astype(np.uint8).view(np.uint32).ravel() for table in (tint, gloss)]
    return packed[0], packed[1]


def _model(look: int, radius: float) -> _Model:
    rng = random.Random(look)
    x, y, distance, bearing = _plane(radius)
    turn = np.linspace(-math.pi, math.pi, 1024, dtype=np.float32)
    outline = 1 + rng.uniform(0.05, 0.15) * np.cos(2 * turn)
    for harmonic, most in ((3, 0.075), (4, 0.035), (5, 0.018)):
        outline += most * rng.uniform(0.3, 1) * np.cos(harmonic * turn + rng.uniform(0, math.tau))
    edge = outline.astype(np.float32).take(bearing)
    out = distance / edge
    alpha = np.clip((edge - distance) * radius + 0.5, 0, 1)

    lumps, mottle, grain = (_noise(rng, len(x), cells) for cells in (5, 13, 46))
    # A flattish top, tilted a little: a perfect dome looks like an egg.
    inner = np.minimum(out, 0.995)
    dome = np.sqrt(1 - inner * inner * (0.35 + 0.65 * inner))
    tilt = 1 + rng.uniform(-0.16, 0.16) * x + rng.uniform(-0.16, 0.16) * y
    height = 0.66 * dome * tilt + 0.045 * lumps + 0.008 * mottle
    normals = np.ones((3, *height.shape), dtype=np.float32)
    normals[0, :, 1:-1] = (height[:, :-2] - height[:, 2:]) * (radius / 2)
    normals[1, 1:-1] = (height[:-2] - height[2:]) * (radius / 2)
    # Beyond the rim the height is level; the rim's own slope goes on, or it would glint.
    rim = out > 1 - 1.2 / radius
    np.multiply(x, 2.6, out=normals[0], where=rim)
    np.multiply(y, 2.6, out=normals[1], where=rim)
    normals /= np.sqrt(normals[0] ** 2 + normals[1] ** 2 + 1)

    colour, speckled = ROCKS[look % len(ROCKS)]
    tone = rng.uniform(0.95, 1.03) * (1 + 0.03 * lumps + 0.03 * mottle + 0.025 * grain)
    tone *= 1 - speckled * np.clip((grain - 0.52) * 1.7, 0, 0.55)
    tone *= 1 - 0.22 * np.square(np.square(inner * inner))
    colours = np.empty((len(x), len(x), 4), dtype=np.uint8)
    vein = _vein(rng, x, y, lumps) if speckled < 0.35 and rng.random() < 0.3 else 0
    for channel, (rock, white) in enumerate(zip(colour[::-1], VEIN[::-1], strict=True)):
        colours[..., channel] = np.minimum(tone * (rock + (white - rock) * vein), 255)
    colours[..., 3] = 255 * alpha
    return _Model(colours, normals.reshape(3, -1), radius)


def _vein(rng: random.Random, x: Field, y: Field, lumps: Field) -> Field:
    heading = rng.uniform(0, math.pi)
    off = x * math.cos(heading) + y * math.sin(heading) + rng.uniform(-0.35, 0.35)
    off += 0.12 * (x * x + y * y) + 0.05 * lumps
    return np.asarray(np.clip(1.1 - np.abs(off) / rng.uniform(0.06, 0.1), 0, 0.8), np.float32)


@lru_cache(maxsize=4)
def _plane(radius: float) -> tuple[Field, Field, Field, NDArray[np.intp]]:
    """Each pixel's x, y and distance from the middle in radii, and its bearing in 1024ths."""
    half = math.ceil(FRAME * radius) + 1
    axis = (np.arange(-half, half, dtype=np.float32) + 0.5) / np.float32(radius)
    x, y = np.meshgrid(axis, axis)
    bearing = (np.arctan2(y, x) / math.tau + 0.5) * 1023
    return x, y, np.hypot(x, y), bearing.round().astype(np.intp)


def _noise(rng: random.Random, side: int, cells: int) -> Field:
    """Smooth blotches from about -1 to 1, `cells` of them across: the same at every size."""
    seeds = np.frombuffer(rng.randbytes(cells * cells), dtype=np.uint8).reshape(cells, cells)
    weights = _blend(side, cells)
    # Unlike a large `@`, einsum wakes no threads, which may take longer than a frame.
    rows = np.einsum("ra,ab->rb", weights, seeds / np.float32(127.5) - 1)
    return np.asarray(np.einsum("rb,bc->rc", rows, weights.T.copy()), np.float32)


@lru_cache(maxsize=12)
def _blend(side: int, cells: int) -> Field:
    apart = np.linspace(0, cells - 1, side)[:, None] - np.arange(cells)
    weights = np.exp(-(apart**2) / max(0.45, 0.3 * (cells / side) ** 2))
    return np.asarray(1.2 * weights / weights.sum(axis=1, keepdims=True), np.float32)
