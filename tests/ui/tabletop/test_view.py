"""The table in the real app, by input events."""

import random

import pygame
import pytest

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import USUAL_TOOLS, Tool
from talking_stones.ui.tabletop import swatches
from talking_stones.ui.tabletop.display import TableDisplay
from talking_stones.ui.tabletop.overlays import Message
from talking_stones.ui.tabletop.rail import KEYS, NAMES
from tests.support.strokes import free_play, table_view


@pytest.fixture
def table(play):
    free_play(play)
    return play


def placed(play):
    return table_view(play).table.picture().without_heap().poses


def pixels(play):
    felt = play.surface.subsurface(play.app.window.canvas.pixels(table_view(play).box))
    return pygame.image.tobytes(felt, "RGB")


def test_stones_land_under_the_pointer_at_any_window_shape(table):
    for size in ((1024, 600), (1100, 1000), (1800, 620)):
        table.resize(size)
        table.click("Clear the table")
        table.wait(0.6)
        view = table_view(table)
        point = view.placement.box.at(0.2, 0.3)
        table.click(point)
        (stone,) = placed(table)
        assert view.placement.to_screen(complex(stone.x, stone.y)) == pytest.approx(point, abs=1)


def test_a_resting_table_paints_nothing(table):
    table.drag([(200, 200), (700, 300)])
    table.wait(2)
    view, canvas = table_view(table), table.app.window.canvas
    view.update(0.1)
    view.prepare(canvas)
    assert view.table.physics is None
    assert view.damage(canvas) == []


def test_the_pointer_fades_when_it_rests(table):
    table.wait(1)
    bare = pixels(table)
    table.move((300, 300))
    assert pixels(table) != bare
    table.wait(1.3)
    assert pixels(table) == bare


@pytest.mark.parametrize("seed", range(2))
def test_dirty_rectangles_miss_nothing_through_flicks_and_resizes(table, seed):
    rng = random.Random(seed)

    def check():
        if rng.random() < 0.2:
            patched = pixels(table)
            for widget in table.stage.router.widgets:
                widget.draw(table.app.window.canvas)
            assert pixels(table) == patched

    table.wait(0.5)
    for key in "sfshehhsz":
        if rng.random() < 0.3:
            table.on_frame = None
            table.resize((rng.randint(1024, 1300), rng.randint(600, 800)))
        table.press(key)
        felt = table_view(table).box.inset(90, 0)
        table.on_frame = check
        table.drag([felt.at(rng.random(), rng.random()) for _ in range(4)], speed=4500)
        table.wait(2)
        assert table_view(table).table.at_rest
        assert len(table_view(table).table.picture().poses) == 300


def test_click_to_draw_needs_no_held_button(launch):
    play = launch(click_to_draw=True)
    free_play(play)
    play.click((200, 100))
    play.move((500, 100))
    play.click((500, 100))
    line = placed(play)
    play.move((500, 300))
    assert len(line) > 10
    assert placed(play) == line
    play.drag([(200, 600), (400, 600)])
    assert table_view(play).hands.gesture is None


def test_a_finger_needs_no_hover_and_draws_no_line_between_touches(table):
    for x in (200, 400):
        table.post(pygame.MOUSEBUTTONDOWN, pos=(x, 100), button=1, touch=True)
        table.post(pygame.MOUSEBUTTONUP, pos=(x, 100), button=1, touch=True)
        table.frame()
    assert len(placed(table)) == 2


def test_every_tool_has_a_button_and_a_key(table):
    hands = table_view(table).hands
    for choose in (lambda tool: table.press(KEYS[tool]), lambda tool: table.click(NAMES[tool])):
        for tool in USUAL_TOOLS:
            choose(tool)
            assert hands.tool is tool


@pytest.mark.parametrize("shortcut", ["right button", "shift"])
def test_a_right_drag_or_a_drag_with_shift_is_the_hand(table, shortcut):
    table.drag([(200, 200), (600, 200)])
    line = set(placed(table))
    if shortcut == "shift":
        table.post_key(pygame.KEYDOWN, "shift+left shift")
    table.drag([(400, 200), (400, 400)], rest=0.2, button=1 if shortcut == "shift" else 3)
    assert len(set(placed(table)) - line) == 1 and len(placed(table)) == len(line)
    assert table_view(table).hands.tool is Tool.STONES


def test_escape_closes_the_colours_before_it_does_anything_else(table):
    screen = table.stage.screen
    table.click("Colour")
    table.press("escape")
    assert table.stage.screen is screen and not table.has("Red")
    table.press("escape")
    assert table.stage.screen is not screen


def test_undo_and_redo_cover_gathering(table):
    table.drag([(200, 100), (500, 100)])
    line = placed(table)
    table.click("Clear the table")
    assert placed(table) == ()
    table.press("ctrl+z")
    assert placed(table) == line
    table.press("y")
    assert placed(table) == ()


def test_the_rail_counts_the_heap_and_an_empty_one_is_said_once(table):
    view = table_view(table)
    view.table.set_count(5)
    table.frame()
    assert "5" in table.texts()
    table.drag([(200, 100), (700, 100)])
    said = [*table.texts(), *(overlay_words(table, overlay) for overlay in view.under_stones())]
    assert "0" in said and sum("heap is empty" in words for words in said) == 1


def overlay_words(play, overlay):
    return " ".join(words for words, _block in play.writing([overlay]))


def test_reduced_motion_shows_no_flights(launch):
    play = launch(reduced_motion=True)
    free_play(play)
    play.down((200, 350))
    play.move((900, 350))
    assert play.stage.screen.view.table.at_rest


def test_a_second_display_follows_the_table(table):
    view, canvas = table_view(table), table.app.window.canvas
    mirror = TableDisplay(Box(0, 0, 400, 300), view.table)
    mirror.prepare(canvas)
    mirror.damage(canvas)
    table.click((200, 100))
    table.wait(0.5)
    mirror.prepare(canvas)
    (dirty,) = mirror.damage(canvas)
    (stone,) = placed(table)
    x, y = mirror.placement.to_screen(complex(stone.x, stone.y))
    assert dirty.collidepoint(x * canvas.scale, y * canvas.scale)


def test_a_colour_is_chosen_by_button_or_key_and_shows_how_many_are_left(table):
    view = table_view(table)
    table.click("Colour")
    assert {"Mixed", "300", "Pale", "150", "Red", "50"} <= set(table.texts())
    table.click("Red")
    table.drag([(200, 100), (500, 100)])
    table.click("Colour")
    assert str(50 - len(placed(table))) in table.texts()
    for colour, key in swatches.KEYS.items():
        table.press(key)
        assert view.table.colour is colour


def test_a_notice_keeps_clear_of_the_picture(table):
    view = table_view(table)
    view.table.set_count(30)
    table.drag([(200, 620), (1100, 620)])
    table.wait(0.5)
    (message,) = (overlay for overlay in view.under_stones() if isinstance(overlay, Message))
    stones = [view.placement.to_screen(complex(pose.x, pose.y)) for pose in placed(table)]
    assert not any(map(message.box.inset(-12).holds, stones))
