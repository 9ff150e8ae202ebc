"""Buttons."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from enum import Enum

from talking_stones.look.layout import Box, Point
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widget

GO_ON = ("return", "space")
ENTER = ("return",)
"""For a gold button that a habit of tapping Space must not press."""
_LIP = 4


class Style(Enum):
    """A button's face and its lettering. A screen has one primary button at most."""

    PRIMARY = (theme.GOLD, theme.INK)
    PLAIN = (theme.CREAM, theme.INK)
    QUIET = (theme.PANEL, theme.CREAM)
    DANGER = (theme.TERRACOTTA, theme.CREAM)


class Pressable(Widget):
    """How a button behaves, for widgets that look like something else."""

    label: str
    action: Callable[[], object]
    _: KW_ONLY
    keys: tuple[str, ...] = ()
    """Shortcuts, as `Key.chord` spells them."""
    why_not: str | None = None
    """Disables it, and is shown as the reason."""
    hint: str | None = None

    takes_pointer = True
    takes_focus = True

    def __post_init__(self) -> None:
        self.name = self.name or self.label

    @property
    def tip(self) -> str | None:
        return self.why_not or self.hint

    def activate(self) -> None:
        self.acted = True
        if self.why_not is None:
            self.action()

    def release(self, point: Point) -> None:
        if self.box.holds(point):
            self.activate()

    def key(self, key: Key) -> bool:
        if key.activates:
            self.activate()
        return key.activates

    def shortcut(self, key: Key) -> bool:
        mine = key.chord in self.keys and not key.repeat
        if mine:
            self.activate()
        return mine


class Button(Pressable):
    style: Style = Style.PLAIN
    _: KW_ONLY
    icon: str | None = None
    badge: int | None = None
    """A seat's badge, in place of an icon."""
    size: float = theme.BODY
    stacked: bool = False
    """The icon stands above the label."""
    keycap: str | None = None
    """Printed small along the top. By default it is the first key, if that is a letter or digit."""

    is_plain = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.keys and len(self.keys[0]) == 1:
            self.keycap = self.keys[0].upper()

    def draw(self, canvas: Canvas) -> None:
        face, ink = self._draw_body(canvas)
        self.draw_face(canvas, face, ink)
        if self.keycap:
            line = Box(face.x + 8, face.y + 3, face.width - 16, 17)
            align = Align.END if len(self.keycap) == 1 else Align.MIDDLE
            canvas.text(self.keycap, line, 13, theme.mix(ink, self.style.value[0], 0.3), align)
        self.draw_focus(canvas, self.box)

    def _draw_body(self, canvas: Canvas) -> tuple[Box, theme.Colour]:
        colour, ink = map(canvas.look.colour, self.style.value)
        if self.why_not is not None:
            canvas.rounded(self.box, theme.faded(theme.INK, 0.45))
            canvas.rounded(self.box, theme.GLAZE, outline=1.5)
            return self.box, theme.DISABLED
        if self.hovered:
            colour = theme.mix(colour, theme.WHITE, 0.14 if ink != theme.INK else 0.35)
        if self.style is Style.QUIET:
            canvas.rounded(self.box, colour)
            canvas.rounded(self.box, theme.HAIRLINE, outline=1.5)
            return self.box.moved(0, 1.5 * self.pressed), ink
        canvas.shadow(self.box, blur=6)
        face = self.box.cut_bottom(_LIP, 0)[1].moved(0, (_LIP - 1) * self.pressed)
        canvas.rounded(self.box.cut_top(_LIP, 0)[1], theme.mix(colour, theme.WALNUT, 0.5))
        canvas.rounded(face, colour)
        return face, ink

    def draw_face(self, canvas: Canvas, face: Box, ink: theme.Colour) -> None:
        words = face.inset(face.width / 15 if self.stacked else 12, 3)
        if self.icon is None and self.badge is None:
            canvas.text(self.label, words.inset(4 * self.stacked, 0), self.size, ink)
            return
        side = min(self.size * 1.25, face.height - 12)
        if self.stacked:
            words = words.cut_top(14 * (len(self.keycap or "") > 1), 0)[1]
            side = min(face.height * 0.44, 48)
            emblem, words = words.stack(side, min(words.height - side, self.size * 2.5), gap=0)
        else:
            gap = self.size * 0.4
            block = canvas.fit(self.label, words.cut_left(side, gap)[1], self.size)
            together = words.centred(side + gap + block.width / canvas.scale + 3)
            emblem, words = together.cut_left(side, gap)
        if self.badge is not None:
            draw_badge(canvas, emblem, self.badge)
        elif self.icon:
            canvas.icon(self.icon, emblem, ink)
        canvas.text(self.label, words, self.size, ink)


class GoldButton(Button):
    """The usual way on."""

    style: Style = Style.PRIMARY
    _: KW_ONLY
    keys: tuple[str, ...] = GO_ON


class QuietButton(Button):
    style: Style = Style.QUIET
    _: KW_ONLY
    size: float = theme.BODY - 2


class RailButton(QuietButton):
    """Narrow, with its icon above its label."""

    _: KW_ONLY
    size: float = theme.SMALL
    stacked: bool = True


class IconButton(Button):
    """Shows its icon alone, and its label as a tip."""

    style: Style = Style.QUIET

    def __post_init__(self) -> None:
        Pressable.__post_init__(self)  # There is no room for a keycap.

    @property
    def tip(self) -> str:
        return self.why_not or self.label

    def draw_face(self, canvas: Canvas, face: Box, ink: theme.Colour) -> None:
        side = min(face.width, face.height) * 0.56
        canvas.icon(self.icon or "", face.centred(side, side), ink, 2.6)


class Shortcut(Pressable):
    """A key whose button is out of sight."""

    takes_pointer = False
    takes_focus = False
    is_plain = True

    def __init__(self, action: Callable[[], object], *keys: str) -> None:
        super().__init__(Box(), "", action, keys=keys)
