"""Spectrum Cosmos on the tables, saves and network that it shares with Cosmic Encounter."""

import json
import shutil
import time
from math import inf
from pathlib import Path

import pytest

from client.cli.main import main
from client.net.api import HostSetup, JoinSetup, TableRules
from client.net.guest import join_table
from client.net.hosting import open_table
from client.net.messages import Opening, SkirmishPrompt, Update
from client.net.room import RoomCopy
from client.saves.shelf import list_saves, new_autosave_path
from client.spectrum.library import usual_setup
from client.table.connection import Sitter
from client.table.local import LocalTable, resume
from client.table.plan import skirmish_plan
from client.ui.spectrum.recording import SkirmishRecording
from engine.bots.spectrum.selfplay import make_bot
from engine.spectrum.cards import HIDDEN
from engine.spectrum.invariants import check_state
from engine.spectrum.setup import BLUE, RED, rival
from engine.spectrum.state import new_state
from tests.net.wired import Wired

KEPT = Path(__file__).parents[1] / "saves" / "data" / "spectrum-format-1.cosmic"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "home"))


def new_table(path, seed=2):
    sitters = {RED: Sitter("Red", "casual"), BLUE: Sitter("Bea")}
    return LocalTable(skirmish_plan(new_state(usual_setup(), seed), seed, sitters), path)


def answer(table, view, seat, question):
    table.answer(seat, question.number, make_bot("casual", 0, seat).answer(question.prompt, lambda: view))


def play(table, answers=inf):
    """Up to the next question after that many of the person's answers."""
    table.speed = inf
    while table.match.pending:
        table.tick(1e-6, True)  # So little that a busy machine cannot make the bot seem hung.
        table.take_events()
        if question := table.question(BLUE):
            if (answers := answers - 1) < 0:
                break
            answer(table, table.match.view(BLUE), BLUE, question)
    return table


def test_a_game_that_is_resumed_again_and_again_ends_as_one_that_never_stopped(capsys):
    path = new_autosave_path()
    table = new_table(path)
    while table.match.pending:
        before = play(table, 9).match
        table.close()
        table = resume(path)
        assert (table.match.state, table.match.pending) == (before.state, before.pending)
    board = play(new_table(None)).match.state.board
    assert table.match.state.board == board
    (listed,) = list_saves()
    assert (listed.finished, listed.skirmish.scenario) == (True, "Three Beacons")
    assert main(["replay", str(path), "--json"]) == 0
    points = {seat: side.points for seat, side in board.sides.items()}
    result = {"winners": list(board.winners), "scenario": "Three Beacons", "rounds": board.round, "points": points}
    assert json.loads(capsys.readouterr().out) == result


def test_a_save_of_the_first_version_opens_at_its_face_down_order_and_plays_out(tmp_path):
    table = resume(Path(shutil.copy(KEPT, tmp_path)))
    board = table.match.state.board
    assert (table.question(BLUE).prompt.why, board.round, len(board.orders)) == ("react", 3, 2)
    assert not table.take_events()
    check_state(play(table).match.state)
    assert board.winners
    table.close()


def secrets_in(events, seat):
    for event in events:
        if event.kind == "drew" and event.player != seat:
            yield from (card for card in event.cards if card != HIDDEN)
        if event.kind in ("declared", "answered") and event.order.action.card:
            for owner, play in (
                (event.order.player, event.order.action),
                (rival(event.order.player), event.order.reaction),
            ):
                if owner != seat and play and play.card and (play.card, play.suit) != (HIDDEN, None):
                    yield play


def test_the_replay_of_an_unfinished_game_keeps_its_secrets():
    recording = SkirmishRecording(KEPT)
    assert recording.seats == (None,)
    assert list(secrets_in(recording.events, None)) == []


def until(rooms, happened):
    deadline = time.monotonic() + 120
    while not happened():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.003)
        for room in rooms:
            room.poll()
            if table := room.table():
                table.take_events()
                table.tick(0, True)
                if (question := table.open_question()) and not table.obstacle:
                    answer(table, table.view, table.seat, question)


def test_a_lan_game_outlives_a_break_and_a_restart_and_no_message_holds_a_face_down_card(tmp_path, monkeypatch):
    heard, deliver = [], RoomCopy.deliver
    monkeypatch.setattr(RoomCopy, "deliver", lambda room, news: (heard.append((room, news)), deliver(room, news)))
    path, rules = tmp_path / "game.cosmic", TableRules(skirmish=usual_setup())
    rooms = [open_table(HostSetup(rules=rules, bind="127.0.0.1", port=0, seed=1, guests=1, fast=True, save_to=path))]
    try:
        for name, setup in (("Gus", {"bot": "casual"}), ("Wes", {"watch": True})):
            rooms.append(
                join_table(
                    JoinSetup(address=rooms[0].addresses[0], code=rooms[0].code, name=name, patience=120, **setup)
                )
            )
        _, guest, watcher = rooms
        until(rooms, lambda: watcher.table() and guest.table() and guest.table().view.round >= 2)
        guest.cut()
        watcher.say_phrase("join me")
        until(rooms, lambda: guest.table().view.round >= 3)
        rooms[0].close()
        rooms[0] = open_table(HostSetup(resume=path, fast=True))
        until(rooms, lambda: all(room.table() and room.table().standing.over for room in rooms))
    finally:
        for room in rooms:
            room.close()
    match = rooms[0].host.game.table.match
    for room, seat in zip(rooms, (RED, BLUE, None), strict=True):
        assert room.table().view == match.view(seat)
        events = [event for to, news in heard if to is room and isinstance(news, Update) for event in news.events]
        assert any(event.kind == "declared" and event.order.action.card == HIDDEN for event in events)
        assert list(secrets_in(events, seat)) == []
        assert {news.view.seat for to, news in heard if to is room and isinstance(news, Opening)} == {seat}


def test_a_guest_who_restarts_at_any_kind_of_prompt_gets_it_back():
    missing, wired = set(SkirmishPrompt.__args__), Wired(players=2, fast=True, skirmish=usual_setup())
    for name in ("Ann", "Bob"):
        wired.join(name, eager=True)
    wired.start()
    while missing:
        assert not wired.table.over, f"never asked: {missing}"
        for member in [member for member in wired.members if member.question]:
            if type(member.question.prompt) in missing:
                missing.remove(type(member.question.prompt))
                wired.drop(before := member)
                member = wired.join(before.name, eager=True)
                assert (member.me.seat, member.question) == (before.me.seat, before.question)
                assert member.look() == before.look()
            answer(member.table(), member.look(), member.me.seat, member.question)
        wired.step()


def test_a_headless_host_plays_it_among_bots(capsys):
    flags = ["--headless", "--fast", "--json", "--guests", "0", "--bind", "127.0.0.1", "--port", "0", "--seed", "1"]
    assert main(["host", "--spectrum", "observatory", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["scenario"] == "The Observatory"
    assert main(["host", "--spectrum", "observatory", "--players", "4", *flags]) == 2
