"""Leaving a game and coming back to it, and who may answer for a seat."""

import pytest

from client.net.hosted_game import EASY_BACKLOG, MOST_WISHES
from client.net.messages import Answer, AnyPrompt, ReadyCard, SetAsking, SkirmishPrompt
from engine.core.names import BadInput
from engine.encounter.options import Options
from tests.net.wired import Wired, seated


def events_of(table):
    return [seen[table.seat] for seen in table.history()]


def test_a_guest_who_restarts_at_any_kind_of_prompt_gets_it_back_with_the_whole_history():
    missing = set(AnyPrompt.__args__) - set(SkirmishPrompt.__args__)  # Those are in tests/spectrum.
    for seed in range(5):
        wired = Wired(seed=seed, fast=True, options=Options(players=3, aliens=("Gambler", "Mind", "Kamikaze")))
        for name in ("Ann", "Bob", "Cy"):
            wired.join(name, eager=True)
        wired.start()

        def due(wired=wired):
            return next((m for m in wired.members if m.question and type(m.question.prompt) in missing), None)

        while missing and not wired.table.over:
            wired.play(until=lambda wired=wired, due=due: due() or wired.table.over)
            if before := due():
                missing.remove(type(before.question.prompt))
                wired.drop(before)
                after = wired.join(before.name, eager=True)
                assert (after.me.seat, after.question) == (before.me.seat, before.question)
                assert after.table().view == before.table().view
                assert events_of(after.table()) == [event.as_seen_by(after.me.seat) for event in wired.host.game.log]
        if not missing:
            break
    assert not missing


def test_a_stranger_with_the_same_name_only_watches():
    wired, _, bob, _ = seated()
    wired.start_at()
    wired.drop(bob)
    stranger = wired.join("Bob", token="another")
    assert (stranger.me.name, stranger.me.seat, stranger.table().local) == ("Bob 2", None, ())
    assert not stranger.lobby.seats[1].member.connected


def test_a_second_connection_replaces_a_dead_one():
    wired, ann, *_ = seated()
    wired.start_at()
    assert wired.join("Ann").question.prompt.why == "launch"
    assert ann.problem == "Your seat has been opened somewhere else."


def test_the_host_can_give_away_only_an_absent_person_s_seat():
    wired, ann, bob, _, di = seated(4)
    wired.start_at()
    with pytest.raises(BadInput, match="not connected"):
        wired.host.give_seat("red", di.me.id)
    wired.drop(ann)
    wired.host.give_seat("red", di.me.id)
    assert wired.join("Ann").me.seat is None
    assert di.question == ann.question and di.table().view.hand("red") == ["attack 10"]
    assert bob.table().sitters["red"].name == "Di"


def test_a_bot_covers_until_the_person_takes_the_seat_back():
    wired, ann, bob, _ = seated()
    wired.start_at()
    wired.drop(ann)
    wired.host.cover("red", True)
    wired.play(until=lambda: bob.question)
    ann = wired.join("Ann")
    assert ann.lobby.seats[0].covered and bob.question.prompt.why == "invite"
    ann.cover_me(False)
    wired.play(until=lambda: ann.question)
    assert not bob.lobby.seats[0].covered


def test_a_kicked_player_s_seat_is_covered_and_not_up_for_grabs():
    wired, ann, bob, _ = seated()
    wired.start_at()
    wired.host.kick(ann.me.id)
    assert wired.join("Di").me.seat is None
    wired.play(until=lambda: bob.question)
    assert bob.lobby.seats[0].vacant and bob.lobby.seats[0].covered


@pytest.mark.parametrize(
    ("who", "sitting", "late", "answer", "problem"),
    [
        (0, "run/red", 1, {"moves": [["red 1", "gate", 1]], "aim": "blue 1"}, "no longer open"),
        (0, "old/red", 0, {"moves": [["red 1", "gate", 1]], "aim": "blue 1"}, "no longer open"),
        (1, "run/red", 0, {"moves": [["red 1", "gate", 1]], "aim": "blue 1"}, "no longer open"),
        (1, "run/blue", 0, {}, "no longer open"),
        (3, "run/", 0, {}, "no longer open"),
        (0, "run/red", 0, "nonsense", "not an answer"),
        (0, "run/red", 0, {"moves": [["red 1", "gate", 2**62]], "aim": "blue 1"}, "cannot be moved"),
    ],
)
def test_a_stale_out_of_turn_or_illegal_answer_changes_nothing(who, sitting, late, answer, problem):
    wired, *members = seated(4)
    wired.start_at()
    launch, events = members[0].question, len(wired.host.game.log)
    members[who].request(Answer(sitting, launch.number + late, answer))
    wired.step()
    assert problem in members[who].take_notices()[0]
    assert (members[0].question, len(wired.host.game.log)) == (launch, events)


def test_a_guest_s_wishes_take_bounded_room():
    wired, ann, *_ = seated()
    wired.start_at()
    for number in range(2 * MOST_WISHES):
        ann.request(SetAsking(f"card {number}", "never"))
        ann.request(ReadyCard(f"card {number}", True))
    wired.step()
    assert len(ann.table().standing.asking) == len(ann.table().readied("red")) == MOST_WISHES


def test_events_wait_in_the_log_for_a_guest_who_is_not_reading():
    wired, ann, _, _, fan = seated(4, fast=True)
    wired.start()
    fan.waiting_bytes, messages = EASY_BACKLOG + 1, len(fan.received)
    wired.play(until=lambda: len(wired.host.game.log) > 250)
    assert len(fan.received) == messages
    fan.waiting_bytes = 0
    wired.step()
    assert fan.table().view.ships == ann.table().view.ships and len(fan.received) == messages + 3


def test_the_others_hear_that_an_absent_person_s_seat_is_kept():
    wired, ann, bob, _ = seated()
    wired.start_at()
    wired.drop(bob)
    wired.step()
    assert ann.chat[-1].text == "Bob is offline. The seat is kept for them."
