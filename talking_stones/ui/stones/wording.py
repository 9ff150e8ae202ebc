"""What the laptop and the TV both say."""

from talking_stones.decks.languages import words_for
from talking_stones.rules.stones import Attempt, Motif, Outcome, Phase, RoomView, Way
from talking_stones.text.i18n import _, ngettext


def progress(view: RoomView) -> str:
    if view.turns_left == 1:
        return _("The last turn!")
    return _("Round {round} of {rounds}").format(round=view.round, rounds=view.rounds)


def in_every_language(motif: Motif, view: RoomView) -> str:
    return " · ".join(words_for(motif, view.languages, view.language))


def announcement(view: RoomView) -> tuple[str, str]:
    """The large words and the small ones under a picture that is no longer being shaped."""
    if view.phase is Phase.CLAIMED:
        aloud = _("Say your guess aloud, before the word is shown.")
        return _("Got it!"), aloud if view.computers_turn else _("Who said it?")
    if view.phase is Phase.TIME_UP:
        return _("Stop!"), _("Did anyone say it in time?")
    if view.phase is Phase.FOULED:
        return _("Foul!"), _("No speaking, pointing or letters. The turn ends here.")
    if view.word is None:
        return _("The turn is over"), _("The stones already won are kept.")
    word = in_every_language(view.word, view)
    if view.shown is None:
        return word, _("Who said it?") if has_rivals(view) else _("Was that your guess?")
    return word, _outcome(view, view.shown)


def has_rivals(view: RoomView) -> bool:
    return len(view.people) > 1 and view.way is not Way.TOGETHER


def _outcome(view: RoomView, shown: Attempt) -> str:
    if shown.guesser is None:
        unseen = shown.outcome is Outcome.MISSED and has_rivals(view)
        return _("Nobody saw it!") if unseen else _("That was the motif.")
    stones, guesser = 2 if shown.guesser == shown.master else shown.worth, view.seats[shown.guesser]
    if not has_rivals(view):
        sentence = ngettext("You win {count} stone!", "You win {count} stones!", stones)
    elif view.computers_turn or shown.guesser == shown.master:
        sentence = ngettext("{count} stone for {guesser}!", "{count} stones for {guesser}!", stones)
    else:
        sentence = _("A stone for {guesser}, and one for {master}.")
    return sentence.format(count=stones, guesser=guesser.name, master=view.seats[view.master].name)
