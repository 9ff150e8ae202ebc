"""Whose work the game is made with, and under which licence."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata

from talking_stones.bundled import ASSETS, is_app

IN_THE_APP = "notices.json"
"""Among its assets. The build writes it, and adds Python and the compiled libraries."""

_IN_ASSETS = (
    ("Nunito", "OFL-1.1", "fonts/nunito.OFL.txt"),
    ("Rubik", "OFL-1.1", "fonts/rubik.OFL.txt"),
    ("M PLUS Rounded 1c", "OFL-1.1", "fonts/m-plus-rounded-1c.OFL.txt"),
    ("Quick, Draw! and TU Berlin sketches", "CC-BY-4.0", "licences/quick-draw.txt"),
    ("ResNet-18 (timm)", "Apache-2.0", "licences/resnet-18.txt"),
    ("wordfreq data", "CC-BY-SA-4.0", "licences/wordfreq.txt"),
)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


@dataclass(frozen=True)
class Licence:
    name: str
    version: str
    licence: str
    """Its short name."""
    text: str


def notices() -> list[Licence]:
    if is_app():
        return [Licence(**fields) for fields in json.loads((ASSETS / IN_THE_APP).read_bytes())]
    packages = {package.name: notice_of(package) for package in _required_by("talking-stones")}
    return [*sorted(packages.values(), key=lambda notice: notice.name.lower()), *_of_assets()]


def as_text(all_notices: Iterable[Licence]) -> str:
    rule = "=" * 78
    return "\n".join(
        f"{rule}\n{f'{n.name} {n.version}'.strip()}: {n.licence}\n{rule}\n\n{n.text.strip()}\n"
        for n in all_notices
    )


def notice_of(package: metadata.Distribution) -> Licence:
    files = (
        file
        for file in package.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    )
    texts = dict.fromkeys(file.read_binary().decode(errors="replace") for file in files)
    fields = package.metadata
    classified = (c for c in fields.get_all("Classifier", []) if c.startswith("License ::"))
    names = [
        *fields.get_all("License-Expression", []),
        *(name for name in fields.get_all("License", []) if 0 < len(name) < 40),
        *(classifier.rpartition(":: ")[2] for classifier in classified),
        "",
    ]
    return Licence(package.name, package.version, names[0], "\n\n".join(texts))


def _required_by(name: str) -> Iterator[metadata.Distribution]:
    # What is not installed is for another system, or another Python.
    with suppress(metadata.PackageNotFoundError):
        for requirement in metadata.requires(name) or ():
            if "extra ==" not in requirement:
                needed = re.split(r"[^\w.-]", requirement)[0]
                with suppress(metadata.PackageNotFoundError):
                    yield metadata.distribution(needed)
                    yield from _required_by(needed)


def _of_assets() -> Iterator[Licence]:
    for name, licence, file in _IN_ASSETS:
        yield Licence(name, "", licence, (ASSETS / file).read_text("utf-8"))
