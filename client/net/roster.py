"""Who is at a hosted table and where they sit. It is kept in the save, so that a resumed table knows its guests."""

from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from client.net.api import Member, Seat, TableRules
from client.net.text import clean_name
from client.saves.reader import blaming, latest, read
from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.core.names import BadInput
from engine.encounter.places import Colour

MOST_MEMBERS = 16
MOST_BANS = 100
HOST_ID = 0
_TAG = "lan"
ROSTER_MARK = msgspec.msgpack.encode("type") + msgspec.msgpack.encode(_TAG)
"""Not valid UTF-8, so no name in a save can spell it."""


def key_of(token: bytes) -> bytes:
    """All that the host keeps of a token, so that a copy of the save opens nobody's seat."""
    return sha256(token).digest()


class Person(Struct, kw_only=True):
    id: int
    name: str
    key: bytes = b""
    seat: Colour | None = None
    ready: bool = False


class Roster(Struct, tag=_TAG, kw_only=True):
    table: str
    code: str
    bind: str
    port: int
    rules: TableRules
    bots: dict[Colour, str] = {}
    people: list[Person] = []
    covered: list[Colour] = []
    banned: list[bytes] = []
    last_id: int = HOST_ID

    def level(self, seat: Colour) -> str:
        return self.bots[seat] if self.bots.get(seat) in LEVELS else DEFAULT_LEVEL

    def at(self, seat: Colour) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def with_key(self, key: bytes) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def with_id(self, number: int) -> Person:
        for person in self.people:
            if person.id == number:
                return person
        raise BadInput("That person has left.")

    def add(self, name: str, key: bytes, seat: Colour | None) -> Person:
        self.last_id += 1
        self.people.append(Person(id=self.last_id, name=self.free_name(name), key=key, seat=seat))
        return self.people[-1]

    def free_name(self, name: str, asker: Person | None = None) -> str:
        return clean_name(name, [person.name for person in self.people if person is not asker])

    def ban(self, person: Person) -> None:
        self.people.remove(person)
        self.banned = [*self.banned, person.key][-MOST_BANS:]

    def members(self, connected: set[int]) -> tuple[Member, ...]:
        return tuple(
            Member(id=p.id, name=p.name, seat=p.seat, ready=p.ready, connected=p.id in connected, host=p.id == HOST_ID)
            for p in self.people
        )

    def seats(self, colours: list[Colour], members: tuple[Member, ...], played: tuple[Colour, ...]) -> tuple[Seat, ...]:
        """`played` are the people's seats of a game that has started."""
        at = {member.seat: member for member in members}
        return tuple(Seat(c, self.level(c), at.get(c), c in self.covered, c in played and c not in at) for c in colours)

    def to_save(self) -> "Roster":
        return replace(self, people=[person for person in self.people if person.seat])


def saved_roster(path: Path) -> Roster | None:
    """The latest in a save; None for a game that was never hosted. Raises BadSave."""
    data = read(path).data
    with blaming(path):
        return latest(data, _TAG, Roster, "list of guests")
