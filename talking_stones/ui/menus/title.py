"""The first screen. What lies behind each button is imported when it is pressed, to start fast."""

from functools import partial
from pathlib import Path
from textwrap import shorten

from talking_stones.look.layout import Box
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import any_unfinished, unfinished
from talking_stones.text.i18n import _
from talking_stones.ui.art import logo
from talking_stones.ui.common.frames import corner
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, GoldButton, IconButton, Style
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.theme import Colour
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import leave_if_saved
from talking_stones.ui.shell.screen import Screen


class _Link(Button):
    """It has a face only while pointed at, so that the games stand out."""

    def _draw_body(self, canvas: Canvas) -> tuple[Box, Colour]:
        return super()._draw_body(canvas) if self.hovered else (self.box, theme.CREAM)


class TitleScreen(Screen):
    _can_continue = False  # After an error it is built beneath a message, before it is shown.

    def shown(self) -> None:
        self._can_continue = any_unfinished(self.store.home)

    def build(self, area: Box) -> Widgets:
        menu, emblem = area.inset(56, 24).centred(1300).cut_right(480, 30)
        yield from _emblem(emblem)
        settings = self.store.settings
        again = settings.last_game is not None and bool(settings.last_players)
        heights = [100, *[64] * (self._can_continue or again), 64, 64]
        *rows, lesser_row = menu.stack(*heights, 110, gap=18)
        setup, keys = partial(self._set_up, GameName.STONES), ("return",)
        yield GoldButton(rows[0], _("Play"), setup, icon=icons.PLAY, size=42, keys=keys)
        places = iter(rows[1].columns(max(1, self._can_continue + again), 12))
        if self._can_continue:
            yield Button(next(places), _("Continue"), self._continue, icon=icons.NEXT, size=26)
        if again:
            names = ", ".join(player.name for player in settings.last_players)
            hint = shorten(names, 120, placeholder="…")
            yield Button(
                next(places), _("Play again"), self._again, icon=icons.AGAIN, size=26, hint=hint
            )
        yield Button(
            rows[-2], _("Play with the computer"), self._computer, icon=icons.LAPTOP, size=26
        )
        yield Button(rows[-1], _("Other games"), self._other_games, icon=icons.PYRAMID, size=26)
        lesser = (
            (_("How to play"), icons.BOOK, self._how_to_play),
            (_("Practice table"), icons.PEBBLE, self._practice),
            (_("Gallery"), icons.PICTURE, self._gallery),
            (_("Cards"), icons.CARDS, self._cards),
            (_("Settings"), icons.SLIDERS, self._settings),
        )
        cells = lesser_row.inset(-44, 0).cut_bottom(92)[0].columns(len(lesser), 4)
        for (label, icon, action), box in zip(lesser, cells, strict=True):
            yield _Link(box, label, action, Style.QUIET, icon=icon, size=16, stacked=True)
        yield IconButton(
            corner(area),
            _("Quit"),
            partial(leave_if_saved, self.stage, self.stage.quit),
            icon=icons.DOOR,
        )

    def build_room(self, area: Box) -> Widgets:
        return _emblem(area.inset(theme.MARGIN))

    def _set_up(self, game: GameName) -> None:
        from talking_stones.ui.menus import games

        games.set_up(self.stage, games.GAMES[game].plan(self.stage.world))

    def _again(self) -> None:
        from talking_stones.ui.menus import games

        game = self.store.settings.last_game or GameName.STONES
        plan = games.GAMES[game].plan(self.stage.world)
        plan.as_last_time()
        try:
            games.begin(self.stage, plan)
        except Refusal:  # The names were changed since, and the setup will say what is amiss.
            self._set_up(game)

    def _computer(self) -> None:
        from talking_stones.ui.menus.choices import WithTheComputer

        self.stage.push(WithTheComputer(self.stage))

    def _other_games(self) -> None:
        from talking_stones.ui.menus.choices import OtherGames

        self.stage.push(OtherGames(self.stage))

    def _continue(self) -> None:
        from talking_stones.ui.menus import games
        from talking_stones.ui.menus.saved_games import SavedGames

        saves = unfinished(self.store)
        if len(saves) == 1:
            games.resume(self.stage, saves[0])
        else:
            self.stage.push(SavedGames(self.stage))

    def _practice(self) -> None:
        from talking_stones.ui.stones.learning.practice import PracticeScreen

        self.stage.push(PracticeScreen(self.stage))

    def _how_to_play(self) -> None:
        from talking_stones.ui.stones.learning.how_to_play import HowToPlayScreen

        self.stage.push(HowToPlayScreen(self.stage))

    def _gallery(self) -> None:
        from talking_stones.ui.menus.gallery import GalleryScreen

        self.stage.push(GalleryScreen(self.stage))

    def _cards(self) -> None:
        from talking_stones.ui.menus.cards.shelf import CardsScreen

        self.stage.push(CardsScreen(self.stage))

    def _settings(self) -> None:
        from talking_stones.ui.common.settings import SettingsScreen

        self.stage.push(SettingsScreen(self.stage))

    def dropped(self, path: Path) -> None:
        from talking_stones.ui.menus.cards.shelf import import_dropped

        import_dropped(self.stage, path)


def _emblem(box: Box) -> Widgets:
    yield Painting(box, logo.draw_logo)
    yield Label(logo.bubble(box), _("Talking Stones"), 116)
    whole = box.fitted(logo.ASPECT)
    motto = Box.around(whole.at(0.65, 0.85), whole.width * 0.54, 84)
    yield Label(motto, _("One shapes the pebbles.\nEveryone else shouts."), 30, theme.GOLD)
