"""Saved games for tests to read, and ways to rewrite them."""

from pathlib import Path

from client.saves import journal
from client.table.local import LocalTable
from tests.table.driving import new_plan, play

FORMAT_1 = Path(__file__).parent / "data" / "format-1.cosmic"
"""Written by the first version that saved games. Never regenerate it: every later version must read it."""


def saved_game(path, encounters=3, people=("red",), seed=3):
    """A table that has saved itself, closed at a question in that encounter."""
    table = LocalTable(new_plan(seed, people, level="casual"), path)
    state = table.match.state
    events = play(table, until=lambda: state.winners or (state.encounters_played >= encounters and table.idle()))
    table.close()
    return table, events


def records_of(data):
    return [journal.unpack(payload) for payload in journal.split(data)[0]]


def file_of(records):
    return journal.head() + b"".join(map(journal.record, records))


def items_of(records, kind):
    return [item for record in records for item in record if item["type"] == kind]
