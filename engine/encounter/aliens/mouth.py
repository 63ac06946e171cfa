from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import FIRST, LAST, LATER
from engine.encounter.artifacts import own_side_first
from engine.encounter.cards import DECK, DISCARD, Card, Zone, aside_of, encounter_cards, hand_of, private_zone
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.fleets import members
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, discard, encounter_card_within_reach, intercept
from engine.encounter.happenings import AlliancesFormed, Discarded, NewHand, Rebuilding, Reinforcing, Resolved, WrapUp
from engine.encounter.phases.reveal import replace_card
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour, as_side, other_side
from engine.encounter.state import Mark

mouth = Alien("Mouth", "red", stash="belly", side_pile="leavings", expansion=True)
HUNGRY = "mouth.hungry"
FULL = 5


def belly_of(colour: Colour) -> Zone:
    return private_zone(colour, mouth.stash)


def digested_by(colour: Colour) -> Zone:
    """Out of the game, though its player may look through it."""
    return private_zone(colour, mouth.side_pile)


@mouth.power(AlliancesFormed, when=main_player, mandatory=True, order=LAST)
def open_wide(game: Game, me: Colour, _: AlliancesFormed) -> None:
    game.mark(HUNGRY, me, players=[c for c in members(game, other_side(game.side(me))) if c != me])


@mouth.lasting(HUNGRY, Discarded, order=FIRST - 1, needs_power=True)  # Ahead of anything else that wants them.
def gobble(game: Game, mark: Mark, discarded: Discarded) -> None:
    if discarded.player in mark.players:
        intercept(game, discarded, belly_of(mark.player))


@mouth.power(WrapUp, when=lambda game, me, _: len(game.zone(belly_of(me))) >= FULL, mandatory=True, order=LAST)
def digest(game: Game, me: Colour, _: WrapUp) -> Steps[None]:
    kept = yield PickCards(game.zone(belly_of(me))[:], player=me, why="mouth.keep")
    move_cards(game, kept, belly_of(me), hand_of(me))
    move_cards(game, game.zone(belly_of(me)), belly_of(me), digested_by(me), why="digested")


def _bring_it_up(game: Game) -> None:
    for colour in game.colours:
        move_cards(game, game.zone(digested_by(colour)), digested_by(colour), DISCARD, why="brought up")


@mouth.rule(Rebuilding, order=LATER)
def feed_a_thin_quake(game: Game, rebuilding: Rebuilding) -> None:
    left = sum(len(game.zone(zone)) for zone in (DECK, DISCARD, *map(hand_of, game.colours)))
    if rebuilding.quake and left < HAND_SIZE * len(game.colours):
        _bring_it_up(game)


@mouth.rule(NewHand, order=LATER)
def feed_a_starved_hand(game: Game, _: NewHand) -> None:
    if not encounter_card_within_reach(game):
        _bring_it_up(game)


def opponent_spent_a_card(game: Game, me: Colour, resolved: Resolved) -> bool:
    use = resolved.use
    edible = use.effect.kind in ("artifact", "reinforcement") and use.card_goes_to == DISCARD
    return edible and bool(game.defense) and game.is_main(me) and use.player == game.opponent(me)


@mouth.wild(Resolved, when=opponent_spent_a_card)
def snap_up(game: Game, me: Colour, resolved: Resolved) -> None:
    resolved.use.card_goes_to = hand_of(me)


def _swallowed(game: Game, me: Colour) -> list[Card]:
    return encounter_cards(game.zone(belly_of(me)) + game.zone(digested_by(me)))


@mouth.super(
    Reinforcing, when=every(main_player, lambda game, me, _: bool(_swallowed(game, me))), targets=own_side_first
)
def spit_out(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    side = as_side(game.using.target)
    (card,) = yield PickCards(_swallowed(game, me), player=me, why="mouth.spit", about={"other": game.main(side)})
    old, source = (
        game.encounter.slots[side].card,
        digested_by(me) if card in game.zone(digested_by(me)) else belly_of(me),
    )
    replace_card(game, side, card, source, aside_of(me), "mouth.replaced")
    yield from discard(game, me, [old], source=aside_of(me))
