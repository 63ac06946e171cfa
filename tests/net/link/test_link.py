import shutil

import pytest

from client.net.link.messages import Step
from client.saves.journal import BadSave
from client.saves.reader import read, result_of
from client.table.local import resume
from engine.bots.asking import ask, next_prompt
from engine.bots.levels import make_bot
from engine.encounter.link.balance import Balance
from engine.encounter.link.messages import Ack, Commit, Ready, Request
from engine.encounter.options import Options
from engine.encounter.places import GATE
from engine.encounter.prompts import Fleet, moves_to
from engine.encounter.variants.wormholes.leaving import ENTER
from tests.net.link.linked import Linked, Side, save_the_example
from tests.net.wired import least


@pytest.fixture(autouse=True)
def prompt_bots(monkeypatch):
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)


def example(tmp_path, teams=False, **more):
    linked = Linked(
        *(Side(end, save, **more) for end, save in zip("AB", save_the_example(tmp_path, teams), strict=True))
    )
    people = linked.a.join("Ann"), linked.b.join("Cy"), linked.b.join("Bob")
    linked.connect()
    return linked, *people


def set_off(linked, ann, cy):
    linked.asked(cy, "launch")
    linked.asked(ann, "wormholes.enter")
    ann.answer(ENTER)
    linked.asked(ann, "wormholes.launch")
    ann.answer(Fleet(moves_to(GATE, {"blue 1": 3}), "green wormhole"))


def launch_red(linked):
    linked.until(lambda: linked.b.host.record.ledger.incoming)
    cy = next(member for member in linked.b.members if member.name == "Cy")
    linked.asked(cy, "launch")
    cy.answer(Fleet(moves_to(GATE, {"red 1": 2}), "yellow 1"))


def at_random(seed=1):
    """But never passing a wormhole by."""
    bot = make_bot("random", seed, "")

    def play(member):
        if prompt := next_prompt([member.question.prompt]):
            member.answer(ENTER if prompt.why == "wormholes.enter" else ask(bot, prompt, member.look).answer)

    return play


def only_jumping(member):
    """Takes every wormhole and otherwise does least, so no game is won: one planet of a system is ever attacked."""
    if prompt := next_prompt([member.question.prompt]):
        member.answer(ENTER if prompt.why == "wormholes.enter" else least(prompt))


def states(linked):
    return [side.table.match.state for side in (linked.a, linked.b)]


@pytest.mark.parametrize("fast", [True, False])
def test_people_stay_with_their_hosts_and_their_screens_follow_them(tmp_path, fast):
    linked, ann, cy, bob = example(tmp_path, fast=fast)
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    linked.until(
        lambda: bob.table().view.hand("blue") == ["attack 1"] and bob.table().view.encounter.offense == "green"
    )
    assert ann.table().view == linked.b.table.match.view("blue")
    assert (ann.table().sitters["blue"].name, bob.table().sitters["blue"].name) == ("Ann", "Bob")
    # Neither is told of the other's cards, though each now has the seat that saw them.
    assert b"attack 20" not in b"".join(payload for _, payload in bob.received + cy.received)
    assert b"\xa8attack 1" not in b"".join(payload for _, payload in ann.received + cy.received)


@pytest.mark.parametrize("kind", [Request, Ready, Commit, Ack])
@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("killed", ["", "a", "b"])
def test_a_jump_survives_a_cut_or_a_restart_around_each_message(tmp_path, kind, delivered, killed):
    linked, ann, cy, _ = example(tmp_path)
    balance = Balance(states(linked))
    linked.held = () if delivered else kind
    set_off(linked, ann, cy)
    if kind is not Request:
        launch_red(linked)
    if delivered:
        linked.until(lambda: any(isinstance(t, Step) and isinstance(t.message, kind) for t in linked.delivered))
    else:
        linked.until(lambda: linked.holding)
        linked.held = ()
    linked.cut()
    if killed:
        ann = getattr(linked, killed).restart().get("Ann", ann)
    linked.connect()
    if kind is Request:
        launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    linked.until(lambda: linked.a.host.record.ledger.jumps)
    balance.check(states(linked))
    assert [side.table.tally()["ships"] for side in (linked.a, linked.b)] == [77, 83]


def test_a_guest_who_reconnects_while_away_is_back_at_the_other_table(tmp_path):
    linked, ann, cy, _ = example(tmp_path)
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    linked.a.drop(ann)
    ann = linked.a.join("Ann")
    linked.asked(ann, "wormholes.aim")
    linked.a.host.cover("blue", True)
    linked.until(lambda: linked.b.table.match.game.encounter.planet)
    assert "blue" in linked.b.table.bots and "blue" not in linked.a.table.bots


