"""What the self-check tries. It plays through the sessions, and knows no screen's details."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import TypeVar

import pygame
from PIL import Image

import talking_stones
from talking_stones import decks
from talking_stones.bundled.notices import notices
from talking_stones.decks.drawings import drawing_for
from talking_stones.export.album import PHOTO_SIZE, album_pdf
from talking_stones.export.animation import gif, png
from talking_stones.export.pdf import Paper
from talking_stones.physics.stones.strokes import enact
from talking_stones.play.crystal.session import Session as Storytelling
from talking_stones.play.handling import Curtain, Drag, Hand, Press, Wait
from talking_stones.play.impostor import session as bluffing
from talking_stones.play.practice import Practice
from talking_stones.play.stones.messages import Claim, Draw
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.session import Session
from talking_stones.play.whispers import session as whispering
from talking_stones.play.world import World
from talking_stones.rules import crystal, impostor, stones, whispers
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.storage.decks import Shelf
from talking_stones.storage.files import write_atomically
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.home import Home
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save, unfinished
from talking_stones.storage.store import Store
from talking_stones.text import i18n
from talking_stones.ui.art.stones import render_picture
from talking_stones.ui.common.exporting import Encoder, not_made, to_image, to_jpeg
from talking_stones.ui.common.host import SessionT
from talking_stones.ui.launch import Request, open_app
from talking_stones.ui.menus import games
from talking_stones.ui.self_check.samples import WORDS, word_lists
from talking_stones.worker import JobInParts

T = TypeVar("T")

_NAMES = ("Zoë", "Σοφία", "ليلى")  # One for each font.
_HOUSE = ((500, 800), (500, 450), (750, 220), (1000, 450), (1000, 800), (540, 800))
_PATIENCE = 120


class Trials:
    """Each raises if it fails. Later ones use what earlier ones have stored."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def in_order(self) -> Iterator[tuple[str, Callable[[], None]]]:
        yield "load every part of the game", _load_everything
        yield "speak every language", _speak
        yield "play, save and resume Talking Stones", self._stones
        yield "play, save and resume The Crystal in My Pocket", self._crystal
        yield "let the computer shape a motif", self._computer
        yield "let the computer name and learn pictures, in a second process", self._sight
        yield "play, save and resume Whispers", self._whispers
        yield "play, save and resume The Impostor", self._impostor
        yield "draw the title and every game", self._draw
        yield "import word lists", self._word_list
        yield "write picture.png", self._png
        yield "write time-lapse.gif", self._gif
        yield "write album.pdf", self._pdf

    def _world(self, folder: str = "") -> World:
        """A new one knows only what is on the disk."""
        return World(Store(Home(self._home.root / folder, self._home.exports)), Random(1))

    def _begun(self, kind: type[SessionT], game: GameName) -> "closing[SessionT]":
        plan = games.GAMES[game].plan(self._world(), players=list(map(stones.Player, _NAMES)))
        return closing(kind.begin(plan.world, plan.setup()))

    def _resumed(self, kind: type[SessionT], game: GameName) -> "closing[SessionT]":
        world = self._world()
        return closing(kind.resume(world, _saved(world, game)))

    def _stones(self) -> None:
        with self._begun(Session, GameName.STONES) as session:
            for request in (Draw(), Curtain.LIFT, Press(_HOUSE[0])):
                session.do(request)
            for corner in _HOUSE[1:]:
                session.do(Drag(corner))
                session.do(Wait(0.25))
            session.do(Hand.RELEASE)
        with self._resumed(Session, GameName.STONES) as resumed:
            _expect(resumed.state == session.state, "the resumed game differs")
            _expect(resumed.table.picture() == session.table.picture(), "the stones have moved")
            resumed.do(Claim(1))
            resumed.do(stones.NextTurn())
        _expect([seat.stones for seat in resumed.state.seats] == [1, 1, 0], "the scores are wrong")

    def _crystal(self) -> None:
        with self._begun(Storytelling, GameName.CRYSTAL) as session:
            while len(session.state.turns) < 2:
                moves = _story_moves(session.state)
                session.do(next(move for move in moves if not session.why_not(move)))
        with self._resumed(Storytelling, GameName.CRYSTAL) as resumed:
            _expect(resumed.state == session.state, "the resumed story differs")

    def _computer(self) -> None:
        plan = StonesPlan(self._world("alone"), players=[stones.Player("Ada")])
        with closing(Session.begin(plan.world, plan.setup())) as session:
            session.do(Draw())
            for _step in range(40):
                session.do(Wait(0.25))
            laid = session.table.picture().without_heap().poses
        _expect(len(laid) > 5, "no stones were laid")

    def _sight(self) -> None:
        world = self._world("taught")
        practice = Practice(world, (1760, 1080))
        practice.handle(Press(_HOUSE[0]))
        for corner in _HOUSE:
            practice.handle(Drag(corner))
        practice.keep("Rex", teach=True)
        house = drawing_for(stones.Motif("house"), "en")
        glance = world.eyes.look(enact(house.strokes() if house else ())).result(_PATIENCE)
        _expect("house" in dict(world.eyes.taught.rank(glance)[:5]), "it did not see a house")
        world.eyes.study(world.store)
        world.eyes.wait()
        glance = world.eyes.look(practice.hands.table.picture()).result(_PATIENCE)
        _expect(world.eyes.taught.rank(glance)[0][0] == "rex", "it did not learn the word")

    def _whispers(self) -> None:
        with self._begun(whispering.Session, GameName.WHISPERS) as session:
            session.do(Curtain.LIFT)
            session.do(Press(_HOUSE[0]))
            for corner in _HOUSE:
                session.do(Drag(corner))
            session.do(whispers.PassOn())
        with self._resumed(whispering.Session, GameName.WHISPERS) as resumed:
            _expect(len(resumed.picture.poses) > 5, "the picture was not handed on")

    def _impostor(self) -> None:
        with self._begun(bluffing.Session, GameName.IMPOSTOR) as session:
            looks = [impostor.Look()] * len(_NAMES)
            for request in (*looks, Press(_HOUSE[0]), Drag(_HOUSE[1]), Hand.LET_GO, Wait(0.1)):
                session.do(request)
        with self._resumed(bluffing.Session, GameName.IMPOSTOR) as resumed:
            _expect(len(resumed.view.strokes) == 1, "the stroke was lost")

    def _draw(self) -> None:
        request = Request(language=i18n.card_language())
        with closing(open_app(request, Store(self._home), Random(1))) as app:
            frames = set()
            for game in (None, *GameName):
                if game:
                    games.resume(app.stage, _saved(app.world, game))
                for _frame in range(3):
                    app.frame(0.25)
                frames.add(pygame.image.tobytes(app.window.canvas.surface, "RGB"))
                app.stage.go_home()
        _expect(len(frames) == 1 + len(GameName), "two screens look the same")

    def _word_list(self) -> None:
        shelf = Shelf(self._home)
        for name, data in word_lists().items():
            write_atomically(file := self._home.root / name, data)
            (card,) = shelf.load(shelf.add(decks.read(decks.Source.from_file(file)).deck)).cards
            _expect({motif.text for motif in card.motifs} == set(WORDS), f"{name} was misread")

    def _gallery(self) -> GalleryFolder:
        world = self._world()
        return GalleryFolder(world.store, _saved(world, GameName.STONES).folder.name)

    def _photo(self) -> pygame.Surface:
        return render_picture(read_film(self._gallery(), 0).still(), PHOTO_SIZE, crop=True)

    def _png(self) -> None:
        self._export("picture.png", png, [to_image(self._photo())])
        with Image.open(self._home.exports / "picture.png") as picture:
            _expect(picture.size == PHOTO_SIZE and picture.entropy() > 3, "the picture is blank")

    def _gif(self) -> None:
        film = read_film(self._gallery(), 0).pictures()
        self._export("time-lapse.gif", gif, [to_image(render_picture(p, (480, 300))) for p in film])
        with Image.open(self._home.exports / "time-lapse.gif") as animation:
            _expect(getattr(animation, "n_frames", 1) > 1, "nothing moves")

    def _pdf(self) -> None:
        gallery = self._gallery()
        encode = partial(album_pdf, gallery.occasion(), gallery.read(ALBUM_FILE, ALBUM), Paper.A4)
        data = self._export("album.pdf", encode, [to_jpeg(self._photo())])
        _expect(data.startswith(b"%PDF") and b"/DCTDecode" in data, "it holds no picture")

    def _export(self, name: str, encode: Encoder[T], parts: Sequence[T]) -> bytes:
        encoding = JobInParts(encode, len(parts), not_made, _PATIENCE)
        for part in parts:
            encoding.add(part)
        data = encoding.result(_PATIENCE)
        write_atomically(self._home.exports / name, data)
        return data


