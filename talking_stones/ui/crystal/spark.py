"""Three drawings for a Teller who is stuck."""

from collections.abc import Iterator, Sequence
from functools import partial

from talking_stones.decks.drawings import drawing_for
from talking_stones.look.layout import Box
from talking_stones.rules.stones import Motif
from talking_stones.ui.art.ink import draw_in_ink
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Label, Painting, Panel
from talking_stones.ui.kit.widget import Widget


def spark(motifs: Sequence[Motif], column: Box) -> Iterator[Widget]:
    for motif, card in zip(motifs, column.rows(len(motifs), 8), strict=True):
        word, picture = card.inset(8).cut_bottom(28, 0)
        yield Panel(card, theme.CREAM, theme.RADIUS)
        if drawing := drawing_for(motif):
            yield Painting(picture, partial(draw_in_ink, drawing=drawing))
        yield Label(word, motif.text, theme.SMALL + 2, theme.INK)
