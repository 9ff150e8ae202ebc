import io
import itertools
from functools import partial

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from talking_stones.export.pdf import Document
from talking_stones.look.layout import Box
from talking_stones.text import fonts
from talking_stones.ui.kit import clipboard, sound, text, theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.keys import Keyboard
from talking_stones.ui.kit.marks import draw_badge
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.shell.screen import Screen
from tests.support import family


@pytest.fixture
def field(play):
    widget = TextField("story", limit=200, multiline=True)

    class Form(Screen):
        def build(self, area):
            yield widget.at(Box(100, 100, 260, 120))

    play.stage.push(Form(play.stage))
    play.frame()
    play.click("story")
    return widget


def test_selecting_cutting_pasting_and_undoing(play, field):
    play.type("the old oak")
    play.press("ctrl+shift+left", "ctrl+x", "home", "ctrl+v")
    assert field.value == "oakthe old "
    play.press("ctrl+z")
    assert field.value == "the old "
    play.press("end", "ctrl+backspace", "shift+return")
    play.type("cafe\u0301")
    assert field.value == "the \ncafé"


def test_wrapped_lines_are_walked_with_arrows_and_selected_with_the_pointer(play, field):
    play.type("one two three four five six seven eight")
    play.press("up", "home", "shift+end", "delete")
    assert field.value == " five six seven eight"
    play.drag([(105, 120), (355, 210)])
    play.type("x")
    assert field.value == "x"


def test_a_paste_that_is_too_long_is_refused_whole(play, field):
    play.type("kept")
    clipboard.copy("long " * 50)
    play.press("ctrl+v")
    assert field.value == "kept"
    assert "200 characters" in field.tip


def test_an_input_method_composes_before_it_types(play, field):
    play.post(pygame.TEXTEDITING, text="xiong")
    play.press("backspace")
    assert field.value == ""
    play.type("熊")
    assert field.value == "熊"


def test_a_click_keeps_an_unfinished_accent_and_frees_the_keys(play, field):
    play.type("Zo")
    play.post(pygame.TEXTEDITING, text="¨")
    play.click((2, 2))
    assert field.value == "Zo¨"
    play.click(field.box.at(0.95, 0.5))
    play.press("backspace")
    assert field.value == "Zo"


@pytest.mark.parametrize("told_first", [False, True])
def test_the_esc_that_cancels_an_accent_does_not_go_back(play, field, told_first):
    screen = play.stage.screen
    play.post(pygame.TEXTEDITING, text="¨")
    play.frame()
    if told_first:
        play.post(pygame.TEXTEDITING, text="")
    play.press("escape")
    assert play.stage.screen is screen and field.value == ""
    play.press("escape")
    assert play.stage.screen is not screen


def test_right_to_left_text_begins_at_the_fields_right_edge(play, field):
    play.type("שלום")
    pixels = pygame.surfarray.array3d(
        play.surface.subsurface(play.app.window.canvas.pixels(field.box.inset(8)))
    )
    (inked,) = (pixels.max(axis=2) < 90).any(axis=1).nonzero()
    assert inked.min() > 0.7 * len(pixels)


@given(st.text(st.characters(), max_size=40), st.integers(20, 400))
def test_any_text_can_be_drawn_and_stays_inside_its_box(play, words, room):
    block = text.fit(words, 20, 20, (room, 60))
    canvas = Canvas(pygame.Surface((room, 60)), 1, theme.Look())
    canvas.text(words, canvas.area)
    assert block.height <= 63
    assert block.width <= room + 20  # A single letter cannot be broken.


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("Pass the laptop to שרה כהן!", ["Pass the laptop to ", "שרה כהן", "!"]),
        ("محمد wins!", ["محمد", " wins!"]),
        ("برج 21 إيفل", [" إيفل", "21", "برج "]),
        ("שלום 12 34", ["34", " ", "12", "שלום "]),
        ("אחת שתיים Tom שלוש ארבע.", [" שלוש ארבע.", "Tom", "אחת שתיים "]),
        ("אחת שתיים Tom.", [".", "Tom", "אחת שתיים "]),
        ("واحد iPad اثنان", [" اثنان", "iPad", "واحد "]),
        ("שרה passes to محمد", ["שרה", " passes to ", "محمد"]),
        ("שלום 1.5", ["1.5", "שלום "]),
    ],
)
def test_right_to_left_words_stand_in_the_right_place(line, order):
    assert [run.text for run in fonts.runs(line)] == order


def test_a_wrapped_line_has_its_paragraph_s_direction():
    words = "אחת שתיים Tom שלוש.\nTom says שלום!"
    room = text.width("Tom שלוש. ", 20)
    lines = text.fit(words, 20, 20, (room, 500)).lines
    assert [run.text for run in fonts.runs(lines[1])] == [" שלוש.", "Tom"]
    assert [run.text for run in fonts.runs(lines[-1])] == ["שלום", "!"]
    again = text.fit("\n".join(lines), 20, 20, (500, 500)).lines
    assert list(map(fonts.runs, again)) == list(map(fonts.runs, lines))


def test_the_bundled_fonts_draw_five_scripts():
    used = {fonts.font_for(char).parent for char in "ëễЖΩשق"}
    assert used == {fonts.MAIN_FONT.parent}


@pytest.mark.parametrize(
    ("key", "scancode", "name"),
    [
        (ord("é"), pygame.KSCAN_2, "2"),
        (pygame.K_KP7, pygame.KSCAN_KP_7, "7"),
        (ord("я"), pygame.KSCAN_Z, "z"),
        (pygame.K_z, pygame.KSCAN_Y, "z"),
    ],
    ids=["French", "keypad", "Russian", "German"],
)
def test_shortcuts_work_on_other_keyboards(play, key, scancode, name):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    assert Keyboard().press(event).name == name


