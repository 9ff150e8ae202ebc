"""What is said about an evening and its pictures, on screen and on paper alike."""

from collections import Counter
from dataclasses import dataclass

from talking_stones.rules.stones import Outcome
from talking_stones.storage.album import Album, Caption
from talking_stones.text.i18n import _, join_names, ngettext

_MOST_SHARING = 2  # An honour is not given if more people would share it.


@dataclass(frozen=True)
class Honour:
    feat: str
    who: str
    detail: str


def credit(caption: Caption, most_guesses: int = 12) -> str:
    # "You" and "The computer" are names on a score card, but not in the middle of a sentence.
    you, computer = _("You"), _("The computer")
    by = {you: _("By you"), computer: _("By the computer")}.get(
        caption.master, _("By {master}").format(master=caption.master)
    )
    if caption.guesses:
        said = [_("{motif}?").format(motif=guess) for guess in caption.guesses[:most_guesses]]
        said += ["…"] if len(caption.guesses) > most_guesses else []
        said += [_("{motif}!").format(motif=caption.motif)] if caption.guesser else []
        return _("{by}. The computer said: {guesses}").format(by=by, guesses=" ".join(said))
    if caption.outcome is None:
        return by
    if _is_half_guessed(caption):
        sentence = _("{by}, half guessed by {guesser}")
    elif caption.guesser == you:
        sentence = _("{by}, guessed by you in {seconds} s")
    elif caption.guesser == computer:
        sentence = _("{by}, guessed by the computer in {seconds} s")
    elif caption.guesser is not None:
        sentence = _("{by}, guessed by {guesser} in {seconds} s")
    elif caption.outcome is Outcome.PASSED:
        sentence = _("{by}, passed after {seconds} s")
    elif caption.outcome is Outcome.FOULED:
        sentence = _("{by}, stopped by a foul after {seconds} s")
    else:
        sentence = _("{by}, still a mystery after {seconds} s")
    return sentence.format(by=by, guesser=_guessers(caption), seconds=_seconds(caption))


def verdict(album: Album) -> str:
    winners = [score.name for score in album.scores if score.won]
    if not album.scores:
        return _("Practice table")
    if not winners:
        return _("The game is not finished")
    if heap := album.way.rules.smallest_heap(album.scores[0].stones):
        return _("You got down to a heap of {count}!").format(count=heap)
    if album.way.rules.shares_hoard or len(album.scores) == 1:
        stones = album.scores[0].stones
        return ngettext(
            "You finish with {count} stone!", "You finish with {count} stones!", stones
        ).format(count=stones)
    if len(winners) == len(album.scores):
        return _("Everyone shares the win!")
    if len(winners) > 3:
        crowd = ngettext(
            "{count} player shares the win!", "{count} players share the win!", len(winners)
        )
        return crowd.format(count=len(winners))
    sentence = ngettext("{names} wins!", "{names} share the win!", len(winners))
    return sentence.format(names=join_names(winners))


def honours(album: Album) -> list[Honour]:
    guessed = [caption for caption in album.captions if caption.guesser is not None]
    whole = [caption for caption in guessed if not _is_half_guessed(caption)]
    found = []
    by_people = (caption for caption in whole if caption.guesser != _("The computer"))
    if fastest := min(by_people, key=lambda caption: caption.milliseconds, default=None):
        speed = _("{motif}, in {seconds} s").format(motif=fastest.motif, seconds=_seconds(fastest))
        found.append(Honour(_("Fastest guess"), _guessers(fastest), speed))
    by_computer = album.way.rules.computer_guesses
    guessers, guesses = _leaders([caption.guesser or "" for caption in guessed])
    if 0 < len(guessers) <= _MOST_SHARING and len(album.scores) > 1 and not by_computer:
        right = ngettext("{count} right guess", "{count} right guesses", guesses)
        found.append(Honour(_("Sharpest eye"), join_names(guessers), right.format(count=guesses)))
    masters, count = _leaders([caption.master for caption in whole])
    if 0 < len(masters) <= _MOST_SHARING and album.way.rules.uses_cards:
        read = ngettext("{count} picture understood", "{count} pictures understood", count)
        found.append(Honour(_("Finest sculptor"), join_names(masters), read.format(count=count)))
    return found


def _is_half_guessed(caption: Caption) -> bool:
    return sum(map(bool, caption.halves)) == 1


def _guessers(caption: Caption) -> str:
    names = dict.fromkeys(filter(None, caption.halves or [caption.guesser]))
    return join_names(list(names)) if names else ""


def _seconds(caption: Caption) -> int:
    return max(1, round(caption.milliseconds / 1000))


def _leaders(names: list[str]) -> tuple[list[str], int]:
    """Who stands most often in the list, and how often."""
    counts = Counter(names)
    most = max(counts.values(), default=0)
    return [name for name, count in counts.items() if count == most], most
