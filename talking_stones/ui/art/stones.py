"""Draws stones with their shadows, layer by layer: live on the table, and as stills."""

import math
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from talking_stones.physics.stones.geometry import Floats, Ints, bounds
from talking_stones.physics.stones.picture import LAYERS, LOOKS, Picture
from talking_stones.physics.stones.relief import exposure, figure_and_ground
from talking_stones.physics.stones.stones import HELD_LIFT, Scene, Stones
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.stone_sprites import (
    AIRBORNE,
    ANGLES,
    CAST,
    FULL_LIGHT,
    IN_RELIEF,
    SHADOW_DIRECTION,
    SHADOW_LAYERS,
    SpriteSet,
    sprite,
)

SMALLEST_SHARP_RADIUS = 5.0  # Smaller stills are drawn large and reduced, for evenly laid lines.
BURIED = 2  # A stone this dark lies under others, and so does its shadow.
STEADINESS = 0.85  # How far past a step of angle or shade a stone must go to leave it.
FADE = 0.5  # Shades a frame.
WORTHWHILE_GAP = 6  # Sprite widths. Bridging a smaller one is cheaper than painting twice.
MOST_TO_PART = 200  # With more changed sprites than this, there are no gaps worth looking for.
_UNSEEN = -1


@dataclass(frozen=True, slots=True)
class Stamps:
    """Sprites to blit. Each stone has two columns: all the shadows, then all the stones."""

    images: NDArray[np.object_]
    numbers: Ints
    """Six rows: left, top, right, bottom, depth, and the sprite's code."""

    def changed_since(self, earlier: "Stamps") -> list[pygame.Rect]:
        """Boxes around everything that looks different: several, if wide stretches do not."""
        changed: NDArray[np.intp] | slice = slice(None)
        if self.numbers.shape == earlier.numbers.shape:
            changed = (self.numbers != earlier.numbers).any(axis=0).nonzero()[0]
        edges = np.concatenate([self.numbers[:4, changed], earlier.numbers[:4, changed]], axis=1)
        if not edges.size:
            return []
        starts = [0]
        if edges.shape[1] < MOST_TO_PART:
            edges = edges[:, edges[0].argsort()]
            gaps = np.diff(edges[0]) > WORTHWHILE_GAP * (edges[2, 0] - edges[0, 0])
            starts += (np.flatnonzero(gaps) + 1).tolist()
        lows = np.minimum.reduceat(edges[:2], starts, axis=1)
        sizes = np.maximum.reduceat(edges[2:], starts, axis=1) - lows
        return list(map(pygame.Rect, lows.T.tolist(), sizes.T.tolist()))

    def draw(self, surface: pygame.Surface) -> None:
        """Blit those that fall within the surface's clip."""
        clip = surface.get_clip()
        left, top, right, bottom, depth, _code = self.numbers
        seen = (left < clip.right) & (right > clip.left) & (top < clip.bottom) & (bottom > clip.top)
        order = np.flatnonzero(seen & (depth != _UNSEEN))
        order = order[depth[order].astype(np.int8).argsort(kind="stable")]
        corners = zip(left[order].tolist(), top[order].tolist(), strict=True)
        surface.fblits(
            zip(self.images[order].tolist(), corners, strict=True), pygame.BLEND_PREMULTIPLIED
        )


