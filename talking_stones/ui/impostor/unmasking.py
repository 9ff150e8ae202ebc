"""The argument over the finished picture, the vote, and the reveal."""

import math
from dataclasses import replace
from functools import lru_cache, partial

import pygame

from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.play.events import Event
from talking_stones.play.impostor.session import Session
from talking_stones.rules import impostor as rules
from talking_stones.text.i18n import N_, _
from talking_stones.ui.art.stones import frame_around, render_picture
from talking_stones.ui.common.frames import corner
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.impostor.making import heading
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, GoldButton, Pressable, QuietButton, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Badge, Icon, Label, LeftLabel, Live
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.voice import Voice
from talking_stones.ui.kit.widget import Widgets

_COUNT, _BEAT = 3, 0.8
_LONGEST_REPLAY, _SUSPENSE = 4.5, 1.3
_UNLIT = (104, 112, 118)

Shown = tuple[int, int | None]
"""How many strokes, and the seat whose stones are lit, if any."""


def read_aloud(voice: Voice, view: rules.RoomView, seat: int, *sentences: str) -> None:
    """For a child who does not read. {name} is the player at `seat`."""
    if child := next((each for each in view.players if not each.reads), None):
        for sentence in sentences:
            voice.say(sentence, child.language, name=view.players[seat].name)
        if view.word:
            voice.name(in_language(view.word, child.language).text, child.language)


@lru_cache(maxsize=2)  # The laptop's and the TV's.
def _rendered(
    picture: Picture, size: tuple[int, int], shown: frozenset[int], lit: frozenset[int]
) -> pygame.Surface:
    def only(stones: frozenset[int]) -> Picture:
        return replace(picture, poses=tuple(p for p in picture.poses if p.stone in stones))

    frame = frame_around(picture)
    image = render_picture(only(shown), size, crop=frame)
    if lit:
        image.fill(_UNLIT, special_flags=pygame.BLEND_RGB_MULT)
        bright = render_picture(only(lit), size, crop=frame, backdrop=False)
        image.blit(bright, special_flags=pygame.BLEND_PREMULTIPLIED)
    return image


class _AroundThePicture(StepScreen[Session]):
    """The picture on the left and `_side` on the right, alike on the laptop and the TV."""

    def __post_init__(self) -> None:
        self._picture = self.session.table.picture().without_heap()

    def build(self, area: Box) -> Widgets:
        top, body = area.inset(theme.MARGIN, 18).centred(1500).cut_top(48, 12)
        side, picture = body.cut_right(400, 28)
        call, picture = picture.cut_bottom(84, 10)
        yield Label(top.inset(60, 0), heading(self.session), 32, theme.GOLD)
        yield Live(picture, self._shown, self._draw)
        yield from self._side(side, call)
        yield self.pause_button(corner(area))

    def build_room(self, area: Box) -> Widgets:
        widgets = self.build(area)
        return (w for w in widgets if not isinstance(w, Pressable) or w.name.startswith("seat"))

    def _draw(self, canvas: Canvas, box: Box, shown: Shown) -> None:
        (count, seat), rect, view = shown, canvas.pixels(box), self.session.view
        stones = frozenset(stone for _by, stroke in view.strokes[:count] for stone in stroke)
        lit = frozenset(stone for by, stroke in view.strokes if by == seat for stone in stroke)
        canvas.surface.blit(_rendered(self._picture, rect.size, stones, lit), rect)
        if seat is not None:
            draw_badge(canvas, Box(box.x + 16, box.y + 16, 56, 56), view.badges[seat])
        canvas.rounded(box.inset(-3), theme.CREAM, 6, outline=4)

    def _shown(self) -> Shown:
        raise NotImplementedError

    def _side(self, side: Box, call: Box) -> Widgets:
        raise NotImplementedError


class Arguing(_AroundThePicture):
    _counted_for: float | None = None
    _chosen: int | None = None

    @property
    def _to_go(self) -> int | None:
        """Of the count of three. None before it, and 0 once everyone points."""
        if self._counted_for is None:
            return None
        return max(0, math.ceil(_COUNT - self._counted_for / _BEAT))

    def _shown(self) -> Shown:
        router = self.stage.router
        pointed = (each.name for each in (router.hovered, router.focused) if each)
        seats = (int(name.removeprefix("seat ")) for name in pointed if name.startswith("seat "))
        return len(self.session.view.strokes), next(seats, self._chosen)

    def _side(self, side: Box, call: Box) -> Widgets:
        view, to_go = self.session.view, self._to_go
        foot, names = side.cut_bottom(84, 12)
        rows = names.centred(height=76 * len(view.players)).rows(len(view.players), 8)
        for seat, row in enumerate(rows):
            button = Button(row, view.players[seat].name, partial(self._press, seat), size=30)
            style = Style.PLAIN if to_go == 0 else Style.QUIET
            yield replace(button, style=style, badge=view.badges[seat], name=f"seat {seat}")
        if to_go is None:
            yield Label(call, _("Who is bluffing? Point at a name to light their stones."), 28)
            back, count = foot.cut_left(84, 10)
            yield GoldButton(count, _("Time to vote"), self._count, size=28)
            hint = _("Take the last stroke back")
            yield self.button(back, "", rules.TakeBack(), icon=icons.BACK, hint=hint, name="Undo")
        elif to_go:
            yield Label(call, _("Get ready to point… {count}").format(count=to_go), 60, theme.GOLD)
        else:
            yield Label(call, _("Point! Press the one whom most of you suspect."), 44, theme.GOLD)
            yield self.button(foot, _("It is a tie"), rules.Accuse(None), size=28)

    def _press(self, seat: int) -> None:
        if self._to_go == 0:
            self.game.do(rules.Accuse(seat))
        else:  # A finger on a touch screen cannot hover.
            self._chosen = None if seat == self._chosen else seat

    def _count(self) -> None:
        self._counted_for, self._chosen = 0.0, None
        self.stage.sound.play(Cue.TICK)

    def update(self, seconds: float) -> None:
        if self._counted_for is not None:
            before, self._counted_for = self._to_go, self._counted_for + seconds
            if before != self._to_go:
                self.stage.sound.play(Cue.TICK if self._to_go else Cue.CHIME)
                self.stage.refresh()
        super().update(seconds)


