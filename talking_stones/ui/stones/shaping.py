"""The Master shapes the stones while the sand runs."""

from collections.abc import Collection, Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.handling import Curtain, Hand
from talking_stones.play.stones.messages import Claim, Event, Secrecy
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.moving_parts import Countdown, Die, FlyingStone, Hourglass
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Shortcut, Style
from talking_stones.ui.kit.labels import Painting
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import signs, twists
from talking_stones.ui.stones.scores import ChipButton, chips, key_of
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.trouble import Trouble
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


def got_it_button(game: Host, box: Box) -> Button:
    return Button(
        box,
        _("Got it!"),
        partial(game.do, Claim(motif=game.session.view.motif_serial)),
        Style.PRIMARY,
        icon=icons.SHOUT,
        stacked=True,
        size=27,
        keys=("space",),
        keycap=_("Space"),
        why_not=game.session.why_not(rules.GotIt()),
    )


class Shaping(StepScreen):
    # Long enough that a double click on the last screen does not turn the hourglass.
    settle = 0.25

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        session = self.session
        self.view = TableView(session.hands, game.do, self.stage.sound, session.world.store)
        self.view.followed = game.hints_followed[session.view.player.name]
        self.view.tools = session.turn.twist.tools
        self._on_paper = session.secrecy is Secrecy.PAPER
        self._sheet_code = session.state.setup.deck.code if self._on_paper else None

    @property
    def _shows_card(self) -> bool:
        return self.session.secrecy is Secrecy.TV

    def build(self, area: Box) -> Iterator[Widget]:
        frame, turn, view = TableFrame.of(area), self.session.state.turn, self.session.view
        assert turn is not None
        twisted = twists.signs(frame.felt, view, lambda: self.session.talk.alert)
        self.view.printed = [*twisted, *self._signs(frame.felt.inset(theme.GAP), turn)]
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from self._side(frame.side.inset(9, 10), turn)
        # A menu invites the others to look at the laptop, so it hides the card.
        if self._shows_card and self.stage.screen is self:
            yield from signs.card_strip(frame.seats.inset(6, 5), turn, view)
        else:
            yield from self._scores(frame.seats)
        if self.session.why_not(rules.GotIt()) is None:
            for seat in view.guessers:
                yield Shortcut(
                    partial(self.game.do, Claim(seat, view.motif_serial)), key_of(view, seat)
                )
        if view.phase is Phase.READY:
            felt = frame.felt.inset(theme.GAP)
            yield from signs.invitation(felt, view, self._sheet_code, shows_card=self._shows_card)
        yield from tool_rail(self.view, frame.tools)
        if Event.STONE_PAID in self.cause and self.stage.screen is self:
            stone = hoard_stone(view.seats[view.master].badge, view.seats[view.master].stones)
            heap = self.view.placement.to_screen(self.session.table.heap.centre)
            yield FlyingStone(Box(), stone, frame.seats.centre, heap, self.animation_age)

    def _side(self, rail: Box, turn: Turn) -> Iterator[Widget]:
        top, rest = rail.cut_top(46, 6)
        got_it, rest = rest.cut_bottom(140, 12)
        calls, rest = rest.cut_bottom(146, 8)
        things, glass = rest.cut_bottom(62, 4)
        (pile, die), (peek, trouble) = things.columns(2, 0), calls.rows(2, 8)
        still = self.stage.reduced_motion
        yield Hourglass(glass.centred(height=230), lambda: self.session.view, still)
        yield Painting(pile, card.draw_pile)
        # With no curtain for it to tumble on, it tumbles here.
        if Event.DIE_ROLLED in self.cause and not turn.begun:
            yield Die(die.fitted(1), turn.roll, self.animation_age)
        else:
            yield Die(die.fitted(1), turn.roll)
        yield got_it_button(self.game, got_it)
        small = partial(Button, style=Style.QUIET, stacked=True, size=theme.SMALL)
        in_view = self.session.secrecy is not Secrecy.CURTAIN
        yield small(
            peek,
            _("Peek"),
            partial(self.game.do, Curtain.DROP),
            icon=icons.EYE,
            keys=("k",),
            keycap="K",
            hint=_("Read your motif again"),
            why_not=_("Your motif is in front of you.") if in_view else None,
        )
        hint = _("Pass, give up, or call a foul")
        yield small(
            trouble,
            _("Stuck?"),
            self._trouble,
            icon=icons.QUESTION,
            keys=("n",),
            keycap="N",
            hint=hint,
        )
        yield self.pause_button(top)

    def _trouble(self) -> None:
        self.game.do(Hand.LET_GO)
        self.stage.push(Trouble(self.game))

    def _signs(self, felt: Box, turn: Turn) -> Iterator[Widget]:
        """These lie under the stones, so that none hides the picture or a handle."""
        view = self.session.view
        yield Countdown(Box(felt.right - 100, felt.y, 100, 100), lambda: self.session.view)
        yield from signs.reminders(felt, view, on_paper=self._on_paper)
        if self._shows_card and self.stage.screen is self:
            yield from signs.other_languages(felt, turn, view)

    def _scores(self, rail: Box) -> Iterator[Widget]:
        """Once there is a picture, a click on a name says "Got it!" and who said it."""
        view, shaping = self.session.view, self.session.why_not(rules.GotIt()) is None
        for seat, chip in chips(rail, view).items():
            yield chip
            if shaping and view.has_rivals and seat in view.guessers:
                chip.keycap = key_of(view, seat)
                hint = _("{name} got it!").format(name=view.seats[seat].name)
                award = partial(self.game.do, Claim(seat, view.motif_serial))
                yield ChipButton(chip.box, f"got it {seat + 1}", award, hint=hint)

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
        super().interrupt()
