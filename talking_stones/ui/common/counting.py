"""The end of a game with scores: the hoards pour out, and the winners are crowned."""

from typing import NamedTuple

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hoards import Hoards
from talking_stones.storage.album import Album
from talking_stones.text.i18n import _
from talking_stones.ui.art.furniture import Rail
from talking_stones.ui.common.album.overview import AlbumScreen
from talking_stones.ui.common.host import TableSessionT
from talking_stones.ui.common.step import StepScreen
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GO_ON, Button, GoldButton, Pressable, QuietButton
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Badge, Label, Painting
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget, Widgets
from talking_stones.ui.shell.screen import LOOK_UP
from talking_stones.ui.tabletop.display import TableDisplay

_RAIL, _PLATE = 176, 88


class Hoard(NamedTuple):
    name: str
    badge: int
    stones: int
    won: bool


def _draw_light(canvas: Canvas, box: Box) -> None:
    for ring in range(16):
        canvas.disc(box.centre, box.width / 2 - 9 * ring, theme.faded(theme.GOLD, 0.02))


class Counting(StepScreen[TableSessionT]):
    """A game supplies its `hoards`, and its `result` and `buttons` for when they are counted."""

    _poured_for: object = None

    def hoards(self) -> list[Hoard]:
        raise NotImplementedError

    def result(self, box: Box) -> Widgets:
        raise NotImplementedError

    def buttons(self, foot: Box) -> Widgets:
        raise NotImplementedError

    def ways_on(self, foot: Box, album: Album, *lesser: Button, next_game: str = "") -> Widgets:
        home, *places, pictures, again = foot.spread(3 + len(lesser), 300)
        label, rematch = next_game or _("Play again"), self.game.play_again
        yield GoldButton(again, label, rematch, icon=icons.AGAIN, size=28, keys=ENTER)
        yield QuietButton(home, _("Main menu"), self.stage.go_home, icon=icons.HOME)
        yield from map(Button.at, lesser, places)
        show = self.opens(AlbumScreen, self.session.gallery, self.session.occasion, album)
        why_not = None if album.captions else _("No motif has been played yet.")
        yield Button(pictures, _("All the pictures"), show, icon=icons.PICTURE, why_not=why_not)

    def _lay_the_table(self) -> None:
        """They pour once. After a correction or a change of size, they simply lie there."""
        hoards, felt = self.hoards(), self.stage.canvas.area.cut_bottom(_RAIL, 0)[1]
        if self._poured_for == (felt, hoards):
            return
        places = felt.inset(theme.GAP).spread(len(hoards), 300, 0)
        self._spots = [complex(place.centre[0], felt.bottom - 90) for place in places]
        counts = [hoard.stones for hoard in hoards]
        winners = [n for n, hoard in enumerate(hoards) if hoard.won and hoard.stones]
        self._pour = Hoards((felt.width, felt.height), self._spots, counts, winners)
        self._display = TableDisplay(felt, self._pour.table, self.stage.sound)
        if self._poured_for or self.stage.reduced_motion or not any(counts):
            self._pour.skip()
        self._poured_for = (felt, hoards)

    def _skip(self) -> None:
        self._pour.skip()
        self._celebrate()

    def _celebrate(self) -> None:
        # Enter, pressed to hurry the count, must not start a rematch over the fanfare.
        self.age, self.ignore_input_seconds = 0, LOOK_UP
        self.stage.sound.play(Cue.FANFARE)

    def update(self, seconds: float) -> None:
        self._lay_the_table()
        pour, counted, was_done = self._pour, self._pour.counted, self._pour.is_done
        pour.step(seconds)
        if pour.is_done > was_done:
            self._celebrate()
        if (counted, was_done) != (pour.counted, pour.is_done):
            self.stage.refresh()

    def build(self, area: Box) -> Widgets:
        self._lay_the_table()
        yield from self._scene(area, self._display)
        foot = area.cut_bottom(_RAIL - _PLATE)[0].inset(theme.MARGIN, 14)
        if self._pour.is_done:
            yield from self.buttons(foot)
        else:
            yield Label(foot, _("Press to skip"), colour=theme.MIST)
            yield Pressable(area, "Skip", self._skip, keys=GO_ON)

    def build_room(self, area: Box) -> Widgets:
        self._lay_the_table()
        return self._scene(area, TableDisplay(Box(), self._pour.table))

    def _scene(self, area: Box, display: TableDisplay) -> Widgets:
        (rail, felt), pour, hoards = area.cut_bottom(_RAIL, 0), self._pour, self.hoards()
        lights: list[Widget] = []
        display.printed = lights
        yield from (display.at(felt), Rail(rail))
        width = min(300, display.placement.box.inset(theme.GAP).width / len(hoards)) - 8
        for hoard, spot in zip(hoards, self._spots, strict=True):
            middle, down = display.placement.to_screen(spot)
            if hoard.won and pour.is_done:
                lights.append(Painting(Box.around((middle, down - 70), 460), _draw_light))
            name, score = Box(middle - width / 2, rail.y + 6, width, _PLATE - 6).rows(2, 0)
            badge, count = score.centred(94).cut_left(32, 2)
            colour = theme.GOLD if hoard.won and pour.is_done else theme.CREAM
            yield from (Label(name, hoard.name, 28, colour), Badge(badge, hoard.badge))
            yield Label(count, str(min(hoard.stones, pour.counted)), theme.HEADING, colour)
        top = felt.inset(theme.MARGIN, 10).cut_top(220)[0]
        if pour.is_done:
            yield from self.result(top)
        else:
            yield Label(top, _("Now count the stones…"), 56, theme.GOLD)

    def wake(self) -> None:
        """There is nothing left to pause."""

    def back(self) -> None:
        (self.stage.go_home if self._pour.is_done else self._skip)()
