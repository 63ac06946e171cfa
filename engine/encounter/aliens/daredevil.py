from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import Card, of_kind, value_of
from engine.encounter.conditions import both_attack, every, main_or_ally, main_player
from engine.encounter.effects import Alien
from engine.encounter.fleets import counted, members
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard
from engine.encounter.happenings import AfterSelection, Penalties, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour, as_side
from engine.encounter.rewards import RewardsDue
from engine.encounter.ships import choose_and_lose, choose_and_move
from engine.encounter.state import Mark
from engine.encounter.totals import margin

daredevil = Alien("Daredevil", "yellow", expansion=True)
BOLDER, BET = "daredevil.bolder", "daredevil.bet"
CLOSE, SUPER_CLOSE, FORFEIT = 4, 6, 3


def handicaps(game: Game, me: Colour) -> list[Card]:
    return [card for card in of_kind(game.hand(me), "attack") if 1 <= value_of(card) <= 8]


@daredevil.power(
    Reinforcing,
    when=every(main_or_ally, both_attack),
    needs=lambda game, me, _: bool(handicaps(game, me)),
    times="encounter",
)
def cut_it_close(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    (card,) = yield from choose_and_discard(game, me, handicaps(game, me), 1, 1, "daredevil.card")
    game.add_bonus(game.side(me), -value_of(card), me)


def _won_within(game: Game, me: Colour, limit: int) -> bool:
    gap, winner = margin(game), game.encounter.winner
    return winner is not None and me in members(game, winner) and gap is not None and gap <= limit


@daredevil.standing(RewardsDue, order=FIRST)
def reward_the_thrill(game: Game, me: Colour, rewards: RewardsDue) -> None:
    if rewards.for_outcome and _won_within(game, me, SUPER_CLOSE if game.marked(BOLDER, me) else CLOSE):
        side = as_side(game.encounter.result)
        game.tell("daredevil.thrill", me)
        for colour in members(game, side):
            rewards.earn(game, colour, counted(game, colour, side))


@daredevil.super(Reinforcing, when=every(main_player, worthwhile(both_attack)))
def widen_the_margin(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(BOLDER, me)


@daredevil.wild(AfterSelection, when=main_or_ally)
def bet_on_a_close_win(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(BET, me)


@daredevil.lasting(BET, Penalties)
def settle_the_bet(game: Game, mark: Mark, _: Penalties) -> Steps[None]:
    me = mark.player
    if not (game.won(me) and _won_within(game, me, CLOSE)):
        yield from choose_and_lose(game, me, FORFEIT)
        return
    ships = game.engaged_ships(me)
    planets = [planet for planet in game.home_planets(game.opponent(me)) if planet not in ships]
    yield from choose_and_move(game, me, ships, planets, 0, 1, "daredevil.settle")
