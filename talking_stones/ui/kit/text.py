"""Measuring, wrapping and rendering text in any script. Lengths here are pixels."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import pygame

from talking_stones.text.fonts import DIRECTION_MARKS, MAIN_FONT, Run, font_for, runs
from talking_stones.text.wrapping import Span, line_at, line_spans, longest_start, unbreakable
from talking_stones.ui.kit.caches import keeps_surfaces
from talking_stones.ui.kit.theme import Colour

LINE_SPACING = 1.24
_ASCENT = 1.1
_SURFACE_HEIGHT = 1.5
_SMALLEST_SHRINK = 0.6
_SNUG = 0.85


@dataclass(frozen=True)
class Block:
    """Text made to fit a box."""

    lines: tuple[str, ...]
    size: int
    clipped: bool = False

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_SPACING

    @property
    def width(self) -> int:
        return max(width(line, self.size) for line in self.lines)


def _open_font(path: Path, size: int, script: str | None) -> pygame.Font:
    font = pygame.Font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


_bundled_font = lru_cache(maxsize=96)(_open_font)
# Each size of a Chinese font takes megabytes.
_system_font = lru_cache(maxsize=8)(_open_font)


def _font_of(run: Run, size: int) -> pygame.Font:
    bundled = run.font is MAIN_FONT or run.font.parent == MAIN_FONT.parent
    font = _bundled_font if bundled else _system_font
    if not run.right_to_left:
        return font(run.font, size, None)
    hebrew = any("\u0590" <= char <= "\u05ff" for char in run.text)
    return font(run.font, size, "Hebr" if hebrew else "Arab")


def _drawable_runs(line: str) -> list[Run]:
    """Characters that make SDL raise, or draw nothing, are replaced one for one."""
    if line and line.isascii() and line.isprintable():
        return [Run(line, 0, MAIN_FONT, right_to_left=False)]
    return runs(line, _drawable_character)


def _drawable_character(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return char if char in "\u200c\u200d" else "\u200d"
    if kind in ("Cc", "Zl", "Zp") or (kind == "Zs" and font_for(char) != MAIN_FONT):
        return " "
    return char if kind != "Cs" and font_for(char) else "¤"


@lru_cache(maxsize=4096)
def width(line: str, size: int) -> int:
    return sum(_font_of(run, size).size(run.text)[0] for run in _drawable_runs(line))


def caret_offset(line: str, index: int, size: int) -> int:
    """How far from the left the gap before `line[index]` is, in a line from `line_at`."""
    # Pasted text may begin with direction marks of its own, which are not drawn.
    index, left = max(0, index - len(line[1:]) + len(line[1:].lstrip(DIRECTION_MARKS))), 0
    for run in _drawable_runs(line):
        font, into = _font_of(run, size), index - run.start
        whole = font.size(run.text)[0]
        if 0 < into <= len(run.text) or index == run.start == 0:
            part = font.size(run.text[:into])[0]
            return left + (whole - part if run.right_to_left else part)
        left += whole
    return left


@keeps_surfaces(megabytes=20)
def render(line: str, size: int, colour: Colour) -> pygame.Surface:
    """One line, with its baseline at the same height whichever fonts it needs."""
    surface = pygame.Surface((width(line, size) + 2, size * _SURFACE_HEIGHT), pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    left = 0
    for run in _drawable_runs(line):
        font = _font_of(run, size)
        if advance := font.size(run.text)[0]:
            glyphs = font.render(run.text, True, colour)
            surface.blit(glyphs, (left, round(size * _ASCENT) - font.get_ascent()))
            left += advance
    return surface


def wrap(text: str, size: int, room: float) -> list[Span]:
    return line_spans(text, lambda line: width(line, size), room)


@lru_cache(maxsize=1024)
def fit(text: str, size: int, least_size: int, room: tuple[int, int]) -> Block:
    """Wrap, then shrink, and as a last resort break words or end in an ellipsis."""
    smallest = max(4, round(least_size * _SMALLEST_SHRINK))
    if "\n" not in text and width(text, size) > room[0]:
        # A slightly smaller line looks better than one word on a line of its own.
        snug = int(size * room[0] / width(text, size))
        if snug >= least_size * _SNUG and width(text, snug) <= room[0]:
            size = snug
    pieces = unbreakable(text)
    while True:
        most_lines = int(room[1] / (size * LINE_SPACING) + 0.15)
        last_try = size <= smallest
        if last_try or (most_lines and all(width(piece, size) <= room[0] for piece in pieces)):
            lines = [line_at(text, span).strip() for span in wrap(text, size, room[0])]
            if len(lines) <= max(1, most_lines):
                return Block(tuple(lines), size)
            if last_try:
                *kept, last = lines[: max(1, most_lines)]
                spare = room[0] - width("…", size)
                last = last[: longest_start(last, partial(width, size=size), spare)]
                return Block((*kept, f"{last}…"), size, clipped=True)
        size = max(smallest, min(size - 1, round(size * 0.95)))
