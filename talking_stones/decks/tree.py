"""YAML and JSON as one kind of tree, in which every word stays a word and knows its line.

The usual loaders would turn `no` into False and `12:30` into 750, and would follow aliases.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from talking_stones.decks.faults import DeckProblem, check_rows, excerpt, too_deep
from talking_stones.decks.limits import MAX_NESTING
from talking_stones.text.i18n import _


@dataclass(slots=True)
class Word:
    line: int
    text: str


@dataclass(slots=True)
class Items:
    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Fields:
    line: int
    values: dict[str, "Node"] = field(default_factory=dict)
    key_lines: dict[str, int] = field(default_factory=dict)


Node = Word | Items | Fields
_Step = Node | None  # A word, the start of a collection, or None for a collection's end.

PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_YAML_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
NUMBER_SIGN = re.compile(r" +#\d[^#]*")
_NOT_BLANK = re.compile(r"\S")
_JSON_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_TOKEN = re.compile(rf"{_JSON_STRING}|[][{{}}]|[\w.+-]+")
# The comments and trailing commas that people add by hand. A string matches first, and stays.
_JSON_LIBERTIES = (
    re.compile(rf"({_JSON_STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)"),
    re.compile(rf"({_JSON_STRING})|,(?=\s*+[\]}}])"),
)


class Malformed(DeckProblem):
    """The text is not YAML or JSON at all, so it may still be a plain list."""


def parse_yaml(text: str) -> Node:
    try:
        return _build(_yaml_steps(text))
    except yaml.MarkedYAMLError as error:
        if "nesting" in (error.problem or ""):  # libyaml's own limit, met while it looks ahead.
            raise too_deep(error.problem_mark.line + 1 if error.problem_mark else 1) from None
        # An unclosed quote or bracket is noticed far below the line that needs mending.
        unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else None
    except yaml.YAMLError:
        line = None
    cause = _(
        "This is not valid YAML. Indent with spaces, line the dashes up, and put quotes "
        "around words that contain signs such as : # [ or *."
    )
    raise Malformed(cause, line)


def parse_json(text: str) -> Node:
    """One JSON value, or several in a row as in a JSON Lines file."""
    for liberty in _JSON_LIBERTIES:
        text = liberty.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    decoder, end = json.JSONDecoder(parse_int=str), 0
    try:
        while start := _NOT_BLANK.search(text, end):
            _value, end = decoder.raw_decode(text, start.start())
    except RecursionError:
        raise too_deep(1) from None
    except json.JSONDecodeError as error:
        cause = _("This is not valid JSON. Look for a missing or extra comma, quote or bracket.")
        raise Malformed(cause, error.lineno) from None
    return _build(_json_steps(text))


def _yaml_steps(text: str) -> Iterator[_Step]:
    lines = _YAML_LINE_END.split(text) if "#" in text else []
    for event in yaml.parse(text, PARSER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        tag = getattr(event, "tag", None)
        if getattr(event, "anchor", None) or tag not in (None, "tag:yaml.org,2002:str"):
            cause = _(
                "YAML anchors, aliases and tags are not allowed. "
                "Put quotes around a word that starts with &, * or !."
            )
            raise DeckProblem(cause, line)
        if isinstance(event, yaml.ScalarEvent):
            yield Word(line, event.value + _mistaken_for_comment(event, lines))
        elif isinstance(event, yaml.SequenceStartEvent):
            yield Items(line)
        elif isinstance(event, yaml.MappingStartEvent):
            yield Fields(line)
        elif isinstance(event, yaml.CollectionEndEvent):
            yield None


def _mistaken_for_comment(event: yaml.ScalarEvent, lines: list[str]) -> str:
    """The rest of "No #1 fan", which YAML would cut off."""
    end = event.end_mark
    if event.style or not event.value or end is None or end.line >= len(lines):
        return ""
    rest = NUMBER_SIGN.match(lines[end.line], end.column)
    return rest.group() if rest else ""


def _json_steps(text: str) -> Iterator[_Step]:
    """Of valid JSON. The library would tell no lines, hide a repeated key and respell numbers."""
    for number, line in enumerate(text.split("\n"), 1):
        for token in _JSON_TOKEN.findall(line):
            if token in ("[", "{"):
                yield Items(number) if token == "[" else Fields(number)
            elif token in ("]", "}"):
                yield None
            elif token.startswith('"'):
                yield Word(number, json.loads(token))
            else:
                yield Word(number, "" if token == "null" else token)


def _build(steps: Iterator[_Step]) -> Node:
    documents = Items(1)
    unfinished: list[Items | Fields] = [documents]
    key: Word | None = None
    for step in steps:
        parent = unfinished[-1]
        if step is None:
            key = None
            if parent is not documents:
                unfinished.pop()
            continue
        if isinstance(parent, Items):
            parent.items.append(step)
        elif key is None:
            key = _new_key(parent, step)
        else:
            parent.values[key.text], parent.key_lines[key.text], key = step, key.line, None
        check_rows(len(parent.items if isinstance(parent, Items) else parent.values), step.line)
        if not isinstance(step, Word):
            unfinished.append(step)
            if len(unfinished) > MAX_NESTING + 1:
                raise too_deep(step.line)
    filled = [node for node in documents.items if not isinstance(node, Word) or node.text]
    return filled[0] if len(filled) == 1 else Items(1, filled)


def _new_key(parent: Fields, step: Node) -> Word:
    if not isinstance(step, Word):
        raise Malformed(_("A name is needed before the colon, not a list."), step.line)
    if step.text in parent.values:
        cause = _("“{key}” is already given on line {line}. Remove or rename one of the two.")
        first = parent.key_lines[step.text]
        raise DeckProblem(cause.format(key=excerpt(step.text), line=first), step.line)
    return step
