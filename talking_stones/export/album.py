"""An evening of Talking Stones as a PDF album."""

from collections.abc import Iterable, Sequence

from talking_stones.export import pdf
from talking_stones.export.captions import credit, honours, verdict
from talking_stones.export.pdf import Document, Paper
from talking_stones.look import palette
from talking_stones.look.layout import Box
from talking_stones.storage.album import Album, Caption
from talking_stones.storage.occasion import Occasion
from talking_stones.text.i18n import _, list_names, long_date, ngettext

PHOTO_SIZE = (1000, 700)
_MARGIN = 16.0
_ACROSS, _DOWN, _GUTTER = 2, 3, 8.0


def album_pdf(occasion: Occasion, album: Album, paper: Paper, jpegs: Iterable[bytes]) -> bytes:
    """`jpegs` holds one image of `PHOTO_SIZE` for each caption."""
    photos = list(jpegs)
    heading = f"{_('Talking Stones')} · {long_date(occasion.started)}"
    document = Document(heading, paper)
    _cover(document, occasion, album, photos)
    cells = document.page.inset(_MARGIN).grid(_ACROSS, _DOWN, _GUTTER)
    for index, attempt in enumerate(album.order):
        page, place = divmod(index, _ACROSS * _DOWN)
        if place == 0:
            document.new_page(palette.CREAM)
            foot = Box(_MARGIN, document.page.bottom - 13, document.page.width - 2 * _MARGIN, 6)
            document.text(heading, foot, 9, palette.FADED_INK)
            document.text(str(page + 2), foot, 9, palette.FADED_INK, align="right")
        _mounted(document, cells[place], album.captions[attempt], photos[attempt])
    return document.to_bytes()


def _mounted(document: Document, cell: Box, caption: Caption, photo: bytes) -> None:
    document.rectangle(cell, fill=palette.WHITE, outline=palette.PARCHMENT, radius=2)
    inner = cell.inset(3)
    height = min(inner.height - 17, inner.width * PHOTO_SIZE[1] / PHOTO_SIZE[0])
    document.image(photo, Box(inner.x, inner.y, inner.width, height))
    top = (inner.y + height + inner.bottom - 15) / 2 + 1
    document.text(caption.motif, Box(inner.x, top, inner.width, 8), 16, align="centre", middle=True)
    below = Box(inner.x, top + 8, inner.width, 7.5)
    document.text(credit(caption, most_guesses=6), below, 9, palette.FADED_INK, align="centre")


def _cover(document: Document, occasion: Occasion, album: Album, photos: Sequence[bytes]) -> None:
    document.new_page(palette.CREAM)
    page = document.page
    width = page.width - 2 * _MARGIN

    def line(text: str, y: float, height: float, size: float, colour: pdf.Colour) -> None:
        box = Box(_MARGIN, y, width, height)
        document.text(text, box, size, colour, align="centre", middle=True)

    document.rectangle(Box(0, 0, page.width, 58), fill=palette.FELT)
    document.rectangle(Box(0, 58, page.width, 3), fill=palette.WALNUT)
    line(_("Talking Stones"), 14, 22, 46, palette.CREAM)
    line(long_date(occasion.started), 38, 10, 18, palette.GOLD)
    if photos:
        mount = Box((page.width - 126) / 2, 72, 126, 90)
        document.rectangle(mount, fill=palette.WHITE, outline=palette.PARCHMENT, radius=2)
        document.image(photos[album.cover], mount.inset(3))
    line(verdict(album), 167, 16, 26, palette.TERRACOTTA)
    _scores(document, Box(_MARGIN + 6, 190, width / 2 - 12, page.bottom - 190 - _MARGIN), album)
    for index, honour in enumerate(honours(album)):
        x, y, room = page.width / 2 + 10, 190 + index * 25, width / 2 - 16
        document.text(honour.feat, Box(x, y, room, 6), 11, palette.TERRACOTTA)
        document.text(honour.who, Box(x, y + 5, room, 8), 16, middle=True)
        document.text(honour.detail, Box(x, y + 13, room, 9), 11, palette.FADED_INK)


def _scores(document: Document, box: Box, album: Album) -> None:
    in_teams = any(score.members for score in album.scores)
    step = min(18 if in_teams else 11, box.height / max(1, len(album.scores)))
    for index, score in enumerate(sorted(album.scores, key=lambda score: -score.stones)):
        row = Box(box.x, box.y + index * step, box.width, step)
        stones = ngettext("{count} stone", "{count} stones", score.stones).format(
            count=score.stones
        )
        line, below = row.cut_top(step * (0.55 if in_teams else 1), 0)
        if score.members:
            document.text(list_names(score.members), below, 9, palette.FADED_INK)
        document.text(score.name, line.cut_right(26, 0)[1], 14, middle=True)
        document.text(stones, line, 12, palette.FADED_INK, align="right", middle=True)
        document.rule((row.x, row.bottom), (row.right, row.bottom))
