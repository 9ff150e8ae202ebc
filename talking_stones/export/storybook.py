"""The storybook as a PDF: a cover, then each Tableau beside its part of the story."""

import io
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from talking_stones.export import pdf
from talking_stones.export.chapters import (
    Chapter,
    Paragraph,
    authors,
    book_title,
    chapters,
    epigraph,
)
from talking_stones.export.pdf import Document, Paper, line_height
from talking_stones.look import palette
from talking_stones.look.layout import Box
from talking_stones.rules.crystal import State
from talking_stones.text.i18n import long_date

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_PIXELS = (1200, 1200)

_MARGIN = 18
_PICTURE_WIDTH = 122
_GUTTER = 12
_CAPTION, _TEXT = 10.5, 14.5
_PARAGRAPH_GAP = 5.5


def storybook_pdf(state: State, day: datetime, paper: Paper, images: Iterable["Image"]) -> bytes:
    """`images` holds one for the cover, and then one for each chapter."""
    book, pictures = Document(book_title(), paper, landscape=True), iter(images)
    _cover(book, state, day, next(pictures))
    for chapter, picture in zip(chapters(state), pictures, strict=True):
        _chapter(book, chapter, picture)
    return book.to_bytes()


def _jpeg(picture: "Image") -> bytes:
    """The felt's weave would cost megabytes a page if it were kept exactly."""
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


def _cover(book: Document, state: State, day: datetime, picture: "Image") -> None:
    book.new_page()
    page = book.page.inset(_MARGIN)

    def band(top: float, height: float) -> Box:
        return Box(page.x, page.y + top, page.width, height)

    book.text(book_title(), band(0, 20), 38, palette.FELT, align="centre")
    book.text(epigraph(), band(20, 12), 13, palette.TERRACOTTA, align="centre")
    book.image(_jpeg(picture), band(34, 106))
    book.text(authors(state), band(145, 17), 16, align="centre", middle=True)
    book.text(long_date(day), band(164, 8), 12, palette.FADED_INK, align="centre")


def _chapter(book: Document, chapter: Chapter, picture: "Image") -> None:
    column = _open_page(book, chapter, picture)
    y = column.y
    for paragraph in chapter.paragraphs:
        for line, size, colour in _lines(book, paragraph, column.width):
            # A caption needs room for a line under it, so that it is never left alone.
            if y + line_height(size) + line_height(_TEXT) * (size == _CAPTION) > column.bottom:
                y = _open_page(book, chapter, picture).y
            book.write_line(line, column.x, y, size, colour)
            y += line_height(size)
        if not paragraph.text:  # It was only spoken: leave a line for a pen.
            book.rule((column.x, y + 1), (column.right, y + 1))
        y += _PARAGRAPH_GAP


def _lines(
    book: Document, paragraph: Paragraph, width: float
) -> Iterator[tuple[str, float, pdf.Colour]]:
    for line in book.wrap(paragraph.caption, width, _CAPTION):
        yield line, _CAPTION, palette.TERRACOTTA
    for line in book.wrap(paragraph.text, width, _TEXT) or [""]:
        yield line, _TEXT, palette.INK


def _open_page(book: Document, chapter: Chapter, picture: "Image") -> Box:
    """Start a page with the Tableau on its left, and return the column left for the story."""
    book.new_page()
    page = book.page.inset(_MARGIN)
    book.text(chapter.title, Box(page.x, page.y, page.width, 13), 26, palette.FELT)
    book.rule((page.x, page.y + 15), (page.right, page.y + 15), palette.GOLD, 0.6)
    frame = Box(
        page.x, page.y + 23, _PICTURE_WIDTH, _PICTURE_WIDTH * picture.height / picture.width
    )
    book.image(_jpeg(picture), frame)
    book.text(
        chapter.credits,
        Box(page.x, frame.bottom + 4, frame.width, 18),
        11,
        palette.FADED_INK,
        align="centre",
    )
    left = frame.right + _GUTTER
    return Box(left, frame.y, page.right - left, page.bottom - frame.y)
