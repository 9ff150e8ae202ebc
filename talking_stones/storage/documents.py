"""Dataclasses to versioned JSON files and back. A file is checked whole before it is used."""

import gzip
import json
import zlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

import cattrs
from cattrs.strategies import configure_tagged_union

from talking_stones.rules.refusal import Refusal
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

T = TypeVar("T")

MAX_BYTES = 32_000_000
_LARGEST_NUMBER = 10**15


class Unreadable(Problem):
    """A stored file that is damaged, or too new for this version."""


def damaged(path: Path) -> Unreadable:
    return Unreadable(_("The file {file} is damaged.").format(file=path.name))


def _exactly(value: Any, kind: type) -> Any:
    """cattrs would turn 3 into "3" and "no" into True; a stored file has no such excuse."""
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    if isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER:  # NaN fails too.
        raise ValueError("number out of range")
    if isinstance(value, str):
        value.encode()  # Refuses the lone surrogates that JSON can spell.
    return value


_converter = cattrs.Converter(
    detailed_validation=False, omit_if_default=True, forbid_extra_keys=True
)
_converter.register_structure_hook_func(lambda kind: kind in (int, float, str, bool), _exactly)
_converter.register_structure_hook(datetime, lambda text, _kind: datetime.fromisoformat(text))
_converter.register_unstructure_hook(datetime, lambda time: time.isoformat(timespec="seconds"))


def tag_by_class_name(union: Any) -> None:
    """Let a union of dataclasses, such as a game's actions, be stored."""
    configure_tagged_union(union, _converter, tag_name="type")


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of stored file. Fields at their default are left out, so a default never changes."""

    name: str
    version: int
    content: type[T]
    zipped: bool = False

    def encode(self, value: T) -> bytes:
        body = _converter.unstructure(value, self.content)
        document = {"format": self.name, "version": self.version, "content": body}
        if self.zipped:
            text = json.dumps(document, separators=(",", ":"))
            return gzip.compress(text.encode(), compresslevel=4, mtime=0)
        return json.dumps(document, indent=1, ensure_ascii=False).encode()

    def read(self, path: Path) -> T:
        """Raises `Unreadable` for what the file holds, and OSError if it cannot be opened."""
        try:
            with gzip.open(path) if self.zipped else path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise Unreadable(_("The file {file} is too large.").format(file=path.name))
            return self._parse(json.loads(data), path)
        except _DAMAGE as error:
            raise damaged(path) from error

    def _parse(self, document: Any, path: Path) -> T:
        if document["format"] != self.name or _exactly(document["version"], int) < 1:
            raise ValueError("not this kind of file")
        if document["version"] > self.version:
            message = _("The file {file} comes from a newer version of the game.")
            raise Unreadable(message.format(file=path.name))
        if not isinstance(document["content"], dict):
            raise TypeError("expected an object")
        return _converter.structure(document["content"], self.content)


_DAMAGE = (
    ArithmeticError, AttributeError, EOFError, LookupError, RecursionError, Refusal, TypeError,
    ValueError, cattrs.ForbiddenExtraKeysError, gzip.BadGzipFile, zlib.error,
)  # fmt: skip
