"""The Crystal in My Pocket through the real app, by input events."""

import math
from dataclasses import replace

import family
import pygame
import pytest
from pypdf import PdfReader
from tours import crystal as tour
from tours.crystal import carry, click_piece, grip, hurry, hurry_to, put, say, state

from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.rules import crystal
from talking_stones.rules.crystal import MAX_TEXT_LENGTH, Bid, Donate, Part, Phase, Piece
from talking_stones.storage.crystal import PROGRESS, STORY, STORY_FILE
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.saves import unfinished
from talking_stones.text.problem import Problem
from talking_stones.ui.crystal import opening as entry
from talking_stones.ui.crystal.frame import SPOKEN_PHASES
from talking_stones.ui.crystal.pieces import PieceButton
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.kit import clipboard

SAID = (Phase.TELLING, Phase.POSING_PROBLEM, Phase.RESOLVING)
LONG_NAMES = tuple(f"Wilhelmina Maximow {letter}" for letter in "ABCDEFGH")


def no_shot(name):
    pass


def begin(play, names=("Ada", "Ben", "Cy"), rounds=1):
    entry.begin(play.stage, play.displays, play.app.world, crystal.Setup(tuple(names), rounds))
    play.frame()
    return play


def resume(play):
    play.click("Continue")
    return play


def now(play):
    return play.stage.screens[1].session.now


def sizes(play):
    return sorted([pyramid.pips for pyramid in pile.pyramids] for pile in now(play).tableau.piles)


def lit(play):
    return {w.piece for w in play.stage.router.widgets if isinstance(w, PieceButton) and w.lit}


def tab_to(play, name):
    for _press in play.stage.router.widgets:
        if getattr(play.stage.router.focused, "name", None) == name:
            return
        play.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def export(play):
    play.click("Save as PDF")
    play.wait_until(lambda: play.stage.screen.path)
    return PdfReader(play.stage.screen.path)


@pytest.fixture
def begun(launch):
    return begin(launch(reduced_motion=True))


@pytest.fixture
def building(begun):
    """Two small gifts, and the Builder's large pyramid, which is number 2."""
    hurry_to(begun, Phase.BUILDING)
    click_piece(begun, 0, Piece(0, 3))
    return begun


@pytest.fixture
def bidding(begun):
    """Ada, the Shadow, has opened with a red 3, and Ben is to bid."""
    hurry_to(begun, Phase.BIDDING)
    return begun


def test_a_whole_game_ends_in_the_gallery_and_on_paper(play):
    tour.tour(play, no_shot)
    assert unfinished(play.store) == []
    (gallery,) = gallery_folders(play.store)
    actions = gallery.read(STORY_FILE, STORY).progress.actions
    assert sum(isinstance(action, Bid) for action in actions) == 3
    assert Donate(0, 1, Piece(0, 3)) in actions

    play.click("Gallery")
    play.click("evening 1")
    assert play.sees("everyone wins")
    play.press("page down")
    assert play.sees("She took her goat") and play.sees("Grandpa Luc adds a sentence")
    cover, first, *_, last = pages = export(play).pages
    assert len(pages) == 5 and all(len(page.images) == 1 for page in pages)
    assert "Zoë, Ben, Amara and Grandpa Luc" in cover.extract_text()
    assert "The mountain only snored." in first.extract_text()
    assert "shone green ever since" in " ".join(last.extract_text().split())


