"""The Crystal in My Pocket through the real app, by input events."""

import math
from dataclasses import replace

import pygame
import pytest

from talking_stones.physics.pyramids.piles import Tableau
from talking_stones.play import people
from talking_stones.rules.crystal import Bid, Donate, Phase, Piece
from talking_stones.rules.stones import Player
from talking_stones.storage.crystal import PROGRESS, STORY, STORY_FILE
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.saves import unfinished
from talking_stones.text.problem import Problem
from talking_stones.ui.crystal.storybook import StorybookScreen, gallery_cover
from tests.support import family
from tests.support.tours import crystal as tour
from tests.support.tours.crystal import carry, click_piece, grip, hurry, hurry_to, put, say, state
from tests.ui.crystal.playing import begin, export, lit, no_shot, now, resume, sizes, tab_to

LONG_NAMES = tuple(f"Wilhelmina Maximow {letter}" for letter in "ABCDEFGH")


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


def test_the_bidder_gets_one_instruction_and_the_rules_are_a_click_away(bidding):
    (instruction,) = [
        words for words in bidding.texts() if "bid " in words.lower() and len(words) > 30
    ]
    assert instruction == bidding.find("prompt").text
    assert "4 or more pips" in instruction
    bidding.click("help")
    assert bidding.sees("How a turn goes")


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
        bidding.click(f"donate {donor}")
        click_piece(bidding, "donation", piece)
        assert bidding.sees(verdict)
        assert bidding.sees("For a later bid.") == (donor == 2)
        bidding.click("to 1")
        assert (piece in lit(bidding)) == ("cannot" not in verdict)

    def test_a_bystander_donates_from_their_stash_and_then_has_to_wait(self, bidding):
        say(bidding, "Half a thought")
        bidding.click("donate 2")
        click_piece(bidding, "donation", Piece(2, 2))
        bidding.click("to 1")
        assert Piece(2, 2) in state(bidding).stashes[1]
        assert not bidding.has("donate 2")
        assert bidding.find("draft").value == "Half a thought"

    def test_it_says_why_to_bid_and_shows_only_the_bidders_stash(self, bidding):
        assert bidding.sees("If Ben gives in, Ada decides how it ends and wins half of the pool.")
        names = [widget.name for widget in bidding.stage.router.widgets]
        assert {name[:7] for name in names if name.startswith("stash")} == {"stash 1"}

    def test_a_pyramid_can_be_pushed_into_the_pool(self, bidding):
        bidding.drag([bidding.find("stash 1: 1/3").box.centre, (640, 340)], speed=9000)
        assert now(bidding).progress.picked == (Piece(1, 3),)

    def test_a_double_click_answers_only_one_question(self, bidding):
        point = bidding.find("go on").box.at(0.5, 0.95)
        bidding.click("decline")
        bidding.down(point)
        bidding.up(point)
        assert state(bidding).phase is Phase.RESOLVING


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
            gallery_cover(gallery, (160, 100))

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


def test_a_child_who_does_not_read_is_not_told_to_read_aloud(play):
    people.remember(play.store, [Player("Ada", reads=False)])
    begin(play)
    assert play.sees("Someone reads these words, and Ada says them again.")


def test_a_pyramid_flies_to_the_mat_and_leaves_no_trail(play):
    hurry_to(begin(play), Phase.BUILDING)
    play.wait(1)
    click_piece(play, 0, Piece(0, 3))
    frames = []
    for _look in range(8):
        play.frame(0.1)
        frames.append(pygame.image.tobytes(play.surface, "RGB"))
        play.app.window.invalidate()
        play.frame(0)
        assert pygame.image.tobytes(play.surface, "RGB") == frames[-1]
    assert frames[0] != frames[1] != frames[2] and frames[-2] == frames[-1]
