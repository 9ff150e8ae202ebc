"""The things that lie beside the felt and move: the hourglass, the die, won stones."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from talking_stones.look.layout import Box, Point
from talking_stones.physics.stones.table import Table
from talking_stones.rules.clock import Sand
from talking_stones.ui.art import hourglass
from talking_stones.ui.art.die import draw_die
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import between, ease_in_out, ease_out
from talking_stones.ui.kit.labels import Live, Moving
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.tabletop.placement import Placement

_HEIGHTS = (0, 1, 0.5, 0.25, 0.75)

WARNING_SECONDS = 10
TUMBLE_SECONDS = 0.8
FLIGHT_SECONDS = 1.4
_TURN_SECONDS = 0.4
_LEVELS = 53  # A prime, so that a level seldom changes in the same frame as the seconds.
_GRAINS_A_SECOND = 15


class Hourglass(Widget):
    """With the time left beneath it. It repaints only when a level or a grain has moved."""

    view: Callable[[], Sand]
    still: bool = False

    def __post_init__(self) -> None:
        self._now = self.view()
        self._tilted = False
        self._clock, above = self.box.cut_bottom(self.box.height * 0.22, 0)
        self._glass = above.fitted(hourglass.ASPECT)
        self._drawn: tuple[object, ...] = ()
        self._grain = 0
        self._dirty: list[Box] = []

    @property
    def _left(self) -> float:
        return math.ceil(_LEVELS * self._now.sand / self._now.full_sand) / _LEVELS

    @property
    def _urgent(self) -> bool:
        return self._now.seconds_left <= WARNING_SECONDS

    @property
    def _tilt(self) -> float:
        """It is turned over at the first touch."""
        gone = (self._now.full_sand - self._now.sand) / 1000
        turning = self._now.sand_runs and gone < _TURN_SECONDS and not self.still
        return 180 * (1 - ease_in_out(gone / _TURN_SECONDS)) if turning else 0

    @property
    def _stream(self) -> Box:
        glass = self._glass
        fall = (hourglass.mound_top(self._left) / hourglass.GRID[1] - 0.5) * glass.height
        return Box(glass.centre[0] - glass.width / 90, glass.centre[1], glass.width / 45, fall)

    def prepare(self, canvas: Canvas) -> None:
        self._now = now = self.view()
        was_tilted, self._tilted = self._tilted, bool(self._tilt)
        room_to_turn = max(30.0, (self.box.height - self.box.width) / 2)
        self.bleed = room_to_turn if was_tilted or self._tilted else 4
        grain = 0 if self.still else now.sand * _GRAINS_A_SECOND // 1000
        sand = self._glass.inset(self._glass.width * 0.18, self._glass.height * 0.08)
        # Each part, and what decides how it looks.
        parts = (
            (self.box.inset(-self.bleed), (self._tilt, now.sand_runs, self._urgent)),
            (sand, self._left),
            (self._clock, now.seconds_left),
            (self._stream.inset(-2), grain),
        )
        self._dirty = [
            box for (box, look), drawn in zip(parts, self._drawn, strict=False) if look != drawn
        ]
        self._drawn, self._grain = tuple(look for _box, look in parts), grain

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        return [canvas.pixels(box) for box in self._dirty]

    def draw(self, canvas: Canvas) -> None:
        image = hourglass.hourglass(
            canvas.pixels(self._glass).size, self._left, urgent=self._urgent
        )
        if self._tilt:
            image = pygame.transform.rotozoom(image, self._tilt, 1)
        elif self._now.sand_runs:
            for index, grain in enumerate(self._stream.rows(9, 0)):
                colour = hourglass.LAST_SAND if self._urgent else hourglass.SAND
                canvas.fill(grain, theme.faded(colour, 1 if (index + self._grain) % 3 else 0.4))
        canvas.sprite(image, self._glass.centre)
        clock = self._clock
        if self._urgent:
            canvas.rounded(clock.centred(clock.height * 2.4).inset(0, 2), theme.TERRACOTTA, 12)
        minutes, seconds = divmod(self._now.seconds_left, 60)
        canvas.text(f"{minutes}:{seconds:02}", clock, clock.height * 0.76)


def countdown(felt: Box, table: Table, view: Callable[[], Sand]) -> Widgets:
    """The last seconds, for the back of the room, where the felt's right edge has fewest stones."""
    places = [Box(felt.right - 100, felt.y + (felt.height - 100) * y, 100, 100) for y in _HEIGHTS]
    placement = Placement.of(table.size, felt)

    def stones_near(place: Box) -> int:
        distances = abs(table.stones.at - complex(*placement.to_table(place.centre)))
        return int((distances < 50 / placement.zoom + table.radius).sum())

    def last_seconds(place: Box) -> int | None:
        now = view()
        running_out = now.sand_runs and now.seconds_left <= WARNING_SECONDS
        return now.seconds_left if running_out and place is min(places, key=stones_near) else None

    return (Live(place, partial(last_seconds, place), _draw_countdown) for place in places)


def _draw_countdown(canvas: Canvas, box: Box, seconds: int | None) -> None:
    if seconds is not None:
        canvas.disc(box.centre, box.width / 2, theme.faded(theme.TERRACOTTA, 0.6))
        canvas.disc(box.centre, box.width / 2, theme.CREAM, outline=3)
        canvas.text(str(seconds), box, box.height * 0.6)


class Die(Widget):
    """It tumbles in from the left for the first moments of `age`, and then shows `face`."""

    face: int
    age: Callable[[], float] = lambda: TUMBLE_SECONDS
    _progress: float = 1.0

    def prepare(self, canvas: Canvas) -> None:
        progress = min(1, self.age() / TUMBLE_SECONDS)
        self.bleed = self.box.width * 0.6
        self.changed, self._progress = progress != self._progress, progress

    def draw(self, canvas: Canvas) -> None:
        to_go = 1 - ease_out(self._progress)
        face = (self.face - 1 + 5 * round(9 * to_go)) % 6 + 1
        hop = abs(math.sin(to_go * 9)) * to_go
        box = self.box.moved(-to_go * self.bleed, -hop * self.bleed * 0.6)
        draw_die(canvas, box, face, -8 - 15 * round(to_go * 36))


class FlyingStone(Moving):
    """It bounces to `goal` for the first moments of `age`, and then is gone."""

    stone: int
    start: Point
    goal: Point
    age: Callable[[], float]

    def place(self) -> Box:
        if (progress := self.age() / FLIGHT_SECONDS) >= 1:
            return Box()
        # Three bounces, each shorter and lower than the last.
        height = abs(math.sin(3 * math.pi * progress**1.6)) * (1 - progress) ** 1.5
        x, y = between(self.start, self.goal, progress * (2 - progress))
        return Box.around((x, y - 420 * height), 26 + 4 * round(20 * height))

    def draw(self, canvas: Canvas) -> None:
        if self.box.width:
            draw_stone(canvas, self.box.centre, self.box.width / 2, self.stone)
