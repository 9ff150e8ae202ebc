"""What the computer says. Each guess comes with its drawing, for those who do not read."""

from talking_stones.decks.drawings import drawing_for, has_drawing
from talking_stones.decks.languages import halves, in_language
from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood, Remark
from talking_stones.rules.stones import Motif
from talking_stones.text.i18n import _
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.art.ink import draw_in_ink
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.voice import Voice
from talking_stones.ui.kit.widget import Widget


def draw_motif_ink(canvas: Canvas, box: Box, motif: Motif) -> None:
    """A mash-up's two drawings share the box."""
    parts = halves(motif)
    places = (box.rows if box.height > box.width else box.columns)(len(parts), 0)
    for part, place in zip(parts, places, strict=True):
        if drawing := drawing_for(part):
            draw_in_ink(canvas, place, drawing)


class MotifCard(Widget):
    """A motif's drawing with its word, beside it in a wide box and under it in a tall one."""

    motif: Motif
    heading: str = ""
    with_drawing: bool = True

    @property
    def is_drawn(self) -> bool:
        return self.with_drawing and all(map(has_drawing, halves(self.motif)))

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 12, blur=6)
        canvas.rounded(self.box, theme.CREAM, 12)
        inner = self.box.inset(max(6, min(self.box.width, self.box.height) / 18))
        if self.box.width > 1.5 * self.box.height:
            picture, words = inner.cut_left(
                inner.height * self.is_drawn * len(halves(self.motif)), 10
            )
            heading, word = words.cut_top(26 * bool(self.heading), 0)
            size, align = 40.0, Align.START
        else:
            heading, rest = inner.cut_top(30 * bool(self.heading), 0)
            word, picture = rest.cut_bottom(inner.height * 0.2, 0)
            size, align = min(48, word.height * 0.62), Align.MIDDLE
        if self.heading:
            canvas.text(self.heading, heading, theme.SMALL + 1, theme.TERRACOTTA, align)
        if self.is_drawn:
            draw_motif_ink(canvas, picture, self.motif)
        hint = f" ({self.motif.hint})" if self.motif.hint and not self.with_drawing else ""
        canvas.text(self.motif.text + hint, word, size, theme.INK, align)


def say_remark(voice: Voice, remark: Remark, language: str | None = None) -> None:
    if not remark.is_hurried:
        voice.say(remark.words, None if remark.fields else language, **remark.fields)
    if remark.motif:
        voice.name(in_language(remark.motif, language).text, language)


def draw_speech(
    canvas: Canvas, box: Box, remark: Remark | None, language: str | None = None
) -> None:
    """The computer's face, and a bubble."""
    if remark is None:
        return
    face, bubble = box.cut_left(min(box.height, 96), 14)
    draw_face(canvas, face, remark.mood)
    tail = Box(bubble.x - 13, bubble.centre[1] - 11, 16, 22)
    canvas.svg('<path d="M16 0 L0 15 L16 22 Z" fill="#ffffff"/>', tail, (16, 22))
    canvas.rounded(bubble, theme.WHITE, 20)
    words = bubble.inset(14, 5)
    if remark.motif is None:
        canvas.text(remark.text, words, 28, theme.INK, Align.START)
        return
    picture, words = words.cut_left(words.height * has_drawing(remark.motif), 12)
    lead, word = words.cut_top(words.height * 0.36, 0)
    sure = remark.mood in (Mood.SURE, Mood.DELIGHTED)
    guess = _("{motif}!") if sure else _("{motif}?")
    draw_motif_ink(canvas, picture, remark.motif)
    canvas.text(remark.text, lead, theme.BODY, theme.FADED_INK, Align.START)
    said = guess.format(motif=in_language(remark.motif, language).text)
    canvas.text(said, word, 42, theme.INK, Align.START)
