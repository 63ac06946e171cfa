from engine.core.prompts import Steps
from engine.encounter.cards import Card, of_kind, value_of
from engine.encounter.conditions import both_attack, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard
from engine.encounter.happenings import Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.phases.alliance import join
from engine.encounter.places import FLEETS, SIDES, Colour, as_side
from engine.encounter.prompts import PickShips

fodder = Alien("Fodder", "yellow", minor=True)


def below_theirs(game: Game, me: Colour) -> list[Card]:
    theirs = value_of(game.card_of(game.opponent(me)))
    return [card for card in of_kind(game.hand(me), "attack") if value_of(card) < theirs]


def in_between(game: Game, me: Colour) -> list[Card]:
    return [card for card in below_theirs(game, me) if value_of(card) > value_of(game.card_of(me))]


def _throw_in(game: Game, me: Colour, among: list[Card]) -> Steps[None]:
    if cards := (yield from choose_and_discard(game, me, among, 1, len(among), "fodder.cards")):
        game.add_bonus(game.side(me), sum(map(value_of, cards)), me)


@fodder.power(
    Reinforcing, when=every(main_player, both_attack), needs=worthwhile(lambda game, me, _: bool(in_between(game, me)))
)
def overwhelm(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _throw_in(game, me, in_between(game, me))


@fodder.super_with(overwhelm, needs=worthwhile(lambda game, me, _: bool(below_theirs(game, me))))
def overwhelm_with_any(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _throw_in(game, me, below_theirs(game, me))


def declined_invitations(game: Game, me: Colour, _: Reinforcing) -> list[str]:
    if me in game.encounter.joined or not game.colonies(me) or not game.allies_allowed:
        return []
    return [side for side in SIDES if me in game.encounter.invited.get(side, ())]


@fodder.wild(Reinforcing, targets=declined_invitations)
def join_late(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    side = as_side(game.using.target)
    fleet = yield PickShips(me, game.colonies(me), [FLEETS[side]], 1, 1, player=me, why="fodder.join")
    yield from join(game, me, side, fleet)
