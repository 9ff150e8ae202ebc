"""The ways into the game, from setup, Continue and the gallery."""

from collections.abc import Sequence

import pygame

from talking_stones.play.crystal.moment import Moment
from talking_stones.play.crystal.session import Session
from talking_stones.rules import crystal
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.crystal import SAVE, SETUP, STORY, STORY_FILE, Progress
from talking_stones.storage.documents import damaged
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.ui.crystal.pictures import picture
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.shell.app import App


def begin(app: App, names: Sequence[str], first_builder: int, rounds: int) -> None:
    """Raises `Refusal`."""
    setup = crystal.Setup(tuple(names), rounds, first_builder)
    moment = Moment(crystal.start(setup), Progress())
    occasion = Occasion(GameName.CRYSTAL, app.now(), setup.names)
    save = Save.begin(app.store, occasion, SETUP, setup)
    app.go_home(CrystalScreen(Session(app, save, occasion, moment)))


def resume(app: App, save: Save) -> None:
    """Raises `Problem`."""
    occasion = save.occasion()
    session = Session(app, save, occasion, save.load(SAVE, Moment.revive))
    if session.state.phase is crystal.Phase.OVER:  # It was cut off on its way to the gallery.
        session.close()
        app.go_home(StorybookScreen.from_gallery(app, session.gallery, occasion, session.now))
    else:
        app.go_home(CrystalScreen(session))


def cover(gallery: GalleryFolder, size_px: tuple[int, int]) -> pygame.Surface:
    """Its first Tableau. Raises `Problem`."""
    return picture(_read(gallery).progress.tableaus[0], size_px)


def show_from_gallery(app: App, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    app.push(StorybookScreen.from_gallery(app, gallery, gallery.occasion(), _read(gallery)))


def _read(gallery: GalleryFolder) -> Moment:
    story = gallery.read(STORY_FILE, STORY)
    try:
        return Moment.revive(story.setup, story.progress)
    except (Refusal, ValueError) as error:
        raise damaged(gallery.folder / STORY_FILE) from error
