"""The pictures of one evening of Talking Stones."""

from functools import partial

from talking_stones.export.album import PHOTO_SIZE, album_pdf
from talking_stones.export.captions import credit, verdict
from talking_stones.look.layout import Box
from talking_stones.rules.stones.ways.teams import MAX_TEAM
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion
from talking_stones.text.i18n import _, list_names, long_date
from talking_stones.text.problem import Problem
from talking_stones.ui.art.felt import felt
from talking_stones.ui.common.album.picture import PictureScreen
from talking_stones.ui.common.exporting import BookExport, to_jpeg
from talking_stones.ui.common.frames import Page
from talking_stones.ui.common.tiles import Tile, Wall, still
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import LeftLabel, Painting
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import Stage


def from_gallery(stage: Stage, gallery: GalleryFolder) -> "AlbumScreen":
    """Raises `Problem`."""
    return AlbumScreen(stage, gallery, gallery.occasion(), gallery.read(ALBUM_FILE, ALBUM))


def _draw_heart(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.centre, box.width / 2, theme.TERRACOTTA)
    canvas.icon(icons.HEART, box.inset(7), theme.CREAM, 2.6)


class PictureWall(Wall):
    def tile(
        self, cell: Box, gallery: GalleryFolder, album: Album, attempt: int, note: str = ""
    ) -> Widgets:
        """A picture of the gallery. A click opens it."""
        motif, name = album.captions[attempt].motif, f"picture {attempt + 1}"
        show = self.opens(PictureScreen, gallery, album, attempt)
        subject, paint = (gallery.name, attempt), partial(still, gallery, attempt)
        yield Tile(cell, motif, show, self.thumbnails, subject, paint, note, name=name)
        if attempt == album.favourite:
            yield Painting(Box(cell.x + 12, cell.y + 12, 40, 40), _draw_heart)


class AlbumScreen(PictureWall):
    gallery: GalleryFolder
    occasion: Occasion
    album: Album

    def fill(self, page: Page) -> Widgets:
        album = self.album
        yield page.title(long_date(self.occasion.started))
        for attempt, cell in self.hang(album.order, page.body):
            note = credit(album.captions[attempt], most_guesses=3)
            yield from self.tile(cell, self.gallery, album, attempt, note)
        left, middle, right = page.foot.columns(3)
        members = [name for score in album.scores if score.won for name in score.members]
        result = [verdict(album), *[list_names(members)] * (0 < len(members) <= MAX_TEAM)]
        yield LeftLabel(left, "\n".join(result), theme.BODY, theme.GOLD)
        yield from self.pages.arrows(middle)
        yield Button(right, _("Save the album (PDF)"), self._export, Style.PRIMARY, icon=icons.BOOK)

    def _export(self) -> None:
        steps = [partial(self._photo, attempt) for attempt in range(len(self.album.captions))]
        stem = f"{_('Talking Stones')} {self.occasion.started:%Y-%m-%d}"
        encode = partial(album_pdf, self.occasion, self.album)
        self.stage.push(BookExport(self.stage, stem, steps, encode))

    def _photo(self, attempt: int) -> bytes:
        try:
            return to_jpeg(still(self.gallery, attempt, PHOTO_SIZE))
        except Problem as problem:
            # One damaged picture must not cost the whole album.
            self.stage.notify(str(problem))
            return to_jpeg(felt(PHOTO_SIZE))
