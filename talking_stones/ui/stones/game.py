"""Holds a game of Talking Stones together: it lies under the scenes, and picks the right one."""

from collections.abc import Iterator

from talking_stones.look.layout import Box
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Phase
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.pause import MenuItem, PauseMenu
from talking_stones.ui.kit import icons
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell.app import App
from talking_stones.ui.shell.screen import Screen
from talking_stones.ui.stones.corrections import Corrections
from talking_stones.ui.stones.curtain import Curtain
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

_SCENES: dict[Phase, type[StepScreen]] = {
    Phase.HANDOVER: Handover,
    Phase.CLAIMED: WhoSaidIt,
    Phase.TIME_UP: WhoSaidIt,
    Phase.GUESSED: Reveal,
    Phase.TURN_OVER: Reveal,
    Phase.FOULED: Fouled,
    Phase.GAME_OVER: End,
}
_CUES = {
    Phase.GUESSED: Cue.SUCCESS,
    Phase.TIME_UP: Cue.STOP,
    Phase.FOULED: Cue.FOUL,
    Phase.GAME_OVER: Cue.FANFARE,
}


class Game(Screen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.advised: set[int] = set()
        """The Masters who have been told about the Line tool."""
        self.shaping: Shaping | None = None
        """Kept for as long as its table, so that a peek does not cost the undo history."""

    @property
    def needs_curtain(self) -> bool:
        return not (self.session.state.setup.on_paper or self.app.tv.window)

    def open(self) -> None:
        self.show(self._scene())

    def show(self, scene: StepScreen) -> None:
        self.app.go_home(self, scene)

    def _scene(self) -> StepScreen:
        phase = self.session.state.phase
        if phase is Phase.READY and self.needs_curtain:
            return Curtain(self)
        if phase in _SCENES:
            return _SCENES[phase](self)
        return self.table_scene(
            private=phase is Phase.READY and not self.session.state.setup.on_paper
        )

    def table_scene(self, *, private: bool = False) -> Shaping:
        if self.shaping is None or self.shaping.table is not self.session.table:
            self.shaping = Shaping(self, self.shaping, private=private)
        return self.shaping

    def peek(self) -> None:
        self.show(Curtain(self))

    def do(self, action: Action) -> None:
        """Take an action that is known to be legal, and show what follows."""
        self.session.table_size = table_size_for(TableFrame.of(self.app.window.canvas.area).felt)
        self.session.do(action)
        self._announce()

    def _announce(self) -> None:
        if cue := _CUES.get(self.session.state.phase):
            self.app.sound.play(cue)
        self.open()

    def tick(self, seconds: float, *, curtain_down: bool = False) -> None:
        before = self.session.view
        self.session.tick(seconds, curtain_down=curtain_down)
        after = self.session.view
        if after.phase is not before.phase:
            self._announce()
        elif after.seconds_left != before.seconds_left and after.seconds_left <= WARNING_SECONDS:
            self.app.sound.play(Cue.TICK if after.sand else Cue.STOP)
            if not after.sand:
                self.app.refresh()

    def pause(self) -> None:
        self.app.push(PauseMenu(self.app, self._menu))
        self.session.keep()

    def _menu(self) -> list[MenuItem]:
        app, session, finish = self.app, self.session, rules.FinishAfterRound()
        someone_new = session.state.phase is Phase.HANDOVER
        return [
            MenuItem(
                _("Correct a point"),
                icons.PENCIL,
                lambda: app.push(Corrections(app, session)),
                Corrections.why_not(session),
            ),
            MenuItem(
                _("Join or leave"),
                icons.PEOPLE,
                lambda: app.push(Guests(self)),
                None if someone_new else _(rules.Why.BETWEEN_TURNS.value),
            ),
            MenuItem(_("How to play"), icons.BOOK, lambda: app.push(HowToPlayScreen(app))),
            MenuItem(
                _("Finish after this round"), icons.FLAG, self._finish, session.why_not(finish)
            ),
        ]

    def _finish(self) -> None:
        self.session.do(rules.FinishAfterRound())
        self.app.pop()
        self.app.notify(_("The game will end after this round."))

    def rematch(self) -> None:
        app, setup = self.app, rules.rematch(self.session.state)
        Game(app, Session.begin(app.store, app.rng, app.now(), setup)).open()

    def build_room(self, area: Box) -> Iterator[Widget]:
        return room(area, lambda: self.session.view, self.session.table)

    def close(self) -> None:
        self.session.close()
