"""What is written on and around the felt while the Master shapes."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules.stones import Phase, RoomView, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Drawing, Label, Panel
from talking_stones.ui.kit.widget import Widget


def invitation(
    felt: Box, view: RoomView, sheet_code: str | None, *, shows_card: bool
) -> Iterator[Widget]:
    """Until the first touch: where the motif is, and how to begin."""
    heading, below = felt.cut_top(44, 0)[1].cut_top(66, 0)
    if sheet_code:
        check = _("Read it from the sheet marked {code}.").format(code=sheet_code)
        yield Label(heading, _place_on_sheet(view), 54, theme.GOLD)
        yield Label(below.cut_top(36)[0], check)
    elif shows_card:
        yield Label(heading, _("Your motif is marked below. Keep this screen to yourself."), 32)
    else:
        call = _("Eyes open! {name} is the Stone Master.")
        yield Label(heading, call.format(name=view.seats[view.master].name), 40)
    how, start = felt.cut_bottom(46, 8)[1].cut_bottom(76)[0].rows(2, 0)
    advice = _("Drag a stone to move it. Drag on the felt for a line. Hold still for a mound.")
    yield Label(how, advice)
    if not view.sand_runs:
        yield Label(start, _("The sand runs from your first touch."), colour=theme.MIST)


def reminders(felt: Box, view: RoomView, *, on_paper: bool) -> Iterator[Widget]:
    """Along the top edge, clear of the corners, which the heap takes."""
    notes = [_("Arrows are allowed")] if view.seats[view.master].child else []
    if on_paper and view.phase is Phase.SHAPING:
        notes.append(_place_on_sheet(view))
    places = felt.moved(0, -10).cut_top(36)[0].spread(len(notes), 240)
    for note, sign in zip(notes, places, strict=True):
        yield Panel(sign)
        yield Label(sign.inset(10, 1), note)


def _place_on_sheet(view: RoomView) -> str:
    return _("Card {card}, motif {motif}").format(card=view.card_number, motif=view.motif_number)


def card_strip(rail: Box, turn: Turn) -> Iterator[Widget]:
    yield Panel(rail, theme.CREAM, radius=10)
    label, rail = rail.cut_left(120, 0)
    yield Label(label.inset(6, 2), card.title(turn.card), theme.SMALL, theme.TERRACOTTA)
    left, unit = rail.x, (rail.width - 4) / 6.8
    for number in range(1, 7):
        marked = number == turn.motif_number
        box = Box(left, rail.y, unit * (1.8 if marked else 1), rail.height)
        motif = turn.card.motif(number)
        yield Drawing(box, partial(card.draw_motif, number=number, motif=motif, marked=marked))
        left = box.right
