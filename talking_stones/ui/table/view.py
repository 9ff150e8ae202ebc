"""The table as a widget. It repaints only what moved, and nothing while the stones rest."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame

from talking_stones.table.hands import HAND_TOOLS, HOLD_SECONDS, Hands, Tool
from talking_stones.table.stones import Stones
from talking_stones.table.table import Table
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.stones import Stamps, StonePainter
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.layout import Box, Point
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.table.overlays import Overlay
from talking_stones.ui.table.placement import Placement
from talking_stones.ui.table.trimmings import Trimmings

SECONDS_BETWEEN_CLICKS = 0.03
SCROLL_GROWTH = 0.05  # The most that the hand grows in a frame, however hard the scrolling.
CLICK_SLIP = 24  # A click that travels further than this, in design units, was a drag.


def _nothing() -> None:
    pass


@dataclass(eq=False)
class TableView(Widget):
    """Keep one for as long as its table, and put it in its place with `at`."""

    table: Table
    sound: Sound
    _: KW_ONLY
    click_to_draw: bool = False
    """One click starts a gesture and the next ends it. Dragging still works."""
    reduced_motion: bool = False
    on_touch: Callable[[], object] = _nothing
    """Called before anything is done to the stones."""
    on_gesture: Callable[[], object] = _nothing
    """Called after a gesture, an undo, a redo or a gathering."""

    takes_pointer = True
    opaque = True
    hides_pointer = True
    bleed = 0.0

    def __post_init__(self) -> None:
        self.hands = Hands(self.table)
        self._frozen = False
        self._trimmings = Trimmings(self.hands)
        self._pressed_at: Point | None = None
        self._scrolled = 0.0
        self._since_click = math.inf
        self._fitted_to: tuple[Box, float] | None = None
        self._painter: StonePainter
        self._felt: pygame.Surface
        self._stamps: Stamps
        # The stones that the stamps were made from, or None once they may have moved.
        self._stamped: Stones | None = None
        self._overlays: list[Overlay] = []
        self._dirty: list[pygame.Rect] = []

    @property
    def placement(self) -> Placement:
        return Placement.of(self.table.size, self.box)

    @property
    def frozen(self) -> bool:
        """A frozen table keeps what was being drawn, and takes no more input."""
        return self._frozen

    @frozen.setter
    def frozen(self, frozen: bool) -> None:
        if frozen and not self._frozen:
            self.let_go()
        self._frozen, self.hides_pointer = frozen, not frozen

    def let_go(self) -> None:
        """End any gesture, keeping what it did, and bring every stone to rest at once."""
        self._end_gesture()
        self.table.calm()
        self.table.stones.land()
        self._stamped = None

    def choose(self, tool: Tool) -> None:
        self._end_gesture()
        self.hands.tool = tool
        self._trimmings.wake_cursor()

    def perform(self, deed: Callable[[], object]) -> None:
        """Undo, redo or gather. Each counts as touching the stones."""
        self._end_gesture()
        if self._touch():
            deed()
            self.on_gesture()

    def press(self, point: Point) -> None:
        self._trimmings.point_at(point)
        if self.hands.gesture:
            self.move(point)
            self._end_gesture()
        elif self._touch():
            # Between a click and the first move there is more of a pause than in a drag.
            self.hands.hold_seconds = HOLD_SECONDS * (2 if self.click_to_draw else 1)
            self.hands.press(self.placement.to_table(point))
            self._pressed_at = point

    def move(self, point: Point) -> None:
        self._trimmings.point_at(point)
        self.hands.move(self.placement.to_table(point))
        if self._pressed_at and math.dist(point, self._pressed_at) > CLICK_SLIP:
            self._pressed_at = None

    def release(self, point: Point) -> None:
        self.move(point)
        if not (self.click_to_draw and self._pressed_at):
            self._end_gesture()

    def cancel(self) -> None:
        # Someone shouted the answer in mid-stroke: the picture keeps what it has.
        self.let_go()

    def scroll(self, amount: float) -> None:
        self._scrolled = min(max(self._scrolled + amount, -1), 1)

    def update(self, seconds: float) -> None:
        if self._scrolled and self.hands.tool in HAND_TOOLS and not self._frozen:
            self.hands.hand_size *= 1 + SCROLL_GROWTH * self._scrolled
            self._trimmings.wake_cursor()
            self.acted = True
        self._scrolled = 0.0
        if self.hands.gesture or not self.table.at_rest:
            self._stamped = None
            self.hands.step(seconds)
        self._trimmings.update(seconds, eased=not self.reduced_motion)
        self._since_click += seconds
        impacts = self.table.take_impacts()
        if impacts and self._since_click >= SECONDS_BETWEEN_CLICKS:
            self._since_click = 0.0
            self.sound.click(max(impact.strength for impact in impacts))

    def prepare(self, canvas: Canvas) -> None:
        placement = self.placement
        if self.reduced_motion and self.table.stones.flying:
            self.table.stones.fly(math.inf)
            self._stamped = None
        if self._fitted_to != (self.box, canvas.scale):
            self._fit(canvas, placement)
        if self._stamped is not self.table.stones:
            earlier, self._stamps = self._stamps, self._painter.stamps(self.table.scene())
            self._stamped = self.table.stones
            if moved := self._stamps.changed_since(earlier):
                self._dirty.append(moved)
        shown = [self._trimmings.under_stones(placement)]
        if not self._frozen:
            shown += self._trimmings.over_stones(placement)
            if self.hovered or self.pressed:
                shown += self._trimmings.cursor(placement)
        came_or_went = set(shown).symmetric_difference(self._overlays)
        self._dirty += [canvas.pixels(overlay.box.inset(-1)) for overlay in came_or_went]
        self._overlays = shown

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        # Being hovered or pressed changes nothing that `prepare` has not already seen.
        whole = canvas.pixels(self.box)
        dirty, self._dirty, self.changed = self._dirty, [], False
        return [rect.clip(whole) for rect in dirty]

    def draw(self, canvas: Canvas) -> None:
        under, *over = self._overlays
        with canvas.clipped(self.box):
            canvas.surface.blit(self._felt, canvas.pixels(self.box))
            clip = canvas.surface.get_clip()
            for margin in self._margins():
                canvas.fill(margin, theme.faded(theme.INK, 0.4))
            if clip.colliderect(canvas.pixels(under.box)):
                under.draw(canvas)
            self._stamps.draw(canvas.surface)
            for overlay in over:
                if clip.colliderect(canvas.pixels(overlay.box)):
                    overlay.draw(canvas)

    def _fit(self, canvas: Canvas, placement: Placement) -> None:
        self._fitted_to = (self.box, canvas.scale)
        origin = complex(placement.box.x, placement.box.y) * canvas.scale
        self._painter = StonePainter(self.table.radius, placement.zoom * canvas.scale, origin)
        self._felt = felt(canvas.pixels(self.box).size)
        self._stamps = self._painter.stamps(self.table.scene())
        self._dirty.append(canvas.pixels(self.box))

    def _margins(self) -> list[Box]:
        """The felt on either side of a letterboxed table, where no stone can go."""
        box, inner = self.box, self.placement.box
        beside, above = inner.x - box.x, inner.y - box.y
        if beside > 4:
            return [box.cut_left(beside)[0], box.cut_right(beside)[0]]
        return [box.cut_top(above)[0], box.cut_bottom(above)[0]] if above > 4 else []

    def _touch(self) -> bool:
        """Tell the screen, which may answer by freezing the table. Return whether to go on."""
        if not self._frozen:
            self.on_touch()
            self.acted, self._stamped = True, None
        return not self._frozen

    def _end_gesture(self) -> None:
        if self.hands.gesture:
            self.hands.release()
            self.acted, self._stamped = True, None
            self.on_gesture()
