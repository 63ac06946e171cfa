"""Drawing, discarding and taking cards, with whatever that triggers."""

from collections.abc import Sequence

from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import DECK, DISCARD, Card, Kind, Zone, aside_of, hand_of, is_encounter_card, of_kind
from engine.encounter.game import Game
from engine.encounter.happenings import Discarded, Drew, NewHand, RandomDiscard, Rebuilding, Reshuffled
from engine.encounter.piles import move_cards, shuffle_into
from engine.encounter.places import SIDES, Colour, Side
from engine.encounter.windows import window

HAND_SIZE = 8


def draw(game: Game, colour: Colour, count: int, *, to: Zone = "", why: str = "") -> Steps[list[Card]]:
    """One draw from the deck, into the hand unless `to` says otherwise."""
    cards = yield from draw_quietly(game, count, to or hand_of(colour), why)
    if cards:
        yield from window(game, Drew(colour, cards[:]))
    return cards


def draw_quietly(game: Game, count: int, to: Zone, why: str = "") -> Steps[list[Card]]:
    """Take cards off the deck without opening Drew, for a draw that is made in several parts."""
    drawn: list[Card] = []
    while len(drawn) < count:
        if game.zone(DECK):
            cards = game.zone(DECK)[: -(count - len(drawn)) - 1 : -1]
            move_cards(game, cards, DECK, to, why=why)
            drawn += cards
            continue
        yield from window(game, Rebuilding())
        if not game.zone(DISCARD):
            game.tell("quake")
            yield from quake(game)
            break
        _reshuffle(game)
        yield from window(game, Reshuffled())
    return still_in(game, to, drawn)


def still_in(game: Game, zone: Zone, cards: Sequence[Card]) -> list[Card]:
    """Those of the cards that the zone still holds. Any window may have moved some."""
    left = game.zone(zone)[:]
    found = []
    for card in cards:
        if card in left:
            left.remove(card)
            found.append(card)
    return found


def _reshuffle(game: Game) -> None:
    for slot in game.encounter.slots.values():
        slot.discarded = False
    shuffle_into(game, DISCARD, DECK)


def quake(game: Game) -> Steps[None]:
    """Every hand is shuffled up with the deck and the discards, and dealt again."""
    yield from window(game, Rebuilding(quake=True))
    for colour in game.colours:
        move_cards(game, game.hand(colour), hand_of(colour), DISCARD, why="quake")
    _reshuffle(game)
    cards, players = len(game.zone(DECK)), len(game.colours)
    share = HAND_SIZE if cards >= HAND_SIZE * players else cards // (players + 1)
    for colour in game.priority():
        deal(game, hand_of(colour), share, why="quake")


def deal(game: Game, to: Zone, count: int, why: str) -> None:
    """Cards off a deck that is known to hold enough. It is not a draw."""
    move_cards(game, game.zone(DECK)[: -count - 1 : -1], DECK, to, why=why)


def discard(game: Game, colour: Colour, cards: Sequence[Card], *, source: Zone = "", why: str = "") -> Steps[None]:
    if cards:
        cards = list(cards)
        move_cards(game, cards, source or hand_of(colour), DISCARD, why=why)
        yield from window(game, Discarded(colour, cards))


def choose_and_discard(
    game: Game, colour: Colour, among: list[Card], least: int, most: int, why: str = "discard"
) -> Steps[list[Card]]:
    cards: list[Card] = yield PickCards(among[:], least, most, player=colour, why=why)
    yield from discard(game, colour, cards)
    return cards


def salvageable(game: Game, discarded: Discarded, kind: Kind) -> list[Card]:
    """The cards of that kind, among those just discarded, that nobody has taken yet."""
    return still_in(game, DISCARD, of_kind(discarded.cards, kind))


def salvage(game: Game, colour: Colour, discarded: Discarded, cards: Sequence[Card]) -> None:
    for card in cards:
        discarded.cards.remove(card)
    move_cards(game, cards, DISCARD, hand_of(colour))


def intercept(game: Game, discarded: Discarded, zone: Zone) -> None:
    """Cards that have just been discarded go to that zone instead, out of reach of anything else."""
    cards, discarded.cards = still_in(game, DISCARD, discarded.cards), []
    move_cards(game, cards, DISCARD, zone)
    for side, slot in game.encounter.slots.items():
        if slot.card in cards and game.main(side) == discarded.player:
            slot.discarded = False


def spent_encounter_cards(game: Game, sides: Sequence[Side] = SIDES) -> list[Card]:
    """The final encounter cards of those sides, while they lie in the discard pile."""
    slots = game.encounter.slots
    return still_in(game, DISCARD, [slots[side].card for side in sides if slots[side].discarded])


def take_spent_card(game: Game, colour: Colour, card: Card, sides: Sequence[Side] = SIDES) -> None:
    slots = (game.encounter.slots[side] for side in sides)
    next(slot for slot in slots if slot.discarded and slot.card == card).discarded = False
    move_cards(game, [card], DISCARD, hand_of(colour))


def take_back(game: Game, colour: Colour) -> None:
    """Cards that were set aside rejoin the hand."""
    move_cards(game, game.zone(aside_of(colour)), aside_of(colour), hand_of(colour), why="taken back")


def give(game: Game, giver: Colour, cards: Sequence[Card], to: Colour, why: str = "") -> None:
    move_cards(game, cards, hand_of(giver), hand_of(to), why=why)


def at_random(game: Game, colour: Colour, count: int) -> list[Card]:
    """Up to `count` cards of a hand. They are not moved."""
    return game.state.shuffler.sample(game.hand(colour), count)


def forfeited(game: Game, colour: Colour, count: int) -> Steps[list[Card]]:
    """The cards that a player must discard at random. They are not moved."""
    loss = RandomDiscard(colour, count)
    yield from window(game, loss)
    return still_in(game, hand_of(colour), loss.cards) or at_random(game, colour, count)


def new_hand(game: Game, colour: Colour) -> Steps[None]:
    """Show the hand, discard it and draw eight, until it has an encounter card."""
    kept: list[Card] = []
    while True:
        game.tell("new hand", colour)
        renewal = NewHand(colour, kept)
        yield from window(game, renewal)
        old = game.hand(colour)[:]
        kept = still_in(game, hand_of(colour), renewal.keeps)
        for card in kept:
            old.remove(card)
        yield from discard(game, colour, old, why="new hand")
        yield from draw(game, colour, renewal.size, why="new hand")
        if game.holds_encounter_card(colour) or not encounter_card_within_reach(game):
            take_back(game, colour)
            return


def encounter_card_within_reach(game: Game) -> bool:
    # Without this test a player could draw for ever while the others hold every encounter card.
    return any(map(is_encounter_card, game.zone(DECK) + game.zone(DISCARD)))


def ensure_encounter_card(game: Game, colour: Colour) -> Steps[None]:
    if not game.holds_encounter_card(colour):
        yield from new_hand(game, colour)
