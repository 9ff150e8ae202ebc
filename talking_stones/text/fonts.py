"""Which font draws which character, and in what order. The screen and the PDFs share this."""

import os
import sys
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from talking_stones.bundled import ASSETS

MAIN_FONT = ASSETS / "fonts" / "nunito-bold.ttf"
_RIGHT_TO_LEFT_FONT = ASSETS / "fonts" / "rubik-bold.ttf"
_BUNDLED = (MAIN_FONT, _RIGHT_TO_LEFT_FONT, ASSETS / "fonts" / "m-plus-rounded-1c-bold.ttf")

# Starts of the file names of wide-ranging fonts on Linux, Windows and macOS, best first.
_SYSTEM_FONT_NAMES = (
    "notosanscjk-bold", "notosanscjk", "notosanssc", "notosansjp", "notosanskr", "sourcehansans",
    "wqy", "droidsansfallback", "msyhbd", "msyh", "yugothb", "meiryo", "msgothic", "malgun",
    "nirmala", "leelaw", "pingfang", "hiragino sans gb", "stheiti", "applesdgothicneo",
    "arial unicode", "notosansdevanagari-bold", "notosansthai-bold", "dejavusans-bold.",
    "segoeuib",
)  # fmt: skip


@dataclass(frozen=True)
class Run:
    """A stretch of text with one font and one direction."""

    text: str
    start: int
    font: Path
    right_to_left: bool


@cache
def font_for(char: str) -> Path | None:
    """The best font that has `char`, if there is one on this computer."""
    if " " <= char <= "~" or "\xa0" <= char <= "\xff" or char in "…–—’“”„œŒ":
        return MAIN_FONT  # Answers nearly every question without opening a font.
    return next((font for font in _fonts() if ord(char) in _characters(font)), None)


def missing_characters(text: str) -> list[str]:
    """The characters of `text` that no font here can draw."""
    return [char for char in dict.fromkeys(text) if _has_ink(char) and not font_for(char)]


def runs(line: str) -> list[Run]:
    """Cut a line into runs, in the order in which they stand from left to right."""
    directions = _directions(line)
    fonts: list[Path] = []
    for char, right_to_left in zip(line, directions, strict=True):
        if fonts and unicodedata.category(char) in ("Mn", "Cf"):
            fonts.append(fonts[-1])
        elif right_to_left and ord(char) in _characters(_RIGHT_TO_LEFT_FONT):
            fonts.append(_RIGHT_TO_LEFT_FONT)
        else:
            fonts.append(font_for(char) or MAIN_FONT)
    found, start = [], 0
    for (font, right_to_left), chars in groupby(zip(fonts, directions, strict=True)):
        end = start + len(list(chars))
        found.append(Run(line[start:end], start, font, right_to_left))
        start = end
    return _in_reading_order(found)


def _has_ink(char: str) -> bool:
    return not char.isspace() and unicodedata.category(char) != "Cf"


def _direction(char: str) -> bool | None:
    kind = unicodedata.bidirectional(char)
    return True if kind in ("R", "AL") else False if kind in ("L", "EN", "AN") else None


def _reads_right_to_left(line: str) -> bool:
    """A sentence of ours with one Hebrew name in it still reads from the left."""
    kinds = {unicodedata.bidirectional(char) for char in line}
    return "L" not in kinds and bool(kinds & {"R", "AL"})


def _directions(line: str) -> list[bool]:
    """Spaces and signs go with their neighbours where those agree, else with the whole line."""
    if line.isascii():
        return [False] * len(line)
    whole = _reads_right_to_left(line)
    own = [_direction(char) for char in line]
    resolved: list[bool] = []
    for index, direction in enumerate(own):
        if direction is None:
            before = resolved[-1] if resolved else whole
            after = next((later for later in own[index:] if later is not None), whole)
            attached = unicodedata.category(line[index]) == "Mn"
            direction = before if before == after or attached else whole
        resolved.append(direction)
    return resolved


def _in_reading_order(found: list[Run]) -> list[Run]:
    blocks = [
        list(block)[:: -1 if right_to_left else 1]
        for right_to_left, block in groupby(found, lambda run: run.right_to_left)
    ]
    if _reads_right_to_left("".join(run.text for run in found)):
        blocks.reverse()
    return [run for block in blocks for run in block]


def _fonts() -> Iterator[Path]:
    yield from _BUNDLED
    yield from _system_fonts()


@cache
def _characters(font: Path) -> Container[int]:
    """Empty for a file that is no font."""
    import uharfbuzz

    try:
        characters: Container[int] = uharfbuzz.Face(font.read_bytes()).unicodes
    except OSError:
        return ()
    return characters


@cache
def _system_fonts() -> list[Path]:
    if sys.platform == "win32":
        folders = [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts")]
    else:
        own = Path("~/.local/share/fonts").expanduser()
        folders = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), own]
    files = sorted(path for folder in folders for path in folder.rglob("*.[ot]t[fc]"))
    wanted = (
        path for name in _SYSTEM_FONT_NAMES for path in files if path.name.lower().startswith(name)
    )
    return list(dict.fromkeys(wanted))
