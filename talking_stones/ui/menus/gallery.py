"""The list of past evenings, of every game."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.gallery import GalleryFolder, gallery_folders
from talking_stones.text.i18n import _, join_names, long_date
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Thumbnails, Tile, wall
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, QuietButton
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Icon, Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.menus import games
from talking_stones.ui.menus.portfolio import Makers
from talking_stones.ui.shell.dialogs import Confirmation
from talking_stones.ui.shell.screen import Screen, Stage


class GalleryScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._folders = gallery_folders(self.store)
        self._thumbnails = Thumbnails()
        self._pages = Pages(6)

    def build(self, area: Box) -> Iterator[Widget]:
        frame = Page(area)
        yield from frame.heading(_("Gallery"), self.back)
        if not self._folders:
            icon, words = frame.body.centred(700).stack(130, 100)
            yield Icon(icon, icons.PICTURE, theme.GOLD, 1.3)
            yield Label(words, _("Every picture and story that you make is kept here."), 30)
        for place, (folder, cell) in enumerate(wall(frame.body, self._pages, self._folders), 1):
            yield from self._tile(cell, folder, place)
        yield from self._pages.arrows(frame.foot)
        if self._folders:
            box, label = frame.foot.cut_right(300)[0], _("By person")
            yield QuietButton(box, label, self._by_person, icon=icons.PEOPLE)

    def _by_person(self) -> None:
        self.stage.push(Makers(self.stage, self._folders))

    def _tile(self, cell: Box, gallery: GalleryFolder, place: int) -> Iterator[Widget]:
        try:
            occasion = gallery.occasion()
            date, note = long_date(occasion.started), join_names(occasion.players)
            label, note = occasion.title or date, f"{date} · {note}" if occasion.title else note
        except Problem as problem:
            date = label = gallery.name
            note = str(problem)
        show = partial(games.show_from_gallery, self.stage, gallery)
        paint = partial(games.cover, gallery)
        yield Tile(
            cell, label, show, self._thumbnails, gallery.name, paint, note, name=f"evening {place}"
        )
        corner = Box(cell.right - 56, cell.y + 14, 42, 42)
        ask = partial(self._ask, gallery, date)
        yield IconButton(corner, _("Delete"), ask, icon=icons.BIN, name=f"delete {place}")

    def _ask(self, gallery: GalleryFolder, date: str) -> None:
        if gallery.unfinished_game():
            warning = _("This game is not finished. Its save will be deleted too, for good.")
        else:
            warning = _("Everything from this game on {date} will be gone for good.").format(
                date=date
            )
        delete = partial(self._delete, gallery)
        self.stage.push(
            Confirmation(self.stage, _("Delete this evening?"), warning, _("Delete"), delete)
        )

    def _delete(self, gallery: GalleryFolder) -> None:
        gallery.delete()
        self._folders.remove(gallery)
