"""The --language flag, which every command takes."""

import argparse
import re

from talking_stones.text.i18n import _, card_languages
from talking_stones.text.problem import Problem


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", type=_known, metavar="CODE", help=", ".join(card_languages()))


def _known(code: str) -> str:
    if {code, re.split(r"[-_.]", code.lower())[0]}.isdisjoint(card_languages()):
        message = _("There is no language “{code}”. The languages are: {codes}.")
        raise Problem(message.format(code=code, codes=", ".join(card_languages())))
    return code
