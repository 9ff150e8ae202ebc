"""The language of the interface and of the cards.

The interface is translated in assets/locale/<code>.po, the cards in data/translations/<code>.yaml.
"""

import gettext
import io
import os
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache

from talking_stones.bundled import ASSETS, DATA
from talking_stones.rules.refusal import N_ as N_  # Others import it from here.
from talking_stones.rules.refusal import Refusal
from talking_stones.text.fonts import set_apart

SOURCE_LANGUAGE = "en"
CATALOGUES = ASSETS / "locale"
TRANSLATIONS = DATA / "translations"

_language = _card_language = SOURCE_LANGUAGE


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


def card_languages() -> list[str]:
    """Every language that can be chosen: those of the interface, then those of the cards alone."""
    return list(dict.fromkeys([*languages(), *sorted(p.stem for p in TRANSLATIONS.glob("*.yaml"))]))


def best_language(wishes: Iterable[str]) -> str:
    """The first of `wishes` (such as "fr_CA.UTF-8") that we have, or English."""
    from babel import negotiate_locale

    codes = (wish.partition(".")[0].replace("-", "_").lower() for wish in wishes)
    return negotiate_locale(codes, card_languages(), aliases={}) or SOURCE_LANGUAGE


def environment_languages() -> list[str]:
    """What a Unix shell asks for. Desktops that do not set these are asked through pygame."""
    wishes = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, wishes), "").split(":")


def language() -> str:
    """The interface's."""
    return _language


def card_language() -> str:
    return _card_language


def set_language(code: str) -> None:
    """The interface is in English where only the cards have been translated."""
    global _language, _card_language
    _card_language = best_language([code])
    _language = _card_language if _card_language in languages() else SOURCE_LANGUAGE


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Compiling on load leaves no .mo files to go stale. Babel is imported late: it is slow.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def translated(message: str, code: str) -> str:
    """In that language, or failing that in the interface's."""
    return _catalogue(code if code in languages() else _language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def explain(refusal: Refusal) -> str:
    """Why the rules refused, in the players' language."""
    return _(refusal.reason.value).format(**refusal.details)


def language_name(code: str) -> str:
    """What a language calls itself."""
    from babel import Locale

    return (Locale.parse(code).get_display_name() or code).capitalize()


def join_names(names: Sequence[str]) -> str:
    from babel.lists import format_list

    return format_list(list(map(set_apart, names)), locale=_locale())


def list_names(names: Iterable[str]) -> str:
    """With commas alone."""
    return ", ".join(map(set_apart, names))


def long_date(moment: datetime, pattern: str = "long") -> str:
    from babel.dates import format_date

    return format_date(moment, pattern, locale=_locale())


def _locale() -> str:
    return "en_GB" if _language == SOURCE_LANGUAGE else _language
