"""The laptop is passed on, the others shut their eyes, and the Master reads her card."""

from dataclasses import replace
from functools import partial

from talking_stones.decks.drawings import built_in_id
from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain
from talking_stones.play.stones.messages import Draw, Step
from talking_stones.rules.stones import GiveUp, PassTurn, RoomView, TakeCard
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.curtain import NIGHT, CardScreen
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.common.moving_parts import Die
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GoldButton, QuietButton
from talking_stones.ui.kit.labels import Badge, Icon, Label, Painting, Veil
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import DOUBLE_CLICK, LOOK_UP
from talking_stones.ui.stones import twists, wording
from talking_stones.ui.stones.scores import chips
from talking_stones.ui.stones.signs import also_counts, masters_card
from talking_stones.ui.stones.step import StepScreen
from talking_stones.ui.tabletop.warm_up import WarmUp


def _places(area: Box) -> list[Box]:
    """For the card, the round, the call, the others' part, a note, the button and advice."""
    body = area.cut_bottom(TableFrame(area).seats.height)[1].centred(1130, 590)
    face, side = body.cut_left(500 * card.ASPECT, 60)
    return [face.centred(height=500), *side.stack(32, 120, 70, 170, 92, 50, gap=10)]


def introduction(area: Box, view: RoomView) -> Widgets:
    """Whose turn it is, what is special about it, and the scores. The TV shows it too."""
    face, top, name, _others, note, _button, _advice = _places(area)
    (call, role), seats = wording.call_to_play(view), TableFrame(area).seats
    yield from (Label(top, wording.progress(view), 26, theme.GOLD), Label(name, call, 56))
    if view.kind.has_card:
        yield Painting(face, card.draw_back)
    else:
        yield Painting(face.centred(240, 240), partial(draw_face, mood=Mood.WATCHING))
    if view.twist:
        yield from twists.announcement(note.inset(0, 20), view)
    elif not view.roll:
        yield Label(note, role, 26, theme.MIST) if role else Die(note.centred(120, 120), 5)
    yield from (Rail(seats), *chips(seats, view).values())


def eyes_shut(area: Box, *, has_tv: bool = False) -> Widgets:
    others = _places(area)[3]
    for eye in (others.cut_left(64)[0], others.cut_right(64)[0]):
        yield Icon(eye, icons.EYE_SHUT, theme.GOLD, 1.7)
    call = _("Everyone else: watch the TV!") if has_tv else _("Everyone else: eyes shut!")
    yield Label(others.inset(72, 0), call, 48, theme.GOLD)


class Handover(CardScreen, StepScreen):
    """Turning the card over draws it and rolls the die. A peek comes back to this screen."""

    def __post_init__(self) -> None:
        self._number = TextField("card number", limit=5, size=30, on_enter=self._name_card)
        if self.session.cards_to_name:
            self.stage.focus(self._number.name)

    def shown(self) -> None:
        self.ignore_input_seconds = LOOK_UP if self.session.eyes_must_shut else DOUBLE_CLICK

    def build(self, area: Box) -> Widgets:
        view, draw = self.session.view, partial(self.game.do, Draw())
        face, _top, _name, others, note, button, advice = _places(area)
        button = button.centred(480)
        yield from [Veil(area, NIGHT)] if self.session.eyes_must_shut else ()
        yield from introduction(area, view)
        if self.session.eyes_must_shut:
            yield from eyes_shut(area, has_tv=self.session.displays.tv)
            yield from self._curtain(face, button, advice)
        elif self.session.cards_to_name:
            yield from self._naming_row(others, button.inset(0, 10))
        else:
            label = _("Draw a card") if view.kind.has_card else _("Start")
            yield GoldButton(button, label, draw, icon=icons.PLAY, size=34)
        if view.roll and not view.twist:
            age = self.animation_age if Event.DIE_ROLLED in self.cause else Die.age
            yield Die(note.centred(120, 120), view.roll, age)
        if not (self.face_up or view.player.reads):  # She knows her turn by her mark.
            mark = face.centred(250, 250) if view.kind.has_card else others.inset(0, -20)
            yield Badge(mark, view.seats[view.master].badge)
        if not self.face_up and view.kind.has_card:
            yield from self._way_out(Box(face.x, face.bottom + 14, face.width, 44))
        yield from (WarmUp(self.game.felt(area)), self.pause_button(corner(area)))

    def _curtain(self, face: Box, button: Box, advice: Box) -> Widgets:
        view = self.session.view
        how = _("Eyes open at the chime.") if view.round == 1 else ""
        hold = _("Hold to read") if view.player.reads else _("Hold to look")
        note = Label(advice.centred(button.width), how, theme.BODY, theme.MIST)
        yield from self.card_widgets(face, self._face(face), button, hold, note)

    def _way_out(self, box: Box) -> Widgets:
        if Event.PEEKED in self.cause:
            yield QuietButton(box, _("Back to the table"), self.card_was_read)
        elif not self.session.why_not(GiveUp()):
            yield self.button(box, _("Stop here"), GiveUp(), icon=icons.STOP)
        elif self.session.view.player.reads:  # A small child would press it by accident.
            pay = self.button(box.centred(270), _("Pay to pass"), PassTurn(), icon=icons.SKIP)
            question = _("Pass my turn"), _("It costs you one stone."), _("Pass")
            yield replace(pay, action=self.opens(Confirmation, *question, pay.action))

    def _face(self, box: Box) -> Widgets:
        if self.session.step is Step.HANDOVER:
            return
        view, turn = self.session.view, self.session.secret
        hers = masters_card(turn, view)
        motif = replace(hers.motif(turn.motif_number), id=built_in_id(turn.motif, view.language))
        if not view.player.reads and (picture := MotifCard(box, motif)).is_drawn:
            yield picture
        else:
            is_last = turn.motifs_left <= 1 + motif.is_mash_up
            face = partial(card.draw_face, card=hers, marked=turn.motif_number, is_last=is_last)
            yield Painting(box, face)
        yield Label(Box(box.x - 50, box.bottom + 6, box.width + 100, 56), also_counts(turn, view))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.face_up and self.session.step is Step.HANDOVER:
            self._lifetime = 0
            self.cause = self.game.do(Draw())

    def card_was_read(self) -> None:
        self.game.do(Curtain.LIFT)

    def _naming_row(self, ask: Box, row: Box) -> Widgets:
        numbers = self.session.cards_to_name
        question = _("Pick a card from {first} to {last}")
        yield Label(ask, question.format(first=min(numbers), last=max(numbers)), 36, theme.GOLD)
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
