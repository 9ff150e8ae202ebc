"""The flags that say how to read a word list, and the account of what was left out."""

import argparse
import shlex
import sys
from pathlib import Path

from talking_stones import decks
from talking_stones.decks.faults import excerpt
from talking_stones.decks.limits import MAX_FILE_BYTES
from talking_stones.decks.word_lists.candidates import LeftOut
from talking_stones.decks.word_lists.choices import SEPARATORS, flag_lines
from talking_stones.rules.cards import Deck
from talking_stones.storage.decks import BUILT_IN
from talking_stones.text.i18n import _, card_language

_MOST_LISTED = 200


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(_("how to read a word list"))
    group.add_argument(
        "--column", type=_places, help=_("a column's number or letter, several as 1,3, or “all”")
    )
    group.add_argument("--sheet", type=_place, help=_("a sheet's number, or “all”"))
    group.add_argument(
        "--header",
        action=argparse.BooleanOptionalAction,
        help=_("whether the first row is a heading"),
    )
    group.add_argument("--separator", choices=list(SEPARATORS))
    group.add_argument("--encoding", help=_("such as windows-1251, if it is not UTF-8"))
    group.add_argument(
        "--doubtful", choices=["take", "leave"], help=_("lines that could be headings or motifs")
    )
    for flag, text in (("--take", _("take this entry")), ("--leave", _("leave this entry out"))):
        group.add_argument(flag, action="append", default=[], metavar="TEXT", help=text)
    group.add_argument("--take-notes", action="store_true", help=_("take headings and notes too"))
    group.add_argument("--skip-long", action="store_true", help=_("leave out what is too long"))


def read_deck(name: str, arguments: argparse.Namespace) -> Deck:
    """Says on standard error what was assumed or left out, each with the flag that changes it."""
    if name in BUILT_IN and not Path(name).is_file():
        return BUILT_IN[name](card_language())
    if name == "-":
        source = decks.Source(_("Pasted words"), sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
    else:
        source = decks.Source.from_file(Path(name))
    choices = decks.Choices(
        frozenset(arguments.column or ()),
        arguments.sheet,
        arguments.header,
        arguments.separator,
        arguments.encoding,
        doubtful=arguments.doubtful and arguments.doubtful == "take",
        notes=arguments.take_notes,
        skip_long=arguments.skip_long,
        take=frozenset(arguments.take),
        leave=frozenset(arguments.leave),
    )
    reading = decks.read(source, choices)
    lines = []
    for notice in reading.notices:
        remedy = f" ({notice.instead.label}: {notice.instead.flag})" if notice.instead else ""
        lines += [notice.text + remedy, *flag_lines(notice.others)]
    if left_out := _left_out(reading):
        lines += [_("Left out, each with the flag to include it:"), *left_out]
    for text in sorted((choices.take | choices.leave) - {found.text for found in reading.found}):
        lines.append(_("The list has no entry “{text}”.").format(text=excerpt(text)))
    sys.stderr.writelines(f"{line}\n" for line in lines)
    return reading.deck


def _left_out(reading: decks.Reading) -> list[str]:
    taken = [column.number for column in reading.columns if column.taken]
    rows = [
        (
            "--column " + ",".join(map(str, sorted([*taken, column.number]))),
            _("{name}: {examples}").format(name=column.name, examples=column.examples),
        )
        for column in reading.columns
        if not (column.taken or column.annotates)
    ]
    for found in reading.found:
        place = _("line {line}").format(line=found.line)
        if found.left_out is LeftOut.TOO_LONG:
            rows.append((excerpt(found.text), f"{place}: {_('Too long for a card.')}"))
        elif found.left_out in (LeftOut.NOTE, LeftOut.HEADER):
            fits = found.text.isprintable() and len(found.text) <= 100
            flag = "--take=" if found.text.startswith("-") else "--take "
            rows.append((flag + shlex.quote(found.text) if fits else excerpt(found.text), place))
    lines = [f"  {flag:24}  {label}" for flag, label in rows[:_MOST_LISTED]]
    return [*lines, "  …"] if len(rows) > _MOST_LISTED else lines


def _places(text: str) -> list[int]:
    return [_place(part.strip()) for part in text.split(",")]


def _place(text: str) -> int:
    if text.lower() == "all":
        return decks.ALL
    if len(text) == 1 and "A" <= text.upper() <= "Z":
        return ord(text.upper()) - ord("A") + 1
    if text.isdecimal() and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(_("Give a number from 1, or “all”."))
