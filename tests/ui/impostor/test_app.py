"""The Impostor, through the real app."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from talking_stones import decks
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.motifs import deal
from talking_stones.play import people
from talking_stones.play.impostor.plan import ImpostorPlan, fair_clue
from talking_stones.play.plan import Wishes
from talking_stones.rules.cards import Deck, Motif
from talking_stones.rules.impostor import Phase
from talking_stones.rules.seating import Player
from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.home import Home
from talking_stones.ui.kit.labels import Live
from talking_stones.ui.menus import games
from tests.support import family
from tests.support.tours.impostor import PLAYERS, begin, look, session, stroke, to_the_vote

ADULTS = tuple(map(Player, ("Ada", "Ben", "Cy")))


def with_deck(play, words, players=ADULTS):
    plan = ImpostorPlan(play.app.world, Wishes(deck=Deck("ours", deal(map(Motif, words)))))
    plan.players = list(players)
    return plan


@pytest.mark.parametrize("reads", [True, False])
def test_the_impostors_look_takes_the_same_presses_time_sound_and_light(play, reads, monkeypatch):
    begin(play, tuple(replace(each, reads=reads) for each in PLAYERS))
    heard, looks, light = [], set(), {}
    monkeypatch.setattr(play.stage.sound, "play", heard.append)
    for _player in PLAYERS[:-1]:
        play.settle()
        play.wait(0.25)
        began, is_impostor = play.seconds, session(play).card is None
        play.click("Hold to read")
        card = play.surface.subsurface(play.app.window.canvas.pixels(play.find("card").box))
        light[is_impostor] = pygame.surfarray.array3d(card).mean()
        assert play.sees("Impostor") is is_impostor
        play.wait_until(lambda: not getattr(play.stage.screen, "face_up", False))
        play.click("Hold to read")
        looks.add((round(play.seconds - began, 2), tuple(heard)))
        heard.clear()
    assert len(looks) == 1
    assert light[True] == pytest.approx(light[False], rel=0.04)


def test_nothing_secret_is_shown_or_stored_before_the_reveal_even_after_continue(launch):
    play = begin(launch())
    deal_ = session(play).state.deal
    look(play)
    stroke(play)
    play.close()
    play = launch()
    play.displays.open_tv()
    play.click("Continue")
    assert session(play).step is Phase.LOOKING and len(session(play).view.strokes) == 1
    on_tv = set()
    play.on_frame = lambda: on_tv.update(text for text, _ in play.writing(play.displays.tv_widgets))
    to_the_vote(play)
    assert (session(play).view.word, session(play).view.impostor) == (None, None)
    play.click(f"seat {deal_.impostor}")
    play.click("Skip")
    assert not {deal_.motif.text, "Impostor"} & {*on_tv, *play.texts(), *play.voice.lines}
    assert gallery_folders(play.store) == []
    play.click("Right")
    play.frame()
    assert deal_.motif.text in on_tv & set(play.voice.lines)
    assert "Mia, lay one stroke." in play.voice.lines
    assert session(play).view.hoards[deal_.impostor] == sum(session(play).view.hoards) == 2


def test_a_stroke_has_its_share_passes_the_turn_and_can_be_taken_back(play):
    look(begin(play))
    corners = [(0.1, 0.1), (0.8, 0.1), (0.8, 0.6), (0.1, 0.6), (0.1, 0.2), (0.7, 0.2)]
    play.settle()
    play.drag([family.on_felt(play, *corner) for corner in corners], speed=9000)
    play.wait(1)
    view, table = session(play).view, session(play).table
    assert (len(view.strokes[0][1]), table.heap_count, view.seat) == (37, 37, 1)
    play.press("h", "z")
    view, table = session(play).view, session(play).table
    assert (view.strokes, table.heap_count, table.count, view.seat) == ((), 37, 37, 0)


def test_pointing_at_a_name_lights_only_her_stones(play):
    def bright():
        (picture,) = (each for each in play.stage.router.widgets if isinstance(each, Live))
        inside = play.app.window.canvas.pixels(picture.box.inset(80, 10))
        left = pygame.surfarray.array3d(play.surface.subsurface(inside))
        return left.max(axis=2) > 150

    look(begin(play))
    for _stroke in range(8):
        stroke(play)
    play.wait(0.5)
    everyone, lit = bright(), []
    for seat in range(4):
        play.move(play.find(f"seat {seat}").box.centre)
        lit.append(bright())
    assert all(0.1 < each.sum() / everyone.sum() < 0.45 for each in lit)
    assert not (lit[0] & lit[2]).any()


def test_a_whole_game_by_keyboard_ends_in_the_gallery_and_a_rematch(play):
    begin(play, ADULTS)
    for _picture in ADULTS:
        to_the_vote(play)
        while play.stage.router.focused is not play.find("It is a tie"):
            play.press("tab")
        for key in ("return", "space", "space"):
            play.settle()
            play.press(key)
    assert session(play).is_over and sum(session(play).view.hoards) == 6
    play.click("Skip")
    play.click("Play again")
    assert session(play).step is Phase.LOOKING
    games.show_from_gallery(play.stage, gallery_folders(play.store)[0])
    play.frame()
    assert play.has("picture 3")


def test_only_fair_categories_are_dealt_and_the_impostor_is_never_first(play):
    setup = ImpostorPlan(play.app.world, Wishes(rounds=10), list(ADULTS)).setup()
    assert len({each.motif for each in setup.deals}) == 30
    assert all(fair_clue(each.motif, "en") and each.first != each.impostor for each in setup.deals)
    unfair = {m.text for c in decks.annex().cards for m in c.motifs if not fair_clue(m, "en")}
    assert {"anchor", "pistol"} <= unfair


def test_with_a_familys_own_words_the_setup_says_what_the_impostor_is_told(play):
    plan = with_deck(play, ["Rex", "our shed", "Gran", "Zog", "Moo", "Lala"])
    assert "the Impostor is told only that" in plan.warning()
    games.begin(play.stage, plan)
    play.frame()
    assert play.sees("Picture 1 of 3: one of your own words")


def test_a_player_who_has_become_a_child_is_dealt_other_words_on_continue(launch):
    play = launch()
    games.begin(play.stage, with_deck(play, ["pistol", "rifle", "vodka", "rum", "gun", "sword"]))
    people.remember(play.store, [replace(ADULTS[0], child=True)])
    play.close()
    play = launch()
    play.click("Continue")
    assert all(is_family_friendly(each.motif) for each in session(play).state.setup.deals)


def test_a_game_saved_by_the_first_version_carries_on(launch):
    sample = Path(__file__).parents[2] / "samples" / "impostor-home-1"
    shutil.copytree(sample, Home.find().root, dirs_exist_ok=True)
    play = launch()
    play.click("Continue")
    assert len(session(play).view.strokes) == 3
    to_the_vote(play)
    assert play.has("It is a tie")


@pytest.mark.parametrize("target", ["Hold to read", "card"])
def test_a_slow_players_second_click_never_turns_over_the_next_card(play, target):
    begin(play)
    play.click(target)
    play.wait(20, step=0.25)
    assert (session(play).state.looked, play.stage.screen.face_up) == (0, False)
    assert play.sees("Ready!")
    play.click(target)
    play.wait(2, step=0.25)
    assert (session(play).state.looked, play.stage.screen.face_up) == (1, False)


def test_a_late_click_on_skip_does_not_judge_the_impostors_guess(play):
    begin(play)
    look(play)
    to_the_vote(play)
    play.click(f"seat {session(play).state.deal.impostor}")
    skip = play.find("Skip").box.centre
    play.wait(8, step=0.25)
    play.down(skip)
    play.up(skip)
    assert session(play).step is Phase.CAUGHT


def test_a_slip_in_judging_the_guess_is_corrected_in_the_scores_and_the_gallery(play):
    begin(play)
    look(play)
    to_the_vote(play)
    impostor = session(play).state.deal.impostor
    for step in (f"seat {impostor}", "Skip", "Wrong", "Correct this"):
        play.click(step)
    hoards = [2 * (seat == impostor) for seat in range(len(PLAYERS))]
    assert play.sees("guessed the word, and wins two stones!")
    assert list(session(play).view.hoards) == hoards
    stored = session(play).gallery.read(ALBUM_FILE, ALBUM)
    assert [score.stones for score in stored.scores] == hoards
