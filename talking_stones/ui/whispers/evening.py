"""All the chains of a game: at its end, and in the gallery."""

from collections.abc import Callable, Sequence
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.storage.album import read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.whispers import EVENING, EVENING_FILE, Strip
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Tile, Wall, still
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, GoldButton
from talking_stones.ui.kit.labels import LeftLabel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import DOUBLE_CLICK, Stage
from talking_stones.ui.whispers.comic import heading
from talking_stones.ui.whispers.reveal import Reveal, verdict


class EveningScreen(Wall):
    gallery: GalleryFolder
    strips: Sequence[Strip]
    again: Callable[[], object] | None = None

    ignore_input_seconds = DOUBLE_CLICK

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Whispers"))
        yield from self._chains(page)
        _tally, pages, again = page.foot.columns(3)
        yield from self.pages.arrows(pages)
        if self.again:
            yield GoldButton(again, _("Play again"), self.again, icon=icons.AGAIN, keys=ENTER)

    def build_room(self, area: Box) -> Widgets:
        return self._chains(Page(area))

    def _chains(self, page: Page) -> Widgets:
        for number, (strip, cell) in enumerate(self.hang(self.strips, page.body, 3), 1):
            last = max(panel.picture or 0 for panel in strip.panels)
            label = heading(strip)
            show, paint = partial(self._show, strip), partial(still, self.gallery, last)
            note, name = verdict(strip), f"chain {number}"
            yield Tile(cell, label, show, self.thumbnails, last, paint, note, name=name)
        kept = sum(bool(strip.survived) for strip in self.strips)
        tally = ngettext("{count} word survived.", "{count} words survived.", kept)
        tally = tally.format(count=kept) if kept else _("Every word turned into another!")
        yield LeftLabel(page.foot.columns(3)[0], tally, 28, theme.GOLD)

    def _show(self, strip: Strip) -> None:
        frames = {n: list(read_film(self.gallery, n).pictures()) for n in strip.pictures}
        self.stage.push(Reveal(self.stage, strip, frames))

    def back(self) -> None:
        (self.stage.go_home if self.again else self.leave)()


def from_gallery(stage: Stage, gallery: GalleryFolder) -> EveningScreen:
    """Raises `Problem`."""
    return EveningScreen(stage, gallery, gallery.read(EVENING_FILE, EVENING).strips)
