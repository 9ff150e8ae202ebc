"""A field to type in, on one line or many."""

from collections import deque
from collections.abc import Callable

from talking_stones.look.layout import Box, Point
from talking_stones.text.fonts import RIGHT_TO_LEFT
from talking_stones.text.i18n import ngettext
from talking_stones.text.wrapping import Span, line_at
from talking_stones.ui.kit import clipboard, text, theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.editing import Draft, typeable
from talking_stones.ui.kit.keys import Key
from talking_stones.ui.kit.widget import Widget

_PADDING = 12
_SMALLEST_SIZE = 0.7


class TextField(Widget):
    """Its screen keeps it. What would pass `limit` is refused whole, with a message."""

    takes_pointer = True
    takes_focus = True
    catches_typing = False
    """Whatever is typed on its screen comes here, and no character is a shortcut there."""

    def __init__(
        self,
        name: str,
        value: str = "",
        *,
        limit: int,
        placeholder: str = "",
        multiline: bool = False,
        size: float = theme.BODY,
        on_change: Callable[[str], object] | None = None,
        on_enter: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(Box(), name=name)
        self.limit, self.placeholder, self.multiline = limit, placeholder, multiline
        self.size, self.on_change, self.on_enter = size, on_change, on_enter
        self._draft = Draft.of(value)
        self._earlier: deque[Draft] = deque(maxlen=200)
        self._composing = ""
        self._too_long = self._just_cancelled = False
        self._scale, self._font, self._is_wrapped = 1.0, round(size), False
        self._scrolled = (0.0, 0)
        """Pixels to the left, and lines up."""

    @property
    def value(self) -> str:
        return self._draft.text

    @value.setter
    def value(self, value: str) -> None:
        self._draft, self.changed = Draft.of(value), True
        self._earlier.clear()

    @property
    def tip(self) -> str | None:
        if not self._too_long:
            return None
        return ngettext(
            "That does not fit: there is room for {limit} character.",
            "That does not fit: there is room for {limit} characters.",
            self.limit,
        ).format(limit=self.limit)

    def type(self, text: str) -> None:
        self._composing = ""
        draft = self._draft.with_inserted(typeable(text, multiline=self.multiline))
        if len(draft.text) > self.limit:
            self._too_long = self.acted = True
        else:
            self._edit(draft)

    def compose(self, text: str) -> None:
        """Show what an input method has not finished yet."""
        self._just_cancelled = bool(self._composing and not text)
        self._composing, self.changed = typeable(text, multiline=False), True

    def finish_composing(self) -> bool:
        """Keep the unfinished text, since no system says so when a click ends it."""
        if unfinished := self._composing:
            self.type(unfinished)
        return bool(unfinished)

    def dismiss(self) -> bool:
        """A Mac also sends the Esc that cancels an accent as a key."""
        was_composing = bool(self._composing) or self._just_cancelled
        self.compose("")
        return was_composing

    def update(self, seconds: float) -> None:
        self._just_cancelled = False

    def press(self, point: Point) -> None:
        self._edit(self._draft.moved_to(self._index_under(point)))

    def move(self, point: Point) -> None:
        if self.pressed:
            self._edit(self._draft.moved_to(self._index_under(point), select=True))

    def scroll(self, amount: float) -> None:
        if self.multiline:
            self._edit(self._draft.moved_to(self._line_away(-1 if amount > 0 else 1)))

    def key(self, key: Key) -> bool:
        if self._composing:
            return True  # The input method is using the keys.
        if key.name in ("backspace", "delete"):
            direction = -1 if key.name == "backspace" else 1
            self._edit(self._draft.with_erased(direction, word=key.command))
        elif (index := self._destination(key)) is not None:
            self._edit(self._draft.moved_to(index, select=key.shift))
        elif key.command:
            return self._command(key.name)
        elif key.name == "return":
            return self._enter(key)
        else:
            # Letters arrive as text, and must not fire the screen's shortcuts as well.
            return len(key.name) <= 1 or key.name == "space"
        return True

    def _enter(self, key: Key) -> bool:
        breaks_line = self.multiline and key.shift
        if breaks_line:
            self.type("\n")
        elif self.on_enter and not key.repeat:
            self.acted = True
            self.on_enter()
        return breaks_line or self.on_enter is not None

    def _command(self, letter: str) -> bool:
        if letter in ("c", "x") and self._draft.selection:
            clipboard.copy(self._draft.selection)
        if letter == "x":
            self.type("")
        elif letter == "v":
            self.type(clipboard.paste())
        elif letter == "a":
            self._edit(self._draft.all_selected())
        elif letter == "z" and self._earlier:
            self._edit(self._earlier.pop(), undoable=False)
        return letter in ("a", "c", "v", "x", "z")

    def _destination(self, key: Key) -> int | None:
        draft = self._draft
        if key.name in ("left", "right"):
            forward = key.name == "right"
            if draft.selection and not key.shift:
                return draft.span[forward]
            return draft.neighbour(1 if forward else -1, word=key.command)
        if key.name in ("home", "end"):
            lines = self._lines(draft.text)
            row = _row_of(lines, draft.caret)
            ends = (0, len(draft.text)) if key.command else (lines[row][0], _last_stop(lines, row))
            return ends[key.name == "end"]
        if key.name in ("up", "down") and self.multiline:
            return self._line_away(1 if key.name == "down" else -1)
        return None

    def _edit(self, draft: Draft, *, undoable: bool = True) -> None:
        before, self._draft = self._draft, draft
        self.changed, self._too_long = True, False
        if draft.text != before.text:
            self.acted = True
            if undoable:
                self._earlier.append(before)
            if self.on_change:
                self.on_change(draft.text)

    # Geometry, in pixels from the start of the first line.

    @property
    def _inner(self) -> Box:
        if self.multiline:
            return self.box.inset(_PADDING, _PADDING - 2)
        return self.box.inset(_PADDING, 0).centred(height=self._line_height / self._scale)

    @property
    def _line_height(self) -> float:
        return self._font * text.LINE_SPACING

    def _lines(self, words: str) -> list[Span]:
        if not self.multiline:
            return [(0, len(words))]
        return text.wrap(words, self._font, self._inner.width * self._scale)

    def _offset(self, words: str, line: Span, index: int) -> int:
        shown = line_at(words, line)
        return self._indent(shown) + text.caret_offset(shown, index - line[0], self._font)

    def _indent(self, line: str) -> int:
        """A right-to-left line begins at the right edge."""
        spare = int(self._inner.width * self._scale) - 2 - text.width(line, self._font)
        return max(0, spare) if line.startswith(RIGHT_TO_LEFT) else 0

    def _nearest(self, row: int, x: float) -> int:
        lines = self._lines(self.value)
        if row not in range(len(lines)):
            return 0 if row < 0 else len(self.value)
        stops = range(lines[row][0], _last_stop(lines, row) + 1)
        return min(stops, key=lambda index: abs(self._offset(self.value, lines[row], index) - x))

    def _index_under(self, point: Point) -> int:
        x = (point[0] - self._inner.x) * self._scale + self._scrolled[0]
        row = int((point[1] - self._inner.y) * self._scale // self._line_height)
        return self._nearest(row + self._scrolled[1] if self.multiline else 0, x)

    def _line_away(self, rows: int) -> int:
        lines, caret = self._lines(self.value), self._draft.caret
        row = _row_of(lines, caret)
        return self._nearest(row + rows, self._offset(self.value, lines[row], caret))

    def prepare(self, canvas: Canvas) -> None:
        """Choose the type size, and scroll until the caret is in view."""
        self._scale, self._font = canvas.scale, canvas.font_pixels(self.size)
        room, shown = self._inner.width * self._scale - 2, self._shown
        if not self.multiline:
            squeeze = room / max(room, text.width(shown.text, self._font) * 1.04, 1)
            self._is_wrapped = squeeze < _SMALLEST_SIZE
            self._font = max(4, int(self._font * max(_SMALLEST_SIZE, squeeze)))
        lines = self._lines(shown.text)
        row = _row_of(lines, shown.caret)
        visible = max(1, int(self._inner.height * self._scale / self._line_height + 0.01))
        top = max(row - visible + 1, min(self._scrolled[1], row, len(lines) - visible), 0)
        overhang = self._offset(shown.text, lines[row], shown.caret) - room
        self._scrolled = (max(0, overhang) if self.focused and not self.multiline else 0, top)

    @property
    def _shown(self) -> Draft:
        return self._draft.with_inserted(self._composing) if self._composing else self._draft

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box, theme.CREAM if self.focused else theme.PARCHMENT, 10)
        if self.focused:
            canvas.rounded(self.box.inset(-3), theme.GOLD, 13, outline=3.5)
        if not self._shown.text:
            place = Align.START if self.multiline else Align.MIDDLE
            box = self._inner if self.multiline else self.box.inset(_PADDING, 2)
            canvas.text(self.placeholder, box, self.size, theme.FADED_INK, Align.START, place)
        elif self._is_wrapped and not self.focused:  # Wrapped, so that all of it shows.
            canvas.text(self.value, self.box.inset(8, 1), self.size * 0.7, theme.INK, Align.START)
            return
        with canvas.clipped(self._inner.inset(-2, -3)):
            self._draw_lines(canvas, self._shown)

    def _draw_lines(self, canvas: Canvas, draft: Draft) -> None:
        lines, height = self._lines(draft.text), self._line_height / self._scale
        left = self._inner.x - self._scrolled[0] / self._scale
        for row, line in enumerate(lines[self._scrolled[1] :], self._scrolled[1]):
            y = self._inner.y + (row - self._scrolled[1]) * height
            if y > self._inner.bottom:
                break
            ends = (max(line[0], min(index, line[1])) for index in draft.span)
            start, end = sorted(self._offset(draft.text, line, i) / self._scale for i in ends)
            if self.focused and end > start:
                canvas.fill(Box(left + start, y, end - start, height), theme.SELECTION)
            elif self.focused and not draft.selection and row == _row_of(lines, draft.caret):
                canvas.fill(Box(left + start - 1, y + 2, 2, height - 4), theme.INK)
            shown = line_at(draft.text, line)
            image = text.render(shown, self._font, canvas.look.colour(theme.INK))
            middle = (self._indent(shown) + image.width / 2) / self._scale
            canvas.sprite(image, (left + middle, y + height / 2))


def _row_of(lines: list[Span], index: int) -> int:
    return max(row for row, (start, _end) in enumerate(lines) if start <= index)


def _last_stop(lines: list[Span], row: int) -> int:
    """The end of a wrapped line is the start of the next, so the caret stops short of it."""
    end = lines[row][1]
    return end - 1 if row + 1 < len(lines) and lines[row + 1][0] == end else end
