"""What the laptop and the TV both say."""

from talking_stones.decks.languages import words_for
from talking_stones.rules.stones import Attempt, Motif, Outcome, Phase, RoomView, TurnKind
from talking_stones.rules.stones.attempts import HALF
from talking_stones.text.i18n import N_, _, join_names, ngettext

_AFTER_A_CLAIM = {TurnKind.LAID: N_("Say your guess aloud, before the word is shown.")}


def progress(view: RoomView) -> str:
    if view.turns_left == 1 and len(view.people) > 1:
        return _("The last turn!")
    if view.rounds == 1 and len(view.people) == 1:
        return ""
    return _("Round {round} of {rounds}").format(round=view.round, rounds=view.rounds)


def scoring_for_shapers(view: RoomView) -> str:
    if view.way.rules.heaps:
        return _("Skip costs no life.") if view.motif_serial else _(view.way.rules.about)
    return _("If it names your picture, you win a stone. Within three tries, you win two.")


def call_to_play(view: RoomView) -> tuple[str, str]:
    """The large words and the small ones at the hand-over."""
    if view.kind is TurnKind.LAID:
        role = _("A right guess wins one stone. Guess before the picture is finished to win two.")
        return _("The computer shapes, and you guess"), role
    if view.kind.is_in_plain_view:
        role = scoring_for_shapers(view)
        if len(view.people) > 1 and view.player.name != _("You"):
            return _("Pass the laptop to {name}").format(name=view.player.name), role
        return _("You shape, and the computer guesses"), role
    if view.roll:
        return _("Only {name} may look.").format(name=view.player.name), ""
    if view.player.child:
        role = _("{seconds} seconds. No speaking, but arrows are fine.")
    else:
        role = _("{seconds} seconds. No speaking, pointing or letters.")
    call = _("Pass the laptop to {name}").format(name=view.player.name)
    return call, role.format(seconds=view.full_sand // 1000) if view.round == 1 else ""


def in_every_language(motif: Motif, view: RoomView) -> str:
    return " · ".join(words_for(motif, view.languages, view.language))


def announcement(view: RoomView) -> tuple[str, str]:
    """The large words and the small ones under a picture that is no longer being shaped."""
    if view.phase is Phase.CLAIMED:
        return _("Got it!"), _(_AFTER_A_CLAIM.get(view.kind, N_("Who said it?")))
    if view.phase is Phase.TIME_UP:
        return _("Stop!"), _("Did anyone say it in time?")
    if view.phase is Phase.FOULED:
        return _("Foul!"), _("No speaking, pointing or letters. The turn ends here.")
    if view.word is None:
        return _("The turn is over"), _("The stones already won are kept.")
    word = _("Half of it!") if view.word == HALF else in_every_language(view.word, view)
    if view.shown is None:
        return word, _("Who said it?") if len(view.guessers) > 1 else _("Was that your guess?")
    if view.first_half in (None, view.shown.guesser):
        return word, _outcome(view, view.shown)
    rest = "" if view.shown.guesser is None else _outcome(view, view.shown)
    return word, f"{first_half(view)} {rest}".strip()


def first_half(view: RoomView) -> str:
    if view.first_half is None:
        return ""
    return _("{name} got the first half.").format(name=view.seats[view.first_half].name)


def _outcome(view: RoomView, shown: Attempt) -> str:
    if view.way.rules.heaps:
        return _lives_left(view) if shown.guesser is None else _next_heap(view)
    if shown.guesser is None and not view.guessers:
        return _("The computer did not guess it.")
    if shown.guesser is None:
        unseen = shown.outcome is Outcome.MISSED and view.has_rivals
        return _("Nobody got it!") if unseen else _("That was the motif.")
    names = [seat.name for seat in view.seats]
    sentences = [_winnings(view, shown, shown.guesser)] if +shown.paid else []
    for seat, count in (-shown.paid).items():
        loss = ngettext("{name} loses {count} stone.", "{name} loses {count} stones.", count)
        sentences.append(loss.format(name=names[seat], count=count))
    bonuses = (payment for payment in shown.payments if payment.reason)
    sentences += (_(bonus.reason).format(name=names[bonus.seat]) for bonus in bonuses)
    return " ".join(sentences)


def _lives_left(view: RoomView) -> str:
    left = view.lives_left
    lives = ngettext("{count} life is left.", "{count} lives are left.", left)
    return lives.format(count=left) if left else _("That was your last life.")


def _next_heap(view: RoomView) -> str:
    if heaps := view.way.rules.heaps[view.seats[0].stones :]:
        return _("The next heap has {count} stones.").format(count=heaps[0])
    return _("That was the smallest heap!")


def _winnings(view: RoomView, shown: Attempt, guesser: int) -> str:
    won, names = +shown.paid, [seat.name for seat in view.seats]
    if not view.has_rivals:
        prize = ngettext("You win {count} stone!", "You win {count} stones!", won.total())
        praise = [_("That was quick!")] if shown.worth > 1 else []
        return " ".join([*praise, prize.format(count=won.total())])
    if won == {guesser: 1, shown.master: 1} and guesser != shown.master:
        is_shared = view.first_half not in (None, guesser)
        sentence = _("{name} got the second!") if is_shared else _("{name} got it!")
        return sentence.format(name=names[guesser])
    shares = [
        ngettext("{count} stone for {name}", "{count} stones for {name}", count).format(
            count=count, name=names[seat]
        )
        for seat, count in reversed(won.items())
    ]
    return _("{winnings}!").format(winnings=join_names(shares))
