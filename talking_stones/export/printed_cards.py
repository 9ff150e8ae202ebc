"""A deck on paper: cards to cut out, or the compact sheet that the Master holds in paper mode."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.wording import misprint, motif_notes
from talking_stones.export.ink import SIDE, in_ink
from talking_stones.export.pdf import Document, Paper, line_height
from talking_stones.look import palette
from talking_stones.look.layout import DIE_PIPS, Box
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif, Origin
from talking_stones.text.i18n import _, card_language

# As wide as bridge cards. Nine go on either paper, with room for the crop marks.
_CARD_WIDTH, _CARD_HEIGHT = 57.0, 82.0
_ACROSS = _DOWN = 3
_SHEET_ACROSS = _SHEET_DOWN = 5
_MARGIN = 11.0

Face = Callable[[Document, Card, Box], None]


class Layout(StrEnum):
    CARDS = "cards"
    SHEET = "sheet"
    PICTURES = "pictures"
    """Cards with each motif's drawing, for those who do not read yet."""


def pages_of(deck: Deck, layout: Layout) -> list[tuple[Card, ...]]:
    size = _SHEET_ACROSS * _SHEET_DOWN if layout is Layout.SHEET else _ACROSS * _DOWN
    return [deck.cards[at : at + size] for at in range(0, len(deck.cards), size)]


def printed_cards(
    deck: Deck, layout: Layout, paper: Paper, pages: Iterable[tuple[Card, ...]]
) -> bytes:
    """`pages` are those of `pages_of`. They come one by one, so a window can show progress."""
    document, code, count = Document(deck.name, paper), deck.code, len(pages_of(deck, layout))
    face = _pictures if layout is Layout.PICTURES else _words
    draw = _sheet_page if layout is Layout.SHEET else partial(_cut_out_page, face)
    for number, cards in enumerate(pages, 1):
        document.new_page()
        folio = _("Page {number} of {count}").format(number=number, count=count)
        draw(document, deck.name, code, cards, folio)
    return document.to_bytes()


def _cut_out_page(
    face: Face, document: Document, name: str, code: str, cards: tuple[Card, ...], folio: str
) -> None:
    block = document.page.centred(_ACROSS * _CARD_WIDTH, _DOWN * _CARD_HEIGHT).moved(0, -2)
    for card, cut in zip(cards, block.grid(_ACROSS, _DOWN, 0), strict=False):
        face(document, card, _card(document, card, cut, code))
    rows = -(-len(cards) // _ACROSS)
    _crop_marks(document, block.cut_top(rows * _CARD_HEIGHT)[0], rows)
    footer = Box(block.x + 3, block.bottom + 7, block.width - 6, 4)
    document.text(name, Box(footer.x, footer.y, 110, 4), 8, palette.FADED_INK)
    document.text(folio, footer, 8, palette.FADED_INK, align="right")


def _crop_marks(document: Document, block: Box, rows: int) -> None:
    for column in range(_ACROSS + 1):
        x = block.x + column * _CARD_WIDTH
        document.rule((x, block.y - 6), (x, block.y - 1), palette.INK)
        document.rule((x, block.bottom + 1), (x, block.bottom + 6), palette.INK)
    for row in range(rows + 1):
        y = block.y + row * _CARD_HEIGHT
        document.rule((block.x - 6, y), (block.x - 1, y), palette.INK)
        document.rule((block.right + 1, y), (block.right + 6, y), palette.INK)
        # Where four cards meet, a small cross guides the scissors once the edges are gone.
        for column in range(1, _ACROSS):
            x = block.x + column * _CARD_WIDTH
            document.rule((x - 1, y), (x + 1, y), palette.FADED_INK, 0.1)
            document.rule((x, y - 1), (x, y + 1), palette.FADED_INK, 0.1)


def _card(document: Document, card: Card, cut: Box, code: str) -> Box:
    """Draw a card without its motifs, and return the box that is left for them."""
    face = cut.inset(2.5)
    document.rectangle(face, fill=palette.CREAM, outline=palette.FELT, radius=3, thickness=0.5)
    band = Box(face.x, face.y, face.width, 11.5)
    _band(document, band, 3)
    title = Box(band.x + 3.5, band.y, 15, band.height)
    document.text(card.label or str(card.number), title, 18, palette.CREAM, middle=True)
    if card.label:
        note = Box(band.x + 15, band.y + 1, 21, band.height - 2)
        text = _("card {number}, printed “{label}”").format(number=card.number, label=card.label)
        document.text(text, note, 6.5, palette.GOLD, middle=True)
    _cairn(document, band.right - 8, band.bottom - 1.8)
    foot = Box(face.x + 3.5, face.bottom - 4.6, face.width - 7, 4)
    document.text(code, foot, 6, palette.FADED_INK, align="right", middle=True)
    if card.origin is Origin.INVENTED:
        document.text(_("invented"), foot, 6, palette.FADED_INK, middle=True)

    return Box(face.x + 3.5, band.bottom + 1, face.width - 7, face.height - band.height - 6)


def _words(document: Document, card: Card, box: Box) -> None:
    for number, row in enumerate(box.rows(MOTIFS_PER_CARD, 0), 1):
        _die(document, Box(row.x, row.y + (row.height - 5.6) / 2, 5.6, 5.6), number)
        _motif(document, card.motif(number), row.cut_left(8, 0)[1].inset(0, 0.4))
        document.rule((row.x, row.bottom), (row.right, row.bottom))


def _pictures(document: Document, card: Card, box: Box) -> None:
    for number, cell in enumerate(box.inset(-1, 0).grid(2, 3, 0.6), 1):
        motif, (word, top) = card.motif(number), cell.cut_bottom(3.6, 0)
        _die(document, Box(cell.x, cell.y + 1, 4.4, 4.4), number)
        if drawing := drawing_for(motif, card_language()):
            square = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}"'
            document.image(
                f"<svg {square}>{in_ink(drawing)}</svg>".encode(), top.cut_left(4.6, 0)[1].fitted(1)
            )
            document.text(motif.text, word.cut_left(2, 0)[1], 7, align="centre", middle=True)
        else:
            _motif(document, motif, cell.cut_left(5.4, 0)[1], 9)


