"""The winners, everyone's hoard, and the evening's pictures."""

from collections.abc import Collection, Iterator
from functools import partial

from talking_stones.export.captions import Feat, honours, verdict
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.storage.album import Album
from talking_stones.text.i18n import _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, QuietButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Icon, Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import DOUBLE_CLICK, LOOK_UP
from talking_stones.ui.stones.album.overview import AlbumScreen, Pictures
from talking_stones.ui.stones.corrections import correction_button
from talking_stones.ui.stones.scores import hoard_cards
from talking_stones.ui.stones.step import Host, StepScreen

_FEAT_ICONS = {Feat.FASTEST: icons.BOLT, Feat.SHARPEST: icons.EYE, Feat.SCULPTOR: icons.PEBBLE}
_PICTURES = 6


class End(StepScreen):
    def __init__(self, game: Host, cause: Collection[Event]) -> None:
        super().__init__(game, cause)
        self._pictures = Pictures(self.stage)

    def shown(self) -> None:
        # Enter, pressed on through the last turn, must not start a rematch over the fanfare.
        self.ignore_input_seconds = DOUBLE_CLICK if self._lifetime else LOOK_UP

    def build(self, area: Box) -> Iterator[Widget]:
        album, inner = self.session.album, area.inset(theme.MARGIN, 12).centred(1360)
        heights = (116, 166, 88, 176) if album.captions else (120, 220)
        *rows, foot = inner.stack(*heights, 64, gap=16)
        yield from self._standings(album, *rows[:3])
        again, *others = self._buttons(foot, album)
        yield again
        if album.captions:
            yield from self._some_pictures(album, rows[3])
        yield from others

    def build_room(self, area: Box) -> Iterator[Widget]:
        album = self.session.album
        *rows, pictures = area.inset(theme.MARGIN, 12).stack(110, 180, 92, 230, gap=20)
        yield from self._standings(album, *rows)
        yield from self._some_pictures(album, pictures)

    def _some_pictures(self, album: Album, row: Box) -> Iterator[Widget]:
        """Spread over the evening, so that the first round is not all there is to see."""
        order = self.session.pictures
        count = min(_PICTURES, len(order))
        for index, cell in enumerate(row.spread(count, 230, gap=12)):
            attempt = order[index * len(order) // count]
            yield from self._pictures.tile(cell, self.session.gallery, album, attempt)

    def _standings(self, album: Album, top: Box, hoards: Box, *feats: Box) -> Iterator[Widget]:
        if said := self.session.against_the_record:
            against, top = top.cut_bottom(32, 0)
            yield Label(against, said, 28)
        yield Label(top, verdict(album), 68, theme.GOLD)
        yield from hoard_cards(hoards, self.session.view)
        earned = honours(album)
        cells = [cell for row in feats for cell in row.spread(len(earned), 400)]
        for honour, cell in zip(earned, cells, strict=False):
            icon, words = cell.inset(14, 0).cut_left(52, 14)
            feat, who, detail = words.stack(24, 44, 24, gap=0)
            yield Icon(icon, _FEAT_ICONS[honour.feat], theme.GOLD, 1.8)
            yield Label(feat, _(honour.feat.value), theme.SMALL, theme.GOLD, Align.START)
            yield Label(who, honour.who, 27, align=Align.START)
            yield Label(detail, honour.detail, theme.SMALL, theme.MIST, Align.START)

    def _buttons(self, foot: Box, album: Album) -> Iterator[Widget]:
        stage, session, rematch = self.stage, self.session, self.game.play_again
        home, correct, pictures, again = foot.spread(4, 300)
        yield GoldButton(again, _("Play again"), rematch, icon=icons.AGAIN, size=28, keys=ENTER)
        yield QuietButton(home, _("Main menu"), stage.go_home, icon=icons.HOME)
        yield correction_button(self.game).at(correct)
        show = partial(stage.push, AlbumScreen(stage, session.gallery, session.occasion, album))
        why_not = None if album.captions else _("No motif has been played yet.")
        yield Button(pictures, _("All the pictures"), show, icon=icons.PICTURE, why_not=why_not)

    def wake(self) -> None:
        """There is nothing left to pause."""

    def back(self) -> None:
        self.stage.go_home()
