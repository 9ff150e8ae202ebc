"""Motif cards, face up and face down."""

from dataclasses import replace

from talking_stones.decks.wording import motif_notes
from talking_stones.look.layout import Box
from talking_stones.rules.stones import Card, Motif
from talking_stones.text.i18n import _
from talking_stones.ui.art.pebbles import pebble
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas

ASPECT = 0.74
_BACK = (158, 66, 46)
_EMBLEM = ((20, -0.13, 0.08), (3, 0.13, 0.08), (13, 0, -0.13))


def draw_back(canvas: Canvas, box: Box) -> None:
    unit = box.width / 100
    canvas.shadow(box, 7 * unit, blur=max(3, 3 * unit))
    canvas.rounded(box, theme.CREAM, 7 * unit)
    canvas.rounded(box.inset(4 * unit), _BACK, 4 * unit)
    canvas.rounded(box.inset(9 * unit), theme.GOLD, 2 * unit, outline=0.7 * unit)
    canvas.disc(box.centre, 32 * unit, theme.FELT)
    canvas.disc(box.centre, 32 * unit, theme.GOLD, outline=1.2 * unit)
    x, y = box.centre
    for stone, right, down in _EMBLEM:
        place = (x + right * box.width, y + down * box.width)
        canvas.sprite(pebble(stone, round(12 * unit * canvas.scale)), place)


def draw_pile(canvas: Canvas, box: Box) -> None:
    card = box.inset(box.width * 0.04).fitted(ASPECT)
    for depth in (1, 0, -1):
        draw_back(canvas, card.moved(depth * card.width * 0.03, depth * card.width * 0.04))


def title(card: Card) -> str:
    return _("card {number}").format(number=card.number)


def draw_face(canvas: Canvas, box: Box, card: Card, marked: int, *, is_last: bool) -> None:
    """Its type suits the one who sits at the laptop, and is too small for the room."""
    canvas.shadow(box, 20, blur=12)
    canvas.rounded(box, theme.CREAM, 20)
    head, rest = box.inset(16, 14).cut_top(42, 4)
    label, note = head.inset(10, 0).cut_left(64, 4)
    canvas.text(card.label or str(card.number), label, theme.HEADING, theme.TERRACOTTA, Align.START)
    if card.label:
        canvas.text(title(card), note, theme.TINY, theme.FADED_INK, Align.END)
    canvas.fill(Box(head.x + 8, head.bottom, head.width - 16, 2), theme.TERRACOTTA)
    shown = entries(card, marked)
    heights = [rest.height / (len(shown) + 0.7) * (1.7 if hers else 1) for _n, hers in shown]
    for place, row in enumerate(rest.moved(0, 2).stack(*heights, gap=0)):
        number, hers = shown[place]
        is_next = shown[place - 1][1] and not is_last
        if is_next:  # She will go straight on to this one.
            canvas.rounded(row.inset(0, 3), theme.GOLD, 10, outline=2.5)
            tag = row.inset(12, 5).cut_top(18)[0]
            canvas.text(_("Remember this too"), tag, theme.TINY, theme.TERRACOTTA, Align.END)
        words = row.cut_top(15 * is_next, 0)[1]
        draw_motif(canvas, words, number, card.motif(number), marked=hers)


def entries(card: Card, marked: int) -> list[tuple[int, bool]]:
    """Each motif's number, and whether it is the one to shape. A mash-up stands once."""
    if not card.motif(marked).is_mash_up:
        return [(n, n == marked) for n in range(1, 7)]
    firsts = (n for n in range(1, 7) if card.motif(n) != card.motif(n - 1))
    return [(n, card.motif(n) == card.motif(marked)) for n in firsts]


def draw_motif(canvas: Canvas, box: Box, number: int, motif: Motif, *, marked: bool) -> None:
    ink = theme.INK if marked else theme.FADED_INK
    if marked:
        canvas.rounded(box.inset(0, 2), theme.GOLD, 10)
        canvas.rounded(box.inset(0, 2), theme.INK, 10, outline=2)
    numeral, words = box.inset(8, 3).cut_left(22, 6)
    canvas.text(motif.label or str(number), numeral, theme.SMALL, ink)
    if notes := motif_notes(replace(motif, label=None)):
        small, words = words.cut_bottom(words.height * 0.38, 0)
        canvas.text(notes, small, theme.TINY, ink, Align.START, Align.START)
    canvas.text(motif.text, words, 27 if marked else theme.SMALL + 2, ink, Align.START)
