"""Write down the shape of each stored format whose version has just been raised.

python tools/formats.py
"""

import dataclasses
import enum
import types
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from talking_stones import rules
from talking_stones.storage import (
    album,
    crystal,
    film,
    impostor,
    occasion,
    settings,
    stones,
    whispers,
)
from talking_stones.storage.documents import Format, action_classes

SHAPES = Path(__file__).parents[1] / "tests" / "samples" / "shapes"
FORMATS: tuple[Format[Any], ...] = (
    settings.SETTINGS, occasion.OCCASION, stones.SAVE.setup, stones.SAVE.progress, album.ALBUM,
    film.FILM, crystal.SETUP, crystal.PROGRESS, crystal.STORY, whispers.SAVE.setup,
    whispers.SAVE.progress, whispers.EVENING, impostor.SAVE.setup, impostor.SAVE.progress,
)  # fmt: skip


def shape(kind: Any, place: str = "content", within: tuple[Any, ...] = ()) -> Iterator[str]:
    """All that a file relies on: each field's name, type and default, and every choice."""
    parts = typing.get_args(kind)
    if kind in within:
        yield f"{place}: as above"
    elif kind in (rules.crystal.Action, rules.stones.Action):
        for part in action_classes(kind):
            yield from shape(part, f"{place}<{part.__name__}>", within)
    elif dataclasses.is_dataclass(kind):
        yield f"{place}: object"
        hints = typing.get_type_hints(kind)
        for field in dataclasses.fields(kind):
            factory, missing = field.default_factory, dataclasses.MISSING
            default = field.default if factory is missing else factory()
            if default is not missing:
                yield f"{place}.{field.name} = {default!r}"
            yield from shape(hints[field.name], f"{place}.{field.name}", (*within, kind))
    elif isinstance(kind, enum.EnumType):
        yield from (f"{place}: {value!r}" for value in _values(kind))
    elif isinstance(kind, types.UnionType) or typing.get_origin(kind) is typing.Union:
        tagged = all(map(dataclasses.is_dataclass, parts))
        for part in parts:
            yield from shape(part, f"{place}<{part.__name__}>" if tagged else place, within)
    else:
        yield f"{place}: {getattr(kind, '__name__', kind)}"
        for index, part in enumerate(parts):
            yield from shape(part, f"{place}[{index}]", within)


def _values(choices: Any) -> list[object]:
    return [member.value for member in choices]


def shape_file(kind: Format[Any]) -> Path:
    return SHAPES / f"{kind.name.partition('/')[2]}-{kind.version}.txt"


def main() -> None:
    for kind in FORMATS:
        if not (path := shape_file(kind)).exists():
            path.write_text("\n".join(sorted(shape(kind.content))) + "\n", "utf-8")
            print(f"Wrote {path}. Now add a sample of that version to {SHAPES.parent}.")


if __name__ == "__main__":
    main()
