"""The conflict at a glance: the pool, the last bid, and what is being picked."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.crystal.messages import Pick
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Phase, Piece, Pieces, State
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.pieces import Offer, heap
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget


def conflict(game: Controls, strip: Box) -> Iterator[Widget]:
    state, picked = game.session.state, game.session.now.progress.picked
    pool, last, hand = strip.columns(3, 10)
    yield from _tray(pool, _("The pool: all bids"))
    if state.phase is Phase.SHARING:
        yield from heap(
            _row(pool), "pool", state.pool, partial(_to_keep, game), Align.MIDDLE, picked=picked
        )
    else:
        yield from heap(_row(pool), "pool", state.pool, align=Align.MIDDLE)
    if state.stakes:
        pips = crystal.pips_to_beat(state)
        words = ngettext("Last bid: {pips} pip", "Last bid: {pips} pips", pips)
        yield from _tray(last, words.format(pips=pips))
        yield from heap(_row(last), "last bid", state.stakes[-1].pieces, align=Align.MIDDLE)
    else:
        yield from _tray(last, _("No bid yet"))
    yield from _tray(hand, _picked_title(state, picked), theme.GOLD)
    yield from heap(_row(hand), "picked", picked, partial(_to_put_back, game), Align.MIDDLE)


def _picked_title(state: State, picked: Pieces) -> str:
    if state.phase is Phase.RESOLVING:
        return _("Your share comes next")
    if state.phase is Phase.SHARING:
        return _("Your share: {count} of {share}").format(count=len(picked), share=state.share)
    pips = crystal.total_pips(picked)
    return ngettext("Your bid: {pips} pip", "Your bid: {pips} pips", pips).format(pips=pips)


def _to_keep(game: Controls, piece: Piece) -> Offer:
    picked = game.session.now.progress.picked
    full = _("You have your half. To swap, first click one that you picked.")
    return Offer(
        partial(game.do, Pick((*picked, piece))),
        full if len(picked) >= game.session.state.share else None,
    )


def _to_put_back(game: Controls, piece: Piece) -> Offer:
    return Offer(
        partial(game.do, Pick(crystal.minus(game.session.now.progress.picked, (piece,)))), lit=False
    )


def _tray(box: Box, title: str, colour: theme.Colour = theme.CREAM) -> Iterator[Widget]:
    yield Panel(box, radius=theme.RADIUS)
    yield Label(box.inset(10, 5).cut_top(31)[0], title, theme.BODY, colour)


def _row(tray: Box) -> Box:
    return tray.inset(8, 7).cut_top(31, 0)[1]