def test_it_resumes_in_every_phase_with_what_was_typed_and_picked(launch):
    play = begin(launch(reduced_motion=True))
    seen = set()

    def interrupt():
        nonlocal play
        if play.has("draft"):
            play.fill("draft", "Déjà\nvu ")
        before, texts = now(play), play.texts()
        # The spare is left out of it: the newest file must hold everything without a goodbye.
        play.store.writer.wait()
        saved = PROGRESS.read(unfinished(play.store)[0].folder / "progress.json.gz")
        assert replace(saved, undo=()) == before.progress
        play = resume(launch())
        assert (now(play), play.texts()) == (before, texts)
        assert not play.has("draft") or play.find("draft").value == "Déjà\nvu "
        seen.add(state(play).phase)

    while seen != set(Phase) - {Phase.OVER}:
        phase = state(play).phase
        if phase in seen:
            hurry(play)
        elif phase is Phase.BIDDING:
            click_piece(play, 1, Piece(1, 3))
            click_piece(play, 1, Piece(1, 1))
            interrupt()
            play.click("go on")
        elif phase is Phase.OFFERING_SENTENCE:
            interrupt()
            click_piece(play, 2, Piece(2, 1))
        else:
            interrupt()
    assert state(play).story[0].text == "Déjà\nvu"


def test_setup_warns_when_the_stashes_cannot_last(play):
    family.seat(play, game="The Crystal in My Pocket")
    for _round in range(3):
        play.click("rounds +")
    assert play.sees("15 turns") and not play.sees("cannot last")
    play.click("rounds +")
    assert play.sees("cannot last")


def test_only_a_first_game_teaches_its_steps(launch):
    play, steps = begin(launch(reduced_motion=True)), []
    while len(state(play).turns) < 3:
        steps += [words[0] for words in play.texts() if words.endswith(" of 8")]
        hurry(play)
    assert "".join(dict.fromkeys(steps)) == "1234578"
    play = begin(launch())
    hurry(play)
    assert not play.sees(" of 8")


@pytest.mark.parametrize("phase", [Phase.BUILDING, Phase.TELLING])
def test_the_tableau_has_most_of_the_window_while_it_is_built_and_told(launch, phase):
    play = begin(launch(knows_crystal=True))
    while len(state(play).turns) < 2:
        hurry(play)
    hurry_to(play, phase)
    mat, area = play.find("mat").box, play.stage.canvas.area
    assert mat.width * mat.height > area.width * area.height / 2


class TestBuilding:
    def test_a_pyramid_leans_and_its_undo_survives_continue(self, building, launch):
        building.click(grip(building, 2))
        building.click("tool 8")
        leaning = now(building).tableau
        assert leaning.pile_of(2).lean > 0
        play = resume(launch())
        assert now(play).tableau == leaning
        play.press("z")
        assert not now(play).tableau.pile_of(2).lying
        play.press("z")
        assert sizes(play) == [[1], [1]]

    def test_dropping_on_a_pyramid_stacks_or_nests_and_undo_takes_it_apart(self, building):
        carry(building, 0, grip(building, 2))
        assert sizes(building) == [[1], [3, 1]]
        building.press("z")
        assert sizes(building) == [[1], [1], [3]]
        carry(building, 2, grip(building, 0))
        assert sizes(building) == [[1], [1, 3]]

    def test_a_nested_pyramid_can_be_pointed_at_and_carries_its_cover(self, building):
        carry(building, 2, grip(building, 0))
        put(building, 0, -2, -1)
        pile = now(building).tableau.pile_of(2)
        assert building.find("mat").chosen == 0
        assert (pile.x, pile.y) == pytest.approx((-2, -1), abs=0.15)

    def test_a_flat_pyramid_points_where_its_handle_is_dragged(self, building):
        put(building, 2, 0, 0)
        building.click("tool 2")
        mat = building.find("mat")
        building.drag([mat.handle(mat.tableau), mat.point_of(-2, -2)], speed=9000)
        pile = now(building).tableau.pile_of(2)
        assert pile.lying and pile.angle == pytest.approx(225, abs=4)

    def test_a_pyramid_dragged_from_a_stash_stands_where_it_falls(self, building):
        target = building.find("mat").point_of(-2, -1, 0.56)
        building.drag([building.find("stash 1: 1/2").box.centre, target], speed=9000)
        pile = now(building).tableau.pile_of(3)
        assert (pile.x, pile.y) == pytest.approx((-2, -1), abs=0.2)
        building.press("z")
        assert sizes(building) == [[1], [1], [3]]

    def test_a_click_moves_nothing(self, building):
        before = now(building)
        building.click(grip(building, 1))
        assert now(building) == before

    def test_a_drag_that_is_interrupted_is_dropped(self, building):
        before = now(building)
        building.down(grip(building, 2))
        building.move(building.find("mat").point_of(2, -2))
        building.post(pygame.WINDOWFOCUSLOST)
        building.frame()
        building.up((600, 300))
        assert now(building) == before

    def test_undo_during_a_drag_does_not_bring_the_pyramid_back(self, building):
        building.down(grip(building, 2))
        building.move((600, 300))
        building.press("z")
        building.up((600, 300))
        assert sizes(building) == [[1], [1]]

    def test_an_addition_goes_back_but_a_gift_says_why_not(self, building):
        building.click(grip(building, 0))
        assert building.find("tool 7").why_not == "A gift has to stay in the Tableau."
        building.click(grip(building, 2))
        building.click("tool 7")
        assert len(state(building).stashes[0]) == 15
        assert "Ada" in building.find("go on").why_not
        building.press("z")
        assert sizes(building) == [[1], [1], [3]]


