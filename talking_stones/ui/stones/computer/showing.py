"""A person shapes a word in plain view, and the computer guesses aloud."""

from functools import partial

from talking_stones.decks.drawings import has_drawing
from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.play.stones.messages import Done
from talking_stones.rules.stones import GiveUp, NextMotif, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.common.side_rail import big_button, side_rail
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import RailButton
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.theme import GOLD
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.stones.computer import parts
from talking_stones.ui.stones.computer.ladder import ladder
from talking_stones.ui.stones.shaping import ByHand
from talking_stones.ui.stones.step import frame_for
from talking_stones.ui.stones.wording import announcement, scoring_for_shapers
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.warm_up import WarmUp


class Showing(ByHand):
    _wants_drawing = False

    def build(self, area: Box) -> Widgets:
        session, view = self.session, self.session.view
        frame = frame_for(area, view)
        if view.phase is Phase.READY:  # No hand-over comes first when one plays alone.
            yield WarmUp(frame.felt)
        lower = view.twist or view.way.rules.heaps
        signs = self._signs(frame.felt.inset(150, 58 if lower else 8).cut_top(70)[0])
        yield from self.table(frame, *ladder(frame.felt, view, session.heap_record), *signs)
        talk, drawn = lambda: session.talk, self._wants_drawing
        yield from parts.conversation(frame.seats, lambda: session.view, talk, drawn=drawn)
        why_not = _("Shape something first.") if view.phase is Phase.READY else None
        done = big_button(_("Finished!"), partial(self.game.do, Done()), why_not)
        done.hint = None if view.shown else _("The computer then makes all its remaining guesses.")
        if not session.why_not(NextMotif()):  # She has heard that she won.
            done = big_button(_("Next motif"), partial(self.game.do, NextMotif()), None, icons.PLAY)
        lesser: list[Widget] = [Label(Box(), parts.progress(view), 22)]
        # Asking loads the drawings now, or the first guess would stall a frame in mid-picture.
        if view.player.reads and not drawn and view.word and has_drawing(view.word):
            lesser.insert(0, RailButton(Box(), _("Drawing"), self._show_drawing, icon=icons.EYE))
        if not view.shown:
            costs_a_life = view.way.rules.lives and view.phase is not Phase.READY
            label = _("Give up") if costs_a_life else _("Skip")
            lesser.insert(0, self.button(Box(), label, GiveUp(), RailButton, icon=icons.SKIP))
        sand = None if view.shown else lambda: session.view  # A named picture has no clock.
        yield from side_rail(self, frame.side, sand, done, *lesser)
        yield from tool_rail(self.view, frame.tools)

    def _signs(self, box: Box) -> Widgets:
        view = self.session.view
        explained_motifs = 2 if view.way.rules.heaps else 1
        if view.shown:
            advice = _("Finish your picture, or move on.")
            yield Label(box, f"{announcement(view)[1]} {advice}", 26, GOLD)
        elif view.phase is Phase.READY and view.word and not view.player.reads:
            word = in_language(view.word, view.player.language)
            yield MotifCard(Box(box.centre[0] - 160, box.y + 30, 320, 380), word)
        elif view.phase is Phase.READY and view.motif_serial < explained_motifs:
            yield Label(box, scoring_for_shapers(view), 26, GOLD)

    def _show_drawing(self) -> None:
        self._wants_drawing = True
