"""Moons at a table of several people: hidden ones give nothing away, and votes have clocks."""

import pytest

from client.table.connection import Countdown, Sitter
from client.table.local import LocalTable, resume
from client.table.plan import GamePlan
from engine.core.prompts import IllegalAnswer
from engine.encounter.options import Options
from engine.encounter.referee import position
from engine.encounter.variants.moons import classic, odyssey
from tests.engine.duel import seat, written
from tests.table.driving import first_legal, kinds, open_question, play, say, sitters

pytestmark = pytest.mark.usefixtures("prompt_bots")
ALL = ["red", "blue", "green"]


def table_with(name, variant="moons", people=ALL, face_up=False, save_to=None):
    """Red, on the moon, attacks blue."""
    where = {"planet": "red 5"} if variant == "moons" else {"system": "red"}
    pieces = {"moon 1": {"face": name, "face_up": face_up, **where}}
    red, blue = seat("A10, +2", "Virus", aboard={"moon 1": 1}), seat("A8")
    state = position(written(red, blue, variants=[variant], pieces=pieces, encounter={"start": "turn"}))
    return LocalTable(GamePlan(state.options, 0, sitters(people), position=state), save_to)


def as_others_see(table):
    """All that blue, green and the public can observe of an encounter, frame by frame."""
    frames = []
    while not any((seen[0].kind, seen[0].player) == ("turn", "blue") for frame in frames for seen in frame[0]):
        if asked := open_question(table):
            say(table, asked[0], asked[1].prompt.first_legal())
        else:
            table.tick(0.5, True)
        events = [[event[seat] for seat in ("blue", "green", None)] for event in table.take_events()]
        frames.append((events, table.question("blue"), table.beat(), table.waiting_for(), table.idle()))
    return table.opening_view("blue"), frames


@pytest.mark.parametrize(("variant", "kind"), [("moons", odyssey.moon_kind), ("classic moons", classic.moon_kind)])
def test_the_others_see_the_same_whichever_moon_is_hidden(variant, kind):
    by_back = {}
    for moon in kind.faces.values():
        if moon.stays_hidden and (variant == "moons" or moon.name not in odyssey.moon_kind.faces):
            seen = as_others_see(table_with(moon.name, variant))
            assert seen == by_back.setdefault(kind.piece("", moon.name).back, seen), moon.name
    assert len(by_back) == (3 if variant == "moons" else 1)


def test_a_hidden_moon_is_used_on_request():
    table = table_with("Harvest")
    table.ready("red", "harvest.reap", True)
    play(table, first_legal, until=lambda: table.match.state.pieces["moon 1"].spent)
    assert len(table.match.game.hand("red")) == 8


@pytest.mark.parametrize(
    ("people", "given", "dealt"), [(1, {}, False), (2, {}, True), (2, {"party_moons": "off"}, False)]
)
def test_party_moons_are_dealt_by_default_among_two_or_more_people(people, given, dealt):
    seats = {colour: Sitter(colour, "" if index < people else "casual") for index, colour in enumerate(ALL)}
    table = LocalTable(GamePlan(Options(players=3, variants=("moons",), settings=given), 0, seats))
    assert (table.match.state.options.settings["party_moons"] == "on") == dealt


def accused(**more):
    table = table_with("Tongues", face_up=True, **more)
    table.ready("red", "tongues.call@blue", True)
    play(table, first_legal, until=lambda: (asked := table.question("blue")) and asked.prompt.why == "moons.plea")
    return table


def test_a_vote_lasts_twenty_seconds_and_silence_is_a_no():
    table = accused()
    with pytest.raises(IllegalAnswer):
        say(table, "blue", None)
    say(table, "blue", "contest it")
    table.tick(5, True)
    say(table, "red", "uphold the call")
    assert table.deal_clock() == Countdown(15, 20)
    table.tick(15, True)
    assert ("moons.dismissed" in kinds(table.take_events()), table.deal_clock()) == (True, None)


def test_a_vote_goes_on_after_a_reload(tmp_path):
    table = accused(save_to=tmp_path / "game")
    say(table, "blue", "contest it")
    say(table, "red", "uphold the call")
    table.close()
    table = resume(tmp_path / "game")
    play(table, until=lambda: table.question("green"))
    say(table, "green", "uphold the call")
    assert (table.question("blue").prompt.why, table.question("blue").prompt.cause) == ("lose", "moon:Tongues")
    table.close()
