from engine.core.prompts import PickOption, Steps
from engine.encounter.cards import Card, hand_of
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, at_random, choose_and_discard, draw_quietly, give
from engine.encounter.happenings import BeforeInvitations, BeforePayouts, Drew
from engine.encounter.idle import idle_plays_offered, worthwhile
from engine.encounter.places import Colour
from engine.encounter.windows import window

mutant = Alien("Mutant", "green")
FROM_DECK = "the deck"


def _fill_hand(game: Game, me: Colour, size: int) -> Steps[None]:
    drawn: list[Card] = []
    for _ in range(size - len(game.hand(me))):
        if (missing := size - len(game.hand(me))) <= 0:  # A cosmic quake has dealt it a whole hand.
            break
        sources = [FROM_DECK, *(other for other in game.others(me) if game.hand(other))]
        source = yield PickOption(sources, player=me, why="mutant.source", about={"count": missing})
        if source == FROM_DECK:
            drawn += yield from draw_quietly(game, 1, hand_of(me))
        else:
            give(game, source, at_random(game, source, 1), me)
    if drawn:
        yield from window(game, Drew(me, drawn))


@mutant.power(BeforeInvitations, when=lambda game, me, _: game.is_main(me) and len(game.hand(me)) < HAND_SIZE)
def regenerate(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    yield from _fill_hand(game, me, HAND_SIZE)


@mutant.super_with(
    regenerate, when=every(main_player, worthwhile(lambda game, me, _: bool(game.hand_besides(me, mutant.name))))
)
def shed_and_regenerate(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    yield from choose_and_discard(game, me, game.hand(me), 1, 3, "mutant.shed")
    yield from _fill_hand(game, me, HAND_SIZE - 1)  # The flare comes back as the eighth card.


def victims(game: Game, me: Colour) -> list[Colour]:
    # Those who were engaged at the outcome: a deal has sent its allies home since.
    rivals = [colour for colour in game.encounter.engaged if game.side(colour) != game.side(me)]
    return [rival for rival in rivals if game.hand(rival)]


def can_absorb(game: Game, me: Colour, _: BeforePayouts) -> bool:
    return game.won_or_dealt(me) and (bool(victims(game, me)) or idle_plays_offered(game))


@mutant.wild(BeforePayouts, when=can_absorb)
def absorb(game: Game, me: Colour, _: BeforePayouts) -> None:
    for victim in victims(game, me):
        give(game, victim, at_random(game, victim, 1), me)