def test_tab_and_arrows_move_a_visible_focus_and_escape_never_quits(play):
    play.wait(0.3)
    unfocused = pygame.image.tobytes(play.surface, "RGB")
    play.press("escape", "tab")
    assert play.stage.running
    assert pygame.image.tobytes(play.surface, "RGB") != unfocused
    play.press("down", "down", "down", "right", "right", "right", "right")
    assert play.stage.router.focused.name == "Settings"
    play.press("space")
    assert play.sees("Larger text")


def test_repainting_only_the_damage_gives_the_same_pixels_as_repainting_all(play):
    play.click("Settings")
    play.wait(0.3)
    for widget in [w for w in play.stage.router.widgets if w.takes_pointer]:
        play.move(widget.box.centre)
    play.press("tab", "tab")
    patched = pygame.image.tobytes(play.surface, "RGB")
    play.app.window.invalidate()
    play.frame()
    assert pygame.image.tobytes(play.surface, "RGB") == patched


def test_a_running_hourglass_leaves_no_stale_pixels(launch):
    play = launch(seconds=15)
    family.start(play)
    family.to_the_table(play)
    play.down(family.on_felt(play, 0.3, 0.3))  # It turns over, and reaches beyond its place.
    for seconds in [0.1] * 6 + [1.7] * 8:
        play.wait(seconds)
        patched = pygame.image.tobytes(play.surface, "RGB")
        play.app.window.invalidate()
        play.frame(0)
        assert pygame.image.tobytes(play.surface, "RGB") == patched


@pytest.mark.parametrize("door", ["Play", "Shape for the computer", "Practice table"])
def test_a_table_that_is_built_again_leaves_no_stale_pixels(launch, door):
    play = launch(reduced_motion=True)
    if door == "Play":
        family.start(play)
        family.to_the_table(play)
    else:
        family.enter(play, door)
    play.wait(1.1)
    steps = [partial(play.press, key) for key in ("f", "h", "r", "tab", "tab", "z", "y")]
    steps.insert(1, partial(family.scribble, play))
    steps += [partial(play.click, "Colour"), partial(play.click, "Blue")]
    for step in steps:
        step()
        play.wait(1)
        patched = pygame.image.tobytes(play.surface, "RGB")
        play.app.window.invalidate()
        play.frame(0)
        assert pygame.image.tobytes(play.surface, "RGB") == patched


def test_larger_text_is_larger(launch):
    sizes = [dict(launch(larger_text=on).writing())["Gallery"].size for on in (False, True)]
    assert sizes[1] >= 1.2 * sizes[0]


def test_high_contrast_darkens_the_ground(launch):
    greys = []
    for on in (False, True):
        play = launch(high_contrast=on, reduced_motion=True)
        greys.append(sum(play.surface.get_at((600, 590))[:3]))
    assert greys[1] < 0.6 * greys[0]


def test_players_differ_in_shape_and_not_only_in_colour(play):
    marks = []
    for badge in range(8):
        canvas = Canvas(pygame.Surface((28, 28)), 1, theme.Look())
        draw_badge(canvas, canvas.area, badge)
        marks.append(pygame.surfarray.array_red(pygame.transform.grayscale(canvas.surface)) < 70)
    assert min((a != b).sum() for a, b in itertools.combinations(marks, 2)) >= 25


def test_no_cue_is_cut_off_by_another_or_by_a_hail_of_clicks(play, monkeypatch):
    # Too long to end by themselves, however slowly the test runs.
    long_waves = dict.fromkeys(sound.Cue, lambda: np.zeros(20 * sound.RATE))
    monkeypatch.setattr(sound, "WAVES", long_waves)
    for cue in sound.Cue:
        play.stage.sound.play(cue)
    for _stone in range(100):
        play.stage.sound.click(1)
    playing = [pygame.mixer.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels())]
    assert sum(heard.get_length() == 20 for heard in playing if heard) == len(sound.Cue)
    pygame.mixer.stop()


def test_every_sound_is_audible_and_unclipped_and_no_two_clicks_are_alike():
    clicks = [sound.click_wave(variety) for variety in range(40)]
    for wave in [*(make() for make in sound.WAVES.values()), *clicks]:
        assert 0.15 < np.abs(wave).max() <= 1.1
    assert len({wave.tobytes() for wave in clicks}) == 40


def test_no_audio_device_gives_silence(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    play = launch()
    play.click("Settings")
    play.click("volume +")
    assert pygame.mixer.get_init() is None
    assert play.store.settings.volume == 8


@pytest.mark.skipif(not fonts.font_for("熊"), reason="this computer has no Chinese font")
def test_a_system_font_draws_chinese_on_screen_and_on_paper(play):
    bear, cat = (pygame.image.tobytes(text.render(c, 30, theme.INK), "RGBA") for c in "熊猫")
    assert bear != cat
    document = Document("panda")
    document.new_page()
    document.text("熊猫", Box(10, 10, 90, 20), 20)
    printed = PdfReader(io.BytesIO(document.to_bytes())).pages[0].extract_text()
    assert printed.replace("\0", "") == "熊猫"  # pypdf pads the codes of OpenType fonts.


def test_a_font_that_cannot_be_read_draws_nothing(tmp_path):
    (tmp_path / "broken.ttf").write_bytes(fonts.MAIN_FONT.read_bytes()[:40])
    for name in ("broken.ttf", "gone.ttf"):
        assert ord("a") not in fonts._characters(tmp_path / name)
    assert ord("a") in fonts._characters(fonts.MAIN_FONT)
