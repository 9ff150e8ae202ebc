"""The storybook as a PDF: a cover, then each Tableau beside its part of the story."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from itertools import count

from talking_stones.export import chapters
from talking_stones.export.chapters import Chapter, Paragraph, book_title
from talking_stones.export.pdf import Document, Paper, line_height
from talking_stones.look import palette
from talking_stones.look.layout import Box
from talking_stones.rules.crystal import Part, Phase, State
from talking_stones.text.fonts import RIGHT_TO_LEFT
from talking_stones.text.i18n import _, long_date

PICTURE_PIXELS = (1200, 1200)

_MARGIN = 18
_PICTURE_WIDTH = 122
_GUTTER = 12
_PENCIL = (190, 180, 160)
_CAPTION = 11.0
_TEXT_SIZES = (17.0, 15.5, 14.0)  # The largest at which a chapter has one page.
_PARAGRAPH_GAP = 5.0
_RULED_LINE = 9.0  # Wide enough for a child's handwriting.
_LEAST_RULED = {Part.FRAGMENT: 4, Part.OUTCOME: 3, Part.CLOSURE: 3, Part.PROBLEM: 2}


def storybook_pdf(state: State, day: datetime, paper: Paper, jpegs: Iterable[bytes]) -> bytes:
    """`jpegs` holds one for the cover, and then one for each chapter."""
    book, pictures = Document(book_title(state), paper, landscape=True), iter(jpegs)
    _cover(book, state, day, next(pictures))
    folios = count(2)
    for chapter, jpeg in zip(chapters.chapters(state), pictures, strict=True):
        _chapter(book, chapter, partial(_open_page, book, book_title(state), chapter, jpeg, folios))
    if state.phase is Phase.OVER:
        foot = book.page.inset(_MARGIN, 9).cut_bottom(9)[0]
        book.text(_("The End"), foot, 17, palette.TERRACOTTA, align="centre", middle=True)
    return book.to_bytes()


def _cover(book: Document, state: State, day: datetime, picture: bytes) -> None:
    book.new_page()
    book.rectangle(book.page.inset(9), outline=palette.GOLD, radius=4, thickness=0.9)
    book.rectangle(book.page.inset(11), outline=palette.GOLD, radius=3, thickness=0.25)
    title, motto, image, names, date = book.page.inset(_MARGIN).stack(22, 10, 104, 17, 8, gap=2.5)
    book.text(book_title(state), title, 40, palette.FELT, align="centre", middle=True)
    book.text(chapters.epigraph(), motto, 13, palette.TERRACOTTA, align="centre")
    book.image(picture, image)
    book.text(chapters.authors(state), names, 17, align="centre", middle=True)
    book.text(long_date(day), date, 12, palette.FADED_INK, align="centre")


def _chapter(book: Document, chapter: Chapter, open_page: Callable[[], Box]) -> None:
    column = open_page()

    def height(paragraph: Paragraph, size: float) -> float:
        typed = len(book.wrap(paragraph.text, column.width, size)) * line_height(size)
        ruled = _LEAST_RULED.get(paragraph.part, 2) * _RULED_LINE
        return line_height(_CAPTION) + (typed or ruled) + _PARAGRAPH_GAP

    fitting = (
        s for s in _TEXT_SIZES if sum(height(p, s) for p in chapter.paragraphs) <= column.height
    )
    size = next(fitting, _TEXT_SIZES[-1])
    pages: list[list[Paragraph]] = [[]]
    for paragraph in chapter.paragraphs:
        needed = sum(height(each, size) for each in (*pages[-1], paragraph)) - _PARAGRAPH_GAP
        if pages[-1] and needed > column.height:
            pages.append([])
        pages[-1].append(paragraph)
    for page in pages:
        column = column if page is pages[0] else open_page()
        spare = column.height + _PARAGRAPH_GAP - sum(height(each, size) for each in page)
        ruled, y = _ruled_lines(page, int(spare / _RULED_LINE)), column.y
        for paragraph in page:
            y += book.text(
                paragraph.caption, Box(column.x, y, column.width, 5), _CAPTION, palette.TERRACOTTA
            )
            for line in book.wrap(paragraph.text, column.width, size):
                if y + line_height(size) > column.bottom + 1:  # One passage can outgrow a page.
                    y = open_page().y
                spare = column.width - book.width_of(line, size)
                book.write_line(line, column.x + spare * line.startswith(RIGHT_TO_LEFT), y, size)
                y += line_height(size)
            for _line in range(ruled[paragraph]):
                y += _RULED_LINE
                book.rule((column.x, y), (column.right, y), _PENCIL)
            y += _PARAGRAPH_GAP


def _ruled_lines(page: list[Paragraph], spare: int) -> Counter[Paragraph]:
    """What was only spoken gets lines for a pen, and shares whatever room the page has left."""
    least = Counter({each: _LEAST_RULED.get(each.part, 2) for each in page if not each.text})
    lines = least.copy()
    for _line in range(spare if least else 0):
        lines[min(least, key=lambda each: lines[each] / least[each])] += 1
    return lines


def _open_page(
    book: Document, title: str, chapter: Chapter, picture: bytes, folios: Iterator[int]
) -> Box:
    """Start a page with the Tableau on its left, and return the column left for the story."""
    book.new_page()
    head, page = book.page.inset(_MARGIN).cut_top(15, 7)
    name, running = head.cut_bottom(2, 0)[1].cut_left(_PICTURE_WIDTH, _GUTTER)
    book.text(chapter.title, name, 26, palette.FELT, middle=True)
    book.text(title, running, 12, palette.FADED_INK, align="right", middle=True)
    book.rule((head.x, head.bottom), (head.right, head.bottom), palette.GOLD, 0.6)
    left, column = page.cut_left(_PICTURE_WIDTH, _GUTTER)
    frame, credits = left.cut_top(_PICTURE_WIDTH, 4)
    book.image(picture, frame)
    book.text(chapter.credits, credits, 11, palette.FADED_INK, align="centre")
    foot = book.page.inset(_MARGIN, 9).cut_bottom(6)[0]
    book.text(str(next(folios)), foot, 10, palette.FADED_INK, align="right")
    return column
