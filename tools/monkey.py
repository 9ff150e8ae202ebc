"""Shake the real app with seeded random input. Fails on an error, a dead end or a leaked secret.

python tools/monkey.py [--events 500000] [--seed 1]
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Point
from talking_stones.play.whispers.session import Step
from talking_stones.rules.stones import Motif, Phase, Player, TurnKind, Way
from talking_stones.storage.occasion import GameName
from talking_stones.text import i18n
from talking_stones.ui.common import about
from talking_stones.ui.common.browser import Browser
from talking_stones.ui.common.curtain import CardScreen
from talking_stones.ui.common.exporting import Export
from talking_stones.ui.impostor.game import ImpostorGame
from talking_stones.ui.kit.buttons import Button, Style
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import system
from talking_stones.ui.shell.dialogs import Message
from talking_stones.ui.stones.computer.watching import Watching
from talking_stones.ui.stones.game import Game
from talking_stones.ui.stones.handover import Handover
from talking_stones.ui.stones.learning.practice import PracticeScreen
from talking_stones.ui.stones.shaping import Shaping
from talking_stones.ui.whispers.game import WhispersGame
from tests.support import family
from tests.support.driver import Driver

# fmt: off
KEYS = (
    *"123456780shfecuzyknnxrobam",
    "space", "space", "return", "return", "tab", "tab", "shift+tab", "up",
    "down", "left", "right", "backspace", "delete", "home", "end", "page up", "page down",
    "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+z", "ctrl+y", "ctrl+return", "shift+left",
)
TEXTS = (
    "a", "Zoë", "7", "27", " ", "熊猫", "שלום", "قمر", "😀", "e\u0301", "\u200b", "\0", "../x",
    "<b>", "%s {0}", "one\ntwo", "Once upon a time. " * 9, "W" * 19,
)
# fmt: on
SIZES = ((1024, 600), (1024, 600), (1024, 768), (1280, 720), (1400, 600), (700, 900), (320, 200))
CRYSTAL, IMPOSTOR = "The Crystal in My Pocket", "The Impostor"
DOORS = (
    *["Play"] * 6, CRYSTAL, CRYSTAL, "Guess the computer", "Cards", "Cards", "Gallery",
    "Whispers", "Whispers", IMPOSTOR, IMPOSTOR, "Shape for the computer", "Swap with the computer",
    "The shrinking heap",
    "How to play", "Practice table", None,
)  # fmt: skip
PARTIES = (1, 2, 2, 3, 3, 4, 8, 11, 32)
WAYS_OUT = ("Save and leave", "Back", "Pause (Esc)", "Delete", "Settings", "End the game")
MOST_GROWTH = 1.1


class Monkey:
    def __init__(self, play: Driver, seed: int) -> None:
        self.play, self.rng = play, Random(seed)
        self.events = 0
        self.visits: Counter[str] = Counter()
        """Frames on each screen."""
        self.ways: Counter[str] = Counter()
        self._words = play.store.home.root / "words.txt"
        self._words.parent.mkdir(parents=True, exist_ok=True)
        self._words.write_text("kite, snail, igloo, anchor, owl, comet, fusée", encoding="utf-8")

    def shake(self, events: int, door: str | None = None) -> None:
        """Go in by a button of the title, and in the end back out: that shows no dead end."""
        goal = self.events + events
        self._invite(self.rng.choice((3, 4, 8) if door in (CRYSTAL, IMPOSTOR) else PARTIES))
        moves = {
            self._click_something: 30, self._click_anywhere: 6, self._drag: 14, self._key: 22,
            self._type: 8, self._scroll: 3, self._disturb: 1.5, self._escape: 0.7,
            self.play.settle: 4,
        }  # fmt: skip
        with self._fenced_in():
            if door:
                family.enter(self.play, door)
            while self.events < goal:
                self.rng.choices(list(moves), list(moves.values()))[0]()
                self.play.frame(self.rng.choice((0.016, 0.1, 0.25, 0.25)))
                self._wait_for_some_exports()
                self._check_secrecy()
                self._check_whispers()
                self._check_impostor()
                self.play.voice.lines.clear()
                self.visits[type(self.play.stage.screen).__name__] += 1
                if game := self._game:
                    self.ways[game.session.view.way] += 1
        self._go_home()

    def _invite(self, count: int) -> None:
        rng = self.rng
        names = (*family.LONG_NAMES, *(f"Guest {number}" for number in range(24)))[:count]
        children = (rng.random() < 0.3 for _name in names)
        players = tuple(
            Player(
                name,
                child,
                not child or rng.random() < 0.5,
                rng.choice((None, None, None, "fr", "pl", "tr")),
            )
            for name, child in zip(names, children, strict=True)
        )
        family.played_last(self.play, players)
        self.play.store.change_settings(
            youngest=0,
            teams=(),
            way=rng.choice((None, None, *Way)),
            computer_plays=rng.random() < 0.2,
            twists=rng.random() < 0.4,
            own_pictures=rng.random() < 0.3,
            alone=rng.choice(players).id,
            rounds={f"{game}/{count}": 1 for game in (*GameName, *Way)},
            seconds=rng.choice((5, 30)),
        )

    def _post(self, kind: int, **fields: object) -> None:
        self.events += 1
        self.play.post(kind, **fields)

    def _pointer(self, kind: int, point: Point, button: int = 1) -> None:
        scale = self.play.app.window.canvas.scale
        self._post(kind, pos=(round(point[0] * scale), round(point[1] * scale)), button=button)

    def _anywhere(self) -> Point:
        area = self.play.app.window.canvas.area
        return area.at(self.rng.uniform(-0.02, 1.02), self.rng.uniform(-0.02, 1.02))

    def _click(self, point: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer(kind, point)

    def _click_something(self) -> None:
        targets = [widget for widget in self.play.stage.router.widgets if widget.takes_pointer]
        if targets:
            weights = list(map(_appeal, targets))
            self._click(self.rng.choices(targets, weights)[0].box.centre)

    def _click_anywhere(self) -> None:
        self._click(self._anywhere())

    def _drag(self) -> None:
        x, y = self._anywhere()
        button = self.rng.choice((1, 1, 1, 3))
        self._pointer(pygame.MOUSEBUTTONDOWN, (x, y), button)
        for _step in range(self.rng.randint(1, 60)):
            x, y = x + self.rng.gauss(0, 40), y + self.rng.gauss(0, 40)
            self._pointer(pygame.MOUSEMOTION, (x, y))
        if self.rng.random() < 0.8:
            self._pointer(pygame.MOUSEBUTTONUP, (x, y), button)

    def _key(self, chord: str | None = None) -> None:
        chord = chord or self.rng.choice(KEYS)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.events += 1
            self.play.post_key(kind, chord)

    def _escape(self) -> None:
        self._key("escape")

    def _type(self) -> None:
        kind = pygame.TEXTINPUT if self.rng.random() < 0.95 else pygame.TEXTEDITING
        turn = self._game.session.state.turn if self._game else None
        if isinstance(self.play.stage.screen, Watching) and turn and self.rng.random() < 0.3:
            self.play.stage.focus("guess")
            self.play.frame()
            self._key("ctrl+a")
            self._post(pygame.TEXTINPUT, text=turn.motif.text.upper())
            self._key("return")
        else:
            self._post(kind, text=self.rng.choice(TEXTS))

    def _scroll(self) -> None:
        self._post(pygame.MOUSEWHEEL, y=self.rng.randint(-9, 9))

    def _disturb(self) -> None:
        app, chance = self.play.app, self.rng.random()
        if chance < 0.3:
            self.events += 1
            app.window.native.size = self.rng.choice(SIZES)
        elif chance < 0.4:
            self._post(pygame.DROPFILE, file=str(self._words))
        elif chance < 0.45 and app.displays.tv:
            self._post(pygame.WINDOWCLOSE, window=app.displays.tv.native)
        elif chance < 0.6 and app.displays.tv:
            display = self.rng.choice((0, 1, 1, 1))
            self._post(
                pygame.WINDOWDISPLAYCHANGED, window=app.displays.tv.native, display_index=display
            )
        elif chance < 0.5:
            app.displays.open_tv()
        elif chance < 0.7:
            self.play.frame(600)
        else:
            self._post(self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))

    def _wait_for_some_exports(self) -> None:
        """The monkey is so quick that it would cancel them all."""
        app = self.play.app
        if isinstance(export := app.stage.screen, Export) and self.rng.random() < 0.03:
            self.play.wait_until(lambda: export.path or app.stage.screen is not export)

    @contextmanager
    def _fenced_in(self) -> Iterator[None]:
        """Keep the monkey away from the computer's own files and programs."""
        home, open_path = self.play.store.home.root.resolve(), Browser._open

        def open_if_ours(screen: Browser, path: Path) -> None:
            if Path(os.path.abspath(path)).is_relative_to(home):  # noqa: PTH100
                open_path(screen, path)

        folders = dict.fromkeys(("HOME", "USERPROFILE", "XDG_CONFIG_HOME"), str(home))
        with (
            patch.dict(os.environ, folders),
            patch.object(Browser, "_open", open_if_ours),
            patch.object(system, "show_in_folder"),
            patch.object(about, "SelfCheck", lambda stage: Message(stage, "Self-check", "Not run")),
        ):
            yield

    @property
    def _game(self) -> Game | None:
        return next((each for each in self.play.stage.screens if isinstance(each, Game)), None)

    def _check_secrecy(self) -> None:
        app, game = self.play.app, self._game
        if game is None or (turn := game.session.state.turn) is None:
            return
        state, languages = game.session.state, game.session.view.languages

        def names(motifs: Iterable[Motif]) -> set[str]:
            words = (in_language(m, code).text for m in motifs for code in (None, *languages))
            return {half for word in words for half in word.split(" + ")}

        told = [attempt.motif for attempt in state.attempts]
        if turn.motifs_left and (state.phase is Phase.CHECKING or state.kind is TurnKind.SHOWN):
            told.append(turn.motif)
        # The computer may guess, or a player type, a word that happens to be still to come.
        told += [guess.motif for each in state.attempts for guess in each.wrong]
        told += [guess.motif for guess in turn.wrong]
        told += filter(None, (attempt.seen_as for attempt in state.attempts))
        # The practice table, reached through How to play, may also hit on one by chance.
        for screen in app.stage.screens:
            if isinstance(screen, PracticeScreen):
                idea, remark = screen.practice.idea, screen.practice.remark
                told += filter(None, (idea, remark.motif if remark else None))
        secrets = names(turn.card.motifs) - names(told)
        # The monkey's own cards and players may well be called "7" or "Zoë".
        secrets = {word for word in secrets if word.islower() and word.isalpha() and len(word) > 2}
        private = (isinstance(app.stage.screen, Handover) and app.stage.screen.face_up) or (
            isinstance(app.stage.screen, Shaping) and app.displays.tv_is_apart
        )
        public = [*app.displays.tv_widgets, *([] if private else app.shown_widgets)]
        shown = (words for words, _block in self.play.writing(public))
        if leaked := secrets & {part for words in shown for part in re.split(" [·+] ", words)}:
            raise AssertionError(f"{type(app.stage.screen).__name__} shows {leaked}")
        if leaked := secrets & set(self.play.voice.lines):
            raise AssertionError(f"{type(app.stage.screen).__name__} says {leaked}")

    def _check_whispers(self) -> None:
        """Before the reveal, the laptop shows only the player's own word, and the TV none."""
        app = self.play.app
        game = next((each for each in app.stage.screens if isinstance(each, WhispersGame)), None)
        if game is None or game.session.step in (Step.REVEAL, Step.END):
            return
        words = {motif.text for motif in game.session.state.words if motif.text.islower()}
        words = {word for word in words if word.isalpha() and len(word) > 2}
        own = {game.session.state.words[-1].text} if game.session.word else set()
        if leaked := words & set(self.play.voice.lines):
            raise AssertionError(f"{type(app.stage.screen).__name__} says {leaked}")
        for widgets, secrets in (
            (app.displays.tv_widgets, words),
            (app.shown_widgets, words - own),
        ):
            if leaked := secrets & {text for text, _block in self.play.writing(widgets)}:
                raise AssertionError(f"{type(app.stage.screen).__name__} shows {leaked}")

    def _check_impostor(self) -> None:
        """Until it is revealed, the word or "Impostor" shows only on a card that is face up."""
        app, screen = self.play.app, self.play.stage.screen
        game = next((each for each in app.stage.screens if isinstance(each, ImpostorGame)), None)
        if game is None or game.session.view.word or game.session.is_over:
            return
        if any(isinstance(each, PracticeScreen) for each in app.stage.screens):
            return  # Its idea may be the word by chance.
        motif, players = game.session.state.deal.motif, game.session.view.players
        secrets = {in_language(motif, player.language).text for player in players}
        secrets = {word for word in secrets if word.islower() and word.isalpha() and len(word) > 2}
        private = isinstance(screen, CardScreen) and screen.face_up
        public = [*app.displays.tv_widgets, *([] if private else app.shown_widgets)]
        shown = {text for text, _block in self.play.writing(public)} | set(self.play.voice.lines)
        if leaked := shown & {*secrets, i18n._("Impostor")}:
            raise AssertionError(f"{type(screen).__name__} shows {leaked}")

    def _go_home(self) -> None:
        play = self.play
        for _step in range(60):
            if len(play.stage.screens) == 1:
                return
            exits = [name for name in ("Save and leave", "Leave") if play.has(name)]
            if exits:
                play.click(exits[0])
            else:
                play.press("escape")
        raise AssertionError(f"no way back to the title from {play.texts()}")


