"""Each player looks at her card, and then they lay their strokes in turn."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.handling import Hand
from talking_stones.play.impostor.session import Session
from talking_stones.rules import impostor as rules
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.common.curtain import NIGHT, CardScreen
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.impostor.parts import heading
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.labels import Badge, Icon, Label, LeftLabel, Painting, Panel, Veil
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import LOOK_UP
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView


class Looking(CardScreen, StepScreen[Session]):
    """Only the ink on the card differs for the Impostor."""

    def build(self, area: Box) -> Widgets:
        view = self.session.view
        top, call, body = area.inset(theme.MARGIN).stack(44, 100, 470, gap=10)
        face, side = body.centred(1000).cut_left(470 * card.ASPECT, 70)
        mark, others, button, advice = side.stack(130, 110, 92, 60, gap=14)
        name = view.players[view.seat].name
        yield from (Veil(area, NIGHT), *heading(top, self.session), Badge(mark, self._badge))
        whose = _("Your card, {name}") if self.face_up else _("Pass the laptop to {name}")
        yield Label(call.inset(70, 0), whose.format(name=name), 68)
        yield Label(others, _("Everyone else: eyes shut!"), theme.TITLE, theme.GOLD)
        note = Label(advice, _("Click, or hold Space, to see your card."), colour=theme.MIST)
        label = _("I am {name}").format(name=name)
        yield from self.card_widgets(face, self._face(face), button, label, note)
        yield self.pause_button(corner(area))

    def build_room(self, area: Box) -> Widgets:
        top, mark, call = area.inset(theme.MARGIN).stack(60, 170, 130, gap=30)
        name = self.session.view.players[self.session.view.seat].name
        yield from (*heading(top, self.session), Badge(mark, self._badge))
        yield Label(call, _("{name} has the laptop").format(name=name), theme.HUGE)

    @property
    def _badge(self) -> int:
        return self.session.view.badges[self.session.view.seat]

    def _face(self, box: Box) -> Widgets:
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
        frame = TableFrame.of(area, talking=True)
        yield self.view.at(frame.felt)
        yield from (*frame.rails(), *tool_rail(self.view, frame.tools), *self._turn(frame))
        yield self.pause_button(frame.side.inset(9, 10).cut_top(46)[0])

    def build_room(self, area: Box) -> Widgets:
        frame = TableFrame.of(area, talking=True)
        yield TableDisplay(frame.felt, self.session.table)
        yield from (*frame.rails(), *self._turn(frame))

    def _turn(self, frame: TableFrame) -> Widgets:
        """Whose stroke it is, and down the side all the strokes in their order."""
        view, done = self.session.view, len(self.session.view.strokes)
        clue, whose = frame.seats.inset(24, 14).cut_right(520)
        badge, words = whose.cut_left(whose.height)
        call = _("{name}, lay one stroke.").format(name=view.players[view.seat].name)
        yield from (Badge(badge, view.badges[view.seat]), *heading(clue, self.session))
        yield LeftLabel(words, call, theme.TITLE)
        count = len(view.players)
        column = frame.side.inset(12).cut_top(56)[1].centred(height=58 * count)
        cells = [
            cell for half in column.columns(rules.STROKES_EACH, 4) for cell in half.rows(count, 4)
        ]
        for place, cell in enumerate(cell.fitted(1) for cell in cells):
            if place == done:
                yield Panel(cell, theme.CREAM, cell.width / 2)
            badge_of = view.badges[(view.seat - done + place) % count]
            yield (
                Badge(cell.inset(4), badge_of)
                if place >= done
                else Icon(cell.inset(10), icons.CHECK)
            )

    def interrupt(self) -> None:
        self.game.do(Hand.LET_GO)
