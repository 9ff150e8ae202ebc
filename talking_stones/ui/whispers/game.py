"""Holds a game of Whispers together: it lies under the steps, and answers events."""

from collections.abc import Iterator
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.play.handling import Curtain
from talking_stones.play.people import up_to_date
from talking_stones.play.plan import Wishes
from talking_stones.play.whispers.plan import WhispersPlan
from talking_stones.play.whispers.session import Event, Request, Session, Step
from talking_stones.rules import whispers as rules
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.ui.common.frames import TableFrame
from talking_stones.ui.common.moving_parts import WARNING_SECONDS
from talking_stones.ui.common.pause import PauseMenu, end_game_item
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widget
from talking_stones.ui.shell import memory
from talking_stones.ui.shell.screen import Screen, Stage
from talking_stones.ui.tabletop.placement import table_size_for
from talking_stones.ui.whispers import links
from talking_stones.ui.whispers.evening import EveningScreen
from talking_stones.ui.whispers.reveal import Reveal

_SCREENS = {
    Step.HANDOVER: links.Handover,
    Step.LOOKING: links.Looking,
    Step.SHAPING: links.Shaping,
    Step.NAMING: links.Naming,
    Step.THINKING: links.Thinking,
}
_CUES = {Step.HANDOVER: Cue.HAND_OVER, Step.THINKING: Cue.BLEEP, Step.REVEAL: Cue.CHIME}


def begin(stage: Stage, plan: WhispersPlan) -> None:
    """Raises `Refusal` or `Problem`."""
    memory.freeze_libraries()
    session = Session.begin(plan.world, plan.setup(), _table_size(stage))
    WhispersGame(stage, session, plan.wishes).show()


def resume(stage: Stage, save: Save) -> None:
    """Raises `Problem`."""
    memory.freeze_libraries()
    WhispersGame(stage, Session.resume(stage.world, save, _table_size(stage)), Wishes()).show()


def _table_size(stage: Stage) -> tuple[int, int]:
    return table_size_for(TableFrame.of(stage.canvas.area, talking=True).felt)


class WhispersGame(Screen):
    def __init__(self, stage: Stage, session: Session, wishes: Wishes) -> None:
        super().__init__(stage)
        self.session, self._wishes = session, wishes
        self.draft = ""

    def do(self, request: Request) -> None:
        """Ask for something that is known to be legal, and show what follows."""
        events, sound = self.session.do(request), self.stage.sound
        if Event.SECOND_PASSED in events and self.session.state.seconds_left <= WARNING_SECONDS:
            sound.play(Cue.TICK)
        if Event.STARTED_OVER in events:
            self.stage.notify(_("There is no picture to pass on. Have another go!"))
        if Event.NEW_STEP in events:
            if cue := Cue.STOP if Event.TIME_UP in events else _CUES.get(self.session.step):
                sound.play(cue)
            self.show()
        elif Event.TOUCHED in events:
            self.stage.refresh()

    def show(self) -> None:
        stage, session = self.stage, self.session
        if session.step in _SCREENS:
            stage.go_home(self, _SCREENS[session.step](self))
        elif session.step is Step.REVEAL:
            strip = session.strips[-1]
            numbers = [panel.picture for panel in strip.panels if panel.picture is not None]
            frames = {
                n: list(film.pictures()) for n, film in zip(numbers, session.films, strict=True)
            }
            stage.go_home(self, Reveal(stage, strip, frames, self._judge, self.pause))
        elif session.strips:
            stage.go_home(self, EveningScreen(stage, session.gallery, session.strips, self._again))
        else:
            stage.go_home()

    def _judge(self, survived: bool) -> None:
        self.do(rules.Judge(survived))
        self.stage.sound.play(Cue.SUCCESS if survived else Cue.CHIME)

    def pause(self) -> None:
        self.do(Curtain.DROP)  # A menu invites the others to look at the laptop.
        self.stage.push(PauseMenu(self.stage, self._menu))

    def _menu(self) -> list[Button]:
        words = _("The chain so far is revealed, and then the game ends.")
        return [end_game_item(self.stage, words, partial(self.do, rules.EndNow()))]

    def _again(self) -> None:
        """The starts go on rotating from where they had come to."""
        setup = self.session.state.setup
        wishes = Wishes(setup.rounds, setup.seconds, self._wishes.deck)
        first = (setup.first + setup.rounds) % len(setup.players)
        players = [up_to_date(self.store.settings, player) for player in setup.players]
        plan = WhispersPlan(self.session.world, wishes, players, first)
        begin(self.stage, plan)

    def build_room(self, area: Box) -> Iterator[Widget]:
        return links.room(area, lambda: self.session.state, self.session.player.name)

    def close(self) -> None:
        self.session.close()
