"""The moves of a game of Talking Stones, as a family makes them with mouse and keys."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import cycle

import pygame

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.marks import write_marks
from talking_stones.look.layout import Point
from talking_stones.play import people
from talking_stones.play.stones.session import Session
from talking_stones.rules.stones import Card, Deck, Motif, Player, Way
from talking_stones.storage.decks import Shelf
from talking_stones.ui.stones.finale import Finale
from talking_stones.ui.stones.game import Game
from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES
from tests.support.strokes import shape, table_view

NAMES = ("Zoë", "Ben", "Grandma Rose")
LONG_NAMES = (
    "Maximiliana-Rosalind", "Bartholomew Woodward", "Анастасия Андреевна", "Grand-père Théophile",
    "Κωνσταντίνος Παππάς", "عبد الرحمن الهاشمي", "Wilhelmina von Mauer", "Nguyễn Thị Hồng Ngọc",
)  # fmt: skip


def game(play: Driver) -> Game:
    return next(screen for screen in play.stage.screens if isinstance(screen, Game))


def session(play: Driver) -> Session:
    return game(play).session


def enter(play: Driver, door: str) -> None:
    """From the title. The computer's ways and the other games are one screen further on."""
    if not play.has(door):
        is_a_way = door in (way.rules.title for way in Way)
        play.click("Play with the computer" if is_a_way else "Other games")
    play.click(door)


def skip_the_finale(play: Driver) -> None:
    if isinstance(play.stage.screen, Finale):
        play.press("space")
    if play.has("Skip"):
        play.press("space")


def played_last(play: Driver, players: Sequence[Player]) -> None:
    people.remember(play.store, players)
    play.store.change_settings(players=tuple(player.id for player in players))


def let_begin(play: Driver, number: int) -> None:
    """In the setup, choose who begins. `number` counts from 1."""
    while play.find("first -").why_not is None:
        play.click("first -")
    for _later in range(number - 1):
        play.click("first +")


def seat(play: Driver, names: Sequence[str] = NAMES, game: str = "Play") -> None:
    """From the title to a filled-in setup screen."""
    enter(play, game)
    for number, name in enumerate(names, start=1):
        if not play.has(f"name {number}"):
            play.press("return")
        play.fill(f"name {number}", name)


def start(play: Driver, names: Sequence[str] = NAMES, rounds: int | None = None) -> None:
    seat(play, names)
    if rounds:
        while play.find("rounds -").why_not is None:
            play.click("rounds -")
        for _more in range(rounds - 1):
            play.click("rounds +")
    play.click("Start")


def read_card(play: Driver) -> None:
    """Hold Space at the curtain, if there is one."""
    if play.has("Hold to read"):
        play.settle()
        play.post_key(pygame.KEYDOWN, "space")
        play.wait(0.75, step=0.25)
        play.post_key(pygame.KEYUP, "space")
        play.frame()


def to_the_table(play: Driver) -> None:
    if play.has("Draw a card"):
        play.click("Draw a card")
    read_card(play)


def on_felt(play: Driver, across: float, down: float) -> Point:
    return table_view(play).placement.box.at(across, down)


def scribble(play: Driver) -> None:
    play.drag([on_felt(play, 0.1, 0.3), on_felt(play, 0.3, 0.35)], speed=4000)


def use_sketch_deck(play: Driver, motifs: Iterable[str] = SKETCHES) -> None:
    """Play with only those motifs that we have strokes for."""
    words = cycle([Motif(word, drawing=_marks(word)) for word in motifs])
    cards = (Card(n, tuple(next(words) for _ in range(6))) for n in range(1, 17))
    deck = Shelf(play.store.home).add(Deck("Sketches", tuple(cards)))
    play.store.change_settings(decks=(deck,))


def _marks(word: str) -> tuple[str, ...]:
    """So that it has a drawing in any language."""
    drawing = drawing_for(Motif(word), "en")
    return write_marks(drawing.strokes()) if drawing else ()


def shape_the_motif(play: Driver, haste: float = 10) -> None:
    turn = session(play).state.turn
    assert turn is not None
    shape(play, SKETCHES[turn.motif.text], haste)


def trace(play: Driver, motif: Motif, haste: float = 10) -> None:
    """Shape the motif's own drawing with the pointer."""
    drawing = drawing_for(motif)
    assert drawing is not None
    for stroke in drawing.strokes():
        with suppress(StopIteration):  # The computer may name it before it is finished.
            shape(play, [stroke], haste)


def guess(play: Driver, guesser: int) -> None:
    """`guesser` counts from 1, like the number keys."""
    play.press(str(guesser))


def foul(play: Driver) -> None:
    play.press("n", "x")


def give_up(play: Driver) -> None:
    """From the hand-over to the next, for a Master with no stone."""
    to_the_table(play)
    scribble(play)
    play.press("n", "u", "space")


def open_tv(play: Driver) -> None:
    play.click("Second window for a TV")
    play.put_tv_on_another_display()


def run_out_the_sand(play: Driver, leaving: float = 0) -> None:
    play.wait(session(play).view.sand / 1000 - leaving + 0.01, step=0.25)
