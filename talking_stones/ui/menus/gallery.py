"""What every game has left behind: by evening, and by person."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.works import Work, works_of
from talking_stones.storage.gallery import GalleryFolder, gallery_folders
from talking_stones.text.i18n import _, join_names, long_date, ngettext
from talking_stones.text.problem import Problem
from talking_stones.ui.common.album.overview import PictureWall
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Tile, Wall, still
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import IconButton, QuietButton
from talking_stones.ui.kit.labels import Icon, Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus import games
from talking_stones.ui.shell.dialogs import Confirmation

_EVENINGS_A_FRAME = 12


class GalleryScreen(Wall):
    def __post_init__(self) -> None:
        self._folders = gallery_folders(self.store)

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Gallery"))
        for place, (folder, cell) in enumerate(self.hang(self._folders, page.body, 3), 1):
            yield from self._tile(cell, folder, place)
        yield from self.pages.arrows(page.foot)
        if self._folders:
            box, show = page.foot.cut_right(300)[0], self.opens(_Makers, self._folders)
            yield QuietButton(box, _("By person"), show, icon=icons.PEOPLE)
        else:
            icon, words = page.body.centred(700).stack(130, 100)
            yield Icon(icon, icons.PICTURE, theme.GOLD, 1.3)
            yield Label(words, _("Every picture and story that you make is kept here."), 30)

    def _tile(self, cell: Box, gallery: GalleryFolder, place: int) -> Widgets:
        try:
            occasion = gallery.occasion()
            date, note = long_date(occasion.started), join_names(occasion.players)
            label, note = occasion.title or date, f"{date} · {note}" if occasion.title else note
        except Problem as problem:
            date = label = gallery.name
            note = str(problem)
        show = partial(games.show_from_gallery, self.stage, gallery)
        cover, name = partial(games.cover, gallery), f"evening {place}"
        yield Tile(cell, label, show, self.thumbnails, gallery.name, cover, note, name=name)
        corner = Box(cell.right - 56, cell.y + 14, 42, 42)
        ask = partial(self._ask, gallery, date)
        yield IconButton(corner, _("Delete"), ask, icon=icons.BIN, name=f"delete {place}")

    def _ask(self, gallery: GalleryFolder, date: str) -> None:
        def delete() -> None:
            gallery.delete()
            self._folders.remove(gallery)

        text = _("Everything from this game on {date} will be gone for good.").format(date=date)
        if gallery.unfinished_game():
            text = _("This game is not finished. Its save will be deleted too, for good.")
        self.stage.push(
            Confirmation(self.stage, _("Delete this evening?"), text, _("Delete"), delete)
        )


class _Makers(Wall):
    """A tile for each person, with her latest picture. A few evenings are read in each frame."""

    folders: Sequence[GalleryFolder]

    def __post_init__(self) -> None:
        self._unread = deque(self.folders)
        self._works: defaultdict[str, list[Work]] = defaultdict(list)
        self.update(0)

    def update(self, seconds: float) -> None:
        for _evening in range(min(_EVENINGS_A_FRAME, len(self._unread))):
            for work in works_of(self._unread.popleft()):
                self._works[work.caption.maker or work.maker].append(work)
            self.stage.refresh()

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Whose pictures?"))
        if not (self._works or self._unread):
            yield Label(page.body, _("Nobody has made a picture yet."), theme.HEADING)
        for (maker, works), cell in self.hang(list(self._works.items()), page.body):
            name, paint = works[0].maker, partial(still, works[0].gallery, works[0].attempt)
            count = ngettext("{count} picture", "{count} pictures", len(works))
            show = partial(self._show, name, works)
            note = count.format(count=len(works))
            yield Tile(cell, name, show, self.thumbnails, maker, paint, note, name=name)
        yield from self.pages.arrows(page.foot)

    def _show(self, name: str, works: list[Work]) -> None:
        while self._unread:
            self.update(0)
        self.stage.push(_Portfolio(self.stage, name, works))


class _Portfolio(PictureWall):
    name: str
    works: list[Work]

    def fill(self, page: Page) -> Widgets:
        title = _("Your pictures") if self.name == _("You") else _("Pictures by {name}")
        yield page.title(title.format(name=self.name))
        for work, cell in self.hang(self.works, page.body):
            yield from self.tile(
                cell, work.gallery, work.album, work.attempt, long_date(work.started)
            )
        yield from self.pages.arrows(page.foot)
