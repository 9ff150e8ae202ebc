"""The conflict at a glance: the pool, the last bid, and what is being picked."""

from collections.abc import Iterator
from functools import partial

from talking_stones.i18n import _, ngettext
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Phase, Piece, Pieces
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.layout import Box
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.screens.crystal.game import Game
from talking_stones.ui.screens.crystal.pieces import Offer, Offers, heap, no_offers

CONFLICT_PHASES = (Phase.POSING_PROBLEM, Phase.BIDDING, Phase.RESOLVING, Phase.SHARING)


def conflict(game: Game, strip: Box) -> Iterator[Widget]:
    state, picked = game.state, game.now.progress.picked
    pool, last, hand = strip.columns(3, 10)
    if state.phase is Phase.SHARING:
        yield from _tray(
            pool, "pool", _("The pool"), crystal.minus(state.pool, picked), partial(_to_keep, game)
        )
        title = _("You keep {count} of {share}").format(count=len(picked), share=state.share)
    else:
        yield from _tray(pool, "pool", _("The pool"), state.pool)
        pips = crystal.total_pips(picked)
        title = ngettext("Your bid: {pips} pip", "Your bid: {pips} pips", pips).format(pips=pips)
    if state.stakes:
        pips = crystal.pips_to_beat(state)
        words = ngettext("Last bid: {pips} pip", "Last bid: {pips} pips", pips).format(pips=pips)
        yield from _tray(last, "last bid", words, state.stakes[-1].pieces)
    if state.phase is not Phase.RESOLVING and game.now.to_pick_from:
        yield from _tray(hand, "picked", title, picked, partial(_to_put_back, game))


def _to_keep(game: Game, piece: Piece) -> Offer:
    picked = game.now.progress.picked
    full = _("That is your half. Click one that you keep to put it back.")
    return Offer(
        partial(game.pick, (*picked, piece)), full if len(picked) >= game.state.share else None
    )


def _to_put_back(game: Game, piece: Piece) -> Offer:
    return Offer(partial(game.pick, crystal.minus(game.now.progress.picked, (piece,))), lit=False)


def _tray(
    box: Box, name: str, title: str, pieces: Pieces, offers: Offers = no_offers
) -> Iterator[Widget]:
    heading, row = box.inset(10, 6).cut_top(30, 2)
    yield Panel(box, radius=theme.RADIUS)
    yield Label(heading, title, theme.SMALL + 2, theme.GOLD if name == "picked" else theme.CREAM)
    yield from heap(row, name, pieces, offers, Align.MIDDLE)
