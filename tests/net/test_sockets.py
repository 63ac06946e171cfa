"""Real connections to a table that each test opens on loopback."""

import asyncio
import contextlib
import socket
import threading
from threading import Event

import pytest

from client.net import door, handshake, wire
from client.net.api import TableRules
from client.net.discovery import _noted_ports
from client.net.hosting import was_hosted
from client.net.messages import Bye, Exchange, Hello, News, Ping, Ready
from client.net.text import code_secret, split_address
from client.net.tickets import last_table
from client.saves.shelf import list_saves
from client.saves.writer import Writer
from client.table.local import LocalTable
from engine.core.names import BadInput
from engine.encounter.options import Options
from tests.net.wired import until
from tests.table.driving import new_plan


def question(room):
    return room.table() and room.table().open_question()


def answer(room):
    asked = until(lambda: question(room), room)
    room.table().answer(room.me.seat, asked.number, asked.prompt.first_legal())


def plays_on(guest):
    answer(guest)
    return until(lambda: guest.table().acknowledged, guest)


@pytest.fixture
def game(hosted, joined, tmp_path):
    """The host's window and Ann, each at their first question."""
    host = hosted(guests=1, fast=True, save_to=tmp_path / "game.cosmic")
    ann = joined(host)
    until(lambda: question(host) and question(ann), host, ann)
    return host, ann


async def connect(host):
    return wire.Channel(*await asyncio.open_connection(*split_address(host.addresses[0])), wire.FROM_HOST)


async def enter(host):
    channel = await connect(host)
    await handshake.prove_as_guest(channel, code_secret(host.code))
    channel.send(Hello(bytes(32), "Clumsy"))
    return channel


async def farewell(channel):
    try:
        while not isinstance(message := await channel.receive(News | Bye | Ping), Bye):
            pass
    finally:
        channel.cut()
    return message.reason


def test_a_wrong_code_gets_nothing_and_puts_off_the_next_verdict(hosted, joined, monkeypatch):
    slowed = []
    monkeypatch.setattr("client.net.guards.Guesses.was_wrong", lambda _, address: slowed.append(address))
    host = hosted()
    guest = joined(host, code="NOPE")
    until(lambda: guest.status == "ended", host, guest)
    assert (guest.problem, guest.lobby, len(host.lobby.members)) == ("The join code is wrong.", None, 1)
    assert slowed == ["127.0.0.1"]
    delays = [0, 0.01, 0.01]
    monkeypatch.setattr("client.net.guards.Guesses.wait", lambda *_: delays.pop())
    right = joined(host, code="te-st")
    until(lambda: right.status == "connected", right)
    assert not delays


def test_the_right_code_fails_under_another_certificate(hosted, joined):
    host = hosted()
    host._door._certificate.digest = bytes(32)
    guest = joined(host)
    until(lambda: guest.status == "ended", guest)
    assert guest.lobby is None


def test_the_connection_is_tls_1_3(hosted):
    async def version(host):
        with contextlib.closing((await enter(host)).writer) as writer:
            return writer.get_extra_info("ssl_object").version()

    assert asyncio.run(version(hosted())) == "TLSv1.3"


@pytest.mark.parametrize(("theirs", "update"), [(0, "the host's computer"), (999, "this computer")])
def test_another_version_is_named_with_who_must_update(hosted, joined, theirs, update):
    with socket.create_server(("127.0.0.1", 0)) as other:
        guest = joined(hosted(), address=f"127.0.0.1:{other.getsockname()[1]}")
        with other.accept()[0] as connection:
            connection.sendall(b"COSMIC" + theirs.to_bytes(2, "big") + b"H")
            until(lambda: guest.status == "ended", guest)
    assert f"version {theirs} and this program speaks {wire.VERSION}. Update Cosmic Table on {update}" in guest.problem


def test_a_guest_of_another_version_is_told_the_host_s(hosted):
    with socket.create_connection(split_address(hosted().addresses[0]), timeout=20) as connection:
        connection.sendall(b"COSMIC\xff\xffJ")
        assert connection.recv(100) == b"COSMIC" + wire.VERSION.to_bytes(2, "big") + b"H"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (wire.framed(b"\xc1garbage"), "malformed"),
        (b"\x7f\xff\xff\xff", "the limit is 8192"),
        (wire.framed(b"\x91" * 8000), "nested"),
        (wire.framed(wire.encode(Hello(bytes(32), "Twice"))), "malformed"),
        (wire.framed(wire.encode(Ready(True))) * 1000, "too many messages"),
    ],
    ids=["garbage", "oversized", "nested", "out of place", "flood"],
)
def test_a_bad_message_costs_only_its_connection(game, data, cause):
    host, ann = game

    async def misbehave():
        channel = await enter(host)
        channel.writer.write(data)
        return await farewell(channel)

    assert cause in asyncio.run(misbehave())
    until(lambda: host.chat[-1].text == "Clumsy has left.", host)
    assert plays_on(ann)


