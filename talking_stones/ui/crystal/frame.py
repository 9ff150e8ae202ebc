"""Where everything is on the game's screen."""

from talking_stones.look.layout import Box
from talking_stones.rules.crystal import Phase, State

SPOKEN_PHASES = (
    Phase.TELLING, Phase.OFFERING_SENTENCE, Phase.ADDING_SENTENCE, Phase.POSING_PROBLEM,
    Phase.BIDDING, Phase.RESOLVING, Phase.CLOSING,
)  # fmt: skip
CONFLICT_PHASES = (Phase.POSING_PROBLEM, Phase.BIDDING, Phase.RESOLVING, Phase.SHARING)
_NO_STASHES = (Phase.TELLING, Phase.ADDING_SENTENCE, Phase.CLOSING, *CONFLICT_PHASES)
_GAP = 10


class Frame:
    """A part that the phase has no use for is empty, and the stage takes its room."""

    def __init__(self, area: Box, state: State) -> None:
        phase = state.phase
        building, talking = phase is Phase.BUILDING, phase in _NO_STASHES
        top, below = area.cut_top(88, 0)
        self.buttons, self.banner = top.inset(_GAP, 6).cut_left(150, _GAP)
        width = 0 if talking else 304 if building else max(328, area.width / 4.2)
        self.side, felt = below.cut_right(width, 0)
        self.stage, self.story, self.stashes = felt.inset(_GAP, 4), Box(), self.side.inset(9, 7)
        if building:
            self.stashes, self.dock = self.stashes.cut_top(250, 8)
        elif phase in (Phase.CHOOSING_SHADOW, Phase.GIVING):
            self.dock = Box()
        else:
            self.dock, self.stage = self.stage.cut_bottom(
                104 if phase in SPOKEN_PHASES else 76, _GAP
            )
        if state.story and not building and phase not in CONFLICT_PHASES:
            is_brief = phase is Phase.TELLING or not any(passage.text for passage in state.story)
            share = 0.26 if is_brief else 0.42 if talking else 0.58
            self.story, self.stage = self.stage.cut_right(self.stage.width * share, _GAP)
