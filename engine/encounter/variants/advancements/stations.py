"""The Space Station advancement, and the ten stations. None is a power, so nothing can answer one."""

from engine.core.prompts import PickPlace, PickPlayers, Steps
from engine.encounter import conditions
from engine.encounter.aliens.masochist import masochist
from engine.encounter.aliens.order import FIRST, LAST, DivertOrder
from engine.encounter.cards import DESTINY, DESTINY_DISCARD
from engine.encounter.conditions import both_attack, every, main_player
from engine.encounter.faces import Face
from engine.encounter.fleets import helpers
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import (
    AfterLaunch,
    AlliancesFormed,
    EncounterOver,
    EncounterStart,
    PlanetLeaving,
    Reinforcing,
    ShipLoss,
    TurnEnding,
    WrapUp,
)
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece, put_piece, remove_piece
from engine.encounter.piles import move_cards
from engine.encounter.places import OFFENSE, Colour, Place
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Score
from engine.encounter.sheets import draw_alien
from engine.encounter.ships import can_retrieve, choose_and_lose, choose_and_move, retrieve
from engine.encounter.variants.advancements.grants import grant, revoke
from engine.encounter.variants.advancements.slots import space_station
from engine.encounter.variants.advancements.variant import STATION, advancements, free_id, owned, station_kind, stock

LASER_BONUS = 10
TOKENS_FOR_A_COLONY = 5
MOST_RELAYED = 4

outpost = station_kind.face("Alien Outpost")
laser = station_kind.face("Big Space Laser")
cloak = station_kind.face("Colony Cloak")
generator = station_kind.face("Cosmic Energy Generator")
platform = station_kind.face("Observation Platform")
shield = station_kind.face("Shield Generator")
pods = station_kind.face("Shock Trooper Shuttle Pods")
array = station_kind.face("Tactical Array")
matrix = station_kind.face("Temporal Matrix")
relay = station_kind.face("Transdimensional Rift Relay")


def _station(game: Game, me: Colour, face: Face) -> Piece:
    """Even while it is not active."""
    return next(piece for piece in owned(game.state.pieces, me, STATION) if piece.face == face.name)


def _build(game: Game, slot: Piece) -> Steps[None]:
    me, face = slot.owner, station_kind.faces[stock(game, STATION).pop()]
    game.tell("advancements.drew station", me, text=face.key)
    about: dict[str, str | int] = {"station": face.key}
    host = yield PickPlace(game.home_planets(me)[:], player=me, why="advancements.host", about=about)
    station = station_kind.piece(free_id(game, STATION), face.name, owner=me, planet=host, system=me)
    put_piece(game, station)
    game.tell("advancements.built", me, text=face.key, target=host)
    if face is outpost:
        met, aliens = game.state.aliens_met, game.catalog.aliens
        grant(game, station, draw_alien(game, lambda a: a not in (*met, masochist.name) and not aliens[a].minor))


space_station.can_finish = lambda game, me: bool(game.home_planets(me) and stock(game, STATION))
space_station.finished = _build


@advancements.rule(PlanetLeaving)
def go_down_with_it(game: Game, leaving: PlanetLeaving) -> Steps[None]:
    for piece in game.pieces_at(leaving.planet):
        if piece.kind == STATION and not leaving.system:
            stock(game, STATION)  # While this card still counts as in play.
            yield from revoke(game, piece)
            remove_piece(game, piece.id)
            change_piece(game, space_station.slot_of(piece.owner), spent=True)
            game.tell("advancements.station lost", piece.owner, text=piece.key)


@laser.action(
    Reinforcing,
    when=every(main_player, both_attack, lambda game, me, _: not helpers(game, game.side(me))),
    times="encounter",
    passive=True,
)
def fire(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), LASER_BONUS, me)


def _other_aims(game: Game, me: Colour) -> list[Place]:
    system, encounter = _station(game, me, cloak).system, game.encounter
    if me != game.defense or not game.at_planet or game.target_system != system:
        return []
    return [aim for aim in encounter.aims if aim != encounter.planet and game.state.planets.get(aim) == system]


