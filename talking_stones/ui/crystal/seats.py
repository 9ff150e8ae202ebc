"""Every player's stash, and what a click on it means in each phase."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.crystal.messages import Pick
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Action, Phase, Piece, State
from talking_stones.text.i18n import _
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.pieces import Drop, Offer, heap
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.widget import Widgets

_TALLEST = 124
_GAP = 5
_HEADER = 27


def places(state: State, column: Box) -> dict[int, Box]:
    """While the Tableau is built, only the two who may add to it have one."""
    building = state.phase is Phase.BUILDING
    seats = (state.turn.builder, state.turn.teller) if building else state.seats
    boxes = column.centred(height=len(seats) * (_TALLEST + _GAP)).rows(len(seats), _GAP)
    return dict(zip(seats, boxes, strict=True))


def stashes(game: Controls, column: Box, drop: Drop) -> Widgets:
    """Clockwise from whoever acts, so that Tab reaches their stash first."""
    state = game.session.state
    boxes = places(state, column)
    for seat in sorted(boxes, key=lambda seat: (seat - state.actor) % len(state.seats)):
        yield Painting(boxes[seat], partial(_draw_seat, state, seat))
        row = boxes[seat].inset(8, 4).cut_top(_HEADER, 0)[1].centred(height=74)
        stash = state.stashes[seat]
        if not stash:
            yield Label(row, _("No pyramids left"), theme.SMALL, theme.MIST)
        offers = partial(offer, game, seat)
        yield from heap(row, f"stash {seat}", stash, offers, Align.START, drop=drop)


def offer(game: Controls, seat: int, piece: Piece) -> Offer | None:
    state = game.session.state
    acts = seat == state.actor
    match state.phase:
        case Phase.GIVING if acts:
            return _to_perform(game, crystal.Give(seat, piece))
        case Phase.BUILDING if not game.session.why_not(crystal.AddPiece(seat, piece)):
            return _to_perform(game, crystal.AddPiece(seat, piece))
        case Phase.OFFERING_SENTENCE:
            return _to_perform(game, crystal.BuySentence(seat, piece))
        case Phase.POSING_PROBLEM if acts:
            return Offer(partial(game.do, Pick((piece,))))
        case Phase.BIDDING if acts:
            return _to_bid(game, piece)
    return None


def _to_perform(game: Controls, action: Action) -> Offer:
    return Offer(partial(game.do, action), game.session.why_not(action))


def _to_bid(game: Controls, piece: Piece) -> Offer:
    """A pyramid joins those picked where the rules let it, and otherwise takes their place."""
    state, picked = game.session.state, game.session.now.progress.picked
    joins = not crystal.must_follow(state) and all(p.colour == piece.colour for p in picked)
    pick = partial(game.do, Pick((*picked, piece) if joins else (piece,)))
    may_bid = piece in crystal.biddable(state)
    return Offer(pick, None if may_bid else game.session.why_not(crystal.Bid((piece,))))


def _draw_seat(state: State, seat: int, canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.SHEET, 12)
    if seat == state.actor and state.phase is not Phase.OFFERING_SENTENCE:
        canvas.rounded(box, theme.GOLD, 12, outline=3)
    badge, header = box.inset(9, 5).cut_top(_HEADER - 2)[0].cut_left(_HEADER - 3, 7)
    draw_badge(canvas, badge, seat)
    if role := _role(state, seat):
        title, colour = role
        words = canvas.fit(title, Box(0, 0, 78, header.height), theme.TINY).width / canvas.scale
        chip, header = header.cut_right(words + 14, 4)
        canvas.rounded(chip.inset(0, 2), colour, 10)
        canvas.text(title, chip.inset(5, 0), theme.TINY, theme.INK)
    canvas.text(state.names[seat], header, theme.SMALL + 1, align=Align.START)


def _role(state: State, seat: int) -> tuple[str, theme.Colour] | None:
    """A Builder who is the Shadow too is called what matters at this point."""
    turn = state.turn
    builds = seat == turn.builder and state.phase in (Phase.GIVING, Phase.BUILDING, Phase.CLOSING)
    if seat == turn.shadow and not builds:
        return _("Shadow"), theme.SALMON
    if seat == turn.teller:
        return _("Teller"), theme.GOLD
    return (_("Builder"), theme.MIST) if seat == turn.builder else None
