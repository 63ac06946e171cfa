"""Sentences made of spans, and filling a template's blanks so that the grammar comes out right."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from client.wording.book import MISSING


class Span(NamedTuple):
    text: str
    player: str = ""
    """The colour to tint it."""
    strong: bool = False


class You(Span):
    """The reader's own seat, which bends the words around it."""


Sentence: TypeAlias = list[Span]
Blanks: TypeAlias = Mapping[str, Sentence]

BLANK = re.compile(r"\{(\w+)\}")
_POSSESSIVE = re.compile(r"^['’]s\b")
_VERB = re.compile(r"^ (is|was|has|does|\w+(?=\(s\)))(?:\(s\))?(?!\w)")
_AFTER_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
_COUNTED = re.compile(r"^((?: (?:more|extra|fewer|other|random|home|foreign))? \w+?)(ies|s|\(s\))(?!\w)")
_NOUNS = ("ship", "card", "token", "colon", "planet", "reward", "flare", "artifact", "point", "player", "citadel")


def plain(sentence: Sentence) -> str:
    return "".join(span.text for span in sentence)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[Sentence]) -> Sentence:
    """The items with commas between them, and "and" before the last."""
    sentence: Sentence = []
    for index, item in enumerate(items):
        sentence += [Span(" and " if index == len(items) - 1 else ", "), *item] if index else item
    return sentence


def fill(template: str, blanks: Blanks) -> Sentence:
    """Write "{player}'s", "{player} is", "{player} win(s)" and "{count} ships": "you" and 1 get their own forms."""
    opening, *rest = BLANK.split(template)
    sentence = [Span(opening)]
    for name, after in zip(rest[::2], rest[1::2], strict=True):
        if name not in blanks:
            MISSING.add(f"blank {name} in {template!r}")
        value, after = _agree(blanks.get(name, [Span(name)]), after)
        before = plain(sentence)
        if value and (not before or before.endswith((". ", "? ", "! "))):
            value = [value[0]._replace(text=capitalised(value[0].text)), *value[1:]]
        sentence += [*value, Span(after)]
    return [span for span in sentence if span.text]


def _agree(value: Sentence, after: str) -> tuple[Sentence, str]:
    is_you = len(value) == 1 and isinstance(value[0], You)
    if is_you and _POSSESSIVE.match(after):
        return [Span("your", value[0].player, True)], after[2:]
    if (noun := _COUNTED.match(after)) and noun[1].endswith(_NOUNS) and plain(value).lstrip("+") == "1":
        after = noun[1] + ("y" if noun[2] == "ies" else "") + after[noun.end() :]
    elif (verb := _VERB.match(after)) and (is_you or Span(" and ") in value):
        after = f" {_AFTER_YOU.get(verb[1], verb[1])}{after[verb.end() :]}"
    return value, after.replace("(s)", "s")
