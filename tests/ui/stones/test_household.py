"""One person, two, a child who cannot read and a party, through the real app."""

import pygame
import pytest

from talking_stones import decks
from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.languages import in_language
from talking_stones.play.stones.messages import Step
from talking_stones.rules.cards import Card, Deck, Motif
from talking_stones.rules.stones import Phase, Player, TurnKind, Way
from talking_stones.storage.decks import Shelf
from talking_stones.ui.kit.labels import Painting
from talking_stones.ui.tabletop.display import TableDisplay
from tests.support import family
from tests.support.family import session


def word(play):
    return session(play).state.turn.motif.text


def scores(play):
    return [session(play).view.seats[seat].stones for seat in session(play).view.people]


def laid(play):
    return len(session(play).table.picture().without_heap().poses)


def type_guess(play, text):
    play.click("guess")
    play.type(text)
    play.press("return")


@pytest.fixture
def alone(play):
    family.enter(play, "Guess the computer")
    play.wait(3, step=0.25)
    return play


def test_one_press_starts_the_computer_and_its_picture_grows(alone):
    before = laid(alone)
    alone.wait(3, step=0.25)
    assert 0 < before < laid(alone)


def test_the_computer_keeps_to_drawings_that_were_recognised(alone):
    setup = session(alone).state.setup
    on_cards = {motif.text for card in setup.deck.cards for motif in card.motifs}
    chosen = {motif.text for motif in setup.computer.motifs}
    assert {"percolator", "purée"} <= on_cards - chosen
    assert len(chosen) > 400


def test_a_typed_guess_is_wrong_close_or_right_and_worth_two_while_strokes_remain(alone):
    type_guess(alone, "qqqqqq")
    assert alone.sees("No…")
    type_guess(alone, word(alone) + "ography")
    assert alone.sees("Close!")
    type_guess(alone, f"A {word(alone).upper()}")
    assert scores(alone) == [2]


def test_a_quick_guess_is_praised_and_its_caption_reads_as_a_sentence(alone):
    type_guess(alone, word(alone))
    alone.wait(2, step=0.25)
    assert alone.sees("That was quick! You win 2 stones!")
    alone.press("escape")
    alone.click("Correct a point")
    assert alone.sees("By the computer, guessed by you in 3 s")


def test_a_right_guess_is_shown_on_the_table_as_it_lay_with_no_word_over_it(alone):
    def felt():
        (display,) = (w for w in alone.stage.router.widgets if isinstance(w, TableDisplay))
        return display.placement

    before, motif = felt(), word(alone)
    type_guess(alone, motif)
    alone.wait(2, step=0.25)
    (sign,) = (w for w in alone.stage.router.widgets if getattr(w, "text", "") == motif)
    assert session(alone).step is Step.REVEAL
    assert felt() == before and sign.box.y > before.box.bottom


def test_got_it_takes_a_guess_that_is_typed_but_not_entered(alone):
    alone.click("guess")
    alone.type(word(alone))
    alone.click("Got it!")
    assert scores(alone) == [2]


def test_aloud_the_table_judges_after_the_word_is_shown(alone):
    while session(alone).view.strokes_to_come:
        alone.frame(0.25)
    alone.press("space", "space")
    assert word(alone) in alone.texts()
    alone.click("Yes!")
    assert scores(alone) == [1]


def test_no_idea_shows_the_whole_picture(alone):
    early = laid(alone)
    alone.click("No idea")
    alone.wait(1.5)
    assert laid(alone) > max(early, 50)
    assert alone.sees(session(alone).view.shown.motif.text)
    assert not alone.has("Show me how")
    assert scores(alone) == [0]


@pytest.mark.parametrize(
    "clicks",
    [("Players", "change 1", "child", "Done"), ("Correct a point", "MOTIF", "Nobody")],
)
def test_a_menu_may_change_the_game_while_the_computer_finishes_its_picture(alone, clicks):
    motif = word(alone)
    type_guess(alone, motif)
    alone.wait(0.4, step=0.1)
    assert session(alone).step is Step.FINISHING
    alone.press("escape")
    for label in clicks:
        alone.click(label.replace("MOTIF", motif))
    assert session(alone).step is Step.REVEAL
    assert alone.sees(motif)


def test_continue_goes_on_with_the_computers_stroke(alone, launch):
    secret, before = word(alone), laid(alone)
    play = launch()
    play.click("Continue")
    assert (word(play), laid(play)) == (secret, before)
    play.press("return")
    play.wait(4, step=0.25)
    assert laid(play) > before


