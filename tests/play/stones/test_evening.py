"""A whole evening through the middle layer, with real files and no window."""

import subprocess
import sys

import pytest

from talking_stones import decks
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, SetDisplays, Wait
from talking_stones.play.stones.messages import Draw, Secrecy, Step
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.saves import unfinished
from tests.play.stones.playing import stroke

PLAYERS = tuple(map(rules.Player, ("Ada", "Ben", "Cy")))


def test_an_evening_is_played_saved_resumed_and_kept(world):
    session = Session.begin(world, rules.Setup(PLAYERS, decks.annex(), rounds=2))
    for turn in range(6):
        assert Event.DIE_ROLLED in session.do(Draw())
        assert session.step is Step.CURTAIN
        session.do(Curtain.LIFT)
        assert Event.RULED in stroke(session)
        state, picture = session.state, session.table.picture()
        session.close()
        session = Session.resume(world, unfinished(world.store)[0])
        assert (session.state, session.table.picture()) == (state, picture)
        if turn % 3:
            session.do(rules.GotIt())
            assert Event.GUESSED in session.do(rules.Award(0))
        else:
            assert Event.TIME_UP in session.do(Wait(120))
            session.do(rules.Nobody())
        events = session.do(rules.NextTurn())
    assert Event.GAME_OVER in events
    session.close()
    assert unfinished(world.store) == []
    (folder,) = gallery_folders(world.store)
    album = folder.read(ALBUM_FILE, ALBUM)
    assert [(score.stones, score.won) for score in album.scores] == [(4, 1), (2, 0), (2, 0)]
    assert all(15 < len(read_film(folder, n).still().poses) < 22 for n in range(6))


def test_the_secret_is_kept_in_one_way_at_a_time(world):
    session = Session.begin(world, rules.Setup(PLAYERS, decks.annex(), rounds=1))
    session.do(SetDisplays((1760, 1080), tv=True))
    session.do(Draw())
    assert (session.secrecy, session.step) == (Secrecy.TV, Step.SHAPING)
    stroke(session)
    assert Event.TV_LOST in session.do(SetDisplays((1760, 1080), tv=False))
    assert (session.secrecy, session.step) == (Secrecy.CURTAIN, Step.CURTAIN)
    picture, sand = session.table.picture(), session.view.sand
    stroke(session, 600)
    assert (session.table.picture(), session.view.sand) == (picture, sand)
    session.close()


def test_no_session_loads_pygame():
    imports = "import sys, talking_stones.play.stones.session, talking_stones.play.crystal.session"
    subprocess.run([sys.executable, "-c", f"{imports}; exit('pygame' in sys.modules)"], check=True)


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_word_that_two_decks_hold_comes_up_once_in_an_evening(world, on_paper):
    words = [f"owl{letter}" for letter in "abcdefghijklmnopqrstuvwx"]
    two = [decks.Source.from_text(", ".join(listed)) for listed in (words, map(str.upper, words))]
    deck = decks.prepare([decks.read(source).deck for source in two])
    played = []
    for _game in range(4):
        session = Session.begin(world, rules.Setup(PLAYERS, deck, rounds=1, on_paper=on_paper))
        session.do(Draw())
        assert session.state.turn.card in deck.cards
        played += [motif.text.lower() for motif in session.state.turn.card.motifs]
        session.do(Curtain.LIFT)
        stroke(session)
        session.do(rules.GotIt())
        session.do(rules.Award(1))
        session.close()
    assert sorted(played) == sorted(words)
