"""Holds a game of Talking Stones together: it lies under the steps, and answers events."""

from collections.abc import Iterator

from talking_stones.look.layout import Box
from talking_stones.play.stones.handling import Hand
from talking_stones.play.stones.messages import Event, Furnish, Step
from talking_stones.play.stones.session import Request, Session
from talking_stones.rules import stones as rules
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.pause import MenuItem, PauseMenu
from talking_stones.ui.common.settings import SettingsScreen
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.corrections import Corrections
from talking_stones.ui.stones.curtain import CurtainScreen
from talking_stones.ui.stones.end import End
from talking_stones.ui.stones.guests import Guests
from talking_stones.ui.stones.handover import Handover
from talking_stones.ui.stones.judging import Fouled, WhoSaidIt
from talking_stones.ui.stones.learning.how_to_play import HowToPlayScreen
from talking_stones.ui.stones.moving_parts import WARNING_SECONDS
from talking_stones.ui.stones.reveal import Reveal
from talking_stones.ui.stones.room import room
from talking_stones.ui.stones.shaping import Shaping
from talking_stones.ui.stones.step import StepScreen
from talking_stones.ui.tabletop.placement import table_size_for

_SCREENS: dict[Step, type[StepScreen]] = {
    Step.HANDOVER: Handover,
    Step.CURTAIN: CurtainScreen,
    Step.SHAPING: Shaping,
    Step.JUDGING: WhoSaidIt,
    Step.FOULED: Fouled,
    Step.REVEAL: Reveal,
    Step.END: End,
}
_CUES = {
    Event.DIE_ROLLED: Cue.DIE,
    Event.CURTAIN_LIFTED: Cue.CHIME,
    Event.GUESSED: Cue.SUCCESS,
    Event.TIME_UP: Cue.STOP,
    Event.FOULED: Cue.FOUL,
    Event.GAME_OVER: Cue.FANFARE,
}


class Game(Screen):
    def __init__(self, stage: Stage, displays: Displays, session: Session) -> None:
        super().__init__(stage)
        self._displays, self.session = displays, session
        self._room: object = None

    def open(self, *, paused: bool = False) -> None:
        self._follow_room()
        self._react([Event.NEW_STEP])
        if paused and self.session.step is not Step.END:
            self.pause()

    def do(self, request: Request) -> None:
        """Ask for something that is known to be legal, and show what follows."""
        self._react([*self._follow_room(), *self.session.do(request)])

    def _follow_room(self) -> list[Event]:
        room = area, tv = self.stage.canvas.area, self._displays.tv is not None
        before, self._room = self._room, room
        if room == before:
            return []
        return self.session.do(Furnish(table_size_for(TableFrame.of(area).felt), tv))

    def _react(self, events: list[Event]) -> None:
        stage, view = self.stage, self.session.view
        if Event.SECOND_PASSED in events and view.seconds_left <= WARNING_SECONDS:
            stage.sound.play(Cue.TICK if view.sand else Cue.STOP)
        for cue in filter(None, map(_CUES.get, events)):
            stage.sound.play(cue)
        if Event.TV_LOST in events and self.session.step is Step.CURTAIN:
            stage.notify(_("The TV has gone, so the card is hidden again."))
        if Event.NEW_STEP in events:
            stage.go_home(self, _SCREENS[self.session.step](self, events))
        elif Event.RULED in events:
            stage.refresh()

    def pause(self) -> None:
        self.do(Hand.LET_GO)
        settings = SettingsScreen(self.stage, self._displays, self.session.world.store)
        self.stage.push(PauseMenu(self.stage, self._menu, settings))

    def _menu(self) -> list[MenuItem]:
        push, session, finish = self.stage.push, self.session, rules.FinishAfterRound()
        return [
            MenuItem(
                _("Correct a point"),
                icons.PENCIL,
                lambda: push(Corrections(self)),
                Corrections.why_not(session),
            ),
            MenuItem(
                _("Join or leave"),
                icons.PEOPLE,
                lambda: push(Guests(self)),
                Guests.why_not(session),
            ),
            MenuItem(
                _("How to play"),
                icons.BOOK,
                lambda: push(HowToPlayScreen(self.stage, session.world)),
            ),
            MenuItem(
                _("Finish after this round"), icons.FLAG, self._finish, session.why_not(finish)
            ),
        ]

    def _finish(self) -> None:
        self.do(rules.FinishAfterRound())
        self.stage.pop()
        self.stage.notify(_("The game will end after this round."))

    def rematch(self) -> None:
        again = Session.begin(self.session.world, rules.rematch(self.session.state))
        Game(self.stage, self._displays, again).open()

    def build_room(self, area: Box) -> Iterator[Widget]:
        return room(area, lambda: self.session.view, self.session.table)

    def close(self) -> None:
        self.session.close()
