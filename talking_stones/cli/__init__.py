"""The command line: checks the arguments, finds the player's files, and starts the game."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from talking_stones import __version__
from talking_stones.cli import console
from talking_stones.cli.language import add_language_option
from talking_stones.rules import seating
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Why
from talking_stones.rules.stones.setup import check_seconds
from talking_stones.rules.stones.ways.teams import MAX_TEAM
from talking_stones.storage.home import Home
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import any_unfinished
from talking_stones.storage.store import Store, peek_at_settings
from talking_stones.text import i18n
from talking_stones.text.i18n import _, explain
from talking_stones.text.problem import Problem

if TYPE_CHECKING:
    from talking_stones.play.plan import Plan

_LANGUAGE = re.compile(r"--language[= ](\S+)")
_CARDS = re.compile(rf"({_LANGUAGE.pattern} )?cards( |$)")
_NOT_FOR_EVERY_GAME = ["--seconds", "--deck", "--team", "--computer-guesses", "--twists"]
_SETUP = ["--players", "--game", "--rounds", *_NOT_FOR_EVERY_GAME]
_RULES_OUT = {
    "--resume": [*_SETUP, "--practice"],
    "--practice": _SETUP,
    "FILE": [*_SETUP, "--practice", "--resume"],
    "--team": ["--players", "--computer-guesses"],
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ["PYTHONSAFEPATH"] = "1"  # The worker must not import from the working folder.
    unseen = console.is_unseen(could_be_a_click=_are_files(argv))
    console.prepare_streams()
    # A self-check answers in its folder, and a script must not wait for a click.
    if unseen and not any(argument.startswith("--self-check") for argument in argv):
        return console.with_message_box(partial(_main, argv))
    return _main(argv)


def _main(argv: list[str]) -> int:
    home = Home.find()
    # The help is written as the parser is made, so the language cannot wait for it.
    wishes = [
        *_LANGUAGE.findall(" ".join(argv))[::-1],
        _remembered_language(home),
        *i18n.environment_languages(),
    ]
    i18n.set_language(i18n.best_language(filter(None, wishes)))
    try:
        if _CARDS.match(" ".join(argv)):
            from talking_stones.cli import cards

            argv.remove("cards")
            return cards.main(argv)
        arguments = _parser(argv).parse_args(argv)
        if arguments.self_check is not None:
            from talking_stones.ui.self_check import self_check

            return self_check(arguments.self_check, home)
        return _play(arguments, home)
    except Refusal as refusal:
        print(explain(refusal), file=sys.stderr)
    except Problem as problem:
        print(problem, file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _are_files(argv: list[str]) -> bool:
    """Whether the arguments are only file names, as when files are dropped on the program."""
    return argv[:1] != ["cards"] and not any(argument.startswith("-") for argument in argv)


def _word_list(names: list[str]) -> Path:
    from talking_stones.decks import Source

    for name in names:
        if not os.path.lexists(name):
            Source.from_file(Path(name))  # It says what is wrong.
    if len(names) > 1:
        raise Problem(_("Open one word list at a time."))
    return Path(names[0])


def _remembered_language(home: Home) -> str | None:
    try:
        return peek_at_settings(home).language
    except Problem:
        return None  # The game says what is wrong with them, once it has a window.


def _parser(argv: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "talking-stones",
        description=_("A party game for one laptop: shape pebbles while the others guess."),
        epilog=_("To preview a word list: talking-stones FILE")
        + ". "
        + _("For decks and word lists, see: talking-stones cards --help"),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("files", nargs="*", help=argparse.SUPPRESS)
    add("--players", metavar="Ada,Ben,Cy", help=_("skip setup and start with these players"))
    add("--team", metavar="Ada,Ben", action="append", help=_("or with these teams, one flag each"))
    add("--game", choices=[game.value for game in GameName], help=_("which game to play"))
    add("--rounds", type=int, metavar="N", help=_("turns for each player"))
    add("--seconds", type=int, metavar="N", help=_("how long the hourglass runs"))
    add("--deck", metavar="FILE", help=_("play with this deck or word list"))
    add("--seed", type=int, metavar="N", help=_("make the cards and the die repeatable"))
    add("--twists", action="store_true", help=_("play with a twist in each round"))
    add("--computer-guesses", action="store_true", help=_("shape for the computer to guess"))
    add("--resume", action="store_true", help=_("continue the latest unfinished game"))
    add("--practice", action="store_true", help=_("open the practice table"))
    add("--fullscreen", action="store_true", help=_("fill the screen"))
    add_language_option(parser)
    add("--self-check", type=Path, metavar="DIR", help=_("test the game, and report in DIR"))
    add("--version", action="version", version=f"%(prog)s {__version__}")
    if any(argument.startswith("--deck") for argument in argv):
        from talking_stones.cli import reading  # Too slow to import for every start.

        reading.add_reading_options(parser)
    return parser


def _play(arguments: argparse.Namespace, home: Home) -> int:
    word_list = _word_list(arguments.files) if arguments.files else None
    _check_combination(arguments)
    players, teams = _players(arguments)
    if arguments.rounds is not None:
        seating.check_rounds(arguments.rounds)
    if arguments.seconds is not None:
        check_seconds(arguments.seconds)
    deck = None
    if arguments.deck is not None:
        from talking_stones.cli.reading import read_deck

        deck = read_deck(arguments.deck, arguments)
    if arguments.resume and not any_unfinished(home):
        raise Problem(_("There is no unfinished game."))

    from talking_stones.ui import launch

    request = launch.Request(
        players=players,
        teams=teams,
        practice=arguments.practice,
        game=arguments.game and GameName(arguments.game),
        rounds=arguments.rounds,
        seconds=arguments.seconds,
        deck=deck,
        word_list=word_list,
        computer_guesses=arguments.computer_guesses,
        twists=arguments.twists,
        resume=arguments.resume,
        fullscreen=arguments.fullscreen,
        language=arguments.language,
    )
    store = Store(home)
    # A seed promises the same cards again, whichever were seen in between.
    if arguments.seed is not None:
        store.remembers_cards = False
    return launch.play(request, store, Random(arguments.seed))


def _plan(arguments: argparse.Namespace) -> "type[Plan]":
    from talking_stones.ui.menus.games import GAMES  # The title does not need the games.

    return GAMES[GameName(arguments.game or GameName.STONES)].plan


def _check_combination(arguments: argparse.Namespace) -> None:
    # Each flag that was given, written as in _RULES_OUT. Zero counts as given.
    given = {
        "--" + name.replace("_", "-")
        for name, value in vars(arguments).items()
        if value is not None and value is not False
    }
    given |= {"FILE"} if arguments.files else set()
    rules_out = dict(_RULES_OUT)
    if arguments.game:
        given.add(game := f"--game {arguments.game}")
        rules_out[game] = [f for f in _NOT_FOR_EVERY_GAME if f not in _plan(arguments).flags]
    for second, ruled_out in rules_out.items():
        for first in ruled_out:
            if {first, second} <= given:
                message = _("{first} cannot be used together with {second}.")
                raise Problem(message.format(first=first, second=second))


def _players(arguments: argparse.Namespace) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """Their names, and with --team each one's team."""
    lists = arguments.team or ([] if arguments.players is None else [arguments.players])
    groups = [re.split("[,，、،]", listed.strip().removesuffix(",")) for listed in lists]
    names = tuple(seating.tidy_name(name) for group in groups for name in group)
    teams_fit = 2 <= len(groups) <= seating.MAX_PLAYERS and max(map(len, groups)) <= MAX_TEAM
    if arguments.team and not teams_fit:
        raise Refusal(Why.TEAMS, teams=seating.MAX_PLAYERS, most=MAX_TEAM)
    if names:
        plan = _plan(arguments)
        most = seating.MAX_PLAYERS if arguments.computer_guesses else plan.most_players
        seating.check_names(names, plan.fewest_players, most)
    teams = (team for team, group in enumerate(groups) for _name in group)
    return names, tuple(teams) if arguments.team else ()
