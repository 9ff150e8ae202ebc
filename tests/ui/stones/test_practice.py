import pytest

from talking_stones import decks
from talking_stones.physics.stones.hands import Tool
from talking_stones.ui.stones.learning.lessons import LESSONS
from talking_stones.ui.stones.learning.pages import CHAPTERS
from talking_stones.ui.stones.learning.practice import PracticeScreen
from tests.support.quick_motifs import SKETCHES, sketch
from tests.support.strokes import free_play, shape, table_view


def test_the_lesson_teaches_laying_filling_and_the_hand_in_under_a_minute(play):
    play.click("Practice table")
    began = play.seconds
    for lesson in LESSONS:
        assert play.stage.screen.lesson is lesson
        play.wait(2, step=1)  # To read it.
        shape(play, [lesson.guide])
    assert play.stage.screen.lesson is None
    assert play.seconds - began < 60
    assert {lesson.guide.tool for lesson in LESSONS} == {Tool.STONES, Tool.HAND, Tool.FILL}


def test_the_wrong_deed_does_not_pass_a_step_but_any_step_can_be_skipped(play):
    play.click("Practice table")
    play.click((200, 100))
    assert play.stage.screen.lesson is LESSONS[0]
    while play.has("Next step"):
        play.click("Next step")
    play.click("Give me an idea")
    assert play.sees("Trace this")


@pytest.mark.parametrize("button", ["Back", "Lesson"])
def test_whatever_would_lose_a_picture_asks_first(play, button):
    free_play(play)
    play.click((200, 100))
    play.click(button)
    play.click("Cancel")
    assert table_view(play).table.heap_count == 299


def test_how_to_play_leads_page_by_page_to_the_practice_table(play):
    play.click("How to play")
    for topics in CHAPTERS.values():
        assert all(play.sees(topic.words) for topic in topics)
        play.press("return")
    assert isinstance(play.stage.screen, PracticeScreen)


@pytest.mark.parametrize("motif", SKETCHES)
def test_an_annex_motif_takes_a_person_at_most_twenty_seconds(play, motif):
    assert motif in {each.text for card in decks.annex("en").cards for each in card.motifs}
    free_play(play)
    assert shape(play, SKETCHES[motif]) <= 20
    made = table_view(play).table.picture().without_heap()
    assert len(made.poses) == pytest.approx(len(sketch(motif).poses), rel=0.15)
    assert table_view(play).hands.notice is None


def test_a_skipped_lesson_stays_skipped(launch):
    play = launch()
    play.click("Practice table")
    play.click("Skip the lesson")
    play = launch()
    play.click("Practice table")
    assert play.stage.screen.lesson is None


def test_it_can_be_asked_when_the_first_stone_was_dragged_from_the_heap(launch):
    play = launch(knows_the_tools=True)
    play.click("Practice table")
    view = play.stage.screen.view
    play.drag([view.placement.to_screen(view.table.heap.centre), (640, 300)], rest=0.3)
    play.wait(0.5)
    assert play.find("What do you see?").why_not is None
