"""The conflict as a duel, with the Teller on the left, the Shadow on the right, and the pool."""

from collections.abc import Callable
from functools import partial

from talking_stones.look.layout import Box, Point
from talking_stones.play.crystal.messages import Pick, Place
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Part, Phase, Piece, Pieces, State
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.crystal import seats
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.donation import donors
from talking_stones.ui.crystal.pieces import Drop, Offer, draw_piece, heap
from talking_stones.ui.crystal.recap import Miniature
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Badge, Label, Painting
from talking_stones.ui.kit.widget import Widgets


class Arena:
    def __init__(self, felt: Box, state: State) -> None:
        self.problem, felt = felt.inset(14, 0).cut_top(0.26 * felt.height, 8)
        foot, felt = felt.cut_bottom(92, 4)
        self.prize, felt = felt.cut_bottom(38, 4)
        left, felt = felt.cut_left(250, 12)
        right, self.pool = felt.cut_right(250, 12)
        teller = state.turn.teller
        self.sides = {teller: left, state.opponent(teller): right}
        cut = foot.cut_left if state.actor == teller else foot.cut_right
        self.stash, self.donors = cut(0.55 * foot.width, 24)

    def point_of(self, place: Place) -> Point:
        return (self.sides.get(place, self.donors) if isinstance(place, int) else self.pool).centre


def duel(game: Controls, felt: Box, open_chapter: Callable[[int], object]) -> Widgets:
    state, now = game.session.state, game.session.now
    arena, picked = Arena(felt, state), now.progress.picked
    picture, words = arena.problem.cut_left(170, 20)
    number = len(state.turns)
    reopen = partial(open_chapter, number - 1)
    yield Miniature(picture.centred(height=128), f"tableau {number}", reopen, now.tableau, number)
    yield from _problem(state, words.cut_right(190, 0)[1])
    yield Painting(arena.pool, partial(_draw_pool, state))
    yield Label(arena.prize, _prize(state), 26, theme.GOLD, name="prize")
    for seat, side in arena.sides.items():
        yield from _side(game, seat, side)
    if state.phase is Phase.SHARING:
        row, to_keep = arena.pool.inset(50, 0).centred(height=130), partial(_to_keep, game)
        yield from heap(row, "pool", state.pool, to_keep, picked=picked)
    elif state.phase is not Phase.RESOLVING:
        align = Align.START if state.actor == state.turn.teller else Align.END
        name, stash = f"stash {state.actor}", state.stashes[state.actor]
        offers, drop = partial(seats.offer, game, state.actor), Drop(arena.pool)
        yield from heap(arena.stash, name, stash, offers, align, picked=picked, drop=drop)
    if state.phase is Phase.BIDDING:
        yield from donors(game, arena.donors)


def _problem(state: State, box: Box) -> Widgets:
    """The problem as it was typed, and under it the latest answer."""
    said = [each for each in state.story if each.turn == len(state.turns) - 1 and each.text]
    problem = next((each.text for each in said if each.part is Part.PROBLEM), None)
    untyped = _("{shadow} brings trouble. Will {teller} find a way out?").format(
        teller=state.names[state.turn.teller], shadow=state.names[state.opponent(state.turn.teller)]
    )
    if said and said[-1].part is not Part.PROBLEM:
        latest, box = box.cut_bottom(0.4 * box.height, 0)
        yield Label(latest, " ".join(said[-1].text.split()), theme.BODY, theme.MIST)
    yield Label(box, " ".join((problem or untyped).split()), 40, theme.SALMON, name="problem")


def _prize(state: State) -> str:
    if not state.stakes:
        return _("Whoever bids last decides how it ends, and wins half of the pool.")
    words = _(
        "{winner} decides how it ends, and wins {share} of the {pool}. {loser} gets the rest."
    )
    if state.phase is Phase.BIDDING:
        words = _("If {name} gives in, {winner} decides how it ends and wins half of the pool.")
    winner, name = state.names[state.stakes[-1].seat], state.names[state.actor]
    loser, pool = state.names[state.opponent(state.stakes[-1].seat)], len(state.pool)
    return words.format(winner=winner, loser=loser, name=name, share=state.share, pool=pool)


