"""Talking Stones through the real app, with mouse and key events."""

import pygame
import pytest

from talking_stones import decks
from talking_stones.rules.stones import Choosing, Phase
from talking_stones.ui.stones.shaping import Shaping
from tests.support import family
from tests.support.family import session
from tests.support.strokes import table_view


@pytest.fixture
def shaping(play):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    return play


def motif(play):
    return session(play).state.turn.motif.text


def sand(play):
    return session(play).view.sand


def scores(play):
    return [seat.stones for seat in session(play).state.seats]


def test_a_whole_game_to_the_winner_and_a_rematch(launch):
    play = launch(seconds=10)
    family.start(play, rounds=1)
    assert play.sees("Pass the laptop to Zoë")
    family.to_the_table(play)
    for guesser in (3, 3):
        family.scribble(play)
        word = motif(play)
        family.guess(play, guesser)
        assert word in play.texts()
        play.click("Next motif")
        family.read_card(play)
    assert session(play).table.count == 296
    play.press("n", "return")
    assert scores(play)[0] == 2
    play.press("n", "n")
    assert scores(play)[0] == 1
    family.read_card(play)
    assert session(play).table.count == 297
    family.scribble(play)
    family.run_out_the_sand(play)
    assert play.sees("Stop!")
    word = motif(play)
    play.click("Nobody")
    assert word in play.texts()
    play.click("Next player")

    family.to_the_table(play)
    family.scribble(play)
    family.run_out_the_sand(play)
    play.click("Grandma Rose")
    play.click("Next player")

    play.click("Pay to pass")
    assert scores(play) == [1, 1, 3]
    play.click("Pass")
    assert scores(play) == [1, 1, 2]
    family.skip_the_finale(play)
    assert play.sees("Grandma Rose wins!")
    assert play.sees("Fastest guess")
    play.click("Play again")
    assert play.sees("Pass the laptop to Zoë")
    assert scores(play) == [0, 0, 0]


def test_the_felt_fills_three_quarters_of_any_window(shaping):
    for size in [(1024, 600), (1280, 720), (1280, 800), (1024, 768), (2560, 1080)]:
        shaping.resize(size)
        felt = shaping.app.window.canvas.pixels(table_view(shaping).box)
        assert felt.width * felt.height >= 0.75 * size[0] * size[1]


def test_a_disabled_button_says_why(shaping):
    shaping.click("Stuck?")
    shaping.click("Pass")
    assert shaping.stage.router.speaker.tip == "You need a stone to pass."
    assert session(shaping).state.turn.finished == 0


def test_the_sand_waits_for_the_touch_the_curtain_and_the_judging(play):
    family.start(play)
    family.to_the_table(play)
    play.wait(3)
    assert sand(play) == 120_000
    family.scribble(play)
    for pause, resume in [("k", family.read_card), ("space", lambda p: p.click("Cancel"))]:
        play.press(pause)
        before = sand(play)
        play.wait(5, step=0.25)
        assert sand(play) == before
        resume(play)
        play.wait(1)
        assert 900 < before - sand(play) < 1200


def test_a_peek_keeps_the_picture_and_its_undo(shaping):
    shaping.wait(1)
    picture = session(shaping).table.picture()
    shaping.press("k")
    family.read_card(shaping)
    assert session(shaping).table.picture() == picture
    shaping.press("z")
    assert session(shaping).table.heap_count == 300


@pytest.mark.parametrize(
    "interruption",
    [
        lambda play: play.press("escape"),
        lambda play: (play.post(pygame.WINDOWFOCUSLOST), play.frame()),
        lambda play: play.frame(3600),
    ],
    ids=["escape", "focus lost", "lid closed"],
)
def test_an_interruption_pauses_and_costs_no_sand(shaping, interruption):
    shaping.settle()
    before = sand(shaping)
    interruption(shaping)
    shaping.wait(30, step=0.25)
    assert shaping.sees("Paused")
    assert shaping.stage.running
    assert sand(shaping) == before
    shaping.press("return")
    shaping.wait(1)
    assert sand(shaping) < before


def test_time_running_out_in_mid_stroke_keeps_the_stroke_and_takes_no_stray_key(launch):
    play = launch(seconds=5)
    family.start(play)
    family.to_the_table(play)
    play.settle()
    play.down(family.on_felt(play, 0.1, 0.2))
    play.move(family.on_felt(play, 0.3, 0.2))
    family.run_out_the_sand(play)
    play.post_key(pygame.KEYDOWN, "2")  # A moment too late.
    play.up((300, 650))
    assert session(play).state.phase is Phase.TIME_UP
    assert session(play).table.heap_count < 300


