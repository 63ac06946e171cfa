"""Cheesy moons that cause chaos. Those that ask something of the people at the table are in party.py."""

from engine.core.prompts import PickCards, Prompt, Steps, Together
from engine.encounter.cards import DECK, DISCARD, hand_of
from engine.encounter.conditions import every, offense
from engine.encounter.game import Game
from engine.encounter.hands import deal, discard, still_in
from engine.encounter.happenings import Boarded, Drew, PhaseEnded, TurnOpening
from engine.encounter.phases.ending import score
from engine.encounter.pieces import put_piece, remove_piece
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.prompts import Move
from engine.encounter.queries import Barred, Victors
from engine.encounter.ships import shift
from engine.encounter.variants.moons.moon import CHEESY, Moon, regrouped
from engine.encounter.variants.moons.shared import own_sheets, replace_aliens
from engine.encounter.variants.moons.sky_cities import CITIES, SKY_CITY
from engine.encounter.windows import settle, window

discard_deal = Moon("Discard Deal (Cheesy)", CHEESY)
reboot = Moon("Reboot", CHEESY)
atrophy = Moon("Atrophy", CHEESY)
deal_deck = Moon("Deal Deck", CHEESY)
game_over = Moon("Game Over", CHEESY)
planetless = Moon("Planetless", CHEESY, new=True)
no_moon = Moon("That's No Moon!", CHEESY, new=True)


def _deal_round(game: Game, first: Colour, count: int) -> Steps[None]:
    """Off the top of the deck. Everything is dealt before anyone may react to a draw."""
    order, shares = game.clockwise(first), {}
    for index, colour in enumerate(order):
        shares[colour] = game.zone(DECK)[: -len(range(index, count, len(order))) - 1 : -1]
        deal(game, hand_of(colour), len(shares[colour]), why="")
    for colour, cards in shares.items():
        if cards:
            yield from window(game, Drew(colour, still_in(game, hand_of(colour), cards)))


@discard_deal.trigger(TurnOpening, when=every(offense, lambda game, me, _: bool(game.zone(DISCARD))))
def deal_discards(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    # By way of the deck, so that nobody sees who gets which.
    cards = game.zone(DISCARD)[:]
    move_cards(game, cards, DISCARD, DECK, why="moons.gathered")
    game.state.shuffler.shuffle(cards)
    game.zone(DECK)[-len(cards) :] = cards
    yield from _deal_round(game, me, len(cards))


@deal_deck.trigger(TurnOpening, when=every(offense, lambda game, me, _: bool(game.zone(DECK))))
def deal_the_deck(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    yield from _deal_round(game, me, len(game.zone(DECK)))


@reboot.trigger(TurnOpening, when=offense)
def restart(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    yield from replace_aliens(game, [(c, sheet) for c in game.clockwise(me) for sheet in own_sheets(game, c)])


@atrophy.trigger(PhaseEnded, when=regrouped)
def wither(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    asks: list[Prompt] = [PickCards(game.hand(colour)[:], player=colour, why="discard") for colour in game.priority()]
    picked = yield Together(asks)
    for colour in game.priority():
        yield from discard(game, colour, still_in(game, hand_of(colour), picked[colour]))


@game_over.on_landing
def stop_the_game(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    link, barred = game.state.link, game.decide(Barred()).outright
    far = link.far.colonies if link and link.team_goal else {}
    held = {
        c: game.home_colonies(c) + game.foreign_colonies(c) + far.get(c, 0) for c in game.colours if c not in barred
    }
    yield from score(game, [colour for colour, count in held.items() if count == max(held.values())])


@planetless.standing(Victors)
def win_adrift(game: Game, me: Colour, victors: Victors) -> None:
    victors.players += [c for c in game.colours if game.state.ships[c].keys().isdisjoint(game.state.planets)]


@no_moon.on_landing
def unveil(game: Game, me: Colour, boarded: Boarded) -> Steps[None]:
    moon, city = game.state.pieces[boarded.piece], game.state.shuffler.choice(CITIES)
    shift(game, me, [Move(moon.id, moon.planet)])
    remove_piece(game, moon.id)
    id_ = f"{SKY_CITY} {len(game.pieces(SKY_CITY)) + 1}"
    put_piece(game, game.kinds[SKY_CITY].piece(id_, city.name, system=moon.system, planet=moon.planet))
    game.tell("moons.city", me, text=city.key, target=moon.planet)
    yield from settle(game)