def test_the_computer_takes_a_seat_among_three(launch):
    play = launch(computer_plays=True)
    family.start(play, rounds=1)
    while session(play).view.kind is not TurnKind.LAID:
        family.give_up(play)
    play.click("Start")
    play.wait(2, step=0.25)
    type_guess(play, word(play))
    play.click("Ben")
    assert scores(play) == [0, 2, 0]


def play_together(play, guessed):
    family.start(play, ("Papa", "Mia"), rounds=1)
    for turn in range(2):
        if turn < guessed:
            family.to_the_table(play)
            family.scribble(play)
            play.press("space")
            play.click("Stop here")
        else:
            family.give_up(play)
    family.skip_the_finale(play)
    assert session(play).step is Step.END


def test_two_share_a_score_and_have_a_record_to_beat(launch):
    play_together(launch(), guessed=1)
    play = launch()
    play_together(play, guessed=2)
    assert play.sees("new record")
    play = launch()
    play_together(play, guessed=1)
    assert not play.sees("new record")
    assert play.sees("Your record is 3. A perfect game wins 13 stones.")


def test_two_play_on_when_the_third_leaves(play):
    family.start(play)
    play.press("escape")
    play.click("Players")
    play.click("seat 3")
    play.click("Done")
    family.to_the_table(play)
    family.scribble(play)
    play.press("space")
    assert session(play).state.phase is Phase.GUESSED
    assert scores(play) == [1, 1]


def test_a_child_who_cannot_read_gets_one_drawing_and_its_word(play):
    family.seat(play, ("Papa", "Mia"))
    play.click("child 2")
    play.click("reads 2")
    play.click("Start")
    play.click("Hold to read")
    turn = session(play).state.turn
    assert drawing_for(turn.motif)
    assert [motif for motif in turn.card.motifs if motif.text in play.texts()] == [turn.motif]


def test_a_child_may_press_the_card_itself_once_eyes_are_shut(play):
    family.start(play)
    play.wait(1.5)
    assert session(play).state.turn is None
    play.down(spot := play.find("card").box.centre)
    play.wait(1)
    assert word(play) in play.texts()
    play.up(spot)
    assert session(play).step is Step.SHAPING


@pytest.mark.parametrize(
    ("names", "settings", "easy"),
    [
        (("Papa", "Mia"), {}, True),
        (("Papa", "Mia", "Jo"), {}, False),
        (("Papa", "Mia"), {"easy_for_children": False}, False),
        (("Papa", "Mia"), {"printed_only": True}, False),
    ],
)
def test_a_parent_shapes_easy_motifs_for_a_child_who_guesses_alone(launch, names, settings, easy):
    play = launch(**settings)
    family.seat(play, names)
    play.click("child 2")
    family.let_begin(play, 1)
    assert play.sees("Everyone plays with easy motifs") == easy
    play.click("Start")
    play.click("Hold to read")
    assert session(play).view.player.name == "Papa"
    assert (session(play).state.turn.card in decks.easy_deck().cards) == easy


def test_the_setup_keeps_saying_that_a_tv_is_mirrored(play):
    play.displays.open_tv()
    family.seat(play, ("Ada", "Ben", "Cy"))
    play.wait(30, step=0.25)
    assert play.sees("must still shut their eyes")
    play.put_tv_on_another_display()
    assert not play.sees("must still shut their eyes")


def test_a_mirrored_tv_says_eyes_shut_and_its_warning_stays_in_the_setup(play):
    play.displays.open_tv()
    family.start(play)
    assert not play.sees("must still shut their eyes")
    assert "Everyone else: eyes shut!" in dict(play.writing(play.displays.tv_widgets))


def test_a_party_plays_in_teams_and_comes_back_after_continue(play, launch):
    family.start(play, "ABCDEFGHIJK")
    family.to_the_table(play)
    family.scribble(play)
    play.press("2")
    before = session(play).view
    play = launch()
    play.click("Continue")
    assert session(play).view == before
    assert (before.way, sum(scores(play)) > 0) == (Way.TEAMS, True)


def double_click(play, name):
    spot = play.find(name).box.centre
    play.click(name)
    play.wait(0.15)
    play.down(spot)
    play.up(spot)


def test_a_double_click_on_leave_removes_one_person_who_can_come_back(play):
    family.start(play, "ABCDEFGHI")
    play.press("escape")
    play.click("Players")
    double_click(play, "seat 2")
    assert [player.name for player in session(play).view.seats[0].members] == ["A", "G"]
    play.click("seat 2")
    assert len(session(play).view.seats[0].members) == 3


