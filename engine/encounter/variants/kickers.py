"""Cards that a main player lays face down before the encounter cards, to multiply what its own comes to."""

from engine.core.prompts import LACKING, PickCards, Steps
from engine.encounter.aliens.order import FIRST, CardOrder, PlanningOrder
from engine.encounter.cards import (
    KICKERS,
    NEGOTIATE,
    Card,
    Zone,
    attack,
    hand_of,
    is_attack,
    of_kind,
    private_zone,
    value_of,
)
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import (
    BeforeSelection,
    CardValues,
    Compensation,
    Discarding,
    EncounterOver,
    Happening,
)
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import DealLoss, Layout, Payout, Replacement
from engine.encounter.state import Mark

kickers = Variant("kickers")
PLAYED = "kickers.played"
"""The kicker is face down. `text` is its player's side."""
TURNED_UP = "kickers.turned_up"
"""`number` is the multiplier."""
_BEFORE_ADDITIONS = -10


def face_down(colour: Colour) -> Zone:
    return private_zone(colour, "kicker")


def face_up(side: str) -> Zone:
    return f"kicker {side}"


@kickers.rule(Layout)
def add_to_the_deck(game: Game, layout: Layout) -> None:
    layout.cards += KICKERS


@kickers.rule(BeforeSelection, order=PlanningOrder.KICKERS)
def offer_kickers(game: Game, _: BeforeSelection) -> Steps[None]:
    if not game.interrupted:
        first = yield from _offer(game, game.offense)
        if (yield from _offer(game, game.defense)) and not first:
            yield from _offer(game, game.offense)


def _offer(game: Game, me: Colour) -> Steps[bool]:
    held = of_kind(game.hand(me), "kicker")
    about: dict[str, str | int] = {LACKING: "kicker"} if game.hand(me) and not held else {"zone": hand_of(me)}
    if cards := (yield PickCards(held, 0, 1, player=me, why="kickers.play", about=about)):
        game.mark(PLAYED, me, text=game.side(me))
        move_cards(game, cards, hand_of(me), face_down(me), why="kicker")
    return bool(cards)


@kickers.lasting(PLAYED, CardValues, order=FIRST)
def turn_up(game: Game, mark: Mark, _: CardValues) -> None:
    (card,) = game.zone(face_down(mark.player))
    mark.key, mark.number = TURNED_UP, value_of(card)
    game.credit(f"kicker:x{mark.number}")
    move_cards(game, [card], face_down(mark.player), face_up(mark.text), why="kicker")


def _kicked(card: Card, mark: Mark) -> Card:
    return attack(value_of(card) * mark.number) if is_attack(card) else card


@kickers.lasting(TURNED_UP, CardValues, order=CardOrder.KICKER)
def multiply_attack(game: Game, mark: Mark, _: CardValues) -> None:
    if game.is_main(mark.player) and is_attack(card := game.card_of(mark.player)):
        game.change_card(game.side(mark.player), _kicked(card, mark))


@kickers.lasting(TURNED_UP, Replacement)
def multiply_replacement(game: Game, mark: Mark, replacement: Replacement) -> None:
    if game.main(replacement.side) == mark.player:
        replacement.card = _kicked(replacement.card, mark)


def _negotiated(game: Game, mark: Mark) -> bool:
    return game.is_main(mark.player) and game.card_of(mark.player) == NEGOTIATE


@kickers.lasting(TURNED_UP, Payout, order=_BEFORE_ADDITIONS)
def multiply_compensation(game: Game, mark: Mark, payout: Payout) -> None:
    if payout.compensation and payout.player == mark.player and _negotiated(game, mark):
        payout.count *= abs(mark.number)


@kickers.lasting(TURNED_UP, Compensation, order=FIRST)
def reverse_compensation(game: Game, mark: Mark, claim: Compensation) -> None:
    if mark.number < 0 and claim.player == mark.player:
        claim.player, claim.payer = claim.payer, claim.player


@kickers.lasting(TURNED_UP, DealLoss, order=_BEFORE_ADDITIONS)
def multiply_loss(game: Game, mark: Mark, loss: DealLoss) -> None:
    if loss.player != mark.player and _negotiated(game, mark):
        loss.count *= mark.number


@kickers.lasting(TURNED_UP, (Discarding, EncounterOver))
def discard_kicker(game: Game, mark: Mark, _: Happening) -> Steps[None]:
    yield from discard(game, mark.player, game.zone(face_up(mark.text)), source=face_up(mark.text), why="kicker")


@kickers.lasting(PLAYED, EncounterOver)
def take_back(game: Game, mark: Mark, _: EncounterOver) -> None:
    zone = face_down(mark.player)
    move_cards(game, game.zone(zone), zone, hand_of(mark.player), why="kicker")
