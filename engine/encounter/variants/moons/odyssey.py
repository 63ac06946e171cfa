"""The moons of Cosmic Odyssey: each lies by a planet, holds one ship, and is part of the colony there."""

from engine.core.prompts import PickOption, Prompt, Steps, Together
from engine.encounter.aliens.order import FIRST, LAST, LATER
from engine.encounter.effects import Variant
from engine.encounter.faces import PieceKind
from engine.encounter.game import Game
from engine.encounter.happenings import DealMade, Discarding, GameStart, PhaseEnded, PlanetLeaving
from engine.encounter.offers import ExtraTerm
from engine.encounter.piece import ANNEX, Piece
from engine.encounter.pieces import put_piece, remove_piece
from engine.encounter.places import OFFENSE, Colour, Place
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.queries import DealTerms
from engine.encounter.ships import move_ships, shift
from engine.encounter.variants.moons import bases, blue, cheesy, full, half, hub, party, quarter, secret
from engine.encounter.variants.moons.moon import MOON, moons_of
from engine.encounter.variants.moons.occupation import MOONS_A_SYSTEM, add_shared_rules, playable
from engine.encounter.variants.moons.sky_cities import CITIES, SKY_CITY, affected

DECK = moons_of(quarter, half, full, blue, secret, hub, bases, cheesy, party)
DRAFT, LANDING, MAY_LAND = "moon draft", "moon landing", "moon"
_DEALT = 3

moons = Variant(
    "moons",
    objection=lambda options: (
        "a game has one kind of moon: choose moons or classic moons" * ("classic moons" in options.variants)
    ),
)
moon_kind = PieceKind(moons, MOON, ANNEX, room=1, listed_as="moons", faces={moon.name: moon for moon in DECK})
city_kind = PieceKind(moons, SKY_CITY, holders=affected, faces={city.name: city for city in CITIES})
add_shared_rules(moons, hides_again=True)


@moons.rule(GameStart, order=LATER)
def draft(game: Game, _: GameStart) -> Steps[None]:
    """Each choice names a moon and the planet that it will lie by."""
    if game.pieces(MOON):  # A written position has laid its own.
        return
    deck = playable(DECK, game.options)
    game.state.shuffler.shuffle(deck)
    dealt = {colour: [deck.pop().key for _ in range(_DEALT)] for colour in game.colours}
    for kept in range(MOONS_A_SYSTEM):
        asks: list[Prompt] = [
            PickOption(_placings(game, colour, keys), player=colour, why=DRAFT, about={"second": kept})
            for colour, keys in dealt.items()
        ]
        chosen = yield Together(asks)
        for seat, colour in enumerate(game.colours):
            key, _at, planet = chosen[colour].rpartition("@")
            dealt[colour].remove(key)
            id_, face = f"{MOON} {seat * MOONS_A_SYSTEM + kept + 1}", key.partition(":")[2]
            put_piece(game, moon_kind.piece(id_, face, system=colour, planet=planet, face_up=False, known_to=(colour,)))


def _placings(game: Game, colour: Colour, keys: list[str]) -> list[str]:
    return [f"{key}@{planet}" for key in keys for planet in game.home_planets(colour) if not _moon_at(game, planet)]


def _moon_at(game: Game, planet: Place) -> Piece | None:
    return next((piece for piece in game.pieces_at(planet) if piece.kind == MOON), None)


def _vacant_moon(game: Game, planet: Place) -> Place:
    moon = _moon_at(game, planet) if planet else None
    return moon.id if moon and not game.occupant(moon.id) else ""


def _offer_landing(game: Game, me: Colour, planet: Place) -> Steps[None]:
    if (moon := _vacant_moon(game, planet)) and game.count(me, planet):
        game.cause = ""  # It is an ordinary choice of the game, and no effect's.
        about: dict[str, str | int] = {"place": planet, "moon": moon}
        fleet: Fleet = yield PickShips(
            me, {planet: 1}, [moon], 1, 1, optional=True, player=me, why=LANDING, about=about
        )
        yield from move_ships(game, me, fleet.moves, "moons.landed")


@moons.rule(Discarding, order=FIRST)
def land_after_a_win(game: Game, _: Discarding) -> Steps[None]:
    encounter = game.encounter
    if side := encounter.winner:
        me, planet = game.main(side), encounter.planet
        took_part = planet in encounter.disembarked.get(me, ()) if side == OFFENSE else True
        if took_part and encounter.engaged.get(me):
            yield from _offer_landing(game, me, planet)


@moons.rule(PhaseEnded)
def land_on_recolonising(game: Game, _: PhaseEnded) -> Steps[None]:
    if game.encounter.result == "recolonised" and game.encounter.phase == "launch":
        yield from _offer_landing(game, game.offense, game.encounter.planet)


@moons.rule(DealTerms)
def allow_landings(game: Game, terms: DealTerms) -> None:
    for giver in (game.offense, game.defense):
        for planet in game.settled(giver):
            if _vacant_moon(game, planet) and not game.colony(game.opponent(giver), planet):
                terms.extras.append(ExtraTerm(MAY_LAND, giver, planet, 1, with_colony=planet))


@moons.rule(DealMade, order=LAST)
def land_by_deal(game: Game, made: DealMade) -> Steps[None]:
    for taker in (game.offense, game.defense):
        terms = made.offer.get(game.opponent(taker))
        if terms and f"{MAY_LAND}:{terms.colony}" in terms.extras and not game.state.winners:
            yield from _offer_landing(game, taker, terms.colony)


@moons.rule(PlanetLeaving, order=LAST)
def leave_behind(game: Game, leaving: PlanetLeaving) -> None:
    """A planet that leaves the game takes its moon, and the ship there, by the general rule."""
    moon = _moon_at(game, leaving.planet)
    if moon and leaving.system not in ("", moon.system):
        for colour in game.at(moon.id):
            shift(game, colour, [Move(moon.id, moon.planet)])
        remove_piece(game, moon.id)
