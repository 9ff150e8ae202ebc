"""The Cards screens, through the real app."""

from dataclasses import replace

import pygame
import pytest
from pypdf import PdfReader

from talking_stones import decks
from talking_stones.decks.motifs import deal, make_card
from talking_stones.rules.cards import Deck, Motif, Origin
from talking_stones.storage.decks import ANNEX, EASY, Shelf
from talking_stones.storage.home import Home
from talking_stones.storage.settings import Settings
from talking_stones.ui.menus.cards.changes import OpenDeck
from talking_stones.ui.menus.cards.editor import CardEditor
from talking_stones.ui.menus.cards.shelf import CardsScreen
from tests.support.driver import Driver

SIX = ["owl", "drum", "crêpe", "rake", "harp", "sock"]


@pytest.fixture
def play(home):
    with Driver(home, reduced_motion=True) as driver:
        driver.click("Cards")
        yield driver


def own_decks():
    shelf = Shelf(Home.find())
    return list(map(shelf.load, shelf.ids()[2:]))


def words(deck):
    return [motif.text for card in deck.cards for motif in card.motifs]


def shelve(play, name="Ours", listed=SIX):
    deck_id = Shelf(Home.find()).add(Deck(name, deal(map(Motif, listed))))
    play.stage.refresh()
    play.frame()
    return deck_id


def drop(play, path, text):
    path.write_text(text, encoding="utf-8")
    play.post(pygame.DROPFILE, file=str(path))
    play.frame()


def tab_to(play, name):
    for _stop in range(40):
        if play.stage.router.focused is play.find(name):
            return play.press("return")
        play.press("tab")
    pytest.fail(f"Tab never reaches {name}")


def enter(play, listed):
    for word in listed:
        play.type(word)
        play.press("return")


def test_choosing_decks_always_leaves_one(play):
    play.click("choose annex")
    assert play.store.settings.decks == (ANNEX,)
    play.click("choose easy")
    assert play.sees(f"{75 + len(decks.easy_deck().cards)} cards")
    play.click("choose annex")
    assert play.store.settings.decks == (EASY,)
    assert play.sees(f"In play: {len(decks.easy_deck().cards)} cards")


def test_cards_show_only_after_the_warning(play):
    play.click("open annex")
    assert not play.sees("bow tie")
    play.press("return")
    assert isinstance(play.stage.screen, CardsScreen)
    play.click("open annex")
    play.click("Show the cards")
    assert play.sees("bow tie")
    play.press("page down")
    assert play.sees("backpack")


def test_a_deck_is_written_with_the_keyboard_alone(play):
    tab_to(play, "Write cards")
    enter(play, ["../<b>"])
    enter(play, SIX[:5])
    play.press("ctrl+s")
    assert own_decks() == []
    enter(play, SIX[5:])
    tab_to(play, "Save and write another")
    enter(play, "uvwxyz")
    play.press("return")
    (deck,) = own_decks()
    assert (deck.name, words(deck)) == ("../<b>", [*SIX, *"uvwxyz"])
    assert play.sees("In play: 77 cards")


def test_editing_a_built_in_deck_makes_one_copy_and_plays_that(play):
    play.click("open annex")
    play.click("Show the cards")
    for field, text in (("motif 1", "gargoyle"), ("hint 1", "on a roof")):
        play.click("card")
        play.fill(field, text)
        play.click("save")
    (copy,) = own_decks()
    assert copy.cards[0].motif(1) == Motif("gargoyle", "on a roof")
    assert (copy.cards[0].origin, copy.cards[1:]) == (Origin.OWN, decks.annex().cards[1:])
    assert Shelf(Home.find()).in_play(play.store.settings) == copy


def test_renaming_and_deleting_ask_first(play):
    deck_id = shelve(play, listed=[*SIX, *"uvwxyz"])
    play.click(f"open {deck_id}")
    play.click("Show the cards")
    play.click("Rename")
    enter(play, ["Theirs"])
    play.click("card")
    play.type("s")
    play.press("escape")
    assert play.sees("Leave without saving?")
    play.click("Cancel")
    play.click("Delete this card")
    play.click("Delete")
    assert [(deck.name, words(deck)) for deck in own_decks()] == [("Theirs", list("uvwxyz"))]
    play.press("escape")
    play.click(f"delete {deck_id}")
    play.press("return")
    assert own_decks()
    play.click(f"delete {deck_id}")
    play.click("Delete")
    assert own_decks() == []


