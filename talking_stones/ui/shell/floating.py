"""What floats above every screen: tips, notices, and the fade between screens."""

from collections.abc import Iterable, Sequence

from talking_stones.look.layout import Box
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import ease_out
from talking_stones.ui.kit.labels import Label, Veil
from talking_stones.ui.kit.widget import Widget, Widgets

_FADE_SECONDS = 0.18
_READING_SPEED = 16  # Characters a second.
_PADDING = 14
_SIDES = ((0.5, 0), (0.5, 1), (1, 0.5), (0, 0.5), (1, 0), (0, 0), (1, 1), (0, 1))


class Bubble(Label):
    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.box)
        canvas.rounded(self.box, theme.INK)
        canvas.rounded(self.box, theme.GOLD, outline=1.5)
        canvas.text(self.text, self.box.inset(_PADDING, 4), self.size)


class Floating:
    def __init__(self) -> None:
        self.notices: list[str] = []
        """The first is showing, and the others wait."""
        self._notice_age = self._fade_left = 0.0
        self._fade_begins = False
        self._bubbles: dict[object, Bubble] = {}

    def notify(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    def fade_in(self) -> None:
        """From plain felt, never from the last screen, which may have held a secret."""
        self._fade_left, self._fade_begins = _FADE_SECONDS, True

    def update(self, seconds: float) -> None:
        self._fade_left = max(0, self._fade_left - seconds)
        self._notice_age = self._notice_age + seconds if self.notices else 0
        if self.notices and self._notice_age > 2 + len(self.notices[0]) / _READING_SPEED:
            del self.notices[0]
            self._notice_age = 0

    def widgets(self, canvas: Canvas, speaker: Widget | None, beneath: Sequence[Widget]) -> Widgets:
        if self._fade_left and self._fade_begins:
            # Nothing beneath is painted in the frame that had to build the new screen.
            yield Veil(canvas.area, theme.FELT)
        elif self._fade_left:
            opacity = 1 - ease_out(1 - self._fade_left / _FADE_SECONDS)
            yield Veil(canvas.area, theme.faded(theme.FELT, opacity))
        self._fade_begins = False
        # The same bubble is handed out again, so that it is not painted again.
        earlier, self._bubbles = self._bubbles, {}
        if speaker and speaker.tip:
            key: object = (speaker.tip, speaker, canvas.scale)
            self._bubbles[key] = earlier.get(key) or _tip(canvas, speaker.tip, speaker.box, beneath)
        if self.notices:
            key = (self.notices[0], *beneath, canvas.scale)
            self._bubbles[key] = earlier.get(key) or _notice(canvas, self.notices[0], beneath)
        yield from self._bubbles.values()


def _tip(canvas: Canvas, text: str, about: Box, beneath: Sequence[Widget]) -> Bubble:
    sizes = [_room_for(canvas, text, theme.SMALL, widest) for widest in (420, 260)]
    places = (
        Box.around(ring.at(*side), size.width, size.height)
        for gap in (8, 60, 120)
        for size in sizes
        for ring in [about.inset(-size.width / 2 - gap, -size.height / 2 - gap)]
        for side in _SIDES
    )
    return Bubble(_clearest(canvas, places, beneath), text, theme.SMALL)


def _notice(canvas: Canvas, text: str, beneath: Sequence[Widget]) -> Bubble:
    sizes = [_room_for(canvas, text, theme.SMALL + 3, widest) for widest in (860, 1200, 420)]
    places = (
        Box.around(canvas.area.at(across, step / 36), size.width, size.height)
        for across in (0.5, 1, 0)
        for size in sizes
        for step in range(37)
    )
    return Bubble(_clearest(canvas, places, beneath), text, theme.SMALL + 3)


def _room_for(canvas: Canvas, text: str, size: float, widest: float) -> Box:
    words = canvas.text_box(text, Box(0, 0, widest, 160), size)
    return words.inset(-_PADDING - 2, -_PADDING / 2)


def _clearest(canvas: Canvas, places: Iterable[Box], beneath: Sequence[Widget]) -> Box:
    """The first of these places that hides no text and no button, or else the least."""
    taken = [canvas.pixels(box) for widget in beneath if (box := widget.legible_part(canvas))]

    def hidden(place: Box) -> int:
        rect = canvas.pixels(place)
        parts = map(rect.clip, rect.collideobjectsall(taken))
        return sum(part.width * part.height for part in parts)

    return min((place.kept_inside(canvas.area.inset(8)) for place in places), key=hidden)
