"""A person shapes a word in plain view, and the computer guesses aloud."""

from collections.abc import Collection, Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.handling import Hand
from talking_stones.play.stones.messages import Done, Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase
from talking_stones.text.i18n import _
from talking_stones.ui.common.moving_parts import Hourglass
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import twists
from talking_stones.ui.stones.computer import parts
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


class Showing(StepScreen):
    settle = 0.25

    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        session = self.session
        self.view = TableView(session.hands, game.do, self.stage.sound, session.world.store)
        self.view.followed = game.hints_followed[session.view.player.name]
        self.view.tools = session.turn.twist.tools

    def build(self, area: Box) -> Iterator[Widget]:
        session = self.session
        frame = parts.frame_for(area, session.view)
        self.view.printed = list(twists.signs(frame.felt, session.view, lambda: session.talk.alert))
        yield self.view.at(frame.felt)
        yield from frame.rails()
        yield from parts.conversation(frame.seats, lambda: session.view, lambda: session.talk)
        yield from self._side(frame.side.inset(9, 10))
        yield from tool_rail(self.view, frame.tools)

    def _side(self, rail: Box) -> Iterator[Widget]:
        view = self.session.view
        top, rest = rail.cut_top(46, 6)
        count, rest = rest.cut_top(34, 0)
        done, rest = rest.cut_bottom(140, 12)
        skip, glass = rest.cut_bottom(70, 8)
        yield Label(count, parts.progress(view))
        still = self.stage.reduced_motion
        yield Hourglass(glass.centred(height=230), lambda: self.session.view, still)
        why_not = None if view.phase is Phase.SHAPING else _("Shape something first.")
        yield Button(
            done,
            _("Finished!"),
            partial(self.game.do, Done()),
            Style.PRIMARY,
            icon=icons.CHECK,
            stacked=True,
            keys=("space",),
            keycap=_("Space"),
            hint=_("The computer uses up its guesses."),
            why_not=why_not,
        )
        yield self.button(
            skip, _("Skip"), rules.GiveUp(), icon=icons.SKIP, stacked=True, size=theme.SMALL
        )
        yield self.pause_button(top)

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
        super().interrupt()