class TestConflict:
    def test_only_legal_bids_are_lit_and_the_others_say_why(self, bidding):
        click_piece(bidding, 1, Piece(1, 3))
        assert bidding.find("go on").why_not == "In another colour, a bid needs 4 pips or more."
        bidding.click("donate 0")
        bidding.click("to 1")
        assert lit(bidding) == {Piece(0, 1)}
        assert "must bid that colour" in bidding.find("stash 1: 1/3").why_not
        click_piece(bidding, 1, Piece(0, 1))
        bidding.click("go on")
        assert state(bidding).pool == (Piece(0, 1), Piece(0, 3))

    @pytest.mark.parametrize(
        ("donor", "piece", "verdict"),
        [
            (0, Piece(0, 1), "It can be bid right now."),
            (2, Piece(2, 3), "It cannot be bid right now."),
        ],
    )
    def test_a_donor_is_told_whether_the_pyramid_would_help(self, bidding, donor, piece, verdict):
        click_piece(bidding, donor, piece)
        assert bidding.sees(verdict)
        assert bidding.sees("For a later bid.") == (donor == 2)
        bidding.click("to 1")
        assert (piece in lit(bidding)) == ("cannot" not in verdict)

    def test_a_bystander_donates_from_their_stash_and_then_has_to_wait(self, bidding):
        say(bidding, "Half a thought")
        click_piece(bidding, 2, Piece(2, 2))
        bidding.click("to 1")
        assert Piece(2, 2) in state(bidding).stashes[1]
        assert (
            bidding.find("donate 2").why_not == "Cy can give again when Ben is next asked to bid."
        )
        assert bidding.find("draft").value == "Half a thought"

    def test_a_double_click_answers_only_one_question(self, bidding):
        point = bidding.find("go on").box.at(0.5, 0.95)
        bidding.click("decline")
        bidding.down(point)
        bidding.up(point)
        assert state(bidding).phase is Phase.RESOLVING


