"""The scenarios and rosters that come with the game, and the rosters that players write."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from client.text_file import read_text_file
from engine.core.names import BadInput, match_name, plain
from engine.spectrum.profiles import Roster
from engine.spectrum.roster_text import MOST_CHARACTERS, read_roster
from engine.spectrum.setup import Scenario, Setup

_OURS = ("cinder-court", "aurora-survey-corps")


@cache
def scenarios() -> dict[str, Scenario]:
    data = files("assets").joinpath("spectrum/scenarios.toml").read_bytes()
    return {found.name: found for found in msgspec.toml.decode(data, type=dict[str, list[Scenario]])["scenario"]}


@cache
def rosters() -> tuple[Roster, Roster]:
    """Red's usual one, then Blue's."""
    red, blue = (files("assets").joinpath(f"spectrum/rosters/{name}.txt").read_text("utf-8") for name in _OURS)
    return read_roster(red), read_roster(blue)


def usual_setup() -> Setup:
    return Setup(scenarios()["Three Beacons"], rosters())


def scenario_called(typed: str) -> Scenario:
    known = scenarios()
    short = (found for name, found in known.items() if plain(name) == f"the{plain(typed)}")
    return next(short, None) or known[match_name(typed, known, "scenario")]


def load_roster(path: Path) -> Roster:
    """Raises BadInput, which names the file, the row and the cause."""
    text = read_text_file(path, "roster", MOST_CHARACTERS)
    try:
        return read_roster(text)
    except BadInput as problem:
        raise BadInput(f"{path.name}, {problem}") from None


def roster_called(typed: str) -> Roster:
    """A file, or else one of ours by its name or its first word."""
    ours = (roster for roster in rosters() if plain(typed) in (plain(roster.name), plain(roster.name.split()[0])))
    try:
        return load_roster(Path(typed))
    except BadInput:
        if roster := next(ours, None):
            return roster
        raise
