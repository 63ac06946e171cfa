"""The marker ship, which is a player's Salvage Vessel and its Flagship, with one charge for both."""

from engine.core.prompts import PickOption, PickPlace, Steps
from engine.encounter.artifacts import GASSED
from engine.encounter.cards import DISCARD, hand_of
from engine.encounter.conditions import both_attack, every
from engine.encounter.game import Game
from engine.encounter.happenings import (
    Discarding,
    EncounterStart,
    OutcomeKnown,
    Reinforcing,
    Retrieved,
    TurnBeginning,
    Window,
)
from engine.encounter.phases.steps import Step
from engine.encounter.piece import LIMBO, Piece, place_of_ship, special_ships
from engine.encounter.pieces import change_piece, put_piece
from engine.encounter.piles import move_cards
from engine.encounter.places import GATE, GONE, GUARD, WARP, Colour, Place
from engine.encounter.prompts import Move, PickShips
from engine.encounter.queries import Totals
from engine.encounter.rewards import reward
from engine.encounter.ships import dismiss, move_ships
from engine.encounter.state import Line, Mark
from engine.encounter.variants.advancements import cards
from engine.encounter.variants.advancements.slots import flagship, salvage_vessel
from engine.encounter.variants.advancements.variant import MARKER, advancements, free_id, marker_kind, owned
from engine.encounter.view import View

BONUS = 3
SALVAGE = 2
LEADING, SALVAGING = "flagship.leading", "salvage_vessel.salvaging"
_DUE = "recharges"
"""The note on a marker whose owner's turn it is."""
_OUTCOME_FIXED = (Step.DISMISS_ALLIES, Step.DEAL, Step.OUTCOME_KNOWN, Step.CASUALTIES, Step.PENALTIES, Step.LAND)


def marker_of(game: Game, me: Colour) -> Piece | None:
    return next(iter(owned(game.owned_by(me), me, MARKER)), None)


def _place(game: Game, me: Colour) -> Place:
    marker = marker_of(game, me)
    return place_of_ship(game.state.pieces, marker) if marker else ""


def engaged(game: Game, me: Colour, _: object = None) -> bool:
    return bool(game.encounter.planet) and _place(game, me) in game.engaged_ships(me)


def _in_hand(pieces: dict[Place, Piece], planets: dict[Place, Colour], me: Colour) -> bool:
    """It is charged, and neither in the warp nor captured."""
    places = [place_of_ship(pieces, marker) for marker in owned(pieces, me, MARKER) if not marker.spent]
    aboard = [place for place in places if place in pieces and pieces[place].berth != LIMBO]
    return bool(aboard) or any(place in planets or place in (GATE, GUARD) for place in places)


def charged(game: Game, me: Colour, _: object) -> bool:
    return _in_hand(game.state.pieces, game.state.planets, me) and _place(game, me) not in game.warp_worlds


def _if_charged(view: View) -> list[str]:
    return [""] * _in_hand(view.pieces, view.planets, view.seat or "")


def _spend(game: Game, me: Colour) -> Piece:
    marker = marker_of(game, me)
    assert marker
    change_piece(game, marker.id, spent=True)
    return marker


# Placing and charging it


def _carriers(game: Game, me: Colour, places: list[Place]) -> list[Place]:
    """Each place that has a plain ship, and each other special ship at those places."""
    ships = special_ships(game.state.pieces, me)
    others = {id_: place for id_, place in ships.items() if game.state.pieces[id_].kind != MARKER and place in places}
    return [place for place in places if game.count(me, place) > list(others.values()).count(place)] + list(others)


def _berths(game: Game, me: Colour) -> list[Place]:
    return _carriers(game, me, list(game.losable(me))) or _carriers(game, me, [WARP])


def _commission(game: Game, slot: Piece) -> Steps[None]:
    me, marker = slot.owner, marker_of(game, slot.owner)
    staying = marker is not None and bool(marker.rides)
    place = yield PickPlace(_berths(game, me), optional=staying, player=me, why="advancements.marker")
    if marker:
        change_piece(game, marker.id, spent=False, rides=place or marker.rides)
    else:
        put_piece(game, marker_kind.piece(free_id(game, MARKER), owner=me, rides=place))
    if place:
        game.tell("advancements.marked", me, target=place)


for _face in (salvage_vessel, flagship):
    _face.can_finish = lambda game, me: bool(_berths(game, me))
    _face.finished = _commission


@advancements.rule(EncounterStart)
def note_the_turn(game: Game, _: EncounterStart) -> None:
    if not game.encounter.extra and (marker := marker_of(game, game.encounter.turn_of or game.offense)):
        change_piece(game, marker.id, note=_DUE)


@advancements.rule(TurnBeginning)
def recharge(game: Game, _: TurnBeginning) -> None:
    """Nothing happens between the end of one turn and this."""
    for marker in game.pieces(MARKER):
        if marker.note == _DUE:
            change_piece(game, marker.id, spent=False, note="")
            if marker.spent:
                game.tell("advancements.recharged", marker.owner)