def test_a_file_dropped_on_the_title_is_asked_about_and_previewed(play, tmp_path):
    play.press("escape")
    drop(play, tmp_path / "Pairs.csv", "".join(f"{word},{word}s\n" for word in SIX))
    play.click("--column 1")
    play.press("escape")
    play.click("--column 2")
    assert play.sees("crêpes")
    assert own_decks() == []
    play.press("return")
    assert [words(deck) for deck in own_decks()] == [[f"{word}s" for word in SIX]]
    assert play.store.settings.decks == (ANNEX, "Pairs.yaml")
    assert isinstance(play.stage.screen, CardsScreen)


def test_pasting_and_overruling_a_guess(play):
    pygame.scrap.put_text("\n".join(["Word", *SIX[:5], "tent"]))
    play.press("ctrl+v")
    play.click("Not a heading")
    play.fill("deck name", "Mine")
    play.click("Keep this deck")
    (deck,) = own_decks()
    assert (deck.name, words(deck)[:2]) == ("Mine", ["Word", "owl"])


def test_entries_and_columns_are_ticked_by_pointer_and_by_key(play, tmp_path):
    drop(play, tmp_path / "a.csv", "# igloo\nWord,Kind\n" + "".join(f"{w},toy\n" for w in SIX))
    play.click("entry 1")
    play.click("column 2")
    tab_to(play, "entry 4")
    play.click("Keep this deck")
    assert words(own_decks()[0])[:4] == ["igloo", "toy", "drum", "crêpe"]


def test_a_tick_too_many_loses_no_other_tick(play, tmp_path):
    drop(play, tmp_path / "a.txt", "\n".join(["tent", *SIX]))
    play.click("entry 1")
    play.click("entry 2")
    assert play.sees("only 5")
    play.click("OK")
    play.click("Keep this deck")
    assert words(own_decks()[0]) == SIX


def test_the_encoding_is_named_and_chosen(play, tmp_path):
    czech = ["kočka", "řeka", "věž", "loď", "kůň", "růže"]
    (path := tmp_path / "a.txt").write_bytes("\n".join(czech).encode("cp1250"))
    play.post(pygame.DROPFILE, file=str(path))
    play.frame()
    play.click("Change")
    play.click("--encoding windows-1250")
    play.settle()
    assert play.sees("read as windows-1250")
    play.click("Keep this deck")
    assert words(own_decks()[0]) == czech


def test_the_file_list(play, tmp_path):
    (folder := tmp_path / "lists" / "school").mkdir(parents=True)
    (folder / "photo.jpg").touch()
    (folder / "short.txt").write_text("owl")
    play.click("Open a word list")
    play.fill("address", str(tmp_path / "nowhere"))
    play.press("return")
    assert play.sees("no such file")
    play.press("return")
    play.fill("address", str(folder.parent))
    play.press("return")
    play.click("file")
    assert play.sees("short.txt") and not play.sees("photo.jpg")
    play.click("file")
    assert play.sees("short.txt: A card needs six motifs")


def add_secretly(play, listed):
    play.click("Add my words")
    enter(play, listed)
    after_typing = pygame.image.tobytes(play.surface, "RGB")
    play.click("I have finished")
    return after_typing, pygame.image.tobytes(play.surface, "RGB")


def test_secret_words_leave_no_trace_on_the_screen(play):
    frames = []
    for listed in (SIX[:3], ["hot-air balloon", "x", "x"]):
        play.click("Secret words")
        frames.append(add_secretly(play, listed))
        play.press("escape")
        play.click("Leave")
    assert frames[0] == frames[1]
    assert own_decks() == []


def test_secret_words_become_one_shuffled_deck(play):
    play.click("Secret words")
    add_secretly(play, SIX[:3])
    assert play.find("Make the deck").why_not
    add_secretly(play, ["OWL", *SIX[3:]])
    play.click("Make the deck")
    (deck,) = own_decks()
    assert sorted(map(str.lower, words(deck))) == sorted(SIX)
    assert words(deck) != SIX


@pytest.mark.parametrize("count", [6, 2])
def test_secret_words_outlast_a_closed_window(play, count):
    play.click("Secret words")
    add_secretly(play, SIX[:count])
    play.close()
    (deck,) = own_decks()
    assert len(words(deck)) == 6 and set(SIX[:count]) <= set(words(deck))


def test_a_damaged_deck_is_explained_and_can_be_switched_off(play):
    deck_id = shelve(play)
    play.click(f"choose {deck_id}")
    (Shelf(Home.find()).folder / deck_id).write_text("format: 1\ncards:\n- motifs: [a]\n")
    play.click(f"open {deck_id}")
    play.press("escape")
    assert play.sees("A deck in play is damaged")
    play.click(f"open {deck_id}")
    assert play.sees("line 3, card 1")
    play.press("escape")
    play.click(f"choose {deck_id}")
    assert play.sees("In play: 75 cards")


