"""What floats above every screen: tips, notices, and the fade between screens."""

from collections.abc import Iterator

from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.easing import ease_out
from talking_stones.ui.kit.labels import Bubble, Veil
from talking_stones.ui.kit.widget import Widget

_FADE_SECONDS = 0.18
_READING_SPEED = 16  # Characters a second.


class Floating:
    def __init__(self) -> None:
        self.notices: list[str] = []
        """The first is showing, and the others wait."""
        self._notice_age = 0.0
        self._fade_left = 0.0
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

    def widgets(self, canvas: Canvas, speaker: Widget | None) -> Iterator[Widget]:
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
            key: object = (speaker.tip, speaker.box, canvas.scale, canvas.look)
            self._bubbles[key] = earlier.get(key) or _tip(canvas, speaker, speaker.tip)
        if self.notices:
            key = (self.notices[0], canvas.area, canvas.scale, canvas.look)
            self._bubbles[key] = earlier.get(key) or _notice(canvas, self.notices[0])
        yield from self._bubbles.values()


def _tip(canvas: Canvas, speaker: Widget, text: str) -> Bubble:
    bubble, box = Bubble.saying(canvas, text, theme.SMALL, 420), speaker.box
    reach = bubble.box.height / 2 + 8
    above = box.y - 2 * reach > 0
    return bubble.place(
        (box.centre[0], box.y - reach if above else box.bottom + reach), canvas.area
    )


def _notice(canvas: Canvas, text: str) -> Bubble:
    bubble = Bubble.saying(canvas, text, theme.BODY, 860)
    return bubble.place((canvas.area.centre[0], 20 + bubble.box.height / 2), canvas.area)