def test_the_host_is_offered_a_round_for_a_latecomer(play):
    family.start(play, "ABCDEFGHI")
    family.give_up(play)
    play.press("escape")
    play.click("Players")
    play.fill("newcomer", "Late")
    play.click("Done")
    assert play.sees("No turn is left for Late")
    play.click("Give everyone a turn")
    assert play.sees("Round 1 of 4")


def test_a_pair_says_who_guessed_the_computers_motif(launch):
    play = launch(computer_plays=True)
    family.start(play, ("Papa", "Mia"), rounds=1)
    family.give_up(play)
    family.give_up(play)
    play.click("Start")
    play.wait(2, step=0.25)
    play.press("space", "space")
    play.click("Mia")
    assert session(play).state.attempts[-1].guesser == 1


def test_a_word_begun_in_time_is_finished_and_a_late_enter_leaves_the_reveal_up(alone):
    alone.fill("guess", word(alone)[:2])
    secret = word(alone)
    family.run_out_the_sand(alone)
    alone.type(secret[2:])
    alone.press("return")
    assert scores(alone) == [1]
    alone.click("Next motif")
    alone.frame()
    family.run_out_the_sand(alone)
    alone.post_key(pygame.KEYDOWN, "return")
    alone.frame()
    assert session(alone).state.phase is Phase.MISSED


def test_the_computer_guesses_on_the_laptop_in_the_players_card_language(launch):
    play = launch(alone="ada")
    family.played_last(play, [Player("Ada", language="fr")])
    family.enter(play, "Shape for the computer")
    assert play.sees(in_language(session(play).view.word, "fr").text)
    play.drag([family.on_felt(play, 0.1, 0.3), family.on_felt(play, 0.6, 0.35)])
    play.wait(3, step=0.25)
    (guess,) = session(play).view.wrong
    assert play.sees(in_language(guess.motif, "fr").text)


def test_the_host_is_told_once_that_a_large_team_has_too_few_turns(play):
    family.played_last(play, [Player(f"P{number}") for number in range(10)])
    play.store.change_settings(rounds={"teams/10": 2})
    play.click("Play")
    assert play.sees("not everyone will be Stone Master")
    play.click("Start")
    play.press("escape")
    play.click("Players")
    play.click("Done")
    assert not play.has("Give everyone a turn")


def drawn_at_the_reveal(play, reads):
    family.played_last(play, [Player("A"), Player("B"), Player("C", child=True, reads=reads)])
    play.click("Play")
    family.let_begin(play, 1)
    play.click("Start")
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    paintings = (w.paint for w in play.app.shown_widgets if isinstance(w, Painting))
    return [
        each.keywords["motif"].text
        for each in paintings
        if "motif" in getattr(each, "keywords", ())
    ]


@pytest.mark.parametrize("reads", [True, False])
def test_the_reveal_draws_the_word_for_a_guesser_who_does_not_read(play, reads):
    family.use_sketch_deck(play)
    drawn = drawn_at_the_reveal(play, reads)
    assert drawn == ([] if reads else [family.session(play).view.word.text])


def test_the_reveal_never_draws_what_a_word_means_in_another_language(play):
    words = tuple(map(Motif, ("pain", "chat", "hut", "main", "pied", "lapin")))
    cards = tuple(Card(number, words) for number in range(1, 17))
    deck = Shelf(play.store.home).add(Deck("False friends", cards))
    play.store.change_settings(decks=(deck,), easy_beside_chosen=True)
    assert drawn_at_the_reveal(play, reads=False) == []
    assert family.session(play).view.word.text in {word.text for word in words}


@pytest.mark.parametrize("way", ["Swap with", "Shape for", "Guess"])
def test_every_game_alone_with_the_computer_is_twelve_pictures(play, way):
    family.enter(play, f"{way} the computer")
    assert play.sees("1 of 12")


def test_nobody_owning_a_refused_guess_leaves_the_real_winner_her_stones(launch):
    play = launch(way=Way.COMPUTER)
    family.start(play, ("Ada", "Ben"))
    play.click("Start")
    play.wait(3, step=0.25)
    type_guess(play, "qqqq")
    type_guess(play, word(play))
    play.press("1")
    play.wait_until(lambda: play.has("count 1"))
    for step in ("count 1", "Nobody"):
        play.click(step)
    assert scores(play) == [2, 0]
    assert play.has("count 1")
