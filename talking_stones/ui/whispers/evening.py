"""All the chains of a game: at its end, and in the gallery."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.album import read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.whispers import EVENING, EVENING_FILE, Strip
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Thumbnails, Tile, still, wall
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Screen, Stage
from talking_stones.ui.whispers.comic import heading
from talking_stones.ui.whispers.reveal import Reveal, verdict


class EveningScreen(Screen):
    ignore_input_seconds = DOUBLE_CLICK

    def __init__(
        self,
        stage: Stage,
        gallery: GalleryFolder,
        strips: Sequence[Strip],
        again: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(stage)
        self._gallery, self._strips, self._again = gallery, strips, again
        self._thumbnails, self._pages = Thumbnails(), Pages(6)

    def build(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        yield from page.heading(_("Whispers"), self.back)
        yield from self.build_room(area)
        _tally, pages, again = page.foot.columns(3)
        yield from self._pages.arrows(pages)
        if self._again:
            yield GoldButton(again, _("Play again"), self._again, icon=icons.AGAIN, keys=ENTER)

    def build_room(self, area: Box) -> Iterator[Widget]:
        page = Page(area)
        for number, (strip, cell) in enumerate(wall(page.body, self._pages, self._strips), 1):
            last = max(panel.picture or 0 for panel in strip.panels)
            label = heading(strip)
            show, paint = partial(self._show, strip), partial(still, self._gallery, last)
            note, name = verdict(strip), f"chain {number}"
            yield Tile(cell, label, show, self._thumbnails, last, paint, note, name=name)
        kept = sum(bool(strip.survived) for strip in self._strips)
        tally = ngettext("{count} word survived.", "{count} words survived.", kept)
        tally = tally.format(count=kept) if kept else _("Every word turned into another!")
        yield Label(page.foot.columns(3)[0], tally, 28, theme.GOLD, Align.START)

    def _show(self, strip: Strip) -> None:
        frames = {n: list(read_film(self._gallery, n).pictures()) for n in strip.pictures}
        self.stage.push(Reveal(self.stage, strip, frames))

    def back(self) -> None:
        (self.stage.go_home if self._again else self.leave)()


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    stage.push(EveningScreen(stage, gallery, gallery.read(EVENING_FILE, EVENING).strips))