class TestWriting:
    def test_too_long_a_paste_is_refused_with_a_message(self, begun):
        hurry_to(begun, Phase.TELLING)
        say(begun, "Once")
        clipboard.copy("a" * MAX_TEXT_LENGTH)
        begun.press("ctrl+v")
        assert now(begun).progress.draft == "Once"
        assert str(MAX_TEXT_LENGTH) in begun.find("draft").tip

    def test_undo_brings_the_words_back_into_the_field(self, begun):
        hurry_to(begun, Phase.TELLING)
        say(begun, "Once")
        begun.press("ctrl+return")
        begun.click("Undo")
        assert begun.find("draft").value == "Once"

    def test_words_being_typed_return_with_their_question_after_an_undo(self, begun):
        hurry_to(begun, Phase.TELLING)
        say(begun, "Once")
        begun.click("Undo")
        begun.click("go on")
        assert begun.find("draft").value == "Once"

    def test_typing_needs_no_click_first_and_fires_no_shortcut(self, begun):
        hurry_to(begun, Phase.TELLING)
        for letter in "yes zoe":
            begun.settle()
            begun.post_key(pygame.KEYDOWN, letter.strip() or "space")
            begun.type(letter)
            begun.post_key(pygame.KEYUP, letter.strip() or "space")
        assert (state(begun).phase, now(begun).progress.draft) == (Phase.TELLING, "yes zoe")

    @pytest.mark.parametrize("phase", SPOKEN_PHASES)
    def test_no_key_of_a_sentence_is_a_shortcut_even_before_the_screen_settles(self, begun, phase):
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

    def test_enter_finishes_and_shift_enter_breaks_the_line(self, begun):
        hurry_to(begun, Phase.TELLING)
        assert begun.sees("Shift+Enter")
        say(begun, "Once")
        begun.press("shift+return")
        begun.type("upon")
        begun.press("return")
        assert state(begun).story[0].text == "Once\nupon"

    def test_giving_in_asks_before_it_drops_typed_words(self, bidding):
        say(bidding, "She tried")
        bidding.click("decline")
        bidding.click("Cancel")
        assert (state(bidding).phase, bidding.find("draft").value) == (Phase.BIDDING, "She tried")

    def test_the_fragment_stays_through_its_conflict_and_greets_the_next_teller(self, begun):
        def sees(start):
            blocks = [block for words, block in begun.writing() if words.startswith(start)]
            return blocks and blocks[0].size >= 600 / 30 - 1

        hurry_to(begun, Phase.TELLING)
        while len(state(begun).turns) == 1:
            if begun.has("draft") and state(begun).phase in SAID:
                say(begun, f"{state(begun).phase.name} and so on. " * 12)
            hurry(begun)
            assert sees("TELLING")
        hurry_to(begun, Phase.TELLING)
        assert sees("TELLING") and sees("RESOLVING")

    def test_a_spark_is_three_motifs_and_changes_nothing(self, begun):
        hurry_to(begun, Phase.TELLING)
        before, session, sparks = now(begun), begun.stage.screen.session, set()
        for _time in range(2):
            begun.click("spark")
            assert all(motif.text in begun.texts() for motif in session.spark)
            sparks.update(session.spark)
        assert (len(sparks), now(begun)) == (6, before)
        begun.click("go on")
        assert not session.spark

    def test_a_title_reaches_the_gallery_the_book_and_its_file_name(self, begun):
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

    def test_a_story_told_aloud_gets_a_column_of_lines_to_write_on(self, begun):
        hurry_to(begun, Phase.CLOSING)
        begun.click("go on")
        assert export(begun).pages[1].get_contents().get_data().count(b" l S") >= 13

    def test_finishing_early_can_be_taken_back_even_at_the_closure(self, play):
        begin(play, rounds=2)
        play.press("escape")
        play.click("Finish after this round")
        hurry_to(play, Phase.CLOSING)
        play.press("escape")
        play.click("Play on after all")
        assert (state(play).phase, state(play).round) == (Phase.CHOOSING_SHADOW, 2)

    def test_the_players_can_agree_to_finish_after_this_round(self, play):
        begin(play, rounds=3)
        play.press("escape")
        play.click("Finish after this round")
        hurry_to(play, Phase.CLOSING)
        assert len(state(play).turns) == 3

    def test_undoing_a_donation_keeps_what_was_typed_since(self, bidding):
        bidding.click("donate 2")
        bidding.click("to 1")
        say(bidding, "Once")
        bidding.click("Undo")
        assert (state(bidding).waiting_donors, bidding.find("draft").value) == ((), "Once")

    def test_a_typed_ending_cannot_be_thrown_away_by_a_slip(self, begun):
        hurry_to(begun, Phase.CLOSING)
        say(begun, "The end")
        begun.click("decline")
        assert now(begun).progress.draft == "The end"

    def test_an_earlier_tableau_opens_and_can_be_written_up(self, bidding):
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

    def test_every_word_of_a_long_passage_is_on_some_leaf_and_on_paper(self, begun):
        words = [f"w{number}" for number in range(60)]
        hurry_to(begun, Phase.TELLING)
        say(begun, "\n".join(words))
        begun.click("go on")
        begun.click("tableau 1")
        shown = begun.texts()
        while not begun.find("page +").why_not:
            begun.click("page +")
            shown += begun.texts()
            assert begun.clipped() == []
        assert [word for word in " ".join(shown).split() if word in words] == words
        printed = " ".join(page.extract_text() for page in export(begun).pages)
        assert [word for word in printed.split() if word in words] == words