def test_garbage_before_the_code_costs_only_its_connection(game):
    host, ann = game

    async def misbehave():
        for greeted in (False, True):
            channel = await connect(host)
            if greeted:
                await handshake.knock(channel, handshake.JOIN)
            channel.writer.write(b"GET / HTTP/1.1\r\n\r\n")
            with contextlib.suppress(OSError):
                assert b"Ann" not in await channel.reader.read()
            channel.cut()

    asyncio.run(misbehave())
    assert plays_on(ann)


def test_a_key_exchange_off_the_curve_is_refused(hosted, monkeypatch):
    async def agree(channel, side, *more, usual=handshake._agree):
        if side is handshake.SPAKE2_B:
            return await usual(channel, side, *more)
        await channel.receive(Exchange)
        channel.send(Exchange(b"A" + b"\2" * 32))
        raise wire.Refused(await farewell(channel))

    monkeypatch.setattr(handshake, "_agree", agree)
    with pytest.raises(wire.Refused, match="key exchange"):
        asyncio.run(enter(hosted()))


def test_idle_connections_are_limited_and_keep_nobody_out(game, joined):
    host, _ = game
    with contextlib.ExitStack() as stack:
        address = split_address(host.addresses[0])
        idle = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(door.MOST_STRANGERS + 5)]
        assert [connection.recv(1) for connection in idle[:5]] == [b""] * 5
        bob = joined(host, "Bob")
        assert until(bob.table, bob)


def test_a_guest_that_stops_reading_is_cut_off_at_the_backlog_limit(game):
    host, ann = game

    async def stop_reading():
        channel = await enter(host)
        channel.writer.transport.pause_reading()
        await asyncio.to_thread(until, lambda: len(host.lobby.members) == 3, host)
        visitor, backlogs = host.host._peers[host.lobby.members[-1].id], []

        def pour():
            for _ in range(400):
                visitor.send(Bye("x" * 100_000))
                backlogs.append(visitor.backlog())

        host._command(pour)
        await asyncio.to_thread(until, lambda: len(host.lobby.members) == 2, host)
        channel.cut()
        return backlogs

    backlogs = asyncio.run(stop_reading())
    assert wire.MOST_BACKLOG < max(backlogs) < wire.MOST_BACKLOG + 101_000 and backlogs[-1] == 0
    assert plays_on(ann)


def test_a_silent_guest_is_let_go(hosted, monkeypatch):
    host = hosted()

    async def sleep():
        channel = await enter(host)
        await asyncio.to_thread(until, lambda: len(host.lobby.members) == 2, host)
        monkeypatch.setattr(wire, "SILENCE_SECONDS", 0.05)
        channel.send(Ping())
        await channel.reader.read()
        channel.cut()

    asyncio.run(sleep())
    assert until(lambda: len(host.lobby.members) == 1, host)


def test_an_answer_is_acknowledged_only_once_it_is_on_the_disk(game, monkeypatch):
    host, ann = game
    writing, disk, usual = Event(), Event(), Writer._extend
    monkeypatch.setattr(Writer, "_extend", lambda *arguments: (writing.set(), disk.wait(30), usual(*arguments)))
    answer(ann)
    assert writing.wait(30)
    for _ in range(20):
        disk.wait(0.005)
        ann.poll()
        host.poll()
    assert not ann.table().acknowledged
    disk.set()
    assert until(lambda: ann.table().acknowledged, ann)


def test_with_nowhere_to_save_play_goes_on_and_nothing_is_called_saved(hosted, joined, tmp_path):
    (tmp_path / "file").touch()
    host = hosted(guests=1, seated=False, fast=True, save_to=tmp_path / "file" / "game.cosmic")
    ann = joined(host)
    answer(ann)
    until(lambda: question(ann), ann)
    until(lambda: any(seen[None].kind == "save failed" for seen in ann.table().take_events()), ann)
    assert not ann.table().acknowledged


def test_a_restarted_guest_has_its_seat_and_a_namesake_does_not(game, joined):
    host, ann = game
    namesake = joined(host)
    until(namesake.table, namesake)
    assert (namesake.me.name, namesake.me.seat) == ("Ann 2", None)
    ann.close()
    back = joined(host, last_table().name, address=last_table().address, code=last_table().code)
    assert until(lambda: question(back), back) == question(ann)


