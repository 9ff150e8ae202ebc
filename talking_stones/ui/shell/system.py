"""Starting pygame, and what the computer can tell us."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

from talking_stones.bundled import is_app
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem


def start_pygame() -> None:
    """Raises `Problem` where no window could be seen."""
    if not getattr(pygame, "IS_CE", False):
        fix = "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        message = _("The pygame package has replaced pygame-ce, which the game needs. Run: {fix}")
        raise Problem(message.format(fix=fix))
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "talking-stones"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # Or the TV would vanish.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Windows' candidates for Chinese and Japanese.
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


def system_country() -> str:
    """Such as "US", or "" if the desktop does not say."""
    return next((locale["country"] or "" for locale in pygame.system.get_pref_locales()), "")


def connected_displays() -> int:
    """How many there are now. On macOS, SDL knows only those that were there at the start."""
    if pygame.display.get_driver() != "cocoa":
        return pygame.display.get_num_displays()
    graphics, count, displays = _core_graphics(), ctypes.c_uint32(), (ctypes.c_uint32 * 16)()
    graphics.CGGetActiveDisplayList(len(displays), displays, ctypes.pointer(count))
    # SDL skips a display that mirrors another.
    return sum(not graphics.CGDisplayMirrorsDisplay(each) for each in displays[: count.value])


@cache
def _core_graphics() -> ctypes.CDLL:
    return ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")


def show_in_folder(file: Path) -> None:
    """Open the system's file manager there. Raises `Problem`."""
    command = {
        "win32": ["explorer", "/select,", str(file)],
        "darwin": ["open", "-R", str(file)],
    }.get(sys.platform, ["xdg-open", str(file.parent)])
    environment = dict(os.environ)
    if is_app():  # Other programs must not load the app's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    nowhere = subprocess.DEVNULL
    try:
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=environment)
    except OSError as error:
        raise Problem(_("This computer has no program that opens folders.")) from error


def show_message_box(text: str, *, is_error: bool) -> None:
    """The system's own, which needs no window. With no display at all, nothing is shown."""
    with suppress(pygame.error):
        pygame.display.message_box(
            _("Talking Stones"), text, "error" if is_error else "info", buttons=(_("OK"),)
        )
