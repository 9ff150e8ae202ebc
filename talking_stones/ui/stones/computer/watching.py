"""The computer lays its motif, and everyone guesses at once: aloud, by typing, or by picking."""

from functools import partial

from talking_stones.decks import Verdict
from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Claim, Guess, Pick, Talk, Typing
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Motif, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.common.moving_parts import countdown
from talking_stones.ui.common.side_rail import side_rail
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, RailButton
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.stones.computer import parts
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.shaping import got_it_button
from talking_stones.ui.stones.step import StepScreen, frame_for
from talking_stones.ui.stones.wording import in_every_language
from talking_stones.ui.tabletop.display import TableDisplay

_LONGEST_GUESS = 80
_SCORES = 60


class Choice(Button):
    """One of four drawings. It has no word, since it is for those who do not read."""

    motif: Motif | None = None

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        if self.motif:
            draw_motif_ink(canvas, face.inset(10), self.motif)


def choice_places(felt: Box) -> list[Box]:
    """Down the left edge of the felt, clear of the picture."""
    column = felt.inset(theme.GAP).cut_left(170)[0].centred(height=680)
    return [row.fitted(1.15) for row in column.rows(4, 10)]


class _AtTheTable(StepScreen):
    def __post_init__(self) -> None:
        stage = self.stage
        self._display = TableDisplay(Box(), self.session.table, stage.sound, stage.reduced_motion)


class Watching(_AtTheTable):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._motif = self.session.view.motif_serial
        self._field = TextField(
            "guess", limit=_LONGEST_GUESS, on_change=self._typed, on_enter=self._guess
        )
        self._field.catches_typing = True

    def build(self, area: Box) -> Widgets:
        view, talk = self.session.view, self.session.talk
        frame = frame_for(area, view)
        yield self._display.at(frame.felt)
        yield from frame.rails()
        yield from parts.prize(frame.tools.inset(6, 14), view, talk)
        seats, words = frame.seats.cut_bottom(_SCORES, 0)
        felt, words = frame.felt.inset(theme.GAP), words.inset(theme.MARGIN, 3)
        if talk.choices:
            yield Label(words, _("Which one is it? You have one try."), 28, theme.GOLD)
            yield from self._choices(frame.felt, talk)
        else:
            typing, seats = seats.cut_right(seats.width / 4.2, 0)
            self._field.placeholder = _("Type a guess, then Enter")
            yield self._field.at(typing.inset(9, 6))
            yield from self._help(words, talk)
            yield from _answer(felt.cut_left(240)[0], talk)
        yield from chips(seats, view).values()
        skip = self.button(Box(), _("No idea"), rules.GiveUp(), RailButton, icon=icons.SKIP)
        got_it = Widget(Box()) if talk.choices else got_it_button(self.game, self._claim)
        yield from side_rail(self, frame.side, lambda: self.session.view, got_it, skip)
        yield from countdown(felt, self.session.table, lambda: self.session.view)

    def _help(self, row: Box, talk: Talk) -> Widgets:
        if self.session.view.phase is Phase.TIME_UP:
            yield Label(row, _("Time is up. Finish your word, and press Enter."), 28, theme.GOLD)
        elif talk.category or talk.blanks:
            yield from parts.clues(row, talk)
        elif self.session.view.hints or self.session.view.worth == 1:
            yield Label(row, _("What is it?"), 28, theme.GOLD)
        else:
            how = _("Press “Got it!” as soon as you know. An early guess wins two stones.")
            if len(self.session.view.people) == 1:
                how = _("Type your guess, and press Enter. An early guess wins two stones.")
            yield Label(row, how, theme.BODY, theme.CREAM)

    def _choices(self, felt: Box, talk: Talk) -> Widgets:
        why_not = self.session.why_not(rules.GotIt())
        for key, motif, box in zip("1234", talk.choices, choice_places(felt), strict=True):
            pick = partial(self.game.do, Pick(motif, motif=self._motif))
            yield Choice(box, f"choice {key}", pick, motif=motif, why_not=why_not, keys=(key,))

    def _typed(self, text: str) -> None:
        if text == " ":  # Space is "Got it!" even after a guess has left the caret here.
            self._field.value = ""
            if self.session.why_not(rules.GotIt()) is None:
                self._claim()
        else:
            self.game.do(Typing(bool(text.strip())))

    def _claim(self) -> None:
        """Whoever has typed a word and presses "Got it!" means that word."""
        if self._field.value.strip():
            self._guess()
        else:
            self.game.do(Claim(motif=self._motif))

    def _guess(self) -> None:
        guess = self._field.value.strip()
        if guess and self.session.view.phase is not Phase.READY:
            self._field.value = ""
            self.game.do(Guess(guess, motif=self._motif))


def _answer(margin: Box, talk: Talk) -> Widgets:
    """Beside the drawing, never on it."""
    if talk.answer is None:
        return
    guess, verdict, warmth = talk.answer
    label = partial(Label, align=Align.START, vertical=Align.START)
    typed, reply = margin.cut_top(70, 0)
    yield label(typed, guess, theme.BODY, theme.MIST, vertical=Align.END)
    if warmth:
        yield label(reply.cut_top(190)[0], warmth, 36, theme.GOLD)
    elif verdict is Verdict.CLOSE:
        yield label(reply.cut_top(64)[0], _("Close!"), theme.TITLE, theme.GOLD)
    else:
        yield label(reply.cut_top(64)[0], _("No…"), theme.TITLE, theme.MIST)


class Finishing(_AtTheTable):
    """The word is known, and the last stones fly in."""

    fades_in = False

    def build(self, area: Box) -> Widgets:
        view = self.session.view
        frame = frame_for(area, view)
        yield self._display.at(frame.felt)
        yield from frame.rails()
        if view.word:
            yield Label(frame.seats.inset(8), in_every_language(view.word, view), 68, theme.GOLD)