@pytest.mark.parametrize("teams", [False, True])
def test_a_whole_game_with_guests_cuts_and_restarts_balances(tmp_path, teams):
    options = Options(players=3)
    linked = Linked(*(Side(end, tmp_path / end, options, guests=3, teams=teams) for end in "AB"))
    linked.connect()
    for side, name in zip((linked.a, linked.b) * 3, ("Ann", "Bob", "Cy", "Di", "Ed", "Flo"), strict=True):
        side.join(name)
    for jumps, side in enumerate((linked.a, linked.b), 1):
        linked.until(lambda jumps=jumps: len(linked.b.host.record.ledger.jumps) >= jumps, only_jumping)
        linked.cut()
        side.restart()
        linked.connect()
    linked.b.host.cover("green", True)
    linked.until(linked.over, at_random())
    for side in (linked.a, linked.b):
        side.table.close()
        assert all(member.table().standing.over for member in side.members)
    a, b = result_of(linked.a.save), result_of(linked.b.save)
    assert (a["jumps_out"], a["jumps_in"]) == (b["jumps_in"], b["jumps_out"])
    assert a["ships"] + b["ships"] == 120
    assert a["cards"] + b["cards"] == a["cards_at_start"] + b["cards_at_start"]
    assert a["winners"] and b["winners"] and (a["winners"] == b["winners"] or not teams)
    for side, result in ((linked.a, a), (linked.b, b)):
        side.restart()
        assert (side.table.match.state.winners, side.host.may_close()) == (result["winners"], True)


def test_after_severing_a_bot_plays_for_a_visitor_and_its_own_person_watches(tmp_path):
    linked, ann, cy, bob = example(tmp_path, sever=True)
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    linked.cut()
    linked.step(119)
    assert "blue" not in linked.b.table.bots
    linked.step(1)
    assert bob.table().seat is None
    linked.until(linked.over, at_random())
    assert "severed" in linked.a.host.objection(linked.b.host.hello())


def test_a_table_that_cannot_go_on_without_the_link_closes(tmp_path):
    linked, ann, cy, _ = example(tmp_path)
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.cut()
    linked.step(29)
    assert linked.b.screen.status != "ended"
    linked.step(2)
    assert linked.b.screen.problem == "Could not regain the link in 30 s."


@pytest.mark.parametrize(
    ("theirs", "cause"),
    [
        ({"options": Options(players=3)}, "number of players: 4 at one, and 3 at the other"),
        ({"options": Options(planets=4)}, "number of planets"),
        ({"options": Options(variants=("hidden powers",))}, "variants: none at one, and hidden powers"),
        ({"teams": True}, "in teams"),
        ({"options": Options(pool="all")}, "aliens to deal from: base at one, and all at the other"),
    ],
)
def test_tables_that_differ_are_refused_by_name(tmp_path, theirs, cause):
    a, b = Side("A", tmp_path / "A"), Side("B", tmp_path / "B", **theirs)
    assert cause in a.host.objection(b.host.hello())


def test_a_table_is_not_linked_to_another_game_or_to_an_older_copy(tmp_path):
    linked, ann, cy, _ = example(tmp_path)
    linked.b.table.flush()
    shutil.copy(linked.b.save, tmp_path / "old")
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.until(lambda: linked.a.host.record.ledger.jumps)
    assert "older copy" in linked.a.host.objection(Side("B", tmp_path / "old").host.hello())
    assert "same game" in linked.a.host.objection(Side("B", tmp_path / "new").host.hello())


def test_half_a_game_is_not_played_alone(tmp_path):
    save, _ = save_the_example(tmp_path)
    with pytest.raises(BadSave, match="one table of a wormhole game"):
        resume(save)


def test_teammates_whisper_across_the_link_and_nobody_else_hears(tmp_path):
    linked = Linked(*(Side(end, tmp_path / end, guests=2, teams=True) for end in "AB"))
    linked.connect()
    ann, cy, bob, di = linked.a.join("Ann"), linked.a.join("Cy"), linked.b.join("Bob"), linked.b.join("Di")
    linked.until(lambda: ann.table() and bob.table())
    ann.say("Stay put.", to="red")
    heard = linked.until(lambda: [line for line in bob.chat if line.name])
    assert [(line.name, line.text) for line in heard] == [("Ann", "Stay put.")]
    assert not any(line.name for member in (cy, di, linked.b.screen) for line in member.chat)
    linked.cut()
    ann.say("Hello?", to="red")
    linked.step()
    assert ann.take_notices() == ["Your teammate cannot be reached now."]


def test_only_the_end_that_dials_stops_trying_for_a_first_link(tmp_path):
    linked = Linked(*(Side(end, tmp_path / end) for end in "AB"))
    linked.step(200)
    assert (linked.a.screen.problem, linked.b.screen.problem) == ("", "Could not link in 30 s.")


def test_what_is_readied_outlives_a_reload_but_not_its_players_time_in_the_seat(tmp_path):
    linked, ann, cy, _ = example(tmp_path)
    linked.asked(cy, "launch")
    linked.asked(ann, "wormholes.enter")
    ann.table().ready("blue", "harvest.reap", True)
    linked.cut()
    ann = linked.a.restart()["Ann"]
    linked.connect()
    linked.asked(ann, "wormholes.enter")
    assert ann.table().readied("blue") == {"harvest.reap"}

    set_off(linked, ann, cy)
    launch_red(linked)
    linked.until(lambda: linked.a.host.record.ledger.jumps)
    linked.a.table.flush()
    assert (linked.a.table.readied("blue"), read(linked.a.save).readied) == (frozenset(), {})
