import ast
from functools import partial
from pathlib import Path
from string import Formatter

import catalogues
import pygame
import pytest

import talking_stones
from talking_stones import decks
from talking_stones.look.layout import Box
from talking_stones.rules.stones import Choosing
from talking_stones.text import i18n
from talking_stones.ui.art.card import ASPECT, draw_face
from talking_stones.ui.kit import painter
from talking_stones.ui.kit.labels import Painting
from talking_stones.ui.shell.screen import Screen
from talking_stones.ui.shell.system import system_language
from tests.support import family
from tests.support.driver import Driver
from tests.support.tours import TOURS, take_tour

LANGUAGES = i18n.languages()
# The place among its arguments of the text that each of these shows.
SHOWN_ARGUMENT = dict.fromkeys(("Label", "Button", "IconButton", "Switch", "button", "stepper"), 1)
SHOWN_ARGUMENT |= dict.fromkeys(("notify", "text", "Problem", "heading", "MenuItem"), 0)


@pytest.fixture(scope="module")
def source():
    return catalogues.source_messages()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def test_the_four_languages_are_there():
    assert {"en", "fr", "de", "es"} <= set(LANGUAGES)


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_every_message_is_translated_and_keeps_its_blanks(source, code):
    catalogue = catalogues.read(code)
    assert {m.id for m in catalogue} == {m.id for m in source}
    for message in filter(lambda m: m.id, catalogue):
        blanks = set().union(*map(fields, forms(message.id)))
        translations = forms(message.string)
        assert all(translations), message.id
        assert not message.fuzzy, message.id
        assert fields(translations[-1]) == fields(forms(message.id)[-1]), message.id
        assert all(fields(text) <= blanks for text in translations), message.id


def test_no_words_reach_a_player_without_being_translated():
    bare = []
    for path in Path(talking_stones.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call):
                continue
            place = SHOWN_ARGUMENT.get(getattr(call.func, "id", getattr(call.func, "attr", "")), 99)
            shown = call.args[place : place + 1]
            shown += [k.value for k in call.keywords if k.arg in ("hint", "why_not", "placeholder")]
            for part in (part for text in shown for part in getattr(text, "values", [text])):
                words = part.value if isinstance(part, ast.Constant) else None
                if isinstance(words, str) and sum(map(str.isalpha, words)) > 1:
                    bare.append((path.name, words))
    assert bare == []


def kinds_of(screen):
    return {kind for child in screen.__subclasses__() for kind in (child, *kinds_of(child))}


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_clipped_on_any_screen_of_the_smallest_window(home, monkeypatch, code):
    clipped, visited, repaint = {}, set(), painter._repaint
    if code != "en":  # Painting is half of a tour's time, so only English paints between looks.
        monkeypatch.setattr(painter, "_repaint", lambda *_what: None)

    def look(play, screen):
        if code != "en":
            with monkeypatch.context() as looking:
                looking.setattr(painter, "_repaint", repaint)
                for window in filter(None, (play.app.window, play.displays.tv)):
                    window.invalidate()
                play.frame(0)
        clipped[screen] = play.clipped()
        visited.update(kind for each in play.stage.screens for kind in type(each).__mro__)

    for tour in TOURS:
        with Driver(home / tour, language=code, reduced_motion=True) as play:
            play.hurry = 8
            take_tour(tour, play, partial(look, play))
    assert {screen: texts for screen, texts in clipped.items() if texts} == {}
    ours = {kind for kind in kinds_of(Screen) if kind.__module__.startswith("talking_stones")}
    assert ours - visited == set()


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_built_in_motif_fits_its_card(launch, code):
    play, box = launch(language=code), Box(0, 0, 500 * ASPECT, 500)
    faces = [
        Painting(box, partial(draw_face, card=card, marked=roll, is_last=False))
        for card in (*decks.annex(code).cards, *decks.easy_deck(code).cards)
        for roll in range(1, 7)
    ]
    assert [words for words, block in play.writing(faces) if block.clipped] == []


def test_the_setting_changes_the_interface_and_the_deck_at_once(play):
    play.click("Settings")
    for _step in range(LANGUAGES.index("fr") + 1):
        play.click("language +")
    play.press("escape")
    family.start(play)
    assert play.sees("Maintiens pour lire")
    family.to_the_table(play)
    assert play.sees("Gagné\u00a0!")
    assert family.session(play).state.turn.card in decks.annex("fr").cards


def test_a_language_chosen_from_the_pause_menu_reaches_the_screens_beneath(launch):
    play = launch(choosing=Choosing.NAME_ANY)
    family.start(play)
    play.press("escape")
    play.click("Settings")
    for _step in range(LANGUAGES.index("de") + 1):
        play.click("language +")
    play.press("escape")
    assert i18n._("Paused") in play.texts()
    assert "Paused" not in play.texts()
    play.press("escape")
    assert play.find("card number").placeholder == i18n._("Number") != "Number"


@pytest.mark.parametrize(
    ("wish", "code"),
    [("de_AT.UTF-8", "de"), ("cs:es", "es"), ("pl_PL.UTF-8", "pl"), ("ja_JP", "en")],
)
def test_the_game_follows_the_system(play, monkeypatch, wish, code):
    monkeypatch.setenv("LANGUAGE", wish)
    monkeypatch.setattr(pygame.system, "get_pref_locales", list)
    assert system_language() == code


def test_a_language_of_the_cards_alone_leaves_the_interface_in_english(play):
    play.click("Settings")
    for _step in range(i18n.card_languages().index("pl") + 1):
        play.click("language +")
    assert play.sees("Polski (cards only)")
    play.press("escape")
    family.start(play)
    family.to_the_table(play)
    assert play.sees("Got it!")
    assert family.session(play).state.turn.card in decks.annex("pl").cards


def test_plurals_follow_the_language():
    def none_left():
        return i18n.ngettext("{count} stone", "{count} stones", 0).format(count=0)

    assert none_left() == "0 stones"
    i18n.set_language("fr")
    assert none_left() == "0 pierre"
