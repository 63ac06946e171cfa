"""A roster file, as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from engine.core.names import BadInput, match_name, plain
from engine.spectrum.cards import SUITS, Suit
from engine.spectrum.notation import name_of, number, read_line, words_of
from engine.spectrum.profiles import MOST_MODELS, Line, Profile, Roster

MOST_CHARACTERS = 50_000
LONGEST_ROW = 300

_NUMBERS = {"Speed": (0, 12), "Resolve": (1, 9), "Armour": (0, 5), "Wounds": (1, 9), "Count": (1, 6), "Command": (5, 9)}
_SLOTS = {f"{suit.title()} {side}": (suit, side) for suit in SUITS for side in ("action", "reaction")}
_REQUIRED = ("Speed", "Resolve", "Armour", "Wounds", *_SLOTS)
_ENTRIES = ("Roster", "Unit Name", "Keywords", "Qualities", *_NUMBERS, *_SLOTS)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))


@contextmanager
def _at(row: int) -> Iterator[None]:
    try:
        yield
    except BadInput as problem:
        raise BadInput(f"row {row}: {problem}") from None


class _Draft:
    """A unit, as far as it has been read."""

    def __init__(self, name: str, row: int) -> None:
        self.name, self.row = name, row
        self.rows: dict[str, int] = {}
        self.numbers: dict[str, int] = {}
        self.keywords: list[str] = []
        self.qualities: list[str] = []
        self.lines: dict[str, dict[Suit, Line]] = {"action": {}, "reaction": {}}
        self.wild: set[str] = set()

    def take(self, row: int, entry: str, value: str) -> None:
        if entry in self.rows:
            raise BadInput(f"{self.name} already has {entry!r}, in row {self.rows[entry]}")
        self.rows[entry] = row
        if entry in _NUMBERS:
            self.numbers[entry] = number(value.rstrip(' ."”“' if entry == "Speed" else " ."), entry, *_NUMBERS[entry])
        elif entry == "Keywords":
            self.keywords = words_of(value)
        elif entry == "Qualities":
            self.qualities = [match_name(word, ("Fly", "Fearless"), "quality") for word in words_of(value)]
        else:
            self._fill(*_SLOTS[entry], read_line(value))

    def _fill(self, suit: Suit, side: str, line: Line | None) -> None:
        if line is None:
            if side in self.wild:
                raise BadInput(f"a unit has at most one Wild {side}")
            self.wild.add(side)
        elif side == "action" and line.default:
            raise BadInput("only a reaction can be Default")
        elif side == "reaction" and line.simple:
            raise BadInput("only an action can be Simple")
        else:
            self.lines[side][suit] = line

    def profile(self) -> Profile:
        actions, reactions = ({s: lines[s] for s in SUITS if s in lines} for lines in self.lines.values())
        with _at(self.row):
            if missing := [entry for entry in _REQUIRED if entry not in self.rows]:
                raise BadInput(f"{self.name} has no {', '.join(missing)}")
            if not any(line.default for line in reactions.values()):
                raise BadInput(f"{self.name} needs a reaction with the Default keyword")
        return Profile(
            name=self.name,
            actions=actions,
            reactions=reactions,
            keywords=tuple(self.keywords),
            fly="Fly" in self.qualities,
            fearless="Fearless" in self.qualities,
            **{entry.lower(): value for entry, value in self.numbers.items()},
        )


def read_roster(text: str) -> Roster:
    """Raises BadInput, which names the row and the cause."""
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"a roster holds up to {MOST_CHARACTERS:,} characters")
    name, named_in = "", 1
    drafts: list[_Draft] = []
    for row, entry, value in _entries(text):
        with _at(row):
            if (entry == "Roster") == bool(name):
                raise BadInput("a file has one 'Roster: its name' row, before everything else")
            if entry == "Roster":
                name, named_in = name_of(value, "the roster"), row
            elif entry == "Unit Name":
                drafts.append(_Draft(name_of(value, "a unit"), row))
            elif drafts:
                drafts[-1].take(row, entry, value)
            else:
                raise BadInput(f"{entry!r} must come after a 'Unit Name:' row")
    if not drafts:
        raise BadInput(f"row {named_in}: a roster needs a 'Roster:' row and at least one 'Unit Name:'")
    return Roster(name, _profiles(drafts))


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    for row, typed in enumerate(re.split(r"\r*\n|\r", text.translate(_INVISIBLE)), 1):
        typed = " ".join(unicodedata.normalize("NFKC", typed).split())
        if not typed or typed.startswith("#"):
            continue
        with _at(row):
            if len(typed) > LONGEST_ROW:
                raise BadInput(f"a row has at most {LONGEST_ROW} characters")
            key, colon, value = typed.partition(":")
            if not colon:
                raise BadInput(f"{typed[:40]!r} is not an entry such as 'Speed: 6'; a comment starts with #")
            entry = match_name("Armour" if plain(key) == "armor" else key, _ENTRIES, "entry")
        yield row, entry, value.strip()


def _profiles(drafts: list[_Draft]) -> tuple[Profile, ...]:
    profiles: list[Profile] = []
    for draft in drafts:
        profile = draft.profile()
        with _at(draft.row):
            if any(plain(other.name) == plain(profile.name) for other in profiles):
                raise BadInput(f"there is already a unit called {profile.name}; use 'Count:' for copies")
        with _at(draft.rows.get("Command", 0)):
            if profile.command and (profile.count > 1 or any(other.command for other in profiles)):
                raise BadInput("a roster has at most one commander, whose Count is 1")
        profiles.append(profile)
        with _at(draft.rows.get("Count", draft.row)):
            if sum(other.count for other in profiles) > MOST_MODELS:
                raise BadInput(f"a roster has at most {MOST_MODELS} models")
    return tuple(profiles)
