"""What the variants will do to the totals, as far as a seat can tell before the cards are revealed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.encounter.cards import HIDDEN, value_of
from engine.encounter.catalog import catalog
from engine.encounter.faces import Face
from engine.encounter.piece import Piece, place_of_ship
from engine.encounter.places import DEFENSE, FLEETS, OFFENSE, SIDES, Colour, Place, Side, as_side
from engine.encounter.variants import dreadnaughts, kickers, lucre
from engine.encounter.variants.advancements import marker, slots, stations, token_techs
from engine.encounter.variants.advancements.variant import CANNON, MARKER, PROMETHEUS
from engine.encounter.variants.moons import classic_faces, full, half, secret
from engine.encounter.variants.moons.moon import HALF, MOON, Moon
from engine.encounter.view import View

_LIKELY_KICKER = 2
BEFORE_PLANNING = ("regroup", "destiny", "launch", "alliance")


class Perk(NamedTuple):
    """What a piece adds to the side that its holder takes. It is optional unless it is `bound` to count."""

    holder: Colour
    amount: int
    role: Literal["any", "ally", "alone"] = "any"
    bound: bool = False


class Scale(NamedTuple):
    """What every ally's ships are multiplied by, while its holder is an ally; with no holder, always."""

    holder: Colour
    times: float


def holder_of(view: View, face: Face) -> Colour:
    """Of a face that is in force, or that the seat itself could turn up in time. Otherwise empty."""
    for piece in view.pieces.values():
        if piece.face == face.name and piece.kind == face.kind and not piece.spent:
            holder = piece.owner or view.occupant(piece.id)
            return holder if piece.face_up or (holder == view.seat and not piece.owner) else ""
    return ""


def _in_force(view: View, face: Face) -> Colour:
    shown = any(piece.face == face.name and piece.face_up for piece in view.pieces.values())
    return holder_of(view, face) if shown else ""


def occupants(view: View) -> list[Colour]:
    """One for each occupied moon."""
    return [colour for piece in view.pieces.values() if piece.kind == MOON and (colour := view.occupant(piece.id))]


def flat_bonuses(view: View) -> dict[Side, int]:
    now, bonuses = view.encounter, dict.fromkeys(SIDES, 0)
    for mark in now.marks:
        if mark.key == dreadnaughts.SUPPORT:
            bonuses[as_side(mark.text)] += mark.number
        elif mark.key == lucre.BONUS and (side := now.side_of(mark.player)):
            bonuses[side] += mark.number
    for side in SIDES if lucre.is_eon(view.options) else ():
        if main := view.players.get(now.main(side)):
            bonuses[side] += main.counters.get(lucre.LUCRE, 0)
    for side, moon in ((OFFENSE, full.offence), (DEFENSE, full.defence)) if view.pieces else ():
        if _in_force(view, moon):
            bonuses[side] += len(occupants(view))
    return bonuses


def perks(view: View, target: Place, defense: Colour) -> Iterator[Perk]:
    if colour := holder_of(view, secret.moon_solidarity):
        yield Perk(colour, len(occupants(view)), "ally", bound=True)
    if colour := holder_of(view, stations.laser):
        yield Perk(colour, stations.LASER_BONUS, "alone")
    undeclared, system = view.encounter.phase in BEFORE_PLANNING, view.system_of(target)
    for piece in view.pieces.values():
        if piece.kind == dreadnaughts.dreadnaught.name and undeclared and piece.system == system and piece.id != target:
            yield from (Perk(*crew) for crew in view.at(piece.id).items())
        elif piece.kind == CANNON and target in token_techs.covered(piece):
            yield Perk(piece.owner, token_techs.CANNON_BONUS)
        elif piece.kind == PROMETHEUS and _fights(view, piece, target, defense):
            yield Perk(piece.owner, token_techs.PROMETHEUS_BONUS, bound=True)
        elif piece.kind == MARKER and _has_flagship(view, piece.owner) and _fights(view, piece, target, defense):
            yield Perk(piece.owner, marker.BONUS)


def _has_flagship(view: View, colour: Colour) -> bool:
    return any(p.key == slots.flagship.key and p.owner == colour and not p.spent for p in view.pieces.values())


def _fights(view: View, ship: Piece, target: Place, defense: Colour) -> bool:
    place = place_of_ship(view.pieces, ship)
    return place in FLEETS.values() or (place == target and ship.owner == defense)


def scales(view: View) -> Iterator[Scale]:
    """Those that multiply come first, since a half is rounded down."""
    for odyssey, classic, times in (
        (secret.strengthen_allies, classic_faces.ally_double, 2),
        (secret.weaken_allies, classic_faces.ally_half, 0.5),
    ):
        if colour := _in_force(view, odyssey):
            yield Scale(colour, times)
        if _in_force(view, classic):
            yield Scale("", times)


def exchanges_cards(view: View) -> bool:
    """Whether attacks 40 and 04 count as each other."""
    return bool(_in_force(view, full.four_oh_four))


def reinforcement_boost(view: View, colour: Colour) -> int:
    """What each of a player's reinforcements adds beyond its value."""
    if _in_force(view, half.reinforce) != colour:
        return 0
    halves = [p for p in view.pieces.values() if p.face_up and view.count(colour, p.id) and moon_type(p) == HALF]
    return 2 * min(2, len(halves))


def moon_type(piece: Piece) -> str:
    """As far as the seat knows."""
    face = catalog().faces.get(piece.key)
    return face.type if isinstance(face, Moon) else piece.back


def allows_allies(view: View, target: Place) -> bool:
    return target not in view.pieces or view.pieces[target].kind == dreadnaughts.dreadnaught.name


def multipliers(view: View) -> dict[Side, int]:
    """Of the kickers that are still face down."""
    laid = [mark for mark in view.encounter.marks if mark.key == kickers.PLAYED]
    cards = {as_side(mark.text): card for mark in laid for card in view.zone(kickers.face_down(mark.player))}
    return {side: _LIKELY_KICKER if card == HIDDEN else value_of(card) for side, card in cards.items()}
