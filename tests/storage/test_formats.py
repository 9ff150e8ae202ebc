"""Files leave out defaults and name fields, actions and choices. None of those may change."""

import dataclasses
import enum
import typing
from pathlib import Path

from talking_stones.storage import album, crystal, film, occasion, settings, stones

PROMISED = Path(__file__).parents[1] / "samples" / "formats-1.txt"
FORMATS = (
    settings.SETTINGS,
    occasion.OCCASION,
    stones.SAVE.setup,
    stones.SAVE.progress,
    album.ALBUM,
    film.FILM,
    crystal.SETUP,
    crystal.PROGRESS,
    crystal.STORY,
)


def facts(kind):
    """What a stored file relies on about `kind`."""
    if dataclasses.is_dataclass(kind):
        yield kind.__name__
        for field in dataclasses.fields(kind):
            default = "" if field.default is dataclasses.MISSING else f" = {field.default!r}"
            yield f"{kind.__name__}.{field.name}{default}"
            yield from facts(field.type)
    elif isinstance(kind, enum.EnumType):
        yield from (f"{kind.__name__}: {member.value}" for member in kind)
    for part in typing.get_args(kind):
        yield from facts(part)


def all_facts():
    return {f"{kind.name} {fact}" for kind in FORMATS for fact in facts(kind.content)}


def test_everything_that_version_1_relies_on_still_holds():
    promised = set(PROMISED.read_text().splitlines())
    assert len(promised) > 200
    assert promised - all_facts() == set()
