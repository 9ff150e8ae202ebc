"""A table to look at. It repaints only what moved, and nothing while the stones rest."""

import math
from collections.abc import Iterable, Sequence

import pygame

from talking_stones.look.layout import Box
from talking_stones.physics.stones.stones import Scene
from talking_stones.physics.stones.table import Table
from talking_stones.ui.art.felt import felt
from talking_stones.ui.art.stones import Stamps, StonePainter
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.sound import Sound
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.tabletop.overlays import Overlay
from talking_stones.ui.tabletop.placement import Placement

CLICKS_A_FRAME = 2  # More would merge into a hiss.


class TableDisplay(Widget):
    """Follows a table that someone else moves, as the TV does. With `sound`, its stones click."""

    table: Table
    sound: Sound | None = None
    reduced_motion: bool = False

    opaque = True
    bleed = 0.0

    def __post_init__(self) -> None:
        self.printed: Sequence[Widget] = ()
        """Signs on the cloth. Stones lie over them, so they never hide the picture."""
        self._fitted_to: object = None
        self._stale_light = self._jostled = False
        self._checks: int | None = None
        self._painter: StonePainter
        self._rect: pygame.Rect
        self._letterbox: list[Box]
        self._cloth: pygame.Surface
        self._scene: Scene
        self._stamps: Stamps
        self._under: list[Overlay] = []
        self._over: list[Overlay] = []
        self._dirty: list[pygame.Rect] = []

    @property
    def placement(self) -> Placement:
        return Placement.of(self.table.size, self.box)

    def under_stones(self) -> Iterable[Overlay]:
        return ()

    def over_stones(self) -> Iterable[Overlay]:
        return ()

    def update(self, seconds: float) -> None:
        for sign in self.printed:
            sign.update(seconds)
        if self.sound:
            impacts = sorted(self.table.take_impacts(), key=lambda impact: impact.strength)
            for impact in impacts[-CLICKS_A_FRAME:]:
                self.sound.click(impact.strength / len(impacts[-CLICKS_A_FRAME:]), impact.across)

    def prepare(self, canvas: Canvas) -> None:
        if self.reduced_motion and self.table.stones.flying:
            self.table.stones.fly(math.inf)  # A flight is only for show.
        scene = self.table.scene()
        fit = (self.box, self.table.size, self.table.radius, canvas.scale, canvas.look)
        if fit != self._fitted_to:
            self._fitted_to = fit
            self._fit(canvas)
            self._stamps = self._painter.stamps(scene)
            self._dirty.append(self._rect)
        elif self._stale_light or self._painter.is_fading or not scene.same_as(self._scene):
            # While stones tumble, recompute the shading in every third physics step.
            physics = self.table.physics
            before, self._checks = self._checks, physics.checks if physics else None
            relight = before is None or before != self._checks
            # Relief waits for their last glide, and one frame more, since that one is busy enough.
            jostled, glide = self._jostled, self._jostled and self.table.stones.flying
            self._jostled = physics.all_free if physics else glide
            jostled |= self._jostled
            self._stale_light = jostled or not relight
            stamps = self._painter.stamps(scene, relight=relight, jostled=jostled)
            earlier, self._stamps = self._stamps, stamps
            self._dirty += self._stamps.changed_since(earlier)
        self._scene = scene

        for sign in self.printed:
            sign.prepare(canvas)
            self._dirty += sign.damage(canvas)
        shown = {*self._under, *self._over}
        self._under, self._over = [*self.printed, *self.under_stones()], [*self.over_stones()]
        came_or_went = shown ^ {*self._under, *self._over}
        self._dirty += [canvas.pixels(overlay.box.inset(-4)) for overlay in came_or_went]

    def damage(self, canvas: Canvas) -> list[pygame.Rect]:
        # Being hovered or pressed changes nothing that `prepare` has not already seen.
        dirty, self._dirty, self.changed = self._dirty, [], False
        return [rect.clip(self._rect) for rect in dirty]

    def draw(self, canvas: Canvas) -> None:
        with canvas.clipped(self.box):
            canvas.surface.blit(self._cloth, self._rect)
            for margin in self._letterbox:
                canvas.fill(margin, theme.faded(theme.INK, 0.4))
            _draw_overlays(canvas, self._under)
            self._stamps.draw(canvas.surface)
            _draw_overlays(canvas, self._over)

    def _fit(self, canvas: Canvas) -> None:
        self._painter = self.placement.painter(self.table.radius, canvas.scale)
        self._rect, self._letterbox = canvas.pixels(self.box), self._margins()
        self._cloth = felt(self._rect.size)
        if canvas.look.high_contrast:
            self._cloth = self._cloth.copy()
            self._cloth.fill(theme.mix(theme.WHITE, theme.BLACK, 0.5), None, pygame.BLEND_RGB_MULT)

    def _margins(self) -> list[Box]:
        """The felt on either side of a letterboxed table, where no stone can go."""
        box, inner = self.box, self.placement.box
        beside, above = inner.x - box.x, inner.y - box.y
        if beside > 4:
            return [box.cut_left(beside)[0], box.cut_right(beside)[0]]
        return [box.cut_top(above)[0], box.cut_bottom(above)[0]] if above > 4 else []


def _draw_overlays(canvas: Canvas, overlays: list[Overlay]) -> None:
    clip = canvas.surface.get_clip()
    for overlay in overlays:
        if clip.colliderect(canvas.pixels(overlay.box)):
            overlay.draw(canvas)
