import pytest
from msgspec.structs import replace

from engine.core.prompts import IllegalAnswer
from engine.encounter.link.messages import Ack, Commit, Ready, Report, Request
from engine.encounter.link.tables import BadLink
from engine.encounter.places import GATE
from engine.encounter.state import Player, Sheet
from engine.encounter.variants.wormholes.variant import Traveller
from tests.engine.encounter.link.pair import Pair, at_a


def up_to(step):
    """Ann's jump, with that message saved by its sender and not yet delivered."""
    pair = Pair(at_a(hands={"blue": ["attack 20"]}))
    pair.b.until("red", "launch")
    pair.a.enter(3)
    if step is not Request:
        pair.carry(pair.a)
        pair.b.launch("red", 2, "yellow 1")
    for sender in [pair.b, pair.a][: {Commit: 1, Ack: 2}.get(step, 0)]:
        pair.carry(sender)
    return pair


def assert_one_jump(pair):
    pair.check()
    assert (pair.a.ships("blue"), pair.b.ships("blue"), pair.b.game.hand("blue")) == (17, 23, ["attack 20"])
    assert (len(pair.b.told("wormholes.arrived")), len(pair.a.told("wormholes.left"))) == (1, 1)
    assert not pair.a.link.is_waiting() and not pair.b.link.is_waiting()


def test_26_a_request_is_called_off_after_half_a_minute_without_a_link():
    pair = up_to(Request)
    pair.carry(pair.a)
    pair.cut()
    pair.a.link.elapse(29)
    assert pair.a.link.is_waiting()
    pair.a.link.elapse(1)
    assert (pair.a.asking, pair.a.game.at(GATE)) == (("blue", "wormholes.aim"), {"blue": 3})
    pair.connect()
    pair.b.launch("red", 2, "yellow 1")
    assert pair.b.asking == ("red", "invite")
    pair.check()


def test_a_request_that_finds_no_safe_point_is_called_off_after_five_minutes():
    pair = up_to(Request)
    pair.a.link.elapse(299)
    assert pair.a.link.is_waiting()
    pair.a.link.elapse(1)
    assert pair.a.asking == ("blue", "wormholes.enter")


def test_a_destination_that_is_ready_never_guesses():
    pair = up_to(Ready)
    pair.cut()
    for table in (pair.a, pair.b):
        table.link.elapse(1000)
    assert pair.b.link.is_waiting() and not pair.a.link.is_waiting()
    pair.connect()
    assert (pair.b.asking, pair.b.ships("blue")) == (("red", "invite"), 20)


def test_26_a_commit_that_comes_twice_makes_one_swap():
    pair = up_to(Commit)
    pair.cut()
    pair.a.link.elapse(1000)
    for table in (pair.a, pair.b):
        table.link.connected()
    pair.talk(times=2)
    assert_one_jump(pair)


@pytest.mark.parametrize("step", [Request, Ready, Commit, Ack])
@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("killed", ["", "a", "b", "ab"])
def test_a_jump_survives_a_cut_or_a_crash_around_each_message(step, delivered, killed):
    pair = up_to(step)
    if delivered:
        assert step in map(type, pair.carry(pair.a if step in (Request, Commit) else pair.b))
    pair.cut()
    for end in killed:
        getattr(pair, end).restart()
    pair.connect()
    if step is Request:
        pair.b.launch("red", 2, "yellow 1")
        pair.talk()
    assert_one_jump(pair)


def test_26_severing_undoes_a_jump_that_neither_table_has_applied():
    pair = up_to(Commit)
    pair.cut()
    with pytest.raises(IllegalAnswer, match="two minutes"):
        pair.a.link.sever()
    for table in (pair.a, pair.b):
        table.link.elapse(120)
        table.link.sever()
    assert (pair.a.asking, pair.b.asking) == (("blue", "wormholes.aim"), ("red", "invite"))
    assert pair.a.markers == pair.b.markers == []
    pair.connect()
    assert not pair.a.link.up
    pair.check()


def test_a_severed_table_keeps_a_jump_that_it_has_applied():
    pair = up_to(Ack)
    pair.cut()
    pair.b.link.elapse(120)
    pair.b.link.sever()
    pair.b.until("red", "invite")
    assert (pair.b.ships("blue"), pair.b.markers) == (23, [])


def test_no_wormhole_is_offered_while_the_link_is_down():
    pair = Pair(at_a(step="start turn", aliens={"red": "Dictator"}))
    pair.cut()
    pair.a.say("red", "dictator.destiny", ["destiny green"])
    assert pair.a.asking == ("blue", "launch")


SOUND = Traveller("blue", Player(), {"hand": ["attack 4"]}, 1)


@pytest.mark.parametrize(
    "message",
    [
        Request(1, replace(SOUND, colour="purple")),
        Request(1, replace(SOUND, ships=0)),
        Request(1, replace(SOUND, player=Player([Sheet("Nobody")]))),
        Request(1, replace(SOUND, cards={"hand": ["attack 99"]})),
        Request(1, replace(SOUND, cards={"sleeve": ["attack 4"]})),
        Report(9, {"purple": 1}),
    ],
)
def test_what_no_table_could_send_is_refused(message):
    link = Pair().b.link
    with pytest.raises(BadLink):
        link.receive(message)
    assert link.ledger.incoming is None and link.ledger.theirs.number < 9
