"""Several people at one table: nobody learns from pauses or questions who holds what."""

from collections import Counter
from math import inf

import pytest

from client.table.local import LocalTable
from engine.core.prompts import IllegalAnswer
from engine.encounter.prompts import Act, Action
from tests.table.driving import (
    eager,
    encounter_over,
    first_legal,
    kinds,
    new_plan,
    offered,
    open_question,
    play,
    say,
    table_at,
)

pytestmark = pytest.mark.usefixtures("prompt_bots")
ALL = ["red", "blue", "green"]
VIRUS = {"red": "Virus"}


def as_others_see(table):
    """Everything that Red, Blue and the public can observe of an encounter, frame by frame."""
    frames, seats = [], [seat for seat in table.local if seat != "green"]
    while not any(event[None].kind == "turn" for frame in frames for event in frame[0]):
        if asked := open_question(table):
            say(table, asked[0], asked[1].prompt.first_legal())
        else:
            table.tick(0.1, True)
        events = [{seat: event[seat] for seat in (*seats, None)} for event in table.take_events()]
        questions = [table.question(seat) for seat in seats]
        frames.append((events, questions, table.beat(), table.waiting_for(), table.idle()))
    return frames


@pytest.mark.parametrize("people", [ALL, ["red", "blue"], ["blue", "green"]])
@pytest.mark.parametrize("card", ["cosmic zap", "emotion control", "ionic gas", "plague"])
def test_the_others_see_the_same_with_and_without_a_playable_card(people, card):
    def seen(held):
        return as_others_see(table_at(people, green=[held], aliens=VIRUS, more='start = "turn"'))

    assert seen(card) == seen("quash")


def test_a_super_flare_does_not_betray_itself_when_its_power_is_used():
    def seen(held):
        table = table_at(ALL, red=[held], aliens=VIRUS)
        return [([e["blue"] for e in frame[0]], *frame[2:]) for frame in as_others_see(table)]

    assert seen("flare Virus") == seen("quash")


def test_a_bot_acts_at_the_same_time_whether_or_not_a_person_could_have_gone_first():
    def seen(held):
        table = table_at(["red", "blue"], red=[held], green=["cosmic zap"], aliens=VIRUS, bots=eager)
        return [([e["blue"] for e in frame[0]], *frame[2:]) for frame in as_others_see(table)]

    assert seen("cosmic zap") == seen("quash")


def test_a_look_at_a_real_chance_is_like_a_bluff():
    def seen(held):
        table = at_announcement(green=[held])
        table.hold("green", True)
        table.tick(60, True)
        stopped = (table.beat(), table.waiting_for(), table.idle(), table.take_events())
        table.hold("green", False)
        return stopped, as_others_see(table)

    assert seen("cosmic zap") == seen("quash")


def at_beat(table, why):
    """Play until a beat runs at that moment."""
    events = []
    while not (table.beat() and events and events[-1][None].why == why):
        if asked := open_question(table):
            say(table, asked[0], asked[1].prompt.first_legal())
        else:
            table.tick(0.1, True)
        events += table.take_events()
    return table


def at_announcement(people=ALL, **position):
    return at_beat(table_at(people, aliens=VIRUS, **position), "Announced")


def test_a_beat_withholds_what_follows_and_waits_for_the_screen():
    table = at_announcement()
    total = table.beat().total
    table.tick(60, False)
    table.tick(total / 2, True)
    assert (table.beat().left, table.take_events(), table.waiting_for()) == (total / 2, [], ())
    table.tick(total / 2, True)
    assert table.take_events()


def test_stepping_in_gives_the_question_and_the_card_is_played():
    table = at_announcement(blue=["cosmic zap"], green=["cosmic zap"])
    assert table.question("green") is None
    table.hold("green", True)
    with pytest.raises(IllegalAnswer):
        say(table, "green", Action("artifact:Plague", "plague.infect", "plague"))
    say(table, "green", table.question("green").prompt.actions[0])
    assert [event[None].player for event in table.take_events() if event[None].kind == "use"] == ["green"]
    assert table.beat() and not table.holding("green")


