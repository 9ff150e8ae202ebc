"""`talking-stones cards`: list, check, import and print decks without opening a window."""

import argparse
import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from talking_stones import decks
from talking_stones.cli.language import add_language_option
from talking_stones.cli.reading import add_reading_options, read_deck
from talking_stones.decks.deck_file import FORMAT
from talking_stones.decks.drawings import drawing_faults, has_drawing
from talking_stones.decks.motifs import checked
from talking_stones.decks.wording import card_notes, deck_summary, motif_notes, too_few_cards
from talking_stones.export.pdf import Paper
from talking_stones.export.printed_cards import Layout, pages_of, printed_cards
from talking_stones.rules.cards import RECOMMENDED_CARDS, Card, Deck
from talking_stones.storage.decks import ANNEX, Shelf
from talking_stones.storage.files import write_atomically
from talking_stones.storage.home import Home
from talking_stones.storage.store import peek_at_settings
from talking_stones.text.i18n import _, card_language
from talking_stones.text.problem import Problem

_PREVIEW_CARDS = 3


def main(argv: list[str]) -> int:
    """`cli.main` has set the language, and reports any `Problem`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console keeps its own encoding. A file or a pipe gets UTF-8.
            is_fixed = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_fixed else "utf-8", errors="backslashreplace")
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except SystemExit as stop:  # From argparse, which has already said why.
        return int(stop.code or 0)
    except OSError as error:
        # A program such as `head` has closed the pipe. Windows reports that as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            # Python flushes once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        cause = _("The output cannot be written: {reason}.")
        raise Problem(cause.format(reason=error.strerror)) from None
    return 0


def _list(arguments: argparse.Namespace) -> None:
    deck = _deck_in_play(arguments)
    if arguments.json:
        cards = list(map(_as_json, deck.cards))
        document = {"format": FORMAT, "name": deck.name, "code": deck.code, "cards": cards}
        is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
        print(json.dumps(document, ensure_ascii=not is_utf8, indent=1))
    else:
        print(deck_summary(deck), *map(_as_line, deck.cards), sep="\n")


def _check(arguments: argparse.Namespace) -> None:
    deck = _deck_in_play(arguments)
    if len(deck.cards) < RECOMMENDED_CARDS:
        print(too_few_cards(), file=sys.stderr)
    for fault in drawing_faults():
        print(fault, file=sys.stderr)
    print(deck_summary(deck))


def _import(arguments: argparse.Namespace) -> None:
    deck = read_deck(arguments.files[0], arguments)
    deck = Deck(checked(arguments.name) or deck.name, deck.cards)
    print(deck_summary(deck), *map(_as_line, deck.cards[:_PREVIEW_CARDS]), sep="\n")
    if len(deck.cards) > _PREVIEW_CARDS:
        print("  …")
    if arguments.dry_run:
        print(_("Nothing was stored."))
    elif arguments.output:
        _check_free(arguments)
        _write(arguments.output, decks.dump_deck(deck))
    else:
        shelf = Shelf(Home.find())
        path = shelf.folder / shelf.add(deck)
        print(_("Saved as {file}. Choose it on the game's Cards screen.").format(file=path))


def _print(arguments: argparse.Namespace) -> None:
    _check_free(arguments)
    deck = _deck_in_play(arguments)
    paper = Paper[arguments.paper.upper()] if arguments.paper else Paper.usual()
    print(deck_summary(deck))
    pages = pages_of(deck, arguments.layout)
    _write(arguments.output, printed_cards(deck, arguments.layout, paper, pages))


def _deck_in_play(arguments: argparse.Namespace) -> Deck:
    if arguments.in_play:
        if arguments.files or arguments.family or arguments.printed_only:
            raise Problem(
                _("--in-play uses the game's decks and filters. Give no file or filter with it.")
            )
        return Shelf(Home.find()).in_play(peek_at_settings(Home.find()))
    return decks.prepare(
        [read_deck(name, arguments) for name in arguments.files or [ANNEX]],
        printed_only=arguments.printed_only,
        family=arguments.family,
        language=card_language(),
    )


def _check_free(arguments: argparse.Namespace) -> None:
    if os.path.lexists(arguments.output) and not arguments.force:
        cause = _("{file} already exists. Choose another name, or add --force to replace it.")
        raise Problem(cause.format(file=arguments.output))


def _write(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        cause = _("{file} cannot be written: {reason}.")
        raise Problem(cause.format(file=path, reason=error.strerror)) from None
    print(_("Saved as {file}.").format(file=path))


def _as_line(card: Card) -> str:
    def noted(text: str, note: str) -> str:
        return f"{text} ({note})" if note else text

    motifs = (
        noted(f"{place} {motif.text}", motif_notes(motif))
        for place, motif in enumerate(card.motifs, 1)
    )
    return f"{noted(f'{card.number:3}', card_notes(card))}: {' | '.join(motifs)}"


def _as_json(card: Card) -> dict[str, object]:
    motifs = [
        {
            "number": place,
            "label": motif.label or str(place),
            "text": motif.text,
            "hint": motif.hint,
            "also": motif.also,
            "drawing": has_drawing(motif, card_language()),
        }
        for place, motif in enumerate(card.motifs, 1)
    ]
    label = card.label or str(card.number)
    return {"number": card.number, "label": label, "origin": card.origin, "motifs": motifs}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "talking-stones cards", description=_("List, check, import and print decks.")
    )
    add_language_option(parser)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., None], text: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text)
        added.set_defaults(run=run)
        add_language_option(added)
        add_reading_options(added)
        return added

    listing = command("list", _list, _("show the cards of a deck or a word list"))
    checking = command("check", _check, _("look for faults in a deck or a word list"))
    importing = command("import", _import, _("make a deck from a word list"))
    printing = command("print", _print, _("make a PDF of a deck"))
    files = _("a deck or word list, “annex” (the default), “easy”, or - for standard input")
    for add in (listing.add_argument, checking.add_argument, printing.add_argument):
        add("files", nargs="*", metavar="FILE", help=files)
        add("--in-play", action="store_true", help=_("the decks chosen in the game"))
        add("--family", action="store_true", help=_("apply the family filter"))
        add("--printed-only", action="store_true", help=_("leave out invented cards"))
    listing.add_argument("--json", action="store_true", help=_("write JSON"))
    importing.add_argument(
        "files", nargs=1, metavar="FILE", help=_("a file, or - for standard input")
    )
    importing.add_argument("--name", default="", help=_("what to call the deck"))
    importing.add_argument("--dry-run", action="store_true", help=_("show a preview only"))
    importing.add_argument(
        "-o", "--output", type=Path, metavar="DECK.yaml", help=_("write here, not into the game")
    )
    printing.add_argument("-o", "--output", type=Path, metavar="CARDS.pdf", required=True)
    printing.add_argument("--paper", type=str.lower, choices=["a4", "letter"])
    printing.add_argument(
        "--layout",
        type=Layout,
        choices=list(Layout),
        default=Layout.CARDS,
        help=_("cards to cut out, the compact sheet, or cards with drawings"),
    )
    for add in (importing.add_argument, printing.add_argument):
        add("--force", action="store_true", help=_("replace an existing file"))
    return parser
