import pytest

from client.net.api import TableRules
from client.net.messages import Say
from client.net.roster import MOST_MEMBERS
from engine.core.names import BadInput
from engine.encounter.options import Options
from tests.net.wired import Wired, seated


def said(member):
    return [line.text for line in member.chat if line.name]


def test_guests_take_free_seats_and_the_rest_watch():
    wired, ann, *_, di = seated(4)
    assert [(m.name, m.seat) for m in ann.lobby.members] == [
        ("Ann", "red"),
        ("Bob", "blue"),
        ("Cy", "green"),
        ("Di", None),
    ]
    di.sit("red")
    wired.step()
    assert di.take_notices() == ["That seat is not free."]
    ann.sit(None)
    di.sit("red")
    di.rename("Bob")
    wired.step()
    assert (ann.me.seat, ann.lobby.seats[0].member.name) == (None, "Bob 2")


def test_the_game_starts_when_all_are_ready_with_bots_in_the_other_seats():
    wired, ann, bob = seated(2)
    wired.host.set_bot("green", "random")
    ann.set_ready(True)
    with pytest.raises(BadInput, match="Not ready yet: Bob"):
        wired.host.start()
    wired.start()
    assert [(s.name, s.bot) for s in bob.table().sitters.values()] == [("Ann", ""), ("Bob", ""), ("Green", "random")]
    assert bob.table().local == ("blue",)
    bob.sit("green")
    wired.step()
    assert bob.take_notices() == ["The game has already started."]


def test_new_rules_need_a_new_ready_and_move_people_off_seats_that_go():
    wired, ann = seated(1, players=5)
    ann.sit("purple")
    ann.set_ready(True)
    wired.host.configure(TableRules(options=Options(players=3)))
    wired.step()
    assert (ann.me.seat, ann.me.ready, len(ann.lobby.seats)) == ("red", False, 3)


def test_a_table_cannot_shrink_below_its_people():
    wired, *_ = seated(4, players=4)
    with pytest.raises(BadInput, match="More people"):
        wired.host.configure(TableRules(options=Options(players=3)))


def test_a_kicked_guest_stays_out():
    wired, ann, bob = seated(2)
    wired.host.kick(bob.me.id)
    again = wired.join("Bob")
    assert bob.problem == again.problem == "The host has removed you from the table."
    assert [member.name for member in ann.lobby.members] == ["Ann"]


def test_spectators_can_be_refused_and_never_fill_a_seat_s_place():
    wired, *_, di = seated(4, spectators=False)
    assert (di.status, di.lobby) == ("ended", None)
    wired = Wired()
    *_, last = [wired.join(f"Fan {number}", watch=True) for number in range(MOST_MEMBERS)]
    assert last.problem == "The table is full."
    assert wired.join("Ann").me.seat == "red"


def test_a_whisper_reaches_only_its_two_ends_even_in_the_backlog():
    wired, ann, bob, cy = seated()
    wired.start()
    ann.say("all")
    ann.say("psst", to="blue")
    cy.say_phrase("stay out")
    late = wired.join("Di")
    wired.drop(bob)
    assert said(ann) == said(wired.join("Bob")) == ["all", "psst", "Stay out of this."]
    assert said(cy) == said(late) == ["all", "Stay out of this."]
    assert not any(b"psst" in payload for member in (cy, late) for _, payload in member.received)


def test_the_host_cleans_and_rations_chat():
    wired, ann, bob = seated(2)
    ann.request(Say("<img src=x>\0\u202e\nhi"))
    ann.request(Say("\u200b"))
    for _ in range(20):
        ann.say("again")
    wired.step()
    assert said(bob) == ["<img src=x> hi", *["again"] * 8]
    assert set(ann.take_notices()) == {"That is too much at once. Wait a moment."}


def test_a_rematch_is_a_new_table_for_the_same_people():
    wired, ann, _ = seated(2, fast=True)
    wired.start()
    first = ann.table()
    with pytest.raises(BadInput, match="already started"):
        wired.host.start()
    wired.play()
    wired.host.start()
    wired.step()
    assert first.view.encounter.winners and not ann.table().view.encounter.winners
    assert ann.table().local == ("red",)


def test_a_set_phrase_reaches_the_bots_that_it_is_said_to():
    wired, ann = seated(1)
    wired.start_at()
    ann.say_phrase("join me")
    ann.say_phrase("stay out", to="green")
    heard = {seat: [plea.phrase for plea in bot.bot.pleas] for seat, bot in wired.table.bots.items()}
    assert heard == {"blue": ["join me"], "green": ["stay out"]}
