"""The two variants, their settings and their kinds of piece."""

from collections.abc import Callable
from itertools import count
from typing import TypeAlias

from engine.core.prompts import Steps
from engine.encounter.catalog import catalog
from engine.encounter.effects import Variant
from engine.encounter.faces import PieceKind, owner, resident_owner
from engine.encounter.game import Game
from engine.encounter.options import Options
from engine.encounter.piece import SLOT, Piece
from engine.encounter.places import Colour, Place

Moment: TypeAlias = Callable[[Game, Piece], Steps[None]]
Test: TypeAlias = Callable[[Game, Colour], bool]


def _objection(options: Options) -> str:
    if technology.name in options.variants:
        return "tech and advancements cannot be played together: advancements has its own rules for tech cards"
    if minor := next((name for name in options.aliens if name and catalog().aliens[name].minor), None):
        return f"{minor} is a minor alien: with advancements, only Slave Labor brings it into play"
    return ""


advancements = Variant("advancements", objection=_objection)
technology = Variant("tech")
research = Variant("research")
"""The rules that both have."""

ADVANCEMENT, TECH, STATION, MARKER = "advancement", "tech", "station", "marker"
ORDER, CANNON, PROMETHEUS = "order", "cannon", "prometheus"

advancement_kind = PieceKind(advancements, ADVANCEMENT, SLOT, holders=owner, needs_face=True, listed_as="advancements")
station_kind = PieceKind(advancements, STATION, holders=resident_owner, needs_face=True, listed_as="stations")
marker_kind = PieceKind(advancements, MARKER, holders=owner, is_ship=True)
all_techs = PieceKind(technology, TECH, SLOT, holders=owner, needs_face=True, listed_as="tech")
lab_techs = PieceKind(advancements, TECH, SLOT, holders=owner, needs_face=True)
for _variant in (advancements, technology):
    PieceKind(_variant, ORDER, holders=owner)
    PieceKind(_variant, CANNON, holders=owner)
    PieceKind(_variant, PROMETHEUS, holders=owner, is_ship=True)


def has_sheets(options: Options) -> bool:
    return advancements.name in options.variants


def free_id(game: Game, kind: str) -> Place:
    return next(id_ for number in count(1) if (id_ := f"{kind} {number}") not in game.state.pieces)


def owned(pieces: dict[Place, Piece], colour: Colour, kind: str) -> list[Piece]:
    return [piece for piece in pieces.values() if piece.kind == kind and piece.owner == colour]


def stock(game: Game, kind: str, faces: Callable[[], list[str]] | None = None) -> list[str]:
    """A deck, top last. It is shuffled when it is first needed, out of the faces that are not on the table."""
    stocks = game.state.stocks
    if kind not in stocks:
        in_play = [piece.face for piece in game.pieces(kind)]
        stocks[kind] = [face for face in (faces() if faces else game.kinds[kind].faces) if face not in in_play]
        game.state.shuffler.shuffle(stocks[kind])
    return stocks[kind]
