from engine.core.prompts import PickCards, PickOption, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import Zone, aside_of, encounter_cards, hand_of, private_zone
from engine.encounter.conditions import about_me, offense
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, deal, discard, draw_quietly
from engine.encounter.happenings import (
    ChoosingFrom,
    Compensation,
    Drew,
    EncounterStart,
    GameStart,
    Happening,
    NewHand,
    Window,
)
from engine.encounter.phases.planning import legal_cards
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import Reach
from engine.encounter.windows import window

miser = Alien("Miser", "green", setup=True, stash="hoard")
KEEP, SWAP = "keep this hand", "swap with hoard"


def hoard_of(colour: Colour) -> Zone:
    return private_zone(colour, miser.stash)


def _add_to_hoard(game: Game, me: Colour, count: int) -> Steps[None]:
    if (yield from draw_quietly(game, count, hoard_of(me))):
        yield from window(game, Drew(me, []))  # It is a draw, but one whose cards no effect can see.


@miser.standing(GameStart)
def take_two_hands(game: Game, me: Colour, _: GameStart) -> Steps[None]:
    deal(game, hoard_of(me), HAND_SIZE, why="setup")
    hand, hoard = game.hand(me)[:], game.zone(hoard_of(me))[:]
    if (yield PickOption([KEEP, SWAP], player=me, why="miser.setup")) == SWAP:
        move_cards(game, hand, hand_of(me), hoard_of(me), why="setup")
        move_cards(game, hoard, hoard_of(me), hand_of(me), why="setup")


def hoard_could_serve(game: Game, me: Colour, _: ChoosingFrom) -> bool:
    return bool(legal_cards(game, me, hoard_of(me)))


@miser.power(ChoosingFrom, when=lambda game, me, choosing: choosing.player == me, needs=hoard_could_serve)
def choose_from_hoard(game: Game, me: Colour, choosing: ChoosingFrom) -> None:
    choosing.zone = hoard_of(me)


@miser.power(())
def play_from_hoard(game: Game, me: Colour, _: Happening) -> None:
    """Has no moment of its own: it is announced, card unseen, ahead of each card that `reach_hoard` allows."""


@miser.standing(Reach)
def reach_hoard(game: Game, me: Colour, reach: Reach) -> None:
    if reach.player == me:
        reach.zones[hoard_of(me)] = miser.effect_of(play_from_hoard)


@miser.power(Window, when=lambda game, me, _: not encounter_cards(game.zone(hoard_of(me))), passive=True)
def renew_hoard(game: Game, me: Colour, _: Window) -> Steps[None]:
    yield from discard(game, me, game.zone(hoard_of(me)), source=hoard_of(me))
    yield from _add_to_hoard(game, me, HAND_SIZE)


@miser.super(EncounterStart, when=offense)
def save_up(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    yield from _add_to_hoard(game, me, 1)


def hand_at_risk(game: Game, me: Colour, happening: Happening) -> bool:
    if isinstance(happening, Compensation):
        return happening.payer == me and happening.count > 0
    return about_me(game, me, happening)


# Last, once it is settled who pays.
@miser.wild((NewHand, Compensation), when=hand_at_risk, order=LAST)
def set_aside(game: Game, me: Colour, _: Happening) -> Steps[None]:
    cards = yield PickCards(game.hand(me)[:], 0, 2, player=me, why="miser.aside")
    move_cards(game, cards, hand_of(me), aside_of(me))
    if game.using.card_goes_to == hand_of(me):
        game.using.card_goes_to = aside_of(me)