def lost_for_good(game: Game, me: Colour, retrieved: Retrieved) -> bool:
    regrouping = game.encounter.step == Step.REGROUP and me == game.offense == retrieved.player
    place = _place(game, me)
    return regrouping and marker_of(game, me) is not None and (not place or place.endswith(GONE))


def _returned(game: Game, me: Colour) -> list[Place]:
    return _carriers(game, me, list(game.colonies(me)) or [GATE])


@advancements.action(Retrieved, when=every(lost_for_good, lambda game, me, _: bool(_returned(game, me))), quiet=True)
def refit(game: Game, me: Colour, _: Retrieved) -> Steps[None]:
    marker = marker_of(game, me)
    assert marker
    place = yield PickPlace(_returned(game, me), player=me, why="advancements.marker")
    change_piece(game, marker.id, rides=place)
    game.tell("advancements.marked", me, target=place)


# Salvage Vessel


@advancements.rule(OutcomeKnown)
def note_the_winners(game: Game, _: OutcomeKnown) -> None:
    for colour, _piece in game.held(salvage_vessel.key):
        if game.won(colour) and engaged(game, colour):
            game.mark(SALVAGING, colour, secret=True)


def _spoils(game: Game) -> list[str]:
    return ["take rewards"] * (not game.marked(GASSED)) + ["salvage a tech"] * cards.can_draw(game)


@salvage_vessel.action(
    Discarding, when=lambda game, me, _: bool(game.marked(SALVAGING, me) and _spoils(game)), passive=True
)
def salvage(game: Game, me: Colour, _: Discarding) -> Steps[None]:
    if (yield PickOption(_spoils(game), player=me, why="salvage_vessel.spoils")) == "take rewards":
        yield from reward(game, me, SALVAGE)
    else:
        yield from cards.draw_techs(game, me, SALVAGE)


@salvage_vessel.action(
    Window,
    when=every(charged, lambda game, me, _: bool(game.zone(DISCARD))),
    on_request=True,
    askable=lambda view: _if_charged(view) * bool(view.zone(DISCARD)),
    passive=True,
)
def tractor_beam(game: Game, me: Colour, _: Window) -> None:
    _spend(game, me)
    move_cards(game, game.zone(DISCARD)[-1:], DISCARD, hand_of(me))


# Flagship


@flagship.action(Reinforcing, when=every(engaged, both_attack), times="encounter", passive=True)
def lead(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(LEADING, me, secret=True)


@flagship.lasting(LEADING, Totals)
def add_its_guns(game: Game, mark: Mark, totals: Totals) -> None:
    if engaged(game, mark.player):
        totals.sides[game.side(mark.player)].bonuses.append(Line(flagship.key, BONUS, mark.player))


def _front(game: Game, me: Colour) -> Place:
    """Where the ship would join the encounter; empty if it cannot."""
    encounter = game.encounter
    is_open = encounter.planet and game.side_of(me) and not encounter.engaged and not encounter.result
    return game.station(me) if is_open and not engaged(game, me) and game.room(game.station(me)) else ""


def _destinations(game: Game, me: Colour) -> list[Place]:
    here, fixed = _place(game, me), game.encounter.step in _OUTCOME_FIXED
    if (fixed and engaged(game, me)) or not (engaged(game, me) or here in game.losable(me)):
        return []
    barred = (here, "", *game.engaged_ships(me), game.encounter.planet * (me == game.defense)) if fixed else (here, "")
    techs = [piece.id for piece in cards.under_research(game.state.pieces, me)]
    places = dict.fromkeys([_front(game, me), *game.havens(me), *techs])
    return [place for place in places if place not in barred and game.room(place)]


def _drive(game: Game, me: Colour, target: Place) -> Steps[None]:
    source, marker = _place(game, me), _spend(game, me)
    # It is picked like any ship, so that whatever holds ships back has its say.
    if not (yield PickShips(me, {source: 1}, [target], 1, 1, player=me, why="home")).moves:
        return
    game.bound[marker.id if marker.rides == source else marker.rides] = target
    yield from move_ships(game, me, [Move(source, target)])
    if game.is_ally(me) and source in (GATE, GUARD) and not game.engaged(me):
        yield from dismiss(game, me)


@flagship.action(
    Window,
    when=every(charged, lambda game, me, _: bool(_destinations(game, me))),
    on_request=True,
    askable=_if_charged,
    passive=True,
)
def hyperspace_drive(game: Game, me: Colour, _: Window) -> Steps[None]:
    if target := (yield PickPlace(_destinations(game, me), optional=True, player=me, why="flagship.destination")):
        yield from _drive(game, me, target)


@flagship.action(
    Reinforcing,
    when=every(charged, both_attack, lambda game, me, _: _front(game, me) in _destinations(game, me)),
    like_card=True,
    passive=True,
)
def drive_in(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    """Its commonest use, which is offered without being asked for."""
    yield from _drive(game, me, _front(game, me))