@cloak.action(
    AfterLaunch, when=lambda game, me, _: bool(_other_aims(game, me)), times="encounter", passive=True, order=FIRST
)
def hide(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    aims = _other_aims(game, me)
    yield from choose_and_lose(game, me, 1, among=game.colony(me, _station(game, me, cloak).planet))
    game.encounter.planet = yield PickPlace(aims, player=game.offense, why="colony_cloak.aim")
    game.tell("aim", game.offense, target=game.encounter.planet)


@generator.standing(WrapUp, when=lambda game, me, _: game.won(me) or game.lost(me))
def generate(game: Game, me: Colour, _: WrapUp) -> None:
    station = _station(game, me, generator)
    tokens = max(0, station.tokens + (2 if game.won(me) else -1))
    if tokens != station.tokens:
        change_piece(game, station.id, tokens=tokens)
        game.tell("cosmic_energy_generator.tokens", me, count=tokens)


@generator.standing(Score)
def count_as_a_colony(game: Game, me: Colour, score: Score) -> None:
    if score.player == me and _station(game, me, generator).tokens >= TOKENS_FOR_A_COLONY:
        score.foreign += 1
        score.honorary += 1


def findings(game: Game, me: Colour, _: AlliancesFormed) -> list[str]:
    return [] if game.side_of(me) else ["one card"] + ["one ship"] * can_retrieve(game, me)


@platform.action(AlliancesFormed, targets=findings, times="encounter", passive=True, order=LAST)
def observe(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    if game.using.target == "one card":
        yield from draw(game, me, 1)
    else:
        yield from retrieve(game, me, 1)


def my_fleet_is_lost(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return loss.player == me and loss.casualties and loss.count > 0 and game.is_ally(me) and game.lost(me)


@shield.action(ShipLoss, when=my_fleet_is_lost, times="encounter", passive=True, order=DivertOrder.SHELTER)
def shelter(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    host = _station(game, me, shield).planet
    fleet: Fleet = yield PickShips(me, dict(loss.ships), [host], 1, loss.count, player=me, why="shield_generator.ships")
    loss.divert(fleet.ships, to=host)


@pods.action(
    EncounterStart,
    when=lambda game, me, _: me != game.offense and (not game.in_warp(me) or can_retrieve(game, me)),
    times="encounter",
    passive=True,
)
def deploy(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    if game.in_warp(me):
        yield from retrieve(game, me, 1)
    else:
        (victim,) = yield PickPlayers(game.others(me), player=me, why="shuttle_pods.victim")
        yield from choose_and_lose(game, victim, 1)


@array.action(AfterLaunch, when=conditions.defense, times="encounter", passive=True)
def scan(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    yield from draw(game, me, 2)


def lost_the_first(game: Game, me: Colour, ending: TurnEnding) -> bool:
    return me == game.offense and game.encounter.number == 1 and game.lost(me) and not ending.again


@matrix.action(TurnEnding, when=lost_the_first, needs=lambda game, me, _: game.holds_encounter_card(me), passive=True)
def try_again(game: Game, me: Colour, ending: TurnEnding) -> None:
    ending.again = True


@matrix.rule(EncounterOver)
def remember_destiny(game: Game, _: EncounterOver) -> None:
    encounter = game.encounter
    for piece in owned(game.state.pieces, game.offense, STATION):
        if piece.face == matrix.name and not encounter.extra:
            won = encounter.number == 1 and encounter.winner == OFFENSE
            change_piece(game, piece.id, note=encounter.destiny * won)


def won_the_first(game: Game, me: Colour, _: EncounterStart) -> bool:
    if me != game.offense or game.encounter.number != 2:
        return False
    # A card that has left the game does not return.
    return _station(game, me, matrix).note in game.zone(DESTINY_DISCARD) + game.zone(DESTINY)


@matrix.action(EncounterStart, when=won_the_first, times="encounter", passive=True)
def repeat_destiny(game: Game, me: Colour, _: EncounterStart) -> None:
    card = _station(game, me, matrix).note
    if card not in game.zone(DESTINY_DISCARD):  # An extra encounter in between has reshuffled it.
        move_cards(game, [card], DESTINY, DESTINY_DISCARD, why="destiny")
    move_cards(game, [card], DESTINY_DISCARD, DESTINY, why="destiny")


def can_relay(game: Game, me: Colour, _: Reinforcing) -> bool:
    front = game.station(me)
    return game.engaged(me) > 0 and front != _station(game, me, relay).planet and game.room(front) > 0


@relay.action(Reinforcing, when=every(main_player, can_relay), times="encounter", passive=True, like_card=True)
def open_rift(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    ships, front = game.colony(me, _station(game, me, relay).planet), game.station(me)
    yield from choose_and_move(game, me, ships, [front], 1, min(MOST_RELAYED, game.room(front)), "rift_relay.ships")
