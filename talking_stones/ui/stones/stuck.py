"""The rarer ways out of a motif. They lie behind a button, so that none happens by a slip."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from talking_stones.look.layout import Box
from talking_stones.play.handling import Curtain
from talking_stones.rules import stones as rules
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.stones.step import Host


class _WayOut(NamedTuple):
    label: str
    action: rules.Action
    about: str
    icon: str
    key: str


class _PictureButton(Button):
    picture: Callable[[Canvas, Box], None] = card.draw_pile

    def draw_face(self, canvas: Canvas, face: Box, ink: Colour) -> None:
        words, picture = face.inset(12).cut_bottom(60, 4)
        self.picture(canvas, picture)
        canvas.text(self.label, words, theme.BODY, ink)


class StuckDialog(Dialog):
    game: Host

    width, height = 920.0, 480.0
    ignore_input_seconds = DOUBLE_CLICK

    def _ways_out(self) -> list[_WayOut]:
        if self.game.session.view.pass_is_free:
            price = _("Go on to the next motif, for free")
        else:
            price = _("Pay a stone for the next motif")
        leave = _WayOut(
            _("Give up the turn"), rules.GiveUp(), _("It costs nothing."), icons.STOP, "u"
        )
        if self.game.session.why_not(rules.PassTurn()) is None:
            cost = _("It costs you one stone.")
            leave = _WayOut(_("Pass my turn"), rules.PassTurn(), cost, icons.STOP, "u")
        offence = _("The Stone Master spoke, pointed or made letters")
        return [
            _WayOut(_("Pass"), rules.PassMotif(), price, icons.SKIP, "n"),
            leave,
            _WayOut(_("Foul"), rules.CallFoul(), offence, icons.FLAG, "x"),
        ]

    def fill(self, sheet: Sheet) -> Widgets:
        yield sheet.title(_("Stuck, or a foul?"))
        foot, rest = sheet.inside.cut_bottom(theme.BUTTON_HEIGHT, 24)
        reads = self.game.session.view.player.reads
        yield from self._in_words(rest) if reads else self._in_pictures(rest, foot)
        yield GoldButton(foot.centred(380), _("Back to the table"), self.back, icon=icons.BACK)

    def _in_words(self, box: Box) -> Widgets:
        for way, row in zip(self._ways_out(), box.rows(3), strict=True):
            button, words = row.cut_left(340, 24)
            yield self._button(button, way)
            about = self.game.session.why_not(way.action) or way.about
            yield Label(words, about, colour=theme.MIST, align=Align.START)

    def _button(self, box: Box, way: _WayOut, style: Style = Style.PLAIN) -> Button:
        do, why_not = partial(self.game.do, way.action), self.game.session.why_not(way.action)
        return Button(box, way.label, do, style, icon=way.icon, keys=(way.key,), why_not=why_not)

    def _in_pictures(self, box: Box, foot: Box) -> Widgets:
        """Her own card comes first: a small child who is stuck has usually forgotten it."""
        (another, stop, foul), (first, second, third) = self._ways_out(), box.columns(3, 24)
        look = partial(self.game.do, Curtain.DROP)
        yield _PictureButton(first, _("See my card again"), look, keys=("k",), picture=_look)
        costs = not self.game.session.view.pass_is_free
        for place, way, label, picture in (
            (second, another, _("Another picture"), partial(_another, costs)),
            (third, stop, stop.label, _stop),
        ):
            do, why_not = partial(self.game.do, way.action), self.game.session.why_not(way.action)
            yield _PictureButton(
                place, label, do, keys=(way.key,), why_not=why_not, picture=picture
            )
        yield self._button(foot.cut_right(190)[0], foul, Style.QUIET)


def _look(canvas: Canvas, box: Box) -> None:
    back, eye = box.columns(2, 4)
    card.draw_back(canvas, back.fitted(card.ASPECT))
    canvas.icon(icons.EYE, eye, theme.INK, 1.6)


def _another(costs_a_stone: bool, canvas: Canvas, box: Box) -> None:
    arrow, pile = box.columns(2, 4)
    card.draw_pile(canvas, pile)
    canvas.icon(icons.ARROW, arrow.centred(70, 70), theme.TERRACOTTA)
    if costs_a_stone:
        draw_stone(canvas, arrow.at(0.5, 0.14), 20, 3)


def _stop(canvas: Canvas, box: Box) -> None:
    canvas.icon(icons.STOP, box, theme.TERRACOTTA, 2)
