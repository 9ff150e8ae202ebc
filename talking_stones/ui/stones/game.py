"""Holds a game of Talking Stones together: it lies under the steps, and answers events."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Tool
from talking_stones.play.handling import Hand
from talking_stones.play.stones.messages import Event, SetDisplays, Step
from talking_stones.play.stones.plan import StonesPlan
from talking_stones.play.stones.session import Request, Session
from talking_stones.rules import stones as rules
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.moving_parts import WARNING_SECONDS
from talking_stones.ui.common.pause import PauseMenu, end_game_item, menu_item
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.stones.computer.parts import frame_for
from talking_stones.ui.stones.computer.showing import Showing
from talking_stones.ui.stones.computer.watching import Finishing, Watching
from talking_stones.ui.stones.corrections import correction_button
from talking_stones.ui.stones.curtain import CurtainScreen
from talking_stones.ui.stones.end import End
from talking_stones.ui.stones.finale import Finale
from talking_stones.ui.stones.guests import Guests
from talking_stones.ui.stones.handover import Handover
from talking_stones.ui.stones.judging import Fouled, SayIt, WhoSaidIt
from talking_stones.ui.stones.learning.how_to_play import HowToPlayScreen
from talking_stones.ui.stones.reveal import Reveal
from talking_stones.ui.stones.room import room
from talking_stones.ui.stones.shaping import Shaping
from talking_stones.ui.stones.step import StepScreen
from talking_stones.ui.tabletop.placement import table_size_for

_SCREENS: dict[Step, type[StepScreen]] = {
    Step.HANDOVER: Handover,
    Step.CURTAIN: CurtainScreen,
    Step.SHAPING: Shaping,
    Step.SHOWING: Showing,
    Step.LAYING: Watching,
    Step.FINISHING: Finishing,
    Step.SAYING: SayIt,
    Step.JUDGING: WhoSaidIt,
    Step.FOULED: Fouled,
    Step.REVEAL: Reveal,
    Step.END: End,
}
_CUES = {
    Event.HANDED_OVER: Cue.HAND_OVER,
    Event.DIE_ROLLED: Cue.DIE,
    Event.CURTAIN_LIFTED: Cue.CHIME,
    Event.GUESSED: Cue.SUCCESS,
    Event.CLOSE_GUESS: Cue.CHIME,
    Event.WRONG_GUESS: Cue.TICK,
    Event.ALERTED: Cue.DIE,
    Event.SPOKE: Cue.BLEEP,
    Event.HINTED: Cue.BLEEP,
    Event.TIME_UP: Cue.STOP,
    Event.FOULED: Cue.FOUL,
    Event.GAME_OVER: Cue.HAND_OVER,
}


class Game(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self._room: object = None
        self.hints_followed: defaultdict[str, set[Tool]] = defaultdict(set)

    def open(self, *, paused: bool = False) -> None:
        self._follow_room()
        under = self.stage.screens[1:3]
        if len(under) == 2 and under[0] is self and type(under[1]) is _SCREENS[self.session.step]:
            self.stage.go_home(*under)  # Only the menus close.
        else:
            self._react([Event.NEW_STEP])
        if paused and self.session.step is not Step.END:
            self.pause()

    def do(self, request: Request) -> list[Event]:
        """Ask for something that is known to be legal, and show what follows."""
        events = [*self._follow_room(), *self.session.do(request)]
        self._react(events)
        return events

    def _follow_room(self) -> list[Event]:
        area, tv, view = self.stage.canvas.area, self.stage.displays.tv_is_apart, self.session.view
        room = area, tv, view.kind
        before, self._room = self._room, room
        if room == before:
            return []
        return self.session.do(SetDisplays(table_size_for(frame_for(area, view).felt), tv))

    def _react(self, events: list[Event]) -> None:
        stage, view = self.stage, self.session.view
        if Event.SECOND_PASSED in events and view.seconds_left <= WARNING_SECONDS:
            stage.sound.play(Cue.TICK if view.sand else Cue.STOP)
        if Event.NEW_STEP in events and self.session.step is Step.CURTAIN:
            stage.sound.play(Cue.HUSH)
        for cue in filter(None, map(_CUES.get, events)):
            stage.sound.play(cue)
        if Event.TV_LOST in events and self.session.step is Step.CURTAIN:
            stage.notify(_("The TV has gone, so the card is hidden again."))
        if Event.SHEET_OUTDATED in events:
            stage.notify(_("A child is playing, so the printed sheet is put away for this game."))
        if Event.NEW_STEP in events:
            stage.go_home(self, _SCREENS[self.session.step](self, events))
            if Event.GAME_OVER in events and self.session.pictures:
                stage.push(Finale(self))
        elif {Event.RULED, Event.LAST_STROKE, Event.HINTED}.intersection(events):
            stage.refresh()
        if Event.SIGHT_FAILED in events:
            raise Problem(self.session.talk.fault)

    def pause(self) -> None:
        self.do(Hand.LET_GO)
        self.stage.push(PauseMenu(self.stage, self._menu))

    def _menu(self) -> list[Button]:
        stage, session = self.stage, self.session
        explain = partial(stage.push, HowToPlayScreen(stage))
        no_round = session.why_not(rules.FinishAfterRound())
        unfair = _("Some players may get fewer turns than others.")
        warning = unfair if session.view.has_rivals else _("Your pictures stay in the Gallery.")
        return [
            correction_button(self),
            menu_item(_("Players"), icons.PEOPLE, lambda: stage.push(Guests(self))),
            menu_item(_("Finish after this round"), icons.FLAG, self._finish_round, no_round),
            end_game_item(stage, warning, partial(self.do, rules.EndNow())),
            menu_item(_("How to play"), icons.BOOK, explain),
        ]

    def _finish_round(self) -> None:
        self.do(rules.FinishAfterRound())
        self.open()
        self.stage.notify(_("The game will end after this round."))

    def rematch(self) -> None:
        again = Session.begin(self.session.world, rules.rematch(self.session.state))
        game = Game(self.stage, again)
        game.hints_followed = self.hints_followed
        game.open()

    def build_room(self, area: Box) -> Iterator[Widget]:
        session = self.session
        return room(area, session.step, lambda: session.view, lambda: session.talk, session.table)

    def close(self) -> None:
        self.session.close()


def begin(stage: Stage, plan: StonesPlan) -> Game:
    """Raises `Refusal` or `Problem`."""
    memory.freeze_libraries()
    game = Game(stage, Session.begin(plan.world, plan.setup()))
    game.open()
    if fault := plan.drawing_fault():
        stage.notify(fault)
    return game


def resume(stage: Stage, save: Save) -> None:
    """Raises `Problem`."""
    memory.freeze_libraries()
    Game(stage, Session.resume(stage.world, save)).open(paused=True)
