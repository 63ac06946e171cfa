"""What passes between two hosts besides the jump."""

import pytest

from client.net.link.messages import Lineup
from client.saves.reader import result_of
from client.saves.shelf import other_half
from engine.encounter.options import Options
from tests.net.link.linked import Linked, Side
from tests.net.link.test_link import at_random, example, launch_red, prompt_bots, set_off  # noqa: F401


def jumped(tmp_path, **how):
    linked, ann, cy, bob = example(tmp_path, **how)
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    return linked, ann, cy, bob


def said(member):
    return [line.text for line in member.chat if line.name]


def test_a_visitor_whispers_and_pleads_at_the_table_where_they_sit(tmp_path):
    linked, ann, cy, bob = jumped(tmp_path)
    pleas = []
    linked.b.table.bots["green"].hear = pleas.append
    linked.a.table.bots["green"].hear = lambda plea: pytest.fail("the old table heard it")
    ann.say("Psst", to="red")
    ann.say_phrase("join me", to="green")
    ann.say("Hello, all")
    linked.until(lambda: said(bob))
    assert (said(cy), said(bob), [plea.phrase for plea in pleas]) == (
        ["Psst", "Hello, all"],
        ["Hello, all"],
        ["join me"],
    )
    cy.say("Yes?", to="blue")
    linked.until(lambda: "Yes?" in said(ann))
    assert "Yes?" not in said(bob)


def test_a_shared_hand_follows_its_player_and_is_for_the_teammate_alone(tmp_path):
    linked, ann, cy, bob = jumped(tmp_path, teams=True)
    assert bob.lobby.link.teammates_hand is None
    ann.share_hand(True)
    assert linked.until(lambda: bob.lobby.link.teammates_hand) == ("attack 20", "morph")
    assert ann.lobby.link.teammates_hand is None and cy.lobby.link.teammates_hand  # Cy's teammate is a bot.
    assert b"attack 20" not in b"".join(payload for _, payload in cy.received + linked.a.screen.received)
    ann.share_hand(False)
    linked.until(lambda: bob.lobby.link.teammates_hand is None)


def test_secret_hands_are_not_shown_even_by_bots(tmp_path):
    linked = Linked(*(Side(end, tmp_path / end, guests=end == "A", teams=True, show_hands=False) for end in "AB"))
    linked.connect()
    ann = linked.a.join("Ann")
    linked.until(lambda: ann.table() and ann.table().view.hand("red"), at_random())
    ann.share_hand(True)
    linked.step()
    assert (ann.take_notices(), ann.lobby.link.teammates_hand) == (
        ["Teammates do not show their hands in this game."],
        None,
    )


def test_a_table_of_bots_keeps_the_pace_of_the_people_at_the_other(tmp_path):
    linked = Linked(*(Side(end, tmp_path / end, guests=end == "A", fast=False) for end in "AB"))
    linked.connect()
    linked.a.join("Ann")  # Who never chooses an alien.
    for _ in range(400):
        linked.step(1)
    assert linked.b.table.match.state.encounters_played == 1 and linked.b.table.link.is_waiting()


def test_each_host_keeps_both_saves_once_both_games_are_over(tmp_path):
    linked = Linked(*(Side(end, tmp_path / end, Options(players=3), seed=3) for end in "AB"))
    linked.connect()
    linked.until(linked.over)
    for side, other in ((linked.a, linked.b), (linked.b, linked.a)):
        other.table.close()
        assert result_of(other_half(side.save)) == result_of(other.save)


def test_a_host_killed_as_the_other_starts_is_still_its_partner(tmp_path):
    a, b = (Side(end, tmp_path / end, guests=end == "B") for end in "AB")
    linked = Linked(a, b)
    linked.connect()
    b.join("Bob")
    b.step()
    a.step()
    a.outbox.clear()
    a.host.hear_link(a, Lineup(b.host.record.home))
    linked.cut()
    assert a.host.game and not b.host.game
    linked.b = b = Side("B", b.save, guests=1)
    linked.connect()
    for _ in range(5):
        linked.step()
    bob = b.join("Bob")
    linked.until(lambda: bob.table() and a.table.link.up)
    assert (a.refusal, b.refusal) == ("", "")


def test_the_wait_for_a_safe_point_is_a_setting(tmp_path):
    linked, ann, cy, _ = example(tmp_path, jump_seconds=10)
    set_off(linked, ann, cy)
    linked.step(9)
    assert ann.lobby.link.pending
    linked.step(2)
    assert not ann.lobby.link.pending and linked.asked(ann, "wormholes.enter")