def test_the_name_taken_in_the_lobby_opens_the_seat_and_a_stranger_is_told_how(hosted, joined):
    host = hosted(fast=True)
    guest = joined(host, "Guest")
    until(lambda: guest.me, guest)
    guest.rename("Zoë")
    guest.set_ready(True)
    until(lambda: any(member.ready for member in host.lobby.members), host)
    host.start()
    asked = until(lambda: question(guest), guest)
    guest.close()
    until(lambda: not host.lobby.seats[1].member.connected, host)
    stranger = joined(host, "Bob")
    until(lambda: stranger.chat and "kept for Zoë" in stranger.chat[-1].text, stranger)
    back = joined(host, "Zoë")
    assert until(lambda: question(back), back) == asked and stranger.me.seat is None


def test_closing_frees_the_port_and_the_save_without_waiting_for_goodbyes(game, hosted, tmp_path, monkeypatch):
    host, _ = game
    saying, said, close = threading.Event(), threading.Event(), host._door.close

    async def slowly():
        await asyncio.to_thread(saying.wait, 60)
        await close()
        said.set()

    monkeypatch.setattr(host._door, "close", slowly)
    monkeypatch.setattr("client.net.background._CLOSING_SECONDS", 90)
    host.close()
    again = hosted(resume=tmp_path / "game.cosmic", port=None)
    assert again.port == host.port and not said.is_set()
    saying.set()
    assert said.wait(30)
    until(lambda: _noted_ports() == [host.port])


def test_a_resumed_table_has_its_port_code_guests_and_covered_seats(game, hosted, tmp_path):
    host, ann = game
    host.cover("red", True)
    until(lambda: ann.lobby.seats[0].covered, ann)
    asked, table = question(ann), ann.table()
    host.close()
    again = hosted(resume=tmp_path / "game.cosmic", port=None, code=None, fast=True)
    until(lambda: ann.table() is not table and question(ann), ann)
    assert (again.addresses, again.code, again.me.seat) == (host.addresses, "TEST", "red")
    assert question(ann).prompt == asked.prompt and ann.lobby.seats[0].covered


def test_a_game_begun_at_one_screen_can_go_on_over_the_network(hosted, joined, tmp_path):
    path = tmp_path / "local.cosmic"
    LocalTable(new_plan(1, people=("red", "green")), path).close()
    assert not was_hosted(path) and not was_hosted(tmp_path) and not was_hosted(tmp_path / "none")
    host = hosted(resume=path)
    ann = joined(host)
    assert until(lambda: question(ann), ann).prompt.player == "green"
    assert was_hosted(path)


def test_a_guest_gives_up_when_its_patience_ends(hosted, joined):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        guest = joined(hosted(), address=f"127.0.0.1:{closed.getsockname()[1]}", patience=0.2)
        until(lambda: guest.status == "ended", guest)
    assert guest.problem.startswith("Could not connect to 127.0.0.1:")


def test_a_guest_who_waits_is_told_that_the_host_has_a_new_table(game, hosted):
    host, ann = game
    host.close()
    hosted(port=host.port, code="NEW")
    assert until(lambda: ann.status == "ended" and ann.problem, ann).endswith("another table, with a new join code.")


def test_closing_a_lobby_sends_its_guests_home(hosted, joined):
    host = hosted()
    ann = joined(host)
    until(lambda: ann.lobby, ann)
    host.start()
    assert until(host.take_notices, host) == ["Not ready yet: Ann."]
    host.close()
    assert until(lambda: ann.problem, ann) == "The host has closed the table."


def test_a_table_that_cannot_open_says_why(hosted):
    with pytest.raises(BadInput, match=r"cannot listen on 127\.0\.0\.1:"):
        hosted(port=hosted().port)
    with pytest.raises(BadInput, match="3 to 5 players"):
        hosted(rules=TableRules(options=Options(players=9)))
    with pytest.raises(BadInput, match="beat_length"):
        hosted().configure(TableRules(beat_length=float("nan")))


def test_saving_over_a_file_loses_no_unfinished_game_and_no_other_document(hosted, tmp_path):
    path = tmp_path / "old.cosmic"
    LocalTable(new_plan(1, people=("red",)), path).close()
    unfinished = path.read_bytes()
    hosted(save_to=path)
    hosted(save_to=path)  # A lobby is no game to keep.
    assert [info.path.read_bytes() for info in list_saves()] == [unfinished]
    path.write_text("my notes")
    with pytest.raises(BadInput, match="not a Cosmic Table saved game"):
        hosted(save_to=path)
