from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import DISCARD, Zone, aside_of, board_zone, hand_of
from engine.encounter.conditions import about_me, every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, draw, encounter_card_within_reach, give, intercept, still_in
from engine.encounter.happenings import ColonyLost, Discarded, NewHand, Rebuilding, SheetLeaving
from engine.encounter.piles import move_cards, show_cards
from engine.encounter.places import Colour

scavenger = Alien("Scavenger", "yellow", never_lost=True, expansion=True)


def heap_of(colour: Colour) -> Zone:
    return board_zone("scrap heap", colour)


def _scavenge(game: Game, me: Colour) -> Steps[None]:
    cards = yield PickCards(sorted(set(game.zone(DISCARD))), player=me, why="scavenger.take")
    move_cards(game, cards, DISCARD, hand_of(me))


@scavenger.power(ColonyLost, when=every(about_me, lambda game, me, _: bool(game.zone(DISCARD))))
def scavenge(game: Game, me: Colour, _: ColonyLost) -> Steps[None]:
    yield from _scavenge(game, me)


@scavenger.super_with(scavenge, when=about_me, targets=lambda game, me, _: [c for c in game.others(me) if game.hand(c)])
def rummage(game: Game, me: Colour, _: ColonyLost) -> Steps[None]:
    yield from _scavenge(game, me)
    victim = game.using.target
    show_cards(game, victim, game.hand(victim), to=me)
    give(
        game,
        victim,
        (yield PickCards(game.hand(victim)[:], player=me, why="scavenger.steal", about={"other": victim})),
        me,
    )


@scavenger.standing(Discarded, order=FIRST)
def keep_my_scraps(game: Game, me: Colour, discarded: Discarded) -> None:
    if discarded.player == me:
        intercept(game, discarded, heap_of(me))


def _empty(game: Game, colours: list[Colour]) -> None:
    for colour in colours:
        move_cards(game, game.zone(heap_of(colour)), heap_of(colour), DISCARD)


@scavenger.rule(Rebuilding)
def return_the_scraps(game: Game, _: Rebuilding) -> None:
    _empty(game, game.colours)


@scavenger.rule(NewHand)
def feed_a_starved_hand(game: Game, _: NewHand) -> None:
    if not encounter_card_within_reach(game):
        _empty(game, game.colours)


@scavenger.rule(SheetLeaving)
def leave_the_scraps(game: Game, leaving: SheetLeaving) -> None:
    if leaving.sheet.alien == scavenger.name:
        _empty(game, [leaving.player])


@scavenger.wild(ColonyLost, when=about_me)
def sift(game: Game, me: Colour, _: ColonyLost) -> Steps[None]:
    aside = aside_of(me)
    drawn = yield from draw(game, me, 3, to=aside)
    drawn = still_in(game, aside, drawn)
    for card in (yield PickCards(drawn[:], player=me, why="scavenger.keep")):
        move_cards(game, [card], aside, hand_of(me))
        drawn.remove(card)
    yield from discard(game, me, drawn, source=aside)
