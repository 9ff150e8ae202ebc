"""The controls under the mat: the Builder's tools, the place to write, and the way on."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from talking_stones.look.layout import Box
from talking_stones.physics.pyramids.piles import Pile, Tableau
from talking_stones.play.crystal.arranging import Gesture, LeanOn, StackOn, TipOver, TuckIn
from talking_stones.play.crystal.messages import Arrange, AskForSpark
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Action, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.crystal import icons
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.frame import SPOKEN_PHASES
from talking_stones.ui.crystal.workbench import Workbench
from talking_stones.ui.kit import icons as kit_icons
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.dialogs import Confirmation

_BUTTONS = 224


class _Tool(NamedTuple):
    label: str
    icon: str
    action: Callable[[], object]
    hint: str | None = None
    why_not: str | None = None


def dock(game: Controls, box: Box, field: TextField, bench: Workbench) -> Iterator[Widget]:
    phase = game.session.state.phase
    if phase is Phase.BUILDING:
        box, tools = box.cut_bottom(72, 10)
        yield from _tools(game, tools, bench)
    elif phase in SPOKEN_PHASES:
        box, writing = box.cut_right(_BUTTONS, 12)
        if phase is Phase.TELLING:
            place, writing = writing.cut_left(112, 12)
            yield _spark_button(game, place)
        yield field.at(writing.inset(3))
    ways = _ways_on(game)
    for rank, ((label, action), place) in enumerate(
        zip(ways, box.centred(380).rows(len(ways), 8), strict=True)
    ):
        yield Button(
            place.centred(height=84),
            label,
            partial(_go_on, game, label, action),
            Style.QUIET if rank else Style.PRIMARY,
            keys=() if rank else ("return", "ctrl+return"),
            keycap=_("Enter") if len(ways) == 1 else None,
            why_not=game.session.why_not(action),
            name="decline" if rank else "go on",
        )


def _spark_button(game: Controls, box: Box) -> Button:
    return Button(
        box,
        _("Others") if game.session.spark else _("A spark"),
        partial(game.do, AskForSpark()),
        Style.QUIET,
        icon=icons.SPARK,
        stacked=True,
        size=theme.SMALL,
        name="spark",
        hint=_("Stuck? Three drawings may give you an idea."),
    )


def _go_on(game: Controls, label: str, action: Action) -> None:
    do = partial(game.do, action)
    if isinstance(action, crystal.Decline) and game.session.now.progress.draft.strip():
        title, text = _("Words have been typed"), _("This way, they will not be in the story.")
        if game.session.state.phase is Phase.OFFERING_SENTENCE:
            text = _("To keep them in the story, go back and click a pyramid to pay with.")
        game.stage.push(Confirmation(game.stage, title, text, label, do))
    else:
        do()


def _ways_on(game: Controls) -> list[tuple[str, Action]]:
    """The usual way first."""
    draft, picked = game.session.now.progress.draft, game.session.now.progress.picked
    told: list[tuple[str, Action]] = [(_("It is told"), crystal.Narrate(draft))]
    ways: dict[Phase, list[tuple[str, Action]]] = {
        Phase.OPENING: [(_("Begin the story"), crystal.SpeakOpening())],
        Phase.BUILDING: [(_("It is built"), crystal.FinishTableau())],
        Phase.TELLING: told,
        Phase.OFFERING_SENTENCE: [(_("No extra sentence"), crystal.Decline())],
        Phase.ADDING_SENTENCE: told,
        Phase.POSING_PROBLEM: [
            (_("Pose the problem"), crystal.PoseProblem(next(iter(picked), None), draft))
        ],
        Phase.BIDDING: [(_("Bid"), crystal.Bid(picked, draft)), (_("Give in"), crystal.Decline())],
        Phase.RESOLVING: told,
        Phase.SHARING: [(_("Keep these"), crystal.TakeShare(picked))],
        Phase.CLOSING: [*told, (_("Nothing to add"), crystal.Decline())],
    }
    return ways.get(game.session.state.phase, [])


def _tools(game: Controls, box: Box, bench: Workbench) -> Iterator[Widget]:
    number = bench.chosen or 0
    tableau, take_back = game.session.now.tableau, crystal.TakeBack(number)
    pile = tableau.pile_of(number)

    def choose() -> None:
        bench.choose_next()
        game.stage.focus(bench.name)

    def doing(gesture: Gesture) -> Callable[[], None]:
        return partial(game.do, Arrange(gesture))

    nearest = _nearest(tableau, number)
    alone = _("There is no other pile on the mat.") if len(tableau.piles) < 2 else None
    lowest = None if pile.level_of(number) else _("First stack it on another pyramid.")
    is_top = pile.pyramids[-1].number == number
    covered = None if is_top else _("Only a pyramid with nothing on it can lean.")
    posture = (_("Stand up"), icons.STAND_UP) if pile.lying else (_("Lay flat"), icons.LAY_FLAT)
    tools = [
        _Tool(
            _("Choose"), icons.CHOOSE, choose, _("Choose the next pyramid. The arrow keys move it.")
        ),
        _Tool(*posture, doing(TipOver(number)), _("Drag its gold handle to point it.")),
        _Tool(_("Turn left"), icons.TURN_LEFT, partial(bench.turn, -1)),
        _Tool(_("Turn right"), icons.TURN_RIGHT, partial(bench.turn, 1)),
        _Tool(
            _("Stack"),
            icons.STACK,
            doing(StackOn(number, nearest)),
            _("Put it on the nearest pile."),
            alone,
        ),
        _Tool(
            _("Tuck in"),
            icons.NEST,
            doing(TuckIn(number)),
            _("Slip it inside the pyramid below it."),
            lowest,
        ),
        _Tool(
            _("Take back"),
            kit_icons.ARROW,
            partial(game.do, take_back),
            _("Return it to its stash."),
            game.session.why_not(take_back),
        ),
        _Tool(
            _("Lean"),
            icons.LEAN,
            doing(LeanOn(number, nearest)),
            _("Lean it against the nearest pile."),
            alone or covered,
        ),
    ]
    unchosen = _("First click a pyramid on the mat.") if bench.chosen is None else None
    for key, (tool, place) in enumerate(zip(tools, box.grid(3, 3, 5), strict=False), 1):
        yield Button(
            place,
            tool.label,
            tool.action,
            Style.QUIET,
            icon=tool.icon,
            stacked=True,
            size=theme.TINY + 1,
            keys=(str(key),),
            keycap=str(key),
            hint=tool.hint,
            why_not=None if tool.action is choose else unchosen or tool.why_not,
            name=f"tool {key}",
        )


def _nearest(tableau: Tableau, number: int) -> int:
    """The lowest pyramid of the nearest other pile, or of its own if there is no other."""
    own = tableau.pile_of(number)

    def remoteness(pile: Pile) -> tuple[bool, bool, float]:
        return pile == own, bool(pile.lean), math.dist((pile.x, pile.y), (own.x, own.y))

    return min(tableau.piles, key=remoteness).pyramids[0].number
