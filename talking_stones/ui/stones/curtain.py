"""Everyone else shuts their eyes, and the Master reads the card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from talking_stones.decks.drawings import has_drawing
from talking_stones.decks.drawings.lookup import built_in_id
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain
from talking_stones.rules.stones import GiveUp, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.common.curtain import NIGHT, CardScreen
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.common.moving_parts import Die, FlyingStone
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import QuietButton
from talking_stones.ui.kit.labels import Badge, Icon, Label, Painting, Veil
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones.signs import also_counts, masters_card
from talking_stones.ui.stones.step import StepScreen
from talking_stones.ui.tabletop.warm_up import WarmUp

_CARD, _DIE = 500, 140


class CurtainScreen(CardScreen, StepScreen):
    def build(self, area: Box) -> Iterator[Widget]:
        view, turn = self.session.view, self.session.secret
        yield Veil(area, NIGHT)
        banner, rest = area.inset(theme.MARGIN).centred(height=680).cut_top(110)
        words = banner.centred(880)
        for x in (words.x - 60, words.right + 60):
            yield Icon(Box.around((x, words.centre[1]), 96), icons.EYE_SHUT, theme.GOLD, 1.7)
        call = _("Everyone else: watch the TV!") if self.session.displays.tv else None
        yield Label(words, call or _("Everyone else: eyes shut!"), theme.HUGE, theme.GOLD)
        face, side = rest.centred(900, _CARD).cut_left(_CARD * card.ASPECT, 70)
        die, whose, button, advice = side.stack(_DIE, 84, 92, 76)
        peeking = Event.PEEKED in self.cause
        if not view.player.reads:
            yield Badge(die, view.seats[view.master].badge)
        elif turn.finished:
            yield Label(die, _("Your motif") if peeking else _("The next motif"), theme.TITLE)
        else:
            yield Die(die.fitted(1), turn.roll, Die.age if peeking else self.animation_age)
        master = view.player.name
        yield Label(whose, _("Only {name} may look.").format(name=master), theme.HEADING)
        hold = _("Hold to read") if view.player.reads else _("Hold to look")
        how = _("Hold the button or Space. A click gives a short look. Eyes open at the chime.")
        note = Label(advice, how, theme.SMALL + 2, theme.MIST)
        yield from self.card_widgets(face, self._face(face, turn), button, hold, note)
        if Event.STONE_PAID in self.cause and self.stage.screen is self:
            yield FlyingStone(Box(), 0, whose.centre, area.at(0.5, -0.1), self.animation_age)
        yield WarmUp(TableFrame.of(area).felt)
        way_out = side.cut_bottom(48)[0].centred(300).moved(0, 36)
        if peeking and not self.face_up:
            yield QuietButton(way_out, _("Back to the table"), self.card_was_read)
        elif not self.face_up and not self.session.why_not(GiveUp()):
            yield self.button(way_out, _("Stop here"), GiveUp(), icon=icons.STOP)
        yield self.pause_button(corner(area))

    def _face(self, box: Box, turn: Turn) -> Iterator[Widget]:
        view = self.session.view
        hers = masters_card(turn, view)
        if not view.player.reads and has_drawing(turn.motif, view.language):
            motif_id = built_in_id(turn.motif, view.language)
            yield MotifCard(box, replace(hers.motif(turn.motif_number), id=motif_id))
        else:
            yield Painting(box, partial(card.draw_face, card=hers, marked=turn.motif_number))
        below = Box(box.x - 60, box.bottom + 6, box.width + 120, 46)
        yield Label(below, also_counts(turn, view), theme.BODY, theme.CREAM)

    def card_was_read(self) -> None:
        self.game.do(Curtain.LIFT)
