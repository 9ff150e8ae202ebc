"""A game's chains as comic strips, and saving them to the gallery."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, zip_longest

from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.languages import in_language
from talking_stones.rules import whispers
from talking_stones.rules.cards import Motif
from talking_stones.rules.whispers import Action, Setup, State
from talking_stones.storage.album import ALBUM, ALBUM_FILE, Album, Caption, write_film
from talking_stones.storage.film import Film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.whispers import EVENING, EVENING_FILE, Evening, Panel, Strip
from talking_stones.text.folding import fold
from talking_stones.text.i18n import _


def strips(setup: Setup, record: Sequence[Action]) -> list[Strip]:
    """Every chain that has reached its reveal."""
    state, pictures, found = whispers.replay(setup), count(), []
    for action in record:
        if isinstance(action, whispers.Judge):
            found.append(Strip(tuple(_panels(state, pictures)), action.survived))
        state = whispers.apply(state, action)
    is_revealed = state.phase is whispers.Phase.REVEAL
    return [*found, Strip(tuple(_panels(state, pictures)))] if is_revealed else found


def _panels(state: State, pictures: Iterator[int]) -> Iterator[Panel]:
    first = state.words[0]
    yield Panel(None, first.text, motif_id=built_in_id(first, state.setup.language) or "")
    for link, word in zip(state.chain, state.made, strict=False):
        by = _("The computer") if link.player is None else state.setup.players[link.player].name
        if word:
            yield Panel(by, _for_all(word, state.setup), motif_id=word.id or "")
        else:
            yield Panel(by, picture=next(pictures))


def _for_all(word: Motif, setup: Setup) -> str:
    """As it was typed, and also in the game's language if it was typed in another."""
    if len({player.language or setup.language for player in setup.players}) == 1:
        return word.text
    common = in_language(word, setup.language).text
    return word.text if common.casefold() == word.text.casefold() else f"{word.text} · {common}"


def shelve(
    gallery: GalleryFolder, setup: Setup, finished: Sequence[Strip], films: Sequence[Film]
) -> None:
    """`films` are the pictures of the last strip."""
    captions, ids = [], {player.name: player.id for player in setup.players}
    for strip in finished:
        meant = ""
        for panel, following in zip_longest(strip.panels, strip.panels[1:]):
            meant = panel.word or meant
            if panel.by and not panel.word:
                guess = following.word if following and following.by in ids else None
                caption = Caption(meant, panel.by, None, None, 0, maker=ids[panel.by])
                captions.append(replace(caption, remembered=fold(guess or "") == fold(meant)))
    for number, film in enumerate(films, len(captions) - len(films)):
        write_film(gallery, number, film)
    gallery.write(ALBUM_FILE, ALBUM, Album(tuple(captions), ()))
    gallery.write(EVENING_FILE, EVENING, Evening(tuple(finished)))