def _side(game: Controls, seat: int, box: Box) -> Widgets:
    state, picked = game.session.state, game.session.now.progress.picked
    role, name, title, row = box.stack(26, 46, 30, 96, gap=2)
    acts, is_teller = seat == state.actor, seat == state.turn.teller
    colour = theme.GOLD if is_teller else theme.SALMON
    yield Label(role, _("Teller") if is_teller else _("Shadow"), theme.SMALL + 2, colour)
    badge, name = name.inset(16, 0).cut_left(40)[0], name.inset(62, 0)
    yield Badge(badge, seat)
    yield Label(name, state.names[seat], 34, theme.CREAM if acts else theme.MIST)
    if acts and state.phase is not Phase.RESOLVING:
        yield Label(title, _picked_title(state, picked), theme.BODY - 2)
        yield from heap(row, "picked", picked, partial(_to_put_back, game))


def _draw_pool(state: State, canvas: Canvas, box: Box) -> None:
    """Each side's earlier bids stand on its own side, and the one to beat in the middle."""
    canvas.rounded(box, theme.faded(theme.INK, 0.35), box.height / 2)
    canvas.rounded(box, theme.faded(theme.GOLD, 0.5), box.height / 2, outline=2)
    worth = _("Pyramids win later conflicts, and buy extra sentences.")
    canvas.text(worth, box.inset(70, 8).cut_top(26)[0], theme.SMALL, theme.MIST)
    if not state.stakes:
        canvas.text(_("The pool"), box, theme.HEADING, theme.DISABLED)
    if not state.stakes or state.phase is Phase.SHARING:
        return
    *earlier, last = state.stakes
    left, middle, right = box.inset(26, 0).centred(height=170).moved(0, 10).columns(3, 0)
    for is_teller, side in ((True, left), (False, right)):
        own = [stake for stake in earlier if (stake.seat == state.turn.teller) is is_teller]
        pieces = tuple(piece for stake in own for piece in stake.pieces)
        _draw_rank(canvas, side.centred(height=104), pieces if is_teller else pieces[::-1])
    words, middle = middle.cut_bottom(30, 0)
    _draw_rank(canvas, middle, last.pieces)
    pips = crystal.total_pips(last.pieces)
    said = ngettext("Last bid: {pips} pip", "Last bid: {pips} pips", pips).format(pips=pips)
    canvas.text(said, words, theme.BODY - 2, theme.CREAM)


def _draw_rank(canvas: Canvas, box: Box, pieces: Pieces) -> None:
    width = 0.62 * box.height
    step = min(0.8 * width, (box.width - width) / max(1, len(pieces) - 1))
    for place, piece in enumerate(pieces):
        from_middle = place - (len(pieces) - 1) / 2
        draw_piece(canvas, box.centred(width).moved(from_middle * step, 0), piece)


def _picked_title(state: State, picked: Pieces) -> str:
    if state.phase is Phase.SHARING:
        return _("Your share: {count} of {share}").format(count=len(picked), share=state.share)
    pips = crystal.total_pips(picked)
    return ngettext("Your bid: {pips} pip", "Your bid: {pips} pips", pips).format(pips=pips)


def _to_keep(game: Controls, piece: Piece) -> Offer:
    picked = game.session.now.progress.picked
    full = _("You have your half. To swap, first click one that you picked.")
    why_not = full if len(picked) >= game.session.state.share else None
    return Offer(partial(game.do, Pick((*picked, piece))), why_not)


def _to_put_back(game: Controls, piece: Piece) -> Offer:
    others = crystal.minus(game.session.now.progress.picked, (piece,))
    return Offer(partial(game.do, Pick(others)), lit=False)
