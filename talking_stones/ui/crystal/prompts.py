"""Who acts and what they may do, in one sentence. Further advice is a tip on the help button."""

from talking_stones.look.layout import Box
from talking_stones.rules import crystal
from talking_stones.rules.crystal import Phase, State
from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.labels import Badge, LeftLabel, Panel
from talking_stones.ui.kit.widget import Widgets

_USUAL = {
    Phase.OPENING: (
        N_("{name}, you are the first Builder: read these words aloud."),
        N_("You will all make up one story together, with pyramids to inspire you."),
    ),
    Phase.CHOOSING_SHADOW: (
        N_("{name}, you are the Teller: choose a Shadow to bring trouble into your story."),
        N_("Then everyone but the Builder gives one of their smallest pyramids."),
    ),
    Phase.GIVING: (
        N_("{name}, choose which of your smallest pyramids to give to the Builder."),
        N_("It will stay in the Tableau for good."),
    ),
    Phase.BUILDING: (
        N_("{name}, arrange the pyramids any way you like: that is your Tableau."),
        N_("Drag one onto another to stack or nest them. {teller} may add some too."),
    ),
    Phase.TELLING: (
        N_("{name}, look at the Tableau and tell aloud the piece of story that you see in it."),
        N_("A few sentences will do. Colours, sizes, what touches what: anything may inspire you."),
    ),
    Phase.OFFERING_SENTENCE: (
        N_("Anyone but {name} may add one sentence: click one of your pyramids to pay for it."),
        N_("The pyramid goes to the Teller."),
    ),
    Phase.ADDING_SENTENCE: (
        N_("{name}, add your one sentence to the story."),
        N_("It must not contradict anything that has been told."),
    ),
    Phase.POSING_PROBLEM: (
        N_(
            "{name}, you are the Shadow: describe a problem, and click one of your pyramids"
            " as a stake."
        ),
        N_("The Teller then has to answer it or give in."),
    ),
    Phase.RESOLVING: (
        N_("{name}, yours was the last bid: tell how the conflict turns out."),
        N_("Then you keep half of the pool, rounded up."),
    ),
    Phase.SHARING: (
        N_("{name}, click the pyramids of the pool that you want to keep."),
        N_("You keep half, rounded up, and the other side gets the rest."),
    ),
    Phase.CLOSING: (
        N_("{name}, the last turn is over: you may tie up the loose ends of the story."),
        N_("Then the storybook opens."),
    ),
}
_AFTER_A_READER = (
    N_("{name} is the first Builder. Someone reads these words, and {name} says them again."),
    _USUAL[Phase.OPENING][1],
)
_MUST_ADD = (
    N_("{name}, you are the Builder: click one of your pyramids, to add it to the gifts."),
    N_("The gifts are on the mat already. {teller} may add some too."),
)
_NOTHING_TO_STAKE = (
    N_("{name}, you are the Shadow: describe a problem for the next Teller to pick up."),
    N_("You have no pyramid left, so there is no bidding this turn."),
)
_RAN_OUT = N_("{name}, two stashes are empty, so the game ends: you may tie up the loose ends.")
_TELLER_BIDS = N_("{name}, tell how the problem might be solved and bid {bid}, or give in.")
_SHADOW_BIDS = N_("{name}, tell how that attempt goes wrong and bid {bid}, or give in.")
_CANNOT_BID = N_("{name}, you have no pyramid to bid. Give in, unless someone donates one.")
_LAST_BIDDER = N_("The last bidder decides how the conflict ends.")


def banner(state: State, box: Box, *, reads: bool) -> Widgets:
    wording = _AFTER_A_READER if state.phase is Phase.OPENING and not reads else _wording(state)
    yield Panel(box)
    words = box.inset(theme.GAP, 4)
    if state.phase is not Phase.OFFERING_SENTENCE:
        badge, words = words.cut_left(48, 14)
        yield Badge(badge, state.actor)
    yield LeftLabel(words, _filled(wording[0], state), 27, name="prompt")


def advice(state: State) -> str:
    return _filled(_wording(state)[1], state)


def _filled(words: str, state: State) -> str:
    name, teller = state.names[state.actor], state.names[state.turn.teller]
    return _(words).format(name=name, teller=teller, bid=_legal_bid(state))


def _legal_bid(state: State) -> str:
    if state.phase is not Phase.BIDDING:
        return ""
    if crystal.must_follow(state):
        return _("one pyramid in the colour of the last bid")
    least = crystal.pips_to_beat(state) + 1
    return _("{least} or more pips (dots) in one colour").format(least=least)


def _wording(state: State) -> tuple[str, str]:
    match state.phase:
        case Phase.BUILDING if crystal.why_not(state, crystal.FinishTableau()):
            return _MUST_ADD
        case Phase.POSING_PROBLEM if not state.stashes[state.actor]:
            return _NOTHING_TO_STAKE
        case Phase.BIDDING if not crystal.biddable(state):
            return _CANNOT_BID, _LAST_BIDDER
        case Phase.BIDDING:
            return _TELLER_BIDS if state.actor == state.turn.teller else _SHADOW_BIDS, _LAST_BIDDER
        case Phase.CLOSING if len(state.turns) < state.planned_turns:
            return _RAN_OUT, _USUAL[Phase.CLOSING][1]
    return _USUAL[state.phase]
