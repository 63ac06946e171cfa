"""The searchable rules of Spectrum Cosmos, and which of them a question or an event leads to."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from client.spectrum.library import scenarios
from client.wording.leads import Subject
from client.wording.rules import Entry, Volume
from engine.spectrum.events import Event
from engine.spectrum.setup import Scenario

KIND, SHELF = "spectrum", "Spectrum"
OVERVIEW: Subject = KIND, "overview"


class _Rule(Struct, forbid_unknown_fields=True):
    shelf: str
    title: str
    gist: str
    text: dict[str, str]
    see: list[str]
    leads: list[str] = []


class _Rules(Struct):
    note: str
    entries: dict[str, _Rule]


@cache
def _rules() -> _Rules:
    return msgspec.convert(tomllib.loads((files("assets") / "spectrum" / "rules.toml").read_text("utf-8")), _Rules)


def volume() -> Volume:
    found = [
        Entry((KIND, key), rule.shelf, rule.title, rule.gist, [*rule.text.items()], [(KIND, see) for see in rule.see])
        for key, rule in _rules().entries.items()
    ]
    found += [_of_scenario(scenario, found[-1].shelf) for scenario in scenarios().values()]
    return Volume({entry.subject: entry for entry in found}, _rules().note)


def _of_scenario(scenario: Scenario, shelf: str) -> Entry:
    edges = f" West's units start with {scenario.west_edges} Edge each." * bool(scenario.west_edges)
    words = f"{scenario.aim} It lasts {scenario.rounds} rounds.{edges}"
    related = [(KIND, "winning"), *[(KIND, "beacons")] * bool(scenario.markers)]
    return Entry(("scenario", scenario.name), shelf, scenario.name, "Scenario", [("", words)], related)


def beside(other: Volume) -> Volume:
    """On one shelf after the other game's, and named, since a search then finds the rules of both."""
    entries = volume().entries
    for entry in entries.values():
        entry.shelf, entry.subtitle = SHELF, f"Spectrum Cosmos · {entry.subtitle}"
    return other._replace(entries=other.entries | entries)


def lead(*keys: str) -> Subject:
    """For the first key that has one."""
    rules = _rules().entries.items()
    return next(((KIND, name) for key in keys for name, rule in rules if key in rule.leads), OVERVIEW)


def of_event(event: Event) -> Subject:
    return lead("deploy" if event.text == "deployment" else event.text, event.kind)
