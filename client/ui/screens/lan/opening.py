"""Opening a table on this computer, as it was laid last time."""

from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from client.net.api import HostSetup, JoinSetup, LinkSetup, Lobby, TableRules
from client.net.hosting import HostedRoom, open_table
from client.net.link.record import saved_record
from client.net.link.room import open_linked_table
from client.net.lobby_save import saved_lobby
from client.settings import LanChoices, SeatChoice, Settings, TableChoices
from client.ui.screens.lan.visit import Visit
from client.ui.screens.lineup import Lineup
from engine.core.names import BadInput
from engine.encounter.new_game import checked
from engine.encounter.options import Options

if TYPE_CHECKING:
    from client.ui.app import App

Setup = TypeVar("Setup", HostSetup, JoinSetup)
USUAL_NAMES = (HostSetup().name, JoinSetup(address="", code="").name)


def named(setup: Setup, settings: Settings) -> Setup:
    """With the remembered name, unless one was given."""
    return replace(setup, name=settings.lan.name) if setup.name in USUAL_NAMES and settings.lan.name else setup


def host(app: "App", setup: HostSetup, link: LinkSetup | None = None) -> HostedRoom:
    """Raises BadInput if the table cannot be opened."""
    setup = replace(setup, bind=setup.bind or app.bind)
    room = open_linked_table(setup, link) if link else open_table(setup)
    Visit(app, room, room.code, room.addresses, room).arrive()
    return room


def host_as_before(app: "App", second_table: bool = False) -> None:
    last = app.settings.lan
    lineup = Lineup(last.table, shared=False)
    try:
        options = checked(lineup.options())
    except BadInput:
        options = Options(players=len(lineup.seats))
    rules = TableRules(
        options=options,
        deal_seconds=last.table.deal_seconds,
        turn_seconds=last.turn_seconds,
        beat_length=last.beat_length,
        spectators=last.spectators,
    )
    bots = {colour: seat.bot for colour, seat in zip(lineup.colours, lineup.seats, strict=True) if seat.bot}
    link = LinkSetup(second_table=True, patience=inf) if second_table else None
    host(app, named(HostSetup(rules=rules, bots=bots), app.settings), link)


def host_again(app: "App", save: Path) -> None:
    record = None if saved_lobby(save) else saved_record(save)
    link = replace(record.setup, sever=False, patience=inf) if record and record.setup else None
    host(app, named(HostSetup(resume=save), app.settings), link)


def as_choices(lobby: Lobby) -> TableChoices:
    seats = [SeatChoice(bot=seat.bot) for seat in lobby.seats]
    return TableChoices(seats=seats, deal_seconds=lobby.rules.deal_seconds, options=lobby.rules.options)


def to_remember(lobby: Lobby, before: LanChoices) -> LanChoices:
    rules = lobby.rules
    return replace(
        before,
        table=as_choices(lobby),
        turn_seconds=rules.turn_seconds,
        beat_length=rules.beat_length,
        spectators=rules.spectators,
    )
