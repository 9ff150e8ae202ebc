"""The first screen. What lies behind each button is imported when it is pressed, to start fast."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from textwrap import shorten

from talking_stones.look.layout import Box
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import any_unfinished, unfinished
from talking_stones.text.i18n import N_, _
from talking_stones.ui.art import logo
from talking_stones.ui.common.frames import corner
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import ENTER, Button, GoldButton, IconButton, RailButton
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.labels import Label, Painting
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import leave_if_saved
from talking_stones.ui.shell.screen import Screen

# Each with its icon, and the screen that it opens.
_GREATER = (
    (N_("Play with the computer"), icons.LAPTOP, "menus.choices:WithTheComputer"),
    (N_("Other games"), icons.PYRAMID, "menus.choices:OtherGames"),
)
_LESSER = (
    (N_("How to play"), icons.BOOK, "stones.learning.how_to_play:HowToPlayScreen"),
    (N_("Practice table"), icons.PEBBLE, "stones.learning.practice:PracticeScreen"),
    (N_("Gallery"), icons.PICTURE, "menus.gallery:GalleryScreen"),
    (N_("Cards"), icons.CARDS, "menus.cards.shelf:CardsScreen"),
    (N_("Settings"), icons.SLIDERS, "common.settings:SettingsScreen"),
)


class _Link(RailButton):
    """It has a face only while pointed at, so that the games stand out."""

    def _draw_body(self, canvas: Canvas) -> tuple[Box, theme.Colour]:
        return super()._draw_body(canvas) if self.hovered else (self.box, theme.CREAM)


class TitleScreen(Screen):
    _can_continue = False  # After an error it is built beneath a message, before it is shown.

    def shown(self) -> None:
        self._can_continue = any_unfinished(self.store.home)

    def build(self, area: Box) -> Widgets:
        menu, emblem = area.inset(56, 24).centred(1300).cut_right(480, 30)
        yield from _emblem(emblem)
        settings, button = self.store.settings, partial(Button, size=26)
        again = settings.last_game is not None and bool(settings.last_players)
        heights = [100, *[64] * (self._can_continue or again), 64, 64]
        *rows, lesser_row = menu.stack(*heights, 110, gap=18)
        setup = partial(self._set_up, GameName.STONES)
        yield GoldButton(rows[0], _("Play"), setup, icon=icons.PLAY, size=42, keys=ENTER)
        places = iter(rows[1].columns(max(1, self._can_continue + again), 12))
        if self._can_continue:
            yield button(next(places), _("Continue"), self._continue, icon=icons.NEXT)
        if again:
            names = ", ".join(player.name for player in settings.last_players)
            hint = shorten(names, 120, placeholder="…")
            yield button(next(places), _("Play again"), self._again, icon=icons.AGAIN, hint=hint)
        for (label, icon, screen), box in zip(_GREATER, rows[-2:], strict=True):
            yield button(box, _(label), partial(self._open, screen), icon=icon)
        cells = lesser_row.inset(-44, 0).cut_bottom(92)[0].columns(len(_LESSER), 4)
        for (label, icon, screen), box in zip(_LESSER, cells, strict=True):
            yield _Link(box, _(label), partial(self._open, screen), icon=icon, size=16)
        leave = partial(leave_if_saved, self.stage, self.stage.quit)
        yield IconButton(corner(area), _("Quit"), leave, icon=icons.DOOR)

    def build_room(self, area: Box) -> Widgets:
        return _emblem(area.inset(theme.MARGIN))

    def _open(self, screen: str) -> None:
        self.stage.push(resolve_name(f"talking_stones.ui.{screen}")(self.stage))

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

    def _continue(self) -> None:
        from talking_stones.ui.menus import games

        saves = unfinished(self.store)
        if len(saves) == 1:
            games.resume(self.stage, saves[0])
        else:
            self._open("menus.saved_games:SavedGames")

    def dropped(self, path: Path) -> None:
        from talking_stones.ui.menus.cards.shelf import import_dropped

        import_dropped(self.stage, path)


def _emblem(box: Box) -> Widgets:
    yield Painting(box, logo.draw_logo)
    yield Label(logo.bubble(box), _("Talking Stones"), 116)
    whole = box.fitted(logo.ASPECT)
    motto = Box.around(whole.at(0.65, 0.85), whole.width * 0.54, 84)
    yield Label(motto, _("One shapes the pebbles.\nEveryone else shouts."), 30, theme.GOLD)