def _band(document: Document, band: Box, radius: float) -> None:
    """A heading that is rounded at the top only."""
    document.rectangle(band, fill=palette.FELT, radius=radius)
    document.rectangle(band.cut_top(radius, 0)[1], fill=palette.FELT)


def _cairn(document: Document, x: float, ground: float, scale: float = 1) -> None:
    """Three balanced pebbles."""
    stones = (
        (9.0, 3.3, 3, palette.PARCHMENT),
        (6.6, 2.8, -7, palette.TERRACOTTA),
        (4.0, 2.2, 10, palette.GOLD),
    )
    for width, height, degrees, colour in stones:
        box = Box(x - width * scale / 2, ground - height * scale, width * scale, height * scale)
        document.ellipse(box, colour, degrees=degrees)
        ground -= (height - 0.15) * scale


def _die(document: Document, box: Box, number: int) -> None:
    document.rectangle(box, fill=palette.WHITE, outline=palette.FELT, radius=1.1, thickness=0.25)
    step, pip = box.width * 0.26, box.width * 0.19
    for row, column in (divmod(place, 3) for place in DIE_PIPS[number]):
        spot = Box.around(box.centre, pip).moved((column - 1) * step, (row - 1) * step)
        document.ellipse(spot, palette.INK)


def _motif(document: Document, motif: Motif, box: Box, size: float = 12) -> None:
    """The word, and under it in small type whatever else the Master should know."""
    note = motif_notes(motif)
    if not note:
        document.text(motif.text, box, size, middle=True)
        return
    split = box.height * 0.6
    word = Box(box.x, box.y, box.width, split)
    fitted, lines = document.fit(motif.text, word, size)
    # Move the word down, so that it stands right above its note.
    drop = split - len(lines) * line_height(fitted)
    document.text(motif.text, Box(box.x, box.y + drop, box.width, split - drop), fitted)
    below = Box(box.x, box.y + split - 0.2, box.width, box.height - split + 0.2)
    document.text(note, below, max(6, size * 0.56), palette.WALNUT)


def _sheet_page(
    document: Document, name: str, code: str, cards: tuple[Card, ...], folio: str
) -> None:
    area = document.page.inset(_MARGIN)
    _cairn(document, area.x + 6, area.y + 12, 1.35)
    document.text(name, Box(area.x + 15, area.y, area.width - 66, 8), 18, palette.FELT, middle=True)
    advice = _("The screen must show the same deck code as this sheet.")
    document.text(advice, Box(area.x + 15, area.y + 8, area.width - 66, 4), 8, palette.FADED_INK)
    badge = Box(area.right - 48, area.y + 1, 48, 10.5)
    document.rectangle(badge, fill=palette.GOLD, radius=2.5)
    label = _("Deck code {code}").format(code=code)
    document.text(label, badge.inset(2), 13, align="centre", middle=True)
    grid = Box(area.x, area.y + 15, area.width, area.height - 20)
    for card, box in zip(cards, grid.grid(_SHEET_ACROSS, _SHEET_DOWN, 2), strict=False):
        _sheet_card(document, card, box)
    footer = Box(area.x, area.bottom - 3.5, area.width, 3.5)
    if any(card.origin is Origin.INVENTED for card in cards):
        note = _("* Invented for this game by a language model, and not the publisher's.")
        document.text(note, Box(footer.x, footer.y, 150, footer.height), 7, palette.FADED_INK)
    document.text(folio, footer, 7, palette.FADED_INK, align="right")


def _sheet_card(document: Document, card: Card, box: Box) -> None:
    """Headed by its number, not its label, since that is what the screen calls it."""
    document.rectangle(box, outline=palette.FELT, radius=1.8, thickness=0.25)
    band = Box(box.x, box.y, box.width, 5.6)
    _band(document, band, 1.8)
    title = f"{card.number}{'*' if card.origin is Origin.INVENTED else ''}"
    inside = Box(band.x + 2, band.y, band.width - 4, band.height)
    document.text(title, inside, 11, palette.CREAM, middle=True)
    if card.label:
        document.text(misprint(card.label), inside, 7, palette.GOLD, align="right", middle=True)
    body = Box(box.x + 0.4, band.bottom + 0.3, box.width - 0.8, box.height - band.height - 1)
    for index, row in enumerate(body.rows(MOTIFS_PER_CARD, 0)):
        if index % 2:
            document.rectangle(row, fill=palette.CREAM)
        place, word = row.inset(0.8, 0).cut_left(4.4, 0)
        document.text(str(index + 1), place.moved(0.8, 0), 8.5, palette.TERRACOTTA, middle=True)
        _motif(document, card.motifs[index], word, 9.5)
