"""Brings the pointer and the keys to the right widget."""

from collections.abc import Sequence
from dataclasses import replace

from talking_stones.look.layout import Point
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget

_PAGE_KEYS = {"left": "page up", "right": "page down"}
_OVERLAP = 8
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Router:
    """Remembers who is hovered, pressed and focused while a screen's widgets come and go."""

    def __init__(self) -> None:
        self.widgets: Sequence[Widget] = ()
        self.hovered: Widget | None = None
        self.pressed: Widget | None = None
        self.focused: Widget | None = None
        self._refused: Widget | None = None
        """A disabled button whose shortcut was just pressed, and which should say why."""
        self._pointer: Point | None = None

    @property
    def speaker(self) -> Widget | None:
        """The widget whose tip should be showing."""
        return next((w for w in (self._refused, self.hovered, self.focused) if w and w.tip), None)

    @property
    def text_field(self) -> TextField | None:
        """Where typing would go."""
        fields = (w for w in (self.focused, *self.widgets) if isinstance(w, TextField))
        return next((field for field in fields if field.focused or field.catches_typing), None)

    def adopt(self, widgets: Sequence[Widget]) -> None:
        """Take over a rebuilt screen, or with no widgets let go of the last one."""
        earlier, self.widgets = self.widgets, widgets
        if not widgets:
            self._pointer = None  # On a new screen, nothing is hovered until the pointer moves.
        pressed = self._successor(self.pressed, earlier)
        if pressed is None:
            self.cancel()
        self._refused = self._successor(self._refused, earlier)
        self._mark("pressed", pressed)
        self.focus(self._successor(self.focused, earlier))
        self._mark("hovered", self._under(self._pointer))

    def _successor(self, old: Widget | None, earlier: Sequence[Widget]) -> Widget | None:
        if old is None or old in self.widgets:
            return old
        if not old.name or old not in earlier:
            return None
        rank = [widget for widget in earlier if widget.name == old.name].index(old)
        namesakes = [widget for widget in self.widgets if widget.name == old.name]
        return namesakes[min(rank, len(namesakes) - 1)] if namesakes else None

    def _mark(self, role: str, widget: Widget | None) -> None:
        before = getattr(self, role)
        if before is not widget:
            setattr(self, role, widget)
            for each in filter(None, (before, widget)):
                setattr(each, role, each is widget)
                each.changed = True

    def _under(self, point: Point | None) -> Widget | None:
        front_first = reversed(self.widgets)
        return next(
            (w for w in front_first if point and w.takes_pointer and w.box.holds(point)), None
        )

    def focus(self, widget: Widget | None) -> None:
        self._mark("focused", widget)

    def move(self, point: Point | None) -> None:
        self._pointer, self._refused = point, None
        self._mark("hovered", self._under(point))
        if point and (target := self.pressed or self.hovered):
            target.move(point)

    def press(self, point: Point, *, grab: bool = False) -> None:
        self.cancel()
        self.move(point)
        target = self.hovered
        # A focus ring is for keyboard users; a click focuses only what can be typed in.
        self.focus(target if isinstance(target, TextField) else None)
        self._mark("pressed", target)
        if target:
            (target.grab if grab and target.takes_grab else target.press)(point)

    def release(self, point: Point) -> None:
        if target := self.pressed:
            self._mark("pressed", None)
            target.release(point)

    def cancel(self) -> None:
        if target := self.pressed:
            self._mark("pressed", None)
            target.cancel()

    def key(self, key: Key) -> bool:
        self._refused = None
        if self.focused and self.focused.key(key):
            return True
        if self.text_field and len(key.name) <= 1 and not key.command:
            return True  # It arrives as text, too.
        if self.focused is None and key.name in _PAGE_KEYS:
            key = replace(key, name=_PAGE_KEYS[key.name])
        taker = next((widget for widget in self.widgets if widget.shortcut(key)), None)
        if isinstance(taker, Pressable) and taker.why_not:
            self._refused = taker
        return taker is not None

    def type(self, text: str, *, finished: bool = True) -> None:
        """A space does not begin typing, since it may just have pressed a button."""
        if (field := self.text_field) and (field.focused or text.strip()):
            self.focus(field)
            (field.type if finished else field.compose)(text)

    def navigate(self, key: Key) -> None:
        if target := _next_focus(self.widgets, self.focused, key):
            self.move(None)
            self.focus(target)


def _next_focus(widgets: Sequence[Widget], current: Widget | None, key: Key) -> Widget | None:
    """The widget that `key` moves the focus to, if it is a key that does."""
    stops = [widget for widget in widgets if widget.takes_focus]
    if not stops or (key.name != "tab" and key.name not in _DIRECTIONS):
        return None
    if current is None or current not in stops:
        return stops[-1 if key.shift else 0]
    if key.name == "tab":
        return stops[(stops.index(current) + (-1 if key.shift else 1)) % len(stops)]
    right, down = _DIRECTIONS[key.name]
    here = current.box

    def gaps(widget: Widget) -> tuple[float, float]:
        """From edge to edge: how far ahead it is, and how far off to one side."""
        there = widget.box
        across, along = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        half_width, half_height = (here.width + there.width) / 2, (here.height + there.height) / 2
        if right:
            return across * right - half_width, max(0, abs(along) - half_height)
        return along * down - half_height, max(0, abs(across) - half_width)

    ahead = [widget for widget in stops if gaps(widget)[0] > -_OVERLAP]
    return min(ahead, key=lambda w: gaps(w)[0] + 4 * gaps(w)[1], default=current)
