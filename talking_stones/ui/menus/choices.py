"""The two screens behind the title's lesser buttons: the computer's ways, and the other games."""

from dataclasses import replace
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play import people
from talking_stones.play.computer.guessing import Mood
from talking_stones.play.stones.messages import Draw
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.rules.stones import Player, Way
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.common.player_sheet import PlayerSheet
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, QuietButton, Style
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus import games
from talking_stones.ui.menus.setup.more_options import MoreOptions
from talking_stones.ui.menus.setup.stones import twists_switch
from talking_stones.ui.shell.screen import DOUBLE_CLICK
from talking_stones.ui.stones.game import Game
from talking_stones.ui.stones.learning.scrapbook import Scrapbook, teach_button

# Each with the arrow between the player and the computer, and the computer's expression.
_WAYS = {
    Way.SWAP: (icons.BOTH_WAYS, Mood.DELIGHTED),
    Way.FOR_COMPUTER: (icons.ARROW, Mood.WONDERING),
    Way.SHRINKING_HEAP: (icons.STEPS_DOWN, Mood.PUZZLED),
    Way.COMPUTER: (icons.ARROW_BACK, Mood.WATCHING),
}


class _Poster(Button):
    """A large button with its icon, its name and a sentence."""

    about: str = ""
    mood: Mood | None = None
    """With one, the icon stands between a player and the computer's face."""

    def draw_face(self, canvas: Canvas, face: Box, ink: theme.Colour) -> None:
        picture, name, about = face.inset(22).stack(130, 96, 120, gap=8)
        if self.mood:
            person, between, computer = picture.spread(3, 104, 0)
            picture = between.centred(64, 64)
            canvas.icon(icons.PERSON, person, theme.INK, 1.3)
            draw_face(canvas, computer, self.mood)
        canvas.icon(self.icon or "", picture, theme.TERRACOTTA, 2.4 if self.mood else 1.2)
        canvas.text(self.label, name, theme.HEADING, ink)
        canvas.text(self.about, about, theme.BODY - 1, ink, vertical=Align.START)


class WithTheComputer(Menu):
    """One press starts a game for one. A family goes on to the setup."""

    ignore_input_seconds = DOUBLE_CLICK

    def shown(self) -> None:
        self.stage.world.eyes.study(self.store)  # It wakes while she chooses.

    @property
    def _player(self) -> Player:
        return people.lone_player(self.store.settings)

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Play with the computer"))
        posters, lessons = page.body.stack(430, 56, gap=20)
        places = posters.spread(len(_WAYS), 390, 24)
        for (way, (arrow, mood)), box in zip(_WAYS.items(), places, strict=True):
            style, keys = (Style.PRIMARY, ("return",)) if box is places[0] else (Style.PLAIN, ())
            name, about, start = _(way.rules.title), _(way.rules.about), partial(self._start, way)
            yield _Poster(box, name, start, style, about, mood, icon=arrow, keys=keys)
        book, teach = lessons.spread(2, 340, 24)
        yield Button(book, _("Scrapbook"), self.opens(Scrapbook), icon=icons.BOOK)
        yield replace(teach_button(self, teach), style=Style.PLAIN)
        who, family, options, twists = page.foot.columns(4, 20)
        plan = self._plan(Way.SWAP)
        yield twists_switch(twists, plan)
        playing = _("Playing: {name}").format(name=self._player.name)
        sheet = self.opens(PlayerSheet, self._player, self._change_player, someone_else=True)
        yield QuietButton(who, playing, sheet, icon=icons.PENCIL, name="player")
        yield QuietButton(family, _("More players"), self._set_up, icon=icons.PEOPLE)
        more = self.opens(MoreOptions, plan)
        yield QuietButton(options, _("More options"), more, icon=icons.SLIDERS)

    def _plan(self, way: Way) -> StonesPlan:
        return StonesPlan(self.stage.world, players=[self._player], wished_way=way)

    def _start(self, way: Way) -> None:
        game = Game.begin(self.stage, self._plan(way))
        if not game.session.view.twist:  # A twist is announced at the hand-over.
            game.do(Draw())

    def _set_up(self) -> None:
        games.set_up(self.stage, StonesPlan(self.stage.world, wished_way=Way.SWAP))

    def _change_player(self, player: Player) -> None:
        people.remember(self.store, [player])
        self.store.change_settings(alone=player.id)


class OtherGames(Menu):
    ignore_input_seconds = DOUBLE_CLICK

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Other games"))
        others = [entry for game, entry in games.GAMES.items() if game is not GameName.STONES]
        places = page.body.centred(height=430).spread(len(others), 460, 24)
        for entry, box in zip(others, places, strict=True):
            set_up = partial(self._set_up, entry)
            yield _Poster(box, _(entry.title), set_up, about=_(entry.about), icon=entry.icon)

    def _set_up(self, entry: games.GameEntry) -> None:
        games.set_up(self.stage, entry.plan(self.stage.world))