def test_a_deck_that_cannot_be_saved_stays_on_the_screen(play, home, tmp_path):
    home.mkdir(exist_ok=True)
    (home / "decks").touch()
    drop(play, tmp_path / "six.txt", "\n".join(SIX))
    play.click("Keep this deck")
    assert play.sees("cannot be changed")
    play.press("return")
    assert play.sees("crêpe")


def test_long_names_and_motifs_fit(play):
    long = [
        "a very long motif that goes on and on for sixty characters",
        "Donaudampfschifffahrtskapitän",
        "彩虹" * 12,
    ]
    for number in range(8):
        deck_id = shelve(play, f"{number} {long[0]}", [*long, *SIX[:3]])
    assert play.clipped() == []
    play.click("page +")
    play.click(f"open {deck_id}")
    play.click("Show the cards")
    assert play.clipped() == []


def test_the_printed_sheet_has_the_code_on_the_screen(play, home):
    play.click("printed_only")
    play.click("family_filter")
    code = decks.prepare([decks.annex()], printed_only=True, family=True).code
    assert play.sees("38 cards")
    assert not play.sees(code)
    play.click("Print")
    play.click("Compact sheet")
    play.wait_until(lambda: play.sees("Saved"))
    text = PdfReader(home / "exports" / "Standard cards (sheet).pdf").pages[0].extract_text()
    assert code in text
    assert "gallows" not in text


def test_a_drawing_reaches_every_copy_of_a_motif_and_copies_are_not_warned_about(play):
    deck = decks.read(decks.Source.from_text("blorp, a, b, c, d, e, f")).deck
    opened = OpenDeck(play.stage, Shelf(play.store.home).add(deck), deck)
    first, *others = deck.cards[0].motifs
    opened.put(replace(deck.cards[0], motifs=(replace(first, drawing=("line M2 2H20",)), *others)))
    stored = Shelf(play.store.home).load(opened.id)
    copies = [motif for card in stored.cards for motif in card.motifs if motif.text == "blorp"]
    assert [motif.drawing for motif in copies] == [("line M2 2H20",)] * 2
    play.stage.push(CardEditor(play.stage, opened, stored.cards[1]))
    play.frame()
    assert not play.sees("is already on card")
    play.fill("motif 1", "e")
    assert play.sees("“e” is already on card 1.")


def test_a_long_shelf_is_parsed_a_page_at_a_time_and_only_once(play, monkeypatch):
    shelf, real_read, parsed = Shelf(play.store.home), decks.read, []
    data = decks.dump_deck(Deck("Ours", decks.annex().cards[:1]))
    shelf.folder.mkdir(parents=True, exist_ok=True)
    for number in range(200):
        (shelf.folder / f"{number:03}.yaml").write_bytes(data)
    monkeypatch.setattr(decks, "read", lambda source: parsed.append(source) or real_read(source))
    play.click("choose easy")
    play.click("choose 000.yaml")
    assert len(parsed) == 4
    everything = Settings(decks=tuple(shelf.ids()))
    assert shelf.in_play(everything) == shelf.in_play(everything)
    assert len(parsed) == 200


def test_a_list_is_read_and_stored_outside_the_window_s_process(play, tmp_path, monkeypatch):
    monkeypatch.setattr(decks, "dump_deck", None)
    with monkeypatch.context() as patch:
        patch.setattr("talking_stones.decks.word_lists.reader.decode", None)
        drop(play, tmp_path / "ours.txt", "\n".join(SIX))
    play.click("Keep this deck")
    assert play.find("choose ours.yaml").on


def test_a_list_that_cannot_be_stored_stays_in_the_preview(play, home, tmp_path):
    drop(play, tmp_path / "ours.txt", "\n".join(SIX))
    home.mkdir(exist_ok=True)
    (home / "decks").touch()
    play.click("Keep this deck")
    assert play.sees("cannot be changed")
    play.click("OK")
    assert play.has("Keep this deck")


def test_adding_a_card_turns_to_the_last_page(play):
    play.click("open annex")
    play.click("Show the cards")
    play.click("Add a card")
    play.press("escape")
    assert play.find("page +").why_not is not None


def test_the_shelf_opens_before_a_long_deck_has_been_read(play):
    cards = (make_card(n, [Motif(f"word {n} {m}") for m in range(6)]) for n in range(1, 401))
    deck_id = Shelf(play.store.home).add(Deck("Long", tuple(cards)))
    play.click("Back")
    play.click("Cards")
    assert play.has("choose annex") and play.sees("Long …")
    play.wait_until(lambda: play.has(f"choose {deck_id}"))
    assert play.sees("400 cards")
