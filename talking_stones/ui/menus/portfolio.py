"""One person's pictures, from every evening."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial

from talking_stones.play.works import Work, works_of
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.text.i18n import _, long_date, ngettext
from talking_stones.ui.common.album.overview import PictureWall
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Tile, Wall, still
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widgets

_EVENINGS_A_FRAME = 12


class Makers(Wall):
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
