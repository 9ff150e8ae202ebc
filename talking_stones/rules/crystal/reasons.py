"""Why the rules of The Crystal in My Pocket say no."""

from talking_stones.rules.refusal import N_, Reason


class Why(Reason):
    NOT_NOW = N_("That cannot be done at this point of the story.")
    NO_SUCH_PLAYER = N_("Nobody sits in that seat.")
    NOT_HELD = N_("That pyramid is not in the stash of {name}.")
    SHADOW_IS_TELLER = N_("The Teller cannot be the Shadow too.")
    SHADOW_HAS_NOTHING = N_("{name} has no pyramid left, and so cannot be the Shadow.")
    NO_GIFT_OWED = N_("{name} has no gift to choose.")
    GIFT_TOO_LARGE = N_("A gift must be one of the smallest pyramids in your stash.")
    MAY_NOT_ADD = N_("Only the Builder and the Teller add to the Tableau.")
    NOT_AN_ADDITION = N_("A gift has to stay in the Tableau.")
    BUILDER_MUST_ADD = N_("First add a pyramid from the stash of {name}.")
    TELLER_MAY_NOT_BUY = N_("The extra sentence is for anyone but the Teller.")
    MUST_OPEN = N_("First pick a pyramid from the stash of {name}.")
    EMPTY_BID = N_("First pick what to bid from the stash of {name}.")
    MIXED_BID = N_("All the pyramids of a bid must be of one colour.")
    MUST_FOLLOW = N_("{name} holds the colour of the last bid, and so must bid that colour.")
    ONE_PIECE_ONLY = N_("In the colour of the last bid, you bid just one pyramid.")
    TOO_FEW_PIPS = N_("In another colour, a bid needs {least} pips or more.")
    NOT_IN_CONFLICT = N_("Only the Teller or the Shadow can be given a pyramid.")
    OWN_DONATION = N_("You cannot give a pyramid to yourself.")
    DONATED_ALREADY = N_("{name} can give again when {recipient} is next asked to bid.")
    NOT_IN_POOL = N_("That pyramid is not in the pool.")
    WRONG_SHARE = N_("Pick exactly {count} of the pyramids in the pool.")
    NO_SUCH_PASSAGE = N_("That part of the story has not been told yet.")
    LONG_TEXT = N_("One part of the story holds {most} characters at most.")
    ODD_TEXT = N_("The text holds a character that cannot be shown.")
    LAST_ROUND = N_("This is the last round already.")