class StonePainter:
    """Turns scenes into stamps, at `scale` pixels a table unit from the corner at `origin`."""

    def __init__(self, radius: float, scale: float, origin: complex) -> None:
        self._radius, self._scale, self._origin = radius, scale, origin
        self._sprites = SpriteSet(radius * scale)
        self.is_fading = False
        """Shade is still falling on a surface, or lifting from it."""
        self._start_on(np.empty(0, dtype=np.int64))

    def stamps(self, scene: Scene, *, relight: bool = True, jostled: bool = False) -> Stamps:
        """Without `relight`, stones keep the angle and the shade that they were last drawn with.

        While they are `jostled`, surfaces come and go, and their shade waits or it would flicker.
        """
        if scene.ids is not self._ids:
            self._start_on(scene.ids)
            relight = True
        if relight:
            self._relight(scene, jostled=jostled)
        look, airborne = self._looks, scene.lift > 0
        turn, shade = self._steps.astype(np.int64)
        height, standing = np.minimum(scene.layer, SHADOW_LAYERS), shade == IN_RELIEF
        kinds = np.where(airborne, AIRBORNE, np.where(standing, CAST, height))
        shadows = self._sprites.shadows(look, kinds)
        self._use(np.concatenate([shadows, self._sprites.stones(look, turn, shade)]))

        fall = (0.24 + 0.26 * height + 0.8 * scene.lift) * (SHADOW_DIRECTION * self._radius)
        rise = (scene.lift + 0.25 * standing) * (0.5j * self._radius)
        centres = np.concatenate([scene.at + fall, scene.at - rise])
        centres = centres * self._scale + self._origin
        depth = 2 * (scene.layer + LAYERS * airborne)
        numbers = np.empty((6, len(centres)), dtype=np.int64)
        numbers[0:4:2], numbers[1:4:2] = np.rint(centres.real), np.rint(centres.imag)
        numbers[:4] += self._edges
        numbers[4] = np.concatenate([np.where(self._buried, _UNSEEN, depth), depth + 1])
        numbers[5] = self._codes
        return Stamps(self._images.copy(), numbers)

    def _start_on(self, ids: Ints) -> None:
        self._ids, self._looks = ids, ids % LOOKS
        self._steps = np.full((2, len(ids)), math.inf)
        self._buried = np.zeros(len(ids), dtype=np.bool_)
        self._dimmed_to: Floats | None = None
        self._relief_of: Scene | None = None
        self._codes = np.full(2 * len(ids), -1)
        self._images = np.empty(2 * len(ids), dtype=np.object_)
        self._edges = np.zeros((4, 2 * len(ids)), dtype=np.int64)

    def _relight(self, scene: Scene, *, jostled: bool) -> None:
        """Angles and shades in steps. A stone keeps one until well past it, or it would flicker."""
        shade = np.minimum(exposure(scene, self._radius) * FULL_LIGHT, IN_RELIEF - 1)
        self._buried = shade <= BURIED
        is_known = self._relief_of is not None and (jostled or scene.same_as(self._relief_of))
        if not is_known:
            self._relief, self._relief_of = figure_and_ground(scene, self._radius), scene
        stands_out, most_light = self._relief
        goal = np.minimum(most_light * FULL_LIGHT, IN_RELIEF - 1)
        behind = 0 * goal if self._dimmed_to is None else self._dimmed_to - goal
        behind -= behind.clip(-FADE, FADE)
        self._dimmed_to, self.is_fading = goal + behind, bool(behind.any())
        shade = np.minimum(shade, self._dimmed_to)
        shade[(stands_out & (scene.layer > 0)) | (scene.lift == HELD_LIFT)] = IN_RELIEF
        exact = np.array([scene.angle * (ANGLES / math.tau), shade])
        self._steps = np.where(
            np.abs(exact - self._steps) < STEADINESS, self._steps, np.rint(exact)
        )

    def _use(self, codes: Ints) -> None:
        """Fetch the sprites that differ from the last frame's."""
        fresh = np.flatnonzero(codes != self._codes)
        if len(fresh):
            # In order of code, each pebble's model is needed only once, however small its cache.
            wanted = codes[fresh].tolist()
            sprites = {code: sprite(code) for code in sorted(set(wanted))}
            images, edges = zip(*map(sprites.__getitem__, wanted), strict=True)
            self._images[fresh] = np.fromiter(images, dtype=np.object_, count=len(fresh))
            self._edges[:, fresh] = np.array(edges).T
            self._codes = codes


def frame_around(*pictures: Picture) -> tuple[complex, complex] | None:
    """The corners of a frame that holds every stone of these pictures."""
    points = np.array([complex(pose.x, pose.y) for each in pictures for pose in each.poses])
    return bounds(points, 3 * pictures[0].radius) if len(points) else None


def render_picture(
    picture: Picture,
    size_px: tuple[int, int],
    *,
    crop: bool | tuple[complex, complex] | None = False,
    backdrop: bool = True,
) -> pygame.Surface:
    """A new surface with the picture centred on it, on felt or else on premultiplied transparency.

    `crop` zooms in on the stones, though never so far that a few of them look like boulders.
    Given a frame, it zooms in on that, which keeps a time-lapse steady.
    """
    size = (max(1, size_px[0]), max(1, size_px[1]))
    scene = Stones(picture).scene()
    frame = frame_around(picture) if crop is True else crop
    low, high = frame or (0j, complex(picture.width, picture.height))
    least = 20 * picture.radius
    scale = min(size[0] / max((high - low).real, least), size[1] / max((high - low).imag, least))
    zoom = 2 if picture.radius * scale < SMALLEST_SHARP_RADIUS else 1
    large = (size[0] * zoom, size[1] * zoom)
    surface = felt(large).copy() if backdrop else pygame.Surface(large, pygame.SRCALPHA)
    origin = (complex(*size) - (low + high) * scale) / 2
    StonePainter(picture.radius, scale * zoom, origin * zoom).stamps(scene).draw(surface)
    return pygame.transform.smoothscale(surface, size) if zoom > 1 else surface
