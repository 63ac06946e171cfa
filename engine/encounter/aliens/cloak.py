from msgspec import Struct

from engine.core.prompts import SECONDS, PickCards, PickOption, PickPlace, PickPlayers, Prompt, Steps, Together
from engine.encounter.cards import DISCARD, HIDDEN, MORPH, NEGOTIATE, Card, Zone, hand_of, is_attack, value_of
from engine.encounter.conditions import main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.events import SHIPS, UNSEEN
from engine.encounter.game import Game
from engine.encounter.hands import at_random, give
from engine.encounter.happenings import BeforeSelection, Reinforcing
from engine.encounter.piles import move_cards
from engine.encounter.places import SIDES, WARP, Colour, Place, transfer
from engine.encounter.prompts import Move
from engine.encounter.rewards import reward
from engine.encounter.ships import lose, move_ships

cloak = Alien("Cloak", "red", expansion=True)
STUDY, DARK, SEARCH = "cloak.study", "cloak.dark", "cloak.search"
NOTHING, A_SHIP, A_CARD, BOTH = "nothing moved", "a ship moved", "a card moved", "both moved"
REWARD, UNDO_SHIP, UNDO_CARD, UNDO_BOTH = "take a reward", "undo the ship", "undo the card", "undo both"
LEAST_SUM = 20
_TIMED: dict[str, str | int] = {SECONDS: 15}


class Trick(Struct):
    """The hidden moves, each as (from, to), or empty if it was not made."""

    owner: Colour = ""
    ship: tuple[Place, ...] = ()
    card: Card = ""
    piles: tuple[str, ...] = ()
    """A player stands for its hand."""


def _printed(game: Game) -> list[Card]:
    """A morph counts as the card that it copied."""
    cards = [game.encounter.slots[side].revealed for side in SIDES]
    return [other if card == MORPH else card for card, other in zip(cards, cards[::-1], strict=True)]


def loud_enough(game: Game, me: Colour, _: Reinforcing) -> bool:
    return all(map(is_attack, _printed(game))) and sum(map(value_of, _printed(game))) >= LEAST_SUM


