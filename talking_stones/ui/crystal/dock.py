"""The controls under the mat: the Builder's tools, the place to write, and the way on."""

import math
from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.pyramids import gestures
from talking_stones.physics.pyramids.piles import Pile, Tableau
from talking_stones.play.crystal.messages import Arrange, AskForSpark, Gesture
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Action, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.crystal import icons
from talking_stones.ui.crystal.controls import Controls
from talking_stones.ui.crystal.frame import SPOKEN_PHASES
from talking_stones.ui.crystal.workbench import Workbench
from talking_stones.ui.kit import icons as kit_icons
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import Button, GoldButton, QuietButton, RailButton
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Confirmation

_BUTTONS = 224


def dock(game: Controls, box: Box, field: TextField, bench: Workbench) -> Widgets:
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
    for rank, place in enumerate(box.centred(380).rows(len(ways), 8)):
        (label, action), place = ways[rank], place.centred(height=84)
        go, why_not = partial(_go_on, game, label, action), game.session.why_not(action)
        if rank:
            yield QuietButton(place, label, go, why_not=why_not, name="decline")
        else:
            keys, keycap = ("return", "ctrl+return"), _("Enter") if len(ways) == 1 else None
            yield GoldButton(
                place, label, go, why_not=why_not, name="go on", keys=keys, keycap=keycap
            )


def _spark_button(game: Controls, box: Box) -> Button:
    label = _("Others") if game.session.spark else _("A spark")
    ask = partial(game.do, AskForSpark())
    hint = _("Stuck? Three drawings may give you an idea.")
    return RailButton(box, label, ask, icon=icons.SPARK, name="spark", hint=hint)


def _go_on(game: Controls, label: str, action: Action) -> None:
    do = partial(game.do, action)
    if isinstance(action, crystal.Decline) and game.session.now.progress.draft.strip():
        title, text = _("Words have been typed"), _("If you go on, they will not be in the story.")
        if game.session.state.phase is Phase.OFFERING_SENTENCE:
            text = _("To keep them in the story, go back and click a pyramid to pay with.")
        game.stage.push(Confirmation(game.stage, title, text, label, do))
    else:
        do()


def _ways_on(game: Controls) -> list[tuple[str, Action]]:
    """The usual way first."""
    draft, picked = game.session.now.progress.draft, game.session.now.progress.picked
    told: list[tuple[str, Action]] = [(_("Done telling"), crystal.Narrate(draft))]
    ways: dict[Phase, list[tuple[str, Action]]] = {
        Phase.OPENING: [(_("Begin the story"), crystal.SpeakOpening())],
        Phase.BUILDING: [(_("Done building"), crystal.FinishTableau())],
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


def _tools(game: Controls, box: Box, bench: Workbench) -> Widgets:
    number = bench.chosen or 0
    tableau, take_back = game.session.now.tableau, crystal.TakeBack(number)
    pile = tableau.pile_of(number)

    def choose() -> None:
        bench.choose_next()
        game.stage.focus(bench.name)

    def tool(
        label: str, icon: str, request: Gesture | Action, hint: str, why_not: str | None
    ) -> Button:
        do = partial(game.do, request if isinstance(request, Action) else Arrange(request))
        return RailButton(Box(), label, do, icon=icon, hint=hint, why_not=why_not)

    nearest, kept = _nearest(tableau, number), game.session.why_not(take_back)
    alone = _("There is no other pile on the mat.") if len(tableau.piles) < 2 else None
    lowest = None if pile.level_of(number) else _("First stack it on another pyramid.")
    is_top = pile.pyramids[-1].number == number
    covered = None if is_top else _("Only a pyramid with nothing on it can lean.")
    posture = (_("Stand up"), icons.STAND_UP) if pile.lying else (_("Lay flat"), icons.LAY_FLAT)
    choosing = _("Choose the next pyramid. The arrow keys move it.")
    stack = partial(gestures.stack, number=number, onto=nearest)
    lean = partial(gestures.lean, number=number, against=nearest)
    tip, tuck = (partial(gesture, number=number) for gesture in (gestures.tip, gestures.sink))
    tools = [
        RailButton(Box(), _("Choose"), choose, icon=icons.CHOOSE, hint=choosing),
        tool(*posture, tip, _("Drag its gold handle to turn it."), None),
        RailButton(Box(), _("Turn left"), partial(bench.turn, -1), icon=icons.TURN_LEFT),
        RailButton(Box(), _("Turn right"), partial(bench.turn, 1), icon=icons.TURN_RIGHT),
        tool(_("Stack"), icons.STACK, stack, _("Put it on the nearest pile."), alone),
        tool(_("Tuck in"), icons.NEST, tuck, _("Slip it inside the pyramid below it."), lowest),
        tool(_("Take back"), kit_icons.ARROW, take_back, _("Return it to its stash."), kept),
        tool(_("Lean"), icons.LEAN, lean, _("Lean it against the nearest pile."), alone or covered),
    ]
    for key, button, place in zip("12345678", tools, box.grid(3, 3, 5), strict=False):
        if bench.chosen is None and button.action is not choose:
            button.why_not = _("First click a pyramid on the mat.")
        yield replace(button, box=place, keys=(key,), name=f"tool {key}", size=theme.TINY + 1)


def _nearest(tableau: Tableau, number: int) -> int:
    """The lowest pyramid of the nearest other pile, or of its own if there is no other."""
    own = tableau.pile_of(number)

    def remoteness(pile: Pile) -> tuple[bool, bool, float]:
        return pile == own, bool(pile.lean), math.dist((pile.x, pile.y), (own.x, own.y))

    return min(tableau.piles, key=remoteness).pyramids[0].number
