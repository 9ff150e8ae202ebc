"""Starting pygame, and what the computer can tell us."""

import os
import subprocess
import sys
from pathlib import Path

import pygame

from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.shell import memory


def start_pygame() -> None:
    """Raises `Problem` where no window could be seen."""
    if not getattr(pygame, "IS_CE", False):
        fix = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        message = _("The pygame package has replaced pygame-ce, which the game needs. Run: {fix}")
        raise Problem(message.format(fix=fix))
    memory.share_one_heap()
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "talking-stones"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # Or the TV would vanish.
    no_display = Problem(_("There is no display to open a window on. Start the game on a desktop."))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise no_display  # SDL would open a window that nobody can see.
    pygame.font.init()
    pygame.key.set_repeat(400, 35)


def system_language() -> str:
    locales = pygame.system.get_pref_locales()
    preferred = (f"{locale['language']}_{locale['country'] or ''}" for locale in locales)
    return i18n.best_language([*i18n.environment_languages(), *preferred])


def open_folder(folder: Path) -> None:
    """Show it in the system's file manager. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
