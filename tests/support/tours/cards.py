"""The shelf, a deck, the editor, secret words, importing and printing."""

from collections.abc import Callable

import pygame

from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from tests.support.driver import Driver
from tests.support.strokes import shape

_LISTS = {
    "Holiday.csv": (
        "Our summer,\nThing,Who\nsandcastle,Ada\nlighthouse,Ben\nferry,Ada\n"
        "crêpe,Zoë\nбалалайка,Ben\n"
        "برج إيفل,Zoë\nχταπόδι,Ada\nFerry,Ben\nbat (for cricket),Ben\nhammock,Ada\nשמשייה,Zoë\n"
    ),
    "Pairs.csv": "owl,hibou\ndrum,tambour\ntent,tente\nrake,râteau\nharp,harpe\nsock,chaussette\n",
    "Notes.md": "# Our ideas\n\nWord\n\n" + "".join(f"- *idea {n}*\n" for n in range(1, 41)),
    "Too short.txt": "owl\ndrum\n",
}

_LADYBIRD = (
    Stroke(Tool.LINE, arc((0, 50), 260, 280)),
    Stroke(Tool.FILL, arc((0, -220), 130, 130, 180, 360)),
    Stroke(Tool.LINE, ((0, -200), (0, 320))),
    *(Stroke(Tool.POUR, ((x, y),), hold=0.3) for x in (-120, 120) for y in (-40, 150)),
)


def tour(play: Driver, shot: Callable[[str], None]) -> None:
    play.click("Cards")
    _import(play, shot)
    _browse(play, shot)
    _secret_words(play, shot)
    shot("cards-shelf")
    play.click("Print")
    shot("cards-print")
    play.press("escape", "escape")


def _import(play: Driver, shot: Callable[[str], None]) -> None:
    folder = play.store.home.root / "Word lists"
    (folder / "School").mkdir(parents=True, exist_ok=True)
    for name, text in _LISTS.items():
        (folder / name).write_text(text, encoding="utf-8")
    play.click("Open a word list")
    play.fill("address", str(folder))
    play.press("return")
    shot("cards-files")
    play.click("file")
    shot("cards-import-preview")
    play.click("cards")
    shot("cards-import-cards")
    play.click("Keep this deck")
    (folder / "Old.txt").write_bytes("kočka\nřeka\nvěž\nloď\nkůň\nrůže\n".encode("cp1250"))
    play.post(pygame.DROPFILE, file=str(folder / "Old.txt"))
    play.wait(3, step=0.25)
    play.click("Change")
    shot("cards-import-encodings")
    play.press("escape", "escape")
    for name, picture in (
        ("Notes.md", "notes"),
        ("Pairs.csv", "question"),
        ("Too short.txt", "refused"),
    ):
        play.post(pygame.DROPFILE, file=str(folder / name))
        play.wait(3, step=0.25)
        shot(f"cards-import-{picture}")
        play.press("escape")


def _browse(play: Driver, shot: Callable[[str], None]) -> None:
    play.click("open annex")
    shot("cards-spoiler-warning")
    play.click("Show the cards")
    shot("cards-deck")
    play.click("Rename")
    shot("cards-rename")
    play.press("escape")
    play.click("card")
    play.fill("motif 2", "ladybird")
    play.click("draw 2")
    shape(play, _LADYBIRD, haste=10)
    shot("cards-studio")
    play.click("Done")
    shot("cards-editor")
    play.press("escape")
    play.click("Leave")
    play.press("escape")


def _secret_words(play: Driver, shot: Callable[[str], None]) -> None:
    play.click("Secret words")
    play.click("Add my words")
    for word in ("owl", "drum", "tent", "rake", "harp", "sock"):
        play.type(word)
        play.press("return")
    play.type("Gran's teapot")
    shot("cards-secret-typing")
    play.click("I have finished")
    shot("cards-secret-hand-over")
    play.click("Make the deck")
