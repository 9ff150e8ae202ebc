"""The story so far: its Tableaus, and the passages that matter now, in type for the whole table."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from talking_stones.export.chapters import caption
from talking_stones.look.layout import Box
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play.crystal.moment import Moment
from talking_stones.rules.crystal import Part, Passage, State
from talking_stones.text.i18n import _
from talking_stones.text.wrapping import line_at
from talking_stones.ui.crystal.pictures import draw_close_up
from talking_stones.ui.kit import text, theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets

_CAPTION = 25
_SMALL_PICTURES = 54


class Miniature(Pressable):
    tableau: Tableau
    number: int

    def draw(self, canvas: Canvas) -> None:
        canvas.rounded(self.box, theme.FELT, 8)
        draw_close_up(canvas, self.box.inset(2), self.tableau)
        canvas.rounded(self.box, theme.GOLD if self.hovered else theme.HAIRLINE, 8, outline=1.5)
        corner = self.box.inset(5, 1)
        canvas.text(str(self.number), corner, theme.TINY, theme.CREAM, Align.START, Align.START)
        self.draw_focus(canvas, self.box.inset(2), 6)


def recap(
    now: Moment, panel: Box, canvas: Canvas, open_chapter: Callable[[int], object]
) -> Widgets:
    state, box = now.state, panel.inset(14, 10)
    told = now.progress.tableaus[: state.story[-1].turn + 1]
    yield Panel(panel)
    if any(passage.text for passage in state.story):
        pictures, words = box.cut_top(_SMALL_PICTURES, 4)
        cells = pictures.cut_left(min(box.width, 84 * len(told)))[0].columns(len(told), 4)
        yield from _passages(state, words, canvas)
    else:
        heading, pictures = box.cut_top(30, 6)
        across = 1 + (len(told) > 3) + (len(told) > 10)
        rows = -(-len(told) // across)
        height = min(pictures.height, rows * 0.75 * box.width / across)
        cells = pictures.cut_top(height)[0].grid(across, rows, 5)
        yield Label(heading, _("The story so far"), theme.BODY - 2, theme.GOLD)
    for index, (tableau, cell) in enumerate(zip(told, cells, strict=False)):
        hint = _("Open Tableau {number} and its part of the story.").format(number=index + 1)
        opening = partial(open_chapter, index)
        yield Miniature(cell, f"tableau {index + 1}", opening, tableau, index + 1, hint=hint)


def _by_importance(state: State) -> list[int]:
    """The latest fragment and the last word, and then the newest."""
    story = state.story
    typed = [place for place in reversed(range(len(story))) if story[place].text]
    fragments = [place for place in typed if story[place].part is Part.FRAGMENT]
    return list(dict.fromkeys([*fragments[:1], typed[0], *typed]))


def _passages(state: State, box: Box, canvas: Canvas) -> Widgets:
    """A long one is cut short rather than set small. Its Tableau opens it in full."""
    pixels = canvas.font_pixels(theme.BODY)
    step, left = pixels * text.LINE_SPACING / canvas.scale, box.height
    places, shown = _by_importance(state), {}
    lines_of = partial(_lines, pixels=pixels, width=box.width * canvas.scale)
    least = [_CAPTION + len(lines_of(state.story[place], most=2)) * step for place in places[:3]]
    for rank, place in enumerate(places):
        owed = sum(least[rank + 1 :])
        most = max(int((left - _CAPTION - owed) / step), min(2, int((left - _CAPTION) / step)))
        lines = lines_of(state.story[place], most=most)
        if most < 1 or (rank > 2 and lines[-1].endswith("…")):
            break
        shown[place], left = lines, left - _CAPTION - len(lines) * step
    order = sorted(shown)
    for earlier, place in pairwise(order[:1] + order):
        skips = any(passage.text for passage in state.story[earlier + 1 : place])
        said = ("… " if skips else "") + caption(state, state.story[place])
        heading, box = box.cut_top(_CAPTION, 0)
        words, box = box.cut_top(len(shown[place]) * step, 0)
        yield LeftLabel(heading, said, theme.SMALL, theme.GOLD)
        yield Label(words, "\n".join(shown[place]), align=Align.START, vertical=Align.START)


def _lines(passage: Passage, pixels: int, width: float, most: int) -> list[str]:
    words = " ".join(passage.text.split())
    spans = text.wrap(words, pixels, width - text.width("…", pixels) - 2)
    lines = [line_at(words, span).strip() for span in spans[: max(1, most)]]
    return lines if len(spans) <= most else [*lines[:-1], f"{lines[-1]}…"]
