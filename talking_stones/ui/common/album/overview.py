"""The pictures of one evening of Talking Stones."""

from collections.abc import Iterator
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
from talking_stones.ui.common.tiles import Thumbnails, Tile, still, wall
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.controls import Pages
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.screen import Screen, Stage


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    stage.push(AlbumScreen(stage, gallery, gallery.occasion(), gallery.read(ALBUM_FILE, ALBUM)))


def _draw_heart(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.centre, box.width / 2, theme.TERRACOTTA)
    canvas.icon(icons.HEART, box.inset(7), theme.CREAM, 2.6)


class Pictures:
    """Makes the tiles for pictures of the gallery. A click opens one."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._thumbnails = stage, Thumbnails()

    def tile(
        self, cell: Box, gallery: GalleryFolder, album: Album, attempt: int, note: str = ""
    ) -> Iterator[Widget]:
        def show() -> None:
            self._stage.push(PictureScreen(self._stage, gallery, album, attempt))

        motif, name = album.captions[attempt].motif, f"picture {attempt + 1}"
        subject, paint = (gallery.name, attempt), partial(still, gallery, attempt)
        yield Tile(cell, motif, show, self._thumbnails, subject, paint, note, name=name)
        if attempt == album.favourite:
            yield Painting(Box(cell.x + 12, cell.y + 12, 40, 40), _draw_heart)


class AlbumScreen(Screen):
    def __init__(
        self, stage: Stage, gallery: GalleryFolder, occasion: Occasion, album: Album
    ) -> None:
        super().__init__(stage)
        self._gallery, self._occasion, self._album = gallery, occasion, album
        self._pictures = Pictures(stage)
        self._pages = Pages(8)

    def build(self, area: Box) -> Iterator[Widget]:
        frame, album = Page(area), self._album
        yield from frame.heading(long_date(self._occasion.started), self.back)
        for attempt, cell in wall(frame.body, self._pages, album.order):
            note = credit(album.captions[attempt], most_guesses=3)
            yield from self._pictures.tile(cell, self._gallery, album, attempt, note)
        left, middle, right = frame.foot.columns(3)
        members = [name for score in album.scores if score.won for name in score.members]
        result = [verdict(album), *[list_names(members)] * (0 < len(members) <= MAX_TEAM)]
        yield Label(left, "\n".join(result), theme.BODY, theme.GOLD, Align.START)
        yield from self._pages.arrows(middle)
        yield Button(right, _("Save the album (PDF)"), self._export, Style.PRIMARY, icon=icons.BOOK)

    def _export(self) -> None:
        steps = [partial(self._photo, attempt) for attempt in range(len(self._album.captions))]
        stem = f"{_('Talking Stones')} {self._occasion.started:%Y-%m-%d}"
        encode = partial(album_pdf, self._occasion, self._album)
        self.stage.push(BookExport(self.stage, stem, steps, encode))

    def _photo(self, attempt: int) -> bytes:
        try:
            return to_jpeg(still(self._gallery, attempt, PHOTO_SIZE))
        except Problem as problem:
            # One damaged picture must not cost the whole album.
            self.stage.notify(str(problem))
            return to_jpeg(felt(PHOTO_SIZE))