def _appeal(widget: Widget) -> float:
    """Gold buttons lead on, and without a taste for them no game would reach its end."""
    if widget.name in map(i18n._, WAYS_OUT):
        return 0.15
    return 8 if isinstance(widget, Button) and widget.style is Style.PRIMARY else 1


def _megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _tenths(monkey: Monkey, events: int) -> Iterator[list[float]]:
    """Shake, and give the resident memory at every frame of each tenth of the run."""
    for tenth in range(1, 11):
        samples: list[float] = []
        monkey.play.on_frame = lambda into=samples: into.append(_megabytes())
        while not samples or monkey.events < events * tenth / 10:
            monkey.shake(monkey.rng.choice((500, 2000, 9000)), monkey.rng.choice(DOORS))
        yield samples


def main() -> None:
    parser = argparse.ArgumentParser(description="Shake the app with random input (Linux).")
    parser.add_argument("--events", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), seed=options.seed) as play:
        monkey = Monkey(play, options.seed)
        at_title, peaks = [], []
        for samples in _tenths(monkey, options.events):
            at_title.append(_megabytes())
            peaks.append(max(samples))
            memory = f"title {at_title[-1]:.0f}, median {median(samples):.0f}, peak {peaks[-1]:.0f}"
            print(f"{monkey.events} events: {memory} MB", flush=True)
        print(f"{len(monkey.visits)} screens:", dict(monkey.visits.most_common()))
        print("Moves in each way to play:", {str(way): n for way, n in monkey.ways.items()})
        made = (file.suffix in (".png", ".gif", ".pdf") for file in Path(home).rglob("*"))
        print(sum(made), "files exported")  # The monkey may have chosen another folder.
    # Libraries and fonts load in the first half. The median is no guide: it follows the screens.
    title, peak = min(at_title[-3:]) / max(at_title[:5]), max(peaks[5:]) / max(peaks[:5])
    print(f"Late ÷ early: {title:.2f} at the title, {peak:.2f} at the peak")
    if max(title, peak) > MOST_GROWTH:
        raise SystemExit("Memory has gone on growing.")


if __name__ == "__main__":
    main()
