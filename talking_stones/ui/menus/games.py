"""The table of games. It is all that the menus and the command line know about any of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from talking_stones.play.crystal.plan import CrystalPlan
from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.play.impostor.plan import ImpostorPlan
from talking_stones.play.plan import Plan
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.whispers.plan import WhispersPlan
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.album import overview as album
from talking_stones.ui.common.host import GameHost
from talking_stones.ui.common.tiles import album_cover
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.crystal.storybook import gallery_cover, storybook
from talking_stones.ui.impostor.game import ImpostorGame
from talking_stones.ui.kit import icons
from talking_stones.ui.menus.setup.screen import SetupScreen
from talking_stones.ui.menus.setup.stones import StonesSetup
from talking_stones.ui.shell.dialogs import Message
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.game import Game
from talking_stones.ui.whispers import evening
from talking_stones.ui.whispers.game import WhispersGame


@dataclass(frozen=True)
class GameEntry:
    """Each of its functions may raise `Problem`."""

    title: str
    about: str
    icon: str
    plan: type[Plan]
    host: type[GameHost[Any]]
    setup_screen: type[SetupScreen[Any]] = SetupScreen
    from_gallery: Callable[[Stage, GalleryFolder], Screen] = album.from_gallery
    cover: Callable[[GalleryFolder, tuple[int, int]], pygame.Surface] = album_cover


GAMES = {
    GameName.STONES: GameEntry(
        N_("Talking Stones"),
        N_("One shapes a secret motif, and the others shout guesses."),
        icons.PEBBLE,
        StonesPlan,
        Game,
        setup_screen=StonesSetup,
    ),
    GameName.IMPOSTOR: GameEntry(
        N_("The Impostor"),
        N_("All shape one picture, but one does not know the word. Who is bluffing? For 3 to 8."),
        icons.MASK,
        ImpostorPlan,
        ImpostorGame,
    ),
    GameName.WHISPERS: GameEntry(
        N_("Whispers"),
        N_("Take turns to shape a word and name the picture. Does the word survive? For 2 to 32."),
        icons.CHAIN,
        WhispersPlan,
        WhispersGame,
        from_gallery=evening.from_gallery,
    ),
    GameName.CRYSTAL: GameEntry(
        N_("The Crystal in My Pocket"),
        N_("Build scenes out of pyramids, and tell one story together. For 3 to 8."),
        icons.PYRAMID,
        CrystalPlan,
        CrystalScreen,
        from_gallery=lambda stage, gallery: storybook(stage, ShelvedStory.read(gallery)),
        cover=gallery_cover,
    ),
}


def set_up(stage: Stage, plan: Plan) -> None:
    plan.as_last_time()
    game = GAMES[plan.game]
    stage.push(game.setup_screen(stage, plan, _(game.title), partial(begin, stage, plan)))


def begin(stage: Stage, plan: Plan) -> None:
    GAMES[plan.game].host.begin(stage, plan)
    plan.remember()
    stage.store.change_settings(last_game=plan.game)


def resume(stage: Stage, save: Save) -> None:
    GAMES[save.occasion().game].host.resume(stage, save)
    for notice in save.notices:
        stage.push(Message(stage, _("The saved game was mended"), notice))


def cover(gallery: GalleryFolder, size: tuple[int, int]) -> pygame.Surface:
    return GAMES[gallery.occasion().game].cover(gallery, size)


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    stage.push(GAMES[gallery.occasion().game].from_gallery(stage, gallery))