def _load_everything() -> None:
    """Much is imported only when it is first needed, so a gap would show in mid-game."""
    for module in pkgutil.walk_packages(talking_stones.__path__, "talking_stones."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    _expect(bool(notices()), "the licences are missing")


def _speak() -> None:
    spoken, greetings = i18n.card_language(), set()
    try:
        for code in i18n.languages():
            i18n.set_language(code)
            greetings.add((i18n._("Settings"), i18n.language_name(code), i18n.join_names(_NAMES)))
            _expect(bool(decks.annex(code).cards and decks.easy_deck(code).cards), "no cards")
    finally:
        i18n.set_language(spoken)
    _expect(len({words[0] for words in greetings}) > 1, "the translations are missing")


def _story_moves(state: crystal.State) -> Iterator[crystal.Action]:
    """Those that lead to the end of a turn most quickly come first."""
    yield from (crystal.SpeakOpening(), crystal.FinishTableau(), crystal.Decline())
    yield crystal.Narrate("Once upon a time")
    yield from map(crystal.ChooseShadow, state.seats)
    yield crystal.TakeShare(state.pool[: state.share])
    for piece in state.stashes[state.actor]:
        yield from (crystal.Give(state.actor, piece), crystal.PoseProblem(piece))
        yield from (crystal.AddPiece(state.actor, piece), crystal.Bid((piece,)))


def _saved(world: World, game: GameName) -> Save:
    saves = [save for save in unfinished(world.store) if save.occasion().game is game]
    _expect(bool(saves), f"no game of {game} was saved")
    return saves[0]


def _expect(true: bool, otherwise: str) -> None:
    if not true:
        raise RuntimeError(otherwise)
