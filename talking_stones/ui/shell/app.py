"""The loop: events in, time on, pixels out. No screen knows of it."""

import pygame

from talking_stones.play.world import World
from talking_stones.ui.art.furniture import Felt
from talking_stones.ui.kit.labels import Veil
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.kit.window import Window
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.dialogs import explaining
from talking_stones.ui.shell.inputs import Inputs
from talking_stones.ui.shell.screen import Stage

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.25
_DOZE_AFTER = 1.5
_RETRY_AFTER = 10.0
LEFT_ALONE = 600.0  # Seconds with no key or pointer.
STALL = 1.0
"""After a frame this long, the presses that waited were meant for something else."""
SLEEP_GAP = 2.0
"""A frame this long means that the machine slept."""


class App:
    def __init__(self, window: Window, world: World) -> None:
        self.window, self.world = window, world
        self.stage = Stage(window, world)
        self.displays = self.stage.displays
        self._inputs = Inputs(self.stage, self.catch_up)
        self._scenery: list[Widget] = []
        """What lies beneath the top screen's widgets."""
        self._watched: object = None
        self._still_for = self._since_retry = 0.0
        self._follow_surroundings()

    @property
    def shown_widgets(self) -> list[Widget]:
        return [*self._scenery, *self.stage.router.widgets]

    def run(self) -> None:
        clock, last = pygame.time.Clock(), self.world.now().timestamp()
        while self.stage.running:
            if self._still_for > _DOZE_AFTER:
                _doze()
            seconds = clock.tick(FRAMES_PER_SECOND) / 1000
            # Some systems stop the frame clock while the lid is closed. The wall clock goes on.
            before, last = last, self.world.now().timestamp()
            self.frame(last - before if last - before > SLEEP_GAP else seconds)

    def frame(self, seconds: float) -> None:
        """Take the waiting events, let `seconds` pass, and draw."""
        self._follow_surroundings()
        if seconds > STALL:
            self.stage.interrupt()
        if seconds > SLEEP_GAP:
            self.stage.screen.wake()
        with self.world.store.writer.held_back():
            self.catch_up()
            self._inputs.handle(pygame.event.get(), stale=seconds > STALL)
            self.catch_up()
            self._update(min(seconds, LONGEST_FRAME))
            self._follow_surroundings()
            self.catch_up()
            self._draw()
        if self.stage.just_came_home:  # Only now are the closed screens out of reach.
            self.stage.just_came_home = False
            memory.tidy_up()

    def _follow_surroundings(self) -> None:
        stage, settings = self.stage, self.world.store.settings
        stage.sound.volume, stage.reduced_motion = settings.loudness, settings.reduced_motion
        stage.voice.volume = settings.loudness**0.5 * settings.speech
        # Guessers touch no key, so the screen saver waits while a game is being watched.
        unwatched = self._inputs.is_minimised or self._inputs.idle_for > LEFT_ALONE
        pygame.display.set_allow_screensaver(len(stage.screens) == 1 or unwatched)
        self.displays.follow(Look(settings.larger_text, settings.high_contrast))
        for warning in self.world.store.take_warnings():
            stage.notify(warning)

    def catch_up(self) -> bool:
        """Rebuild the screen if anything has happened to it. Return whether it had."""
        stage, router = self.stage, self.stage.router
        for widget in router.widgets:
            if widget.acted:
                stage.stale, widget.acted = True, False
        if not stage.stale:
            return False
        stage.stale = False
        area = self.window.canvas.area
        self._scenery = [Felt(area)]
        if stage.screen.overlay:
            self._scenery += [*(stage.ground or stage.screen).build(area), Veil(area)]
        earlier = router.widgets
        self._watched = stage.screen.watched()
        router.adopt(list(stage.screen.build(area)))
        if name := stage.wants_focus:
            stage.wants_focus = None
            router.focus(next((widget for widget in router.widgets if widget.name == name), None))
        self.displays.build_tv(stage.build_room)
        # While a table stays in view, painting everything again would jolt the hand.
        if not any(widget.takes_grab and widget in earlier for widget in router.widgets):
            self.window.invalidate()
        return True

    def _update(self, seconds: float) -> None:
        stage = self.stage
        stage.floating.update(seconds)
        stage.sound.update(seconds)
        for window in filter(None, (self.window, self.displays.tv)):
            window.update(seconds)
        stage.screen.age += seconds
        self._still_for += seconds
        self._inputs.idle_for += seconds
        self._since_retry += seconds
        if self._since_retry > _RETRY_AFTER:
            self._since_retry = 0
            self.world.store.writer.retry()
        for widget in (*stage.router.widgets, *self.displays.tv_widgets):
            widget.update(seconds)
        with explaining(stage):
            stage.screen.update(seconds)
        stage.stale = stage.stale or stage.screen.watched() != self._watched

    def _draw(self) -> None:
        router = self.stage.router
        floating = self.stage.floating.widgets(self.window.canvas, router.speaker, router.widgets)
        contents = [(self.window, [*self.shown_widgets, *floating])]
        if self.displays.tv:
            contents.append((self.displays.tv, self.displays.tv_widgets))
        painted = [window for window, widgets in contents if window.paint(widgets)]
        for window in painted:
            window.native.flip()
            self._still_for = 0
        typing = router.text_field
        self.window.expect_typing(typing.box if typing else None)
        hidden = router.hovered is not None and router.hovered.hides_pointer
        if pygame.mouse.get_visible() == hidden:
            pygame.mouse.set_visible(not hidden)

    def close(self) -> None:
        """Let every screen save, and wait until the files are written."""
        while self.stage.screens:
            self.stage.screens.pop().close()
        self.stage.voice.hush()
        self.world.store.writer.finish()
        self.displays.close_tv()
        self.window.native.destroy()


def _doze() -> None:
    """While nothing moves, run few frames, but wake for the first event."""
    for _nap in range(8):
        if pygame.event.peek():
            return
        pygame.time.wait(12)
