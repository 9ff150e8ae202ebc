"""A player's go: taking the laptop, and then shaping, copying or naming."""

from collections.abc import Callable
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood
from talking_stones.play.handling import Curtain, Hand
from talking_stones.play.whispers.session import Draft, Session, Type
from talking_stones.rules import whispers as rules
from talking_stones.rules.cards import Motif
from talking_stones.rules.whispers import RoomView
from talking_stones.text.i18n import _, join_names
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.common.curtain import PassingOn
from talking_stones.ui.common.frames import TableFrame, corner
from talking_stones.ui.common.host import TableHost
from talking_stones.ui.common.moving_parts import Hourglass
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.common.side_rail import big_button, side_rail
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton, QuietButton
from talking_stones.ui.kit.labels import Icon, Label, LeftLabel, Painting, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.tabletop.rail import tool_rail
from talking_stones.ui.tabletop.view import TableView
from talking_stones.ui.tabletop.warm_up import WarmUp

Host = TableHost[Session]

_LOOK_THEN_SHAPE = (icons.EYE, icons.ARROW, icons.PEBBLE)


def audience(box: Box, view: RoomView) -> Widgets:
    """Who must look away, and who may watch."""
    players, away = view.players, view.looking_away
    watching = [n for n in range(len(players)) if n not in (*away, view.link.player)]
    if len(watching) > 6:
        names = _("Everyone else")
    else:
        names = join_names([players[seat].name for seat in watching]) if watching else ""
    rows = [
        (icons.EYE_SHUT, _("Look away:"), away and join_names([players[n].name for n in away])),
        (icons.EYE, _("May watch:"), names),
    ]
    rows = [row for row in rows if row[2]]
    places = box.stack(*[box.height / 2 - 4] * len(rows), gap=8)
    for (icon, heading, who), row in zip(rows, places, strict=True):
        colour = theme.GOLD if icon is icons.EYE_SHUT else theme.MIST
        sign, words = row.cut_left(64, 14)
        yield Icon(sign, icon, colour, 1.8)
        yield LeftLabel(words, f"{heading} {who}", min(44, max(28, row.height / 2.6)), colour)


def heading(view: RoomView) -> str:
    return _("Chain {chain} of {chains}").format(chain=view.chain_of[0], chains=view.chain_of[1])


def take_back_button(game: Host, box: Box) -> Widgets:
    if shaper := game.session.last_shaper:
        label = _("{name} is not finished").format(name=shaper.name)
        yield QuietButton(box, label, partial(game.do, rules.TakeBack()), name="take back")


class _LinkScreen(StepScreen[Session]):
    def interrupt(self) -> None:
        """Whoever comes back to the laptop may be someone else."""
        self.game.do(Hand.LET_GO)
        self.game.do(Curtain.DROP)


class Handover(PassingOn[Session], _LinkScreen):
    def build(self, area: Box) -> Widgets:
        view, name = self.session.view, self.session.player.name
        yield from self.scene(area, heading(view), name, view.badges[view.link.player or 0])
        if not self.face_up:
            back, skip = area.centred(1060, 686).cut_bottom(44)[0].columns(2, 380)
            yield from take_back_button(self.game, back)
            label = _("{name} has left: skip").format(name=name)
            yield self.button(skip, label, rules.Skip(), name="skip")
        yield WarmUp(self.game.felt(area))

    def others(self, box: Box) -> Widgets:
        return audience(box, self.session.view)

    def face(self, box: Box) -> Widgets:
        word = self.session.word
        if word and not self.session.player.reads:
            yield MotifCard(box, word)
        elif word:
            task, motif = box.inset(20).stack(50, 200)
            yield from (Panel(box, theme.CREAM), Label(task, _("Shape this:"), 28, theme.INK))
            yield Label(motif, word.text, theme.TITLE, theme.INK)
        elif self.session.is_copying:  # She has had a pause, which may have lasted days.
            yield from (Panel(box, theme.CREAM), Projector(box.inset(10), [self.session.picture]))

    def update(self, seconds: float) -> None:
        if self.face_up and not (self.session.word or self.session.is_copying):
            self.card_was_read()  # She has nothing to memorise, and wants to see the picture.
        else:
            super().update(seconds)

    def card_was_read(self) -> None:
        self.game.do(Curtain.LIFT)