class Reveal(_AroundThePicture):
    """The strokes come again one by one, and after a held breath the Impostor's are lit."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._strokes = self.session.view.strokes
        self._skipped = Event.ACCUSED not in self.cause
        self._beat, self._was_told = self._beat_now(), False

    def _beat_now(self) -> int:
        """One for each stroke, one for the suspense, and then the last."""
        count = len(self._strokes)
        each, age = min(0.55, _LONGEST_REPLAY / count), self.animation_age()
        if self._skipped or age > count * each + _SUSPENSE:
            return count + 1
        return min(count, int(age / each))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._beat = self._beat, self._beat_now()
        if before != self._beat:
            self.stage.refresh()
            if self._beat < len(self._strokes):
                self.stage.sound.click(0.9)
        if self._beat > len(self._strokes) and not self._was_told:
            self._was_told, view = True, self.session.view
            self.age = 0  # A late Space, meant for Skip, must not move on.
            self.stage.sound.play(Cue.FOUL if view.impostor in view.winners else Cue.SUCCESS)
            read_aloud(self.stage.voice, view, view.impostor or 0, _verdict(view))

    def _shown(self) -> Shown:
        is_out = self._beat > len(self._strokes)
        return self._beat + 1, self.session.view.impostor if is_out else None

    def _side(self, side: Box, call: Box) -> Widgets:
        view = self.session.view
        foot, rest = side.cut_bottom(84, 12)
        title, emblem, name, word = rest.stack(50, 130, 70, 240, gap=10)
        is_out = self._beat > len(self._strokes)
        seat = view.impostor if is_out else None
        if self._beat < len(self._strokes):
            seat = self._strokes[self._beat][0]
            yield Label(title, _("This stroke was by…"), 30, theme.MIST)
        else:
            yield Label(title, _("The Impostor is…"), 36, theme.GOLD)
        if seat is None:
            yield Icon(emblem, icons.MASK, theme.GOLD, 1.2)
        else:
            yield from (Badge(emblem, view.badges[seat]), Label(name, view.players[seat].name, 56))
        if not is_out:
            if view.accused is not None:
                accused = view.players[view.accused].name
                yield Label(call, _("You pointed at {name}.").format(name=accused), 34)
            skip = partial(setattr, self, "_skipped", True)
            # Away from Right and Wrong, so that a late click cannot judge her guess.
            yield QuietButton(word.centred(200, 56), _("Skip"), skip, keys=GO_ON)
            return
        call, tally = call.cut_top(48 if view.word else 84, 4)
        yield Label(call, _(_verdict(view)).format(name=view.players[seat or 0].name), 34)
        if view.word:
            for seat, cell in enumerate(tally.spread(len(view.players), 84)):
                badge, stones = cell.cut_left(32, 6)
                yield Badge(badge, view.badges[seat])
                yield LeftLabel(stones, str(view.hoards[seat]), 26)
            yield MotifCard(word.centred(260), view.word)
            if view.accused == view.impostor:
                slip, foot = foot.cut_left(150, 10)
                other = rules.JudgeGuess(view.impostor not in view.winners)
                yield self.button(slip, _("Correct this"), other, size=theme.SMALL)
            yield self.button(foot, _("Next"), rules.NextPicture(), GoldButton, size=28)
        else:
            right, wrong = foot.columns(2, 10)
            yield self.button(right, _("Right"), rules.JudgeGuess(True), Button, icon=icons.CHECK)
            yield self.button(wrong, _("Wrong"), rules.JudgeGuess(False), Button, icon=icons.CROSS)


def _verdict(view: rules.RoomView) -> str:
    if not view.winners:
        return N_("Caught! {name}, guess the word aloud. Is it right?")
    if view.accused != view.impostor:
        return N_("{name} fooled you all, and wins two stones!")
    if view.impostor in view.winners:
        return N_("{name} guessed the word, and wins two stones!")
    return N_("Everyone but {name} wins a stone!")
