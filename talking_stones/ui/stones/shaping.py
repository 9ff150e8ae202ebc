"""The Master shapes the stones while the sand runs."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.stones.handling import Hand
from talking_stones.play.stones.messages import Curtain, Event, Secrecy
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.labels import Drawing
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.stones import signs
from talking_stones.ui.stones.moving_parts import Countdown, Die, FlyingStone, Hourglass
from talking_stones.ui.stones.scores import ChipButton, chips
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


class Shaping(StepScreen):
    # Long enough that a double click on the last screen does not turn the hourglass.
    settle = 0.25

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self.view = TableView(self.session.hands, game.do, self.stage.sound)
        self._on_paper = self.session.secrecy is Secrecy.PAPER
        self._sheet_code = self.session.state.setup.deck.code if self._on_paper else None

    @property
    def _shows_card(self) -> bool:
        return self.session.secrecy is Secrecy.TV

    def build(self, area: Box) -> Iterator[Widget]:
        frame, turn = TableFrame.of(area), self.session.state.turn
        assert turn is not None
        self.view.click_to_draw = self.session.world.store.settings.click_to_draw
        self.view.reduced_motion = self.stage.reduced_motion
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from self._side(frame.side.inset(9, 10), turn)
        yield from tool_rail(self.view, frame.tools)
        # A menu invites the others to look at the laptop, so it hides the card.
        if self._shows_card and self.stage.screen is self:
            yield from signs.card_strip(frame.seats.inset(6, 5), turn)
        else:
            yield from self._scores(frame.seats)
        yield from self._on_the_felt(frame.felt.inset(theme.GAP))
        if Event.STONE_PAID in self.cause and self.stage.screen is self:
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
        still = self.stage.reduced_motion
        yield Hourglass(glass.centred(height=230), lambda: self.session.view, still)
        yield Drawing(pile, card.draw_pile)
        # With no curtain for it to tumble on, it tumbles here.
        if Event.DIE_ROLLED in self.cause and not turn.begun:
            yield Die(die.fitted(1), turn.roll, self.animation_age)
        else:
            yield Die(die.fitted(1), turn.roll)
        yield self.button(
            got_it,
            _("Got it!"),
            rules.GotIt(),
            Style.PRIMARY,
            size=30,
            keys=("space",),
            keycap=_("Space"),
        )
        yield from self._calls(calls)
        yield self.pause_button(top)

    def _calls(self, box: Box) -> Iterator[Widget]:
        session, in_view = self.session, self._shows_card or self._on_paper
        peek, passing, foul = box.rows(3, 6)
        if rules.pass_is_free(session.state):
            price = _("Go on to the next motif, for free")
        else:
            price = _("Pay a stone for the next motif")
        yield _call(
            Button(
                peek, _("Peek"), partial(self.game.do, Curtain.DROP), icon=icons.EYE, keycap="K"
            ),
            _("Read your motif again"),
            _("Your motif is in front of you.") if in_view else None,
        )
        yield _call(
            Button(passing, _("Pass"), self._ask_to_pass, icon=icons.SKIP, keycap="N"),
            price,
            session.why_not(rules.PassMotif()),
        )
        yield _call(
            Button(
                foul,
                _("Foul"),
                partial(self.game.do, rules.CallFoul()),
                icon=icons.FLAG,
                keycap="X",
            ),
            _("The Stone Master spoke, pointed or made letters"),
            session.why_not(rules.CallFoul()),
        )

    def _on_the_felt(self, felt: Box) -> Iterator[Widget]:
        view = self.session.view
        yield Countdown(Box(felt.right - 100, felt.y, 100, 100), lambda: self.session.view)
        yield from signs.reminders(felt, view, on_paper=self._on_paper)
        if view.phase is Phase.READY:
            yield from signs.invitation(felt, view, self._sheet_code, shows_card=self._shows_card)
        if self.session.why_not(rules.PassTurn()) is None:
            foot, label = felt.cut_bottom(46)[0].centred(360), _("Pass my turn, for a stone")
            yield self.button(foot, label, rules.PassTurn(), size=theme.SMALL + 1)

    def _ask_to_pass(self) -> None:
        if rules.pass_is_free(self.session.state):
            self.game.do(rules.PassMotif())
            return
        price = _("It costs you one stone, and you cannot come back to it.")
        passing = partial(self.game.do, rules.PassMotif())
        question = Confirmation(
            self.stage, _("Pass this motif?"), price, _("Pass"), passing, key="n"
        )
        self.stage.push(question)

    def _award_at_once(self, seat: int) -> None:
        self.game.do(rules.GotIt())
        self.game.do(rules.Award(seat))

    def _scores(self, rail: Box) -> Iterator[Widget]:
        """Once there is a picture, a click on a name says "Got it!" and who said it."""
        for seat, chip in chips(rail, self.session.view).items():
            yield chip
            if seat != self.session.view.master and self.session.why_not(rules.GotIt()) is None:
                hint = _("{name} got it!").format(name=chip.seat.name)
                award = partial(self._award_at_once, seat)
                yield ChipButton(chip.box, f"got it {seat + 1}", award, hint=hint)

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
        super().interrupt()


def _call(button: Button, hint: str, why_not: str | None) -> Button:
    """Dress a button for the side rail, and give it the key that its keycap names."""
    keys, size = (str(button.keycap).lower(),), theme.TINY + 2
    return replace(
        button, style=Style.QUIET, stacked=True, size=size, keys=keys, hint=hint, why_not=why_not
    )
