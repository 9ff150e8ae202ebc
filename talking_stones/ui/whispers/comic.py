"""A chain's panels, as the reveal, the comic strip and the GIF all draw them."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from talking_stones.decks.drawings import built_in_id, has_drawing
from talking_stones.decks.languages import halves
from talking_stones.look.layout import GAP, Box
from talking_stones.physics.stones.picture import Picture
from talking_stones.rules.stones import Motif
from talking_stones.storage.whispers import Panel, Strip
from talking_stones.text.i18n import _, card_language
from talking_stones.ui.art.stones import frame_around, render_picture
from talking_stones.ui.common.exporting import to_image
from talking_stones.ui.common.speech import draw_motif_ink
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas

if TYPE_CHECKING:
    from PIL.Image import Image

GIF_FRAMES_A_SECOND = 6.25
_GROWING, _HOLDING = 10, 15  # Frames of the GIF.
_PANEL, _TITLE, _MOST_ACROSS = (380, 330), 64, 5

Frames = Mapping[int, Sequence[Picture]]
"""The time-lapse of each picture, by its number."""


def heading(strip: Strip) -> str:
    return _("{first}… {last}").format(first=strip.words[0], last=strip.words[-1])


def caption(panel: Panel) -> str:
    if panel.by is None:
        return _("It began as…")
    sentence = _("{name} saw…") if panel.word else _("{name} shaped…")
    return sentence.format(name=panel.by)


def draw_word(canvas: Canvas, box: Box, panel: Panel) -> None:
    """With its drawing if it has one, so that those who do not read can laugh too."""
    size = min(96, box.height * 0.26)
    word = panel.word or ""
    motif = Motif(word.rpartition(" · ")[2], id=panel.motif_id)
    motif = replace(motif, id=built_in_id(motif, card_language()))
    if panel.motif_id != "" and motif.id and all(map(has_drawing, halves(motif))):
        box, picture = box.cut_bottom(box.height * 0.34, 0)
        draw_motif_ink(canvas, picture, motif)
    canvas.text(word, box, size, theme.INK)


def draw_panel(canvas: Canvas, box: Box, panel: Panel, frames: Frames, progress: float = 1) -> None:
    canvas.rounded(box, theme.CREAM, 10)
    words, body = box.inset(8).cut_top(box.height * 0.13, 2)
    canvas.text(caption(panel), words, words.height * 0.6, theme.TERRACOTTA)
    if panel.word:
        draw_word(canvas, body.inset(6), panel)
    elif film := frames.get(panel.picture or 0):
        rect, picture = canvas.pixels(body), film[int((len(film) - 1) * progress)]
        canvas.surface.blit(render_picture(picture, rect.size, crop=frame_around(*film)), rect)


def comic_strip(strip: Strip, frames: Frames) -> "Image":
    count, (width, height) = len(strip.panels), _PANEL
    across = count if count <= _MOST_ACROSS else math.ceil(count / 2)
    rows = math.ceil(count / across)
    size = (across * (width + GAP) + GAP, rows * (height + GAP) + GAP + _TITLE)
    canvas = Canvas.blank(size, 1.5, theme.WALNUT)
    title, body = canvas.area.inset(GAP).cut_top(_TITLE, 0)
    canvas.text(heading(strip), title.moved(0, -GAP / 2), theme.TITLE, theme.GOLD)
    for panel, cell in zip(strip.panels, body.flow(count, across, width, height), strict=True):
        draw_panel(canvas, cell, panel, frames)
    return to_image(canvas.surface)


def gif_steps(strip: Strip, frames: Frames) -> list[Callable[[], "Image"]]:
    def frame(panel: Panel, progress: float) -> "Image":
        canvas = Canvas.blank((560, 460), 1, theme.WALNUT)
        draw_panel(canvas, canvas.area.inset(10), panel, frames, progress)
        return to_image(canvas.surface)

    growing, holding = [n / _GROWING for n in range(1, _GROWING)], [1.0] * _HOLDING
    return [
        partial(frame, panel, progress)
        for panel in strip.panels
        for progress in (holding if panel.word else [*growing, *holding])
    ]
