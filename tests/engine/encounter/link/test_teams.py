import pytest

from engine.core.prompts import IllegalAnswer
from engine.encounter.places import GATE
from engine.encounter.prompts import Fleet, moves_to
from tests.engine.encounter.link.pair import Pair, at_b, homes, lay

FIVE = homes("blue", 3, 3, 3, 3, 3, red_1=1, red_2=1, red_3=1, red_4=1, red_5=1)
TWO = homes("blue", 4, 4, 4, 3, 3, red_1=1, red_2=1)


def teams(**ledger):
    """Blue has five colonies at A, which has just made its victory check, and two at B."""
    a = lay("red", ["yellow"], ships={"blue": FIVE}, teams=True, step="victory")
    return Pair(a, at_b(ships={"blue": TWO}, hands={"red": ["attack 40"]}, teams=True), **ledger)


def land_as_ally(b):
    b.say("red", "invite", ["blue"])
    b.say("blue", "ally", "offense")
    b.say("blue", "ally offense", Fleet(moves_to(GATE, {"blue 1": 1})))
    b.play(red="attack 40", yellow="attack 10")


def test_24_eight_colonies_over_both_tables_end_both_at_once():
    pair = teams()
    pair.a.until("blue", "encounter card")
    assert pair.a.state.winners == []
    land_as_ally(pair.b)
    pair.talk()
    assert pair.a.state.winners == pair.b.state.winners == ["blue"]
    assert not pair.a.match.pending and not pair.b.match.pending
    pair.a.restart()
    assert pair.a.state.winners == ["blue"]


def test_a_team_table_waits_at_its_victory_check_for_the_link():
    pair = teams()
    pair.cut()
    land_as_ally(pair.b)
    assert pair.b.link.is_waiting()
    pair.b.restart()
    pair.connect()
    assert pair.a.state.winners == pair.b.state.winners == ["blue"]


def test_a_severed_team_game_is_played_to_five():
    pair = teams()
    pair.cut()
    while not pair.a.link.is_waiting():
        pair.a.pass_once()
    pair.a.link.elapse(120)
    pair.a.link.sever()
    assert pair.a.state.winners == ["blue"]


def test_another_way_of_winning_wins_for_the_team():
    b = at_b(aliens={"green": "Masochist"}, ships={"green": {"warp": 20}}, teams=True, step="start turn")
    pair = Pair(lay("red", ["yellow"], teams=True), b)
    assert pair.a.state.winners == pair.b.state.winners == ["green"]


def test_25_a_shared_hand_is_seen_by_the_teammate_alone():
    pair = teams()
    pair.b.link.huddle.share("blue")
    pair.talk()
    seen = {seat: pair.a.link.huddle.teammates_hand(seat) for seat in pair.a.state.players}
    assert seen == {"red": None, "blue": ["attack 8"], "green": None, "yellow": None}
    pair.b.link.huddle.stop_sharing("blue")
    pair.talk()
    assert pair.a.link.huddle.teammates_hand("blue") is None


def test_25_a_teammates_card_cannot_be_played():
    pair = teams()
    pair.b.link.huddle.share("red")
    pair.talk()
    pair.a.until("red", "encounter card")
    with pytest.raises(IllegalAnswer):
        pair.a.match.answer("red", pair.a.link.huddle.teammates_hand("red"))


def test_25_with_hands_kept_secret_teammates_can_still_talk():
    pair = teams(show_hands=False)
    with pytest.raises(IllegalAnswer, match="do not show"):
        pair.b.link.huddle.share("blue")
    pair.b.link.huddle.whisper("blue", "Stay put.")
    pair.talk(times=2)
    assert [pair.a.link.huddle.take_whispers(seat) for seat in ("red", "blue")] == [[], ["Stay put."]]


def test_without_teams_there_is_no_huddle():
    with pytest.raises(IllegalAnswer, match="no teams"):
        Pair().a.link.huddle.whisper("blue", "Hello")
