"""One person's pictures, from every evening."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.works import Work, works_of
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.i18n import _, long_date, ngettext
from talking_stones.ui.common.album.overview import Pictures
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Thumbnails, Tile, still, wall
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Screen, Stage

_EVENINGS_A_FRAME = 12


class Makers(Screen):
    """A tile for each person, with her latest picture. A few evenings are read in each frame."""

    def __init__(self, stage: Stage, folders: Sequence[GalleryFolder]) -> None:
        super().__init__(stage)
        self._unread, self._pages, self._thumbnails = deque(folders), Pages(8), Thumbnails()
        self._works: defaultdict[str, list[Work]] = defaultdict(list)
        self.update(0)

    def update(self, seconds: float) -> None:
        for _evening in range(min(_EVENINGS_A_FRAME, len(self._unread))):
            for work in works_of(self._unread.popleft()):
                self._works[work.caption.maker or work.maker].append(work)
            self.stage.refresh()

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("Whose pictures?"), self.back)
        if not (self._works or self._unread):
            yield Label(page.body, _("Nobody has made a picture yet."), theme.HEADING)
        for (maker, works), cell in wall(page.body, self._pages, list(self._works.items())):
            name, paint = works[0].maker, partial(still, works[0].gallery, works[0].attempt)
            count = ngettext("{count} picture", "{count} pictures", len(works))
            show = partial(self._show, name, works)
            note = count.format(count=len(works))
            yield Tile(cell, name, show, self._thumbnails, maker, paint, note, name=name)
        yield from self._pages.arrows(page.foot)

    def _show(self, name: str, works: list[Work]) -> None:
        while self._unread:
            self.update(0)
        self.stage.push(_Portfolio(self.stage, name, works))


class _Portfolio(Screen):
    def __init__(self, stage: Stage, name: str, works: list[Work]) -> None:
        super().__init__(stage)
        self._name, self._works = name, works
        self._pictures, self._pages = Pictures(stage), Pages(8)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        title = _("Your pictures") if self._name == _("You") else _("Pictures by {name}")
        yield from page.heading(title.format(name=self._name), self.back)
        for work, cell in wall(page.body, self._pages, self._works):
            day = long_date(work.started)
            yield from self._pictures.tile(cell, work.gallery, work.album, work.attempt, day)
        yield from self._pages.arrows(page.foot)