def test_a_turn_can_be_played_by_keyboard_alone(begun):
    begun.press("return", "3")
    tab_to(begun, "stash 0: 0/3")
    begun.press("space", "1")  # The new pyramid is chosen, and the next one is the first.
    start = now(begun).tableau.pile_of(0)
    begun.press("up", "up", "up", "up")
    moved = now(begun).tableau.pile_of(0)
    assert math.dist((start.x, start.y), (moved.x, moved.y)) == pytest.approx(1)
    begun.press("5", "6", "2", "4")
    assert now(begun).tableau.pile_of(0).lying and len(now(begun).tableau.piles) == 2
    begun.press("return", "return", "return")
    tab_to(begun, "stash 2: 2/1")
    begun.press("space", "return")
    tab_to(begun, "donate 0")
    begun.press("space")
    tab_to(begun, "to 1")
    begun.press("return")
    tab_to(begun, "decline")
    begun.press("return", "return")
    assert len(state(begun).turns) == 2 and Piece(0, 1) in state(begun).stashes[1]


@pytest.mark.parametrize("larger_text", [False, True])
def test_eight_long_names_fit_in_every_phase_and_on_the_tv(launch, larger_text):
    play = begin(launch(larger_text=larger_text, reduced_motion=True), LONG_NAMES)
    play.displays.open_tv()
    while len(state(play).turns) < 2:
        hurry(play)
        assert play.clipped() == []
        on_tv = dict(play.writing(play.displays.tv_widgets))
        assert any(LONG_NAMES[state(play).actor] in words for words in on_tv)


class TestDamage:
    @pytest.mark.parametrize(
        "damage",
        [
            {"tableaus": (Tableau(),)},
            {"tableaus": ()},
            {"picked": (Piece(7, 3),)},
            {"draft": "\0"},
            {"actions": (Bid(()),)},
        ],
    )
    def test_a_story_that_makes_no_sense_is_a_problem_and_not_a_crash(self, bidding, damage):
        (gallery,) = gallery_folders(bidding.store)
        story = gallery.read(STORY_FILE, STORY)
        gallery.write(STORY_FILE, STORY, replace(story, progress=replace(story.progress, **damage)))
        with pytest.raises(Problem, match="damaged"):
            entry.cover(gallery, (160, 100))

    def test_a_story_that_cannot_reach_the_gallery_keeps_its_save(self, launch):
        play = begin(launch(reduced_motion=True))
        gallery = play.store.home.gallery
        gallery.write_text("in the way")
        hurry_to(play, Phase.CLOSING)
        play.click("go on")
        assert len(unfinished(play.store)) == 1
        gallery.unlink()
        play = resume(launch())
        assert isinstance(play.stage.screen, StorybookScreen)
        assert (len(gallery_folders(play.store)), unfinished(play.store)) == (1, [])
