"""The two programs that the benchmark measures the game against."""

import math

import pygame
import pymunk

from talking_stones.physics.stones.picture import LOOKS, RELATIVE_SIZES, Picture
from talking_stones.physics.stones.piling import CORE
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.pebbles import pebble

FRAME = 1 / 60


class Floor:
    """The least that any game of this kind must do in a frame.

    One full-screen blit, one cached sprite a stone, and a bare `space.step` with all awake.
    """

    def __init__(self, picture: Picture, size: tuple[int, int], zoom: float) -> None:
        self.screen = pygame.Surface(size, depth=32)
        self.felt = felt(size)
        self.space = pymunk.Space()
        self.bodies = []
        self.sprites = []
        for pose in picture.poses:
            radius = picture.radius * RELATIVE_SIZES[pose.stone % LOOKS]
            body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
            body.position = (pose.x, pose.y)
            shape = pymunk.Circle(body, CORE * radius)
            shape.filter = pymunk.ShapeFilter(categories=1 << pose.layer, mask=1 << pose.layer)
            self.space.add(body, shape)
            self.bodies.append(body)
            self.sprites.append(pebble(pose.stone, radius * zoom))
        places = [(pose.x * zoom, pose.y * zoom) for pose in picture.poses]
        self._blits = list(zip(self.sprites, places, strict=True))

    def frame(self) -> None:
        self.space.step(FRAME)
        self.screen.blit(self.felt)
        self.screen.fblits(self._blits)


class Baseline(Floor):
    """The game as a tutorial would write it.

    One layer, every stone and its shadow through `rotozoom` each frame, and a full redraw.
    """

    def __init__(self, picture: Picture, size: tuple[int, int], zoom: float, hand: float) -> None:
        super().__init__(picture, size, zoom)
        self.zoom = zoom
        self.space.damping = 0.002
        for shape in self.space.shapes:
            shape.filter = pymunk.ShapeFilter()
        for _ in range(120):  # The heap spreads out into its one layer.
            self.space.step(FRAME)
        self.hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.space.add(self.hand, pymunk.Circle(self.hand, hand))
        self.shadows = [sprite.copy() for sprite in self.sprites]
        for shadow in self.shadows:
            shadow.fill((0, 0, 0, 120), special_flags=pygame.BLEND_RGBA_MULT)

    def sweep_to(self, point: tuple[float, float]) -> None:
        self.hand.velocity = (point - self.hand.position) / FRAME

    def frame(self) -> None:
        self.space.step(FRAME)
        self.screen.blit(self.felt)
        for images, offset in ((self.shadows, 4), (self.sprites, 0)):
            for body, image in zip(self.bodies, images, strict=True):
                turned = pygame.transform.rotozoom(image, -math.degrees(body.angle), 1)
                x, y = body.position * self.zoom
                self.screen.blit(turned, turned.get_rect(center=(x + offset, y + offset)))
