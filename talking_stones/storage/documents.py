"""Dataclasses to versioned JSON files and back. A file is checked whole before it is used."""

import gzip
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial, reduce
from operator import eq, or_
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args

import cattrs
from cattrs.strategies import configure_tagged_union

from talking_stones.rules.refusal import Refusal
from talking_stones.storage.files import with_retries, write_atomically
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

T = TypeVar("T")
Content = dict[str, Any]

MAX_BYTES = 32_000_000
_LARGEST_NUMBER = 10**15


class Unreadable(Problem):
    """A stored file that is damaged."""


class TooNew(Problem):
    """A file from a later release. Nothing is wrong with it, so it is never moved or replaced."""


def damaged(path: Path) -> Unreadable:
    return Unreadable(_("The file {file} is damaged.").format(file=path.name))


def _exactly(value: Any, kind: type) -> Any:
    """cattrs would turn 3 into "3" and "no" into True. In a stored file that is damage."""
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


def action_classes(action: Any) -> list[type]:
    """Those that a game's `Action` stands for. It is a base class or a union."""
    return [
        kind for each in get_args(action) or [action] for kind in each.__subclasses__() or [each]
    ]


def tag_by_class_name(action: Any) -> None:
    """Let a game's actions be stored."""
    union = reduce(or_, action_classes(action))
    configure_tagged_union(union, _converter, tag_name="type")
    is_action = partial(eq, action)
    _converter.register_structure_hook_func(is_action, _converter.get_structure_hook(union))
    _converter.register_unstructure_hook_func(is_action, _converter.get_unstructure_hook(union))


def only_additions(content: Content) -> Content:
    """The upgrade to a version that adds actions, choices or fields with defaults."""
    return content


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of stored file. Fields at their default are left out, so a default never changes."""

    name: str
    content: type[T]
    upgrades: tuple[Callable[[Content], Content], ...] = ()
    """From version 1 to 2, from 2 to 3, and so on."""
    zipped: bool = False

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def encode(self, value: T) -> bytes:
        body = _converter.unstructure(value, self.content)
        document = {"format": self.name, "version": self.version, "content": body}
        if self.zipped:
            text = json.dumps(document, separators=(",", ":"))
            return gzip.compress(text.encode(), compresslevel=4, mtime=0)
        return json.dumps(document, indent=1, ensure_ascii=False).encode()

    def read(self, path: Path) -> T:
        """Raises `Unreadable` or `TooNew` for what it holds, and OSError if it cannot be opened."""
        version, content = self._open(path)
        try:
            return self.revive(version, content)
        except _DAMAGE as error:
            raise damaged(path) from error

    def revive(self, version: int, content: Content) -> T:
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content)
        return _converter.structure(content, self.content)

    def keep_original(self, path: Path) -> None:
        """Copy aside a file of an older version, before it is replaced. Raises `TooNew`."""
        with suppress(FileNotFoundError, Unreadable):
            version, _content = self._open(path)
            original = path.with_name(f"{path.name}.version-{version}")
            if version < self.version and not original.exists():
                write_atomically(original, path.read_bytes())

    def _open(self, path: Path) -> tuple[int, Content]:
        try:
            with with_retries(lambda: gzip.open(path) if self.zipped else path.open("rb")) as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise Unreadable(_("The file {file} is too large.").format(file=path.name))
            document = json.loads(data)
            if document["format"] != self.name or _exactly(document["version"], int) < 1:
                raise ValueError("not this kind of file")
            if document["version"] > self.version:
                message = _("The file {file} needs a newer release of the game. It is unchanged.")
                raise TooNew(message.format(file=path.name))
            return document["version"], _exactly(document["content"], dict)
        except _DAMAGE as error:
            raise damaged(path) from error


_DAMAGE = (
    ArithmeticError, AttributeError, EOFError, LookupError, RecursionError, Refusal, TypeError,
    ValueError, cattrs.ForbiddenExtraKeysError, gzip.BadGzipFile, zlib.error,
)  # fmt: skip