def test_a_wrong_point_is_corrected_at_once_or_later(shaping):
    family.guess(shaping, 2)
    shaping.click("Correct this")
    shaping.click("Grandma Rose")
    assert scores(shaping) == [1, 0, 1]
    word = session(shaping).view.shown.motif.text
    shaping.click("Stop here")
    shaping.press("escape")
    shaping.click("Correct a point")
    shaping.click(word)
    shaping.click("Nobody")
    assert scores(shaping) == [0, 0, 0]


@pytest.mark.parametrize("errand", ["Finish after this round", "Correct a point"])
def test_an_errand_in_the_pause_menu_leaves_the_table_in_play(shaping, errand):
    word = motif(shaping)
    family.guess(shaping, 2)
    shaping.click("Next motif")
    family.read_card(shaping)
    shaping.press("escape")
    shaping.click(errand)
    if shaping.has(word):
        shaping.click(word)
        shaping.click("Nobody")
        shaping.press("escape", "escape")
    family.scribble(shaping)
    assert session(shaping).table is table_view(shaping).table
    assert session(shaping).table.count == session(shaping).state.pile


def test_a_mistaken_foul_gives_the_picture_back(shaping):
    family.foul(shaping)
    picture = session(shaping).table.picture()
    shaping.click("It was no foul")
    assert isinstance(shaping.stage.screen, Shaping)
    assert session(shaping).table.picture() == picture


def test_joining_leaving_and_finishing_early(play):
    family.start(play)
    play.press("escape")
    play.click("Players")
    play.fill("newcomer", "ben")
    play.press("return")
    assert play.sees("Two players are called ben")
    play.fill("newcomer", "Ana")
    play.press("return")
    play.click("seat 1")
    play.click("Done")
    assert play.sees("Pass the laptop to Ben")
    assert play.sees("Ana")
    play.press("escape")
    play.click("Finish after this round")
    assert play.sees("Round 1 of 1")


def test_naming_a_number_explains_each_refusal(launch):
    play = launch(choosing=Choosing.NAME_TO_65)
    family.start(play)
    for typed, complaint in [
        ("", "Type the number"),
        ("²", "Type the number"),
        ("70", "no card 70"),
    ]:
        play.type(typed)
        play.press("return")
        assert play.sees(complaint)
    play.type("5")
    play.press("return")
    play.click("Hold to read")
    assert play.sees("scarf")
    assert {"6", "card 5"} <= set(play.texts())


def test_paper_mode_has_no_curtain_and_shows_the_code_of_the_sheet(launch):
    play = launch(on_paper=True, choosing=Choosing.NAME_ANY)
    family.start(play)
    play.type("27")
    play.press("return")
    assert play.sees(f"Card 27, motif {session(play).state.turn.roll}")
    assert play.sees(decks.annex().code)
    assert not play.sees(motif(play))


def test_a_child_draws_easy_cards_and_is_told_about_arrows(play):
    family.seat(play)
    play.click("child 3")
    family.let_begin(play, 3)
    play.click("Start")
    assert play.sees("180 seconds")
    family.to_the_table(play)
    assert play.sees("Children may lay arrows")
    assert session(play).state.turn.card in decks.easy_deck().cards


def test_the_family_filter_reaches_the_game(launch):
    play = launch(family_filter=True)
    family.start(play)
    words = {m.text for card in session(play).state.setup.deck.cards for m in card.motifs}
    assert len(words) > 400
    assert not words & {"gallows", "rifle", "pistol", "tobacco"}


def test_a_resting_table_with_still_sand_is_not_redrawn(play):
    family.start(play)
    family.to_the_table(play)
    play.wait(4)
    play.surface.fill("red")
    play.wait(1)
    assert pygame.transform.average_color(play.surface)[:3] == (255, 0, 0)


def test_leaving_asks_first_where_it_would_end_the_game(play):
    family.start(play, "ABCD", rounds=1)
    for _turn in range(3):
        family.give_up(play)
    play.press("escape")
    play.click("Players")
    play.click("seat 4")
    assert play.sees("the game will end")
    play.click("Cancel")
    play.fill("newcomer", "Eve")
    play.click("Done")
    assert session(play).view.turns_left == 2


def test_no_score_dips_below_nought_when_a_flying_stone_is_taken_back(shaping):
    family.guess(shaping, 2)
    shaping.click("Correct this")
    shaping.click("Nobody")
    assert "-1" not in shaping.texts()


def test_one_click_on_a_name_awards_the_point(shaping):
    assert not shaping.has("got it 1")
    shaping.click("got it 3")
    assert scores(shaping) == [1, 0, 1]


def test_a_peek_by_mistake_goes_back_without_showing_the_card(shaping):
    shaping.press("k")
    shaping.click("Back to the table")
    assert shaping.has("Got it!")


def test_every_motif_begins_with_the_starting_tool(shaping):
    shaping.press("h")
    assert table_view(shaping).hands.tool.name == "HAND"
    family.guess(shaping, 2)
    shaping.click("Next motif")
    family.read_card(shaping)
    assert table_view(shaping).hands.tool.name == "STONES"
