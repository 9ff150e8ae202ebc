"""The finale: the evening's pictures replay, the table picks one, and the hoards are counted."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from talking_stones.export.captions import credit, verdict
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
from talking_stones.ui.kit.labels import Icon, Label, Live, Panel, draw_progress
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import LOOK_UP, Screen
from talking_stones.ui.stones.scores import hoard_cards
from talking_stones.ui.stones.step import Host

_MOST_PICTURES = 36
_FRAMES_A_PICTURE = 8
# Seconds. Together they stay under a minute.
_ALL_REPLAYS, _LONGEST_REPLAY = 21.0, 2.4
_VOTE, _FAVOURITE = 20.0, 3.0
_ALL_COUNTING, _LONGEST_COUNT, _APPLAUSE = 9.0, 0.6, 3.0


class _Act(Enum):
    REPLAY = auto()
    VOTE = auto()
    FAVOURITE = auto()
    COUNT = auto()
    WINNER = auto()


class Finale(Screen):
    """It lies over the end screen, and leaves by itself."""

    # Enter, pressed on through the last turn, must not skip it.
    ignore_input_seconds = LOOK_UP

    def __init__(self, game: Host) -> None:
        super().__init__(game.stage)
        self._game, self._session = game, game.session
        self._album = game.session.album
        pictures = sorted(game.session.pictures)
        count = min(len(pictures), _MOST_PICTURES)
        self._attempts = [pictures[index * len(pictures) // count] for index in range(count)]
        self._most = max(seat.stones for seat in game.session.view.seats)
        self._thumbnails = Thumbnails()
        self._frames: list[Picture] = []
        self._pointed_at: Widget | None = None
        self._begin(_Act.REPLAY)

    def _begin(self, act: _Act, beat: int = 0) -> None:
        """A beat is one picture of the replay, or one stone of the count."""
        self._act, self._beat, self._clock = act, beat, 0.0
        if act in (_Act.REPLAY, _Act.FAVOURITE):
            self._frames = self._film(self._attempts[beat])
        elif act is _Act.COUNT and beat:
            self.stage.sound.click(1)
        elif act is _Act.WINNER:
            self.stage.sound.play(Cue.FANFARE)
        self.stage.refresh()

    def _film(self, attempt: int) -> list[Picture]:
        with suppress(Problem):  # The gallery says what is wrong with it.
            frames = list(read_film(self._session.gallery, attempt).pictures())
            return frames[:: -math.ceil(len(frames) / _FRAMES_A_PICTURE)][::-1]
        return []

    @property
    def _length(self) -> float:
        """Of this beat, in seconds."""
        counting = _ALL_COUNTING / (1 if self._session.view.has_rivals else 3)  # No suspense.
        return {
            _Act.REPLAY: min(_LONGEST_REPLAY, _ALL_REPLAYS / len(self._attempts)),
            _Act.VOTE: _VOTE,
            _Act.FAVOURITE: _FAVOURITE,
            _Act.COUNT: min(_LONGEST_COUNT, counting / (self._most + 1)),
            _Act.WINNER: _APPLAUSE,
        }[self._act]

    def update(self, seconds: float) -> None:
        self._clock += seconds
        pointed_at = self.stage.router.focused or self.stage.router.hovered
        if self._act is _Act.VOTE and pointed_at is not self._pointed_at:
            self._pointed_at, self._clock = pointed_at, 0  # The table is still making up its mind.
        if self._clock >= self._length:
            self._go_on()

    def _go_on(self) -> None:
        act, beat = self._act, self._beat + 1
        if act is _Act.REPLAY and beat < len(self._attempts):
            self._begin(act, beat)
        elif act is _Act.REPLAY and len(self._attempts) > 1:
            self._begin(_Act.VOTE)
        elif act is _Act.COUNT:
            self._begin(*((act, beat) if beat <= self._most else (_Act.WINNER,)))
        elif act is _Act.WINNER:
            self.leave()
        else:
            self._begin(_Act.COUNT)

    def build(self, area: Box) -> Iterator[Widget]:
        yield from self.build_room(area)
        # Well clear of the end screen's buttons, or one click too many would start a new game.
        skip = Box(area.right - 176, 16, 160, 48)
        yield QuietButton(skip, _("Skip"), self.back, icon=icons.SKIP, keys=GO_ON)
        if self._act is _Act.VOTE:
            bar = area.cut_bottom(80)[0].centred(500, 10)
            yield Live(bar, lambda: 1 - self._clock / self._length, draw_progress)

    def build_room(self, area: Box) -> Iterator[Widget]:
        heading, body = area.inset(theme.MARGIN, 14).cut_bottom(56, 0)[1].cut_top(70, 6)
        if self._act is _Act.VOTE:
            question = _("Which picture is your favourite?")
            yield Label(heading.inset(170, 0), question, theme.TITLE, theme.GOLD)
            yield from self._wall(body)
        elif self._act in (_Act.COUNT, _Act.WINNER):
            yield from self._hoards(area.inset(theme.MARGIN))
        else:
            is_replay = self._act is _Act.REPLAY
            words = _("Remember these?") if is_replay else _("The favourite!")
            yield Label(heading, words, theme.TITLE, theme.GOLD)
            yield from self._picture(body.fitted(1.5))

    def _picture(self, mount: Box) -> Iterator[Widget]:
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

    def _wall(self, body: Box) -> Iterator[Widget]:
        count = len(self._attempts)

        def side(across: int) -> float:
            return min(body.width / across, body.height / math.ceil(count / across), 380)

        across = max(range(1, count + 1), key=side)
        cells = body.flow(count, across, side(across) * 1.15, side(across))
        for beat, (attempt, cell) in enumerate(zip(self._attempts, cells, strict=True)):
            motif, choose = self._album.captions[attempt].motif, partial(self._favour, beat)
            paint, name = partial(still, self._session.gallery, attempt), f"picture {attempt + 1}"
            yield Tile(cell, motif, choose, self._thumbnails, attempt, paint, name=name)

    def _favour(self, beat: int) -> None:
        self._game.do(Favour(self._attempts[beat]))
        self.stage.sound.play(Cue.SUCCESS)
        self._begin(_Act.FAVOURITE, beat)

    def _hoards(self, area: Box) -> Iterator[Widget]:
        heading, row = area.stack(140, 300, gap=40)
        is_over = self._act is _Act.WINNER
        words = verdict(self._album) if is_over else _("Now count the stones…")
        yield Label(heading, words, theme.HUGE if is_over else 56, theme.GOLD)
        for card in hoard_cards(row, self._session.view, ranked=False):
            if not is_over:
                card.marked, card.crowned = card.seat.stones >= self._beat > 0, False
                card.seat = replace(card.seat, stones=min(card.seat.stones, self._beat))
            yield card
