"""Typing, reading and keeping the story, through the real app."""

import pygame
import pytest

from talking_stones.rules.crystal import MAX_TEXT_LENGTH, Part, Phase, Piece
from talking_stones.ui.crystal.frame import SPOKEN_PHASES
from talking_stones.ui.kit import clipboard
from tests.support.tours.crystal import click_piece, hurry, hurry_to, say, state
from tests.ui.crystal.playing import begin, export, now

SAID = (Phase.TELLING, Phase.POSING_PROBLEM, Phase.RESOLVING)


def test_too_long_a_paste_is_refused_with_a_message(begun):
    hurry_to(begun, Phase.TELLING)
    say(begun, "Once")
    clipboard.copy("a" * MAX_TEXT_LENGTH)
    begun.press("ctrl+v")
    assert now(begun).progress.draft == "Once"
    assert str(MAX_TEXT_LENGTH) in begun.find("draft").tip


def test_undo_brings_the_words_back_into_the_field(begun):
    hurry_to(begun, Phase.TELLING)
    say(begun, "Once")
    begun.press("ctrl+return")
    begun.click("Undo")
    assert begun.find("draft").value == "Once"


def test_words_being_typed_return_with_their_question_after_an_undo(begun):
    hurry_to(begun, Phase.TELLING)
    say(begun, "Once")
    begun.click("Undo")
    begun.click("go on")
    assert begun.find("draft").value == "Once"


def test_typing_needs_no_click_first_and_fires_no_shortcut(begun):
    hurry_to(begun, Phase.TELLING)
    for letter in "yes zoe":
        begun.settle()
        begun.post_key(pygame.KEYDOWN, letter.strip() or "space")
        begun.type(letter)
        begun.post_key(pygame.KEYUP, letter.strip() or "space")
    assert (state(begun).phase, now(begun).progress.draft) == (Phase.TELLING, "yes zoe")


@pytest.mark.parametrize("phase", SPOKEN_PHASES)
def test_no_key_of_a_sentence_is_a_shortcut_even_before_the_screen_settles(begun, phase):
    sentence = "3 knights rode in, 0 left. Zut, 1 é!"
    if phase is Phase.ADDING_SENTENCE:
        hurry_to(begun, Phase.OFFERING_SENTENCE)
        click_piece(begun, 2, Piece(2, 1))
    hurry_to(begun, phase)
    before = state(begun)
    for sign in sentence:
        chord = sign.lower().strip() or "space" if sign.isascii() else None
        if chord:
            begun.post_key(pygame.KEYDOWN, chord)
            begun.post(pygame.TEXTINPUT, text=sign)
            begun.post_key(pygame.KEYUP, chord)
            begun.frame()
        else:
            begun.type(sign)
    assert (state(begun), begun.find("draft").value) == (before, sentence)


def test_enter_finishes_and_shift_enter_breaks_the_line(begun):
    hurry_to(begun, Phase.TELLING)
    assert begun.sees("Shift+Enter")
    say(begun, "Once")
    begun.press("shift+return")
    begun.type("upon")
    begun.press("return")
    assert state(begun).story[0].text == "Once\nupon"


def test_giving_in_asks_before_it_drops_typed_words(bidding):
    say(bidding, "She tried")
    bidding.click("decline")
    bidding.click("Cancel")
    assert (state(bidding).phase, bidding.find("draft").value) == (Phase.BIDDING, "She tried")


def test_the_problem_heads_its_duel_and_the_fragment_greets_the_next_teller(begun):
    def sees(start):
        blocks = [block for words, block in begun.writing() if words.startswith(start)]
        return blocks and blocks[0].size >= 600 / 30 - 1

    hurry_to(begun, Phase.TELLING)
    while len(state(begun).turns) == 1:
        if begun.has("draft") and state(begun).phase in SAID:
            say(begun, f"{state(begun).phase.name} and so on. " * 12)
        hurry(begun)
        in_duel = state(begun).phase in (Phase.BIDDING, Phase.RESOLVING, Phase.SHARING)
        assert sees("POSING_PROBLEM") or not in_duel
    hurry_to(begun, Phase.TELLING)
    assert sees("TELLING") and sees("RESOLVING")


