"""Flows a chapter's paragraphs onto as many leaves of the storybook as they need."""

from collections.abc import Callable, Sequence
from functools import partial

from talking_stones.export.chapters import Chapter, Paragraph
from talking_stones.look.layout import Box
from talking_stones.text.i18n import _
from talking_stones.text.wrapping import line_at
from talking_stones.ui.kit import icons, text, theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.marks import draw_badge

_SIZE, _NOTE_SIZE = theme.SMALL + 2, theme.TINY + 2
_CAPTION = 26
_PADDING = 5


def leaves_of(
    chapter: Chapter, column: Box, canvas: Canvas, write: Callable[[Paragraph], object]
) -> list[list["Excerpt"]]:
    pixels = canvas.font_pixels(_SIZE)
    step = pixels * text.LINE_SPACING / canvas.scale
    room = (column.width - 4 * _PADDING) * canvas.scale - 2
    around = _CAPTION + 2 * _PADDING
    leaves: list[list[Excerpt]] = [[]]
    for paragraph in chapter.paragraphs:
        words, name = paragraph.text, f"passage {paragraph.passage}"
        lines = [line_at(words, span) for span in text.wrap(words, pixels, room)]
        while lines:
            y = leaves[-1][-1].box.bottom if leaves[-1] else column.y
            fitting = int((column.bottom - y - around) / step)
            if fitting < min(len(lines), 3) and leaves[-1]:
                leaves.append([])
                continue
            here, lines = lines[: max(1, fitting)], lines[max(1, fitting) :]
            box = Box(column.x, y, column.width, around + len(here) * step)
            leaves[-1].append(Excerpt(box, name, partial(write, paragraph), paragraph, here))
    return leaves


class Excerpt(Pressable):
    """As much of a paragraph as its leaf holds."""

    paragraph: Paragraph
    lines: Sequence[str]

    def draw(self, canvas: Canvas) -> None:
        paragraph = self.paragraph
        heading, words = self.box.inset(2 * _PADDING, _PADDING).cut_top(_CAPTION, 0)
        if self.hovered or self.focused:
            canvas.rounded(self.box, theme.PARCHMENT, 10)
        if self.focused:
            canvas.rounded(self.box, theme.INK, 10, outline=2.5)
        if self.takes_pointer:
            pencil, heading = heading.cut_right(20, 4)
            canvas.icon(icons.PENCIL, pencil, theme.FADED_INK, 1.8)
        badge, heading = heading.cut_left(20, 7)
        draw_badge(canvas, badge, paragraph.seat)
        canvas.text(paragraph.caption, heading, _NOTE_SIZE, theme.TERRACOTTA, Align.START)
        if paragraph.text:
            canvas.text("\n".join(self.lines), words, _SIZE, theme.INK, Align.START, Align.START)
        else:
            canvas.text(_("This was told aloud."), words, _NOTE_SIZE, theme.FADED_INK, Align.START)
