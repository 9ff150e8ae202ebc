"""One person's pictures, from every evening."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from talking_stones.look.layout import Box
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _, long_date
from talking_stones.text.problem import Problem
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import wall
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.album.overview import Pictures


class _Work(NamedTuple):
    gallery: GalleryFolder
    album: Album
    attempt: int
    day: str


def _works(store: Store, folders: Sequence[GalleryFolder]) -> list[tuple[str, list[_Work]]]:
    """Each maker's, under her present name. The computer is nobody."""
    works: defaultdict[str, list[_Work]] = defaultdict(list)
    names = {key: person.player.name for key, person in store.settings.people.items()}
    for gallery in folders:
        with suppress(Problem):  # A story has no album, and a damaged one says so on its own tile.
            album, occasion = gallery.read(ALBUM_FILE, ALBUM), gallery.occasion()
            day = long_date(occasion.started)
            for attempt in album.order:
                caption = album.captions[attempt]
                if caption.maker and caption.master in occasion.players:
                    names.setdefault(caption.maker, caption.master)
                    works[caption.maker].append(_Work(gallery, album, attempt, day))
    return sorted(((names[key], works[key]) for key in works), key=lambda pair: -len(pair[1]))


class Makers(Screen):
    def __init__(self, stage: Stage, folders: Sequence[GalleryFolder]) -> None:
        super().__init__(stage)
        self._works, self._pages = _works(self.store, folders), Pages(20)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("Whose pictures?"), self.back)
        if not self._works:
            yield Label(page.body, _("Nobody has made a picture yet."), theme.HEADING)
            return
        shown = self._pages.of(self._works)
        for (name, works), cell in zip(shown, page.body.flow(len(shown), 4, 300, 84), strict=True):
            show = partial(self.stage.push, _Portfolio(self.stage, name, works))
            yield Button(cell, f"{name} ({len(works)})", show, size=28, name=name)
        yield from self._pages.arrows(page.foot)


class _Portfolio(Screen):
    def __init__(self, stage: Stage, name: str, works: list[_Work]) -> None:
        super().__init__(stage)
        self._name, self._works = name, works
        self._pictures, self._pages = Pictures(stage), Pages(8)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        title = _("Your pictures") if self._name == _("You") else _("Pictures by {name}")
        yield from page.heading(title.format(name=self._name), self.back)
        for work, cell in wall(page.body, self._pages, self._works):
            yield from self._pictures.tile(cell, *work)
        yield from self._pages.arrows(page.foot)