def test_a_spark_is_three_motifs_and_changes_nothing(begun):
    hurry_to(begun, Phase.TELLING)
    before, session, sparks = now(begun), begun.stage.screen.session, set()
    for _time in range(2):
        begun.click("spark")
        assert all(motif.text in begun.texts() for motif in session.spark)
        sparks.update(session.spark)
    assert (len(sparks), now(begun)) == (6, before)
    begun.click("go on")
    assert not session.spark


def test_a_title_reaches_the_gallery_the_book_and_its_file_name(begun):
    hurry_to(begun, Phase.CLOSING)
    begun.click("go on")
    begun.fill("title", "../The <Goat>")
    book = export(begun)
    assert "../The <Goat>" in book.pages[0].extract_text()
    assert begun.stage.screen.path.parent == begun.store.exports
    assert "Goat" in begun.stage.screen.path.name
    begun.press("escape", "escape")
    begun.click("Gallery")
    assert "../The <Goat>" in begun.texts()


def test_a_story_told_aloud_gets_a_column_of_lines_to_write_on(begun):
    hurry_to(begun, Phase.CLOSING)
    begun.click("go on")
    assert export(begun).pages[1].get_contents().get_data().count(b" l S") >= 13


def test_finishing_early_can_be_taken_back_even_at_the_closure(play):
    begin(play, rounds=2)
    play.press("escape")
    play.click("Finish after this round")
    hurry_to(play, Phase.CLOSING)
    play.press("escape")
    play.click("Play on after all")
    assert (state(play).phase, state(play).round) == (Phase.CHOOSING_SHADOW, 2)


def test_the_players_can_agree_to_finish_after_this_round(play):
    begin(play, rounds=3)
    play.press("escape")
    play.click("Finish after this round")
    hurry_to(play, Phase.CLOSING)
    assert len(state(play).turns) == 3


def test_undoing_a_donation_keeps_what_was_typed_since(bidding):
    bidding.click("donate 2")
    bidding.click("to 1")
    say(bidding, "Once")
    bidding.click("Undo")
    assert (state(bidding).waiting_donors, bidding.find("draft").value) == ((), "Once")


def test_a_typed_ending_cannot_be_thrown_away_by_a_slip(begun):
    hurry_to(begun, Phase.CLOSING)
    say(begun, "The end")
    begun.click("decline")
    assert now(begun).progress.draft == "The end"


def test_an_earlier_tableau_opens_and_can_be_written_up(bidding):
    before = len(now(bidding).progress.actions)
    bidding.click("tableau 1")
    bidding.click("passage 0")
    for letter in "Once":
        bidding.type(letter)
    bidding.press("escape")
    assert bidding.sees("Once")
    assert (state(bidding).story[0].part, state(bidding).story[0].text) == (
        Part.FRAGMENT,
        "Once",
    )
    assert len(now(bidding).progress.actions) == before + 1


def test_every_word_of_a_long_passage_is_on_some_leaf_and_on_paper(begun):
    words = [f"w{number}" for number in range(60)]
    hurry_to(begun, Phase.TELLING)
    say(begun, "\n".join(words))
    begun.click("go on")
    begun.click("tableau 1")
    shown = begun.texts()
    while begun.find("page +").why_not is None:
        begun.click("page +")
        shown += begun.texts()
        assert begun.clipped() == []
    assert [word for word in " ".join(shown).split() if word in words] == words
    printed = " ".join(page.extract_text() for page in export(begun).pages)
    assert [word for word in printed.split() if word in words] == words


@pytest.mark.parametrize("phase", [Phase.CHOOSING_SHADOW, Phase.BUILDING, Phase.BIDDING])
def test_a_story_can_end_in_the_middle_of_any_turn(begun, phase):
    hurry_to(begun, Phase.TELLING)
    say(begun, "Once there was a goat.")
    begun.press("return")
    while len(state(begun).turns) < 2 or state(begun).phase is not phase:
        hurry(begun)
    begun.press("escape")
    begun.click("End the game")
    begun.click("End it now")
    assert "Once there was a goat." in "".join(page.extract_text() for page in export(begun).pages)
    begun.press("escape")
    begun.press("escape")
    assert begun.has("Gallery")
    assert not begun.has("Continue")


def test_enter_on_an_extra_sentence_says_how_to_keep_it(begun):
    hurry_to(begun, Phase.OFFERING_SENTENCE)
    say(begun, "But the hat could sing.")
    begun.press("return")
    assert begun.sees("click a pyramid")
