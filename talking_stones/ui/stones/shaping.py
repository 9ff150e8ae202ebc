"""The Master shapes the stones while the sand runs."""

from collections.abc import Callable
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Hand
from talking_stones.play.stones.messages import Claim, Secrecy
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.art.hoard import hoard_stone
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.moving_parts import Die, FlyingStone, countdown
from talking_stones.ui.common.side_rail import big_button, side_rail
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, RailButton, Shortcut
from talking_stones.ui.kit.labels import Painting
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.stones import signs, twists
from talking_stones.ui.stones.scores import ChipButton, chips, key_of
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.stones.stuck import StuckDialog
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


def got_it_button(game: Host, claim: Callable[[], object]) -> Button:
    return big_button(_("Got it!"), claim, game.session.why_not(rules.GotIt()), icons.SHOUT)


class ByHand(StepScreen):
    """A table on which a person shapes."""

    def __post_init__(self) -> None:
        session = self.session
        self.view = TableView(session.hands, self.game.do, self.stage.sound, self.store)
        self.view.followed = self.game.hints_followed[session.view.player.name]
        # After a reveal the stones rush back to the heap, and a fade would hide that.
        self.fades_in = Event.MOTIF_UP not in self.cause or Event.DIE_ROLLED in self.cause

    def table(self, frame: TableFrame, *printed: Widget) -> Widgets:
        twisted = twists.signs(frame.felt, self.session.view, lambda: self.session.talk.alert)
        self.view.printed = [*twisted, *printed]
        yield from (self.view.at(frame.felt), *frame.rails())

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
        super().interrupt()


class Shaping(ByHand):
    @property
    def _shows_card(self) -> bool:
        return self.session.secrecy is Secrecy.TV

    def build(self, area: Box) -> Widgets:
        frame, turn, view = TableFrame(area), self.session.secret, self.session.view
        felt = frame.felt.inset(theme.GAP)
        yield from self.table(frame, *self._signs(felt, turn))
        yield from self._side(frame.side, turn)
        # A menu invites the others to look at the laptop, so it hides the card.
        if self._shows_card and self.stage.screen is self:
            yield from signs.card_strip(frame.seats.inset(6, 5), turn, view)
        else:
            yield from self._scores(frame.seats)
        if self.session.why_not(rules.GotIt()) is None:
            for seat in view.guessers:
                yield Shortcut(self._claim(seat), key_of(view, seat))
        if view.phase is Phase.READY:
            code, shut = self.session.sheet_code, Event.CURTAIN_LIFTED in self.cause
            yield from signs.invitation(
                felt, view, code, shows_card=self._shows_card, eyes_were_shut=shut
            )
        yield from tool_rail(self.view, frame.tools)
        if Event.STONE_PAID in self.cause and self.stage.screen is self:
            stone = hoard_stone(view.seats[view.master].badge, view.seats[view.master].stones)
            heap = self.view.placement.to_screen(self.session.table.heap.centre)
            yield FlyingStone(Box(), stone, frame.seats.centre, heap, self.animation_age)

    def _claim(self, guesser: int | None) -> Callable[[], object]:
        return partial(self.game.do, Claim(guesser, self.session.view.motif_serial))

    def _side(self, rail: Box, turn: Turn) -> Widgets:
        drop, things = partial(self.game.do, Curtain.DROP), Widget(Box())
        peek = RailButton(Box(), _("Peek"), drop, icon=icons.EYE, keys=("k",))
        stuck = RailButton(
            Box(), _("Stuck?"), self._offer_ways_out, icon=icons.QUESTION, keys=("n",)
        )
        peek.hint, stuck.hint = _("Read your motif again"), _("Pass, give up, or call a foul")
        if self.session.secrecy is not Secrecy.CURTAIN:
            peek.why_not = _("Your motif is in front of you.")
        got_it = got_it_button(self.game, self._claim(None))
        yield from side_rail(self, rail, lambda: self.session.view, got_it, stuck, peek, things)
        pile, die = things.box.columns(2, 0)
        # With no curtain for the die to tumble on, it tumbles here.
        tumbles = Event.DIE_ROLLED in self.cause and not turn.begun
        yield Painting(pile.centred(height=62), card.draw_pile)
        yield Die(die.fitted(1), turn.roll, self.animation_age if tumbles else Die.age)

    def _offer_ways_out(self) -> None:
        self.game.do(Hand.LET_GO)
        self.stage.push(StuckDialog(self.stage, self.game))

    def _signs(self, felt: Box, turn: Turn) -> Widgets:
        """These lie under the stones, so that none hides the picture or a handle."""
        view = self.session.view
        yield from countdown(felt, self.session.table, lambda: self.session.view)
        yield from signs.reminders(felt, view, on_paper=self.session.secrecy is Secrecy.PAPER)
        if self._shows_card and self.stage.screen is self:
            yield from signs.other_languages(felt, turn, view)

    def _scores(self, rail: Box) -> Widgets:
        """Once there is a picture, a click on a name says "Got it!" and who said it."""
        view, shaping = self.session.view, self.session.why_not(rules.GotIt()) is None
        for seat, chip in chips(rail, view).items():
            yield chip
            if shaping and view.has_rivals and seat in view.guessers:
                chip.keycap = key_of(view, seat)
                hint = _("{name} got it!").format(name=view.seats[seat].name)
                yield ChipButton(chip.box, f"got it {seat + 1}", self._claim(seat), hint=hint)
