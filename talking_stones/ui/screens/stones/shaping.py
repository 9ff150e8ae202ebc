"""The Master shapes the stones while the sand runs."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from talking_stones.i18n import _
from talking_stones.layout import Box
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Phase, Turn
from talking_stones.ui.art import card
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.screens.common.frames import TableFrame
from talking_stones.ui.screens.stones.moving_parts import Countdown, Die, FlyingStone, Hourglass
from talking_stones.ui.screens.stones.scene import Scene
from talking_stones.ui.screens.stones.scores import chips
from talking_stones.ui.table.rail import tool_rail
from talking_stones.ui.table.view import TableView

if TYPE_CHECKING:
    from talking_stones.ui.screens.stones.game import Game


class Shaping(Scene):
    # Long enough that a double click on the last screen does not turn the hourglass.
    settle = 0.25

    def __init__(self, game: "Game", earlier: "Shaping | None", *, private: bool) -> None:
        """A `private` laptop shows the card, since the room has been watching the TV."""
        super().__init__(game)
        self.table = self.session.table
        self.view = TableView(Box(), self.table, self.app.sound, on_touch=self._touch)
        if earlier:
            self.view.hands.hand_size = earlier.view.hands.hand_size
        self._sheet_code = self.session.state.setup.deck.code if self._on_paper else ""
        self._private = private
        self._pile = self.session.state.pile
        passed = isinstance(self.session.record[-1], rules.PassMotif)
        self._repaid = passed and earlier is not None and earlier._pile < self._pile

    @property
    def _on_paper(self) -> bool:
        return self.session.state.setup.on_paper

    @property
    def _shows_card(self) -> bool:
        return self._private and self.app.tv.window is not None

    def build(self, area: Box) -> Iterator[Widget]:
        frame, settings, turn = TableFrame.of(area), self.app.settings, self.session.state.turn
        assert turn is not None
        self.view.click_to_draw = settings.click_to_draw
        self.view.reduced_motion = settings.reduced_motion
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from self._side(frame.side.inset(9, 10), turn)
        yield from tool_rail(self.view, frame.tools)
        # A menu invites the others to look at the laptop, so it hides the card.
        if self._shows_card and self.app.screen is self:
            yield from _card_strip(frame.seats.inset(6, 5), turn)
        else:
            yield from chips(frame.seats, self.session.view).values()
        yield from self._on_the_felt(frame.felt.inset(theme.GAP))
        if self._repaid and self.app.screen is self:
            view = self.session.view
            chip = chips(frame.seats, view)[view.master]
            stone = hoard_stone(chip.seat.badge, chip.seat.stones)
            yield FlyingStone(Box(), stone, chip.box.centre, frame.felt.centre, self.animation_age)

    def _side(self, rail: Box, turn: Turn) -> Iterator[Widget]:
        top, rest = rail.cut_top(46, 6)
        got_it, rest = rest.cut_bottom(124, 12)
        calls, rest = rest.cut_bottom(174, 8)
        things, glass = rest.cut_bottom(62, 4)
        pile, die = things.columns(2, 0)
        yield Hourglass(
            glass.centred(height=230), lambda: self.session.view, self.app.settings.reduced_motion
        )
        yield Drawing(pile, card.draw_pile)
        if turn.begun or turn.finished or not (self._private or self._on_paper):
            yield Die(die.fitted(1), turn.roll)
        else:
            yield Die(die.fitted(1), turn.roll, self.animation_age)
        yield self.button(
            got_it,
            _("Got it!"),
            rules.GotIt(),
            Style.PRIMARY,
            size=30,
            keys=("space",),
            keycap=_("Space"),
        )
        in_view = self._shows_card or self._on_paper
        peek, passing, foul = calls.rows(3, 6)
        small: dict[str, Any] = {"size": theme.TINY + 2, "stacked": True}
        yield Button(
            peek,
            _("Peek"),
            self.game.peek,
            Style.QUIET,
            icon=icons.EYE,
            keys=("k",),
            keycap="K",
            hint=_("Read your motif again"),
            why_not=_("Your motif is in front of you.") if in_view else None,
            **small,
        )
        free = rules.pass_is_free(self.session.state)
        price = (
            _("Go on to the next motif, for free") if free else _("Pay a stone for the next motif")
        )
        options = small | {"icon": icons.SKIP, "keys": ("n",), "keycap": "N", "hint": price}
        yield self.button(passing, _("Pass"), rules.PassMotif(), Style.QUIET, **options)
        call = _("The Stone Master spoke, pointed or made letters")
        options = small | {"icon": icons.FLAG, "keys": ("x",), "keycap": "X", "hint": call}
        yield self.button(foul, _("Foul"), rules.CallFoul(), Style.QUIET, **options)
        yield self.pause_button(top)

    def _on_the_felt(self, felt: Box) -> Iterator[Widget]:
        view = self.session.view
        yield Countdown(Box(felt.right - 100, felt.y, 100, 100), lambda: self.session.view)
        notes = [_("Arrows are allowed")] if view.seats[view.master].child else []
        if view.phase is Phase.READY:
            yield from self._invitation(felt)
        elif self._on_paper:
            notes.append(self._place_on_sheet)
        for index, note in enumerate(notes):
            sign = Box(felt.x, felt.y + 46 * index, 240, 40)
            yield Panel(sign)
            yield Label(sign.inset(10, 2), note, theme.BODY)

    @property
    def _place_on_sheet(self) -> str:
        view = self.session.view
        return _("Card {card}, motif {motif}").format(
            card=view.card_number, motif=view.motif_number
        )

    def _invitation(self, felt: Box) -> Iterator[Widget]:
        view = self.session.view
        heading, below = felt.cut_top(44, 0)[1].cut_top(66, 0)
        if self._on_paper:
            check = _("Read it from the sheet marked {code}.").format(code=self._sheet_code)
            yield Label(heading, self._place_on_sheet, 54, theme.GOLD)
            yield Label(below.cut_top(36)[0], check)
        elif not self._shows_card:
            call = _("Eyes open! {name} is the Stone Master.")
            yield Label(heading, call.format(name=view.seats[view.master].name), 40)
        else:
            yield Label(heading, _("Your motif is marked below. Keep this screen to yourself."), 32)
        foot, rest = felt.cut_bottom(46, 8)
        how, start = rest.cut_bottom(76)[0].rows(2, 0)
        advice = _("Drag a stone to move it. Drag on the felt for a line. Hold still for a mound.")
        yield Label(how, advice, theme.BODY)
        if not view.sand_runs:
            yield Label(start, _("The sand runs from your first touch."), theme.BODY, theme.MIST)
        if self.session.why_not(rules.PassTurn()) is None:
            label = _("Pass my turn, for a stone")
            yield self.button(foot.centred(360), label, rules.PassTurn(), size=theme.SMALL + 1)

    def _touch(self) -> None:
        if self.session.state.phase is Phase.READY:
            self.session.do(rules.Touch())
            self.app.refresh()

    def act(self, action: Action) -> None:
        self.view.let_go()
        super().act(action)

    def back(self) -> None:
        self.view.let_go()
        super().back()

    def interrupt(self) -> None:
        self.view.let_go()
        if self._private and not self._shows_card:
            self._private = False
            self.game.peek()
        else:
            super().interrupt()

    def close(self) -> None:
        self.view.let_go()


def _card_strip(rail: Box, turn: Turn) -> Iterator[Widget]:
    yield Panel(rail, theme.CREAM, radius=10)
    label, rail = rail.cut_left(120, 0)
    yield Label(label.inset(6, 2), card.title(turn.card), theme.SMALL, theme.TERRACOTTA)
    left, unit = rail.x, (rail.width - 4) / 6.8
    for number in range(1, 7):
        marked = number == turn.motif_number
        box = Box(left, rail.y, unit * (1.8 if marked else 1), rail.height)
        motif = turn.card.motif(number)
        yield Drawing(box, partial(card.draw_motif, number=number, motif=motif, marked=marked))
        left = box.right
