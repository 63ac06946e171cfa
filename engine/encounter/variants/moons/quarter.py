"""Quarter moons: each fires once for every landing."""

from collections.abc import Callable

from engine.core.prompts import PickCards, PickOption, Prompt, Steps, Together
from engine.encounter.artifacts import card_zap, cosmic_zap
from engine.encounter.cards import DECK, NEGOTIATE, Card, hand_of, kind_of, of_kind, value_of
from engine.encounter.game import Game
from engine.encounter.hands import at_random, choose_and_discard, discard, draw, give, still_in
from engine.encounter.happenings import Boarded
from engine.encounter.piles import move_cards, show_facet
from engine.encounter.places import Colour
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.sheets import draw_alien
from engine.encounter.ships import move_ships
from engine.encounter.variants.moons.moon import QUARTER, Moon
from engine.encounter.variants.moons.shared import gain_alien, own_sheets, replace_aliens

peace_move = Moon("Peace Move", QUARTER)
zap_grab = Moon("Zap Grab", QUARTER)
emergence = Moon("Emergence", QUARTER)
four_then_four = Moon("+4 Then -4", QUARTER)
metamorph = Moon("Metamorph", QUARTER)
attack_preview = Moon("Attack Preview", QUARTER)
migration = Moon("Migration", QUARTER)
treasure_hunt = Moon("Treasure Hunt", QUARTER)
flare_magnet = Moon("Flare Magnet", QUARTER, new=True)
alms = Moon("Alms", QUARTER, new=True)
sad_revelations = Moon("Sad Revelations", QUARTER, new=True)
ascetic = Moon("Ascetic", QUARTER, new=True)


def _others(game: Game, me: Colour) -> list[Colour]:
    return game.clockwise(me)[1:]


def _fetch(game: Game, card: Card, takers: list[Colour]) -> None:
    for colour in takers:
        move_cards(game, still_in(game, DECK, [card]), DECK, hand_of(colour), shown=True)
    game.state.shuffler.shuffle(game.zone(DECK))


def _seize(game: Game, me: Colour, wanted: Callable[[Card], bool]) -> bool:
    """False if nobody else held any."""
    hauls = {colour: list(filter(wanted, game.hand(colour))) for colour in _others(game, me)}
    for colour, cards in hauls.items():
        give(game, colour, cards, me)
    return any(hauls.values())


@peace_move.on_landing
def hand_out(game: Game, me: Colour, _: Boarded) -> None:
    _fetch(game, NEGOTIATE, game.clockwise(me))


@zap_grab.on_landing
def grab(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    zap = yield PickOption([cosmic_zap.card, card_zap.card], player=me, why="zap_grab.which")
    if not _seize(game, me, lambda card: card == zap):
        _fetch(game, zap, [me])


@emergence.on_landing
def emerge(game: Game, me: Colour, _: Boarded) -> None:
    if alien := draw_alien(game):
        gain_alien(game, me, alien)


@four_then_four.on_landing
def sift(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    yield from draw(game, me, 4)
    yield from choose_and_discard(game, me, game.hand(me), 4, 4)


@metamorph.on_landing
def change(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    if sheets := {sheet.alien: sheet for sheet in own_sheets(game, me)}:
        alien = yield PickOption(list(sheets), player=me, why="metamorph.which")
        yield from replace_aliens(game, [(me, sheets[alien])])


@attack_preview.on_landing
def preview(game: Game, me: Colour, _: Boarded) -> None:
    for colour in _others(game, me):
        attacks = sorted(of_kind(game.hand(colour), "attack"), key=value_of)
        show_facet(game, colour, attacks[:1] + attacks[1:][-1:], me, "lowest and highest attacks")


@migration.on_landing
def migrate(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    for colour in game.clockwise(me):
        ships, havens = game.colonies(colour), game.havens(colour)
        able = len(havens) > 1
        while able:
            ask = PickShips(colour, ships, havens, 1, 1, player=me, why="migration.move", about={"other": colour})
            fleet: Fleet = yield ask
            if not any(game.planet_of(move.source) == move.target for move in fleet.moves):
                yield from move_ships(game, colour, fleet.moves)
                break
            # A moon and its planet are one colony, so that ship must go further.
            havens = [place for place in havens if place != fleet.moves[0].target]
            ships = {fleet.moves[0].source: 1}


@treasure_hunt.on_landing
def hunt(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    loot: list[Card] = []
    for colour in _others(game, me):
        give(game, colour, cards := at_random(game, colour, 1), me)
        loot += cards
    for kept in (yield PickCards(loot[:], player=me, why="treasure_hunt.keep")):
        loot.remove(kept)
    yield from discard(game, me, loot)


@flare_magnet.on_landing
def attract(game: Game, me: Colour, _: Boarded) -> None:
    _seize(game, me, lambda card: kind_of(card) == "flare")


@alms.on_landing
def beg(game: Game, me: Colour, _: Boarded) -> Steps[None]:
    givers = _others(game, me)
    asks: list[Prompt] = [PickCards(game.hand(c)[:], player=c, why="alms.give", about={"other": me}) for c in givers]
    gifts = yield Together(asks)
    for colour in givers:
        give(game, colour, gifts[colour], me)


@sad_revelations.on_landing
def pry(game: Game, me: Colour, _: Boarded) -> None:
    for colour in _others(game, me):
        cards = [card for card in game.hand(colour) if kind_of(card) in ("artifact", "flare")]
        show_facet(game, colour, cards, me, "artifacts and flares")


@ascetic.on_landing
def gather(game: Game, me: Colour, _: Boarded) -> None:
    _seize(game, me, lambda card: card == NEGOTIATE)
