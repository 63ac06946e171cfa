from copy import deepcopy
from functools import cache, partial

import pytest
from msgspec.structs import replace

from client.table.connection import Sitter
from client.ui.screens import recap
from client.ui.screens.menu import MenuScene
from client.ui.screens.victory import RISE_SECONDS, VictoryScene
from client.wording import Words, plain
from engine.bots.asking import next_prompt
from engine.bots.levels import make_bot
from engine.encounter.events import SHIPS, Event
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import COLOURS, WARP
from engine.encounter.referee import position
from engine.encounter.state import Line
from engine.encounter.status import EncounterStatus


@cache
def finished(players):
    match, bot = Match(new_state(Options(players=players), 3)), make_bot("random", 3, "red")
    while prompt := next_prompt(match.pending.values()):
        match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))
    return match.view(None), [event.as_seen_by(None) for event in match.take_events()]


def test_the_chart_has_a_point_for_each_encounter_and_ends_at_the_score():
    view, events = finished(3)
    for colour, counts in recap.colonies_by_encounter(view, events).items():
        assert len(counts) == view.encounter.played + 1
        assert (counts[0], counts[-1]) == (0, view.players[colour].foreign_colonies)


def test_the_chart_of_a_position_starts_with_its_colonies(position_file):
    view = Match(position(position_file.read_text())).view(None)
    assert recap.colonies_by_encounter(view, []) == {"green": [0, 0], "purple": [1, 1], "red": [0, 0]}


def test_highlights():
    def battle(played, offense, defense, result):
        totals = {"offense": [Line("card", offense)], "defense": [Line("card", defense)]}
        status = EncounterStatus(offense="red", defense="blue", phase="", played=played, totals=totals, result=result)
        return Event("sync", encounter=status)

    events = [battle(1, 9, 40, "offense"), battle(2, 12, 12, "defense"), battle(3, 4, 9, "defense")]
    events += [
        Event("join", "green"),
        Event(SHIPS, "blue", target=WARP, count=3),
        Event(SHIPS, "red", target="gate", count=4),
    ]
    assert [(found.title, plain(found.sentence)) for found in recap.highlights(events, Words({}, None))] == [
        ("Biggest battle", "Red beat Blue with the lower total, 9 to 40"),
        ("Closest call", "Blue beat Red, 12 to 12"),
        ("Keenest ally", "Green joined 1 encounter"),
        ("Heaviest losses", "Blue lost 3 ships to the warp"),
    ]
    assert [found.title for found in recap.highlights(events[1:3], Words({}, None))] == ["Biggest battle"]


def test_a_key_during_the_rise_skips_it_and_does_not_start_a_rematch(user):
    view, events = finished(3)
    rematches = []
    scene = user.show(VictoryScene(user.app, view, Words({}, "red"), events, lambda: rematches.append(True)))
    user.press("return")
    assert not rematches and not scene.moving()
    user.press("return")
    assert rematches


@pytest.mark.parametrize("winners", [1, 2, 5])
def test_any_number_of_winners_with_long_names_fit(user, winners):
    view, events = finished(5)
    view = deepcopy(view)
    view.encounter = replace(view.encounter, winners=COLOURS[:winners])
    words = Words({colour: Sitter("Mohammed Wumbo") for colour in COLOURS}, None)
    user.show(VictoryScene(user.app, view, words, events, None))
    user.app.frame(RISE_SECONDS)
    assert not user.sees("go on")
    user.click("back")
    assert isinstance(user.app.scene, MenuScene)
