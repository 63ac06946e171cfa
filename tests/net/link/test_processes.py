"""Linked tables over real sockets, on loopback."""

import json

import pytest

from benchmarks.lan_party import start_host
from client.cli.main import main
from client.net.api import HostSetup, JoinSetup, LinkSetup
from client.net.guest import join_table
from client.net.link.room import open_linked_table
from client.saves.reader import latest, read, result_of
from engine.encounter.places import FROZEN, GATE, total
from engine.encounter.prompts import Fleet, moves_to
from engine.encounter.variants.wormholes.leaving import ENTER
from tests.net.link.linked import save_the_example
from tests.net.wired import least, until


@pytest.fixture
def two_hosts():
    started = []

    def start(a, b):
        first, at_a = start_host("--port", 0, "--code", "TEST", "--link-port", 0, *a)
        started.append(first)
        link = [first.stderr.readline() for _ in range(2)][1].split()[-3]
        second, at_b = start_host("--port", 0, "--code", "TEST", "--link", link, *b)
        started.append(second)
        return started, at_a, at_b

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def listener(rooms):
    setup = HostSetup(bind="127.0.0.1", port=0, code="TEST", guests=0, seated=False)
    rooms.append(open_linked_table(setup, LinkSetup(port=0)))
    return rooms[-1]


def test_the_published_example_across_two_processes(tmp_path, two_hosts, rooms):
    saves = save_the_example(tmp_path)
    _, at_a, at_b = two_hosts(*(["--resume", save] for save in saves))
    for address, name in ((at_a, "Ann"), (at_b, "Cy"), (at_b, "Bob")):
        rooms.append(join_table(JoinSetup(address=address, code="TEST", name=name, headless=True)))
        until(rooms[-1].table, *rooms)
    ann, cy, bob = rooms

    def asked(room, why):
        """Ann and Cy do least meanwhile, and Bob is left as he is."""

        def has_come():
            for other in (ann, cy):
                question = other.table().open_question()
                if question and other is room and question.prompt.why == why:
                    return question
                if question and question.prompt.why not in ("launch", "wormholes.enter"):
                    other.table().answer(other.table().seat, question.number, least(question.prompt))
            return None

        return until(has_come, *rooms)

    def say(room, why, answer):
        question = asked(room, why)
        room.table().answer(room.table().seat, question.number, answer)

    asked(cy, "launch")
    say(ann, "wormholes.enter", ENTER)
    say(ann, "wormholes.launch", Fleet(moves_to(GATE, {"blue 1": 3}), "green wormhole"))
    until(lambda: latest(read(saves[1]).data, "link", dict, "link")["ledger"].get("incoming"), *rooms)
    say(cy, "launch", Fleet(moves_to(GATE, {"red 1": 2}), "yellow 1"))
    asked(ann, "wormholes.aim")
    until(lambda: bob.table().sitters["red"].bot and bob.table().view.encounter.offense != "blue", *rooms)
    at_b, at_a = ann.table().view, bob.table().view
    assert (at_b.hand("blue"), at_b.players["blue"].powers[0].alien) == (["attack 20", "morph"], "Clone")
    assert at_a.players["blue"].powers[0].alien == "Zombie"
    assert (at_b.count("red", FROZEN[GATE]), at_b.at(GATE), at_b.encounter.defense) == (2, {"blue": 3}, "green")
    assert (total(at_a.ships["blue"]), total(at_b.ships["blue"])) == (17, 23)
    assert sorted(at_b.encounter.link.markers) == ["green", "green", "red"]
    say(ann, "wormholes.aim", Fleet(aim="green 1"))
    asked(cy, "invite")
    view = cy.table().view
    assert (view.at(GATE), view.encounter.planet, view.encounter.phase) == ({"red": 2}, "yellow 1", "alliance")


def test_two_tables_of_bots_finish_in_teams_and_balance(tmp_path, two_hosts):
    flags = ["--teams", "--bots", "random", "--players", 3, "--seed", 4]
    hosts, _, _ = two_hosts([*flags, "--save", tmp_path / "A"], flags)
    outputs = [host.communicate(timeout=120) for host in hosts]
    assert [host.returncode for host in hosts] == [0, 0], outputs
    a, b = (json.loads(out) for out, _ in outputs)
    assert a == result_of(tmp_path / "A") and a["winners"] == b["winners"] != []
    assert (a["jumps_out"], a["jumps_in"]) == (b["jumps_in"], b["jumps_out"])
    assert all(a[key] + b[key] == a[f"{key}_at_start"] + b[f"{key}_at_start"] for key in ("ships", "cards"))
    assert not any("Traceback" in errors for _, errors in outputs)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--link {link} --code wrong", "The join code is wrong"),
        ("--link {link} --code TEST --players 3", "differ in their number of players"),
        ("--link {guests} --code TEST --teams", "in teams"),
    ],
)
def test_a_refused_link_exits_with_1(listener, flags, cause, capsys):
    flags = flags.format(link=listener.link_address, guests=listener.addresses[0]).split()
    assert main(["host", "--headless", "--json", "--bind", "127.0.0.1", "--port", "0", *flags]) == 1
    out, errors = capsys.readouterr()
    assert cause in errors and not out


def test_a_guest_at_the_links_port_is_told_so(listener, joined):
    guest = joined(listener, address=listener.link_address, headless=True)
    assert "for the other table" in until(lambda: guest.status == "ended" and guest.problem, guest)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--link-port 0 --secret-hands", "--secret-hands needs --teams"),
        ("--headless --teams", "--teams needs --link or --link-port"),
        ("--headless --link 127.0.0.1:1", "needs the other table's --code"),
        ("--headless --link 127.0.0.1:x --code a", "not an address"),
        ("--headless --link-port 70000", "0 to 65535"),
        ("--headless --link-port 0 --link 127.0.0.1:1", "not allowed with"),
        ("--headless --variants wormholes", "no variant"),
        ("--headless --link-port 0 --resume tests/saves/data/format-1.cosmic", "not a wormhole game"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(flags, cause, capsys):
    assert main(["host", "--bind", "127.0.0.1", "--port", "0", *flags.split()]) == 2
    out, errors = capsys.readouterr()
    assert cause in errors and not out and errors.count("\n") == 1
