"""What all our PDFs are made with: the palette, text in any script, and a few shapes.

Lengths are in millimetres from the top left of the page, and type sizes in points.
"""

import io
import locale
import logging
import os
import re
import sys
import unicodedata
from enum import Enum
from pathlib import Path
from typing import Literal

from talking_stones.look import palette
from talking_stones.look.layout import Box
from talking_stones.text import fonts
from talking_stones.text.wrapping import line_at, line_spans, unbreakable

Colour = tuple[int, int, int]
Align = Literal["left", "centre", "right"]

MM_PER_POINT = 25.4 / 72
LEADING = 1.22

_LETTER_COUNTRIES = {
    "US": "United States", "CA": "Canada", "MX": "Mexico", "PH": "Philippines", "CL": "Chile",
    "CO": "Colombia", "VE": "Venezuela", "PR": "Puerto Rico", "CR": "Costa Rica",
    "GT": "Guatemala", "PA": "Panama", "SV": "El Salvador", "NI": "Nicaragua", "BZ": "Belize",
}  # fmt: skip
_NO_GLYPH = "?"


class Paper(Enum):
    A4 = (210.0, 297.0)
    LETTER = (215.9, 279.4)

    @classmethod
    def usual(cls, desktop_country: str = "") -> "Paper":
        """The size that printers hold where this computer is."""
        places = [os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG")]
        if sys.platform == "win32":
            places.append(locale.setlocale(locale.LC_CTYPE))  # Such as "English_Canada.1252".
        countries = (re.search(r"[_-]([^_.@-]+)(?:[.@]|$)", place or "") for place in places)
        country = next((found[1] for found in countries if found), desktop_country)
        is_letter = country in (*_LETTER_COUNTRIES, *_LETTER_COUNTRIES.values())
        return cls.LETTER if is_letter else cls.A4


def line_height(size: float) -> float:
    return size * MM_PER_POINT * LEADING


class Document:
    def __init__(self, title: str, paper: Paper = Paper.A4, *, landscape: bool = False) -> None:
        from fpdf import FPDF  # Takes most of a second, so not before it is needed.

        # fontTools reports every font table that it leaves out of the file.
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        width, height = paper.value[::-1] if landscape else paper.value
        self.page = Box(0, 0, width, height)
        self._pdf = FPDF(unit="mm", format=(width, height))
        self._pdf.set_auto_page_break(False)
        self._pdf.set_margin(0)
        self._pdf.c_margin = 0
        self._pdf.alias_nb_pages("")  # Or a player called {nb} would become the page count.
        self._pdf.set_title("".join(filter(str.isprintable, title)))
        self._pdf.set_creator("Talking Stones")
        self._families: dict[Path, str] = {}
        self._widths: dict[str, float] = {}

    def new_page(self, background: Colour | None = None) -> None:
        self._pdf.add_page()
        if background:
            self.rectangle(self.page, fill=background)

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = palette.INK,
        *,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Write `text` wrapped, at `size` or as much smaller as fits. Returns the height taken."""
        size, lines = self.fit(text, box, size)
        height = len(lines) * line_height(size)
        top = box.y + (box.height - height) / 2 if middle else box.y
        for index, line in enumerate(lines):
            spare = box.width - self.width_of(line, size)
            left = box.x + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
            self.write_line(line, left, top + index * line_height(size), size, colour)
        return height

    def fit(self, text: str, box: Box, size: float) -> tuple[float, list[str]]:
        """The largest size up to `size` at which `text` fits `box`, and its lines at that size."""
        # Shrink by up to 40% rather than break a word.
        longest = max((self.width_of(word, size) for word in unbreakable(text)), default=0)
        if longest > box.width:
            size *= max(0.6, 0.99 * box.width / longest)
        while True:
            lines = self.wrap(text, box.width, size)
            if len(lines) * line_height(size) <= box.height + 0.01 or size < 2:
                return size, lines
            size *= 0.95

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        """Lines no wider than `width`. A line break in `text` starts a new one."""
        text = "\n".join(text.replace("\t", " ").splitlines())
        spans = line_spans(text, lambda line: self.width_of(line, size), width) if text else []
        return [line_at(text, span).rstrip() for span in spans]

    def width_of(self, line: str, size: float) -> float:
        if line not in self._widths:
            self._widths[line] = (
                sum(self._select(run, 10) for run in fonts.runs(line, _drawable)) / 10
            )
        return self._widths[line] * size

    def write_line(
        self, line: str, x: float, y: float, size: float, colour: Colour = palette.INK
    ) -> None:
        """One line as it is, with its top at `y`."""
        self._pdf.set_text_color(*colour)
        for run in fonts.runs(line, _drawable):
            width = self._select(run, size)
            self._pdf.set_xy(x, y)
            self._pdf.cell(width, line_height(size), run.text)
            x += width

    def rectangle(
        self,
        box: Box,
        *,
        fill: Colour | None = None,
        outline: Colour | None = None,
        radius: float = 0,
        thickness: float = 0.3,
    ) -> None:
        style = self._paint(fill, outline, thickness)
        self._pdf.rect(box.x, box.y, box.width, box.height, style, radius > 0, radius)

    def ellipse(self, box: Box, fill: Colour, *, degrees: float = 0) -> None:
        style = self._paint(fill, None, 0)
        with self._pdf.rotation(degrees, box.x + box.width / 2, box.y + box.height / 2):
            self._pdf.ellipse(box.x, box.y, box.width, box.height, style)

    def rule(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        colour: Colour = palette.PARCHMENT,
        thickness: float = 0.2,
    ) -> None:
        self._paint(None, colour, thickness)
        self._pdf.line(*start, *end)

    def image(self, picture: bytes, box: Box) -> None:
        """A JPEG or an SVG, as large as fits `box` and in its middle."""
        source = io.BytesIO(picture)
        self._pdf.image(source, box.x, box.y, box.width, box.height, keep_aspect_ratio=True)

    def _paint(self, fill: Colour | None, outline: Colour | None, thickness: float) -> str:
        if fill:
            self._pdf.set_fill_color(*fill)
        if outline:
            self._pdf.set_draw_color(*outline)
            self._pdf.set_line_width(thickness)
        return ("D" if outline else "") + ("F" if fill else "")

    def _select(self, run: fonts.Run, size: float) -> float:
        """Make ready to write `run`, and return its width."""
        if run.font not in self._families:
            self._families[run.font] = f"font{len(self._families)}x"
            self._pdf.add_font(self._families[run.font], fname=run.font)
        self._pdf.set_font(self._families[run.font], size=size)
        # Shaping is slow, and only scripts that join or reorder their letters need it.
        if run.right_to_left:
            self._pdf.set_text_shaping(True, direction="rtl")
        else:
            self._pdf.set_text_shaping(any(unicodedata.category(c)[0] == "M" for c in run.text))
        return float(self._pdf.get_string_width(run.text))


def _drawable(char: str) -> str:
    kind = unicodedata.category(char)
    if kind in ("Cc", "Cs"):
        return ""
    if fonts.font_for(char):
        return char
    if char.isspace():
        return " "
    return "" if kind in ("Cf", "Mn") else _NO_GLYPH
