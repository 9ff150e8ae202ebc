"""Speech, through the system's own voices. The whole room hears it, so give it nothing secret."""

import os
import sys
import threading
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from talking_stones.text import i18n
from talking_stones.text.i18n import N_

# Never a screen reader, which cannot change its language.
_BACKEND = {"win32": "ONE_CORE", "darwin": "AV_SPEECH"}.get(sys.platform, "SPEECH_DISPATCHER")
_RATE = 0.4  # The usual 0.5 is quick for a small child.
_NO_LIBRARY = N_(
    "The computer cannot speak, because the game was installed without its “voice” extra."
)
_NO_VOICE = N_("The computer cannot speak, because the system has no voice for this language.")


class Voice:
    """Lines are spoken one after another, on a thread of its own. With no voice, it is silent."""

    def __init__(self) -> None:
        self.volume = 0.0
        self.why_silent = ""
        """In English. It is known soon after `wake`."""
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="voice", daemon=True)
        self._hushes = 0
        self._backend: Any = None
        self._voices: dict[str, int] = {}

    def say(self, sentence: str, language: str | None = None, **fields: str) -> None:
        """Give the sentence in English. It is spoken in `language`, or else the interface's."""
        self._add(language, sentence, fields)

    def name(self, word: str, language: str | None = None) -> None:
        """Speak a word that is already in `language`, or else in that of the cards."""
        self._add(language or i18n.card_language(), word, None)

    def hush(self) -> None:
        """Break off, and drop the lines that are waiting."""
        self._hushes += 1
        if self._thread.is_alive():
            self._jobs.put(lambda: self._backend.stop())

    def wake(self) -> None:
        """Look for the voices, which can take seconds. The first line does this too."""
        if self.volume and self._thread.ident is None and os.getenv("SDL_AUDIODRIVER") != "dummy":
            self._thread.start()

    def _add(self, language: str | None, text: str, fields: dict[str, str] | None) -> None:
        self.wake()
        if self._thread.is_alive():
            self._jobs.put(partial(self._speak, self._hushes, language, text, fields))

    def _serve(self) -> None:
        try:
            import prism
        except ImportError:
            self.why_silent = _NO_LIBRARY
            return
        try:
            context = prism.Context()
            self._backend = backend = context.create(prism.BackendId[_BACKEND])
            backend.rate = _RATE
            tags = [backend.get_voice_language(n).lower() for n in range(backend.voices_count)]
        except (prism.PrismError, ValueError):
            self.why_silent = _NO_VOICE
            return
        for number, tag in sorted(enumerate(tags), key=lambda voice: _is_regional(voice[1])):
            self._voices.setdefault(tag.partition("-")[0], number)
        while True:
            self.why_silent = "" if i18n.language() in self._voices else _NO_VOICE
            with suppress(prism.PrismError):  # A lost line is no reason to stop a game.
                self._jobs.get()()

    def _speak(
        self, hushes: int, wish: str | None, text: str, fields: dict[str, str] | None
    ) -> None:
        can_say = wish in self._voices and (fields is None or wish in i18n.languages())
        language = wish if wish and can_say else i18n.language()
        text = text if fields is None else i18n.translated(text, language).format(**fields)
        if hushes == self._hushes and self.volume and language in self._voices:
            self._backend.voice, self._backend.volume = self._voices[language], self.volume
            self._backend.speak("".join(map(_plain, text)))


def _is_regional(tag: str) -> bool:
    return tag not in (tag[:2], f"{tag[:2]}-{tag[:2]}", "en-gb")


def _plain(char: str) -> str:
    """Voices take angle brackets, square brackets and backslashes for commands."""
    return char if unicodedata.category(char)[0] in "LMN" or char in ".,:!?'’-…¡¿" else " "