@cloak.power(Reinforcing, when=loud_enough, times="encounter")
def put_out_the_lights(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    _dim(game, me, STUDY)
    _dim(game, me, DARK)
    trick = yield from _plan(game, me)
    _slip_ship(game, trick, trick.ship)
    _slip_card(game, trick, trick.piles)
    _dim(game, me, SEARCH)
    finder = yield from _search(game, me, trick)
    yield from _come_clean(game, me, trick, finder)


@cloak.super_with(put_out_the_lights, when=lambda game, me, _: _printed(game) == [NEGOTIATE, NEGOTIATE])
def interrupt_the_talks(game: Game, me: Colour, reinforcing: Reinforcing) -> Steps[None]:
    yield from put_out_the_lights(game, me, reinforcing) or ()


def _dim(game: Game, me: Colour, stage: str) -> None:
    game.unmark(STUDY, DARK)
    game.mark(stage, me)
    game.tell(stage, me)


def _places(game: Game) -> list[Place]:
    return [*game.state.planets, WARP]


def _piles(game: Game) -> list[str]:
    return [*game.priority(), DISCARD]


def _zone(pile: str) -> Zone:
    return DISCARD if pile == DISCARD else hand_of(pile)


def _plan(game: Game, me: Colour) -> Steps[Trick]:
    trick = Trick()
    held = [place for place in _places(game) if game.at(place)]
    if source := (yield PickPlace(held, optional=True, player=me, why="cloak.ship_from", about=_TIMED)):
        (trick.owner,) = yield PickPlayers(list(game.at(source)), player=me, why="cloak.whose", about={"place": source})
        others = [place for place in _places(game) if place != source]
        trick.ship = (source, (yield PickPlace(others, player=me, why="cloak.ship_to", about={"other": trick.owner})))
    stocked = [pile for pile in _piles(game) if game.zone(_zone(pile))]
    if giver := (yield PickOption(stocked, optional=True, player=me, why="cloak.card_from", about=_TIMED)):
        others = [pile for pile in _piles(game) if pile != giver]
        trick.piles = (giver, (yield PickOption(others, player=me, why="cloak.card_to")))
        trick.card = game.zone(DISCARD)[-1] if giver == DISCARD else at_random(game, giver, 1)[0]
    return trick


def _slip_ship(game: Game, trick: Trick, route: tuple[Place, ...]) -> None:
    """For show only, so it triggers nothing."""
    if route:
        transfer(game.state.ships[trick.owner], route[0], route[1], 1)
        game.tell(SHIPS, trick.owner, source=route[0], target=route[1], count=1, why=UNSEEN)


def _slip_card(game: Game, trick: Trick, route: tuple[str, ...]) -> None:
    if route:
        move_cards(game, [trick.card], _zone(route[0]), _zone(route[1]), why=UNSEEN)


def _search(game: Game, me: Colour, trick: Trick) -> Steps[Colour]:
    """Only the first claim counts. Returns its maker if it was wholly right."""
    for colour in game.others(me):
        # A bot has no eye for what changed, so it is told of half the moves. No window shows this.
        moves = {"ship": trick.ship, "card": trick.piles}
        noticed = _TIMED | {k: to[1] for k, to in moves.items() if to and game.state.shuffler.chance(0.5)}
        kinds = [A_SHIP, A_CARD, BOTH, NOTHING]
        if claim := (yield PickOption(kinds, optional=True, player=colour, why="cloak.claim", about=noticed)):
            place = pile = ""
            if claim in (A_SHIP, BOTH):
                place = yield PickPlace(
                    _places(game), optional=True, player=colour, why="cloak.claim_ship", about=noticed
                )
            if claim in (A_CARD, BOTH):
                pile = yield PickOption(
                    _piles(game), optional=True, player=colour, why="cloak.claim_card", about=noticed
                )
            right = place in (trick.ship or ("",)) and pile in (trick.piles or ("",))
            game.tell("cloak.right" if right else "cloak.wrong", colour, other=me)
            return colour if right else ""
    return ""


def _come_clean(game: Game, me: Colour, trick: Trick, finder: Colour) -> Steps[None]:
    if trick.ship:
        game.tell("cloak.ship", me, other=trick.owner, source=trick.ship[0], target=trick.ship[1])
    if trick.piles:
        public = [trick.card if DISCARD in trick.piles else HIDDEN]
        game.tell("cloak.card", me, source=_zone(trick.piles[0]), target=_zone(trick.piles[1]), cards=public)
    _slip_ship(game, trick, trick.ship[::-1])
    undoing = (
        [UNDO_SHIP] * bool(trick.ship)
        + [UNDO_CARD] * bool(trick.piles)
        + [UNDO_BOTH] * bool(trick.ship and trick.piles)
    )
    prize = (yield PickOption([REWARD, *undoing], player=finder, why="cloak.prize")) if finder else REWARD
    if prize != REWARD:
        game.tell("cloak.undone", finder, text=prize)
    if prize in (UNDO_CARD, UNDO_BOTH):
        _slip_card(game, trick, trick.piles[::-1])
    game.unmark(SEARCH)  # Only now, or a card that is put back would have been seen in the hand that it visited.
    if trick.ship and prize not in (UNDO_SHIP, UNDO_BOTH):
        source, target = trick.ship
        if target == WARP:
            yield from lose(game, trick.owner, {source: 1})
        else:
            yield from move_ships(game, trick.owner, [Move(source, target)])
    if prize == REWARD:
        yield from reward(game, finder or me, 1)


@cloak.wild(BeforeSelection, when=main_or_ally)
def pass_to_the_left(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    givers = [colour for colour in game.priority() if game.hand(colour)]
    prompts: list[Prompt] = [
        PickCards(
            game.hand(colour)[:],
            player=colour,
            why="cloak.pass",
            about={"other": game.clockwise(colour)[1], "zone": hand_of(colour)},
        )
        for colour in givers
    ]
    passed: dict[Colour, list[Card]] = yield Together(prompts)
    for giver in givers:
        holder = giver
        for taker in [*game.clockwise(giver)[1:], giver]:
            give(game, holder, passed[giver], taker)
            holder = taker
            if taker in givers:
                break
