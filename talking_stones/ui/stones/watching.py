"""The computer lays its motif, and everyone guesses at once: aloud, or by typing."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Claim, Event, Guess
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import RoomView
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.moving_parts import Countdown, Hourglass
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.shaping import got_it_button
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.tabletop.display import TableDisplay

_LONGEST_GUESS = 80


class Watching(StepScreen):
    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        stage, self._motif = self.stage, self.session.view.motif_serial
        self._display = TableDisplay(Box(), self.session.table, stage.sound, stage.reduced_motion)
        self._field = TextField(
            "guess", limit=_LONGEST_GUESS, on_change=self._typed, on_enter=self._guess
        )
        self._field.catches_typing = True
        self._last: tuple[str, bool] | None = None
        """The last guess, and whether it was close."""

    def build(self, area: Box) -> Iterator[Widget]:
        frame, view = TableFrame.of(area), self.session.view
        yield self._display.at(frame.felt)
        yield from frame.rails()
        yield from prize(frame.tools.inset(6, 14), view)
        top, rest = frame.side.inset(9, 10).cut_top(46, 6)
        got_it, rest = rest.cut_bottom(200, 12)
        skip, glass = rest.cut_bottom(70, 8)
        still = self.stage.reduced_motion
        yield Hourglass(glass.centred(height=230), lambda: self.session.view, still)
        yield got_it_button(self.game, got_it)
        typing, seats = frame.seats.cut_right(frame.seats.width / 4.2, 0)
        yield from chips(seats, view).values()
        self._field.placeholder = _("Or type a guess")
        yield self._field.at(typing.inset(9, 8))
        look: dict[str, Any] = {"icon": icons.SKIP, "stacked": True, "size": theme.SMALL}
        yield self.button(skip, _("No idea"), rules.GiveUp(), **look)
        yield self.pause_button(top)
        felt = frame.felt.inset(theme.GAP)
        yield Countdown(Box(felt.right - 100, felt.y, 100, 100), lambda: self.session.view)
        yield from self._remarks(felt.cut_left(230)[0])

    def _remarks(self, margin: Box) -> Iterator[Widget]:
        """Beside the drawing, never on it."""
        large, small = margin.cut_top(64, 0)
        label = partial(Label, align=Align.START, vertical=Align.START)
        if self._last:
            guess, close = self._last
            words, colour = (_("Close!"), theme.GOLD) if close else (_("No…"), theme.MIST)
            yield label(large, words, theme.TITLE, colour)
            yield label(small.cut_top(130)[0], guess, theme.BODY, theme.MIST)
        elif not any(attempt.guesser is not None for attempt in self.session.state.attempts):
            how = _("Press “Got it!” as soon as you know. An early guess wins two stones.")
            yield label(large, _("What is it?"), 36, theme.GOLD)
            yield label(small.cut_top(190)[0], how, theme.BODY, theme.MIST)

    def _typed(self, text: str) -> None:
        if text == " ":  # Space is "Got it!" even after a guess has left the caret here.
            self._field.value = ""
            if self.session.why_not(rules.GotIt()) is None:
                self.game.do(Claim(motif=self._motif))

    def _guess(self) -> None:
        guess, self._field.value = self._field.value.strip(), ""
        events = (
            self.game.do(Guess(guess, motif=self._motif))
            if guess and self.session.sand_runs
            else []
        )
        if Event.CLOSE_GUESS in events or Event.WRONG_GUESS in events:
            self._last = (guess, Event.CLOSE_GUESS in events)
            self.stage.sound.play(Cue.CHIME if self._last[1] else Cue.TICK)


def prize(rail: Box, view: RoomView) -> Iterator[Widget]:
    """Which of the six this is, and what it is worth just now."""
    count, worth, words = rail.stack(70, 90, 60, gap=6)
    place = _("{page} of {pages}").format(page=view.motif_number, pages=MOTIFS_PER_CARD)
    stones = view.worth
    yield Label(count, place, theme.BODY)
    yield Painting(worth, partial(_draw_stones, stones))
    label = ngettext("{count} stone", "{count} stones", stones).format(count=stones)
    yield Label(words, label, theme.SMALL, theme.GOLD)


def _draw_stones(count: int, canvas: Canvas, box: Box) -> None:
    for stone, place in enumerate(box.stack(*[42] * count, gap=2)):
        draw_stone(canvas, place.centre, 19, 3 + stone)
