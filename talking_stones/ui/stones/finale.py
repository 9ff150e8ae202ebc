"""The finale: the evening's pictures replay, and the table picks its favourite."""

import math
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from talking_stones.export.captions import credit
from talking_stones.look.layout import Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.rules.stones import Favour
from talking_stones.storage.album import read_film
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.projector import Projector
from talking_stones.ui.common.tiles import Thumbnails, Tile, still
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, QuietButton
from talking_stones.ui.kit.labels import Icon, Label, Panel
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import LOOK_UP, Screen
from talking_stones.ui.stones.step import Host

_MOST_PICTURES = 36
_FRAMES_A_PICTURE = 8
_ALL_REPLAYS, _LONGEST_REPLAY, _FAVOURITE = 21.0, 2.4, 3.0  # Seconds.


class _Act(Enum):
    REPLAY = auto()
    VOTE = auto()
    FAVOURITE = auto()


class Finale(Screen):
    """It lies over the end screen, which waits for it."""

    game: Host

    # Enter, pressed on through the last turn, must not skip it.
    ignore_input_seconds = LOOK_UP

    def __post_init__(self) -> None:
        self._album = self.game.session.album
        pictures = sorted(self.game.session.pictures)
        count = min(len(pictures), _MOST_PICTURES)
        self._attempts = [pictures[index * len(pictures) // count] for index in range(count)]
        self._thumbnails = Thumbnails()
        is_alone = len(self.game.session.view.people) == 1  # She has only just seen them all.
        self._begin(_Act.VOTE if is_alone and count > 1 else _Act.REPLAY)

    def _begin(self, act: _Act, beat: int = 0) -> None:
        """`beat` is the picture's place in the replay."""
        self._act, self._beat, self._clock = act, beat, 0.0
        self._frames = self._film(self._attempts[beat])
        self.stage.refresh()

    def _film(self, attempt: int) -> list[Picture]:
        with suppress(Problem):  # The gallery says what is wrong with it.
            frames = list(read_film(self.game.session.gallery, attempt).pictures())
            return frames[:: -math.ceil(len(frames) / _FRAMES_A_PICTURE)][::-1]
        return []

    @property
    def _length(self) -> float:
        """Of this beat, in seconds."""
        replay = min(_LONGEST_REPLAY, _ALL_REPLAYS / len(self._attempts))
        return {_Act.REPLAY: replay, _Act.VOTE: math.inf, _Act.FAVOURITE: _FAVOURITE}[self._act]

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self._clock < self._length:
            return
        if self._act is _Act.FAVOURITE or len(self._attempts) == 1:
            self.leave()
        elif self._beat + 1 < len(self._attempts):
            self._begin(_Act.REPLAY, self._beat + 1)
        else:
            self._begin(_Act.VOTE)

    def build(self, area: Box) -> Widgets:
        yield from self.build_room(area)
        skip = Box(area.right - 176, 16, 160, 48)
        yield QuietButton(skip, _("Skip"), self.back, icon=icons.SKIP, keys=GO_ON)

    def build_room(self, area: Box) -> Widgets:
        heading, body = area.inset(theme.MARGIN, 14).cut_bottom(56, 0)[1].cut_top(70, 6)
        if self._act is _Act.VOTE:
            question = _("Which picture is your favourite?")
            yield Label(heading.inset(170, 0), question, theme.TITLE, theme.GOLD)
            yield from self._wall(body)
        else:
            is_replay = self._act is _Act.REPLAY
            words = _("Remember these?") if is_replay else _("The favourite!")
            yield Label(heading, words, theme.TITLE, theme.GOLD)
            yield from self._picture(body.fitted(1.5))

    def _picture(self, mount: Box) -> Widgets:
        caption = self._album.captions[self._attempts[self._beat]]
        words, picture = mount.inset(10).cut_bottom(96, 4)
        motif, by = words.cut_top(58, 0)
        yield Panel(mount, theme.CREAM, radius=10)
        yield Projector(picture, self._frames, self._progress)
        yield Label(motif, caption.motif, theme.TITLE, theme.INK)
        yield Label(by, credit(caption, most_guesses=4), theme.BODY, theme.FADED_INK)
        if self._act is _Act.FAVOURITE:
            for side in (motif.cut_left(90)[0], motif.cut_right(90)[0]):
                yield Icon(side, icons.HEART, theme.TERRACOTTA)

    def _progress(self) -> float:
        """The finished picture stays up for the last part of its time."""
        return 1 if self.stage.reduced_motion else self._clock / (0.55 * self._length)

    def _wall(self, body: Box) -> Widgets:
        count = len(self._attempts)

        def side(across: int) -> float:
            return min(body.width / across, body.height / math.ceil(count / across), 380)

        across = max(range(1, count + 1), key=side)
        cells = body.flow(count, across, side(across) * 1.15, side(across))
        for beat, (attempt, cell) in enumerate(zip(self._attempts, cells, strict=True)):
            motif, choose = self._album.captions[attempt].motif, partial(self._favour, beat)
            paint = partial(still, self.game.session.gallery, attempt)
            name = f"picture {attempt + 1}"
            yield Tile(cell, motif, choose, self._thumbnails, attempt, paint, name=name)

    def _favour(self, beat: int) -> None:
        self.game.do(Favour(self._attempts[beat]))
        self.stage.sound.play(Cue.SUCCESS)
        self._begin(_Act.FAVOURITE, beat)
