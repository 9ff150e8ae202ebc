"""A person shapes a word in plain view, and the computer guesses aloud."""

from collections.abc import Iterator

from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Done
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase
from talking_stones.text.i18n import _
from talking_stones.ui.common.side_rail import big_button, side_rail
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import RailButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.computer import parts
from talking_stones.ui.stones.shaping import ByHand
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.warm_up import WarmUp


class Showing(ByHand):
    def build(self, area: Box) -> Iterator[Widget]:
        session, view = self.session, self.session.view
        frame = parts.frame_for(area, view)
        if view.phase is Phase.READY:  # No hand-over comes first when one plays alone.
            yield WarmUp(frame.felt)
        yield from self.table(frame)
        yield from parts.conversation(frame.seats, lambda: session.view, lambda: session.talk)
        why_not = _("Shape something first.") if view.phase is Phase.READY else None
        done = big_button(_("Finished!"), self._finish, why_not)
        skip = self.button(Box(), _("Skip"), rules.GiveUp(), RailButton, icon=icons.SKIP)
        lesser = () if view.shown else (skip, Label(Box(), parts.progress(view)))
        done.hint = None if view.shown else _("The computer then makes all its remaining guesses.")
        sand = None if view.shown else lambda: session.view  # Finishing a picture has no clock.
        yield from side_rail(self, frame.side, sand, done, *lesser)
        yield from tool_rail(self.view, frame.tools)

    def _finish(self) -> None:
        if self.session.view.phase is not Phase.TIME_UP:  # Then it is making its last guess anyway.
            self.game.do(Done())
