"""The screen that holds a game in progress, from its start or Continue until it is left."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import field, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Tool
from talking_stones.play.events import Event
from talking_stones.play.handling import Hand, SetDisplays
from talking_stones.play.plan import Plan, Wishes
from talking_stones.play.session import GameSession
from talking_stones.play.table_session import TableSession
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.moving_parts import WARNING_SECONDS
from talking_stones.ui.common.pause import PauseMenu
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.tabletop.placement import table_size_for

SessionT = TypeVar("SessionT", bound=GameSession)
TableSessionT = TypeVar("TableSessionT", bound=TableSession[Any, Any])

_CHANGES_THE_SCREEN = {Event.RULED, Event.LAST_STROKE, Event.HINTED}


class GameHost(Screen, Generic[SessionT]):
    session_type: ClassVar[type[SessionT]]

    session: SessionT
    wishes: Wishes

    def __post_init__(self) -> None:
        memory.freeze_libraries()

    @classmethod
    def begin(cls, stage: Stage, plan: Plan) -> Self:
        """Raises `Refusal` or `Problem`."""
        game = cls(stage, cls.session_type.begin(plan.world, plan.setup()), plan.wishes)
        game.open()
        if notice := plan.notice():
            stage.notify(notice)
        return game

    @classmethod
    def resume(cls, stage: Stage, save: Save) -> Self:
        """Raises `Problem`."""
        game = cls(stage, cls.session_type.resume(stage.world, save), Wishes())
        game.open()
        return game

    def open(self) -> None:
        """Show the game as it stands, with no menu over it."""
        raise NotImplementedError

    def menu(self) -> list[Button]:
        """The game's own part of the pause menu."""
        raise NotImplementedError

    def pause(self) -> None:
        self.stage.push(PauseMenu(self.stage, self.menu))

    def close(self) -> None:
        self.session.close()


class TableHost(GameHost[TableSessionT]):
    """It lies under the screen for the session's step, and plays the session's events."""

    screens: ClassVar[Mapping[Any, Callable[[Stage, Any, Collection[Event]], Screen]]]
    """For each step. It is given the host too, and the events that led to it."""
    cues: ClassVar[Mapping[Any, Cue]]
    """The sound of an event, or of coming to a step."""
    notices: ClassVar[Mapping[Event, str]] = {}

    hints_followed: defaultdict[str, set[Tool]] = field(default_factory=lambda: defaultdict(set))
    """The tools' hints that each player has followed."""

    def felt(self, area: Box) -> Box:
        """Where the table will lie."""
        return TableFrame(area, talking=True).felt

    def open(self) -> None:
        self._follow_displays()
        under = self.stage.screens[1:3]
        if under[:1] == [self] and type(under[-1]) is self.screens.get(self.session.step):
            self.stage.go_home(*under)  # Only the menus close.
        else:
            self._play([Event.NEW_STEP])

    def do(self, request: object) -> list[Event]:
        """Ask for something that is known to be legal, and show what follows."""
        events = [*self._follow_displays(), *self.session.do(request)]
        self._play(events)
        return events

    def pause(self) -> None:
        self.do(Hand.LET_GO)
        super().pause()

    def play_again(self) -> None:
        session = self.session.begin(self.session.world, self.session.next_setup(self.wishes))
        replace(self, session=session).open()

    def _follow_displays(self) -> list[Event]:
        stage = self.stage
        now = SetDisplays(table_size_for(self.felt(stage.canvas.area)), stage.displays.tv_is_apart)
        return [] if now == self.session.displays else self.session.do(now)

    def _play(self, events: list[Event]) -> None:
        stage, view = self.stage, self.session.view
        if Event.TIME_UP in events:
            stage.sound.play(Cue.STOP)
        elif Event.SECOND_PASSED in events and view.seconds_left <= WARNING_SECONDS:
            stage.sound.play(Cue.TICK if view.sand else Cue.STOP)
        elif Event.NEW_STEP in events and self.session.step in self.cues:
            stage.sound.play(self.cues[self.session.step])
        for cue in filter(None, map(self.cues.get, events)):
            stage.sound.play(cue)
        for notice in filter(None, map(self.notices.get, events)):
            stage.notify(_(notice))
        if Event.NEW_STEP in events:
            self._show_step(events)
        elif _CHANGES_THE_SCREEN.intersection(events):
            stage.refresh()

    def _show_step(self, cause: Collection[Event]) -> None:
        self.stage.go_home(self, self.screens[self.session.step](self.stage, self, cause))