def test_a_look_costs_those_earlier_in_the_order_nothing():
    table = at_announcement(blue=["cosmic zap"], green=["cosmic zap"])
    table.hold("green", True)
    say(table, "green", None)
    table.hold("blue", True)
    assert offered(table, "blue") == {"cosmic zap"} and table.question("green") is None


def test_two_who_step_in_act_in_the_order_of_the_rules():
    table = at_announcement(blue=["cosmic zap"], green=["cosmic zap"])
    for seat in ("green", "blue"):
        table.hold(seat, True)
    for seat in ("green", "blue"):
        say(table, seat, table.question(seat).prompt.actions[0])
    assert [event[None].player for event in table.take_events() if event[None].kind == "use"] == ["blue"]
    assert table.readied("green") == {"cosmic zap"}


def test_a_bluff_stops_the_beat_until_it_is_released():
    table = at_announcement()
    before = table.beat()
    table.hold("green", True)
    table.tick(60, True)
    assert (table.beat(), table.question("green"), table.take_events(), table.idle()) == (before, None, [], True)
    table.hold("green", False)
    table.tick(60, True)
    assert table.take_events()


def test_stepping_in_reaches_a_chance_between_two_beats():
    table = at_beat(table_at(ALL, red=["flare Zombie"]), "Reinforcing")
    table.hold("red", True)
    assert table.question("red") is None
    table.hold("red", False)
    play(table, first_legal, until=lambda: offered(table, "red") or encounter_over(table)())
    assert offered(table, "red") == {"flare Zombie"}


def test_one_beat_serves_windows_that_follow_each_other():
    table = at_beat(table_at(ALL, red=["flare Loser"]), "AlliancesFormed")
    table.hold("red", True)
    assert table.question("red").prompt.why == "BeforeSelection"
    say(table, "red", table.question("red").prompt.actions[0])
    assert "use" in kinds(table.take_events())


def test_a_hold_between_beats_stops_the_next_one():
    table = table_at(ALL)
    table.hold("green", True)
    at_beat(table, "AlliancesFormed").tick(60, True)
    assert table.beat().left == table.beat().total


def test_a_readied_card_is_asked_about_and_a_public_power_always_is():
    table = table_at(ALL, green=["cosmic zap", "ionic gas"], aliens={"blue": "Clone", **VIRUS})
    table.ready("green", "cosmic zap", True)
    asked = []

    def note(prompt):
        if isinstance(prompt, Act):
            asked.append((prompt.player, prompt.why, table.waiting_for()))
        return prompt.first_legal()

    play(table, note, until=encounter_over(table))
    assert asked == [("green", "Announced", ()), ("blue", "Discarding", ("blue",))]


def test_infinite_speed_drops_the_beats():
    table = table_at(ALL, aliens=VIRUS)
    table.speed = inf
    assert "outcome" in kinds(
        play(table, first_legal, until=lambda: not open_question(table) or encounter_over(table)())
    )


def test_beats_add_at_most_eight_seconds_to_an_encounter_in_which_nobody_reacts():
    waits, reacted = Counter(), set()
    for seed in range(4):
        table = LocalTable(new_plan(seed, ["red", "blue", "green", "yellow", "purple"], players=5))
        view = table.opening_view(None)
        while view.encounter.played < 25 and not table.match.state.winners:
            if beat := table.beat():
                waits[seed, view.encounter.played] += beat.left
                table.tick(beat.left, True)
            events = play(table, until=lambda table=table: table.beat() or table.match.state.winners)
            for event in events:
                view.apply(event[None])
                if event[None].kind == "use" and event[None].cards:
                    reacted.add((seed, view.encounter.played))
    quiet = [seconds for encounter, seconds in waits.items() if encounter not in reacted]
    assert len(quiet) > 30 and max(quiet) <= 8
