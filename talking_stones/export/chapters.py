"""The words of a storybook, the same on the screen and on paper."""

from dataclasses import dataclass

from talking_stones.rules.crystal import OPENING_LINE, Part, Passage, State
from talking_stones.text.i18n import N_, _, join_names

_CAPTIONS = {
    Part.FRAGMENT: N_("{name} tells the story"),
    Part.SENTENCE: N_("{name} adds a sentence"),
    Part.PROBLEM: N_("{name} brings a problem"),
    Part.ATTEMPT: N_("{name} tries a way out"),
    Part.SETBACK: N_("{name} spoils the attempt"),
    Part.OUTCOME: N_("{name} tells how it turns out"),
    Part.CLOSURE: N_("{name} closes the story"),
}


@dataclass(frozen=True)
class Paragraph:
    passage: int
    """Its place in `State.story`."""
    seat: int
    caption: str
    text: str
    part: Part


@dataclass(frozen=True)
class Chapter:
    """One Tableau's part of the story."""

    turn: int
    title: str
    credits: str
    paragraphs: tuple[Paragraph, ...]


def book_title(state: State) -> str:
    return state.title or _("The Crystal in My Pocket")


def epigraph() -> str:
    return _("“{words}”").format(words=_(OPENING_LINE))


def authors(state: State) -> str:
    return _("A story by {names}").format(names=join_names(state.names))


def caption(state: State, passage: Passage) -> str:
    return _(_CAPTIONS[passage.part]).format(name=state.names[passage.seat])


def chapters(state: State) -> list[Chapter]:
    """One for each turn that has a Tableau."""
    found = []
    for index, turn in enumerate(state.turns):
        if turn.shadow is None or not turn.tableau:
            continue
        credits = _("Builder: {builder} · Teller: {teller} · Shadow: {shadow}").format(
            builder=state.names[turn.builder],
            teller=state.names[turn.teller],
            shadow=state.names[turn.shadow],
        )
        paragraphs = tuple(
            Paragraph(place, passage.seat, caption(state, passage), passage.text, passage.part)
            for place, passage in enumerate(state.story)
            if passage.turn == index
        )
        found.append(
            Chapter(index, _("Tableau {number}").format(number=index + 1), credits, paragraphs)
        )
    return found
