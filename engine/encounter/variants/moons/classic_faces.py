"""The moons that only the classic game has. They behave as Quarter (immediate), Full (continuous) or Secret moons."""

from collections.abc import Callable

from engine.core.prompts import PickCards, PickPlace, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import Card, hand_of, of_kind, value_of
from engine.encounter.conditions import both_attack, every
from engine.encounter.game import Game
from engine.encounter.hands import give, still_in
from engine.encounter.happenings import BeforeInvitations, Boarded, Committing, Invited, Revealed, Vacated
from engine.encounter.phases.alliance import takes_allies
from engine.encounter.pieces import change_piece
from engine.encounter.piles import show_cards
from engine.encounter.places import SIDES, Colour, Ships, total, without
from engine.encounter.queries import Movable, Totals, TurnLength
from engine.encounter.ships import above_floor
from engine.encounter.state import Mark
from engine.encounter.variants.moons import full
from engine.encounter.variants.moons.moon import FULL, QUARTER, SECRET, Moon
from engine.encounter.variants.moons.shared import WORTH_HALVED, WORTH_TIMES, banish, evacuate, leaders, scale_allies

ally_half = Moon("Ally One-Half", SECRET)
attack_revelation = Moon("Attack Revelation", QUARTER)
bribery = Moon("Bribery (classic)", FULL)
challenge_extension = Moon("Challenge Extension", FULL)
challenge_limitation = Moon("Challenge Limitation", FULL)
cold_revenge = Moon("Cold Revenge", QUARTER)
cone_three = Moon("Cone Size 3", FULL)
cone_five = Moon("Cone Size 5", FULL)
cone_variable = Moon("Cone Size Variable", FULL)
confession = Moon("Confession", QUARTER)
ally_double = Moon("Ally Double", SECRET)
barren_moon = Moon("Barren Moon", SECRET)
entropy = Moon("Entropy", QUARTER)
snare = Moon("Snare", SECRET)

_ON_OFFER = "bribery_classic.on_offer"

barren_moon.as_bluff()
challenge_extension.standing(TurnLength)(full.lengthen)
challenge_limitation.standing(TurnLength)(full.shorten)
cone_three.standing(Committing, order=-10)(full.narrow)
cone_five.standing(Committing, order=-10)(full.widen)
for _moon in (ally_half, ally_double):
    _moon.revealed_at_will(Revealed, every(both_attack, lambda game, me, _: bool(game.encounter.allies)))


@ally_half.standing(Totals, order=WORTH_HALVED)
def halve(game: Game, me: Colour, totals: Totals) -> None:
    scale_allies(totals, 1, 2, ally_half.key)


@ally_double.standing(Totals, order=WORTH_TIMES)
def double(game: Game, me: Colour, totals: Totals) -> None:
    scale_allies(totals, 2, 1, ally_double.key)


def _show_attacks(game: Game, me: Colour, pick: Callable[[list[Card]], list[Card]]) -> None:
    for colour in game.clockwise(me):
        if cards := pick(sorted(of_kind(game.hand(colour), "attack"), key=value_of)):
            show_cards(game, colour, cards)
        else:
            game.tell("moons.no attack", colour)


@attack_revelation.on_landing
def show_lowest(game: Game, me: Colour, _: Boarded) -> None:
    _show_attacks(game, me, lambda attacks: attacks[:1])


@confession.on_landing
def show_highest(game: Game, me: Colour, _: Boarded) -> None:
    _show_attacks(game, me, lambda attacks: attacks[-1:])


def _bribable(game: Game, me: Colour, _: BeforeInvitations) -> list[Colour]:
    could = not game.is_main(me) and game.hand(me)
    return [game.main(side) for side in SIDES if could and takes_allies(game, side)]


@bribery.option(BeforeInvitations, targets=_bribable, times="encounter")
def tempt(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    host = game.using.target
    cards = yield PickCards(game.hand(me)[:], player=me, why="bribery_classic.card", about={"other": host})
    show_cards(game, me, cards, to=host)
    game.mark(_ON_OFFER, me, text=cards[0], players=[host], secret=True)


@bribery.lasting(_ON_OFFER, Invited, order=FIRST)
def pay_up(game: Game, mark: Mark, _: Invited) -> None:
    (host,) = mark.players
    if game.is_main(host) and mark.player in game.encounter.invited[game.side(host)]:
        give(game, mark.player, still_in(game, hand_of(mark.player), [mark.text]), host)


def _within_reach(game: Game, colour: Colour) -> Ships:
    return (game.colonies(colour) | game.warp_ships(colour)) if above_floor(game, colour) else {}


@cold_revenge.option(
    Boarded,
    when=cold_revenge.is_boarded,
    targets=lambda game, me, _: [colour for colour in (*game.others(me), me) if _within_reach(game, colour)],
)
def avenge(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    victim = game.using.target
    place = yield PickPlace(
        list(_within_reach(game, victim)), player=me, why="cold_revenge.ship", about={"other": victim}
    )
    yield from banish(game, victim, place)


@cone_variable.standing(Committing, order=-9)
def set_limit(game: Game, me: Colour, committing: Committing) -> None:
    if moon := game.piece_of(me, cone_variable.key):
        committing.limit = game.count(me, moon.id)


@entropy.on_landing
def decay(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    for colour in leaders(game):
        yield from evacuate(game, colour)


@snare.standing(Movable, when=lambda game, me, movable: movable.player == me == movable.picker, even_face_down=True)
def hold_the_last(game: Game, me: Colour, movable: Movable) -> None:
    moon = game.piece_of(me, snare.key)
    if moon and movable.ships.get(moon.id) == game.count(me, moon.id) and total(movable.ships) > movable.least:
        movable.ships = without(movable.ships, {moon.id: 1})


@snare.aftermath(Vacated)
def come_to_light(game: Game, vacated: Vacated) -> None:
    moon = snare.piece(game)
    if moon and moon.id == vacated.piece and not moon.face_up:
        game.tell("moons.shown", vacated.player, target=moon.id, text=snare.key)
        change_piece(game, moon.id, face_up=True)
