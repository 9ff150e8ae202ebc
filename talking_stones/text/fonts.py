"""Which font draws which character, and in what order. The screen and the PDFs share this."""

import os
import sys
import unicodedata
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from talking_stones.bundled import ASSETS

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"  # Both are invisible.
DIRECTION_MARKS = LEFT_TO_RIGHT + RIGHT_TO_LEFT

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
# Bidirectional classes. Any other character takes the direction of the one before it.
_PLAIN_KINDS = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON")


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


@lru_cache(maxsize=64)
def direction_mark(paragraph: str) -> str:
    """Put this before each of its lines. It is empty where no letter reads from right to left.

    The first letter decides, unless it begins a name in a sentence of ours: "שרה wins!".
    """
    if paragraph.startswith((LEFT_TO_RIGHT, RIGHT_TO_LEFT)):
        return paragraph[0]
    kinds = [] if paragraph.isascii() else list(map(unicodedata.bidirectional, paragraph))
    if {"R", "AL"}.isdisjoint(kinds):
        return ""
    letters = [kind for kind in kinds if kind in ("L", "R", "AL")]
    goes_on_in_lower_case = "L" in kinds and paragraph[kinds.index("L")].islower()
    ours = goes_on_in_lower_case and (letters[-1] == "L" or letters.count("L") * 2 > len(letters))
    return LEFT_TO_RIGHT if letters[0] == "L" or ours else RIGHT_TO_LEFT


def set_apart(name: str) -> str:
    """So that a right-to-left name turns neither its list nor its neighbours round."""
    return f"{LEFT_TO_RIGHT}{name}{LEFT_TO_RIGHT}" if direction_mark(name) else name


def runs(line: str, drawable: Callable[[str], str] = str) -> list[Run]:
    """Cut a line into runs, in the order in which they stand from left to right.

    `drawable` replaces each character. A direction mark at the start is obeyed and left out.
    """
    mark, typed = direction_mark(line), line.lstrip(DIRECTION_MARKS)
    # What is not drawn keeps its place, as a character without width.
    line = "".join((char not in DIRECTION_MARKS and drawable(char)) or "\u200c" for char in typed)
    levels = _levels(typed, mark)
    fonts: list[Path] = []
    for index, char in enumerate(line):
        if fonts and unicodedata.category(char) in ("Mn", "Cf"):
            fonts.append(fonts[-1])
        elif levels[index] % 2 and ord(char) in _characters(_RIGHT_TO_LEFT_FONT):
            fonts.append(_RIGHT_TO_LEFT_FONT)
        else:
            fonts.append(font_for(char) or MAIN_FONT)
    found = []
    for (font, level), stretch in groupby(levels, lambda index: (fonts[index], levels[index])):
        start, *others = sorted(stretch)
        found.append(Run(line[start : start + 1 + len(others)], start, font, level % 2 == 1))
    return found


def left_to_right(line: str) -> list[int]:
    """The indices of its characters, in the order in which they are seen."""
    return list(_levels(line, direction_mark(line)))


def _has_ink(char: str) -> bool:
    return not char.isspace() and unicodedata.category(char) != "Cf"


def _levels(line: str, mark: str) -> dict[int, int]:
    """Each character's index, from left to right, with its level. Odd levels read leftwards."""
    if not (mark and line):
        return dict.fromkeys(range(len(line)), 0)
    # The library's one call gives only the reordered text, and shaping needs the runs as typed.
    from bidi import algorithm as bidi

    level = int(mark == RIGHT_TO_LEFT)
    kinds = [k if k in _PLAIN_KINDS else "NSM" for k in map(unicodedata.bidirectional, line)]
    chars = [{"at": at, "level": level, "type": k, "orig": k} for at, k in enumerate(kinds)]
    text = bidi.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level], "chars": chars}
    bidi.calc_level_runs(text)
    bidi.resolve_weak_types(text)
    bidi.resolve_neutral_types(text, False)
    bidi.resolve_implicit_levels(text, False)
    bidi.reorder_resolved_levels(text, False)
    return {char["at"]: char["level"] for char in text["chars"]}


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
