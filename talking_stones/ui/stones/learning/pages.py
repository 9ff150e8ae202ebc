"""What How to play says. Its pictures are in data/help_pictures.yaml."""

from typing import NamedTuple

from talking_stones.text.i18n import N_


class Topic(NamedTuple):
    picture: str
    heading: str
    words: str


CHAPTERS = {
    N_("The game"): (
        Topic(
            "fish",
            N_("One player shapes"),
            N_("The Stone Master reads a secret motif and shows it with stones alone."),
        ),
        Topic(
            "bubble",
            N_("Everyone else guesses"),
            N_("Shout whatever you see, as often as you like. Wrong guesses are free."),
        ),
        Topic(
            "crown",
            N_("Most stones wins"),
            N_("The youngest starts, and everyone gets equal turns. A win can be shared."),
        ),
    ),
    N_("Your turn"): (
        Topic(
            "die",
            N_("Draw and roll"),
            N_("Every card has six motifs. The die picks the one that you start with."),
        ),
        Topic(
            "shut-eye",
            N_("Read it in secret"),
            N_("The others shut their eyes while you look. You can peek again if you forget."),
        ),
        Topic(
            "hourglass",
            N_("Beat the clock"),
            N_("Your first touch turns the hourglass. Get as many motifs guessed as you can."),
        ),
    ),
    N_("Winning stones"): (
        Topic(
            "tick",
            N_("Got it!"),
            N_("When you hear the word, click who said it. You each win a stone."),
        ),
        Topic(
            "skip",
            N_("Too hard?"),
            N_("Pay one stone to pass a motif, or to pass your turn before you start."),
        ),
        Topic(
            "no-arrows",
            N_("No hints"),
            N_("Speaking, pointing, letters and arrows are fouls. A foul ends your turn."),
        ),
    ),
    N_("Three ways to shape"): (
        Topic(
            "snail",
            N_("Lines"),
            N_("Drag to lay a line. The Hand moves a stone or a handful, and pushes the rest."),
        ),
        Topic(
            "heart",
            N_("Surfaces"),
            N_("With the filling tool, draw around a shape or click inside an outline."),
        ),
        Topic(
            "face",
            N_("Relief"),
            N_("Draw on a surface to lay stones on top, or hold still to pour a mound."),
        ),
    ),
    N_("Tips"): (
        Topic(
            "two-cups",
            N_("Try another view"),
            N_("If nobody knows it from the side, show it from the front or from above."),
        ),
        Topic(
            "flag-again",
            N_("Repeat a detail"),
            N_("Do not point. Shape the whole thing, then the key part again beside it."),
        ),
        Topic(
            "arrow-at-flag",
            N_("Playing with children"),
            N_("Mark them as children when you set up. They get more time, and may use arrows."),
        ),
    ),
}
