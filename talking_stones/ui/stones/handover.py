"""Passing the laptop on, and taking a card."""

from collections.abc import Collection, Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood
from talking_stones.play.events import Event
from talking_stones.play.stones.messages import Draw
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import RoomView, TakeCard
from talking_stones.text.i18n import _
from talking_stones.ui.art.card import draw_pile
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.common.moving_parts import Die
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GoldButton
from talking_stones.ui.kit.labels import Badge, Label, Painting
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.stones import twists, wording
from talking_stones.ui.stones.scores import hoard_cards
from talking_stones.ui.stones.step import Host, StepScreen
from talking_stones.ui.tabletop.warm_up import WarmUp


def introduction(area: Box, view: RoomView) -> tuple[list[Widget], Box]:
    """Whose turn it is and the scores, and the space that they leave in the middle."""
    heights = (32, 90, 140, 190, 170) if view.twist else (36, 120, 36, 220, 180)
    top, name, note, middle, scores = area.inset(theme.MARGIN).stack(*heights)
    call, role = wording.call_to_play(view)
    # A twist takes the place of the rules, which the first round still needs.
    heading = role if view.twist and view.round == 1 else wording.progress(view)
    widgets: list[Widget] = [
        Label(top, heading, 26, theme.GOLD),
        Label(name.inset(70, 0), call, theme.HUGE),
        *(twists.announcement(note, view) if view.twist else [Label(note, role, 26, theme.MIST)]),
        *hoard_cards(scores, view),
    ]
    return widgets, middle


class Handover(StepScreen):
    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._number = TextField("card number", limit=5, size=30, on_enter=self._name_card)
        if self.session.cards_to_name:
            self.stage.focus(self._number.name)

    def build(self, area: Box) -> Iterator[Widget]:
        widgets, middle = introduction(area, self.session.view)
        yield from widgets
        pile, rest = middle.centred(860).cut_left(160, 40)
        die, choices = rest.cut_right(160, 40)
        draw, view = partial(self.game.do, Draw()), self.session.view
        badge = view.seats[view.master].badge
        yield WarmUp(TableFrame.of(area).felt)
        yield self.pause_button(corner(area))
        if not view.kind.has_card:
            yield GoldButton(choices.centred(height=88), _("Start"), draw, icon=icons.PLAY, size=34)
            face = Painting(pile.centred(130, 130), partial(draw_face, mood=Mood.WATCHING))
            yield Badge(face.box, badge) if view.has_rivals and view.kind.is_in_plain_view else face
            return
        yield Painting(pile.centred(height=190), draw_pile)
        # One who cannot read her name knows her turn by her mark.
        yield Die(die.centred(130, 130), 5) if view.player.reads else Badge(die, badge)
        if self.session.cards_to_name:
            ask, main, passing = choices.stack(36, 72, theme.BUTTON_HEIGHT, gap=12)
            yield from self._naming_row(ask, main)
        else:
            main, passing = choices.stack(88, theme.BUTTON_HEIGHT)
            main = main if view.player.reads else choices.centred(height=130)
            yield GoldButton(main, _("Draw a card"), draw, icon=icons.CARDS, size=34)
        if view.player.reads:  # A small child would press it by accident. "Stuck?" has it too.
            yield self.button(
                passing, _("Pay a stone to pass my turn"), rules.PassTurn(), icon=icons.SKIP
            )

    def _naming_row(self, ask: Box, row: Box) -> Iterator[Widget]:
        numbers = self.session.cards_to_name
        question = _("Pick a card from {first} to {last}")
        yield Label(ask, question.format(first=min(numbers), last=max(numbers)), 26)
        field, roll = row.cut_left(160)
        self._number.placeholder = _("Number")
        yield self._number.at(field.inset(0, 3))
        yield GoldButton(roll, _("Roll the die"), self._name_card, size=30)

    def _name_card(self) -> None:
        typed, cards = self._number.value.strip(), self.session.cards_to_name
        if not typed.isdecimal():
            self.stage.notify(_("Type the number of a card first."))
        elif complaint := self.session.why_not(TakeCard(int(typed), roll=1)):
            free = self.session.world.rng.choice([number for number in cards if cards[number]])
            sentence = _("{cause} Card {number} is available.")
            self.stage.notify(sentence.format(cause=complaint, number=free))
        else:
            self.game.do(Draw(int(typed)))
            return
        self._number.value = ""
        self.stage.focus(self._number.name)
