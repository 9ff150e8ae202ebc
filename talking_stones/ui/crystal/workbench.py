"""The mat while the Builder arranges it."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.physics.pyramids import gestures as hand
from talking_stones.physics.pyramids.piles import MAT_DEPTH, MAT_WIDTH, Pile, Tableau
from talking_stones.physics.pyramids.solids import corners
from talking_stones.play.crystal.messages import Gesture
from talking_stones.ui.art.pyramids.camera import Camera
from talking_stones.ui.art.pyramids.drawing import draw_tableau
from talking_stones.ui.crystal import icons
from talking_stones.ui.crystal.pictures import draw_mat
from talking_stones.ui.crystal.showcase import Showcase
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget

TURN_STEP = 15
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_NUDGE, _FINE_NUDGE = 0.25, 0.05
_SLACK = 5
"""A press that moves less than this is a click."""
_STACKING_REACH = 0.27
_HANDLE = 17


@dataclass
class _Drag:
    """Only the screen knows of it until the release."""

    start: Point
    gesture_at: Callable[[Point], Gesture]
    gesture: Gesture | None = None
    outcome: Tableau | None = None


class Workbench(Showcase):
    """The whole mat, with the Builder's hand on it."""

    def __init__(self, arrange: Callable[[Gesture], None]) -> None:
        super().__init__()
        self._arrange = arrange
        self._drag: _Drag | None = None

    def showing(self, tableau: Tableau, box: Box) -> Widget:
        if tableau != self.tableau:
            self._drag = None  # A key changed the Tableau under the hand.
        earlier = self.tableau.pyramids
        super().showing(tableau, box)
        if earlier and tableau.pyramids[:-1] == earlier:
            self.chosen = len(earlier)
        return self

    def turn(self, steps: int) -> None:
        if (number := self.chosen) is not None:
            angle = (round(self.tableau.pile_of(number).angle / TURN_STEP) + steps) * TURN_STEP
            self._arrange(partial(hand.point, number=number, angle=angle))

    def _aim(self, area: pygame.Rect) -> Camera:
        return Camera.on_mat(self.tableau, area)

    def handle(self, tableau: Tableau) -> Point | None:
        """Where a flat pyramid is taken to be pointed: just beyond its tip."""
        pile = None if self.chosen is None else tableau.pile_of(self.chosen)
        if pile is None or pile.lean or not pile.lying:
            return None
        tip = pygame.Vector2(*corners(pile)[-1, 4, :2])
        tip.scale_to_length(tip.length() + 0.3)
        spot = Box.around(self.point_of(pile.x + tip.x, pile.y + tip.y), 2 * _HANDLE)
        return spot.kept_inside(self.box).centre

    def press(self, point: Point) -> None:
        handle = self.handle(self.tableau)
        if self.chosen is not None and handle and math.dist(handle, point) <= _HANDLE + _SLACK:
            self._drag = _Drag(point, partial(self._pointing, self.chosen))
            return
        super().press(point)
        if self.chosen is not None:
            self._drag = _Drag(point, partial(self._carrying, self.chosen, point))

    def move(self, point: Point) -> None:
        if self._drag is None:
            super().move(point)
        elif self._drag.outcome or math.dist(point, self._drag.start) > _SLACK:
            with suppress(hand.NoRoom):  # It stays at the last place that had room.
                gesture = self._drag.gesture_at(point)
                self._drag.outcome, self._drag.gesture = gesture(self.tableau), gesture
            self.changed = True

    def release(self, point: Point) -> None:
        self.move(point)
        gesture = self._drag.gesture if self._drag else None
        self.cancel()
        if gesture:
            self._arrange(gesture)

    def cancel(self) -> None:
        self._drag, self._pointed, self.changed = None, None, True

    def scroll(self, amount: float) -> None:
        self.turn(-1 if amount > 0 else 1)

    def key(self, key: Key) -> bool:
        if (number := self.chosen) is None or key.name not in _ARROWS:
            return super().key(key)
        pile, (right, down) = self.tableau.pile_of(number), _ARROWS[key.name]
        step = _FINE_NUDGE if key.shift else _NUDGE
        spot = (pile.x + right * step, pile.y + down * step)
        self._arrange(partial(hand.move, number=number, spot=spot))
        return True

    def _pointing(self, number: int, point: Point) -> Gesture:
        pile, (x, y) = self.tableau.pile_of(number), self.spot_under(point)
        angle = round(math.degrees(math.atan2(y - pile.y, x - pile.x)))
        return partial(hand.point, number=number, angle=angle)

    def _carrying(self, number: int, start: Point, point: Point) -> Gesture:
        pile = self.tableau.pile_of(number)
        staying, _carried = hand.lift(self.tableau, number)
        solid = corners(pile)[pile.level_of(number)]
        raised = 0 if pile.lying else solid[0, 2]
        foot = pygame.Vector2(self.point_of(pile.x, pile.y, raised)) + point - start
        return self.putting(number, staying, point, (foot.x, foot.y))

    def putting(self, number: int, others: Sequence[Pile], point: Point, foot: Point) -> Gesture:
        """Over the middle of another pile it stacks. Anywhere else it stands on the mat."""
        near = min(others, key=lambda other: self._distance_to_axis(other, point), default=None)
        reach = _STACKING_REACH * self._camera.scale / self._scale
        if near and self._distance_to_axis(near, point) < reach:
            return partial(hand.stack, number=number, onto=near.pyramids[0].number)
        return partial(hand.move, number=number, spot=self.spot_under(foot))

    def _distance_to_axis(self, pile: Pile, point: Point) -> float:
        """To the line from the middle of the pile's base most of the way to its tip."""
        solids = corners(pile)
        base, tip = solids[0, :4].mean(0), solids[-1, 4]
        stops = (base + (tip - base) * step / 12 for step in range(11))
        return min(math.dist(point, self.point_of(pile.x + x, pile.y + y, z)) for x, y, z in stops)

    def draw(self, canvas: Canvas) -> None:
        tableau = (self._drag and self._drag.outcome) or self.tableau
        (left, back), (right, front) = (
            self.point_of(side * MAT_WIDTH, side * MAT_DEPTH) for side in (-0.5, 0.5)
        )
        mat = Box(left, back, right - left, front - back).inset(-14)
        draw_mat(canvas, mat)
        self.draw_focus(canvas, mat, 22)
        with canvas.clipped(self.box.inset(-self.bleed + 1)):
            draw_tableau(canvas.surface, tableau, self._camera)
            self._draw_inspection(canvas, tableau)
        if handle := self.handle(tableau):
            canvas.disc(handle, _HANDLE, theme.GOLD)
            canvas.icon(icons.TURN_RIGHT, Box.around(handle, _HANDLE * 1.3), theme.INK, 2.8)
