"""Giving a pyramid to one side of the conflict."""

from functools import partial

from talking_stones.look.layout import Box
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Donate, Piece
from talking_stones.text.i18n import _
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.pieces import Offer, heap
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, QuietButton
from talking_stones.ui.kit.labels import Badge, Label
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet

MOST_NAMES = 4  # With more donors, each is shown by her badge.


def _recipients(game: Controls, donor: int) -> list[int]:
    teller = game.session.state.turn.teller
    return [seat for seat in (teller, game.session.state.opponent(teller)) if seat != donor]


def donors(game: Controls, box: Box) -> Widgets:
    """A button for each player who may give a pyramid now."""
    state, why_not = game.session.state, game.session.why_not
    able = [
        seat
        for seat, stash in enumerate(state.stashes)
        if stash and seat != state.actor
        if not why_not(Donate(seat, _recipients(game, seat)[0], stash[0]))
    ]
    if able:
        title, row = box.stack(26, 56, gap=4)
        yield Label(title, _("Who helps, by donating a pyramid?"), theme.SMALL, theme.MIST)
        for seat, place in zip(able, row.spread(len(able), 150, 4), strict=True):
            ask, name = game.stage.screen.opens(DonationDialog, game, seat), state.names[seat]
            if len(able) > MOST_NAMES:
                yield QuietButton(place, "", ask, name=f"donate {seat}", hint=name)
                yield Badge(place.inset(10), seat)
            else:
                yield QuietButton(place, name, ask, size=theme.SMALL, name=f"donate {seat}")


class DonationDialog(Dialog):
    game: Controls
    donor: int

    width, height = 900.0, 480.0

    def __post_init__(self) -> None:
        self._piece = self.game.session.state.stashes[self.donor][0]

    def fill(self, sheet: Sheet) -> Widgets:
        state = self.game.session.state
        advice, pyramids, sides, foot = sheet.inside.stack(36, 116, 106, 48, gap=18)
        yield sheet.title(_("{name} donates a pyramid").format(name=state.names[self.donor]))
        yield Label(advice, _("Choose the pyramid, and then who gets it."))
        yield from heap(pyramids, "donation", state.stashes[self.donor], self._offer)
        recipients = _recipients(self.game, self.donor)
        for seat, box in zip(recipients, sides.spread(len(recipients), 410), strict=True):
            tells = seat == state.turn.teller
            words = _("To {name}, the Teller") if tells else _("To {name}, the Shadow")
            label, give = words.format(name=state.names[seat]), partial(self._give, seat)
            button, below = box.cut_top(66, 4)
            yield Button(button, label, give, badge=seat, name=f"to {seat}")
            yield self._prospect(below, seat)
        yield QuietButton(foot.centred(220), _("Cancel"), self.back)

    def _prospect(self, box: Box, recipient: int) -> Label:
        """A donation is kept even if it is never bid, so say first whether it would help."""
        state = self.game.session.state
        if recipient != state.actor:
            return Label(box, _("For a later bid."), theme.SMALL + 1, theme.MIST)
        after = crystal.apply(state, Donate(self.donor, recipient, self._piece))
        if self._piece in crystal.biddable(after):
            return Label(box, _("It can be bid right now."), theme.SMALL + 1, theme.GOLD)
        return Label(box, _("It cannot be bid right now."), theme.SMALL + 1, theme.SALMON)

    def _offer(self, piece: Piece) -> Offer:
        return Offer(partial(setattr, self, "_piece", piece), lit=piece == self._piece)

    def _give(self, recipient: int) -> None:
        self.leave()
        self.game.do(Donate(self.donor, recipient, self._piece))
