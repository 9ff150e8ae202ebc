"""Small cards, several to a page."""

from talking_stones.decks.wording import card_notes, motif_notes
from talking_stones.look.layout import Box
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Pressable
from talking_stones.ui.kit.canvas import Align, Canvas

_WORD_SIZE = 21
_ROOM_FOR_A_NOTE = 70


def draw_tile(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.shadow(box)
    canvas.rounded(box, theme.CREAM)
    band, words = box.cut_top(36, 2)
    with canvas.clipped(band):
        canvas.rounded(box, theme.WALNUT)
    number, remark = band.inset(14, 2).cut_left(64, 0)
    canvas.text(str(card.number), number, 22, theme.CREAM, Align.START)
    remark = remark.cut_right(26, 4)[1]
    canvas.text(card_notes(card), remark, theme.TINY, theme.PARCHMENT, Align.END)
    rows = words.cut_bottom(4, 0)[1].inset(12, 0).rows(MOTIFS_PER_CARD, 0)
    for place, (motif, row) in enumerate(zip(card.motifs, rows, strict=True), 1):
        if place > 1:
            canvas.fill(Box(row.x, row.y, row.width, 1), theme.PARCHMENT)
        numeral, rest = row.cut_left(18, 6)
        canvas.text(str(place), numeral, theme.SMALL, theme.TERRACOTTA)
        _draw_motif(canvas, rest, motif)


def _draw_motif(canvas: Canvas, box: Box, motif: Motif) -> None:
    """The notes go beside the word where they fit. The editor always shows them."""
    canvas.text(motif.text, box, _WORD_SIZE, theme.INK, Align.START)
    spare = box.cut_left(canvas.fit(motif.text, box, _WORD_SIZE).width / canvas.scale, 8)[1]
    notes = motif_notes(motif)
    if notes and spare.width >= _ROOM_FOR_A_NOTE and not canvas.fit(notes, spare, 13).clipped:
        canvas.text(notes, spare, 13, theme.FADED_INK, Align.END)


class CardTile(Pressable):
    """Opens its card for editing."""

    card: Card

    def draw(self, canvas: Canvas) -> None:
        draw_tile(canvas, self.box, self.card)
        pencil = Box.around((self.box.right - 22, self.box.y + 18), 20)
        canvas.icon(icons.PENCIL, pencil, theme.GOLD if self.hovered else theme.PARCHMENT)
        if self.hovered:
            canvas.rounded(self.box.inset(-2), theme.GOLD, theme.RADIUS + 2, outline=3)
        self.draw_focus(canvas, self.box)
