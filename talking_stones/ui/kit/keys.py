"""Key presses by name, the same on French, Czech and Russian keyboards."""

from dataclasses import dataclass

import pygame

_KEYPAD = {getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)}
_ALIASES = {pygame.K_KP_ENTER: "return", pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}


@dataclass(frozen=True)
class Key:
    name: str
    """Such as "a", "3", "space", "return", "escape", "left" or "f11"."""
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on a Mac."""
    repeat: bool = False
    """It has been held since an earlier press."""
    alt: bool = False

    @property
    def chord(self) -> str:
        """The name that shortcuts use, such as "z", "ctrl+z" or "ctrl+shift+z"."""
        if not self.command:
            return self.name
        return f"ctrl+shift+{self.name}" if self.shift else f"ctrl+{self.name}"

    @property
    def fills_the_screen(self) -> bool:
        """macOS keeps F11 for itself, and on many laptops it turns up the sound."""
        return self.name == "f11" or self.chord == "ctrl+f" or (self.alt and self.name == "return")

    @property
    def activates(self) -> bool:
        return self.name in ("space", "return") and not (self.repeat or self.command)


class Keyboard:
    """Turns key events into keys, and tells a fresh press from a held one."""

    def __init__(self) -> None:
        self._held: set[str] = set()

    def press(self, event: pygame.Event) -> Key:
        name = _name(event)
        repeat = name in self._held
        self._held.add(name)
        # AltGr, which types accents, arrives on Windows as Ctrl with Alt.
        alt = bool(event.mod & pygame.KMOD_ALT)
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
        if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
            name = ""  # The system's own, such as a Mac's Ctrl+Cmd+F.
        return Key(name, bool(event.mod & pygame.KMOD_SHIFT), command, repeat, alt)

    def release(self, event: pygame.Event) -> Key:
        name = _name(event)
        self._held.discard(name)
        return Key(name)

    @property
    def shift(self) -> bool:
        return not self._held.isdisjoint({"left shift", "right shift"})

    def forget(self) -> None:
        self._held.clear()


def _name(event: pygame.Event) -> str:
    if named := _KEYPAD.get(event.key) or _ALIASES.get(event.key):
        return named
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0:
        return str((event.scancode - pygame.KSCAN_1 + 1) % 10)
    if event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return pygame.key.name(event.key)
