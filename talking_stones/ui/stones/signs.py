"""What is written on and around the felt while the Master shapes."""

from dataclasses import replace
from functools import partial

from talking_stones.decks.languages import in_language, words_for
from talking_stones.look.layout import Box
from talking_stones.rules.stones import Card, Phase, RoomView, Turn
from talking_stones.text.i18n import _
from talking_stones.ui.art import card
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, Painting, Panel
from talking_stones.ui.kit.widget import Widgets


def invitation(
    felt: Box, view: RoomView, sheet_code: str | None, *, shows_card: bool, eyes_were_shut: bool
) -> Widgets:
    """Until the first touch: where the motif is, and how to begin."""
    heading, below = felt.cut_top(44, 0)[1].cut_top(66, 0)
    if sheet_code:
        check = _("Read it from the sheet marked {code}.").format(code=sheet_code)
        yield Label(heading, _place_on_sheet(view), 54, theme.GOLD)
        yield Label(below.cut_top(36)[0], check)
    elif shows_card:
        yield Label(heading, _("Your motif is marked below. Keep this screen to yourself."), 32)
    elif eyes_were_shut:
        yield Label(heading, _("Eyes open!"), 54)
    else:
        yield Label(heading, _("Forgotten it? Peek!"), 40)
    if view.round == 1 and view.sand == view.full_sand:
        start = below.moved(0, 36 if sheet_code else 0).cut_top(36)[0]
        yield Label(start, _("The sand runs from your first touch."), colour=theme.MIST)


def reminders(felt: Box, view: RoomView, *, on_paper: bool) -> Widgets:
    """Along the top edge, clear of the corners, which the heap takes."""
    notes = [_("Children may lay arrows")] if view.player.child else []
    if on_paper and view.phase is Phase.SHAPING:
        notes.append(_place_on_sheet(view))
    places = felt.moved(0, -10).cut_top(36)[0].spread(len(notes), 240)
    for note, sign in zip(notes, places, strict=True):
        yield Panel(sign)
        yield Label(sign.inset(10, 1), note)


def _place_on_sheet(view: RoomView) -> str:
    return _("Card {card}, motif {motif}").format(card=view.card_number, motif=view.motif_number)


def masters_card(turn: Turn, view: RoomView) -> Card:
    """In her language."""
    motifs = (in_language(motif, view.player.language) for motif in turn.card.motifs)
    return replace(turn.card, motifs=tuple(motifs))


def also_counts(turn: Turn, view: RoomView) -> str:
    """The motif in the other languages at the table, so that she can judge a guess in any."""
    own = view.player.language or view.language
    return " · ".join(words_for(turn.motif, [own, *view.languages], view.language)[1:])


def other_languages(felt: Box, turn: Turn, view: RoomView) -> Widgets:
    if words := also_counts(turn, view):
        yield Label(
            felt.cut_top(60)[0].cut_left(380)[0],
            words,
            theme.SMALL,
            theme.MIST,
            Align.START,
            Align.START,
        )


def card_strip(rail: Box, turn: Turn, view: RoomView) -> Widgets:
    yield Panel(rail, theme.CREAM, radius=10)
    label, rail = rail.cut_left(120, 0)
    yield Label(label.inset(6, 2), card.title(turn.card), theme.SMALL, theme.TERRACOTTA)
    entries = card.entries(turn.card, turn.motif_number)
    left, unit = rail.x, (rail.width - 4) / (len(entries) + 0.8)
    for number, marked in entries:
        box = Box(left, rail.y, unit * (1.8 if marked else 1), rail.height)
        motif = masters_card(turn, view).motif(number)
        yield Painting(box, partial(card.draw_motif, number=number, motif=motif, marked=marked))
        left = box.right
