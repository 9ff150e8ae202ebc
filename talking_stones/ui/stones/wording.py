"""What the laptop and the TV both say."""

from talking_stones.rules.stones import Outcome, Phase, RoomView
from talking_stones.text.i18n import _


def progress(view: RoomView) -> str:
    if view.turns_left == 1:
        return _("The last turn!")
    return _("Round {round} of {rounds}").format(round=view.round, rounds=view.rounds)


def announcement(view: RoomView) -> tuple[str, str]:
    """The large words and the small ones under a picture that is no longer being shaped."""
    if view.phase is Phase.CLAIMED:
        return _("Got it!"), _("Who said it?")
    if view.phase is Phase.TIME_UP:
        return _("Stop!"), _("Did anyone say it in time?")
    if view.phase is Phase.FOULED:
        return _("Foul!"), _("No speaking, pointing or letters. The turn ends here.")
    if view.shown is None:
        return _("The turn is over"), _("The stones already won are kept.")
    if view.shown.guesser is None:
        fouled = view.shown.outcome is Outcome.FOULED
        return view.shown.motif.text, _("That was the motif.") if fouled else _("Nobody saw it!")
    guesser, master = view.seats[view.shown.guesser].name, view.seats[view.master].name
    sentence = _("A stone for {guesser}, and one for {master}.")
    return view.shown.motif.text, sentence.format(guesser=guesser, master=master)
