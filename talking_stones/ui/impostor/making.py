"""Each player looks at her card, and then they lay their strokes in turn."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.handling import Hand
from talking_stones.play.impostor.session import Session
from talking_stones.rules import impostor as rules
from talking_stones.text.i18n import _
from talking_stones.ui.common.curtain import PassingOn
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.labels import Badge, Icon, Label, LeftLabel, Painting, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import LOOK_UP
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


def heading(session: Session) -> str:
    number, count = session.view.picture_of
    words = _("Picture {number} of {count}: {category}")
    return words.format(number=number, count=count, category=session.clue)


class Looking(PassingOn[Session]):
    """Only the ink on the card differs for the Impostor."""

    another_card_follows = True

    def build(self, area: Box) -> Widgets:
        view, top = self.session.view, heading(self.session)
        return self.scene(area, top, view.players[view.seat].name, view.badges[view.seat])

    def others(self, box: Box) -> Widgets:
        yield Label(box, _("Everyone else: eyes shut!"), theme.TITLE, theme.GOLD)

    def build_room(self, area: Box) -> Widgets:
        view, (top, mark, call) = self.session.view, area.stack(60, 170, 130, gap=30)
        name = view.players[view.seat].name
        yield Label(top, heading(self.session), 32, theme.GOLD)
        yield Badge(mark, view.badges[view.seat])
        yield Label(
            call.inset(theme.MARGIN, 0), _("{name} has the laptop").format(name=name), theme.HUGE
        )

    def face(self, box: Box) -> Widgets:
        view, motif = self.session.view, self.session.card
        reads = view.players[view.seat].reads
        picture, word, advice = box.inset(22).stack(0 if reads else 250, 110, 130 * reads, gap=6)
        yield Panel(box, theme.CREAM)
        if not reads and motif:
            yield Painting(picture, partial(draw_motif_ink, motif=motif))
        elif not reads:
            yield Icon(picture, icons.MASK, theme.INK, 0.9)
        yield Label(word, motif.text if motif else _("Impostor"), theme.TITLE, theme.INK)
        if reads:
            hide = _("Show that you know it, but do not give it away.")
            bluff = _("You do not know the word. Shape as if you did!")
            yield Label(advice, hide if motif else bluff, theme.BODY - 2, theme.FADED_INK)

    def card_was_read(self) -> None:
        self.game.do(rules.Look())


class Shaping(StepScreen[Session]):
    ignore_input_seconds = LOOK_UP  # A late click on the last card must not spend a stroke.

    def __post_init__(self) -> None:
        self.view = TableView(self.session.hands, self.game.do, self.stage.sound, self.store)
        self.view.followed = self.game.hints_followed[""]

    def build(self, area: Box) -> Widgets:
        frame = TableFrame(area, talking=True)
        yield self.view.at(frame.felt)
        yield from (*frame.rails(), *tool_rail(self.view, frame.tools), *self._turn(frame))
        yield self.pause_button(frame.side.inset(9, 10).cut_top(46)[0])

    def build_room(self, area: Box) -> Widgets:
        frame = TableFrame(area, talking=True)
        yield TableDisplay(frame.felt, self.session.table)
        yield from (*frame.rails(), *self._turn(frame))

    def _turn(self, frame: TableFrame) -> Widgets:
        """Whose stroke it is, and down the side all the strokes in their order."""
        view, done = self.session.view, len(self.session.view.strokes)
        clue, whose = frame.seats.inset(24, 14).cut_right(520)
        badge, words = whose.cut_left(whose.height)
        call = _("{name}, lay one stroke.").format(name=view.players[view.seat].name)
        yield Label(clue, heading(self.session), 32, theme.GOLD)
        yield Badge(badge, view.badges[view.seat])
        yield LeftLabel(words, call, theme.TITLE)
        count = len(view.players)
        column = frame.side.inset(12).cut_top(56)[1].centred(height=58 * count)
        laps = column.columns(rules.STROKES_EACH, 4)
        for place, cell in enumerate(row.fitted(1) for lap in laps for row in lap.rows(count, 4)):
            if place == done:
                yield Panel(cell, theme.CREAM, cell.width / 2)
            mark = Badge(cell.inset(4), view.badges[(view.seat - done + place) % count])
            yield mark if place >= done else Icon(cell.inset(10), icons.CHECK)

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
