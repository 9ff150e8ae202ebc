"""Bring the translations in line with the source, or start one for a new language.

python tools/catalogues.py [CODE ...]
"""

import sys
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

import talking_stones
from talking_stones.text import i18n


def source_messages() -> Catalog:
    template = Catalog(project="Talking Stones")
    for file, _line, message, *_rest in extract_from_dir(Path(talking_stones.__file__).parent):
        template.add(message, locations=[(file, 0)])
    return template


def read(code: str) -> Catalog:
    path = i18n.CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Talking Stones", version="1", header_comment="#", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file)


def main() -> None:
    template = source_messages()
    for code in sorted({*i18n.languages(), *sys.argv[1:]} - {i18n.SOURCE_LANGUAGE}):
        catalogue = read(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with (i18n.CATALOGUES / f"{code}.po").open("wb") as file:
            pofile.write_po(file, catalogue, 100, ignore_obsolete=True, include_lineno=False)
        empty = [m for m in catalogue if m.id and not (m.string and all(m.string))]
        print(f"{code}: {len(empty)} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
