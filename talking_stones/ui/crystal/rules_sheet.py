"""The rules: on one sheet, and a step at a time through a household's first turn."""

from collections.abc import Callable, Iterator

from talking_stones.look.layout import Box
from talking_stones.rules.crystal import Phase, State, biddable
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import GO_ON, Button, IconButton, Style
from talking_stones.ui.kit.canvas import Align
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Dialog

_STEPS = (
    N_("The Teller picks a Shadow. Everyone but the Builder gives one of their smallest pyramids."),
    N_("The Builder adds at least one more, and arranges them all into a Tableau."),
    N_("The Teller turns it into a piece of story. Someone may pay a pyramid to add a sentence."),
    N_("The Shadow describes a problem and stakes a pyramid. Teller and Shadow then bid in turn."),
    N_("Bid one pyramid of the last bid’s colour or, if you have none, more pips in another."),
    N_("Anyone may help either side by donating a pyramid, once for each of that side’s bids."),
    N_("When one side gives in, the other tells the outcome and keeps half of the pool."),
    N_("The last Teller now builds. After the last round, or with two empty stashes, it ends."),
)
_STEP_OF_PHASE = {
    Phase.CHOOSING_SHADOW: 1, Phase.GIVING: 1, Phase.BUILDING: 2, Phase.TELLING: 3,
    Phase.OFFERING_SENTENCE: 3, Phase.ADDING_SENTENCE: 3, Phase.POSING_PROBLEM: 4,
    Phase.BIDDING: 5, Phase.RESOLVING: 7, Phase.SHARING: 7,
}  # fmt: skip


def step_to_teach(state: State) -> int | None:
    """From 1. None at the opening, and once a whole turn has been seen."""
    if len(state.turns) > 1:
        just_over = len(state.turns) == 2 and state.phase is Phase.CHOOSING_SHADOW
        return len(_STEPS) if just_over else None
    if state.phase is Phase.BIDDING and (len(state.stakes) > 1 or not biddable(state)):
        return 6
    return _STEP_OF_PHASE.get(state.phase)


def lesson(strip: Box, step: int, dismiss: Callable[[], object]) -> Iterator[Widget]:
    count, rest = strip.inset(12, 3).cut_left(104, 10)
    close, words = rest.cut_right(40, 8)
    place = _("Tip {number}").format(number=step)
    yield Panel(strip, theme.CREAM, theme.RADIUS)
    yield Label(count, place, theme.BODY - 2, theme.TERRACOTTA)
    yield Label(words, _(_STEPS[step - 1]), theme.BODY - 2, theme.INK, Align.START)
    yield IconButton(
        close.fitted(1), _("We know the rules"), dismiss, Style.PLAIN, icon=icons.CROSS
    )


class RulesSheet(Dialog):
    width, height = 1180.0, 690.0

    def title(self) -> str:
        return _("How a turn goes")

    def fill(self, body: Box) -> Iterator[Widget]:
        foot, steps = body.cut_bottom(theme.BUTTON_HEIGHT)
        for number, (step, row) in enumerate(
            zip(_STEPS, steps.rows(len(_STEPS), 6), strict=True), 1
        ):
            numeral, words = row.cut_left(44)
            yield Label(numeral, str(number), theme.HEADING, theme.GOLD)
            yield Label(words, _(step), align=Align.START)
        yield Button(foot.centred(240), _("OK"), self.back, Style.PRIMARY, keys=GO_ON)
