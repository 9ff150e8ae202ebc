"""The screens, sounds and menu of Whispers."""

from collections.abc import Collection
from functools import partial

from talking_stones.decks.drawings import drawing_for
from talking_stones.look.layout import Box
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain
from talking_stones.play.whispers.session import Session, Step
from talking_stones.rules import whispers as rules
from talking_stones.rules.cards import Motif
from talking_stones.text.i18n import N_, _
from talking_stones.ui.common.host import TableHost
from talking_stones.ui.common.pause import end_game_item
from talking_stones.ui.common.show_me import ShowMeHow
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.sound import Cue
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.screen import Stage
from talking_stones.ui.whispers import links
from talking_stones.ui.whispers.evening import EveningScreen
from talking_stones.ui.whispers.reveal import Reveal


def _reveal(stage: Stage, game: TableHost[Session], _cause: Collection[Event]) -> Reveal:
    def judge(survived: bool) -> None:
        game.do(rules.Judge(survived))
        # Either answer is good news: the stones lay a crown, or what a caterpillar turns into.
        if drawing := drawing_for(Motif("", id="crown" if survived else "butterfly")):
            words = _("The word survived!") if survived else _("It changed, like a caterpillar!")
            stage.push(ShowMeHow(stage, words, drawing, haste=5))
        stage.sound.play(Cue.FANFARE)

    strip, films = game.session.strips[-1], game.session.films
    frames = {n: list(film.pictures()) for n, film in zip(strip.pictures, films, strict=True)}
    return Reveal(stage, strip, frames, judge, game.pause, partial(links.take_back_button, game))


def _end(stage: Stage, game: TableHost[Session], _cause: Collection[Event]) -> EveningScreen:
    return EveningScreen(stage, game.session.gallery, game.session.strips, game.play_again)


_SCREENS = {
    Step.HANDOVER: links.Handover,
    Step.LOOKING: links.Looking,
    Step.SHAPING: links.Shaping,
    Step.NAMING: links.Naming,
    Step.THINKING: links.Thinking,
    Step.REVEAL: _reveal,
    Step.END: _end,
}
_CUES = {Step.HANDOVER: Cue.HAND_OVER, Step.THINKING: Cue.BLEEP, Step.REVEAL: Cue.CHIME}
_SPOKEN = {
    Step.HANDOVER: (N_("Pass the laptop to {name}"), N_("Hold the big button to look, {name}.")),
    Step.LOOKING: (N_("Look carefully!"),),
}
_NOTICES = {Event.STARTED_OVER: N_("There is no picture to pass on. Have another go!")}


class WhispersGame(TableHost[Session]):
    session_type = Session
    screens, cues, notices = _SCREENS, _CUES, _NOTICES

    def _show_step(self, cause: Collection[Event]) -> None:
        if self.session.is_over and not self.session.strips:
            self.stage.go_home()
        else:
            super()._show_step(cause)
        if not (player := self.session.player).reads:
            for sentence in _SPOKEN.get(self.session.step, ()):
                self.stage.voice.say(sentence, player.language, name=player.name)

    def pause(self) -> None:
        self.do(Curtain.DROP)  # A menu invites the others to look at the laptop.
        super().pause()

    def menu(self) -> list[Button]:
        words = _("The chain so far is revealed, and then the game ends.")
        return [end_game_item(self.stage, words, partial(self.do, rules.EndNow()))]

    def build_room(self, area: Box) -> Widgets:
        return links.room(area, lambda: self.session.view, self.session.player.name)
