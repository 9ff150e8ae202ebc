"""Every sound, synthesised the first time that it is needed."""

import math
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Wave = NDArray[np.floating[Any]]

RATE = 44_100
_BLOCK = 256  # Samples.
CLOSES_AFTER = 60.0
_ATTACK = 18
_CLICK_VARIETIES = 40


class Cue(Enum):
    DIE = auto()
    HAND_OVER = auto()
    HUSH = auto()
    """Everyone else shuts their eyes."""
    CHIME = auto()
    """Everyone may look again."""
    SUCCESS = auto()
    TICK = auto()
    STOP = auto()
    FOUL = auto()
    FANFARE = auto()
    BLEEP = auto()
    """The computer speaks."""


def _ring(pitch: float, decay: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """Something struck: its higher partials die away sooner."""
    blocks = math.ceil(decay * 6 * RATE / _BLOCK)
    ratios, levels = np.array(partials).T
    rates = (2j * np.pi * pitch * ratios - np.sqrt(ratios) / decay) / RATE
    # A dying sine is the imaginary part of exp(rate * n), and that is the value at the start of
    # n's block times the value at n's place in a block. So few sines are needed.
    starts = levels * np.exp(np.outer(np.arange(blocks) * _BLOCK, rates))
    within = np.exp(np.outer(rates, np.arange(_BLOCK)))
    left = np.hstack([starts.real, starts.imag]).astype(np.float32)
    right = np.vstack([within.imag, within.real]).astype(np.float32)
    wave = np.einsum("bp,pn->bn", left, right).ravel()
    wave[:_ATTACK] *= np.linspace(0, 1, _ATTACK)
    return np.asarray(wave)


def _knock(seed: int, pitch: float, decay: float) -> Wave:
    rng = np.random.default_rng(seed)
    partials = [(1, 0.5), (rng.uniform(1.4, 1.7), 0.3), (rng.uniform(2.1, 2.8), 0.15)]
    wave = _ring(pitch * rng.uniform(0.75, 1.35), decay * rng.uniform(0.7, 1.3), partials)
    grit = rng.normal(0, 0.12, len(wave)) * np.exp(-np.arange(len(wave)) / (0.0015 * RATE))
    return wave + grit


def _bell(semitones: int, decay: float = 0.22) -> Wave:
    return _ring(523.25 * 2 ** (semitones / 12), decay, [(1, 0.3), (2, 0.09), (4.02, 0.03)])


def _sequence(*parts: tuple[float, Wave]) -> Wave:
    whole = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts), np.float32)
    for start, wave in parts:
        whole[int(start * RATE) :][: len(wave)] += wave
    return whole


def _tune(beat: float, *semitones: int, decay: float = 0.22) -> Wave:
    return _sequence(*((i * beat, _bell(note, decay)) for i, note in enumerate(semitones)))


def _rattle() -> Wave:
    bounces = (0, 0.07, 0.16, 0.27, 0.39, 0.5, 0.59, 0.66, 0.71, 0.74)
    return _sequence(*((at, _knock(i, 1100, 0.009) * (1 - at)) for i, at in enumerate(bounces)))


WAVES: dict[Cue, Callable[[], Wave]] = {
    Cue.DIE: _rattle,
    Cue.HAND_OVER: lambda: _tune(0.12, 0, 5, decay=0.14),
    Cue.HUSH: lambda: _tune(0.2, 7, 0, decay=0.25) * 0.6,
    Cue.CHIME: lambda: _tune(0.14, 7, 12, decay=0.3),
    Cue.SUCCESS: lambda: _tune(0.08, 0, 4, 7, 12),
    Cue.TICK: lambda: _knock(1, 850, 0.016) * 0.8,
    Cue.STOP: lambda: _tune(0.02, -17, -10, -5, decay=0.4),
    Cue.FOUL: lambda: _tune(0.17, -8, -14, decay=0.16),
    Cue.BLEEP: lambda: _tune(0.06, 9, 14, decay=0.04) * 0.7,
    Cue.FANFARE: lambda: _tune(0.13, 0, 4, 7, 12, 7, 12, 16, decay=0.26),
}


def click_wave(variety: int) -> Wave:
    return _knock(variety, 2300, 0.005)


@contextmanager
def _no_complaints() -> Iterator[None]:
    """With no sound card, ALSA writes a page of errors straight to the terminal."""
    if sys.platform != "linux":
        yield
        return
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


class Sound:
    """Silent, with no complaint, where there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._made: dict[Cue | int, pygame.mixer.Sound] = {}
        self._rng = Random(0)
        self._last_click = 0
        self._available, self._silent_for = True, 0.0
        self._open()

    def update(self, seconds: float) -> None:
        """An open audio device keeps Windows and macOS awake, so it closes in a long silence."""
        self._silent_for += seconds
        if self._available and self._silent_for > CLOSES_AFTER and pygame.mixer.get_init():
            self._made.clear()
            pygame.mixer.quit()

    def _is_audible(self) -> bool:
        if self._available and self.volume:
            self._silent_for = 0.0
            return bool(pygame.mixer.get_init()) or self._open()
        return False

    def _open(self) -> bool:
        try:
            with _no_complaints():
                pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
            # Each cue has its own channel, so that neither clicks nor another cue cut it off.
            pygame.mixer.set_num_channels(len(Cue) + 23)
            pygame.mixer.set_reserved(len(Cue))
        except (pygame.error, NotImplementedError, OSError):
            self._available = False
        return self._available

    def play(self, cue: Cue) -> None:
        if self._is_audible():
            channel = pygame.mixer.Channel(list(Cue).index(cue))
            channel.play(self._sound(cue))
            channel.set_volume(self.volume)

    def click(self, strength: float, across: float = 0.5) -> None:
        """Stone on stone, from 0 for a nudge to 1 for a drop. Never the same twice running.

        `across` places it between the left speaker, 0, and the right, 1.
        """
        if self._is_audible():
            step = self._rng.randrange(1, _CLICK_VARIETIES)
            self._last_click = (self._last_click + step) % _CLICK_VARIETIES
            if channel := self._sound(self._last_click).play():
                level = self.volume * min(1, strength) * self._rng.uniform(0.35, 0.55)
                channel.set_volume(level * (1 - across / 2), level * (1 + across) / 2)

    def _sound(self, which: Cue | int) -> pygame.mixer.Sound:
        if which not in self._made:
            wave = WAVES[which]() if isinstance(which, Cue) else click_wave(which)
            samples = np.empty((len(wave), 2), np.int16)
            samples[:, 0] = samples[:, 1] = (np.clip(wave, -1, 1) * 32767).astype(np.int16)
            self._made[which] = pygame.mixer.Sound(buffer=samples.data)
        return self._made[which]
