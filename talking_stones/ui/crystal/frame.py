"""Where everything is on the game's screen."""

from collections.abc import Callable
from dataclasses import dataclass

from talking_stones.look.layout import Box
from talking_stones.rules.crystal import Phase, State

SPOKEN_PHASES = (
    Phase.TELLING, Phase.OFFERING_SENTENCE, Phase.ADDING_SENTENCE, Phase.POSING_PROBLEM,
    Phase.BIDDING, Phase.RESOLVING, Phase.CLOSING,
)  # fmt: skip
CONFLICT_PHASES = (Phase.POSING_PROBLEM, Phase.BIDDING, Phase.RESOLVING, Phase.SHARING)
_NO_STASHES = (Phase.TELLING, Phase.ADDING_SENTENCE, Phase.CLOSING, *CONFLICT_PHASES)
_GAP = 10


@dataclass(frozen=True)
class Frame:
    """A part that the phase has no use for is empty, and the stage takes its room."""

    buttons: Box
    banner: Box
    side: Box
    stashes: Box
    story: Box
    stage: Box
    dock: Box

    @classmethod
    def of(cls, area: Box, state: State) -> "Frame":
        phase = state.phase
        building, talking = phase is Phase.BUILDING, phase in _NO_STASHES
        top, below = area.cut_top(88, 0)
        buttons, banner = top.inset(_GAP, 6).cut_left(150, _GAP)
        side, felt = below.cut_right(
            0 if talking else 304 if building else max(328, area.width / 4.2), 0
        )
        felt, stashes = felt.inset(_GAP, 4), side.inset(9, 7)
        if building:
            stashes, dock = stashes.cut_top(250, 8)
            return cls(buttons, banner, side, stashes, Box(), felt, dock)
        needs_dock = phase not in (Phase.CHOOSING_SHADOW, Phase.GIVING)
        dock, felt = _part(felt.cut_bottom, needs_dock * (104 if phase in SPOKEN_PHASES else 76))
        if not state.story or phase in CONFLICT_PHASES:
            share = 0.0
        elif phase is Phase.TELLING or not any(passage.text for passage in state.story):
            share = 0.26
        else:
            share = 0.42 if talking else 0.58
        story, stage = _part(felt.cut_right, felt.width * share)
        return cls(buttons, banner, side, stashes, story, stage, dock)


def _part(cut: Callable[[float, float], tuple[Box, Box]], length: float) -> tuple[Box, Box]:
    return cut(length, _GAP if length else 0)
