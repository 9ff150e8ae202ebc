"""The rules' state and the pyramids' arrangement on the mat, kept consistent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from talking_stones.physics.pyramids import gestures as hand
from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play.crystal.messages import Event, Gesture, Moved, News, Place, Spot
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Action, Phase, Piece, Pieces, Setup, State
from talking_stones.storage.crystal import Earlier, Progress

_ENDS_A_DRAFT = (crystal.Narrate, crystal.PoseProblem, crystal.Bid, crystal.Decline)


@dataclass(frozen=True)
class Moment:
    """A snapshot of the game, which Undo can restore."""

    state: State
    progress: Progress

    @classmethod
    def revive(cls, setup: Setup, progress: Progress) -> "Moment":
        """Raises `Refusal` or `ValueError` if the saved progress is illegal or inconsistent."""
        moment = cls(crystal.replay(setup, progress.actions), progress)
        ruled = [[part.piece for part in turn.tableau] for turn in moment.state.turns]
        built = [
            [crystal.Piece(p.colour, p.pips) for p in each.pyramids] for each in progress.tableaus
        ]
        if ruled != built or not crystal.holds(moment.to_pick_from, progress.picked):
            raise ValueError("the pyramids do not match the record")
        crystal.tidy_text(progress.draft)
        return moment

    @property
    def in_brief(self) -> Earlier:
        progress = self.progress
        return Earlier(len(progress.actions), self.tableau, progress.draft, progress.picked)

    def back_to(self, earlier: Earlier) -> "Moment":
        """Raises as `revive` does."""
        setup, actions = self.state.setup, self.progress.actions[: earlier.actions]
        finished = self.progress.tableaus[: len(crystal.replay(setup, actions).turns) - 1]
        tableaus = (*finished, earlier.tableau)
        return self.revive(setup, Progress(actions, tableaus, earlier.draft, earlier.picked))

    @property
    def tableau(self) -> Tableau:
        return self.progress.tableaus[-1]

    @property
    def call(self) -> tuple[Phase, int]:
        """The current phase, and the seat that must act."""
        return self.state.phase, self.state.actor

    @property
    def to_pick_from(self) -> Pieces:
        state = self.state
        return state.pool if state.phase is Phase.SHARING else state.stashes[state.actor]

    def changed(self, **progress: Any) -> "Moment":
        return Moment(self.state, replace(self.progress, **progress))

    def arranged(self, gesture: Gesture) -> "Moment":
        return self.changed(tableaus=(*self.progress.tableaus[:-1], gesture(self.tableau)))

    def after(self, action: Action) -> "Moment":
        """Raises `Refusal`, or `NoRoom` if the mat cannot take a new pyramid."""
        state, before = crystal.apply(self.state, action), self.progress
        actions = before.actions[:-1] if self.is_amended_by(action) else before.actions
        draft = "" if isinstance(action, _ENDS_A_DRAFT) else before.draft
        moment = Moment(state, Progress((*actions, action), self._tableaus(state, action), draft))
        if moment.call == self.call and crystal.holds(moment.to_pick_from, before.picked):
            return moment.changed(picked=before.picked)
        return moment

    def is_amended_by(self, action: Action) -> bool:
        """Typing into one passage is one action, however many keys it takes."""
        match self.progress.actions[-1:], action:
            case (crystal.Rewrite(earlier),), crystal.Rewrite(later):
                return earlier == later
            case (crystal.GiveTitle(),), crystal.GiveTitle():
                return True
        return False

    def _tableaus(self, state: State, action: Action) -> tuple[Tableau, ...]:
        if len(state.turns) > len(self.state.turns):
            return (*self.progress.tableaus, Tableau())
        tableau = self.tableau
        if isinstance(action, crystal.TakeBack):
            tableau = hand.remove(tableau, action.index)
        for part in state.turn.tableau[len(tableau.pyramids) :]:
            tableau = hand.add(tableau, part.piece.colour, part.piece.pips)
        return (*self.progress.tableaus[:-1], tableau)


def consequences(before: Moment, after: Moment) -> Iterator[Event]:
    happened = {
        News.STEPPED: True,
        News.STORY_ENDED: after.state.phase is Phase.OVER,
        News.NEW_QUESTION: after.call != before.call,
        News.NEW_TURN: len(after.state.turns) > len(before.state.turns),
        News.ARRANGED: after.tableau != before.tableau,
    }
    yield from (news for news, true in happened.items() if true)
    was, now = _whereabouts(before.state), _whereabouts(after.state)
    left, came = (
        sorted(moved.elements(), key=lambda at: at[0]) for moved in (was - now, now - was)
    )
    for (piece, start), (_same, end) in zip(left, came, strict=True):
        yield Moved(piece, start, end)


def _whereabouts(state: State) -> Counter[tuple[Piece, Place]]:
    places: list[tuple[Piece, Place]] = [(piece, Spot.POOL) for piece in state.pool]
    places += [(part.piece, Spot.MAT) for turn in state.turns for part in turn.tableau]
    places += [(piece, seat) for seat in state.seats for piece in state.stashes[seat]]
    return Counter(places)
