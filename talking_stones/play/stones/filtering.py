"""Keeps out of a running game the motifs that do not suit a child, or can no longer be laid."""

from collections.abc import Iterator
from dataclasses import replace

from talking_stones.decks.drawings import has_drawing
from talking_stones.decks.family import is_family_friendly
from talking_stones.play.cards import spares_for
from talking_stones.rules.stones import Motif, State, SwapMotifs, everyone
from talking_stones.storage.album import Album, read_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.store import Store
from talking_stones.text.problem import Problem

_HIDDEN_WORD = "•••"


def is_filtered_out(store: Store, state: State, motif: Motif) -> bool:
    is_on = store.settings.filters_for(everyone(state))
    return is_on and not is_family_friendly(motif, state.setup.language)


def swaps_needed(store: Store, state: State) -> SwapMotifs | None:
    setup, knows = state.setup, state.setup.computer.knows if state.setup.computer else ()
    decks = filter(None, (setup.deck, setup.easy_deck, setup.picture_deck))
    motifs = [motif for deck in decks for motif in deck.motifs]
    motifs += (*setup.computer.motifs, *knows) if setup.computer else ()
    unfit = [motif for motif in dict.fromkeys(motifs) if is_filtered_out(store, state, motif)]
    swaps = spares_for([*unfit, *_lost_pictures(store, state)], motifs, setup.language, knows)
    return SwapMotifs(swaps) if swaps else None


def _lost_pictures(store: Store, state: State) -> Iterator[Motif]:
    """This turn's motifs whose picture has gone from the gallery, and that have no drawing."""
    dealt = state.turn.card.motifs if state.turn and state.setup.computer else ()
    for memory in state.computer.memories if dealt else ():
        if memory.motif in dealt and not has_drawing(memory.motif, state.setup.language):
            try:
                read_film(GalleryFolder(store, memory.evening), memory.attempt)
            except Problem:
                yield memory.motif


def album_to_show(store: Store, state: State) -> tuple[Album, list[int]]:
    """The album with no word that a late-coming child should not see, and its fit pictures."""
    album = Album.of(state)
    unfit = [is_filtered_out(store, state, attempt.motif) for attempt in state.attempts]
    captions = tuple(
        replace(caption, motif=_HIDDEN_WORD) if unfit[attempt] else caption
        for attempt, caption in enumerate(album.captions)
    )
    return replace(album, captions=captions), [n for n in album.order if not unfit[n]]
