"""What the laptop and the TV both show during a turn with the computer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Talk
from talking_stones.rules.stones import RoomView
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD
from talking_stones.rules.stones.shown_turn import EARLY_GUESSES, MOST_GUESSES
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.speech import MotifCard, Speech
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.widget import Widget


def frame_for(area: Box, view: RoomView) -> TableFrame:
    """The computer talks along the bottom edge, which is taller for that."""
    return TableFrame.of(area, talking=not view.kind.has_card)


def progress(view: RoomView) -> str:
    return _("{page} of {pages}").format(page=view.motif_number, pages=MOTIFS_PER_CARD)


def prize(rail: Box, view: RoomView) -> Iterator[Widget]:
    """Which of the six this is, and what it is worth just now."""
    count, worth, words = rail.stack(70, 90, 60, gap=6)
    yield Label(count, progress(view), theme.BODY)
    yield Painting(worth, partial(_draw_stones, view.worth))
    label = ngettext("{count} stone", "{count} stones", view.worth).format(count=view.worth)
    yield Label(words, label, theme.SMALL, theme.GOLD)


def _draw_stones(count: int, canvas: Canvas, box: Box) -> None:
    for stone, place in enumerate(box.stack(*[42] * count, gap=2)):
        draw_stone(canvas, place.centre, 19, 3 + stone)


def conversation(
    strip: Box, view: Callable[[], RoomView], talk: Callable[[], Talk]
) -> Iterator[Widget]:
    """The word to shape, what the computer makes of it, and how many guesses it has left."""
    now = view()
    card, rest = strip.inset(10, 8).centred(1400).cut_left(390, 24)
    tally, speech = rest.cut_right(220, 20)
    if now.word:
        heading = _("{name}, shape this:").format(name=now.player.name)
        heading = heading if now.has_rivals else _("Shape this:")
        yield MotifCard(card, in_language(now.word, now.player.language), heading)
    yield Speech(speech, lambda: talk().remark, now.player.language)
    yield _Tally(tally, view)


@dataclass(eq=False)
class _Tally(Widget):
    """A dot for each of its guesses. The gold ones win two stones."""

    view: Callable[[], RoomView]
    _used: int = 0

    def prepare(self, canvas: Canvas) -> None:
        before, self._used = self._used, len(self.view().wrong)
        self.changed |= before != self._used

    def draw(self, canvas: Canvas) -> None:
        words, dots = self.box.cut_top(40, 0)
        left = MOST_GUESSES - self._used
        count = ngettext("{count} guess left", "{count} guesses left", left).format(count=left)
        canvas.text(count, words, theme.BODY - 2)
        for place, cell in enumerate(dots.centred(190).grid(MOST_GUESSES // 2, 2, 4)):
            colour = theme.GOLD if place < EARLY_GUESSES else theme.CREAM
            canvas.disc(cell.centre, 10, colour, outline=1.5 * (place < self._used))


def clues(row: Box, talk: Talk) -> Iterator[Widget]:
    if not (talk.category or talk.blanks):
        return
    about, words = row.cut_left(520, 20) if talk.category else (Box(), row)
    if talk.category:
        hint = _("Hint: {category}").format(category=talk.category)
        yield Label(about, hint, 30, theme.GOLD, Align.START)
    shown = talk.blanks[:3]
    for word, place in zip(shown, words.columns(len(shown), 40), strict=False):
        yield Painting(place, partial(_draw_blanks, word))


def _draw_blanks(word: str, canvas: Canvas, box: Box) -> None:
    for char, cell in zip(word, box.spread(len(word), 38, gap=min(8, 60 / len(word))), strict=True):
        if char == "_" or char.isalnum():
            canvas.rounded(cell.cut_bottom(8, 0)[0].cut_top(4)[0], theme.CREAM, 2)
        if char != "_" and not char.isspace():
            canvas.text(char, cell.inset(-6, 0).moved(0, -5), 36, theme.GOLD)
