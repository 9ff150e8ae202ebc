"""What stands beside the picture after a motif with the computer."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood, Remark
from talking_stones.play.stones.messages import Talk
from talking_stones.rules.stones import Attempt, RoomView
from talking_stones.text.i18n import _, long_date
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.common.speech import MotifCard
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import QuietButton
from talking_stones.ui.kit.labels import Label, Painting, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.verdict import VerdictFrame

_MOST_TYPED = 6
_MOST_SEEN = 4


def guess_summary(
    frame: VerdictFrame, view: RoomView, talk: Talk, count: Callable[[int], object] | None = None
) -> Widgets:
    """`count` accepts the refused guess at a place. The TV has none."""
    if (shown := view.shown) is None:
        return
    if talk.remark and (view.kind.has_card or shown.guesser is not None):
        yield from _admission(frame.left.cut_left(170)[0], talk.remark, view.language)
        yield from _first_guesses(frame.right.cut_right(210)[0], shown, view.player.language)
    elif talk.remark:
        yield from _its_guesses(frame, shown, talk.remark, view.player.language)
    elif (
        shown.guesser is None or view.has_rivals or any(g.worth > shown.worth for g in shown.wrong)
    ):
        yield from _typed_guesses(frame.left, shown, count)
    if talk.memory:
        day = long_date(datetime.fromisoformat(talk.memory.day))
        made = _("{name} made this on {date}.").format(name=talk.memory.maker, date=day)
        yield Label(frame.right.centred(height=200), made, 30)


def _admission(column: Box, remark: Remark, language: str) -> Widgets:
    """What the computer took a picture for, small enough to stand on the felt beside it."""
    face, words, card = column.stack(84, 60, column.width * 1.15, gap=6)
    yield Panel(Box(face.x, face.y, face.width, 150), theme.INK, 12)  # The heap may be here.
    yield Painting(face, partial(draw_face, mood=remark.mood))
    yield Label(words.inset(6, 0), remark.text, theme.BODY)
    if remark.motif and remark.mood is not Mood.DELIGHTED:
        yield MotifCard(card, in_language(remark.motif, language))


def _its_guesses(
    frame: VerdictFrame, shown: Attempt, remark: Remark, language: str | None
) -> Widgets:
    top, card = frame.left.cut_top(96, 8)
    face, words = top.cut_left(96, 8)
    yield Painting(face, partial(draw_face, mood=remark.mood))
    if remark.motif:
        yield Label(words, remark.text, theme.BODY + 2)
        yield MotifCard(card, in_language(remark.motif, language))
    heading, rest = frame.right.cut_top(96, 8)
    yield Label(heading.cut_bottom(40)[0], _("But it was:"), theme.BODY + 2)
    yield MotifCard(rest, in_language(shown.motif, language))


def _first_guesses(column: Box, shown: Attempt, language: str | None) -> Widgets:
    if seen := shown.wrong[:_MOST_SEEN]:
        heading, rest = column.cut_top(40, 6)
        yield from (Panel(heading, radius=12), Label(heading, _("First I saw:")))
        for guess, cell in zip(seen, rest.cut_top(250)[0].grid(2, 2, 8), strict=False):
            yield MotifCard(cell, in_language(guess.motif, language))


def _typed_guesses(side: Box, shown: Attempt, count: Callable[[int], object] | None) -> Widgets:
    places = {guess.motif.text.casefold(): n for n, guess in reversed([*enumerate(shown.wrong)])}
    latest = sorted(places.values())[-_MOST_TYPED:]
    if not latest:
        return
    heading, rest = side.cut_top(64, 4)
    yield Label(heading, _("Was a guess right after all?"), theme.BODY, theme.MIST)
    for place, row in zip(latest, rest.rows(_MOST_TYPED, 8), strict=False):
        typed = shown.wrong[place].motif.text
        if count:
            press, name = partial(count, place), f"count {place + 1}"
            yield QuietButton(row, typed, press, icon=icons.CHECK, name=name)
        else:
            yield Label(row, typed)
