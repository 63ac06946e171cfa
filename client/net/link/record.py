"""What a linked table keeps in its save, and whether two such tables belong together."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from client.net.api import LinkSetup
from client.net.link.messages import LinkHello
from client.saves.reader import blaming, latest, read
from client.table.connection import Sitter
from engine.encounter.link.ledger import Ledger
from engine.encounter.options import Options
from engine.encounter.places import Colour

TAG = "link"
_SETTINGS = {
    "players": "number of players",
    "planets": "number of planets",
    "variants": "variants",
    "banned": "banned aliens",
    "alerts": "alert levels",
    "pool": "aliens to deal from",
}


class LinkRecord(Struct, tag=TAG, kw_only=True):
    ledger: Ledger
    game: str
    teams: bool
    partner: str = ""
    home: dict[Colour, Sitter] = {}
    """Who began at this table, and likewise `far`."""
    far: dict[Colour, Sitter] = {}
    at_start: tuple[int, int] | None = None
    """Ships and cards."""
    parted: bool = False
    setup: LinkSetup | None = None
    """How it was last linked, for going on from the menu."""
    sharing: list[Colour] = []
    """This host's people who show their hands to their teammates."""

    def hello(self, options: Options) -> LinkHello:
        ledger = self.ledger
        return LinkHello(
            self.game,
            self.partner,
            ledger.end,
            replace(options, aliens=()),
            self.teams,
            jumps_out=ledger.count(out=True),
            jumps_in=ledger.count(out=False),
            committed=bool(ledger.committed),
            heard=ledger.theirs.number,
            show_hands=ledger.show_hands,
        )

    def objection(self, options: Options, theirs: LinkHello) -> str:
        """Why the two tables cannot be linked, in words for both hosts; empty if they can."""
        mine = self.hello(options)
        if self.ledger.severed:
            return "The tables have been severed, and cannot be linked again."
        if self.partner not in ("", theirs.game) or theirs.partner not in ("", self.game) or theirs.end == mine.end:
            return "The two tables are not halves of the same game."
        for field in Options.__struct_fields__:
            here, there = (_worded(getattr(hello.options, field)) for hello in (mine, theirs))
            if here != there:
                name = _SETTINGS.get(field, field)
                return f"The tables differ in their {name}: {here[:200]} at one, and {there[:200]} at the other."
        if mine.teams != theirs.teams:
            return "One table plays in teams and the other does not."
        if mine.teams and mine.show_hands != theirs.show_hands:
            return "One table lets teammates show their hands and the other does not."
        agree = all(0 <= b.jumps_in - a.jumps_out <= a.committed for a, b in ((mine, theirs), (theirs, mine)))
        if not agree or theirs.heard > self.ledger.mine.number:
            return "One table was resumed from an older copy of its save."
        return ""


def _worded(setting: object) -> str:
    """The order in which things were chosen makes no difference."""
    if isinstance(setting, dict):
        setting = tuple(f"{name} {value}" for name, value in setting.items())
    return ", ".join(sorted(map(str, setting))) or "none" if isinstance(setting, tuple) else str(setting)


def saved_record(path: Path) -> LinkRecord | None:
    """None for a game at one table. Raises BadSave."""
    data = read(path).data
    with blaming(path):
        return latest(data, TAG, LinkRecord, "link")