class Shaping(_LinkScreen):
    def __post_init__(self) -> None:
        self.view = TableView(self.session.hands, self.game.do, self.stage.sound, self.store)

    def build(self, area: Box) -> Widgets:
        frame, session = TableFrame(area, talking=True), self.session
        yield self.view.at(frame.felt)
        yield from frame.rails()
        task, people = frame.seats.inset(10, 8).cut_left(560, 30)
        word = session.word or Motif(_("the picture that you saw"))
        yield MotifCard(task, word, _("Shape this:"), with_drawing=not session.player.reads)
        if not session.word:  # One who copies does not read, so she gets signs.
            signs, people = people.cut_left(190)
            for icon, box in zip(_LOOK_THEN_SHAPE, signs.columns(3, 4), strict=True):
                yield Icon(box, icon, theme.GOLD)
        yield from audience(people, session.view)
        why_not = None if session.easel.has_picture else _("Shape something first.")
        done = big_button(_("Finished!"), self._pass_on, why_not)
        yield from side_rail(self, frame.side, lambda: session.view, done)
        yield from tool_rail(self.view, frame.tools)

    def _pass_on(self) -> None:
        if self.session.easel.has_picture:  # An Undo may have come in this very frame.
            self.game.do(rules.PassOn())


class _WithPicture(_LinkScreen):
    def __post_init__(self) -> None:
        self._projector = Projector(Box(), [self.session.picture])

    def picture(self, box: Box) -> Widgets:
        mount = box.fitted(1.5)
        yield from (Panel(mount, theme.CREAM, 10), self._projector.at(mount.inset(10)))


class Looking(_WithPicture):
    def build(self, area: Box) -> Widgets:
        call, body = area.inset(theme.MARGIN, 16).cut_top(64, 8)
        yield Label(call, _("Look carefully!"), theme.TITLE, theme.GOLD)
        yield from self.picture(body.inset(150, 0))
        glass = Box(area.right - 150, 110, 120, 190)
        yield Hourglass(glass, lambda: self.session.view, self.stage.reduced_motion)
        yield self.pause_button(corner(area))


class Naming(_WithPicture):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._field = TextField(
            "word",
            self.session.draft,
            limit=rules.LONGEST_WORD,
            size=32,
            on_change=lambda text: self.game.do(Draft(text)),
            on_enter=self._name,
        )
        self._field.catches_typing = True
        self.stage.focus(self._field.name)

    def build(self, area: Box) -> Widgets:
        call, body = area.inset(theme.MARGIN, 16).cut_top(88, 8)
        foot, body = body.cut_bottom(68, 20)
        call, people = call.inset(60, 0).columns(2, 30)
        question = _("What is it, {name}?").format(name=self.session.player.name)
        yield Label(call, question, theme.TITLE, theme.GOLD)
        yield from audience(people, self.session.view)
        yield from self.picture(body)
        done, field = foot.centred(820).cut_right(260)
        self._field.placeholder = _("Type it, and do not say it aloud")
        yield self._field.at(field)
        yield GoldButton(done, _("That is it"), self._name, keys=ENTER, size=28)
        yield self.pause_button(corner(area))

    def _name(self) -> None:
        answer = Type(self._field.value)
        if complaint := self.session.why_not(answer):
            self.stage.notify(complaint)
        else:
            self.game.do(answer)


class Thinking(_LinkScreen):
    def build(self, area: Box) -> Widgets:
        face, words = area.stack(220, 80, gap=24)
        yield Painting(face, partial(draw_face, mood=Mood.WONDERING))
        yield Label(words, _("The computer is looking at the picture…"), theme.TITLE, theme.GOLD)


def room(area: Box, view: Callable[[], RoomView], name: str) -> Widgets:
    """The TV shows no link before the reveal, because those who look away may be facing it."""
    top, call, people = area.inset(theme.MARGIN).stack(40, 130, 220, gap=30)
    yield Label(top, heading(view()), 28, theme.GOLD)
    yield Label(call, _("{name} has the laptop").format(name=name), theme.HUGE)
    yield from audience(people.centred(800), view())
    if view().sand_runs:
        yield Hourglass(Box(area.right - 190, area.bottom - 290, 150, 250), view)
