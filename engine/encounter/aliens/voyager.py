from itertools import count

from engine.core.prompts import PickCards, PickPlace, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import Zone, flare, hand_of, private_zone, watchers
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.faces import PieceKind
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import Happening, PowerLost, Resolved, Scoring, SheetLeaving, StartTurn, Window
from engine.encounter.piece import WARP_WORLD, Piece
from engine.encounter.pieces import put_piece, remove_piece
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour, Place
from engine.encounter.queries import Score
from engine.encounter.ships import send_home

voyager = Alien("Voyager", "yellow", side_pile="warp cache", expansion=True)
_marker = PieceKind(voyager, WARP_WORLD)


def cache_of(colour: Colour) -> Zone:
    return private_zone(colour, voyager.side_pile)


def _markers(game: Game, me: Colour) -> list[Piece]:
    return [piece for piece in game.pieces(WARP_WORLD) if piece.owner == me]


def _set_sail(game: Game, me: Colour) -> Steps[None]:
    planet: Place = yield PickPlace(game.home_planets(me)[:], player=me, why="voyager.planet")
    name = next(name for number in count(1) if (name := f"{WARP_WORLD} {number}") not in game.state.pieces)
    put_piece(game, _marker.piece(name, system=me, planet=planet, owner=me))
    game.tell("voyager.left", me, target=planet)


def _come_back(game: Game, marker: Piece) -> None:
    remove_piece(game, marker.id)
    game.tell("voyager.returned", marker.owner, target=marker.planet)


def has_a_planet(game: Game, me: Colour, _: StartTurn) -> bool:
    return me == game.offense and bool(game.home_planets(me))


@voyager.power(StartTurn, when=has_a_planet)
def voyage(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    away = {marker.planet: marker for marker in _markers(game, me)}
    yield from _set_sail(game, me)
    if away:
        _come_back(game, away[(yield PickPlace(list(away), player=me, why="voyager.swap"))])


@voyager.super(StartTurn, when=every(has_a_planet, lambda game, me, _: len(_markers(game, me)) == 1))
def second_voyage(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    yield from _set_sail(game, me)


@voyager.rule(Score)
def count_the_warp_worlds(game: Game, score: Score) -> None:
    """Out of every system, each has been counted as foreign so far."""
    for planet in game.warp_worlds:
        if game.colony(score.player, planet):
            mine = game.state.planets[planet] == score.player
            score.home, score.foreign = score.home + mine, score.foreign - (not mine)


@voyager.rule((Window, PowerLost, Scoring, SheetLeaving), order=FIRST - 10)
def return_without_the_power(game: Game, happening: Happening) -> None:
    for marker in game.pieces(WARP_WORLD):
        sheet = game.sheet(marker.owner, voyager.name)
        leaving = (
            isinstance(happening, SheetLeaving)
            and happening.sheet.alien == voyager.name
            and happening.player == marker.owner
        )
        if (
            leaving
            or not sheet
            or not game.is_on(marker.owner, sheet, even_zapped=True)
            or marker.system != marker.owner
        ):
            _come_back(game, marker)


@voyager.rule(Resolved)
def empty_with_the_warp(game: Game, resolved: Resolved) -> Steps[None]:
    if resolved.use.card == "mobius tubes":
        for colour in game.priority():
            ships = {planet: there for planet in game.warp_worlds if (there := game.count(colour, planet))}
            yield from send_home(game, colour, ships)


@voyager.wild(Window, when=lambda game, me, _: bool(game.hand_besides(me, voyager.name)))
def stow_away(game: Game, me: Colour, _: Window) -> Steps[None]:
    cards = yield PickCards(game.hand(me)[:], player=me, why="voyager.stow", about={"zone": hand_of(me)})
    move_cards(game, cards, hand_of(me), cache_of(me))


@voyager.after_wild(Window, when=lambda game, me, _: bool(game.zone(cache_of(me))))
def fetch_back(game: Game, me: Colour, _: Window) -> Steps[None]:
    cache = game.zone(cache_of(me))[:]
    move_cards(game, (yield PickCards(cache, 1, len(cache), player=me, why="voyager.fetch")), cache_of(me), hand_of(me))


@voyager.rule(Window, order=FIRST - 10)
def lose_the_cache_with_the_flare(game: Game, _: Window) -> Steps[None]:
    for colour in game.priority():
        if game.zone(cache_of(colour)):
            mine = (cards for zone, cards in game.state.cards.items() if watchers(zone) == (colour,))
            if not any(flare(voyager.name) in cards for cards in mine):
                yield from discard(game, colour, game.zone(cache_of(colour)), source=cache_of(colour))
